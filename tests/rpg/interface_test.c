// The RPG's scene and screens, through the pointer, the keys and a gamepad.
#include "rpg/tale.h"

TEST(the_title_shows_the_campaigns_own_words_and_play_starts_at_once) {
    player *game = open_game("");
    assert_true(in_phase(game, "title") && shows(game, "100%s {n} play"));
    assert_false(reading(game, "continue", "")->enabled);
    say(game, "press difficulty.2");
    say(game, "press play");
    assert_true(in_phase(game, "playing"));
    assert_string_equal(text_at(game_of(game), "map"), "camp");
    say(game, "key c");
    assert_true(shows(game, "Level 1 · Hard"));
    player_close(game);
}

PLAY_TEST(escape_closes_what_is_open_and_otherwise_pauses) {
    say(game, "key i");
    assert_true(in_phase(game, "menu"));
    say(game, "key escape");
    assert_true(in_phase(game, "playing"));
    say(game, "key escape");
    assert_true(in_phase(game, "menu") && shows(game, "Paused"));
    say(game, "key escape");
    use(game, "film");
    assert_true(in_phase(game, "cutscene") && shows(game, "A dream"));
    say(game, "key escape");
    assert_true(in_phase(game, "playing"));
    assert_int_equal(gold_of(game), 37);
}

PLAY_TEST(a_dialogue_is_shown_as_typed_and_number_keys_choose) {
    use(game, "horn");
    assert_true(in_phase(game, "dialogue") && shows(game, "%n {name}"));
    say(game, "key space");
    assert_true(shows(game, "close") && shows(game, "Gladly"));
    say(game, "key 2");
    assert_string_equal(text_at(game_of(game), "quests.hunt"), "slay");
    assert_true(shows(game, "Defeat ogre"));
    say(game, "tick 200"); // after the region's name
    assert_true(shows(game, "New quest"));
}

PLAY_TEST(news_waits_for_a_dialogue_to_close) {
    const rpg_game *state = state_of(game);
    use(game, "horn");
    const size_t toasts = state->data->toast_count;
    tr_saga_give(state->saga,
                 tr_stack_of(tr_campaign_find(state->saga->campaign, TR_ITEM_DEFS, "plate"), 1));
    say(game, "tick 5");
    assert_int_equal(state->data->toast_count, toasts);
    say(game, "key escape");
    assert_int_equal(state->data->toast_count, toasts + 1);
}

PLAY_TEST(a_click_or_space_passes_a_cutscenes_line) {
    const char *const presses[] = {"click 640 300", "key space"};
    for (size_t i = 0; i < TR_COUNT(presses); i++) {
        const int gold = gold_of(game);
        use(game, "film");
        say(game, "tick 30");
        assert_true(in_phase(game, "cutscene"));
        say(game, "%s", presses[i]);
        say(game, "tick 3");
        assert_true(in_phase(game, "playing") && gold_of(game) == gold + 7);
    }
}

PLAY_TEST(an_emptied_slot_takes_another_item_that_heals) {
    tr_saga *saga = ((rpg_game *)state_of(game))->saga;
    const tr_item_def *stew = tr_campaign_find(saga->campaign, TR_ITEM_DEFS, "stew"),
                      *potion = tr_campaign_find(saga->campaign, TR_ITEM_DEFS, "potion");
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) tr_saga_set_hot_slot(saga, i, (tr_hot_slot){0});
    tr_saga_give(saga, tr_stack_of(stew, 1));
    tr_saga_set_hot_slot(saga, 5, (tr_hot_slot){.item = stew});
    say(game, "tick 2");
    assert_ptr_equal(saga->hot_bar[5].item, stew);
    say(game, "key 6");
    say(game, "tick 2");
    assert_ptr_equal(saga->hot_bar[5].item, potion);
}

PLAY_TEST(texts_name_the_keys_or_the_gamepads_buttons) {
    use(game, "horn");
    say(game, "key space");
    say(game, "key 2");
    assert_true(shows(game, "I, 1 {n} {{key:map}"));
    say(game, "key pad_a");
    assert_true(shows(game, "BACK, X {n}"));
}

