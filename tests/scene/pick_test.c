#include "support/test.h"

#include "scene/pick/solid.h"

#include <troupe/pool.h>

static const tr_ray ahead = {{0, 0, 10}, {0, 0, -1}};

static tr_node first_hit(tr_world *world, tr_ray ray, const tr_filter *filter) {
    tr_hit hit;
    const bool found = tr_raycast(world, ray, INFINITY, filter, &hit);
    assert_int_equal(found, tr_node_alive(world, hit.node));
    return hit.node;
}

TEST(a_disk_is_as_thin_as_it_looks) {
    tr_world *world = tr_world_create(NULL);
    const tr_node disk = tr_node_create(
        world, &(tr_node_def){.shape = TR_CYLINDER, .scale = {3, 0.1f, 3}, .pickable = true});
    tr_hit hit;
    assert_true(tr_raycast(world, ahead, INFINITY, NULL, &hit));
    assert_near(hit.distance, 8.5, 1e-5);
    assert_false(tr_raycast(world, ahead, 8.4f, NULL, NULL));
    assert_false(tr_linecast(world, tr_v3(0, 0.06f, 9), tr_v3(0, 0.06f, -9), NULL, NULL));

    tr_node_set_rotation(world, disk, tr_quat_euler(tr_v3(90, 0, 0)));
    assert_true(tr_linecast(world, tr_v3(1, 1, 9), tr_v3(1, 1, -9), NULL, &hit));
    assert_vec3_near(hit.point, tr_v3(1, 1, 0.05f), 1e-5);
    assert_vec3_near(hit.normal, tr_v3(0, 0, 1), 1e-5);
    assert_false(tr_linecast(world, tr_v3(1.1f, 1.1f, 9), tr_v3(1.1f, 1.1f, -9), NULL, NULL));
    assert_true(tr_spherecast(world, ahead, 0.5f, 20, NULL, &hit));
    assert_near(hit.distance, 9.45, 1e-4);

    tr_node_set_scale(world, disk, tr_v3(0, 0, 0));
    assert_false(tr_raycast(world, ahead, INFINITY, NULL, NULL));
    tr_world_destroy(world);
}

TEST(a_filter_takes_layers_a_node_to_ignore_and_triggers) {
    tr_world *world = tr_world_create(NULL);
    const tr_node zone =
        tr_node_create(world, &(tr_node_def){.position = {0, 0, 6},
                                             .collider = {.shape = TR_BOX, .trigger = true}});
    const tr_node_def limb = {.position = {0, 0, 4}, .collider = {.shape = TR_SPHERE}};
    const tr_node hero = tr_node_create(world, &(tr_node_def){.children = &limb, .child_count = 1});
    const tr_node wall =
        tr_node_create(world, &(tr_node_def){.layer = 31, .collider = {.shape = TR_BOX}});
    tr_node_create(world, &(tr_node_def){.collider = {.shape = TR_BOX}}); // ties with the wall

    assert_true(tr_node_is(first_hit(world, ahead, NULL), tr_node_first_child(world, hero)));
    assert_true(tr_node_is(first_hit(world, ahead, &(tr_filter){.triggers = true}), zone));
    assert_true(tr_node_is(first_hit(world, ahead, &(tr_filter){.ignore = hero}), wall));
    assert_true(
        tr_node_is(first_hit(world, ahead, &(tr_filter){.layers = TR_LAYER_BIT(31)}), wall));
    assert_int_equal(first_hit(world, ahead, &(tr_filter){.layers = TR_LAYER_BIT(5)}).slot, 0);
    tr_world_destroy(world);
}

