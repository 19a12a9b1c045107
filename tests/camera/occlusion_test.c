#include "camera/stage.h"

static const tr_vec3 origin = {0, 0, 0};

WORLD_TEST(it_pulls_in_to_a_metre_short_at_once_and_eases_back_out) {
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    const float full = boom_length(world, hero);
    const tr_node tower = add_wall(world, tr_v3(-2, 0, 5), tr_v3(2, 9, 6));
    tr_hit hit;
    assert_true(tr_linecast(world, head_of(world, hero), eye_of(world), NULL, &hit));
    run_ticks(world, 1);
    const tr_camera camera = tr_camera_at(world, 0);
    assert_near(tr_distance(camera.position, hit.point), 1, 1e-3);
    assert_near(camera.position.y - camera.target.y, camera.position.z - camera.target.z, 1e-4);
    assert_false(hidden(world, hero));

    tr_node_destroy(world, tower);
    for (int tick = 0; tick < 180; tick++) {
        const float before = boom_length(world, hero);
        tr_world_tick(world);
        assert_near(boom_length(world, hero) - before, 0.1, 0.1001);
    }
    assert_near(boom_length(world, hero), full, 0);
}

WORLD_TEST(characters_and_triggers_are_not_scenery) {
    const tr_collider block = {TR_BOX, .size = {4, 20, 1}};
    tr_node_create(world, &(tr_node_def){.position = {0, 0, 4}, .collider = block});
    tr_node_create(world,
                   &(tr_node_def){.layer = SCENERY,
                                  .position = {0, 0, 5},
                                  .collider = {TR_BOX, .size = block.size, .trigger = true}});
    add_hero(world, origin, TR_OVERHEAD);
    run_ticks(world, 5);
    assert_near(tr_length(eye_of(world)), 10, 1e-5);
}

WORLD_TEST(too_close_it_turns_to_the_nearest_clear_angle_and_later_back) {
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    const tr_node wall = add_wall(world, tr_v3(-9, 0, 1), tr_v3(0.2f, 3, 2));
    for (int tick = 0; tick < 300; tick++) {
        tr_world_tick(world);
        assert_near(tr_length(eye_of(world)), 10, 1e-4);
    }
    assert_false(hidden(world, hero));
    assert_near(yaw_of(world), 30, 1e-3);
    tr_node_destroy(world, wall);
    run_ticks(world, 100);
    assert_near(yaw_of(world), 30, 1e-3);
    run_ticks(world, 100);
    assert_near(yaw_of(world), 0, 0);
}

WORLD_TEST(a_setting_makes_turning_the_first_choice) {
    tr_orbit_set_turn_first(world, true);
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    add_wall(world, tr_v3(-1, 0, 5), tr_v3(3, 9, 6));
    run_ticks(world, 200);
    assert_false(hidden(world, hero));
    assert_near(tr_length(eye_of(world)), 10, 1e-4);
    assert_near(yaw_of(world), -15, 1e-3);
}

WORLD_TEST(with_no_clear_angle_it_stays_pulled_in) {
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    add_wall(world, tr_v3(-9, 3, -9), tr_v3(9, 4, 9));
    run_ticks(world, 1);
    const tr_vec3 eye = eye_of(world);
    assert_false(hidden(world, hero));
    assert_near(boom_length(world, hero), 1.42, 0.01);
    run_ticks(world, 300);
    assert_vec3_near(eye_of(world), eye, 0);
}

WORLD_TEST(in_a_pit_it_looks_down_from_above) {
    for (int side = -1; side <= 1; side += 2) {
        const float edge = (float)side;
        add_wall(world, tr_v3(edge - 0.5f, 0, -1.5f), tr_v3(edge + 0.5f, 3, 1.5f));
        add_wall(world, tr_v3(-1.5f, 0, edge - 0.5f), tr_v3(1.5f, 3, edge + 0.5f));
    }
    for (tr_orbit_view view = TR_OVERHEAD; view <= TR_CHASE; view++) {
        const tr_node hero = add_hero(world, tr_v3(0.15f, 0, 0.15f), view);
        run_ticks(world, 300);
        assert_false(hidden(world, hero));
        assert_true(eye_of(world).y > (view == TR_OVERHEAD ? 10 : 4.5f));
    }
}

