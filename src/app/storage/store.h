// A small, versioned JSON file in the player's data folder. It is replaced whole or not at all,
// and one that cannot be understood is never overwritten.
#ifndef TR_APP_STORAGE_STORE_H
#define TR_APP_STORAGE_STORE_H

#include "app/json.h"
#include "app/storage/scribe.h"
#include "asset/content.h"

typedef struct tr_path {
    char text[TR_MAX_PATH];
} tr_path;

// Something that the player should be told.
typedef struct tr_notice {
    const char *key; // of a text, in which {file} is the file; NULL if there is nothing to tell
    char file[64];
} tr_notice;

// Also tells the error on stderr. Of a path, only the file's name is kept.
void tr_notice_post(tr_notice *notice, const char *key, const char *file, const tr_error *error);

// It may run on any thread, and leaves the change as it is.
typedef void tr_store_edit(json_t *contents, json_t *change);

typedef struct tr_store_change {
    tr_store_edit *edit;
    json_t *change;
} tr_store_change;

typedef struct tr_store {
    const char *folder; // NULL keeps it in memory alone
    const char *name;
    int version;
    bool (*check)(json_t *contents, tr_error *error); // fails with the cause alone
    tr_notice *notice;                                // where faults are posted
    tr_scribe *scribe;
    json_t *contents; // an object; set by loading
    // After loading, these are the scribe's.
    bool read_only;                      // the file is there, but is not ours to replace
    TR_ARRAY(tr_store_change) unwritten; // the player has been told, and each later write has them
} tr_store;

// A damaged file is renamed, and like a missing one gives empty contents.
void tr_store_load(tr_store *store);
// Edits the contents, and the file as it is now, which another running game may have changed.
// It takes over the change.
void tr_store_update(tr_store *store, tr_store_edit *edit, json_t *change);
void tr_store_close(tr_store *store); // after its scribe; it tries once more what is unwritten

#endif
