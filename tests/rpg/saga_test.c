#include "rpg/playthrough.h"

#include <stdio.h>
#include <string.h>
#include <troupe/rpg/talk.h>

static const char story[] =
    "rules: {bag_size: 2, max_level: 4, experience: 100 * level, attribute_points: 2,\n"
    "        skill_points: 1, death_toll: 0.25}\n"
    "items: {tail: {type: material}, medal: {type: story}, sword: {type: weapon}}\n"
    "skills:\n"
    "  slash: {kind: strike, max_rank: 2}\n"
    "  tough: {kind: passive, max_rank: 1, parent: slash, bonuses: {armor: 7 * rank}}\n"
    "enemies: {rat: {skills: punch}}\n"
    "npcs:\n"
    "  elder:\n"
    "    openings: [{if: {quest: rats, stage: report}, dialogue: report},\n"
    "               {if: {quest: rats}, dialogue: idle}, plea]\n"
    "  child: {openings: idle}\n"
    "dialogues:\n"
    "  idle: {lines: {elder: Hm.}}\n"
    "  report: {lines: {elder: Well done.}, next: idle}\n"
    "  plea:\n"
    "    lines: [{narrator: She looks up.}, {elder: Help us.}]\n"
    "    choices: [{text: Bribe, if: {gold: 500}}, {text: Again, next: plea},\n"
    "              {text: Sure, do: {quest: rats}, next: idle}]\n"
    "quests:\n"
    "  rats:\n"
    "    stages:\n"
    "      hunt: {goals: [{kill: rat, count: 3}, {collect: tail, count: 2, hand_in: true}]}\n"
    "      report: {goals: {talk: elder}}\n"
    "    rewards: [{give: medal}, {gold: 50}, {say: Thanks}]\n"
    "  walk:\n"
    "    starts: {quest: rats, stage: done}\n"
    "    stages: {go: {goals: {escort: child, to: field/start}}}\n"
    "achievements: {slayer: {if: {kills: any, count: 3}, rewards: {add_flag: awards}}}\n";

static void accept(tr_saga *saga) {
    tr_talk talk = tr_talk_to(saga, GET(TR_NPCS, "elder"));
    assert_true(tr_talk_next(saga, &talk));
    assert_true(tr_talk_choose(saga, &talk, 1));
}

TEST(what_was_done_before_accepting_counts_but_talk_must_come_in_its_stage) {
    tr_saga *saga = saga_from(story);
    const tr_npc_def *elder = GET(TR_NPCS, "elder"), *child = GET(TR_NPCS, "child");
    tr_saga_note(saga, TR_DEED_KILL, "rat", 4);
    GIVE("tail", 3);
    assert_int_equal(tr_npc_mark_of(saga, elder), TR_NPC_OFFERS);
    assert_int_equal(tr_npc_mark_of(saga, child), TR_NPC_UNMARKED);
    accept(saga);
    assert_int_equal(PROGRESS("rats"), 2);
    assert_int_equal(COUNT("tail"), 1);
    assert_int_equal(tr_npc_mark_of(saga, elder), TR_NPC_WANTED);
    assert_null(tr_saga_escort(saga, child));

    tr_talk talk = tr_talk_to(saga, elder);
    assert_string_equal(tr_talk_line(&talk)->text.in[TR_ENGLISH], "Well done.");
    assert_true(PROGRESS("rats") == 3 && COUNT("medal") == 1 && saga->gold == 50);
    assert_int_equal(saga->pending.items[0]->kind, TR_DO_SAY);
    assert_int_equal(tr_npc_mark_of(saga, elder), TR_NPC_UNMARKED);
    assert_true(tr_talk_next(saga, &talk) && tr_talk_next(saga, &talk));
    assert_null(tr_talk_line(&talk));

    assert_non_null(tr_saga_escort(saga, child));
    tr_saga_escorted(saga, child);
    assert_int_equal(tr_saga_deeds(saga, TR_DEED_FINISH, NULL), 2);
    assert_int_equal(FLAG("awards"), 1);
    saga_release(saga);
}

