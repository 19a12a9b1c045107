#include <troupe/input.h>

#include <strings.h>

// clang-format off
static const char *const names[TR_KEY_COUNT] = {
    [TR_KEY_SPACE] = "space",
    ['0'] = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    ['a'] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
            "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    [TR_KEY_ESCAPE] = "escape", "enter", "tab", "backspace", "delete",
    [TR_KEY_LEFT] = "left", "right", "up", "down", "home", "end", "pageup", "pagedown",
    [TR_KEY_SHIFT] = "shift", "control", "alt",
    [TR_KEY_F1] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [TR_PAD_A] = "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_start", "pad_lb", "pad_rb",
    [TR_PAD_LEFT_CLICK] = "pad_ls", "pad_rs", "pad_left", "pad_right", "pad_up", "pad_down",
    [TR_PAD_LEFT_TRIGGER] = "pad_lt", "pad_rt",
    [TR_STICK_LEFT] = "stick_left", "stick_right", "stick_up", "stick_down",
    [TR_STICK2_LEFT] = "stick2_left", "stick2_right", "stick2_up", "stick2_down",
    [TR_MOUSE_LEFT] = "mouse_left", "mouse_right", "mouse_middle", "wheel_up", "wheel_down",
};
// clang-format on

const char *tr_key_name(tr_key key) { return (size_t)key < TR_COUNT(names) ? names[key] : NULL; }

tr_key tr_key_named(const char *name) {
    for (size_t key = 0; key < TR_COUNT(names); key++)
        if (names[key] && strcasecmp(names[key], name) == 0) return (tr_key)key;
    return TR_KEY_NONE;
}

static const char *const button_names[TR_BUTTON_COUNT] = {"left", "right", "middle"};

const char *tr_button_name(tr_button button) {
    return (size_t)button < TR_COUNT(button_names) ? button_names[button] : NULL;
}

bool tr_button_named(const char *name, tr_button *button) {
    for (size_t i = 0; i < TR_COUNT(button_names); i++) {
        if (strcasecmp(button_names[i], name) != 0) continue;
        *button = (tr_button)i;
        return true;
    }
    return false;
}
