// A form is everything that decides a mesh. A world keeps one copy of each that its nodes use.
#ifndef TR_SCENE_FORM_H
#define TR_SCENE_FORM_H

#include "core/arena.h"
#include "core/hash.h"
#include "core/map.h"
#include "core/memory.h"

#include <troupe/node.h>

typedef struct tr_form {
    tr_hash hash; // of the rest, and the same in every world
    tr_shape shape;
    tr_vec3 size; // 1, 1, 1 wherever stretching that mesh gives the same result
    float bevel, taper;
    int sides;
    bool faceted;
    const tr_vec2 *outline;
    size_t outline_count;
    tr_mesh mesh;
    const struct tr_model_mesh *model_mesh; // if set, the shape is TR_MESH and `mesh` is empty
} tr_form;

typedef struct tr_model_forms {
    const tr_model *model; // held
    uint32_t first;
} tr_model_forms;

typedef struct tr_forms {
    TR_ARRAY(tr_form) all; // form N is item N - 1
    tr_map by_hash;
    tr_arena storage;
    TR_ARRAY(tr_model_forms) models;
} tr_forms;

// The number of the definition's form, or 0 if it has no shape. The form's mesh is to be drawn
// multiplied by `stretch`.
uint32_t tr_forms_add(tr_forms *forms, const tr_node_def *def, tr_vec3 *stretch);
// The number of the form of a model's mesh 0; those of its other meshes follow.
uint32_t tr_forms_add_model(tr_forms *forms, const tr_model *model);
void tr_forms_free(tr_forms *forms);

#endif
