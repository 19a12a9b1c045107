// Colour, shadow, fog and sky, on GL and again on ES.
#include "render/studio.h"

#include <troupe/particles.h>

static void add_ground(void) {
    ADD(.shape = TR_PLANE, .size = {4000, 1, 4000}, .color = TR_RGB(0xb0b0b0));
}

TEST(what_faces_up_in_daylight_shows_its_own_colour) {
    static const int colors[] = {0xe5483c, 0x7cbf57, 0x3f7fd8, 0xf6c33f, 0x808080, 0x302018};
    for (size_t i = 0; i < TR_COUNT(colors); i++) {
        new_scene(tr_v3(0, 5, 1));
        const tr_vec3 color = tr_scale(rgb(colors[i]), 1.0f / 255);
        ADD(.shape = TR_BOX, .color = {color.x, color.y, color.z, 1});
        EACH_QUALITY(quality) {
            shoot(quality);
            assert_vec3_near(seen_at(0, 0.5f, 0), rgb(colors[i]), 12);
        }
    }
}

TEST(a_caster_darkens_the_ground_and_nothing_else_does) {
    EACH_QUALITY(quality) {
        tr_world *world = new_scene(tr_v3(0, 5, 8));
        tr_sky_set(world, &(tr_sky){.sun = {0, 1, 0.05f}});
        add_ground();
        ADD(.shape = TR_SPHERE, .position = {-2, 2, 0});
        ADD(.shape = TR_SPHERE, .position = {2, 2, 0}, .no_shadow = true);
        shoot(quality);
        assert_true(seen_at(-2, 0, 0).x < 0.8f * seen_at(0, 0, 0).x);
        assert_vec3_near(seen_at(2, 0, 0), seen_at(0, 0, 0), 3);
    }
}

TEST(a_caster_out_of_view_still_casts) {
    EACH_QUALITY(quality) {
        tr_world *world = new_scene(tr_v3(0, 3, 4));
        tr_sky_set(world, &(tr_sky){.sun = {0, 1, 0}});
        add_ground();
        ADD(.shape = TR_BOX, .position = {0, quality == TR_QUALITY_LOW ? 4 : 300, 0});
        assert_int_equal(shoot(quality).culled, 1);
        assert_true(seen_at(0, 0, 0).x < 0.85f * seen_at(1.8f, 0, 0).x);
    }
}

TEST(a_blob_lands_on_the_surface_below_whatever_its_height) {
    tr_world *world = new_scene(tr_v3(0, 7, 8));
    tr_sky_set(world, &(tr_sky){.sun = {0, 1, 0}});
    add_ground();
    ADD(.shape = TR_BOX, .size = {9, 2, 9}, .color = TR_RGB(0xb0b0b0));
    ADD(.shape = TR_SPHERE, .position = {0, 3, 0});
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(0, 1, 0).x < 0.8f * seen_at(2, 1, 0).x);
}

TEST(ground_never_shades_itself_at_any_height_of_the_sun) {
    for (int degrees = 6; degrees <= 90; degrees += 21) {
        tr_world *world = new_scene(tr_v3(0, 20, 10));
        tr_sky_set(world, &(tr_sky){.sun = {tr_cos((float)degrees), tr_sin((float)degrees), 0.2f}});
        add_ground();
        shoot(TR_QUALITY_LOW);
        const tr_vec3 unshadowed = pixel(64, 64);
        for (tr_quality quality = TR_QUALITY_MEDIUM; quality < TR_QUALITY_COUNT; quality++) {
            shoot(quality);
            for (int i = 0; i < STUDIO_SIDE * STUDIO_SIDE; i += 7)
                assert_vec3_near(pixel(i % STUDIO_SIDE, i / STUDIO_SIDE), unshadowed, 3);
        }
    }
}

TEST(fog_grows_with_distance_and_meets_the_sky_with_no_seam) {
    tr_world *world = new_scene(tr_v3(0, 0, 10));
    tr_sky_set(world, &(tr_sky){.horizon = TR_RGB(0xe0a070), .fog = {20, 60}});
    ADD(.shape = TR_PLANE, .size = {4000, 1, 4000}, .position = {0, -4, 0}, .color = TR_RGB(0));
    EACH_QUALITY(quality) {
        shoot(quality);
        assert_vec3_near(seen_at(0, -4, 0), rgb(0), 2);
        assert_in_range((int)seen_at(0, -4, -22).x, 60, 180);
        for (int y = 57; y <= 70; y++) assert_vec3_near(pixel(64, y), pixel(64, y + 1), 9);
        assert_vec3_near(pixel(64, 66), rgb(0xe0a070), 2);
    }
}

