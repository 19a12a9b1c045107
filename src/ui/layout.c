// Every box is a table: a column is a table one cell across, and a row has a column for each
// child. Widths are measured from the leaves up and shared out from the root down, which wraps
// the texts and so gives the heights. All is in units, so the window's size wraps nothing anew.
#include "ui/tree.h"

static const tr_vec2 least_window = {1024, 720};
static const tr_vec2 least_phone = {1024, 460}, least_upright_phone = {640, 720};
static const float window_margin = 20, phone_margin = 10;
// In points: no phone is this wide when upright, and a finger needs no larger a unit.
static const float tablet_width = 600, finger_unit = 0.85f;
// A text is squeezed no narrower than the first, and asks for no more than the second, in ems.
static const tr_range text_widths = {8, 30};

// A column of a table.
typedef struct tr_track {
    float narrowest, widest;
    float x, width;
    bool grow;
} track;

static uint32_t track_count(const tr_element *box) {
    return box->columns && box->columns < box->child_count ? box->columns : box->child_count;
}

// What a box's padding and gaps take of its width.
static float framing(const tr_element *box) {
    return 2 * box->padding.x + box->gap * (float)(track_count(box) - 1);
}

static tr_vec2 wrapped_size(const tr_element *text, float width) {
    tr_vec2 size = {0, 0};
    for (tr_text_line line = {0};
         tr_paragraph_next(&text->paragraph, width / text->text_size, &line);) {
        size.x = tr_max(size.x, line.width * text->text_size);
        size.y += TR_LINE_HEIGHT * text->text_size;
    }
    return size;
}

void tr_text_wrap(tr_element *text, float width) {
    const tr_vec2 size = wrapped_size(text, width);
    text->place.width = size.x;
    text->place.height = size.y;
}

static void measure_text(tr_element *text) {
    const float word = text->paragraph.widest_word;
    text->widest = wrapped_size(text, text_widths.max * text->text_size).x;
    text->narrowest = tr_min(tr_max(word, text_widths.min) * text->text_size, text->widest);
}

static void measure(tr_element *element, tr_arena *arena);

static void measure_box(tr_element *box, tr_arena *arena) {
    const uint32_t count = track_count(box);
    box->tracks = tr_arena_allocate(arena, count, sizeof(track));
    uint32_t index = 0;
    for (tr_element *child = box->first; child; child = child->next) {
        measure(child, arena);
        track *column = &box->tracks[index];
        column->narrowest = tr_max(column->narrowest, child->narrowest);
        column->widest = tr_max(column->widest, child->widest);
        column->grow |= child->grow;
        if (++index == count) index = 0;
    }
    box->narrowest = box->widest = framing(box);
    for (uint32_t i = 0; i < count; i++) {
        box->narrowest += box->tracks[i].narrowest;
        box->widest += box->tracks[i].widest;
    }
}

// A limit gives way to contents that cannot be narrower, so nothing is ever clipped.
static float limited(const tr_element *element, float width) {
    if (element->max_width > 0) width = tr_min(width, element->max_width);
    return tr_max(width, element->narrowest);
}

static void measure(tr_element *element, tr_arena *arena) {
    if (element->skin == TR_SKIN_TEXT) measure_text(element);
    if (element->first) measure_box(element, arena);
    element->narrowest = tr_max(element->narrowest, element->least.x);
    element->widest = limited(element, element->widest);
}

// Too little width is taken from the columns that can wrap. Spare width goes to those that grow,
// or else to all; but a row keeps it, to align its contents with.
static void share_width(tr_element *box) {
    const uint32_t count = track_count(box);
    float spare = box->place.width - framing(box), give = 0, growing = 0;
    for (uint32_t i = 0; i < count; i++) {
        spare -= box->tracks[i].widest;
        give += box->tracks[i].widest - box->tracks[i].narrowest;
        growing += box->tracks[i].grow ? 1 : 0;
    }
    const bool keeps = box->columns == 0 && growing == 0;
    float x = box->padding.x + (keeps ? tr_max(spare, 0) * tr_align_share(box->align) : 0);
    for (uint32_t i = 0; i < count; i++) {
        track *column = &box->tracks[i];
        column->x = x;
        column->width = column->widest;
        if (spare < 0 && give > 0)
            column->width += spare * (column->widest - column->narrowest) / give;
        else if (spare > 0 && column->grow)
            column->width += spare / growing;
        else if (spare > 0 && growing == 0 && !keeps)
            column->width += spare / (float)count;
        x += column->width + box->gap;
    }
}

