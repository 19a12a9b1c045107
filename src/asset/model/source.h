// The files that a model is read from: its own, and those that it names.
#ifndef TR_ASSET_MODEL_SOURCE_H
#define TR_ASSET_MODEL_SOURCE_H

#include "asset/model/model.h"

enum { TR_MAX_MODEL_BYTES = 256 << 20, TR_MAX_MODEL_NUMBERS = 64 << 20 }; // in all its files

typedef struct tr_bytes {
    const uint8_t *data;
    size_t size;
} tr_bytes;

typedef struct tr_model_source {
    const tr_content *content; // which confines it; NULL for a file that the user has named
    const char *name;
    tr_error *error;
    tr_names *found; // optional: gets the names of the other files that are read
    tr_file file;
    tr_hash hash; // of all that has been read
    size_t total;
    TR_ARRAY(char *) others;
    tr_names asked; // the paths that it has been told to find
} tr_model_source;

// Set the first four members. Close it even if this fails.
bool tr_model_source_open(tr_model_source *source);
void tr_model_source_close(tr_model_source *source);
// Reads a file that the model names. Exporters leave paths from their author's machine, so one that
// leads nowhere is looked for near the model, by its last part. The bytes belong to the source.
bool tr_model_source_find(tr_model_source *source, const char *path, tr_bytes *bytes);
const char *tr_last_part(const char *path);

// Fails with the model's file before the "cause; remedy".
#define TR_REFUSE_MODEL(source, ...) \
    (tr_fail_at((source)->error, (source)->file.path, 0, __VA_ARGS__), false)

bool tr_refuse_empty_model(const tr_model_source *source);
bool tr_refuse_crowded_model(const tr_model_source *source);

// Fills in the model's nodes, meshes, clips and what is ignored.
typedef bool tr_model_filler(tr_model_source *source, tr_model *model);
tr_model_filler tr_model_import; // from the formats that users have. This is all that needs assimp
// Opens the source, lets `fill` read it, and closes it. Returns NULL on failure.
const tr_model *tr_model_from(tr_model_source *source, tr_model_filler *fill);

#endif
