// The models that stand in a world: which of its nodes each is made of.
#ifndef TR_SCENE_MODEL_H
#define TR_SCENE_MODEL_H

#include "scene/model_fit.h"
#include "scene/world.h"

// A name by which a clip can also be played.
typedef struct tr_clip_alias {
    tr_name name; // in the world's names
    uint32_t clip;
} tr_clip_alias;

typedef struct tr_instance_of_model {
    const tr_model *model;
    tr_node root;            // the node whose definition named the model
    TR_ARRAY(tr_node) nodes; // item N was made from the model's node N, and may since have gone
    TR_ARRAY(tr_clip_alias) aliases;
} tr_instance_of_model;

// The model that this slot is the root of, or that its node was made from; or NULL. The result is
// valid until a node is created or destroyed.
const tr_instance_of_model *tr_model_at(const tr_world *world, uint32_t slot);

// For blueprints. Each node is added in the model's order, straight after the beginning.
tr_instance_of_model *tr_model_begin(tr_world *world, tr_node root, const tr_model *model);
void tr_model_add_node(tr_world *world, tr_node root, tr_node node);
// The nodes stay, but are no longer known as a model's.
void tr_model_forget(tr_world *world, uint32_t slot);

#endif
