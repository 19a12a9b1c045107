// Hierarchies, the lives of nodes, and ways to find them.
#include "sweep/features/playground.h"

#include <string.h>

enum { CHAIN = 1, BUSH = 4, FAN = 1 << 30 }; // children to a parent

static playground *tree_of(uint32_t size, uint32_t branches) {
    playground *self = playground_create(size, NULL);
    for (uint32_t i = 0; i < size; i++) {
        playground_item *item = &self->items[i];
        tr_node_def def = {.shape = TR_BOX, .name = item->name, .tag = i % 8 ? "wall" : "lamp"};
        def.position = def.rotation = item->point;
        if (i > 0) def.parent = self->items[(i - 1) / branches].node;
        item->node = tr_node_create(self->world, &def);
    }
    return self;
}

static void move(playground *self, playground_item *item) {
    tr_node_set_position(self->world, item->node, tr_scale(item->point, (float)(self->turn % 4)));
}

static void locate(playground *self, playground_item *item) {
    item->value = tr_node_world_position(self->world, item->node).x;
}

// Turns one node, and asks where the last is.
static double turn_one(playground *self, uint32_t which) {
    tr_node_set_rotation(self->world, self->items[which].node,
                         tr_quat_turn(tr_v3(0, (float)(self->turn % 360), 0)));
    locate(self, &self->items[self->count - 1]);
    return playground_tick(self);
}

static double move_all(playground *self) {
    playground_each(playground_each(self, move, false), locate, false);
    return playground_tick(self);
}

static void move_and_locate(playground *self, playground_item *item) {
    move(self, item);
    locate(self, item);
}

static void move_once(playground *self, playground_item *item) {
    tr_play(self->world, item->node, &(tr_act)TR_MOVE_BY(item->seconds, item->point));
}

// To and fro between the first two.
static void reparent(playground *self, playground_item *item) {
    if (item > self->items + 1)
        tr_node_set_parent(self->world, item->node, self->items[self->turn % 2].node);
}

static void find(playground *self, playground_item *item) {
    self->calls += tr_node_find(self->world, (tr_node){0}, item->name).slot;
}

static double find_below(const playground *self) {
    return tr_node_find(self->world, self->items[0].node, self->items[self->count - 1].name).slot;
}

static double count_tagged(const playground *self) {
    double found = 0;
    for (tr_node node = {0}; (node = tr_node_next(self->world, node)).slot;)
        found += strcmp(tr_node_tag(self->world, node), "lamp") == 0;
    return found;
}

static double count_below(const tr_world *world, tr_node node) {
    double count = 1;
    for (node = tr_node_first_child(world, node); node.slot;
         node = tr_node_next_sibling(world, node))
        count += count_below(world, node);
    return count;
}

static const tr_node_def wheel = {
    .shape = TR_CYLINDER, .tag = "wheel", .rotation = {0, 0, 90}, .color = TR_RGB(0x303030)};
static const tr_node_def cart_parts[] = {{.prefab = &wheel, .position = {1, 0, 1}},
                                         {.prefab = &wheel, .position = {-1, 0, 1}},
                                         {.shape = TR_SPHERE, .name = "load", .texture = "wood"}};
static const tr_node_def cart = {.shape = TR_BOX,
                                 .name = "cart",
                                 .bevel = 0.1f,
                                 .pickable = true,
                                 .children = cart_parts,
                                 .child_count = TR_COUNT(cart_parts)};

static void recreate(playground *self, playground_item *item) {
    tr_node_destroy(self->world, item->node);
    item->node =
        tr_node_create(self->world, &(tr_node_def){.shape = TR_BOX, .position = item->point});
}

static void recreate_cart(playground *self, playground_item *item) {
    tr_node_destroy(self->world, item->node);
    item->node =
        tr_node_create(self->world, &(tr_node_def){.prefab = &cart, .position = item->point});
}

static double build_world(const playground *self) {
    playground *built = tree_of(self->count, BUSH);
    const size_t count = tr_node_count(built->world);
    tr_node_destroy(built->world, built->items[0].node);
    playground_finish(built);
    return (double)count;
}

static playground *with_library(uint32_t size) {
    tr_error error;
    tr_content *content = tr_content_open("content", &error);
    tr_prefabs *prefabs = tr_prefabs_create();
    bench_insist(content && tr_prefabs_load_folder(prefabs, content, "common/prefabs", &error) &&
                     tr_prefabs_load_folder(prefabs, content, "river/prefabs", &error),
                 &error);
    tr_content_close(content);
    return playground_create(size, prefabs);
}

