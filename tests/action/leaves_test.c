#include "support/world.h"

#include <troupe/action.h>

// Penner's equations as they are usually printed.
static double bounce_out(double t) {
    if (t < 1 / 2.75) return 7.5625 * t * t;
    if (t < 2 / 2.75) return 7.5625 * pow(t - 1.5 / 2.75, 2) + 0.75;
    if (t < 2.5 / 2.75) return 7.5625 * pow(t - 2.25 / 2.75, 2) + 0.9375;
    return 7.5625 * pow(t - 2.625 / 2.75, 2) + 0.984375;
}

static double ease_in(int family, double t, bool both_ways) {
    const double overshoot = both_ways ? 1.70158 * 1.525 : 1.70158;
    const double period = both_ways ? 0.45 : 0.3;
    switch (family) {
    case 4: return 1 - cos(t * TR_PI / 2);
    case 5: return t == 0 ? 0 : pow(2, 10 * (t - 1));
    case 6: return 1 - sqrt(1 - t * t);
    case 7: return t * t * ((overshoot + 1) * t - overshoot);
    case 8:
        return t == 0 ? 0 : -pow(2, 10 * (t - 1)) * sin((t - 1 - period / 4) * 2 * TR_PI / period);
    case 9: return 1 - bounce_out(1 - t);
    default: return pow(t, family + 2);
    }
}

static double penner(int ease, double t) {
    const int family = (ease - 1) / 3, side = (ease - 1) % 3;
    if (ease == TR_LINEAR) return t;
    if (side < 2) return side ? 1 - ease_in(family, 1 - t, false) : ease_in(family, t, false);
    return t < 0.5 ? ease_in(family, 2 * t, true) / 2 : 1 - ease_in(family, 2 - 2 * t, true) / 2;
}

TEST(all_31_easings_follow_penner) {
    assert_int_equal(TR_EASE_COUNT, 31);
    for (int ease = 0; ease < TR_EASE_COUNT; ease++) {
        float batch[65];
        for (int i = 0; i <= 64; i++) batch[i] = (float)i / 64;
        tr_ease_all((tr_ease)ease, batch, TR_COUNT(batch));
        for (int i = 0; i <= 64; i++) {
            assert_near(batch[i], penner(ease, i / 64.0), 1e-5);
            assert_true(batch[i] == tr_eased((tr_ease)ease, (float)i / 64));
        }
        assert_true(batch[0] == 0 && batch[64] == 1);
    }
}

static float there_and_back(float t) { return 4 * t * (1 - t); }

WORLD_TEST(a_move_follows_its_curve_and_lands_exactly) {
    const tr_node eased = plain_node(world), curved = plain_node(world);
    tr_node_set_position(world, eased, tr_v3(1e4f, 0, 0));
    TR_PLAY(world, eased, TR_MOVE_TO(1, {0.1f, 8, 0}, .ease = TR_QUAD_IN));
    TR_PLAY(world, curved, TR_MOVE_TO(1, {3, 0, 0}, .curve = there_and_back));
    advance(world, 0.5f);
    assert_near(tr_node_position(world, eased).y, 2, 0);
    assert_at(world, curved, 3, 0, 0);
    advance(world, 0.5f);
    assert_vec3_near(tr_node_position(world, eased), tr_v3(0.1f, 8, 0), 0);
    assert_at(world, curved, 0, 0, 0);
}

WORLD_TEST(many_moves_at_once_each_keep_their_own_ease) {
    tr_node nodes[700];
    tr_ease eases[TR_COUNT(nodes)];
    tr_random random = tr_random_seeded(3);
    for (size_t i = 0; i < TR_COUNT(nodes); i++) {
        nodes[i] = plain_node(world);
        eases[i] = (tr_ease)tr_random_int(&random, 0, TR_EASE_COUNT - 1);
        TR_PLAY(world, nodes[i], TR_MOVE_BY((float)(i + 1), {1, 0, 0}, .ease = eases[i]));
    }
    advance(world, 0.5f);
    for (size_t i = 0; i < TR_COUNT(nodes); i++)
        assert_true(tr_node_position(world, nodes[i]).x ==
                    tr_eased(eases[i], 0.5f / (float)(i + 1)));
}

WORLD_TEST(a_move_at_a_speed_takes_distance_over_speed) {
    const tr_node node = plain_node(world);
    const tr_run run = TR_PLAY(world, node, TR_MOVE_AT(2, {3, 4, 0}), TR_MOVE_AT(10, {3, 4, 5}));
    advance(world, 1.25f);
    assert_at(world, node, 1.5f, 2, 0);
    advance(world, 1.5f);
    assert_at(world, node, 3, 4, 2.5f);
    advance(world, 0.25f);
    assert_false(tr_running(world, run));
}

WORLD_TEST(a_move_at_a_speed_over_no_distance_completes) {
    int calls = 0;
    TR_PLAY(world, plain_node(world), TR_MOVE_AT(2, {0, 0, 0}),
            TR_CALL(count_call, .data = &calls));
    tr_world_tick(world);
    assert_int_equal(calls, 1);
}

