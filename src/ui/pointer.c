// What the pointer does to the interface.
#include "core/require.h"
#include "ui/tree.h"

#include <stdio.h>

tr_ui_reply tr_control_send(const tr_control *control, int value) {
    tr_ui_reply reply = {
        .taken = true, .commanded = true, .command = {.kind = TR_INPUT_COMMAND, .amount = value}};
    snprintf(reply.command.command, sizeof reply.command.command, "%s", control->command);
    return reply;
}

tr_ui_reply tr_control_use(const tr_control *control) {
    if (control->disabled) return (tr_ui_reply){.taken = true, .refused = true};
    if (!control->ranged) return tr_control_send(control, control->value);
    return tr_control_send(control,
                           control->value < control->max ? control->value + 1 : control->min);
}

const tr_element *tr_ui_widget(const tr_ui *ui, const char *id) {
    for (uint32_t i = *id ? ui->elements.count : 0; i-- > 0;) {
        const tr_element *element = ui->elements.items[i];
        if (tr_element_live(element) && strcmp(element->control->id, id) == 0) return element;
    }
    return NULL;
}

// The innermost widget at the pixel, or else the innermost panel.
static const tr_element *solid_in(const tr_element *element, tr_vec2 pixel) {
    if (!tr_element_shown(element) || !tr_rect_holds(element->rect, pixel)) return NULL;
    for (const tr_element *child = element->first; child; child = child->next) {
        const tr_element *found = solid_in(child, pixel);
        if (found && (found->control || !element->control)) return found;
    }
    const bool backed = element->skin == TR_SKIN_PANEL || element->skin == TR_SKIN_ORB;
    return element->control || backed ? element : NULL;
}

static const tr_element *solid_at(const tr_ui *ui, tr_vec2 pixel) {
    const tr_element *found = NULL;
    for (uint32_t i = ui->layers.count; !found && i-- > 0;) {
        const tr_layer *layer = ui->layers.items[i];
        if (!layer->blocked && !layer->passive) found = solid_in(layer->root, pixel);
    }
    return found;
}

bool tr_ui_covers(const tr_ui *ui, tr_vec2 pixel) { return ui->modal || solid_at(ui, pixel); }

static bool holds_a_button(const tr_ui *ui, tr_keeper holder) {
    for (int i = 0; i < TR_BUTTON_COUNT; i++)
        if (ui->buttons[i] == holder) return true;
    return false;
}

const tr_element *tr_ui_hovered(const tr_ui *ui) {
    if (!ui->pointing || holds_a_button(ui, TR_HELD_BY_GAME)) return NULL;
    const tr_element *under = solid_at(ui, ui->pointer);
    if (!under || !under->control || under->control->disabled) return NULL;
    if (under->skin == TR_SKIN_GROOVE) return NULL; // only its parts can be clicked
    return !*ui->pressed || strcmp(ui->pressed, under->control->id) == 0 ? under : NULL;
}

static int number_of(const tr_element *element) {
    return element && element->slot ? element->slot->number : 0;
}

const tr_element *tr_ui_dragged(const tr_ui *ui) {
    const tr_element *pressed = tr_ui_widget(ui, ui->pressed);
    if (!number_of(pressed) || tr_rect_holds(pressed->rect, ui->pointer)) return NULL;
    const tr_ui_slot_def *slot = pressed->slot;
    return (slot->prefab || slot->icon) && !slot->fixed ? pressed : NULL;
}

const tr_element *tr_ui_drop_target(const tr_ui *ui) {
    const tr_element *under = tr_ui_dragged(ui) ? solid_at(ui, ui->pointer) : NULL;
    return number_of(under) ? under : NULL;
}

static tr_ui_reply send(const char *command, int value) {
    return tr_control_send(&(tr_control){.command = command}, value);
}

static tr_ui_reply drop(const tr_ui *ui, const tr_element *dragged) {
    const tr_element *under = solid_at(ui, ui->pointer);
    if (under && !number_of(under)) return (tr_ui_reply){.taken = true};
    return send(TR_SLOT_DRAGGED, number_of(dragged) * (TR_MAX_SLOT_NUMBER + 1) + number_of(under));
}

tr_ui_reply tr_ui_wheel(const tr_ui *ui, tr_vec2 pixel, int notches) {
    tr_ui_reply reply = {.taken = tr_ui_covers(ui, pixel)};
    TR_EACH (each, ui->elements) {
        const tr_control *control = (*each)->control;
        if (!tr_element_live(*each) || !control->pager ||
            !tr_rect_holds((*each)->parent->rect, pixel))
            continue;
        const int page = control->value + (notches > 0 ? -1 : 1);
        if (page >= control->min && page <= control->max) reply = tr_control_send(control, page);
    }
    return reply;
}

// The knob is as wide as the slider is tall, and stays inside it.
static int value_at(const tr_element *slider, float x) {
    const tr_rect rect = slider->rect;
    const double along =
        tr_clamp((x - rect.x - rect.height / 2) / (rect.width - rect.height), 0, 1);
    const tr_control *control = slider->control;
    return (int)round(control->min + along * ((double)control->max - control->min));
}

static tr_ui_reply drag(tr_ui *ui, const tr_element *slider) {
    const int value = value_at(slider, ui->pointer.x);
    if (value == ui->dragged_to) return (tr_ui_reply){.taken = true};
    ui->dragged_to = value;
    return tr_control_send(slider->control, value);
}

static void point_at(tr_ui *ui, tr_vec2 pixel) {
    ui->pointing = true;
    ui->pointer = pixel;
}

