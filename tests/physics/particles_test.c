#include "support/test.h"

#include "physics/particles.h"

#include <troupe/particles.h>

static void run(tr_world *world, int ticks) {
    for (int i = 0; i < ticks; i++) tr_world_tick(world);
}

TEST(a_burst_flies_in_its_cone_changes_colour_and_ends) {
    tr_world *world = tr_world_create(NULL);
    const tr_random rules = *tr_world_random(world);
    tr_burst(world, tr_v3(0, 0, 0),
             &(tr_particles_def){.kind = TR_SPARKS,
                                 .count = 100,
                                 .color = TR_RGB(0xff0000),
                                 .end_color = TR_RGB(0x0000ff),
                                 .size = {.min = 0.5f},
                                 .growth = 1,
                                 .life = {.min = 2},
                                 .speed = {.min = 3},
                                 .direction = {5, 0, 0},
                                 .spread = 30,
                                 .velocity = {0, 0, 1},
                                 .gravity = 4});
    run(world, 60);
    size_t count = 0;
    const tr_speck *specks = tr_specks_at(world, 1, &count);
    assert_int_equal(count, 100);
    float widest = 3;
    for (size_t i = 0; i < count; i++) {
        const tr_vec3 thrown = tr_sub(specks[i].position, tr_v3(0, -2, 1));
        widest = tr_min(widest, thrown.x);
        assert_near(tr_length(thrown), 3, 1e-3);
        assert_near(specks[i].color.b, 0.5, 1e-4);
        assert_near(specks[i].size, 0.75, 1e-4);
        assert_int_equal(specks[i].kind, TR_SPECK_SPARK);
    }
    assert_near(widest, 3 * tr_cos(30) + 0.02, 0.021);
    run(world, 61);
    assert_int_equal(tr_particle_count(world), 0);
    assert_int_equal(tr_world_random(world)->state, rules.state);
    tr_world_destroy(world);
}

TEST(shards_settle_on_their_floor) {
    tr_world *world = tr_world_create(NULL);
    tr_burst(world, tr_v3(0, 1, 0),
             &(tr_particles_def){.count = 1,
                                 .life = {.min = 9},
                                 .speed = {.min = 4},
                                 .gravity = 10,
                                 .has_floor = true,
                                 .floor = -1});
    run(world, 240);
    size_t count = 0;
    const tr_speck before = *tr_specks_at(world, 1, &count);
    run(world, 10);
    const tr_speck after = *tr_specks_at(world, 0.5f, &count);
    assert_near(after.position.y, -1, 0);
    assert_vec3_near(after.position, before.position, 1e-5);
    assert_memory_equal(&after.rotation, &before.rotation, sizeof after.rotation);
    tr_world_destroy(world);
}

TEST(an_emitter_keeps_its_rate_and_ends_with_its_node) {
    tr_world *world = tr_world_create(NULL);
    const tr_particles_def smoke = {.kind = TR_PUFFS, .rate = 25, .life = {.min = 99}};
    const tr_node stopped = tr_node_create(world, &(tr_node_def){0});
    const tr_node destroyed = tr_node_create(world, &(tr_node_def){0});
    tr_emit(world, stopped, &smoke);
    tr_emit(world, destroyed, &smoke);
    run(world, 121);
    tr_world_advance(world, 0, NULL, 0);
    assert_int_equal(tr_particle_count(world), 100);
    tr_emit_stop(world, stopped);
    tr_node_destroy(world, destroyed);
    tr_node_create(world, &(tr_node_def){0});
    run(world, 60);
    assert_int_equal(tr_particle_count(world), 100);
    tr_world_destroy(world);
}

static void speed_up(tr_world *world, void *state) {
    const float ticks = (float)tr_world_ticks(world);
    if (ticks <= 10)
        tr_node_set_position(world, *(tr_node *)state, tr_v3(ticks * ticks * 0.0301f, 0, 0));
    else
        tr_node_teleport(world, *(tr_node *)state, tr_v3(50, 0, 0));
}

TEST(a_trail_is_even_never_leads_its_node_and_skips_teleports) {
    tr_node node;
    tr_world *world = tr_world_create(&(tr_world_def){.state = &node, .tick = speed_up});
    node = tr_node_create(world, &(tr_node_def){0});
    tr_trail(world, node, &(tr_particles_def){.kind = TR_PUFFS, .spacing = 0.1f});
    run(world, 10);
    size_t count = 0;
    const tr_speck *specks = tr_specks_at(world, 1, &count);
    assert_int_equal(count, 30);
    for (size_t i = 0; i < count; i++)
        assert_near(specks[i].position.x, 0.1 * (double)(i + 1), 1e-4);
    tr_specks_at(world, 0.5f, &count); // the node is drawn at 2.72
    assert_int_equal(count, 27);
    run(world, 3);
    assert_int_equal(tr_particle_count(world), 30);
    tr_world_destroy(world);
}

TEST(particles_inherit_their_nodes_velocity) {
    tr_node node;
    tr_world *world = tr_world_create(&(tr_world_def){.state = &node, .tick = speed_up});
    node = tr_node_create(world, &(tr_node_def){0});
    tr_emit(world, node, &(tr_particles_def){.rate = 100, .inherit = 1});
    run(world, 2);
    size_t count = 0;
    assert_near(tr_specks_at(world, 1, &count)->position.x, 2 * 0.0301, 1e-5);
    tr_world_destroy(world);
}

TEST(the_cap_holds_and_nothing_is_allocated_once_warm) {
    tr_world *world = tr_world_create(NULL);
    tr_emit(world, tr_node_create(world, &(tr_node_def){0}),
            &(tr_particles_def){.rate = 1e30f, .life = {.min = 0.05f}});
    size_t allocations = 0, count = 0;
    for (int i = 0; i < 8; i++) {
        if (i == 1) allocations = allocation_count();
        tr_world_tick(world);
        tr_burst(world, tr_v3(0, 0, 0), &(tr_particles_def){.count = INT32_MAX});
        tr_specks_at(world, 1, &count);
        assert_int_equal(count, TR_MAX_PARTICLES);
    }
    assert_int_equal(allocation_count(), allocations);
    tr_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_flies_in_its_cone_changes_colour_and_ends),
        cmocka_unit_test(shards_settle_on_their_floor),
        cmocka_unit_test(an_emitter_keeps_its_rate_and_ends_with_its_node),
        cmocka_unit_test(a_trail_is_even_never_leads_its_node_and_skips_teleports),
        cmocka_unit_test(particles_inherit_their_nodes_velocity),
        cmocka_unit_test(the_cap_holds_and_nothing_is_allocated_once_warm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
