// The ground that a skill covers. Hits, telegraphs and the minds of enemies all go by this, so what
// is shown is what is hit.
#ifndef TR_RPG_BATTLE_FOOTPRINT_H
#define TR_RPG_BATTLE_FOOTPRINT_H

#include "rpg/battle/fighter.h"

static inline float tr_missile_radius(const tr_skill_def *skill) {
    return skill->radius > 0 ? skill->radius : 0.2f;
}

// A wedge, which is a disc if its arc is 360; or with no arc, a lane.
typedef struct tr_footprint {
    tr_vec3 origin, direction;
    float length;
    float arc;        // degrees
    float half_width; // of a lane
} tr_footprint;

static inline tr_footprint tr_disc_footprint(tr_vec3 center, float radius) {
    return (tr_footprint){center, {0, 0, 1}, radius, .arc = 360};
}

static inline tr_zone tr_footprint_zone(const tr_footprint *footprint) {
    return tr_zone_round(footprint->origin, footprint->length + footprint->half_width);
}

bool tr_footprint_touches(const tr_footprint *footprint, tr_vec3 center, float radius);
// The same, and no wall lies between its origin and the actor.
bool tr_footprint_hits(const tr_nav *nav, const tr_footprint *footprint, const tr_actor *actor);

// Those of the fighter's cast.
int tr_footprint_count(const tr_fighter *self);
tr_footprint tr_footprint_of(const tr_battle *battle, const tr_fighter *self, int index);

static inline bool tr_skill_harms(const tr_skill_def *skill) {
    return skill->damage.term_count > 0 || skill->on_hit.count > 0 || skill->knockback > 0;
}

// From how far, centre to centre, a skill is sure to hit a foe of this radius that stands still.
float tr_skill_reach(const tr_fighter *user, const tr_skill_def *skill, float foe_radius);
// How far a disc can go straight, up to `metres`.
float tr_free_run(const tr_nav *nav, tr_vec3 from, tr_vec3 direction, float metres, float radius);

#endif
