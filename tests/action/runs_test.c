#include "support/world.h"

#include "action/actions.h"

#include <string.h>
#include <troupe/action.h>

typedef struct diary {
    char text[64];
} diary;

typedef struct entry {
    diary *in;
    char letter;
} entry;

static void note(tr_world *world, tr_node node, void *data) {
    (void)world, (void)node;
    const entry *line = data;
    line->in->text[strlen(line->in->text)] = line->letter;
}

#define NOTE(log, letter) TR_CALL(note, .data = &(entry){log, letter})

WORLD_TEST(leftover_time_carries_into_the_next_step) {
    const tr_node node = plain_node(world);
    TR_PLAY(world, node, TR_MOVE_BY(0.01f, {1, 0, 0}), TR_WAIT(0.01f), TR_MOVE_BY(1, {0, 1, 0}));
    advance(world, 0.52f);
    assert_at(world, node, 1, 0.5f, 0);
}

WORLD_TEST(a_loop_has_not_drifted_after_an_hour) {
    const tr_node node = plain_node(world), quick = plain_node(world);
    const tr_act loop = TR_REPEAT(TR_FOREVER, TR_MOVE_BY(0.37f, {0.3f, 0, 0}, .ease = TR_SINE_IN),
                                  TR_MOVE_BY(0.53f, {-0.3f, 0, 0}));
    tr_play(world, node, &loop);
    tr_play_with(world, quick, &loop, &(tr_run_def){.speed = 1.75f});
    run_ticks(world, 3600 * 60); // 4,000 passes, and 7,000
    assert_vec3_near(tr_node_position(world, node), tr_v3(0, 0, 0), 0);
    assert_vec3_near(tr_node_position(world, quick), tr_v3(0, 0, 0), 1e-5);
}

WORLD_TEST(callbacks_fire_once_each_in_timeline_order_across_runs) {
    diary log = {""};
    const tr_node node = plain_node(world);
    const tr_act first = TR_SEQUENCE(TR_WAIT(1), NOTE(&log, 'b'),
                                     TR_PARALLEL(TR_SEQUENCE(TR_WAIT(3), NOTE(&log, 'f')),
                                                 TR_SEQUENCE(TR_WAIT(1), NOTE(&log, 'c'))));
    tr_play_with(world, node, &first, &(tr_run_def){.done = note, .data = &(entry){&log, 'g'}});
    TR_PLAY(world, plain_node(world), NOTE(&log, 'a'), TR_WAIT(2), NOTE(&log, 'd'));
    tr_after(world, (tr_node){0}, 3, note, &(entry){&log, 'e'});
    advance(world, 100);
    advance(world, 100);
    assert_string_equal(log.text, "abcdefg");
}

WORLD_TEST(a_call_repeated_ten_times_runs_ten_times) {
    int calls = 0;
    TR_PLAY(world, (tr_node){0}, TR_REPEAT(10, TR_CALL(count_call, .data = &calls)),
            TR_REPEAT(0, TR_CALL(count_call, .data = &calls)));
    tr_world_tick(world);
    assert_int_equal(calls, 10);
}

WORLD_TEST(steps_of_zero_length_apply_and_complete) {
    const tr_node node = plain_node(world);
    int done = 0;
    const tr_act act =
        TR_SEQUENCE(TR_MOVE_TO(0, {1, 2, 3}), TR_REPEAT(3, TR_MOVE_BY(0, {1, 0, 0})));
    tr_play_with(world, node, &act, &(tr_run_def){.done = count_call, .data = &done});
    advance(world, 0);
    assert_at(world, node, 4, 2, 3);
    assert_int_equal(done, 1);
}

static void start_again(tr_world *world, tr_node node, void *data) {
    count_call(world, node, data);
    TR_PLAY(world, node, TR_CALL(start_again, .data = data));
}

