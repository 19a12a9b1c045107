// Input as plain data. It is resolved: it holds rays and command names, never pixels, so the
// size of the window and the language cannot change what it means.
#ifndef TROUPE_INPUT_H
#define TROUPE_INPUT_H

#include <troupe/math.h>

TR_API_BEGIN

// Letters and digits are their lower-case characters: 'v', '1'.
typedef enum tr_key {
    TR_KEY_NONE,
    TR_KEY_SPACE = ' ',
    TR_KEY_ESCAPE = 128,
    TR_KEY_ENTER,
    TR_KEY_TAB,
    TR_KEY_BACKSPACE,
    TR_KEY_DELETE,
    TR_KEY_LEFT,
    TR_KEY_RIGHT,
    TR_KEY_UP,
    TR_KEY_DOWN,
    TR_KEY_HOME,
    TR_KEY_END,
    TR_KEY_PAGE_UP,
    TR_KEY_PAGE_DOWN,
    TR_KEY_SHIFT,
    TR_KEY_CONTROL,
    TR_KEY_ALT,
    TR_KEY_F1,
    TR_KEY_F2,
    TR_KEY_F3,
    TR_KEY_F4,
    TR_KEY_F5,
    TR_KEY_F6,
    TR_KEY_F7,
    TR_KEY_F8,
    TR_KEY_F9,
    TR_KEY_F10,
    TR_KEY_F11,
    TR_KEY_F12,
    // A gamepad's buttons, named as on an Xbox's, then its triggers and each way of its sticks.
    TR_PAD_A,
    TR_PAD_B,
    TR_PAD_X,
    TR_PAD_Y,
    TR_PAD_BACK,
    TR_PAD_START,
    TR_PAD_LEFT_BUMPER,
    TR_PAD_RIGHT_BUMPER,
    TR_PAD_LEFT_CLICK,
    TR_PAD_RIGHT_CLICK,
    TR_PAD_LEFT,
    TR_PAD_RIGHT,
    TR_PAD_UP,
    TR_PAD_DOWN,
    TR_PAD_LEFT_TRIGGER,
    TR_PAD_RIGHT_TRIGGER,
    TR_STICK_LEFT,
    TR_STICK_RIGHT,
    TR_STICK_UP,
    TR_STICK_DOWN,
    TR_STICK2_LEFT,
    TR_STICK2_RIGHT,
    TR_STICK2_UP,
    TR_STICK2_DOWN,
    // For binding controls to. In tr_button's order.
    TR_MOUSE_LEFT,
    TR_MOUSE_RIGHT,
    TR_MOUSE_MIDDLE,
    TR_WHEEL_UP,
    TR_WHEEL_DOWN,
    TR_KEY_COUNT
} tr_key;

typedef enum tr_button { TR_LEFT, TR_RIGHT, TR_MIDDLE, TR_BUTTON_COUNT } tr_button;

typedef enum tr_input_kind {
    TR_INPUT_MOVE,  // ray, moment
    TR_INPUT_LEAVE, // the pointer went off the window or onto the interface
    TR_INPUT_DOWN,  // button, ray, moment
    TR_INPUT_UP,    // button
    TR_INPUT_WHEEL, // amount
    TR_INPUT_KEY_DOWN,
    TR_INPUT_KEY_UP,
    TR_INPUT_COMMAND, // command, amount
    TR_INPUT_CONTROL, // command, which is its name; amount, from 0 to TR_FULLY_DOWN
    TR_INPUT_KIND_COUNT
} tr_input_kind;

enum { TR_COMMAND_SIZE = 48, TR_MAX_WHEEL = 1000, TR_FULLY_DOWN = 100 };

// How far back a moment can lie, in ticks.
#define TR_EARLIEST_MOMENT (-15.0f)

typedef struct tr_input {
    tr_input_kind kind;
    tr_key key;
    tr_button button;
    int amount;
    tr_ray ray;
    // When the picture under the pointer was drawn: 1 is the end of the last tick and 0 its
    // start. It is below 0 if slow drawing left an older picture on the screen.
    float moment;
    char command[TR_COMMAND_SIZE]; // a widget's id
} tr_input;

enum { TR_MAX_CONTROLS = 64, TR_CONTROL_KEYS = 3 };

// Something that the player can do, and can bind to other keys. Its name is the key of its text.
typedef struct tr_control_def {
    const char *name;
    tr_key keys[TR_CONTROL_KEYS]; // by default: two for keyboard and mouse, and one for a gamepad
} tr_control_def;

const char *tr_key_name(tr_key key);          // "space", "v", "f5"; NULL if there is no such key
tr_key tr_key_named(const char *name);        // in any letter case; TR_KEY_NONE if unknown
const char *tr_button_name(tr_button button); // "left", "right" or "middle"
bool tr_button_named(const char *name, tr_button *button);

TR_API_END
#endif
