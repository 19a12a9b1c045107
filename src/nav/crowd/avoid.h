// How one walker keeps clear of its neighbours. Of any two, the one that is farther along their
// common way goes first, and the other alone makes room. So no pressure builds up from behind,
// and two cannot wait for each other at a door.
#ifndef TR_NAV_CROWD_AVOID_H
#define TR_NAV_CROWD_AVOID_H

#include "nav/crowd/throng.h"

// A neighbour that the walker makes room for.
typedef struct tr_contact_limit {
    tr_vec2 normal; // toward it
    float speed;    // the most at which to walk that way
    float utmost;   // the most at which to move that way without touching
    bool fixed;
} tr_contact_limit;

// A neighbour that is worth going round. It hides the directions within an angle of `normal`.
typedef struct tr_obstacle {
    tr_vec2 normal;
    float sine;
} tr_obstacle;

typedef struct tr_surroundings {
    tr_contact_limit limits[TR_MAX_NEIGHBOURS];
    tr_obstacle obstacles[TR_MAX_NEIGHBOURS];
    uint32_t limit_count, obstacle_count, neighbour_count;
    bool behind_settled; // it makes room for someone who is not about to move
    tr_vec2 push;        // a velocity out of those that overlap it
} tr_surroundings;

// The time in which walkers close a gap.
#define TR_REACTION_SECONDS 0.1f

void tr_avoid_survey(const tr_throng *throng, const tr_presence *walker, tr_surroundings *around);
// Turns a direction of length 1 until no obstacle hides it, and returns whether it had to. `side`
// is 1 or -1, or 0 to be set to the shorter way round. A walker that is boxed in is not turned.
bool tr_avoid_swerve(const tr_surroundings *around, tr_vec2 *direction, int *side);
// The velocity nearest to `wanted` that keeps to the limits.
tr_vec2 tr_avoid_velocity(const tr_surroundings *around, tr_vec2 wanted);
// The share of a velocity, from 0 to 1, that runs into no one. The push may take a walker
// into those that can be pushed in turn.
float tr_avoid_safe_share(const tr_surroundings *around, tr_vec2 velocity);

#endif
