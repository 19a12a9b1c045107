// Writes a glTF file again for assimp, with only what is to be drawn. Each accessor that is used
// is checked, and becomes plain 32-bit numbers in a buffer of its own.
#include "asset/model/assimp/gltf.h"

enum { UNSIGNED_SHORT = 5123, UNSIGNED_INT = 5125, MAX_DEPTH = 256 };

typedef struct rewrite {
    tr_gltf *gltf;
    tr_names *ignored;
    json_t *root, *accessors, *views, *buffers;
} rewrite;

static json_t *list_of(const json_t *object, const char *key) {
    return json_object_get(object, key);
}
static json_t *number_as_name(size_t number) { return json_sprintf("%zu", number); }

// Returns its index.
static json_t *add_accessor(rewrite *self, const tr_gltf_numbers *numbers, const char *shape,
                            int type) {
    tr_gltf *gltf = self->gltf;
    const size_t count = numbers->count * numbers->width;
    tr_bytes bytes = {(const uint8_t *)numbers->items, count * (type == UNSIGNED_SHORT ? 2 : 4)};
    if (type != TR_GLTF_FLOAT) {
        void *whole = tr_arena_allocate(&gltf->storage, bytes.size, 1);
        for (size_t i = 0; i < count; i++)
            if (type == UNSIGNED_INT)
                ((uint32_t *)whole)[i] = (uint32_t)numbers->items[i];
            else
                ((uint16_t *)whole)[i] = (uint16_t)numbers->items[i];
        bytes.data = whole;
    }
    const json_int_t index = (json_int_t)json_array_size(self->accessors),
                     size = (json_int_t)bytes.size;
    json_array_append_new(
        self->buffers,
        json_pack("{so sI}", "uri", number_as_name(gltf->buffers.count), "byteLength", size));
    json_array_append_new(self->views, json_pack("{sI sI}", "buffer", index, "byteLength", size));
    json_array_append_new(self->accessors,
                          json_pack("{sI si sI ss}", "bufferView", index, "componentType", type,
                                    "count", (json_int_t)numbers->count, "type", shape));
    TR_PUSH(gltf->buffers, bytes);
    return json_integer(index);
}

// What an accessor must be like. With a limit, it holds whole numbers below that.
typedef struct need {
    size_t count; // set, if it is 0
    size_t width, limit;
    int type;
} need;

static bool redirect(rewrite *self, json_t *user, const char *key, need *wanted) {
    const json_t *accessor = tr_gltf_item(self->gltf, "accessors", json_object_get(user, key));
    tr_gltf_numbers numbers;
    if (!tr_gltf_read(self->gltf, accessor, &numbers)) return false;
    if (!wanted->count) wanted->count = numbers.count;
    bool sound = numbers.count >= wanted->count && numbers.width == wanted->width;
    numbers.count = wanted->count;
    for (size_t i = 0; sound && wanted->limit && i < numbers.count * numbers.width; i++)
        sound = numbers.items[i] >= 0 && numbers.items[i] < (float)wanted->limit;
    if (!sound) return tr_gltf_damaged(self->gltf, "its vertices, indices or bones");
    json_object_set_new(user, key,
                        add_accessor(self, &numbers, tr_json_text(accessor, "type"), wanted->type));
    return true;
}

// Assimp leaves the alpha of a colour of three parts at 0.
static bool redirect_colors(rewrite *self, json_t *attributes, size_t count) {
    const json_t *index = json_object_get(attributes, "COLOR_0");
    tr_gltf_numbers given;
    if (!index) return true;
    if (!tr_gltf_read(self->gltf, tr_gltf_item(self->gltf, "accessors", index), &given))
        return false;
    if (given.count < count) return tr_gltf_damaged(self->gltf, "its colours");
    float *colors = tr_arena_allocate(&self->gltf->storage, count * 4, sizeof *colors);
    for (size_t i = 0; i < count * 4; i++)
        colors[i] = i % 4 < given.width ? given.items[i / 4 * given.width + i % 4] : 1;
    json_object_set_new(
        attributes, "COLOR_0",
        add_accessor(self, &(tr_gltf_numbers){colors, count, 4}, "VEC4", TR_GLTF_FLOAT));
    return true;
}

// A new object with only those of these keys that the other has.
static json_t *part_of(const json_t *object, const char *const *keys) {
    json_t *part = json_object();
    for (; *keys; keys++)
        json_object_set_new(part, *keys, json_deep_copy(json_object_get(object, *keys)));
    return part;
}

#define PART_OF(object, ...) part_of(object, (const char *const[]){__VA_ARGS__, NULL})

static bool rewrite_primitive(rewrite *self, json_t *primitive) {
    static const struct {
        const char *key;
        size_t width;
    } kept[] = {{"POSITION", 3},   {"NORMAL", 3},     {"TEXCOORD_0", 2},
                {"TEXCOORD_1", 2}, {"TEXCOORD_2", 2}, {"JOINTS_0", 4},
                {"WEIGHTS_0", 4},  {"JOINTS_1", 4},   {"WEIGHTS_1", 4}};
    const json_t *given = json_object_get(primitive, "attributes");
    json_t *attributes = PART_OF(given, "COLOR_0");
    size_t count = 0;
    bool sound = true;
    for (size_t i = 0; sound && i < TR_COUNT(kept); i++) {
        if (json_object_set(attributes, kept[i].key, json_object_get(given, kept[i].key)) != 0 &&
            i > 0)
            continue;
        need wanted = {count, kept[i].width, 0, TR_GLTF_FLOAT};
        if (kept[i].key[0] == 'J') wanted = (need){count, 4, UINT16_MAX + 1, UNSIGNED_SHORT};
        sound = redirect(self, attributes, kept[i].key, &wanted);
        count = wanted.count;
    }
    sound = sound && redirect_colors(self, attributes, count);
    json_object_set_new(primitive, "attributes", attributes);
    if (json_object_del(primitive, "targets") == 0) tr_names_add(self->ignored, "morph targets");
    json_object_del(primitive, "extensions");
    need corners = {0, 1, count, UNSIGNED_INT};
    if (sound && json_object_get(primitive, "indices")) {
        sound = redirect(self, primitive, "indices", &corners);
        count = corners.count;
    }
    if (count < 3) json_object_set_new(primitive, "mode", json_integer(0)); // points
    return sound;
}

