// A glTF file's bytes: buffers, images, and the accessors that make numbers of them.
#include "asset/model/assimp/gltf.h"
#include "asset/number.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125 };

bool tr_gltf_damaged(const tr_gltf *self, const char *part) {
    return TR_REFUSE_MODEL(self->source, "is damaged or cut short, in %s; fetch or export it again",
                           part);
}

json_t *tr_gltf_item(const tr_gltf *self, const char *list, const json_t *index) {
    if (!json_is_integer(index)) return NULL;
    return json_array_get(json_object_get(self->root, list), (size_t)json_integer_value(index));
}

// Cut to 31 bits, so that no sum or product of two overflows.
static uint64_t size_at(const json_t *object, const char *key) {
    const json_int_t size = json_integer_value(json_object_get(object, key));
    return size >= 0 && size < INT32_MAX ? (uint64_t)size : INT32_MAX;
}

static tr_bytes from_base64(tr_arena *storage, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes = tr_arena_allocate(storage, strlen(text) + 1, 1);
    size_t size = 0;
    unsigned bits = 0, held = 0;
    for (; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit) continue;
        bits = (bits << 6 | (unsigned)(digit - digits)) & 0xffff;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes[size++] = (uint8_t)(bits >> held);
    }
    return (tr_bytes){bytes, size};
}

static const char *unescaped(tr_arena *storage, const char *uri) {
    char *path = tr_arena_text(storage, uri), *to = path;
    for (; *uri; uri++) {
        uint64_t byte = (uint8_t)*uri;
        if (*uri == '%' && uri[1] && uri[2] &&
            tr_parse_unsigned((const char[]){uri[1], uri[2], 0}, 16, &byte))
            uri += 2;
        *to++ = (char)byte;
    }
    *to = 0;
    return path;
}

static bool is_inline(const char *uri) { return strncmp(uri, "data:", 5) == 0 && strchr(uri, ','); }

static bool fetch(tr_gltf *self, const char *uri, tr_bytes *bytes) {
    if (!is_inline(uri))
        return tr_model_source_find(self->source, unescaped(&self->storage, uri), bytes);
    *bytes = from_base64(&self->storage, strchr(uri, ','));
    return true;
}

bool tr_gltf_load_buffers(tr_gltf *self, tr_bytes packed) {
    const json_t *buffers = json_object_get(self->root, "buffers");
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        const char *uri = tr_json_text(json_array_get(buffers, i), "uri");
        tr_bytes bytes = packed;
        if (*uri && !fetch(self, uri, &bytes)) return false;
        TR_PUSH(self->buffers, bytes);
    }
    return true;
}

bool tr_gltf_buffer(const tr_gltf *self, const char *name, tr_bytes *bytes) {
    uint64_t index = 0;
    if (!tr_parse_unsigned(name, 10, &index) || index >= self->buffers.count) return false;
    *bytes = self->buffers.items[index];
    return true;
}

// Of the buffer view that `user` refers to, from the user's own offset.
static bool view_of(const tr_gltf *self, const json_t *user, tr_bytes *bytes, uint64_t *stride) {
    const json_t *view = tr_gltf_item(self, "bufferViews", json_object_get(user, "bufferView"));
    const uint64_t buffer = size_at(view, "buffer"), start = size_at(view, "byteOffset");
    const uint64_t length = size_at(view, "byteLength"), offset = size_at(user, "byteOffset");
    if (!length || buffer >= self->buffers.count || offset > length ||
        start + length > self->buffers.items[buffer].size)
        return false;
    *bytes = (tr_bytes){self->buffers.items[buffer].data + start + offset, length - offset};
    *stride = size_at(view, "byteStride");
    return true;
}

bool tr_gltf_image(tr_gltf *self, const char **name, tr_bytes *bytes) {
    const json_t *image =
        json_array_get(json_object_get(self->root, "images"), strtoul(*name, NULL, 10));
    const char *uri = tr_json_text(image, "uri"), *own = tr_json_text(image, "name");
    if (*own) *name = own;
    if (*uri && !is_inline(uri)) *name = uri;
    if (*uri) return fetch(self, uri, bytes);
    return view_of(self, image, bytes, &(uint64_t){0}) || tr_gltf_damaged(self, "an image");
}

