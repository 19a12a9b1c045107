#include "nav/terrain.h"
#include "support/world.h"

#include <troupe/agent.h>

#define ROOMS "...#...|...#...|.......|...#...|"
static const tr_vec3 west = {0.5f, 0, 0.5f}, east = {6.5f, 0, 0.5f}, door = {3.5f, 0, 2.5f};

static tr_node walker(tr_world *world, tr_vec3 at, tr_agent_def def) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.position = at});
    tr_agent_add(world, node, &def);
    return node;
}

static tr_vec3 front_of(const tr_world *world, tr_node node) {
    return tr_rotate(tr_node_rotation(world, node), tr_v3(0, 0, 1));
}

WORLD_TEST(an_agent_walks_straight_at_its_speed_and_stops_on_its_goal) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node node = walker(world, xz(0.5f, 2.5f), (tr_agent_def){nav, .speed = 3});
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_IDLE);
    assert_true(tr_agent_go(world, node, xz(6.5f, 2.5f)));
    run_ticks(world, 60);
    assert_at(world, node, 3.5f, 0, 2.5f);
    assert_near(tr_agent_speed(world, node), 3, 1e-4);
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_MOVING);
    run_ticks(world, 62);
    assert_at(world, node, 6.5f, 0, 2.5f);
    assert_near(tr_agent_speed(world, node), 0, 0);
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_ARRIVED);
    tr_nav_destroy(nav);
}

WORLD_TEST(an_agent_turns_at_its_rate_the_short_way) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node node = walker(world, door, (tr_agent_def){nav, .speed = 1, .turn_rate = 90});
    tr_agent_go(world, node, xz(0.5f, 2.5f));
    run_ticks(world, 30);
    assert_vec3_near(front_of(world, node), tr_normalize(xz(-1, 1)), 1e-3);
    run_ticks(world, 60);
    assert_vec3_near(front_of(world, node), xz(-1, 0), 1e-4);
    tr_agent_face(world, node, xz(2, -9));
    run_ticks(world, 61);
    assert_vec3_near(front_of(world, node), xz(0, -1), 1e-4);
    assert_at(world, node, 2, 0, 2.5f);
    tr_nav_destroy(nav);
}

// Walks agents between random places, and checks each tick that they are clear of the walls and
// keep to their speed. Unless `drift` is negative the order is given again on every tick, with its
// goal moved by up to that much.
static void check_walks(tr_world *world, float radius, float speed, float drift) {
    tr_random random = tr_random_seeded(1);
    const terrain map = scattered(&random, 24, 24, radius > 0.5f ? 0.05f : 0.22f);
    tr_nav *nav = nav_of(&map);
    for (int trip = 0; trip < 40; trip++) {
        tr_vec3 from, to;
        assert_true(tr_nav_nearest(nav, any_point(&random, &map), radius, NULL, &from));
        assert_true(tr_nav_nearest(nav, any_point(&random, &map), radius + 0.1f, &from, &to) ||
                    tr_nav_nearest(nav, from, radius, NULL, &to));
        const float length = tr_nav_find_path(nav, from, to, radius).length;
        const tr_node node = walker(world, from, (tr_agent_def){nav, radius, .speed = speed});
        assert_true(tr_agent_go(world, node, to));
        for (int tick = 0; (float)tick < length / speed * 60 + 1; tick++) {
            if (drift >= 0)
                tr_agent_go(world, node, tr_add(to, tr_scale(tr_random_direction(&random), drift)));
            tr_world_tick(world);
            assert_true(clearance(&map, tr_node_position(world, node)) > radius - 0.003f);
            if (tr_agent_state(world, node) == TR_AGENT_MOVING)
                assert_near(tr_agent_speed(world, node), speed, 1e-3);
        }
        assert_vec3_near(tr_node_position(world, node), to, 2 * tr_max(drift, 1e-4f));
        tr_node_destroy(world, node);
    }
    tr_nav_destroy(nav);
    terrain_free(&map);
}

WORLD_TEST(a_fast_agent_does_not_overshoot_corners) { check_walks(world, 0.35f, 150, -1); }
WORLD_TEST(a_wide_agent_does_not_catch_on_corners) { check_walks(world, 0.9f, 4, -1); }
WORLD_TEST(an_order_on_every_tick_does_not_stall_it) { check_walks(world, 0.35f, 4, 0); }
WORLD_TEST(nor_does_a_goal_that_trembles) { check_walks(world, 0.35f, 4, 0.02f); }

