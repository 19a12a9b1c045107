// A whole game, and the main function that gives it a window, a command line, recordings and a
// protocol for tests. See docs/running.md.
#ifndef TROUPE_GAME_H
#define TROUPE_GAME_H

#include <troupe/director.h>
#include <troupe/prefab.h>
#include <troupe/record.h>
#include <troupe/sound.h>

TR_API_BEGIN

enum { TR_MAX_CONTENT_FOLDERS = 4, TR_MAX_PREFERENCES = 4 };

// What a game's `load` function is given.
typedef struct tr_loading {
    tr_content *content;
    tr_prefabs *prefabs;
    const void *options;
    void *data; // to fill: `data_size` zeros
    tr_bank *sounds;
    bool again; // after an edit, while the game runs: a failure is then shown on the screen
} tr_loading;

typedef struct tr_game_def {
    const char *title;
    const char *name;   // on the command line, and of its stored files; default: the title
    tr_scene_def scene; // the first
    const tr_theme *theme;
    const tr_record *options; // what --set can change
    // The keys of options that are also on the settings panel, and kept with the settings.
    const char *preferences[TR_MAX_PREFERENCES];
    const tr_control_def *controls; // up to TR_MAX_CONTROLS, which the settings can rebind
    size_t control_count;

    // Subfolders of the content folder, or ".". From each in turn, prefabs/*.yaml,
    // strings.yaml and sounds.yaml are loaded if they are there. A game that names none needs no
    // content folder.
    const char *folders[TR_MAX_CONTENT_FOLDERS];
    size_t data_size;
    bool (*load)(const tr_loading *loading, tr_error *error); // before the first scene
    void (*unload)(void *data); // at the end, even if `load` failed or never ran
    // Optional, for live editing (docs/editing.md). Every edit then restarts the first scene, and
    // before that this copies progress from that scene's world to `data`, which is newly loaded.
    // If it fails, the error is shown and it is asked again later.
    bool (*hand_over)(tr_world *world, void *data, tr_error *error);

    size_t bot_state_size;               // of tr_bot_memory
    void (*bot_forget)(void *bot_state); // optional: frees what that holds, as `autoplay` ends

    // A scenery file, named from the content folder, which may use the prefabs of `folders`. It is
    // built in each scene but an overlay, before `start`.
    const char *scenery;
    bool wide; // on a phone that is held upright, it pauses and asks for it to be turned
} tr_game_def;

// Both are shared by all the game's scenes, which may change them during a tick.
void *tr_game_options(const tr_world *world);
void *tr_game_data(const tr_world *world);

// Exit statuses. A failed check counts as bad data.
enum { TR_DONE = 0, TR_BAD_DATA = 1, TR_BAD_USAGE = 2 };

// Returns the exit status, as tr_main_suite does.
int tr_main(int argc, char **argv, const tr_game_def *game);

// A command of a program's own, beside play, drive, autoplay and replay.
typedef struct tr_tool_def {
    const char *name, *arguments, *help; // as --help shows them
    // Takes all the words after the name, options too. Returns the exit status, and fills `error`
    // unless that is TR_DONE or it has printed the cause itself.
    int (*run)(int count, char *const *words, tr_error *error);
} tr_tool_def;

// For a tool: loads a game's folders as play would, and calls neither its `load` nor its `unload`.
// A NULL `content` is the folder beside the program. Returns NULL on failure.
tr_loading *tr_loading_open(const tr_game_def *game, const char *content, tr_error *error);
// The same for a `load` function that needs a second set of art. Its files are watched too.
tr_loading *tr_loading_open_beside(const tr_game_def *game, const tr_loading *first,
                                   tr_error *error);
void tr_loading_close(tr_loading *loading);
// Writes the path of a name in its content folder, as snprintf does.
size_t tr_loading_path(const tr_loading *loading, const char *name, char *path, size_t size);

// The scenes that start after this tick use its content, prefabs and sounds in place of the game's
// own. It must outlast them.
void tr_art_set(tr_world *world, const tr_loading *art);

// A program of several games. Its commands take a game's name, and with none it opens the launcher.
typedef struct tr_suite_def {
    const char *name; // of the player's data folder
    const tr_game_def *const *games;
    size_t game_count;
    const tr_game_def *launcher;
    const tr_tool_def *tools;
    size_t tool_count;
} tr_suite_def;

int tr_main_suite(int argc, char **argv, const tr_suite_def *suite);
// Fades out, ends this game, and starts the suite's game of that name.
void tr_launch(tr_world *world, const char *name);

TR_API_END
#endif
