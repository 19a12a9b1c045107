// Paths on generated maps, against Dijkstra's algorithm and a plain measure of clearance.
#include "nav/terrain.h"

#define TOUCHING 0.003f

static int any_free_cell(tr_random *random, const terrain *map) {
    for (;;) {
        const int cell = tr_random_int(random, 0, map->columns * map->rows - 1);
        if (!map->solid[cell]) return cell;
    }
}

// Returns how many of the goals could be reached.
static int check_point_paths(tr_random *random, const terrain *map, tr_nav *nav, int goals) {
    const int start = any_free_cell(random, map);
    double *distance = grid_distances(map, start, 1);
    int reached = 0;
    while (goals-- > 0) {
        const int goal = any_free_cell(random, map);
        const tr_vec3 from = center_of(map, start), to = center_of(map, goal);
        const tr_nav_path path = tr_nav_find_path(nav, from, to, 0);
        assert_int_equal(tr_nav_reachable(nav, from, to, 0), distance[goal] < INFINITY);
        assert_int_equal(path.count > 0, distance[goal] < INFINITY);
        if (path.count) check_path(map, path, from, to, distance[goal] + 1e-9);
        reached += path.count > 0;
    }
    free(distance);
    return reached;
}

static int check_map(tr_random *random, terrain map, int starts, int goals) {
    tr_nav *nav = tr_nav_create(&(tr_nav_def){map.columns, map.rows, .solid = map.solid});
    int reached = 0;
    while (starts-- > 0) reached += check_point_paths(random, &map, nav, goals);
    tr_nav_destroy(nav);
    terrain_free(&map);
    return reached;
}

TEST(paths_on_small_maps_are_clear_and_no_longer_than_the_grids_best) {
    tr_random random = tr_random_seeded(1);
    int reached = 0;
    for (int i = 0; i < 60; i++) {
        const float share = 0.05f * (float)(1 + i % 8);
        reached += check_map(&random, scattered(&random, 5 + i, 70 - i, share), 3, 60);
    }
    assert_true(reached > 5000);
    for (int corridor = 1; corridor <= 8; corridor++)
        assert_int_equal(check_map(&random, maze(&random, 72, corridor), 3, 60), 180);
}

TEST(the_same_holds_at_1024_cells_a_side) {
    tr_random random = tr_random_seeded(2);
    assert_int_equal(check_map(&random, maze(&random, 1024, 1), 1, 8), 8);
    assert_true(check_map(&random, scattered(&random, 1024, 1024, 0.1f), 1, 8) > 4);
    assert_true(check_map(&random, scattered(&random, 1024, 1024, 0.38f), 2, 8) > 0);
}

TEST(the_same_holds_at_the_far_end_of_the_longest_map) {
    tr_random random = tr_random_seeded(3);
    assert_true(check_map(&random, scattered(&random, TR_NAV_MAX_SIDE, 16, 0.1f), 2, 30) > 30);
    assert_true(check_map(&random, scattered(&random, 16, TR_NAV_MAX_SIDE, 0.1f), 2, 30) > 30);
}

TEST(doors_keep_paths_and_reachability_right) {
    tr_random random = tr_random_seeded(4);
    const terrain map = scattered(&random, 70, 40, 0.35f);
    tr_nav *nav = nav_of(&map);
    int reached = 0;
    for (int i = 0; i < 1500; i++) {
        const int cell = tr_random_int(&random, 0, map.columns * map.rows - 1);
        map.solid[cell] = tr_random_chance(&random, 0.35f);
        tr_nav_set_solid(nav, center_of(&map, cell), map.solid[cell]);
        if (i % 20 == 0) reached += check_point_paths(&random, &map, nav, 20);
    }
    assert_true(reached > 300);
    tr_nav_destroy(nav);
    terrain_free(&map);
}

TEST(many_cells_changed_at_once_keep_paths_right) {
    tr_random random = tr_random_seeded(6);
    const terrain map = scattered(&random, 70, 40, 0.3f);
    tr_nav *nav = nav_of(&map);
    int reached = 0;
    for (size_t count = 0; count < 40; count++) {
        const bool solid = count % 3 == 0;
        tr_vec3 points[40] = {{0}};
        for (size_t i = 0; i < count; i++) {
            const int cell = tr_random_int(&random, 0, map.columns * map.rows - 1);
            points[i] = center_of(&map, cell);
            map.solid[cell] = solid;
        }
        tr_nav_set_all_solid(nav, points, count, solid);
        reached += check_point_paths(&random, &map, nav, 20);
    }
    assert_true(reached > 200);
    tr_nav_destroy(nav);
    terrain_free(&map);
}

