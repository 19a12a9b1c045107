// Writes small glTF files.
#ifndef TEST_ASSET_GLTF_WRITER_H
#define TEST_ASSET_GLTF_WRITER_H

#include "support/scratch.h"
#include "support/test.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

typedef struct numbers {
    const char *type;
    int count, component;
    const void *bytes;
    size_t size;
} numbers;

// clang-format off
#define NUMBERS(type, count, component, of, ...) \
    {type, count, component, (const of[]){__VA_ARGS__}, sizeof((const of[]){__VA_ARGS__})}
#define FLOATS(type, count, ...) NUMBERS(type, count, 5126, float, __VA_ARGS__)
#define TRIANGLE FLOATS("VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 2, 0)
// `members` has ' for ". By default there is one node, with a mesh of the first accessor.
#define WRITE_GLTF(folder, name, members, ...) \
    write_gltf(folder, name, members, (const numbers[]){__VA_ARGS__, {0}})
// clang-format on

static inline json_t *parse_quoted(const char *members) {
    char text[4096];
    snprintf(text, sizeof text, "{%s}", members);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    json_error_t fault;
    json_t *parsed = json_loads(text, 0, &fault);
    if (!parsed) fail_msg("%s", fault.text);
    return parsed;
}

// The numbers go to NAME.bin. Unsigned shorts are normalised.
static inline void write_gltf(const scratch *folder, const char *name, const char *members,
                              const numbers *lists) {
    char bytes[4096], bin[128];
    json_t *views = json_array(), *accessors = json_array();
    size_t size = 0;
    for (int i = 0; lists[i].type; size += lists[i++].size) {
        memcpy(bytes + size, lists[i].bytes, lists[i].size);
        json_array_append_new(views, json_pack("{si si si}", "buffer", 0, "byteOffset", (int)size,
                                               "byteLength", (int)lists[i].size));
        json_array_append_new(accessors, json_pack("{si ss si si sb}", "bufferView", i, "type",
                                                   lists[i].type, "count", lists[i].count,
                                                   "componentType", lists[i].component,
                                                   "normalized", lists[i].component == 5123));
    }
    snprintf(bin, sizeof bin, "%s.bin", name);
    scratch_write_bytes(folder, bin, bytes, size);
    json_t *root = parse_quoted(
        "'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]");
    const char *slash = strrchr(bin, '/');
    json_object_update_new(root, json_pack("{so so s[{ss si}]}", "bufferViews", views, "accessors",
                                           accessors, "buffers", "uri", slash ? slash + 1 : bin,
                                           "byteLength", (int)size));
    json_object_update_new(root, parse_quoted(members));
    assert_int_equal(json_dump_file(root, scratch_path(folder, name).path, 0), 0);
    json_decref(root);
}

#endif
