// Declaring boxes, and growing the tree that they make.
#include "core/require.h"
#include "ui/tree.h"

enum { MAX_DEPTH = 32, MAX_COLUMNS = 32 };

static float space_length(const tr_ui *ui, tr_space space, tr_space otherwise) {
    static const float steps[] = {[TR_SPACE_SMALL] = 0.5f,
                                  [TR_SPACE_MEDIUM] = 1,
                                  [TR_SPACE_LARGE] = 2,
                                  [TR_SPACE_HUGE] = 3.5f};
    TR_REQUIRE((unsigned)space < TR_COUNT(steps), "no such space");
    return steps[space ? space : otherwise] * ui->theme.spacing;
}

static tr_element *copy_in(tr_ui *ui, const tr_element *element) {
    TR_REQUIRE(ui->declaring, "the interface is declared only in a game's ui function");
    tr_element *copy = tr_arena_copy(&ui->arena, element, 1, sizeof *element);
    TR_PUSH(ui->elements, copy);
    ui->next_mark = NULL;
    return copy;
}

static tr_element *add_layer(tr_ui *ui, const tr_element *root, const tr_box *box) {
    TR_REQUIRE((unsigned)box->anchor <= TR_BOTTOM_RIGHT, "no such anchor");
    tr_layer *layer = tr_arena_allocate(&ui->arena, 1, sizeof *layer);
    const bool floating = box->point || box->pixel;
    *layer = (tr_layer){
        .root = copy_in(ui, root),
        .anchor = box->anchor,
        .offset = box->offset,
        .floating = floating,
        .hidden = box->fade >= 1,
        .modal = box->modal,
        .passive = box->passive,
        .apart = box->apart && floating,
        .menu = box->menu || box->modal || (box->anchor == TR_CENTER && !floating),
    };
    if (box->pixel) layer->pixel = *box->pixel;
    if (box->point) layer->hidden |= !tr_view_project(&ui->frame.view, *box->point, &layer->pixel);
    layer->root->layer = layer;
    layer->root->opacity = 1;
    TR_PUSH(ui->layers, layer);
    return layer->root;
}

static tr_element *loose_column(tr_ui *ui) {
    if (!ui->loose) {
        const tr_element column = {
            .columns = 1, .align = TR_ALIGN_START, .gap = ui->theme.spacing / 2};
        ui->loose = add_layer(ui, &column, &(tr_box){.anchor = TR_TOP_LEFT});
    }
    return ui->loose;
}

tr_element *tr_element_add(tr_ui *ui, const tr_element *element) {
    tr_element *parent = ui->open ? ui->open : loose_column(ui);
    tr_element *child = copy_in(ui, element);
    child->parent = parent;
    child->layer = parent->layer;
    child->opacity = parent->opacity;
    if (parent->last)
        parent->last->next = child;
    else
        parent->first = child;
    parent->last = child;
    parent->child_count++;
    if (child->control && !child->control->part) ui->last_widget = child;
    return child;
}

tr_element *tr_element_open(tr_ui *ui, const tr_element *element) {
    ui->open = tr_element_add(ui, element);
    ui->depth++;
    return ui->open;
}

void tr_ui_end(tr_ui *ui) {
    TR_REQUIRE(ui->open, "no box is open");
    ui->open = --ui->depth > 0 ? ui->open->parent : NULL;
    if (ui->open) return;
    ui->open = ui->suspended;
    ui->depth = ui->suspended_depth;
    ui->suspended = NULL;
    ui->suspended_depth = 0;
}

