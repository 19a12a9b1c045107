// What keys do to the interface: shortcuts, and moving and using the focus.
#include "ui/keyboard.h"

#include "ui/tree.h"

#include <stdio.h>

enum { SLIDER_STEPS = 20 };

static const tr_ui_reply ignored = {.taken = false}, swallowed = {.taken = true};

static bool usable(const tr_element *element) {
    return tr_element_live(element) && !element->control->disabled && !element->control->part &&
           element->skin != TR_SKIN_TAG;
}

static bool in_menu(const tr_element *element) { return usable(element) && element->layer->menu; }

static tr_ui_reply focus(tr_ui *ui, const tr_element *widget) {
    if (!widget) return ignored;
    snprintf(ui->focused, sizeof ui->focused, "%s", widget->control->id);
    memcpy(ui->attended, ui->focused, sizeof ui->attended);
    return swallowed;
}

static const tr_element *with_shortcut(const tr_ui *ui, tr_key key) {
    const tr_element *found = NULL;
    TR_EACH (each, ui->elements)
        if (usable(*each) && (*each)->control->key == key) found = *each;
    return found;
}

static const tr_element *primary(const tr_ui *ui) {
    const tr_element *found = NULL;
    TR_EACH (each, ui->elements)
        if (usable(*each) && (*each)->control->primary) found = *each;
    return found;
}

bool tr_ui_has_primary(const tr_ui *ui) { return primary(ui) != NULL; }

// Where the arrows start, or NULL if no menu is on the screen.
static const tr_element *menu_entry(const tr_ui *ui) {
    const tr_element *found = primary(ui);
    if (found && in_menu(found)) return found;
    TR_EACH (each, ui->elements)
        if (in_menu(*each)) return *each;
    return NULL;
}

// The next in the order of declaration, going round at the end.
static const tr_element *following(const tr_ui *ui, const tr_element *from, bool backward) {
    const uint32_t count = ui->elements.count;
    const tr_element *first = NULL;
    bool passed = false;
    for (uint32_t i = 0; i < count; i++) {
        const tr_element *element = ui->elements.items[backward ? count - 1 - i : i];
        if (usable(element) && passed) return element;
        if (usable(element) && !first) first = element;
        passed |= element == from;
    }
    return first;
}

static float gap_between(float start, float length, float other_start, float other_length) {
    return tr_max(tr_max(other_start - start - length, start - other_start - other_length), 0);
}

// The nearest that lies wholly in this direction, or `from` itself. Being in line counts for more
// when going across, as menus are lists of rows.
static const tr_element *beside(const tr_ui *ui, const tr_element *from, tr_vec2 direction) {
    const tr_rect a = from->rect;
    const tr_element *best = from;
    float least = INFINITY;
    TR_EACH (each, ui->elements) {
        if (!in_menu(*each)) continue;
        const tr_rect b = (*each)->rect;
        const tr_vec2 gap = {gap_between(a.x, a.width, b.x, b.width),
                             gap_between(a.y, a.height, b.y, b.height)};
        const tr_vec2 to = {tr_rect_middle(b).x - tr_rect_middle(a).x,
                            tr_rect_middle(b).y - tr_rect_middle(a).y};
        const float ahead = to.x * direction.x + to.y * direction.y;
        const float touching = (direction.x != 0 ? a.width + b.width : a.height + b.height) / 2;
        const float cost = direction.x != 0 ? gap.x + 10 * gap.y : gap.y + gap.x / 10;
        if (ahead < touching - 1 || cost >= least) continue;
        least = cost;
        best = *each;
    }
    return best;
}

static tr_ui_reply adjust(const tr_element *widget, int sign) {
    const tr_control *control = widget->control;
    const int64_t range = (int64_t)control->max - control->min;
    const bool coarse = widget->skin == TR_SKIN_SLIDER && range > SLIDER_STEPS;
    int64_t value = control->value + sign * (coarse ? range / SLIDER_STEPS : 1);
    value = value < control->min ? control->min : value > control->max ? control->max : value;
    return value == control->value ? swallowed : tr_control_send(control, (int)value);
}

static tr_ui_reply arrow(tr_ui *ui, const tr_element *focused, tr_vec2 direction) {
    if (!focused || !focused->layer->menu) return focus(ui, menu_entry(ui));
    if (direction.x != 0 && focused->control->ranged) return adjust(focused, (int)direction.x);
    return focus(ui, beside(ui, focused, direction));
}

static tr_ui_reply use(const tr_element *widget) {
    return widget ? tr_control_use(widget->control) : ignored;
}

tr_ui_reply tr_ui_key_down(tr_ui *ui, tr_key key, bool shift) {
    const tr_element *focused = tr_ui_widget(ui, ui->focused);
    const bool confirms =
        focused && (key == TR_KEY_ENTER || (key == TR_KEY_SPACE && focused->layer->menu));
    if (confirms) return use(focused);
    const tr_element *shortcut = key ? with_shortcut(ui, key) : NULL;
    if (shortcut) return use(shortcut);
    switch (key) {
    case TR_KEY_ENTER: return use(primary(ui));
    case TR_KEY_TAB: return focus(ui, following(ui, focused, shift));
    case TR_KEY_LEFT: return arrow(ui, focused, (tr_vec2){-1, 0});
    case TR_KEY_RIGHT: return arrow(ui, focused, (tr_vec2){1, 0});
    case TR_KEY_UP: return arrow(ui, focused, (tr_vec2){0, -1});
    case TR_KEY_DOWN: return arrow(ui, focused, (tr_vec2){0, 1});
    default: return ignored;
    }
}
