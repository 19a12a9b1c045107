#include "app/loop.h"
#include "games.h"
#include "support/screens.h"

static const char *const motions[] = {"kinematic", "physics"};

static void start_round(player *game) {
    if (in_phase(game, "title")) say(game, "press play");
    assert_true(in_phase(game, "waiting"));
    say(game, "key space");
    await_phase(game, "playing", 3.1f);
}

static void shoot_everything(player *game) {
    while (in_phase(game, "playing"))
        if (!click_node(game, at(say(game, "state"), "nodes.0"))) say(game, "tick 10");
}

TEST(a_game_goes_from_title_through_a_countdown_to_its_end) {
    player *game = player_open(&disks_def, "--set disks_per_round=2");
    assert_true(in_phase(game, "title"));
    say(game, "press play");
    say(game, "tick 600");
    say(game, "click 640 400");
    say(game, "tick 179");
    assert_true(in_phase(game, "countdown"));
    assert_int_equal(int_at(game->reply, "pool.created"), 0);
    assert_int_equal(json_array_size(at(say(game, "state"), "nodes")), 0);
    say(game, "tick 1");
    assert_true(in_phase(game, "playing"));
    await_phase(game, "over", 20);
    assert_int_equal(int_at(game->reply, "pool.active") + int_at(game->reply, "score"), 0);
    say(game, "press restart");
    assert_true(in_phase(game, "waiting"));
    player_close(game);
}

TEST(a_disk_flies_the_exact_parabola_until_it_lands) {
    player *game = player_open(&disks_def, "--set mode=sudden_death");
    start_round(game);
    const float dt = 1.0f / 60;
    const tr_vec3 first = tr_sub(vec3_at(say(game, "state"), "nodes.0.pos"), tr_v3(-15, 10, 5));
    const tr_vec3 velocity = tr_add(tr_scale(first, 60), tr_v3(0, 2.5f * dt, 0));
    int tick = 1;
    for (; at(say(game, "state"), "nodes.0"); tick++) {
        const float t = (float)tick * dt;
        const tr_vec3 position = vec3_at(game->reply, "nodes.0.pos");
        assert_vec3_near(position, tr_add(tr_v3(-15, 10 - 2.5f * t * t, 5), tr_scale(velocity, t)),
                         1e-3);
        assert_true(position.y >= 0);
        say(game, "tick 1");
    }
    assert_in_range(tick, 150, 200);
    player_close(game);
}

TEST(hitting_every_disk_wins_with_either_motion_and_a_small_pool) {
    for (size_t i = 0; i < TR_COUNT(motions); i++) {
        player *game =
            player_open(&disks_def, "--set motion=%s --set disks_per_round=3", motions[i]);
        for (int round = 1; round <= 10; round++) {
            start_round(game);
            assert_int_equal(int_at(game_of(game), "round"), round);
            shoot_everything(game);
        }
        assert_true(in_phase(game, "won"));
        assert_in_range(int_at(game->reply, "score"), 400, 900);
        assert_int_equal(int_at(game->reply, "pool.created"), 3);
        player_close(game);
    }
}

TEST(one_click_hits_only_the_nearest_of_disks_in_line) {
    player *game = player_open(&disks_def, "--set mode=sudden_death");
    for (int round = 1; round < 3; round++) {
        start_round(game);
        shoot_everything(game);
    }
    start_round(game); // the first and third now overlap at their trap
    assert_true(click_node(game, at(say(game, "state"), "nodes.0")));
    assert_int_equal(int_at(game_of(game), "pool.active"), 2);
    assert_int_equal(int_at(game->reply, "score"), 40);
    assert_int_equal(int_at(game->reply, "pool.created"), 3);
    player_close(game);
}

