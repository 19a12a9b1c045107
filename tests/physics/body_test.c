#include "support/test.h"

#include <troupe/body.h>
#include <troupe/pool.h>

static const tr_node_def ball = {.shape = TR_SPHERE, .pickable = true};

static tr_node throw_ball(tr_world *world, tr_vec3 position, tr_body_def def) {
    const tr_node node =
        tr_node_create(world, &(tr_node_def){.prefab = &ball, .position = position});
    tr_body_add(world, node, &def);
    return node;
}

static tr_node add_plane(tr_world *world, float tilt) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.rotation = {0, 0, tilt}});
    tr_plane_add(world, node);
    return node;
}

static tr_node add_box(tr_world *world, tr_vec3 position, tr_vec3 size) {
    return tr_node_create(
        world, &(tr_node_def){.position = position, .collider = {.shape = TR_BOX, .size = size}});
}

static void run(tr_world *world, int ticks) {
    for (int i = 0; i < ticks; i++) tr_world_tick(world);
}

typedef struct contacts {
    int count;
    tr_node other;
    tr_contact first;
} contacts;

static void note(tr_world *world __attribute__((unused)), const tr_event *event, void *data) {
    contacts *seen = data;
    if (seen->count++ > 0) return;
    seen->other = event->other;
    seen->first = *(const tr_contact *)event->detail;
}

TEST(flight_is_the_exact_parabola_at_any_step) {
    const int steps[] = {1, 7, 120};
    for (size_t i = 0; i < TR_COUNT(steps); i++) {
        tr_world *world = tr_world_create(NULL);
        tr_gravity_set(world, tr_v3(0, -5, 0));
        tr_wind_set(world, tr_v3(9, 9, 9));
        const tr_node node = throw_ball(world, tr_v3(1, 2, 3),
                                        (tr_body_def){.velocity = {4, 6, 0}, .spin = {0, 45, 0}});
        for (int step = 0; step < steps[i]; step++) {
            tr_world_advance(world, 2 * TR_SECOND / steps[i], NULL, 0);
            tr_world_advance(world, 0, NULL, 0);
        }
        assert_vec3_near(tr_node_position(world, node), tr_v3(9, 4, 3), 1e-4);
        assert_vec3_near(tr_body_velocity(world, node), tr_v3(4, -4, 0), 1e-4);
        assert_vec3_near(tr_node_matrix(world, node).z, tr_v3(1, 0, 0), 1e-4);
        tr_world_destroy(world);
    }
}

TEST(drag_carries_a_body_to_the_winds_speed) {
    for (int steps = 1; steps <= 60; steps += 59) {
        tr_world *world = tr_world_create(NULL);
        tr_wind_set(world, tr_v3(10, 0, 0));
        const tr_node node =
            throw_ball(world, tr_v3(0, 0, 0), (tr_body_def){.drag = 2, .weightless = true});
        for (int step = 0; step < steps; step++)
            tr_world_advance(world, TR_SECOND / steps, NULL, 0);
        assert_near(tr_body_velocity(world, node).x, 10 * (1 - exp(-2)), 1e-4);
        assert_near(tr_node_position(world, node).x, 10 - 5 * (1 - exp(-2)), 1e-4);
        tr_world_destroy(world);
    }
}

TEST(a_ball_bounces_reports_it_and_goes_to_sleep) {
    for (int on_plane = 0; on_plane < 2; on_plane++) {
        tr_world *world = tr_world_create(NULL);
        const tr_node floor =
            on_plane ? add_plane(world, 0) : add_box(world, tr_v3(0, -1, 0), tr_v3(99, 2, 99));
        const tr_node node = throw_ball(world, tr_v3(3, 4.5f, 1), (tr_body_def){.bounce = 0.5f});
        contacts seen = {0};
        tr_subscribe(world, node, TR_CONTACT, note, &seen);
        float top = 0;
        for (int i = 0; i < 300; i++) {
            tr_world_tick(world);
            if (seen.count > 0) top = tr_max(top, tr_node_position(world, node).y);
        }
        assert_near(top, 1.5, 0.01);
        assert_true(tr_node_is(seen.other, floor));
        assert_near(seen.first.speed, sqrt(2 * 9.81 * 4), 0.01);
        assert_vec3_near(seen.first.point, tr_v3(3, 0, 1), 1e-4);
        assert_in_range(seen.count, 3, 6);
        assert_true(tr_body_asleep(world, node));
        assert_vec3_near(tr_node_position(world, node), tr_v3(3, 0.5f, 1), 1e-3);

        tr_node_destroy(world, floor);
        run(world, 30);
        assert_true(!tr_body_asleep(world, node) && tr_node_position(world, node).y < 0);
        tr_world_destroy(world);
    }
}

