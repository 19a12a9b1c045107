// A crowd walks many nodes over a nav toward one target, and keeps them apart. Its members keep to
// the ground and face the way they go with +z. They move after behaviours, actions and agents.
// With a crowd that is gone, or a node that is no member, these do nothing and return zero.
#ifndef TROUPE_CROWD_H
#define TROUPE_CROWD_H

#include <troupe/agent.h>

TR_API_BEGIN

// All zeros is no crowd.
typedef struct tr_crowd {
    uint32_t slot, generation;
} tr_crowd;

// The nav must outlive the crowd's last tick. Members of different crowds ignore each other.
tr_crowd tr_crowd_create(tr_world *world, const tr_nav *nav);
// Leaves the members' nodes where they are. A world destroys its own crowds.
void tr_crowd_destroy(tr_world *world, tr_crowd crowd);
// Members chase this node, and make way for it as a disc of `radius`. While there is none, chasers
// stand. It must not be a member.
void tr_crowd_set_target(tr_world *world, tr_crowd crowd, tr_node target, float radius);

typedef struct tr_member_def {
    float radius;    // default 0.35; at most the nav's `max_radius`
    float speed;     // metres a second; default 4
    float turn_rate; // degrees a second; default 720
    // It stops this far from the target, centre to centre, once no wall is between them. The
    // least, and the default, leaves 0.2 m between their discs.
    float range;
} tr_member_def;

// The node must be a root. It leaves any crowd that it was in, and starts by chasing. Setting its
// position moves the member. A NULL `def` gives the defaults.
void tr_member_add(tr_world *world, tr_crowd crowd, tr_node node, const tr_member_def *def);
void tr_member_remove(tr_world *world, tr_node node);
void tr_member_set_speed(tr_world *world, tr_node node, float speed);

// Each order replaces the last, and may be given again on every tick.
void tr_member_chase(tr_world *world, tr_node node);
// The crowd neither moves nor turns the node, and the others go round it.
void tr_member_hold(tr_world *world, tr_node node);
// Walks in a direction, round others and along walls. A direction shorter than 1 is that share of
// the speed. With zero it stands, but can be nudged aside.
void tr_member_steer(tr_world *world, tr_node node, tr_vec3 direction);

// As of the last tick. A chaser is blocked while it has no way to the target, or waits for others.
tr_agent_status tr_member_state(const tr_world *world, tr_node node);
// How fast it truly moved in the last tick, seen from above.
float tr_member_speed(const tr_world *world, tr_node node);

TR_API_END
#endif
