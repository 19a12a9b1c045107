#include "support/world.h"

#include "scene/world.h"

#include <troupe/action.h>
#include <troupe/rig.h>

static const tr_camera overview = {.position = {0, 10, 20}, .mode = "overview"};

WORLD_TEST(a_follower_keeps_its_offset_and_catches_up_at_its_damping) {
    const tr_node boat = tr_node_create(world, &(tr_node_def){.position = {5, 0, 0}});
    tr_rig_follow(world, &(tr_follow_def){boat, {.position = {0, 2, 6}}, .damping = 0.5f}, 0);
    assert_vec3_near(tr_camera_get(world).position, tr_v3(5, 2, 6), 0);
    assert_string_equal(tr_camera_get(world).mode, "follow");
    tr_node_set_position(world, boat, tr_v3(15, 0, 0));
    run_ticks(world, 30);
    assert_near(tr_camera_get(world).target.x, 15 - 10 / exp(1), 1e-3);
    const tr_camera last = tr_camera_get(world);
    tr_node_destroy(world, boat);
    run_ticks(world, 30);
    assert_vec3_near(tr_camera_get(world).position, last.position, 0);
}

WORLD_TEST(blends_are_smooth_even_when_interrupted) {
    const tr_follow_def follow = {
        plain_node(world), {.position = {0, 2, 6}, .fov = 30}, .damping = 0};
    tr_rig_fixed(world, &overview, 0);
    for (int tick = 0; tick < 200; tick++) {
        if (tick == 0 || tick == 50) tr_rig_follow(world, &follow, 1);
        if (tick == 30) tr_rig_fixed(world, &overview, 1);
        const tr_camera before = tr_camera_get(world);
        tr_world_tick(world);
        assert_vec3_near(tr_camera_get(world).position, before.position, 0.41);
        assert_near(tr_camera_get(world).fov, before.fov, 0.51);
    }
    assert_vec3_near(tr_camera_get(world).position, follow.camera.position, 0);
}

WORLD_TEST(a_followed_node_does_not_jitter_between_ticks) {
    const tr_node boat = plain_node(world);
    TR_PLAY(world, boat, TR_MOVE_BY(10, {100, 0, 0}));
    tr_rig_follow(world, &(tr_follow_def){boat, {.position = {0, 2, 6}}, .damping = 0.1f}, 0);
    run_ticks(world, 120);
    const float lag = tr_node_position(world, boat).x - tr_camera_get(world).target.x;
    for (int frame = 1; frame <= 144; frame++) {
        const double ticks = 120 + frame * 60.0 / 144;
        while ((double)tr_world_ticks(world) < ticks) tr_world_tick(world);
        const float moment = (float)(1 + ticks - (double)tr_world_ticks(world));
        assert_near(ticks / 6 - tr_camera_at(world, moment).target.x, lag, 1e-3);
    }
}

WORLD_TEST(a_shake_shows_only_if_allowed_and_dies_away_outside_the_hash) {
    tr_rig_fixed(world, &overview, 0);
    run_ticks(world, 1);
    const uint64_t hash = tr_world_hash(world);
    tr_camera_shake(world, 2, 0.5f);
    assert_int_equal(tr_world_hash(world), hash);
    run_ticks(world, 2);
    assert_vec3_near(tr_camera_at(world, 1).target, overview.target, 0);
    world->shake.allowed = true;
    assert_near(tr_length(tr_camera_at(world, 1).target), 0.6, 0.55);
    run_ticks(world, 30);
    assert_vec3_near(tr_camera_at(world, 1).target, overview.target, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_follower_keeps_its_offset_and_catches_up_at_its_damping),
        cmocka_unit_test(blends_are_smooth_even_when_interrupted),
        cmocka_unit_test(a_followed_node_does_not_jitter_between_ticks),
        cmocka_unit_test(a_shake_shows_only_if_allowed_and_dies_away_outside_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
