#include "scene/pool.h"

#include "core/require.h"
#include "scene/revision.h"

// One for each node that a pool has created. It keeps its slot from one life to the next.
typedef struct member {
    uint32_t slot, pool;
    uint32_t older, newer; // member numbers. An idle one's `older` is the next idle one
} member;

typedef struct pool_state {
    tr_blueprint blueprint;
    int cap, created, active;
    bool reuse_oldest;
    uint32_t oldest, newest, idle;
} pool_state;

// Pools and members are numbered from 1.
typedef struct pools {
    TR_ARRAY(pool_state) all;
    TR_ARRAY(member) members;
    tr_map member_by_slot;
} pools;

static member *member_at(const pools *self, uint32_t number) {
    return &self->members.items[number - 1];
}

static void released(tr_world *world, void *system, uint32_t slot) {
    if (!(world->nodes.flags[slot] & TR_RESERVED)) return;
    const pools *self = system;
    const uint32_t number = tr_map_get(&self->member_by_slot, slot);
    member *back = member_at(self, number);
    pool_state *pool = &self->all.items[back->pool - 1];
    *(back->older ? &member_at(self, back->older)->newer : &pool->oldest) = back->newer;
    *(back->newer ? &member_at(self, back->newer)->older : &pool->newest) = back->older;
    back->older = pool->idle;
    pool->idle = number;
    pool->active--;
}

static tr_hash hash_pools(const tr_world *world, const void *system, tr_hash hash) {
    (void)world;
    const pools *self = system;
    TR_EACH (pool, self->all) hash = tr_hash_int(hash, (uint64_t)pool->created);
    return hash;
}

static void destroy(void *system) {
    pools *self = system;
    TR_EACH (pool, self->all) tr_blueprint_free(&pool->blueprint);
    free(self->all.items);
    free(self->members.items);
    tr_map_free(&self->member_by_slot);
}

static const tr_system_def pool_system = {.size = sizeof(pools),
                                          .order = TR_ORDER_PASSIVE + 2,
                                          .released = released,
                                          .hash = hash_pools,
                                          .destroy = destroy};

static pool_state *state_of(const pools *self, tr_pool pool) {
    TR_REQUIRE(self && pool.number > 0 && pool.number <= self->all.count,
               "not a pool of this world");
    return &self->all.items[pool.number - 1];
}

static tr_node node_of(const tr_world *world, const pools *self, uint32_t number) {
    return tr_node_at(&world->nodes, number ? member_at(self, number)->slot : 0);
}

tr_pool tr_pool_create(tr_world *world, const tr_pool_def *def) {
    TR_REQUIRE(def->prefab && def->cap >= 0, "a pool needs a prefab, and a cap of 0 or more");
    pools *self = tr_system_get(world, &pool_system);
    pool_state pool = {.cap = def->cap, .reuse_oldest = def->reuse_oldest};
    tr_blueprint_draw(world, &pool.blueprint, def->prefab);
    TR_PUSH(self->all, pool);
    return (tr_pool){self->all.count};
}

tr_blueprint *tr_pool_blueprint(const tr_world *world, uint32_t index) {
    const pools *self = tr_system_find(world, &pool_system);
    return self && index < self->all.count ? &self->all.items[index].blueprint : NULL;
}

static void add_idle_member(tr_world *world, pools *self, tr_pool handle) {
    const uint32_t slot = tr_nodes_take_slot(&world->nodes);
    world->nodes.flags[slot] |= TR_RESERVED;
    TR_PUSH(self->members, (member){.slot = slot, .pool = handle.number});
    tr_map_set(&self->member_by_slot, slot, self->members.count);
    pool_state *pool = state_of(self, handle);
    pool->idle = self->members.count;
    pool->created++;
}

tr_node tr_pool_take(tr_world *world, tr_pool pool) {
    pools *self = tr_system_find(world, &pool_system);
    pool_state *state = state_of(self, pool);
    if (state->cap > 0 && state->active == state->cap) {
        if (!state->reuse_oldest) return (tr_node){0};
        tr_node_destroy(world, node_of(world, self, state->oldest));
    }
    if (!state->idle) add_idle_member(world, self, pool);

    const uint32_t number = state->idle;
    member *taken = member_at(self, number);
    state->idle = taken->older;
    taken->older = state->newest;
    taken->newer = 0;
    *(state->newest ? &member_at(self, state->newest)->newer : &state->oldest) = number;
    state->newest = number;
    state->active++;
    return tr_blueprint_build(world, &state->blueprint, taken->slot);
}

void tr_pool_clear(tr_world *world, tr_pool pool) {
    const pools *self = tr_system_find(world, &pool_system);
    const pool_state *state = state_of(self, pool);
    while (state->newest) tr_node_destroy(world, node_of(world, self, state->newest));
}

int tr_pool_created(const tr_world *world, tr_pool pool) {
    return state_of(tr_system_find(world, &pool_system), pool)->created;
}

int tr_pool_active(const tr_world *world, tr_pool pool) {
    return state_of(tr_system_find(world, &pool_system), pool)->active;
}

static uint32_t member_of(const tr_world *world, const pools *self, tr_node node) {
    return self ? tr_map_get(&self->member_by_slot, tr_slot_of(&world->nodes, node)) : 0;
}

bool tr_pool_holds(const tr_world *world, tr_pool pool, tr_node node) {
    const pools *self = tr_system_find(world, &pool_system);
    const uint32_t number = member_of(world, self, node);
    return number && member_at(self, number)->pool == pool.number;
}

bool tr_pool_next(const tr_world *world, tr_pool_walk *walk) {
    const pools *self = tr_system_find(world, &pool_system);
    const pool_state *state = state_of(self, walk->pool);
    if (walk->id == 0) walk->last_id = world->nodes.last_id;
    if (walk->id > 0 && !walk->ahead.slot) return false;

    // Ids rise from oldest to newest, so if the next one is gone the walk can find its place.
    uint32_t number = member_of(world, self, walk->ahead);
    if (!number) number = member_of(world, self, walk->node);
    if (!number) number = state->oldest;
    while (number && tr_node_id(world, node_of(world, self, number)) <= walk->id)
        number = member_at(self, number)->newer;
    if (!number) return false;

    walk->node = node_of(world, self, number);
    walk->id = tr_node_id(world, walk->node);
    walk->ahead = node_of(world, self, member_at(self, number)->newer);
    return walk->id <= walk->last_id;
}

uint32_t tr_pool_count(const tr_world *world) {
    const pools *self = tr_system_find(world, &pool_system);
    return self ? self->all.count : 0;
}

tr_pool_facts tr_pool_facts_of(const tr_world *world, tr_pool pool) {
    const pools *self = tr_system_find(world, &pool_system);
    const pool_state *state = state_of(self, pool);
    const tr_label *label = &state->blueprint.parts.items[0].label;
    return (tr_pool_facts){tr_names_text(&world->names, label->name ? label->name : label->tag),
                           state->cap, node_of(world, self, state->newest)};
}
