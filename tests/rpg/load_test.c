#include "asset/content.h"
#include "asset/image/image.h"
#include "core/require.h"
#include "support/campaign.h"
#include "support/scratch.h"
#include "support/test.h"

#include <limits.h>
#include <stdio.h>
#include <troupe/game.h>

TEST(an_empty_campaign_has_the_built_in_records) {
    const tr_campaign *campaign = campaign_from("");
    assert_string_equal(campaign->stats.items[TR_MOVE_SPEED].entry.id, "move_speed");
    assert_string_equal(campaign->hero.attack->entry.id, "punch");
    assert_string_equal(campaign->difficulty->entry.id, "normal");
    assert_int_equal(campaign->stats_in_order.count, campaign->stats.count);
    campaign_release(campaign);
}

TEST(records_are_replaced_by_id_and_rules_by_key) {
    const tr_campaign *campaign = campaign_from(
        "stats: {Damage: {formula: luck}, luck: {formula: 7}}\nrules: {max_level: 5}");
    assert_string_equal(campaign->stats.items[TR_DAMAGE].formula.text, "luck");
    assert_int_equal(campaign->rules.max_level, 5);
    assert_int_equal(campaign->rules.bag_size, 40);
    size_t at = 0;
    while (strcmp(campaign->stats_in_order.items[at]->entry.id, "luck") != 0)
        assert_int_not_equal(campaign->stats_in_order.items[at++]->entry.index, TR_DAMAGE);
    campaign_release(campaign);
}

TEST(formulas_follow_arithmetic_and_stay_finite) {
    static const struct {
        const char *text;
        float value;
    } cases[] = {{"1 + 2 * 3", 7},    {"(1 + 2) * 3", 9},   {"10 - 4 - 3", 3},
                 {"12 / 3 / 2", 2},   {"-2 * -level", 6},   {"min(rank, 9) + MAX(roll, 0)", 2.5f},
                 {"floor(-1.5)", -2}, {"pow(level, 2)", 9}, {"pow(-2, 3)", -8},
                 {"damage*2", 8},     {"1 / 0", 0},         {"pow(10, 1000)", 1e9f}};
    char yaml[1024] = "statuses:\n";
    for (size_t i = 0; i < TR_COUNT(cases); i++)
        sprintf(yaml + strlen(yaml), "  s%zu: {damage: '%s'}\n", i, cases[i].text);
    const tr_campaign *campaign = campaign_from(yaml);
    const tr_scope scope = {&(tr_stats){.of[TR_DAMAGE] = 4}, 3, 2, 0.5f};
    for (size_t i = 0; i < TR_COUNT(cases); i++)
        assert_near(tr_formula_value(&campaign->statuses.items[i].damage, &scope), cases[i].value,
                    1e-4);
    assert_near(tr_formula_value(&(tr_formula){0}, &scope), 0, 0);
    campaign_release(campaign);
}

static bool always(const tr_saga *saga, const tr_custom_word *word) { return saga && word; }

TEST(conditions_get_their_bounds) {
    const tr_extension moon = {"moon", .holds = always};
    const tr_campaign *campaign = campaign_build(&(test_campaign){
        "npcs: {a: {present: [{flag: Met}, {flag: met, max: 0}, {level: 3, max: 5}, {kills: RAT, "
        "is: 2},\n"
        "  {quest: q}, {quest: q, stage: b}, {quest: q, from: b}, {quest: q, stage: active},\n"
        "  {reached: field/start}, {kills: any}, {moon: full, number: 2}]}}\n"
        "enemies: {rat: {}}\nquests: {q: {stages: {a: {}, b: {}}}}",
        .extensions = &moon, .extension_count = 1});
    const tr_span bounds[] = {{1, INT_MAX}, {INT_MIN, 0}, {3, 5}, {2, 2},
                              {1, 3},       {2, 2},       {2, 3}, {1, 2}};
    const tr_condition *parts = campaign->npcs.items->present.parts.items;
    for (size_t i = 0; i < TR_COUNT(bounds); i++) {
        assert_int_equal(parts[i].min, bounds[i].min);
        assert_int_equal(parts[i].max, bounds[i].max);
    }
    assert_int_equal(campaign->flags.count, 1);
    assert_ptr_equal(parts[1].flag, campaign_get(campaign, TR_FLAGS, "MET"));
    assert_string_equal(parts[3].subject, "rat");
    assert_string_equal(parts[8].subject, "field/start");
    assert_null(parts[9].subject);
    assert_ptr_equal(parts[10].custom.extension, &moon);
    assert_string_equal(parts[10].custom.text, "full");
    campaign_release(campaign);
}

TEST(a_site_has_its_records_and_places) {
    const tr_campaign *campaign = campaign_build(&(test_campaign){
        "enemies: {rat: {}}\nelites: {big: {}}",
        .maps = {{"field", .objects = {{"spawn", "Gate", .x = 2.5f, .z = 3.5f},
                                       {"Enemy", "Rat", 5, 5, .properties = "count=3 elite=big",
                                        .route = "0,0 4,1"}}}}});
    tr_site *site = tr_site_open(campaign, campaign->start.map, 1);
    assert_vec3_near(tr_site_place(site, "GATE")->position, tr_v3(2.5f, 0, 3.5f), 1e-4);
    assert_null(tr_site_place(site, "rat"));
    const tr_placement *pack = &site->placements.items[1];
    assert_string_equal(pack->key, "rat#2");
    assert_int_equal(pack->what.count, 3);
    assert_ptr_equal(pack->what.elite, campaign->elites.items);
    assert_vec3_near(pack->route.items[1], tr_v3(9, 0, 6), 1e-4);
    tr_site_close(site);
    campaign_release(campaign);
}