static void check_clearance(const terrain *map, tr_nav_path path, float radius) {
    for (size_t i = 1; i < path.count; i++)
        assert_true(line_clearance(map, path.points[i - 1], path.points[i], radius) >
                    radius - TOUCHING);
}

static const float radii[] = {0.2f, 0.35f, 0.5f, 0.6f, 0.9f, 1, 1.3f};

static int check_wide_paths(tr_random *random, const terrain *map, tr_nav *nav, float radius) {
    const int width = (int)ceilf(2 * radius), start = any_free_cell(random, map);
    if (!is_open(map, start % map->columns, start / map->columns, width, width)) return 0;
    const tr_vec3 shift = tr_scale(xz(0.5f, 0.5f), (float)(width - 1));
    double *distance = grid_distances(map, start, width);
    int reached = 0;
    for (int i = 0; i < 12; i++) {
        const int goal = any_free_cell(random, map);
        if (!is_open(map, goal % map->columns, goal / map->columns, width, width)) continue;
        const tr_nav_path path = tr_nav_find_path(nav, tr_add(center_of(map, start), shift),
                                                  tr_add(center_of(map, goal), shift), radius);
        assert_int_equal(path.count > 0, distance[goal] < INFINITY);
        assert_true(path.length <= distance[goal] + 1e-4);
        check_clearance(map, path, radius);
        reached += path.count > 0;
    }
    free(distance);
    return reached;
}

TEST(wide_walkers_keep_off_walls_and_cliffs_as_doors_change) {
    tr_random random = tr_random_seeded(5);
    int reached = 0;
    for (size_t i = 0; i < 140; i++) {
        const float radius = radii[i % TR_COUNT(radii)];
        const terrain map = rugged(&random, 36, 20, radius <= 0.5f ? 0.2f : 0.025f);
        tr_nav *nav = nav_of(&map);
        for (int door = 0; door < 6; door++) {
            const int cell = tr_random_int(&random, 0, map.columns * map.rows - 1);
            tr_nav_set_solid(nav, center_of(&map, cell), map.solid[cell] = door % 2);
        }
        reached += check_wide_paths(&random, &map, nav, radius);
        tr_nav_destroy(nav);
        terrain_free(&map);
    }
    assert_true(reached > 700);
}

TEST(paths_join_any_two_places_where_a_walker_can_stand) {
    tr_random random = tr_random_seeded(6);
    int reached = 0;
    for (size_t i = 0; i < 140; i++) {
        const float radius = radii[i % TR_COUNT(radii)];
        const terrain map = rugged(&random, 14, 12, radius <= 0.5f ? 0.2f : 0.03f);
        tr_nav *nav = nav_of(&map);
        for (int trip = 0; trip < 30; trip++) {
            tr_vec3 from = any_point(&random, &map), to = any_point(&random, &map);
            if (!tr_nav_nearest(nav, from, radius, NULL, &from)) continue;
            assert_true(tr_nav_nearest(nav, to, radius, &from, &to));
            const tr_nav_path path = tr_nav_find_path(nav, from, to, radius);
            assert_true(path.count >= 2);
            assert_vec3_near(path.points[path.count - 1], to, 1e-5);
            check_clearance(&map, path, radius);
            reached++;
        }
        tr_nav_destroy(nav);
        terrain_free(&map);
    }
    assert_true(reached > 4000);
}