static void respawn(playground *self, playground_item *item) {
    tr_node_destroy(self->world, item->node);
    item->node = tr_spawn(self->world, "priest", item->point);
}

static void retake(playground *self, playground_item *item) {
    tr_node_destroy(self->world, item->node);
    item->node = tr_pool_take(self->world, self->pool);
}

static playground *with_pool(uint32_t size) {
    playground *self = playground_create(size, NULL);
    self->pool = tr_pool_create(self->world, &(tr_pool_def){.prefab = &cart});
    return playground_each(self, retake, false);
}

// Every fourth node that is visited takes the next with it, as when two collide.
static double thin_pool(playground *self) {
    playground_each(self, retake, false);
    uint32_t at = 0;
    for (tr_pool_walk each = {.pool = self->pool}; tr_pool_next(self->world, &each); at++)
        if (at % 5 == 0 && at + 1 < self->count)
            tr_node_destroy(self->world, self->items[++at].node);
    return at;
}

static void relight(playground *self, playground_item *item) {
    tr_node_set_light(self->world, item->node, &(tr_light){.range = item->seconds});
    item->value = tr_node_light(self->world, item->node).strength;
}

static void restyle(playground *self, playground_item *item) {
    tr_node_set_color(self->world, item->node, (tr_color){item->seconds / 2, 0, 1, 1});
    tr_node_set_opacity(self->world, item->node, item->seconds / 2);
    tr_node_set_hidden(self->world, item->node, self->turn % 2);
}

// clang-format off
#define JOBS(X) \
    X(deep_root, "nodes-deep-root", "levels", 100, tree_of(size, CHAIN), turn_one(self, 0)) \
    X(deep_leaf, "nodes-deep-leaf", "levels", 100, tree_of(size, CHAIN), turn_one(self, self->count - 1)) \
    X(deep_all, "nodes-deep-all", "levels", 100, tree_of(size, CHAIN), move_all(self)) \
    X(deep_each, "nodes-deep-in-turn", "levels", 100, tree_of(size, CHAIN), IN_ORDER(move_and_locate)) \
    X(wide_root, "nodes-wide-root", "nodes", 2000, tree_of(size, FAN), turn_one(self, 0)) \
    X(wide_leaf, "nodes-wide-leaf", "nodes", 2000, tree_of(size, FAN), turn_one(self, self->count - 1)) \
    X(wide_all, "nodes-wide-all", "nodes", 2000, tree_of(size, FAN), move_all(self)) \
    X(wide_each, "nodes-wide-in-turn", "nodes", 2000, tree_of(size, FAN), IN_ORDER(move_and_locate)) \
    X(still, "nodes-still", "nodes", 10000, playground_of_boxes(size, move_once), A_TICK) \
    X(reparent, "nodes-reparent", "nodes", 1000, tree_of(size, FAN), IN_ORDER(reparent)) \
    X(create, "nodes-create", "nodes", 1000, playground_of_boxes(size, NULL), SHUFFLED(recreate)) \
    X(nested, "nodes-create-nested", "carts", 200, playground_of_boxes(size, NULL), SHUFFLED(recreate_cart)) \
    X(world, "nodes-new-world", "nodes", 2000, playground_create(size, NULL), build_world(self)) \
    X(spawn, "nodes-spawn", "figures", 50, with_library(size), SHUFFLED(respawn)) \
    X(pool, "nodes-pool", "carts", 200, with_pool(size), SHUFFLED(retake)) \
    X(thin, "nodes-pool-walk", "carts", 200, with_pool(size), thin_pool(self)) \
    X(find, "nodes-find", "names", 1000, playground_of_boxes(size, NULL), playground_each(self, find, true)->calls) \
    X(below, "nodes-find-below", "nodes", 2000, tree_of(size, FAN), find_below(self)) \
    X(tagged, "nodes-find-tag", "nodes", 2000, tree_of(size, BUSH), count_tagged(self)) \
    X(walk, "nodes-walk", "nodes", 2000, tree_of(size, BUSH), count_below(self->world, self->items[0].node)) \
    X(looks, "nodes-looks", "nodes", 1000, playground_of_boxes(size, NULL), IN_ORDER(restyle)) \
    X(lights, "nodes-lights", "lights", 100, playground_of_boxes(size, NULL), SHUFFLED(relight)) \
    X(hash, "nodes-hash", "nodes", 2000, tree_of(size, BUSH), (double)tr_world_hash(self->world))
// clang-format on

JOBS(PLAYGROUND_FUNCTIONS)

const sweep_feature sweep_nodes[] = {JOBS(PLAYGROUND_ROW){0}};
