#include "app/toy.h"
#include "support/player.h"
#include "support/scratch.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static player *open_in(const scratch *home) {
    return player_open(&toy_def, "--home %s", home->path);
}
static tr_world *world_of(const player *game) { return game->session.director.scenes[0].world; }
static const tr_settings *settings_of(const player *game) {
    return &game->session.profile.settings;
}

static void assert_file(const scratch *home, const char *name, const char *part) {
    tr_file file;
    tr_error error;
    if (!tr_file_read(scratch_path(home, name).path, 1 << 20, &file, &error))
        fail_msg("%s", error.text);
    assert_contains(file.bytes, part);
    free(file.bytes);
}

static void assert_on_screen(player *game, const char *part) {
    char *texts = json_dumps(at(say(game, "state"), "ui"), 0);
    assert_contains(texts, part);
    free(texts);
    assert_screen_is_sound(game);
}

static void change_setting(player *game, const char *widget) {
    say(game, "key escape");
    say(game, "press settings");
    say(game, "press %s", widget);
    assert_screen_is_sound(game);
    say(game, "press close");
    say(game, "press resume");
}

TEST(settings_take_effect_at_once_and_outlast_the_run_but_options_do_not) {
    const scratch folder = scratch_create(), home = scratch_path(&folder, "新/家");
    player *game = player_open(&toy_def, "--home %s --quality low", home.path);
    assert_int_not_equal(access(home.path, F_OK), 0);
    change_setting(game, "language.2");
    change_setting(game, "shake");
    change_setting(game, "music");
    say(game, "key f11");
    say(game, "key escape");
    assert_on_screen(game, "已暂停");
    player_close(game);

    game = open_in(&home);
    assert_int_equal(settings_of(game)->language, TR_FIRST_LANGUAGE + TR_CHINESE);
    assert_true(!settings_of(game)->shake && settings_of(game)->fullscreen);
    assert_int_equal(settings_of(game)->music, 50);
    assert_int_equal(settings_of(game)->quality, TR_QUALITY_AUTO);
    player_close(game);
    scratch_remove(&folder);
}

TEST(only_better_results_are_kept_and_two_games_at_once_lose_none) {
    const scratch home = scratch_create();
    player *one = open_in(&home), *other = open_in(&home);
    tr_best_offer(world_of(one), "score", 50, TR_HIGHER_IS_BETTER);
    assert_true(tr_best_of(world_of(one), "score").fresh);
    tr_best_offer(world_of(one), "score", 50, TR_HIGHER_IS_BETTER);
    assert_false(tr_best_of(world_of(one), "score").fresh);
    tr_best_offer(world_of(other), "score", 40, TR_HIGHER_IS_BETTER);
    tr_best_offer(world_of(other), "时间", 9, TR_LOWER_IS_BETTER);
    tr_best_offer(world_of(one), "时间", 7, TR_LOWER_IS_BETTER);
    change_setting(one, "shake");
    change_setting(other, "quality.1");
    player_close(one);
    player_close(other);

    player *later = open_in(&home);
    assert_int_equal(tr_best_of(world_of(later), "score").value, 50);
    assert_int_equal(tr_best_of(world_of(later), "时间").value, 7);
    assert_false(tr_best_of(world_of(later), "other").exists);
    assert_true(!settings_of(later)->shake && settings_of(later)->quality == TR_QUALITY_MEDIUM);
    player_close(later);
    scratch_remove(&home);
}

TEST(a_damaged_file_is_set_aside_with_a_message_and_the_game_starts) {
    const char *const cases[][3] = {
        {"settings.json", "", "settings.json.damaged"},
        {"settings.json", "{\"version\": 1, \"volume\": 3", "settings.json.damaged-2"},
        {"settings.json", "{\"version\": 1, \"volume\": 300}", "settings.json.damaged-3"},
        {"settings.json", "[\"\xff\xfe\"]", "settings.json.damaged-4"},
        {"records.json", "{\"best\": {}}", "records.json.damaged"},
        {"records.json", "{\"version\": 1, \"best\": {\"Toy\": {\"a\": \"1\"}}}",
         "records.json.damaged-2"},
    };
    const scratch home = scratch_create();
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        scratch_write(&home, cases[i][0], cases[i][1]);
        player *game = open_in(&home);
        assert_on_screen(game, cases[i][2]);
        assert_int_equal(settings_of(game)->volume, 80);
        change_setting(game, "shake");
        tr_best_offer(world_of(game), "score", (int)i, TR_HIGHER_IS_BETTER);
        player_close(game);
    }
    for (size_t i = 0; i < TR_COUNT(cases); i++) assert_file(&home, cases[i][2], cases[i][1]);
    assert_file(&home, "records.json", "\"score\": 5");
    scratch_remove(&home);
}

