// What the files that turn assimp's scene into a model share.
#ifndef TR_ASSET_MODEL_ASSIMP_IMPORTER_H
#define TR_ASSET_MODEL_ASSIMP_IMPORTER_H

#include "asset/model/assimp/gltf.h"
#include "asset/model/assimp/library.h"
#include "asset/phrase.h"

#include <assimp/scene.h>

enum { TR_MAX_MODEL_NAME = 200 }; // bytes; longer ones are cut

typedef enum tr_model_format { TR_FORMAT_GLTF, TR_FORMAT_FBX, TR_FORMAT_OBJ } tr_model_format;

// A material, and how the vertices that use it get their place in its texture.
typedef struct tr_surface {
    const tr_material *material;
    unsigned uv_set;
    tr_vec2 u, v, offset; // a vertex's is u * its own u + v * its own v + offset
} tr_surface;

typedef struct tr_key {
    float time, value[4];
} tr_key;

typedef struct tr_importer {
    tr_model_source *source;
    tr_model *model;
    tr_arena scratch;
    tr_model_format format;
    tr_gltf gltf;
    tr_assimp assimp;
    const struct aiScene *scene;

    TR_ARRAY(tr_model_node) nodes;
    TR_ARRAY(const struct aiMesh *) node_meshes; // of each node, or NULL
    tr_map node_by_key;                          // the hash of assimp's name for it
    tr_names node_names, clip_names, ignored;
    tr_names moved; // assimp's names for the nodes that its clips move

    tr_surface *surfaces; // for each of the scene's materials, once it is used
    tr_names image_paths;
    TR_ARRAY(const tr_model_image *) images; // item N - 1 goes with path N
    TR_ARRAY(const tr_model_skin *) skins;

    TR_ARRAY(tr_key) keys;         // of the channel that is being read
    TR_ARRAY(tr_channel) channels; // of the clip that is being read
    TR_ARRAY(tr_model_clip) clips;
    float seconds;
    size_t key_count;
} tr_importer;

bool tr_fbx_check(const tr_model_source *source);
void tr_pivots_note_moved(tr_importer *self);
// The node that stands for `first` and any helpers that can be folded into it, and their matrix.
const struct aiNode *tr_pivots_fold(const tr_importer *self, const struct aiNode *first,
                                    struct aiMatrix4x4 *matrix);
// A node's name goes to its pivot, if it has one, so that a game turns it about that.
const char *tr_pivots_name(tr_importer *self, const struct aiNode *node);

bool tr_import_nodes(tr_importer *self);
// By assimp's name for it; 0 if the scene has none.
uint32_t tr_imported_node(const tr_importer *self, const char *key);
// A copy of the name that is sound UTF-8, and has a number added if it is taken.
const char *tr_import_name(tr_importer *self, tr_names *taken, const char *name);

bool tr_import_meshes(tr_importer *self);
// Gives each of the mesh's vertices its joints and weights.
const tr_model_skin *tr_import_skin(tr_importer *self, const struct aiMesh *mesh, uint32_t node,
                                    tr_model_vertex *vertices);
const tr_surface *tr_import_surface(tr_importer *self, unsigned index);

bool tr_import_scene_clips(tr_importer *self);
bool tr_import_gltf_clips(tr_importer *self);
// Whether the model may have so many more keys.
bool tr_import_count_keys(tr_importer *self, size_t count);
// These two make a channel of the keys so far, and a clip of the channels so far.
bool tr_import_end_channel(tr_importer *self, uint32_t node, tr_channel_kind kind);
void tr_import_end_clip(tr_importer *self, const char *name);

static inline tr_vec3 tr_vec3_of(struct aiVector3D v) { return tr_v3(v.x, v.y, v.z); }
static inline bool tr_is_finite(tr_vec3 v) { return isfinite(v.x + v.y + v.z); }
static inline tr_matrix tr_matrix_of(const struct aiMatrix4x4 *m) {
    return (tr_matrix){
        {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}};
}
float tr_srgb_of(float linear);

#endif
