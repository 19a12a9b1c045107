#include "render/measure.h"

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

// How many lengths of `direction` it is to the triangle's front, or INFINITY.
static float meet(tr_vec3 origin, tr_vec3 direction, const tr_vec3 corners[3]) {
    const tr_vec3 side = tr_sub(corners[1], corners[0]), other = tr_sub(corners[2], corners[0]);
    const tr_vec3 normal = tr_cross(side, other), off = tr_sub(origin, corners[0]);
    const float approach = -tr_dot(normal, direction), ahead = tr_dot(normal, off);
    const tr_vec3 swing = tr_cross(off, direction);
    const float u = tr_dot(other, swing), v = -tr_dot(side, swing);
    const bool inside = approach > 0 && ahead > 0 && u >= 0 && v >= 0 && u + v <= approach;
    return inside ? ahead / approach : INFINITY;
}

static float distance_to(const tr_geometry *geometry, const tr_matrix *inverse, tr_ray ray) {
    const tr_vec3 origin = tr_matrix_point(inverse, ray.origin);
    const tr_vec3 direction = tr_matrix_vector(inverse, ray.direction);
    const tr_vec3 middle = tr_mix(geometry->min, geometry->max, 0.5f);
    const float aside = tr_length(tr_cross(tr_sub(middle, origin), tr_normalize(direction)));
    if (aside > tr_distance(middle, geometry->max)) return INFINITY;
    float nearest = INFINITY;
    for (uint32_t first = 0; first < geometry->indices.count; first += 3) {
        tr_vec3 corners[3];
        for (uint32_t i = 0; i < 3; i++)
            corners[i] = geometry->corners.items[geometry->indices.items[first + i]].position;
        nearest = tr_min(nearest, meet(origin, direction, corners));
    }
    return nearest;
}

tr_node tr_node_drawn_at(tr_world *world, tr_ray ray) {
    const tr_nodes *nodes = &world->nodes;
    tr_geometry *geometries = tr_allocate(world->forms.all.count, sizeof *geometries);
    tr_node found = {0};
    float nearest = INFINITY;
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) {
        const tr_look *look = &nodes->looks[node.slot];
        if (!look->form || look->opacity <= 0 || is_hidden(nodes, node.slot)) continue;
        tr_matrix matrix = tr_node_matrix(world, node), inverse;
        matrix =
            (tr_matrix){tr_scale(matrix.x, look->stretch.x), tr_scale(matrix.y, look->stretch.y),
                        tr_scale(matrix.z, look->stretch.z), matrix.origin};
        if (!tr_matrix_invert(&matrix, &inverse)) continue;
        tr_geometry *geometry = &geometries[look->form - 1];
        if (!geometry->corners.items)
            *geometry = tr_geometry_of(&world->forms.all.items[look->form - 1], TR_ORDINARY);
        const float distance = distance_to(geometry, &inverse, ray);
        if (distance < nearest) found = node;
        nearest = tr_min(nearest, distance);
    }
    for (uint32_t i = 0; i < world->forms.all.count; i++) tr_geometry_free(&geometries[i]);
    free(geometries);
    return found;
}
