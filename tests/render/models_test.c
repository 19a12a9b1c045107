// Models' meshes: their materials, and skins that follow their bones.
#include "render/portrait/portrait.h"
#include "render/skin.h"
#include "render/studio.h"
#include "support/puppet.h"
#include "support/scratch.h"
#include "support/world.h"

#include <stdio.h>
#include <troupe/figure.h>

enum { BRICK = 0x993333 };
static puppet arm;

static tr_world *new_stage(void) {
    static tr_hash made;
    tr_world *world = new_scene(tr_v3(0, 1, 6));
    tr_camera_cut(world, &(tr_camera){.position = {0, 1, 6}, .target = {0, 1, 0}, .min_aspect = 1});
    tr_sky_set(world, &(tr_sky){.zenith = {0, 0, 0, 1},
                                .horizon = {0, 0, 0, 1},
                                .sun_strength = 1e-6f,
                                .ambient = 1e-6f});
    make_puppet(&arm, ++made);
    return world;
}

static void assert_shows(float x, float y, int hex) {
    assert_vec3_near(seen_at(x, y, 0), rgb(hex), 6);
}

// One pixel wide: its top half is opaque green, and its bottom half blue with an alpha of 0.25.
static tr_model_texture two_tones(void) {
    static uint8_t bytes[512];
    static tr_model_image image = {"two tones", bytes, 0, 77};
    tr_pixel pixels[] = {{0, 160, 0, 255}, {0, 0, 160, 64}};
    const scratch folder = scratch_create(), file = scratch_path(&folder, "a.png");
    tr_error error;
    assert_true(tr_image_save_png(&(tr_image){pixels, 1, 2}, file.path, &error));
    FILE *saved = fopen(file.path, "rb");
    assert_non_null(saved);
    image.size = fread(bytes, 1, sizeof bytes, saved);
    (void)fclose(saved);
    scratch_remove(&folder);
    return (tr_model_texture){&image, .nearest = true};
}

TEST(a_skin_follows_its_bones_and_is_drawn_between_ticks) {
    tr_world *world = new_stage();
    const tr_node root = ADD(.model.file = &arm.model);
    tr_world_tick(world);
    tr_node_set_rotation(world, tr_node_find(world, root, "elbow"), tr_quat_euler(tr_v3(0, 0, 90)));
    EACH_QUALITY(quality) {
        shoot(quality);
        assert_shows(0, 0.3f, BRICK);
        assert_shows(-0.8f, 1, BRICK);
        assert_shows(0, 1.8f, 0);
    }
    tr_figure_play(world, root, "slide", &(tr_figure_pace){.seconds = 2.0f / 60});
    tr_world_tick(world);
    studio.frame.moment = 0.5f;
    shoot(TR_QUALITY_LOW);
    assert_shows(1, 0.3f, BRICK);
    assert_shows(2, 0.3f, 0);
}

TEST(instances_in_their_own_poses_share_a_call_and_are_culled_where_their_bones_are) {
    tr_world *world = new_stage();
    const tr_node stray = ADD(.model.file = &arm.model, .no_shadow = true);
    const tr_render_stats one = shoot(TR_QUALITY_LOW);
    tr_node_set_position(world, tr_node_find(world, stray, "shoulder"), tr_v3(50, 0, 0));
    for (int i = 0; i < 300; i++) {
        const tr_node far =
            ADD(.model.file = &arm.model, .position = {100, 0, 0}, .no_shadow = true);
        tr_node_set_position(world, tr_node_find(world, far, "shoulder"),
                             tr_v3(i < 299 ? -101 : -99, 0, 0));
    }
    const tr_render_stats many = shoot(TR_QUALITY_LOW);
    assert_int_equal(many.draw_calls, one.draw_calls);
    assert_int_equal(many.culled, 1);
    assert_shows(-1, 1, BRICK);
    assert_shows(0, 1, 0);
    assert_shows(1, 1, BRICK);
    tr_node_destroy(world, tr_node_find(world, stray, "elbow"));
    assert_int_equal(shoot(TR_QUALITY_LOW).culled, 0);
}

