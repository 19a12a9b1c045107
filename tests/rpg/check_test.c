// Planted faults: each is found at its line, alone and among all the rest.
#include "rpg/dungeon/dungeon.h"
#include "support/campaign.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Those of one section are together. The fault is on the last line.
static const struct {
    const char *section, *record, *fault;
} planted[] = {
    {"rules", "bag_sise: 10", "did you mean 'bag_size'?"},
    {"rules", "experience: 20 - 10 * level", "level 2 needs no experience"},
    {"hero", "items: [key, key]", "listed twice"},
    {"stats", "a: {formula: a + 1}", "(a > a) depends on itself"},
    {"stats", "b: {formula: 2 * strenght}", "did you mean 'strength'?"},
    {"stats", "c: {formula: (1 + 2}", "lacks a ')'"},
    {"stats", "level: {}", "a meaning of its own"},
    {"items", "a: {tpye: story}", "did you mean 'type'?"},
    {"items", "b: {price: 1}", "'type' (says how it is worn or used) is missing"},
    {"items", "c:\n    type: story\n    price: lots", "write a whole number"},
    {"items", "d: {type: story, stack: 10000}", "from 1 to 9999"},
    {"items", "e: {type: story, name: {en: Key}}", "'zh' (the Chinese translation) is missing"},
    {"items", "f: {type: story, prefab: sowrd}", "did you mean 'sword'?"},
    {"items", "g: {type: story, bonuses: {damage: 1}}", "is not worn"},
    {"items", "h: {type: weapon, bonuses: {damage: strength}}", "cannot use the stat"},
    {"items", "i: {type: consumable, do: [{gvie: key}]}", "did you mean 'give'?"},
    {"items", "j: {type: consumable, do: {give: key, gold: 1}}", "both 'give' and 'gold'"},
    {"items", "k: {type: story}\n  K: {type: story}", "already given on line"},
    {"items", "l: {type: weapon, attack: tough}", "is passive"},
    {"affixes", "a: {name: Keen}", "lacks {item}"},
    {"loot", "a: {chances: [{table: a}, nothing]}", "holds itself"},
    {"loot", "b: {always: {gold: [5, 1]}}", "runs backward"},
    {"skills", "a: {kind: strike, pierce: 2}", "'pierce' does nothing with 'kind: strike'"},
    {"skills", "b: {kind: summon}", "'summons' (who comes) is missing"},
    {"skills", "c: {kind: stirke, speed: 3}", "did you mean 'strike'?"},
    {"skills", "d: {kind: strike, sound: clahs}", "did you mean 'clash'?"},
    {"skills", "e: {kind: strike, motion: atack}", "did you mean 'attack'?"},
    {"skills", "f: {kind: strike, max_rank: 1, parent: f}", "needs itself"},
    {"enemies", "a: {on_death: {spawn: a}}", "spawns itself for ever"},
    {"enemies", "b:\n    phases:\n    - {below: 0.3}\n    - {below: 0.6}", "a lower 'below'"},
    {"enemies", "c: {behaviour: clever}", "no behaviour 'clever'"},
    {"enemies", "d: {skills: [hit, hit, hit, hit, hit, hit, hit, hit, hit]}", "at most 8 skills"},
    {"enemies", "e: {phases: {below: 0.5, skills: [hit, hit, hit, hit, hit, hit, hit, hit, hit]}}",
     "at most 8 skills"},
    {"npcs", "a: {present: {quest: rats, stage: hnut}}", "did you mean 'hunt'?"},
    {"npcs", "b: {present: {level: 5, max: 2}}", "at least 5 and at most 2"},
    {"npcs", "c: {openings: [hello, hello]}", "never used"},
    {"objects", "a: {kind: portal, to: field/strat}", "did you mean 'field/start'?"},
    {"objects", "b: {kind: portal, to: feild}", "did you mean 'field'?"},
    {"objects", "c: {kind: lever, color: red}", "#rrggbb"},
    {"dialogues", "a: {lines: {hero: Hi}, choices: {text: Go, if: {flag: x}}}", "dead end"},
    {"dialogues", "b: {lines: {hero: Hi}, choices: {text: Go, next: b}}", "no way out"},
    {"dialogues", "c: {lines: {narator: Hi}}", "did you mean 'narrator'?"},
    {"quests", "a: {stages: {done: {}}}", "rename the stage"},
    {"cutscenes", "a: {beats: {do: {cutscene: a}}}", "plays itself for ever"},
    {"cutscenes", "b: {beats: {walk: hero}}", "'to' (where) is missing"},
};

