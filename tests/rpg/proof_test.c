// Soft locks are planted in small campaigns, and each has a twin that is sound. "#!" marks the line
// at which the only fault must be reported.
#include "support/campaign.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Two rooms with a gap at 4.5, 2.5 between them, and a closet that is walled off.
#define ROOMS "###########\n#...#...#.#\n#.......#.#\n#...#...#.#\n###########\n"
#define START \
    { "spawn", "start", 1.5f, .z = 2.5f }
#define NEAR(class, name, ...) \
    { class, name, 2.5f, .z = 1.5f, __VA_ARGS__ }
#define GAP(class, name) \
    { class, name, 4.5f, .z = 2.5f }
#define FAR(class, name, ...) \
    { class, name, 6.5f, .z = 1.5f, __VA_ARGS__ }
#define CLOSET(class, name, ...) \
    { class, name, 9.5f, .z = 2.5f, __VA_ARGS__ }
#define EXIT \
    { "shrine", "exit", 7.5f, .z = 3.5f }
#define KEEP(...)                             \
    {                                         \
        "keep", ROOMS, { START, __VA_ARGS__ } \
    }

#define BARE                     \
    {                            \
        "keep", ROOMS, { START } \
    }

#define WIN "endings: {win: {}}\n"
#define OBJECTS WIN "objects:\n  exit: {kind: shrine, do: {end: win}}\n"
#define QUEST(goal)                                                                         \
    WIN "quests:\n  job:\n    starts: always\n    rewards: {end: win}\n    stages:\n      " \
        "only:\n        goals:\n          - " goal " #!\n"

static void assert_sound(test_campaign def) {
    def.proven = true;
    char *faults = campaign_faults(&def);
    assert_string_equal(faults, "");
    free(faults);
}

static void assert_only_fault(test_campaign def, const char *where, const char *words) {
    def.proven = true;
    char *faults = campaign_faults(&def);
    assert_contains(faults, words);
    assert_contains(faults, where);
    assert_contains(faults, "; ");
    const char *end = strchr(faults, '\n');
    if (end && end[1]) fail_msg("there is more than one fault:\n%s", faults);
    free(faults);
}

static void assert_fault(test_campaign def, const char *words) {
    int line = 1;
    for (const char *c = def.yaml; c < strstr(def.yaml, "#!"); c++) line += *c == '\n';
    char where[32];
    snprintf(where, sizeof where, "test.yaml:%d:", line);
    assert_only_fault(def, where, words);
}

#define SOUND(text, ...) assert_sound((test_campaign){.yaml = text, .maps = {__VA_ARGS__}})
#define FAULT(words, text, ...) \
    assert_fault((test_campaign){.yaml = text, .maps = {__VA_ARGS__}}, words)

TEST(a_key_behind_its_own_door) {
    const char *yaml = OBJECTS "  gate: {kind: door, key: key} #!\nitems: {key: {type: story}}\n";
    FAULT("the key 'key' cannot be had until this is unlocked", yaml,
          KEEP(GAP("door", "gate"), FAR("item", "key"), EXIT));
    FAULT("the item 'key', which nothing gives", yaml, KEEP(GAP("door", "gate"), EXIT));
    SOUND(yaml, KEEP(GAP("door", "gate"), NEAR("item", "key"), EXIT));
}

TEST(a_key_dropped_on_a_map_beyond_its_door) {
    const char *yaml = OBJECTS "  gate: {kind: door, key: key} #!\n"
                               "  down: {kind: portal, to: cave}\n  up: {kind: portal, to: keep}\n"
                               "items: {key: {type: story}}\nloot: {keys: {always: {item: key}}}\n"
                               "enemies: {rat: {skills: punch, loot: keys}}\n";
    const test_map cave = {"cave", ROOMS, {START, NEAR("portal", "up"), FAR("enemy", "rat")}};
    FAULT("cannot be had until", yaml, KEEP(GAP("door", "gate"), FAR("portal", "down"), EXIT),
          cave);
    SOUND(yaml, KEEP(GAP("door", "gate"), NEAR("portal", "down"), EXIT), cave);
}

