// A node definition made ready for one world: prefabs merged, defaults filled in, names and forms
// interned, and the tree flattened, parents first.
#ifndef TR_SCENE_BLUEPRINT_H
#define TR_SCENE_BLUEPRINT_H

#include "scene/model.h"

typedef struct tr_blueprint_part {
    uint32_t parent; // its index; unused for the root, which is first
    uint32_t slot;   // of the node last built from it
    tr_float4 pose[TR_POSE_PARTS];
    tr_label label;
    tr_look look;
    tr_collider collider;
    tr_light light;
    const tr_model *model; // whose nodes are the next parts
    uint32_t first_alias, alias_count;
} tr_blueprint_part;

typedef struct tr_blueprint {
    TR_ARRAY(tr_blueprint_part) parts;
    TR_ARRAY(tr_clip_alias) aliases;
    tr_node parent;
} tr_blueprint;

// Replaces what the blueprint held.
void tr_blueprint_draw(tr_world *world, tr_blueprint *blueprint, const tr_node_def *def);
// Builds the tree with its root in `slot`, which holds no node. A parent that is gone is left out.
tr_node tr_blueprint_build(tr_world *world, tr_blueprint *blueprint, uint32_t slot);
void tr_blueprint_free(tr_blueprint *blueprint);

// Builds one part, under the node in its parent's `slot`.
void tr_blueprint_build_part(tr_world *world, tr_blueprint *blueprint, uint32_t index);
// As its node would have it, with the defaults of its light and collider filled in.
tr_blueprint_part tr_blueprint_settled(tr_blueprint_part part);
// Makes the instances of models, from the nodes in their parts' slots. A slot may be 0.
void tr_blueprint_build_models(tr_world *world, const tr_blueprint *blueprint);

#endif
