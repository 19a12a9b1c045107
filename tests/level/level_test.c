// Levels from maps and from grids: cells, objects, the start and errors.
#include "asset/image/image.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <troupe/level.h>

static struct {
    scratch folder;
    tr_prefabs *prefabs;
    tr_tiled_map *map;
    tr_level *level;
    tr_error error;
} made;

static int set_up(void **fixture __attribute__((unused))) {
    made.folder = scratch_create();
    made.prefabs = tr_prefabs_create();
    scratch_write(&made.folder, "prefabs.yaml", "tree: {shape: cone}\n");
    tr_content *content = tr_content_open(made.folder.path, &made.error);
    const bool loaded = tr_prefabs_load(made.prefabs, content, "prefabs.yaml", &made.error);
    tr_content_close(content);
    return !loaded;
}

static void forget(void) {
    tr_level_destroy(made.level);
    tr_tiled_free(made.map);
}

static int tear_down(void **fixture __attribute__((unused))) {
    forget();
    tr_prefabs_destroy(made.prefabs);
    scratch_remove(&made.folder);
    return 0;
}

#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define VALUE(name, value) "<property name='" name "' value='" value "'/>"
#define TILE(id, name, value) "<tile id='" #id "'>" PROPERTY(name, value) "</tile>"
#define LAYER(attributes, cells) \
    "<layer " attributes " width='5' height='3'><data encoding='csv'>" cells "</data></layer>"
#define OBJECTS(all) "<objectgroup>" all "</objectgroup>"
#define ALL_ONES "1,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1"

// The map is 5 by 3 cells of 10 pixels. Its tiles are on line 2, and the rest on line 3.
static const tr_level *try_map(bool infinite, const char *tiles, const char *body) {
    char text[4096];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='5' height='3' tilewidth='10' tileheight='10' "
             "infinite='%d'>\n<tileset firstgid='1' name='set' tilewidth='10' tileheight='10' "
             "tilecount='4' columns='4'><image source='set.png' width='40' height='10'/>%s"
             "</tileset>\n%s</map>",
             infinite, tiles, body);
    scratch_write(&made.folder, "map.tmx", text);
    forget();
    made.level = NULL;
    made.map = tr_tiled_load_file(NULL, scratch_path(&made.folder, "map.tmx").path, &made.error);
    if (!made.map) fail_msg("%s", made.error.text);
    return made.level = tr_level_from_map(made.map, made.prefabs, &made.error);
}

static const tr_level *load(const char *tiles, const char *body) {
    if (!try_map(false, tiles, body)) fail_msg("%s", made.error.text);
    return made.level;
}

static const tr_level_cell *cell(int column, int row) {
    return tr_level_cell_at(made.level, column, row);
}

// A letter for each kind of cell, row by row.
static void assert_plan(const char *expected) {
    const tr_tiled_area area = made.level->area;
    char plan[64] = "";
    for (int i = 0; i < area.columns * area.rows; i++) plan[i] = "./#o_"[made.level->cells[i].kind];
    assert_string_equal(plan, expected);
}

TEST(walls_come_from_named_layers_and_solid_tiles) {
    load(TILE(1, "solid", "true") TILE(2, "height", "5") TILE(3, "prefab", "tree"),
         LAYER("name='ground'", "1,1,1,1,2, 1,1,1,1,1, 1,1,1,1,4")
             LAYER("name='WALLS'", "1,3,4,0,0, 0,0,0,0,0, 0,0,0,0,0")
                 LAYER("name='Collision' visible='0'", "0,0,1,0,0, 0,0,0,0,0, 1,0,0,0,0"));
    assert_plan("##o.#.....#....");
    assert_true(cell(0, 0)->wall_height == 3 && cell(1, 0)->wall_height == 5);
    assert_string_equal(cell(2, 0)->prefab, "tree");
    assert_string_equal(cell(4, 2)->prefab, "tree");
    assert_int_equal(cell(-1, 0)->kind, TR_CELL_VOID);
}

