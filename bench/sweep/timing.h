// Times a feature at its sizes, in turns, so that the machine's moods touch them all alike.
#ifndef BENCH_SWEEP_TIMING_H
#define BENCH_SWEEP_TIMING_H

#include "sweep/sweep.h"

// AMONG_TEN is the usual size again, as one of ten such jobs that take turns. Together they fill
// the caches as LARGE does, so what LARGE costs beyond them comes from the algorithm.
enum { SMALL, USUAL, LARGE, AMONG_TEN, SIZES };

typedef enum sweep_outcome { SWEEP_TIMED, SWEEP_NO_DATA, SWEEP_DID_NOTHING } sweep_outcome;

// Gives the median CPU time of a run, or of one of its frames, in nanoseconds.
sweep_outcome sweep_time(const sweep_feature *feature, double ns[SIZES]);

#endif