tr_element *tr_box_open(tr_ui *ui, const tr_box *box, tr_skin skin, uint32_t columns,
                        tr_vec2 padding) {
    static const tr_box plain;
    if (!box) box = &plain;
    TR_REQUIRE(ui->depth < MAX_DEPTH, "boxes nest at most 32 deep");
    if (box->padding) padding.x = padding.y = space_length(ui, box->padding, TR_SPACE_NONE);
    const tr_element element = {
        .skin = skin,
        .color = box->color.a > 0 ? box->color : ui->theme.panel,
        .columns = columns,
        .align = box->align,
        .gap = space_length(ui, box->gap, TR_SPACE_MEDIUM),
        .padding = padding,
        .least = {box->width, box->height},
        .max_width = box->width > 0 ? box->width : box->max_width,
        .grow = box->grow,
        .stretch = true,
    };
    if (ui->open) {
        tr_element_open(ui, &element);
    } else {
        ui->open = add_layer(ui, &element, box);
        ui->depth = 1;
    }
    ui->open->opacity *= 1 - tr_clamp(box->fade, 0, 1);
    return ui->open;
}

void tr_ui_column(tr_ui *ui, const tr_box *box) {
    tr_box_open(ui, box, TR_SKIN_NONE, 1, (tr_vec2){0});
}

void tr_ui_row(tr_ui *ui, const tr_box *box) {
    tr_box_open(ui, box, TR_SKIN_NONE, 0, (tr_vec2){0});
}

void tr_ui_grid(tr_ui *ui, int columns, const tr_box *box) {
    TR_REQUIRE(columns >= 1 && columns <= MAX_COLUMNS, "a grid has 1 to 32 columns");
    tr_box_open(ui, box, TR_SKIN_NONE, (uint32_t)columns, (tr_vec2){0});
}

void tr_ui_panel(tr_ui *ui, const tr_box *box) {
    const float step = ui->theme.spacing;
    tr_box_open(ui, box, TR_SKIN_PANEL, 1, (tr_vec2){2.5f * step, 2 * step});
}

void tr_ui_strip(tr_ui *ui, const tr_box *box) {
    const float step = ui->theme.spacing;
    tr_box_open(ui, box, TR_SKIN_PANEL, 0, (tr_vec2){1.5f * step, 0.75f * step});
}

bool tr_ui_tooltip(tr_ui *ui, const tr_box *box) {
    const tr_element *subject = ui->last_widget;
    TR_REQUIRE(subject, "a tooltip must follow a widget");
    const bool in_the_way =
        *ui->pressed && !tr_ui_by_touch(ui); // a finger can only point by pressing
    if (strcmp(subject->control->id, ui->attended) != 0 || in_the_way || ui->suspended)
        return false;
    ui->suspended = ui->open;
    ui->suspended_depth = ui->depth;
    ui->open = NULL;
    ui->depth = 0;
    tr_box tip = box ? *box : (tr_box){0};
    tip.pixel = &ui->pointer; // layout moves it beside its subject
    tip.passive = true;
    if (!(tip.color.a > 0)) tip.color = ui->theme.ink;
    const float step = ui->theme.spacing;
    tr_box_open(ui, &tip, TR_SKIN_PANEL, 1, (tr_vec2){1.5f * step, step})->layer->subject = subject;
    return true;
}

void tr_ui_curtain(tr_ui *ui, float darkness, float bars) {
    ui->darkness = tr_clamp(darkness, 0, 1);
    ui->bars = tr_clamp(bars, 0, 1);
}

static bool in_row(const tr_ui *ui) { return ui->open && ui->open->columns == 0; }

void tr_ui_spacer(tr_ui *ui, tr_space space) {
    const float length = space_length(ui, space, TR_SPACE_NONE);
    tr_element_add(ui, in_row(ui) ? &(tr_element){.least.x = length, .grow = true}
                                  : &(tr_element){.least.y = length});
}

void tr_ui_divider(tr_ui *ui) {
    const float step = ui->theme.spacing;
    tr_element_add(ui, &(tr_element){
                           .skin = TR_SKIN_DIVIDER,
                           .least = in_row(ui) ? (tr_vec2){2, 2.5f * step} : (tr_vec2){step, 2},
                           .stretch = true,
                       });
}
