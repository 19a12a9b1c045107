#include "app/toy.h"
#include "asset/content.h"
#include "games.h"
#include "support/scratch.h"
#include "support/screens.h"

#include <string.h>

enum { CROWD = 100000 };

// Its names are of two letters, so that every word on the screen is the inspector's own.
static void zoo_start(tr_world *world, void *state) {
    static const tr_node_def hand = {.name = "B2", .position = {0, 1, 0}, .shape = TR_SPHERE};
    static const tr_node_def arm = {.name = "B1", .children = &hand, .child_count = 1};
    const tr_node body = tr_node_create(world, &(tr_node_def){.name = "A1",
                                                              .tag = "T",
                                                              .layer = 3,
                                                              .position = {1, 1, 0},
                                                              .rotation = {10, 20, 30},
                                                              .shape = TR_CAPSULE,
                                                              .glow = 1,
                                                              .light.range = 2,
                                                              .pickable = true,
                                                              .children = &arm,
                                                              .child_count = 1});
    TR_PLAY(world, body, TR_WAIT(1), TR_PARALLEL(TR_FADE_TO(2, 0.5f), TR_SCALE_TO(4, {2, 2, 2})),
            TR_DESTROY());
    const tr_pool pool =
        tr_pool_create(world, &(tr_pool_def){&(tr_node_def){.name = "P"}, .cap = 9});
    tr_pool_take(world, pool);
    tr_node_destroy(world, tr_pool_take(world, pool));

    tr_nav *nav = *(tr_nav **)state = tr_nav_create(&(tr_nav_def){8, 8, .origin = {-4, -4}});
    const tr_node walker = tr_node_create(world, &(tr_node_def){.name = "W"});
    tr_agent_add(world, walker, &(tr_agent_def){nav, .speed = 0.1f});
    tr_agent_go(world, walker, tr_v3(3, 0, 3));
}

static void zoo_stop(tr_world *world, void *state) {
    (void)world;
    tr_nav_destroy(*(tr_nav **)state);
}

static void crowd_start(tr_world *world, void *state) {
    (void)state;
    for (int i = 0; i < CROWD; i++) tr_node_create(world, &(tr_node_def){0});
}

static const tr_game_def zoo_def = {.scene = {sizeof(tr_nav *), zoo_start, .stop = zoo_stop}};
static const tr_game_def crowd_def = {.scene.start = crowd_start};

static const json_t *item_with(player *game, const char *field, const char *value) {
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach(at(say(game, "state"), "ui"), i, item) {
        if (strcmp(text_at(item, field), value) == 0) return item;
    }
    return NULL;
}

static bool shows(player *game, const char *text) { return item_with(game, "text", text); }

static void click_at(player *game, const char *point) {
    const json_t *reply = say(game, "project %s", point);
    say(game, "click %d %d", int_at(reply, "screen.0"), int_at(reply, "screen.1"));
}

TEST(f3_opens_and_closes_it_and_closed_it_holds_nothing) {
    player *game = player_open(&zoo_def, "--seed 1");
    say(game, "move 100 100");
    say(game, "tick 5");
    const size_t before = allocation_count();
    for (int i = 0; i < 5; i++) tr_session_tick(&game->session);
    assert_int_equal(allocation_count(), before);
    assert_null(game->session.seat.inspector.open);
    say(game, "key f3");
    assert_true(shows(game, "Inspector"));
    say(game, "key f3");
    assert_int_equal(json_array_size(at(say(game, "state"), "ui")), 0);
    assert_null(game->session.seat.inspector.open);
    player_close(game);
}

TEST(the_tree_folds_and_a_row_shows_its_node) {
    player *game = player_open(&zoo_def, "--seed 1");
    say(game, "key f3");
    assert_false(shows(game, "B1"));
    say(game, "press inspector.fold.0");
    assert_true(shows(game, "B1") && !shows(game, "B2") && !shows(game, "Position"));
    say(game, "press inspector.row.0");
    assert_true(shows(game, "1,  1,  0") && shows(game, "10,  20,  30"));
    say(game, "press inspector.fold.0");
    assert_false(shows(game, "B1"));

    const char *const keys[] = {"f4", "right", "down"};
    for (size_t i = 0; i < TR_COUNT(keys); i++) say(game, "key %s", keys[i]);
    assert_true(shows(game, "In the world"));
    say(game, "press inspector.parent");
    assert_true(shows(game, "10,  20,  30"));
    say(game, "tick 400");
    assert_false(shows(game, "Position") || shows(game, "A1"));
    player_close(game);
}