// The grid's best route depends on the goal's cell, so it changes sides when the goal sways.
WORLD_TEST(it_keeps_to_one_side_of_a_pillar_while_its_goal_sways_behind_it) {
    tr_nav *nav = drawn_nav("............|"
                            "......#.....|"
                            "......#.....|"
                            "............|");
    for (int row = 1; row <= 2; row++) {
        const tr_vec3 start = xz(0.5f, (float)row + 0.5f);
        const tr_node node = walker(world, start, (tr_agent_def){.nav = nav});
        float last_step = 0;
        int swerves = 0;
        for (int tick = 0; tick < 75; tick++) {
            const float before = tr_node_position(world, node).z;
            tr_agent_go(world, node, xz(11.5f, tick % 2 ? 2.01f : 1.99f));
            tr_world_tick(world);
            const float step = tr_node_position(world, node).z - before;
            swerves += step * last_step < 0;
            last_step = step;
        }
        assert_in_range(swerves, 0, 1); // it may change once, to the shorter side
    }
    tr_nav_destroy(nav);
}

WORLD_TEST(a_shut_door_blocks_it_until_the_door_opens) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node node = walker(world, west, (tr_agent_def){.nav = nav});
    tr_agent_go(world, node, east);
    run_ticks(world, 20);
    tr_nav_set_solid(nav, door, true);
    run_ticks(world, 200);
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_BLOCKED);
    assert_near(tr_agent_speed(world, node), 0, 0);
    assert_false(tr_agent_go(world, node, east));
    tr_nav_set_solid(nav, door, false);
    run_ticks(world, 200);
    assert_at(world, node, east.x, 0, east.z);
    tr_nav_destroy(nav);
}

WORLD_TEST(it_gets_out_of_a_door_that_shuts_on_it) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node node = walker(world, xz(3.8f, 2.5f), (tr_agent_def){.nav = nav});
    tr_agent_go(world, node, east);
    tr_nav_set_solid(nav, door, true);
    run_ticks(world, 100);
    assert_at(world, node, east.x, 0, east.z);
    tr_nav_destroy(nav);
}

WORLD_TEST(it_plans_again_from_where_it_is_put) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node node = walker(world, west, (tr_agent_def){.nav = nav});
    tr_agent_go(world, node, east);
    tr_node_teleport(world, node, xz(4.5f, 0.5f));
    run_ticks(world, 15);
    assert_at(world, node, 5.5f, 0, 0.5f);
    tr_nav_destroy(nav);
}

WORLD_TEST(it_follows_a_target_into_range_until_that_is_destroyed) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node node = walker(world, west, (tr_agent_def){.nav = nav});
    const tr_node target = walker(world, xz(2.5f, 0.5f), (tr_agent_def){nav, .speed = 2});
    assert_true(tr_agent_follow(world, node, target, 1));
    run_ticks(world, 30);
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_ARRIVED);
    tr_agent_go(world, target, east);
    run_ticks(world, 300);
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_ARRIVED);
    assert_near(tr_distance(tr_node_position(world, node), east), 0.995, 0.005);
    tr_node_destroy(world, target);
    tr_world_tick(world);
    assert_int_equal(tr_agent_state(world, node), TR_AGENT_IDLE);
    assert_false(tr_agent_follow(world, node, target, 1));
    tr_nav_destroy(nav);
}

WORLD_TEST(steering_slides_and_reports_the_true_speed) {
    tr_nav *nav = drawn_nav("........|........|");
    const tr_node node = walker(world, west, (tr_agent_def){.nav = nav});
    tr_agent_steer(world, node, xz(3, -4));
    run_ticks(world, 30);
    assert_near(tr_agent_speed(world, node), 4 * 0.6, 0.01);
    run_ticks(world, 200);
    assert_near(tr_agent_speed(world, node), 0, 0.01);
    tr_agent_steer(world, node, xz(-0.5f, 0));
    run_ticks(world, 30);
    tr_agent_stop(world, node);
    run_ticks(world, 30);
    assert_vec3_near(tr_node_position(world, node), xz(6.65f, 0.35f), 2e-3);
    tr_nav_destroy(nav);
}

WORLD_TEST(it_keeps_to_the_ground) {
    tr_nav *nav = drawn_nav("./11|");
    const tr_node node = walker(world, west, (tr_agent_def){nav, .speed = 1});
    tr_agent_go_near(world, node, xz(4.5f, 0.5f), 2);
    run_ticks(world, 60);
    assert_at(world, node, 1.5f, 0.5f, 0.5f);
    tr_agent_set_speed(world, node, 0);
    run_ticks(world, 60);
    assert_at(world, node, 1.5f, 0.5f, 0.5f);
    tr_agent_set_speed(world, node, 2);
    run_ticks(world, 60);
    assert_vec3_near(tr_node_position(world, node), tr_v3(2.5f, 1, 0.5f), 0.01);
    tr_nav_destroy(nav);
}

