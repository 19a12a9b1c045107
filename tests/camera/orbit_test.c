#include "camera/stage.h"

#include <troupe/action.h>

static const tr_vec3 origin = {0, 0, 0};

static void assert_overhead(const tr_world *world, tr_vec3 hero, float distance, float yaw) {
    const tr_camera camera = tr_camera_get(world);
    const float side = distance * tr_cos(45);
    assert_string_equal(camera.mode, "overhead");
    assert_near(camera.fov, 50, 0);
    assert_vec3_near(camera.target, hero, 0);
    assert_vec3_near(tr_sub(camera.position, hero),
                     tr_v3(side * tr_sin(yaw), side, side * tr_cos(yaw)), 1e-4);
}

WORLD_TEST(overhead_starts_on_plus_z_trails_the_hero_and_comes_exactly_to_rest) {
    const tr_node hero = add_hero(world, tr_v3(200, 1, -3), TR_OVERHEAD);
    assert_overhead(world, tr_v3(200, 1, -3), 10, 0);
    assert_vec3_near(tr_orbit_heading(world), tr_v3(0, 0, -1), 0);
    tr_node_set_position(world, hero, tr_v3(202, 1, -3));
    run_ticks(world, 9);
    assert_near(tr_camera_get(world).target.x, 202 - 2 / exp(1), 1e-3);
    run_ticks(world, 70);
    assert_overhead(world, tr_v3(202, 1, -3), 10, 0);
    tr_node_destroy(world, hero);
    run_ticks(world, 10);
    assert_overhead(world, tr_v3(202, 1, -3), 10, 0);
}

WORLD_TEST(the_zoom_steps_round_and_a_turn_keeps_the_height) {
    add_hero(world, origin, TR_OVERHEAD);
    const float distances[] = {15, 5, 10, 15};
    for (size_t i = 0; i < TR_COUNT(distances); i++) {
        tr_orbit_step_zoom(world);
        run_ticks(world, 60);
        assert_overhead(world, origin, distances[i], 0);
    }
    const float height = eye_of(world).y;
    for (int tick = 0; tick < 100; tick++) {
        if (tick < 18) tr_orbit_turn(world, 15);
        tr_world_tick(world);
        assert_near(eye_of(world).y, height, 0);
    }
    run_ticks(world, 30);
    assert_overhead(world, origin, 15, 270);
    assert_vec3_near(tr_orbit_heading(world), tr_v3(1, 0, 0), 0);
}

WORLD_TEST(it_eases_back_to_frame_a_second_node_and_returns_when_that_is_gone) {
    add_hero(world, origin, TR_OVERHEAD);
    const tr_node giant = tr_node_create(world, &(tr_node_def){.position = {0, 0, -8}});
    tr_orbit_frame(world, giant, 6);
    for (int tick = 0; tick < 400; tick++) {
        const tr_vec3 before = eye_of(world);
        tr_world_tick(world);
        assert_vec3_near(eye_of(world), before, 0.3);
    }
    assert_overhead(world, tr_camera_get(world).target, 9.5f / tr_sin(25), 0);
    assert_vec3_near(tr_camera_get(world).target, tr_v3(0, 3, -4), 1e-4);
    tr_node_destroy(world, giant);
    run_ticks(world, 500);
    assert_overhead(world, origin, 10, 0);
}

WORLD_TEST(views_swap_smoothly_and_overhead_returns_as_it_was_left) {
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    tr_orbit_turn(world, 30);
    tr_orbit_swap_view(world, 0.6f);
    for (int tick = 0; tick < 120; tick++) {
        if (tick == 10 || tick == 14) tr_orbit_swap_view(world, 0.6f);
        const tr_vec3 before = eye_of(world);
        tr_world_tick(world);
        assert_vec3_near(eye_of(world), before, 0.7);
    }
    assert_int_equal(tr_orbit_current_view(world), TR_CHASE);
    assert_string_equal(tr_camera_get(world).mode, "chase");
    assert_vec3_near(tr_camera_get(world).target, head_of(world, hero), 0);
    assert_vec3_near(eye_of(world), tr_v3(0, 2.1f, -3.34f), 1e-5);
    tr_orbit_swap_view(world, 0);
    run_ticks(world, 1);
    assert_overhead(world, origin, 10, 30);
}

WORLD_TEST(it_resumes_after_another_rig_and_cuts_to_a_hero_who_leaps) {
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    tr_orbit_step_zoom(world);
    tr_orbit_turn(world, -40);
    tr_rig_fixed(world, &(tr_camera){.position = {9, 9, 9}}, 0);
    run_ticks(world, 5);
    tr_rig_resume_orbit(world, 0.5f);
    run_ticks(world, 30);
    assert_overhead(world, origin, 15, -40);
    tr_node_teleport(world, hero, tr_v3(50, 0, 0));
    run_ticks(world, 1);
    assert_vec3_near(tr_camera_at(world, 0).target, tr_v3(50, 0, 0), 0);
}

