// The engine's own scenes: pause, rules, settings and bindings. They are scenes like any other, so
// opening one stops the game, and is recorded and replayed.
#ifndef TR_APP_OVERLAYS_H
#define TR_APP_OVERLAYS_H

#include "app/director.h"

extern const tr_scene_def tr_pause_scene, tr_settings_scene, tr_bindings_scene;

// What they share. Each one's state starts with a pointer to the director.
void tr_overlay_start(tr_world *world, void *state);
void tr_overlay_close_on_escape(tr_world *world, void *state);
void tr_overlay_bot(tr_bot *bot, const void *state);

extern const tr_transition tr_menu_fade;

// For tr_ui_frame's `key_of`.
const char *tr_bound_key_text(tr_ui *ui, const void *director, const char *control);

// Acts on a command of menus.h, and passes over any other.
void tr_menus_obey(tr_director *director, const char *command);

#endif