TEST(a_path_into_range_exists_just_when_a_place_in_range_can_be_reached) {
    tr_random random = tr_random_seeded(7);
    int reached = 0;
    for (size_t i = 0; i < 70; i++) {
        const float radius = radii[i % TR_COUNT(radii)];
        const terrain map = rugged(&random, 24, 24, radius <= 0.5f ? 0.3f : 0.05f);
        tr_nav *nav = nav_of(&map);
        for (int trip = 0; trip < 30; trip++) {
            tr_vec3 from = any_point(&random, &map), nearest;
            const tr_vec3 to = any_point(&random, &map);
            const float range = tr_random_float(&random, 0.1f, 7);
            assert_true(tr_nav_nearest(nav, from, radius, NULL, &from));
            assert_true(tr_nav_nearest(nav, to, radius, &from, &nearest));
            const tr_nav_path path = tr_nav_find_path_near(nav, from, to, range, radius);
            if (tr_distance(xz(nearest.x, nearest.z), to) < range) assert_true(path.count >= 2);
            if (!path.count) continue;
            const tr_vec3 end = path.points[path.count - 1];
            assert_true(tr_distance(xz(end.x, end.z), to) <= range);
            check_clearance(&map, path, radius);
            reached++;
        }
        tr_nav_destroy(nav);
        terrain_free(&map);
    }
    assert_true(reached > 700);
}

TEST(a_maze_that_has_been_searched_often_gives_the_paths_of_a_new_one) {
    tr_random random = tr_random_seeded(11);
    const terrain map = maze(&random, 60, 1);
    const tr_nav_def def = {map.columns, map.rows, .solid = map.solid};
    tr_nav *used = tr_nav_create(&def);
    for (int i = 1; i < 400; i++) {
        if (i % 20 == 0) { // a loop, or a new dead end
            const int cell = tr_random_int(&random, 0, map.columns * map.rows - 1);
            tr_nav_set_solid(used, center_of(&map, cell), map.solid[cell] = i % 100 == 0);
        }
        tr_nav *fresh = tr_nav_create(&def);
        const tr_vec3 from = center_of(&map, any_free_cell(&random, &map));
        const tr_vec3 to = any_point(&random, &map);
        const tr_nav_path path = tr_nav_find_path_near(used, from, to, 2, 0.3f);
        const tr_nav_path expected = tr_nav_find_path_near(fresh, from, to, 2, 0.3f);
        assert_int_equal(path.count, expected.count);
        if (path.count)
            assert_memory_equal(path.points, expected.points, path.count * sizeof *path.points);
        tr_nav_destroy(fresh);
    }
    tr_nav_destroy(used);
    terrain_free(&map);
}

TEST(the_nearest_place_in_a_far_region_is_that_of_a_map_with_no_other) {
    tr_random random = tr_random_seeded(12);
    const terrain map = scattered(&random, 130, 100, 0.45f);
    tr_nav *nav = tr_nav_create(&(tr_nav_def){map.columns, map.rows, .solid = map.solid});
    for (int i = 0; i < 30; i++) {
        const tr_vec3 from = center_of(&map, any_free_cell(&random, &map));
        const terrain island = open_terrain(map.columns, map.rows);
        for (int cell = 0; cell < map.columns * map.rows; cell++)
            island.solid[cell] = !tr_nav_reachable(nav, from, center_of(&map, cell), 0);
        tr_nav *alone = tr_nav_create(&(tr_nav_def){map.columns, map.rows, .solid = island.solid});
        const tr_vec3 point = any_point(&random, &map);
        tr_vec3 nearest, expected;
        assert_true(tr_nav_nearest(nav, point, 0.3f, &from, &nearest));
        assert_true(tr_nav_nearest(alone, point, 0.3f, NULL, &expected));
        assert_vec3_near(nearest, expected, 0);
        tr_nav_destroy(alone);
        terrain_free(&island);
    }
    tr_nav_destroy(nav);
    terrain_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_on_small_maps_are_clear_and_no_longer_than_the_grids_best),
        cmocka_unit_test(the_same_holds_at_1024_cells_a_side),
        cmocka_unit_test(the_same_holds_at_the_far_end_of_the_longest_map),
        cmocka_unit_test(doors_keep_paths_and_reachability_right),
        cmocka_unit_test(many_cells_changed_at_once_keep_paths_right),
        cmocka_unit_test(wide_walkers_keep_off_walls_and_cliffs_as_doors_change),
        cmocka_unit_test(paths_join_any_two_places_where_a_walker_can_stand),
        cmocka_unit_test(a_path_into_range_exists_just_when_a_place_in_range_can_be_reached),
        cmocka_unit_test(a_maze_that_has_been_searched_often_gives_the_paths_of_a_new_one),
        cmocka_unit_test(the_nearest_place_in_a_far_region_is_that_of_a_map_with_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
