#include "render/governor.h"
#include "support/test.h"

// How long each tier takes at full size, in milliseconds.
typedef struct machine {
    float cost[TR_QUALITY_COUNT];
    bool waits_for_screen;
} machine;

// Returns how often the setting changed.
static int play(tr_governor *governor, machine on, float seconds) {
    int changes = 0;
    while (seconds > 0) {
        const tr_governor before = *governor;
        float frame = on.cost[before.quality] * before.render_scale * before.render_scale / 1000;
        if (before.hard_edges) frame *= 0.75f;
        if (on.waits_for_screen) frame = ceilf(frame * 60) / 60;
        tr_governor_observe(governor, frame);
        changes += governor->step != before.step;
        seconds -= frame;
    }
    return changes;
}

TEST(a_fast_card_stays_high_through_pauses_for_loading) {
    tr_governor governor = tr_governor_start(false);
    for (int pause = 0; pause < 20; pause++) {
        assert_int_equal(play(&governor, (machine){{1, 2, 4}, true}, 1.1f), 0);
        tr_governor_observe(&governor, 3);
    }
    assert_int_equal(governor.quality, TR_QUALITY_HIGH);
}

TEST(software_starts_low_and_stays_there_without_time_to_spare) {
    tr_governor governor = tr_governor_start(true);
    assert_int_equal(play(&governor, (machine){{13, 30, 70}, false}, 600), 0);
    assert_int_equal(governor.quality, TR_QUALITY_LOW);
    assert_near(governor.render_scale, 1, 0);
    play(&governor, (machine){{4, 10, 25}, false}, 10);
    assert_int_equal(governor.quality, TR_QUALITY_MEDIUM);
}

TEST(a_slow_machine_soon_drops_tiers_and_then_scale) {
    tr_governor governor = tr_governor_start(false);
    play(&governor, (machine){{80, 130, 300}, true}, 5);
    assert_int_equal(governor.quality, TR_QUALITY_LOW);
    assert_near(governor.render_scale, 0.75, 0);
}

TEST(software_gives_up_smooth_edges_before_size_and_takes_them_back) {
    tr_governor governor = tr_governor_start(true);
    assert_false(governor.hard_edges);
    assert_int_equal(play(&governor, (machine){{44, 150, 250}, false}, 60), 1);
    assert_true(governor.hard_edges);
    assert_near(governor.render_scale, 1, 0);
    play(&governor, (machine){{20, 70, 120}, false}, 30);
    assert_false(governor.hard_edges);
}

TEST(it_climbs_back_when_the_load_lifts) {
    tr_governor governor = tr_governor_start(false);
    play(&governor, (machine){{200, 400, 800}, true}, 20);
    assert_near(governor.render_scale, 0.5, 0);
    play(&governor, (machine){{1, 2, 4}, true}, 120);
    assert_int_equal(governor.quality, TR_QUALITY_HIGH);
}

TEST(no_machine_makes_it_oscillate) {
    for (int low = 1; low < 150; low += 1 + low / 8)
        for (int waits = 0; waits < 2; waits++) {
            const machine on = {{(float)low, 2.3f * (float)low, 5 * (float)low}, waits};
            tr_governor governor = tr_governor_start(false);
            play(&governor, on, 60);
            assert_in_range(play(&governor, on, 1200), 0, 2);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(software_gives_up_smooth_edges_before_size_and_takes_them_back),
        cmocka_unit_test(a_fast_card_stays_high_through_pauses_for_loading),
        cmocka_unit_test(software_starts_low_and_stays_there_without_time_to_spare),
        cmocka_unit_test(a_slow_machine_soon_drops_tiers_and_then_scale),
        cmocka_unit_test(it_climbs_back_when_the_load_lifts),
        cmocka_unit_test(no_machine_makes_it_oscillate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