static int pixels_redder_than(float red) {
    int count = 0;
    for (int i = 0; i < STUDIO_SIDE * STUDIO_SIDE; i++) count += studio.image.pixels[i].r > red;
    return count;
}

TEST(the_sky_has_its_zenith_sun_stars_and_clouds) {
    tr_world *world = new_scene(tr_v3(0, -1, 0));
    tr_sky sky = {.zenith = TR_RGB(0x102060), .horizon = TR_RGB(0x2040f0), .sun = {0, -1, 0}};
    tr_sky_set(world, &sky);
    shoot(TR_QUALITY_LOW);
    assert_vec3_near(pixel(64, 64), rgb(0x102060), 5);

    tr_camera_cut(world, &(tr_camera){.position = {0, -1, 2}});
    const tr_sky kinds[] = {{.sun = {0, 1, -2}}, {.stars = 1}, {.clouds = 1}, {.clouds = 0}};
    for (const tr_sky *kind = kinds; kind < kinds + TR_COUNT(kinds); kind++) {
        sky.sun = tr_is_zero(kind->sun) ? tr_v3(0, -1, 0) : kind->sun;
        sky.stars = kind->stars;
        sky.clouds = kind->clouds;
        tr_sky_set(world, &sky);
        shoot(TR_QUALITY_LOW);
        assert_int_equal(pixels_redder_than(120) > 3, kind < kinds + 3);
    }
}

TEST(gloss_adds_a_highlight_and_glow_shines_in_the_dark) {
    EACH_QUALITY(quality) {
        tr_world *world = new_scene(tr_v3(0, 0, 30));
        tr_sky_set(world, &(tr_sky){.sun = {0, 0, 1}});
        ADD(.shape = TR_BOX, .position = {-1, 0, 0}, .color = TR_RGB(0x400000), .gloss = 0.5f);
        ADD(.shape = TR_BOX, .position = {1, 0, 0}, .color = TR_RGB(0x400000));
        shoot(quality);
        assert_true(seen_at(-1, 0, 0).y > seen_at(1, 0, 0).y + 50);
        put_out_the_lights();
        shoot(quality);
        assert_vec3_near(seen_at(1, 0, 0), rgb(0), 3);
        ADD(.shape = TR_BOX, .size = {12, 12, 2}, .color = TR_RGB(0x40c080), .glow = 1);
        shoot(quality);
        assert_vec3_near(seen_at(0, 0, 0), rgb(0x40c080), 3);
    }
}

static tr_vec3 cone_side(tr_vec3 size, tr_vec3 scale, float bevel) {
    new_scene(tr_v3(0, 0, 6));
    ADD(.shape = TR_CONE, .size = size, .scale = scale, .bevel = bevel, .color = TR_RGB(0x808080));
    shoot(TR_QUALITY_HIGH);
    return seen_at(0.6f, -0.2f, 0.5f);
}

TEST(stretched_and_mirrored_shapes_are_lit_like_ones_built_that_way) {
    const tr_vec3 one = {1, 1, 1}, built = cone_side(tr_v3(4, 1, 2), one, 1e-4f);
    assert_vec3_near(cone_side(one, tr_v3(4, 1, 2), 0), built, 3);
    assert_vec3_near(cone_side(one, tr_v3(-4, 1, 2), 0), built, 3);
}

TEST(edges_are_smooth_unless_the_low_tier_is_told_to_leave_them) {
    new_scene(tr_v3(0, 0, 3));
    put_out_the_lights();
    ADD(.shape = TR_BOX, .size = {9, 9, 0.1f}, .position = {0, 0, -1}, .color = TR_RGB(0));
    ADD(.shape = TR_BOX, .rotation = {0, 0, 20}, .color = TR_RGB(0xc8c8c8), .glow = 1);
    EACH_QUALITY(quality) {
        shoot(quality);
        const int between = pixels_redder_than(20) - pixels_redder_than(180);
        assert_true(between > 100);
    }
    studio.frame.hard_edges = true;
    shoot(TR_QUALITY_LOW);
    assert_int_equal(pixels_redder_than(20), pixels_redder_than(180));
}