WORLD_TEST(seeing_through_it_gives_way_only_to_what_it_would_be_inside) {
    tr_orbit_set_see_through(world, true);
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    const tr_vec3 eye = eye_of(world);
    add_wall(world, tr_v3(-9, 0, 1), tr_v3(9, 3, 2));
    run_ticks(world, 200);
    assert_true(hidden(world, hero));
    assert_vec3_near(eye_of(world), eye, 0);

    const tr_node tower = add_wall(world, tr_v3(-2, 0, 6), tr_v3(2, 9, 8));
    run_ticks(world, 200);
    assert_false(hidden(world, hero));
    tr_node_destroy(world, tower);
    run_ticks(world, 200);
    assert_vec3_near(eye_of(world), eye, 0);
}

WORLD_TEST(enough_turning_passes_a_wall) {
    add_wall(world, tr_v3(1, 0, -9), tr_v3(2, 3, 9));
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    for (int notch = 0; notch < 8; notch++) {
        tr_orbit_turn(world, 15);
        run_ticks(world, 90);
        assert_false(hidden(world, hero));
    }
    assert_true(tr_orbit_heading(world).z > tr_cos(30));
}

// Counts the changes of direction of a value, leaving out those too small to see.
typedef struct wobble {
    float extreme, way;
    int reversals;
} wobble;

static void note(wobble *self, float change, float least) {
    if (fabsf(change) > least && change * self->way <= 0) {
        self->reversals += self->way != 0;
        self->way = change;
    }
    if (change * self->way > 0) self->extreme += change;
}

// The hero weaves from wall to wall along a corridor, whose sides are made of several boxes.
static void weave_along_a_corridor(float width, tr_orbit_view view) {
    tr_world *world = tr_world_create(NULL);
    for (int box = -2; box < 20; box++) {
        const float x = 3 * (float)box;
        add_wall(world, tr_v3(x, 0, width / 2), tr_v3(x + 3, 3, width / 2 + 1));
        add_wall(world, tr_v3(x, 0, -width / 2 - 1), tr_v3(x + 3, 3, -width / 2));
    }
    const tr_node hero = add_hero(world, origin, view);
    wobble yaw = {0}, length = {0};
    int unseen = 0;
    for (int tick = 0; tick < 660; tick++) {
        run(world, hero, tr_v3(1, 0, view == TR_CHASE ? 0 : 0.5f * tr_sin((float)tick * 3)));
        tr_world_tick(world);
        const tr_camera camera = tr_camera_get(world);
        const float distance = tr_distance(camera.position, camera.target);
        if (tick <= 120) yaw.extreme = yaw_of(world), length.extreme = distance;
        note(&yaw, tr_wrap_degrees(yaw_of(world) - yaw.extreme), 1);
        note(&length, distance - length.extreme, 0.05f);
        unseen += tick > 120 && hidden(world, hero);
    }
    assert_in_range(yaw.reversals + length.reversals, 0, 1);
    assert_in_range(unseen, 0, 10);
    tr_world_destroy(world);
}

TEST(it_neither_hunts_nor_flickers_in_corridors) {
    for (int width = 1; width <= 5; width++) {
        weave_along_a_corridor((float)width, TR_OVERHEAD);
        weave_along_a_corridor((float)width, TR_CHASE);
    }
}

enum { SIDE = 16 };

typedef struct maze {
    float heights[SIDE][SIDE]; // by x and z; 0 is floor
} maze;

// Each cell is its own box, so every wall is full of seams.
static maze add_maze(tr_world *world, tr_random *random) {
    maze made = {0};
    const float density = tr_random_float(random, 0.05f, 0.35f);
    for (int x = 0; x < SIDE; x++) {
        for (int z = 0; z < SIDE; z++) {
            const bool edge = x == 0 || z == 0 || x == SIDE - 1 || z == SIDE - 1;
            if (!edge && (x == SIDE / 2 || !tr_random_chance(random, density))) continue;
            made.heights[x][z] = tr_random_chance(random, 0.2f) ? 12 : 3;
            add_wall(world, tr_v3((float)x, 0, (float)z),
                     tr_v3((float)x + 1, made.heights[x][z], (float)z + 1));
        }
    }
    return made;
}

