// The interface's quads and the fade, on GL and again on ES.
#include "render/studio.h"

static const tr_color white = {1, 1, 1, 1};

// Over black, as there is no world.
static void shoot_quad(tr_quad quad, tr_atlas atlas) {
    const tr_draw_list list = {&quad, 1, .atlas = atlas};
    const tr_frame kept = studio.frame;
    studio.frame = (tr_frame){.width = 64, .height = 64, .ui = &list, .offscreen = true};
    assert_int_equal(shoot(TR_QUALITY_LOW).draw_calls, 1);
    studio.frame = kept;
}

TEST(a_box_covers_exactly_its_pixels_with_its_gradient) {
    shoot_quad((tr_quad){{10, 4, 20, 40}, .top = {1, 0, 0, 1}, .bottom = {0, 0, 1, 1}},
               (tr_atlas){0});
    assert_vec3_near(pixel(10, 4), rgb(0xff0000), 5);
    assert_vec3_near(pixel(29, 43), rgb(0x0000ff), 5);
    assert_vec3_near(pixel(20, 24), rgb(0x800080), 6);
    assert_vec3_near(tr_add(pixel(9, 20), pixel(30, 20)), rgb(0), 0);
    assert_vec3_near(tr_add(pixel(20, 3), pixel(20, 44)), rgb(0), 0);
}

TEST(corners_round_strokes_are_hollow_and_blur_spreads) {
    const tr_quad box = {{12, 12, 40, 40}, .top = white, .bottom = white, .radius = 12};
    shoot_quad(box, (tr_atlas){0});
    assert_near(pixel(13, 13).x, 0, 0);
    assert_near(pixel(12, 32).x, 255, 0);

    tr_quad border = box;
    border.stroke = 2;
    shoot_quad(border, (tr_atlas){0});
    assert_near(pixel(13, 32).x, 255, 0);
    assert_near(pixel(14, 32).x, 0, 0);

    tr_quad shadow = box;
    shadow.blur = 8;
    shoot_quad(shadow, (tr_atlas){0});
    assert_near(pixel(2, 32).x, 0, 0);
    assert_near(pixel(12, 32).x, 128, 15);
    assert_near(pixel(21, 32).x, 255, 0);
}

TEST(a_glyph_copies_its_texels_and_follows_the_revision) {
    uint8_t texels[] = {9, 255, 0, 9, 100, 50};
    const tr_quad glyph = {{20, 30, 2, 2}, {1, 0, 2, 2}, .top = white, .bottom = white};
    shoot_quad(glyph, (tr_atlas){texels, 3, 2, 1});
    assert_near(pixel(20, 30).x, 255, 1);
    assert_near(pixel(21, 30).x, 0, 1);
    assert_near(pixel(20, 31).x, 100, 1);
    texels[4] = 200;
    shoot_quad(glyph, (tr_atlas){texels, 3, 2, 2});
    assert_near(pixel(20, 31).x, 200, 1);
}

TEST(the_interface_stays_sharp_at_any_render_scale_and_fades_with_the_rest) {
    const tr_color half_red = {1, 0, 0, 0.5f};
    const tr_quad quads[] = {{{11, 11, 1, 9}, .top = white, .bottom = white},
                             {{11, 15, 1, 5}, .top = half_red, .bottom = half_red}};
    new_scene(tr_v3(0, 9, 1));
    studio.frame.ui = &(tr_draw_list){.quads = quads, .count = TR_COUNT(quads)};
    studio.frame.render_scale = 0.3f;
    EACH_QUALITY(quality) {
        studio.frame.fade = 0;
        shoot(quality);
        assert_vec3_near(pixel(11, 12), rgb(0xffffff), 0);
        assert_vec3_near(pixel(11, 17), rgb(0xff8080), 2);
        assert_vec3_near(pixel(12, 12), rgb(DEFAULT_HORIZON), 2);
        studio.frame.fade = 0.5f;
        shoot(quality);
        assert_vec3_near(pixel(11, 12), rgb(0x808080), 2);
        assert_vec3_near(pixel(0, 0), tr_scale(rgb(DEFAULT_HORIZON), 0.5f), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_covers_exactly_its_pixels_with_its_gradient),
        cmocka_unit_test(corners_round_strokes_are_hollow_and_blur_spreads),
        cmocka_unit_test(a_glyph_copies_its_texels_and_follows_the_revision),
        cmocka_unit_test(the_interface_stays_sharp_at_any_render_scale_and_fades_with_the_rest),
    };
    return cmocka_run_group_tests_name("GL", tests, open_gl_studio, close_studio) +
           cmocka_run_group_tests_name("ES", tests, open_es_studio, close_studio);
}
