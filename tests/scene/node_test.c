#include "support/world.h"

#include "scene/pose.h"

#include <troupe/controls.h>

WORLD_TEST(a_node_keeps_its_labels_and_a_stale_handle_is_harmless) {
    char name[] = "鸭子";
    const tr_node duck = tr_node_create(
        world, &(tr_node_def){.name = name, .tag = "bird", .layer = 3, .user = world});
    name[0] = 0;
    assert_string_equal(tr_node_name(world, duck), "鸭子");
    assert_string_equal(tr_node_tag(world, duck), "bird");
    assert_true(tr_node_layer(world, duck) == 3 && tr_node_user(world, duck) == world);
    const uint64_t id = tr_node_id(world, duck);

    tr_node_destroy(world, duck);
    const tr_node heir = plain_node(world);
    assert_true(heir.slot == duck.slot && tr_node_id(world, heir) > id);
    tr_node_set_position(world, duck, tr_v3(1, 1, 1));
    tr_node_set_name(world, duck, "ghost");
    tr_node_destroy(world, duck);
    assert_string_equal(tr_node_name(world, heir), "plain");
    assert_string_equal(tr_node_name(world, duck), "");
    assert_at(world, heir, 0, 0, 0);
    assert_false(tr_node_alive(world, tr_node_create(world, &(tr_node_def){.parent = duck})));
    assert_false(tr_node_alive(world, (tr_node){0}) || tr_node_alive(world, (tr_node){99, 1}));
}

WORLD_TEST(prefabs_nest_and_children_inherit_colour) {
    static const tr_node_def wheel = {.name = "wheel", .shape = TR_CYLINDER, .scale = {2, 2, 2}};
    static const tr_node_def wheels[] = {{.prefab = &wheel, .position = {1, 0, 0}},
                                         {.prefab = &wheel, .name = "spare", .color = TR_RGB(0)}};
    static const tr_node_def cart = {.color = {1, 0, 0, 1}, .children = wheels, .child_count = 2};
    const tr_node root = tr_node_create(
        world, &(tr_node_def){.prefab = &cart, .position = {0, 5, 0}, .rotation = {0, 90, 0}});
    const tr_node front = tr_node_find(world, root, "wheel");
    const tr_node spare = tr_node_find(world, (tr_node){0}, "spare");
    assert_vec3_near(tr_node_world_position(world, front), tr_v3(0, 5, -1), 1e-6);
    assert_vec3_near(tr_node_scale(world, spare), tr_v3(2, 2, 2), 0);
    assert_true(tr_node_color(world, front).r == 1 && tr_node_color(world, spare).r == 0);
    assert_true(tr_node_is(tr_node_next_sibling(world, tr_node_first_child(world, root)), spare));
    assert_false(tr_node_alive(world, tr_node_find(world, front, "spare")));
    tr_node_destroy(world, root);
    assert_int_equal(tr_node_count(world), 0);
}

static tr_vec3 point_in_world(const tr_world *world, tr_node node, tr_vec3 point) {
    for (; node.slot; node = tr_node_parent(world, node)) {
        point = tr_rotate(tr_node_rotation(world, node), tr_mul(tr_node_scale(world, node), point));
        point = tr_add(point, tr_node_position(world, node));
    }
    return point;
}

static void change_at_random(tr_world *world, tr_random *random, tr_node *node, tr_node other) {
    const tr_vec3 v = tr_random_direction(random);
    const tr_vec3 before = point_in_world(world, *node, v);
    switch (tr_random_int(random, 0, 7)) {
    case 0: tr_node_set_rotation(world, *node, tr_quat_turn(tr_scale(v, 100))); break;
    case 1: tr_node_set_scale(world, *node, tr_scale(tr_v3(1, 1, 1), 1 + v.x / 8)); break;
    case 2: tr_node_destroy(world, *node); break;
    case 3: tr_node_set_position(world, *node, v); break;
    case 4:
        tr_node_set_parent(world, *node, other);
        assert_vec3_near(point_in_world(world, *node, v), before, 1e-3);
        break;
    default:
        if (tr_node_alive(world, *node)) break;
        *node = tr_node_create(world, &(tr_node_def){.parent = other, .position = v});
        if (!node->slot) *node = plain_node(world);
    }
}

WORLD_TEST(world_matrices_follow_any_edits_to_the_hierarchy) {
    tr_node nodes[40] = {{0}};
    tr_random random = tr_random_seeded(5);
    for (int i = 0; i < 40000; i++) {
        const tr_node other = nodes[tr_random_int(&random, 0, 39)];
        tr_node *changed = &nodes[tr_random_int(&random, 0, 39)];
        change_at_random(world, &random, changed, other);
        if (i >= 30000 && tr_random_chance(&random, 0.3f)) // reading one leaves others stale
            assert_vec3_near(tr_node_world_position(world, *changed),
                             point_in_world(world, *changed, tr_v3(0, 0, 0)), 1e-3);
        if (!tr_random_chance(&random, 0.1f)) continue;
        size_t seen = 0;
        for (tr_node at = {0}; (at = tr_node_next(world, at)).slot; seen++) {
            const tr_matrix matrix = tr_node_matrix(world, at);
            assert_vec3_near(tr_matrix_point(&matrix, tr_v3(1, 2, 3)),
                             point_in_world(world, at, tr_v3(1, 2, 3)), 1e-3);
        }
        assert_int_equal(seen, tr_node_count(world));
    }
}