typedef struct opened {
    tr_loading *art;
    tr_campaign *campaign;
} opened;

static opened open_campaign(const char *folder, const char *map) {
    tr_error error;
    tr_loading *art = tr_loading_open(&(tr_game_def){.folders = {"common", "rpg"}},
                                      TEST_SOURCE_DIR "/content", &error);
    TR_REQUIRE(art, error.text);
    tr_campaign *campaign = tr_campaign_load(
        &(tr_campaign_def){art->content, art->prefabs, art->sounds, folder, map, .unproven = true},
        &error);
    TR_REQUIRE(campaign, error.text);
    return (opened){art, campaign};
}

static void close_campaign(opened self) {
    tr_campaign_free(self.campaign);
    tr_loading_close(self.art);
}

#define SMALLEST "campaign: {start: cave}\nmaps: {cave: {dungeon: {rooms: 2}}}\n"

static uint64_t hash_with(const char *items) {
    const scratch folder = scratch_create();
    scratch_write(&folder, "a.yaml", SMALLEST "hero: {items: [宝剑a]}");
    scratch_write(&folder, "物品/武器.yaml", items);
    const opened self = open_campaign(folder.path, NULL);
    const tr_item_def *sword = campaign_get(self.campaign, TR_ITEM_DEFS, "宝剑A");
    assert_ptr_equal(self.campaign->hero.items.items->item, sword);
    assert_string_equal(sword->name.in[TR_CHINESE], "宝剑");
    assert_int_equal(sword->entry.origin.line, 2);
    const uint64_t hash = tr_content_hash(self.art->content);
    close_campaign(self);
    scratch_remove(&folder);
    return hash;
}

TEST(a_bom_crlf_and_chinese_names_load_the_same) {
    const uint64_t plain =
        hash_with("items:\n  宝剑A:\n    type: weapon\n    name: {en: Sword, zh: 宝剑}\n");
    assert_true(plain == hash_with("\xef\xbb\xbfitems:\r\n  宝剑A:\r\n    type: weapon\r\n    "
                                   "name: {en: Sword, zh: 宝剑}\r\n"));
    assert_true(plain !=
                hash_with("items:\n  宝剑A:\n    type: armor\n    name: {en: Sword, zh: 宝剑}\n"));
}

TEST(a_campaigns_art_lies_over_the_built_in_art) {
    const scratch folder = scratch_create();
    tr_error error;
    scratch_write(&folder, "a.yaml",
                  SMALLEST "skills: {a: {kind: strike, icon: sign, motion: bow, sound: ding}}");
    scratch_write(&folder, "prefabs/a.yaml",
                  "sign: {shape: box, texture: sign.png, children: [{prefab: crate}]}");
    scratch_write(&folder, "motions.yaml",
                  "motions: [{name: bow, seconds: 2}, {name: idle, seconds: 9}]");
    scratch_write(&folder, "sounds.yaml", "sounds: {ding: {layers: [{}]}}");
    tr_image image = {&(tr_pixel){1, 2, 3, 255}, 1, 1};
    assert_true(tr_image_save_png(&image, scratch_path(&folder, "sign.png").path, &error));
    const opened self = open_campaign(folder.path, NULL);
    assert_near(tr_repertoire_seconds(self.campaign->motions, "idle"), 9, 0);
    assert_true(tr_repertoire_seconds(self.campaign->motions, "walk") > 0);
    assert_true(tr_image_load(self.art->content, "sign.png", &image, &error));
    free(image.pixels);
    close_campaign(self);
    scratch_remove(&folder);
}

TEST(a_lone_map_takes_any_objects) {
    const scratch folder = scratch_create();
    scratch_write(
        &folder, "a.tmx",
        "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
        "<layer name='a' width='2' height='1'><data encoding='csv'>0,0</data></layer><objectgroup>"
        "<object class='NPC' name='Old Tom' x='4' y='4'/><object class='dragon' x='4' y='4'/>"
        "<object class='enemy' x='9' y='4'><properties><property name='count' "
        "value='many'/></properties></object>"
        "<object class='enemy' x='9' y='4'/></objectgroup></map>");
    const opened self = open_campaign(NULL, scratch_path(&folder, "a.tmx").path);
    tr_site *site = tr_site_open(self.campaign, self.campaign->start.map, 1);
    const tr_placement *things = site->placements.items;
    assert_int_equal(site->placements.count, 3);
    assert_string_equal(things[0].name, "Old Tom");
    assert_non_null(things[0].what.npc);
    assert_string_not_equal(things[1].key, things[2].key);
    tr_site_close(site);
    close_campaign(self);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_campaign_has_the_built_in_records),
        cmocka_unit_test(records_are_replaced_by_id_and_rules_by_key),
        cmocka_unit_test(formulas_follow_arithmetic_and_stay_finite),
        cmocka_unit_test(conditions_get_their_bounds),
        cmocka_unit_test(a_site_has_its_records_and_places),
        cmocka_unit_test(a_bom_crlf_and_chinese_names_load_the_same),
        cmocka_unit_test(a_campaigns_art_lies_over_the_built_in_art),
        cmocka_unit_test(a_lone_map_takes_any_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
