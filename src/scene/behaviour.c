#include <troupe/behaviour.h>

#include "core/blocks.h"
#include "scene/world.h"

typedef struct attachment {
    tr_node node; // its generation is 0 once the behaviour has ended
    const tr_behaviour *behaviour;
    tr_block state;
    uint32_t next_on_node; // an index plus 1, as are all links here
    bool started;
} attachment;

typedef struct behaviours {
    TR_ARRAY(attachment) all; // in the order of attaching
    tr_map first_on_node;     // by slot
    tr_blocks states;
    bool some_ended;
} behaviours;

static void link_to_node(behaviours *self, uint32_t index) {
    attachment *added = &self->all.items[index];
    added->next_on_node = tr_map_get(&self->first_on_node, added->node.slot);
    tr_map_set(&self->first_on_node, added->node.slot, index + 1);
}

static void drop_ended(behaviours *self) {
    TR_EACH (each, self->all) tr_map_set(&self->first_on_node, each->node.slot, 0);
    uint32_t kept = 0;
    TR_EACH (each, self->all) {
        if (each->node.generation == 0) {
            tr_block_give(&self->states, each->state, each->behaviour->state_size);
            continue;
        }
        self->all.items[kept] = *each;
        link_to_node(self, kept++);
    }
    self->all.count = kept;
    self->some_ended = false;
}

static void end(behaviours *self, attachment *which) {
    which->node.generation = 0;
    self->some_ended = true;
}

static void call(tr_world *world, const behaviours *self, uint32_t index, tr_node_fn *fn) {
    const attachment *which = &self->all.items[index];
    if (fn && which->node.generation)
        fn(world, which->node, tr_block_at(&self->states, which->state));
}

// What is attached during this pass waits for the next tick.
static void tick(tr_world *world, void *system) {
    behaviours *self = system;
    if (self->some_ended) drop_ended(self);
    for (uint32_t i = 0, count = self->all.count; i < count; i++) {
        const tr_behaviour *behaviour = self->all.items[i].behaviour;
        if (!self->all.items[i].started) {
            self->all.items[i].started = true;
            call(world, self, i, behaviour->start);
        }
        call(world, self, i, behaviour->tick);
    }
}

static void released(tr_world *world, void *system, uint32_t slot) {
    (void)world;
    behaviours *self = system;
    for (uint32_t at = tr_map_get(&self->first_on_node, slot); at;
         at = self->all.items[at - 1].next_on_node)
        end(self, &self->all.items[at - 1]);
    tr_map_set(&self->first_on_node, slot, 0);
}

static void destroy(void *system) {
    behaviours *self = system;
    free(self->all.items);
    tr_map_free(&self->first_on_node);
    tr_blocks_free(&self->states);
}

static const tr_system_def behaviour_system = {.size = sizeof(behaviours),
                                               .order = TR_ORDER_LOGIC,
                                               .tick = tick,
                                               .released = released,
                                               .destroy = destroy};

static void late_tick(tr_world *world, void *unused) {
    (void)unused;
    const behaviours *self = tr_system_get(world, &behaviour_system);
    for (uint32_t i = 0; i < self->all.count; i++)
        if (self->all.items[i].started)
            call(world, self, i, self->all.items[i].behaviour->late_tick);
}

static const tr_system_def late_system = {.order = TR_ORDER_LATE, .tick = late_tick};

static attachment *find(const behaviours *self, tr_node node, const tr_behaviour *behaviour) {
    if (!self || !node.generation) return NULL;
    for (uint32_t at = tr_map_get(&self->first_on_node, node.slot); at;) {
        attachment *each = &self->all.items[at - 1];
        if (each->behaviour == behaviour && tr_node_is(each->node, node)) return each;
        at = each->next_on_node;
    }
    return NULL;
}

void *tr_attach(tr_world *world, tr_node node, const tr_behaviour *behaviour) {
    if (!tr_node_alive(world, node)) return NULL;
    tr_detach(world, node, behaviour);
    if (behaviour->late_tick) tr_system_get(world, &late_system);
    behaviours *self = tr_system_get(world, &behaviour_system);
    const tr_block state = tr_block_take(&self->states, behaviour->state_size);
    TR_PUSH(self->all, (attachment){.node = node, .behaviour = behaviour, .state = state});
    link_to_node(self, self->all.count - 1);
    return memset(tr_block_at(&self->states, state), 0, behaviour->state_size);
}

void tr_detach(tr_world *world, tr_node node, const tr_behaviour *behaviour) {
    behaviours *self = tr_system_find(world, &behaviour_system);
    attachment *found = find(self, node, behaviour);
    if (found) end(self, found);
}

void *tr_attached(const tr_world *world, tr_node node, const tr_behaviour *behaviour) {
    const behaviours *self = tr_system_find(world, &behaviour_system);
    const attachment *found = find(self, node, behaviour);
    return found ? tr_block_at(&self->states, found->state) : NULL;
}