TEST(a_sleeper_wakes_when_it_is_pushed_moved_or_struck) {
    for (int way = 0; way < 3; way++) {
        tr_world *world = tr_world_create(NULL);
        add_plane(world, 0);
        const tr_node node = throw_ball(world, tr_v3(0, 0.5f, 0), (tr_body_def){.mass = 2});
        run(world, 60);
        assert_true(tr_body_asleep(world, node));
        if (way == 0) tr_body_push(world, node, tr_v3(6, 0, 0));
        if (way == 1) tr_node_set_position(world, node, tr_v3(0, 9, 0));
        if (way == 2) throw_ball(world, tr_v3(-2, 0.5f, 0), (tr_body_def){.velocity = {9, 0, 0}});
        run(world, 15);
        assert_false(tr_body_asleep(world, node));
        assert_near(tr_length(tr_body_velocity(world, node)), way == 1 ? 9.81 / 4 : 3, 0.01);
        tr_world_destroy(world);
    }
}

TEST(friction_stops_a_slide_and_holds_on_a_gentle_slope) {
    tr_world *world = tr_world_create(NULL);
    const tr_node floor = add_plane(world, 0);
    const tr_node node =
        throw_ball(world, tr_v3(0, 0.5f, 0),
                   (tr_body_def){.velocity = {0, 0, 5}, .spin = {300, 0, 0}, .friction = 0.5f});
    run(world, 120);
    assert_near(tr_node_position(world, node).z, 25 / 9.81, 0.06);
    assert_true(tr_body_asleep(world, node));
    tr_node_set_rotation(world, floor, tr_quat_euler(tr_v3(0, 0, 20)));
    run(world, 120);
    assert_true(tr_body_asleep(world, node) && fabsf(tr_node_position(world, node).x) < 0.05f);
    tr_node_set_rotation(world, floor, tr_quat_euler(tr_v3(0, 0, 35)));
    run(world, 120);
    assert_true(tr_node_position(world, node).x < -2);
    tr_world_destroy(world);
}

TEST(fast_bodies_meet_and_keep_momentum_and_energy) {
    tr_world *world = tr_world_create(NULL);
    tr_gravity_set(world, tr_v3(0, 0, 0));
    const tr_node light =
        throw_ball(world, tr_v3(-3, 0, 0), (tr_body_def){.velocity = {600, 0, 0}, .bounce = 1});
    const tr_node heavy = throw_ball(world, tr_v3(3, 0, 0), (tr_body_def){.mass = 3});
    const tr_node ghost = throw_ball(world, tr_v3(0, 0, 0), (tr_body_def){.ghost = true});
    const tr_node aloof =
        throw_ball(world, tr_v3(1, 0, 0), (tr_body_def){.layers = TR_LAYER_BIT(3)});
    tr_world_tick(world);
    assert_vec3_near(tr_body_velocity(world, light), tr_v3(-300, 0, 0), 1e-2);
    assert_vec3_near(tr_body_velocity(world, heavy), tr_v3(300, 0, 0), 1e-2);
    assert_vec3_near(tr_node_position(world, light), tr_v3(-0.5f, 0, 0), 1e-3);
    assert_vec3_near(tr_node_position(world, heavy), tr_v3(5.5f, 0, 0), 1e-3);
    assert_true(tr_is_zero(tr_body_velocity(world, ghost)) &&
                tr_is_zero(tr_body_velocity(world, aloof)));
    tr_world_destroy(world);
}

// A cube 6 m across, of walls a centimetre thick, with a plane for its floor.
static tr_world *room_of_balls(tr_node *balls, size_t count, float speed, float bounce) {
    tr_world *world = tr_world_create(NULL);
    add_plane(world, 0);
    add_box(world, tr_v3(0, 6, 0), tr_v3(6, 0.01f, 6));
    for (int side = -3; side <= 3; side += 6) {
        add_box(world, tr_v3((float)side, 3, 0), tr_v3(0.01f, 6, 6));
        add_box(world, tr_v3(0, 3, (float)side), tr_v3(6, 6, 0.01f));
    }
    tr_random *random = tr_world_random(world);
    for (size_t i = 0; i < count; i++) {
        const tr_vec3 place = tr_add(tr_scale(tr_random_direction(random), 2), tr_v3(0, 3, 0));
        const tr_vec3 velocity = tr_scale(tr_random_direction(random), speed);
        balls[i] = throw_ball(
            world, place,
            (tr_body_def){.velocity = velocity, .bounce = bounce, .friction = 0.4f * (1 - bounce)});
    }
    return world;
}

TEST(nothing_tunnels_out_of_a_thin_room_and_queries_change_nothing) {
    tr_node balls[12];
    tr_world *world = room_of_balls(balls, TR_COUNT(balls), 500, 1);
    tr_world *twin = room_of_balls(balls, TR_COUNT(balls), 500, 1);
    for (int tick = 0; tick < 200; tick++) {
        tr_world_tick(world);
        tr_world_tick(twin);
        for (size_t i = 0; i < TR_COUNT(balls); i++) {
            const tr_vec3 p = tr_node_position(world, balls[i]);
            assert_true(tr_max(tr_max(fabsf(p.x), fabsf(p.y - 3)), fabsf(p.z)) < 2.502f);
            assert_true(tr_length(tr_body_velocity(world, balls[i])) < 500 * sqrtf(12));
            assert_true(tr_overlap_sphere(world, p, 1, NULL, NULL, 0) > 0);
        }
    }
    assert_int_equal(tr_world_hash(world), tr_world_hash(twin));
    tr_world_destroy(world);
    tr_world_destroy(twin);
}

