// What stands in a solid cell can be used from every side, but not through a wall.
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thing_in_a_solid_cell_is_in_sight_from_all_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
