#include "render/measure.h"

#include "render/shape/geometry.h"
#include "scene/model.h"

// Gives the triangles of one node after another, in world space.
typedef struct surface {
    tr_world *world;
    tr_geometry *geometries; // by form, each made when it is first needed
    TR_ARRAY(tr_vec3) points;
    const uint32_t *indices;
    uint32_t index_count;
} surface;

static surface surface_in(tr_world *world) {
    return (surface){world, .geometries = tr_allocate(world->forms.all.count, sizeof(tr_geometry))};
}

static void surface_free(surface *self) {
    for (uint32_t i = 0; i < self->world->forms.all.count; i++)
        tr_geometry_free(&self->geometries[i]);
    free(self->geometries);
    free(self->points.items);
}

static void take_shape(surface *self, tr_node node) {
    const tr_look *look = &self->world->nodes.looks[node.slot];
    const tr_matrix matrix = tr_node_matrix(self->world, node);
    tr_geometry *geometry = &self->geometries[look->form - 1];
    if (!geometry->corners.items)
        *geometry = tr_geometry_of(&self->world->forms.all.items[look->form - 1], TR_FINE);
    TR_EACH (corner, geometry->corners)
        TR_PUSH(self->points, tr_matrix_point(&matrix, tr_mul(corner->position, look->stretch)));
    self->indices = geometry->indices.items;
    self->index_count = geometry->indices.count;
}

static tr_vec3 skinned(const tr_model_vertex *vertex, const tr_model_skin *skin,
                       const tr_matrix *bones) {
    tr_vec3 sum = {0};
    for (int i = 0; i < TR_VERTEX_JOINTS; i++) {
        if (!vertex->weights[i]) continue;
        const uint8_t joint = vertex->joints[i];
        const tr_vec3 bound = tr_matrix_point(&skin->joints[joint].inverse_bind, vertex->position);
        sum = tr_add(sum, tr_scale(tr_matrix_point(&bones[joint], bound),
                                   (float)vertex->weights[i] / UINT8_MAX));
    }
    return sum;
}

static void take_mesh(surface *self, tr_node node, const tr_model_mesh *mesh) {
    const tr_instance_of_model *instance = tr_model_at(self->world, node.slot);
    const tr_model_skin *skin = instance ? mesh->skin : NULL;
    tr_matrix bones[TR_MAX_SKIN_JOINTS] = {tr_node_matrix(self->world, node)};
    for (uint32_t i = 0; skin && i < skin->joint_count; i++)
        bones[i] = tr_node_matrix(self->world, instance->nodes.items[skin->joints[i].node]);
    for (const tr_model_vertex *vertex = mesh->vertices;
         vertex < mesh->vertices + mesh->vertex_count; vertex++)
        TR_PUSH(self->points,
                skin ? skinned(vertex, skin, bones) : tr_matrix_point(bones, vertex->position));
    self->indices = mesh->indices;
    self->index_count = mesh->index_count;
}

// A node that is not drawn has no triangles.
static void take_node(surface *self, tr_node node) {
    const tr_nodes *nodes = &self->world->nodes;
    const uint32_t form = nodes->looks[node.slot].form;
    self->points.count = self->index_count = 0;
    if (!form) return;
    for (uint32_t slot = node.slot; slot; slot = nodes->links[slot].parent)
        if (nodes->looks[slot].hidden || nodes->looks[slot].opacity <= 0) return;
    const tr_model_mesh *mesh = self->world->forms.all.items[form - 1].model_mesh;
    if (mesh)
        take_mesh(self, node, mesh);
    else
        take_shape(self, node);
}

static void enclose(tr_measure *measure, tr_vec3 point) {
    const tr_vec3 min = measure->min, max = measure->max;
    measure->min = tr_v3(tr_min(min.x, point.x), tr_min(min.y, point.y), tr_min(min.z, point.z));
    measure->max = tr_v3(tr_max(max.x, point.x), tr_max(max.y, point.y), tr_max(max.z, point.z));
}

tr_measure tr_node_measure(tr_world *world, tr_node node) {
    const tr_nodes *nodes = &world->nodes;
    const uint32_t root = tr_slot_of(nodes, node);
    tr_measure measure = {{INFINITY, INFINITY, INFINITY}, .max = {-INFINITY, -INFINITY, -INFINITY}};
    surface drawn = surface_in(world);
    for (uint32_t slot = root; slot; slot = tr_nodes_walk(nodes, root, slot)) {
        take_node(&drawn, tr_node_at(nodes, slot));
        TR_EACH (point, drawn.points) enclose(&measure, *point);
        measure.triangles += drawn.index_count / 3;
        measure.nodes++;
    }
    surface_free(&drawn);
    if (measure.triangles == 0) measure.min = measure.max = tr_node_world_position(world, node);
    return measure;
}

// How far it is along the ray to either side of the triangle, or INFINITY.
static float distance_to(tr_ray ray, tr_vec3 a, tr_vec3 b, tr_vec3 c) {
    const tr_vec3 side = tr_sub(b, a), other = tr_sub(c, a), off = tr_sub(ray.origin, a);
    const tr_vec3 normal = tr_cross(side, other), swing = tr_cross(off, ray.direction);
    const float approach = -tr_dot(normal, ray.direction);
    if (approach == 0) return INFINITY;
    const float u = tr_dot(other, swing) / approach, v = -tr_dot(side, swing) / approach;
    const float distance = tr_dot(normal, off) / approach;
    return distance > 0 && u >= 0 && v >= 0 && u + v <= 1 ? distance : INFINITY;
}

tr_node tr_node_drawn_at(tr_world *world, tr_ray ray) {
    surface drawn = surface_in(world);
    tr_node found = {0};
    float nearest = INFINITY;
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) {
        take_node(&drawn, node);
        const tr_vec3 *points = drawn.points.items;
        for (uint32_t first = 0; points && first < drawn.index_count; first += 3) {
            const uint32_t *at = &drawn.indices[first];
            const float distance = distance_to(ray, points[at[0]], points[at[1]], points[at[2]]);
            if (distance < nearest) found = node;
            nearest = tr_min(nearest, distance);
        }
    }
    surface_free(&drawn);
    return found;
}
