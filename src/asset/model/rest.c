#include "asset/model/rest.h"

tr_matrix tr_rest_matrix(tr_vec3 position, tr_quat rotation, tr_vec3 scale) {
    return (tr_matrix){tr_rotate(rotation, tr_v3(scale.x, 0, 0)),
                       tr_rotate(rotation, tr_v3(0, scale.y, 0)),
                       tr_rotate(rotation, tr_v3(0, 0, scale.z)), position};
}

tr_matrix tr_rest_under(const tr_matrix *parent, const tr_matrix *child) {
    return (tr_matrix){tr_matrix_vector(parent, child->x), tr_matrix_vector(parent, child->y),
                       tr_matrix_vector(parent, child->z), tr_matrix_point(parent, child->origin)};
}

tr_vec3 tr_rest_point(const tr_model_node *nodes, const tr_model_node *node,
                      const tr_model_vertex *vertex) {
    const tr_model_skin *skin = node->mesh->skin;
    if (!skin) return tr_matrix_point(&node->rest, vertex->position);
    tr_vec3 sum = {0};
    for (int i = 0; i < TR_VERTEX_JOINTS && vertex->weights[i]; i++) {
        const tr_model_joint *joint = &skin->joints[vertex->joints[i]];
        const tr_vec3 local = tr_matrix_point(&joint->inverse_bind, vertex->position);
        sum = tr_add(sum, tr_scale(tr_matrix_point(&nodes[joint->node].rest, local),
                                   (float)vertex->weights[i] / 255));
    }
    return sum;
}

tr_model_box tr_rest_measure(tr_model_node *nodes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        tr_model_node *node = &nodes[i];
        const tr_matrix own = tr_rest_matrix(node->position, node->rotation, node->scale);
        node->rest = i > 0 ? tr_rest_under(&nodes[node->parent].rest, &own) : own;
    }
    tr_model_box all = TR_EMPTY_BOX;
    for (tr_model_node *node = nodes; node < nodes + count; node++) {
        if (!node->mesh) continue;
        node->bounds = TR_EMPTY_BOX;
        for (uint32_t i = 0; i < node->mesh->vertex_count; i++)
            tr_model_box_add(&node->bounds, tr_rest_point(nodes, node, &node->mesh->vertices[i]));
        tr_model_box_add(&all, node->bounds.min);
        tr_model_box_add(&all, node->bounds.max);
    }
    return all;
}
