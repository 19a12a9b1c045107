// The files of one slot of a shelf's group, on the disk or in its memory.
#ifndef TR_APP_STORAGE_SLOT_FILE_H
#define TR_APP_STORAGE_SLOT_FILE_H

#include "app/storage/shelf.h"

// The slot's save, the one that it replaced, and one that another running copy wrote there.
typedef enum tr_save_age { TR_LATEST, TR_PREVIOUS, TR_DISPLACED } tr_save_age;

tr_path tr_shelf_folder(const tr_shelf *shelf);
tr_path tr_slot_path(const tr_shelf *shelf, int slot, tr_save_age which);

tr_save_file tr_slot_fetch(const tr_shelf *shelf, int slot, tr_save_age which);
// Both return false once they have told the player. The second sets a damaged file aside, and fails
// for one that must be left alone.
bool tr_slot_put(tr_shelf *shelf, int slot, tr_save_age which, tr_file whole);
bool tr_slot_attend_to(tr_shelf *shelf, int slot, tr_save_age which, tr_save_state state);

// What loading a slot would give.
typedef struct tr_slot_candidate {
    tr_save_file file;
    tr_save_age age;
    tr_save_state latest_state;
    int64_t latest_serial;
} tr_slot_candidate;

tr_slot_candidate tr_slot_candidate_of(const tr_shelf *shelf, int slot);

// Each keeps or asks the shelf's `known`. Meeting a serial counts only if it is the slot's first.
void tr_slot_meet(const tr_shelf *shelf, int slot, int64_t serial);
void tr_slot_know(const tr_shelf *shelf, int slot, int64_t serial);
bool tr_slot_is_known(const tr_shelf *shelf, int slot, int64_t serial);

#endif
