// How levels are drawn: borders, cliffs, water, cover, surroundings, sky and weather.
#include "physics/particles.h"
#include "scene/world.h"
#include "support/test.h"

#include <troupe/level.h>

enum { SIDE = 12, CELLS = SIDE * SIDE };

// None has grass, whose tufts would be in the way of rays.
static const tr_level_cell sand = {.color = TR_RGB(0xf0d020), .texture = "noise"};
static const tr_level_cell clay = {.color = TR_RGB(0x2030f0), .texture = "noise"};
static const tr_level_cell pond = {TR_CELL_BLOCKED, -0.5f, .color = TR_RGB(0x3070b0),
                                   .form = TR_AS_WATER};

typedef struct triangle {
    tr_vertex at[3];
    bool is_water;
} triangle;

typedef struct scene {
    tr_level_cell cells[CELLS];
    float cell_size;
    tr_level_look look;
    const tr_prefabs *prefabs;
    tr_level *level;
    tr_world *world;
    TR_ARRAY(triangle) triangles; // within 8 cells of the level
} scene;

static scene filled_with(tr_level_cell cell) {
    scene made = {.cell_size = 1};
    for (int i = 0; i < CELLS; i++) made.cells[i] = cell;
    return made;
}

static void build(scene *self) {
    tr_error error = {""};
    self->level =
        tr_level_create(&(tr_level_def){.area = {0, 0, SIDE, SIDE}, self->cell_size, self->cells},
                        self->prefabs, &error);
    assert_string_equal(error.text, "");
    self->level->look = self->look;
    self->world = tr_world_create(&(tr_world_def){.prefabs = self->prefabs});
    tr_level_build(self->world, self->level, 0);
    for (uint32_t slot = 1; slot < self->world->nodes.end; slot++) {
        const tr_look *look = &self->world->nodes.looks[slot];
        if (!look->form) continue;
        const tr_mesh *mesh = &self->world->forms.all.items[look->form - 1].mesh;
        for (const uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count;
             index += 3) {
            const triangle found = {
                {mesh->vertices[index[0]], mesh->vertices[index[1]], mesh->vertices[index[2]]},
                look->is_water};
            const tr_vec3 at = tr_scale(found.at[0].position, 1 / self->cell_size);
            if (tr_max(fabsf(at.x - 6), fabsf(at.z - 6)) < 14) TR_PUSH(self->triangles, found);
        }
    }
}

static void release(scene *self) {
    free(self->triangles.items);
    tr_world_destroy(self->world);
    tr_level_destroy(self->level);
}

typedef struct sight {
    float distance;
    tr_vec3 point;
    tr_color color;
    bool is_front, is_water;
} sight;

// The nearest triangle, whichever way it faces.
static sight look_along(const scene *self, tr_vec3 from, tr_vec3 way) {
    sight seen = {.distance = INFINITY};
    TR_EACH (each, self->triangles) {
        const tr_vec3 one = tr_sub(each->at[1].position, each->at[0].position);
        const tr_vec3 other = tr_sub(each->at[2].position, each->at[0].position);
        const tr_vec3 to = tr_sub(from, each->at[0].position), square = tr_cross(way, other);
        const float facing = tr_dot(one, square);
        if (fabsf(facing) < 1e-7f) continue;
        const float u = tr_dot(to, square) / facing;
        if (u < 0 || u > 1) continue;
        const float v = tr_dot(way, tr_cross(to, one)) / facing;
        const float distance = tr_dot(other, tr_cross(to, one)) / facing;
        if (v < 0 || u + v > 1 || distance < 0 || distance > seen.distance) continue;
        seen = (sight){distance, tr_add(from, tr_scale(way, distance)),
                       tr_color_mix(tr_color_mix(each->at[0].color, each->at[1].color,
                                                 u / tr_max(1 - v, 1e-6f)),
                                    each->at[2].color, v),
                       facing > 0, each->is_water};
    }
    assert_true(isfinite(seen.distance));
    return seen;
}

static sight look_down(const scene *self, float x, float z) {
    return look_along(self, tr_v3(x, 30, z), tr_v3(0, -1, 0));
}