TEST(pausing_and_reading_the_rules_stop_the_disks_and_the_gun) {
    const char *const ways[][2] = {{"key escape", "key escape"},
                                   {"press pause", "press resume"},
                                   {"press rules", "press rules"}};
    player *game = player_open(&disks_def, "--set mode=sudden_death");
    start_round(game);
    for (size_t i = 0; i < TR_COUNT(ways); i++) {
        const int x = int_at(say(game, "state"), "nodes.0.screen.0");
        const int y = int_at(game->reply, "nodes.0.screen.1");
        say(game, "%s", ways[i][0]);
        const tr_vec3 stopped = vec3_at(say(game, "state"), "nodes.0.pos");
        say(game, "click %d %d", x, y);
        say(game, "tick 300");
        assert_vec3_near(vec3_at(say(game, "state"), "nodes.0.pos"), stopped, 0);
        say(game, "%s", ways[i][1]);
        say(game, "tick 5");
        assert_true(vec3_at(say(game, "state"), "nodes.0.pos").x > stopped.x);
    }
    say(game, "key p");
    say(game, "press restart");
    assert_true(in_phase(game, "waiting"));
    assert_int_equal(int_at(game->reply, "pool.active"), 0);
    player_close(game);
}

TEST(the_title_screen_sets_the_options) {
    player *game = player_open(&disks_def, "--seed 1");
    say(game, "press disks_per_round.less");
    say(game, "press motion.1");
    say(game, "press play");
    assert_string_equal(text_at(game_of(game), "motion"), "physics");
    assert_int_equal(int_at(game->reply, "needed"), 6);
    start_round(game);
    await_phase(game, "over", 60);
    assert_int_equal(int_at(game->reply, "launched"), 9);
    say(game, "press menu");
    await_phase(game, "title", 1);
    say(game, "press mode.1");
    assert_string_equal(text_at(game_of(game), "mode"), "sudden_death");
    player_close(game);
}

TEST(every_screen_is_sound_in_both_languages_at_any_size) {
    for (int trials = 0; trials < 2; trials++) {
        player *game =
            player_open(&disks_def, "--set mode=%s --set motion=physics --set disks_per_round=1",
                        trials ? "trials" : "sudden_death");
        assert_screen_and_rules_suit_everyone(game);
        say(game, "press play");
        assert_screen_and_rules_suit_everyone(game);
        say(game, "key space");
        assert_screen_and_rules_suit_everyone(game);
        await_phase(game, "over", 20);
        assert_screen_suits_everyone(game);
        say(game, "press restart");
        tr_error error;
        assert_true(tr_autoplay(&game->session, &error));
        assert_true(in_phase(game, trials ? "won" : "over"));
        say(game, "tick 60");
        assert_screen_suits_everyone(game);
        player_close(game);
    }
}

TEST(a_steady_tick_allocates_nothing) {
    for (size_t i = 0; i < TR_COUNT(motions); i++) {
        player *game =
            player_open(&disks_def, "--set motion=%s --set mode=sudden_death", motions[i]);
        tr_error error;
        assert_true(tr_autoplay(&game->session, &error));
        say(game, "press restart");
        const size_t before = allocation_count();
        const uint64_t started = game->session.director.ticks;
        tr_seat *seat = &game->session.seat;
        for (int tick = 0; tick < 3000; tick++) { // a sweep of shots across the left trap
            if (tick % 2) tr_seat_click(seat, (tr_vec2){230 + (float)(tick % 90), 310}, TR_LEFT);
            if (tick % 600 == 599) tr_seat_press(seat, "restart");
            tr_session_tick(&game->session);
        }
        assert_int_equal(allocation_count(), before);
        assert_int_equal(game->session.director.ticks, started + 3000);
        player_close(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_goes_from_title_through_a_countdown_to_its_end),
        cmocka_unit_test(a_disk_flies_the_exact_parabola_until_it_lands),
        cmocka_unit_test(hitting_every_disk_wins_with_either_motion_and_a_small_pool),
        cmocka_unit_test(one_click_hits_only_the_nearest_of_disks_in_line),
        cmocka_unit_test(pausing_and_reading_the_rules_stop_the_disks_and_the_gun),
        cmocka_unit_test(the_title_screen_sets_the_options),
        cmocka_unit_test(every_screen_is_sound_in_both_languages_at_any_size),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
