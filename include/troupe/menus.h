// The screens that most games have, ready made. The director itself obeys their commands "rules",
// "settings", "menu" (start the game's first scene afresh), "home" (go to the launcher) and "quit".
// A game obeys "play" and "restart".
#ifndef TROUPE_MENUS_H
#define TROUPE_MENUS_H

#include <troupe/machine.h>
#include <troupe/ui.h>

TR_API_BEGIN

// In a scene's `ui`: the world of the scene that is shown, under any overlay.
const tr_world *tr_ui_world(const tr_ui *ui);

// A title screen: a panel with the texts "title" and "tagline", then whatever is declared before
// its end, then the buttons "play", "rules", "settings" and "home". `box` may be NULL.
void tr_ui_title_screen(tr_ui *ui, const tr_box *box);
void tr_ui_title_screen_end(tr_ui *ui, const tr_world *world);

// An option's name and a widget for it, as two cells of a grid. The option is a bool, an int or an
// enum; its key, and an enum's names, are the keys of their texts.
void tr_ui_option(tr_ui *ui, const tr_world *world, const char *key);
// In a tick: sets the options whose widgets were used, if they pass the record's check, and
// returns whether any changed.
bool tr_options_apply(tr_world *world);

// The name of the key that a control is bound to, for hints: a gamepad's, if one was used last.
const char *tr_ui_control_key(tr_ui *ui, const tr_world *world, const char *control);

// The buttons "rules" (if the scene has that function), "restart" and "pause", at the top right.
void tr_ui_corner_buttons(tr_ui *ui);
// In each tick in which the game can be paused. Escape, P (in a game with no controls), the button
// "pause" or the loss of the window's focus then opens the pause menu.
void tr_allow_pause(tr_world *world);

// Counts 3, 2, 1 from when the machine entered its state. The first, in a tick, beeps and returns
// true when it is over; the second shows the number.
bool tr_count_down(tr_world *world, const tr_machine *machine);
void tr_ui_countdown(tr_ui *ui, const tr_world *world, const tr_machine *machine);

// A result: a panel with a heading and a reason, then whatever is declared before its end, then
// the buttons "restart" and "menu".
void tr_ui_result(tr_ui *ui, const char *heading, const char *reason);
void tr_ui_result_end(tr_ui *ui);
// A large score, and under it the best result with that key.
void tr_ui_score(tr_ui *ui, const tr_world *world, int score, const char *best_key);
// The best result with that key, if there is one.
void tr_ui_best(tr_ui *ui, const tr_world *world, const char *key);

// Throws confetti from the lower corners of the camera's view.
void tr_celebrate(tr_world *world);

TR_API_END
#endif
