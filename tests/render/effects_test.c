// Highlights, water and ribbons, on GL and again on ES.
#include "render/studio.h"
#include "support/scratch.h"
#include "support/world.h"

#include <troupe/input.h>
#include <troupe/particles.h>
#include <troupe/pick.h>
#include <troupe/scenery.h>

static bool is_white(tr_vec3 color) { return color.x > 200 && color.y > 200 && color.z > 200; }

static int white_in_row(int y, int from, int to) {
    int count = 0;
    for (int x = from; x < to; x++) count += is_white(pixel(x, y));
    return count;
}

// Two boxes, one before the other, in front of a dark wall.
static tr_node add_figure(void) {
    new_scene(tr_v3(0, 0, 6));
    ADD(.shape = TR_BOX, .size = {30, 30, 1}, .position = {0, 0, -3}, .color = TR_RGB(0x304030));
    const tr_node figure =
        ADD(.shape = TR_BOX, .size = {2, 2, 1}, .color = TR_RGB(0x803020), .pickable = true);
    ADD(.parent = figure, .shape = TR_BOX, .position = {0, 0, 1}, .size = {0.5f, 3, 0.5f});
    return figure;
}

TEST(a_highlight_brightens_a_tree_and_outlines_only_its_silhouette) {
    EACH_QUALITY(quality) {
        const tr_node figure = add_figure();
        tr_world *world = studio.frame.world;
        const uint64_t hash = tr_world_hash(world);
        shoot(quality);
        const tr_vec3 plain = pixel(64, 64);
        assert_int_equal(white_in_row(64, 0, 128), 0);

        tr_node_set_highlight(world, figure, 1);
        shoot(quality);
        assert_true(pixel(64, 64).x > plain.x + 15);
        assert_in_range(white_in_row(64, 0, 64), 1, 2);
        assert_in_range(white_in_row(64, 64, 128), 1, 2);
        assert_int_equal(white_in_row(64, 48, 80), 0);
        assert_in_range(white_in_row(30, 48, 80), 2, 4);
        assert_int_equal(tr_world_hash(world), hash);

        ADD(.shape = TR_BOX, .size = {2, 4, 0.1f}, .position = {1, 0, 2},
            .color = TR_RGB(0x101010));
        shoot(quality);
        assert_int_equal(white_in_row(64, 66, 128), 0);
    }
}

TEST(the_pointer_highlights_what_it_is_over_if_asked_to) {
    add_figure();
    tr_world *world = studio.frame.world;
    const tr_input move = {TR_INPUT_MOVE, .moment = 1, .ray = {{0, 0, 6}, {0, 0, -1}}};
    tr_world_advance(world, tr_from_seconds(0.1f), &move, 1);
    const uint64_t hash = tr_world_hash(world);
    shoot(TR_QUALITY_LOW);
    assert_int_equal(white_in_row(64, 0, 128), 0);
    tr_pointer_set(world, &(tr_pointer_def){.highlight = true});
    shoot(TR_QUALITY_LOW);
    assert_true(white_in_row(64, 0, 128) >= 2);
    assert_int_equal(tr_world_hash(world), hash);
    tr_world_advance(world, tr_from_seconds(0.1f), &(tr_input){.kind = TR_INPUT_LEAVE}, 1);
    shoot(TR_QUALITY_LOW);
    assert_int_equal(white_in_row(64, 0, 128), 0);
}

// A channel along z between red banks, whose shores lie at x = -5 and 5.
static tr_world *new_river(void) {
    tr_world *world = new_scene(tr_v3(0, 12, 9));
    const scratch folder = scratch_create();
    scratch_write(&folder, "s.yaml",
                  "sky: {sun: [0, 1, 0]}\n"
                  "terrain:\n"
                  "  {reach: 16, facet: 1, color: '#c02020', landforms:\n"
                  "    [{area: {at: [[0, -99], [0, 99]], radius: 1}, height: -4, fade: 8}]}\n"
                  "water: {level: -2, shallow: '#20c020', deep: '#2020c0', flow: [0, 1]}\n");
    tr_error error;
    tr_scenery scenery;
    tr_content *content = tr_content_open(folder.path, &error);
    if (!tr_scenery_read(content, "s.yaml", NULL, &scenery, &error)) fail_msg("%s", error.text);
    tr_scenery_build(world, &scenery);
    tr_content_close(content);
    scratch_remove(&folder);
    return world;
}