TEST(a_mirrored_skin_keeps_its_front_and_only_two_sided_ones_have_a_back) {
    for (int sides = 1; sides <= 2; sides++) {
        new_stage();
        arm.material.double_sided = sides == 2;
        ADD(.model.file = &arm.model, .position = {-1, 0, 0}, .scale = {-1, 1, 1});
        ADD(.model.file = &arm.model, .position = {1, 0, 0}, .rotation = {0, 180, 0});
        shoot(TR_QUALITY_LOW);
        assert_shows(-1, 1, BRICK);
        assert_shows(1, 1, sides == 2 ? BRICK : 0);
    }
}

TEST(a_back_is_lit_as_a_front_would_be) {
    tr_sky_set(new_stage(), &(tr_sky){.sun = {0, 1, 1}});
    arm.material = (tr_material){.color = {0.5f, 0.5f, 0.5f, 1}, .double_sided = true};
    ADD(.model.file = &arm.model, .position = {-1, 0, 0});
    ADD(.model.file = &arm.model, .position = {1, 0, 0}, .rotation = {0, 180, 0});
    ADD(.shape = TR_BOX, .size = {0.4f, 2, 0.01f}, .position = {0, 1, 0},
        .color = arm.material.color);
    EACH_QUALITY(quality) {
        shoot(quality);
        assert_vec3_near(seen_at(-1, 1, 0), seen_at(0, 1, 0), 4);
        assert_vec3_near(seen_at(1, 1, 0), seen_at(0, 1, 0), 4);
    }
}

TEST(alpha_is_ignored_cut_out_or_blended) {
    const int bottoms[] = {[TR_ALPHA_OPAQUE] = 0xa0, [TR_ALPHA_MASK] = 0, [TR_ALPHA_BLEND] = 0x28};
    for (tr_alpha alpha = TR_ALPHA_OPAQUE; alpha <= TR_ALPHA_BLEND; alpha++) {
        new_stage();
        arm.material =
            (tr_material){{1, 1, 1, 1}, two_tones(), .alpha = alpha, .cutoff = 0.5f, .unlit = true};
        arm.mesh.skin = NULL;
        ADD(.model.file = &arm.model);
        shoot(TR_QUALITY_LOW);
        assert_shows(0, 1.5f, 0x00a000);
        assert_shows(0, 0.5f, bottoms[alpha]);
    }
}

TEST(an_emissive_image_shines_in_the_dark_and_wraps_as_it_is_told) {
    const int at_top[] = {
        [TR_WRAP_REPEAT] = 0x00a000, [TR_WRAP_CLAMP] = 0xa0, [TR_WRAP_MIRROR] = 0xa0};
    const int at_bottom[] = {
        [TR_WRAP_REPEAT] = 0xa0, [TR_WRAP_CLAMP] = 0xa0, [TR_WRAP_MIRROR] = 0x00a000};
    for (tr_texture_wrap wrap = TR_WRAP_REPEAT; wrap <= TR_WRAP_MIRROR; wrap++) {
        new_stage();
        arm.material =
            (tr_material){{1, 1, 1, 1}, .emission = {1, 1, 1, 1}, .emission_texture = two_tones()};
        arm.material.emission_texture.wrap_v = wrap;
        for (int i = 0; i < 6; i++) arm.vertices[i].uv.y += 1;
        ADD(.model.file = &arm.model);
        shoot(wrap == TR_WRAP_CLAMP ? TR_QUALITY_MEDIUM : TR_QUALITY_LOW);
        assert_shows(0, 1.5f, at_top[wrap]);
        assert_shows(0, 0.5f, at_bottom[wrap]);
    }
}