WORLD_TEST(a_very_deep_chain_needs_no_stack) {
    const tr_node root = plain_node(world);
    tr_node tip = root;
    for (int i = 0; i < 100000; i++)
        tip = tr_node_create(world, &(tr_node_def){.parent = tip, .position = {1, 0, 0}});
    tr_node_set_position(world, root, tr_v3(0, 2, 0));
    assert_vec3_near(tr_node_world_position(world, tip), tr_v3(100000, 2, 0), 0);
    assert_false(tr_node_set_parent(world, root, tip));
    tr_node_destroy(world, root);
    assert_int_equal(tr_node_count(world), 0);
}

static float x_at(tr_world *world, tr_node node, float moment) {
    tr_poses_refresh(world);
    return tr_pose_at(&world->nodes, node.slot, moment).origin.x;
}

WORLD_TEST(moves_slide_between_ticks_but_births_and_teleports_do_not) {
    const tr_node parent = plain_node(world);
    const tr_node child = tr_node_create(world, &(tr_node_def){.parent = parent});
    tr_node_set_position(world, child, tr_v3(1, 0, 0));
    assert_near(x_at(world, child, 0), 1, 0);
    tr_world_tick(world);
    tr_node_set_position(world, parent, tr_v3(9, 0, 0));
    tr_node_set_position(world, parent, tr_v3(4, 0, 0));
    assert_near(x_at(world, child, 0.25f), 2, 0);
    assert_near(x_at(world, child, -1), -3, 0);
    tr_world_tick(world);
    assert_near(x_at(world, child, 0.25f), 5, 0);
    tr_node_teleport(world, parent, tr_v3(20, 0, 0));
    assert_near(x_at(world, child, 0.25f), 21, 0);
}

WORLD_TEST(a_press_and_release_inside_one_tick_still_count) {
    const tr_input taps[] = {{.kind = TR_INPUT_KEY_DOWN, .key = 'v'},
                             {.kind = TR_INPUT_KEY_UP, .key = 'v'},
                             {.kind = TR_INPUT_DOWN, .button = TR_RIGHT},
                             {.kind = TR_INPUT_UP, .button = TR_RIGHT}};
    tr_world_advance(world, TR_TICK, taps, TR_COUNT(taps));
    assert_true(tr_key_pressed(world, 'v') && tr_key_released(world, 'v'));
    assert_true(tr_button_pressed(world, TR_RIGHT) && tr_button_released(world, TR_RIGHT));
    assert_false(tr_key_held(world, 'v') || tr_button_held(world, TR_RIGHT));
    tr_world_tick(world);
    assert_false(tr_key_pressed(world, 'v') || tr_button_pressed(world, TR_RIGHT));
}

TEST(screen_and_world_convert_both_ways_at_any_window_shape) {
    const tr_camera camera = {.position = {3, 4, 30}, .target = {0, 9, 0}};
    const int widths[] = {300, 960, 1680};
    for (size_t i = 0; i < TR_COUNT(widths); i++) {
        const tr_view view = tr_view_of(&camera, widths[i], 720);
        tr_vec2 pixel;
        assert_true(tr_view_project(&view, tr_ray_point(tr_view_ray(&view, (tr_vec2){20, 700}), 12),
                                    &pixel));
        assert_near(pixel.x, 20, 0.01);
        assert_near(pixel.y, 700, 0.01);
        assert_true(view.slope.x >= tr_tan(25) * 4 / 3 - 1e-6);
        assert_false(tr_view_project(&view, tr_v3(3, 4, 31), &pixel));
    }
}

TEST(two_worlds_hash_alike_until_they_differ) {
    tr_world *one = tr_world_create(NULL), *other = tr_world_create(NULL);
    const tr_node a = plain_node(one), b = plain_node(other);
    tr_node_matrix(one, a);
    assert_int_equal(tr_world_hash(one), tr_world_hash(other));
    tr_node_set_scale(other, b, tr_v3(1, 1, 1.0000001f));
    assert_int_not_equal(tr_world_hash(one), tr_world_hash(other));
    tr_world_destroy(one);
    tr_world_destroy(other);
}

WORLD_TEST(a_search_by_name_agrees_with_a_walk) {
    static const char *const names[] = {"a", "b", "c", "d", NULL};
    tr_node nodes[8] = {{0}};
    tr_random *random = tr_world_random(world);
    for (int i = 0; i < 2000; i++) {
        tr_node *node = &nodes[tr_random_int(random, 0, 7)];
        const char *name = names[tr_random_int(random, 0, 4)], *wanted = names[i % 4];
        if (tr_random_int(random, 0, 1))
            tr_node_destroy(world, *node);
        else if (tr_node_alive(world, *node))
            tr_node_set_name(world, *node, name);
        else
            *node = tr_node_create(world, &(tr_node_def){.name = name});
        tr_node first = {0};
        do first = tr_node_next(world, first);
        while (first.slot && strcmp(tr_node_name(world, first), wanted) != 0);
        assert_true(tr_node_is(tr_node_find(world, (tr_node){0}, wanted), first));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_keeps_its_labels_and_a_stale_handle_is_harmless),
        cmocka_unit_test(prefabs_nest_and_children_inherit_colour),
        cmocka_unit_test(world_matrices_follow_any_edits_to_the_hierarchy),
        cmocka_unit_test(a_very_deep_chain_needs_no_stack),
        cmocka_unit_test(moves_slide_between_ticks_but_births_and_teleports_do_not),
        cmocka_unit_test(a_press_and_release_inside_one_tick_still_count),
        cmocka_unit_test(screen_and_world_convert_both_ways_at_any_window_shape),
        cmocka_unit_test(two_worlds_hash_alike_until_they_differ),
        cmocka_unit_test(a_search_by_name_agrees_with_a_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