PLAY_TEST(items_are_compared_worn_split_moved_and_dropped) {
    say(game, "key i");
    aim(game, "move", "bag.", "sword", "");
    say(game, "tick 1");
    assert_true(shows(game, "Compared with stick") && shows(game, "+5 "));
    drag(game, "bag.", "sword", "worn.1");
    assert_true(shows(game, "That cannot be worn there."));
    drag(game, "bag.", "sword", "worn.0");
    assert_string_equal(text_at(game_of(game), "worn.0.item"), "sword");

    aim(game, "click", "bag.", "potion", "");
    say(game, "press split");
    assert_true(shows(game, "potion ×3") && shows(game, "potion ×2"));
    say(game, "press move");
    say(game, "press bag_page.more");
    say(game, "press bag.49");
    assert_non_null(reading(game, "bag.49", "potion ×3"));
    drag(game, "bag.49", "", NULL);
    assert_int_equal(carried(game, "potion"), 2);
    say(game, "press bag_page.less");
    drag(game, "bag.", "key", NULL);
    assert_true(shows(game, "You need that for the story."));

    say(game, "key i");
    say(game, "tick 60");
    say(game, "press spoil.0");
    say(game, "tick 60");
    assert_int_equal(carried(game, "potion"), 5);
}

PLAY_TEST(a_vendor_buys_sells_and_sells_back) {
    use(game, "bell");
    aim(game, "click", "bag.", "sword", "");
    say(game, "press sell");
    assert_true(gold_of(game) > 30 && carried(game, "sword") == 0);
    say(game, "press sale.0");
    say(game, "press buy_back");
    assert_true(gold_of(game) == 30 && carried(game, "sword") == 1);
    aim(game, "click", "stock.0", "", "right");
    assert_true(gold_of(game) < 30 && carried(game, "potion") == 6);
    say(game, "press stock.1");
    say(game, "press buy");
    assert_true(shows(game, "Not enough gold."));
}

PLAY_TEST(the_stash_and_recipes_work_by_presses) {
    use(game, "box");
    aim(game, "click", "bag.", "herb", "");
    say(game, "press store");
    assert_int_equal(carried(game, "herb"), 0);
    say(game, "press stash.0");
    say(game, "press retrieve");
    say(game, "press close");
    use(game, "kit");
    say(game, "press craft.0");
    assert_true(shows(game, "Crafted."));
    say(game, "press craft.0");
    assert_true(carried(game, "potion") == 6 && carried(game, "herb") == 1);
    assert_true(shows(game, "You lack some ingredients."));
}

PLAY_TEST(skills_are_learnt_put_on_the_hot_bar_and_used) {
    say(game, "key k");
    aim(game, "click", "skill.", "nova", "");
    say(game, "press learn");
    assert_true(shows(game, "You have no skill points."));
    say(game, "key k");
    use(game, "tome");
    say(game, "key k");
    aim(game, "click", "hot.1", "", "right");
    aim(game, "click", "skill.", "nova", "right");
    assert_non_null(reading(game, "hot.", "nova"));
    aim(game, "click", "skill.", "bolt", "");
    say(game, "press hot.2");
    drag(game, "hot.2", "", "hot.0");
    assert_non_null(reading(game, "hot.0", "bolt"));
    say(game, "key escape");
    say(game, "tick 2");

    say(game, "click 900 300 right");
    say(game, "tick 60");
    assert_true(float_at(game_of(game), "hero.facing.0") > 0.7f);
    say(game, "key 1");
    assert_true(shows(game, "It is not ready yet."));
}

