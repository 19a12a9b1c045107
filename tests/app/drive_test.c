#include "app/toy.h"
#include "support/player.h"
#include "support/scratch.h"

#include <string.h>

TEST(state_tells_of_the_game_the_camera_the_interface_and_the_nodes) {
    player *game = player_open(&toy_def, "--size 800x600");
    const json_t *state = say(game, "state");
    assert_int_equal(strlen(text_at(state, "hash")), 16);
    assert_string_equal(text_at(state, "camera.mode"), "fixed");
    assert_string_equal(text_at(state, "ui.0.text"), "Hits: 0");
    assert_string_equal(text_at(state, "ui.1.id"), "slow");
    assert_string_equal(text_at(state, "game.odd.0"), "%s%n?");
    assert_true(json_is_null(at(state, "game.odd.1")));
    assert_vec3_near(vec3_at(state, "nodes.0.pos"), tr_v3(-3, 1, 0), 0);
    assert_true(click_node(game, at(state, "nodes.0")));
    assert_int_equal(int_at(game->reply, "tick"), 1);
    assert_int_equal(int_at(game_of(game), "hits"), 1);

    assert_int_equal(int_at(say(game, "project 0 1 0"), "screen.0"), 400);
    assert_true(json_is_null(at(say(game, "project 0 1 50"), "screen")));
    player_close(game);
}

TEST(queued_input_arrives_with_the_next_tick_and_widgets_shield_the_world) {
    player *game = player_open(&toy_def, "--seed 1");
    const char *const lines[] = {"move 900.5 600", "down", "up LEFT", "wheel 2", "wheel -5"};
    for (size_t i = 0; i < TR_COUNT(lines); i++) say(game, "%s", lines[i]);
    assert_int_equal(int_at(game_of(game), "misses"), 0);
    say(game, "\xef\xbb\xbf  TICK\t1 \r\n");
    say(game, "press slow");
    say(game, "click 900 600 right");
    assert_int_equal(int_at(game_of(game), "misses"), 1);
    assert_int_equal(int_at(game_of(game), "wheel"), -3);
    player_close(game);
}

TEST(a_bad_line_gets_an_error_and_changes_nothing) {
    const char *const cases[][2] = {
        {"", "empty"},
        {"tock 1", "did you mean 'tick'"},
        {"tick", "tick N"},
        {"tick -1", "whole number"},
        {"tick 1.5", "whole number"},
        {"tick 99999999999999", "whole number"},
        {"tick 1 2", "wrong arguments"},
        {"click 10 nan", "not a number"},
        {"click 1280 10", "outside the window"},
        {"click 900 600 fourth", "no button"},
        {"press nothing", "no widget"},
        {"key %s%n\xff", "no key"},
        {"wheel up", "whole number"},
        {"state please", "wrong arguments"},
        {"screenshot /no/such/folder/a.png", "/no/such/folder/a.png"},
    };
    player *game = player_open(&toy_def, "--quality low"),
           *undisturbed = player_open(&toy_def, " ");
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        assert_ptr_equal(at(try_saying(game, cases[i][0]), "ok"), json_false());
        assert_contains(text_at(game->reply, "error"), cases[i][1]);
    }
    say(game, "tick 1");
    say(undisturbed, "tick 1");
    assert_true(json_equal(say(game, "state"), say(undisturbed, "state")));
    player_close(game);
    player_close(undisturbed);
}

TEST(a_screenshot_has_the_windows_size_and_leaves_the_game_alone) {
    const scratch folder = scratch_create();
    player *game = player_open(&toy_def, "--size 320x200");
    say(game, "tick 3");
    const uint64_t before = tr_director_hash(&game->session.director);
    say(game, "screenshot %s/截 图.png", folder.path);
    say(game, "state");
    assert_int_equal(tr_director_hash(&game->session.director), before);

    tr_error error;
    tr_image image;
    tr_content *content = tr_content_open(folder.path, &error);
    assert_true(tr_image_load(content, "截 图.png", &image, &error));
    assert_true(image.width == 320 && image.height == 200);
    assert_true(image.pixels[300].b > image.pixels[300].r); // the sky
    free(image.pixels);
    tr_content_close(content);
    player_close(game);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(state_tells_of_the_game_the_camera_the_interface_and_the_nodes),
        cmocka_unit_test(queued_input_arrives_with_the_next_tick_and_widgets_shield_the_world),
        cmocka_unit_test(a_bad_line_gets_an_error_and_changes_nothing),
        cmocka_unit_test(a_screenshot_has_the_windows_size_and_leaves_the_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