TEST(shadows_silhouettes_and_outlines_follow_the_pose) {
    tr_world *world = new_stage();
    tr_sky_set(world, &(tr_sky){.sun = {1, 0.001f, 1}});
    const tr_node root = ADD(.model.file = &arm.model);
    tr_node_set_position(world, tr_node_find(world, root, "shoulder"), tr_v3(1, 0, 0));
    const tr_node wall = ADD(.shape = TR_BOX, .size = {9, 9, 0.1f}, .position = {0, 0, -2.05f},
                             .color = {0.4f, 0.4f, 0.4f, 1}, .no_shadow = true);
    shoot(TR_QUALITY_MEDIUM);
    assert_true(seen_at(-1, 1, -2).x < seen_at(-2, 1, -2).x - 20);
    const float plain = seen_at(1.23f, 1, 0).x;
    tr_node_set_highlight(world, root, 1);
    shoot(TR_QUALITY_MEDIUM);
    assert_true(seen_at(1.23f, 1, 0).x > plain + 40);
    tr_node_set_highlight(world, root, 0);
    tr_node_set_position(world, wall, tr_v3(0, 0, 2));
    tr_node_set_silhouette(world, root, (tr_color){0, 1, 0, 1});
    shoot(TR_QUALITY_MEDIUM);
    assert_shows(1, 1, 0x00ff00);
}

TEST(a_mesh_is_closed_if_no_edge_is_open_and_it_faces_out) {
    const tr_model_vertex corners[] = {{.position = {0, 0, 0}},
                                       {.position = {1, 0, 0}},
                                       {.position = {0, 1, 0}},
                                       {.position = {0, 0, 1}}};
    const uint32_t outward[] = {1, 2, 3, 0, 2, 1, 0, 1, 3, 0, 3, 2};
    const uint32_t inward[] = {1, 3, 2, 0, 1, 2, 0, 3, 1, 0, 2, 3};
    assert_true(tr_is_closed(&(tr_model_mesh){corners, outward, 4, .index_count = 12}));
    assert_false(tr_is_closed(&(tr_model_mesh){corners, outward, 4, .index_count = 9}));
    assert_false(tr_is_closed(&(tr_model_mesh){corners, inward, 4, .index_count = 12}));
}

TEST(a_portrait_shows_the_image_and_what_is_at_a_joint) {
    new_stage();
    arm.material = (tr_material){.color = {1, 1, 1, 1}, .texture = two_tones()};
    const tr_node_def ball = {
        .joint = "elbow", .shape = TR_SPHERE, .size = {0.5f, 0.5f, 0.5f}, .color = {1, 0, 0, 1}};
    const tr_node_def def = {.model.file = &arm.model, .children = &ball, .child_count = 1};
    const tr_image image = tr_portrait_of(NULL, &def, (tr_color){0}, 32, false);
    const tr_pixel top = image.pixels[5 * 32 + 16], middle = image.pixels[16 * 32 + 16],
                   bottom = image.pixels[27 * 32 + 16];
    free(image.pixels);
    assert_in_range(top.g - top.b, 80, 200);
    assert_in_range(middle.r - middle.g, 120, 255);
    assert_in_range(bottom.b - bottom.g, 80, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skin_follows_its_bones_and_is_drawn_between_ticks),
        cmocka_unit_test(
            instances_in_their_own_poses_share_a_call_and_are_culled_where_their_bones_are),
        cmocka_unit_test(a_mirrored_skin_keeps_its_front_and_only_two_sided_ones_have_a_back),
        cmocka_unit_test(a_back_is_lit_as_a_front_would_be),
        cmocka_unit_test(alpha_is_ignored_cut_out_or_blended),
        cmocka_unit_test(an_emissive_image_shines_in_the_dark_and_wraps_as_it_is_told),
        cmocka_unit_test(shadows_silhouettes_and_outlines_follow_the_pose),
        cmocka_unit_test(a_mesh_is_closed_if_no_edge_is_open_and_it_faces_out),
        cmocka_unit_test(a_portrait_shows_the_image_and_what_is_at_a_joint),
    };
    return cmocka_run_group_tests_name("GL", tests, open_gl_studio, close_studio) +
           cmocka_run_group_tests_name("ES", tests, open_es_studio, close_studio);
}
