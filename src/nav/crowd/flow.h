// Leads walkers of one width to a moving target, for a bounded amount of work in each tick. A small
// field round the target is always up to date. A second one reaches as far as there are walkers,
// over as many ticks as that takes.
#ifndef TR_NAV_CROWD_FLOW_H
#define TR_NAV_CROWD_FLOW_H

#include "core/hash.h"
#include "nav/crowd/field.h"

typedef struct tr_flow {
    tr_way_field inner, outer;
    float radius; // of a walker of this width
    tr_vec3 goal; // the target, or the nearest place to it where such a walker fits
    bool has_goal;
    bool changed;  // in the last update, the goal moved to another spot or the nav changed
    bool outgrown; // since then, a walker has asked from beyond the outer sweep
} tr_flow;

typedef struct tr_lead {
    tr_vec2 way;    // of length 1; less within a stride of the goal, and zero if no way is known
    float distance; // roughly how far there is to walk, in metres
} tr_lead;

tr_flow *tr_flow_create(const tr_nav *nav, float radius);
void tr_flow_destroy(tr_flow *flow);
void tr_flow_update(tr_flow *flow, tr_vec3 target);
tr_lead tr_flow_lead(tr_flow *flow, tr_vec2 from);
tr_hash tr_flow_hash(const tr_flow *flow, tr_hash hash);

#endif
