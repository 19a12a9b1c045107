// Where a model's parts lie while it is at rest.
#ifndef TR_ASSET_MODEL_REST_H
#define TR_ASSET_MODEL_REST_H

#include "asset/model/model.h"

#define TR_EMPTY_BOX \
    ((tr_model_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline void tr_model_box_add(tr_model_box *box, tr_vec3 p) {
    box->min = tr_v3(tr_min(box->min.x, p.x), tr_min(box->min.y, p.y), tr_min(box->min.z, p.z));
    box->max = tr_v3(tr_max(box->max.x, p.x), tr_max(box->max.y, p.y), tr_max(box->max.z, p.z));
}

tr_matrix tr_rest_matrix(tr_vec3 position, tr_quat rotation, tr_vec3 scale);
tr_matrix tr_rest_under(const tr_matrix *parent, const tr_matrix *child);
// In the model's space. `nodes` are the model's, and `node` is one of them that has a mesh.
tr_vec3 tr_rest_point(const tr_model_node *nodes, const tr_model_node *node,
                      const tr_model_vertex *vertex);
// Sets each node's `rest` and `bounds`, and returns the bounds of them all.
tr_model_box tr_rest_measure(tr_model_node *nodes, uint32_t count);

#endif