TEST(choices_are_offered_beside_the_last_line_while_their_conditions_hold) {
    tr_saga *saga = saga_from(story);
    tr_talk talk = tr_talk_to(saga, GET(TR_NPCS, "elder"));
    assert_int_equal(tr_talk_choice_count(saga, &talk), 0);
    assert_false(tr_talk_choose(saga, &talk, 0));
    assert_true(tr_talk_next(saga, &talk));
    assert_int_equal(tr_talk_choice_count(saga, &talk), 2);
    assert_false(tr_talk_next(saga, &talk) || tr_talk_choose(saga, &talk, 2));
    tr_saga_give(saga, (tr_stack){.count = 500});
    assert_int_equal(tr_talk_choice_count(saga, &talk), 3);
    assert_true(tr_talk_choose(saga, &talk, 1));
    assert_true(tr_talk_line(&talk)->narration);
    tr_talk_close(&talk);
    assert_false(tr_talk_next(saga, &talk));
    assert_int_equal(PROGRESS("rats"), 0);
    saga_release(saga);
}

TEST(levels_bring_points_and_the_rules_guard_their_spending) {
    tr_saga *saga = saga_from(story);
    const tr_skill_def *slash = GET(TR_SKILLS, "slash"), *tough = GET(TR_SKILLS, "tough");
    assert_false(tr_saga_learn(saga, slash));
    saga->health = 1;
    tr_saga_gain_experience(saga, 350);
    assert_true(saga->level == 3 && saga->experience == 50 && saga->attribute_points == 4);
    assert_near(saga->health, STAT("max_health"), 0);

    const float strength = STAT("strength");
    assert_false(tr_saga_raise_attribute(saga, GET(TR_STATS, "armor")));
    assert_true(tr_saga_raise_attribute(saga, GET(TR_STATS, "strength")));
    assert_near(STAT("strength"), strength + 1, 0);
    const float armor = STAT("armor");
    assert_false(tr_saga_learn(saga, tough));
    assert_true(tr_saga_learn(saga, slash) && tr_saga_learn(saga, tough));
    assert_near(STAT("armor"), armor + 7, 1e-4);
    assert_true(saga->hot_bar[0].skill == slash && !saga->hot_bar[1].skill);
    assert_false(tr_saga_set_hot_slot(saga, 1, (tr_hot_slot){.skill = tough}));

    tr_saga_gain_experience(saga, INT32_MAX);
    assert_true(saga->level == 4 && tr_saga_experience_needed(saga) == 0);
    saga_release(saga);
}

TEST(a_quest_can_wait_for_an_item_to_be_worn_and_a_skill_to_be_learnt) {
    tr_saga *saga = saga_from(
        "items: {sword: {type: weapon}}\n"
        "skills: {slash: {kind: strike, max_rank: 2}}\n"
        "quests:\n"
        "  drill:\n"
        "    starts: always\n"
        "    stages: {arm: {goals: {if: {worn: sword}}}, study: {goals: {if: {learnt: any}}}}\n");
    GIVE("sword", 1);
    tr_saga_gain_experience(saga, 100);
    assert_int_equal(PROGRESS("drill"), 1);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("sword")), TR_ALLOWED);
    assert_int_equal(PROGRESS("drill"), 2);
    assert_true(tr_saga_learn(saga, GET(TR_SKILLS, "slash")));
    assert_int_equal(PROGRESS("drill"), 3);

    const tr_pocket hand = {TR_IN_WORN, (int)INDEX(TR_SLOTS, "hand")};
    assert_int_equal(DEAL(TR_DEAL_TAKE_OFF, hand), TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_MOVE, FIND("sword"), hand), TR_ALLOWED);
    assert_int_equal(tr_saga_deeds(saga, TR_DEED_WEAR, "sword"), 2);
    saga_release(saga);
}