// The mean along the river, which evens out its ripples.
static tr_vec3 water_at(float x) {
    tr_vec3 sum = {0};
    for (int i = -10; i < 10; i++) sum = tr_add(sum, seen_at(x, -2, 0.1f * (float)i));
    return tr_scale(sum, 0.05f);
}

TEST(water_runs_from_foam_through_shallow_to_deep_and_moves_with_time) {
    EACH_QUALITY(quality) {
        tr_world *world = new_river();
        shoot(quality);
        assert_true(water_at(0).z > water_at(0).y + 80);
        assert_true(water_at(4.3f).y > water_at(4.3f).z + 20);
        assert_true(water_at(4.8f).x > 150 && water_at(4.8f).z > 150);
        assert_true(water_at(6).x > water_at(6).y + 80);

        tr_vec3 before[STUDIO_SIDE];
        for (int y = 0; y < STUDIO_SIDE; y++) before[y] = pixel(64, y);
        for (int step = 0; step < 2; step++) {
            advance(world, (float)step);
            shoot(quality);
            int changed = 0;
            for (int y = 0; y < STUDIO_SIDE; y++)
                changed += tr_distance(before[y], pixel(64, y)) > 4;
            assert_true(step ? changed > 20 : changed == 0);
        }
    }
}

TEST(water_takes_shadows_and_a_puff_lies_whole_on_it) {
    EACH_QUALITY(quality) {
        tr_world *world = new_river();
        shoot(quality);
        const tr_vec3 open = water_at(0);
        const tr_node roof = ADD(.shape = TR_BOX, .size = {3, 0.2f, 3}, .position = {0, 3, 0});
        shoot(quality);
        assert_true(water_at(0).z < 0.9f * open.z);

        tr_node_destroy(world, roof);
        tr_burst(world, tr_v3(0, -2, 0), &(tr_particles_def){.kind = TR_PUFFS, .size.min = 3});
        shoot(quality);
        assert_true(is_white(seen_at(0, -2, 0.8f)) && is_white(seen_at(0, -2, -0.8f)));
    }
}

TEST(ribbons_are_unbroken_and_nothing_joins_two_of_them) {
    EACH_QUALITY(quality) {
        tr_world *world = new_scene(tr_v3(0, 0, 9));
        tr_node nodes[2];
        for (int i = 0; i < 2; i++) {
            nodes[i] = ADD(.position = {-3, 4 * (float)i - 2, 0});
            tr_trail(world, nodes[i],
                     &(tr_particles_def){TR_RIBBON, .color = TR_RGB(0x0000c0), .size.min = 0.6f});
        }
        shoot(quality);
        const tr_vec3 sky = seen_at(0, 0, 0);
        run_ticks(world, 2);
        for (int i = 0; i < 2; i++)
            tr_node_set_position(world, nodes[i], tr_v3(3, 4 * (float)i - 2, 0));
        run_ticks(world, 1);
        shoot(quality);
        for (int x = -10; x <= 25; x++) assert_true(seen_at(0.1f * (float)x, -2, 0).y < 120);
        assert_vec3_near(seen_at(0, 0, 0), sky, 0);
    }
}

static void add_dark_wall(float z) {
    ADD(.shape = TR_BOX, .size = {30, 30, 0.2f}, .position = {0, 0, z}, .color = TR_RGB(0),
        .texture = "bricks");
}

