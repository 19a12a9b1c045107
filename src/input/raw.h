// Input as it comes from a mouse, a keyboard, a gamepad and a touch screen, or from a script that
// stands in for them.
#ifndef TR_INPUT_RAW_H
#define TR_INPUT_RAW_H

#include <troupe/input.h>

typedef enum tr_raw_kind {
    TR_RAW_MOVE, // pixel
    TR_RAW_LEAVE,
    TR_RAW_DOWN, // button, where the pointer last moved to
    TR_RAW_UP,
    TR_RAW_WHEEL, // amount
    TR_RAW_KEY_DOWN,
    TR_RAW_KEY_UP,
    TR_RAW_AXIS,   // key, a trigger or a way of a stick; amount, from 0 to TR_FULLY_DOWN
    TR_RAW_UNPLUG, // a gamepad is gone
    TR_RAW_BLUR,   // the window lost the focus, and will not hear of releases
    TR_RAW_QUIT,
    TR_RAW_TOUCH_SCREEN, // the player has one and no mouse, though nothing has touched it yet
    TR_RAW_FINGER_DOWN,  // finger, pixel
    TR_RAW_FINGER_MOVE,  // finger, pixel
    TR_RAW_FINGER_UP,    // finger
    TR_RAW_FINGER_LOST,  // finger, which the system has taken for a gesture of its own
} tr_raw_kind;

typedef struct tr_raw_input {
    tr_raw_kind kind;
    tr_vec2 pixel;
    tr_button button;
    tr_key key;
    int amount;
    int64_t finger; // any number that tells it from the others that are down
} tr_raw_input;

static inline bool tr_is_pad_key(tr_key key) { return key >= TR_PAD_A && key < TR_MOUSE_LEFT; }

#endif