static bool in_wall(const maze *walls, tr_vec3 point) {
    if (point.x < 0 || point.z < 0 || point.x >= SIDE || point.z >= SIDE) return false;
    return point.y < walls->heights[(int)point.x][(int)point.z];
}

// The near plane of 21:9 holds that of every narrower window down to 4:3.
static void assert_near_plane_clear(const tr_world *world, const maze *walls, float moment) {
    const tr_camera camera = tr_camera_at(world, moment);
    const tr_view view = tr_view_of(&camera, 2100, 900);
    for (int x = 0; x <= 2100; x += 525) {
        for (int y = 0; y <= 900; y += 900) {
            const tr_ray ray = tr_view_ray(&view, (tr_vec2){(float)x, (float)y});
            if (in_wall(walls, tr_ray_point(ray, view.near / tr_dot(ray.direction, view.forward))))
                fail_msg("in a wall in tick %d", (int)tr_world_ticks(world));
        }
    }
}

static void fiddle(tr_world *world, tr_random *random) {
    const int choice = tr_random_int(random, 0, 150);
    if (choice < 8) tr_orbit_turn(world, tr_random_float(random, -90, 90));
    if (choice == 8 || choice == 9) tr_orbit_step_zoom(world);
    if (choice == 10) tr_orbit_swap_view(world, 0.3f * (float)tr_random_int(random, 0, 3));
    if (choice == 11) tr_orbit_set_turn_first(world, tr_random_chance(random, 0.5f));
}

static void wander_a_maze(uint64_t seed, bool see_through) {
    tr_random random = tr_random_seeded(seed);
    tr_world *world = tr_world_create(NULL);
    tr_orbit_set_see_through(world, see_through);
    const maze walls = add_maze(world, &random);
    const tr_node hero = add_hero(world, tr_v3(8.5f, 0, 8.5f), (tr_orbit_view)(seed % 2));
    tr_vec3 way = {0, 0, 1};
    for (int tick = 0; tick < 900; tick++) {
        if (tick % 25 == 0)
            way = tr_rotate(tr_quat_euler(tr_v3(0, tr_random_float(&random, 0, 360), 0)), way);
        run(world, hero, way);
        fiddle(world, &random);
        tr_world_tick(world);
        for (int step = 0; step <= 6; step++)
            assert_near_plane_clear(world, &walls, (float)step / 6);
    }

    // Left alone, it finds the hero and stops dead.
    run_ticks(world, 450);
    const tr_vec3 eye = eye_of(world);
    const size_t allocations = allocation_count();
    assert_true(see_through || !hidden(world, hero));
    for (int tick = 0; tick < 150; tick++) {
        tr_world_tick(world);
        assert_vec3_near(eye_of(world), eye, 0);
    }
    assert_int_equal(allocation_count(), allocations);
    tr_world_destroy(world);
}

TEST(the_near_plane_is_never_in_a_wall_and_the_camera_always_settles) {
    for (uint64_t seed = 0; seed < 44; seed++) wander_a_maze(seed, seed >= 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_pulls_in_to_a_metre_short_at_once_and_eases_back_out),
        cmocka_unit_test(characters_and_triggers_are_not_scenery),
        cmocka_unit_test(too_close_it_turns_to_the_nearest_clear_angle_and_later_back),
        cmocka_unit_test(a_setting_makes_turning_the_first_choice),
        cmocka_unit_test(with_no_clear_angle_it_stays_pulled_in),
        cmocka_unit_test(in_a_pit_it_looks_down_from_above),
        cmocka_unit_test(seeing_through_it_gives_way_only_to_what_it_would_be_inside),
        cmocka_unit_test(enough_turning_passes_a_wall),
        cmocka_unit_test(it_neither_hunts_nor_flickers_in_corridors),
        cmocka_unit_test(the_near_plane_is_never_in_a_wall_and_the_camera_always_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
