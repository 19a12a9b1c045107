// The tree of elements that Tiled's XML and JSON files both become. It has the shape of the XML,
// TMX.
#ifndef TR_ASSET_TILED_ELEMENT_H
#define TR_ASSET_TILED_ELEMENT_H

#include "asset/content.h"
#include "asset/phrase.h"

#include <troupe/tiled.h>

enum { TR_MAX_ELEMENTS = 1000000, TR_MAX_ELEMENT_DEPTH = 100 };

// What the trees of one load share. After a failure, reading goes on harmlessly with fallbacks,
// and `error` keeps the first.
typedef struct tr_forest {
    tr_arena storage;
    size_t element_count;
    bool failed;
    tr_error *error;
} tr_forest;

typedef struct tr_attribute {
    const char *name, *value;
    const struct tr_attribute *next;
} tr_attribute;

typedef struct tr_tmx {
    tr_forest *forest;
    const char *tag, *text;
    const tr_attribute *attributes;
    struct tr_tmx *parent, *first, *last, *next;
    int depth;
    tr_tiled_source source;
} tr_tmx;

// Each adds a file's root under `document`, which gives the forest and the file's name.
// Reading JSON changes the file's bytes.
void tr_tmx_parse_xml(tr_tmx *document, const tr_file *file);
void tr_tmx_parse_json(tr_tmx *document, const tr_file *file);
// Turns each `"data": [1, 2]` into `"data": "1,2"`, keeping the length and the lines.
void tr_tmx_quote_cells(char *json);

// Both copy their texts.
tr_tmx *tr_tmx_add(tr_tmx *parent, const char *tag, int line);
void tr_tmx_set(tr_tmx *element, const char *name, const char *value);

// Both return false.
bool tr_tmx_fail(const tr_tmx *element, const char *format, ...) TR_PRINTF(2, 3);
bool tr_tmx_fail_too_many(const tr_tmx *element);
// Such as "layer 'Ground'" or "object 12", since JSON has no lines to find it by.
tr_phrase tr_tmx_label(const tr_tmx *element);

static inline bool tr_tmx_is(const tr_tmx *element, const char *tag) {
    return strcmp(element->tag, tag) == 0;
}

// The first with this tag, of `element` and those after it; NULL if there is none.
const tr_tmx *tr_tmx_seek(const tr_tmx *element, const char *tag);
static inline const tr_tmx *tr_tmx_child(const tr_tmx *parent, const char *tag) {
    return tr_tmx_seek(parent->first, tag);
}

// Visits the children that have a tag, until the load fails.
#define TR_EACH_CHILD(child, parent, tag)                                                      \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                           \
    for (const tr_tmx *child = tr_tmx_child(parent, tag); (child) && !(child)->forest->failed; \
         (child) = tr_tmx_seek((child)->next, tag))

// Each gives an attribute, or the fallback if it is absent. A bad value fails the load.
const char *tr_tmx_text(const tr_tmx *element, const char *name, const char *fallback);
bool tr_tmx_flag(const tr_tmx *element, const char *name, bool fallback);
float tr_tmx_float(const tr_tmx *element, const char *name, float fallback);
int tr_tmx_int(const tr_tmx *element, const char *name, int min, int max, int fallback);
// Fails the load, and gives `min`, if it is absent.
int tr_tmx_needed_int(const tr_tmx *element, const char *name, int min, int max);
const char *tr_tmx_class(const tr_tmx *element);

// Parses pixels or degrees, refusing any so large that sums of them could overflow.
bool tr_parse_measure(const char *text, float *number);
static inline bool tr_is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

// Blanks count only in attributes, and in a property's text.
tr_hash tr_tmx_hash(tr_hash hash, const tr_tmx *element);

#endif
