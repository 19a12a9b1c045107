// Plays a script as a player's frames would run it, in a new session, and times each frame.
#ifndef BENCH_GAMES_PLAY_H
#define BENCH_GAMES_PLAY_H

#include "games/script.h"

// In microseconds; zero until it is measured.
typedef struct frame_cost {
    double simulation, submission, gl;
    bool covered; // the screen is black, as a scene changes
} frame_cost;

// Each takes a cost for every tick of the script. This one keeps each frame's least time so far.
bool play_without_gl(const script *moves, const tr_request *request, frame_cost *costs,
                     tr_error *error);
// This one sets `gl` alone, in every `stride`th frame.
bool play_with_gl(const script *moves, const tr_request *request, uint32_t stride,
                  frame_cost *costs, tr_error *error);

#endif