PLAY_TEST(a_gamepad_reaches_the_bag_and_the_tabs) {
    say(game, "key pad_back");
    for (int i = 0; i < 8; i++) say(game, "key pad_right"); // along the tabs
    for (int i = 0; i < 2; i++) say(game, "key pad_down");
    for (int i = 0; i < 7 && !shows(game, "Restores 10"); i++) say(game, "key pad_left");
    assert_true(shows(game, "Restores 10"));
    say(game, "key pad_a");
    say(game, "key pad_x");
    assert_int_equal(carried(game, "potion"), 4);
    say(game, "key pad_rb");
    assert_string_equal(text_at(game_of(game), "panel"), "character");
    say(game, "key pad_b");
    assert_true(in_phase(game, "playing"));
}

PLAY_TEST(the_dead_rise_and_an_ending_leads_to_the_title) {
    use(game, "poison");
    assert_true(in_phase(game, "dead"));
    say(game, "press respawn");
    say(game, "tick 30");
    assert_true(in_phase(game, "playing") && int_at(game_of(game), "hero.hp") > 0);
    use(game, "crown");
    assert_true(in_phase(game, "ended") && shows(game, "All is well."));
    say(game, "press menu");
    await_phase(game, "title", 1);
}

PLAY_TEST(low_health_names_the_potions_key_and_death_clears_old_refusals) {
    const rpg_game *scene = state_of(game);
    say(game, "key i");
    drag(game, "bag.", "potion", "hot.5");
    say(game, "key k");
    drag(game, "skill.", "bolt", "hot.0");
    say(game, "press close");
    assert_false(shows(game, "Low health"));
    scene->saga->health = 1;
    aim(game, "click", "hot.", "bolt", "");
    say(game, "tick 40");
    aim(game, "click", "hot.", "bolt", "");
    say(game, "tick 1");
    assert_true(shows(game, "Low health! Press"));
    assert_true(shows(game, "It is not ready yet."));
    assert_screen_is_sound(game);
    const tr_item_def *poison = tr_campaign_find(scene->saga->campaign, TR_ITEM_DEFS, "poison");
    tr_apply(scene->saga, poison->effects);
    await_phase(game, "dead", 1);
    assert_true(shows(game, "You could still have healed") && !shows(game, "It is not ready"));
}

PLAY_TEST(gear_that_lowers_damage_is_never_marked_as_better) {
    const rpg_game *scene = state_of(game);
    const tr_campaign *tale = scene->saga->campaign;
    tr_saga_give(scene->saga, tr_stack_of(tr_campaign_find(tale, TR_ITEM_DEFS, "foil"), 1));
    say(game, "key i");
    int marked = 0;
    for (int i = 0; i < tale->rules.bag_size; i++) marked += scene->better[i];
    assert_int_equal(marked, 2);
    aim(game, "click", "bag.", "sword", "right");
    for (int i = 0; i < tale->rules.bag_size; i++) assert_false(scene->better[i]);
}

PLAY_TEST(clicks_go_through_the_tracker) {
    use(game, "horn");
    say(game, "press go_on");
    say(game, "press choice.1");
    say(game, "tick 400");
    const tr_ui_item *name = reading(game, "", "hunt");
    assert_non_null(name);
    assert_false(tr_ui_covers(game->session.seat.ui, (tr_vec2){name->rect.x, name->rect.y}));
}

PLAY_TEST(badges_show_points_to_spend_and_better_gear) {
    assert_string_equal(badge_of(game, "inventory"), "▲");
    assert_string_equal(badge_of(game, "skills"), "");
    use(game, "sword");
    use(game, "tome");
    assert_string_equal(badge_of(game, "inventory"), "");
    const rpg_game *state = state_of(game);
    assert_true(state->saga->skill_points > 0);
    assert_int_equal(strtol(badge_of(game, "skills"), NULL, 10), state->saga->skill_points);
    assert_int_equal(strtol(badge_of(game, "character"), NULL, 10), state->saga->attribute_points);
}

