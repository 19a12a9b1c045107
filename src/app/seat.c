#include "app/seat.h"

#include "app/overlays.h"
#include "scene/world.h"

bool tr_seat_open(tr_seat *seat, const tr_director *director, tr_error *error) {
    *seat = (tr_seat){.director = director, .ui = tr_ui_create(error), .density = 1};
    TR_RESERVE(seat->queue, 64);
    return seat->ui != NULL;
}

void tr_seat_close(tr_seat *seat) {
    if (seat->ui) tr_ui_destroy(seat->ui);
    tr_inspector_close(&seat->inspector);
    free(seat->queue.items);
    *seat = (tr_seat){0};
}

void tr_seat_reset(tr_seat *seat) {
    tr_ui_cancel_press(seat->ui);
    seat->ever_laid_out = seat->on_world = false;
    seat->notice_ends = 0;
    seat->trouble.text[0] = 0;
    memset(seat->controls, 0, sizeof seat->controls);
}

tr_picture tr_seat_picture(const tr_seat *seat, float moment) {
    const tr_scene *shown = tr_director_shown(seat->director);
    if (shown != tr_director_top(seat->director) || tr_inspector_paused(&seat->inspector))
        moment = 1;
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
    tr_ui_column(seat->ui, &(tr_box){.anchor = TR_TOP, .offset = {0, -12}});
    tr_ui_label(seat->ui, TR_SAY(seat->ui, seat->notice.key, {"file", .text = seat->notice.file}),
                &(tr_style){.tone = TR_ACCENT});
    tr_ui_end(seat->ui);
}

// The interface shrinks with the window, so in a small one this starts larger.
static void declare_trouble(const tr_seat *seat) {
    if (!seat->trouble.text[0]) return;
    const bool small = seat->width < 640 || seat->height < 450;
    tr_ui_panel(seat->ui, &(tr_box){.anchor = TR_TOP,
                                    .max_width = 980,
                                    .align = TR_ALIGN_START,
                                    .color = TR_RGB(0x4a1216),
                                    .passive = true});
    tr_ui_label(seat->ui, seat->trouble.text,
                &(tr_style){small ? TR_TEXT_TITLE : TR_TEXT_BODY, .color = TR_RGB(0xffffff)});
    tr_ui_end(seat->ui);
}

// Pauses a wide game when a phone is turned upright.
static void notice_turning(tr_seat *seat) {
    const bool askew = seat->director->assets->game->wide && tr_ui_on_upright_phone(seat->ui);
    if (askew && !seat->askew)
        TR_PUSH(seat->queue, (tr_input){TR_INPUT_COMMAND, .command = "pause"});
    seat->askew = askew;
}

static void ask_to_turn(tr_ui *ui) {
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 480});
    tr_ui_icon(ui, TR_ICON_RESTART, &(tr_style){TR_TEXT_BANNER, .tone = TR_ACCENT});
    tr_ui_title(ui, tr_ui_say(ui, "turn_phone"));
    tr_ui_end(ui);
}

static tr_language language_of(const tr_seat *seat) {
    const tr_language_choice choice = seat->director->profile->settings.language;
    return choice == TR_SYSTEM_LANGUAGE ? seat->system_language
                                        : (tr_language)(choice - TR_FIRST_LANGUAGE);
}

static void lay_out(tr_seat *seat, const tr_picture *picture, float seconds, bool settled) {
    const tr_assets *assets = seat->director->assets;
    const double began = tr_inspector_clock(&seat->inspector);
    tr_ui_begin_frame(seat->ui, &(tr_ui_frame){.view = picture->view,
                                               .strings = {assets->strings},
                                               .language = language_of(seat),
                                               .theme = assets->game->theme,
                                               .dt = seconds,
                                               .key_of = tr_bound_key_text,
                                               .player = seat->director,
                                               .touch_density = seat->by_touch ? seat->density : 0,
                                               .settled = settled});
    notice_turning(seat);
    if (seat->askew)
        ask_to_turn(seat->ui);
    else
        tr_director_declare_ui(seat->director, seat->ui);
    declare_notice(seat);
    declare_trouble(seat);
    tr_ui_end_frame(seat->ui);
    tr_inspector_spend(&seat->inspector, TR_PART_INTERFACE, began);
    tr_inspector_look(&seat->inspector, &(tr_outlook){seat->director, picture->view,
                                                      picture->moment, language_of(seat)});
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

void tr_seat_act(tr_seat *seat, tr_raw_input event) {
    const bool by_touch = seat->by_touch;
    tr_seat_feed(seat, tr_seat_settle(seat), event);
    seat->ever_laid_out &= seat->by_touch == by_touch;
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
    const tr_ui *tools = tr_inspector_ui(&seat->inspector);
    const tr_ui_item *widget = tr_ui_find(seat->ui, widget_id);
    if (!widget && tools) widget = tr_ui_find(tools, widget_id);
    if (!widget) return false;
    const tr_rect rect = widget->rect;
    tr_seat_click(seat, (tr_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2}, TR_LEFT);
    return true;
}

static bool under_interface(const void *ui, tr_vec2 pixel) { return tr_ui_covers(ui, pixel); }

tr_aimer tr_seat_aimer(tr_seat *seat) {
    return (tr_aimer){.view = &tr_seat_settle(seat)->view,
                      .world = tr_director_shown(seat->director)->world,
                      .covered = under_interface,
                      .data = seat->ui};
}

bool tr_seat_aim(tr_seat *seat, tr_node node, tr_vec2 *pixel) {
    const tr_aimer aimer = tr_seat_aimer(seat);
    return tr_aimer_find(&aimer, node, pixel);
}
