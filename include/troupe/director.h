// Scenes, and the director that keeps a stack of them. Each scene has a world and a state of its
// own. Only the top one ticks; those under it stand still. These calls are for worlds that
// tr_main made.
#ifndef TROUPE_DIRECTOR_H
#define TROUPE_DIRECTOR_H

#include <troupe/bot.h>
#include <troupe/report.h>
#include <troupe/ui.h>

TR_API_BEGIN

// Each function is optional. Only the first three and `paused` may change the world or the state.
typedef struct tr_scene_def {
    size_t state_size; // the state starts as zeros
    void (*start)(tr_world *world, void *state);
    void (*tick)(tr_world *world, void *state);
    void (*stop)(tr_world *world, void *state); // before both are freed
    void (*ui)(tr_ui *ui, const void *state);
    void (*rules)(tr_ui *ui, const void *state); // fills the panel that "rules" opens
    void (*describe)(tr_report *report, const void *state);
    void (*bot)(tr_bot *bot, const void *state);
    bool overlay; // it is only an interface, over the scene below
    // While the pause menu is over it: each of the menu's ticks, whose world has the input, and
    // what to add to the menu.
    void (*paused)(const tr_world *menu, void *state);
    void (*pause_ui)(tr_ui *ui, const void *state);
} tr_scene_def;

typedef struct tr_transition {
    float fade;          // seconds out to black and back in. No input arrives on the way out
    const char *command; // the scene that comes to the top gets it at once, in a tick of no length
    int value;           // of that command
} tr_transition;

enum { TR_MAX_SCENES = 16 };

// Each takes effect once this tick is over, and is ignored while another is on its way.
// `scene` must outlive the game, and `transition` may be NULL. Popping the last scene quits.
void tr_scene_push(tr_world *world, const tr_scene_def *scene, const tr_transition *transition);
void tr_scene_replace(tr_world *world, const tr_scene_def *scene, const tr_transition *transition);
void tr_scene_pop(tr_world *world, const tr_transition *transition);
// For `stop`: the program was told to end, as opposed to the player choosing to leave the scene or
// to close the window.
bool tr_scene_interrupted(const tr_world *world);
bool tr_scene_covered(const tr_world *world); // by another, such as the pause menu

// How fast this scene's time passes from the next tick on: from 0, which stops it, to 100.
void tr_time_scale_set(tr_world *world, float scale);

TR_API_END
#endif