WORLD_TEST(an_endless_loop_of_zero_length_is_refused_or_held_to_the_tick) {
    const tr_node node = plain_node(world);
    int passes = 0, restarts = 0;
    const tr_act spin = TR_REPEAT(TR_FOREVER, TR_MOVE_BY(0, {1, 0, 0}), TR_WAIT(1e-7f));
    assert_false(tr_running(world, tr_play(world, node, &spin)));
    assert_false(tr_running(world, tr_every(world, node, 0, count_call, &passes)));
    assert_at(world, node, 0, 0, 0);

    TR_PLAY(world, node,
            TR_REPEAT(TR_FOREVER, TR_MOVE_AT(1, {0, 0, 0}), TR_CALL(count_call, .data = &passes)));
    start_again(world, node, &restarts);
    run_ticks(world, 10);
    assert_int_equal(passes, 11);
    assert_in_range(restarts, 10, 1000);
}

static void stop_run(tr_world *world, tr_node node, void *data) {
    (void)node;
    tr_run_stop(world, *(const tr_run *)data);
}

static void destroy_node(tr_world *world, tr_node node, void *data) {
    (void)data;
    tr_node_destroy(world, node);
}

static void start_rising(tr_world *world, tr_node node, void *data) {
    (void)data;
    TR_PLAY(world, node, TR_MOVE_BY(10, {0, 10, 0}));
}

WORLD_TEST(a_callback_may_start_stop_or_destroy_anything) {
    const tr_node mover = plain_node(world), doomed = plain_node(world);
    int late_calls = 0;
    tr_run other = TR_PLAY(world, mover, TR_MOVE_BY(10, {10, 0, 0}));
    tr_run own =
        TR_PLAY(world, mover, TR_WAIT(1), TR_CALL(stop_run, .data = &other), TR_CALL(start_rising),
                TR_CALL(stop_run, .data = &own), TR_CALL(count_call, .data = &late_calls));
    TR_PLAY(world, doomed,
            TR_PARALLEL(TR_CALL(destroy_node), TR_CALL(count_call, .data = &late_calls)));
    advance(world, 4);
    assert_at(world, mover, 1, 3, 0);
    assert_false(tr_node_alive(world, doomed));
    assert_int_equal(late_calls, 0);
}

WORLD_TEST(a_stale_handle_never_touches_the_run_that_took_its_slot) {
    const tr_node node = plain_node(world);
    const tr_run old = TR_PLAY(world, node, TR_WAIT(1));
    tr_run_stop(world, old);
    const tr_run fresh = TR_PLAY(world, node, TR_MOVE_BY(2, {2, 0, 0}));
    assert_int_equal(fresh.slot, old.slot);
    tr_run_pause(world, old);
    tr_run_set_speed(world, old, 5);
    tr_run_seek(world, old, 1.5f);
    tr_run_finish(world, old);
    tr_run_stop(world, old);
    advance(world, 1);
    assert_false(tr_running(world, old));
    assert_at(world, node, 1, 0, 0);
}

WORLD_TEST(destroying_a_node_cancels_its_runs_and_its_childrens) {
    const tr_node parent = plain_node(world), other = plain_node(world);
    const tr_node child = tr_node_create(world, &(tr_node_def){.parent = parent});
    int calls = 0;
    const tr_act act = TR_PARALLEL(TR_MOVE_BY(1, {1, 0, 0}), TR_FADE_TO(1, 0));
    const tr_run_def counted = {.done = count_call, .data = &calls};
    const tr_run run = tr_play_with(world, child, &act, &counted);
    tr_play_with(world, other, &act, &counted);
    tr_every(world, parent, 0.1f, count_call, &calls);
    tr_node_destroy(world, parent);
    const tr_node heir = plain_node(world);
    assert_false(tr_running(world, run) || tr_running(world, tr_play(world, child, &act)));
    advance(world, 2);
    assert_int_equal(calls, 1);
    assert_at(world, heir, 0, 0, 0);
}

