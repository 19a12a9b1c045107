#include "app/loop.h"
#include "games.h"
#include "support/screens.h"

#include <string.h>

static bool is(player *game, const char *field) { return json_is_true(at(game_of(game), field)); }

static void settle(player *game) {
    for (int ticks = 0; is(game, "busy"); ticks += 4) {
        assert_in_range(ticks, 0, 6000);
        say(game, "tick 4");
    }
    say(game, "tick 1");
}

static void press(player *game, const char *id) {
    say(game, "press %s", id);
    settle(game);
}

static const json_t *item_with(const json_t *list, const char *key, const json_t *value) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(at(json_array_get(list, i), key), value)) return json_array_get(list, i);
    return NULL;
}

// The first item of a list in the `state` reply whose `key` has this text.
static const json_t *find(player *game, const char *list, const char *key, const char *text) {
    json_t *wanted = json_string(text);
    const json_t *item = item_with(at(say(game, "state"), list), key, wanted);
    json_decref(wanted);
    return item;
}

static bool enabled(player *game, const char *id) {
    const json_t *widget = find(game, "ui", "id", id);
    assert_non_null(widget);
    return json_is_true(at(widget, "enabled"));
}

static const json_t *person_in(const json_t *fields, int person) {
    return json_array_get(at(fields, "people"), (size_t)person);
}

static const json_t *node_in(const json_t *state, int person) {
    return item_with(at(state, "nodes"), "id", at(person_in(at(state, "game"), person), "node"));
}

static void click(player *game, int person) {
    assert_true(click_node(game, node_in(say(game, "state"), person)));
}

static void move(player *game, int person) {
    click(game, person);
    settle(game);
}

// A letter for each person: s for the start bank, b for the boat and g for the goal.
static void assert_places(player *game, const char *expected) {
    char places[25] = {0};
    for (int i = 0; person_in(game_of(game), i); i++)
        places[i] = *text_at(person_in(game->reply, i), "place");
    assert_string_equal(places, expected);
}

static player *start(const char *options) {
    player *game = player_open(&river_def, "%s", options);
    assert_true(in_phase(game, "title"));
    say(game, "press play");
    return game;
}

static void let_the_bot_finish(player *game) {
    tr_error error;
    if (!tr_autoplay(&game->session, &error)) fail_msg("%s", error.text);
}

TEST(clicks_board_cross_and_land_and_the_rest_are_refused) {
    player *game = start("");
    assert_false(enabled(game, "go") || enabled(game, "undo"));
    assert_true(click_node(game, find(game, "nodes", "name", "boat")));
    press(game, "go");
    assert_int_equal(int_at(game_of(game), "crossings"), 0);
    click(game, 3);
    click(game, 4); // while the first is in the air
    settle(game);
    assert_places(game, "sssbss");
    move(game, 0);
    move(game, 1); // toward a full boat
    assert_places(game, "bssbss");
    assert_true(click_node(game, find(game, "nodes", "name", "boat")));
    assert_true(is(game, "busy"));
    settle(game);
    assert_string_equal(text_at(game_of(game), "boat"), "goal");
    move(game, 3);
    move(game, 1); // on the far bank
    assert_places(game, "bssgss");
    assert_true(vec3_at(node_in(say(game, "state"), 3), "pos").x > 5);
    assert_int_equal(json_array_size(at(game->reply, "nodes")), 7);
    player_close(game);
}

TEST(the_keys_alone_win_once_everyone_stands_ashore) {
    player *game = start("--set priests=1 --set devils=1");
    for (const char *const *key = (const char *const[]){"1", "2", "space", "3", "3", NULL}; *key;
         key++) {
        assert_true(in_phase(game, "playing"));
        say(game, "key %s", *key);
        settle(game);
    }
    assert_true(in_phase(game, "won"));
    assert_int_equal(int_at(game->reply, "stars"), 3);
    say(game, "key r");
    assert_places(game, "ss");
    player_close(game);
}

