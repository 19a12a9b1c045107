#include "nav/terrain.h"

static tr_vec3 end_of(tr_nav_path path) {
    assert_true(path.count >= 2);
    return path.points[path.count - 1];
}

TEST(a_clear_straight_line_gives_a_straight_path) {
    tr_random random = tr_random_seeded(1);
    const terrain map = scattered(&random, 20, 20, 0.06f);
    tr_nav *nav = nav_of(&map);
    int straight = 0;
    for (int i = 0; i < 1000; i++) {
        const tr_vec3 from = any_point(&random, &map), to = any_point(&random, &map);
        if (line_clearance(&map, from, to, 0.1f) < 0.36f) continue;
        const tr_nav_path path = tr_nav_find_path(nav, from, to, 0.35f);
        assert_int_equal(path.count, 2);
        assert_near(path.length, tr_distance(from, to), 1e-4);
        straight++;
    }
    assert_true(straight > 100);
    tr_nav_destroy(nav);
    terrain_free(&map);
}

TEST(a_path_is_taut_round_the_end_of_a_wall) {
    tr_nav *nav = drawn_nav("...#...|...#...|...#...|.......|.......|");
    const tr_nav_path path = tr_nav_find_path(nav, xz(0.5f, 0.5f), xz(6.5f, 0.5f), 0.25f);
    assert_int_equal(path.count, 4);
    assert_vec3_near(path.points[1], xz(2.75f, 3.25f), 1e-5);
    assert_vec3_near(path.points[2], xz(4.25f, 3.25f), 1e-5);
    tr_nav_destroy(nav);
}

TEST(nothing_slips_between_walls_that_meet_at_a_corner) {
    tr_nav *nav = drawn_nav(".#|#.|");
    const tr_vec3 from = xz(0.5f, 0.5f), to = xz(1.5f, 1.5f);
    assert_false(tr_nav_reachable(nav, from, to, 0));
    assert_false(tr_nav_clear(nav, from, to, 0));
    assert_int_equal(tr_nav_find_path(nav, from, to, 0).count, 0);
    assert_true(tr_nav_slide(nav, from, xz(1, 1), 0).x < 1);
    tr_nav_destroy(nav);
}

TEST(a_door_of_one_cell_passes_a_hero_and_stops_a_giant) {
    tr_nav *nav = drawn_nav("...#...|...#...|.......|...#...|");
    const tr_vec3 from = xz(1.5f, 1.5f), to = xz(5.5f, 1.5f);
    assert_true(tr_nav_reachable(nav, from, to, 0.35f));
    assert_true(tr_nav_reachable(nav, from, to, 0.5f));
    assert_false(tr_nav_reachable(nav, from, to, 0.9f));
    tr_nav_set_solid(nav, xz(3.5f, 3.5f), false);
    assert_true(tr_nav_reachable(nav, from, to, 0.9f));
    assert_false(tr_nav_reachable(nav, from, to, 1.1f));
    tr_nav_destroy(nav);
}

TEST(only_a_change_to_a_cell_counts_as_a_revision) {
    tr_nav *nav = drawn_nav("...|");
    tr_nav_set_solid(nav, xz(1.5f, 0.5f), false);
    tr_nav_set_solid(nav, xz(-1, 0.5f), false);
    assert_int_equal(tr_nav_revision(nav), 0);
    assert_true(tr_nav_solid(nav, xz(-1, 0.5f)));
    tr_nav_set_solid(nav, xz(1.5f, 0.5f), true);
    assert_int_equal(tr_nav_revision(nav), 1);
    assert_true(tr_nav_solid(nav, xz(1.5f, 0.5f)));
    tr_nav_destroy(nav);
}

TEST(a_plateau_is_reached_by_its_ramp_alone) {
    tr_nav *nav = drawn_nav("...11|...11|../11|");
    const tr_vec3 from = xz(2.5f, 0.5f), to = xz(3.5f, 0.5f);
    assert_false(tr_nav_clear(nav, from, to, 0));
    const tr_nav_path path = tr_nav_find_path(nav, from, to, 0.35f);
    assert_true(path.length > 5);
    assert_vec3_near(end_of(path), tr_v3(3.5f, 1, 0.5f), 1e-5);
    tr_nav_set_solid(nav, xz(2.5f, 2.5f), true);
    assert_false(tr_nav_reachable(nav, from, to, 0.35f));
    tr_nav_destroy(nav);
}

TEST(cells_may_have_any_size_and_origin) {
    const bool solid[] = {0, 1, 0, 0, 0, 0};
    tr_nav *nav =
        tr_nav_create(&(tr_nav_def){3, 2, .cell_size = 2, .origin = {-10, -20}, .solid = solid});
    const tr_nav_path path = tr_nav_find_path(nav, xz(-9, -19), xz(-5, -19), 0.5f);
    assert_int_equal(path.count, 4);
    assert_vec3_near(path.points[1], xz(-8.5f, -17.5f), 1e-5);
    assert_near(path.length, 3 + 2 * sqrt(2.5), 1e-5);
    tr_nav_destroy(nav);
}