WORLD_TEST(relative_runs_add_to_each_other_and_to_setters) {
    const tr_node node = plain_node(world);
    TR_PLAY(world, node, TR_MOVE_BY(2, {2, 0, 0}));
    advance(world, 1);
    TR_PLAY(world, node, TR_MOVE_BY(2, {4, 2, 0}));
    advance(world, 0.5f);
    assert_at(world, node, 2.5f, 0.5f, 0);
    tr_node_set_position(world, node, tr_v3(2.5f, 0.5f, 7));
    advance(world, 5);
    assert_at(world, node, 6, 2, 7);
}

WORLD_TEST(a_new_absolute_run_replaces_the_old_whose_later_steps_do_not_fire) {
    const tr_node node = plain_node(world);
    int calls = 0;
    const tr_run old = TR_PLAY(world, node, TR_MOVE_TO(1, {2, 0, 0}), TR_WAIT(1),
                               TR_MOVE_TO(1, {9, 9, 9}), TR_CALL(count_call, .data = &calls));
    const tr_run fading = TR_PLAY(world, node, TR_SCALE_TO(1, {2, 2, 2}), TR_FADE_TO(9, 0));
    const tr_run shaking = TR_PLAY(world, node, TR_SHAKE(2, {1, 1, 1}));
    advance(world, 1.5f);
    TR_PLAY(world, node, TR_MOVE_TO(2, {2, 4, 0}), TR_SCALE_TO(1, {1, 1, 1}));
    assert_false(tr_running(world, old));
    assert_true(tr_running(world, fading) && tr_running(world, shaking));
    advance(world, 1);
    assert_at(world, node, 2, 2, 0);
    advance(world, 5);
    assert_at(world, node, 2, 4, 0);
    assert_int_equal(calls, 0);
}

WORLD_TEST(a_new_run_on_a_float_replaces_the_old) {
    float level = 0;
    const tr_run old = TR_PLAY(world, plain_node(world), TR_FLOAT_TO(2, &level, 10));
    advance(world, 1);
    TR_PLAY(world, (tr_node){0}, TR_FLOAT_TO(2, &level, 3));
    advance(world, 1);
    assert_false(tr_running(world, old));
    assert_near(level, 4, 0);
}

WORLD_TEST(a_setter_is_respected_around_an_absolute_move) {
    const tr_node node = plain_node(world);
    TR_PLAY(world, node, TR_MOVE_TO(2, {10, 0, 0}));
    tr_node_set_position(world, node, tr_v3(6, 0, 0));
    advance(world, 1);
    assert_at(world, node, 8, 0, 0);
    tr_node_set_position(world, node, tr_v3(0, 5, 0));
    advance(world, 0.5f);
    assert_at(world, node, 9, 0, 0);
    tr_node_set_position(world, node, tr_v3(0, 5, 0));
    tr_stop_node(world, node);
    advance(world, 1);
    assert_at(world, node, 0, 5, 0);
}

WORLD_TEST(a_run_can_be_delayed_paused_and_retimed) {
    const tr_node node = plain_node(world);
    const tr_act act = TR_PARALLEL(TR_MOVE_BY(10, {10, 0, 0}), TR_MOVE_BY(10, {0, 10, 0}));
    const tr_run run = tr_play_with(world, node, &act, &(tr_run_def){.delay = 1, .speed = 2});
    advance(world, 2);
    assert_at(world, node, 2, 2, 0);
    tr_run_pause(world, run);
    tr_run_set_speed(world, run, 0.5f);
    advance(world, 100);
    assert_at(world, node, 2, 2, 0);
    tr_run_resume(world, run);
    advance(world, 2);
    assert_at(world, node, 3, 3, 0);
    tr_run_set_speed(world, run, 0);
    advance(world, 100);
    tr_run_set_speed(world, run, 7);
    advance(world, 0.5f);
    assert_at(world, node, 6.5f, 6.5f, 0);
}