static bool rewrite_meshes(rewrite *self) {
    size_t i = 0, j = 0;
    json_t *mesh = NULL, *primitive = NULL, *skin = NULL;
    json_array_foreach(list_of(self->root, "meshes"), i, mesh) {
        json_object_del(mesh, "weights");
        json_array_foreach(list_of(mesh, "primitives"), j, primitive) {
            if (!rewrite_primitive(self, primitive)) return false;
        }
    }
    json_array_foreach(list_of(self->root, "skins"), i, skin) {
        need wanted = {json_array_size(list_of(skin, "joints")), 16, 0, TR_GLTF_FLOAT};
        if (wanted.count == 0) return tr_gltf_damaged(self->gltf, "a skin");
        if (json_object_get(skin, "inverseBindMatrices")) {
            if (!redirect(self, skin, "inverseBindMatrices", &wanted)) return false;
            continue;
        }
        float *ones = tr_arena_allocate(&self->gltf->storage, wanted.count * 16, sizeof *ones);
        for (j = 0; j < wanted.count * 16; j++) ones[j] = j % 16 % 5 == 0 ? 1 : 0;
        json_object_set_new(
            skin, "inverseBindMatrices",
            add_accessor(self, &(tr_gltf_numbers){ones, wanted.count, 16}, "MAT4", TR_GLTF_FLOAT));
    }
    return true;
}

// Assimp follows children by recursion, and copies a node for each parent that it has.
static bool claim_tree(const rewrite *self, const json_t *indices, int depth, bool *claimed) {
    for (size_t i = 0; i < json_array_size(indices); i++) {
        const json_t *index = json_array_get(indices, i);
        const json_t *node = tr_gltf_item(self->gltf, "nodes", index);
        if (!node || claimed[json_integer_value(index)])
            return tr_gltf_damaged(self->gltf, "its tree of nodes");
        if (depth == MAX_DEPTH)
            return TR_REFUSE_MODEL(self->gltf->source,
                                   "its nodes nest more than %d deep; flatten them", MAX_DEPTH);
        claimed[json_integer_value(index)] = true;
        if (!claim_tree(self, list_of(node, "children"), depth + 1, claimed)) return false;
    }
    return true;
}

static bool rewrite_nodes(rewrite *self) {
    const json_t *file = self->gltf->root, *nodes = list_of(file, "nodes");
    if (json_array_size(nodes) > TR_MAX_MODEL_NODES)
        return tr_refuse_crowded_model(self->gltf->source);
    json_t *roots =
        list_of(json_array_get(list_of(file, "scenes"),
                               (size_t)json_integer_value(json_object_get(file, "scene"))),
                "nodes");
    if (json_array_size(roots) == 0) return tr_refuse_empty_model(self->gltf->source);
    bool claimed[TR_MAX_MODEL_NODES] = {0};
    if (!claim_tree(self, roots, 0, claimed)) return false;
    json_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *from = claimed[i] ? json_array_get(nodes, i) : NULL;
        json_t *node = PART_OF(from, "children", "mesh", "skin", "matrix");
        if (json_object_get(from, "camera")) tr_names_add(self->ignored, "cameras");
        json_object_set_new(node, "name", number_as_name(i));
        json_array_append_new(kept, node);
    }
    json_object_set_new(self->root, "nodes", kept);
    json_object_set_new(self->root, "scenes", json_pack("[{sO}]", "nodes", roots));
    return true;
}

bool tr_gltf_rewrite(tr_gltf *gltf, tr_names *ignored, tr_bytes *text) {
    rewrite self = {gltf,
                    ignored,
                    PART_OF(gltf->root, "meshes", "skins", "materials", "textures", "samplers",
                            "extensionsUsed"),
                    json_array(),
                    json_array(),
                    json_array()};
    json_t *images = json_array();
    for (size_t i = 0; i < json_array_size(list_of(gltf->root, "images")); i++)
        json_array_append_new(images, json_pack("{so}", "uri", number_as_name(i)));
    json_object_update_new(self.root,
                           json_pack("{s{ss} si so so so so}", "asset", "version", "2.0", "scene",
                                     0, "images", images, "accessors", self.accessors,
                                     "bufferViews", self.views, "buffers", self.buffers));
    const bool sound = rewrite_nodes(&self) && rewrite_meshes(&self);
    if (sound) {
        text->size = json_dumpb(self.root, NULL, 0, JSON_COMPACT);
        char *written = tr_arena_allocate(&gltf->storage, text->size, 1);
        json_dumpb(self.root, written, text->size, JSON_COMPACT);
        text->data = (const uint8_t *)written;
    }
    json_decref(self.root);
    return sound;
}
