// How a seat resolves raw input: the interface first, then the bindings and the game.
#include "app/seat.h"

bool tr_seat_heed(tr_seat *seat, tr_ui_reply reply) {
    if (reply.commanded) TR_PUSH(seat->queue, reply.command);
    if (reply.arrived && !seat->sound) seat->sound = "ui_hover";
    if (reply.refused) seat->sound = "ui_denied";
    if (reply.commanded) seat->sound = seat->dragging ? "ui_hover" : "ui_press";
    return !reply.taken;
}

float tr_seat_moment_of(const tr_seat *seat, const tr_picture *seen) {
    const float age = tr_max((float)((int64_t)seat->director->ticks - (int64_t)seen->tick), 0);
    return tr_max(seen->moment - age, TR_EARLIEST_MOMENT);
}

static void send_pointer(tr_seat *seat, const tr_picture *seen, tr_input event) {
    event.moment = tr_seat_moment_of(seat, seen);
    event.ray = seat->ray = tr_view_ray(&seen->view, seat->pixel);
    seat->on_world = true;
    TR_PUSH(seat->queue, event);
}

static void leave_world(tr_seat *seat) {
    if (seat->on_world) TR_PUSH(seat->queue, (tr_input){.kind = TR_INPUT_LEAVE});
    seat->on_world = false;
}

void tr_seat_follow_pointer(tr_seat *seat, const tr_picture *seen) {
    if (seat->touch.phase == TR_TOUCH_LIFTED && seat->director->ticks != seat->touch.tick) {
        seat->touch.phase = TR_TOUCH_NONE;
        seat->pointing = false;
        leave_world(seat);
    }
    if (!seat->pointing || seat->touch.phase >= TR_TOUCH_PAIRED) return;
    if (!tr_seat_heed(seat, tr_ui_pointer_move(seat->ui, seat->pixel))) {
        leave_world(seat);
        return;
    }
    const tr_ray ray = tr_view_ray(&seen->view, seat->pixel);
    if (!seat->on_world || !tr_is_zero(tr_sub(ray.origin, seat->ray.origin)) ||
        !tr_is_zero(tr_sub(ray.direction, seat->ray.direction)))
        send_pointer(seat, seen, (tr_input){.kind = TR_INPUT_MOVE});
}

// Sets how far down a key is, and tells the game of each control that this changes.
static void bear_on(tr_seat *seat, tr_key key, int amount) {
    const tr_bindings *bindings = &seat->director->profile->bindings;
    seat->pressure[key] = (uint8_t)amount;
    for (size_t i = 0; i < bindings->count; i++) {
        uint8_t most = 0;
        for (int slot = 0; slot < TR_CONTROL_KEYS; slot++)
            if (seat->pressure[bindings->keys[i][slot]] > most)
                most = seat->pressure[bindings->keys[i][slot]];
        if (most == seat->controls[i]) continue;
        tr_input event = {TR_INPUT_CONTROL, .amount = seat->controls[i] = most};
        snprintf(event.command, sizeof event.command, "%s", bindings->controls[i].name);
        TR_PUSH(seat->queue, event);
    }
}

static tr_key key_of_button(tr_button button) { return (tr_key)(TR_MOUSE_LEFT + (int)button); }

static void press_button(tr_seat *seat, const tr_picture *seen, tr_button button) {
    if (tr_bindings_capture(&seat->director->profile->bindings, key_of_button(button))) return;
    seat->dragging = !tr_seat_heed(seat, tr_ui_pointer_down(seat->ui, seat->pixel, button));
    if (seat->dragging) return;
    seat->buttons[button] = true;
    send_pointer(seat, seen, (tr_input){TR_INPUT_DOWN, .button = button});
    bear_on(seat, key_of_button(button), TR_FULLY_DOWN);
}

static void release_button(tr_seat *seat, tr_button button) {
    seat->dragging = false;
    tr_seat_heed(seat, tr_ui_pointer_up(seat->ui, seat->pixel, button));
    if (seat->buttons[button]) TR_PUSH(seat->queue, (tr_input){TR_INPUT_UP, .button = button});
    seat->buttons[button] = false;
    bear_on(seat, key_of_button(button), 0);
}

// Each notch is a press and a release.
static void turn_wheel(tr_seat *seat, int amount) {
    const tr_key key = amount > 0 ? TR_WHEEL_UP : TR_WHEEL_DOWN;
    if (amount == 0 || tr_bindings_capture(&seat->director->profile->bindings, key) ||
        !tr_seat_heed(seat, tr_ui_wheel(seat->ui, seat->pixel, amount)))
        return;
    amount = (int)tr_clamp((float)amount, -TR_MAX_WHEEL, TR_MAX_WHEEL);
    TR_PUSH(seat->queue, (tr_input){TR_INPUT_WHEEL, .amount = amount});
    for (int notches = abs(amount); notches > 0; notches--) {
        bear_on(seat, key, TR_FULLY_DOWN);
        bear_on(seat, key, 0);
    }
}

