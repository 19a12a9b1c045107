#include "app/seat.h"

#include "scene/pick/pointer.h"
#include "scene/world.h"

bool tr_seat_open(tr_seat *seat, const tr_director *director, tr_error *error) {
    *seat = (tr_seat){.director = director, .ui = tr_ui_create(error)};
    TR_RESERVE(seat->queue, 64);
    return seat->ui != NULL;
}

void tr_seat_close(tr_seat *seat) {
    if (seat->ui) tr_ui_destroy(seat->ui);
    free(seat->queue.items);
    *seat = (tr_seat){0};
}

void tr_seat_reset(tr_seat *seat) {
    tr_ui_cancel_press(seat->ui);
    seat->ever_laid_out = seat->on_world = false;
    seat->notice_ends = 0;
}

tr_picture tr_seat_picture(const tr_seat *seat, float moment) {
    const tr_scene *shown = tr_director_shown(seat->director);
    if (shown != tr_director_top(seat->director)) moment = 1;
    shown->world->shake.allowed = seat->watched && seat->director->profile->settings.shake;
    const tr_camera camera = tr_camera_at(shown->world, moment);
    return (tr_picture){tr_view_of(&camera, seat->width, seat->height), seat->director->ticks,
                        moment};
}

static void declare_notice(tr_seat *seat) {
    enum { SECONDS = 8 };
    tr_notice *fresh = &seat->director->profile->notice;
    if (fresh->key) {
        seat->notice = *fresh;
        seat->notice_ends = seat->director->ticks + (uint64_t)SECONDS * TR_TICKS_PER_SECOND;
        fresh->key = NULL;
    }
    if (seat->director->ticks >= seat->notice_ends) return;
    tr_ui_column(seat->ui, &(tr_box){.anchor = TR_BOTTOM, .offset = {0, 12}});
    tr_ui_label(seat->ui, TR_SAY(seat->ui, seat->notice.key, {"file", .text = seat->notice.file}),
                &(tr_style){.tone = TR_ACCENT});
    tr_ui_end(seat->ui);
}

static tr_language language_of(const tr_seat *seat) {
    const tr_language_choice choice = seat->director->profile->settings.language;
    return choice == TR_SYSTEM_LANGUAGE ? seat->system_language
                                        : (tr_language)(choice - TR_FIRST_LANGUAGE);
}

static void lay_out(tr_seat *seat, const tr_picture *picture, float seconds, bool settled) {
    const tr_assets *assets = seat->director->assets;
    tr_ui_begin_frame(seat->ui, &(tr_ui_frame){.view = picture->view,
                                               .strings = {assets->strings},
                                               .language = language_of(seat),
                                               .theme = assets->game->theme,
                                               .dt = seconds,
                                               .settled = settled});
    tr_director_declare_ui(seat->director, seat->ui);
    declare_notice(seat);
    tr_ui_end_frame(seat->ui);
    seat->laid_out = *picture;
    seat->ever_laid_out = true;
}

void tr_seat_animate(tr_seat *seat, const tr_picture *picture, float seconds) {
    lay_out(seat, picture, seconds, false);
}

const tr_picture *tr_seat_settle(tr_seat *seat) {
    if (!seat->ever_laid_out || seat->laid_out.tick != seat->director->ticks ||
        seat->laid_out.moment != 1) {
        const tr_picture picture = tr_seat_picture(seat, 1);
        lay_out(seat, &picture, 0, true);
    }
    return &seat->laid_out;
}

// Queues the interface's command, if any, and returns whether the event is left for the game.
static bool passes(tr_seat *seat, tr_ui_reply reply) {
    if (reply.commanded) TR_PUSH(seat->queue, reply.command);
    if (reply.arrived && !seat->sound) seat->sound = "ui_hover";
    if (reply.refused) seat->sound = "ui_denied";
    if (reply.commanded) seat->sound = seat->dragging ? "ui_hover" : "ui_press";
    return !reply.taken;
}

static void send_pointer(tr_seat *seat, const tr_picture *seen, tr_input event) {
    const float age = tr_max((float)((int64_t)seat->director->ticks - (int64_t)seen->tick), 0);
    event.moment = tr_max(seen->moment - age, TR_EARLIEST_MOMENT);
    event.ray = seat->ray = tr_view_ray(&seen->view, seat->pixel);
    seat->on_world = true;
    TR_PUSH(seat->queue, event);
}

static void leave_world(tr_seat *seat) {
    if (seat->on_world) TR_PUSH(seat->queue, (tr_input){.kind = TR_INPUT_LEAVE});
    seat->on_world = false;
}

