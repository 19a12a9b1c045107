// The inside of a tr_ui. A frame is a few layers, one for each outermost box, and each layer is a
// tree of elements. Widgets are built from elements too: a button is a row with a text in it.
#ifndef TR_UI_TREE_H
#define TR_UI_TREE_H

#include "core/hash.h"
#include "core/memory.h"
#include "core/names.h"
#include "ui/phrases.h"
#include "ui/sprites.h"
#include "ui/ui.h"

#define TR_EASE_IN 0.22f // seconds
#define TR_EASE_OUT 0.14f

// How an element is drawn.
typedef enum tr_skin {
    TR_SKIN_NONE,
    TR_SKIN_PANEL,
    TR_SKIN_GROOVE, // behind the parts of a choice or a stepper
    TR_SKIN_BUTTON,
    TR_SKIN_CARD,
    TR_SKIN_QUIET,
    TR_SKIN_CHOSEN,
    TR_SKIN_TOGGLE,
    TR_SKIN_SLIDER,
    TR_SKIN_PROGRESS,
    TR_SKIN_DIVIDER,
    TR_SKIN_TEXT,
    TR_SKIN_ICON,
    TR_SKIN_PICTURE,
    TR_SKIN_CANVAS,
    TR_SKIN_TAG,
    TR_SKIN_SLOT,
    TR_SKIN_PORTRAIT,
    TR_SKIN_BUST,
    TR_SKIN_ORB,
} tr_skin;

// What a widget does.
typedef struct tr_control {
    const char *id;
    const char *command;
    int value, min, max;
    tr_key key;
    bool ranged; // it changes `value` within its range; the others send `value` as it is
    bool part;   // of a larger widget, which takes the focus in its place
    bool primary, disabled;
    bool pager;
} tr_control;

// A caption or an icon on a canvas, or else a dot, or a line or a patch if its ends differ.
typedef struct tr_mark {
    struct tr_mark *next;
    tr_vec2 from, to;
    float thickness;
    bool patch;
    tr_icon icon; // `thickness` across
    float degrees;
    tr_color color;
    struct tr_element *caption; // in no tree
} tr_mark;

// Lengths are in units, apart from `rect`.
typedef struct tr_element {
    struct tr_element *parent, *first, *last, *next;
    struct tr_layer *layer;
    uint32_t child_count;

    tr_skin skin;
    tr_color color;
    float opacity;       // with that of its parents
    tr_control *control; // NULL unless it is a widget
    const char *text;    // what tr_ui_items reports
    tr_paragraph paragraph;
    float text_size;
    tr_icon icon;
    const char *image;
    float fraction; // of a bar that is filled
    tr_mark *marks;
    const struct tr_element *badge; // a text, in no tree; or NULL
    const tr_ui_slot_def *slot; // without its texts, and with a `prefab` that outlasts the frame

    uint32_t columns; // that its children fill; 0 puts them all in one row
    tr_align align;
    float gap;
    tr_vec2 padding;
    tr_vec2 least;   // size
    float max_width; // or 0
    bool grow, stretch;

    float narrowest, widest; // the widths that it can make use of
    struct tr_track *tracks; // its columns
    tr_rect place;           // within its parent
    tr_rect rect;            // in the window's pixels
} tr_element;

typedef struct tr_layer {
    tr_element *root;
    tr_anchor anchor;
    tr_vec2 pixel, offset;
    bool floating;             // beside `pixel`
    const tr_element *subject; // of a tooltip
    bool hidden, modal, menu, passive, apart;
    bool blocked; // by a later modal layer
    tr_hash key;  // the same from frame to frame
    float scale;  // pixels to the unit
    float age;    // seconds since it appeared
} tr_layer;

// A layer as it is remembered from frame to frame.
typedef struct tr_appearance {
    tr_hash key;
    float age;
} tr_appearance;

// The quads that a layer was last drawn with.
typedef struct tr_imprint {
    tr_hash key;
    uint32_t first, end;
} tr_imprint;

// A quad of a layer that has gone, which fades out.
typedef struct tr_echo {
    tr_quad quad;
    float age;
} tr_echo;

typedef enum tr_keeper { TR_HELD_BY_NOBODY, TR_HELD_BY_UI, TR_HELD_BY_GAME } tr_keeper;

struct tr_ui {
    tr_font *font;
    tr_ui_frame frame;
    tr_theme theme;
    float unit; // in pixels

