// What the input so far adds up to, as one tick sees it.
#ifndef TR_INPUT_STATE_H
#define TR_INPUT_STATE_H

#include <troupe/input.h>

// A press and a release inside one tick set both `pressed` and `released`.
typedef struct tr_switch {
    bool held, pressed, released;
} tr_switch;

typedef struct tr_control_state {
    char name[TR_COMMAND_SIZE];
    int amount, presses;
    bool released;
} tr_control_state;

typedef struct tr_input_state {
    const tr_input *events; // this tick's, in order; borrowed
    size_t event_count;
    tr_switch keys[TR_KEY_COUNT];
    tr_switch buttons[TR_BUTTON_COUNT];
    tr_control_state controls[TR_MAX_CONTROLS]; // those that have been used
    int control_count;
    int wheel;
    bool pointing; // whether `ray` means anything
    tr_ray ray;
} tr_input_state;

// Starts a tick: forgets the last one's presses and releases, and applies these events.
void tr_input_apply(tr_input_state *state, const tr_input *events, size_t count);
// One that has never been used reads as zeros.
const tr_control_state *tr_input_control(const tr_input_state *state, const char *name);

#endif
