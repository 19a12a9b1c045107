// Levels in worlds: colliders, meshes, the courtyard, and maps that Tiled itself saved.
#include "scene/world.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <troupe/level.h>
#include <troupe/pick.h>

enum { WALLS = 5, SIDE = 20 };

static tr_world *built(const tr_level *level, const tr_prefabs *prefabs) {
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = prefabs});
    tr_level_build(world, level, WALLS);
    return world;
}

static tr_level *random_level(uint64_t seed) {
    tr_level_cell cells[SIDE * SIDE] = {{0}};
    tr_random random = tr_random_seeded(seed);
    for (int i = 1; i < SIDE * SIDE; i++) {
        cells[i].kind = tr_random_chance(&random, 0.5f) ? TR_CELL_WALL : TR_CELL_FLOOR;
        cells[i].height = tr_random_chance(&random, 0.2f) ? 1 : 0;
    }
    tr_error error;
    return tr_level_create(
        &(tr_level_def){.area = {-7, -9, SIDE, SIDE}, .cell_size = 2, .cells = cells}, NULL,
        &error);
}

TEST(colliders_cover_just_the_walls_and_raised_floors) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        tr_level *level = random_level(seed);
        tr_world *world = built(level, NULL);
        for (int row = -10; row < SIDE - 8; row++)
            for (int column = -8; column < SIDE - 6; column++) {
                const tr_level_cell *cell = tr_level_cell_at(level, column, row);
                const tr_ray down = {{2 * (float)column + 1, 9, 2 * (float)row + 1}, {0, -1, 0}};
                tr_hit hit;
                tr_raycast(world, down, 20, &(tr_filter){.layers = TR_LAYER_BIT(WALLS)}, &hit);
                assert_near(hit.point.y, cell->height + cell->wall_height, 1e-4);
            }
        tr_world_destroy(world);
        tr_level_destroy(level);
    }
}

// Of the triangles that face exactly that way, and lie at least that high.
static float area_facing(const tr_world *world, tr_vec3 way, float lowest) {
    float area = 0;
    TR_EACH (form, world->forms.all)
        for (size_t i = 0; i < form->mesh.index_count; i += 3) {
            tr_vec3 at[3];
            for (size_t n = 0; n < 3; n++)
                at[n] = form->mesh.vertices[form->mesh.indices[i + n]].position;
            const tr_vec3 normal = tr_cross(tr_sub(at[1], at[0]), tr_sub(at[2], at[0]));
            const bool within = fabsf(at[0].x) < 9 && fabsf(at[0].z) < 9 && at[0].y >= lowest;
            if (within && tr_dot(tr_normalize(normal), way) > 0.9999f)
                area += tr_length(normal) / 2;
        }
    return area;
}

TEST(the_top_of_a_thick_wall_has_no_dark_spot) {
    tr_level_cell cells[SIDE * SIDE] = {{0}};
    for (int i = 0; i < 4; i++) cells[(9 + i / 2) * SIDE + 9 + i % 2].kind = TR_CELL_WALL;
    tr_error error;
    tr_level *level = tr_level_create(
        &(tr_level_def){.area = {-10, -10, SIDE, SIDE}, .cells = cells}, NULL, &error);
    tr_world *world = built(level, NULL);
    const float top = tr_level_cell_at(level, 0, 0)->wall_height;
    int found = 0;
    TR_EACH (form, world->forms.all)
        for (size_t i = 0; i < form->mesh.index_count; i++) {
            const tr_vertex *at = &form->mesh.vertices[form->mesh.indices[i]];
            if (tr_distance(at->position, tr_v3(0, top, 0)) > 0.01f) continue;
            const size_t next = i % 3 == 2 ? i - 2 : i + 1; // of the same triangle
            assert_near(at->color.g, form->mesh.vertices[form->mesh.indices[next]].color.g, 0.02);
            found++;
        }
    assert_true(found >= 4);
    tr_world_destroy(world);
    tr_level_destroy(level);
}

TEST(a_block_of_wall_has_one_collider_and_only_its_outer_faces) {
    tr_level_cell cells[SIDE * SIDE] = {{0}};
    for (int i = 0; i < 16; i++) cells[(8 + i / 4) * SIDE + 8 + i % 4].kind = TR_CELL_WALL;
    tr_error error;
    tr_level *level = tr_level_create(
        &(tr_level_def){.area = {-10, -10, SIDE, SIDE}, .cells = cells}, NULL, &error);
    tr_world *world = built(level, NULL);
    assert_int_equal(tr_overlap_sphere(world, tr_v3(0, 0, 0), 99, NULL, NULL, 0), 1);
    assert_near(area_facing(world, tr_v3(0, 1, 0), 3), 16, 1e-3);
    for (int turn = 0; turn < 360; turn += 90)
        assert_near(area_facing(world, tr_v3(tr_sin((float)turn), 0, tr_cos((float)turn)), 0), 12,
                    0.6);
    tr_world_destroy(world);
    tr_level_destroy(level);
}

static tr_vec3 place_of(const tr_level *level, const char *name) {
    size_t i = 0;
    while (i < level->object_count && strcmp(level->objects[i].name, name) != 0) i++;
    assert_true(i < level->object_count);
    return level->objects[i].position;
}

static void assert_unnamed_with_a_light_for_each(const tr_world *world, const tr_level *level) {
    int lights = 0;
    for (tr_node node = tr_node_next(world, (tr_node){0}); node.slot;
         node = tr_node_next(world, node)) {
        assert_string_equal(tr_node_name(world, node), "");
        lights += tr_node_light(world, node).range > 0;
    }
    for (size_t i = 0; i < level->object_count; i++)
        lights -= tr_level_object_is(&level->objects[i], "light");
    assert_int_equal(lights, 1); // the shrine's
}