static void arrange(tr_element *element, float width);

static void arrange_in_cell(tr_element *child, const track *column) {
    const tr_element *box = child->parent;
    tr_align align = box->align || box->columns < 2 ? box->align : TR_ALIGN_START;
    if (child->skin == TR_SKIN_TEXT) {
        if (child->align) align = child->align;
        child->align = align;
    }
    const bool fills =
        child->grow || child->skin == TR_SKIN_TEXT || (child->stretch && !box->align);
    arrange(child, limited(child, fills ? column->width : tr_min(column->width, child->widest)));
    child->place.x = column->x + (column->width - child->place.width) * tr_align_share(align);
}

// Arranges the children from `first` on that share a row, and returns the row's height.
static float arrange_row(tr_element *first, float top, tr_element **next) {
    const tr_element *box = first->parent;
    const uint32_t count = track_count(box);
    float height = box->columns == 0 ? box->least.y - 2 * box->padding.y : 0;
    *next = first;
    for (uint32_t i = 0; i < count && *next; i++, *next = (*next)->next) {
        arrange_in_cell(*next, &box->tracks[i]);
        height = tr_max(height, (*next)->place.height);
    }
    for (tr_element *child = first; child != *next; child = child->next) {
        // Panels and cards side by side are equally tall.
        const bool backed = child->skin == TR_SKIN_PANEL || child->skin == TR_SKIN_CARD;
        if (backed && child->columns == 1) child->place.height = height;
        child->place.y = top + (height - child->place.height) / 2;
    }
    return height;
}

static void arrange(tr_element *element, float width) {
    element->place.width = width;
    element->place.height = element->least.y;
    if (element->skin == TR_SKIN_TEXT) {
        tr_text_wrap(element, width);
    } else if (element->first) {
        share_width(element);
        float top = element->padding.y;
        for (tr_element *child = element->first; child;)
            top += arrange_row(child, top, &child) + element->gap;
        element->place.height = tr_max(top - element->gap + element->padding.y, element->least.y);
    }
}

static void set_rects(tr_element *element, tr_vec2 origin, float scale) {
    const tr_rect place = element->place;
    origin = (tr_vec2){origin.x + place.x * scale, origin.y + place.y * scale};
    element->rect = (tr_rect){origin.x, origin.y, place.width * scale, place.height * scale};
    for (tr_element *child = element->first; child; child = child->next)
        set_rects(child, origin, scale);
}

// Where a layer starts along one axis, in whole pixels. `side` runs from 0 to 1.
static float start_of(const tr_layer *layer, float side, float pixel, float offset, float length,
                      float window, float margin) {
    const float start = layer->floating ? pixel - (1 - side) * length
                                        : margin + side * (window - 2 * margin - length);
    return floorf(tr_clamp(start + offset + 0.5f, 0, tr_max(window - length, 0)));
}

// To the right of its subject, or else to the left; or above one that is at the window's foot.
static tr_vec2 tooltip_origin(tr_rect subject, tr_vec2 size, tr_vec2 window, float gap) {
    tr_vec2 at = {subject.x + subject.width + gap, subject.y};
    if (subject.y + 2 * subject.height > window.y)
        at = (tr_vec2){tr_rect_middle(subject).x - size.x / 2, subject.y - size.y - 2 * gap};
    else if (at.x + size.x > window.x - gap)
        at.x = subject.x - gap - size.x;
    return (tr_vec2){floorf(tr_max(tr_min(at.x, window.x - size.x - gap), gap)),
                     floorf(tr_max(tr_min(at.y, window.y - size.y - gap), gap))};
}

bool tr_ui_on_upright_phone(const tr_ui *ui) {
    const tr_vec2 window = ui->frame.view.size;
    return window.x < window.y && window.x < tablet_width * ui->frame.touch_density;
}

