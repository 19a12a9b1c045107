// A model's clips, played as a figure's motions and as steps of actions.
#include "support/puppet.h"
#include "support/scratch.h"
#include "support/world.h"

#include <stdlib.h>
#include <troupe/action.h>
#include <troupe/figure.h>

static puppet arm;

static tr_node stand(tr_world *world) {
    static const tr_motion_alias aliases[] = {{"wave", "Bend"}};
    if (!arm.model.holders) make_puppet(&arm, 1);
    return tr_node_create(
        world, &(tr_node_def){.model = {&arm.model, .motions = aliases, .motion_count = 1}});
}

static float slid(tr_world *world, tr_node root) {
    return tr_node_position(world, tr_node_find(world, root, "shoulder")).x;
}

static double bent(tr_world *world, tr_node root) {
    const tr_matrix elbow = tr_node_matrix(world, tr_node_find(world, root, "elbow"));
    return atan2((double)elbow.x.y, (double)elbow.x.x) * 180 / acos(-1);
}

WORLD_TEST(a_model_plays_a_clip_by_any_of_its_names_and_turns_evenly) {
    const char *const names[] = {"Bend", "bEND", "wave", "Wave"};
    for (size_t i = 0; i < TR_COUNT(names); i++) {
        const tr_node root = stand(world);
        assert_near(tr_figure_seconds(world, root, names[i]), 1, 0);
        tr_figure_play(world, root, names[i], NULL);
        tr_figure_play(world, root, "unknown", NULL);
        for (int tick = 1; tick < 60; tick++) {
            tr_world_tick(world);
            assert_near(bent(world, root), 1.5 * tick, 0.01);
        }
    }
}

WORLD_TEST(uneven_keys_and_steps_are_followed) {
    const tr_node root = stand(world);
    tr_figure_play(world, root, "hops", NULL);
    for (int tick = 1; tick < 60; tick++) {
        tr_world_tick(world);
        assert_near(slid(world, root), tick < 6 ? 0 : 1 + 2 * (tick - 6) / 54.0, 1e-4);
    }
}

WORLD_TEST(a_clip_loops_unless_it_is_to_hold) {
    const tr_node looping = stand(world), holding = stand(world);
    tr_figure_play(world, looping, "slide", NULL);
    tr_figure_play(world, holding, "slide", &(tr_figure_pace){.end = TR_HOLD});
    assert_false(tr_figure_ended(world, holding));
    run_ticks(world, 150);
    assert_near(slid(world, looping), 1, 1e-4);
    assert_near(slid(world, holding), 4, 0);
    assert_true(tr_figure_ended(world, holding));
}

WORLD_TEST(a_change_fades_and_what_the_new_clip_leaves_alone_comes_to_rest) {
    const tr_node root = stand(world);
    tr_figure_play(world, root, "slide", NULL);
    run_ticks(world, 60);
    tr_figure_play(world, root, "bend", &(tr_figure_pace){.fade = 0.5f});
    run_ticks(world, 15);
    assert_near(slid(world, root), 1, 1e-3);
    run_ticks(world, 25);
    assert_near(slid(world, root), 0, 0);
    assert_near(bent(world, root), 60, 0.01);
}

WORLD_TEST(a_gesture_plays_over_the_main_clip_and_nothing_is_allocated) {
    const tr_node root = stand(world);
    tr_figure_play(world, root, "slide", NULL);
    tr_world_tick(world);
    const size_t allocations = allocation_count();
    tr_figure_gesture(world, root, "bend", NULL);
    run_ticks(world, 29);
    assert_near(slid(world, root), 1, 1e-4);
    assert_near(bent(world, root), 43.5, 0.01);
    run_ticks(world, 45);
    assert_near(bent(world, root), 0, 0);
    assert_int_equal(allocation_count(), allocations);
    tr_node_destroy(world, tr_node_find(world, root, "elbow"));
    tr_figure_gesture(world, root, "bend", NULL);
    run_ticks(world, 15);
    assert_near(slid(world, root), 3, 1e-4);
}

WORLD_TEST(a_step_lasts_as_long_as_its_clip_and_keeps_its_own_copy_of_the_name) {
    const tr_node root = stand(world);
    int calls = 0;
    char name[] = "slide";
    TR_PLAY(world, root, TR_WAIT(0.5f), TR_MOTION("unknown"), TR_MOTION(name, .speed = 2),
            TR_CALL(count_call, .data = &calls));
    name[0] = 0;
    run_ticks(world, 60);
    assert_near(slid(world, root), 2, 1e-3);
    run_ticks(world, 29);
    assert_int_equal(calls, 0);
    run_ticks(world, 1);
    assert_int_equal(calls, 1);
    run_ticks(world, 30);
    assert_near(slid(world, root), 4, 0);
}