static scene random_landscape(uint64_t seed) {
    const tr_level_cell kinds[] = {
        sand,
        sand,
        clay,
        pond,
        {.height = 1.5f, .color = TR_RGB(0xc0a080), .texture = "noise"},
        {.texture = "stone"},
        {.texture = "planks"},
        {.form = TR_AS_BRIDGE},
        {TR_CELL_WALL, .wall_height = 2, .texture = "noise", .form = TR_AS_CLIFF},
        {TR_CELL_WALL, .wall_height = 4, .texture = "noise", .form = TR_AS_CLIFF},
    };
    scene made = filled_with(sand);
    made.cell_size = seed % 2 ? 1 : 2;
    tr_random random = tr_random_seeded(seed);
    for (int i = 1; i < CELLS; i++)
        made.cells[i] = i > SIDE && tr_random_chance(&random, 0.6f)
                            ? made.cells[i - (tr_random_chance(&random, 0.5f) ? 1 : SIDE)]
                            : kinds[tr_random_index(&random, TR_COUNT(kinds))];
    build(&made);
    return made;
}

TEST(no_view_from_overhead_finds_a_crack) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        scene made = random_landscape(seed);
        tr_random random = tr_random_seeded(seed);
        for (int i = 0; i < 200; i++) {
            const float turn = tr_random_float(&random, 0, 360),
                        x = tr_random_float(&random, 0, SIDE);
            const tr_vec3 way = {tr_sin(turn), -1, tr_cos(turn)};
            const tr_vec3 to =
                tr_scale(tr_v3(x, 0, tr_random_float(&random, 0, SIDE)), made.cell_size);
            assert_true(look_along(&made, tr_sub(to, tr_scale(way, 6)), way).is_front);
        }
        release(&made);
    }
}

TEST(a_walker_stands_on_what_is_drawn) {
    for (uint64_t seed = 4; seed < 8; seed++) {
        scene made = random_landscape(seed);
        int over_rock = 0;
        for (int i = 0; i < CELLS; i++) {
            const int row = i / SIDE;
            if (tr_cell_is_solid(&made.cells[i])) continue;
            const sight seen = look_down(&made, ((float)(i % SIDE) + 0.47f) * made.cell_size,
                                         ((float)row + 0.48f) * made.cell_size);
            assert_true(seen.point.y > made.cells[i].height - 0.07f);
            over_rock += seen.point.y > made.cells[i].height + 0.02f;
        }
        assert_in_range(over_rock, 0, 2); // in a nook one cell wide
        release(&made);
    }
}

// The sand's cells are those above the diagonal. Returns how far their edge is from a straight
// line.
static float raggedness(tr_level_cell other) {
    scene made = filled_with(other);
    for (int i = 0; i < CELLS; i++)
        if (i % SIDE > i / SIDE) made.cells[i] = sand;
    build(&made);
    float furthest = 0;
    TR_EACH (each, made.triangles)
        for (const tr_vertex *corner = each->at; corner < each->at + 3; corner++) {
            const tr_vec3 at = corner->position;
            if (at.z > 2 && at.z < SIDE - 2 && fabsf(at.x - 6) < 6 &&
                corner->color.r > corner->color.b)
                furthest = tr_max(furthest, at.z + 0.5f - at.x);
        }
    release(&made);
    return furthest;
}

TEST(stairs_of_soil_become_a_slope_and_those_of_planks_stay) {
    assert_true(raggedness(clay) < 0.3f);
    assert_near(raggedness((tr_level_cell){.color = clay.color, .texture = "planks"}), 0.5, 1e-4);
}

TEST(a_river_foams_at_its_banks_and_runs_under_its_bridge_and_off_the_map) {
    scene made = filled_with(sand);
    for (int i = 0; i < CELLS; i++)
        if (i % SIDE >= 4 && i % SIDE < 9)
            made.cells[i] = i / SIDE == 3 ? (tr_level_cell){.form = TR_AS_BRIDGE} : pond;
    made.look.current = (tr_vec2){0, 2};
    build(&made);
    const sight middle = look_down(&made, 6.4f, 8.3f), bank = look_down(&made, 4.45f, 8.3f);
    assert_true(middle.is_water && bank.is_water && made.world->water.flow.y == 2);
    assert_true(bank.color.g < 0.25f && middle.color.g > 0.9f); // the distance from a bank
    assert_near(look_down(&made, 6.45f, 3.4f).point.y, 0, 0.02);
    const sight under = look_along(&made, tr_v3(6.45f, -0.3f, 3.4f), tr_v3(0, -1, 0));
    assert_true(under.is_water);
    assert_near(under.point.y, -0.5, 1e-4);
    assert_true(look_down(&made, 6.4f, -2.3f).is_water);
    assert_false(look_down(&made, 1.4f, -2.3f).is_water);
    release(&made);
}

