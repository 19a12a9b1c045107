// Navs that end with a node, or with the world.
#include <troupe/agent.h>

#include "core/memory.h"
#include "core/require.h"
#include "scene/system.h"

typedef struct owned_nav {
    tr_node owner;
    tr_nav *nav;
} owned_nav;

typedef struct owned_navs {
    TR_ARRAY(owned_nav) all;
} owned_navs;

static void released(tr_world *world, void *state, uint32_t slot) {
    (void)world;
    owned_navs *self = state;
    for (uint32_t i = self->all.count; i-- > 0;) {
        owned_nav *each = &self->all.items[i];
        if (!each->owner.generation || each->owner.slot != slot) continue;
        tr_nav_destroy(each->nav);
        *each = self->all.items[--self->all.count];
    }
}

static void destroy(void *state) {
    owned_navs *self = state;
    TR_EACH (each, self->all) tr_nav_destroy(each->nav);
    free(self->all.items);
}

static const tr_system_def owned_system = {.size = sizeof(owned_navs),
                                           .order = TR_ORDER_PASSIVE + 33,
                                           .released = released,
                                           .destroy = destroy};

tr_nav *tr_nav_create_in(tr_world *world, tr_node owner, const tr_nav_def *def) {
    TR_REQUIRE(!owner.generation || tr_node_alive(world, owner), "the nav's owner is gone");
    owned_navs *self = tr_system_get(world, &owned_system);
    const owned_nav added = {owner, tr_nav_create(def)};
    TR_PUSH(self->all, added);
    return added.nav;
}