WORLD_TEST(seeking_goes_either_way_and_skips_calls) {
    const tr_node node = plain_node(world);
    int calls = 0;
    const tr_run run =
        TR_PLAY(world, node, TR_MOVE_TO(1, {4, 0, 0}), TR_CALL(count_call, .data = &calls),
                TR_REPEAT(3, TR_MOVE_BY(1, {0, 1, 0})));
    tr_run_pause(world, run);
    tr_run_seek(world, run, 3.5f);
    assert_at(world, node, 4, 2.5f, 0);
    tr_run_seek(world, run, 99);
    assert_at(world, node, 4, 3, 0);
    tr_run_seek(world, run, 0.25f);
    assert_at(world, node, 1, 0, 0);
    tr_run_seek(world, run, 1);
    assert_int_equal(calls, 0);
    tr_run_resume(world, run);
    advance(world, 5);
    assert_int_equal(calls, 1);
    assert_at(world, node, 4, 3, 0);
}

WORLD_TEST(a_shake_or_punch_that_is_cut_short_leaves_no_trace) {
    const tr_node node = plain_node(world);
    for (int hit = 0; hit < 5; hit++) {
        TR_PLAY(world, node,
                TR_PARALLEL(TR_SHAKE(1, {1, 1, 1}), TR_PUNCH_SCALE(1, {1, 1, 1}),
                            TR_TINT_TO(1, TR_RGB(0xff0000))));
        run_ticks(world, 4);
    }
    tr_stop_node(world, node);
    assert_at(world, node, 0, 0, 0);
    assert_vec3_near(tr_node_scale(world, node), tr_v3(1, 1, 1), 0);
}

WORLD_TEST(seeks_and_yoyos_keep_what_other_runs_have_added) {
    const tr_node sought = plain_node(world), swung = plain_node(world);
    const tr_run run =
        TR_PLAY(world, sought, TR_JUMP_BY(0.25f, {1, 0, 0}, .height = 1),
                TR_PARALLEL(TR_REVERSE(TR_MOVE_BY(1, {-2, 0, 0})), TR_TURN_BY(1, {0, 90, 0})));
    TR_PLAY(world, sought, TR_MOVE_BY(1, {0, 3, 0}), TR_TURN_BY(1, {0, 90, 0}));
    TR_PLAY(world, swung, TR_YOYO(TR_MOVE_TO(1, {3, 0, 0})));
    TR_PLAY(world, swung, TR_MOVE_BY(0.2f, {0, 2, 0}));
    advance(world, 0.75f);
    tr_run_seek(world, run, 0.75f);
    assert_at(world, sought, 2, 2.25f, 0);
    tr_run_seek(world, run, -1);
    assert_at(world, sought, 0, 2.25f, 0);
    advance(world, 9);
    assert_at(world, sought, 3, 3, 0);
    assert_vec3_near(tr_rotate(tr_node_rotation(world, sought), tr_v3(0, 0, 1)), tr_v3(0, 0, -1),
                     1e-5);
    assert_at(world, swung, 0, 2, 0);
}

static bool never(tr_world *world, tr_node node, void *data) {
    (void)world, (void)node, (void)data;
    return false;
}

WORLD_TEST(finishing_plays_the_rest_with_its_calls) {
    const tr_node node = plain_node(world);
    diary log = {""};
    const tr_act act =
        TR_SEQUENCE(TR_MOVE_BY(1, {1, 0, 0}), NOTE(&log, 'a'), TR_WAIT_UNTIL(never),
                    TR_REPEAT(TR_FOREVER, TR_MOVE_BY(1, {0, 1, 0}), NOTE(&log, 'b')));
    const tr_run run =
        tr_play_with(world, node, &act, &(tr_run_def){.done = note, .data = &(entry){&log, 'c'}});
    advance(world, 0.5f);
    tr_run_finish(world, run);
    assert_string_equal(log.text, "abc");
    assert_at(world, node, 1, 1, 0);
    assert_false(tr_running(world, run));
}

