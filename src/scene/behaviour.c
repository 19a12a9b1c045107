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
    TR_ARRAY(attachment) all;         // in the order of attaching
    TR_ARRAY(uint32_t) first_on_node; // by slot
    tr_blocks states;
    uint32_t ended; // they keep their places in `all` until there are enough to be worth a pass
} behaviours;

static uint32_t first_on_node(const behaviours *self, uint32_t slot) {
    return slot < self->first_on_node.count ? self->first_on_node.items[slot] : 0;
}

static void link_to_node(behaviours *self, uint32_t index) {
    attachment *added = &self->all.items[index];
    added->next_on_node = self->first_on_node.items[added->node.slot];
    self->first_on_node.items[added->node.slot] = index + 1;
}

static void drop_ended(behaviours *self) {
    TR_EACH (each, self->all) self->first_on_node.items[each->node.slot] = 0;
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
    self->ended = 0;
}

// Ends the one that this link leads to, and makes it lead to the next.
static void end(behaviours *self, uint32_t *link) {
    attachment *which = &self->all.items[*link - 1];
    *link = which->next_on_node;
    which->node.generation = 0;
    self->ended++;
}

static void call(tr_world *world, const behaviours *self, uint32_t index, tr_node_fn *fn) {
    const attachment *which = &self->all.items[index];
    if (fn && which->node.generation)
        fn(world, which->node, tr_block_at(&self->states, which->state));
}

// What is attached during this pass waits for the next tick.
static void tick(tr_world *world, void *system) {
    behaviours *self = system;
    if (self->ended > self->all.count / 16) drop_ended(self);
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
    while (first_on_node(self, slot)) end(self, &self->first_on_node.items[slot]);
}

static void destroy(void *system) {
    behaviours *self = system;
    free(self->all.items);
    free(self->first_on_node.items);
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

// The link to it, or NULL.
static uint32_t *find(const behaviours *self, tr_node node, const tr_behaviour *behaviour) {
    if (!self || !first_on_node(self, node.slot)) return NULL;
    for (uint32_t *link = &self->first_on_node.items[node.slot]; *link;) {
        attachment *each = &self->all.items[*link - 1];
        if (each->behaviour == behaviour && tr_node_is(each->node, node)) return link;
        link = &each->next_on_node;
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
    while (self->first_on_node.count <= node.slot) TR_PUSH(self->first_on_node, 0);
    link_to_node(self, self->all.count - 1);
    return memset(tr_block_at(&self->states, state), 0, behaviour->state_size);
}

void tr_detach(tr_world *world, tr_node node, const tr_behaviour *behaviour) {
    behaviours *self = tr_system_find(world, &behaviour_system);
    uint32_t *found = find(self, node, behaviour);
    if (found) end(self, found);
}

void *tr_attached(const tr_world *world, tr_node node, const tr_behaviour *behaviour) {
    const behaviours *self = tr_system_find(world, &behaviour_system);
    const uint32_t *found = find(self, node, behaviour);
    return found ? tr_block_at(&self->states, self->all.items[*found - 1].state) : NULL;
}
