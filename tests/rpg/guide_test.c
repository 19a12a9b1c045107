// The guide with no world: the test carries out each errand on the saga itself.
#include "support/campaign.h"
#include "support/test.h"

#include <troupe/rpg/guide.h>

static const test_campaign tale = {
    .yaml = "items: {key: {type: story, price: 30}, pebble: {type: material}}\n"
            "vendors: {stall: {stock: [pebble, key]}}\n"
            "objects:\n"
            "  gate: {kind: door, key: key}\n"
            "  hole: {kind: portal, to: cave}\n"
            "  well: {kind: shrine, do: {end: wish}}\n"
            "npcs: {ann: {openings: hello}}\n"
            "dialogues:\n"
            "  hello:\n"
            "    lines: {ann: Hello}\n"
            "    choices: [{text: Bye}, {text: Alms, do: {gold: 50}}, {text: Trade, do: {shop: "
            "stall}}]\n"
            "endings: {wish: {}}\n",
    .maps = {{"keep",
              "#########\n#...#...#\n#.......#\n#...#...#\n#########\n",
              {{"spawn", "start", 1.5f, .z = 2.5f},
               {"npc", "ann", 2.5f, .z = 1.5f},
               {"door", "gate", 4.5f, .z = 2.5f},
               {"portal", "hole", 7.5f, .z = 1.5f}}},
             {"cave", NULL, {{"shrine", "well", 7.5f, .z = 1.5f}}}},
    .proven = true};

static const tr_vec3 start = {1.5f, 0, 2.5f};

static void assert_errand(tr_errand errand, tr_errand_kind kind, const char *name) {
    assert_int_equal(errand.kind, kind);
    assert_string_equal(errand.placement->name, name);
}

TEST(it_begs_for_gold_to_buy_the_key_to_the_door_before_the_portal) {
    const tr_campaign *campaign = campaign_build(&tale);
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    tr_guide *guide = tr_guide_create(campaign, 1);
    saga->gold = 0;
    for (size_t choice = 1; choice <= 2; choice++) {
        const tr_errand errand = tr_guide_next(guide, saga, start);
        assert_errand(errand, TR_ERRAND_TALK, "ann");
        assert_ptr_equal(errand.ending, campaign_get(campaign, TR_ENDINGS, "wish"));
        tr_talk talk = tr_talk_to(saga, errand.placement->what.npc);
        assert_int_equal(tr_guide_choose(guide, saga, start, &talk), choice);
        assert_true(tr_talk_choose(saga, &talk, choice));
    }
    const tr_vendor_def *stall = campaign_get(campaign, TR_VENDORS, "stall");
    tr_deal deal;
    assert_true(tr_guide_deal(guide, saga, start, stall, &deal));
    assert_int_equal(deal.index, 1);
    assert_int_equal(tr_deal_make(saga, &deal), TR_ALLOWED);
    assert_false(tr_guide_deal(guide, saga, start, stall, &deal));

    const tr_errand unlock = tr_guide_next(guide, saga, start);
    assert_errand(unlock, TR_ERRAND_USE, "gate");
    tr_fate *gate = tr_saga_fate(saga, saga->where.map, unlock.placement->key);
    gate->used = gate->unlocked = gate->open = true;
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_USE, "hole");
    saga->where.map = campaign_get(campaign, TR_MAPS, "cave");
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_USE, "well");

    assert_true(tr_guide_wants(guide, campaign_get(campaign, TR_ITEM_DEFS, "key")));
    assert_false(tr_guide_wants(guide, campaign_get(campaign, TR_ITEM_DEFS, "pebble")));
    tr_guide_destroy(guide);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

