// Runs the contestants of a case in turns, so that the machine's moods touch them all alike.
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "driver/cases.h"
#include "driver/process.h"

enum { WARM_UP_ROUNDS = 3, TIMED_ROUNDS = 7, ROUNDS = WARM_UP_ROUNDS + TIMED_ROUNDS };

typedef struct bench_runner {
    const char *name, *command;
    bench_process process;
    double costs[ROUNDS], checksums[ROUNDS];
    int rounds_run;
    int status; // on exit
} bench_runner;

// Takes runners with a name and a command, and fills in the rest. Those with no command sit out.
void race_run(const bench_case *subject, bench_runner *runners, size_t count);

// These two say why on standard error when they return false.
bool race_finished(const bench_runner *runner);
bool race_agree(const bench_case *subject, const bench_runner *ours, const bench_runner *theirs);

// The median of the timed rounds, in the case's unit.
double race_figure(const bench_case *subject, const bench_runner *runner);

#endif
