// Heights, rays, and discs against walls and cliffs.
#include "nav/terrain.h"

TEST(the_ground_follows_ramps_and_plateaus) {
    tr_nav *nav = drawn_nav("./13|");
    assert_near(tr_nav_height(nav, xz(0.5f, 0.5f)), 0, 0);
    assert_near(tr_nav_height(nav, xz(1.25f, 0.9f)), 0.25, 1e-6);
    assert_near(tr_nav_height(nav, xz(3.5f, 0.5f)), 3, 0);
    assert_near(tr_nav_height(nav, xz(99, -99)), 3, 0);
    tr_nav_destroy(nav);
}

static tr_vec3 hit_of(const tr_nav *nav, tr_vec3 from, tr_vec3 toward) {
    const tr_ray ray = {from, tr_normalize(tr_sub(toward, from))};
    float distance = 0;
    assert_true(tr_nav_ray(nav, ray, &distance));
    return tr_ray_point(ray, distance);
}

TEST(a_ray_meets_floors_ramps_cliffs_and_the_tops_of_walls) {
    tr_nav *nav = drawn_nav("../12.#.|");
    const tr_vec3 eye = {-5, 20, 9};
    const tr_vec3 seen[] = {
        {0.5f, 0, 0.5f}, {2.25f, 0.25f, 0.5f}, {4, 1.5f, 0.5f}, {6.5f, 3, 0.5f}};
    for (size_t i = 0; i < TR_COUNT(seen); i++)
        assert_vec3_near(hit_of(nav, eye, seen[i]), seen[i], 1e-3);
    assert_vec3_near(hit_of(nav, tr_v3(3.5f, 9, 0.5f), xz(3.5f, 0.5f)), tr_v3(3.5f, 1, 0.5f), 1e-4);
    float distance;
    assert_false(tr_nav_ray(nav, (tr_ray){eye, {0, -1, 0}}, &distance));
    assert_false(tr_nav_ray(nav, (tr_ray){{0.5f, 1, 0.5f}, {0, 1, 0}}, &distance));
    assert_true(tr_nav_ray(nav, (tr_ray){{0.5f, 2.5f, 0.5f}, {1, 0, 0}}, &distance));
    assert_near(distance, 5.5, 1e-5);
    tr_nav_set_solid(nav, xz(6.5f, 0.5f), false);
    assert_false(tr_nav_ray(nav, (tr_ray){{0.5f, 2.5f, 0.5f}, {1, 0, 0}}, &distance));
    tr_nav_destroy(nav);
}

TEST(a_ray_stops_where_small_steps_along_it_first_go_underground) {
    tr_random random = tr_random_seeded(1);
    tr_nav_floor floors[64];
    for (size_t i = 0; i < 4 * TR_COUNT(floors); i++)
        floors[i / 4].corners[i % 4] = tr_random_float(&random, -1, 1);
    tr_nav *nav =
        tr_nav_create(&(tr_nav_def){8, 8, .cell_size = 2, .origin = {-8, -8}, .floors = floors});
    for (int i = 0; i < 300; i++) {
        const tr_vec3 from = tr_add(tr_v3(0, 6, 0), tr_scale(tr_random_direction(&random), 4));
        const tr_vec3 to = tr_add(tr_v3(0, -6, 0), tr_scale(tr_random_direction(&random), 4));
        const tr_vec3 hit = hit_of(nav, from, to), past = tr_mix(from, hit, 1.0001f);
        assert_true(past.y < tr_nav_height(nav, past) + 0.01f);
        for (int step = 0; step < 200; step++) {
            const tr_vec3 point = tr_mix(from, hit, (float)step / 200);
            assert_true(point.y > tr_nav_height(nav, point));
        }
    }
    tr_nav_destroy(nav);
}