WORLD_TEST(a_move_at_zero_speed_is_refused) {
    const tr_act stuck = TR_MOVE_AT(0, {1, 0, 0});
    tr_error error;
    assert_false(tr_act_check(world, &stuck, &error));
    assert_contains(error.text, "zero speed");
    assert_false(tr_running(world, tr_play(world, plain_node(world), &stuck)));
}

WORLD_TEST(a_bezier_curve_bends_toward_its_controls) {
    const tr_node node = plain_node(world);
    tr_node_set_position(world, node, tr_v3(8, 0, 0));
    TR_PLAY(world, node, TR_BEZIER_TO(1, (tr_vec3[]){{8, 8, 0}, {16, 8, 0}, {16, 0, 8}}));
    advance(world, 0.5f);
    assert_at(world, node, 12, 6, 1);
    advance(world, 0.5f);
    assert_at(world, node, 16, 0, 8);
}

WORLD_TEST(a_path_passes_its_points_smoothly_at_an_even_pace) {
    const tr_node node = plain_node(world);
    tr_vec3 points[] = {{1, 0, 0}, {1, 3, 0}, {1, 3, 0}, {1, 3, 2}};
    TR_PLAY(world, node, TR_PATH(6, TR_COUNT(points), points));
    points[1].y = 100; // the run has its own copy
    for (int tick = 1; tick <= 360; tick++) {
        const tr_vec3 before = tr_node_position(world, node);
        tr_world_tick(world);
        assert_near(tr_distance(before, tr_node_position(world, node)) * 60, 1, 0.3);
        if (tick == 60) assert_at(world, node, 1, 0, 0);
        if (tick == 240) assert_at(world, node, 1, 3, 0);
    }
    assert_at(world, node, 1, 3, 2);
}

WORLD_TEST(a_jump_peaks_at_its_height) {
    const tr_node node = plain_node(world);
    TR_PLAY(world, node, TR_JUMP_BY(1, {4, 0, 0}, .height = 2),
            TR_JUMP_TO(1, {0, 2, 0}, .height = 1));
    advance(world, 0.5f);
    assert_at(world, node, 2, 2, 0);
    advance(world, 1);
    assert_at(world, node, 2, 2, 0);
    advance(world, 1);
    assert_at(world, node, 0, 2, 0);
}

WORLD_TEST(flight_is_the_exact_parabola_at_any_step) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.position = {-15, 10, 5}});
    TR_PLAY(world, node, TR_FLY(4, 5, {7, 3, -0.5f}));
    tr_random random = tr_random_seeded(1);
    while (tr_world_time(world) < 3 * TR_SECOND) {
        advance(world, tr_random_float(&random, 0, 0.2f));
        const float t = tr_to_seconds(tr_world_time(world));
        assert_at(world, node, -15 + 7 * t, 10 + 3 * t - 2.5f * t * t, 5 - 0.5f * t);
    }
}

static tr_vec3 front_of(const tr_world *world, tr_node node) {
    return tr_rotate(tr_node_rotation(world, node), tr_v3(0, 0, 1));
}

WORLD_TEST(turns_go_the_short_way_or_as_far_as_told) {
    const tr_node node = plain_node(world);
    TR_PLAY(world, node, TR_TURN_TO(1, {0, 270, 0}), TR_TURN_BY(1, {0, 540, 0}),
            TR_FACE(1, {0, 5, 5}));
    advance(world, 0.5f);
    assert_vec3_near(front_of(world, node), tr_normalize(tr_v3(-1, 0, 1)), 1e-5);
    advance(world, 1);
    assert_vec3_near(front_of(world, node), tr_v3(0, 0, -1), 1e-5);
    advance(world, 1.5f);
    assert_vec3_near(front_of(world, node), tr_normalize(tr_v3(0, 1, 1)), 1e-5);
}

WORLD_TEST(scale_colour_opacity_and_floats_are_driven) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.color = {1, 0, 0, 1}});
    float volume = 10;
    TR_PLAY(world, node,
            TR_PARALLEL(TR_SCALE_TO(1, {3, 3, 3}), TR_TINT_TO(1, TR_RGB(0x0000ff)),
                        TR_FADE_TO(1, 0), TR_FLOAT_TO(1, &volume, 20)),
            TR_SCALE_BY(1, {2, 1, 0.5f}), TR_REVERSE(TR_SCALE_BY(1, {2, 1, 0.5f})));
    advance(world, 0.25f);
    assert_vec3_near(tr_node_scale(world, node), tr_v3(1.5f, 1.5f, 1.5f), 0);
    assert_near(tr_node_color(world, node).b, 0.25, 0);
    assert_near(tr_node_opacity(world, node), 0.75, 0);
    assert_near(volume, 12.5, 0);
    advance(world, 1.75f);
    assert_vec3_near(tr_node_scale(world, node), tr_v3(6, 3, 1.5f), 0);
    advance(world, 1);
    assert_vec3_near(tr_node_scale(world, node), tr_v3(3, 3, 3), 0);
}