void tr_seat_follow_pointer(tr_seat *seat, const tr_picture *seen) {
    if (!seat->pointing) return;
    if (!passes(seat, tr_ui_pointer_move(seat->ui, seat->pixel))) {
        leave_world(seat);
        return;
    }
    const tr_ray ray = tr_view_ray(&seen->view, seat->pixel);
    if (!seat->on_world || !tr_is_zero(tr_sub(ray.origin, seat->ray.origin)) ||
        !tr_is_zero(tr_sub(ray.direction, seat->ray.direction)))
        send_pointer(seat, seen, (tr_input){.kind = TR_INPUT_MOVE});
}

static void release_button(tr_seat *seat, tr_button button) {
    if (seat->buttons[button]) TR_PUSH(seat->queue, (tr_input){TR_INPUT_UP, .button = button});
    seat->buttons[button] = false;
}

static void release_key(tr_seat *seat, tr_key key) {
    if (seat->keys[key]) TR_PUSH(seat->queue, (tr_input){TR_INPUT_KEY_UP, .key = key});
    seat->keys[key] = false;
}

static void let_go_of_everything(tr_seat *seat) {
    tr_ui_cancel_press(seat->ui);
    for (int button = 0; button < TR_BUTTON_COUNT; button++)
        release_button(seat, (tr_button)button);
    for (int key = 0; key < TR_KEY_COUNT; key++) release_key(seat, (tr_key)key);
    TR_PUSH(seat->queue, (tr_input){TR_INPUT_COMMAND, .command = "pause"});
}

void tr_seat_feed(tr_seat *seat, const tr_picture *seen, tr_raw_input event) {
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
    case TR_RAW_DOWN:
        seat->dragging = !passes(seat, tr_ui_pointer_down(seat->ui, seat->pixel, event.button));
        if (seat->dragging) break;
        seat->buttons[event.button] = true;
        send_pointer(seat, seen, (tr_input){TR_INPUT_DOWN, .button = event.button});
        break;
    case TR_RAW_UP:
        seat->dragging = false;
        passes(seat, tr_ui_pointer_up(seat->ui, seat->pixel, event.button));
        release_button(seat, event.button);
        break;
    case TR_RAW_WHEEL:
        if (tr_ui_covers(seat->ui, seat->pixel)) break;
        event.amount = (int)tr_clamp((float)event.amount, -TR_MAX_WHEEL, TR_MAX_WHEEL);
        TR_PUSH(seat->queue, (tr_input){TR_INPUT_WHEEL, .amount = event.amount});
        break;
    case TR_RAW_KEY_DOWN:
        if (!passes(seat, tr_ui_key_down(seat->ui, event.key, seat->keys[TR_KEY_SHIFT]))) break;
        seat->keys[event.key] = true;
        TR_PUSH(seat->queue, (tr_input){TR_INPUT_KEY_DOWN, .key = event.key});
        break;
    case TR_RAW_KEY_UP: release_key(seat, event.key); break;
    case TR_RAW_BLUR: let_go_of_everything(seat); break;
    case TR_RAW_QUIT: break;
    }
}

void tr_seat_act(tr_seat *seat, tr_raw_input event) {
    tr_seat_feed(seat, tr_seat_settle(seat), event);
}

void tr_seat_click(tr_seat *seat, tr_vec2 pixel, tr_button button) {
    tr_seat_act(seat, (tr_raw_input){TR_RAW_MOVE, .pixel = pixel});
    tr_seat_act(seat, (tr_raw_input){TR_RAW_DOWN, .button = button});
    tr_seat_act(seat, (tr_raw_input){TR_RAW_UP, .button = button});
}

void tr_seat_tap(tr_seat *seat, tr_key key) {
    tr_seat_act(seat, (tr_raw_input){TR_RAW_KEY_DOWN, .key = key});
    tr_seat_act(seat, (tr_raw_input){TR_RAW_KEY_UP, .key = key});
}

bool tr_seat_press(tr_seat *seat, const char *widget_id) {
    tr_seat_settle(seat);
    const tr_ui_item *widget = *widget_id ? tr_ui_find(seat->ui, widget_id) : NULL;
    if (!widget) return false;
    const tr_rect rect = widget->rect;
    tr_seat_click(seat, (tr_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2}, TR_LEFT);
    return true;
}

static bool under_interface(const void *ui, tr_vec2 pixel) { return tr_ui_covers(ui, pixel); }

bool tr_seat_aim(tr_seat *seat, tr_node node, tr_vec2 *pixel) {
    const tr_picture *seen = tr_seat_settle(seat);
    return tr_aim_around(tr_director_shown(seat->director)->world, &seen->view, node,
                         under_interface, seat->ui, pixel);
}