TEST(free_and_clear_agree_with_measured_clearance) {
    tr_random random = tr_random_seeded(2);
    const terrain map = rugged(&random, 16, 16, 0.05f);
    tr_nav *nav = nav_of(&map);
    int clear = 0;
    for (int i = 0; i < 2000; i++) {
        const tr_vec3 from = any_point(&random, &map);
        const tr_vec3 to = tr_add(from, tr_scale(tr_random_direction(&random), 3));
        const float radius = tr_random_float(&random, 0.05f, 1.2f);
        const float spare = clearance(&map, from) - radius;
        if (fabsf(spare) > 0.003f) assert_int_equal(tr_nav_free(nav, from, radius), spare > 0);
        const float least = line_clearance(&map, from, to, 0.04f) - radius;
        if (fabsf(least) > 0.02f) assert_int_equal(tr_nav_clear(nav, from, to, radius), least > 0);
        clear += least > 0;
    }
    assert_in_range(clear, 200, 1800);
    tr_nav_destroy(nav);
    terrain_free(&map);
}

TEST(a_disc_slides_along_walls_and_cliffs_without_catching) {
    tr_nav *nav = drawn_nav("###222##|........|........|");
    tr_vec3 at = xz(0.5f, 1.35f);
    for (int i = 1; i <= 100; i++) {
        at = tr_nav_slide(nav, at, xz(0.07f, -0.05f), 0.35f);
        assert_vec3_near(at, xz(0.5f + 0.07f * (float)i, 1.35f), 2e-3);
    }
    at = tr_nav_slide(nav, at, xz(500, -500), 0.35f);
    assert_vec3_near(at, xz(7.65f, 1.35f), 2e-3);
    assert_vec3_near(tr_nav_slide(nav, at, xz(-1, 1), 0.35f), xz(6.65f, 2.35f), 2e-3);
    tr_nav_destroy(nav);
}

TEST(a_disc_rolls_off_a_doorpost_and_through_a_door_of_its_own_width) {
    tr_nav *nav = drawn_nav("..#..|.....|..#..|");
    tr_vec3 at = xz(0.5f, 1.2f);
    for (int i = 0; i < 80; i++) at = tr_nav_slide(nav, at, xz(0.07f, 0), 0.5f);
    assert_vec3_near(at, xz(4.5f, 1.5f), 0.02);
    tr_nav_destroy(nav);
}

TEST(a_disc_is_pushed_out_of_a_wall) {
    tr_nav *nav = drawn_nav("..#|..#|");
    assert_vec3_near(tr_nav_slide(nav, xz(1.9f, 1), xz(0, 0), 0.35f), xz(1.65f, 1), 1e-4);
    assert_vec3_near(tr_nav_slide(nav, xz(2.5f, 0.1f), xz(0, 0), 0.35f), xz(1.65f, 0.35f), 1e-4);
    tr_nav_destroy(nav);
}

TEST(sliding_never_sinks_into_a_wall_or_tunnels_through_one) {
    tr_random random = tr_random_seeded(3);
    for (int i = 0; i < 40; i++) {
        const terrain map = rugged(&random, 20, 20, 0.3f);
        tr_nav *nav = nav_of(&map);
        const float radius = 0.125f * (float)(i % 5);
        tr_vec3 at;
        assert_true(tr_nav_nearest(nav, any_point(&random, &map), radius, NULL, &at));
        for (int step = 0; step < 500; step++) {
            const tr_vec3 motion = tr_scale(tr_random_direction(&random), step % 9 ? 0.4f : 50);
            const tr_vec3 next = tr_nav_slide(nav, at, motion, radius);
            assert_true(clearance(&map, next) > tr_max(radius - 0.002f, 0));
            assert_true(tr_nav_reachable(nav, at, next, 0));
            at = next;
        }
        tr_nav_destroy(nav);
        terrain_free(&map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_follows_ramps_and_plateaus),
        cmocka_unit_test(a_ray_meets_floors_ramps_cliffs_and_the_tops_of_walls),
        cmocka_unit_test(a_ray_stops_where_small_steps_along_it_first_go_underground),
        cmocka_unit_test(free_and_clear_agree_with_measured_clearance),
        cmocka_unit_test(a_disc_slides_along_walls_and_cliffs_without_catching),
        cmocka_unit_test(a_disc_rolls_off_a_doorpost_and_through_a_door_of_its_own_width),
        cmocka_unit_test(a_disc_is_pushed_out_of_a_wall),
        cmocka_unit_test(sliding_never_sinks_into_a_wall_or_tunnels_through_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
