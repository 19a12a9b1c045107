// Spawning a library's prefabs. A world draws the blueprint of each only once.
#include "scene/blueprint.h"
#include "scene/prefab/prefab.h"

typedef struct spawned {
    TR_ARRAY(tr_blueprint) blueprints;
    tr_map by_prefab; // 1 + an index, by the definition's address
    uint32_t edition; // of the library that they were drawn from
} spawned;

static void forget(void *system) {
    spawned *self = system;
    TR_EACH (each, self->blueprints) tr_blueprint_free(each);
    free(self->blueprints.items);
    tr_map_free(&self->by_prefab);
    *self = (spawned){0};
}

static const tr_system_def spawn_system = {
    .size = sizeof(spawned), .order = TR_ORDER_PASSIVE + 13, .destroy = forget};

static tr_blueprint *blueprint_of(tr_world *world, const tr_node_def *prefab) {
    spawned *self = tr_system_get(world, &spawn_system);
    if (self->edition != world->def.prefabs->edition) forget(self);
    self->edition = world->def.prefabs->edition;
    const uint32_t known = tr_map_get(&self->by_prefab, (uintptr_t)prefab);
    if (known) return &self->blueprints.items[known - 1];
    tr_blueprint drawn = {0};
    tr_blueprint_draw(world, &drawn, prefab);
    TR_PUSH(self->blueprints, drawn);
    tr_map_set(&self->by_prefab, (uintptr_t)prefab, self->blueprints.count);
    return &self->blueprints.items[self->blueprints.count - 1];
}

tr_node tr_spawn(tr_world *world, const char *name, tr_vec3 position) {
    return tr_spawn_in(world, (tr_node){0}, name, position);
}

tr_node tr_spawn_in(tr_world *world, tr_node parent, const char *name, tr_vec3 position) {
    tr_blueprint *blueprint = blueprint_of(world, tr_prefab(world, name));
    if (parent.slot && !tr_node_alive(world, parent)) return (tr_node){0};
    blueprint->parent = parent;
    blueprint->parts.items[0].pose[TR_POSITION] = tr_from_vec3(position);
    return tr_blueprint_build(world, blueprint, tr_nodes_take_slot(&world->nodes));
}
