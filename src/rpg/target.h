// Finding and reaching the things that a hero can interact with.
#ifndef TR_RPG_TARGET_H
#define TR_RPG_TARGET_H

#include <troupe/rpg/hero.h>

const tr_target_def *tr_target_def_of(const tr_world *world, tr_node target); // or NULL
// The target of the node that a ray picked, unless there is a hostile one further along the ray,
// and in sight from `here`.
tr_node tr_target_meant(tr_world *world, const tr_nav *nav, tr_vec3 here, tr_node picked,
                        tr_ray ray);
// Whether no wall or cliff lies between, other than a solid cell that `to` is in.
bool tr_in_sight(const tr_nav *nav, tr_vec3 from, tr_vec3 to);
// How near a hero walks to a target in a solid cell: to the next cell, which is always in reach.
float tr_target_standoff(const tr_nav *nav);
bool tr_target_in_reach(tr_world *world, const tr_nav *nav, tr_vec3 from, tr_node target);
// The nearest bulky target within `range`, or no node.
tr_node tr_target_in_the_way(tr_world *world, tr_vec3 here, float range);
// The target that someone at this node would mean: near, in sight, and for choice ahead or hostile.
tr_node tr_target_likeliest(tr_world *world, const tr_nav *nav, tr_node seeker);
// The target that the hero is going for, or no node.
tr_node tr_hero_quarry(const tr_world *world);

static inline tr_vec3 tr_level_vector(tr_vec3 v) { return tr_v3(v.x, 0, v.z); }

#endif