TEST(each_click_in_the_world_selects_one_level_further_in) {
    player *game = player_open(&zoo_def, "--seed 1");
    say(game, "key f3");
    click_at(game, "0.55 1.9 0.3");
    assert_false(shows(game, "Position"));
    say(game, "key f4");
    click_at(game, "0.55 1.9 0.3");
    assert_true(shows(game, "10,  20,  30") && !shows(game, "B1"));
    click_at(game, "0.55 1.9 0.3");
    assert_true(shows(game, "B1") && !shows(game, "B2"));
    click_at(game, "0.55 1.9 0.3");
    assert_true(shows(game, "B2") && shows(game, "sphere"));
    click_at(game, "0 4 0");
    assert_false(shows(game, "Position"));
    player_close(game);
}

TEST(it_tells_of_actions_and_pools_in_both_languages) {
    player *game = player_open(&zoo_def, "--seed 1");
    say(game, "key f3");
    say(game, "press inspector.tab.1");
    assert_true(shows(game, "Wait 1/4"));
    say(game, "press inspector.row.0");
    say(game, "tick 200");
    assert_true(shows(game, "Scale to 3/4") && shows(game, "4.  Destroy"));
    for (int tab = 3; tab >= 0; tab--) {
        say(game, "press inspector.tab.%d", tab);
        assert_int_equal(shows(game, "1 / 2 / 9"), tab == 2);
        assert_screen_suits_everyone(game);
    }
    say(game, "press inspector.row.2");
    assert_true(shows(game, "Moving"));
    assert_screen_suits_everyone(game);
    player_close(game);
}

TEST(pause_holds_the_game_and_step_lets_one_tick_through) {
    player *game = player_open(&toy_def, "--seed 1");
    assert_int_equal(int_at(say(game, "key f6"), "tick"), 1);
    assert_int_equal(int_at(say(game, "key f3"), "tick"), 2);
    say(game, "key f6");
    assert_int_equal(int_at(say(game, "tick 100"), "tick"), 2);
    assert_int_equal(int_at(say(game, "key f7"), "tick"), 3);
    assert_int_equal(int_at(say(game, "press inspector.step"), "tick"), 4);
    assert_int_equal(int_at(say(game, "press inspector.pause"), "tick"), 5);
    assert_int_equal(int_at(say(game, "key f7"), "tick"), 5);
    say(game, "press inspector.close");
    assert_int_equal(int_at(say(game, "tick 4"), "tick"), 10);
    player_close(game);
}

TEST(a_release_goes_where_its_press_went) {
    player *game = player_open(&toy_def, "--seed 1");
    const char *const lines[] = {"move 900 600", "down", "key f3", "key f4", "up", "tick 1"};
    for (size_t i = 0; i < TR_COUNT(lines); i++) say(game, "%s", lines[i]);
    assert_false(tr_button_held(((toy *)state_of(game))->world, TR_LEFT));
    say(game, "key n");
    say(game, "key escape");
    say(game, "press inspector.tab.1");
    assert_true(shows(game, "Paused") && shows(game, "Running: 1"));
    player_close(game);
}

TEST(a_hundred_thousand_nodes_scroll_and_only_those_in_sight_are_declared) {
    player *game = player_open(&crowd_def, "--seed 1");
    say(game, "key f3");
    assert_in_range(json_array_size(at(say(game, "state"), "ui")), 20, 100);
    say(game, "move 100 400");
    say(game, "wheel -10");
    assert_true(shows(game, "31") && !shows(game, "30"));
    const json_t *bar = item_with(game, "id", "inspector.scroll");
    say(game, "move %d 400", int_at(bar, "rect.0") + 4);
    say(game, "down");
    say(game, "move 700 719");
    say(game, "up");
    assert_true(shows(game, "100000"));
    assert_screen_suits_everyone(game);
    player_close(game);
}

