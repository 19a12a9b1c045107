// The effects that need a world.
#include "rpg/adventure/adventure.h"

#include <string.h>
#include <troupe/sound.h>

tr_vec3 tr_adventure_locate(const tr_adventure *self, tr_place place) {
    const bool here = !place.map || place.map == self->site->map;
    tr_site *other = here ? NULL : tr_site_open(self->saga->campaign, place.map, self->saga->seed);
    const tr_site *site = other ? other : self->site;
    const tr_placement *found = place.name ? tr_site_place(site, place.name) : NULL;
    const tr_vec3 position = found ? found->position : site->level->start;
    tr_site_close(other);
    return position;
}

// These start a phase of their own, and so wait for any other to end.
static bool takes_the_stage(const tr_effect_def *effect) {
    return effect->kind == TR_DO_TELEPORT ||
           (effect->kind >= TR_DO_TALK && effect->kind <= TR_DO_CRAFT);
}

static void open_service(tr_adventure *self, tr_service service, const tr_vendor_def *vendor) {
    self->phase = TR_IN_MENU;
    self->service = service;
    self->vendor = vendor;
}

static void carry_out(tr_adventure *self, const tr_effect_def *effect) {
    switch (effect->kind) {
    case TR_DO_SPAWN: tr_enemies_summon(self, effect); break;
    case TR_DO_TELEPORT: tr_adventure_travel(self, effect->place); break;
    case TR_DO_SAY:
        tr_saga_tell(self->saga, (tr_news){TR_NEWS_MESSAGE, .text = &effect->text});
        break;
    case TR_DO_SOUND: tr_sound(self->world, effect->sound, NULL); break;
    case TR_DO_MUSIC: tr_music(self->world, effect->sound); break;
    case TR_DO_TALK:
        self->talk = tr_talk_open(self->saga, effect->dialogue);
        if (self->talk.dialogue) self->phase = TR_TALKING;
        break;
    case TR_DO_CUTSCENE: tr_cutscene_start(self, effect->cutscene); break;
    case TR_DO_SHOP: open_service(self, TR_SHOP, effect->vendor); break;
    case TR_DO_STASH: open_service(self, TR_STASH, NULL); break;
    case TR_DO_CRAFT: open_service(self, TR_CRAFTING, NULL); break;
    case TR_DO_CUSTOM: effect->custom.extension->apply(self, &effect->custom); break;
    default: tr_battle_affect(self->battle, effect, NULL, NULL);
    }
}

static void carry_out_from(tr_adventure *self, uint32_t first, bool may_take_stage) {
    enum { MOST_IN_A_ROW = 10000 }; // effects that keep causing others go on in the next tick
    tr_saga *saga = self->saga;
    for (int done = 0;
         first < saga->pending.count && self->phase != TR_LEAVING && done < MOST_IN_A_ROW; done++) {
        const tr_effect_def **next = &saga->pending.items[first], *effect = *next;
        if (takes_the_stage(effect) &&
            (!may_take_stage || self->phase != TR_EXPLORING || saga->health <= 0))
            break;
        memmove(next, next + 1, (--saga->pending.count - first) * sizeof *next);
        carry_out(self, effect);
    }
    if (saga->revision != self->store->seen_revision) tr_fixtures_refresh(self);
}

void tr_adventure_apply(tr_adventure *self, tr_effects effects, tr_vec3 source) {
    const uint32_t first = self->saga->pending.count;
    self->store->source = source;
    tr_apply(self->saga, effects);
    carry_out_from(self, first, false);
}

void tr_adventure_catch_up(tr_adventure *self) {
    carry_out_from(self, 0, true);
    const tr_place *travel = self->store->travel;
    if (!travel || self->phase != TR_EXPLORING || self->saga->health <= 0) return;
    self->store->travel = NULL;
    if (!self->saga->ending) tr_adventure_travel(self, *travel);
}

void tr_adventure_on_skill_effect(void *adventure, const tr_effect_def *effect, tr_actor *source,
                                  tr_actor *target) {
    tr_adventure *self = adventure;
    if (effect->kind != TR_DO_IF) {
        tr_adventure_apply(self, (tr_effects){effect, 1},
                           source ? source->position : tr_hero_position(self));
        return;
    }
    const tr_effects chosen =
        tr_holds(self->saga, &effect->condition) ? effect->effects : effect->otherwise;
    for (size_t i = 0; i < chosen.count; i++)
        if (!tr_battle_affect(self->battle, &chosen.items[i], source, target))
            tr_adventure_on_skill_effect(self, &chosen.items[i], source, target);
}
