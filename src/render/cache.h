// Meshes and textures on the GPU, known by their content so that worlds share them.
#ifndef TR_RENDER_CACHE_H
#define TR_RENDER_CACHE_H

#include "render/shape/pieces.h"
#include "render/skin.h"

typedef struct tr_gpu_mesh_level {
    // Buffers, in the levels that are their own `needed`. A model's levels share their corners.
    GLuint corners, indices;
    uint32_t index_count;
    tr_pieces pieces;
    tr_detail needed;
} tr_gpu_mesh_level;

typedef struct tr_gpu_mesh {
    tr_gpu_mesh_level levels[TR_DETAIL_COUNT];
    tr_vec3 center, half_size;
    float longest_edge; // at most, for a length of 1 from its middle to a corner of its box
    bool is_closed;     // and opaque
    tr_limbs limbs;     // of a skinned mesh
    size_t bytes;
} tr_gpu_mesh;

typedef struct tr_cache {
    TR_ARRAY(struct tr_cached *) all;
    tr_map by_key;
    uint64_t frame;
} tr_cache;

// What these return lasts until the sweep.
tr_gpu_mesh *tr_cache_model(tr_cache *cache, const tr_form *form);
// A mesh is made ready only when it is first drawn, since most of a large level never is.
const tr_gpu_mesh_level *tr_gpu_mesh_level_of(tr_gpu_mesh *model, const tr_form *form,
                                              tr_detail detail);
// Does that now for as many of a world's meshes as fill a level of ordinary size.
void tr_cache_prepare(tr_cache *cache, const tr_forms *forms);
// These return 0 for what cannot be loaded, and the first time make that the GPU's trouble.
GLuint tr_cache_texture(tr_cache *cache, tr_gpu *gpu, const tr_content *content, const char *name);
GLuint tr_cache_paint(tr_cache *cache, tr_gpu *gpu, const tr_model_texture *paint);
GLuint tr_cache_skybox(tr_cache *cache, tr_gpu *gpu, const tr_content *content,
                       const char *const *faces);

// Ends a frame. If much went unused in it, that is dropped. Returns the bytes still held.
size_t tr_cache_sweep(tr_cache *cache);
void tr_cache_free(tr_cache *cache);

#endif
