// An agent's own copy of a path, and how far along it the agent is.
#ifndef TR_NAV_ROUTE_H
#define TR_NAV_ROUTE_H

#include "core/memory.h"

#include <troupe/nav.h>

typedef struct tr_route {
    TR_ARRAY(tr_vec3) points;
    uint32_t next;     // the point that it is walking to
    uint32_t revision; // the nav's, when the path was found
} tr_route;

// Seen from above.
static inline float tr_route_distance(tr_vec3 a, tr_vec3 b) {
    return tr_length(tr_v3(a.x - b.x, 0, a.z - b.z));
}
static inline bool tr_route_is_done(const tr_route *route) {
    return route->next >= route->points.count;
}

void tr_route_take(tr_route *route, const tr_nav *nav, tr_nav_path path);
// Moves the route's end to that of `rival`, if that leaves it clear and the shorter of the two.
// An agent at `at` then keeps to one side of an obstacle while its goal drifts.
bool tr_route_bend(tr_route *route, const tr_nav *nav, float radius, tr_vec3 at, tr_nav_path rival);
// Moves `at` by up to `stride`, through every turn on the way. Returns how far it went, and sets
// `heading` if that is more than nothing.
float tr_route_walk(tr_route *route, tr_vec3 *at, float stride, tr_vec3 *heading);

#endif
