// What the player did, asked during a tick. A press and a release inside one tick both count.
// For what the pointer is on, see pick.h.
#ifndef TROUPE_CONTROLS_H
#define TROUPE_CONTROLS_H

#include <troupe/world.h>

TR_API_BEGIN

// A game's controls (see tr_game_def), whatever they are bound to. Prefer them to keys and buttons.
float tr_control_amount(const tr_world *world, const char *name); // 0 to 1; between, for a stick
bool tr_control_held(const tr_world *world, const char *name);
int tr_control_presses(const tr_world *world, const char *name); // in this tick
bool tr_control_released(const tr_world *world, const char *name);
// Four controls as a direction, no longer than 1: x is right, and y is up.
tr_vec2 tr_control_vector(const tr_world *world, const char *left, const char *right,
                          const char *down, const char *up);

bool tr_key_held(const tr_world *world, tr_key key);
bool tr_key_pressed(const tr_world *world, tr_key key);
bool tr_key_released(const tr_world *world, tr_key key);

bool tr_button_held(const tr_world *world, tr_button button);
bool tr_button_pressed(const tr_world *world, tr_button button);
bool tr_button_released(const tr_world *world, tr_button button);
int tr_wheel(const tr_world *world); // notches away from the player
// False while the pointer is off the window or on the interface.
bool tr_pointer(const tr_world *world, tr_ray *ray);
// Where it points on the level plane at this height. Also false, leaving `point` alone, if it
// points away from that.
bool tr_pointer_at_height(const tr_world *world, float height, tr_vec3 *point);

// Whether the widget with this id was used.
bool tr_command(const tr_world *world, const char *id);
// The same, for widgets that pick a value: stores the last one picked.
bool tr_command_value(const tr_world *world, const char *id, int *value);

// Every event of this tick, in order.
const tr_input *tr_inputs(const tr_world *world, size_t *count);

TR_API_END
#endif
