#include "app/pacer.h"
#include "app/toy.h"
#include "support/player.h"

static player *open_toy(void) { return player_open(&toy_def, "--size 1280x720"); }

TEST(a_pushed_scene_stills_the_one_below_and_can_hand_back_a_result) {
    player *game = open_toy();
    say(game, "keydown h");
    say(game, "tick 59");
    const json_int_t first_id = json_integer_value(at(say(game, "state"), "nodes.0.id"));
    say(game, "key n");
    assert_true(json_integer_value(at(say(game, "state"), "nodes.0.id")) > first_id);
    say(game, "keyup h");
    say(game, "tick 600");
    assert_int_equal(int_at(game_of(game), "level"), 2);
    say(game, "key b");
    assert_near(float_at(game_of(game), "seconds"), 1, 0);
    say(game, "tick 1");
    assert_int_equal(int_at(game_of(game), "result"), 2);
    assert_true(json_is_false(at(game_of(game), "holding")));
    assert_false(game->session.director.quit);
    say(game, "key b");
    assert_true(game->session.director.quit);
    player_close(game);
}

TEST(a_replacement_fades_out_and_in_and_takes_no_input_on_the_way_out) {
    player *game = open_toy();
    const tr_director *director = &game->session.director;
    say(game, "key r");
    say(game, "tick 13");
    say(game, "click 900 600");
    assert_near(tr_director_fade(director), 0.5, 0);
    assert_int_equal(int_at(game_of(game), "misses") + int_at(game->reply, "level"), 1);
    say(game, "tick 15");
    assert_near(tr_director_fade(director), 1, 0);
    assert_int_equal(int_at(game_of(game), "level"), 2);
    say(game, "tick 30");
    assert_true(tr_director_fade(director) == 0 && director->depth == 1);
    player_close(game);
}

static size_t nodes_on_top(const player *game) {
    return tr_node_count(tr_director_top(&game->session.director)->world);
}

TEST(a_games_scenery_is_built_in_each_scene_but_an_overlay) {
    tr_game_def def = toy_def;
    def.folders[0] = "common";
    def.folders[1] = "launcher";
    def.scenery = "launcher/scenery.yaml";
    player *game = player_open(&def, "--seed 1");
    const size_t first = nodes_on_top(game);
    assert_true(first > 100);
    say(game, "key n");
    assert_int_equal(game->session.director.depth, 2);
    assert_int_equal(nodes_on_top(game), first);
    static const tr_scene_def overlay = {.overlay = true};
    tr_scene_push(tr_director_top(&game->session.director)->world, &overlay, NULL);
    say(game, "tick 1");
    assert_int_equal(nodes_on_top(game), 0);
    player_close(game);
}

static void hint_ui(tr_ui *ui, const void *state) {
    tr_ui_hint(ui, "%s, %d misses", "%n", ((const toy *)state)->misses);
}

TEST(a_hint_lies_at_the_bottom_and_lets_clicks_through) {
    tr_game_def def = toy_def;
    def.scene.ui = hint_ui;
    player *game = player_open(&def, "--size 1280x720");
    const int top = int_at(say(game, "state"), "ui.0.rect.1");
    assert_in_range(top, 620, 700);
    say(game, "click 640 %d", top + 5);
    assert_string_equal(text_at(say(game, "state"), "ui.0.text"), "%n, 1 misses");
    assert_screen_is_sound(game);
    player_close(game);
}

TEST(time_can_be_scaled_and_paused) {
    player *game = open_toy();
    say(game, "tick 59");
    say(game, "press slow");
    say(game, "tick 239");
    say(game, "key escape");
    say(game, "tick 100");
    say(game, "click 900 600");
    assert_near(float_at(game_of(game), "seconds"), 2, 0);
    assert_string_equal(text_at(say(game, "state"), "nodes.0.name"), "mole");
    assert_screen_is_sound(game);
    say(game, "press resume");
    say(game, "tick 240");
    assert_near(float_at(game_of(game), "seconds"), 3, 0);
    assert_int_equal(int_at(game_of(game), "misses"), 0);
    player_close(game);
}

TEST(losing_the_focus_lets_go_of_keys_and_pauses) {
    player *game = open_toy();
    say(game, "keydown h");
    say(game, "tick 1");
    assert_true(json_is_true(at(game_of(game), "holding")));
    tr_seat_act(&game->session.seat, (tr_raw_input){.kind = TR_RAW_BLUR});
    say(game, "tick 1");
    assert_true(json_is_false(at(game_of(game), "holding")));
    say(game, "press resume");
    player_close(game);
}

// The mole crosses its own width in under three ticks.
TEST(a_click_on_a_moving_thing_hits_what_was_on_the_screen) {
    for (int age = 0; age < 8; age++) {
        player *game = open_toy();
        tr_seat *seat = &game->session.seat;
        say(game, "tick 4");
        const tr_picture seen = tr_seat_picture(seat, 0.25f);
        say(game, "tick %d", age); // while the next picture is being drawn
        tr_seat_settle(seat);
        const float drawn_at = -3 + 0.4f * 3.25f;
        const float aims[] = {drawn_at - 0.42f, drawn_at + 0.6f};
        for (size_t i = 0; i < TR_COUNT(aims); i++) {
            tr_raw_input move = {.kind = TR_RAW_MOVE};
            assert_true(tr_view_project(&seen.view, tr_v3(aims[i], 1, 0), &move.pixel));
            tr_seat_feed(seat, &seen, move);
            tr_seat_feed(seat, &seen, (tr_raw_input){.kind = TR_RAW_DOWN});
            tr_seat_feed(seat, &seen, (tr_raw_input){.kind = TR_RAW_UP});
        }
        say(game, "tick 1");
        size_t count = 0;
        const tr_click *clicks = tr_clicks(game->session.director.scenes[0].world, &count);
        assert_int_equal(count, 2);
        assert_true(clicks[0].hit.node.slot && !clicks[1].hit.node.slot);
        player_close(game);
    }
}

TEST(the_game_keeps_time_at_any_frame_rate_and_never_races_after_a_stall) {
    const int rates[] = {5, 30, 59, 60, 144, 240};
    for (size_t i = 0; i < TR_COUNT(rates); i++) {
        tr_pacer pacer = {0};
        int ticks = 0;
        for (int frame = 1; frame <= rates[i] * 10; frame++) {
            ticks += tr_pacer_advance(&pacer, 1.0 / rates[i]);
            assert_near(ticks + (double)pacer.moment, 60.0 * frame / rates[i], 1e-3);
        }
        assert_int_equal(tr_pacer_advance(&pacer, 45), 1);
        assert_in_range(tr_pacer_advance(&pacer, 1.0 / 60), 0, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pushed_scene_stills_the_one_below_and_can_hand_back_a_result),
        cmocka_unit_test(a_replacement_fades_out_and_in_and_takes_no_input_on_the_way_out),
        cmocka_unit_test(a_games_scenery_is_built_in_each_scene_but_an_overlay),
        cmocka_unit_test(a_hint_lies_at_the_bottom_and_lets_clicks_through),
        cmocka_unit_test(time_can_be_scaled_and_paused),
        cmocka_unit_test(losing_the_focus_lets_go_of_keys_and_pauses),
        cmocka_unit_test(a_click_on_a_moving_thing_hits_what_was_on_the_screen),
        cmocka_unit_test(the_game_keeps_time_at_any_frame_rate_and_never_races_after_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
