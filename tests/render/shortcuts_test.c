// What saves time in a frame leaves its picture as it was.
#include "render/studio.h"

#include <troupe/random.h>

static tr_image keep_picture(void) {
    const tr_image kept = studio.image;
    studio.image = (tr_image){0};
    return kept;
}

// Frees the other.
static int pixels_unlike(tr_image other, int tolerance) {
    int count = 0;
    for (int i = 0; i < other.width * other.height; i++) {
        const tr_pixel a = other.pixels[i], b = studio.image.pixels[i];
        count +=
            abs(a.r - b.r) > tolerance || abs(a.g - b.g) > tolerance || abs(a.b - b.b) > tolerance;
    }
    free(other.pixels);
    return count;
}

// In view, across its edges and outside it; some moving, turning, mirrored, faint, hidden or gone.
static tr_render_stats shoot_scattered(bool lone, tr_quality quality) {
    tr_world *world = new_scene(tr_v3(0, 0, 90));
    tr_random random = tr_random_seeded(3);
    const tr_node parent = lone ? (tr_node){0} : ADD(.name = "all");
    tr_node nodes[900];
    for (int i = 0; i < (int)TR_COUNT(nodes); i++)
        nodes[i] = ADD(.parent = parent, .shape = i % 3 ? TR_BOX : TR_SPHERE,
                       .position = {tr_random_in(&random, (tr_range){-55, 55}),
                                    tr_random_in(&random, (tr_range){-55, 55}), (float)(i % 23)},
                       .scale = {i % 5 ? 2 : -2, 3, i % 101 ? 2 : 30},
                       .color = {(float)(i % 7) / 7, 0.5f, 0.2f, (float)(i % 11 > 0)},
                       .texture = i % 13 ? NULL : "checker", .opacity = i % 97 ? 1 : 0.5f,
                       .no_shadow = i % 4 > 0);
    tr_world_tick(world);
    for (size_t i = 0; i < TR_COUNT(nodes); i++) {
        if (i % 2)
            tr_node_set_position(world, nodes[i],
                                 tr_scale(tr_node_position(world, nodes[i]), 0.9f));
        if (i % 9 == 0) tr_node_set_rotation(world, nodes[i], tr_quat_facing(tr_v3(1, 1, 1)));
        if (i % 89 == 0) tr_node_set_hidden(world, nodes[i], true);
        if (i % 83 == 0) tr_node_destroy(world, nodes[i]);
    }
    studio.frame.moment = 0.5f;
    return shoot(quality);
}

TEST(lone_shapes_are_drawn_as_they_would_be_under_a_parent) {
    EACH_QUALITY(quality) {
        const tr_render_stats nested = shoot_scattered(false, quality);
        const tr_image expected = keep_picture();
        const tr_render_stats lone = shoot_scattered(true, quality);
        assert_true(nested.drawn > 300 && nested.culled > 100);
        assert_int_equal(lone.drawn, nested.drawn);
        assert_int_equal(lone.culled, nested.culled);
        assert_in_range(pixels_unlike(expected, 3), 0, 8);
    }
}

TEST(more_shapes_than_are_sorted_by_depth_still_hide_each_other) {
    new_scene(tr_v3(0, 60, 0.01f));
    put_out_the_lights();
    const tr_node_def tile = {.shape = TR_PLANE, .size = {0.3f, 1, 0.3f}, .no_shadow = true};
    for (int row = 0; row < 260; row++)
        for (int column = 0; column < 260; column++)
            ADD(.prefab = &tile, .position = {0.1f * (float)column - 13, 0, 0.1f * (float)row - 13},
                .color = TR_RGB(0xc80000), .glow = 0.5f);
    ADD(.shape = TR_BOX, .size = {4, 1, 4}, .color = TR_RGB(0x00c800), .glow = 1);
    ADD(.prefab = &tile, .position = {8, 1, 0}, .scale = {9, 1, 9}, .color = TR_RGB(0x0000c8),
        .glow = 1);
    assert_int_equal(shoot(TR_QUALITY_LOW).drawn, 260 * 260 + 2);
    assert_vec3_near(seen_at(-11, 0, 11), rgb(0x920000), 3);
    assert_vec3_near(seen_at(0, 0.5f, 0), rgb(0x00c800), 3);
    assert_vec3_near(seen_at(8, 1, 0), rgb(0x0000c8), 3);
}