enum { PLANTED = TR_COUNT(planted) };

static const char sound_records[] =
    "items: {key: {type: story}}\n"
    "skills: {tough: {kind: passive, bonuses: {armor: 1}}, hit: {kind: strike}}\n"
    "quests: {rats: {stages: {hunt: {}}}}\n"
    "dialogues: {hello: {lines: {hero: Hello}}}\n";

static int count_lines(const char *text) {
    int count = 0;
    for (; (text = strchr(text, '\n')); text++) count++;
    return count;
}

static void expect_fault(const char *faults, int index, const char *file, int line,
                         const char *cause) {
    for (int i = 0; i < index && strchr(faults, '\n'); i++) faults = strchr(faults, '\n') + 1;
    char fault[1024], place[64];
    snprintf(fault, sizeof fault, "%.*s", (int)strcspn(faults, "\n"), faults);
    snprintf(place, sizeof place, "/%s:%d: ", file, line);
    assert_contains(fault, place);
    assert_contains(fault, cause);
    assert_contains(fault, "; ");
}

static void check_planted(int first, int count) {
    char yaml[8192] = "";
    int lines[PLANTED];
    for (int i = first; i < first + count; i++) {
        if (i == first || strcmp(planted[i].section, planted[i - 1].section) != 0)
            sprintf(yaml + strlen(yaml), "%s:\n", planted[i].section);
        sprintf(yaml + strlen(yaml), "  %s\n", planted[i].record);
        lines[i] = count_lines(yaml);
    }
    char *faults = campaign_faults(&(test_campaign){yaml, .more = sound_records});
    for (int i = 0; i < count; i++)
        expect_fault(faults, i, "test.yaml", lines[first + i], planted[first + i].fault);
    assert_int_equal(count_lines(faults), count);
    free(faults);
}

TEST(each_fault_is_found_alone) {
    for (int i = 0; i < PLANTED; i++) check_planted(i, 1);
}

TEST(all_are_found_in_one_run_in_order) { check_planted(0, PLANTED); }

static void expect_only(const test_campaign *def, const char *file, int line, const char *cause) {
    char *faults = campaign_faults(def);
    expect_fault(faults, 0, file, line, cause);
    assert_int_equal(count_lines(faults), 1);
    free(faults);
}

TEST(what_cannot_be_read_is_not_missed_elsewhere) {
    const char *user = "hero: {items: key}\nenemies: {rat: {experience: luck}}";
    expect_only(&(test_campaign){"stats: {luck: {}}\nitems: {key: {type: story}", .more = user},
                "test.yaml", 2, "bracket");
    expect_only(&(test_campaign){"stats: {luck: {}}\nitmes: {key: {type: story}}", .more = user},
                "test.yaml", 2, "did you mean 'items'?");
    expect_only(
        &(test_campaign){
            "maps:\n  field: {file: feild.tmx}\nobjects: {a: {kind: portal, to: field/gate}}",
            .more = NULL},
        "test.yaml", 2, "cannot be read");
}

TEST(a_twin_in_another_file_names_the_first) {
    expect_only(&(test_campaign){"\nitems: {KEY: {type: story}}", .more = sound_records},
                "test.yaml", 2, "more.yaml:1");
}

TEST(no_one_starts_dead) {
    expect_only(
        &(test_campaign){.yaml = "stats: {max_health: {formula: level - 1}}\nenemies: {a: {}}"},
        "test.yaml", 1, "0 or less");
    expect_only(&(test_campaign){.yaml = "enemies: {a: {stats: {max_health: 0}}}"}, "test.yaml", 1,
                "0 or less");
}

TEST(a_loop_is_one_fault_and_a_way_out_mends_it) {
    expect_only(
        &(test_campaign){
            .yaml =
                "dialogues:\n  in: {lines: {hero: x}, next: a}\n"
                "  a: {lines: {hero: x}, next: b}\n"
                "  b: {lines: {hero: x}, choices: [{text: x, next: a}, {text: y, do: {talk: b}}]}"},
        "test.yaml", 4, "no way out");
    campaign_release(
        campaign_from("dialogues:\n  a: {lines: {hero: x}, next: b}\n"
                      "  b: {lines: {hero: x}, choices: [{text: x, next: a}, {text: y}]}"));
}

