// The effects that need a world.
#include "asset/phrase.h"
#include "core/hash.h"
#include "rpg/adventure/adventure.h"

#include <string.h>
#include <troupe/sound.h>

// With no name, of the map's start.
static tr_hash key_of(const tr_map_def *map, const char *name) {
    tr_hash key = tr_hash_int(TR_HASH_START, map->entry.index);
    for (; name && *name; name++) key = tr_hash_int(key, (uint8_t)tr_lower(*name));
    return key;
}

static void note_far_place(tr_adventure_store *store, tr_hash key, tr_vec3 position) {
    if (tr_map_get(&store->far_places, key)) return;
    TR_PUSH(store->far_positions, position);
    tr_map_set(&store->far_places, key, store->far_positions.count);
}

// Opening a map may mean laying out a dungeon, so all its places are noted at once.
static tr_vec3 locate_far(const tr_adventure *self, tr_place place) {
    tr_adventure_store *store = self->store;
    const tr_hash start = key_of(place.map, NULL);
    if (!tr_map_get(&store->far_places, start)) {
        tr_site *site = tr_site_open(self->saga->campaign, place.map, self->saga->seed);
        note_far_place(store, start, site->level->start);
        TR_EACH (each, site->placements)
            if (tr_placement_is_place(each))
                note_far_place(store, key_of(place.map, each->name), each->position);
        tr_site_close(site);
    }
    const uint32_t found = tr_map_get(&store->far_places, key_of(place.map, place.name));
    return store->far_positions.items[(found ? found : tr_map_get(&store->far_places, start)) - 1];
}

tr_vec3 tr_adventure_locate(const tr_adventure *self, tr_place place) {
    if (place.map && place.map != self->site->map) return locate_far(self, place);
    const tr_placement *found = tr_site_place(self->site, place.name);
    return found ? found->position : self->site->level->start;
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