WORLD_TEST(shakes_and_punches_move_and_leave_no_trace) {
    const tr_node shaken = plain_node(world), punched = plain_node(world);
    TR_PLAY(world, shaken, TR_SHAKE(0.5f, {1, 1, 0}));
    TR_PLAY(world, punched,
            TR_PARALLEL(TR_PUNCH(0.5f, {0, 2, 0}), TR_PUNCH_SCALE(0.5f, {1, 0, 0})));
    float widest = 0, highest = 0, largest = 0;
    for (int tick = 0; tick < 30; tick++) {
        tr_world_tick(world);
        widest = tr_max(widest, tr_node_position(world, shaken).x);
        highest = tr_max(highest, tr_node_position(world, punched).y);
        largest = tr_max(largest, tr_node_scale(world, punched).x);
    }
    assert_near(widest, 0.85, 0.15);
    assert_near(highest, 2, 0.1);
    assert_near(largest, 2, 0.05);
    assert_vec3_near(tr_node_position(world, shaken), tr_v3(0, 0, 0), 0);
    assert_vec3_near(tr_node_position(world, punched), tr_v3(0, 0, 0), 0);
    assert_vec3_near(tr_node_scale(world, punched), tr_v3(1, 1, 1), 0);
}

static bool flag_is_set(tr_world *world, tr_node node, void *data) {
    (void)world, (void)node;
    return *(const bool *)data;
}

WORLD_TEST(a_wait_until_holds_for_its_condition) {
    const tr_node node = plain_node(world);
    bool open = false;
    TR_PLAY(world, node, TR_WAIT_UNTIL(flag_is_set, .data = &open), TR_DESTROY());
    run_ticks(world, 100);
    assert_true(tr_node_alive(world, node));
    open = true;
    tr_world_tick(world);
    assert_false(tr_node_alive(world, node));
}

// Doubles the node's height, from wherever it was.
static void rise(tr_world *world, tr_leaf *leaf) {
    if (leaf->first) leaf->memory[0] = tr_node_position(world, leaf->node).y;
    tr_node_set_position(world, leaf->node, tr_v3(0, leaf->memory[0] * (1 + leaf->progress), 0));
    *(int *)leaf->data += leaf->last;
}

WORLD_TEST(users_can_define_a_leaf) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.position = {0, 1, 0}});
    int endings = 0;
    TR_PLAY(world, node, TR_REPEAT(3, TR_CUSTOM(1, rise, .data = &endings, .ease = TR_QUAD_IN)));
    run_ticks(world, 30);
    assert_at(world, node, 0, 1.25f, 0);
    advance(world, 10);
    assert_at(world, node, 0, 8, 0);
    assert_int_equal(endings, 3);
}

WORLD_TEST(bad_acts_are_refused_with_their_cause) {
    static const tr_act itself = {.kind = TR_ACT_SEQUENCE, .steps = &itself, .count = 1};
    const struct {
        tr_act act;
        const char *cause;
    } cases[] = {
        {TR_WAIT(-1), "negative"},
        {TR_MOVE_TO(1, {NAN, 0, 0}), "finite"},
        {TR_CALL(NULL), "no function"},
        {TR_PATH(1, 0, NULL), "lacks points"},
        {TR_REPEAT(-2, TR_WAIT(1)), "count is negative"},
        {TR_YOYO(TR_REPEAT(TR_FOREVER, TR_WAIT(1))), "no end"},
        {TR_REVERSE(TR_SCALE_BY(1, {0, 1, 1})), "cannot be undone"},
        {TR_YOYO(TR_REPEAT(1000000, TR_MOVE_TO(1, {1, 0, 0}))), "unfolds"},
        {TR_USE((tr_action){7}), "missing"},
        {itself, "nests deeper"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        tr_error error;
        assert_false(tr_act_check(world, &cases[i].act, &error));
        assert_contains(error.text, cases[i].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_31_easings_follow_penner),
        cmocka_unit_test(a_move_follows_its_curve_and_lands_exactly),
        cmocka_unit_test(many_moves_at_once_each_keep_their_own_ease),
        cmocka_unit_test(a_move_at_a_speed_takes_distance_over_speed),
        cmocka_unit_test(a_move_at_a_speed_over_no_distance_completes),
        cmocka_unit_test(a_move_at_zero_speed_is_refused),
        cmocka_unit_test(a_bezier_curve_bends_toward_its_controls),
        cmocka_unit_test(a_path_passes_its_points_smoothly_at_an_even_pace),
        cmocka_unit_test(a_jump_peaks_at_its_height),
        cmocka_unit_test(flight_is_the_exact_parabola_at_any_step),
        cmocka_unit_test(turns_go_the_short_way_or_as_far_as_told),
        cmocka_unit_test(scale_colour_opacity_and_floats_are_driven),
        cmocka_unit_test(shakes_and_punches_move_and_leave_no_trace),
        cmocka_unit_test(a_wait_until_holds_for_its_condition),
        cmocka_unit_test(users_can_define_a_leaf),
        cmocka_unit_test(bad_acts_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
