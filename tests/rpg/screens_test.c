// Puts every text of the campaigns that ship on the screen, in the place where a player meets it.
#include "games.h"
#include "rpg/game.h"
#include "support/screens.h"

#include <stdio.h>
#include <string.h>

static const char *const campaigns[] = {"starter", "hours"};

static rpg_game *scene_of(player *game) { return state_of(game); }
static tr_saga *saga_of(player *game) { return scene_of(game)->saga; }

static void apply(player *game, tr_effect_def effect) {
    tr_apply(saga_of(game), (tr_effects){&effect, 1});
    say(game, "tick 1");
}

// Past any dialogue, cutscene, panel or travel.
static void return_to_play(player *game) {
    for (int tries = 0;
         !in_phase(game, "playing") || scene_of(game)->adventure->phase == TR_LEAVING; tries++) {
        assert_true(tries < 100);
        say(game, in_phase(game, "playing") ? "tick 10" : "key escape");
    }
}

static player *new_game(const char *campaign) {
    player *game =
        player_open(&rpg_def, "--set campaign=" TEST_SOURCE_DIR "/content/rpg/%s", campaign);
    say(game, "press play");
    say(game, "tick 30");
    return_to_play(game);
    return game;
}

static const tr_ui *settled_ui(player *game) {
    tr_seat_settle(&game->session.seat);
    return game->session.seat.ui;
}

static bool can_press(player *game, const char *id) {
    const tr_ui_item *widget = tr_ui_find(settled_ui(game), id);
    return widget && widget->enabled;
}

// Returns how many of them are on the page. With `select`, each is also pressed.
static size_t look_at_each(player *game, const char *kind, size_t count, bool select) {
    size_t seen = 0;
    for (size_t i = 0; i < count; i++) {
        char id[32];
        snprintf(id, sizeof id, "%s.%zu", kind, i);
        if (!tr_ui_find(settled_ui(game), id)) continue;
        if (select) say(game, "press %s", id);
        assert_tooltip_suits_everyone(game, id);
        seen++;
    }
    return seen;
}

static void look_through_pages(player *game, const char *kind, size_t count, bool select) {
    size_t seen = 0;
    for (;; say(game, "press page.more")) {
        assert_screen_suits_everyone(game);
        seen += look_at_each(game, kind, count, select);
        if (!can_press(game, "page.more")) break;
    }
    if (count > 0 && seen == 0) fail_msg("no page has a %s", kind);
}

// The test stands in for the story, so that a text shows without the effects around it.
static void dialogues(player *game) {
    tr_adventure *adventure = scene_of(game)->adventure;
    TR_EACH (dialogue, saga_of(game)->campaign->dialogues) {
        tr_choice choices[16];
        assert_true(dialogue->choices.count <= TR_COUNT(choices));
        for (size_t i = 0; i < dialogue->choices.count; i++)
            choices[i] = (tr_choice){.text = dialogue->choices.items[i].text};
        tr_dialogue_def unconditional = *dialogue;
        unconditional.choices.items = choices;
        adventure->phase = TR_TALKING;
        for (size_t line = 0; line < dialogue->lines.count; line++) {
            adventure->talk = (tr_talk){&unconditional, .line = line};
            assert_screen_suits_everyone(game);
        }
        say(game, "key escape");
    }
}

static void cutscenes(player *game) {
    const tr_campaign *campaign = saga_of(game)->campaign;
    TR_EACH (cutscene, campaign->cutscenes) {
        TR_EACH (beat, cutscene->beats) {
            if (beat->kind != TR_BEAT_LINE) continue;
            const tr_beat alone = {TR_BEAT_LINE, .seconds = 9, .line = beat->line};
            const tr_cutscene_def excerpt = {cutscene->entry, {&alone, 1}};
            const tr_effect_def play = {TR_DO_CUTSCENE, .cutscene = &excerpt};
            tr_apply(saga_of(game), (tr_effects){&play, 1});
            say(game, "tick 30");
            assert_non_null(scene_of(game)->adventure->line);
            assert_screen_suits_everyone(game);
            return_to_play(game);
        }
    }
}

