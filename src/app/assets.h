// All that a game loads before its first scene.
#ifndef TR_APP_ASSETS_H
#define TR_APP_ASSETS_H

#include "asset/content.h"
#include "audio/bank.h"

#include <troupe/game.h>
#include <troupe/scenery.h>
#include <troupe/strings.h>

#define TR_SWAP(a, b)                   \
    do {                                \
        const __typeof__(a) kept = (a); \
        (a) = (b);                      \
        (b) = kept;                     \
    } while (0)

typedef struct tr_assets {
    const tr_game_def *game;
    bool has_launcher; // that "home" can go back to
    tr_content *content;
    tr_prefabs *prefabs;
    tr_strings *strings; // the engine's, with the game's over them
    tr_bank *sounds;     // likewise
    tr_scenery scenery;  // if the game names one
    void *options, *data;
    uint64_t data_hash; // of the files that the scenery and the game's `load` came from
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

// Opens and loads the same game as `running`, from its folder and with its options as they are now.
bool tr_assets_load_again(tr_assets *assets, const tr_assets *running, tr_error *error);
bool tr_assets_copy_options(tr_assets *assets, const tr_assets *from, tr_error *error);
char *tr_assets_option_text(const tr_assets *assets, const tr_field *field); // release with free

#endif