WORLD_TEST(a_run_that_ends_by_destroying_its_node_is_done) {
    int done = 0;
    tr_play_with(world, plain_node(world), &(tr_act)TR_SEQUENCE(TR_WAIT(1), TR_DESTROY()),
                 &(tr_run_def){.done = count_call, .data = &done});
    advance(world, 1);
    assert_int_equal(done, 1);
    assert_int_equal(tr_node_count(world), 0);
}

WORLD_TEST(runs_stop_by_node_and_by_tag_and_timers_go_on) {
    const tr_node a = plain_node(world), b = plain_node(world);
    const tr_act rest = TR_WAIT(9);
    const tr_run_def tagged = {.tag = 5};
    const tr_run on_a = tr_play_with(world, a, &rest, &tagged), untagged = tr_play(world, a, &rest);
    const tr_run on_b = tr_play_with(world, b, &rest, &tagged);
    int ticks = 0;
    tr_every(world, a, 0.25f, count_call, &ticks);
    tr_stop_tag(world, a, 5);
    assert_true(!tr_running(world, on_a) && tr_running(world, on_b) && tr_running(world, untagged));
    tr_stop_tag(world, (tr_node){0}, 5);
    assert_true(!tr_running(world, on_b) && tr_node_busy(world, a));
    tr_stop_node(world, a);
    assert_false(tr_node_busy(world, a));
    run_ticks(world, 60);
    assert_int_equal(ticks, 4);
}

static tr_action make_detour(tr_world *world, float reach) {
    const tr_vec3 points[] = {{reach, 0, 0}, {reach, reach, 0}};
    return tr_action_create(world, &(tr_act)TR_SEQUENCE(TR_PATH(1, 2, points), TR_WAIT(1)));
}

WORLD_TEST(a_stored_action_outlives_its_source_nests_and_staggers) {
    const tr_action detour = make_detour(world, 3);
    const tr_action both_ways = tr_action_create(world, &(tr_act)TR_YOYO(TR_USE(detour)));
    tr_action_destroy(world, detour);
    const tr_node nodes[] = {plain_node(world), plain_node(world), plain_node(world)};
    const tr_action twice = tr_action_create(world, &(tr_act)TR_REPEAT(2, TR_USE(both_ways)));
    tr_play_staggered(world, nodes, TR_COUNT(nodes), 1.5f, twice, NULL);
    tr_action_destroy(world, twice);
    assert_false(tr_running(world, tr_play_action(world, nodes[0], twice, NULL)));
    advance(world, 3.5f);
    assert_at(world, nodes[0], 3, 0, 0);
    assert_at(world, nodes[1], 3, 3, 0);
    assert_at(world, nodes[2], 3, 0, 0);
}

WORLD_TEST(an_act_plays_on_the_tagged_parts_of_one_figure) {
    const tr_node figure = plain_node(world);
    const tr_node torso = tr_node_create(world, &(tr_node_def){.parent = figure});
    const tr_node left = tr_node_create(world, &(tr_node_def){.parent = figure, .tag = "arm"});
    const tr_node right = tr_node_create(world, &(tr_node_def){.parent = torso, .tag = "arm"});
    const tr_node stranger = tr_node_create(world, &(tr_node_def){.tag = "arm"});
    tr_play_tagged(world, figure, "arm", &(tr_act)TR_MOVE_BY(1, {0, 2, 0}), NULL);
    tr_play_tagged(world, (tr_node){0}, "arm", &(tr_act)TR_MOVE_BY(1, {5, 0, 0}), NULL);
    advance(world, 1);
    assert_at(world, left, 0, 2, 0);
    assert_at(world, right, 0, 2, 0);
    assert_at(world, torso, 0, 0, 0);
    assert_at(world, stranger, 0, 0, 0);
}

