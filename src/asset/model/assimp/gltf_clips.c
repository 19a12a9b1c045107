// A glTF file's clips, made linear.
#include "asset/model/assimp/importer.h"

#include <stdio.h>

enum { CURVE_RATE = 60, MAX_CURVE_STEPS = 256 }; // keys a second, and between two of the file's

static void add_key(tr_importer *self, float time, const float *value, size_t width) {
    tr_key key = {.time = time};
    memcpy(key.value, value, width * sizeof *value);
    TR_PUSH(self->keys, key);
}

// Adds the keys that lie between two of a cubic spline's. `from` is the first one's value, and is
// followed by the tangent out of it, the tangent into the next, and the next one's value.
static bool add_curve(tr_importer *self, const float times[2], const float *from, size_t width) {
    const float span = times[1] - times[0];
    const int steps = (int)tr_clamp(ceilf(span * CURVE_RATE), 1, MAX_CURVE_STEPS);
    for (int step = 1; step < steps; step++) {
        const float t = (float)step / (float)steps, rest = 1 - t;
        const float parts[4] = {rest * rest * (1 + 2 * t), span * t * rest * rest,
                                -span * t * t * rest, t * t * (3 - 2 * t)};
        float value[4] = {0};
        for (size_t i = 0; i < 4 * width; i++) value[i % width] += parts[i / width] * from[i];
        add_key(self, times[0] + span * t, value, width);
    }
    return tr_import_count_keys(self, (size_t)steps);
}

static bool add_keys(tr_importer *self, const json_t *sampler, size_t width) {
    tr_gltf *gltf = &self->gltf;
    tr_gltf_numbers times, values;
    if (!tr_gltf_read(gltf, tr_gltf_item(gltf, "accessors", json_object_get(sampler, "input")),
                      &times) ||
        !tr_gltf_read(gltf, tr_gltf_item(gltf, "accessors", json_object_get(sampler, "output")),
                      &values) ||
        !tr_import_count_keys(self, times.count))
        return false;
    const char *interpolation = tr_json_text(sampler, "interpolation");
    const bool cubic = strcmp(interpolation, "CUBICSPLINE") == 0;
    const bool step = strcmp(interpolation, "STEP") == 0;
    const size_t each = cubic ? 3 : 1;
    if (values.width != width || values.count < times.count * each)
        return tr_gltf_damaged(gltf, "a clip");
    for (size_t i = 0; i < times.count; i++) {
        const float *value = values.items + (i * each + cubic) * width;
        add_key(self, times.items[i], value, width);
        if (i + 1 == times.count) break;
        if (step) add_key(self, times.items[i + 1], value, width);
        if (cubic && !add_curve(self, times.items + i, value, width)) return false;
    }
    return true;
}

static bool add_channel(tr_importer *self, const json_t *channel, const json_t *samplers) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    const json_t *target = json_object_get(channel, "target");
    const json_t *node = json_object_get(target, "node");
    const json_t *sampler =
        json_array_get(samplers, (size_t)json_integer_value(json_object_get(channel, "sampler")));
    char key[32];
    snprintf(key, sizeof key, "%" JSON_INTEGER_FORMAT, json_integer_value(node));
    for (tr_channel_kind kind = 0; node && kind < TR_COUNT(paths); kind++)
        if (strcmp(tr_json_text(target, "path"), paths[kind]) == 0)
            return add_keys(self, sampler, kind == TR_CHANNEL_ROTATION ? 4 : 3) &&
                   tr_import_end_channel(self, tr_imported_node(self, key), kind);
    return true;
}

bool tr_import_gltf_clips(tr_importer *self) {
    const json_t *clips = json_object_get(self->gltf.root, "animations");
    for (size_t i = 0; i < json_array_size(clips); i++) {
        const json_t *clip = json_array_get(clips, i);
        const json_t *channels = json_object_get(clip, "channels");
        for (size_t j = 0; j < json_array_size(channels); j++)
            if (!add_channel(self, json_array_get(channels, j), json_object_get(clip, "samplers")))
                return false;
        tr_import_end_clip(self, tr_json_text(clip, "name"));
    }
    return true;
}