TEST(pickable_fits_shapes_that_have_points_of_their_own) {
    tr_world *world = tr_world_create(NULL);
    const tr_vec2 vase[] = {{0.5f, 0}, {2, 1}, {1, 3}};
    const tr_node lathe = tr_node_create(world, &(tr_node_def){.shape = TR_LATHE,
                                                               .outline = vase,
                                                               .outline_count = 3,
                                                               .size = {1, 2, 1},
                                                               .pickable = true});
    const tr_collider fitted = tr_collider_get(world, lathe);
    assert_int_equal(fitted.shape, TR_CYLINDER);
    assert_vec3_near(fitted.size, tr_v3(4, 6, 4), 0);
    assert_vec3_near(fitted.center, tr_v3(0, 3, 0), 0);

    tr_node_create(world, &(tr_node_def){.shape = TR_PLANE, .size = {40, 0, 40}, .pickable = true});
    tr_hit hit;
    assert_true(tr_linecast(world, tr_v3(19, 5, 19), tr_v3(19, -5, 19), NULL, &hit));
    assert_near(hit.point.y, 0, 1e-5);
    tr_world_destroy(world);
}

TEST(a_reused_node_has_its_prefabs_collider_again) {
    tr_world *world = tr_world_create(NULL);
    const tr_node_def ball = {.shape = TR_SPHERE, .pickable = true};
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = &ball});
    size_t allocations = 0;
    for (int life = 0; life < 1000; life++) {
        if (life == 200) allocations = allocation_count();
        const tr_node node = tr_pool_take(world, pool);
        tr_hit hit;
        assert_true(tr_raycast(world, ahead, INFINITY, NULL, &hit));
        assert_near(hit.distance, 9.5, 1e-5);
        tr_collider_set(world, node, &(tr_collider){.shape = TR_BOX, .size = {9, 9, 9}});
        tr_node_destroy(world, node);
        assert_false(tr_raycast(world, ahead, INFINITY, NULL, NULL));
    }
    assert_int_equal(allocation_count(), allocations);
    tr_world_destroy(world);
}

TEST(numbers_that_are_not_finite_hit_nothing_and_hide_nothing) {
    tr_world *world = tr_world_create(NULL);
    const tr_node wall = tr_node_create(world, &(tr_node_def){.collider = {.shape = TR_BOX}});
    const float wild[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 300; i++) {
        const float x = wild[i % 3];
        const tr_vec3 lost = {i % 2 ? x : 0, x, i % 5 ? x : 0};
        tr_node_create(world, &(tr_node_def){.position = lost, .collider = {.shape = TR_SPHERE}});
        assert_false(tr_linecast(world, lost, ahead.origin, NULL, NULL));
        assert_int_equal(tr_overlap_sphere(world, lost, 1, NULL, NULL, 0), 0);
        for (int again = 0; again < 10; again++)
            assert_true(tr_node_is(first_hit(world, ahead, NULL), wall));
    }
    tr_world_destroy(world);
}

static tr_vec3 any_vector(tr_random *random, float min, float max) {
    const float x = tr_random_float(random, min, max);
    const float y = tr_random_float(random, min, max);
    return tr_v3(x, y, tr_random_float(random, min, max));
}

static tr_collider any_collider(tr_random *random) {
    static const tr_shape shapes[] = {TR_NO_SHAPE, TR_BOX, TR_SPHERE, TR_CYLINDER, TR_CAPSULE};
    tr_collider collider = {.shape = shapes[tr_random_int(random, 0, 4)]};
    collider.size = any_vector(random, 0.2f, 3);
    collider.center = any_vector(random, -1, 1);
    return collider;
}

enum { CROWD = 700 };

static void change_one(tr_world *world, tr_node *crowd, tr_random *random) {
    tr_node *node = &crowd[tr_random_int(random, 0, CROWD - 1)];
    const tr_node other = crowd[tr_random_int(random, 0, CROWD - 1)];
    const tr_collider collider = any_collider(random);
    const tr_vec3 place = any_vector(random, -15, 15);
    const int change = tr_random_int(random, 0, 9);
    if (!tr_node_alive(world, *node))
        *node = tr_node_create(world, &(tr_node_def){.position = place, .collider = collider});
    else if (change == 0)
        tr_node_destroy(world, *node);
    else if (change == 1)
        tr_collider_set(world, *node, &collider);
    else if (change == 2)
        tr_node_set_parent(world, *node, other);
    else if (change == 3)
        tr_node_set_rotation(world, *node, tr_quat_euler(tr_scale(place, 12)));
    else if (change == 4)
        tr_node_set_scale(world, *node, any_vector(random, 0.5f, 1.5f));
    else
        tr_node_set_position(world, *node, place);
}

