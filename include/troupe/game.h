// A whole game, and the main function that gives it a window, a command line, recordings and a
// protocol for tests. See docs/running.md.
#ifndef TROUPE_GAME_H
#define TROUPE_GAME_H

#include <troupe/director.h>
#include <troupe/prefab.h>
#include <troupe/record.h>

TR_API_BEGIN

enum { TR_MAX_CONTENT_FOLDERS = 4 };

// What a game's `load` function is given.
typedef struct tr_loading {
    tr_content *content;
    const tr_prefabs *prefabs;
    const void *options;
    void *data; // to fill: `data_size` zeros
} tr_loading;

typedef struct tr_game_def {
    const char *title;
    const char *name;   // on the command line and in recordings; default: the title
    tr_scene_def scene; // the first
    const tr_theme *theme;
    const tr_record *options; // what --set can change

    // Subfolders of the content folder, or ".". From each in turn, prefabs/*.yaml and
    // strings.yaml are loaded if they are there. A game that names none needs no content folder.
    const char *folders[TR_MAX_CONTENT_FOLDERS];
    size_t data_size;
    bool (*load)(const tr_loading *loading, tr_error *error); // once, before the first scene
} tr_game_def;

// Both are shared by all the game's scenes, which may change them during a tick.
void *tr_game_options(const tr_world *world);
void *tr_game_data(const tr_world *world);

// Declares an option's name and a widget for it, as two cells of a grid. The option is a bool, an
// int or an enum; its key, and an enum's names, are the keys of their texts.
void tr_ui_option(tr_ui *ui, const tr_world *world, const char *key);
// Sets the options whose widgets were used, if they pass the record's check, and returns whether
// any changed. Call it during a tick.
bool tr_options_apply(tr_world *world);

// Both return the exit status: 0 done, 1 bad data or a failed check, 2 bad usage.
int tr_main(int argc, char **argv, const tr_game_def *game);
// For a program of several games, whose commands then take a game's name.
int tr_main_many(int argc, char **argv, const tr_game_def *const *games, size_t count);

TR_API_END
#endif
