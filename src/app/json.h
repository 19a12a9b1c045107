// JSON values that never fail to be made, and lines of JSON.
#ifndef TR_APP_JSON_H
#define TR_APP_JSON_H

#include <jansson.h>
#include <stdio.h>
#include <troupe/camera.h>

// Nine digits keep every float exact.
#define TR_JSON_STYLE (JSON_COMPACT | JSON_REAL_PRECISION(9))

json_t *tr_json_text(const char *text); // null for NULL; bytes that are not UTF-8 become '?'
json_t *tr_json_float(float value);     // null if it is not finite
json_t *tr_json_vec3(tr_vec3 v);
json_t *tr_json_pixel(const tr_vec2 *pixel, const tr_view *view); // the nearest whole one, or null
json_t *tr_json_hash(uint64_t hash);                              // as 16 hexadecimal digits

// Writes the value on one line, and releases it.
void tr_json_put(json_t *value, FILE *stream);

#endif
