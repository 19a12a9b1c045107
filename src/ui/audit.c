// Finds what a player would see is wrong with a frame.
#include "ui/tree.h"

static const float tolerance = 0.5f;  // pixels
static const float smallest_text = 9; // pixels to the em

static void note(int *count, tr_error *first, const char *cause, const char *subject,
                 const char *remedy) {
    if ((*count)++ == 0) tr_fail(first, "%s '%.200s'; %s", cause, subject, remedy);
}

void tr_ui_fault(tr_ui *ui, const char *cause, const char *subject, const char *remedy) {
    note(&ui->fault_count, &ui->first_fault, cause, subject, remedy);
}

// A box goes by the first thing in it that has a name.
static const char *name_of(const tr_element *element) {
    if (element->control) return element->control->id;
    const char *name = element->text ? element->text : "";
    for (const tr_element *child = element->first; child && !*name; child = child->next)
        name = name_of(child);
    return name;
}

static bool inside(tr_rect inner, tr_rect outer) {
    return inner.x >= outer.x - tolerance && inner.y >= outer.y - tolerance &&
           inner.x + inner.width <= outer.x + outer.width + tolerance &&
           inner.y + inner.height <= outer.y + outer.height + tolerance;
}

static bool holds(const tr_element *outer, const tr_element *inner) {
    while (inner && inner != outer) inner = inner->parent;
    return inner != NULL;
}

// A floating layer is meant to pass over others, and a modal one to cover them.
static bool collide(const tr_element *earlier, const tr_element *later) {
    const tr_layer *a = earlier->layer, *b = later->layer;
    if (a != b && (a->floating || b->floating || a->blocked || b->blocked)) return false;
    return tr_rects_overlap(earlier->rect, later->rect, tolerance) && !holds(earlier, later);
}

static bool visible(const tr_element *element) {
    return element->skin != TR_SKIN_NONE && tr_element_shown(element);
}

int tr_ui_audit(const tr_ui *ui, tr_error *first) {
    int count = ui->fault_count;
    if (count > 0) *first = ui->first_fault;
    const tr_rect window = {0, 0, ui->frame.view.size.x, ui->frame.view.size.y};
    for (uint32_t i = 0; i < ui->elements.count; i++) {
        const tr_element *element = ui->elements.items[i];
        if (!tr_element_shown(element)) continue;
        const char *name = name_of(element);
        if (!inside(element->rect, element->parent ? element->parent->rect : window))
            note(&count, first, "an edge clips", name, "give it more room");
        if (element->skin == TR_SKIN_TEXT &&
            element->text_size * element->layer->scale < smallest_text)
            note(&count, first, "too small to read:", name, "put less in its box");
        if (tr_element_live(element) && tr_ui_widget(ui, name) != element)
            note(&count, first, "two widgets have the id", name, "rename one");
        for (uint32_t j = i + 1; j < ui->elements.count && visible(element); j++) {
            const tr_element *other = ui->elements.items[j];
            if (!visible(other) || !collide(element, other)) continue;
            tr_error cause;
            tr_fail(&cause, "'%.200s' overlaps", name_of(other));
            note(&count, first, cause.text, name, "move one, or make the later box modal");
        }
    }
    return count;
}