TEST(the_courtyard_has_a_terrace_a_room_behind_a_door_and_a_closed_garden) {
    tr_error error = {""};
    tr_content *content = tr_content_open(TEST_SOURCE_DIR "/content/rpg", &error);
    tr_prefabs *prefabs = tr_prefabs_create();
    assert_true(tr_prefabs_load(prefabs, content, "prefabs/level.yaml", &error));
    tr_tiled_map *map = tr_tiled_load(content, "maps/courtyard.tmx", &error);
    tr_level *level = tr_level_from_map(map, prefabs, &error);
    assert_string_equal(error.text, "");
    tr_nav *nav = tr_level_nav(level, 0);
    assert_true(place_of(level, "sage").y == 1.5f);
    assert_true(tr_nav_reachable(nav, level->start, place_of(level, "sage"), 0.4f));
    assert_false(tr_nav_reachable(nav, level->start, place_of(level, "lost_potion"), 0.4f));
    assert_true(tr_nav_reachable(nav, level->start, place_of(level, "hoard"), 0.4f));
    tr_nav_set_solid(nav, place_of(level, "store_door"), true);
    assert_false(tr_nav_reachable(nav, level->start, place_of(level, "hoard"), 0.4f));

    tr_world *world = built(level, prefabs);
    assert_unnamed_with_a_light_for_each(world, level);
    tr_world_destroy(world);
    tr_nav_destroy(nav);
    tr_level_destroy(level);
    tr_tiled_free(map);
    tr_prefabs_destroy(prefabs);
    tr_content_close(content);
}

TEST(a_light_object_changes_only_what_it_sets) {
    const tr_level_cell floor = {0};
    const tr_level_object object = {.class_name = "light", .light.strength = 3};
    tr_error error;
    tr_level *level = tr_level_create(
        &(tr_level_def){
            .area = {0, 0, 1, 1}, .cells = &floor, .objects = &object, .object_count = 1},
        NULL, &error);
    tr_world *world = built(level, NULL);
    const tr_light light = tr_node_light(world, tr_node_at(&world->nodes, world->nodes.end - 1));
    assert_true(light.strength == 3 && light.range == 8);
    tr_world_destroy(world);
    tr_level_destroy(level);
}

static void assert_alike(const tr_level *a, const tr_level *b) {
    assert_memory_equal(&a->area, &b->area, sizeof a->area);
    for (int i = 0; i < a->area.columns * a->area.rows; i++) {
        assert_int_equal(a->cells[i].kind, b->cells[i].kind);
        assert_memory_equal(&a->cells[i].color, &b->cells[i].color, sizeof(tr_color));
        assert_memory_equal(&a->floors[i], &b->floors[i], sizeof(tr_nav_floor));
    }
    assert_vec3_near(a->start, b->start, 1e-3);
    assert_int_equal(a->object_count, b->object_count);
    for (size_t i = 0; i < a->object_count; i++)
        assert_vec3_near(a->objects[i].position, b->objects[i].position, 1e-3);
}

// Returns whether the map has a twin in JSON.
static bool check_sample(const tr_tiled_map *map, const char *path) {
    tr_error error = {""};
    tr_level *level = tr_level_from_map(map, NULL, &error);
    assert_string_equal(error.text, "");
    tr_world_destroy(built(level, NULL));
    bool twinned = false;
    for (int i = 0; i < 2; i++) {
        char other[4096];
        snprintf(other, sizeof other, "%.*s%s", (int)strlen(path) - 3, path, i ? "tmj" : "json");
        tr_tiled_map *twin_map = tr_tiled_load_file(NULL, other, &error);
        if (!twin_map) continue;
        tr_level *twin = tr_level_from_map(twin_map, NULL, &error);
        assert_non_null(twin);
        // That one was saved without the property `solid`, which its twin has.
        if (!strstr(other, "isometric-infinite.tmj")) assert_alike(level, twin);
        twinned = true;
        tr_level_destroy(twin);
        tr_tiled_free(twin_map);
    }
    tr_level_destroy(level);
    return twinned;
}

TEST(every_sample_map_is_a_level_and_the_same_from_xml_and_json) {
    const char *data = getenv("TROUPE_TEST_DATA");
    if (!data) skip();
    glob_t found = {0};
    for (int depth = 0; depth < 6; depth++) {
        char pattern[4096];
        snprintf(pattern, sizeof pattern, "%s/tiled/%.*s*.tmx", data, depth * 2, "*/*/*/*/*/");
        glob(pattern, depth ? GLOB_APPEND : 0, NULL, &found);
    }
    int twins = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        tr_error error;
        tr_tiled_map *map = tr_tiled_load_file(NULL, found.gl_pathv[i], &error);
        if (map) twins += check_sample(map, found.gl_pathv[i]);
        tr_tiled_free(map);
    }
    assert_true(twins >= 10);
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colliders_cover_just_the_walls_and_raised_floors),
        cmocka_unit_test(the_top_of_a_thick_wall_has_no_dark_spot),
        cmocka_unit_test(a_block_of_wall_has_one_collider_and_only_its_outer_faces),
        cmocka_unit_test(the_courtyard_has_a_terrace_a_room_behind_a_door_and_a_closed_garden),
        cmocka_unit_test(a_light_object_changes_only_what_it_sets),
        cmocka_unit_test(every_sample_map_is_a_level_and_the_same_from_xml_and_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