WORLD_TEST(a_step_repeats_and_plays_backward) {
    const tr_node root = stand(world);
    const tr_run run = TR_PLAY(world, root, TR_REPEAT(2, TR_YOYO(TR_MOTION("bend"))));
    for (int tick = 1; tick < 240; tick++) {
        tr_world_tick(world);
        if (tick % 60 >= 10) assert_near(bent(world, root), 90 - 1.5 * abs(tick % 120 - 60), 0.01);
    }
    tr_world_tick(world);
    assert_false(tr_running(world, run));
}

WORLD_TEST(a_step_follows_its_run_when_that_is_paused_sought_or_finished) {
    const tr_node root = stand(world);
    const tr_run run = TR_PLAY(world, root, TR_MOTION("slide", .seconds = 4));
    run_ticks(world, 60);
    tr_run_pause(world, run);
    run_ticks(world, 60);
    assert_near(slid(world, root), 1, 1e-3);
    tr_run_seek(world, run, 3);
    run_ticks(world, 15);
    assert_near(slid(world, root), 3, 1e-3);
    tr_run_finish(world, run);
    tr_world_tick(world);
    assert_near(slid(world, root), 4, 0);
}

WORLD_TEST(a_stopped_step_gives_way_to_the_main_clip) {
    const tr_node root = stand(world);
    tr_figure_play(world, root, "slide", NULL);
    const tr_run run = TR_PLAY(world, root, TR_REPEAT(TR_FOREVER, TR_MOTION("bend")));
    run_ticks(world, 30);
    assert_false(tr_figure_ended(world, root));
    tr_run_stop(world, run);
    run_ticks(world, 15);
    assert_near(bent(world, root), 0, 0);
    assert_true(tr_figure_ended(world, root));
    tr_error error;
    assert_false(tr_act_check(world, &(tr_act)TR_MOTION(NULL), &error));
    assert_contains(error.text, "no name");
}

WORLD_TEST(a_repertoire_suggests_clips_and_moves_the_whole_model_without_one) {
    const scratch folder = scratch_create();
    scratch_write(&folder, "motions.yaml",
                  "motions:\n"
                  "  - {name: walk, seconds: 9, loop: true, clips: [run, LID]}\n"
                  "  - {name: greet, seconds: 9, clips: [wave]}\n"
                  "  - {name: rise, body: whole_model, seconds: 1, clips: [fly],\n"
                  "     joints: [{tag: whole_model, keys: [{}, {at: 1, move: [0, 5, 0]}]}]}\n");
    tr_error error;
    tr_content *content = tr_content_open(folder.path, &error);
    const tr_node root = stand(world);
    tr_figure_attach(world, root, tr_repertoire_load(content, "motions.yaml", &error));
    assert_near(tr_figure_seconds(world, root, "greet"), 1, 0);
    tr_figure_play(world, root, "walk", NULL);
    run_ticks(world, 30);
    TR_PLAY(world, root, TR_MOTION("greet"));
    run_ticks(world, 30);
    assert_near(bent(world, root), 45, 0.01);
    tr_figure_play(world, root, "rise", NULL);
    run_ticks(world, 90);
    assert_vec3_near(tr_node_world_position(world, tr_node_find(world, root, "shoulder")),
                     tr_v3(2, 5, 0), 1e-4);
    tr_node_destroy(world, root);
    tr_content_close(content);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_plays_a_clip_by_any_of_its_names_and_turns_evenly),
        cmocka_unit_test(uneven_keys_and_steps_are_followed),
        cmocka_unit_test(a_clip_loops_unless_it_is_to_hold),
        cmocka_unit_test(a_change_fades_and_what_the_new_clip_leaves_alone_comes_to_rest),
        cmocka_unit_test(a_gesture_plays_over_the_main_clip_and_nothing_is_allocated),
        cmocka_unit_test(a_step_lasts_as_long_as_its_clip_and_keeps_its_own_copy_of_the_name),
        cmocka_unit_test(a_step_repeats_and_plays_backward),
        cmocka_unit_test(a_step_follows_its_run_when_that_is_paused_sought_or_finished),
        cmocka_unit_test(a_stopped_step_gives_way_to_the_main_clip),
        cmocka_unit_test(a_repertoire_suggests_clips_and_moves_the_whole_model_without_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