TEST(a_lever_behind_the_bars_that_it_lifts) {
    const char *yaml = OBJECTS "  bars: {kind: door, sealed: true} #!\n"
                               "  crank: {kind: lever, do: {open: bars}}\n";
    FAULT("waits for", yaml, KEEP(GAP("door", "bars"), FAR("lever", "crank"), EXIT));
    FAULT("nothing opens", yaml, KEEP(GAP("door", "bars"), EXIT));
    SOUND(yaml, KEEP(GAP("door", "bars"), NEAR("lever", "crank"), EXIT));
}

TEST(a_walled_off_room_is_one_fault) {
    const char *yaml = OBJECTS "  box: {kind: chest}\n  urn: {kind: breakable}\n";
    assert_only_fault((test_campaign){yaml, .maps = {KEEP(CLOSET("shrine", "exit"),
                                                          {"chest", "box", 9.5f, .z = 1.5f})}},
                      "keep.tmx:", "cannot be walked to");
    assert_only_fault((test_campaign){yaml, .maps = {KEEP(GAP("chest", "box"), EXIT)}},
                      "keep.tmx:", "'exit', at 7.5, 3.5 on the map 'keep', cannot be walked to");
    SOUND(yaml, KEEP(GAP("breakable", "urn"), EXIT));
}

TEST(a_walled_off_portal_is_blamed_and_not_the_map_beyond) {
    const char *yaml = OBJECTS "  down: {kind: portal, to: cave}\n";
    const test_map cave = {"cave", ROOMS, {START, EXIT}};
    assert_only_fault((test_campaign){yaml, .maps = {KEEP(CLOSET("portal", "down")), cave}},
                      "keep.tmx:", "'down'");
    SOUND(yaml, KEEP(FAR("portal", "down")), cave);
}

TEST(a_map_that_nothing_leads_to) {
    const char *yaml = OBJECTS "  jump: {kind: shrine, do: {teleport: cave}}\n"
                               "maps:\n  keep: {file: keep.tmx}\n  cave: {file: cave.tmx} #!\n";
    const test_map cave = {"cave", ROOMS, {START, EXIT}};
    SOUND(yaml, KEEP(NEAR("shrine", "jump")), cave);
    FAULT("nothing leads to the map 'cave'",
          OBJECTS "maps:\n  keep: {file: keep.tmx}\n  cave: {file: cave.tmx} #!\n", BARE, cave);
}

TEST(too_few_enemies) {
    const char *yaml = QUEST(
        "{kill: rat, count: 5}") "enemies: {rat: {skills: punch}}\n"
                                 "objects: {nest: {kind: lever, do: {spawn: rat, count: 2}}}\n";
    FAULT("kills of 'rat' to reach 5, but there can be only 3", yaml,
          KEEP(FAR("enemy", "rat", .properties = "count=3"),
               CLOSET("enemy", "rat", .properties = "count=3")));
    SOUND(yaml, KEEP(FAR("enemy", "rat", .properties = "count=3"), NEAR("lever", "nest")));
}

TEST(too_few_of_an_item) {
    const char *yaml =
        QUEST("{collect: herb, count: 4}") "items: {herb: {type: material, price: 1}}\n"
                                           "loot: {herbs: {always: {item: herb, count: [1, 3]}}}\n"
                                           "vendors: {stall: {stock: {herb: 1}}}\n"
                                           "objects:\n  box: {kind: chest, loot: herbs}\n  bush: "
                                           "{kind: harvest, loot: herbs}\n"
                                           "  stall: {kind: shrine, do: {shop: stall}}\n";
    FAULT("the item 'herb' to reach 4, but there can be only 3", yaml, KEEP(NEAR("chest", "box")));
    FAULT("the item 'herb', which nothing gives", yaml, BARE);
    SOUND(yaml, KEEP(NEAR("harvest", "bush")));
    SOUND(yaml, KEEP(NEAR("chest", "box"), FAR("shrine", "stall")));
}