WORLD_TEST(stale_handles_are_harmless_and_a_steady_tick_allocates_nothing) {
    tr_nav *nav = drawn_nav(ROOMS);
    const tr_node gone = walker(world, west, (tr_agent_def){.nav = nav});
    tr_agent_go(world, gone, east);
    tr_node_destroy(world, gone);
    const tr_node node = walker(world, west, (tr_agent_def){.nav = nav});
    assert_false(tr_agent_go(world, gone, east));
    tr_agent_remove(world, gone);
    size_t before = 0;
    for (int lap = 0; lap < 4; lap++) {
        if (lap == 2) before = allocation_count();
        assert_true(tr_agent_go(world, node, lap % 2 ? west : east));
        run_ticks(world, 150);
    }
    assert_int_equal(allocation_count(), before);
    tr_agent_remove(world, node);
    assert_false(tr_agent_go(world, node, east));
    tr_nav_destroy(nav);
}

WORLD_TEST(a_patrol_goes_round_and_resumes_where_it_left_off) {
    tr_nav *nav = tr_nav_create_in(world, (tr_node){0}, &(tr_nav_def){.columns = 9, .rows = 9});
    const tr_vec3 stops[] = {{5, 0, 1}, {5, 0, 5}, {1, 0, 1}};
    const tr_node node = walker(world, xz(1, 1), (tr_agent_def){nav, .speed = 30});
    size_t arrivals = 0;
    for (int tick = 0; tick < 200 && arrivals < 7; tick++) {
        if (tick == 12) { // on the way to the second stop
            tr_agent_go(world, node, xz(8, 8));
            run_ticks(world, 60);
            assert_at(world, node, 8, 0, 8);
        }
        if (tick < 30) assert_true(tr_agent_patrol(world, node, stops, 3));
        run_ticks(world, 1);
        if (tr_agent_state(world, node) != TR_AGENT_ARRIVED) continue;
        assert_vec3_near(tr_node_position(world, node), stops[arrivals % 3], 1e-4);
        arrivals++;
    }
    assert_int_equal(arrivals, 7);

    tr_nav_set_solid(nav, xz(2.5f, 7.5f), true);
    assert_false(tr_agent_patrol(world, node, &(tr_vec3){2.5f, 0, 7.5f}, 1));
    tr_nav_set_solid(nav, xz(2.5f, 7.5f), false);
    run_ticks(world, 60);
    assert_at(world, node, 2.5f, 0, 7.5f);
}

WORLD_TEST(a_stick_at_rest_ends_steering_but_not_a_walk) {
    const tr_node owner = plain_node(world);
    tr_nav *nav = tr_nav_create_in(world, owner, &(tr_nav_def){.columns = 9, .rows = 9});
    const tr_node node = walker(world, xz(1, 1), (tr_agent_def){nav, .speed = 2});
    tr_agent_go(world, node, xz(8, 1));
    tr_agent_drive(world, node, xz(0, 0));
    run_ticks(world, 60);
    tr_agent_drive(world, node, xz(0, 1));
    run_ticks(world, 60);
    tr_agent_drive(world, node, xz(0, 0));
    run_ticks(world, 60);
    assert_at(world, node, 3, 0, 3);
    tr_node_destroy(world, owner); // the sanitizer sees a nav that is freed twice, or never
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_walks_straight_at_its_speed_and_stops_on_its_goal),
        cmocka_unit_test(an_agent_turns_at_its_rate_the_short_way),
        cmocka_unit_test(a_fast_agent_does_not_overshoot_corners),
        cmocka_unit_test(a_wide_agent_does_not_catch_on_corners),
        cmocka_unit_test(an_order_on_every_tick_does_not_stall_it),
        cmocka_unit_test(nor_does_a_goal_that_trembles),
        cmocka_unit_test(it_keeps_to_one_side_of_a_pillar_while_its_goal_sways_behind_it),
        cmocka_unit_test(a_shut_door_blocks_it_until_the_door_opens),
        cmocka_unit_test(it_gets_out_of_a_door_that_shuts_on_it),
        cmocka_unit_test(it_plans_again_from_where_it_is_put),
        cmocka_unit_test(it_follows_a_target_into_range_until_that_is_destroyed),
        cmocka_unit_test(steering_slides_and_reports_the_true_speed),
        cmocka_unit_test(it_keeps_to_the_ground),
        cmocka_unit_test(stale_handles_are_harmless_and_a_steady_tick_allocates_nothing),
        cmocka_unit_test(a_patrol_goes_round_and_resumes_where_it_left_off),
        cmocka_unit_test(a_stick_at_rest_ends_steering_but_not_a_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
