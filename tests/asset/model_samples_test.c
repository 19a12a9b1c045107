// Models from the folder "gltf" in TROUPE_TEST_DATA, against a reading of their JSON.
#include "support/test.h"

#include "asset/content.h"

#include <glob.h>
#include <jansson.h>
#include <stdio.h>
#include <troupe/model.h>

static json_t *read_json(const char *path) {
    tr_file file;
    tr_error error;
    assert_true(tr_file_read(path, TR_MAX_CONTENT_FILE, &file, &error));
    const size_t start = strncmp(file.bytes, "glTF", 4) == 0 ? 20 : 0;
    json_t *root = json_loadb(file.bytes + start, file.size - start, JSON_DISABLE_EOF_CHECK, NULL);
    free(file.bytes);
    assert_non_null(root);
    return root;
}

static const json_t *item(const json_t *root, const char *list, const json_t *index) {
    return index ? json_array_get(json_object_get(root, list), (size_t)json_integer_value(index))
                 : NULL;
}

static size_t triangles_of(const json_t *root, const json_t *primitive) {
    const json_t *corners = json_object_get(primitive, "indices"),
                 *mode = json_object_get(primitive, "mode");
    if (!corners) corners = json_object_get(json_object_get(primitive, "attributes"), "POSITION");
    const size_t count =
        (size_t)json_integer_value(json_object_get(item(root, "accessors", corners), "count"));
    if (!mode || json_integer_value(mode) == 4) return count / 3;
    return json_integer_value(mode) > 4 ? count - 2 : 0;
}

static size_t triangles_under(const json_t *root, const json_t *indices) {
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(indices); i++) {
        const json_t *node = item(root, "nodes", json_array_get(indices, i));
        const json_t *parts =
            json_object_get(item(root, "meshes", json_object_get(node, "mesh")), "primitives");
        for (size_t j = 0; j < json_array_size(parts); j++)
            total += triangles_of(root, json_array_get(parts, j));
        total += triangles_under(root, json_object_get(node, "children"));
    }
    return total;
}

static void check_model(const char *path) {
    json_t *root = read_json(path);
    const json_t *scene =
        json_array_get(json_object_get(root, "scenes"),
                       (size_t)json_integer_value(json_object_get(root, "scene")));
    const size_t triangles = triangles_under(root, json_object_get(scene, "nodes"));
    tr_error error;
    const tr_model *model = tr_model_load_file(path, &error);
    if (triangles == 0) {
        assert_null(model);
        assert_contains(error.text, "has no triangles");
    } else {
        if (!model) fail_msg("%s", error.text);
        assert_int_equal(tr_model_triangles(model), triangles);
        const json_t *clips = json_object_get(root, "animations");
        for (size_t i = 0; i < json_array_size(clips); i++) {
            const char *name = json_string_value(json_object_get(json_array_get(clips, i), "name"));
            assert_contains(tr_model_clip_name(model, i), name ? name : "clip_");
        }
        assert_null(tr_model_clip_name(model, json_array_size(clips)));
    }
    tr_model_release(model);
    json_decref(root);
}

TEST(each_loads_as_its_json_says) {
    const char *data = getenv("TROUPE_TEST_DATA");
    if (!data) skip();
    size_t checked = 0;
    for (int depth = 1; depth <= 3; depth++) {
        char pattern[TR_MAX_PATH];
        snprintf(pattern, sizeof pattern, "%s/gltf/%.*s.gl[bt]*", data, 2 * depth - 1, "*/*/*");
        glob_t found = {0};
        glob(pattern, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++, checked++) check_model(found.gl_pathv[i]);
        globfree(&found);
    }
    assert_true(checked > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_loads_as_its_json_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
