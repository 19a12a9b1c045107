#include "platform/gamepad.h"

#include <SDL.h>

enum { DEAD_ZONE = 7000, FULL_TILT = 31000 };

void tr_gamepads_open(void) { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
void tr_gamepads_close(void) { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

static size_t translate_button(const SDL_ControllerButtonEvent *from, tr_raw_input *event) {
    static const tr_key keys[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = TR_PAD_A,
        [SDL_CONTROLLER_BUTTON_B] = TR_PAD_B,
        [SDL_CONTROLLER_BUTTON_X] = TR_PAD_X,
        [SDL_CONTROLLER_BUTTON_Y] = TR_PAD_Y,
        [SDL_CONTROLLER_BUTTON_BACK] = TR_PAD_BACK,
        [SDL_CONTROLLER_BUTTON_START] = TR_PAD_START,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = TR_PAD_LEFT_BUMPER,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = TR_PAD_RIGHT_BUMPER,
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = TR_PAD_LEFT_CLICK,
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = TR_PAD_RIGHT_CLICK,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = TR_PAD_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = TR_PAD_RIGHT,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = TR_PAD_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = TR_PAD_DOWN,
    };
    *event =
        (tr_raw_input){from->state == SDL_PRESSED ? TR_RAW_KEY_DOWN : TR_RAW_KEY_UP,
                       .key = from->button < TR_COUNT(keys) ? keys[from->button] : TR_KEY_NONE};
    return event->key != TR_KEY_NONE;
}

static tr_raw_input tilt(tr_key key, int value) {
    const int amount = (value - DEAD_ZONE) * TR_FULLY_DOWN / (FULL_TILT - DEAD_ZONE);
    return (tr_raw_input){TR_RAW_AXIS, .key = key, .amount = SDL_clamp(amount, 0, TR_FULLY_DOWN)};
}

static size_t translate_axis(const SDL_ControllerAxisEvent *from, tr_raw_input events[static 2]) {
    static const tr_key ways[SDL_CONTROLLER_AXIS_MAX][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {TR_STICK_RIGHT, TR_STICK_LEFT},
        [SDL_CONTROLLER_AXIS_LEFTY] = {TR_STICK_DOWN, TR_STICK_UP},
        [SDL_CONTROLLER_AXIS_RIGHTX] = {TR_STICK2_RIGHT, TR_STICK2_LEFT},
        [SDL_CONTROLLER_AXIS_RIGHTY] = {TR_STICK2_DOWN, TR_STICK2_UP},
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {TR_PAD_LEFT_TRIGGER},
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {TR_PAD_RIGHT_TRIGGER},
    };
    if (from->axis >= TR_COUNT(ways)) return 0;
    events[0] = tilt(ways[from->axis][0], from->value);
    events[1] = tilt(ways[from->axis][1], -from->value);
    return events[1].key ? 2 : 1;
}

size_t tr_gamepad_translate(const SDL_Event *from, tr_raw_input events[static 2]) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(from->cdevice.which); return 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from->cdevice.which));
        events[0] = (tr_raw_input){.kind = TR_RAW_UNPLUG};
        return 1;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return translate_button(&from->cbutton, events);
    case SDL_CONTROLLERAXISMOTION: return translate_axis(&from->caxis, events);
    default: return 0;
    }
}
