// Where a game's saves are kept: each slot's file, and the one that it replaced.
#ifndef TR_APP_STORAGE_SHELF_H
#define TR_APP_STORAGE_SHELF_H

#include "app/storage/save_file.h"
#include "app/storage/store.h"

enum { TR_NEWEST_SAVE = -1, TR_GROUP_SIZE = 320 };

typedef struct tr_shelf {
    const char *home;  // NULL keeps the files in `memory`
    tr_notice *notice; // where faults are posted
    json_t *memory;    // texts by path
    // By the hash of a slot's path, one more than the serial that this run first saw there, or last
    // wrote or loaded. Any other is the work of another running copy of the game.
    tr_map *known;
    char group[TR_GROUP_SIZE];  // its folder within `home`
    char beside[TR_GROUP_SIZE]; // that of the group with which it shares serials; or ""
    int version;                // of the game's own text
    tr_save_sorter *sort;       // or NULL
    bool in_use;                // the game has listed or written its saves
    bool write_failed;          // the last

    bool listed; // the rest is up to date
    tr_save_info slots[TR_SAVE_SLOTS];
    int newest; // the slot, or -1
    tr_save_info to_continue;
    int64_t last_serial; // of any file, beside too
} tr_shelf;

void tr_shelf_turn_to(tr_shelf *shelf, const char *game, const char *group);
void tr_shelf_set_beside(tr_shelf *shelf, const char *game, const char *group);
void tr_shelf_close(tr_shelf *shelf);

void tr_shelf_list(tr_shelf *shelf); // changes no file
void tr_shelf_write(tr_shelf *shelf, int slot, const char *summary, const char *text,
                    tr_keeping keeping);
// Takes up the outcome of a write, and the list after it, from a copy that made them.
void tr_shelf_learn_from(tr_shelf *shelf, const tr_shelf *copy);
// Adds another machine's file as the newest save, in the last empty slot, and returns that slot or
// one of these. It changes no other file.
enum {
    TR_IMPORT_DAMAGED = -1,
    TR_IMPORT_NEWER = -2,
    TR_IMPORT_NO_SLOT = -3,
    TR_IMPORT_UNSAVED = -4,
    TR_IMPORT_FOREIGN = -5
};
int tr_shelf_import(tr_shelf *shelf, tr_file whole, const char *game, const void *game_data);
// Of a slot, or TR_NEWEST_SAVE. The text, if there is one, lies in `storage`: free its bytes.
tr_loaded tr_shelf_load(tr_shelf *shelf, int slot, tr_file *storage);

#endif
