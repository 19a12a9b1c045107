// A model as plain, flat data, whatever file it came from. It never changes once it is loaded.
#ifndef TR_ASSET_MODEL_MODEL_H
#define TR_ASSET_MODEL_MODEL_H

#include "asset/content.h"

#include <troupe/model.h>

enum {
    TR_MAX_MODEL_NODES = 4096,
    TR_MAX_MODEL_TRIANGLES = 2000000,
    TR_MAX_MODEL_KEYS = 4000000,
    TR_MAX_SKIN_JOINTS = 256,
    TR_VERTEX_JOINTS = 4,
};

typedef struct tr_model_box {
    tr_vec3 min, max;
} tr_model_box;

// A PNG, JPEG or the like, still encoded. tr_image_decode has been found to accept it.
typedef struct tr_model_image {
    const char *name; // for messages
    const uint8_t *bytes;
    size_t size;
    tr_hash hash; // of the bytes, so models that use the same image can share a texture
} tr_model_image;

typedef enum tr_texture_wrap { TR_WRAP_REPEAT, TR_WRAP_CLAMP, TR_WRAP_MIRROR } tr_texture_wrap;

typedef struct tr_model_texture {
    const tr_model_image *image; // NULL for none
    tr_texture_wrap wrap_u, wrap_v;
    bool nearest; // magnified without smoothing
} tr_model_texture;

typedef enum tr_alpha { TR_ALPHA_OPAQUE, TR_ALPHA_MASK, TR_ALPHA_BLEND } tr_alpha;

// The surface's colour is the product of the node's, the material's, the texture's and the
// vertex's. All of them are sRGB.
typedef struct tr_material {
    tr_color color;
    tr_model_texture texture;
    tr_color emission; // added to the lit colour, after multiplying it by its own texture
    tr_model_texture emission_texture;
    float gloss;
    tr_alpha alpha;
    float cutoff; // with TR_ALPHA_MASK, less alpha than this is not drawn
    bool double_sided, unlit;
} tr_material;

typedef struct tr_model_vertex {
    tr_vec3 position;
    tr_vec3 normal;   // of length 1
    tr_vec2 uv;       // 0, 0 is the image's top left. Any transform has been applied
    uint8_t color[4]; // white if the file has none
    uint8_t joints[TR_VERTEX_JOINTS];  // into the skin's
    uint8_t weights[TR_VERTEX_JOINTS]; // heaviest first; with a skin they add up to 255
} tr_model_vertex;

// A skinned vertex lies in the world at the weighted sum of
// (the joint node's world matrix) * inverse_bind * position. The mesh's own node does not move it.
typedef struct tr_model_joint {
    uint32_t node;
    tr_matrix inverse_bind;
} tr_model_joint;

// Meshes with the same joints share one.
typedef struct tr_model_skin {
    const tr_model_joint *joints;
    uint32_t joint_count;
} tr_model_skin;

typedef struct tr_model_mesh {
    const tr_model_vertex *vertices;
    const uint32_t *indices; // three to a triangle, anticlockwise from outside; at least one
    uint32_t vertex_count, index_count;
    const tr_material *material; // never NULL
    const tr_model_skin *skin;   // NULL if it is rigid
    tr_model_box bounds;         // of the vertices as they are stored
} tr_model_mesh;

// Parents come first. Node 0 holds the rest; it has no name and no mesh, and no clip moves it.
// A file's node with several materials has an unnamed child for each after the first.
typedef struct tr_model_node {
    const char *name; // never NULL; unique in the model unless it is empty
    uint32_t parent;
    tr_vec3 position;
    tr_quat rotation;
    tr_vec3 scale; // below 0 in a mirrored node, whose triangles then wind the other way
    const tr_model_mesh *mesh; // or NULL
    tr_matrix rest;            // in the model's space
    tr_model_box bounds;       // of its mesh at rest, in the model's space
} tr_model_node;

// In the order of tr_property.
typedef enum tr_channel_kind {
    TR_CHANNEL_POSITION,
    TR_CHANNEL_ROTATION,
    TR_CHANNEL_SCALE
} tr_channel_kind;

// The keys of one part of a node's pose, which they replace. Values mix linearly between keys and
// hold outside them: curves have been sampled, and a step is two keys at one time. Neighbouring
// rotations have a dot product of 0 or more. One that never changes has a single key.
typedef struct tr_channel {
    uint32_t node;
    tr_channel_kind kind;
    uint32_t key_count;       // 1 or more
    const float *times;       // seconds; they never fall
    const float (*values)[4]; // x, y, z and 0, or a quaternion of length 1
} tr_channel;

// What it has no channel for is at rest.
typedef struct tr_model_clip {
    const char *name; // never empty, and unique in the model
    float seconds;    // 0 for a pose
    const tr_channel *channels;
    uint32_t channel_count;
} tr_model_clip;

struct tr_model {
    tr_hash hash; // of the files that it was read from
    const tr_model_node *nodes;
    const tr_model_mesh *meshes;
    const tr_model_clip *clips;
    uint32_t node_count, mesh_count, clip_count;
    tr_model_box bounds;        // at rest
    const char *const *ignored; // a few words for each kind of thing in the file that is not drawn
    uint32_t ignored_count;

    uint32_t holders;
    tr_arena storage;
};

// A model lasts until all who hold it have let go: content, prefabs, and worlds that have used it.
void tr_model_hold(const tr_model *model);

uint32_t tr_model_find_node(const tr_model *model, const char *name); // 0 if there is none
const tr_model_clip *tr_model_find_clip(const tr_model *model, const char *name); // or NULL

#endif