static void hop_again(tr_world *world, tr_node node, void *data) {
    const tr_act hop = TR_PARALLEL(TR_JUMP_BY(0.2f, {0, 0, 0}, .height = 1), TR_FADE_TO(0.1f, 1));
    tr_play_with(world, node, &hop, &(tr_run_def){.done = hop_again, .data = data});
}

WORLD_TEST(steady_ticks_allocate_nothing) {
    for (int i = 0; i < 100; i++) hop_again(world, plain_node(world), NULL);
    run_ticks(world, 60);
    const size_t before = allocation_count();
    run_ticks(world, 600);
    assert_int_equal(allocation_count(), before);
}

WORLD_TEST(equal_acts_share_a_plan_and_keep_their_own_state) {
    enum { COUNT = 6000 };
    static tr_node nodes[COUNT];
    for (int kinds = 3; kinds <= COUNT; kinds *= 10) { // the last are too many to be remembered
        for (int i = 0; i < COUNT; i++) {
            nodes[i] = plain_node(world);
            const tr_act act = TR_REPEAT(2, TR_MOVE_BY(1, {(float)(i % kinds), 0, 0}));
            tr_play_with(world, nodes[i], &act, &(tr_run_def){.delay = (float)(i % 2)});
            if (i % 7 == 0) tr_stop_node(world, nodes[i]);
        }
        const tr_actions *actions = tr_actions_of(world);
        if (kinds == 3)
            assert_int_equal(actions->strands[tr_first_on_node(actions, nodes[1].slot)].plan,
                             actions->strands[tr_first_on_node(actions, nodes[4].slot)].plan);
        advance(world, 3);
        for (int i = 0; i < COUNT; i++)
            assert_at(world, nodes[i], (float)(i % 7 ? 2 * (i % kinds) : 0), 0, 0);
    }
}

WORLD_TEST(each_of_many_timers_fires_on_time_unless_it_is_stopped) {
    enum { COUNT = 300 };
    const tr_node owner = plain_node(world);
    tr_run timers[COUNT];
    int calls[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        timers[i] = tr_after(world, owner, 100, count_call, &calls[i]);
        if (i % 50 == 0) TR_PLAY(world, owner, TR_MOVE_BY(1, {1, 0, 0}));
    }
    run_ticks(world, 60);
    for (int i = 0; i < COUNT; i++) {
        if (i % 3 == 1) tr_run_stop(world, timers[i]);
        if (i % 3 == 2) tr_run_set_speed(world, timers[i], 99);
    }
    run_ticks(world, 59);
    assert_int_equal(calls[2], 0);
    run_ticks(world, 1);
    assert_at(world, owner, 6, 0, 0);
    tr_node_destroy(world, owner);
    advance(world, 100);
    for (int i = 0; i < COUNT; i++) assert_int_equal(calls[i], i % 3 == 2);
}

WORLD_TEST(acts_that_differ_in_one_field_are_told_apart) {
    const tr_act acts[] = {TR_JUMP_BY(2, {8, 0, 0}),
                           TR_JUMP_BY(2, {8, 0, 0}, .height = 1),
                           TR_JUMP_BY(4, {8, 0, 0}),
                           TR_JUMP_BY(2, {8, 0, 0}, .ease = TR_QUAD_IN),
                           TR_JUMP_BY(2, {8, 0, 0}, .curve = sqrtf),
                           TR_JUMP_BY(2, {8, 0, 2}),
                           TR_REPEAT(2, TR_MOVE_BY(0.25f, {1, 0, 0})),
                           TR_REPEAT(3, TR_MOVE_BY(0.25f, {1, 0, 0}))};
    const tr_vec3 halfway[] = {{4, 0, 0}, {4, 1, 0}, {2, 0, 0}, {2, 0, 0}, {8 * sqrtf(0.5f), 0, 0},
                               {4, 0, 1}, {2, 0, 0}, {3, 0, 0}};
    tr_node nodes[2 * TR_COUNT(acts)];
    for (size_t i = 0; i < TR_COUNT(nodes); i++)
        tr_play(world, nodes[i] = plain_node(world), &acts[i % TR_COUNT(acts)]);
    advance(world, 1);
    for (size_t i = 0; i < TR_COUNT(nodes); i++)
        assert_vec3_near(tr_node_position(world, nodes[i]), halfway[i % TR_COUNT(acts)], 1e-5f);
}