TEST(only_what_glows_and_can_be_seen_blooms_and_not_on_low) {
    EACH_QUALITY(quality) {
        tr_world *world = new_scene(tr_v3(0, 0, 6));
        tr_sky_set(world, &(tr_sky){.sun_strength = 8, .ambient = 8});
        add_dark_wall(-3);
        const tr_node ball = ADD(.shape = TR_SPHERE, .color = TR_RGB(0xff8000), .texture = "noise");
        shoot(quality);
        assert_true(seen_at(0, 0, 0).x > 180 && seen_at(0.7f, 0, 0).x < 3);

        tr_node_set_glow(world, ball, 1);
        shoot(quality);
        const tr_vec3 beside = seen_at(0.7f, 0, 0);
        if (quality == TR_QUALITY_LOW)
            assert_true(beside.x < 3);
        else
            assert_true(beside.x > 25 && beside.z < 3 && seen_at(1.2f, 0, 0).x < beside.x);

        add_dark_wall(1);
        shoot(quality);
        assert_true(seen_at(0, 0, 0).x < 3);
    }
}

TEST(a_silhouette_shows_evenly_where_a_tree_is_hidden_and_nowhere_else) {
    EACH_QUALITY(quality) {
        const tr_node figure = add_figure();
        tr_world *world = studio.frame.world;
        ADD(.shape = TR_BOX, .size = {2, 4, 0.1f}, .position = {1, 0, 3}, .color = TR_RGB(0));
        const uint64_t hash = tr_world_hash(world);
        shoot(quality);
        const tr_vec3 open = pixel(61, 64);

        tr_node_set_silhouette(world, figure, (tr_color){0, 0, 1, 0.5f});
        shoot(quality);
        assert_vec3_near(pixel(61, 64), open, 1);
        assert_vec3_near(pixel(67, 64), tr_v3(0, 0, 127), 3); // both boxes
        assert_vec3_near(pixel(80, 64), tr_v3(0, 0, 127), 3); // the parent
        assert_vec3_near(pixel(67, 32), tr_v3(0, 0, 127), 3); // the child
        assert_vec3_near(pixel(110, 64), tr_v3(0, 0, 0), 3);
        assert_int_equal(tr_world_hash(world), hash);

        tr_node_set_silhouette(world, figure, (tr_color){0});
        shoot(quality);
        assert_vec3_near(pixel(67, 64), tr_v3(0, 0, 0), 3);
    }
}

static int first_white_in_row(int y) {
    int x = 0;
    while (x < STUDIO_SIDE && !is_white(pixel(x, y))) x++;
    return x;
}

TEST(the_wind_moves_a_trees_top_and_not_its_foot) {
    tr_world *world = new_scene(tr_v3(0, 0, 6));
    add_dark_wall(-3);
    const tr_node tree = ADD(.sway = 10);
    const tr_node trunk = ADD(.parent = tree, .shape = TR_BOX, .size = {0.5f, 2.5f, 0.1f},
                              .position = {0, 1.25f, 0}, .glow = 1);
    int least = STUDIO_SIDE, most = 0;
    for (int step = 0; step < 12; step++) {
        run_ticks(world, 25);
        shoot(TR_QUALITY_LOW);
        assert_in_range(first_white_in_row(62), 57, 60);
        const int top = first_white_in_row(12);
        least = top < least ? top : least;
        most = top > most ? top : most;
    }
    assert_in_range(most - least, 8, 20);
    assert_vec3_near(tr_node_world_position(world, trunk), tr_v3(0, 1.25f, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_highlight_brightens_a_tree_and_outlines_only_its_silhouette),
        cmocka_unit_test(the_pointer_highlights_what_it_is_over_if_asked_to),
        cmocka_unit_test(water_runs_from_foam_through_shallow_to_deep_and_moves_with_time),
        cmocka_unit_test(water_takes_shadows_and_a_puff_lies_whole_on_it),
        cmocka_unit_test(ribbons_are_unbroken_and_nothing_joins_two_of_them),
        cmocka_unit_test(only_what_glows_and_can_be_seen_blooms_and_not_on_low),
        cmocka_unit_test(a_silhouette_shows_evenly_where_a_tree_is_hidden_and_nowhere_else),
        cmocka_unit_test(the_wind_moves_a_trees_top_and_not_its_foot),
    };
    return cmocka_run_group_tests_name("GL", tests, open_gl_studio, close_studio) +
           cmocka_run_group_tests_name("ES", tests, open_es_studio, close_studio);
}
