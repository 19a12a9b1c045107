// Which nodes are drawn, where, in what order, and at what cost.
#include "render/studio.h"

static const tr_node_def card = {.shape = TR_BOX, .size = {1, 1, 0.01f}, .glow = 1};

static tr_world *new_dark_scene(void) {
    tr_world *world = new_scene(tr_v3(0, 0, 8));
    put_out_the_lights();
    ADD(.prefab = &card, .position = {0, 0, -5}, .scale = {40, 40, 1}, .color = TR_RGB(0));
    return world;
}

TEST(children_inherit_colour_opacity_and_hiding) {
    tr_world *world = new_dark_scene();
    const tr_node child = ADD(.prefab = &card, .position = {-2, 0, 0});
    const tr_node root = ADD(.color = TR_RGB(0xc80000)), middle = ADD(.parent = root);
    tr_node_set_parent(world, child, middle); // a parent in a later slot than its child
    ADD(.prefab = &card, .parent = middle, .color = TR_RGB(0x00c800), .opacity = 0.5f);
    ADD(.prefab = &card, .parent = root, .position = {2, 0, 0});
    shoot(TR_QUALITY_LOW);
    assert_vec3_near(seen_at(-2, 0, 0), rgb(0xc80000), 2);
    assert_vec3_near(seen_at(0, 0, 0), rgb(0x006400), 2);

    tr_node_set_opacity(world, middle, 0.5f);
    shoot(TR_QUALITY_LOW);
    assert_vec3_near(seen_at(-2, 0, 0), rgb(0x640000), 2);
    assert_vec3_near(seen_at(0, 0, 0), rgb(0x003200), 2);

    tr_node_set_hidden(world, middle, true);
    assert_int_equal(shoot(TR_QUALITY_LOW).drawn, 2);
    assert_vec3_near(seen_at(-2, 0, 0), rgb(0), 2);
    assert_vec3_near(seen_at(2, 0, 0), rgb(0xc80000), 2);
}

TEST(a_very_deep_tree_is_drawn) {
    new_dark_scene();
    tr_node last = ADD(.color = TR_RGB(0xc80000));
    for (int i = 0; i < 50000; i++) last = ADD(.parent = last);
    ADD(.prefab = &card, .parent = last);
    shoot(TR_QUALITY_LOW);
    assert_vec3_near(seen_at(0, 0, 0), rgb(0xc80000), 2);
}

TEST(translucent_things_blend_from_back_to_front) {
    tr_world *world = new_dark_scene();
    const tr_node red = ADD(.prefab = &card, .color = TR_RGB(0xc80000), .opacity = 0.5f);
    ADD(.prefab = &card, .bevel = 0.001f, .color = TR_RGB(0x0000c8), .opacity = 0.5f);
    EACH_QUALITY(quality) {
        tr_node_teleport(world, red, tr_v3(0, 0, 1));
        shoot(quality);
        assert_vec3_near(pixel(64, 64), rgb(0x640032), 3);
        tr_node_teleport(world, red, tr_v3(0, 0, -1));
        shoot(quality);
        assert_vec3_near(pixel(64, 64), rgb(0x320064), 3);
    }
}

TEST(a_mesh_shows_its_vertex_colours) {
    const tr_vertex vertices[] = {{{-2, -2, 0}, TR_RGB(0x00c800)},
                                  {{2, -2, 0}, TR_RGB(0x00c800)},
                                  {{0, 2, 0}, TR_RGB(0x00c800)}};
    const tr_mesh mesh = {vertices, 3, (const uint32_t[]){0, 1, 2}, 3};
    new_dark_scene();
    ADD(.shape = TR_MESH, .mesh = &mesh, .glow = 1);
    ADD(.shape = TR_MESH, .mesh = &(tr_mesh){0});
    shoot(TR_QUALITY_MEDIUM);
    assert_vec3_near(pixel(64, 64), rgb(0x00c800), 3);
}