TEST(a_pattern_repeats_every_texture_size_or_fits_the_shape) {
    EACH_QUALITY(quality) {
        new_scene(tr_v3(0, 0, 6));
        put_out_the_lights();
        const tr_node_def slab = {.shape = TR_BOX,
                                  .size = {4, 1, 0.01f},
                                  .texture = "stripes",
                                  .color = TR_RGB(0xc8c8c8),
                                  .glow = 1};
        ADD(.prefab = &slab, .position = {0, 1, 0});
        ADD(.prefab = &slab, .position = {0, -1, 0}, .texture_size = 2);
        shoot(quality);
        for (int metre = 0; metre < 4; metre++) {
            assert_near(seen_at((float)metre - 1.5f, 1, 0).x, metre < 2 ? 200 : 164, 3);
            assert_near(seen_at((float)metre - 1.5f, -1, 0).x, metre % 2 ? 164 : 200, 3);
        }
    }
}

TEST(shards_and_puffs_cover_and_sparks_add) {
    for (tr_particle_kind kind = TR_SHARDS; kind <= TR_SPARKS; kind++) {
        tr_world *world = new_scene(tr_v3(0, 1, 4));
        ADD(.shape = TR_BOX, .size = {9, 9, 1}, .position = {0, 0, -3}, .color = TR_RGB(0x0000c0));
        tr_burst(world, tr_v3(0, 0, 0),
                 &(tr_particles_def){.kind = kind,
                                     .count = 3,
                                     .color = TR_RGB(0xff0000),
                                     .size = {1, 1},
                                     .life = {9, 9}});
        for (int i = 0; i < 60; i++) tr_world_tick(world);
        shoot(TR_QUALITY_LOW);
        assert_true(pixel(64, 64).x > 100);
        assert_int_equal(pixel(64, 64).z > 100, kind == TR_SPARKS);
        assert_near(pixel(20, 64).x, 0, 1);
    }
}

TEST(the_ground_darkens_round_a_foot_even_on_its_sunny_side) {
    EACH_QUALITY(quality) {
        tr_world *world = new_scene(tr_v3(0, 6, 5));
        tr_sky_set(world, &(tr_sky){.sun = {0, 1, 1}});
        add_ground();
        ADD(.shape = TR_BOX, .size = {3, 1, 1}, .position = {0, 0.5f, 0});
        shoot(quality);
        assert_true(seen_at(1.3f, 0, 0.6f).x < 0.9f * seen_at(0, 0, 2).x);
        assert_vec3_near(seen_at(1.3f, 0, 1.3f), seen_at(0, 0, 2), 3);
    }
}

TEST(a_big_tree_has_a_blob) {
    new_scene(tr_v3(0, 4, 30));
    add_ground();
    ADD(.shape = TR_SPHERE, .size = {12, 8, 12}, .position = {0, 8, 0});
    shoot(TR_QUALITY_LOW);
    assert_true(seen_at(0, 0, 0).x < 0.85f * seen_at(0, 0, 15).x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_faces_up_in_daylight_shows_its_own_colour),
        cmocka_unit_test(a_caster_darkens_the_ground_and_nothing_else_does),
        cmocka_unit_test(a_caster_out_of_view_still_casts),
        cmocka_unit_test(a_blob_lands_on_the_surface_below_whatever_its_height),
        cmocka_unit_test(ground_never_shades_itself_at_any_height_of_the_sun),
        cmocka_unit_test(fog_grows_with_distance_and_meets_the_sky_with_no_seam),
        cmocka_unit_test(the_sky_has_its_zenith_sun_stars_and_clouds),
        cmocka_unit_test(gloss_adds_a_highlight_and_glow_shines_in_the_dark),
        cmocka_unit_test(stretched_and_mirrored_shapes_are_lit_like_ones_built_that_way),
        cmocka_unit_test(edges_are_smooth_unless_the_low_tier_is_told_to_leave_them),
        cmocka_unit_test(a_pattern_repeats_every_texture_size_or_fits_the_shape),
        cmocka_unit_test(shards_and_puffs_cover_and_sparks_add),
        cmocka_unit_test(the_ground_darkens_round_a_foot_even_on_its_sunny_side),
        cmocka_unit_test(a_big_tree_has_a_blob),
    };
    return cmocka_run_group_tests_name("GL", tests, open_gl_studio, close_studio) +
           cmocka_run_group_tests_name("ES", tests, open_es_studio, close_studio);
}
