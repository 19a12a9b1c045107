#include "scene/lights.h"

#include "scene/world.h"

typedef struct lights {
    TR_ARRAY(tr_lit_node) all;
    TR_ARRAY(uint32_t) by_slot; // 1 + an index of `all`, or 0
} lights;

static uint32_t number_of(const lights *self, uint32_t slot) {
    return self && slot < self->by_slot.count ? self->by_slot.items[slot] : 0;
}

static void put_out(tr_world *world __attribute__((unused)), void *state, uint32_t slot) {
    lights *self = state;
    const uint32_t number = number_of(self, slot);
    if (!number) return;
    const tr_lit_node last = self->all.items[--self->all.count];
    self->all.items[number - 1] = last;
    self->by_slot.items[last.slot] = number;
    self->by_slot.items[slot] = 0;
}

static void destroy(void *state) {
    lights *self = state;
    free(self->all.items);
    free(self->by_slot.items);
}

static const tr_system_def lighting = {.size = sizeof(lights),
                                       .order = TR_ORDER_PASSIVE + 47,
                                       .released = put_out,
                                       .destroy = destroy};

tr_light tr_light_completed(tr_light light) {
    if (light.color.a <= 0) light.color = (tr_color)TR_RGB(0xffb469);
    if (light.range <= 0) light.range = 8;
    if (light.strength <= 0) light.strength = 1;
    return light;
}

void tr_node_set_light(tr_world *world, tr_node node, const tr_light *light) {
    if (!tr_node_alive(world, node)) return;
    lights *self = tr_system_get(world, &lighting);
    put_out(world, self, node.slot);
    if (!light || !tr_light_is_set(light)) return;

    TR_PUSH(self->all, (tr_lit_node){node.slot, tr_light_completed(*light)});
    while (self->by_slot.count <= node.slot) TR_PUSH(self->by_slot, 0);
    self->by_slot.items[node.slot] = self->all.count;
}

tr_light tr_node_light(const tr_world *world, tr_node node) {
    const lights *self = tr_system_find(world, &lighting);
    const uint32_t number = number_of(self, tr_slot_of(&world->nodes, node));
    return number ? self->all.items[number - 1].light : (tr_light){0};
}

const tr_lit_node *tr_lights_of(const tr_world *world, size_t *count) {
    const lights *self = tr_system_find(world, &lighting);
    *count = self ? self->all.count : 0;
    return self ? self->all.items : NULL;
}
