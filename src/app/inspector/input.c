// Which input is the inspector's, and what it does. A release goes where its press went.
#include "app/inspector/inspection.h"

#include "app/director.h"

#include <stdio.h>

enum { ROWS_A_NOTCH = 3 };

static const char strings[] = {
#include "app/inspector/strings.yaml.inc"
};

static void open_inspector(tr_inspector *inspector) {
    tr_error error;
    tr_inspection *self = inspector->open = TR_NEW(tr_inspection);
    self->strings = tr_strings_create();
    self->ui = tr_ui_create(&error);
    if (self->ui && tr_strings_add(self->strings, "the inspector's strings", strings, &error))
        return;
    fprintf(stderr, "%s\n", error.text);
    tr_inspector_close(inspector);
}

static void obey(tr_inspector *inspector, const tr_input *event) {
    tr_inspection *self = inspector->open;
    const char *command = event->command + strlen("inspector.");
    const uint32_t row = (uint32_t)(self->scroll + event->amount);
    const tr_node node = row < self->rows.count ? self->rows.items[row].node : (tr_node){0};
    if (strcmp(command, "pause") == 0) self->paused = !self->paused, self->steps = 0;
    if (strcmp(command, "step") == 0) self->steps += self->paused, self->paused = true;
    if (strcmp(command, "pick") == 0) self->picking = !self->picking;
    if (strcmp(command, "colliders") == 0) self->colliders = !self->colliders;
    if (strcmp(command, "paths") == 0) self->paths = !self->paths;
    if (strcmp(command, "row") == 0) tr_select(self, node);
    if (strcmp(command, "fold") == 0) tr_set_unfolded(self, node, !tr_is_unfolded(self, node));
    if (strcmp(command, "parent") == 0)
        tr_select(self, tr_node_parent(self->world, self->selected));
    if (strcmp(command, "deselect") == 0) tr_select(self, (tr_node){0});
    if (strcmp(command, "tab") == 0) {
        self->tab = (tr_tab)event->amount;
        self->scroll = 0;
        self->revealing = true;
    }
    if (strcmp(command, "close") == 0) tr_inspector_close(inspector);
}

static bool heed(tr_inspector *inspector, tr_ui_reply reply) {
    if (reply.commanded) obey(inspector, &reply.command);
    return reply.taken;
}

static bool press_key(tr_inspector *inspector, tr_key key) {
    tr_inspection *self = inspector->open;
    if (!self) {
        if (key == TR_KEY_F3) open_inspector(inspector);
        return key == TR_KEY_F3;
    }
    if (key >= TR_KEY_F1 && key <= TR_KEY_F12)
        return heed(inspector, tr_ui_key_down(self->ui, key, false));
    if (key < TR_KEY_LEFT || key > TR_KEY_DOWN || !tr_is_picking(self)) return false;
    tr_walk_tree(self, key);
    return true;
}

static void drag_scroll_bar(tr_inspection *self, tr_vec2 pixel) {
    const tr_ui_item *bar = tr_ui_find(self->ui, TR_SCROLL_BAR);
    if (!bar) return;
    const float along = tr_clamp((pixel.y - bar->rect.y) / bar->rect.height, 0, 1);
    self->scroll = (int)(along * (float)self->rows.count) - TR_LIST_ROWS / 2;
}

static bool is_on_scroll_bar(const tr_inspection *self, tr_vec2 pixel) {
    const tr_ui_item *bar = tr_ui_find(self->ui, TR_SCROLL_BAR);
    return bar && tr_rect_holds(bar->rect, pixel);
}

static bool press_button(tr_inspector *inspector, tr_button button) {
    tr_inspection *self = inspector->open;
    const tr_vec2 pixel = inspector->pixel;
    if (!tr_ui_covers(self->ui, pixel)) {
        if (tr_is_picking(self) && button == TR_LEFT) tr_select_at(self, pixel);
        return tr_is_picking(self);
    }
    tr_ui_pointer_down(self->ui, pixel, button);
    self->scrolling = button == TR_LEFT && is_on_scroll_bar(self, pixel);
    if (self->scrolling) drag_scroll_bar(self, pixel);
    return true;
}

static bool release_button(tr_inspector *inspector, tr_button button) {
    const bool taken = inspector->buttons[button];
    inspector->buttons[button] = false;
    tr_inspection *self = inspector->open;
    if (!taken || !self) return taken;
    self->scrolling = false;
    heed(inspector, tr_ui_pointer_up(self->ui, inspector->pixel, button));
    return true;
}

static bool move_pointer(tr_inspection *self, tr_vec2 pixel) {
    if (self->scrolling) drag_scroll_bar(self, pixel);
    return tr_ui_pointer_move(self->ui, pixel).taken || tr_is_picking(self);
}

static bool turn_wheel(tr_inspection *self, tr_vec2 pixel, int notches) {
    if (!tr_ui_covers(self->ui, pixel)) return tr_is_picking(self);
    self->scroll -= ROWS_A_NOTCH * notches;
    return true;
}

static bool take(tr_inspector *inspector, tr_raw_input event) {
    tr_inspection *self = inspector->open;
    bool *key = &inspector->keys[event.key], *button = &inspector->buttons[event.button];
    const bool was_down = *key;
    switch (event.kind) {
    case TR_RAW_KEY_DOWN: return *key = was_down || press_key(inspector, event.key);
    case TR_RAW_KEY_UP: *key = false; return was_down;
    case TR_RAW_DOWN: return *button = self && press_button(inspector, event.button);
    case TR_RAW_UP: return release_button(inspector, event.button);
    case TR_RAW_WHEEL: return self && turn_wheel(self, inspector->pixel, event.amount);
    case TR_RAW_MOVE:
        inspector->pixel = event.pixel;
        return self && move_pointer(self, event.pixel);
    case TR_RAW_LEAVE:
        if (self) tr_ui_pointer_leave(self->ui);
        return false;
    case TR_RAW_BLUR: memset(inspector->keys, 0, sizeof inspector->keys); return false;
    default: return false;
    }
}

// A script may name the mouse's buttons and wheel as keys.
static tr_raw_input as_mouse(tr_raw_input event) {
    const bool down = event.kind == TR_RAW_KEY_DOWN;
    if (event.key < TR_MOUSE_LEFT || (!down && event.kind != TR_RAW_KEY_UP)) return event;
    if (event.key >= TR_WHEEL_UP)
        return (tr_raw_input){TR_RAW_WHEEL, .amount = down * (event.key == TR_WHEEL_UP ? 1 : -1)};
    return (tr_raw_input){down ? TR_RAW_DOWN : TR_RAW_UP,
                          .button = (tr_button)(event.key - TR_MOUSE_LEFT)};
}

// A tick may have changed the scene since the last look, and the event may change the panels.
bool tr_inspector_feed(tr_inspector *inspector, tr_raw_input event) {
    const tr_outlook outlook = inspector->outlook;
    tr_inspection *self = inspector->open;
    if (self) self->world = tr_director_shown(outlook.director)->world;
    const bool idle = event.kind == TR_RAW_MOVE && !(self && self->scrolling);
    const bool taken = take(inspector, as_mouse(event));
    if (taken && !idle) tr_inspector_look(inspector, &outlook);
    return taken;
}
