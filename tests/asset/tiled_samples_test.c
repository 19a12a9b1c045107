// Maps that Tiled itself saved, from the folder "tiled" in TROUPE_TEST_DATA.
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <troupe/tiled.h>

static glob_t find(const char *pattern) {
    const char *data = getenv("TROUPE_TEST_DATA");
    if (!data) skip();
    glob_t found = {0};
    for (int depth = 0; depth < 6; depth++) {
        char whole[4096];
        snprintf(whole, sizeof whole, "%s/tiled/%.*s%s", data, depth * 2, "*/*/*/*/*/", pattern);
        glob(whole, depth ? GLOB_APPEND : 0, NULL, &found);
    }
    assert_true(found.gl_pathc > 0);
    return found;
}

static bool mentions(const char *path, const char *word) {
    char line[4096];
    FILE *file = fopen(path, "rb");
    bool found = false;
    while (!found && fgets(line, sizeof line, file)) found = strstr(line, word);
    fclose(file);
    return found;
}

TEST(every_map_loads_or_is_refused_for_its_orientation) {
    static const char *const patterns[] = {"*.tm[xj]", "*.json"};
    for (size_t p = 0; p < TR_COUNT(patterns); p++) {
        glob_t found = find(patterns[p]);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *path = found.gl_pathv[i];
            tr_error error = {""};
            tr_tiled_map *map = tr_tiled_load_file(NULL, path, &error);
            if (!mentions(path, "<map ") && !mentions(path, "\"layers\""))
                assert_contains(error.text, "not a map");
            else if (mentions(path, "\"hexagonal\""))
                assert_contains(error.text, "'hexagonal' maps");
            else if (mentions(path, "\"staggered\""))
                assert_contains(error.text, "'staggered' maps");
            else if (!map)
                fail_msg("%s", error.text);
            tr_tiled_free(map);
        }
        globfree(&found);
    }
}

// XML keeps six digits of a position, and JSON keeps all.
static void same_point(tr_vec2 a, tr_vec2 b) {
    assert_near(a.x, b.x, 1e-3);
    assert_near(a.y, b.y, 1e-3);
}

// One sample was given the property "solid" after its JSON twin was saved.
static bool twin_lacks_solid;

static void same_properties(const tr_tiled_properties *a, const tr_tiled_properties *b) {
    if (twin_lacks_solid && a->count == 1 && b->count == 0 && tr_tiled_find(a, "solid")) return;
    for (; a && b; a = a->inherited, b = b->inherited) {
        assert_int_equal(a->count, b->count);
        for (size_t i = 0; i < a->count; i++) {
            assert_string_equal(a->items[i].name, b->items[i].name);
            assert_string_equal(a->items[i].text, b->items[i].text);
            assert_int_equal(a->items[i].type, b->items[i].type);
            assert_near(a->items[i].number, b->items[i].number, 0);
        }
    }
    assert_true(!a && !b);
}

static void same_tile(const tr_tiled_tile *a, const tr_tiled_tile *b) {
    assert_string_equal(a->tileset, b->tileset);
    assert_string_equal(a->class_name, b->class_name);
    assert_string_equal(a->image, b->image);
    assert_true(a->id == b->id && !a->image_path == !b->image_path);
    assert_true(a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height);
    same_properties(&a->properties, &b->properties);
}

static void same_layer(const tr_tiled_layer *a, const tr_tiled_layer *b) {
    for (; a && b; a = a->group, b = b->group) {
        assert_string_equal(a->name, b->name);
        assert_string_equal(a->class_name, b->class_name);
        assert_true(a->visible == b->visible && a->filled == b->filled);
        same_point(a->offset, b->offset);
        same_properties(&a->properties, &b->properties);
        assert_memory_equal(&a->area, &b->area, sizeof a->area);
        assert_memory_equal(a->cells, b->cells,
                            sizeof *a->cells * (size_t)a->area.columns * (size_t)a->area.rows);
    }
    assert_true(!a && !b);
}

static void same_object(const tr_tiled_object *a, const tr_tiled_object *b) {
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->class_name, b->class_name);
    assert_true(a->id == b->id && a->visible == b->visible && a->flips == b->flips);
    assert_int_equal(a->shape, b->shape);
    same_layer(a->layer, b->layer);
    same_point(a->center, b->center);
    same_point(a->size, b->size);
    assert_near(a->rotation, b->rotation, 1e-3);
    assert_int_equal(a->point_count, b->point_count);
    for (size_t i = 0; i < a->point_count; i++) same_point(a->points[i], b->points[i]);
    if (a->shape == TR_TILED_TILE) same_tile(a->tile, b->tile);
    same_properties(&a->properties, &b->properties);
}

static void same_map(const tr_tiled_map *a, const tr_tiled_map *b) {
    assert_string_equal(a->class_name, b->class_name);
    assert_true(a->isometric == b->isometric && a->infinite == b->infinite);
    assert_true(a->tile_width == b->tile_width && a->tile_height == b->tile_height);
    assert_memory_equal(&a->area, &b->area, sizeof a->area);
    same_properties(&a->properties, &b->properties);
    assert_int_equal(a->tile_count, b->tile_count);
    assert_int_equal(a->layer_count, b->layer_count);
    assert_int_equal(a->object_count, b->object_count);
    for (size_t i = 0; i < a->tile_count; i++) same_tile(&a->tiles[i], &b->tiles[i]);
    for (size_t i = 0; i < a->layer_count; i++) same_layer(&a->layers[i], &b->layers[i]);
    for (size_t i = 0; i < a->object_count; i++) same_object(&a->objects[i], &b->objects[i]);
}

// Returns false if either does not load.
static bool compare(const char *a, const char *b) {
    tr_error error;
    tr_tiled_map *first = tr_tiled_load_file(NULL, a, &error);
    tr_tiled_map *second = tr_tiled_load_file(NULL, b, &error);
    const bool both = first && second;
    if (both) {
        print_message("%s\n", b);
        twin_lacks_solid = strstr(b, "isometric-infinite.tmj");
        same_map(first, second);
    }
    tr_tiled_free(first);
    tr_tiled_free(second);
    return both;
}

TEST(xml_and_json_twins_are_the_same_map) {
    glob_t found = find("*.tmx");
    int twins = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        for (int form = 0; form < 2; form++) {
            char twin[4096];
            snprintf(twin, sizeof twin, "%.*s%s", (int)strlen(path) - 3, path,
                     form ? "json" : "tmj");
            twins += compare(path, twin);
        }
    }
    assert_in_range(twins, 14, 1000);
    globfree(&found);
}

TEST(one_map_in_five_encodings_is_the_same_map) {
    static const char *const others[] = {"tiled_base64.tmx", "tiled_base64_gzip.tmx",
                                         "tiled_base64_zlib.tmx", "tiled_base64_zstandard.tmx"};
    glob_t csv = find("tiled_csv.tmx");
    for (size_t i = 0; i < TR_COUNT(others); i++) {
        glob_t other = find(others[i]);
        assert_true(compare(csv.gl_pathv[0], other.gl_pathv[0]));
        globfree(&other);
    }
    globfree(&csv);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_loads_or_is_refused_for_its_orientation),
        cmocka_unit_test(xml_and_json_twins_are_the_same_map),
        cmocka_unit_test(one_map_in_five_encodings_is_the_same_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
