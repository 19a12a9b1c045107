// Reads a glTF or GLB file's JSON, and refuses what cannot be drawn.
#include "asset/model/assimp/gltf.h"

#include "asset/number.h"
#include "asset/phrase.h"

enum { GLB_HEADER = 12, CHUNK_HEADER = 8 };

// Takes a GLB chunk from the front of `rest`. One that is cut short comes back short.
static tr_bytes take_chunk(tr_bytes *rest) {
    if (rest->size < CHUNK_HEADER) return (tr_bytes){rest->data, 0};
    size_t size = 0;
    for (int i = 3; i >= 0; i--) size = size << 8 | rest->data[i];
    if (size > rest->size - CHUNK_HEADER) size = rest->size - CHUNK_HEADER;
    const tr_bytes chunk = {rest->data + CHUNK_HEADER, size};
    *rest = (tr_bytes){chunk.data + size, rest->size - CHUNK_HEADER - size};
    return chunk;
}

static bool parse(tr_gltf *self, tr_bytes *packed) {
    const tr_file *file = &self->source->file;
    const char *start = tr_skip_bom(file->bytes);
    tr_bytes text = {(const uint8_t *)start, file->size - (size_t)(start - file->bytes)};
    const bool binary = text.size >= GLB_HEADER && memcmp(start, "glTF", 4) == 0;
    if (binary) {
        *packed = (tr_bytes){text.data + GLB_HEADER, text.size - GLB_HEADER};
        text = take_chunk(packed);
        *packed = take_chunk(packed);
    }
    json_error_t fault;
    self->root = json_loadb((const char *)text.data, text.size, JSON_DISABLE_EOF_CHECK, &fault);
    if (!self->root)
        return tr_fail_at(self->source->error, file->path, binary ? 0 : fault.line,
                          "is not glTF, or is damaged or cut short (%s); fetch or export it again",
                          fault.text);
    return tr_json_text(json_object_get(self->root, "asset"), "version")[0] == '2' ||
           TR_REFUSE_MODEL(self->source, "is not of glTF version 2; export it again");
}

static bool check_extensions(const tr_gltf *self, tr_names *ignored) {
    static const char *const read[] = {"KHR_texture_transform", "KHR_materials_unlit",
                                       "KHR_materials_pbrSpecularGlossiness",
                                       "KHR_mesh_quantization"};
    static const char *const refused[][2] = {
        {"KHR_draco_mesh_compression", "Draco compression"},
        {"EXT_meshopt_compression", "meshopt compression"},
        {"KHR_meshopt_compression", "meshopt compression"},
        {"KHR_texture_basisu", "KTX images"},
        {"EXT_texture_webp", "WebP images"},
        {"EXT_texture_avif", "AVIF images"},
        {"EXT_mesh_gpu_instancing", "GPU instances"},
    };
    size_t index = 0;
    const json_t *name = NULL;
    json_array_foreach(json_object_get(self->root, "extensionsRequired"), index, name) {
        for (size_t i = 0; json_is_string(name) && i < TR_COUNT(refused); i++)
            if (strcmp(json_string_value(name), refused[i][0]) == 0)
                return TR_REFUSE_MODEL(
                    self->source, "uses %s (%s), which cannot be read; export it again without",
                    refused[i][1], refused[i][0]);
    }
    json_array_foreach(json_object_get(self->root, "extensionsUsed"), index, name) {
        bool known = !json_is_string(name);
        for (size_t i = 0; !known && i < TR_COUNT(read); i++)
            known = strcmp(json_string_value(name), read[i]) == 0;
        if (!known) tr_names_add(ignored, json_string_value(name));
    }
    return true;
}

bool tr_gltf_open(tr_gltf *self, tr_names *ignored, tr_bytes *text) {
    tr_bytes packed = {0};
    if (!parse(self, &packed) || !check_extensions(self, ignored)) return false;
    if (json_array_size(json_object_get(self->root, "nodes")) == 0 ||
        json_array_size(json_object_get(self->root, "scenes")) == 0)
        return tr_refuse_empty_model(self->source);
    return tr_gltf_load_buffers(self, packed) && tr_gltf_rewrite(self, ignored, text);
}

void tr_gltf_close(tr_gltf *self) {
    json_decref(self->root);
    free(self->buffers.items);
    tr_arena_free(&self->storage);
}

static float part_of(const json_t *node, const char *key, size_t index, float fallback) {
    const json_t *number = json_array_get(json_object_get(node, key), index);
    return json_is_number(number) ? (float)json_number_value(number) : fallback;
}

static tr_vec3 vector_of(const json_t *node, const char *key, float fallback) {
    return tr_v3(part_of(node, key, 0, fallback), part_of(node, key, 1, fallback),
                 part_of(node, key, 2, fallback));
}

// Taking assimp's matrix apart again would move a mirrored scale to other axes than the clips use.
void tr_gltf_describe_node(const tr_gltf *self, const char *name, tr_model_node *node) {
    uint64_t index = 0;
    if (!tr_parse_unsigned(name, 10, &index)) return;
    const json_t *from = json_array_get(json_object_get(self->root, "nodes"), index);
    node->name = tr_json_text(from, "name");
    if (json_object_get(from, "matrix")) return;
    const tr_vec3 axis = vector_of(from, "rotation", 0);
    node->position = vector_of(from, "translation", 0);
    node->rotation =
        tr_quat_normalize((tr_quat){axis.x, axis.y, axis.z, part_of(from, "rotation", 3, 1)});
    node->scale = vector_of(from, "scale", 1);
}
