#include "support/campaign.h"
#include "support/test.h"

TEST(an_empty_campaign_has_the_built_in_records) {
    const tr_campaign *campaign = campaign_from("");
    assert_string_equal(campaign->stats.items[TR_MOVE_SPEED].entry.id, "move_speed");
    assert_string_equal(campaign->hero.attack->entry.id, "punch");
    assert_string_equal(campaign->difficulty->entry.id, "normal");
    assert_int_equal(campaign->stats_in_order.count, campaign->stats.count);
    tr_site *site = tr_site_open(campaign, campaign->start.map, 1);
    assert_vec3_near(tr_site_place(site, "Start")->position, tr_v3(16.5f, 0, 16.5f), 1e-4);
    tr_site_close(site);
    campaign_release(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_campaign_has_the_built_in_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