TEST(empty_cells_are_floor_unless_they_surround_a_drawn_shape) {
#define RING "0,1,1,1,0, 0,1,0,1,0, 0,1,1,1,0"
    load("", LAYER("name='walls'", RING));
    assert_plan(".###..#.#..###.");
    load("", LAYER("name='ground'", RING));
    assert_plan("_...__...__..._");
    load("", LAYER("name='ground'", RING) OBJECTS("<object type='spawn' x='5' y='5'/>"));
    assert_plan("...............");
    load("", "");
    assert_plan("...............");
}

TEST(an_infinite_map_keeps_its_negative_cells_and_has_void_round_its_walls) {
    assert_non_null(try_map(true, "",
                            "<layer name='walls' width='5' height='3'><data encoding='csv'>"
                            "<chunk x='-3' y='-6' width='3' height='3'>0,1,0,1,0,1,0,1,0</chunk>"
                            "</data></layer>"));
    assert_plan("_#_#.#_#_");
    assert_vec3_near(made.level->start, tr_v3(-1.5f, 0, -4.5f), 0);
    tr_nav *nav = tr_level_nav(made.level, 0);
    assert_false(tr_nav_solid(nav, made.level->start));
    assert_true(tr_nav_solid(nav, tr_v3(-2.5f, 0, -5.5f)));
    tr_nav_destroy(nav);
}

TEST(a_ramp_leads_up_a_cliff_and_walls_stand_on_their_floor) {
    const tr_level *level = load(TILE(1, "height", "1.5") TILE(2, "ramp", "true"),
                                 LAYER("name='ground'", "2,2,2,2,2, 1,3,3,3,2, 1,1,1,1,2")
                                     LAYER("name='walls'", "0,0,0,0,1, 0,0,0,0,0, 0,0,0,0,0")
                                         OBJECTS("<object type='npc' x='20' y='15'/>"));
    assert_true(cell(4, 0)->height == 1.5f && cell(4, 0)->wall_height == 3);
    assert_near(level->objects[0].position.y, 0.5, 1e-5);
    tr_nav *nav = tr_level_nav(level, 0);
    assert_near(tr_nav_height(nav, tr_v3(2.5f, 0, 1.5f)), 0.75, 1e-5);
    assert_false(tr_nav_clear(nav, tr_v3(0.5f, 0, 1.5f), tr_v3(0.5f, 0, 0.5f), 0.3f));
    assert_true(tr_nav_reachable(nav, tr_v3(0.5f, 0, 1.5f), tr_v3(0.5f, 0, 0.5f), 0.3f));
    tr_nav_destroy(nav);
}

TEST(objects_are_in_metres_and_props_block) {
    const tr_level *level = load(
        "",
        PROPERTY("cell_size", "2") LAYER("name='walls'", "0,0,1,0,0, 0,0,0,0,0, 0,0,1,0,0") OBJECTS(
            "<object name='hall' type='trigger' x='10' y='0' width='20' height='10'/>"
            "<object type='door' x='25' y='15'/><object type='Prop' x='45' y='5' rotation='90'/>"
            "<object type='spawn' x='2' y='27'>" PROPERTY("facing", "north") "</object>"));
    assert_string_equal(level->objects[0].name, "hall");
    assert_vec3_near(level->objects[0].position, tr_v3(4, 0, 1), 1e-5);
    assert_true(level->objects[0].size.x == 4 && level->objects[0].size.y == 2);
    assert_true(level->objects[1].facing == 90 && level->objects[2].facing == -90);
    assert_plan("..#.o.......#..");
    assert_vec3_near(level->start, tr_v3(0.4f, 0, 5.4f), 1e-5);
    assert_true(level->start_facing == 180);
}

