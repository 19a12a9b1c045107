// YAML as a small tree whose values know their lines.
#ifndef TR_ASSET_RECORD_YAML_H
#define TR_ASSET_RECORD_YAML_H

#include "asset/record/faults.h"
#include "core/arena.h"
#include "core/hash.h"
#include "core/names.h"

#include <troupe/error.h>

enum {
    TR_MAX_YAML_SIZE = 4 << 20,
    TR_MAX_YAML_DEPTH = 160,
    TR_MAX_YAML_VALUES = 500000, // with aliases expanded; a text counts again every 32 bytes
    TR_MAX_KEY = 127,            // bytes
};

typedef enum tr_yaml_kind { TR_YAML_EMPTY, TR_YAML_TEXT, TR_YAML_LIST, TR_YAML_MAP } tr_yaml_kind;

typedef struct tr_yaml {
    tr_yaml_kind kind;
    int line;         // in a map, that of its key
    const char *key;  // in a map; in lower case, never empty, and unlike the others there
    const char *text; // never NULL
    const struct tr_yaml *items;
    uint32_t count;
    bool quoted;
    bool tight; // follows a comma with no space
} tr_yaml;

// Where a tree came from, and so where its faults are reported.
typedef struct tr_source {
    const char *file; // NULL for a value given on its own
    tr_error *error;
} tr_source;

typedef struct tr_document {
    tr_yaml root;
    tr_hash hash;  // of its keys and values alone
    size_t weight; // toward TR_MAX_YAML_VALUES
} tr_document;

// The tree belongs to `storage`. `text` has a zero after it.
bool tr_yaml_parse(tr_source source, const char *text, size_t size, tr_arena *storage,
                   tr_document *document);
// With a list of faults, a key that is given twice is added to it, and left out of the tree.
bool tr_yaml_parse_past(tr_source source, tr_faults *faults, const char *text, size_t size,
                        tr_arena *storage, tr_document *document);
const tr_yaml *tr_yaml_get(const tr_yaml *map, const char *key); // in any letter case, or NULL
// Looks a word up, in any letter case, in a table of keys.
tr_name tr_key_find(const tr_names *keys, const char *word);

// Every fault in content is reported here. Returns false.
bool tr_fault(tr_source source, int line, const char *format, ...) TR_PRINTF(3, 4);

#endif