TEST(a_loss_comes_on_arrival_and_can_be_undone) {
    player *game = start("");
    const tr_vec3 home = vec3_at(node_in(say(game, "state"), 4), "pos");
    move(game, 0);
    say(game, "press go");
    say(game, "tick 60");
    assert_true(in_phase(game, "playing"));
    await_phase(game, "lost", 1);
    assert_true(json_is_null(at(game->reply, "hint")));
    say(game, "tick 15");
    assert_true(tr_distance(vec3_at(node_in(say(game, "state"), 4), "pos"), home) > 1);
    assert_true(enabled(game, "restart"));
    press(game, "undo");
    assert_true(in_phase(game, "playing"));
    assert_int_equal(int_at(game->reply, "crossings"), 0);
    assert_places(game, "bsssss");
    assert_vec3_near(vec3_at(node_in(say(game, "state"), 4), "pos"), home, 0.01);
    press(game, "undo");
    assert_places(game, "ssssss");
    player_close(game);
}

TEST(undo_and_restart_cut_into_the_solver_at_any_moment) {
    player *game = start("");
    const tr_vec3 mooring = vec3_at(find(game, "nodes", "name", "boat"), "pos");
    for (int ticks = 5; ticks < 330; ticks += 27) {
        say(game, "press solve");
        say(game, "tick %d", ticks);
        if (ticks % 2) say(game, "press restart");
        while (enabled(game, "undo")) say(game, "key u");
        settle(game);
        assert_places(game, "ssssss");
        assert_int_equal(int_at(game->reply, "crossings"), 0);
        assert_vec3_near(vec3_at(find(game, "nodes", "name", "boat"), "pos"), mooring, 0.01);
        for (int i = 0; i < 6; i++) assert_true(float_at(node_in(game->reply, i), "pos.0") < -5);
    }
    move(game, 0);
    move(game, 1);
    press(game, "solve");
    assert_true(in_phase(game, "won"));
    assert_int_equal(int_at(game->reply, "crossings"), 11);
    assert_int_equal(int_at(game->reply, "stars"), 0);
    player_close(game);
}

TEST(the_follow_camera_comes_back_from_a_crossing_that_is_undone_at_once) {
    player *game = start("");
    move(game, 3);
    say(game, "press camera");
    say(game, "tick 60");
    const tr_vec3 before = vec3_at(say(game, "state"), "camera.pos");
    say(game, "press go");
    say(game, "press undo");
    say(game, "tick 150");
    assert_vec3_near(vec3_at(say(game, "state"), "camera.pos"), before, 0.02);
    say(game, "press go");
    say(game, "tick 150");
    assert_true(float_at(say(game, "state"), "camera.pos.0") > before.x + 5);
    player_close(game);
}

TEST(a_hint_marks_its_load_and_costs_a_star) {
    player *game = start("");
    move(game, 2);
    assert_int_equal(int_at(game_of(game), "hint.priests"), 1);
    assert_int_equal(int_at(game->reply, "hint.devils"), 1);
    assert_false(is(game, "people.2.marked"));
    say(game, "key h");
    for (int i = 0; i < 6; i++)
        assert_int_equal(json_is_true(at(person_in(game_of(game), i), "marked")), i == 2 || i == 3);
    let_the_bot_finish(game);
    assert_int_equal(int_at(game_of(game), "stars"), 2);
    player_close(game);
}

TEST(the_clock_waits_while_paused_and_undo_winds_it_again) {
    player *game = start("--set time_limit=2");
    say(game, "key escape");
    say(game, "tick 600");
    say(game, "key escape");
    say(game, "tick 110");
    assert_true(in_phase(game, "playing"));
    await_phase(game, "lost", 0.2f);
    say(game, "press undo");
    say(game, "tick 100");
    assert_true(in_phase(game, "playing"));
    press(game, "solve");
    assert_true(in_phase(game, "won"));
    player_close(game);
}

TEST(a_setup_with_no_solution_says_so_and_the_bot_gives_up) {
    const char *const setups[] = {"--set priests=4 --set devils=4",
                                  "--set priests=1 --set devils=12"};
    for (size_t i = 0; i < TR_COUNT(setups); i++) {
        player *game = start(setups[i]);
        assert_true(json_is_null(at(game_of(game), "best")) &&
                    json_is_null(at(game->reply, "hint")));
        assert_non_null(find(game, "ui", "text", "No solution"));
        press(game, i ? "hint" : "solve");
        assert_non_null(find(game, "ui", "text",
                             "This set-up has no solution. Try fewer devils or more seats."));
        say(game, "key g");
        assert_screen_is_sound(game);
        say(game, "press restart");
        let_the_bot_finish(game);
        assert_true(in_phase(game, "playing"));
        player_close(game);
    }
}

