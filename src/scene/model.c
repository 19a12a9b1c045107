#include "scene/model.h"

// Instances keep their arrays when they end, so that a steady tick allocates nothing.
typedef struct stand {
    TR_ARRAY(tr_instance_of_model) instances;
    TR_ARRAY(uint32_t) unused;
    TR_ARRAY(uint32_t) by_slot; // an instance's number, counting from 1
} stand;

static uint32_t number_at(const stand *self, uint32_t slot) {
    return slot < self->by_slot.count ? self->by_slot.items[slot] : 0;
}

static void set_number(stand *self, uint32_t slot, uint32_t number) {
    while (self->by_slot.count <= slot) TR_PUSH(self->by_slot, 0);
    self->by_slot.items[slot] = number;
}

static void released(tr_world *world, void *state, uint32_t slot) {
    stand *self = state;
    const uint32_t number = number_at(self, slot);
    if (!number) return;
    self->by_slot.items[slot] = 0;
    const tr_instance_of_model *instance = &self->instances.items[number - 1];
    if (instance->root.slot != slot) return;
    // A part that was given another parent outlives the rest.
    TR_EACH (node, instance->nodes)
        if (tr_node_alive(world, *node)) self->by_slot.items[node->slot] = 0;
    TR_PUSH(self->unused, number);
}

static void destroy(void *state) {
    stand *self = state;
    TR_EACH (instance, self->instances) {
        free(instance->nodes.items);
        free(instance->aliases.items);
    }
    free(self->instances.items);
    free(self->unused.items);
    free(self->by_slot.items);
}

static const tr_system_def stands = {
    .size = sizeof(stand), .order = TR_ORDER_PASSIVE + 3, .released = released, .destroy = destroy};

const tr_instance_of_model *tr_model_at(const tr_world *world, uint32_t slot) {
    const stand *self = tr_system_find(world, &stands);
    const uint32_t number = self ? number_at(self, slot) : 0;
    return number ? &self->instances.items[number - 1] : NULL;
}

tr_instance_of_model *tr_model_begin(tr_world *world, tr_node root, const tr_model *model) {
    stand *self = tr_system_get(world, &stands);
    if (self->unused.count == 0) {
        TR_PUSH(self->instances, (tr_instance_of_model){0});
        TR_RESERVE(self->unused, self->instances.count);
        TR_PUSH(self->unused, self->instances.count);
    }
    const uint32_t number = self->unused.items[--self->unused.count];
    tr_instance_of_model *instance = &self->instances.items[number - 1];
    instance->model = model;
    instance->root = root;
    instance->nodes.count = instance->aliases.count = 0;
    set_number(self, root.slot, number);
    return instance;
}

void tr_model_add_node(tr_world *world, tr_node root, tr_node node) {
    stand *self = tr_system_get(world, &stands);
    const uint32_t number = number_at(self, root.slot);
    TR_PUSH(self->instances.items[number - 1].nodes, node);
    if (node.slot) set_number(self, node.slot, number);
}

void tr_model_forget(tr_world *world, uint32_t slot) {
    stand *self = tr_system_find(world, &stands);
    if (self) released(world, self, slot);
}
