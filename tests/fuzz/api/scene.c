// Nodes, pools, behaviours and events.
#include "core/require.h"
#include "fuzz/api/calls.h"

static tr_node_def def_from(const arguments *with) {
    return (tr_node_def){.name = with->name,
                         .tag = with->name,
                         .layer = with->number % TR_LAYER_COUNT,
                         .parent = with->flag ? with->other : (tr_node){0},
                         .position = with->a,
                         .rotation = with->b,
                         .shape = (tr_shape)(with->number % TR_LATHE),
                         .pickable = with->number % 3 > 0};
}

static void empty_pool(tr_world *world, tr_pool pool, bool destroy) {
    int visited = 0;
    const int active = tr_pool_active(world, pool);
    for (tr_pool_walk each = {.pool = pool}; tr_pool_next(world, &each); visited++) {
        TR_REQUIRE(tr_pool_holds(world, pool, each.node), "a walk visits active nodes");
        if (destroy) tr_node_destroy(world, each.node);
    }
    TR_REQUIRE(destroy ? tr_pool_active(world, pool) == 0 : visited == active, "a walk visits all");
}

static void use_pool(caller *self, const arguments *with) {
    tr_world *world = self->world;
    tr_pool *pool = &self->pools[with->other_place % 4];
    if (!pool->number)
        *pool =
            tr_pool_create(world, &(tr_pool_def){tr_prefab(world, with->flag ? "hero" : "crate"),
                                                 with->number % 4, with->number & 4});
    switch (with->number % 8) {
    case 0: tr_pool_clear(world, *pool); break;
    case 1: empty_pool(world, *pool, with->flag); break;
    default: self->nodes[with->place] = tr_pool_take(world, *pool);
    }
}

void call_nodes(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_node node = with->node, other = with->other;
    tr_node *kept = &self->nodes[with->place];
    const tr_node_def def = def_from(with);
    switch (with->call % 16) {
    case 0: *kept = tr_spawn_in(world, other, "hero", with->a); break;
    case 1: *kept = tr_spawn(world, with->flag ? "hero" : "torch", with->a); break;
    case 2: tr_node_destroy(world, node); break;
    case 3: tr_node_set_parent(world, node, with->flag ? other : (tr_node){0}); break;
    case 4: *kept = tr_node_find(world, other, with->name); break;
    case 5: *kept = (with->flag ? tr_node_first_child : tr_node_next_sibling)(world, other); break;
    case 6: *kept = (with->flag ? tr_node_parent : tr_node_next)(world, other); break;
    case 7: (with->flag ? tr_node_set_position : tr_node_teleport)(world, node, with->a); break;
    case 8: tr_node_set_rotation(world, node, tr_quat_euler(with->a)); break;
    case 9: tr_node_set_scale(world, node, with->a); break;
    case 10: tr_node_set_world_position(world, node, with->a); break;
    case 13:
        *kept =
            tr_node_create(world, &(tr_node_def){.model.file = self->model, .parent = def.parent});
        break;
    case 11:
    case 12: use_pool(self, with); break;
    default: *kept = tr_node_create(world, &def);
    }
}

void call_looks(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_node node = with->node;
    const tr_color color = tr_color_hsv((float)with->number, 1, 1);
    switch (with->call % 11) {
    case 0: tr_node_set_name(world, node, with->name); break;
    case 1: tr_node_set_tag(world, node, with->name); break;
    case 2: tr_node_set_color(world, node, color); break;
    case 3: tr_node_set_opacity(world, node, with->amount); break;
    case 4: tr_node_set_glow(world, node, with->amount); break;
    case 5: tr_node_set_highlight(world, node, with->amount); break;
    case 6: tr_node_set_silhouette(world, node, color); break;
    case 7: tr_node_set_hidden(world, node, with->flag); break;
    case 8: tr_node_set_light(world, node, with->flag ? &(tr_light){.range = 3} : NULL); break;
    case 9: tr_node_measure(world, node); break;
    default: tr_node_matrix(world, node);
    }
}

static void hear(tr_world *world, const tr_event *event, void *data) {
    call_back(world, event->node, data);
}

void call_logic(caller *self, const arguments *with) {
    static const tr_behaviour behaviours[] = {
        {8, .tick = call_back}, {0, .start = call_back}, {100, .late_tick = call_back}};
    static const char *const topics[] = {"own", TR_CONTACT, TR_TRIGGER_ENTER, TR_TRIGGER_EXIT};
    tr_world *world = self->world;
    const tr_behaviour *behaviour = &behaviours[(size_t)with->number % TR_COUNT(behaviours)];
    const char *topic = topics[(size_t)with->number % TR_COUNT(topics)];
    tr_subscription *subscription = &self->subscriptions[with->other_place];
    switch (with->call % 5) {
    case 0:
        TR_REQUIRE(!tr_attach(world, with->node, behaviour) == !tr_node_alive(world, with->node),
                   "a behaviour attaches to a live node");
        break;
    case 1:
        tr_detach(world, with->node, behaviour);
        TR_REQUIRE(!tr_attached(world, with->node, behaviour), "a behaviour detaches");
        break;
    case 2: *subscription = tr_subscribe(world, with->node, topic, hear, NULL); break;
    case 3: tr_unsubscribe(world, *subscription); break;
    default: tr_publish(world, &(tr_event){"own", with->node, .other = with->other});
    }
}
