// What a bot did in a whole game, so that it can be played again without the bot's thinking.
#ifndef BENCH_GAMES_SCRIPT_H
#define BENCH_GAMES_SCRIPT_H

#include "app/session.h"

typedef struct script_tick {
    uint32_t first_input, input_count;
    bool pointing; // the pointer is kept too, for what the interface shows under it
    tr_vec2 pixel;
} script_tick;

typedef struct script {
    TR_ARRAY(script_tick) ticks;
    TR_ARRAY(tr_input) inputs;
    uint64_t last_hash;
} script;

// Free it whether or not this succeeds.
bool script_write(script *self, const tr_request *request, tr_error *error);
void script_free(script *self);
// Gives the seat what it had before the session's next tick.
void script_feed(const script *self, tr_seat *seat, const tr_picture *seen);

#endif
