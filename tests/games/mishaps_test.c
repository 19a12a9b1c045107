// What can befall a window in the middle of any game.
#include "games.h"
#include "support/player.h"

#include <troupe/controls.h>

static player *in_play(const tr_game_def *def) {
    player *game = player_open(def, "--quality low");
    say(game, "press play");
    say(game, "tick 30");
    for (int i = 0; i < 4 && (in_phase(game, "cutscene") || in_phase(game, "dialogue")); i++)
        say(game, "key escape");
    say(game, "tick 200");
    return game;
}

// As a frame does: the interface is laid out, pointed at, and drawn.
static void show_at(player *game, int width, int height) {
    tr_session *session = &game->session;
    tr_seat *seat = &session->seat;
    seat->width = width;
    seat->height = height;
    const tr_picture picture = tr_seat_picture(seat, 1);
    tr_seat_animate(seat, &picture, 0.02f);
    tr_error error;
    if (!tr_screen_draw(&session->screen, seat, &error)) fail_msg("%s", error.text);
    say(game, "move %d %d", width / 2, height / 2);
    say(game, "tick 1");
    say(game, "state");
}

TEST(any_size_of_window_is_drawn_and_the_first_comes_back_whole) {
    static const int sizes[][2] = {{1, 1},    {2, 3},   {1, 2000}, {4000, 1},
                                   {17, 900}, {900, 9}, {63, 65},  {1280, 720}};
    for (size_t i = 0; i < troupe_suite.game_count; i++) {
        player *game = in_play(troupe_suite.games[i]);
        tr_error error;
        assert_true(tr_screen_open(&game->session.screen,
                                   &(tr_window_def){"", 16, 16, .offscreen = true}, &error));
        for (int pass = 0; pass < 3; pass++) {
            game->session.profile.settings.quality = (tr_quality)pass;
            for (size_t size = 0; size < TR_COUNT(sizes) - (pass > 0); size++)
                show_at(game, sizes[size][0], sizes[size][1]);
            game->session.profile.settings.quality = TR_QUALITY_LOW;
            show_at(game, 1280, 720);
            assert_screen_is_sound(game);
            if (pass < 2) say(game, pass == 0 ? "press pause" : "press settings");
        }
        player_close(game);
    }
}

static void assert_lets_go(const tr_game_def *def, tr_raw_kind mishap, const char *const *holds) {
    player *game = in_play(def);
    const tr_seat *seat = &game->session.seat;
    say(game, "move 700 300");
    for (; *holds; holds++) say(game, "%s", *holds);
    say(game, "tick 5");
    assert_memory_not_equal(seat->pressure, (uint8_t[TR_KEY_COUNT]){0}, TR_KEY_COUNT);
    tr_seat_act(&game->session.seat, (tr_raw_input){.kind = mishap});
    say(game, "tick 2");
    say(game, "press resume");
    say(game, "tick 30");
    const tr_world *world = tr_director_top(&game->session.director)->world;
    for (tr_button button = 0; button < TR_BUTTON_COUNT; button++)
        assert_false(tr_button_held(world, button));
    for (tr_key key = TR_KEY_SPACE; key < TR_KEY_COUNT; key++)
        assert_false(tr_key_held(world, key));
    for (size_t i = 0; i < def->control_count; i++)
        assert_false(tr_control_held(world, def->controls[i].name));
    player_close(game);
}

TEST(losing_the_focus_or_the_gamepad_pauses_and_lets_go_of_all_that_was_held) {
    for (size_t i = 0; i < troupe_suite.game_count; i++) {
        assert_lets_go(troupe_suite.games[i], TR_RAW_BLUR,
                       (const char *[]){"down", "down right", "keydown w", NULL});
        assert_lets_go(troupe_suite.games[i], TR_RAW_UNPLUG,
                       (const char *[]){"axis stick_left 80", "keydown pad_x", NULL});
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_size_of_window_is_drawn_and_the_first_comes_back_whole),
        cmocka_unit_test(losing_the_focus_or_the_gamepad_pauses_and_lets_go_of_all_that_was_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