WORLD_TEST(a_crowd_of_relative_runs_adds_up) {
    const tr_node node = plain_node(world);
    TR_PLAY(world, node, TR_MOVE_TO(4, {0, 0, 240}));
    tr_run last = {0};
    for (int i = 1; i <= 40; i++) {
        const float seconds = (float)i / 40;
        TR_PLAY(world, node, TR_YOYO(TR_MOVE_BY(seconds, {0, seconds, 0})));
        TR_PLAY(world, node, TR_PUNCH(seconds, {0, 0, 0}));
        last = TR_PLAY(world, node, TR_REPEAT(TR_FOREVER, TR_MOVE_BY(seconds, {seconds, 0, 0})));
    }
    for (int tick = 1; tick <= 240; tick++) {
        tr_world_tick(world);
        const float now = (float)tick / 60;
        float height = 0;
        for (int i = 1; i <= 40; i++)
            height += tr_max((float)i / 40 - fabsf(now - (float)i / 40), 0);
        assert_vec3_near(tr_node_position(world, node), tr_v3(40 * now, height, (float)tick),
                         2e-3f);
    }
    tr_run_seek(world, last, 0);
    assert_near(tr_node_position(world, node).x, 39 * 4, 2e-3f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leftover_time_carries_into_the_next_step),
        cmocka_unit_test(a_loop_has_not_drifted_after_an_hour),
        cmocka_unit_test(callbacks_fire_once_each_in_timeline_order_across_runs),
        cmocka_unit_test(a_call_repeated_ten_times_runs_ten_times),
        cmocka_unit_test(steps_of_zero_length_apply_and_complete),
        cmocka_unit_test(an_endless_loop_of_zero_length_is_refused_or_held_to_the_tick),
        cmocka_unit_test(a_callback_may_start_stop_or_destroy_anything),
        cmocka_unit_test(a_stale_handle_never_touches_the_run_that_took_its_slot),
        cmocka_unit_test(destroying_a_node_cancels_its_runs_and_its_childrens),
        cmocka_unit_test(relative_runs_add_to_each_other_and_to_setters),
        cmocka_unit_test(a_new_absolute_run_replaces_the_old_whose_later_steps_do_not_fire),
        cmocka_unit_test(a_new_run_on_a_float_replaces_the_old),
        cmocka_unit_test(a_setter_is_respected_around_an_absolute_move),
        cmocka_unit_test(a_run_can_be_delayed_paused_and_retimed),
        cmocka_unit_test(seeking_goes_either_way_and_skips_calls),
        cmocka_unit_test(a_shake_or_punch_that_is_cut_short_leaves_no_trace),
        cmocka_unit_test(seeks_and_yoyos_keep_what_other_runs_have_added),
        cmocka_unit_test(finishing_plays_the_rest_with_its_calls),
        cmocka_unit_test(a_run_that_ends_by_destroying_its_node_is_done),
        cmocka_unit_test(runs_stop_by_node_and_by_tag_and_timers_go_on),
        cmocka_unit_test(a_stored_action_outlives_its_source_nests_and_staggers),
        cmocka_unit_test(an_act_plays_on_the_tagged_parts_of_one_figure),
        cmocka_unit_test(steady_ticks_allocate_nothing),
        cmocka_unit_test(equal_acts_share_a_plan_and_keep_their_own_state),
        cmocka_unit_test(each_of_many_timers_fires_on_time_unless_it_is_stopped),
        cmocka_unit_test(acts_that_differ_in_one_field_are_told_apart),
        cmocka_unit_test(a_crowd_of_relative_runs_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
