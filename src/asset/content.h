// The inside of a content folder, for the engine's own loaders.
#ifndef TR_ASSET_CONTENT_H
#define TR_ASSET_CONTENT_H

#include "asset/ration.h"
#include "asset/watch.h"
#include "core/arena.h"
#include "core/hash.h"
#include "core/names.h"

#include <troupe/content.h>

enum { TR_MAX_PATH = 4096, TR_MAX_CONTENT_FILE = 64 << 20 };

struct tr_content {
    const char *root; // absolute, with no links in it; NULL if there is no folder
    tr_arena storage; // holds what was loaded
    tr_map loaded;    // the set of the hashes of the files loaded
    tr_hash hash;     // their sum
    tr_names prefabs; // that have been loaded from it, in lower case
    tr_names images;  // that have been found readable
    tr_names model_names;
    TR_ARRAY(const struct tr_model *) models; // item N - 1 goes with name N
    const tr_content *over; // optional: its images hide these, and its files count toward the hash
    tr_ration *ration;      // optional
    tr_watch *watch;        // optional: is told of each name that is looked for
    int edition;            // tells what is cached of its files from what was before an edit
};

typedef struct tr_file {
    char path[TR_MAX_PATH]; // as messages should name it
    char *bytes;            // with a zero after them; release with free
    size_t size;
} tr_file;

// The path with no links in it, of a file that the user has named, and of one that content has.
bool tr_file_resolve(const char *path, char real[TR_MAX_PATH], tr_error *error);
bool tr_content_resolve(const tr_content *content, const char *name, char real[TR_MAX_PATH],
                        tr_error *error);
// Reads a file of at most `limit` bytes that the user has named.
bool tr_file_read(const char *path, size_t limit, tr_file *file, tr_error *error);
// Reads a file that content has named, refusing any path or link that leads out of the folder.
bool tr_content_file(const tr_content *content, const char *name, tr_file *file, tr_error *error);

// Past the mark with which some editors start UTF-8, if it is there.
static inline const char *tr_skip_bom(const char *text) {
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

typedef TR_ARRAY(const char *) tr_file_names;

bool tr_is_listed_yaml(const char *name); // of a file, without its folder

// Adds the names of a subfolder's .yaml and .yml files, in sorted order, leaving out hidden ones.
// The names start from the content folder, and belong to it.
bool tr_content_list_yaml(tr_content *content, const char *folder, tr_file_names *names,
                          tr_error *error);
// Counts a file toward tr_content_hash, once.
void tr_content_note(tr_content *content, const char *name, tr_hash hash);

#endif
