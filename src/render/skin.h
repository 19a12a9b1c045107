// A model's mesh as the shaders take it, and the bones that bend it in a frame.
#ifndef TR_RENDER_SKIN_H
#define TR_RENDER_SKIN_H

#include "asset/model/model.h"
#include "render/gpu.h"
#include "render/lens.h"

// A joint that a mesh follows, with the box round the vertices that follow it, as they are stored.
typedef struct tr_limb {
    tr_model_joint joint;
    tr_vec3 center, half_size;
} tr_limb;

typedef TR_ARRAY(tr_limb) tr_limbs;

// A copy of the vertices, for the caller to free, with the material's colour in theirs. Their
// joints number the `limbs`, which leave out those that bend nothing.
tr_model_vertex *tr_skin_vertices(const tr_model_mesh *mesh, tr_limbs *limbs);

// Whether its triangles enclose a space and face out of it, so that from outside no back shows.
bool tr_is_closed(const tr_model_mesh *mesh);

// The rows of a matrix that takes stored vertices into the world, as instance.glsl reads them.
typedef struct tr_bone {
    tr_float4 rows[3];
} tr_bone;

typedef TR_ARRAY(tr_bone) tr_bones;

static inline tr_bone tr_bone_of(const tr_matrix *m) {
    return (tr_bone){{{m->x.x, m->y.x, m->z.x, m->origin.x},
                      {m->x.y, m->y.y, m->z.y, m->origin.y},
                      {m->x.z, m->y.z, m->z.z, m->origin.z}}};
}

// Puts a frame's bones in the texture, which it makes if that is 0.
void tr_bones_upload(tr_bones *bones, GLuint *texture);

#endif
