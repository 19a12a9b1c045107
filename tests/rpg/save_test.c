#include "core/memory.h"
#include "rpg/playthrough.h"

#include <jansson.h>
#include <string.h>
#include <troupe/rpg/talk.h>

#define COMMON                           \
    "enemies: {rat: {skills: punch}}\n"  \
    "npcs: {elder: {openings: hello}}\n" \
    "dialogues: {hello: {lines: {elder: Hello}}}\n"

static const char first[] = COMMON
    "maps: {field: {file: field.tmx}, cave: {dungeon: {rooms: 3}}}\n"
    "hero: {items: {sword: 1, cape: 1, potion: 3}, skills: slash, gold: 40}\n"
    "slots: {back: {}}\n"
    "item_types: {cloak: {slot: back}}\n"
    "items: {sword: {type: weapon}, cape: {type: cloak}, gem: {type: material, price: 9},\n"
    "        potion: {type: consumable, cooldown: 5, do: [{set_flag: tipsy, to: 3}, {open: gate},\n"
    "                                                    {end: peace}]}}\n"
    "skills: {slash: {kind: strike, max_rank: 2}}\n"
    "statuses: {chill: {duration: 3}}\n"
    "objects: {gate: {kind: door}}\n"
    "endings: {peace: {}}\n"
    "vendors: {smith: {stock: {potion: 0, gem: 4}}}\n"
    "achievements: {slayer: {if: {kills: rat}, rewards: {gold: 1}}}\n"
    "quests:\n"
    "  rats:\n"
    "    starts: always\n"
    "    stages:\n"
    "      hunt: {goals: {kill: rat}}\n"
    "      report: {goals: [{talk: elder}, {kill: rat, count: 9}]}\n"
    "      rest: {goals: {kill: rat, count: 99}}\n"
    "  side: {starts: always, stages: {only: {goals: {kill: rat}}}, rewards: {gold: 100}}\n";

// Something of everything that a save holds.
static tr_saga *eventful(void) {
    tr_saga *saga = saga_from(first);
    const tr_vendor_def *smith = GET(TR_VENDORS, "smith");
    const tr_map_def *cave = GET(TR_MAPS, "cave");
    saga->difficulty = GET(TR_DIFFICULTIES, "hard");
    saga->clock = 1234567 * TR_TICK;
    tr_saga_note(saga, TR_DEED_KILL, "rat", 2);
    tr_saga_note(saga, TR_DEED_REACH, "cave/end", 1);
    tr_talk_to(saga, GET(TR_NPCS, "elder"));
    tr_saga_gain_experience(saga, 1000);
    assert_true(tr_saga_raise_attribute(saga, GET(TR_STATS, "vitality")));
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("potion")), TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_BUY, .vendor = smith, .index = 1, .count = 3), TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_SELL, FIND("gem"), .vendor = smith, .count = 1), TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_MOVE, FIND("gem"), {TR_IN_STASH, 2}, .count = 1), TR_ALLOWED);
    saga->where = (tr_whereabouts){cave, .placed = true, {1.1f, 0, 1e-7f}, 33.3f};
    assert_int_equal(DEAL(TR_DEAL_DROP, FIND("gem"), .position = {1, 0, 2.7f}), TR_ALLOWED);
    tr_saga_spill(saga, cave, (tr_stack){.count = 12}, tr_v3(3, 0, 3));
    *tr_saga_fate(saga, cave, "a") = (tr_fate){tr_saga_keep_text(saga, "箱#1"),
                                               GET(TR_ENEMIES, "rat"),
                                               .used = true,
                                               .moved = true,
                                               {4, 0, 5},
                                               0.3f,
                                               TR_SECOND};
    tr_map_state *state = &saga->maps[cave->entry.index];
    state->entered = true;
    state->fog_columns = state->fog_rows = 5;
    state->seen = tr_allocate(25, 1);
    memset(state->seen + 7, 1, 4);
    TR_PUSH(saga->afflictions,
            (tr_affliction){GET(TR_STATUSES, "chill"), 2, 1, 0.7f, 3, saga->clock});
    saga->skill_ready_at[INDEX(TR_SKILLS, "slash")] = saga->clock + 1;
    saga->health = 10.1f;
    return saga;
}

static bool is_missing(const tr_saga *saga, const char *id) {
    for (size_t i = 0; i < tr_saga_missing_count(saga); i++)
        if (strcmp(tr_saga_missing(saga, i), id) == 0) return true;
    return false;
}

TEST(a_loaded_saga_has_the_same_hash_text_and_stats) {
    tr_saga *saga = eventful(), *loaded = reloaded(saga, saga->campaign);
    assert_int_equal(tr_saga_hash(loaded), tr_saga_hash(saga));
    assert_memory_equal(&loaded->stats, &saga->stats, sizeof saga->stats);
    char *text = tr_saga_write(saga), *again = tr_saga_write(loaded);
    assert_string_equal(again, text);
    assert_true(loaded->news.count == 0 && tr_saga_missing_count(loaded) == 0);
    free(text);
    free(again);
    tr_saga_destroy(loaded);
    saga_release(saga);
}

