// Turns, scales and moves a model to suit its definition.
#ifndef TR_SCENE_MODEL_FIT_H
#define TR_SCENE_MODEL_FIT_H

#include "asset/model/model.h"

#include <troupe/node.h>

// The pose of a model's node 0, and the box that then holds what is shown of it at rest.
typedef struct tr_model_fit {
    tr_vec3 position;
    tr_quat rotation;
    float scale;
    tr_vec3 size, center;
    bool flat; // so that `height` does nothing
} tr_model_fit;

tr_model_fit tr_model_fit_of(const tr_model_def *def);
// For each of the model's nodes: its matrix at rest in the definition's space, and whether neither
// it nor any above it is hidden.
void tr_model_rest(const tr_model_def *def, tr_matrix *matrices, bool *shown);
// The cause and remedy for an unknown name.
tr_error tr_model_lack_of_node(const tr_model *model, const char *name);
tr_error tr_model_lack_of_clip(const tr_model *model, const char *name);

#endif
