// A look at all who walk on a nav, for tools.
#ifndef TR_NAV_WALKERS_H
#define TR_NAV_WALKERS_H

#include <troupe/agent.h>

typedef struct tr_walking {
    tr_node node;
    const tr_nav *nav;
    float radius;
    tr_agent_status status;
    const tr_vec3 *points; // of an agent's path, that are still ahead
    size_t point_count;
    tr_vec3 velocity; // of a crowd's member, which has no path
} tr_walking;

typedef void tr_walking_fn(const tr_walking *walker, void *user);

void tr_visit_agents(const tr_world *world, tr_walking_fn *visit, void *user);
void tr_visit_members(const tr_world *world, tr_walking_fn *visit, void *user);

#endif