// Where the first priest is on each tick of a hop. Returns how many there are.
static int trace_hop(player *game, tr_vec3 path[40]) {
    int count = 0;
    path[count++] = vec3_at(node_in(say(game, "state"), 0), "pos");
    for (click(game, 0); count < 40; say(game, "tick 1")) {
        path[count++] = vec3_at(node_in(say(game, "state"), 0), "pos");
        if (!is(game, "busy")) break;
    }
    assert_in_range(count, 15, 39);
    return count;
}

TEST(an_arc_is_a_parabola) {
    player *game = start("");
    for (int hop = 0; hop < 2; hop++) {
        tr_vec3 path[40];
        const int count = trace_hop(game, path);
        const tr_vec3 pull = {0, path[2].y - 2 * path[1].y + path[0].y, 0};
        assert_true(pull.y < -0.01f);
        for (int i = 1; i < count - 2; i++)
            assert_vec3_near(tr_sub(tr_add(path[i + 1], path[i - 1]), tr_scale(path[i], 2)), pull,
                             1e-3);
    }
    player_close(game);
}

TEST(a_step_goes_across_then_down_and_up_then_across) {
    player *game = start("--set hop=step");
    for (int hop = 0; hop < 2; hop++) {
        tr_vec3 path[40];
        const int count = trace_hop(game, path);
        const tr_vec3 bank = path[hop ? count - 1 : 0], seat = path[hop ? 0 : count - 1];
        assert_true(seat.y < bank.y - 0.3f);
        int level = 0, upright = 0;
        for (int i = 1; i < count - 1; i++) {
            level += fabsf(path[i].y - bank.y) < 1e-4f;
            upright += fabsf(path[i].x - seat.x) + fabsf(path[i].z - seat.z) < 1e-4f;
        }
        assert_true(level >= 5 && upright >= 5);
        assert_int_equal(level + upright, count - 2);
    }
    player_close(game);
}

static void assert_in_view(player *game, const char *place, float height) {
    json_t *state = json_incref(say(game, "state"));
    assert_true(json_is_array(at(state, "nodes.0.screen")));
    for (int i = 0; person_in(at(state, "game"), i); i++) {
        const char *stands = text_at(person_in(at(state, "game"), i), "place");
        if (place && strcmp(stands, place) != 0 && strcmp(stands, "boat") != 0) continue;
        assert_true(json_is_array(at(node_in(state, i), "screen")));
        const tr_vec3 feet = vec3_at(node_in(state, i), "pos");
        const float low =
            float_at(say(game, "project %f %f %f", feet.x - 0.5, feet.y, feet.z), "screen.1");
        const float high =
            float_at(say(game, "project %f %f %f", feet.x + 0.5, feet.y + 1.6, feet.z), "screen.1");
        assert_true(low - high >= 0.03f * height);
    }
    json_decref(state);
}

static void switch_camera(player *game, const char *mode) {
    say(game, "key v");
    say(game, "tick 60");
    assert_string_equal(text_at(say(game, "state"), "camera.mode"), mode);
}

TEST(everyone_can_be_seen_and_clicked_in_every_layout_and_window) {
    const int crowds[] = {3, 6, 12}, widths[] = {960, 1680};
    for (int variant = 0; variant < 6; variant++) {
        const int n = crowds[variant / 2];
        player *game =
            player_open(&river_def, "--size %dx720 --set priests=%d --set devils=%d --set seats=6",
                        widths[variant % 2], n, n);
        say(game, "press play");
        say(game, "press graph");
        assert_in_view(game, NULL, 720);
        switch_camera(game, "follow");
        assert_in_view(game, "start", 720);
        for (int seat = 0; seat < 6; seat++) move(game, seat % 2 * n + seat / 2);
        assert_in_view(game, "start", 720);
        press(game, "solve");
        assert_in_view(game, "goal", 720);
        switch_camera(game, "overview");
        assert_in_view(game, NULL, 720);
        player_close(game);
    }
}

