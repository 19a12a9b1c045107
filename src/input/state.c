#include "input/state.h"

#include "core/require.h"

static void flip(tr_switch *which, bool held) {
    which->pressed |= held && !which->held;
    which->released |= !held && which->held;
    which->held = held;
}

static void forget_changes(tr_switch *switches, size_t count) {
    for (size_t i = 0; i < count; i++) switches[i] = (tr_switch){.held = switches[i].held};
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
    default: break;
    }
}

void tr_input_apply(tr_input_state *state, const tr_input *events, size_t count) {
    if (state->event_count > 0) {
        forget_changes(state->keys, TR_KEY_COUNT);
        forget_changes(state->buttons, TR_BUTTON_COUNT);
        state->wheel = 0;
    }
    state->events = events;
    state->event_count = count;
    for (size_t i = 0; i < count; i++) apply(state, &events[i]);
}
