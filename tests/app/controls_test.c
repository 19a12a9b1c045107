#include "app/loop.h"
#include "platform/events.h"
#include "platform/gamepad.h"
#include "support/player.h"
#include "support/scratch.h"

#include <SDL.h>
#include <troupe/troupe.h>

typedef struct runner {
    int jumps;
    float lean;
} runner;

static void tick(tr_world *world, void *state) {
    runner *self = state;
    self->jumps += tr_control_presses(world, "play");
    self->lean = tr_control_vector(world, "low", "high", "none", "none").x;
    tr_allow_pause(world);
}

static void describe(tr_report *report, const void *state) {
    tr_report_int(report, "jumps", ((const runner *)state)->jumps);
    tr_report_float(report, "lean", ((const runner *)state)->lean);
}

// Named after texts that the engine has.
static const tr_control_def controls[] = {{"play", {TR_KEY_SPACE, TR_WHEEL_UP, TR_PAD_A}},
                                          {"low", {'a', TR_MOUSE_RIGHT, TR_STICK_LEFT}},
                                          {"high", {'d', TR_KEY_NONE, TR_STICK_RIGHT}}};
static const tr_game_def game_def = {.title = "Runner",
                                     .controls = controls,
                                     .control_count = TR_COUNT(controls),
                                     .scene = {sizeof(runner), .tick = tick, .describe = describe}};

static void say_all(player *game, const char *const *lines) {
    for (; *lines; lines++) say(game, "%s", *lines);
}
#define SAY_ALL(game, ...) say_all(game, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_control_answers_to_each_of_its_keys_and_to_the_strongest) {
    player *game = player_open(&game_def, "--seed 1");
    SAY_ALL(game, "key space", "wheel 3", "key pad_a", "axis stick_right 40", "tick 1");
    assert_int_equal(int_at(game_of(game), "jumps"), 5);
    assert_near(float_at(game->reply, "lean"), 0.4, 1e-6);
    SAY_ALL(game, "keydown d", "tick 1");
    assert_near(float_at(game_of(game), "lean"), 1, 0);
    SAY_ALL(game, "keyup d", "down right", "tick 1");
    assert_near(float_at(game_of(game), "lean"), -0.6, 1e-6);
    player_close(game);
}

TEST(a_gamepad_works_the_menus_and_what_it_let_go_meanwhile_is_let_go) {
    player *game = player_open(&game_def, "--seed 1");
    SAY_ALL(game, "keydown d", "key pad_start", "keyup d", "key pad_down", "axis stick_down 90",
            "tick 9", "axis stick_down 0", "key pad_down", "key pad_a");
    assert_non_null(
        tr_ui_find((tr_seat_settle(&game->session.seat), game->session.seat.ui), "volume"));
    SAY_ALL(game, "key pad_b", "key pad_b", "tick 1");
    assert_int_equal(game->session.director.depth, 1);
    assert_true(int_at(game_of(game), "jumps") == 0 && float_at(game->reply, "lean") == 0);
    player_close(game);
}

TEST(bindings_can_be_changed_are_kept_and_do_not_change_a_replay) {
    const scratch home = scratch_create(), file = scratch_path(&home, "recording");
    player *game = player_open(&game_def, "--home %s --lang zh", home.path);
    SAY_ALL(game, "key escape", "press settings", "press bindings", "press rebind.0");
    assert_screen_is_sound(game);
    SAY_ALL(game, "key d", "press rebind.1", "key delete", "press rebind.2", "key pad_rt",
            "press rebind.3", "key escape", "press rebind.4", "click 5 5 middle");
    player_close(game);

    game = player_open(&game_def, "--home %s --record %s", home.path, file.path);
    SAY_ALL(game, "key space", "wheel 1", "key pad_a", "key pad_rt", "keydown d", "tick 1");
    assert_true(int_at(game_of(game), "jumps") == 2 && float_at(game->reply, "lean") == 0);
    SAY_ALL(game, "down middle", "tick 1");
    assert_near(float_at(game_of(game), "lean"), -1, 0);
    SAY_ALL(game, "up middle", "key escape", "press settings", "press bindings", "press defaults",
            "key escape", "key escape", "key escape", "key space");
    assert_int_equal(int_at(game_of(game), "jumps"), 3);
    player_close(game);

    assert_replays(&game_def, file.path);
    scratch_remove(&home);
}

static void pump(player *game, const tr_window *window) {
    tr_raw_input events[TR_MOST_POLLED];
    for (size_t count; (count = tr_window_poll(window, events)) > 0;)
        for (size_t i = 0; i < count; i++) tr_seat_act(&game->session.seat, events[i]);
    say(game, "tick 1");
}

TEST(a_gamepad_can_be_plugged_in_played_and_pulled_out) {
    player *game = player_open(&game_def, "--seed 1");
    tr_error error;
    tr_window *window = tr_window_open(&(tr_window_def){"pad", .offscreen = true}, &error);
    assert_non_null(window);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    tr_gamepads_open();
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    pump(game, window);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3000);
    pump(game, window);
    assert_near(float_at(game_of(game), "lean"), 0, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -19000);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    pump(game, window);
    assert_true(int_at(game_of(game), "jumps") == 1 && float_at(game->reply, "lean") == -0.5f);

    SDL_JoystickDetachVirtual(index);
    pump(game, window);
    assert_near(float_at(game_of(game), "lean"), 0, 0);
    say(game, "press resume");
    tr_gamepads_close();
    tr_window_close(window);
    player_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_control_answers_to_each_of_its_keys_and_to_the_strongest),
        cmocka_unit_test(a_gamepad_works_the_menus_and_what_it_let_go_meanwhile_is_let_go),
        cmocka_unit_test(bindings_can_be_changed_are_kept_and_do_not_change_a_replay),
        cmocka_unit_test(a_gamepad_can_be_plugged_in_played_and_pulled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