TEST(only_what_reaches_into_view_is_drawn_and_like_shapes_share_a_call) {
    tr_world *world = new_scene(tr_v3(0, 0, 10));
    tr_camera_cut(world, &(tr_camera){.position = {0, 0, 10}, .fov = 90, .min_aspect = 1});
    const tr_render_stats empty = shoot(TR_QUALITY_LOW);
    // The view reaches 10 to each side, so the cards from -10 to 10 show.
    for (int x = -50; x <= 50; x++)
        ADD(.prefab = &card, .position = {(float)x, 0, 0}, .no_shadow = true);
    ADD(.prefab = &card, .position = {0, 0, 12}, .no_shadow = true);
    ADD(.prefab = &card, .position = {0, 0, -1200}, .no_shadow = true);
    const tr_render_stats stats = shoot(TR_QUALITY_LOW);
    assert_int_equal(stats.drawn, 21);
    assert_int_equal(stats.culled, 82);
    assert_int_equal(stats.draw_calls, empty.draw_calls + 1);
    assert_int_equal(stats.triangles, empty.triangles + 21 * 12UL);
}

TEST(far_shapes_take_fewer_triangles) {
    tr_world *world = new_scene(tr_v3(0, 0, 2));
    const size_t sky = shoot(TR_QUALITY_LOW).triangles;
    const tr_node ball = ADD(.shape = TR_SPHERE, .no_shadow = true);
    const size_t near = shoot(TR_QUALITY_LOW).triangles - sky;
    tr_node_teleport(world, ball, tr_v3(0, 0, -50));
    assert_true(shoot(TR_QUALITY_LOW).triangles - sky < near / 3);
}

TEST(a_move_is_drawn_part_way_and_a_teleport_at_once) {
    tr_world *world = new_dark_scene();
    const tr_node carrier = ADD(.position = {-2, 1, 0}, .color = TR_RGB(0xc80000));
    ADD(.prefab = &card, .parent = carrier);
    const tr_node jumper = ADD(.prefab = &card, .position = {-2, -1, 0}, .color = TR_RGB(0xc8));
    tr_world_tick(world);
    tr_node_set_position(world, carrier, tr_v3(2, 1, 0));
    tr_node_teleport(world, jumper, tr_v3(2, -1, 0));
    const uint64_t hash = tr_world_hash(world);
    for (int step = 0; step < 3; step++) {
        studio.frame.moment = (float)step / 2;
        shoot(TR_QUALITY_LOW);
        for (int place = 0; place < 3; place++)
            assert_near(seen_at(2 * (float)place - 2, 1, 0).x, place == step ? 200 : 0, 2);
        assert_vec3_near(seen_at(2, -1, 0), rgb(0xc8), 2);
    }
    assert_int_equal(tr_world_hash(world), hash);
}

TEST(the_camera_slides_between_ticks) {
    tr_world *world = new_dark_scene();
    ADD(.prefab = &card, .position = {2, 0, 0}, .color = TR_RGB(0xc80000));
    tr_world_tick(world);
    tr_camera_set(world, &(tr_camera){.position = {4, 0, 8}, .target = {4, 0, 0}});
    studio.frame.moment = 0.5f;
    shoot(TR_QUALITY_LOW);
    assert_vec3_near(pixel(64, 64), rgb(0xc80000), 2);
}

TEST(poses_that_are_not_numbers_spoil_nothing_else) {
    new_dark_scene();
    ADD(.shape = TR_SPHERE, .position = {NAN, 0, 0});
    ADD(.shape = TR_SPHERE, .position = {0, 3, 0}, .scale = {0, 0, 1});
    ADD(.prefab = &card, .color = TR_RGB(0xc80000));
    EACH_QUALITY(quality) {
        shoot(quality);
        assert_vec3_near(pixel(64, 64), rgb(0xc80000), 3);
    }
}

