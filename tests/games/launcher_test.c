#include "games.h"
#include "support/scratch.h"
#include "support/screens.h"

#include <string.h>

static void visit(player *door, const tr_game_def *game) {
    say(door, "press %s", game->name);
    await_phase(door, "title", 1);
    assert_ptr_equal(door->session.assets.game, game);
    say(door, "press play");
    if (in_phase(door, "cutscene")) say(door, "key escape");
    say(door, "key escape");
    assert_screen_suits_everyone(door);
    say(door, "press settings");
    assert_screen_suits_everyone(door);
    if (game->control_count > 0) {
        say(door, "press bindings");
        assert_screen_suits_everyone(door);
        say(door, "key escape");
    }
    say(door, "key escape");
    say(door, "press home");
    await_phase(door, "launcher", 1);
}

TEST(each_card_opens_its_game_and_the_pause_menu_leads_back) {
    const char *const runs[] = {"drive launcher --size 640x480", "drive launcher --lang zh",
                                "drive launcher --size 2520x1080 --lang zh"};
    for (size_t run = 0; run < TR_COUNT(runs); run++) {
        player *door = player_open_suite(&troupe_suite, runs[run]);
        for (size_t i = 0; i < troupe_suite.game_count; i++) visit(door, troupe_suite.games[i]);
        assert_screen_suits_everyone(door);
        say(door, "press settings");
        assert_screen_suits_everyone(door);
        say(door, "key escape");
        say(door, "press quit");
        assert_true(door->session.director.quit);
        player_close(door);
    }
}

TEST(every_card_has_its_picture) {
    const scratch folder = scratch_create();
    player *door = player_open_suite(&troupe_suite, "drive launcher --quality low --size 640x480");
    say(door, "screenshot %s/door.png", folder.path); // fails if an image is missing
    assert_true(tr_renderer_stats(door->session.screen.renderer).drawn > 100);
    player_close(door);
    scratch_remove(&folder);
}

static bool refuse_to_load(const tr_loading *loading, tr_error *error) {
    (void)loading;
    return tr_fail(error, "broken on purpose");
}

TEST(a_game_that_cannot_load_leaves_the_launcher_running_and_says_so) {
    const tr_game_def broken = {.name = "disks", .load = refuse_to_load}, *games = &broken;
    player *door = player_open_suite(
        &(tr_suite_def){"test", &games, 1, .launcher = troupe_suite.launcher}, "drive launcher");
    say(door, "press disks");
    say(door, "tick 60");
    assert_true(in_phase(door, "launcher") && tr_director_fade(&door->session.director) == 0);
    char *texts = json_dumps(at(say(door, "state"), "ui"), 0);
    assert_contains(texts, "disks could not start");
    free(texts);
    player_close(door);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_opens_its_game_and_the_pause_menu_leads_back),
        cmocka_unit_test(every_card_has_its_picture),
        cmocka_unit_test(a_game_that_cannot_load_leaves_the_launcher_running_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
