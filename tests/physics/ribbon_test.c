#include "physics/particles.h"
#include "support/world.h"

#include <troupe/particles.h>

static const tr_particles_def blade = {.kind = TR_RIBBON, .size.min = 0.2f, .life.min = 0.5f};

static tr_node new_blade(tr_world *world, tr_vec3 position) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.position = position});
    tr_trail(world, node, &blade);
    run_ticks(world, 2);
    return node;
}

static void move(tr_world *world, tr_node node, tr_vec3 to) {
    tr_node_set_position(world, node, to);
    tr_world_tick(world);
}

static int strips(tr_world *world) {
    size_t count = 0;
    const tr_ribbon_point *points = tr_ribbons_at(world, 1, &count);
    int found = 0;
    for (size_t i = 0; i < count; i++) found += !points[i].joined;
    return found;
}

WORLD_TEST(it_curves_through_far_apart_places_and_tapers_and_fades_to_its_tail) {
    const tr_node node = new_blade(world, tr_v3(5, 0, 0));
    for (int angle = 40; angle <= 320; angle += 40)
        move(world, node, tr_v3(5 * tr_cos((float)angle), 5 * tr_sin((float)angle), 0));
    size_t count = 0;
    const tr_ribbon_point *points = tr_ribbons_at(world, 1, &count);
    for (size_t i = 2; i < count; i++) {
        const tr_vec3 before = tr_normalize(tr_sub(points[i - 1].position, points[i - 2].position));
        const tr_vec3 after = tr_normalize(tr_sub(points[i].position, points[i - 1].position));
        assert_true(tr_dot(before, after) > tr_cos(8));
        assert_true(points[i].joined && points[i].color.a >= points[i - 1].color.a);
    }
    assert_vec3_near(points[count - 1].position, tr_node_position(world, node), 1e-4);
    assert_near(points[0].width, 0, 0);
    assert_near(points[count - 2].width, 0.2, 0.01);
    assert_true(points[0].color.a < points[count - 1].color.a);
}

WORLD_TEST(its_head_is_drawn_between_ticks_even_after_a_long_rest) {
    const tr_node node = new_blade(world, tr_v3(0, 0, 0));
    run_ticks(world, 200);
    assert_int_equal(strips(world), 0);
    move(world, node, tr_v3(8, 0, 0));
    size_t count = 0;
    const tr_ribbon_point *points = tr_ribbons_at(world, 0.25f, &count);
    assert_vec3_near(points[0].position, tr_v3(0, 0, 0), 1e-4);
    assert_vec3_near(points[count - 1].position, tr_v3(2, 0, 0), 1e-3);
}

WORLD_TEST(a_teleport_breaks_it_and_a_pause_does_not) {
    const tr_node node = new_blade(world, tr_v3(0, 0, 0));
    for (int x = 1; x <= 6; x++) move(world, node, tr_v3(floorf((float)x / 2), 0, 0));
    assert_int_equal(strips(world), 1);
    tr_node_teleport(world, node, tr_v3(50, 0, 0));
    for (int x = 50; x <= 53; x++) move(world, node, tr_v3((float)x, 0, 0));
    assert_int_equal(strips(world), 2);
    size_t count = 0;
    const tr_ribbon_point *points = tr_ribbons_at(world, 1, &count);
    for (size_t i = 0; i < count; i++) assert_true(fabsf(points[i].position.x - 26.5f) > 23);
}

WORLD_TEST(it_outlives_its_node_or_a_stop_by_its_life) {
    const tr_node gone = new_blade(world, tr_v3(0, 0, 0)),
                  stopped = new_blade(world, tr_v3(0, 1, 0));
    tr_node_set_position(world, gone, tr_v3(1, 0, 0));
    move(world, stopped, tr_v3(1, 1, 0));
    tr_node_destroy(world, gone);
    tr_emit_stop(world, stopped);
    for (int tick = 1; tick <= 32; tick++) {
        move(world, stopped, tr_v3(1 + (float)tick, 1, 0));
        if (tick < 29) assert_int_equal(strips(world), 2);
    }
    assert_int_equal(strips(world), 0);
}

WORLD_TEST(ribbons_that_come_and_go_soon_allocate_nothing) {
    size_t before = 0;
    for (int life = 0; life < 40; life++) {
        if (life == 20) before = allocation_count();
        const tr_node node = new_blade(world, tr_v3(0, 0, 0));
        for (int x = 1; x <= 10; x++) move(world, node, tr_v3((float)x, 0, 0));
        tr_node_destroy(world, node);
    }
    assert_int_equal(allocation_count(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_curves_through_far_apart_places_and_tapers_and_fades_to_its_tail),
        cmocka_unit_test(its_head_is_drawn_between_ticks_even_after_a_long_rest),
        cmocka_unit_test(a_teleport_breaks_it_and_a_pause_does_not),
        cmocka_unit_test(it_outlives_its_node_or_a_stop_by_its_life),
        cmocka_unit_test(ribbons_that_come_and_go_soon_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
