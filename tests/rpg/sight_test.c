// What stands in a solid cell can be used from every side, but nothing through a wall.
#include "rpg/target.h"
#include "support/test.h"

TEST(a_thing_in_a_solid_cell_is_in_sight_from_all_round_it) {
    enum { SIDE = 40 };
    for (int at = 3; at < SIDE - 3; at++) {
        bool solid[SIDE * SIDE] = {false};
        solid[at * SIDE + at] = true;
        tr_nav *nav = tr_nav_create(&(tr_nav_def){SIDE, SIDE, .solid = solid});
        const tr_vec3 thing = {(float)at + 0.5f, 0, (float)at + 0.5f};
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const tr_vec3 way =
                tr_rotate(tr_quat_euler(tr_v3(0, (float)degrees, 0)), tr_v3(0, 0, 1.05f));
            assert_true(tr_in_sight(nav, tr_add(thing, way), thing));
        }
        tr_nav_set_solid(nav, tr_add(thing, tr_v3(1, 0, 0)), true);
        assert_false(tr_in_sight(nav, tr_add(thing, tr_v3(2, 0, 0)), thing));
        tr_nav_destroy(nav);
    }
}

static tr_node target_at(tr_world *world, float z, bool hostile) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.layer = TR_TARGET_LAYER,
                                                              .position = {2.5f, 0, z},
                                                              .collider.shape = TR_BOX});
    tr_target_add(world, node, &(tr_target_def){.hostile = hostile});
    return node;
}

TEST(an_enemy_behind_a_thing_takes_its_clicks_unless_it_is_a_shut_door) {
    tr_world *world = tr_world_create(NULL);
    tr_nav *nav = tr_nav_create(&(tr_nav_def){5, 8, .solid = (bool[5 * 8]){false}});
    const tr_node door = target_at(world, 3.5f, false), enemy = target_at(world, 1.5f, true);
    const tr_vec3 hero = {2.5f, 0, 6.5f};
    const tr_ray ray = {hero, {0, 0, -1}};
    assert_true(tr_node_is(tr_target_meant(world, nav, hero, door, ray), enemy));
    tr_nav_set_solid(nav, tr_node_position(world, door), true);
    assert_true(tr_node_is(tr_target_meant(world, nav, hero, door, ray), door));
    tr_nav_destroy(nav);
    tr_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thing_in_a_solid_cell_is_in_sight_from_all_round_it),
        cmocka_unit_test(an_enemy_behind_a_thing_takes_its_clicks_unless_it_is_a_shut_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
