#include "support/test.h"

#include <troupe/body.h>

static tr_node add_hero(tr_world *world, tr_vec3 position) {
    return tr_node_create(world,
                          &(tr_node_def){.position = position, .collider = {.shape = TR_CAPSULE}});
}

// Through the origin, along x before it is turned.
static void add_wall(tr_world *world, float yaw) {
    tr_node_create(world, &(tr_node_def){.rotation = {0, yaw, 0},
                                         .collider = {.shape = TR_BOX, .size = {80, 4, 0.01f}}});
}

TEST(a_character_slides_along_a_thin_wall_at_any_speed) {
    tr_world *world = tr_world_create(NULL);
    add_wall(world, 0);
    const tr_node hero = add_hero(world, tr_v3(0, 0, 3));
    const tr_slide slide = tr_move_and_slide(world, hero, tr_v3(10, 0, -1000), NULL);
    assert_vec3_near(tr_node_position(world, hero), tr_v3(10, 0, 0.505f), 1e-3);
    assert_vec3_near(slide.hit.normal, tr_v3(0, 0, 1), 1e-5);
    assert_false(slide.grounded);
    assert_vec3_near(tr_move_and_slide(world, hero, tr_v3(1, 0, 1), NULL).moved, tr_v3(1, 0, 1),
                     1e-5);
    tr_world_destroy(world);
}

TEST(a_character_rests_in_any_corner_and_can_walk_out) {
    for (int angle = 20; angle < 180; angle += 25) {
        tr_world *world = tr_world_create(NULL);
        const float half = (float)angle / 2;
        add_wall(world, 90 - half);
        add_wall(world, 90 + half);
        const tr_node hero = add_hero(world, tr_v3(0.3f, 0, 6));
        for (int i = 0; i < 200; i++) tr_move_and_slide(world, hero, tr_v3(0.002f, 0, -0.1f), NULL);
        const tr_vec3 rest = tr_node_position(world, hero);
        assert_vec3_near(rest, tr_v3(0, 0, 0.505f / tr_sin(half)), 2e-3);
        for (int i = 0; i < 200; i++) {
            tr_move_and_slide(world, hero, tr_v3(0.002f, 0, -0.1f), NULL);
            assert_vec3_near(tr_node_position(world, hero), rest, 1e-5);
        }
        assert_near(tr_move_and_slide(world, hero, tr_v3(0, 0, 1), NULL).moved.z, 1, 1e-4);
        tr_world_destroy(world);
    }
}

TEST(a_character_crosses_the_seams_of_tiles_smoothly) {
    tr_world *world = tr_world_create(NULL);
    for (int x = 240; x >= 199; x--) {
        tr_node_create(
            world, &(tr_node_def){.position = {(float)x, -0.5f, 0}, .collider = {.shape = TR_BOX}});
        tr_node_create(world, &(tr_node_def){.position = {(float)x, 0.5f, -0.9f},
                                             .collider = {.shape = TR_BOX}});
    }
    const tr_node hero = add_hero(world, tr_v3(200, 0, 0));
    const tr_slide_def feet = {.radius = 0.4f, .center = {0, 0.4f, 0}};
    for (int i = 0; i < 1000; i++) {
        const tr_slide slide =
            tr_move_and_slide(world, hero, tr_v3(0.0371f, -0.05f, -0.02f), &feet);
        assert_vec3_near(slide.moved, tr_v3(0.0371f, 0, 0), 1e-3);
        assert_true(slide.grounded);
    }
    tr_world_destroy(world);
}

TEST(a_character_that_starts_in_a_wall_steps_out) {
    tr_world *world = tr_world_create(NULL);
    tr_node_create(world, &(tr_node_def){.collider = {.shape = TR_BOX, .size = {9, 9, 2}}});
    const tr_node hero = add_hero(world, tr_v3(1, 1, 0.7f));
    tr_move_and_slide(world, hero, tr_v3(0, 0, 0), NULL);
    assert_vec3_near(tr_node_position(world, hero), tr_v3(1, 1, 1.5f), 1e-4);
    tr_world_destroy(world);
}

TEST(a_random_walk_never_enters_anything_nor_goes_backward) {
    static const tr_shape shapes[] = {TR_BOX, TR_SPHERE, TR_CYLINDER, TR_CAPSULE};
    tr_world *world = tr_world_create(NULL);
    tr_random *random = tr_world_random(world);
    for (size_t i = 0; i < 60; i++) {
        tr_node_def def = {.scale = {3, 0.2f, 1.5f}, .collider = {.shape = shapes[i % 4]}};
        def.position = tr_scale(tr_random_direction(random), 2.5f + (float)i / 30);
        def.rotation = tr_scale(tr_random_direction(random), 180);
        tr_node_create(world, &def);
    }
    const tr_node hero = add_hero(world, tr_v3(0, 0, 0));
    tr_vec3 heading = {0};
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        if (i % 100 == 0) tr_node_set_position(world, hero, tr_v3(0, 0, 0));
        if (i % 25 == 0) heading = tr_scale(tr_random_direction(random), i % 2 ? 0.1f : 0.6f);
        const tr_slide slide = tr_move_and_slide(world, hero, heading, NULL);
        const tr_vec3 p = tr_node_position(world, hero);
        assert_int_equal(tr_overlap_sphere(world, p, 0.497f, &(tr_filter){.ignore = hero}, NULL, 0),
                         0);
        assert_true(tr_dot(slide.moved, heading) > -1e-3f);
        hits += slide.hit.node.slot != 0;
    }
    assert_true(hits > 500);
    tr_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_slides_along_a_thin_wall_at_any_speed),
        cmocka_unit_test(a_character_rests_in_any_corner_and_can_walk_out),
        cmocka_unit_test(a_character_crosses_the_seams_of_tiles_smoothly),
        cmocka_unit_test(a_character_that_starts_in_a_wall_steps_out),
        cmocka_unit_test(a_random_walk_never_enters_anything_nor_goes_backward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
