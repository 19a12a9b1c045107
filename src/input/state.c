#include "input/state.h"

#include "core/require.h"

#include <string.h>

static void flip(tr_switch *which, bool held) {
    which->pressed |= held && !which->held;
    which->released |= !held && which->held;
    which->held = held;
}

static void forget_changes(tr_switch *switches, size_t count) {
    for (size_t i = 0; i < count; i++) switches[i] = (tr_switch){.held = switches[i].held};
}

static int control_index(const tr_input_state *state, const char *name) {
    int index = 0;
    while (index < state->control_count && strcmp(state->controls[index].name, name) != 0) index++;
    return index;
}

const tr_control_state *tr_input_control(const tr_input_state *state, const char *name) {
    static const tr_control_state unused = {.amount = 0};
    const int index = control_index(state, name);
    return index < state->control_count ? &state->controls[index] : &unused;
}

// Past half way counts as down.
static void move_control(tr_input_state *state, const tr_input *event) {
    const int index = control_index(state, event->command);
    if (index == TR_MAX_CONTROLS) return;
    if (index == state->control_count) state->control_count++;
    tr_control_state *control = &state->controls[index];
    memcpy(control->name, event->command, sizeof control->name);
    const bool was_down = control->amount > TR_FULLY_DOWN / 2,
               down = event->amount > TR_FULLY_DOWN / 2;
    control->presses += down && !was_down;
    control->released |= was_down && !down;
    control->amount = event->amount;
}

static void apply(tr_input_state *state, const tr_input *event) {
    TR_REQUIRE((unsigned)event->key < TR_KEY_COUNT && (unsigned)event->button < TR_BUTTON_COUNT,
               "no such key or button");
    if (event->kind == TR_INPUT_MOVE || event->kind == TR_INPUT_DOWN) {
        state->pointing = true;
        state->ray = event->ray;
    }
    switch (event->kind) {
    case TR_INPUT_LEAVE: state->pointing = false; break;
    case TR_INPUT_DOWN: flip(&state->buttons[event->button], true); break;
    case TR_INPUT_UP: flip(&state->buttons[event->button], false); break;
    case TR_INPUT_WHEEL:
        state->wheel =
            (int)tr_clamp((float)state->wheel + (float)event->amount, -TR_MAX_WHEEL, TR_MAX_WHEEL);
        break;
    case TR_INPUT_KEY_DOWN: flip(&state->keys[event->key], true); break;
    case TR_INPUT_KEY_UP: flip(&state->keys[event->key], false); break;
    case TR_INPUT_CONTROL: move_control(state, event); break;
    default: break;
    }
}

void tr_input_apply(tr_input_state *state, const tr_input *events, size_t count) {
    if (state->event_count > 0) {
        forget_changes(state->keys, TR_KEY_COUNT);
        forget_changes(state->buttons, TR_BUTTON_COUNT);
        for (int i = 0; i < state->control_count; i++) {
            state->controls[i].presses = 0;
            state->controls[i].released = false;
        }
        state->wheel = 0;
    }
    state->events = events;
    state->event_count = count;
    for (size_t i = 0; i < count; i++) apply(state, &events[i]);
}
