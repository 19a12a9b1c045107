#include "support/scratch.h"
#include "support/world.h"

#include <stdio.h>
#include <string.h>
#include <troupe/figure.h>

static const char motions[] =
    "motions:\n"
    "  - {name: sway, seconds: 1, loop: true, joints: [\n"
    "      {tag: arm, keys: &there [{at: 0.25, ease: linear},\n"
    "                               {at: 0.75, move: [2, 0, 0], ease: linear}]},\n"
    "      {tag: leg, keys: *there, lag: 0.25}, {tag: tail, keys: *there}]}\n"
    "  - {name: wave, seconds: 0.5, joints: [{tag: arm, keys: [{at: 0},\n"
    "      {at: 1, move: [0, 4, 0], turn: [0, 90, 0], scale: 3, ease: quad_in}]}]}\n"
    "  - {name: spin, seconds: 0.5, joints: [\n"
    "      {tag: arm, keys: [{at: 0}, {at: 1, turn: [0, 360, 0]}]}]}\n"
    "  - {name: rest, seconds: 1, loop: true}\n"
    "  - {name: point, seconds: 0.5, hold: true, joints: [\n"
    "      {tag: arm, keys: [{at: 0}, {at: 1, move: [0, 0, 1], ease: linear}]}]}\n"
    "  - {name: point, body: bird, seconds: 2, joints: [\n"
    "      {tag: arm, keys: [{move: [0, 0, -1]}]}]}\n"
    "  - {name: peck, body: bird, seconds: 3, joints: [\n"
    "      {tag: arm, keys: [{move: [0, 0, 5]}]}]}\n";

static const tr_node_def limbs[] = {{.tag = "arm", .position = {0, 1, 0}, .scale = {2, 2, 2}},
                                    {.tag = "leg"}};
static const tr_node_def doll_def = {.children = limbs, .child_count = TR_COUNT(limbs)};
static const tr_figure_pace at_once = {.fade = 0.001f};

typedef struct doll {
    tr_content *content;
    const tr_repertoire *repertoire;
    tr_error error;
    tr_node root, arm, leg;
} doll;

static doll load(const char *yaml) {
    const scratch folder = scratch_create();
    scratch_write(&folder, "motions.yaml", yaml);
    doll made = {0};
    made.content = tr_content_open(folder.path, &made.error);
    made.repertoire = tr_repertoire_load(made.content, "motions.yaml", &made.error);
    scratch_remove(&folder);
    return made;
}

static doll add_doll(tr_world *world) {
    doll made = load(motions);
    assert_non_null(made.repertoire);
    made.root = tr_node_create(world, &doll_def);
    made.arm = tr_node_first_child(world, made.root);
    made.leg = tr_node_next_sibling(world, made.arm);
    tr_figure_attach(world, made.root, made.repertoire);
    return made;
}

WORLD_TEST(a_loop_wraps_between_its_keys_lags_and_does_not_drift) {
    const doll toy = add_doll(world);
    tr_figure_play(world, toy.root, "sway", &at_once);
    advance(world, 0.125f);
    assert_at(world, toy.arm, 0.5f, 1, 0);
    assert_at(world, toy.leg, 1.5f, 0, 0);
    advance(world, 0.5f);
    assert_at(world, toy.arm, 1.5f, 1, 0);
    advance(world, 3600);
    assert_at(world, toy.arm, 1.5f, 1, 0);
    assert_true(tr_figure_ended(world, toy.root));

    tr_figure_play(world, toy.root, "sway", &(tr_figure_pace){.speed = 0.25f});
    advance(world, 0.5f);
    assert_at(world, toy.arm, 2, 1, 0);
    tr_content_close(toy.content);
}

WORLD_TEST(a_stretched_motion_ends_on_time_and_holds_its_last_pose) {
    const doll toy = add_doll(world);
    assert_near(tr_repertoire_seconds(toy.repertoire, "wave"), 0.5, 0);
    tr_figure_gesture(world, toy.root, "spin", NULL);
    tr_figure_play(world, toy.root, "wave", &(tr_figure_pace){.seconds = 2});
    run_ticks(world, 60);
    assert_at(world, toy.arm, 0, 2, 0);
    run_ticks(world, 59);
    assert_false(tr_figure_ended(world, toy.root));
    run_ticks(world, 1);
    assert_true(tr_figure_ended(world, toy.root));
    run_ticks(world, 60);
    assert_at(world, toy.arm, 0, 5, 0);
    assert_vec3_near(tr_node_scale(world, toy.arm), tr_v3(6, 6, 6), 0);
    assert_vec3_near(tr_node_matrix(world, toy.arm).z, tr_v3(6, 0, 0), 1e-5);

    tr_figure_attach(world, toy.root, toy.repertoire);
    assert_at(world, toy.arm, 0, 1, 0);
    tr_content_close(toy.content);
}

