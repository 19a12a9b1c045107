// Bots play a game through the pointer and the keys, as a person does. A scene's `bot` function is
// called before each tick in which the bot is not waiting, and what it does goes into that tick.
#ifndef TROUPE_BOT_H
#define TROUPE_BOT_H

#include <troupe/camera.h>
#include <troupe/node.h>

TR_API_BEGIN

typedef struct tr_bot tr_bot;

// A pixel where a click would hit the node. False if it is off the screen or covered.
bool tr_bot_aim(tr_bot *bot, tr_node node, tr_vec2 *pixel);
const tr_world *tr_bot_world(const tr_bot *bot); // of the scene that it is playing
const tr_view *tr_bot_view(const tr_bot *bot);   // that its pixels are in
tr_random *tr_bot_random(tr_bot *bot); // its own, so that its choices do not change the game's
// The game's `bot_state_size` bytes, zeros at first. They outlast scenes, and are no part of the
// simulation.
void *tr_bot_memory(tr_bot *bot);

// These two return false, and do nothing, if there is no such thing to click.
bool tr_bot_click(tr_bot *bot, tr_node node);
bool tr_bot_press(tr_bot *bot, const char *widget_id);
void tr_bot_click_at(tr_bot *bot, tr_vec2 pixel);
void tr_bot_move(tr_bot *bot, tr_vec2 pixel);
// Takes the pointer off the window until its next move. Off screen, ticks are much cheaper then.
void tr_bot_withdraw(tr_bot *bot);
void tr_bot_hold(tr_bot *bot, tr_button button, bool down);
void tr_bot_key(tr_bot *bot, tr_key key); // presses and releases it
// Holds or lets go of the first key or button that a control is bound to.
void tr_bot_control(tr_bot *bot, const char *control, bool down);
// Holds those of four controls for which tr_control_vector comes nearest to `way`, of eight
// directions. Zero lets go of them all.
void tr_bot_steer(tr_bot *bot, const char *left, const char *right, const char *down,
                  const char *up, tr_vec2 way);

// These go for a moving target with the skill that --skill gives the bot, which is busy until the
// attempt is over. A swipe is a short stroke across the node. Both return false as tr_bot_aim does.
bool tr_bot_shoot(tr_bot *bot, tr_node node);
bool tr_bot_swipe(tr_bot *bot, tr_node node);

void tr_bot_wait(tr_bot *bot, float seconds); // its function is not called meanwhile
// Marks the moment for `autoplay --screenshot`. The first mark counts.
void tr_bot_pose(tr_bot *bot, float in_seconds);
void tr_bot_done(tr_bot *bot); // ends the run with status 0
// Ends the run with status 1, and says why.
void tr_bot_stuck(tr_bot *bot, const char *format, ...) TR_PRINTF(2, 3);

TR_API_END
#endif
