#include "nav/terrain.h"
#include "support/world.h"

#include <troupe/agent.h>
#include <troupe/sight.h>

// A wall 2 m high runs along z = 7, from x = 4 to 6. The watcher stands 3 m before it.
static tr_nav *yard(tr_world *world) {
    const bool solid[100] = {[74] = true, [75] = true};
    const float heights[100] = {[74] = 2, [75] = 2};
    return tr_nav_create_in(world, (tr_node){0},
                            &(tr_nav_def){10, 10, .solid = solid, .wall_heights = heights});
}

static bool sees_at(tr_world *world, tr_node watcher, tr_vec3 at, tr_sight sight) {
    return tr_sees(world, watcher, tr_node_create(world, &(tr_node_def){.position = at}), &sight);
}

WORLD_TEST(sight_ends_at_its_range_its_angle_and_walls) {
    const tr_nav *nav = yard(world);
    const tr_node watcher = tr_node_create(world, &(tr_node_def){.position = {5, 0, 4}});
    assert_true(sees_at(world, watcher, xz(5, 6.9f), (tr_sight){.nav = nav}));
    assert_true(sees_at(world, watcher, xz(5, 4), (tr_sight){.nav = nav}));
    assert_false(sees_at(world, watcher, xz(5, 6.9f), (tr_sight){nav, .range = 2.8f}));
    assert_true(sees_at(world, watcher, xz(6.9f, 6), (tr_sight){.nav = nav}));
    assert_false(sees_at(world, watcher, xz(2.9f, 6), (tr_sight){.nav = nav}));
    assert_true(sees_at(world, watcher, xz(5, 1), (tr_sight){nav, .angle = 360}));
    assert_false(sees_at(world, watcher, xz(5, 9), (tr_sight){.nav = nav}));
    assert_true(sees_at(world, watcher, xz(5, 9), (tr_sight){nav, .height = 2.5f}));
    assert_true(sees_at(world, watcher, xz(5, 9), (tr_sight){0}));
    assert_false(tr_sees(world, watcher, (tr_node){0}, &(tr_sight){.angle = 360}));
}

WORLD_TEST(the_cone_that_is_shown_ends_where_sight_does) {
    const tr_sight sight = {yard(world), .range = 4.5f, .angle = 120};
    const tr_node watcher = tr_node_create(
        world, &(tr_node_def){.position = {5, 0, 4}, .rotation.y = 180, .scale = {2, 2, 2}});
    const tr_node fan = tr_sight_show(world, watcher, &sight);
    tr_node_set_rotation(world, watcher, tr_quat_euler(tr_v3(0, 10, 0)));
    run_ticks(world, 1);
    int cut_short = 0;
    for (tr_node wedge = tr_node_first_child(world, fan); tr_node_alive(world, wedge);
         wedge = tr_node_next_sibling(world, wedge)) {
        const tr_vec3 reach = tr_node_matrix(world, wedge).z;
        assert_true(sees_at(world, watcher, tr_add(xz(5, 4), tr_scale(reach, 0.99f)), sight));
        assert_false(sees_at(world, watcher, tr_add(xz(5, 4), tr_scale(reach, 1.01f)), sight));
        cut_short += tr_length(reach) < 4;
    }
    assert_in_range(cut_short, 18, 19); // the wall covers 37 degrees
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_ends_at_its_range_its_angle_and_walls),
        cmocka_unit_test(the_cone_that_is_shown_ends_where_sight_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