TEST(a_goal_against_a_wall_is_moved_off_it) {
    tr_nav *nav = drawn_nav("....#|");
    assert_vec3_near(end_of(tr_nav_find_path(nav, xz(1, 0.5f), xz(3.9f, 0.5f), 0.25f)),
                     xz(3.75f, 0.5f), 1e-5);
    assert_int_equal(tr_nav_find_path(nav, xz(1, 0.5f), xz(4.1f, 0.5f), 0.25f).count, 0);
    assert_int_equal(tr_nav_find_path(nav, xz(1, 0.5f), xz(1e30f, NAN), 0.25f).count, 0);
    tr_nav_destroy(nav);
}

TEST(a_customer_stops_at_the_counter_and_does_not_go_round_it) {
    tr_nav *nav = drawn_nav(".#...#..|.#...#..|.....#..|.....#..|.....#..|........|");
    const tr_vec3 from = xz(0.5f, 0.5f), keeper = xz(6.5f, 0.5f);
    const tr_vec3 end = end_of(tr_nav_find_path_near(nav, from, keeper, 2.2f, 0.35f));
    assert_true(end.x < 5);
    assert_near(tr_distance(end, keeper), 2.2, 0.01);
    assert_true(end_of(tr_nav_find_path_near(nav, from, keeper, 1, 0.35f)).x > 6);
    assert_near(tr_nav_find_path_near(nav, from, keeper, 7, 0.35f).length, 0, 0);
    tr_nav_destroy(nav);
}

TEST(a_solid_chest_can_be_approached_but_no_nearer_than_its_side) {
    tr_nav *nav = drawn_nav("......|....#.|......|");
    const tr_vec3 from = xz(0.5f, 1.5f), chest = xz(4.5f, 1.5f);
    assert_vec3_near(end_of(tr_nav_find_path_near(nav, from, chest, 1, 0.35f)), xz(3.5f, 1.5f),
                     0.01);
    assert_int_equal(tr_nav_find_path_near(nav, from, chest, 0.8f, 0.35f).count, 0);
    tr_nav_destroy(nav);
}

TEST(the_nearest_place_may_have_to_be_reachable) {
    tr_nav *nav = drawn_nav("..##..|..##..|");
    const tr_vec3 west = xz(0.5f, 0.5f), point = xz(3.5f, 1);
    tr_vec3 place;
    assert_true(tr_nav_nearest(nav, point, 0.25f, NULL, &place));
    assert_vec3_near(place, xz(4.25f, 1), 1e-5);
    assert_true(tr_nav_nearest(nav, point, 0.25f, &west, &place));
    assert_vec3_near(place, xz(1.75f, 1), 1e-5);
    assert_true(tr_nav_nearest(nav, xz(-50, 1), 0.25f, NULL, &place));
    assert_vec3_near(place, xz(0.25f, 1), 1e-5);
    assert_false(tr_nav_nearest(nav, west, 0.25f, &point, &place));
    assert_false(tr_nav_nearest(nav, west, 1.2f, NULL, &place));
    tr_nav_destroy(nav);
}

TEST(warm_queries_and_doors_allocate_nothing) {
    tr_random random = tr_random_seeded(2);
    const terrain map = scattered(&random, 60, 60, 0.2f);
    tr_nav *nav = nav_of(&map);
    size_t before = 0;
    for (int pass = 0; pass < 2; pass++) {
        before = allocation_count();
        random = tr_random_seeded(3);
        for (int i = 0; i < 100; i++) {
            const tr_vec3 from = any_point(&random, &map), to = any_point(&random, &map);
            const bool was_solid = tr_nav_solid(nav, to);
            tr_nav_find_path(nav, from, to, 0.35f);
            tr_nav_set_solid(nav, to, true);
            tr_nav_find_path_near(nav, from, to, 3, 0.35f);
            tr_nav_slide(nav, from, to, 0.35f);
            tr_nav_set_solid(nav, to, was_solid);
        }
    }
    assert_int_equal(allocation_count(), before);
    tr_nav_destroy(nav);
    terrain_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_straight_line_gives_a_straight_path),
        cmocka_unit_test(a_path_is_taut_round_the_end_of_a_wall),
        cmocka_unit_test(nothing_slips_between_walls_that_meet_at_a_corner),
        cmocka_unit_test(a_door_of_one_cell_passes_a_hero_and_stops_a_giant),
        cmocka_unit_test(only_a_change_to_a_cell_counts_as_a_revision),
        cmocka_unit_test(a_plateau_is_reached_by_its_ramp_alone),
        cmocka_unit_test(cells_may_have_any_size_and_origin),
        cmocka_unit_test(a_goal_against_a_wall_is_moved_off_it),
        cmocka_unit_test(a_customer_stops_at_the_counter_and_does_not_go_round_it),
        cmocka_unit_test(a_solid_chest_can_be_approached_but_no_nearer_than_its_side),
        cmocka_unit_test(the_nearest_place_may_have_to_be_reachable),
        cmocka_unit_test(warm_queries_and_doors_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