TEST(the_start_is_always_free) {
#define SPLIT LAYER("name='walls'", "0,1,0,0,0, 0,1,0,0,0, 0,1,0,0,0")
    assert_vec3_near(load("", SPLIT)->start, tr_v3(3.5f, 0, 1.5f), 0);
    const tr_vec3 moved = load("", SPLIT OBJECTS("<object type='spawn' x='15' y='5'/>"))->start;
    assert_false(tr_cell_is_solid(cell((int)moved.x, (int)moved.z)));
    assert_null(try_map(false, "", LAYER("name='walls'", ALL_ONES)));
    assert_contains(made.error.text, "map.tmx: every cell is solid");
}

TEST(a_colour_comes_from_the_property_or_else_the_pictures) {
    tr_pixel pixels[400];
    for (int i = 0; i < 400; i++)
        pixels[i] =
            i % 40 < 10 ? (tr_pixel){255, 0, 0, 255} : (tr_pixel){0, 0, 255, i < 200 ? 255 : 0};
    const scratch image = scratch_path(&made.folder, "set.png");
    assert_true(tr_image_save_png(&(tr_image){pixels, 40, 10}, image.path, &made.error));
    load(TILE(2, "color", "#ff00ff00"),
         LAYER("name='ground'", ALL_ONES) LAYER("name='over'", "0,2,3,0,0, 0,0,0,0,0, 0,0,0,0,0"));
    remove(image.path);
    assert_true(cell(0, 0)->color.r > 0.8f && cell(0, 0)->color.b < 0.3f);
    assert_near(cell(1, 0)->color.r, cell(1, 0)->color.b, 0.1);
    assert_true(cell(2, 0)->color.g == 1 && cell(2, 0)->color.r == 0);
}

#define SOLID_TILE(id, values) \
    "<tile id='" #id "'><properties>" VALUE("solid", "true") values "</properties></tile>"

TEST(a_bridge_opens_the_water_under_it_and_a_sunken_blue_tile_is_water) {
    load(SOLID_TILE(1, VALUE("form", "water")) TILE(2, "form", "bridge")
             SOLID_TILE(3, VALUE("height", "-1") VALUE("color", "#3060c0")),
         LAYER("name='ground'", "1,2,2,1,4, 1,1,1,1,1, 1,1,1,1,1")
             LAYER("name='decks'", "0,0,3,0,0, 0,0,0,0,0, 0,0,0,0,0"));
    assert_true(cell(1, 0)->kind == TR_CELL_BLOCKED && cell(1, 0)->form == TR_AS_WATER &&
                cell(1, 0)->height < 0);
    assert_true(cell(2, 0)->kind == TR_CELL_FLOOR && cell(2, 0)->form == TR_AS_BRIDGE &&
                cell(2, 0)->height == 0);
    assert_int_equal(cell(4, 0)->form, TR_AS_WATER);
}

TEST(cover_may_be_a_prefab_and_is_hidden_by_a_floor_laid_over_it) {
    load(TILE(0, "cover", "tree") TILE(1, "cover", "Wheat") SOLID_TILE(3, VALUE("form", "cliff")),
         LAYER("name='ground'", "1,2,2,4,3, 3,3,3,3,3, 3,3,3,3,3")
             LAYER("name='road'", "0,0,3,0,0, 0,0,0,0,0, 0,0,0,0,0"));
    assert_string_equal(cell(0, 0)->cover.name, "tree");
    assert_string_equal(cell(1, 0)->cover.name, "wheat");
    assert_null(cell(2, 0)->cover.name);
    assert_true(cell(3, 0)->kind == TR_CELL_WALL && cell(3, 0)->form == TR_AS_CLIFF);

    tr_level_cell cells[100 * 100];
    for (size_t i = 0; i < TR_COUNT(cells); i++)
        cells[i] = (tr_level_cell){.cover = {"tree", .density = TR_MAX_COVER}};
    tr_level *thick = tr_level_create(&(tr_level_def){.area = {0, 0, 100, 100}, .cells = cells},
                                      made.prefabs, &made.error);
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = made.prefabs});
    tr_level_build(world, thick, 0);
    assert_in_range(tr_node_count(world), 15000, 21000); // it is thinned
    tr_world_destroy(world);
    tr_level_destroy(thick);
}