    tr_arena arena;                  // all that lasts for one frame
    TR_ARRAY(tr_element *) elements; // parents before children
    TR_ARRAY(tr_layer *) layers;     // from back to front
    TR_ARRAY(tr_ui_item) items;
    bool declaring;
    int depth;
    tr_element *open;  // the innermost box that has not ended
    tr_element *loose; // the column for what is in no box
    tr_mark **next_mark;
    const tr_element *last_widget;
    tr_element *suspended; // the box that was open when a tooltip began, and its depth
    int suspended_depth;
    float darkness, bars; // of the curtain
    int fault_count;
    tr_error first_fault;

    TR_ARRAY(tr_appearance) appearances;
    const tr_layer *modal; // the frontmost
    float dimness;         // of what lies under it, from 0 to 1

    bool pointing;
    tr_vec2 pointer;
    tr_keeper buttons[TR_BUTTON_COUNT];
    char pressed[TR_COMMAND_SIZE], focused[TR_COMMAND_SIZE]; // ids, or ""
    char hovered[TR_COMMAND_SIZE];                           // at the pointer's last move
    char attended[TR_COMMAND_SIZE];                          // the later of those two to change
    int dragged_to;                                          // the pressed slider's last value

    tr_phrases phrases;
    tr_sprites sprites;
    tr_names images; // outlast the frame, as echoes do
    TR_ARRAY(tr_quad) quads;
    TR_ARRAY(tr_imprint) imprints;
    TR_ARRAY(tr_echo) echoes;
};

// boxes.c

// Copies the element to the end of the open box. After tr_element_open, it is the open box.
tr_element *tr_element_add(tr_ui *ui, const tr_element *element);
tr_element *tr_element_open(tr_ui *ui, const tr_element *element);
// Opens a box for the game, which may be outermost. `padding` is the default.
tr_element *tr_box_open(tr_ui *ui, const tr_box *box, tr_skin skin, uint32_t columns,
                        tr_vec2 padding);

// displays.c

tr_element *tr_element_add_text(tr_ui *ui, const char *text, const tr_style *style);
// A small text on the element that was added last, which must have been given `next_mark`.
void tr_mark_add_caption(tr_ui *ui, tr_vec2 at, const char *text, const tr_style *style,
                         float size);
const tr_element *tr_badge_create(tr_ui *ui, const char *text); // NULL if there is no text
const char *tr_ui_keep_name(tr_ui *ui, const char *name);       // for as long as the interface

// layout.c

float tr_ui_choose_unit(const tr_ui *ui); // for its frame
// Sets the size of the text's place, which is no wider than `width`.
void tr_text_wrap(tr_element *text, float width);
// Sets the layer's scale and the rect of each of its elements.
void tr_layer_lay_out(tr_layer *layer, tr_ui *ui);
// Moves the layers that are `apart` off one another.
void tr_layers_part(tr_ui *ui);

// paint.c

// Adds the layer's quads. `entered` runs from 0 to 1 as it eases in.
void tr_layer_paint(const tr_layer *layer, tr_ui *ui, const tr_element *hovered, float entered);

// pointer.c

// The enabled widget that the pointer would use now, or NULL.
const tr_element *tr_ui_hovered(const tr_ui *ui);
// The slot that is being dragged, or NULL; and the slot that it is over, or NULL.
const tr_element *tr_ui_dragged(const tr_ui *ui);
const tr_element *tr_ui_drop_target(const tr_ui *ui);
// The widget with this id that no modal box blocks, or NULL.
const tr_element *tr_ui_widget(const tr_ui *ui, const char *id);
tr_ui_reply tr_control_send(const tr_control *control, int value);
tr_ui_reply tr_control_use(const tr_control *control); // as a click or Enter does

// audit.c

void tr_ui_fault(tr_ui *ui, const char *cause, const char *subject, const char *remedy);

static inline bool tr_element_shown(const tr_element *element) {
    return !element->layer->hidden && element->opacity > 0;
}

// Whether it is a widget within the player's reach, even if disabled.
static inline bool tr_element_live(const tr_element *element) {
    return element->control && tr_element_shown(element) && !element->layer->blocked;
}

// How much of the spare width lies to the left of what has this alignment.
static inline float tr_align_share(tr_align align) {
    return align == TR_ALIGN_START ? 0 : align == TR_ALIGN_END ? 1 : 0.5f;
}

static inline bool tr_rects_overlap(tr_rect a, tr_rect b, float tolerance) {
    return tr_min(a.x + a.width, b.x + b.width) - tr_max(a.x, b.x) > tolerance &&
           tr_min(a.y + a.height, b.y + b.height) - tr_max(a.y, b.y) > tolerance;
}

static inline tr_vec2 tr_rect_middle(tr_rect rect) {
    return (tr_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

#endif
