// Which keys work a game's controls. They are the player's, and outside the simulation.
#ifndef TR_APP_BINDINGS_H
#define TR_APP_BINDINGS_H

#include "app/storage/store.h"

#include <troupe/game.h>

enum { TR_PAD_SLOT = TR_CONTROL_KEYS - 1, TR_NOT_LISTENING = -1 };

typedef struct tr_bindings {
    const char *game;
    const tr_control_def *controls;
    size_t count;
    tr_key keys[TR_MAX_CONTROLS][TR_CONTROL_KEYS];
    tr_store *store;
    int listening; // for a key to bind: a control's index times TR_CONTROL_KEYS, plus the slot
    bool pad_in_use;
} tr_bindings;

// The game's defaults, with the stored settings over them.
void tr_bindings_load(tr_bindings *bindings, const tr_game_def *game, tr_store *settings);
bool tr_bindings_check(json_t *settings, tr_error *error);
// The control's first key on a gamepad, or on keyboard and mouse; failing that, on the other.
tr_key tr_bound_key(const tr_bindings *bindings, const char *control, bool pad);

// Takes in the commands "rebind", which starts listening, and "defaults".
void tr_bindings_obey(tr_bindings *bindings, const tr_input *event);
// While listening, takes the key and returns true. Escape cancels, and Delete unbinds.
bool tr_bindings_capture(tr_bindings *bindings, tr_key key);

#endif