TEST(a_bad_property_is_named_with_its_place_and_remedy) {
    static const char *const cases[][3] = {
        {TILE(0, "height", "tall"), "",
         "map.tmx:2: the property 'height' of tile 0 of the tileset 'set' cannot be 'tall'; make "
         "it a number"},
        {TILE(0, "solid", "maybe"), "", "true or false"},
        {TILE(0, "color", "#12"), "", "#rrggbb"},
        {TILE(0, "texture", "brick"), "", "did you mean 'bricks'?"},
        {TILE(0, "form", "clif"), "", "did you mean 'cliff'?"},
        {TILE(0, "cover", "weat"), "", "did you mean 'wheat'?"},
        {"<tile id='0'><properties>" VALUE("cover", "wheat")
             VALUE("cover_density", "99") "</properties></tile>",
         "", "from 0 to 16"},
        {TILE(0, "prefab", "tre"), "", "did you mean 'tree'?"},
        {"", PROPERTY("cell_size", "0"), "map.tmx:3: the property 'cell_size' of the map"},
        {"", PROPERTY("lighting", "nigt"), "did you mean 'night'?"},
        {"", OBJECTS("<object id='7' type='prop'>" PROPERTY("prefab", "x") "</object>"),
         "map.tmx:3: object 7:"},
        {"", OBJECTS("<object type='light'>" PROPERTY("range", "-1") "</object>"),
         "from 0 to 1000"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        char body[512];
        snprintf(body, sizeof body, "%s%s", cases[i][1], LAYER("name='ground'", ALL_ONES));
        assert_null(try_map(false, cases[i][0], body));
        assert_contains(made.error.text, cases[i][2]);
    }
}

TEST(properties_that_mean_something_else_are_left_alone) {
    load(TILE(0, "color", "red") TILE(1, "texture", "art/mud.png") TILE(2, "ramp", "left")
             TILE(3, "cover", "half"),
         PROPERTY("lighting", "baked") LAYER("name='ground'", "1,2,3,4,1, 1,1,1,1,1, 1,1,1,1,1")
             OBJECTS("<object type='coin' x='1e9' y='5'>" PROPERTY("prefab",
                                                                   "Coin.prefab") "</object>"));
    assert_plan("...............");
}

TEST(a_grid_from_code_is_checked_too) {
    const tr_level_cell cells[] = {{.kind = TR_CELL_WALL}, {.prefab = "bush"}};
    tr_level_def def = {.name = "crypt", .area = {-1, 4, 2, 1}, .cells = cells};
    assert_null(tr_level_create(&def, made.prefabs, &made.error));
    assert_contains(made.error.text, "crypt: column 0, row 4:");
    def.area = (tr_tiled_area){0, 0, 2000, 2000};
    assert_null(tr_level_create(&def, made.prefabs, &made.error));
    assert_contains(made.error.text, "past the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_come_from_named_layers_and_solid_tiles),
        cmocka_unit_test(empty_cells_are_floor_unless_they_surround_a_drawn_shape),
        cmocka_unit_test(an_infinite_map_keeps_its_negative_cells_and_has_void_round_its_walls),
        cmocka_unit_test(a_ramp_leads_up_a_cliff_and_walls_stand_on_their_floor),
        cmocka_unit_test(objects_are_in_metres_and_props_block),
        cmocka_unit_test(the_start_is_always_free),
        cmocka_unit_test(a_colour_comes_from_the_property_or_else_the_pictures),
        cmocka_unit_test(a_bridge_opens_the_water_under_it_and_a_sunken_blue_tile_is_water),
        cmocka_unit_test(cover_may_be_a_prefab_and_is_hidden_by_a_floor_laid_over_it),
        cmocka_unit_test(a_bad_property_is_named_with_its_place_and_remedy),
        cmocka_unit_test(properties_that_mean_something_else_are_left_alone),
        cmocka_unit_test(a_grid_from_code_is_checked_too),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
