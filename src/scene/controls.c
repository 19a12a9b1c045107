#include <troupe/controls.h>

#include "core/require.h"
#include "scene/world.h"

static tr_switch key_of(const tr_world *world, tr_key key) {
    TR_REQUIRE((unsigned)key < TR_KEY_COUNT, "no such key");
    return world->input.keys[key];
}

static tr_switch button_of(const tr_world *world, tr_button button) {
    TR_REQUIRE((unsigned)button < TR_BUTTON_COUNT, "no such button");
    return world->input.buttons[button];
}

float tr_control_amount(const tr_world *world, const char *name) {
    return (float)tr_input_control(&world->input, name)->amount / TR_FULLY_DOWN;
}

bool tr_control_held(const tr_world *world, const char *name) {
    return tr_control_amount(world, name) > 0.5f;
}

int tr_control_presses(const tr_world *world, const char *name) {
    return tr_input_control(&world->input, name)->presses;
}

bool tr_control_released(const tr_world *world, const char *name) {
    return tr_input_control(&world->input, name)->released;
}

tr_vec2 tr_control_vector(const tr_world *world, const char *left, const char *right,
                          const char *down, const char *up) {
    const float x = tr_control_amount(world, right) - tr_control_amount(world, left);
    const float y = tr_control_amount(world, up) - tr_control_amount(world, down);
    const float length = tr_max(sqrtf(x * x + y * y), 1);
    return (tr_vec2){x / length, y / length};
}

bool tr_key_held(const tr_world *world, tr_key key) { return key_of(world, key).held; }
bool tr_key_pressed(const tr_world *world, tr_key key) { return key_of(world, key).pressed; }
bool tr_key_released(const tr_world *world, tr_key key) { return key_of(world, key).released; }

bool tr_button_held(const tr_world *world, tr_button button) {
    return button_of(world, button).held;
}

bool tr_button_pressed(const tr_world *world, tr_button button) {
    return button_of(world, button).pressed;
}

bool tr_button_released(const tr_world *world, tr_button button) {
    return button_of(world, button).released;
}

int tr_wheel(const tr_world *world) { return world->input.wheel; }

bool tr_pointer(const tr_world *world, tr_ray *ray) {
    if (world->input.pointing) *ray = world->input.ray;
    return world->input.pointing;
}

bool tr_pointer_at_height(const tr_world *world, float height, tr_vec3 *point) {
    tr_ray ray;
    if (!tr_pointer(world, &ray)) return false;
    const float distance = (height - ray.origin.y) / ray.direction.y;
    if (distance < 0 || !isfinite(distance)) return false;
    *point = tr_ray_point(ray, distance);
    point->y = height;
    return true;
}

const tr_input *tr_inputs(const tr_world *world, size_t *count) {
    *count = world->advancing ? world->input.event_count : 0;
    return world->input.events;
}

bool tr_command_value(const tr_world *world, const char *id, int *value) {
    size_t count = 0;
    const tr_input *events = tr_inputs(world, &count);
    while (count > 0) {
        const tr_input *event = &events[--count];
        if (event->kind != TR_INPUT_COMMAND || strcmp(event->command, id) != 0) continue;
        *value = event->amount;
        return true;
    }
    return false;
}

bool tr_command(const tr_world *world, const char *id) {
    int ignored = 0;
    return tr_command_value(world, id, &ignored);
}
