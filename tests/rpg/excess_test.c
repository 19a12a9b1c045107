// Saves that hold more than any playthrough would.
#include "support/campaign.h"
#include "support/test.h"

#include <jansson.h>
#include <stdlib.h>
#include <troupe/rpg/adventure.h>
#include <troupe/rpg/save.h>

// A new saga's save, with one member replaced. Takes over the value.
static tr_saga *read_with(const tr_campaign *campaign, const char *key, json_t *value,
                          tr_error *error) {
    tr_saga *fresh = tr_saga_create(campaign, NULL, 1);
    char *text = tr_saga_write(fresh);
    json_t *save = json_loads(text, 0, NULL);
    json_object_set_new(save, key, value);
    char *edited = json_dumps(save, 0);
    tr_saga *saga = tr_saga_read(campaign, edited, error);
    free(edited);
    json_decref(save);
    free(text);
    tr_saga_destroy(fresh);
    return saga;
}

TEST(a_vast_amount_is_cut_to_the_greatest_stat) {
    const tr_campaign *campaign = campaign_from("");
    tr_saga *saga = read_with(campaign, "health", json_real(1e19), &(tr_error){""});
    assert_near(saga->health, 1e9, 0);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

TEST(more_fog_than_a_campaign_has_cells_is_refused) {
    enum { SIDE = 4096 };
    const tr_campaign *campaign =
        campaign_from("campaign: {id: test, start: a}\n"
                      "maps: {a: &map {file: field.tmx}, b: *map, c: *map, d: *map, e: *map}");
    json_t *rows = json_array();
    for (char map[] = "a"; *map <= 'e'; ++*map)
        json_array_append_new(rows, json_pack("{ss si si s[ii]}", "map", map, "columns", SIDE,
                                              "rows", SIDE, "seen", 1, SIDE * SIDE));
    tr_error error;
    assert_null(read_with(campaign, "maps", rows, &error));
    assert_contains(error.text, "a bad 'seen' in its maps");
    campaign_release(campaign);
}

TEST(spoils_past_the_limit_are_kept_but_not_yet_shown) {
    enum { COUNT = TR_MAX_POPULATION + 5 };
    const tr_campaign *campaign = campaign_from("");
    json_t *rows = json_array();
    for (int i = 0; i < COUNT; i++)
        json_array_append_new(
            rows, json_pack("{ss si s[iii]}", "map", "field", "count", 1, "position", 1, 0, 1));
    tr_saga *saga = read_with(campaign, "spoils", rows, &(tr_error){""});
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = campaign->prefabs});
    tr_adventure *adventure = tr_adventure_start(world, saga);
    assert_int_equal(adventure->spoil_nodes.count, TR_MAX_POPULATION);
    assert_int_equal(saga->maps[0].spoils.count, COUNT);
    tr_adventure_stop(adventure);
    tr_world_destroy(world);
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vast_amount_is_cut_to_the_greatest_stat),
        cmocka_unit_test(more_fog_than_a_campaign_has_cells_is_refused),
        cmocka_unit_test(spoils_past_the_limit_are_kept_but_not_yet_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
