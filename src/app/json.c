#include "app/json.h"

#include "core/memory.h"

#include <inttypes.h>
#include <string.h>

json_t *tr_json_text(const char *text) {
    json_t *value = text ? json_string(text) : json_null();
    if (value || !text) return value;
    char *plain = tr_allocate(strlen(text) + 1, 1);
    for (size_t i = 0; text[i]; i++)
        plain[i] = (char)((unsigned char)text[i] < 128 ? text[i] : '?');
    value = json_string(plain);
    free(plain);
    return value;
}

json_t *tr_json_float(float value) { return isfinite(value) ? json_real(value) : json_null(); }

json_t *tr_json_vec3(tr_vec3 v) {
    return json_pack("[ooo]", tr_json_float(v.x), tr_json_float(v.y), tr_json_float(v.z));
}

json_t *tr_json_pixel(const tr_vec2 *pixel, const tr_view *view) {
    if (!pixel) return json_null();
    return json_pack("[ii]", (int)tr_min(roundf(pixel->x), view->size.x - 1),
                     (int)tr_min(roundf(pixel->y), view->size.y - 1));
}

json_t *tr_json_hash(uint64_t hash) { return json_sprintf("%016" PRIx64, hash); }

void tr_json_put(json_t *value, FILE *stream) {
    json_dumpf(value, stream, TR_JSON_STYLE);
    fputc('\n', stream);
    json_decref(value);
}