WORLD_TEST(a_gesture_takes_only_its_own_joints_and_gives_them_back) {
    const doll toy = add_doll(world), twin = add_doll(world);
    tr_figure_play(world, toy.root, "sway", &at_once);
    tr_figure_play(world, twin.root, "sway", &at_once);
    run_ticks(world, 10);
    tr_figure_gesture(world, toy.root, "wave", NULL);
    for (int tick = 1; tick <= 40; tick++) {
        assert_int_equal(tr_figure_ended(world, toy.root), tick > 30);
        tr_world_tick(world);
        if (tick == 30) assert_at(world, toy.arm, 0, 5, 0);
        assert_vec3_near(tr_node_position(world, toy.leg), tr_node_position(world, twin.leg), 0);
    }
    assert_vec3_near(tr_node_position(world, toy.arm), tr_node_position(world, twin.arm), 0);
    tr_content_close(toy.content);
    tr_content_close(twin.content);
}

WORLD_TEST(a_finished_spin_does_not_unwind) {
    const doll toy = add_doll(world);
    tr_figure_gesture(world, toy.root, "spin", NULL);
    run_ticks(world, 33);
    assert_vec3_near(tr_node_matrix(world, toy.arm).z, tr_v3(0, 0, 2), 1e-5);
    tr_content_close(toy.content);
}

WORLD_TEST(a_body_plays_its_own_version_of_a_motion) {
    const doll toy = add_doll(world);
    tr_figure_play(world, toy.root, "peck", &at_once);
    advance(world, 0.1f);
    assert_near(tr_node_position(world, toy.arm).z, 0, 1e-4);
    tr_figure_play(world, toy.root, "point", &at_once);
    advance(world, 0.5f);
    assert_near(tr_node_position(world, toy.arm).z, 1, 1e-4);

    tr_node_set_tag(world, toy.leg, "bird");
    tr_figure_attach(world, toy.root, toy.repertoire);
    tr_figure_play(world, toy.root, "point", &at_once);
    advance(world, 0.1f);
    assert_near(tr_node_position(world, toy.arm).z, -1, 1e-4);
    assert_near(tr_repertoire_seconds(toy.repertoire, "point"), 0.5, 0);
    assert_near(tr_repertoire_seconds(toy.repertoire, "peck"), 3, 0);
    tr_content_close(toy.content);
}

WORLD_TEST(a_held_gesture_stays_until_the_main_motion_changes) {
    const doll toy = add_doll(world);
    tr_figure_play(world, toy.root, "sway", NULL);
    tr_figure_gesture(world, toy.root, "point", &at_once);
    advance(world, 2);
    tr_figure_play(world, toy.root, "sway", NULL);
    advance(world, 1);
    assert_true(tr_figure_ended(world, toy.root));
    assert_near(tr_node_position(world, toy.arm).z, 1, 1e-4);
    tr_figure_play(world, toy.root, "rest", NULL);
    advance(world, 0.5f);
    assert_near(tr_node_position(world, toy.arm).z, 0, 1e-4);
    tr_content_close(toy.content);
}

WORLD_TEST(a_pause_puts_off_the_rest_of_a_motion) {
    const doll toy = add_doll(world);
    tr_figure_play(world, toy.root, "point", &at_once);
    advance(world, 0.25f);
    tr_figure_pause(world, toy.root, 0.5f);
    advance(world, 0.5f);
    assert_near(tr_node_position(world, toy.arm).z, 0.5, 1e-3);
    advance(world, 0.1f);
    assert_near(tr_node_position(world, toy.arm).z, 0.7, 1e-3);
    tr_content_close(toy.content);
}

WORLD_TEST(no_order_of_calls_makes_a_joint_jump) {
    const doll toy = add_doll(world);
    const tr_figure_pace slow = {.fade = 0.5f, .seconds = 2};
    tr_random random = tr_random_seeded(1);
    for (int tick = 0; tick < 5000; tick++) {
        const char *motion = (const char *[]){"sway", "wave", "spin"}[tr_random_index(&random, 3)];
        const int choice = tr_random_int(&random, 0, tick % 1000 < 500 ? 10 : 200);
        if (choice == 0) tr_figure_play(world, toy.root, motion, &slow);
        if (choice == 1) tr_figure_gesture(world, toy.root, motion, &slow);
        if (choice == 2) tr_figure_stop_gesture(world, toy.root);
        const tr_vec3 before = tr_node_position(world, toy.arm);
        tr_world_tick(world);
        assert_vec3_near(tr_node_position(world, toy.arm), before, 0.3);
    }
    tr_content_close(toy.content);
}