TEST(a_level_can_be_an_island_or_float_over_a_drop) {
    scene island = filled_with(sand), floating = filled_with(sand);
    island.look.surroundings = (tr_surroundings){clay.color, .water = pond.color};
    floating.look.surroundings = (tr_surroundings){clay.color, .drop = 20};
    build(&island);
    build(&floating);
    assert_true(look_down(&island, -3.3f, 5.4f).is_water);
    const sight below = look_down(&floating, -3.3f, 5.4f);
    assert_near(below.point.y, -20, 0.2);
    assert_true(below.color.b > below.color.r);
    release(&island);
    release(&floating);
}

TEST(cover_adds_triangles_but_next_to_no_nodes) {
    scene bare = filled_with(sand);
    build(&bare);
    for (const char *const *name = tr_cover_names; *name; name++) {
        tr_level_cell cell = sand;
        cell.cover = (tr_cover){*name, .density = 2};
        scene covered = filled_with(cell);
        build(&covered);
        assert_true(covered.triangles.count >= bare.triangles.count + 2 * 4 * CELLS);
        assert_true(tr_node_count(covered.world) <=
                    tr_node_count(bare.world) + 9); // one to a chunk
        release(&covered);
    }
    release(&bare);
}

TEST(the_smallest_and_largest_cells_and_heights_give_sound_meshes) {
    static const float sizes[] = {0.1f, 100};
    for (size_t i = 0; i < TR_COUNT(sizes); i++) {
        scene made = filled_with(sand);
        made.cell_size = sizes[i];
        for (int form = 0; form <= TR_AS_PILLAR; form++) {
            made.cells[1 + form] =
                (tr_level_cell){TR_CELL_WALL, 1000, 1000, .form = (tr_cell_form)form};
            made.cells[SIDE + form] = (tr_level_cell){.height = -1000, .form = (tr_cell_form)form};
        }
        build(&made);
        assert_in_range(made.triangles.count, 2 * CELLS, 20000);
        TR_EACH (form, made.world->forms.all)
            for (size_t n = 0; n < form->mesh.vertex_count; n++)
                assert_true(isfinite(tr_length(form->mesh.vertices[n].position)));
        release(&made);
    }
}

TEST(a_sky_changes_only_what_it_sets) {
    scene made = filled_with(sand);
    made.look.sky = (tr_sky){.ambient = 3, .horizon = TR_RGB(0xff0000)};
    build(&made);
    const tr_sky sky = tr_sky_get(made.world);
    assert_true(sky.ambient == 3 && sky.horizon.g == 0 && sky.fog.max == 95);
    release(&made);
}

TEST(weather_follows_the_camera_and_settles_to_a_steady_amount) {
    const tr_weather snow = {TR_SNOW, .amount = 0.5f};
    scene made = filled_with(sand);
    made.look.weather.items = &snow;
    made.look.weather.count = 1;
    build(&made);
    tr_camera_cut(made.world, &(tr_camera){.position = {500, 9, 9}, .target = {500, 0, 0}});
    for (int i = 0; i < 400; i++) tr_world_tick(made.world);
    const size_t allocations = allocation_count();
    for (int i = 0; i < 300; i++) tr_world_tick(made.world);
    assert_int_equal(allocation_count(), allocations);
    size_t count = 0;
    const tr_speck *specks = tr_specks_at(made.world, 1, &count);
    assert_in_range(count, 250, 400);
    for (size_t i = 0; i < count; i++) assert_near(specks[i].position.x, 500, 22);
    release(&made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_view_from_overhead_finds_a_crack),
        cmocka_unit_test(a_walker_stands_on_what_is_drawn),
        cmocka_unit_test(stairs_of_soil_become_a_slope_and_those_of_planks_stay),
        cmocka_unit_test(a_river_foams_at_its_banks_and_runs_under_its_bridge_and_off_the_map),
        cmocka_unit_test(a_level_can_be_an_island_or_float_over_a_drop),
        cmocka_unit_test(cover_adds_triangles_but_next_to_no_nodes),
        cmocka_unit_test(the_smallest_and_largest_cells_and_heights_give_sound_meshes),
        cmocka_unit_test(a_sky_changes_only_what_it_sets),
        cmocka_unit_test(weather_follows_the_camera_and_settles_to_a_steady_amount),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
