// The inside of a crowd.
#ifndef TR_NAV_CROWD_HORDE_H
#define TR_NAV_CROWD_HORDE_H

#include "nav/crowd/avoid.h"
#include "nav/crowd/flow.h"

#include <troupe/crowd.h>

typedef enum tr_member_order { TR_MEMBER_CHASE, TR_MEMBER_HOLD, TR_MEMBER_STEER } tr_member_order;

// A member's attempt to get round those that stand in its way.
typedef struct tr_detour {
    bool under_way;
    int side; // 1 or -1 while there are any
    int retries;
    float spent;   // metres that it has tried to walk
    float stalled; // seconds since it last moved
    float from;    // its walking distance to the target at the start
} tr_detour;

// Where a member has been getting nowhere, among how many, and for how long.
typedef struct tr_rut {
    tr_vec2 place;
    uint32_t neighbour_count;
    float seconds;
} tr_rut;

typedef struct tr_member {
    tr_node node;
    tr_member_def def; // with the defaults filled in, but for the range
    tr_flow *flow;
    tr_member_order order;
    tr_vec2 steering;

    tr_agent_status status;
    tr_vec2 drive;    // the velocity that it tries for, smoothed
    tr_vec2 velocity; // what came of that
    tr_detour detour;
    tr_rut rut;
    bool cut_off; // from the target, when it last checked
    bool settled;

    // Worked out afresh in each step.
    float pace;     // the speed that it wants
    float distance; // to walk to the target
} tr_member;

typedef struct tr_horde {
    const tr_nav *nav; // NULL while the slot is free
    uint32_t generation;
    TR_ARRAY(tr_member) members;
    tr_flow *flows[TR_NAV_MAX_WIDTH]; // by width, from 1; each is made for its first member
    tr_throng throng;

    tr_node target;
    float target_radius;
    tr_vec3 target_position; // in the last tick
    tr_vec2 target_velocity;
} tr_horde;

void tr_horde_tick(tr_world *world, tr_horde *horde);

// Sets the member's status, pace and distance, and returns the way that it wants to go.
tr_vec2 tr_member_intend(tr_member *member, const tr_horde *horde, tr_vec2 position, uint64_t tick);
// Whether it should stop trying. A chaser that is wedged among others would fidget for ever, so it
// dozes until one of them comes or goes, or the target moves on.
bool tr_member_doze(tr_member *member, const tr_surroundings *around, tr_vec2 position,
                    float seconds);
// Bends its way round obstacles.
tr_vec2 tr_member_detour(tr_member *member, const tr_surroundings *around, tr_vec2 way,
                         float seconds);

#endif
