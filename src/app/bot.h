#ifndef TR_APP_BOT_H
#define TR_APP_BOT_H

#include "app/loop.h"

// A go at a moving target.
typedef struct tr_attempt {
    tr_node node; // none between attempts
    bool swipe;
    bool committed; // to `pixel`, and no longer watching the node
    tr_vec2 pixel;
    uint64_t due; // the tick of its next stage
} tr_attempt;

struct tr_bot {
    tr_session *session;
    const tr_game_def *game; // whose memory it has
    tr_random random;
    void *memory;
    uint64_t began_at, wakes_at, poses_at; // ticks
    const char *screenshot;                // until it is taken
    tr_attempt attempt;
    bool done, failed;
    tr_error *error;
};

tr_bot tr_bot_open(tr_session *session, tr_error *error);
void tr_bot_close(tr_bot *bot);
// Gives the seat its input for the next tick. Returns false once it is done, or has failed.
bool tr_bot_act(tr_bot *bot);

uint64_t tr_bot_tick_in(const tr_bot *bot, float seconds);
// Carries on with the attempt, before each tick.
void tr_bot_pursue(tr_bot *bot);

#endif