TEST(an_errand_that_changes_nothing_is_set_aside_and_is_no_progress) {
    const tr_campaign *campaign = campaign_build(&tale);
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    tr_guide *guide = tr_guide_create(campaign, 1);
    saga->gold = 1000;
    assert_int_equal(tr_guide_progress(guide, saga), 1);
    for (int i = 0; i < 3; i++)
        assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_TALK, "ann");
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_WALK, "start");
    assert_int_equal(tr_guide_next(guide, saga, start).kind, TR_ERRAND_NONE);
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_TALK, "ann");

    saga->gold = 2000; // more than anything costs
    assert_int_equal(tr_guide_progress(guide, saga), 1);
    tr_saga_give(saga, tr_stack_of(campaign_get(campaign, TR_ITEM_DEFS, "key"), 1));
    assert_int_equal(tr_guide_progress(guide, saga), 2);
    tr_guide_destroy(guide);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

TEST(it_leads_to_a_shop_only_on_the_heros_map) {
    const tr_campaign *campaign = campaign_build(&tale);
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    tr_guide *guide = tr_guide_create(campaign, 1);
    const tr_vendor_def *stall = campaign_get(campaign, TR_VENDORS, "stall");
    const tr_errand errand = tr_guide_to_shop(guide, saga, start, stall);
    assert_errand(errand, TR_ERRAND_TALK, "ann");
    const tr_talk talk = tr_talk_to(saga, errand.placement->what.npc);
    assert_int_equal(tr_guide_choose(guide, saga, start, &talk), 2);
    assert_int_equal(tr_guide_to_shop(guide, saga, start, NULL).kind, TR_ERRAND_NONE);
    saga->where.map = campaign_get(campaign, TR_MAPS, "cave");
    assert_int_equal(tr_guide_to_shop(guide, saga, start, stall).kind, TR_ERRAND_NONE);
    tr_guide_destroy(guide);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

TEST(it_does_a_far_chore_before_a_near_boss_and_then_seeks_its_ending) {
    const tr_campaign *campaign = campaign_build(&(test_campaign){
        .yaml = "enemies: {ogre: {skills: punch, boss: true}}\n"
                "objects:\n  pump: {kind: shrine}\n  bed: {kind: shrine, do: {end: rest}}\n"
                "  boat: {kind: shrine, do: {end: roam}}\n"
                "quests:\n  hunt: {starts: always, stages: {only: {goals: {kill: ogre}}}}\n"
                "  chore: {starts: always, stages: {only: {goals: {use: pump}}}}\n"
                "endings: {rest: {}, roam: {}}\n",
        .maps = {{"field",
                  NULL,
                  {{"enemy", "ogre", 4.5f, .z = 2.5f},
                   {"shrine", "pump", 30.5f, .z = 30.5f},
                   {"shrine", "bed", 6.5f, .z = 2.5f},
                   {"shrine", "boat", 20.5f, .z = 2.5f}}}}});
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    tr_guide *guide = tr_guide_create(campaign, 1);
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_USE, "pump");
    tr_saga_note(saga, TR_DEED_USE, "pump", 1);
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_FIGHT, "ogre");
    tr_saga_note(saga, TR_DEED_KILL, "ogre", 1);
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_USE, "bed");
    tr_guide_seek(guide, campaign_get(campaign, TR_ENDINGS, "roam"));
    assert_errand(tr_guide_next(guide, saga, start), TR_ERRAND_USE, "boat");
    tr_guide_destroy(guide);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

TEST(a_hint_is_never_set_aside_and_allocates_nothing) {
    const tr_campaign *campaign = campaign_build(&tale);
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    tr_guide *guide = tr_guide_create(campaign, 1);
    const size_t before = allocation_count();
    for (int i = 0; i < 10; i++)
        assert_errand(tr_guide_hint(guide, saga, start, NULL), TR_ERRAND_TALK, "ann");
    assert_int_equal(allocation_count(), before);
    tr_guide_destroy(guide);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_begs_for_gold_to_buy_the_key_to_the_door_before_the_portal),
        cmocka_unit_test(an_errand_that_changes_nothing_is_set_aside_and_is_no_progress),
        cmocka_unit_test(it_leads_to_a_shop_only_on_the_heros_map),
        cmocka_unit_test(it_does_a_far_chore_before_a_near_boss_and_then_seeks_its_ending),
        cmocka_unit_test(a_hint_is_never_set_aside_and_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
