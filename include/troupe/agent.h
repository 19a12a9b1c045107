// Agents walk nodes over a nav, on its ground, facing the way they go with +z. They move after
// behaviours tick, and ignore each other. On a node with no agent, these functions do nothing and
// return zero.
#ifndef TROUPE_AGENT_H
#define TROUPE_AGENT_H

#include <troupe/nav.h>
#include <troupe/node.h>

TR_API_BEGIN

typedef struct tr_agent_def {
    tr_nav *nav;     // must outlive the agent's last tick
    float radius;    // default 0.35; at most the nav's `max_radius`
    float speed;     // metres a second; default 4
    float turn_rate; // degrees a second; default 720. Turning does not slow the walk
} tr_agent_def;

typedef enum tr_agent_status {
    TR_AGENT_IDLE,    // it has no order
    TR_AGENT_MOVING,  // it is on its way, or being steered
    TR_AGENT_ARRIVED, // it is at its goal, or in range of its target
    TR_AGENT_BLOCKED, // there is no way now. It keeps its order, and goes on if one opens
} tr_agent_status;

// A nav that ends with `owner`, or with the world if that is no node. Do not destroy it.
tr_nav *tr_nav_create_in(tr_world *world, tr_node owner, const tr_nav_def *def);

// Replaces any agent that the node had. The node must be a root. Setting its position moves the
// agent, which plans again from there.
void tr_agent_add(tr_world *world, tr_node node, const tr_agent_def *def);
void tr_agent_remove(tr_world *world, tr_node node);
void tr_agent_set_speed(tr_world *world, tr_node node, float speed); // 0 holds it still

// Each order replaces the last, and may be given again on every tick. Those that return false
// found no way, and leave the agent blocked.
bool tr_agent_go(tr_world *world, tr_node node, tr_vec3 goal);
// Goes to within `range` of a point, which may be solid.
bool tr_agent_go_near(tr_world *world, tr_node node, tr_vec3 goal, float range);
// Goes to within `range` of a node, and sets off again whenever that leaves the range. The agent
// stops if the target is destroyed.
bool tr_agent_follow(tr_world *world, tr_node node, tr_node target, float range);
// Walks to each of the stops in turn, round and round, and copies them. Given the same stops after
// other orders, it goes on to the one that it was making for.
bool tr_agent_patrol(tr_world *world, tr_node node, const tr_vec3 *stops, size_t count);
// Walks in a direction until told otherwise, sliding along walls. A direction shorter than 1 is
// that share of the speed, and zero stops it.
void tr_agent_steer(tr_world *world, tr_node node, tr_vec3 direction);
// The same, but zero leaves any other order alone: for a hero who obeys both a stick and clicks.
void tr_agent_drive(tr_world *world, tr_node node, tr_vec3 direction);
// Stands and turns toward a point.
void tr_agent_face(tr_world *world, tr_node node, tr_vec3 point);
void tr_agent_stop(tr_world *world, tr_node node);

tr_agent_status tr_agent_state(const tr_world *world, tr_node node);
// How fast it truly moved in the last tick, seen from above: 0 against a wall.
float tr_agent_speed(const tr_world *world, tr_node node);

TR_API_END
#endif