// Each stage is tracked alone, and then all quests are together.
static void quests(player *game) {
    tr_saga *saga = saga_of(game);
    const size_t count = saga->campaign->quests.count;
    say(game, "press quests");
    for (size_t i = 0; i < count; i++) {
        const tr_quest_def *quest = &saga->campaign->quests.items[i];
        for (size_t other = 0; other < count; other++) saga->quests[other].progress = 0;
        scene_of(game)->quest = (int)i;
        for (size_t stage = 1; stage <= quest->stages.count + 1; stage++) {
            saga->quests[i].progress = (int)stage;
            assert_screen_suits_everyone(game);
            say(game, "press close");
            assert_screen_suits_everyone(game);
            return_to_play(game);
            say(game, "press quests");
        }
    }
    for (size_t i = 0; i < count; i++) saga->quests[i].progress = 1;
    look_through_pages(game, "quest", count, true);
    say(game, "press close");
    assert_screen_suits_everyone(game);
}

static const tr_affix_def *wordiest_affix(const tr_campaign *campaign, bool suffix) {
    const tr_affix_def *best = NULL;
    TR_EACH (affix, campaign->affixes) {
        if (affix->suffix == suffix &&
            (!best || strlen(affix->name.in[TR_ENGLISH]) > strlen(best->name.in[TR_ENGLISH])))
            best = affix;
    }
    return best;
}

// Each is in the bag beside what is worn, with the longest name that it can roll.
static void items(player *game) {
    tr_saga *saga = saga_of(game);
    const tr_campaign *campaign = saga->campaign;
    say(game, "press inventory");
    say(game, "press bag.0");
    TR_EACH (item, campaign->items) {
        tr_stack *stack = &saga->bag[0];
        *stack = tr_stack_of(item, 1);
        if (item->type->slot && !item->rarity) {
            stack->prefix = (tr_affix_roll){wordiest_affix(campaign, false), 100};
            stack->suffix = (tr_affix_roll){wordiest_affix(campaign, true), 100};
        }
        scene_of(game)->selected = (rpg_spot){RPG_ON_BAG, 0};
        assert_tooltip_suits_everyone(game, "bag.0");
        if (item->type->slot) saga->worn[item->type->slot->entry.index] = *stack;
    }
}

static void panels(player *game) {
    const tr_campaign *campaign = saga_of(game)->campaign;
    apply(game, (tr_effect_def){TR_DO_EXPERIENCE, .count = 5000});
    assert_screen_and_rules_suit_everyone(game);
    return_to_play(game);
    say(game, "key f5");
    say(game, "press character");
    look_through_pages(game, "raise", campaign->stats.count, false);
    say(game, "press skills");
    look_through_pages(game, "skill", campaign->skills.count, true);
    const char *const plain[] = {"achievements", "map", "saves"};
    for (size_t i = 0; i < TR_COUNT(plain); i++) {
        say(game, "press %s", plain[i]);
        look_through_pages(game, "", 0, false);
    }
}

static void open_service(player *game, tr_effect_def effect) {
    return_to_play(game);
    apply(game, effect);
    assert_true(in_phase(game, "menu"));
}

static void services(player *game) {
    const tr_campaign *campaign = saga_of(game)->campaign;
    TR_EACH (vendor, campaign->vendors) {
        open_service(game, (tr_effect_def){TR_DO_SHOP, .vendor = vendor});
        look_through_pages(game, "stock", vendor->stock.count, true);
    }
    open_service(game, (tr_effect_def){.kind = TR_DO_STASH});
    look_through_pages(game, "bag", 2, true);
    open_service(game, (tr_effect_def){.kind = TR_DO_CRAFT});
    look_through_pages(game, "craft", campaign->recipes.count, false);
}