static void compare_with_brute_force(tr_world *world, tr_ray ray, float radius) {
    tr_hit best = {.distance = 40}, hit;
    tr_node touching[CROWD];
    const size_t count = tr_overlap_sphere(world, ray.origin, 3, NULL, touching, CROWD);
    size_t expected = 0;
    for (tr_node node = {0}; tr_node_alive(world, node = tr_node_next(world, node));) {
        const tr_collider collider = tr_collider_get(world, node);
        if (!collider.shape) continue;
        const tr_matrix space = tr_node_matrix(world, node);
        const tr_solid solid = tr_solid_of(&collider, &space);
        expected += tr_solid_nearest(&solid, ray.origin).distance <= 3;
        if (radius > 0 ? !tr_solid_spherecast(&solid, ray, radius, best.distance, &hit)
                       : !tr_solid_raycast(&solid, ray, best.distance, &hit))
            continue;
        if (hit.distance == best.distance && tr_node_id(world, node) > tr_node_id(world, best.node))
            continue;
        best = hit;
        best.node = node;
    }
    if (tr_spherecast(world, ray, radius, 40, NULL, &hit))
        assert_near(hit.distance, best.distance, 0);
    assert_true(tr_node_is(hit.node, best.node));
    assert_int_equal(count, expected);
    for (size_t i = 1; i < count; i++)
        assert_true(tr_node_id(world, touching[i - 1]) < tr_node_id(world, touching[i]));
}

// The twin is changed alike and seldom asked, so its tree takes another shape.
TEST(queries_match_brute_force_and_change_nothing) {
    tr_world *world = tr_world_create(NULL), *twin = tr_world_create(NULL);
    tr_node crowd[CROWD] = {0}, twins[CROWD] = {0};
    tr_random random = tr_random_seeded(5), echo = random, asking = tr_random_seeded(6);
    for (int round = 0; round < 150; round++) {
        for (int i = 0; i < (round % 10 == 1 ? 600 : 3); i++) {
            change_one(world, crowd, &random);
            change_one(twin, twins, &echo);
        }
        tr_raycast(world, ahead, 1, NULL, NULL);
        for (int i = 0; round % 7 == 0 && i < CROWD; i++) { // nothing but roots that shift
            if (tr_node_parent(world, crowd[i]).slot || tr_node_first_child(world, crowd[i]).slot)
                continue;
            const tr_vec3 place = any_vector(&asking, -15, 15);
            tr_node_set_position(world, crowd[i], place);
            tr_node_set_position(twin, twins[i], place);
        }
        tr_ray ray = ahead;
        tr_hit hit, twin_hit;
        for (int i = 0; i < 40; i++) {
            ray.origin = any_vector(&asking, -15, 15);
            ray.direction = i % 7 ? tr_random_direction(&asking) : tr_v3(0, -1, 0);
            if (i < 2) compare_with_brute_force(world, ray, i ? 0.4f : 0);
            tr_raycast(world, ray, INFINITY, NULL, &hit);
        }
        if (round % 5) continue;
        tr_raycast(twin, ray, INFINITY, NULL, &twin_hit);
        assert_memory_equal(&hit, &twin_hit, sizeof hit);
        assert_int_equal(tr_world_hash(world), tr_world_hash(twin));
    }
    tr_world_destroy(world);
    tr_world_destroy(twin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disk_is_as_thin_as_it_looks),
        cmocka_unit_test(a_filter_takes_layers_a_node_to_ignore_and_triggers),
        cmocka_unit_test(pickable_fits_shapes_that_have_points_of_their_own),
        cmocka_unit_test(a_reused_node_has_its_prefabs_collider_again),
        cmocka_unit_test(numbers_that_are_not_finite_hit_nothing_and_hide_nothing),
        cmocka_unit_test(queries_match_brute_force_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