WORLD_TEST(chase_swings_behind_a_hero_who_turns) {
    const tr_node hero = add_hero(world, origin, TR_CHASE);
    float rate = 0;
    for (int tick = 0; tick < 200; tick++) {
        const float before = yaw_of(world);
        run(world, hero, tr_v3(1, 0, 0));
        tr_world_tick(world);
        const float turn = tr_wrap_degrees(yaw_of(world) - before);
        assert_near(turn, rate, 0.7);
        assert_true(turn > -0.01f);
        rate = turn;
    }
    assert_vec3_near(tr_sub(eye_of(world), head_of(world, hero)), tr_v3(-3.34f, 0.6f, 0), 1e-3);
}

// The degrees that the camera turns in the fourth second of holding a way that is `off` its own.
static float swing_while_steering(float off) {
    tr_world *world = tr_world_create(NULL);
    const tr_node hero = add_hero(world, origin, TR_CHASE);
    float swing = 0;
    for (int tick = 0; tick < 240; tick++) {
        const float before = yaw_of(world);
        run(world, hero, tr_rotate(tr_quat_euler(tr_v3(0, off, 0)), tr_orbit_heading(world)));
        tr_orbit_note_steering(world);
        tr_world_tick(world);
        if (tick >= 180) swing += tr_wrap_degrees(yaw_of(world) - before);
    }
    tr_world_destroy(world);
    return swing;
}

TEST(steering_by_the_camera_does_not_spin_it) {
    const float straight[] = {0, 90, -90, 135, 180};
    for (size_t i = 0; i < TR_COUNT(straight); i++)
        assert_near(swing_while_steering(straight[i]), 0, 0.1);
    assert_near(swing_while_steering(45), 50, 6);
    assert_near(swing_while_steering(-10), -15, 5);
}

WORLD_TEST(the_hero_does_not_jitter_on_a_display_of_another_rate) {
    const tr_node hero = add_hero(world, origin, TR_OVERHEAD);
    add_wall(world, tr_v3(-9, 0, 2.6f), tr_v3(99, 3, 4));
    TR_PLAY(world, hero, TR_MOVE_BY(20, {90, 0, 0}));
    for (int view = 0; view < 2; view++) {
        run_ticks(world, 180);
        const double start = (double)tr_world_ticks(world);
        const float lag = tr_node_position(world, hero).x - eye_of(world).x;
        for (int frame = 1; frame <= 144; frame++) {
            const double ticks = start + frame * 60.0 / 144;
            while ((double)tr_world_ticks(world) < ticks) tr_world_tick(world);
            const float moment = (float)(1 + ticks - (double)tr_world_ticks(world));
            assert_near(ticks * 4.5 / 60 - tr_camera_at(world, moment).position.x, lag, 1e-3);
        }
        tr_orbit_swap_view(world, 0.5f);
    }
}

WORLD_TEST(the_overhead_view_takes_a_distance_and_a_lens_of_its_own) {
    const tr_node hero = tr_node_create(world, &(tr_node_def){0});
    tr_rig_orbit(world, &(tr_orbit_def){hero, .distance = 16, .fov = 40}, 0);
    const float distances[] = {16, 24, 8, 16};
    for (size_t i = 0; i < TR_COUNT(distances); i++) {
        run_ticks(world, 120);
        assert_near(tr_length(eye_of(world)), distances[i], 1e-4);
        assert_near(tr_camera_get(world).fov, 40, 0);
        tr_orbit_step_zoom(world);
    }
    tr_orbit_swap_view(world, 0);
    run_ticks(world, 1);
    assert_near(tr_camera_get(world).fov, 50, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overhead_starts_on_plus_z_trails_the_hero_and_comes_exactly_to_rest),
        cmocka_unit_test(the_zoom_steps_round_and_a_turn_keeps_the_height),
        cmocka_unit_test(it_eases_back_to_frame_a_second_node_and_returns_when_that_is_gone),
        cmocka_unit_test(views_swap_smoothly_and_overhead_returns_as_it_was_left),
        cmocka_unit_test(it_resumes_after_another_rig_and_cuts_to_a_hero_who_leaps),
        cmocka_unit_test(chase_swings_behind_a_hero_who_turns),
        cmocka_unit_test(steering_by_the_camera_does_not_spin_it),
        cmocka_unit_test(the_hero_does_not_jitter_on_a_display_of_another_rate),
        cmocka_unit_test(the_overhead_view_takes_a_distance_and_a_lens_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
