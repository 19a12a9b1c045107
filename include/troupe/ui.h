// The interface. A game's `ui` function declares it afresh for each frame, from the game's state:
//
//     tr_ui_panel(ui, &(tr_box){.anchor = TR_CENTER});
//     tr_ui_title(ui, TR_SAY(ui, "round", {"number", .number = game->round}));
//     tr_ui_button(ui, "play", &(tr_button_def){.look = TR_PRIMARY, .icon = TR_ICON_PLAY});
//     tr_ui_end(ui);
//
// Declaring changes nothing. A widget that is used sends a command with its id, which the next
// tick reads with tr_command or tr_command_value. Lengths are in units: a window has at least
// 1024 by 720 of them. Texts are copied, and any definition may be NULL for all defaults.
#ifndef TROUPE_UI_H
#define TROUPE_UI_H

#include <troupe/camera.h>
#include <troupe/input.h>
#include <troupe/strings.h>

TR_API_BEGIN

typedef struct tr_ui tr_ui;

// Wording. What these return lasts until the next frame.

// Fills the placeholder {name} with `text`, or with `number` if there is no text.
typedef struct tr_argument {
    const char *name;
    const char *text;
    double number;
    int decimals;
} tr_argument;

// The text with this key in the player's language, or else the key itself.
const char *tr_ui_say(tr_ui *ui, const char *key);
const char *tr_ui_say_with(tr_ui *ui, const char *key, const tr_argument *arguments, size_t count);
#define TR_SAY(ui, key, ...)                                    \
    tr_ui_say_with(ui, key, (const tr_argument[]){__VA_ARGS__}, \
                   sizeof((const tr_argument[]){__VA_ARGS__}) / sizeof(tr_argument))
const char *tr_ui_format(tr_ui *ui, const char *format, ...) TR_PRINTF(2, 3);

// For texts that are in no string table.
tr_language tr_ui_language(const tr_ui *ui);
// Turns each {key:CONTROL} into the name of what that control is bound to, as tr_ui_say does, and
// picks one side of an {on:touch}. The rest stays as it is.
const char *tr_ui_with_keys(tr_ui *ui, const char *text);

// For layouts that adapt to the screen.
bool tr_ui_by_touch(const tr_ui *ui); // a finger was used more lately than a mouse
bool tr_ui_on_phone(const tr_ui *ui); // a touch screen so small that the unit has been enlarged
float tr_ui_unit(const tr_ui *ui);    // in pixels

// Boxes. Each holds what is declared until its tr_ui_end; they nest up to 32 deep. Whatever is in
// no box joins a column at the top left.

typedef enum tr_anchor {
    TR_CENTER,
    TR_TOP_LEFT,
    TR_TOP,
    TR_TOP_RIGHT,
    TR_CENTER_LEFT,
    TR_CENTER_RIGHT,
    TR_BOTTOM_LEFT,
    TR_BOTTOM,
    TR_BOTTOM_RIGHT,
} tr_anchor;

// By default, what is in a row or column is centred, and what is in a grid starts at the left.
// Buttons, bars and inner boxes take the width of their column unless an alignment is given.
typedef enum tr_align { TR_ALIGN_DEFAULT, TR_ALIGN_START, TR_ALIGN_CENTER, TR_ALIGN_END } tr_align;

typedef enum tr_space {
    TR_SPACE_DEFAULT,
    TR_SPACE_NONE,
    TR_SPACE_SMALL,
    TR_SPACE_MEDIUM,
    TR_SPACE_LARGE,
    TR_SPACE_HUGE,
} tr_space;

typedef struct tr_box {
    tr_space gap, padding;
    tr_align align;  // of the contents, from left to right
    float width;     // default: what the contents need
    float max_width; // texts wrap to keep within it; both give way rather than clip
    float height;    // the least; what is left over lies below the contents
    bool grow;       // takes a share of the spare width in a row
    float fade;      // 0 is opaque and 1 invisible
    tr_color color;  // of a panel

    // The rest is for outermost boxes. Later ones lie on top, and one that is too large for the
    // window shrinks to fit.
    tr_anchor anchor;     // where in the window, or on which side of `point` or `pixel`
    const tr_vec3 *point; // floats at this point of the world, while it is on the screen
    const tr_vec2 *pixel; // floats at this pixel
    tr_vec2 offset;       // from there, to the right and down
    bool modal;           // dims and blocks the world and every earlier box
    bool menu;            // takes the arrow keys, as modal and centred boxes do
    bool passive;         // lets the pointer through, whatever it holds
    bool apart;           // if it floats, it rises clear of earlier ones that are also apart
} tr_box;

void tr_ui_column(tr_ui *ui, const tr_box *box);
void tr_ui_row(tr_ui *ui, const tr_box *box);
void tr_ui_grid(tr_ui *ui, int columns, const tr_box *box); // filled row by row; 1 to 32 columns
// A column and a row with a background, which clicks do not pass through.
void tr_ui_panel(tr_ui *ui, const tr_box *box);
void tr_ui_strip(tr_ui *ui, const tr_box *box);
void tr_ui_end(tr_ui *ui);

