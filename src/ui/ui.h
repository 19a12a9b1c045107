// The interface as the main loop sees it: declare a frame, offer it input, and draw it.
#ifndef TR_UI_UI_H
#define TR_UI_UI_H

#include "ui/draw_list.h"

#include <troupe/error.h>
#include <troupe/strings.h>
#include <troupe/ui.h>

tr_ui *tr_ui_create(tr_error *error); // fails if a font cannot be read
void tr_ui_destroy(tr_ui *ui);

typedef struct tr_ui_frame {
    tr_view view;                 // its size is the window's
    const tr_strings *strings[2]; // searched in order: the game's, then the engine's; or NULL
    tr_language language;
    const tr_theme *theme; // or NULL
    float dt;              // seconds since the last frame, for easing
    // Optional: the name of what a control is bound to, or NULL if there is no such control.
    const char *(*key_of)(tr_ui *ui, const void *player, const char *control);
    const void *player;
    float touch_density; // pixels to the point, if the player uses fingers; or else 0
    bool settled;        // skips to the end of all easing, as for a screenshot
} tr_ui_frame;

// Widgets are declared between these two. All that follows works on the last finished frame.
void tr_ui_begin_frame(tr_ui *ui, const tr_ui_frame *frame);
void tr_ui_end_frame(tr_ui *ui);
const void *tr_ui_player(const tr_ui *ui); // the frame's
bool tr_ui_on_upright_phone(const tr_ui *ui);

// Opens a flat row that is one button, for a dense list. It holds what is declared until its
// tr_ui_end, other entries too.
void tr_ui_entry(tr_ui *ui, const char *id, bool chosen, float height);

typedef struct tr_ui_reply {
    bool taken;     // the event is not for the game
    bool commanded; // `command` is for the next tick
    tr_input command;
    bool arrived; // the pointer has just come onto an enabled widget
    bool refused; // a disabled one was pressed
} tr_ui_reply;

// A press and its release go to the same side, wherever the pointer has moved meanwhile.
tr_ui_reply tr_ui_pointer_move(tr_ui *ui, tr_vec2 pixel);
tr_ui_reply tr_ui_pointer_down(tr_ui *ui, tr_vec2 pixel, tr_button button);
tr_ui_reply tr_ui_pointer_up(tr_ui *ui, tr_vec2 pixel, tr_button button);
tr_ui_reply tr_ui_wheel(const tr_ui *ui, tr_vec2 pixel, int notches); // away from the player
void tr_ui_pointer_leave(tr_ui *ui);
// Forgets a press without using its widget, as when the window loses the focus.
void tr_ui_cancel_press(tr_ui *ui);
// Releases of keys are always for the game.
tr_ui_reply tr_ui_key_down(tr_ui *ui, tr_key key, bool shift);
// Whether a click there would be taken.
bool tr_ui_covers(const tr_ui *ui, tr_vec2 pixel);

// Where a finger was meant to land: on the nearest widget, if it has only just missed a small one.
tr_vec2 tr_ui_finger_aim(const tr_ui *ui, tr_vec2 pixel, float density);
// As tr_ui_pointer_leave, but a numbered slot keeps its tooltip until the next press.
void tr_ui_finger_leave(tr_ui *ui);
// Uses the widget there at once, and leaves the pointer alone.
tr_ui_reply tr_ui_use_at(const tr_ui *ui, tr_vec2 pixel);
bool tr_ui_shows_tooltip(const tr_ui *ui);

// A widget or a text. It lasts until the next frame begins.
typedef struct tr_ui_item {
    const char *id;    // "" for a text
    const char *text;  // of a slider or toggle, its value
    tr_rect rect;      // in pixels, where it lies once settled
    bool enabled;      // false for a text
    const char *badge; // or ""
} tr_ui_item;

// In the order of their declaration, without the widgets that a modal box blocks.
const tr_ui_item *tr_ui_items(const tr_ui *ui, size_t *count);
const tr_ui_item *tr_ui_find(const tr_ui *ui, const char *id); // the last with that id, or NULL

// The only call that rasterises glyphs. The list lasts until the next call.
tr_draw_list tr_ui_draw(tr_ui *ui);

// Counts the frame's faults, and describes the first: a missing key, argument or glyph, an id used
// twice, and a text or widget that is clipped, overlaps another or is too small to read.
int tr_ui_audit(const tr_ui *ui, tr_error *first);

#endif