TEST(a_steady_frame_allocates_nothing) {
    tr_world *world = new_dark_scene();
    const tr_node root = ADD(.shape = TR_TORUS, .texture = "wood");
    for (int i = 0; i < 100; i++)
        ADD(.shape = TR_CAPSULE, .parent = root, .opacity = i % 2 ? 1 : 0.6f);
    EACH_QUALITY(quality) {
        studio.frame.moment = 0.5f;
        shoot(quality);
        const size_t before = allocation_count();
        for (int i = 0; i < 5; i++) {
            tr_error error;
            tr_world_tick(world);
            tr_node_set_position(world, root, tr_v3(0.1f * (float)i, 0, 0));
            assert_true(tr_renderer_draw(studio.renderer, &studio.frame, &error));
        }
        assert_int_equal(allocation_count(), before);
    }
}

TEST(memory_does_not_grow_over_many_scenes) {
    size_t total = 0, most = 0, last = 0;
    for (int scene = 1; total < 64 << 20; scene++) {
        new_dark_scene();
        ADD(.prefab = &card, .color = TR_RGB(0xc80000));
        for (int i = 0; i < 200; i++)
            ADD(.shape = TR_BOX, .size = {(float)scene, 1, (float)i + 1}, .bevel = 0.1f,
                .position = {0, 900, 0});
        const size_t held = shoot(TR_QUALITY_LOW).cached_bytes;
        assert_vec3_near(pixel(64, 64), rgb(0xc80000), 2);
        total += held > last ? held - last : 0;
        most = held > most ? held : most;
        last = held;
    }
    assert_true(most < 20 << 20);
}

TEST(the_window_shows_what_an_offscreen_frame_does) {
    new_scene(tr_v3(0, 1, 3));
    ADD(.shape = TR_CONE, .color = TR_RGB(0xff8000));
    const tr_extent size = tr_window_pixels(studio.window);
    assert_int_equal(size.width, STUDIO_SIDE);
    EACH_QUALITY(quality) {
        studio.frame.offscreen = true;
        shoot(quality);
        const tr_vec3 cone = pixel(64, 70), sky = pixel(5, 0);
        studio.frame.offscreen = false;
        shoot(quality);
        assert_vec3_near(pixel(64, 70), cone, 0);
        assert_vec3_near(pixel(5, 0), sky, 0);
    }
}

TEST(a_frame_may_have_any_size_that_the_driver_holds) {
    new_dark_scene();
    ADD(.prefab = &card, .color = TR_RGB(0xc80000));
    studio.frame.width = 333;
    studio.frame.height = 201;
    shoot(TR_QUALITY_HIGH);
    assert_int_equal(studio.image.width, 333);
    assert_vec3_near(pixel(166, 100), rgb(0xc80000), 3);

    tr_error error;
    studio.frame.width = 1000000;
    assert_false(tr_renderer_draw(studio.renderer, &studio.frame, &error));
    assert_contains(error.text, "cannot draw 1000000 by 201 pixels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_inherit_colour_opacity_and_hiding),
        cmocka_unit_test(a_very_deep_tree_is_drawn),
        cmocka_unit_test(translucent_things_blend_from_back_to_front),
        cmocka_unit_test(a_mesh_shows_its_vertex_colours),
        cmocka_unit_test(only_what_reaches_into_view_is_drawn_and_like_shapes_share_a_call),
        cmocka_unit_test(far_shapes_take_fewer_triangles),
        cmocka_unit_test(a_move_is_drawn_part_way_and_a_teleport_at_once),
        cmocka_unit_test(the_camera_slides_between_ticks),
        cmocka_unit_test(poses_that_are_not_numbers_spoil_nothing_else),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(memory_does_not_grow_over_many_scenes),
        cmocka_unit_test(the_window_shows_what_an_offscreen_frame_does),
        cmocka_unit_test(a_frame_may_have_any_size_that_the_driver_holds),
    };
    return cmocka_run_group_tests(tests, open_gl_studio, close_studio);
}
