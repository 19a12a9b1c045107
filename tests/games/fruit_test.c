#include "fruit/game.h"
#include "games.h"
#include "support/reach.h"
#include "support/screens.h"

enum { BANANA, BURGER, CHEESE };

static player *start_playing(const char *input) {
    player *game = player_open(&fruit_def, "--set input=%s", input);
    say(game, "press play");
    await_phase(game, "playing", 3.1f);
    return game;
}

// Drops the round's plan, and lets these fall from a row across the middle of the window.
static void line_up(player *game, const int *kinds, size_t count) {
    fruit_game *inside = state_of(game);
    inside->plan.count = 0;
    for (size_t i = 0; i < count; i++)
        fruit_throw(inside, &(fruit_toss){.kind = kinds[i],
                                          .from = {4 * (float)i - 6, 2.6f, 3.5f},
                                          .size = 2,
                                          .color = TR_RGB(0xffffff)});
    say(game, "tick 1");
}

static void assert_score_and_nodes(player *game, int score, int nodes) {
    assert_int_equal(int_at(say(game, "state"), "game.score"), score);
    assert_int_equal(int_at(game->reply, "game.pool.active"), nodes);
    assert_int_equal(json_array_size(at(game->reply, "nodes")), nodes);
}

static void say_all(player *game, const char *const *lines) {
    while (*lines) say(game, "%s", *lines++);
}
#define SAY_ALL(game, ...) say_all(game, (const char *const[]){__VA_ARGS__, NULL})

TEST(an_idle_round_lasts_25_seconds_and_loses) {
    player *game = player_open(&fruit_def, "--seed 1");
    assert_true(in_phase(game, "title"));
    SAY_ALL(game, "press play", "tick 179");
    assert_true(in_phase(game, "countdown"));
    assert_int_equal(int_at(game->reply, "pool.created"), 0);
    assert_int_equal(int_at(game->reply, "target"), 24);
    assert_score_and_nodes(game, 0, 0);
    say(game, "tick 91");
    assert_near(float_at(game_of(game), "time_left"), 23.5, 1e-4);
    say(game, "tick 1409");
    assert_true(in_phase(game, "playing"));
    say(game, "tick 1");
    assert_true(in_phase(game, "lost"));
    assert_score_and_nodes(game, 0, 0);
    say(game, "press restart");
    assert_true(in_phase(game, "countdown"));
    assert_near(float_at(game->reply, "time_left"), 25, 0);
    player_close(game);
}

TEST(fruit_falls_under_gravity_and_is_recycled_below_the_floor) {
    player *game = start_playing("click");
    line_up(game, (const int[]){CHEESE}, 1);
    int tick = 1;
    for (; at(say(game, "state"), "nodes.0"); tick++) {
        const float t = (float)tick / 60;
        assert_near(vec3_at(game->reply, "nodes.0.pos").y, 2.6f - 4.905f * t * t, 1e-3);
        say(game, "tick 1");
    }
    assert_int_equal(tick, 80);
    line_up(game, (const int[]){CHEESE}, 1);
    assert_int_equal(int_at(game_of(game), "pool.created"), 1);
    player_close(game);
}

TEST(clicks_score_by_kind_and_the_target_leads_on_at_the_bell) {
    const char *const names[] = {"banana", "burger", "cheese"};
    player *game = start_playing("click");
    for (int i = 0, score = 0; i < 12; i++) {
        line_up(game, (const int[]){i % 3}, 1);
        assert_string_equal(text_at(say(game, "state"), "nodes.0.name"), names[i % 3]);
        assert_true(click_node(game, at(game->reply, "nodes.0")));
        assert_score_and_nodes(game, score += i % 3 + 1, 0);
    }
    say(game, "tick 1400");
    assert_true(in_phase(game, "playing"));
    await_phase(game, "countdown", 2);
    assert_int_equal(int_at(game->reply, "round"), 2);
    assert_int_equal(int_at(game->reply, "target"), 32);
    assert_int_equal(int_at(game->reply, "total"), 24);
    assert_score_and_nodes(game, 0, 0);
    assert_screen_is_sound(game);
    player_close(game);
}

TEST(a_swipe_cuts_all_that_it_crosses_in_one_tick_or_several) {
    const int row[] = {BANANA, BURGER, CHEESE};
    player *game = start_playing("slice");
    line_up(game, row, 3);
    SAY_ALL(game, "move 5 360", "down", "tick 1", "move 1275 360", "tick 1", "up");
    assert_score_and_nodes(game, 6 + 3, 0);
    SAY_ALL(game, "move 1275 360", "down", "move 5 360", "up", "tick 1"); // through the halves
    assert_score_and_nodes(game, 9, 0);
    line_up(game, row, 2);
    SAY_ALL(game, "move 1275 360", "down", "move 5 360", "up", "tick 1");
    assert_score_and_nodes(game, 12, 0);
    line_up(game, (const int[]){BANANA, FRUIT_BOMB}, 2);
    assert_string_equal(text_at(say(game, "state"), "nodes.1.name"), "bomb");
    SAY_ALL(game, "move 5 360", "down", "move 1275 360", "up", "tick 1");
    assert_score_and_nodes(game, 3, 0);
    player_close(game);
}

