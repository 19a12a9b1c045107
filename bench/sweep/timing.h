// Times a feature at its three sizes, in turns, so that the machine's moods touch them all alike.
#ifndef BENCH_SWEEP_TIMING_H
#define BENCH_SWEEP_TIMING_H

#include "sweep/sweep.h"

enum { SMALL, USUAL, LARGE, SIZES };

typedef enum sweep_outcome { SWEEP_TIMED, SWEEP_NO_DATA, SWEEP_DID_NOTHING } sweep_outcome;

uint32_t sweep_size(const sweep_feature *feature, int which);
// Gives the median CPU time of a run, or of one of its frames, in nanoseconds.
sweep_outcome sweep_time(const sweep_feature *feature, double ns[SIZES]);

#endif
