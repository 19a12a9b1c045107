// Random trees that fight over the same nodes, with callbacks that meddle.
#include "action/random_acts.h"
#include "support/world.h"

enum { NODES = 4, RUNS = 10 };

typedef struct stage {
    grower trees;
    tr_node nodes[NODES];
    tr_run runs[RUNS];
    int calls, meddling_left;
} stage;

static void start_run(tr_world *world, stage *on) {
    tr_random *random = &on->trees.random;
    const tr_node node = on->nodes[tr_random_int(random, 0, NODES - 1)];
    tr_run *run = &on->runs[tr_random_int(random, 0, RUNS - 1)];
    tr_run_def def = {.done = on->trees.call};
    def.speed = tr_random_float(random, 0.5f, 2);
    def.delay = (float)tr_random_int(random, 0, 1) / 10;
    *run = tr_play_with(world, node, random_act(&on->trees), &def);
}

static void meddle(tr_world *world, tr_node node, void *data) {
    (void)node, (void)data;
    stage *on = tr_world_state(world);
    tr_random *random = &on->trees.random;
    on->calls++;
    if (on->meddling_left-- <= 0) return;
    const tr_run run = on->runs[tr_random_int(random, 0, RUNS - 1)];
    tr_node *victim = &on->nodes[tr_random_int(random, 0, NODES - 1)];
    switch (tr_random_int(random, 0, 23)) {
    case 0: tr_run_stop(world, run); break;
    case 1: tr_run_finish(world, run); break;
    case 2: tr_run_pause(world, run); break;
    case 3: tr_run_resume(world, run); break;
    case 4: tr_run_set_speed(world, run, (float)tr_random_int(random, 0, 4) / 2); break;
    case 5: tr_run_seek(world, run, (float)tr_random_int(random, 0, 20) / 20); break;
    case 6: tr_stop_node(world, *victim); break;
    case 7:
        tr_node_destroy(world, *victim);
        *victim = plain_node(world);
        break;
    default: start_run(world, on);
    }
}

static tr_world *open_stage(stage *on, uint64_t seed) {
    *on = (stage){.trees = {tr_random_seeded(seed), .overlapping = true, .call = meddle},
                  .meddling_left = 40};
    tr_world *world = tr_world_create(&(tr_world_def){.state = on});
    for (int i = 0; i < NODES; i++) on->nodes[i] = plain_node(world);
    for (int i = 0; i < RUNS; i++) start_run(world, on);
    return world;
}

static void assert_same_node(tr_world *one, tr_node a, tr_world *other, tr_node b) {
    const tr_matrix first = tr_node_matrix(one, a), second = tr_node_matrix(other, b);
    assert_vec3_near(first.origin, second.origin, 0);
    assert_vec3_near(first.x, second.x, 0);
    assert_vec3_near(first.y, second.y, 0);
    assert_near(tr_node_opacity(one, a), tr_node_opacity(other, b), 0);
    assert_near(tr_node_color(one, a).g, tr_node_color(other, b).g, 0);
}

TEST(the_result_is_the_same_to_the_bit_for_any_step_size) {
    static stage coarse, fine;
    int calls = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        tr_world *leaping = open_stage(&coarse, seed), *creeping = open_stage(&fine, seed);
        tr_random steps = tr_random_seeded(~seed);
        for (int second = 1; second <= 5; second++) {
            advance(leaping, 1);
            for (tr_time left = TR_SECOND; left > 0;) {
                tr_time step = (tr_time)(tr_random_bits(&steps) % (4 * TR_TICK));
                if (step > left) step = left;
                tr_world_advance(creeping, step, NULL, 0);
                left -= step;
            }
            assert_int_equal(coarse.calls, fine.calls);
            for (int i = 0; i < NODES; i++)
                assert_same_node(leaping, coarse.nodes[i], creeping, fine.nodes[i]);
        }
        calls += coarse.calls;
        tr_world_destroy(leaping);
        tr_world_destroy(creeping);
    }
    assert_true(calls > 5000);
}

TEST(every_run_can_be_finished_whatever_setters_do) {
    static stage on;
    for (uint64_t seed = 0; seed < 300; seed++) {
        tr_world *world = open_stage(&on, seed);
        for (int tick = 0; tick < 60; tick++) {
            const tr_node node = on.nodes[tick % NODES];
            meddle(world, node, NULL);
            tr_node_set_position(world, node, random_point(&on.trees.random));
            tr_node_set_rotation(world, node, tr_quat_turn(random_point(&on.trees.random)));
            tr_world_tick(world);
        }
        for (int i = 0; i < RUNS; i++) {
            tr_run_finish(world, on.runs[i]);
            assert_false(tr_running(world, on.runs[i]));
        }
        for (int i = 0; i < NODES; i++)
            assert_true(isfinite(tr_length(tr_node_position(world, on.nodes[i]))));
        tr_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_is_the_same_to_the_bit_for_any_step_size),
        cmocka_unit_test(every_run_can_be_finished_whatever_setters_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
