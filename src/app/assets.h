// All that a game loads before its first scene.
#ifndef TR_APP_ASSETS_H
#define TR_APP_ASSETS_H

#include "audio/bank.h"

#include <troupe/game.h>
#include <troupe/scenery.h>
#include <troupe/strings.h>

typedef struct tr_assets {
    const tr_game_def *game;
    bool has_launcher; // that "home" can go back to
    tr_content *content;
    tr_prefabs *prefabs;
    tr_strings *strings; // the engine's, with the game's over them
    tr_bank *sounds;     // likewise
    tr_scenery scenery;  // if the game names one
    void *options, *data;
} tr_assets;

const char *tr_game_name(const tr_game_def *game);

// In order: open, set any options, check them, load. Close after any of these, failed or not.
// With no folder given, content is looked for beside the program, and then where it is installed.
bool tr_assets_open(tr_assets *assets, const tr_game_def *game, const char *folder,
                    tr_error *error);
bool tr_assets_set_option(tr_assets *assets, const char *key, const char *value, tr_error *error);
bool tr_assets_check_options(const tr_assets *assets, tr_error *error);
bool tr_assets_load(tr_assets *assets, tr_error *error);
void tr_assets_close(tr_assets *assets);

#endif
