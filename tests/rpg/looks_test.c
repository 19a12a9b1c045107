// The keys of a map's record that say how it looks.
#include "support/campaign.h"
#include "support/test.h"

#include <stdlib.h>

#define FIELD_WITH(keys) "maps: {field: {file: field.tmx, " keys "}}"

TEST(a_site_has_the_look_of_its_record) {
    const tr_campaign *campaign = campaign_from(FIELD_WITH(
        "sky: {ambient: 2}, weather: {kind: snow}, surroundings: {tall: tree}, current: [1, 0]"));
    tr_site *site = tr_site_open(campaign, campaign->maps.items, 1);
    const tr_level_look *look = &site->level->look;
    assert_true(look->sky.ambient == 2 && look->current.x == 1);
    assert_true(look->weather.count == 1 && look->weather.items[0].kind == TR_SNOW);
    assert_true(look->surroundings.color.a > 0 && look->surroundings.low.count == 0);
    assert_string_equal(look->surroundings.tall.items[0], "tree");
    tr_site_close(site);
    campaign_release(campaign);
}

TEST(a_record_that_names_no_surroundings_gets_the_usual_ones) {
    const tr_campaign *campaign = campaign_from(FIELD_WITH("level: 1"));
    assert_true(campaign->maps.items[0].look.surroundings.color.a == 0);
    campaign_release(campaign);
}

TEST(a_bad_look_is_a_fault_with_a_remedy) {
    static const char *const cases[][2] = {
        {FIELD_WITH("weather: {kind: snwo}"), "snow"},
        {FIELD_WITH("surroundings: {tall: [treee]}"), "did you mean 'tree'?"},
        {FIELD_WITH("sky: {fog: 5}"), "write [near, far]"},
        {"maps: {field: {dungeon: {rooms: 2, wall_texture: brick}}}", "bricks"},
        {"maps: {field: {dungeon: {rooms: 2, cover: ruble}}}", "rubble"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        char *faults = campaign_faults(&(test_campaign){.yaml = cases[i][0]});
        assert_contains(faults, cases[i][1]);
        free(faults);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_site_has_the_look_of_its_record),
        cmocka_unit_test(a_record_that_names_no_surroundings_gets_the_usual_ones),
        cmocka_unit_test(a_bad_look_is_a_fault_with_a_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