PLAY_TEST(a_step_toward_a_goal_and_a_quests_end_are_announced) {
    use(game, "horn");
    say(game, "key space");
    say(game, "key 2");
    say(game, "tick 600");
    tr_saga *saga = ((rpg_game *)state_of(game))->saga;
    const tr_item_def *herb = tr_campaign_find(saga->campaign, TR_ITEM_DEFS, "herb");
    tr_apply(saga, (tr_effects){&(tr_effect_def){TR_DO_TAKE, .item = herb, .count = 3}, 1});
    say(game, "tick 1");
    tr_saga_note(saga, TR_DEED_KILL, "ogre", 1);
    say(game, "tick 1");
    assert_int_equal(count_of(game, "Collect herb  0/2"), 2); // the tracker's, and the toast's
    tr_saga_give(saga, tr_stack_of(herb, 2));
    say(game, "tick 1");
    assert_true(shows(game, "Quest complete") && !shows(game, "Collect herb"));
}

static void tour(player *game) {
    static const char *const screens[] = {"tome", "potion", "bell", "box", "kit", "film", "lure"};
    static const char *const tabs[] = {"inventory",    "character", "skills", "quests",
                                       "achievements", "map",       "saves"};
    assert_screen_is_sound(game);
    say(game, "press saves");
    assert_screen_is_sound(game);
    say(game, "press close");
    say(game, "press play");
    use(game, "horn");
    assert_screen_is_sound(game);
    say(game, "press go_on");
    assert_screen_is_sound(game);
    say(game, "press choice.1");
    for (size_t i = 0; i < TR_COUNT(screens); i++) {
        use(game, screens[i]);
        assert_screen_is_sound(game);
        if (!in_phase(game, "playing")) say(game, "key escape");
    }
    say(game, "tick 30");
    assert_screen_is_sound(game);
    for (size_t i = 0; i < TR_COUNT(tabs); i++) {
        say(game, "press %s", tabs[i]);
        assert_screen_is_sound(game);
        if (i == 0) aim(game, "click", "bag.", "sword", "");
        if (i == 2) aim(game, "click", "skill.", "nova", "");
        assert_screen_is_sound(game);
    }
    say(game, "press close");
    use(game, "poison");
    assert_screen_is_sound(game);
    say(game, "press respawn");
    say(game, "tick 30");
    use(game, "crown");
    assert_screen_is_sound(game);
}

TEST(every_screen_is_sound_in_both_languages_at_three_sizes) {
    static const char *const sizes[] = {"800x600", "1280x720", "2560x1080"};
    for (size_t i = 0; i < 2 * TR_COUNT(sizes); i++) {
        char options[64];
        snprintf(options, sizeof options, "--size %s --lang %s", sizes[i / 2], i % 2 ? "zh" : "en");
        player *game = open_game(options);
        tour(game);
        player_close(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TALE(the_title_shows_the_campaigns_own_words_and_play_starts_at_once),
        TALE(escape_closes_what_is_open_and_otherwise_pauses),
        TALE(a_dialogue_is_shown_as_typed_and_number_keys_choose),
        TALE(news_waits_for_a_dialogue_to_close),
        TALE(a_click_or_space_passes_a_cutscenes_line),
        TALE(an_emptied_slot_takes_another_item_that_heals),
        TALE(texts_name_the_keys_or_the_gamepads_buttons),
        TALE(items_are_compared_worn_split_moved_and_dropped),
        TALE(a_vendor_buys_sells_and_sells_back),
        TALE(the_stash_and_recipes_work_by_presses),
        TALE(skills_are_learnt_put_on_the_hot_bar_and_used),
        TALE(a_gamepad_reaches_the_bag_and_the_tabs),
        TALE(the_dead_rise_and_an_ending_leads_to_the_title),
        TALE(low_health_names_the_potions_key_and_death_clears_old_refusals),
        TALE(gear_that_lowers_damage_is_never_marked_as_better),
        TALE(clicks_go_through_the_tracker),
        TALE(badges_show_points_to_spend_and_better_gear),
        TALE(a_step_toward_a_goal_and_a_quests_end_are_announced),
        TALE(every_screen_is_sound_in_both_languages_at_three_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
