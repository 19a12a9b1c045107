// The inspector on F3. It only reads the simulation, and has an interface of its own, so the game's
// focus, modal boxes and ids mean nothing to it. Until it is opened it holds no memory.
#ifndef TR_APP_INSPECTOR_INSPECTOR_H
#define TR_APP_INSPECTOR_INSPECTOR_H

#include "input/raw.h"
#include "render/renderer.h"
#include "ui/ui.h"

typedef enum tr_frame_part {
    TR_PART_TICK,
    TR_PART_INTERFACE,
    TR_PART_DRAWING,
    TR_PART_COUNT
} tr_frame_part;

// What the player sees, as the seat last laid it out.
typedef struct tr_outlook {
    const struct tr_director *director;
    tr_view view;
    float moment;
    tr_language language;
} tr_outlook;

// All zeros is closed.
typedef struct tr_inspector {
    struct tr_inspection *open;
    tr_outlook outlook;
    bool keys[TR_KEY_COUNT], buttons[TR_BUTTON_COUNT]; // that it took, and that are still down
    tr_vec2 pixel;
} tr_inspector;

void tr_inspector_close(tr_inspector *inspector);
// Declares its interface for this outlook, if it is open.
void tr_inspector_look(tr_inspector *inspector, const tr_outlook *outlook);
tr_ui *tr_inspector_ui(const tr_inspector *inspector); // NULL while it is closed
// Returns whether it took the event, which is then not for the game.
bool tr_inspector_feed(tr_inspector *inspector, tr_raw_input event);

bool tr_inspector_paused(const tr_inspector *inspector);
// Ask before each tick. While it is paused, it lets through one for each step.
bool tr_inspector_lets_tick(tr_inspector *inspector);

// Draws the frame with its marks and panels on it, as tr_renderer_draw does.
bool tr_inspector_draw(tr_inspector *inspector, tr_renderer *renderer, tr_frame frame,
                       tr_error *error);

// For the graph. A part's time runs from tr_inspector_clock to tr_inspector_spend.
double tr_inspector_clock(const tr_inspector *inspector);
void tr_inspector_spend(tr_inspector *inspector, tr_frame_part part, double since);
// `seconds` is the length of the frame that has ended, or 0 where no clock paces them.
void tr_inspector_next_frame(tr_inspector *inspector, double seconds);

#endif
