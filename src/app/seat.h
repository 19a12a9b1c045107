// Where a player sits: it takes raw input, offers it to the interface, and resolves the rest
// against the picture on the screen, for the director's next tick. A window, a drive script and a
// bot all play through one.
#ifndef TR_APP_SEAT_H
#define TR_APP_SEAT_H

#include "app/director.h"
#include "app/inspector/inspector.h"
#include "input/raw.h"
#include "scene/pick/pointer.h"
#include "ui/ui.h"

// What was on the screen.
typedef struct tr_picture {
    tr_view view;
    uint64_t tick; // the director's last
    float moment;  // within it
} tr_picture;

typedef enum tr_touch_phase {
    TR_TOUCH_NONE,
    TR_TOUCH_POINTING,
    TR_TOUCH_PAIRED, // it landed together with another
    TR_TOUCH_LIFTED, // the game keeps its place for one tick, and then has no pointer
} tr_touch_phase;

// The finger that a seat follows.
typedef struct tr_touch {
    tr_touch_phase phase;
    int64_t finger;
    tr_vec2 landed;
    uint64_t tick; // at which it landed, or lifted
    bool slid;
} tr_touch;

static inline bool tr_touch_follows(const tr_touch *touch, int64_t finger) {
    return (touch->phase == TR_TOUCH_POINTING || touch->phase == TR_TOUCH_PAIRED) &&
           touch->finger == finger;
}

typedef struct tr_seat {
    const tr_director *director;
    tr_ui *ui;
    tr_language system_language;
    uint64_t notice_ends; // the tick until which the profile's notice shows
    tr_notice notice;
    tr_error trouble; // with an edit to the content; shown until it is emptied
    bool watched;     // by a person, in a window
    bool piloted;     // by a bot or a recording, whose input is never the inspector's
    tr_inspector inspector;
    int width, height;
    float density;       // pixels to the point
    bool by_touch;       // a finger was used more lately than a mouse
    bool askew;          // the player is being asked to turn the phone
    tr_picture laid_out; // what the interface was last declared for
    bool ever_laid_out;

    bool pointing, on_world;
    bool dragging; // a press that the interface took is still down
    tr_vec2 pixel;
    tr_touch touch;
    tr_ray ray;                                        // the last that the game was sent
    bool keys[TR_KEY_COUNT], buttons[TR_BUTTON_COUNT]; // that the game has been told are down
    bool taken[TR_KEY_COUNT];                          // down, but the interface's
    uint8_t pressure[TR_KEY_COUNT], controls[TR_MAX_CONTROLS]; // 0 to TR_FULLY_DOWN
    const char *sound;        // of the last thing done to the interface, until it is played
    TR_ARRAY(tr_input) queue; // for the next tick
} tr_seat;

bool tr_seat_open(tr_seat *seat, const tr_director *director, tr_error *error);
void tr_seat_close(tr_seat *seat);

// Forgets the last game, once the director has started another.
void tr_seat_reset(tr_seat *seat);

// The picture at a moment of the last tick. A scene that stands still is always at its end.
tr_picture tr_seat_picture(const tr_seat *seat, float moment);
// Declares the interface for a frame that comes `seconds` after the last.
void tr_seat_animate(tr_seat *seat, const tr_picture *picture, float seconds);
// Makes sure that it is declared, and settled, for the end of the last tick, and returns that.
const tr_picture *tr_seat_settle(tr_seat *seat);

// Takes an event that happened while `seen` was on the screen.
void tr_seat_feed(tr_seat *seat, const tr_picture *seen, tr_raw_input event);
// Tells the game where a still pointer now points, if the camera or the interface has changed that.
void tr_seat_follow_pointer(tr_seat *seat, const tr_picture *seen);

// The parts of tr_seat_feed: for a finger's event, and for any other.
void tr_seat_touch(tr_seat *seat, const tr_picture *seen, const tr_raw_input *event);
void tr_seat_resolve(tr_seat *seat, const tr_picture *seen, tr_raw_input event);
// Queues the interface's command, if any, and returns whether the event is left for the game.
bool tr_seat_heed(tr_seat *seat, tr_ui_reply reply);
float tr_seat_moment_of(const tr_seat *seat, const tr_picture *seen); // as in tr_input

// For those who play with no window, and so see the end of the last tick.
void tr_seat_act(tr_seat *seat, tr_raw_input event);
void tr_seat_click(tr_seat *seat, tr_vec2 pixel, tr_button button);
void tr_seat_tap(tr_seat *seat, tr_key key);
bool tr_seat_press(tr_seat *seat, const char *widget_id); // false if there is no such widget
bool tr_seat_aim(tr_seat *seat, tr_node node, tr_vec2 *pixel);
tr_aimer tr_seat_aimer(tr_seat *seat); // passes over what the interface covers

#endif
