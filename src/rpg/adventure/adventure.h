// What the parts of an adventure share.
#ifndef TR_RPG_ADVENTURE_H
#define TR_RPG_ADVENTURE_H

#include "core/map.h"
#include "core/memory.h"
#include "rpg/adventure/fates.h"
#include "rpg/saga/steps.h"
#include "rpg/target.h"

#include <troupe/action.h>
#include <troupe/rpg/adventure.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/inventory.h>

typedef struct tr_adventure_store {
    uint32_t seen_revision; // of the saga, when the fixtures last matched it
    tr_vec3 source;         // of the effects being carried out
    const tr_place *travel; // through a portal, once its effects are over
    tr_map far_places;      // of other maps that have been asked for, to one more than an index of:
    TR_ARRAY(tr_vec3) far_positions;
    tr_run cutscene;
    int packs;
    int fog_cell;
    bool was_exploring; // at the end of the last tick
} tr_adventure_store;

tr_adventure *tr_adventure_of(const tr_world *world);
// Leaves for a place, on this map or another.
void tr_adventure_travel(tr_adventure *self, tr_place place);

static inline tr_map_state *tr_present_map(const tr_adventure *self) {
    return &self->saga->maps[self->site->map->entry.index];
}

static inline tr_vec3 tr_hero_position(const tr_adventure *self) {
    return tr_node_position(self->world, self->hero);
}

static inline float tr_level_distance(tr_vec3 a, tr_vec3 b) {
    return tr_length(tr_level_vector(tr_sub(a, b)));
}

// effects.c
// Applies effects that come from a point, and carries out at once those that need not wait.
void tr_adventure_apply(tr_adventure *self, tr_effects effects, tr_vec3 source);
// Carries out the saga's pending effects, up to one that must wait for the present phase to end.
void tr_adventure_catch_up(tr_adventure *self);
void tr_adventure_on_skill_effect(void *adventure, const tr_effect_def *effect, tr_actor *source,
                                  tr_actor *target);
// Where a place is on its map, which need not be the present one.
tr_vec3 tr_adventure_locate(const tr_adventure *self, tr_place place);

// enemies.c
void tr_enemies_place(tr_adventure *self);
void tr_enemies_summon(tr_adventure *self, const tr_effect_def *effect);
void tr_enemies_record(tr_adventure *self, bool healed);
// An enemy, or only a boss, that is in a fight; or NULL.
const tr_actor *tr_enemies_fighting(const tr_adventure *self, bool boss);
void tr_enemies_on_death(void *adventure, tr_actor *dead, tr_actor *killer);

// fixtures.c, npcs.c and objects.c
void tr_fixtures_place(tr_adventure *self);
// Makes their nodes match the saga.
void tr_fixtures_refresh(tr_adventure *self);
tr_fate *tr_fixture_fate(const tr_adventure *self, const tr_fixture *fixture);
tr_node tr_npc_create(tr_adventure *self, tr_fixture *fixture);
void tr_npc_tick(tr_adventure *self, const tr_fixture *fixture);
void tr_npc_greet(tr_adventure *self, const tr_fixture *fixture);
void tr_npc_record(tr_adventure *self, const tr_fixture *fixture);
tr_node tr_object_create(tr_adventure *self, tr_fixture *fixture);
void tr_object_refresh(tr_adventure *self, tr_fixture *fixture);
void tr_object_block(const tr_adventure *self, const tr_fixture *fixture, bool solid);
void tr_object_tick(tr_adventure *self, tr_fixture *fixture);
void tr_object_use(tr_adventure *self, tr_fixture *fixture);

// spoils.c
void tr_spoils_place(tr_adventure *self);
void tr_spoils_tick(tr_adventure *self);
void tr_spoils_drop(tr_adventure *self, const tr_loot_def *loot, int level, float times,
                    tr_vec3 near);
void tr_spoil_pick_up(tr_adventure *self, tr_node node);

// explore.c
void tr_explore_start(tr_adventure *self);
void tr_explore_tick(tr_adventure *self);

// cutscene.c
void tr_cutscene_start(tr_adventure *self, const tr_cutscene_def *cutscene);

#endif