tr_ui_reply tr_ui_pointer_move(tr_ui *ui, tr_vec2 pixel) {
    point_at(ui, pixel);
    const tr_element *pressed = tr_ui_widget(ui, ui->pressed);
    if (pressed && pressed->skin == TR_SKIN_SLIDER) return drag(ui, pressed);
    const tr_element *hovered = tr_ui_hovered(ui);
    const char *id = hovered ? hovered->control->id : "";
    const bool arrived = hovered && strcmp(id, ui->hovered) != 0;
    if (strcmp(id, ui->hovered) != 0) snprintf(ui->attended, sizeof ui->attended, "%s", id);
    snprintf(ui->hovered, sizeof ui->hovered, "%s", id);
    // A drag that began in the world goes on across a panel.
    if (holds_a_button(ui, TR_HELD_BY_GAME)) return (tr_ui_reply){0};
    return (tr_ui_reply){.taken = holds_a_button(ui, TR_HELD_BY_UI) || tr_ui_covers(ui, pixel),
                         .arrived = arrived};
}

tr_ui_reply tr_ui_pointer_down(tr_ui *ui, tr_vec2 pixel, tr_button button) {
    TR_REQUIRE((unsigned)button < TR_BUTTON_COUNT, "no such button");
    point_at(ui, pixel);
    ui->focused[0] = '\0';
    memcpy(ui->attended, ui->hovered, sizeof ui->attended);
    const bool taken = tr_ui_covers(ui, pixel);
    // Pressed twice with no release, it stays with the game, which must see that release.
    if (ui->buttons[button] != TR_HELD_BY_GAME)
        ui->buttons[button] = taken ? TR_HELD_BY_UI : TR_HELD_BY_GAME;
    if (button == TR_RIGHT && number_of(tr_ui_hovered(ui)))
        return send(TR_SLOT_CLICKED, number_of(tr_ui_hovered(ui)));
    if (button != TR_LEFT) return (tr_ui_reply){.taken = taken};

    ui->pressed[0] = '\0';
    const tr_element *widget = tr_ui_hovered(ui);
    if (!widget) {
        const tr_element *under = solid_at(ui, pixel);
        return (tr_ui_reply){.taken = taken,
                             .refused = under && under->control && under->control->disabled};
    }
    snprintf(ui->pressed, sizeof ui->pressed, "%s", widget->control->id);
    ui->dragged_to = widget->control->value;
    return widget->skin == TR_SKIN_SLIDER ? drag(ui, widget) : (tr_ui_reply){.taken = true};
}

tr_ui_reply tr_ui_pointer_up(tr_ui *ui, tr_vec2 pixel, tr_button button) {
    TR_REQUIRE((unsigned)button < TR_BUTTON_COUNT, "no such button");
    point_at(ui, pixel);
    tr_ui_reply reply = {.taken = ui->buttons[button] == TR_HELD_BY_UI};
    ui->buttons[button] = TR_HELD_BY_NOBODY;
    if (button != TR_LEFT || !*ui->pressed) return reply;

    const tr_element *widget = tr_ui_widget(ui, ui->pressed);
    if (widget->skin == TR_SKIN_SLIDER)
        reply = drag(ui, widget);
    else if (tr_ui_dragged(ui))
        reply = drop(ui, widget);
    else if (widget == tr_ui_hovered(ui))
        reply = tr_control_use(widget->control);
    ui->pressed[0] = '\0';
    return reply;
}

void tr_ui_pointer_leave(tr_ui *ui) {
    ui->pointing = false;
    ui->hovered[0] = ui->attended[0] = '\0';
}

tr_vec2 tr_ui_finger_aim(const tr_ui *ui, tr_vec2 pixel, float density) {
    const float fingertip = 48 * density; // what a smaller widget counts as, each way
    const tr_element *under = solid_at(ui, pixel);
    if (under && under->control && under->skin != TR_SKIN_GROOVE) return pixel;
    tr_vec2 aim = pixel;
    float nearest = fingertip;
    TR_EACH (each, ui->elements) {
        if (!tr_element_live(*each) || (*each)->skin == TR_SKIN_GROOVE) continue;
        const tr_rect rect = (*each)->rect;
        const tr_vec2 inside = {tr_max(rect.x + 1, tr_min(pixel.x, rect.x + rect.width - 1)),
                                tr_max(rect.y + 1, tr_min(pixel.y, rect.y + rect.height - 1))};
        const float across = fabsf(inside.x - pixel.x), down = fabsf(inside.y - pixel.y);
        if (2 * across > tr_max(fingertip - rect.width, 0) ||
            2 * down > tr_max(fingertip - rect.height, 0) || across + down >= nearest ||
            solid_at(ui, inside) != *each)
            continue;
        nearest = across + down;
        aim = inside;
    }
    return aim;
}

void tr_ui_finger_leave(tr_ui *ui) {
    if (!number_of(tr_ui_widget(ui, ui->attended))) ui->attended[0] = '\0';
    ui->pointing = false;
    ui->hovered[0] = '\0';
}

tr_ui_reply tr_ui_use_at(const tr_ui *ui, tr_vec2 pixel) {
    const tr_element *under = solid_at(ui, pixel);
    const bool usable =
        under && under->control && under->skin != TR_SKIN_GROOVE && under->skin != TR_SKIN_SLIDER;
    return usable ? tr_control_use(under->control) : (tr_ui_reply){.taken = true};
}

void tr_ui_cancel_press(tr_ui *ui) {
    ui->pressed[0] = '\0';
    for (int i = 0; i < TR_BUTTON_COUNT; i++) ui->buttons[i] = TR_HELD_BY_NOBODY;
}
