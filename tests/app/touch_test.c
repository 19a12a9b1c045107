#include "app/loop.h"
#include "games.h"
#include "platform/events.h"
#include "support/player.h"
#include "support/scratch.h"

#include <SDL.h>
#include <troupe/troupe.h>

// A ball in the middle of the view, and a few widgets.
typedef struct toy {
    tr_node ball;
    int hits, presses_with_a_place, buttons, slots, turns, zooms;
    bool held, pointing;
} toy;

static void start(tr_world *world, void *state) {
    toy *self = state;
    self->ball = tr_node_create(world, &(tr_node_def){.name = "ball"});
    tr_collider_set(world, self->ball, &(tr_collider){TR_SPHERE, .size = {0.1f, 0.1f, 0.1f}});
    tr_rig_fixed(world, &(tr_camera){.position = {0, 0, 20}}, 0);
}

static void tick(tr_world *world, void *state) {
    toy *self = state;
    tr_ray ray;
    self->pointing = tr_pointer(world, &ray);
    self->held = tr_button_held(world, TR_LEFT);
    self->hits += tr_clicked(world, self->ball);
    self->presses_with_a_place += tr_button_pressed(world, TR_LEFT) && self->pointing;
    self->buttons += tr_command(world, "play");
    self->slots += tr_command(world, "slot");
    self->turns += tr_control_presses(world, "high");
    self->zooms += tr_control_presses(world, "low");
    if (tr_command(world, "exact")) tr_pointer_set(world, &(tr_pointer_def){.exact = true});
    tr_allow_pause(world);
}

static void tooltip(tr_ui *ui) {
    if (!tr_ui_tooltip(ui, NULL)) return;
    tr_ui_text(ui, "tip");
    tr_ui_end(ui);
}

static void ui(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_row(ui, &(tr_box){.anchor = TR_BOTTOM, .gap = TR_SPACE_LARGE});
    tr_ui_button(ui, "play", &(tr_button_def){.small = true});
    tooltip(ui);
    tr_ui_slot(ui, "slot", &(tr_ui_slot_def){.number = 1});
    tooltip(ui);
    tr_ui_button(ui, "exact", &(tr_button_def){.text = "exact"});
    tr_ui_end(ui);
    tr_ui_label(ui, tr_ui_with_keys(ui, "Click{on:touch}Tap {key:low}"), NULL);
}

// Named after texts that the engine has.
static const tr_control_def controls[] = {{"high", {TR_WHEEL_UP}}, {"low", {TR_MOUSE_MIDDLE}}};
static const tr_game_def toy_def = {.title = "Toy",
                                    .wide = true,
                                    .controls = controls,
                                    .control_count = TR_COUNT(controls),
                                    .scene = {sizeof(toy), .start = start, .tick = tick, .ui = ui}};

static player *on_phone(const tr_game_def *def, const char *options) {
    player *game = player_open(def, "--seed 1 --lang en --size 1688x780 %s", options);
    say(game, "touchscreen 2");
    say(game, "tick 1");
    return game;
}

static tr_rect rect_of(player *game, const char *id) {
    tr_seat_settle(&game->session.seat);
    const tr_ui_item *widget = tr_ui_find(game->session.seat.ui, id);
    assert_non_null(widget);
    return widget ? widget->rect : (tr_rect){0};
}

// Sends a command that ends in the middle of a widget.
static void on(player *game, const char *command, const char *id) {
    const tr_rect rect = rect_of(game, id);
    say(game, "%s %d %d", command, (int)(rect.x + rect.width / 2), (int)(rect.y + rect.height / 2));
}

static bool shows(player *game, const char *text) {
    const json_t *items = at(say(game, "state"), "ui");
    for (size_t i = 0; i < json_array_size(items); i++)
        if (strcmp(text_at(json_array_get(items, i), "text"), text) == 0) return true;
    return false;
}

TEST(a_tap_is_a_click_and_leaves_no_pointer) {
    player *game = on_phone(&toy_def, "");
    const toy *self = state_of(game);
    say(game, "tap 844 390");
    assert_true(self->hits == 1 && self->presses_with_a_place == 1 && !self->held);
    say(game, "tick 1");
    assert_false(self->pointing);
    on(game, "tap", "play");
    assert_true(self->buttons == 1 && self->presses_with_a_place == 1);
    assert_false(shows(game, "tip"));
    say(game, "move 100 300");
    say(game, "tick 2");
    assert_true(self->pointing);
    player_close(game);
}

TEST(a_finger_may_just_miss_a_node_or_a_small_widget_but_a_mouse_may_not) {
    player *game = on_phone(&toy_def, "");
    const toy *self = state_of(game);
    say(game, "tap 844 450");
    assert_int_equal(self->hits, 0);
    say(game, "tap 844 410");
    assert_int_equal(self->hits, 1);
    const tr_rect rect = rect_of(game, "play");
    say(game, "tap %d %d", (int)rect.x + 20, (int)rect.y - 40);
    assert_int_equal(self->buttons, 0);
    say(game, "tap %d %d", (int)rect.x + 20, (int)rect.y - 8);
    assert_int_equal(self->buttons, 1);
    say(game, "click 844 410");
    say(game, "press exact");
    say(game, "tap 844 410");
    assert_int_equal(self->hits, 1);
    player_close(game);
}