TEST(a_file_from_a_newer_release_is_left_untouched) {
    const scratch home = scratch_create();
    const char *newer = "{\"version\": 2, \"best\": [\"of another shape\"]}";
    scratch_write(&home, "records.json", newer);
    player *game = open_in(&home);
    assert_on_screen(game, "newer release");
    tr_best_offer(world_of(game), "score", 5, TR_HIGHER_IS_BETTER);
    assert_int_equal(tr_best_of(world_of(game), "score").value, 5);
    player_close(game);
    assert_file(&home, "records.json", newer);
    scratch_remove(&home);
}

// These are version 1 of both formats, as a Windows editor would save them.
TEST(edited_files_load_and_keep_what_this_release_does_not_know) {
    const scratch home = scratch_create();
    scratch_write(&home, "settings.json",
                  "\xef\xbb\xbf{\r\n\r\n\"version\": 1, \"Language\": \"ZH\", \"volume\": \"35\", "
                  "\"music\": 0, \"effects\": 9, \"quality\": \"high\", \"fullscreen\": true, "
                  "\"SHAKE\": false, \"later\": [1]}\r\n");
    scratch_write(&home, "records.json", "{\"version\": 1, \"best\": {\"Toy\": {\"a\": 12}}}");
    player *game = open_in(&home);
    const tr_settings expected = {
        TR_FIRST_LANGUAGE + TR_CHINESE, 35, 0, 9, TR_QUALITY_HIGH, true, false};
    assert_memory_equal(settings_of(game), &expected, offsetof(tr_settings, shake) + 1);
    assert_int_equal(tr_best_of(world_of(game), "a").value, 12);
    change_setting(game, "shake");
    player_close(game);
    assert_file(&home, "settings.json", "\"later\"");
    game = open_in(&home);
    assert_true(settings_of(game)->shake && settings_of(game)->volume == 35);
    player_close(game);
    scratch_remove(&home);
}

TEST(a_full_disk_leaves_the_old_file_and_says_so) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    tr_best_offer(world_of(game), "score", 5, TR_HIGHER_IS_BETTER);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    tr_best_offer(world_of(game), "score", 6, TR_HIGHER_IS_BETTER);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_on_screen(game, "could not be saved");
    assert_file(&home, "records.json", "\"score\": 5");
    player_close(game);
    scratch_remove(&home);
}

TEST(a_kill_at_any_moment_leaves_a_whole_file) {
    const scratch home = scratch_create();
    int best = 0;
    for (int round = 0; round < 30; round++) {
        player *game = open_in(&home);
        assert_null(game->session.profile.notice.key);
        assert_true(tr_best_of(world_of(game), "n").value >= best);
        best = tr_best_of(world_of(game), "n").value + 1;
        tr_best_offer(world_of(game), "n", best, TR_HIGHER_IS_BETTER);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0)
            for (int n = best;; n++) tr_best_offer(world_of(game), "n", n, TR_HIGHER_IS_BETTER);
        nanosleep(&(struct timespec){.tv_nsec = 1000000L + 170000L * round}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        player_close(game);
    }
    scratch_remove(&home);
}

TEST(what_a_read_only_folder_refused_is_written_once_it_can_be) {
    const scratch home = scratch_create();
    player *game = open_in(&home);
    tr_best_offer(world_of(game), "first", 1, TR_HIGHER_IS_BETTER);
    change_setting(game, "fullscreen");
    scratch_protect(&home);
    tr_best_offer(world_of(game), "second", 2, TR_HIGHER_IS_BETTER);
    assert_on_screen(game, "records.json could not be saved");
    change_setting(game, "shake");
    scratch_unprotect(&home);
    tr_best_offer(world_of(game), "third", 3, TR_HIGHER_IS_BETTER);
    assert_file(&home, "records.json", "\"second\": 2");
    player_close(game);
    assert_file(&home, "settings.json", "\"shake\": false");
    scratch_remove(&home);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_take_effect_at_once_and_outlast_the_run_but_options_do_not),
        cmocka_unit_test(only_better_results_are_kept_and_two_games_at_once_lose_none),
        cmocka_unit_test(a_damaged_file_is_set_aside_with_a_message_and_the_game_starts),
        cmocka_unit_test(a_file_from_a_newer_release_is_left_untouched),
        cmocka_unit_test(edited_files_load_and_keep_what_this_release_does_not_know),
        cmocka_unit_test(a_full_disk_leaves_the_old_file_and_says_so),
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_whole_file),
        cmocka_unit_test(what_a_read_only_folder_refused_is_written_once_it_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