// Each of the inspector's commands takes a tick, for which the plain run waits instead.
static char *record(const tr_game_def *def, const char *options, bool inspected) {
    static const char *const lines[] = {"press play",
                                        "tick 30",
                                        "+key f3",
                                        "+key f8",
                                        "+key f9",
                                        "key space",
                                        "click 900 300",
                                        "+press inspector.row.1",
                                        "+key f4",
                                        "+click 640 400",
                                        "+key down",
                                        "+key right",
                                        "tick 40",
                                        "+key wheel_up",
                                        "+press inspector.tab.1",
                                        "+key f4",
                                        "click 700 200",
                                        "+press inspector.tab.2",
                                        "+press inspector.tab.3",
                                        "tick 30"};
    const scratch folder = scratch_create();
    const scratch file = scratch_path(&folder, "run");
    player *game = player_open(def, "%s --record %s", options, file.path);
    for (size_t i = 0; i < TR_COUNT(lines); i++)
        say(game, "%s", lines[i][0] != '+' ? lines[i] : inspected ? lines[i] + 1 : "tick 1");
    player_close(game);
    tr_file text;
    assert_true(tr_file_read(file.path, TR_MAX_CONTENT_FILE, &text, &(tr_error){""}));
    scratch_remove(&folder);
    return text.bytes;
}

TEST(every_games_recording_is_the_same_with_it_open) {
    const tr_game_def *const games[] = {&disks_def, &fruit_def, &river_def, &rpg_def};
    for (size_t i = 0; i < TR_COUNT(games); i++) {
        const char *options = games[i] == &rpg_def ? "--set story=starter" : "";
        char *plain = record(games[i], options, false),
             *inspected = record(games[i], options, true);
        assert_string_equal(plain, inspected);
        free(plain);
        free(inspected);
    }
}

static tr_image picture_after(player *game, const char *line) {
    const scratch folder = scratch_create();
    const scratch file = scratch_path(&folder, "picture.png");
    tr_image image;
    say(game, "%s", line);
    say(game, "screenshot %s", file.path);
    assert_true(tr_image_load_file(file.path, &image, &(tr_error){""}));
    scratch_remove(&folder);
    return image;
}

// In the middle of the picture, clear of both panels.
static int pixels_changed(tr_image before, tr_image after) {
    int count = 0;
    for (int y = 0; y < before.height; y++)
        for (int x = before.width / 3; x < before.width * 2 / 3; x++)
            count += memcmp(&before.pixels[y * before.width + x],
                            &after.pixels[y * before.width + x], sizeof(tr_pixel)) != 0;
    free(after.pixels);
    return count;
}

TEST(marks_and_the_highlight_are_drawn_over_the_world_and_leave_no_trace) {
    player *game = player_open(&zoo_def, "--size 480x270 --quality low");
    say(game, "key f3");
    const tr_image plain = picture_after(game, "key f6");
    const uint64_t hash = tr_director_hash(&game->session.director);
    const char *const pairs[][2] = {{"key f8", "key f8"},
                                    {"key f9", "key f9"},
                                    {"press inspector.row.0", "press inspector.deselect"}};
    for (size_t i = 0; i < TR_COUNT(pairs); i++) {
        assert_true(pixels_changed(plain, picture_after(game, pairs[i][0])) > 50);
        assert_int_equal(pixels_changed(plain, picture_after(game, pairs[i][1])), 0);
    }
    assert_true(tr_director_hash(&game->session.director) == hash);
    say(game, "press inspector.tab.3");
    assert_true(shows(game, "Draw calls"));
    assert_screen_suits_everyone(game);
    free(plain.pixels);
    player_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f3_opens_and_closes_it_and_closed_it_holds_nothing),
        cmocka_unit_test(the_tree_folds_and_a_row_shows_its_node),
        cmocka_unit_test(each_click_in_the_world_selects_one_level_further_in),
        cmocka_unit_test(it_tells_of_actions_and_pools_in_both_languages),
        cmocka_unit_test(pause_holds_the_game_and_step_lets_one_tick_through),
        cmocka_unit_test(a_release_goes_where_its_press_went),
        cmocka_unit_test(a_hundred_thousand_nodes_scroll_and_only_those_in_sight_are_declared),
        cmocka_unit_test(every_games_recording_is_the_same_with_it_open),
        cmocka_unit_test(marks_and_the_highlight_are_drawn_over_the_world_and_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