static float unit_for(tr_vec2 window, tr_vec2 least) {
    return tr_min(window.x / least.x, window.y / least.y);
}

float tr_ui_choose_unit(const tr_ui *ui) {
    const tr_vec2 window = ui->frame.view.size;
    const float most =
        unit_for(window, tr_ui_on_upright_phone(ui) ? least_upright_phone : least_phone);
    return tr_max(unit_for(window, least_window),
                  tr_min(most, finger_unit * ui->frame.touch_density));
}

bool tr_ui_on_phone(const tr_ui *ui) {
    return ui->unit > unit_for(ui->frame.view.size, least_window);
}

void tr_layer_lay_out(tr_layer *layer, tr_ui *ui) {
    static const tr_vec2 sides[] = {
        [TR_TOP_LEFT] = {0, 0},       [TR_TOP] = {0.5f, 0},       [TR_TOP_RIGHT] = {1, 0},
        [TR_CENTER_LEFT] = {0, 0.5f}, [TR_CENTER] = {0.5f, 0.5f}, [TR_CENTER_RIGHT] = {1, 0.5f},
        [TR_BOTTOM_LEFT] = {0, 1},    [TR_BOTTOM] = {0.5f, 1},    [TR_BOTTOM_RIGHT] = {1, 1},
    };
    const tr_vec2 window = ui->frame.view.size;
    const float unit = ui->unit;
    const float margin = (tr_ui_on_phone(ui) ? phone_margin : window_margin) * unit;
    const tr_vec2 room = {window.x - 2 * margin, window.y - 2 * margin};

    tr_element *root = layer->root;
    measure(root, &ui->arena);
    arrange(root, limited(root, tr_min(root->widest, room.x / unit)));
    const tr_vec2 size = {tr_max(root->place.width, 1), tr_max(root->place.height, 1)};
    const float scale = tr_min(unit, tr_min(room.x / size.x, room.y / size.y));
    layer->scale = scale;

    const tr_vec2 side = sides[layer->anchor], pixel = layer->pixel, offset = layer->offset;
    const tr_vec2 origin = {
        start_of(layer, side.x, pixel.x, offset.x * unit, size.x * scale, window.x, margin),
        start_of(layer, side.y, pixel.y, offset.y * unit, size.y * scale, window.y, margin),
    };
    set_rects(root,
              layer->subject
                  ? tooltip_origin(layer->subject->rect, (tr_vec2){size.x * scale, size.y * scale},
                                   window, margin / 2)
                  : origin,
              scale);
}

// Lifts a rect over the first of the others that it overlaps, until it is clear or out of the
// window.
static tr_rect risen(tr_rect rect, const tr_rect *others, uint32_t count, float gap) {
    for (uint32_t i = 0; i < count && rect.y >= 0;) {
        const tr_rect other = others[i++];
        if (!tr_rects_overlap(rect, other, 0)) continue;
        rect.y = floorf(other.y - rect.height - gap);
        i = 0;
    }
    return rect;
}

// One that would rise out of the window is hidden.
void tr_layers_part(tr_ui *ui) {
    tr_rect *placed = tr_arena_allocate(&ui->arena, 2 * (size_t)ui->layers.count, sizeof *placed);
    tr_rect *in_line = placed + ui->layers.count;
    uint32_t placed_count = 0;
    TR_EACH (each, ui->layers) {
        tr_layer *layer = *each;
        if (!layer->apart || layer->hidden) continue;
        tr_rect rect = layer->root->rect;
        uint32_t count = 0;
        for (const tr_rect *other = placed; other < placed + placed_count; other++) {
            in_line[count] = *other;
            count +=
                (uint32_t)((other->x <= rect.x + rect.width) & (rect.x <= other->x + other->width) &
                           (other->y <= rect.y + rect.height));
        }
        rect = risen(rect, in_line, count, layer->scale);
        layer->hidden = rect.y < 0;
        set_rects(layer->root, (tr_vec2){rect.x, rect.y}, layer->scale);
        if (!layer->hidden) placed[placed_count++] = layer->root->rect;
    }
}