static float number_at(const uint8_t *at, uint64_t type, bool normalized) {
    uint32_t bits = at[0];
    if (type >= SHORT) bits |= (uint32_t)at[1] << 8;
    if (type >= UNSIGNED_INT) bits |= (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    float number = (float)bits;
    switch (type) {
    case BYTE: return normalized ? tr_max((float)(int8_t)bits / 127, -1) : (float)(int8_t)bits;
    case SHORT: return normalized ? tr_max((float)(int16_t)bits / 32767, -1) : (float)(int16_t)bits;
    case UNSIGNED_BYTE: return normalized ? number / 255 : number;
    case UNSIGNED_SHORT: return normalized ? number / 65535 : number;
    case TR_GLTF_FLOAT: memcpy(&number, &bits, sizeof number); return number;
    default: return number;
    }
}

// `user` says where the numbers are, and `kind` what they are. With no view they are zeros.
static float *unpack(tr_gltf *self, const json_t *user, const json_t *kind, uint64_t count,
                     uint64_t width) {
    const uint64_t type = size_at(kind, "componentType");
    const uint64_t size = type >= UNSIGNED_INT ? 4 : type >= SHORT ? 2 : 1;
    if (type < BYTE || type > TR_GLTF_FLOAT || count * width == 0) return NULL;
    if (count * width > TR_MAX_MODEL_NUMBERS - self->unpacked) return NULL;
    self->unpacked += count * width;
    if (!json_object_get(user, "bufferView"))
        return tr_arena_allocate(&self->storage, count * width, sizeof(float));
    tr_bytes bytes;
    uint64_t stride = 0;
    if (!view_of(self, user, &bytes, &stride)) return NULL;
    if (stride == 0) stride = size * width;
    if ((count - 1) * stride + size * width > bytes.size) return NULL;
    float *numbers = tr_arena_allocate(&self->storage, count * width, sizeof *numbers);
    const bool normalized = json_is_true(json_object_get(kind, "normalized"));
    for (uint64_t i = 0; i < count; i++)
        for (uint64_t j = 0; j < width; j++)
            numbers[i * width + j] =
                number_at(bytes.data + i * stride + j * size, type, normalized);
    return numbers;
}

static bool apply_sparse(tr_gltf *self, const json_t *accessor, float *items,
                         const tr_gltf_numbers *numbers) {
    const json_t *sparse = json_object_get(accessor, "sparse");
    if (!sparse) return true;
    const json_t *where = json_object_get(sparse, "indices");
    const size_t count = size_at(sparse, "count"), width = numbers->width;
    const float *indices = unpack(self, where, where, count, 1);
    const float *values = unpack(self, json_object_get(sparse, "values"), accessor, count, width);
    for (size_t i = 0; i < count; i++) {
        if (!indices || !values || !(indices[i] >= 0 && indices[i] < (float)numbers->count))
            return false;
        memcpy(items + (size_t)indices[i] * width, values + i * width, width * sizeof *items);
    }
    return true;
}

bool tr_gltf_read(tr_gltf *self, const json_t *accessor, tr_gltf_numbers *numbers) {
    static const char *const types[] = {
        [1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [16] = "MAT4"};
    *numbers = (tr_gltf_numbers){.count = size_at(accessor, "count")};
    for (size_t i = 0; i < TR_COUNT(types); i++)
        if (types[i] && strcmp(types[i], tr_json_text(accessor, "type")) == 0) numbers->width = i;
    if ((uint64_t)numbers->count * numbers->width > TR_MAX_MODEL_NUMBERS - self->unpacked)
        return TR_REFUSE_MODEL(self->source, "holds more than %d numbers; simplify it",
                               TR_MAX_MODEL_NUMBERS);
    float *items = unpack(self, accessor, accessor, numbers->count, numbers->width);
    numbers->items = items;
    if (items && apply_sparse(self, accessor, items, numbers)) return true;
    tr_gltf_damaged(self, "its buffers or accessors");
    return false;
}
