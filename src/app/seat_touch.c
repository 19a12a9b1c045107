// How a seat turns fingers into a pointer. One finger at a time is the left button; another may
// press a widget meanwhile, and two that land together are the wheel and the middle button.
#include "app/seat.h"

#include "scene/pick/pointer.h"
#include "scene/pick/sight.h"

// In points.
#define WOBBLE 10.0f // that a finger may move, and still be where it landed
#define REACH 18.0f  // by which it may miss a node
#define NOTCH 30.0f  // that two fingers slide for each notch of the wheel

// In ticks.
enum { TOGETHER = TR_TICKS_PER_SECOND / 5, LONG_PRESS = TR_TICKS_PER_SECOND / 2 };

static bool hits(const tr_sight *sight, const tr_view *view, tr_vec2 pixel) {
    return tr_sight_pick(sight, tr_view_ray(view, pixel)).node.slot != 0;
}

// The nearest pixel within reach that is on a node, or else the finger's own.
static tr_vec2 drawn_to_node(const tr_seat *seat, const tr_picture *seen, tr_vec2 pixel) {
    enum { RINGS = 4, SPOKES = 16 };
    tr_world *world = tr_director_top(seat->director)->world;
    const tr_pointer_def def = tr_pointer_get(world);
    const tr_sight sight = tr_sight_at(world, &def, tr_seat_moment_of(seat, seen));
    if (def.exact || hits(&sight, &seen->view, pixel)) return pixel;
    for (int ring = 1; ring <= RINGS; ring++)
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            const float radius = REACH * seat->density * (float)ring / RINGS;
            const float degrees = 360.0f * (float)spoke / SPOKES;
            const tr_vec2 near = {pixel.x + radius * tr_cos(degrees),
                                  pixel.y + radius * tr_sin(degrees)};
            if (hits(&sight, &seen->view, near) && !tr_ui_covers(seat->ui, near)) return near;
        }
    return pixel;
}

static void press(tr_seat *seat, const tr_picture *seen, const tr_raw_input *event) {
    seat->touch = (tr_touch){TR_TOUCH_POINTING, event->finger, .landed = event->pixel,
                             .tick = seat->director->ticks};
    tr_vec2 pixel = tr_ui_finger_aim(seat->ui, event->pixel, seat->density);
    if (!tr_ui_covers(seat->ui, pixel)) pixel = drawn_to_node(seat, seen, pixel);
    tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_MOVE, .pixel = pixel});
    tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_DOWN, .button = TR_LEFT});
}

// A finger that has stayed to read a tooltip does not use its widget.
static void release(tr_seat *seat, const tr_picture *seen, bool meant) {
    const bool reading =
        seat->director->ticks - seat->touch.tick >= LONG_PRESS && tr_ui_shows_tooltip(seat->ui);
    if (!meant || reading) tr_ui_cancel_press(seat->ui);
    tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_UP, .button = TR_LEFT});
    tr_ui_finger_leave(seat->ui);
    seat->touch = (tr_touch){TR_TOUCH_LIFTED, .tick = seat->director->ticks};
}

static bool wheel_is_bound(const tr_bindings *bindings) {
    for (size_t i = 0; i < bindings->count; i++)
        for (int slot = 0; slot < TR_CONTROL_KEYS; slot++)
            if (bindings->keys[i][slot] == TR_WHEEL_UP) return true;
    return false;
}

static void land(tr_seat *seat, const tr_picture *seen, const tr_raw_input *event) {
    if (seat->touch.phase == TR_TOUCH_PAIRED) return;
    if (seat->touch.phase != TR_TOUCH_POINTING) {
        press(seat, seen, event);
        return;
    }
    const tr_vec2 aim = tr_ui_finger_aim(seat->ui, event->pixel, seat->density);
    if (tr_ui_covers(seat->ui, aim)) {
        tr_seat_heed(seat, tr_ui_use_at(seat->ui, aim));
        return;
    }
    const bool paired = seat->buttons[TR_LEFT] &&
                        seat->director->ticks - seat->touch.tick <= TOGETHER &&
                        wheel_is_bound(&seat->director->profile->bindings);
    release(seat, seen, true);
    if (paired)
        seat->touch = (tr_touch){TR_TOUCH_PAIRED, event->finger, .landed = event->pixel};
    else
        press(seat, seen, event);
}

static void slide(tr_seat *seat, const tr_picture *seen, tr_vec2 pixel) {
    tr_touch *touch = &seat->touch;
    const float across = (pixel.x - touch->landed.x) / seat->density,
                down = (pixel.y - touch->landed.y) / seat->density;
    touch->slid |= across * across + down * down > WOBBLE * WOBBLE;
    if (!touch->slid) return;
    if (touch->phase == TR_TOUCH_POINTING) {
        tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_MOVE, .pixel = pixel});
        return;
    }
    const int notches = (int)(across / NOTCH);
    touch->landed.x += (float)notches * NOTCH * seat->density;
    tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_WHEEL, .amount = notches});
}

static void lift(tr_seat *seat, const tr_picture *seen, bool meant) {
    if (seat->touch.phase == TR_TOUCH_PAIRED && meant && !seat->touch.slid) {
        tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_DOWN, .button = TR_MIDDLE});
        tr_seat_resolve(seat, seen, (tr_raw_input){TR_RAW_UP, .button = TR_MIDDLE});
    }
    release(seat, seen, meant);
    seat->by_touch = true; // only now, so that no widget moves from under the first finger
}

void tr_seat_touch(tr_seat *seat, const tr_picture *seen, const tr_raw_input *event) {
    if (event->kind == TR_RAW_FINGER_DOWN)
        land(seat, seen, event);
    else if (!tr_touch_follows(&seat->touch, event->finger))
        return;
    else if (event->kind == TR_RAW_FINGER_MOVE)
        slide(seat, seen, event->pixel);
    else
        lift(seat, seen, event->kind == TR_RAW_FINGER_UP);
}