TEST(a_held_finger_reads_a_tooltip_and_a_slot_keeps_its_own) {
    player *game = on_phone(&toy_def, "");
    const toy *self = state_of(game);
    on(game, "touch 1", "play");
    say(game, "tick 40");
    assert_true(shows(game, "tip"));
    say(game, "lift 1");
    say(game, "tick 1");
    assert_true(self->buttons == 0 && !shows(game, "tip"));
    on(game, "tap", "slot");
    assert_true(self->slots == 1 && shows(game, "tip"));
    say(game, "tap 100 300");
    assert_false(shows(game, "tip"));
    player_close(game);
}

TEST(a_second_finger_presses_a_widget_or_takes_over) {
    player *game = on_phone(&toy_def, "");
    const toy *self = state_of(game);
    say(game, "touch 1 300 300");
    say(game, "tick 30");
    on(game, "tap", "play");
    assert_true(self->buttons == 1 && self->held && self->pointing);
    say(game, "touch 2 844 390");
    say(game, "lift 1");
    say(game, "tick 2");
    assert_true(self->hits == 1 && self->held);
    tr_seat_act(&game->session.seat, (tr_raw_input){TR_RAW_FINGER_LOST, .finger = 2});
    say(game, "tick 2");
    assert_false(self->held || self->pointing);
    player_close(game);
}

TEST(two_fingers_together_are_the_wheel_and_the_middle_button) {
    player *game = on_phone(&toy_def, "");
    const toy *self = state_of(game);
    static const char *const lines[] = {"touch 1 300 300", "touch 2 400 300", "slide 1 490 300",
                                        "slide 2 590 300", "lift 1",          "lift 2",
                                        "tick 2"};
    for (size_t i = 0; i < TR_COUNT(lines); i++) say(game, "%s", lines[i]);
    assert_true(self->turns == 3 && self->zooms == 0 && !self->held && !self->pointing);
    say(game, "touch 1 300 300");
    say(game, "tap 400 300");
    assert_true(self->turns == 3 && self->zooms == 1);
    player_close(game);
}

TEST(words_and_sizes_follow_what_was_used_last) {
    player *game = player_open(&toy_def, "--lang en --size 844x390");
    assert_true(shows(game, "Click"));
    const float height = rect_of(game, "exact").height;
    on(game, "tap", "play");
    assert_true(((toy *)state_of(game))->buttons == 1 && shows(game, "Tap Low"));
    assert_true(height < 30 && rect_of(game, "exact").height >= 44);
    say(game, "click 100 150");
    assert_true(shows(game, "Click"));
    player_close(game);
}

TEST(a_wide_game_waits_while_a_phone_is_upright_but_not_a_tablet) {
    player *game = on_phone(&toy_def, "");
    tr_seat *seat = &game->session.seat;
    seat->width = 1640, seat->height = 2360;
    say(game, "tick 1");
    assert_true(shows(game, "exact"));
    seat->width = 780, seat->height = 1688;
    say(game, "tick 1");
    assert_true(shows(game, "Turn your phone on its side to play."));
    assert_screen_is_sound(game);
    seat->width = 1688, seat->height = 780;
    say(game, "tick 1");
    assert_true(shows(game, "Resume"));
    player_close(game);
}

TEST(a_window_reports_a_finger_once_and_not_as_a_mouse_too) {
    tr_error error;
    tr_window *window = tr_window_open(&(tr_window_def){"", 200, 100, .offscreen = true}, &error);
    assert_non_null(window);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID}});
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID}});
    SDL_PushEvent(&(SDL_Event){.tfinger = {SDL_FINGERDOWN, .fingerId = 7, .x = 0.25f, .y = 0.5f}});
    tr_raw_input events[TR_MOST_POLLED];
    assert_int_equal(tr_window_poll(window, events), 1);
    assert_true(events->kind == TR_RAW_FINGER_DOWN && events->finger == 7);
    assert_true(events->pixel.x == 50 && events->pixel.y == 50);
    assert_int_equal(tr_window_poll(window, events), 0);
    tr_window_close(window);
}

TEST(fingers_steer_the_hero_and_open_the_bag_and_that_replays_with_no_touch_screen) {
    const scratch home = scratch_create(), file = scratch_path(&home, "recording");
    char options[sizeof file.path + 32];
    snprintf(options, sizeof options, "--record %s", file.path);
    player *game = on_phone(&rpg_def, options);
    on(game, "tap", "play");
    say(game, "tick 60");
    on(game, "tap", "skip");
    await_phase(game, "playing", 5);
    const float from = float_at(game_of(game), "hero.pos.0");
    say(game, "touch 1 800 400");
    say(game, "slide 1 1100 400");
    say(game, "tick 90");
    assert_true(float_at(game_of(game), "hero.pos.0") > from + 3);
    on(game, "tap", "inventory");
    say(game, "lift 1");
    assert_string_equal(text_at(game_of(game), "panel"), "inventory");
    player_close(game);

    assert_replays(&rpg_def, file.path);
    scratch_remove(&home);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_is_a_click_and_leaves_no_pointer),
        cmocka_unit_test(a_finger_may_just_miss_a_node_or_a_small_widget_but_a_mouse_may_not),
        cmocka_unit_test(a_held_finger_reads_a_tooltip_and_a_slot_keeps_its_own),
        cmocka_unit_test(a_second_finger_presses_a_widget_or_takes_over),
        cmocka_unit_test(two_fingers_together_are_the_wheel_and_the_middle_button),
        cmocka_unit_test(words_and_sizes_follow_what_was_used_last),
        cmocka_unit_test(a_wide_game_waits_while_a_phone_is_upright_but_not_a_tablet),
        cmocka_unit_test(a_window_reports_a_finger_once_and_not_as_a_mouse_too),
        cmocka_unit_test(
            fingers_steer_the_hero_and_open_the_bag_and_that_replays_with_no_touch_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
