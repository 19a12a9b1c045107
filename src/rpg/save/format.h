// What the writer and the reader of a saga share.
#ifndef TR_RPG_SAVE_FORMAT_H
#define TR_RPG_SAVE_FORMAT_H

#include "rpg/saga/steps.h"

#include <jansson.h>
#include <troupe/rpg/save.h>

// Nine digits keep every float exact.
#define TR_SAGA_JSON (JSON_COMPACT | JSON_REAL_PRECISION(9))

static inline const char *tr_saved_deed(tr_deed deed) {
    static const char *const names[TR_DEED_COUNT] = {
        "kill",  "gain",  "consume", "craft",  "buy",  "sell", "use",  "talk",
        "enter", "reach", "cast",    "finish", "earn", "die",  "wear", "learn"};
    return names[deed];
}

// Adds a row, which it takes over, to one of a document's tables.
static inline void tr_saved_row_add(json_t *document, const char *table, json_t *row) {
    if (!json_object_get(document, table)) json_object_set_new(document, table, json_array());
    json_array_append_new(json_object_get(document, table), row);
}

#endif
