// Resolved input as JSON: a list of the event's kind and its values.
#include "app/replay/recording.h"

#include <string.h>

static const char *const kinds[TR_INPUT_KIND_COUNT] = {
    [TR_INPUT_MOVE] = "move",    [TR_INPUT_LEAVE] = "leave",     [TR_INPUT_DOWN] = "down",
    [TR_INPUT_UP] = "up",        [TR_INPUT_WHEEL] = "wheel",     [TR_INPUT_KEY_DOWN] = "keydown",
    [TR_INPUT_KEY_UP] = "keyup", [TR_INPUT_COMMAND] = "command", [TR_INPUT_CONTROL] = "control",
};

json_t *tr_input_encode(const tr_input *event) {
    const char *kind = kinds[event->kind];
    switch (event->kind) {
    case TR_INPUT_MOVE:
    case TR_INPUT_DOWN: {
        json_t *list = json_pack("[soof]", kind, tr_json_vec3(event->ray.origin),
                                 tr_json_vec3(event->ray.direction), (double)event->moment);
        if (event->kind == TR_INPUT_DOWN)
            json_array_append_new(list, json_string(tr_button_name(event->button)));
        return list;
    }
    case TR_INPUT_UP: return json_pack("[ss]", kind, tr_button_name(event->button));
    case TR_INPUT_WHEEL: return json_pack("[si]", kind, event->amount);
    case TR_INPUT_KEY_DOWN:
    case TR_INPUT_KEY_UP: return json_pack("[ss]", kind, tr_key_name(event->key));
    case TR_INPUT_COMMAND:
    case TR_INPUT_CONTROL:
        return json_pack("[soi]", kind, tr_json_text(event->command), event->amount);
    default: return json_pack("[s]", kind);
    }
}

static bool decode_float(const json_t *value, float low, float high, float *number) {
    const double read = json_number_value(value);
    if (!json_is_number(value) || read < low || read > high) return false;
    *number = (float)read;
    return true;
}

static bool decode_vec3(const json_t *value, tr_vec3 *v) {
    const float limit = 1e9f;
    return json_array_size(value) == 3 &&
           decode_float(json_array_get(value, 0), -limit, limit, &v->x) &&
           decode_float(json_array_get(value, 1), -limit, limit, &v->y) &&
           decode_float(json_array_get(value, 2), -limit, limit, &v->z);
}

static bool decode_pointer(const json_t *list, tr_input *event) {
    return decode_vec3(json_array_get(list, 1), &event->ray.origin) &&
           decode_vec3(json_array_get(list, 2), &event->ray.direction) &&
           fabsf(tr_length(event->ray.direction) - 1) < 1e-3f &&
           decode_float(json_array_get(list, 3), TR_EARLIEST_MOMENT, 1, &event->moment);
}

static bool decode_int(const json_t *value, json_int_t limit, int *number) {
    const json_int_t read = json_integer_value(value);
    *number = (int)read;
    return json_is_integer(value) && read >= -limit - 1 && read <= limit;
}

static const char *text_at(const json_t *list, size_t index) {
    const char *text = json_string_value(json_array_get(list, index));
    return text ? text : "";
}

bool tr_input_decode(const json_t *value, tr_input *event) {
    *event = (tr_input){.kind = TR_INPUT_MOVE};
    while (event->kind < TR_INPUT_KIND_COUNT && strcmp(kinds[event->kind], text_at(value, 0)) != 0)
        event->kind++;
    const char *name = text_at(value, 1);
    switch (event->kind) {
    case TR_INPUT_MOVE: return decode_pointer(value, event);
    case TR_INPUT_LEAVE: return true;
    case TR_INPUT_DOWN:
        return decode_pointer(value, event) && tr_button_named(text_at(value, 4), &event->button);
    case TR_INPUT_UP: return tr_button_named(name, &event->button);
    case TR_INPUT_WHEEL: return decode_int(json_array_get(value, 1), TR_MAX_WHEEL, &event->amount);
    case TR_INPUT_KEY_DOWN:
    case TR_INPUT_KEY_UP: event->key = tr_key_named(name); return event->key != TR_KEY_NONE;
    case TR_INPUT_COMMAND:
    case TR_INPUT_CONTROL:
        if (strlen(name) >= sizeof event->command) return false;
        memcpy(event->command, name, strlen(name));
        return decode_int(json_array_get(value, 2), INT32_MAX, &event->amount) &&
               (event->kind == TR_INPUT_COMMAND ||
                (event->amount >= 0 && event->amount <= TR_FULLY_DOWN));
    default: return false;
    }
}
