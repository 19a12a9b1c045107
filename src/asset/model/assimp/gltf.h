// Stands between a glTF file and assimp 5.2, which drops the interpolation and tangents of keys,
// takes packed numbers for floats, confuses nodes of one name, and trusts the file's sizes. So the
// file is checked and rewritten before assimp sees it, and its clips are read here.
#ifndef TR_ASSET_MODEL_ASSIMP_GLTF_H
#define TR_ASSET_MODEL_ASSIMP_GLTF_H

#include "asset/model/source.h"

#include <jansson.h>

typedef struct tr_gltf {
    tr_model_source *source; // set this first
    json_t *root;            // as the file has it
    TR_ARRAY(tr_bytes) buffers;
    size_t unpacked; // numbers
    tr_arena storage;
} tr_gltf;

// Gives the text for assimp, in which nodes, buffers and images are named by their numbers.
bool tr_gltf_open(tr_gltf *self, tr_names *ignored, tr_bytes *text);
void tr_gltf_close(tr_gltf *self);
// These take such a name. The image's is replaced by one for messages.
bool tr_gltf_buffer(const tr_gltf *self, const char *name, tr_bytes *bytes);
bool tr_gltf_image(tr_gltf *self, const char **name, tr_bytes *bytes);
// Sets the node's name, and its pose unless the file gives a matrix.
void tr_gltf_describe_node(const tr_gltf *self, const char *name, tr_model_node *node);

// The item of one of the file's lists that a JSON number refers to, or NULL.
json_t *tr_gltf_item(const tr_gltf *self, const char *list, const json_t *index);
// `packed` is a GLB file's own buffer.
bool tr_gltf_load_buffers(tr_gltf *self, tr_bytes packed);
bool tr_gltf_rewrite(tr_gltf *gltf, tr_names *ignored, tr_bytes *text);

typedef struct tr_gltf_numbers {
    const float *items;
    size_t count, width; // there are count * width of them
} tr_gltf_numbers;

enum { TR_GLTF_FLOAT = 5126 };

// Whatever their type and layout in the file. They belong to the glTF.
bool tr_gltf_read(tr_gltf *self, const json_t *accessor, tr_gltf_numbers *numbers);
// Fails, naming the part of the file.
bool tr_gltf_damaged(const tr_gltf *self, const char *part);

static inline const char *tr_json_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

#endif
