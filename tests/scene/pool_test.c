#include "support/world.h"

#include <troupe/action.h>
#include <troupe/body.h>
#include <troupe/pool.h>

static const tr_node_def rim = {.name = "rim", .shape = TR_TORUS};
static const tr_node_def disk = {
    .name = "disk", .position = {0, 1, 0}, .scale = {2, 2, 2}, .children = &rim, .child_count = 1};

WORLD_TEST(a_pool_makes_nothing_until_asked_and_reuses_before_it_creates) {
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = &disk});
    assert_int_equal(tr_node_count(world) + (size_t)tr_pool_created(world, pool), 0);
    const tr_node first = tr_pool_take(world, pool);
    const uint64_t first_id = tr_node_id(world, first);
    tr_pool_take(world, pool);
    tr_node_destroy(world, first);
    assert_int_not_equal(plain_node(world).slot, first.slot);
    const tr_node again = tr_pool_take(world, pool);
    assert_true(again.slot == first.slot && tr_node_id(world, again) != first_id);
    assert_true(tr_pool_holds(world, pool, again) && !tr_pool_holds(world, pool, first));
    assert_int_equal(tr_pool_created(world, pool), 2);
    assert_int_equal(tr_pool_active(world, pool), 2);
}

WORLD_TEST(a_cap_refuses_or_reuses_the_oldest) {
    const tr_pool strict = tr_pool_create(world, &(tr_pool_def){.prefab = &disk, .cap = 1});
    const tr_pool ring =
        tr_pool_create(world, &(tr_pool_def){.prefab = &disk, .cap = 2, .reuse_oldest = true});
    assert_true(tr_node_alive(world, tr_pool_take(world, strict)));
    assert_false(tr_node_alive(world, tr_pool_take(world, strict)));
    const tr_node oldest = tr_pool_take(world, ring), middle = tr_pool_take(world, ring);
    assert_true(tr_node_alive(world, tr_pool_take(world, ring)));
    assert_true(!tr_node_alive(world, oldest) && tr_node_alive(world, middle));
    assert_int_equal(tr_pool_created(world, ring), 2);
}

WORLD_TEST(a_reused_node_is_exactly_its_prefab_again) {
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = &disk});
    for (int life = 0; life < 3; life++) {
        const tr_node node = tr_pool_take(world, pool);
        run_ticks(world, 5);
        assert_at(world, node, 0, 1, 0);
        assert_vec3_near(tr_node_scale(world, node), disk.scale, 0);
        assert_true(tr_node_color(world, node).g == 1 && !tr_node_hidden(world, node));
        assert_true(tr_node_alive(world, tr_node_find(world, node, "rim")));
        assert_int_equal(tr_node_count(world), 2);

        tr_node_set_scale(world, node, tr_scale(tr_node_scale(world, node), 3));
        tr_node_set_color(world, node, (tr_color){1, 0, 0, 1});
        tr_node_set_hidden(world, node, true);
        tr_body_add(world, node, &(tr_body_def){.velocity = {5, 0, 0}});
        tr_node_destroy(world, tr_node_find(world, node, "rim"));
        tr_node_create(world, &(tr_node_def){.parent = node});
        run_ticks(world, 5);
        tr_node_destroy(world, node);
    }
    assert_int_equal(tr_pool_created(world, pool), 1);
}

WORLD_TEST(release_cancels_actions_and_timers_and_a_second_is_harmless) {
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = &disk});
    const tr_node first = tr_pool_take(world, pool);
    int calls = 0;
    TR_PLAY(world, first, TR_MOVE_BY(1, {5, 0, 0}), TR_DESTROY());
    tr_after(world, first, 0.5f, count_call, &calls);
    tr_node_destroy(world, first);
    const tr_node second = tr_pool_take(world, pool);
    tr_node_destroy(world, first);
    advance(world, 2);
    assert_at(world, second, 0, 1, 0);
    assert_int_equal(calls, 0);
    assert_int_equal(tr_pool_active(world, pool), 1);
}

WORLD_TEST(a_walk_survives_releases_and_skips_newcomers) {
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = &disk});
    tr_node nodes[5];
    for (size_t i = 0; i < TR_COUNT(nodes); i++) nodes[i] = tr_pool_take(world, pool);
    const size_t expected[] = {0, 2, 3, 4};
    size_t visits = 0;
    for (tr_pool_walk each = {.pool = pool}; tr_pool_next(world, &each); visits++) {
        assert_true(visits < 4 && tr_node_is(each.node, nodes[expected[visits]]));
        tr_node_destroy(world, nodes[1]);
        if (visits % 2) tr_node_destroy(world, each.node);
        tr_pool_take(world, pool);
    }
    assert_int_equal(visits, 4);
    tr_pool_clear(world, pool);
    assert_int_equal(tr_node_count(world), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pool_makes_nothing_until_asked_and_reuses_before_it_creates),
        cmocka_unit_test(a_cap_refuses_or_reuses_the_oldest),
        cmocka_unit_test(a_reused_node_is_exactly_its_prefab_again),
        cmocka_unit_test(release_cancels_actions_and_timers_and_a_second_is_harmless),
        cmocka_unit_test(a_walk_survives_releases_and_skips_newcomers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