static void tell(player *game, tr_news news) {
    scene_of(game)->data->toast_count = 0;
    scene_of(game)->region_ticks = 0;
    tr_saga *saga = saga_of(game);
    saga->news.items[saga->news.count++] = news;
    say(game, "tick 20");
    assert_screen_suits_everyone(game);
}

static void messages(player *game) {
    const tr_campaign *campaign = saga_of(game)->campaign;
    TR_EACH (object, campaign->objects) {
        if (*object->refusal.in[TR_ENGLISH])
            tell(game, (tr_news){TR_NEWS_MESSAGE, .text = &object->refusal});
        TR_EACH (effect, object->effects) {
            if (effect->kind == TR_DO_SAY)
                tell(game, (tr_news){TR_NEWS_MESSAGE, .text = &effect->text});
        }
    }
    TR_EACH (achievement, campaign->achievements)
        tell(game, (tr_news){TR_NEWS_ACHIEVEMENT, .achievement = achievement});
    TR_EACH (quest, campaign->quests) tell(game, (tr_news){TR_NEWS_QUEST_DONE, .quest = quest});
}

static void maps(player *game) {
    TR_EACH (map, saga_of(game)->campaign->maps) {
        apply(game, (tr_effect_def){TR_DO_TELEPORT, .place = {.map = map}});
        say(game, "tick 50");
        assert_string_equal(text_at(game_of(game), "map"), map->entry.id);
        assert_screen_suits_everyone(game);
        return_to_play(game);
        say(game, "press map");
        assert_screen_suits_everyone(game);
        return_to_play(game);
    }
}

static void death_and_endings(player *game) {
    TR_EACH (object, saga_of(game)->campaign->objects) {
        for (int i = 0; i < 50 && object->kind == TR_OBJECT_TRAP; i++)
            tr_apply(saga_of(game), object->effects);
    }
    await_phase(game, "dead", 5);
    say(game, "tick 60");
    assert_screen_suits_everyone(game);
    say(game, "press respawn");
    return_to_play(game);
    TR_EACH (ending, saga_of(game)->campaign->endings) {
        saga_of(game)->ending = ending;
        await_phase(game, "ended", 5);
        say(game, "tick 60");
        assert_screen_suits_everyone(game);
    }
    say(game, "press menu");
    await_phase(game, "title", 2);
    assert_screen_and_rules_suit_everyone(game);
}

static void in_each_campaign(void (*tour)(player *game)) {
    for (size_t i = 0; i < TR_COUNT(campaigns); i++) {
        player *game = new_game(campaigns[i]);
        tour(game);
        player_close(game);
    }
}

TEST(every_line_of_dialogue_fits_with_all_its_choices) { in_each_campaign(dialogues); }
TEST(every_line_of_a_cutscene_fits) { in_each_campaign(cutscenes); }
TEST(every_stage_fits_the_log_and_the_tracker) { in_each_campaign(quests); }
TEST(every_item_fits_its_tooltip) { in_each_campaign(items); }
TEST(every_panel_fits) { in_each_campaign(panels); }
TEST(every_vendor_the_stash_and_the_recipes_fit) { in_each_campaign(services); }
TEST(every_refusal_and_toast_fits) { in_each_campaign(messages); }
TEST(every_map_fits_on_arrival) { in_each_campaign(maps); }
TEST(death_every_ending_and_the_title_fit) { in_each_campaign(death_and_endings); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_dialogue_fits_with_all_its_choices),
        cmocka_unit_test(every_line_of_a_cutscene_fits),
        cmocka_unit_test(every_stage_fits_the_log_and_the_tracker),
        cmocka_unit_test(every_item_fits_its_tooltip),
        cmocka_unit_test(every_panel_fits),
        cmocka_unit_test(every_vendor_the_stash_and_the_recipes_fit),
        cmocka_unit_test(every_refusal_and_toast_fits),
        cmocka_unit_test(every_map_fits_on_arrival),
        cmocka_unit_test(death_every_ending_and_the_title_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