enum { STRIPS = 600 };

// A road of 600 m along z, with a strip to the metre.
static tr_mesh road(void) {
    static tr_vertex vertices[2 * STRIPS + 2];
    static uint32_t indices[6 * STRIPS];
    for (uint32_t i = 0; i < TR_COUNT(vertices); i++)
        vertices[i].position = tr_v3(i % 2 ? 3 : -3, 0, (float)(i >> 1) - STRIPS / 2.0f);
    static const uint32_t strip[] = {0, 2, 1, 1, 2, 3};
    for (uint32_t i = 0; i < TR_COUNT(indices); i++) indices[i] = i / 6 * 2 + strip[i % 6];
    return (tr_mesh){vertices, TR_COUNT(vertices), indices, TR_COUNT(indices)};
}

// The plane is drawn whole, and fogged by pixel.
TEST(a_fine_mesh_is_drawn_in_part_and_looks_like_one_broad_face) {
    const tr_mesh mesh = road();
    for (int turn = 0; turn < 360; turn += 90) {
        tr_image expected = {0};
        for (int fine = 0; fine < 2; fine++) {
            tr_sky_set(new_scene(tr_v3(0, 30, 20)), &(tr_sky){.fog = {25, 70}});
            const tr_node_def shapes[] = {{.shape = TR_PLANE, .size = {6, 1, STRIPS}},
                                          {.shape = TR_MESH, .mesh = &mesh}};
            ADD(.prefab = &shapes[fine], .rotation = {0, (float)turn, 0},
                .color = TR_RGB(0x402010));
            const size_t triangles = shoot(TR_QUALITY_LOW).triangles;
            if (!fine) expected = keep_picture();
            if (tr_renderer_is_software(studio.renderer)) assert_true(triangles < STRIPS);
        }
        assert_in_range(pixels_unlike(expected, 6), 0, 8);
    }
}

// It looks like a white box with a smaller black one on top.
TEST(a_large_border_keeps_its_corners) {
    const tr_color white = {1, 1, 1, 1}, black = {0, 0, 0, 1};
    tr_world_destroy(new_scene(tr_v3(0, 0, 1)));
    studio.frame.world = NULL; // which draws black
    for (int radius = 0; radius <= 60; radius += 20) {
        const tr_quad quads[] = {
            {{4, 4, 120, 120}, .top = white, .bottom = white, .radius = (float)radius},
            {{9, 9, 110, 110},
             .top = black,
             .bottom = black,
             .radius = tr_max((float)radius - 5, 0)},
            {{4, 4, 120, 120},
             .top = white,
             .bottom = white,
             .radius = (float)radius,
             .stroke = 5}};
        studio.frame.ui = &(tr_draw_list){quads, .count = 2};
        shoot(TR_QUALITY_LOW);
        const tr_image expected = keep_picture();
        studio.frame.ui = &(tr_draw_list){quads + 2, .count = 1};
        shoot(TR_QUALITY_LOW);
        assert_near(pixel(6, 64).x, 255, 0);
        assert_int_equal(pixels_unlike(expected, 2), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lone_shapes_are_drawn_as_they_would_be_under_a_parent),
        cmocka_unit_test(more_shapes_than_are_sorted_by_depth_still_hide_each_other),
        cmocka_unit_test(a_fine_mesh_is_drawn_in_part_and_looks_like_one_broad_face),
        cmocka_unit_test(a_large_border_keeps_its_corners),
    };
    return cmocka_run_group_tests(tests, open_gl_studio, close_studio);
}