TEST(a_heap_settles_and_then_allocates_nothing) {
    tr_node balls[60];
    tr_world *world = room_of_balls(balls, TR_COUNT(balls), 3, 0.2f);
    run(world, 300);
    const size_t allocations = allocation_count();
    run(world, 400);
    assert_int_equal(allocation_count(), allocations);
    for (size_t i = 0; i < TR_COUNT(balls); i++) {
        assert_true(tr_body_asleep(world, balls[i]));
        for (size_t j = 0; j < i; j++)
            assert_true(tr_distance(tr_node_position(world, balls[i]),
                                    tr_node_position(world, balls[j])) > 0.97f);
    }
    tr_world_destroy(world);
}

TEST(a_body_under_a_parent_moves_in_world_space) {
    tr_world *world = tr_world_create(NULL);
    const tr_node parent =
        tr_node_create(world, &(tr_node_def){.rotation = {0, 0, 90}, .scale = {2, 2, 2}});
    const tr_node node = tr_node_create(world, &(tr_node_def){.parent = parent});
    tr_body_add(world, node, &(tr_body_def){.velocity = {1, 0, 0}, .spin = {0, 90, 0}});
    run(world, 60);
    assert_vec3_near(tr_node_world_position(world, node), tr_v3(1, -4.905f, 0), 1e-3);
    assert_vec3_near(tr_node_matrix(world, node).z, tr_v3(2, 0, 0), 1e-3);
    tr_world_destroy(world);
}

TEST(velocity_does_not_linger_into_a_pooled_nodes_next_life) {
    tr_world *world = tr_world_create(NULL);
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = &ball});
    const tr_node first = tr_pool_take(world, pool);
    tr_body_add(world, first, &(tr_body_def){.velocity = {1, 2, 3}});
    tr_plane_add(world, first);
    tr_node_destroy(world, first);
    const tr_node second = tr_pool_take(world, pool);
    const tr_node falling = throw_ball(world, tr_v3(5, 1, 0), (tr_body_def){.mass = 1});
    tr_body_push(world, first, tr_v3(1, 1, 1));
    run(world, 60);
    assert_true(tr_is_zero(tr_node_position(world, second)) &&
                tr_is_zero(tr_body_velocity(world, second)));
    assert_true(tr_node_position(world, falling).y < 0);
    tr_world_destroy(world);
}

TEST(every_pair_that_meets_is_found_in_a_cloud_of_any_shape) {
    enum { PAIRS = 100 };
    tr_random random = tr_random_seeded(7);
    for (int upright = 0; upright < 2; upright++) {
        tr_world *world = tr_world_create(NULL);
        contacts seen = {0};
        tr_subscribe(world, (tr_node){0}, TR_CONTACT, note, &seen);
        for (int i = 0; i < PAIRS; i++) {
            const int row = i / 10;
            const float along = 4.3f * (float)(i % 10), across = 4.3f * (float)row;
            const tr_vec3 middle = {along, upright ? across : 0, upright ? 0 : across};
            const tr_vec3 way = tr_random_direction(&random);
            throw_ball(world, middle, (tr_body_def){.ghost = true});
            for (int side = -1; side <= 1; side += 2)
                throw_ball(world, tr_add(middle, tr_scale(way, 0.52f * (float)side)),
                           (tr_body_def){tr_scale(way, -3 * (float)side), .weightless = true});
        }
        run(world, 1);
        assert_int_equal(seen.count, PAIRS);
        tr_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flight_is_the_exact_parabola_at_any_step),
        cmocka_unit_test(drag_carries_a_body_to_the_winds_speed),
        cmocka_unit_test(a_ball_bounces_reports_it_and_goes_to_sleep),
        cmocka_unit_test(a_sleeper_wakes_when_it_is_pushed_moved_or_struck),
        cmocka_unit_test(friction_stops_a_slide_and_holds_on_a_gentle_slope),
        cmocka_unit_test(fast_bodies_meet_and_keep_momentum_and_energy),
        cmocka_unit_test(nothing_tunnels_out_of_a_thin_room_and_queries_change_nothing),
        cmocka_unit_test(a_heap_settles_and_then_allocates_nothing),
        cmocka_unit_test(a_body_under_a_parent_moves_in_world_space),
        cmocka_unit_test(velocity_does_not_linger_into_a_pooled_nodes_next_life),
        cmocka_unit_test(every_pair_that_meets_is_found_in_a_cloud_of_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