TEST(a_recipe_whose_ingredient_is_missing) {
    const char *yaml =
        WIN "items: {ore: {type: material}, bell: {type: reusable, do: {end: win}}}\n"
            "objects: {anvil: {kind: shrine, do: craft}}\n"
            "recipes:\n  bell: {needs: {ore: 1}, gives: {bell: 1}} #!\n";
    FAULT("the item 'ore', which nothing gives", yaml, KEEP(NEAR("shrine", "anvil")));
    SOUND(yaml, KEEP(NEAR("shrine", "anvil"), FAR("item", "ore")));
}

TEST(a_misspelt_flag) {
#define RITE(flag) \
    QUEST("{if: {flag: rung}}") "objects: {bell: {kind: lever, do: {set_flag: " flag "}}}\n"
    FAULT("the flag 'rung', which nothing sets", RITE("wrung"), KEEP(NEAR("lever", "bell")));
    SOUND(RITE("rung"), KEEP(NEAR("lever", "bell")));
}

TEST(a_flag_that_is_set_twice_is_not_counted_twice) {
#define BELLS(verb) \
    QUEST("{if: {flag: rung, count: 2}}") "objects: {bell: {kind: lever, do: {" verb ": rung}}}\n"
    FAULT("only 1", BELLS("set_flag"), KEEP(NEAR("lever", "bell"), FAR("lever", "bell")));
    SOUND(BELLS("add_flag"), KEEP(NEAR("lever", "bell"), FAR("lever", "bell")));
}

#define ELDER "npcs: {elder: {openings: hello}}\n"

TEST(a_quest_that_nothing_starts_hides_all_that_follows) {
#define CHAIN(choice)                                                                           \
    WIN ELDER "dialogues: {hello: {lines: {elder: Hi}, choices: [{text: Go" choice "}]}}\n"     \
              "quests:\n  second: {stages: {a: {goals: {talk: elder}}}, rewards: {end: win}}\n" \
              "  first: {stages: {a: {goals: {talk: elder}}}, rewards: {quest: second}} #!\n"
    FAULT("nothing starts the quest 'first'", CHAIN(""), KEEP(NEAR("npc", "elder")));
    SOUND(CHAIN(", do: {quest: first}"), KEEP(NEAR("npc", "elder")));
}

TEST(a_stage_that_nothing_ends) {
#define WAIT(effect)                                                                              \
    WIN "objects: {bell: {kind: lever, do: " effect "}}\nquests:\n  job:\n    starts: always\n"   \
        "    rewards: {end: win}\n    stages:\n      wait: {text: Wait} #!\n      then: {goals: " \
        "{use: bell}}\n"
    FAULT("nothing ends the stage 'wait'", WAIT("checkpoint"), KEEP(NEAR("lever", "bell")));
    SOUND(WAIT("{quest: job, stage: then}"), KEEP(NEAR("lever", "bell")));
}

TEST(a_reward_that_its_own_quest_needs) {
#define LOOP(where)                                                           \
    WIN "items: {ring: {type: story}}\nquests:\n  job:\n    starts: always\n" \
        "    rewards: [{give: ring}, {end: win}]\n    stages:\n      find:\n" \
        "        goals: {collect: ring} #!\n" where
    FAULT("this waits for the item 'ring'", LOOP(""), BARE);
    SOUND(LOOP("hero: {items: {ring: 1}}\n"), BARE);
}

TEST(someone_to_talk_to_who_is_nowhere) {
    const char *yaml = QUEST("{talk: elder}") ELDER "dialogues: {hello: {lines: {elder: Hi}}}\n";
    FAULT("the NPC 'elder'", yaml, BARE);
    SOUND(yaml, KEEP(FAR("npc", "elder")));
}

TEST(an_escort_to_a_place_that_is_walled_off) {
    const char *yaml =
        QUEST("{escort: elder, to: keep/home}") ELDER "dialogues: {hello: {lines: {elder: Hi}}}\n";
    FAULT("the place 'home', which cannot be walked to", yaml,
          KEEP(NEAR("npc", "elder"), CLOSET("spawn", "home")));
    SOUND(yaml, KEEP(NEAR("npc", "elder"), FAR("spawn", "home")));
}

