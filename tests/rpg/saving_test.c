// Saving and loading, through the RPG's interface.
#include "rpg/tale.h"

PLAY_TEST(an_ending_and_enter_at_the_title_continue_from_the_last_save) {
    use(game, "tome");
    const int level = int_at(game_of(game), "hero.level");
    say(game, "key f5");
    use(game, "crown");
    say(game, "press continue");
    await_phase(game, "playing", 1);
    use(game, "crown");
    say(game, "press menu");
    await_phase(game, "title", 1);
    say(game, "key enter");
    await_phase(game, "playing", 1);
    assert_true(level > 1 && int_at(game_of(game), "hero.level") == level);
}

TEST(travel_saves_and_f5_waits_for_a_dialogue_to_end) {
    player *game = open_game("");
    say(game, "press play");
    use(game, "road");
    say(game, "tick 30");
    player_close(game);

    game = open_game("");
    say(game, "press continue");
    assert_true(in_phase(game, "playing") && json_is_false(at(game_of(game), "loaded_backup")));
    assert_string_equal(text_at(game_of(game), "map"), "cave");
    use(game, "horn");
    say(game, "key f5");
    say(game, "press go_on");
    say(game, "press choice.1");
    player_close(game);

    game = open_game("");
    say(game, "press saves");
    say(game, "press load.1");
    assert_string_equal(text_at(game_of(game), "quests.hunt"), "slay");
    say(game, "press saves");
    say(game, "press save.3");
    say(game, "press load.0");
    assert_int_equal(json_object_size(at(game_of(game), "quests")), 0);
    player_close(game);
}

TEST(leaving_saves_and_new_games_keep_the_saves_of_old_ones) {
    player *game = open_game("");
    say(game, "press play");
    use(game, "tome");
    const int level = int_at(game_of(game), "hero.level");
    assert_true(level > 1);
    say(game, "press pause");
    say(game, "press menu");
    say(game, "tick 60");
    player_close(game);

    for (int i = 0; i < 3; i++) { // with one seed, and saving twice each
        game = open_game("");
        say(game, "press play");
        use(game, "road");
        say(game, "tick 60");
        say(game, "press pause");
        say(game, "press restart");
        player_close(game);
    }
    game = open_game("");
    say(game, "press saves");
    say(game, "press page.more");
    assert_screen_is_sound(game);
    assert_false(json_is_true(at(try_saying(game, "press load.8"), "ok")));
    say(game, "press load.5");
    assert_int_equal(int_at(game_of(game), "hero.level"), level);
    player_close(game);
}

TEST(continue_finds_the_newer_save_though_each_campaign_was_played_alone) {
    const char *const played[] = {"hours", "hours", "starter"};
    for (size_t i = 0; i < TR_COUNT(played); i++) {
        player *game = player_open(&rpg_def, "--set campaign=%s/content/rpg/%s --home %s/both",
                                   TEST_SOURCE_DIR, played[i], folder.path);
        say(game, "press play");
        rpg_save_on_leaving(state_of(game));
        player_close(game);
    }
    player *game = player_open(&rpg_def, "--home %s/both", folder.path);
    say(game, "press continue");
    say(game, "tick 2");
    assert_string_equal(((rpg_game *)state_of(game))->saga->campaign->id, "starter");
    player_close(game);
}

TEST(a_load_names_what_the_campaign_has_lost) {
    scratch_write(
        &folder, "tale/more.yaml",
        "version: 1\nquests: {extra: {starts: always, stages: {one: {goals: {kill: ogre}}}}}\n");
    player *game = open_game("");
    say(game, "press play");
    say(game, "key f5");
    player_close(game);
    scratch_write(&folder, "tale/more.yaml", "version: 1\n");
    game = open_game("");
    say(game, "press continue");
    const tr_ui_item *report = reading(game, "", "The campaign no longer has");
    assert_true(report && strstr(report->text, "extra"));
    assert_screen_is_sound(game);
    player_close(game);
}

TEST(a_damaged_save_gives_way_to_the_one_before_and_says_so) {
    player *game = open_game("");
    say(game, "press play");
    say(game, "key f5");
    say(game, "key f5");
    player_close(game);
    scratch_write(&folder, "home/saves/rpg/tale/slot-1.save", "junk");
    game = open_game("");
    say(game, "press continue");
    assert_true(json_is_true(at(game_of(game), "loaded_backup")));
    assert_true(shows(game, "The newest save was damaged"));
    assert_screen_is_sound(game);
    player_close(game);
}

PLAY_TEST(f5_saves_on_the_pause_menu) {
    say(game, "key escape");
    say(game, "key f5");
    assert_true(shows(game, "Paused") && reading(game, "quick_save", "Saved"));
    assert_screen_is_sound(game);
    say(game, "key escape");
    say(game, "press saves");
    assert_true(reading(game, "load.1", "")->enabled);
}

PLAY_TEST(saving_over_a_slot_asks_first) {
    say(game, "press saves");
    say(game, "press save.2");
    say(game, "press close");
    use(game, "tome");
    say(game, "press saves");
    say(game, "press replace.2");
    assert_screen_is_sound(game);
    say(game, "key escape");
    assert_true(shows(game, "Camp · Level 1 ") && !shows(game, "Replace this"));
    say(game, "press replace.2");
    say(game, "press save.2");
    assert_true(!shows(game, "Camp · Level 1 ") && !shows(game, "Replace this"));
}

TEST(quitting_saves_even_in_a_cutscene_or_when_dead) {
    const char *const items[] = {"film", "poison"};
    for (size_t i = 0; i < TR_COUNT(items); i++) {
        player *game = open_game("");
        say(game, "press play");
        use(game, "tome");
        use(game, items[i]);
        const int level = int_at(game_of(game), "hero.level");
        game->session.director.quit = true; // as closing the window does
        player_close(game);

        game = open_game("");
        say(game, "press continue");
        assert_true(in_phase(game, "playing") && int_at(game_of(game), "hero.level") == level);
        assert_true(i == 0 ? gold_of(game) == 37 : gold_of(game) <= 30);
        player_close(game);
    }
}

TEST(a_load_tells_what_a_shrunken_bag_owes) {
    player *game = open_game("");
    say(game, "press play");
    say(game, "key f5");
    player_close(game);
    char smaller[sizeof campaign];
    memcpy(smaller, campaign, sizeof campaign);
    strstr(smaller, "bag_size: 50")[strlen("bag_size: 5")] = ' ';
    scratch_write(&folder, "tale/tale.yaml", smaller);
    game = open_game("");
    say(game, "press continue");
    assert_true(shows(game, "Items waiting for room in your bag: 9"));
    player_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TALE(an_ending_and_enter_at_the_title_continue_from_the_last_save),
        TALE(travel_saves_and_f5_waits_for_a_dialogue_to_end),
        TALE(leaving_saves_and_new_games_keep_the_saves_of_old_ones),
        TALE(continue_finds_the_newer_save_though_each_campaign_was_played_alone),
        TALE(a_load_names_what_the_campaign_has_lost),
        TALE(a_damaged_save_gives_way_to_the_one_before_and_says_so),
        TALE(f5_saves_on_the_pause_menu),
        TALE(saving_over_a_slot_asks_first),
        TALE(quitting_saves_even_in_a_cutscene_or_when_dead),
        TALE(a_load_tells_what_a_shrunken_bag_owes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