TEST(a_click_a_tremble_or_an_unheld_pointer_cuts_nothing) {
    player *game = start_playing("slice");
    line_up(game, (const int[]){BANANA, BURGER}, 2);
    assert_true(click_node(game, at(say(game, "state"), "nodes.1")));
    SAY_ALL(game, "move 560 360", "down", "tick 1", "move 563 362", "tick 1", "up", "tick 1");
    SAY_ALL(game, "move 5 360", "move 1275 360", "down right", "move 5 360", "up right", "tick 1");
    assert_score_and_nodes(game, 0, 2);
    SAY_ALL(game, "move 560 360", "down", "tick 1", "move 560 100", "tick 1", "up");
    assert_score_and_nodes(game, 2, 1);
    player_close(game);
}

TEST(keeping_the_button_down_does_not_join_slow_cuts_into_a_combo) {
    player *game = start_playing("slice");
    SAY_ALL(game, "move 5 360", "down");
    for (int cut = 1; cut <= 4; cut++) {
        line_up(game, (const int[]){BANANA}, 1);
        say(game, "move %d 360", cut % 2 ? 1275 : 5);
        say(game, "tick 40");
        assert_score_and_nodes(game, cut, 0);
    }
    player_close(game);
}

TEST(pausing_stops_the_clock_and_restarting_empties_the_sky) {
    player *game = start_playing("slice");
    SAY_ALL(game, "tick 60", "move 5 100", "down", "tick 1", "key escape");
    const float left = float_at(game_of(game), "time_left");
    SAY_ALL(game, "up", "tick 300", "press resume", "move 5 360", "move 1275 360", "tick 1");
    assert_near(float_at(game_of(game), "time_left"), left, 0.04);
    assert_true(int_at(game->reply, "pool.active") > 0);
    assert_int_equal(int_at(game->reply, "score"), 0);
    SAY_ALL(game, "key p", "press restart", "tick 1");
    assert_true(in_phase(game, "countdown"));
    assert_score_and_nodes(game, 0, 0);
    player_close(game);
}

TEST(every_screen_is_sound_in_both_languages_at_any_size) {
    for (int input = 0; input < 2; input++) {
        player *game = player_open(&fruit_def, "--seed 1");
        say(game, "press input.%d", input);
        assert_string_equal(text_at(game_of(game), "input"), fruit_input_names[input]);
        assert_screen_and_rules_suit_everyone(game);
        say(game, "press play");
        assert_screen_and_rules_suit_everyone(game);
        await_phase(game, "playing", 3.1f);
        assert_screen_and_rules_suit_everyone(game);
        await_phase(game, "lost", 26);
        assert_screen_suits_everyone(game);
        say(game, "tick 90");
        assert_screen_suits_everyone(game);
        say(game, "press restart");
        fruit_referee *referee = &((fruit_game *)state_of(game))->referee;
        referee->round = 10;
        referee->score = referee->total = 150;
        assert_screen_suits_everyone(game);
        await_phase(game, "won", 29);
        say(game, "tick 90");
        assert_screen_suits_everyone(game);
        say(game, "press menu");
        await_phase(game, "title", 1);
        assert_screen_suits_everyone(game);
        player_close(game);
    }
}

TEST(a_steady_tick_allocates_nothing) {
    for (int input = 0; input < 2; input++) {
        player *game = start_playing(fruit_input_names[input]);
        assert_int_equal(rounds_passed_by_bot(game), 10);
        say(game, "press restart");
        const size_t before = allocation_count();
        tr_seat *seat = &game->session.seat;
        for (int tick = 0; tick < 1600; tick++) { // a jab and a stroke, working across the middle
            const float x = 400 + (float)(tick * 37 % 480);
            tr_seat_act(seat, (tr_raw_input){TR_RAW_MOVE, .pixel = {x, 300}});
            tr_seat_act(seat,
                        (tr_raw_input){tick % 2 ? TR_RAW_UP : TR_RAW_DOWN, .button = TR_LEFT});
            tr_session_tick(&game->session);
        }
        assert_int_equal(allocation_count(), before);
        assert_true(int_at(game_of(game), "score") != 0);
        player_close(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_round_lasts_25_seconds_and_loses),
        cmocka_unit_test(fruit_falls_under_gravity_and_is_recycled_below_the_floor),
        cmocka_unit_test(clicks_score_by_kind_and_the_target_leads_on_at_the_bell),
        cmocka_unit_test(a_swipe_cuts_all_that_it_crosses_in_one_tick_or_several),
        cmocka_unit_test(a_click_a_tremble_or_an_unheld_pointer_cuts_nothing),
        cmocka_unit_test(keeping_the_button_down_does_not_join_slow_cuts_into_a_combo),
        cmocka_unit_test(pausing_stops_the_clock_and_restarting_empties_the_sky),
        cmocka_unit_test(every_screen_is_sound_in_both_languages_at_any_size),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
