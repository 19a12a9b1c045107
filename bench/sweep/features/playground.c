#include "sweep/features/playground.h"

#include <stdio.h>
#include <stdlib.h>

playground *playground_create(uint32_t count, tr_prefabs *prefabs) {
    playground *self = bench_allocate(1, sizeof *self);
    *self =
        (playground){.world = tr_world_create(&(tr_world_def){.prefabs = prefabs, .state = self}),
                     .prefabs = prefabs,
                     .items = bench_allocate(count, sizeof *self->items),
                     .count = count};
    for (uint32_t i = 0; i < count; i++) {
        playground_item *item = &self->items[i];
        item->point = bench_point(i, 0, 20);
        item->seconds = 0.5f + 1.5f * bench_noise(i, 4);
        snprintf(item->name, sizeof item->name, "item %u", i);
    }
    return self;
}

void playground_finish(void *state) {
    playground *self = state;
    tr_world_destroy(self->world);
    tr_prefabs_destroy(self->prefabs);
    free(self->items);
    free(self->extra);
    free(self);
}

playground *playground_each(playground *self, playground_fn *fn, bool shuffled) {
    enum { PRIME = 1000003 }; // so its multiples reach every item
    const uint32_t stride = shuffled ? (uint32_t)((uint64_t)PRIME * 7919 % self->count) : 1;
    for (uint32_t i = 0, at = 0; i < self->count; i++) {
        fn(self, &self->items[at]);
        at += stride;
        if (at >= self->count) at -= self->count;
    }
    return self;
}

static void add_box(playground *self, playground_item *item) {
    item->node = tr_node_create(
        self->world, &(tr_node_def){.shape = TR_BOX, .name = item->name, .position = item->point});
}

playground *playground_of_boxes(uint32_t count, playground_fn *fn) {
    playground *self = playground_each(playground_create(count, NULL), add_box, false);
    if (fn) playground_each(self, fn, false);
    tr_world_advance(self->world, 5 * TR_SECOND, NULL, 0);
    return self;
}

double playground_tick(void *state) {
    const playground *self = state;
    tr_world_tick(self->world);
    return (double)tr_world_ticks(self->world);
}

void playground_count(tr_world *world, tr_node node, void *data) {
    (void)world, (void)node;
    playground *self = data;
    self->calls++;
}
