// Motion that is asked for by tags.
#include "support/world.h"

#include <troupe/ambient.h>

WORLD_TEST(starting_under_a_node_moves_its_descendants_alone) {
    const tr_node root = plain_node(world);
    const tr_node child = tr_node_create(world, &(tr_node_def){.parent = root});
    const tr_node inside = tr_node_create(world, &(tr_node_def){.parent = child, .tag = "bob"});
    const tr_node outside = tr_node_create(world, &(tr_node_def){.tag = "bob"});
    tr_ambient_start_under(world, root);
    run_ticks(world, 40);
    assert_true(tr_node_position(world, inside).y > 0.01f);
    assert_at(world, child, 0, 0, 0);
    assert_at(world, outside, 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_under_a_node_moves_its_descendants_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