TEST(the_twelve_levels_can_be_won_and_rise_in_difficulty) {
    player *game = player_open(&river_def, "--seed 1");
    int last = 0;
    for (int level = 1; level <= 12; level++) {
        say(game, "press level.%d", level);
        const int fewest = int_at(game_of(game), "best");
        const int difficulty = fewest * 100 + (int)json_array_size(at(game->reply, "people"));
        assert_true(difficulty > last);
        last = difficulty;
        let_the_bot_finish(game);
        assert_int_equal(int_at(game_of(game), "stars"), 3);
        assert_int_equal(int_at(game->reply, "crossings"), fewest);
        assert_screen_is_sound(game);
    }
    assert_null(find(game, "ui", "id", "level.13"));
    player_close(game);
}

TEST(the_title_screen_sets_the_options) {
    player *game = player_open(&river_def, "--seed 1");
    const char *const widgets[] = {"priests.more", "devils.more", "seats.more", "time_limit",
                                   "play"};
    for (size_t i = 0; i < TR_COUNT(widgets); i++) say(game, "press %s", widgets[i]);
    assert_int_equal(int_at(game_of(game), "best"), 9);
    assert_in_range(int_at(game->reply, "time_left"), 140, 160);
    player_close(game);
}

TEST(every_screen_is_sound_in_both_languages_at_any_size) {
    const char *const steps[] = {"press rules", "press rules", "press level.7", "key g",
                                 "key h",       "key 1",       "key space",     "key u",
                                 "key s",       "press menu",  "tick 30",       "press play",
                                 "key g",       "tick 130"};
    player *game =
        player_open(&river_def, "--set priests=12 --set devils=7 --set seats=6 --set time_limit=2");
    for (size_t i = 0; i < TR_COUNT(steps); i++) {
        say(game, "%s", steps[i]);
        settle(game);
        assert_screen_suits_everyone(game);
    }
    assert_true(in_phase(game, "lost"));
    say(game, "press restart");
    say(game, "press solve");
    await_phase(game, "won", 120);
    say(game, "tick 90");
    assert_screen_suits_everyone(game);
    player_close(game);
}

static void play_by_solver(player *game) {
    for (int tick = 0; tick < 3000; tick++) {
        const char *const widgets[] = {"solve", "undo", "solve", "hint"};
        if (tick % 250 == 0 && tick < 1000) tr_seat_press(&game->session.seat, widgets[tick / 250]);
        tr_session_tick(&game->session);
    }
}

TEST(a_steady_tick_allocates_nothing) {
    player *game = start("");
    say(game, "key g");
    play_by_solver(game);
    say(game, "press restart");
    const size_t before = allocation_count();
    play_by_solver(game);
    assert_int_equal(allocation_count(), before);
    assert_true(in_phase(game, "won"));
    player_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_board_cross_and_land_and_the_rest_are_refused),
        cmocka_unit_test(the_keys_alone_win_once_everyone_stands_ashore),
        cmocka_unit_test(a_loss_comes_on_arrival_and_can_be_undone),
        cmocka_unit_test(undo_and_restart_cut_into_the_solver_at_any_moment),
        cmocka_unit_test(the_follow_camera_comes_back_from_a_crossing_that_is_undone_at_once),
        cmocka_unit_test(a_hint_marks_its_load_and_costs_a_star),
        cmocka_unit_test(the_clock_waits_while_paused_and_undo_winds_it_again),
        cmocka_unit_test(a_setup_with_no_solution_says_so_and_the_bot_gives_up),
        cmocka_unit_test(an_arc_is_a_parabola),
        cmocka_unit_test(a_step_goes_across_then_down_and_up_then_across),
        cmocka_unit_test(everyone_can_be_seen_and_clicked_in_every_layout_and_window),
        cmocka_unit_test(the_twelve_levels_can_be_won_and_rise_in_difficulty),
        cmocka_unit_test(the_title_screen_sets_the_options),
        cmocka_unit_test(every_screen_is_sound_in_both_languages_at_any_size),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