TEST(a_full_bag_loses_no_reward) {
    tr_saga *saga = saga_from(story);
    GIVE("sword", 2);
    GIVE("tail", 2);
    tr_saga_note(saga, TR_DEED_KILL, "rat", 3);
    accept(saga);
    tr_talk_to(saga, GET(TR_NPCS, "elder"));
    assert_true(COUNT("tail") == 0 && COUNT("medal") == 1 && saga->owed.count == 1);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("sword")), TR_ALLOWED);
    assert_true(saga->bag[0].item == ITEM("medal") && saga->owed.count == 0);
    saga_release(saga);
}

TEST(kills_gold_and_deaths_allocate_nothing_and_news_is_bounded) {
    tr_saga *saga = saga_from(story);
    accept(saga);
    const size_t before = allocation_count();
    for (int i = 1; i <= 500; i++) {
        tr_saga_note(saga, TR_DEED_KILL, "rat", 1);
        tr_saga_gain_experience(saga, 5);
        GIVE("tail", 1);
        tr_saga_respawn(saga);
        tr_saga_give(saga, (tr_stack){.count = i});
        tr_saga_hash(saga);
    }
    assert_int_equal(allocation_count(), before);
    assert_int_equal(saga->news.count, TR_MAX_NEWS);
    assert_int_equal(saga->news.items[TR_MAX_NEWS - 1].amount, 500);
    assert_int_equal(tr_saga_deeds(saga, TR_DEED_DIE, NULL), 500);
    saga_release(saga);
}

// Each quest's stages and rewards push other quests about, backward too, and all wait on flags.
static tr_saga *tangle(tr_random *random, int quests) {
    char *yaml = calloc((size_t)quests, 400), *end = yaml + sprintf(yaml, "quests:\n");
    for (int i = 0; i < quests; i++) {
        int n[4];
        for (size_t k = 0; k < TR_COUNT(n); k++) n[k] = tr_random_int(random, 0, quests - 1);
        end += sprintf(end,
                       "  q%d:\n    starts: {flag: f%d}\n    stages:\n"
                       "      a: {goals: {if: {flag: f%d, is: 0}}, do: {quest: q%d, stage: b}}\n"
                       "      b: {goals: {if: {flag: f%d}}, do: [{set_flag: f%d, to: 0}, "
                       "{quest: q%d, stage: a}]}\n"
                       "    rewards: [{gold: 1}, {set_flag: f%d}, {quest: q%d, stage: %s}]\n",
                       i, i, n[0], n[1], n[2], n[0], i, n[3], n[2], i % 2 ? "done" : "a");
    }
    tr_saga *saga = saga_from(yaml);
    free(yaml);
    return saga;
}

TEST(quests_that_set_each_other_off_settle_never_go_back_and_pay_once) {
    enum { QUESTS = 60 };
    for (uint64_t seed = 0; seed < 5; seed++) {
        tr_random random = tr_random_seeded(seed);
        tr_saga *saga = tangle(&random, QUESTS);
        int seen[QUESTS] = {0}, done = 0;
        for (int step = 0; step < 400; step++) {
            tr_effect_def effect = {TR_DO_SET_FLAG, .count = step % 3 > 0};
            effect.flag = &saga->campaign->flags.items[tr_random_index(&random, QUESTS)];
            tr_apply(saga, (tr_effects){&effect, 1});
            done = 0;
            for (int i = 0; i < QUESTS; i++) {
                assert_true(saga->quests[i].progress >= seen[i]);
                seen[i] = saga->quests[i].progress;
                done += seen[i] == 3;
            }
            assert_int_equal(saga->gold, done);
        }
        assert_true(done > QUESTS / 2);
        saga_release(saga);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_done_before_accepting_counts_but_talk_must_come_in_its_stage),
        cmocka_unit_test(choices_are_offered_beside_the_last_line_while_their_conditions_hold),
        cmocka_unit_test(levels_bring_points_and_the_rules_guard_their_spending),
        cmocka_unit_test(a_quest_can_wait_for_an_item_to_be_worn_and_a_skill_to_be_learnt),
        cmocka_unit_test(a_full_bag_loses_no_reward),
        cmocka_unit_test(kills_gold_and_deaths_allocate_nothing_and_news_is_bounded),
        cmocka_unit_test(quests_that_set_each_other_off_settle_never_go_back_and_pay_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
