#include "support/test.h"

#include "core/elementary.h"

#include <troupe/clock.h>
#include <troupe/random.h>

static const double radians = TR_PI / 180;

TEST(elementary_functions_match_the_c_library) {
    tr_random random = tr_random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const float angle = tr_random_float(&random, -2000, 2000);
        const float x = tr_random_float(&random, -20, 20);
        const float y = tr_random_float(&random, -20, 20);
        const double power = pow(fabs((double)x), (double)y / 4);
        assert_near(tr_sin(angle), sin(angle * radians), 1e-7);
        assert_near(tr_cos(angle), cos(angle * radians), 1e-7);
        assert_near(tr_atan2(y, x), atan2((double)y, (double)x) / radians, 2e-5);
        assert_near(tr_exp(x) / exp((double)x), 1, 2e-7);
        assert_near(tr_pow(fabsf(x), y / 4) / power, 1, 2e-7);
    }
}

TEST(quarter_turns_and_limits_are_exact) {
    assert_true(tr_sin(180) == 0 && tr_sin(-90) == -1 && tr_cos(90) == 0 && tr_cos(720) == 1);
    assert_true(tr_exp(0) == 1 && tr_exp(-200) == 0 && isinf(tr_exp(200)));
    assert_true(tr_pow(0, 2) == 0 && tr_pow(0, 0) == 1 && tr_atan2(0, 0) == 0);
    assert_true(isnan(tr_sin(INFINITY)) && fabsf(tr_sin(1e30f)) <= 1);
    assert_int_equal(tr_from_seconds(0.1f), 6 * TR_TICK);
}

TEST(rotations_agree_with_each_other) {
    assert_vec3_near(tr_rotate(tr_quat_euler(tr_v3(0, 90, 0)), tr_v3(0, 0, 1)), tr_v3(1, 0, 0),
                     1e-6);
    tr_random random = tr_random_seeded(2);
    for (int i = 0; i < 1000; i++) {
        const tr_vec3 direction = tr_random_direction(&random);
        const tr_vec3 turn = tr_scale(direction, tr_random_float(&random, 0, 179));
        const tr_quat rotation = tr_quat_turn(turn), facing = tr_quat_facing(direction);
        assert_vec3_near(tr_quat_to_turn(rotation), turn, 1e-3);
        assert_vec3_near(tr_rotate(facing, tr_v3(0, 0, 1)), direction, 1e-5);
        assert_vec3_near(tr_rotate(tr_quat_slerp(facing, rotation, 1), tr_v3(1, 2, 3)),
                         tr_rotate(rotation, tr_v3(1, 2, 3)), 1e-5);
    }
}

TEST(a_matrix_inverts_unless_it_is_flat) {
    const tr_matrix matrix = {{0, 2, 0}, {-3, 0, 1}, {0, 0, 0.5f}, {4, 5, 6}};
    tr_matrix inverse;
    assert_true(tr_matrix_invert(&matrix, &inverse));
    assert_vec3_near(tr_matrix_point(&inverse, tr_matrix_point(&matrix, tr_v3(1, 2, 3))),
                     tr_v3(1, 2, 3), 1e-5);
    assert_false(tr_matrix_invert(&(tr_matrix){.x = {1, 0, 0}, .y = {0, 1, 0}}, &inverse));
}

TEST(random_integers_cover_their_range_evenly) {
    tr_random random = tr_random_seeded(0);
    int seen[7] = {0};
    for (int i = 0; i < 70000; i++) seen[tr_random_int(&random, -3, 3) + 3]++;
    for (size_t i = 0; i < TR_COUNT(seen); i++) assert_in_range(seen[i], 9600, 10400);
}

TEST(a_circle_goes_the_way_that_a_node_turns) {
    for (int degrees = -360; degrees <= 360; degrees += 15)
        assert_vec3_near(tr_on_circle((float)degrees, 2),
                         tr_rotate(tr_quat_euler(tr_v3(0, (float)degrees, 0)), tr_v3(0, 0, 2)),
                         1e-5);
}

TEST(random_points_fill_a_circle_evenly) {
    tr_random random = tr_random_seeded(1);
    int inner = 0, in_quadrant = 0;
    for (int i = 0; i < 4000; i++) {
        const tr_vec3 point = tr_random_in_circle(&random, 6);
        assert_true(point.y == 0 && tr_length(point) <= 6.0001f);
        inner += tr_length(point) < 3;
        in_quadrant += point.x < 0 && point.z < 0;
    }
    assert_in_range(inner, 900, 1100);
    assert_in_range(in_quadrant, 900, 1100);
}

static tr_vec3 rgb_of(float hue, float saturation, float value) {
    const tr_color color = tr_color_hsv(hue, saturation, value);
    assert_true(color.a == 1);
    return tr_v3(color.r, color.g, color.b);
}

TEST(hues_go_round_the_colour_wheel) {
    assert_vec3_near(rgb_of(0, 1, 1), tr_v3(1, 0, 0), 1e-6);
    assert_vec3_near(rgb_of(30, 1, 1), tr_v3(1, 0.5f, 0), 1e-6);
    assert_vec3_near(rgb_of(180, 0.5f, 0.8f), tr_v3(0.4f, 0.8f, 0.8f), 1e-6);
    assert_vec3_near(rgb_of(-90, 1, 1), tr_v3(0.5f, 0, 1), 1e-6);
    assert_vec3_near(rgb_of(840, 1, 1), tr_v3(0, 1, 0), 1e-6);
}

TEST(noise_is_smooth_and_bounded) {
    for (int i = -500; i < 500; i++) {
        const float x = (float)i / 100, here = tr_noise(7, x, 0.3f);
        assert_near(here, 0, 1);
        assert_near(tr_noise(7, x + 0.01f, 0.3f), here, 0.031);
    }
    assert_true(tr_noise(1, 0.5f, 0.5f) != tr_noise(2, 0.5f, 0.5f));
}

TEST(sines_taken_together_have_the_same_bits_as_alone) {
    enum { COUNT = 1001 };
    for (int power = 0; power < 9; power++) {
        const float stride = 0.75f * tr_pow(30, (float)power);
        float values[COUNT];
        int quarters[COUNT];
        for (int i = 0; i < COUNT; i++) {
            values[i] = (float)(i - 500) * stride;
            quarters[i] = i % 2;
        }
        tr_sin_all(values, quarters, COUNT);
        for (int i = 0; i < COUNT; i++)
            assert_near(values[i], (i % 2 ? tr_cos : tr_sin)((float)(i - 500) * stride), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elementary_functions_match_the_c_library),
        cmocka_unit_test(quarter_turns_and_limits_are_exact),
        cmocka_unit_test(rotations_agree_with_each_other),
        cmocka_unit_test(a_matrix_inverts_unless_it_is_flat),
        cmocka_unit_test(random_integers_cover_their_range_evenly),
        cmocka_unit_test(a_circle_goes_the_way_that_a_node_turns),
        cmocka_unit_test(random_points_fill_a_circle_evenly),
        cmocka_unit_test(hues_go_round_the_colour_wheel),
        cmocka_unit_test(noise_is_smooth_and_bounded),
        cmocka_unit_test(sines_taken_together_have_the_same_bits_as_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