TEST(an_escort_whose_goal_only_a_portal_leads_to) {
    const char *yaml = QUEST("{escort: elder, to: keep/home}") ELDER
        "dialogues: {hello: {lines: {elder: Hi}}}\n"
        "objects: {hop: {kind: portal, to: keep/home}, gate: {kind: door}}\n";
    FAULT("the NPC 'elder' cannot walk to 'home'", yaml,
          {"keep",
           "############\n#...#......#\n#...#......#\n############\n",
           {START,
            NEAR("npc", "elder"),
            {"portal", "hop", 1.5f, .z = 1.5f},
            CLOSET("spawn", "home")}});
    SOUND(yaml, {"keep",
                 "############\n#...#......#\n#..........#\n############\n",
                 {START, NEAR("npc", "elder"), GAP("door", "gate"), CLOSET("spawn", "home")}});
}

TEST(a_map_with_no_way_out) {
    const char *yaml = OBJECTS "  down: {kind: portal, to: cave}\n  up: {kind: portal, to: keep}\n"
                               "maps:\n  keep: {file: keep.tmx}\n  cave: {file: cave.tmx} #!\n"
                               "loot: {coins: {always: {gold: 5}}}\n"
                               "enemies: {rat: {skills: punch, loot: coins}}\n";
    FAULT("nothing leads out of the map 'cave'", yaml, KEEP(NEAR("portal", "down"), EXIT),
          {"cave", ROOMS, {START, FAR("enemy", "rat")}});
    SOUND(yaml, KEEP(NEAR("portal", "down"), EXIT), {"cave", ROOMS, {START, FAR("portal", "up")}});
    SOUND(yaml, KEEP(NEAR("portal", "down")), {"cave", ROOMS, {START, EXIT}});
}

TEST(a_cast_of_a_skill_that_nobody_teaches) {
#define ZAP(more)                                         \
    QUEST("{if: {cast: zap}}")                            \
    "objects: {book: {kind: shrine, do: {learn: zap}}}\n" \
    "skills: {zap: {kind: strike, range: 1, damage: 1" more "}}\n"
    FAULT("casts of 'zap', which the hero never has", ZAP(""), BARE);
    SOUND(ZAP(""), KEEP(NEAR("shrine", "book")));
    SOUND(ZAP(", max_rank: 1"), BARE);
}

TEST(a_hero_with_no_speed) {
    FAULT("cannot walk", OBJECTS "stats:\n  move_speed: {formula: 0} #!\n", KEEP(EXIT));
    SOUND(OBJECTS "stats:\n  move_speed: {formula: 1}\n", KEEP(EXIT));
}

TEST(an_ending_that_nothing_leads_to) {
    FAULT("nothing leads to the ending 'lose'",
          "objects: {exit: {kind: shrine, do: {end: win}}}\nendings:\n  win: {}\n  lose: {} #!\n",
          KEEP(EXIT));
    FAULT("the cutscene 'finale', which nothing plays",
          WIN "cutscenes:\n  finale: {beats: {do: {end: win}}} #!\n", BARE);
    assert_only_fault((test_campaign){.yaml = "items: {}\n"}, ".yaml:", "has no ending");
}

TEST(faults_that_are_apart_are_all_reported) {
    char *faults = campaign_faults(&(test_campaign){
        OBJECTS "  gate: {kind: door, key: key}\n  idol: {kind: shrine, usable: {flag: never}}\n"
                "items: {key: {type: story}}\n",
        {KEEP(GAP("door", "gate"), FAR("item", "key"), EXIT, NEAR("shrine", "idol"),
              CLOSET("item", "key"))},
        .proven = true});
    assert_contains(faults, "cannot be walked to");
    assert_contains(faults, "the flag 'never'");
    free(faults);
}

static bool never(const tr_saga *saga, const tr_custom_word *word) { return !saga && !word; }
static void nothing(tr_adventure *adventure, const tr_custom_word *word) {
    (void)adventure, (void)word;
}