void tr_ui_spacer(tr_ui *ui, tr_space space); // in a row it also takes the spare width
void tr_ui_divider(tr_ui *ui);
// Opens a panel beside the last widget if the pointer or the focus is on that, and returns whether
// it did. It may be called inside other boxes, and lies on top of them all.
bool tr_ui_tooltip(tr_ui *ui, const tr_box *box);
// Darkens the world, from 0 to 1, and slides in a film's black bars, likewise.
void tr_ui_curtain(tr_ui *ui, float darkness, float bars);
const tr_view *tr_ui_view(const tr_ui *ui); // the camera and the window, in this frame

// Texts and icons. They wrap, let clicks through, and are outlined where no panel is behind them.

typedef enum tr_text_size {
    TR_TEXT_BODY,
    TR_TEXT_SMALL,
    TR_TEXT_TITLE,
    TR_TEXT_BANNER,
    TR_TEXT_SIZE_COUNT
} tr_text_size;

typedef enum tr_tone { TR_PLAIN, TR_MUTED, TR_ACCENT, TR_GOOD, TR_BAD } tr_tone;

typedef enum tr_icon {
    TR_ICON_NONE,
    TR_ICON_PLAY,
    TR_ICON_PAUSE,
    TR_ICON_RESTART,
    TR_ICON_CLOSE,
    TR_ICON_CHECK,
    TR_ICON_CROSS,
    TR_ICON_STAR,
    TR_ICON_GEAR,
    TR_ICON_HOME,
    TR_ICON_QUESTION,
    TR_ICON_LEFT,
    TR_ICON_RIGHT,
    TR_ICON_PLUS,
    TR_ICON_MINUS,
    TR_ICON_UNDO,
    TR_ICON_CLOCK,
    TR_ICON_TROPHY,
    TR_ICON_TARGET,
    TR_ICON_WIND,
    TR_ICON_LOCK,
    TR_ICON_BULB,
    TR_ICON_GLOBE,
    TR_ICON_CIRCLE,
    TR_ICON_CAMERA,
    TR_ICON_GRAPH,
    TR_ICON_SPEAKER,
    TR_ICON_POWER,
    TR_ICON_BOAT,
    TR_ICON_FAST_FORWARD,
    TR_ICON_BAG,
    TR_ICON_PERSON,
    TR_ICON_SWORD,
    TR_ICON_SHIELD,
    TR_ICON_BOLT,
    TR_ICON_FLAME,
    TR_ICON_BOOK,
    TR_ICON_MAP,
    TR_ICON_SAVE,
    TR_ICON_COIN,
    TR_ICON_EXCLAMATION,
    TR_ICON_PIN,
    TR_ICON_ARROW,
    TR_ICON_SKULL,
    TR_ICON_COUNT
} tr_icon;

typedef struct tr_style {
    tr_text_size size;
    tr_tone tone;
    tr_color color; // instead of the tone
    tr_align align; // of a text's lines; default: that of its box
} tr_style;

void tr_ui_label(tr_ui *ui, const char *text, const tr_style *style);
void tr_ui_title(tr_ui *ui, const char *text);  // a label of the size TR_TEXT_TITLE
void tr_ui_banner(tr_ui *ui, const char *text); // a label of the size TR_TEXT_BANNER
void tr_ui_text(tr_ui *ui, const char *format, ...) TR_PRINTF(2, 3);
// A line of help on a strip at the bottom of the window. Declare it outside every box.
void tr_ui_hint(tr_ui *ui, const char *format, ...) TR_PRINTF(2, 3);
void tr_ui_icon(tr_ui *ui, tr_icon icon, const tr_style *style);
// A row of `count` icons, of which the first `lit` are bright. At most 100 are shown.
void tr_ui_pips(tr_ui *ui, tr_icon icon, int lit, int count, const tr_style *style);
void tr_ui_progress(tr_ui *ui, float fraction, const tr_style *style); // a bar, from 0 to 1
// A PNG or JPEG from the content folder, cropped to fill its box. It widens as a button does.
void tr_ui_picture(tr_ui *ui, const char *image, float width, float height);
// A small picture of a prefab, which is rendered when it is first drawn. `color`, if it is set, is
// for the prefab's root. A name that the shown world lacks draws nothing.
void tr_ui_portrait(tr_ui *ui, const char *prefab, tr_color color, float side);
// The same, of a figure's head and shoulders, in a frame.
void tr_ui_bust(tr_ui *ui, const char *prefab, tr_color color, float side);
// A globe that is filled to a level, with a text across it. Clicks do not pass through it.
void tr_ui_orb(tr_ui *ui, float fraction, float diameter, const char *text, const tr_style *style);

