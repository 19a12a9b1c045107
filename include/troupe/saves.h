// Saved games: named slots of text in the player's data folder, or in memory if there is none.
// They are outside the simulation, so that a recording replays alike on any machine: a tick can
// write one, only a `ui` function can list them, and a load arrives as input. See docs/saves.md.
#ifndef TROUPE_SAVES_H
#define TROUPE_SAVES_H

#include <troupe/world.h>

TR_API_BEGIN

enum { TR_SAVE_SLOTS = 32, TR_SAVE_SUMMARY_SIZE = 256, TR_SAVE_MAX_BYTES = 16 << 20 };

// Keeps this game's saves apart from those of its other groups, such as other campaigns. Call it
// as the game starts. Any text will do; until it is called, the group is "".
void tr_saves_group(tr_world *world, const char *group);
// After that: "continue" loads the newest save of that group and this one, whose serials then
// count up together.
void tr_saves_beside(tr_world *world, const char *group);
// Of the game's own text; 1 until it is called. A save of a higher one counts as `newer`.
void tr_saves_version(tr_world *world, int version);
// Checks a save that the player imports, given tr_game_data: it returns the group that the text
// belongs in, or NULL to refuse it. Until one is set, any sound file joins the present group.
typedef const char *tr_save_sorter(const void *game_data, const char *text);
void tr_saves_sorter(tr_world *world, tr_save_sorter *sort);

// A slot is named by its number, from 0 to TR_SAVE_SLOTS - 1. The summary is for lists, and is cut
// to fit; both are UTF-8. If it fails, the player is told and the slot is as it was.
void tr_save_write(tr_world *world, int slot, const char *summary, const char *text);

// Stops one playthrough from overwriting another: the save that a write would replace first moves
// to an empty slot from `first_spare` on, or with none to the oldest of those.
typedef struct tr_keeping {
    int first_spare;    // 0 keeps nothing
    const char *unless; // its summary starts with this; or NULL
} tr_keeping;

void tr_save_write_keeping(tr_world *world, int slot, const char *summary, const char *text,
                           tr_keeping keeping);

typedef struct tr_save_info {
    bool exists;
    bool newer; // a later release wrote it, so it is neither loaded nor replaced
    char summary[TR_SAVE_SUMMARY_SIZE];
    bool beside; // it is of the group that tr_saves_beside named
} tr_save_info;

// For `ui` functions only.
tr_save_info tr_save_in(const tr_world *world, int slot);
int tr_save_newest(const tr_world *world); // its slot in this group, or -1
tr_save_info tr_save_to_continue(const tr_world *world);
// In a window, a write goes on while the game does, and until it ends the lists are as before it.
bool tr_save_under_way(const tr_world *world);
bool tr_save_failed(const tr_world *world); // the last write, which it waits for

typedef struct tr_loaded {
    const char *text; // NULL if nothing was loaded; it lasts for this tick
    int slot;
    bool backup; // a damaged save was set aside, and this is an earlier one
} tr_loaded;

// What arrived with this tick's command: "continue" loads the newest save, and "load" the slot
// that is its value. The player is told of any save that could not be loaded.
tr_loaded tr_save_loaded(const tr_world *world);

TR_API_END
#endif
