#include "audio/player.h"

#include "asset/phrase.h"

#include <stdio.h>
#include <troupe/random.h>

#define WIDEST_PAN 0.8f // a sound in one ear alone is unpleasant in headphones

struct tr_sound_player {
    tr_mixer *mixer;
    tr_bank *bank;
    TR_ARRAY(tr_bank *) retired; // until their last voices end
    const tr_patch *loops[TR_EFFECTS];
    tr_names reported;
    tr_random random;
};

tr_sound_player *tr_sound_player_create(void) {
    tr_sound_player *player = TR_NEW(tr_sound_player);
    player->mixer = tr_mixer_create();
    return player;
}

void tr_sound_player_destroy(tr_sound_player *player) {
    if (!player) return;
    tr_mixer_destroy(player->mixer);
    tr_bank_release(player->bank);
    TR_EACH (bank, player->retired) tr_bank_release(*bank);
    free(player->retired.items);
    tr_names_free(&player->reported);
    free(player);
}

tr_mixer *tr_sound_player_mixer(tr_sound_player *player) { return player->mixer; }

static void tend_banks(tr_sound_player *player) {
    if (player->bank) tr_bank_decode(player->bank);
    for (uint32_t i = player->retired.count; i-- > 0;) {
        tr_bank **bank = &player->retired.items[i];
        if (tr_bank_is_playing(*bank)) {
            tr_bank_decode(*bank);
        } else {
            tr_bank_release(*bank);
            *bank = player->retired.items[--player->retired.count];
        }
    }
}

void tr_sound_player_set_bank(tr_sound_player *player, tr_bank *bank) {
    if (bank == player->bank) return;
    if (player->bank) TR_PUSH(player->retired, player->bank);
    player->bank = bank ? tr_bank_retain(bank) : NULL;
    tend_banks(player);
}

// Squared, so that equal moves of a slider sound about equal.
static float gain_of(int volume) {
    const float share = tr_clamp((float)volume / 100, 0, 1);
    return share * share;
}

void tr_sound_player_set_volumes(tr_sound_player *player, tr_volumes volumes) {
    for (tr_bus bus = 0; bus < TR_BUS_COUNT; bus++) {
        const int own = bus == TR_MUSIC ? volumes.music : volumes.effects;
        tr_mixer_set_gain(player->mixer, bus, gain_of(volumes.master) * gain_of(own));
    }
}

static const tr_patch *patch_for(tr_sound_player *player, const char *name) {
    if (!player->bank || !*name) return NULL;
    const tr_patch *patch = tr_bank_find(player->bank, name);
    if (patch && patch->clip) patch->clip->wanted = true;
    if (!patch && !tr_names_find(&player->reported, name)) {
        tr_names_add(&player->reported, name);
        fprintf(stderr, "there is no sound %s; define it in a sounds.yaml\n", tr_quoted(name).text);
    }
    return patch;
}

// A point off the screen, or behind the eye, is heard from the side that it is on.
static float pan_of(const tr_view *view, tr_vec3 position) {
    if (tr_is_zero(position)) return 0;
    const tr_vec3 offset = tr_sub(position, view->eye);
    const float half_width = tr_max(tr_dot(offset, view->forward), view->near) * view->slope.x;
    return WIDEST_PAN * tr_clamp(tr_dot(offset, view->right) / half_width, -1, 1);
}

static void play_effect(tr_sound_player *player, const char *name, float pitch, float volume,
                        float pan) {
    const tr_patch *patch = patch_for(player, name);
    if (!patch) return;
    const float detune = tr_semitones(patch->vary * tr_random_float(&player->random, -1, 1));
    tr_mixer_order(player->mixer, (tr_order){TR_EFFECTS, patch, pitch * detune, volume, pan});
}

void tr_sound_player_play(tr_sound_player *player, const char *name) {
    play_effect(player, name, 1, 1, 0);
}

void tr_sound_player_hear(tr_sound_player *player, tr_world *world, const tr_view *view) {
    for (tr_bus bus = 0; bus < TR_EFFECTS; bus++) {
        const tr_patch *patch = patch_for(player, tr_cue_loop(world, bus));
        const tr_order order = {bus, patch, .speed = 1, .volume = 1};
        if (patch != player->loops[bus] && tr_mixer_order(player->mixer, order))
            player->loops[bus] = patch;
    }
    for (tr_cue cue; tr_cue_take(world, &cue);) {
        const tr_sound_def *def = &cue.def;
        play_effect(player, cue.name.text, def->pitch != 0 ? tr_clamp(def->pitch, 0.25f, 4) : 1,
                    def->volume != 0 ? tr_clamp(def->volume, 0, 4) : 1,
                    pan_of(view, def->position));
    }
    tend_banks(player);
}