// A drawing. The marks that follow it run from (0, 0) at its top left to (1, 1).
void tr_ui_canvas(tr_ui *ui, float width, float height);
void tr_ui_dot(tr_ui *ui, tr_vec2 at, float diameter, const tr_style *style);
void tr_ui_line(tr_ui *ui, tr_vec2 from, tr_vec2 to, float thickness, const tr_style *style);
// An outlined icon, turned clockwise by `degrees`.
void tr_ui_stamp(tr_ui *ui, tr_vec2 at, tr_icon icon, float side, float degrees,
                 const tr_style *style);
// A filled rectangle from its top left to its bottom right. Neighbours meet with no seam.
void tr_ui_patch(tr_ui *ui, tr_vec2 from, tr_vec2 to, const tr_style *style);
// Centred on `at`, unless the style's `align` starts or ends it there. Body text is set small.
void tr_ui_caption(tr_ui *ui, tr_vec2 at, const char *text, const tr_style *style);

// Widgets. An id has 1 to 40 bytes.

typedef enum tr_button_look {
    TR_NORMAL,
    TR_PRIMARY,
    TR_QUIET,
    TR_CURRENT, // the tab that is showing
    TR_TAG,     // a flat label for something in the world, which the focus passes over
} tr_button_look;

typedef struct tr_button_def {
    const char *text; // default: the text whose key is the id; "" for an icon alone
    tr_icon icon;
    tr_button_look look; // Enter presses the primary button while nothing has the focus
    tr_key key;          // a shortcut
    bool disabled;
    bool small;
    tr_color color;    // of its text and icon
    const char *badge; // a character or two over its corner, to call attention to it
} tr_button_def;

// A button whose id ends in a dot and a number, as "level.3", sends "level" with the value 3.
void tr_ui_button(tr_ui *ui, const char *id, const tr_button_def *def);

typedef struct tr_card_def {
    tr_box box;
    bool
        primary; // is framed in the accent colour, and Enter presses it while nothing has the focus
    tr_key key;  // a shortcut
    bool disabled;
} tr_card_def;

// A panel that is one button, and holds what is declared until its tr_ui_end.
void tr_ui_card(tr_ui *ui, const char *id, const tr_card_def *def);

// Sends the index of the text that is picked. Its parts have the ids ID.0, ID.1 and so on.
void tr_ui_choice(tr_ui *ui, const char *id, int chosen, const char *const *texts, size_t count);
#define TR_UI_CHOICE(ui, id, chosen, ...)                            \
    tr_ui_choice(ui, id, chosen, (const char *const[]){__VA_ARGS__}, \
                 sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))
// These send the new value. A stepper's buttons have the ids ID.less and ID.more.
void tr_ui_stepper(tr_ui *ui, const char *id, int value, int min, int max);
void tr_ui_slider(tr_ui *ui, const char *id, int value, int min, int max);
void tr_ui_toggle(tr_ui *ui, const char *id, bool on);
// "2 / 5" between the arrows ID.less and ID.more, or nothing if there is one page. It sends the new
// page, counting from 0, and so does the wheel over the box that it is in.
void tr_ui_pager(tr_ui *ui, const char *id, int page, int page_count);

enum { TR_MAX_SLOT_NUMBER = 32767 };

typedef struct tr_ui_slot_def {
    const char *prefab; // that it shows, as tr_ui_portrait does; or else
    tr_icon icon;
    tr_color color;                  // of either
    tr_color frame;                  // tints it
    const char *name;                // for scripts; it is not shown
    const char *key, *note, *amount; // at its top left, bottom left and bottom right
    float shade;                     // the part that is darkened, as by a cooldown
    bool dim, chosen;
    float side; // default 52
    // From 1 to TR_MAX_SLOT_NUMBER, and unlike any other slot's: it can then be dragged to,
    // and right-clicked. One that shows something, and is not `fixed`, can be dragged too.
    int number;
    bool fixed;
    const char *badge; // as a button's
} tr_ui_slot_def;

// A square button for an item or a skill.
void tr_ui_slot(tr_ui *ui, const char *id, const tr_ui_slot_def *def);

// A right click on a slot sends the first, with the slot's number. A drag sends the second, with a
// value that holds both numbers; it is to 0 if it ended outside every panel.
#define TR_SLOT_CLICKED "slot_clicked"
#define TR_SLOT_DRAGGED "slot_dragged"
static inline int tr_dragged_from(int value) { return value / (TR_MAX_SLOT_NUMBER + 1); }
static inline int tr_dragged_to(int value) { return value % (TR_MAX_SLOT_NUMBER + 1); }

// The look of everything above. What is left at zero keeps its default.
typedef struct tr_theme {
    tr_color panel, button;
    tr_color ink; // shadows, outlines, grooves, and text on the accent colour
    tr_color text, muted, accent, good, bad;
    float radius;                         // of a panel's corners; default 22
    float spacing;                        // TR_SPACE_MEDIUM, which the others follow; default 12
    float text_sizes[TR_TEXT_SIZE_COUNT]; // default 22, 17, 36 and 88
} tr_theme;

TR_API_END
#endif
