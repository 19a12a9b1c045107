// Sums up the frames of a game.
#ifndef BENCH_GAMES_REPORT_H
#define BENCH_GAMES_REPORT_H

#include "games/play.h"

void report_head(void);
void report_rows(const char *name, const frame_cost *costs, uint32_t count);
void report_json(const char *name, const frame_cost *costs, uint32_t count);
// Names each frame that is over the budget, by its tick.
void report_hitches(const frame_cost *costs, uint32_t count);

#endif
