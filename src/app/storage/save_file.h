// The bytes of one saved game. docs/saves.md has the format.
#ifndef TR_APP_STORAGE_SAVE_FILE_H
#define TR_APP_STORAGE_SAVE_FILE_H

#include "asset/content.h"

#include <troupe/saves.h>

enum { TR_SAVE_FORMAT = 1 };

typedef enum tr_save_state {
    TR_SAVE_ABSENT,
    TR_SAVE_SOUND,
    TR_SAVE_DAMAGED,
    TR_SAVE_NEWER,
    TR_SAVE_UNREADABLE,
} tr_save_state;

typedef struct tr_save_file {
    tr_save_state state;
    int version;    // of the game's own text, if it is sound
    int64_t serial; // counts up through a group's saves; 0 if it cannot be told
    char summary[TR_SAVE_SUMMARY_SIZE];
    const char *text; // within `whole`, if it is sound
    tr_file whole;    // release its bytes with free
} tr_save_file;

// `version` is that of the game's own text.
tr_file tr_save_encode(int version, int64_t serial, const char *summary, const char *text);
tr_save_file tr_save_decode(tr_file whole, int version);

#endif