TEST(what_a_campaign_drops_is_listed_kept_through_later_saves_and_comes_back) {
    tr_saga *saga = eventful();
    const tr_campaign *bare = campaign_from("");
    tr_saga *once = reloaded(saga, bare), *twice = reloaded(once, bare);
    const char *const ids[] = {"cave", "sword", "gem", "slash", "tipsy", "rats", "smith", "rat"};
    for (size_t i = 0; i < TR_COUNT(ids); i++) assert_true(is_missing(twice, ids[i]));
    assert_string_equal(twice->where.map->entry.id, "field");
    assert_string_equal(twice->unplaced, once->unplaced);

    tr_saga *back = reloaded(twice, saga->campaign);
    assert_true(!back->unplaced && tr_saga_missing_count(back) == 0);
    back->where = saga->where; // the hero is not moved back
    assert_int_equal(tr_saga_hash(back), tr_saga_hash(saga));
    tr_saga_destroy(back);
    tr_saga_destroy(twice);
    saga_release(once);
    saga_release(saga);
}

TEST(a_save_follows_records_stages_and_goals_that_have_moved) {
    tr_saga *old = eventful();
    tr_saga *saga = reloaded(
        old,
        campaign_from(COMMON
                      "rules: {bag_size: 2, stash_size: 1}\n"
                      "items: {new: {type: story}, gem: {type: material}, cape: {type: material},\n"
                      "        potion: {type: consumable, stack: 1}, sword: {type: helmet}}\n"
                      "vendors: {smith: {stock: {gem: 4, new: 1}}}\n"
                      "quests:\n"
                      "  side: {stages: {only: {}, more: {}}, rewards: {gold: 100}}\n"
                      "  rats:\n"
                      "    stages:\n"
                      "      before: {}\n"
                      "      hunt: {}\n"
                      "      report: {goals: [{kill: rat, count: 9}, {talk: elder}]}\n"));
    assert_true(PROGRESS("rats") == 3 && PROGRESS("side") == 3 && saga->gold == old->gold);
    assert_int_equal(tr_saga_goal_progress(saga, GET(TR_QUESTS, "rats"), 1), 1);
    assert_ptr_equal(saga->worn[INDEX(TR_SLOTS, "head")].item, ITEM("sword"));
    assert_true(COUNT("potion") == 2 && COUNT("cape") == 1 && COUNT("gem") == 1);
    assert_int_equal(tr_stock_left(saga, GET(TR_VENDORS, "smith"), 0), 1);
    saga_release(saga);
    saga_release(old);
}

TEST(a_quest_whose_stage_is_dropped_goes_on_from_the_next) {
    tr_saga *old = eventful();
    tr_saga *saga = reloaded(old, campaign_from("quests: {rats: {stages: {hunt: {}, rest: {}}}}"));
    assert_true(!is_missing(saga, "report") &&
                !(saga->unplaced && strstr(saga->unplaced, "report")));
    assert_string_equal(tr_saga_stage(saga, GET(TR_QUESTS, "rats"))->id, "rest");
    saga_release(saga);

    saga = reloaded(old, campaign_from("quests: {rats: {stages: {hunt: {}}, rewards: {gold: 7}}}"));
    tr_saga *later = reloaded(saga, saga->campaign);
    assert_true(PROGRESS("rats") == 2 && saga->gold == old->gold + 7 && later->gold == saga->gold);
    tr_saga_destroy(later);
    saga_release(saga);
    saga_release(old);
}

static void assert_refused(const tr_campaign *campaign, const char *text, const char *cause) {
    tr_error error;
    assert_null(tr_saga_read(campaign, text, &error));
    assert_contains(error.text, cause);
}

TEST(other_texts_are_refused_with_the_cause) {
    const tr_campaign *campaign = campaign_from("");
    assert_refused(campaign, "", "not of a saga");
    assert_refused(campaign, "[1]", "not of a saga");
    assert_refused(campaign, "{\"saga\":2}", "newer release");
    assert_refused(campaign, "{\"saga\":1,\"campaign\":\"other\"}", "'other'");
    campaign_release(campaign);
}

// Puts each odd value in place of each value within `part`, and counts the refusals.
static int mangle(const tr_campaign *campaign, const json_t *document, json_t *part, json_t *odd) {
    int refusals = 0;
    for (size_t i = 0; i < json_array_size(part); i++)
        refusals += mangle(campaign, document, json_array_get(part, i), odd);
    for (void *at = json_object_iter(part); at; at = json_object_iter_next(part, at)) {
        json_t *value = json_incref(json_object_iter_value(at));
        for (size_t i = 0; i < json_array_size(odd); i++) {
            json_object_iter_set(part, at, json_array_get(odd, i));
            char *text = json_dumps(document, 0);
            tr_error error;
            tr_saga *saga = tr_saga_read(campaign, text, &error);
            if (saga) tr_saga_destroy(reloaded(saga, campaign));
            refusals += !saga;
            tr_saga_destroy(saga);
            free(text);
        }
        json_object_iter_set_new(part, at, value);
        refusals += mangle(campaign, document, value, odd);
    }
    return refusals;
}

TEST(an_edited_save_is_refused_or_loads_and_can_be_saved_again) {
    tr_saga *saga = eventful();
    char *text = tr_saga_write(saga);
    json_t *document = json_loads(text, 0, NULL);
    json_t *odd = json_loads("[null, -1, 999999999, 1e300, \"\", [7], {}]", 0, NULL);
    assert_true(mangle(saga->campaign, document, document, odd) > 500);
    json_decref(odd);
    json_decref(document);
    free(text);
    saga_release(saga);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_saga_has_the_same_hash_text_and_stats),
        cmocka_unit_test(what_a_campaign_drops_is_listed_kept_through_later_saves_and_comes_back),
        cmocka_unit_test(a_save_follows_records_stages_and_goals_that_have_moved),
        cmocka_unit_test(a_quest_whose_stage_is_dropped_goes_on_from_the_next),
        cmocka_unit_test(other_texts_are_refused_with_the_cause),
        cmocka_unit_test(an_edited_save_is_refused_or_loads_and_can_be_saved_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