// The key that a gamepad's stands for in menus. Start always does, and B only shuts a panel.
static tr_key menu_key(const tr_seat *seat, tr_key key) {
    if (key >= TR_PAD_LEFT && key <= TR_PAD_DOWN)
        return (tr_key)(TR_KEY_LEFT + (key - TR_PAD_LEFT));
    if (key >= TR_STICK_LEFT && key <= TR_STICK_DOWN)
        return (tr_key)(TR_KEY_LEFT + (key - TR_STICK_LEFT));
    if (key == TR_PAD_START || (key == TR_PAD_B && tr_director_top(seat->director)->def->overlay))
        return TR_KEY_ESCAPE;
    return key == TR_PAD_A ? TR_KEY_ENTER : key;
}

static void send_key(tr_seat *seat, tr_key key, bool down) {
    if (seat->keys[key] != down)
        TR_PUSH(seat->queue, (tr_input){down ? TR_INPUT_KEY_DOWN : TR_INPUT_KEY_UP, .key = key});
    seat->keys[key] = down;
}

// Returns whether the press is left for the game.
static bool offer_press(tr_seat *seat, tr_key key) {
    tr_bindings *bindings = &seat->director->profile->bindings;
    const tr_key meant = menu_key(seat, key);
    bindings->pad_in_use = tr_is_pad_key(key);
    if (tr_bindings_capture(bindings, key == TR_PAD_START ? meant : key) ||
        !tr_seat_heed(seat, tr_ui_key_down(seat->ui, meant, seat->keys[TR_KEY_SHIFT])))
        return false;
    if (meant != TR_KEY_ESCAPE || key == meant) return true;
    send_key(seat, meant, true);
    send_key(seat, meant, false);
    return false;
}

// A press that the interface took stays its own until the key comes up again.
static void move_key(tr_seat *seat, tr_key key, int amount) {
    const bool down = amount > TR_FULLY_DOWN / 2;
    if (down && !seat->keys[key] && !seat->taken[key]) seat->taken[key] = !offer_press(seat, key);
    seat->taken[key] &= down;
    send_key(seat, key, down && !seat->taken[key]);
    bear_on(seat, key, seat->taken[key] ? 0 : amount);
}

// The mouse's keys, as a script or a bot names them, take the mouse's path.
static void feed_key(tr_seat *seat, const tr_picture *seen, tr_key key, int amount) {
    if (key < TR_MOUSE_LEFT)
        move_key(seat, key, amount);
    else if (key >= TR_WHEEL_UP)
        turn_wheel(seat, amount == 0 ? 0 : key == TR_WHEEL_UP ? 1 : -1);
    else if (amount > 0)
        press_button(seat, seen, (tr_button)(key - TR_MOUSE_LEFT));
    else
        release_button(seat, (tr_button)(key - TR_MOUSE_LEFT));
}

static void let_go(tr_seat *seat, const tr_picture *seen, tr_key first, tr_key end) {
    tr_ui_cancel_press(seat->ui);
    for (tr_key key = first; key < end; key++) feed_key(seat, seen, key, 0);
    TR_PUSH(seat->queue, (tr_input){TR_INPUT_COMMAND, .command = "pause"});
}

void tr_seat_resolve(tr_seat *seat, const tr_picture *seen, tr_raw_input event) {
    if (!seat->piloted && tr_inspector_feed(&seat->inspector, event)) return;
    switch (event.kind) {
    case TR_RAW_MOVE:
        seat->pointing = true;
        seat->pixel = event.pixel;
        tr_seat_follow_pointer(seat, seen);
        break;
    case TR_RAW_LEAVE:
        seat->pointing = false;
        tr_ui_pointer_leave(seat->ui);
        leave_world(seat);
        break;
    case TR_RAW_DOWN: press_button(seat, seen, event.button); break;
    case TR_RAW_UP: release_button(seat, event.button); break;
    case TR_RAW_WHEEL: turn_wheel(seat, event.amount); break;
    case TR_RAW_KEY_DOWN: feed_key(seat, seen, event.key, TR_FULLY_DOWN); break;
    case TR_RAW_KEY_UP: feed_key(seat, seen, event.key, 0); break;
    case TR_RAW_AXIS: feed_key(seat, seen, event.key, event.amount); break;
    case TR_RAW_UNPLUG: let_go(seat, seen, TR_PAD_A, TR_MOUSE_LEFT); break;
    case TR_RAW_BLUR: let_go(seat, seen, TR_KEY_SPACE, TR_KEY_COUNT); break;
    default: break;
    }
}

void tr_seat_feed(tr_seat *seat, const tr_picture *seen, tr_raw_input event) {
    switch (event.kind) {
    case TR_RAW_TOUCH_SCREEN: seat->by_touch = true; return;
    case TR_RAW_FINGER_DOWN:
    case TR_RAW_FINGER_MOVE:
    case TR_RAW_FINGER_UP:
    case TR_RAW_FINGER_LOST: tr_seat_touch(seat, seen, &event); return;
    case TR_RAW_MOVE:
        if (seat->touch.phase == TR_TOUCH_LIFTED) seat->touch.phase = TR_TOUCH_NONE;
        break;
    case TR_RAW_UP: seat->by_touch = false; break;
    case TR_RAW_BLUR:
        tr_seat_touch(seat, seen,
                      &(tr_raw_input){TR_RAW_FINGER_LOST, .finger = seat->touch.finger});
        break;
    default: break;
    }
    tr_seat_resolve(seat, seen, event);
}