TEST(faults_in_a_map_are_at_their_objects) {
    char *faults = campaign_faults(&(test_campaign){
        "enemies: {rat: {}}\nobjects: {box: {kind: chest}}",
        .maps = {{"field", .objects = {{"enemy", "rta", .x = 2, .z = 2},
                                       {"enemy", "rat", 3, 3, .properties = "count=0"},
                                       {"enemy", "rat", 4, 4, .properties = "elite=big"},
                                       {"chets", "box", .x = 5, .z = 5},
                                       {"door", "box", .x = 6, .z = 6},
                                       {"npc", "", .x = 7, .z = 7},
                                       {"spawn", "gate", .x = 8, .z = 8},
                                       {"spawn", "Gate", .x = 9, .z = 9}}}}});
    static const char *const causes[] = {"did you mean 'rat'?",   "from 1 to",  "unknown elite",
                                         "did you mean 'chest'?", "is a chest", "has no name"};
    for (int i = 0; i < (int)TR_COUNT(causes); i++)
        expect_fault(faults, i, "field.tmx", i + 2, causes[i]);
    expect_fault(faults, TR_COUNT(causes), "field.tmx", 9, "another place");
    assert_int_equal(count_lines(faults), TR_COUNT(causes) + 1);
    free(faults);
}

// Its size depends on the seed, and lies on both sides of a level's limit.
TEST(a_dungeon_that_passes_the_check_opens_with_every_seed) {
    const tr_campaign *campaign = campaign_from("maps:\n  field: {file: field.tmx}\n"
                                                "  maze: {dungeon: {rooms: 160, room_size: 40}}");
    const tr_map_def *maze = campaign_get(campaign, TR_MAPS, "maze");
    uint64_t seed = 1;
    for (bool fits = true; fits;) {
        assert_true(++seed < 20);
        tr_arena arena = {0};
        fits = tr_dungeon_lay_out(maze, seed, &arena, &(tr_dungeon_layout){.level.name = NULL});
        tr_arena_free(&arena);
    }
    tr_site *site = tr_site_open(campaign, maze, seed);
    assert_non_null(tr_site_place(site, "end"));
    tr_site_close(site);
    campaign_release(campaign);
}

TEST(an_enemy_or_the_start_in_a_wall_is_blamed_itself) {
    const test_object open = {"spawn", "start", .x = 0.5f, .z = 0.5f};
    const test_object walled[] = {{"enemy", "rat", .x = 2.5f, .z = 0.5f},
                                  {"spawn", "start", .x = 2.5f, .z = 0.5f}};
    expect_only(&(test_campaign){"enemies: {rat: {}}",
                                 .maps = {{"field", "..#\n...\n", {open, walled[0]}}}},
                "field.tmx", 3, "in a wall");
    expect_only(&(test_campaign){"", .maps = {{"field", "..#\n...\n", {walled[1]}}}}, "field.tmx",
                2, "in a wall");
}

TEST(an_empty_folder_is_no_campaign) {
    const scratch folder = scratch_create();
    char *faults = campaign_folder_faults(folder.path);
    expect_fault(faults, 0, "campaign.yaml", 1, "no file has a 'campaign:' section");
    free(faults);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_found_alone),
        cmocka_unit_test(all_are_found_in_one_run_in_order),
        cmocka_unit_test(what_cannot_be_read_is_not_missed_elsewhere),
        cmocka_unit_test(a_twin_in_another_file_names_the_first),
        cmocka_unit_test(no_one_starts_dead),
        cmocka_unit_test(a_loop_is_one_fault_and_a_way_out_mends_it),
        cmocka_unit_test(faults_in_a_map_are_at_their_objects),
        cmocka_unit_test(a_dungeon_that_passes_the_check_opens_with_every_seed),
        cmocka_unit_test(an_enemy_or_the_start_in_a_wall_is_blamed_itself),
        cmocka_unit_test(an_empty_folder_is_no_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
