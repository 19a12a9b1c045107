#include "crowd/work.h"
#include "worker/worker.h"

#include <stdlib.h>
#include <troupe/crowd.h>

typedef struct chase {
    tr_nav *nav;
    tr_world *world;
    tr_node target, *nodes;
} chase;

static void *create(const bench_map *map, const tr_vec3 *starts, uint32_t count, tr_vec3 target) {
    chase *self = bench_allocate(1, sizeof *self);
    self->nav = tr_nav_create(&(tr_nav_def){map->columns, map->rows, .solid = map->solid});
    tr_world *world = self->world = tr_world_create(NULL);
    self->target = tr_node_create(world, &(tr_node_def){.position = target});
    self->nodes = bench_allocate(count, sizeof *self->nodes);
    const tr_crowd crowd = tr_crowd_create(world, self->nav);
    tr_crowd_set_target(world, crowd, self->target, CHASE_RADIUS);
    for (uint32_t i = 0; i < count; i++) {
        self->nodes[i] = tr_node_create(world, &(tr_node_def){.position = starts[i]});
        tr_member_add(world, crowd, self->nodes[i],
                      &(tr_member_def){.radius = CHASE_RADIUS, .speed = CHASE_SPEED});
    }
    return self;
}

static void destroy(void *crowd) {
    chase *self = crowd;
    tr_world_destroy(self->world);
    tr_nav_destroy(self->nav);
    free(self->nodes);
    free(self);
}

static void frame(void *crowd, tr_vec3 target) {
    const chase *self = crowd;
    tr_node_set_position(self->world, self->target, target);
    tr_world_tick(self->world);
}

static tr_vec3 position(void *crowd, uint32_t agent) {
    const chase *self = crowd;
    return tr_node_position(self->world, self->nodes[agent]);
}

int main(int argc, char **argv) {
    return bench_chase_main(argc, argv, &(bench_chasers){create, destroy, frame, position});
}