TEST(what_cannot_be_told_is_taken_to_work) {
    SOUND(QUEST("{if: [{not: {flag: unset}}, {flag: unset, max: 0}, {level: 30}, {gold: 9999}]}"),
          BARE);
    SOUND(QUEST("{if: {any: [{flag: unset}, {deaths: 3}]}}"), BARE);
    const tr_extension words[] = {{"lucky", "", .holds = never}, {"magic", "", .apply = nothing}};
    assert_sound(
        (test_campaign){QUEST("{if: {lucky: x}}"), .extensions = words, .extension_count = 2});
    assert_sound((test_campaign){
        QUEST("{if: {flag: unset}}") "objects: {orb: {kind: lever, do: {magic: x}}}\n",
        {KEEP(NEAR("lever", "orb"))},
        words,
        .extension_count = 2});
}

TEST(enemies_that_spawn_each_other_are_endless) {
    SOUND(QUEST("{kill: rat, count: 9000}") "enemies: {rat: {skills: punch, on_death: {if: {level: "
                                            "1}, do: {spawn: rat}}}}\n",
          KEEP(FAR("enemy", "rat")));
}

TEST(a_long_chain_is_followed_to_its_root) {
    enum { LINKS = 2000, SIZE = 100 * LINKS };
    char *yaml = malloc(SIZE);
    assert_non_null(yaml);
    int length = snprintf(
        yaml, SIZE,
        WIN "quests:\n  q0: {stages: {a: {goals: {reach: field}}}, rewards: {end: win}}\n");
    for (int i = 1; i <= LINKS; i++)
        length +=
            snprintf(yaml + length, (size_t)(SIZE - length),
                     "  q%d: {stages: {a: {goals: {reach: field}}}, rewards: {quest: q%d}}%s\n", i,
                     i - 1, i == LINKS ? " #!" : "");
    assert_fault((test_campaign){.yaml = yaml}, "nothing starts the quest 'q2000'");
    free(yaml);
}

TEST(a_level_above_the_highest_is_a_fault) {
    assert_fault((test_campaign){QUEST("if: {level: 9}") "rules: {max_level: 8}\n", .maps = {BARE}},
                 "the highest is 8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_behind_its_own_door),
        cmocka_unit_test(a_key_dropped_on_a_map_beyond_its_door),
        cmocka_unit_test(a_lever_behind_the_bars_that_it_lifts),
        cmocka_unit_test(a_walled_off_room_is_one_fault),
        cmocka_unit_test(a_walled_off_portal_is_blamed_and_not_the_map_beyond),
        cmocka_unit_test(a_map_that_nothing_leads_to),
        cmocka_unit_test(too_few_enemies),
        cmocka_unit_test(too_few_of_an_item),
        cmocka_unit_test(a_recipe_whose_ingredient_is_missing),
        cmocka_unit_test(a_misspelt_flag),
        cmocka_unit_test(a_flag_that_is_set_twice_is_not_counted_twice),
        cmocka_unit_test(a_quest_that_nothing_starts_hides_all_that_follows),
        cmocka_unit_test(a_stage_that_nothing_ends),
        cmocka_unit_test(a_reward_that_its_own_quest_needs),
        cmocka_unit_test(someone_to_talk_to_who_is_nowhere),
        cmocka_unit_test(an_escort_to_a_place_that_is_walled_off),
        cmocka_unit_test(an_escort_whose_goal_only_a_portal_leads_to),
        cmocka_unit_test(a_map_with_no_way_out),
        cmocka_unit_test(a_cast_of_a_skill_that_nobody_teaches),
        cmocka_unit_test(a_hero_with_no_speed),
        cmocka_unit_test(an_ending_that_nothing_leads_to),
        cmocka_unit_test(faults_that_are_apart_are_all_reported),
        cmocka_unit_test(what_cannot_be_told_is_taken_to_work),
        cmocka_unit_test(enemies_that_spawn_each_other_are_endless),
        cmocka_unit_test(a_long_chain_is_followed_to_its_root),
        cmocka_unit_test(a_level_above_the_highest_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