WORLD_TEST(what_is_missing_or_gone_is_harmless) {
    const doll toy = add_doll(world);
    tr_figure_play(world, toy.root, "sway", &at_once);
    tr_figure_play(world, toy.root, "juggle", NULL);
    tr_figure_gesture(world, toy.arm, "wave", NULL);
    tr_node_destroy(world, toy.leg);
    advance(world, 0.75f);
    assert_at(world, toy.arm, 2, 1, 0);

    tr_figure_gesture(world, toy.root, "wave", NULL);
    tr_node_destroy(world, toy.root);
    assert_true(tr_figure_ended(world, toy.root));
    tr_figure_attach(world, toy.root, toy.repertoire);
    tr_content_close(toy.content);
    const tr_node heir = tr_node_create(world, &doll_def);
    run_ticks(world, 10);
    assert_at(world, tr_node_first_child(world, heir), 0, 1, 0);
}

WORLD_TEST(a_crowd_allocates_nothing_as_it_moves) {
    const doll toy = load(motions);
    tr_node crowd[500];
    for (size_t i = 0; i < TR_COUNT(crowd); i++) {
        crowd[i] = tr_node_create(world, &doll_def);
        tr_figure_attach(world, crowd[i], toy.repertoire);
    }
    const size_t allocations = allocation_count();
    for (size_t i = 0; i < TR_COUNT(crowd); i++) {
        tr_figure_play(world, crowd[i], "sway", NULL);
        tr_figure_gesture(world, crowd[i / 2], "wave", NULL);
        if (i % 10 == 0) tr_world_tick(world);
    }
    assert_int_equal(allocation_count(), allocations);
    tr_content_close(toy.content);
}

static void assert_refused(const char *yaml, const char *complaint) {
    const doll toy = load(yaml);
    assert_null(toy.repertoire);
    assert_contains(toy.error.text, complaint);
    tr_content_close(toy.content);
}

TEST(faults_are_named_with_their_line) {
    assert_refused("motions:\n- {name: a, seconds: 0}", "motions.yaml:2: ");
    assert_refused("motions: [{name: a, seconds: 1}, {name: a, seconds: 2}]", "named 'a'");
    assert_refused("motions: [&a {name: a, body: b, seconds: 1}, *a]", "named 'a'");
    assert_refused("motions: [{name: a, body: '', seconds: 1}]", "the body is empty");
    assert_refused("motions:\n- {name: a, seconds: 1, joints: [\n"
                   "  {tag: b, keys: [{at: 0.5}, {at: 0.5}]}]}",
                   ":3: key 2 of 'b' is not after key 1");
    assert_refused("motions: [{name: a, seconds: 1, joints: [&b {tag: b, keys: [{}]}, *b]}]",
                   "moves 'b' twice");
    assert_refused("motions: [{name: a, seconds: 1, joints: [{tag: b, keys: [{ease: sin_in}]}]}]",
                   "sine_in");

    char yaml[8192] = "motions:\n";
    for (int i = 0; i <= 64; i++)
        snprintf(yaml + strlen(yaml), 100,
                 "- {name: m%d, seconds: 1, joints: [{tag: j%d, keys: [{}]}]}\n", i, i);
    assert_refused(yaml, "'m64' takes the file past 64 tags");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_wraps_between_its_keys_lags_and_does_not_drift),
        cmocka_unit_test(a_stretched_motion_ends_on_time_and_holds_its_last_pose),
        cmocka_unit_test(a_gesture_takes_only_its_own_joints_and_gives_them_back),
        cmocka_unit_test(a_finished_spin_does_not_unwind),
        cmocka_unit_test(a_body_plays_its_own_version_of_a_motion),
        cmocka_unit_test(a_held_gesture_stays_until_the_main_motion_changes),
        cmocka_unit_test(a_pause_puts_off_the_rest_of_a_motion),
        cmocka_unit_test(no_order_of_calls_makes_a_joint_jump),
        cmocka_unit_test(what_is_missing_or_gone_is_harmless),
        cmocka_unit_test(a_crowd_allocates_nothing_as_it_moves),
        cmocka_unit_test(faults_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
