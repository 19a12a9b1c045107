#include "platform/events.h"

#include "platform/gamepad.h"

#include <SDL.h>

static tr_key key_of(SDL_Keycode code) {
    if (code >= SDLK_F1 && code <= SDLK_F12) return (tr_key)(TR_KEY_F1 + (code - SDLK_F1));
    switch (code) {
    case SDLK_ESCAPE: return TR_KEY_ESCAPE;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return TR_KEY_ENTER;
    case SDLK_TAB: return TR_KEY_TAB;
    case SDLK_BACKSPACE: return TR_KEY_BACKSPACE;
    case SDLK_DELETE: return TR_KEY_DELETE;
    case SDLK_LEFT: return TR_KEY_LEFT;
    case SDLK_RIGHT: return TR_KEY_RIGHT;
    case SDLK_UP: return TR_KEY_UP;
    case SDLK_DOWN: return TR_KEY_DOWN;
    case SDLK_HOME: return TR_KEY_HOME;
    case SDLK_END: return TR_KEY_END;
    case SDLK_PAGEUP: return TR_KEY_PAGE_UP;
    case SDLK_PAGEDOWN: return TR_KEY_PAGE_DOWN;
    case SDLK_LSHIFT:
    case SDLK_RSHIFT: return TR_KEY_SHIFT;
    case SDLK_LCTRL:
    case SDLK_RCTRL: return TR_KEY_CONTROL;
    case SDLK_LALT:
    case SDLK_RALT: return TR_KEY_ALT;
    default: return code < TR_KEY_ESCAPE && tr_key_name((tr_key)code) ? (tr_key)code : TR_KEY_NONE;
    }
}

static bool translate_key(const SDL_KeyboardEvent *key, tr_raw_input *event) {
    event->kind = key->type == SDL_KEYDOWN ? TR_RAW_KEY_DOWN : TR_RAW_KEY_UP;
    event->key = key_of(key->keysym.sym);
    return event->key != TR_KEY_NONE && !key->repeat;
}

static bool translate_button(const SDL_MouseButtonEvent *button, tr_raw_input *event) {
    event->kind = button->type == SDL_MOUSEBUTTONDOWN ? TR_RAW_DOWN : TR_RAW_UP;
    event->button = button->button == SDL_BUTTON_LEFT    ? TR_LEFT
                    : button->button == SDL_BUTTON_RIGHT ? TR_RIGHT
                                                         : TR_MIDDLE;
    return button->button <= SDL_BUTTON_RIGHT && button->which != SDL_TOUCH_MOUSEID;
}

// A touchpad has fingers too, but is a mouse.
static bool translate_finger(const SDL_TouchFingerEvent *finger, tr_extent pixels,
                             tr_raw_input *event) {
    event->kind = finger->type == SDL_FINGERDOWN ? TR_RAW_FINGER_DOWN
                  : finger->type == SDL_FINGERUP ? TR_RAW_FINGER_UP
                                                 : TR_RAW_FINGER_MOVE;
    event->finger = finger->fingerId;
    event->pixel = (tr_vec2){finger->x * (float)pixels.width, finger->y * (float)pixels.height};
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(finger->touchId);
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static bool translate(const tr_window *window, const SDL_Event *from, tr_raw_input *event) {
    switch (from->type) {
    case SDL_MOUSEMOTION: {
        const float density = tr_window_density(window);
        event->kind = TR_RAW_MOVE;
        event->pixel = (tr_vec2){(float)from->motion.x * density, (float)from->motion.y * density};
        return from->motion.which != SDL_TOUCH_MOUSEID;
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translate_finger(&from->tfinger, tr_window_pixels(window), event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_button(&from->button, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP: return translate_key(&from->key, event);
    case SDL_MOUSEWHEEL:
        *event = (tr_raw_input){.kind = TR_RAW_WHEEL, .amount = from->wheel.y};
        return event->amount != 0;
    case SDL_WINDOWEVENT:
        event->kind = from->window.event == SDL_WINDOWEVENT_LEAVE ? TR_RAW_LEAVE : TR_RAW_BLUR;
        return event->kind == TR_RAW_LEAVE || from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_QUIT: event->kind = TR_RAW_QUIT; return true;
    default: return false;
    }
}

size_t tr_window_poll(const tr_window *window, tr_raw_input events[static TR_MOST_POLLED]) {
    for (SDL_Event next; SDL_PollEvent(&next);) {
        events[0] = (tr_raw_input){.kind = TR_RAW_MOVE};
        const size_t count =
            translate(window, &next, events) ? 1 : tr_gamepad_translate(&next, events);
        if (count > 0) return count;
    }
    return 0;
}
