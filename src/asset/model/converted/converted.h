// A model as it was imported, in a file that needs no importer. Reading gives the same bits.
//
// Numbers are little-endian. Each takes 4 bytes, except a hash (8) and where a size is given. A
// list is its count and then its items, and a text is a list of bytes. A reference counts from 1 in
// an earlier list, and is 0 for none. What can be measured again, such as bounds, is not stored.
//
//   TR_CONVERTED_MARK, TR_CONVERTED_VERSION, the model's hash
//   images     name, hash. The bytes lie beside the model, in a file that is named by the hash
//   materials  colour, texture, emission, texture, gloss, alpha, cutoff, double_sided, unlit;
//              a texture is an image, wrap_u, wrap_v, nearest
//   skins      a list of tr_model_joint
//   meshes     material, skin, a list of tr_model_vertex, a list of indices (tr_index_size)
//   nodes      name, parent, position, rotation, scale, mesh
//   clips      name, seconds, a list of channels: node, kind, a list of times, and a value for each
//              (tr_value_size). No times stands for those of the last channel that had several
//   ignored    text
//   the hash of all the bytes before it
#ifndef TR_ASSET_MODEL_CONVERTED_CONVERTED_H
#define TR_ASSET_MODEL_CONVERTED_CONVERTED_H

#include "asset/model/source.h"
#include "asset/phrase.h"

#include <inttypes.h>
#include <stdio.h>

#define TR_CONVERTED_MARK "TroupeMd"
enum { TR_CONVERTED_VERSION = 1 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(tr_model_vertex) == 44 &&
                   sizeof(tr_model_joint) == 52,
               "these are stored as they lie in memory; raise TR_CONVERTED_VERSION");

static inline size_t tr_index_size(uint32_t vertex_count) { return vertex_count <= 65536 ? 2 : 4; }

static inline size_t tr_value_size(tr_channel_kind kind) {
    return (kind == TR_CHANNEL_ROTATION ? 4 : 3) * sizeof(float);
}

static inline tr_phrase tr_converted_image_file(tr_hash hash) {
    tr_phrase name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64 ".image", hash);
    return name;
}

// Imports the source, and writes the model and its images under `folder`, by the source's name.
bool tr_converted_write(tr_model_source *source, const char *folder);
// For tr_model_from. It checks all that model.h promises and that the engine relies on.
bool tr_converted_read(tr_model_source *source, tr_model *model);

// The same in memory, with each image's bytes as a list after its hash. Release the data with free.
tr_bytes tr_converted_pack(const tr_model *model);
bool tr_converted_unpack(tr_model_source *source, tr_bytes packed, tr_model *model);

#endif
