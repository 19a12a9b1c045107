#include "platform/events.h"

#include "platform/browser/page.h"

#include <string.h>

// As web/input.js names them.
static const char *const kinds[] = {
    [TR_RAW_MOVE] = "move",
    [TR_RAW_LEAVE] = "leave",
    [TR_RAW_DOWN] = "down",
    [TR_RAW_UP] = "up",
    [TR_RAW_WHEEL] = "wheel",
    [TR_RAW_KEY_DOWN] = "key_down",
    [TR_RAW_KEY_UP] = "key_up",
    [TR_RAW_AXIS] = "axis",
    [TR_RAW_UNPLUG] = "unplug",
    [TR_RAW_BLUR] = "blur",
    [TR_RAW_TOUCH_SCREEN] = "touch_screen",
    [TR_RAW_FINGER_DOWN] = "finger_down",
    [TR_RAW_FINGER_MOVE] = "finger_move",
    [TR_RAW_FINGER_UP] = "finger_up",
    [TR_RAW_FINGER_LOST] = "finger_lost",
};

size_t tr_window_poll(const tr_window *window, tr_raw_input events[static TR_MOST_POLLED]) {
    (void)window;
    char kind[TR_PAGE_WORD_SIZE], name[TR_PAGE_WORD_SIZE];
    for (float numbers[3]; tr_page_take_event(kind, name, numbers);) {
        tr_raw_input *event = events;
        *event = (tr_raw_input){.pixel = {numbers[0], numbers[1]}, .amount = (int)numbers[2]};
        event->finger = event->amount;
        if (strcmp(kind, "down") == 0 || strcmp(kind, "up") == 0)
            tr_button_named(name, &event->button);
        else if (*name && !(event->key = tr_key_named(name)))
            continue;
        for (; event->kind < TR_COUNT(kinds); event->kind++)
            if (kinds[event->kind] && strcmp(kinds[event->kind], kind) == 0) return 1;
    }
    return 0;
}
