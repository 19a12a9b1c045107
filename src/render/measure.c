#include <troupe/measure.h>

#include "render/geometry.h"
#include "scene/world.h"

static bool is_hidden(const tr_nodes *nodes, uint32_t slot) {
    while (slot && !nodes->looks[slot].hidden) slot = nodes->links[slot].parent;
    return slot != 0;
}

static void enclose(tr_measure *measure, tr_vec3 point) {
    const tr_vec3 min = measure->min, max = measure->max;
    measure->min = tr_v3(tr_min(min.x, point.x), tr_min(min.y, point.y), tr_min(min.z, point.z));
    measure->max = tr_v3(tr_max(max.x, point.x), tr_max(max.y, point.y), tr_max(max.z, point.z));
}

static void add_shape(tr_measure *measure, tr_world *world, uint32_t slot) {
    const tr_look *look = &world->nodes.looks[slot];
    const tr_matrix matrix = tr_node_matrix(world, tr_node_at(&world->nodes, slot));
    tr_geometry geometry = tr_geometry_of(&world->forms.all.items[look->form - 1], TR_FINE);
    TR_EACH (corner, geometry.corners)
        enclose(measure, tr_matrix_point(&matrix, tr_mul(corner->position, look->stretch)));
    measure->triangles += geometry.indices.count / 3;
    tr_geometry_free(&geometry);
}

tr_measure tr_node_measure(tr_world *world, tr_node node) {
    const tr_nodes *nodes = &world->nodes;
    const uint32_t root = tr_slot_of(nodes, node);
    tr_measure measure = {{INFINITY, INFINITY, INFINITY}, .max = {-INFINITY, -INFINITY, -INFINITY}};
    for (uint32_t slot = root; slot; slot = tr_nodes_walk(nodes, root, slot)) {
        measure.nodes++;
        if (nodes->looks[slot].form && !is_hidden(nodes, slot)) add_shape(&measure, world, slot);
    }
    if (measure.triangles == 0) measure.min = measure.max = tr_node_world_position(world, node);
    return measure;
}
