// Portraits of prefabs, which need no GL.
#include "render/portrait/portrait.h"
#include "support/test.h"

#include <stdlib.h>

enum { SIDE = 32 };

static tr_pixel pixel_of(const tr_node_def *def, tr_color color, int x, int y) {
    const tr_image image = tr_portrait_of(NULL, def, color, SIDE, false);
    const tr_pixel pixel = image.pixels[y * SIDE + x];
    free(image.pixels);
    return pixel;
}

TEST(a_prefab_of_any_size_fills_its_portrait_in_the_roots_colour) {
    const float sizes[] = {0.01f, 1, 300};
    for (size_t i = 0; i < TR_COUNT(sizes); i++) {
        const tr_node_def ball = {.shape = TR_SPHERE,
                                  .size = {sizes[i], sizes[i], sizes[i]},
                                  .position = {sizes[i], 0, 0}};
        const tr_node_def root = {.color = {1, 0, 0, 1}, .children = &ball, .child_count = 1};
        const tr_pixel own = pixel_of(&root, (tr_color){0}, 4, 16);
        const tr_pixel dyed = pixel_of(&root, (tr_color){0, 0, 1, 1}, 27, 16);
        assert_true(own.a == 255 && own.r > 120 && own.b < 40);
        assert_true(dyed.a == 255 && dyed.b > 120 && dyed.r < 40);
        assert_int_equal(pixel_of(&root, (tr_color){0}, 1, 1).a, 0);
    }
}

TEST(nearer_parts_hide_farther_ones_and_hidden_parts_hide_nothing) {
    tr_node_def parts[] = {{.shape = TR_SPHERE, .size = {2, 2, 2}, .color = {0, 1, 0, 1}},
                           {.shape = TR_SPHERE, .color = {1, 0, 0, 1}}};
    const tr_node_def root = {.children = parts, .child_count = 2};
    assert_true(pixel_of(&root, (tr_color){0}, 16, 16).g > 150);
    parts[0].hidden = true;
    assert_true(pixel_of(&root, (tr_color){0}, 16, 16).r > 150);
}

TEST(a_long_thing_lies_aslant_and_nothing_at_all_is_clear) {
    const tr_node_def staff = {.shape = TR_CYLINDER, .size = {0.1f, 1, 0.1f}};
    assert_true(pixel_of(&staff, (tr_color){0}, 23, 7).a > 0);
    assert_int_equal(pixel_of(&staff, (tr_color){0}, 16, 4).a, 0);
    const tr_node_def figure = {.tag = "head", .shape = TR_CYLINDER, .size = {0.1f, 1, 0.1f}};
    assert_true(pixel_of(&figure, (tr_color){0}, 16, 4).a > 0);
    assert_int_equal(pixel_of(&(tr_node_def){0}, (tr_color){0}, 16, 16).a, 0);
}

TEST(a_portrait_is_the_same_however_its_rows_are_shared_out) {
    const tr_node_def cone = {.shape = TR_CONE, .texture = "checker", .rotation = {20, 0, 30}};
    const tr_image whole = tr_portrait_of(NULL, &cone, (tr_color){0}, SIDE, false);
    for (int rows = 1; rows < SIDE; rows *= 2) {
        tr_easel *easel = tr_easel_set_up(NULL, &cone, (tr_color){0}, SIDE, false);
        while (tr_easel_rows_left(easel) > 0) tr_easel_paint(easel, rows);
        const tr_image pieced = tr_easel_put_away(easel);
        assert_memory_equal(pieced.pixels, whole.pixels, sizeof(tr_pixel[SIDE][SIDE]));
        free(pieced.pixels);
    }
    free(whole.pixels);
}

static int steps_across(const tr_node_def *def) {
    const tr_image image = tr_portrait_of(NULL, def, (tr_color){0}, SIDE, false);
    int steps = 0;
    for (int x = 8; x < SIDE - 8; x++)
        steps += abs(image.pixels[18 * SIDE + x].g - image.pixels[18 * SIDE + x + 1].g) > 8;
    free(image.pixels);
    return steps;
}

TEST(a_texture_shows_at_its_size_and_a_missing_one_is_left_out) {
    tr_node_def box = {.shape = TR_BOX, .color = {0.7f, 0.7f, 0.7f, 1}};
    const int plain = steps_across(&box);
    box.texture = "checker";
    const int coarse = steps_across(&box);
    box.texture_size = 0.3f;
    assert_true(plain < coarse && coarse < steps_across(&box));
    box.texture = "missing.png";
    assert_int_equal(steps_across(&box), plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_portrait_is_the_same_however_its_rows_are_shared_out),
        cmocka_unit_test(a_prefab_of_any_size_fills_its_portrait_in_the_roots_colour),
        cmocka_unit_test(nearer_parts_hide_farther_ones_and_hidden_parts_hide_nothing),
        cmocka_unit_test(a_long_thing_lies_aslant_and_nothing_at_all_is_clear),
        cmocka_unit_test(a_texture_shows_at_its_size_and_a_missing_one_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
