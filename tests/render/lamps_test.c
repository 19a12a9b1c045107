// Point lights: what they light, how they are chosen, and their life on a node.
#include "render/studio.h"

#include "render/lamps.h"
#include "scene/pose.h"

// Tiles, since `low` lights only vertices.
static tr_world *new_dark_floor(void) {
    tr_world *world = new_scene(tr_v3(0, 14, 1));
    put_out_the_lights();
    for (int z = -6; z <= 6; z++)
        for (int x = -6; x <= 6; x++) ADD(.shape = TR_PLANE, .position = {(float)x, 0, (float)z});
    return world;
}

TEST(a_light_shines_in_its_colour_as_far_as_its_range) {
    new_dark_floor();
    ADD(.position = {-2, 1, 0}, .light = {.color = TR_RGB(0x00ff00), .range = 4});
    EACH_QUALITY(quality) {
        shoot(quality);
        assert_true(seen_at(-2, 0, 0).y > 200 && seen_at(-2, 0, 0).x < 100);
        assert_true(seen_at(0, 0, 0).y > 40 && seen_at(0, 0, 0).y < seen_at(-1, 0, 0).y);
        assert_vec3_near(seen_at(3, 0, 0), tr_v3(0, 0, 0), 3);
    }
}

TEST(a_light_follows_hides_and_ends_with_its_node) {
    tr_world *world = new_dark_floor();
    const tr_node holder = ADD(.position = {-4, 0, 0});
    ADD(.parent = holder, .position = {0, 1, 0}, .light.range = 3);
    tr_node_teleport(world, holder, tr_v3(4, 0, 0));
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(4, 0, 0).x > 150 && seen_at(-4, 0, 0).x < 3);
    tr_node_set_hidden(world, holder, true);
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(4, 0, 0).x < 3);
    tr_node_destroy(world, holder);
    const tr_node heirs[] = {ADD(.position = {4, 1, 0}), ADD(.position = {4, 1, 0})};
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(4, 0, 0).x < 3);
    assert_true(tr_node_light(world, heirs[0]).range + tr_node_light(world, heirs[1]).range == 0);
}

TEST(a_halo_shows_against_the_dark) {
    tr_world *world = new_scene(tr_v3(0, 0, 5));
    ADD(.shape = TR_BOX, .size = {20, 20, 1}, .position = {0, 0, -9}, .color = TR_RGB(0));
    const tr_node lamp = ADD(.light.range = 2);
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(0, 0, 0).x < 3);
    tr_node_set_light(world, lamp, &(tr_light){.range = 2, .halo = 2});
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(0, 0, 0).x > seen_at(0.5f, 0, 0).x && seen_at(0.5f, 0, 0).x > 10);
    assert_true(seen_at(1.5f, 0, 0).x < 3);
}

TEST(lights_are_no_part_of_the_hash) {
    tr_world *world = new_scene(tr_v3(0, 0, 5));
    const tr_node node = ADD(.shape = TR_BOX);
    const uint64_t before = tr_world_hash(world);
    tr_node_set_light(world, node, &(tr_light){.strength = 2});
    assert_true(tr_node_light(world, node).range == 8);
    assert_true(tr_world_hash(world) == before);
}

static float brightness_at(const tr_lens *lens, tr_vec3 at) {
    for (uint32_t i = 0; i < lens->lamp_count; i++)
        if (tr_distance(tr_to_vec3(lens->uniforms.lamp_places[i]), at) < 0.001f)
            return lens->uniforms.lamp_lights[i][0];
    return 0;
}

TEST(no_light_pops_as_the_camera_moves) {
    enum { LIGHTS = 300, STEPS = 1500 };
    tr_world *world = new_scene(tr_v3(0, 0, 5));
    tr_random random = tr_random_seeded(3);
    tr_vec3 places[LIGHTS];
    float before[LIGHTS] = {0};
    for (int i = 0; i < LIGHTS; i++) {
        const float x = tr_random_float(&random, -30, 30);
        places[i] = tr_v3(x, 1, tr_random_float(&random, -30, 30));
        ADD(.position = places[i], .light.color = TR_RGB(0xffffff));
    }
    tr_poses_refresh(world);
    tr_lamps lamps = {0};
    int lit = 0;
    for (int step = 0; step < STEPS; step++) {
        const float x = -15 + 0.02f * (float)step;
        tr_camera_cut(world, &(tr_camera){.position = {x, 7, 7}, .target = {x, 0, 0}});
        tr_lens lens = tr_lens_of(world, 1, TR_QUALITY_HIGH, 160, 90);
        tr_lamps_gather(&lamps, world, 1, &lens);
        assert_int_equal(lens.lamp_count, TR_MAX_LAMPS);
        for (int i = 0; i < LIGHTS; i++) {
            const float now = brightness_at(&lens, places[i]);
            assert_true(step == 0 || fabsf(now - before[i]) < 0.1f);
            lit += step > 0 && now > 0 && before[i] == 0;
            before[i] = now;
        }
    }
    assert_true(lit > 2 * TR_MAX_LAMPS);
    free(lamps.items);
}

TEST(a_light_under_a_surface_leaves_no_dark_spot_on_it) {
    for (int depth = 1; depth <= 8; depth *= 2) {
        new_dark_floor();
        ADD(.position = {0, -0.1f * (float)depth, 0}, .light.strength = 2);
        EACH_QUALITY(quality) {
            shoot(quality);
            for (int x = 0; x < 5; x++)
                assert_true(seen_at((float)x, 0, 0).x + 2 > seen_at((float)x + 1, 0, 0).x);
        }
    }
    assert_true(seen_at(0, 0, 0).x < 3 && seen_at(2, 0, 0).x < 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_shines_in_its_colour_as_far_as_its_range),
        cmocka_unit_test(a_light_follows_hides_and_ends_with_its_node),
        cmocka_unit_test(a_halo_shows_against_the_dark),
        cmocka_unit_test(lights_are_no_part_of_the_hash),
        cmocka_unit_test(no_light_pops_as_the_camera_moves),
        cmocka_unit_test(a_light_under_a_surface_leaves_no_dark_spot_on_it),
    };
    return cmocka_run_group_tests_name("GL", tests, open_gl_studio, close_studio) +
           cmocka_run_group_tests_name("ES", tests, open_es_studio, close_studio);
}
