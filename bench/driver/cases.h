// What is measured, against whom, and to what target.
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include <troupe/api.h>

enum { MAX_WAYS = 3, MAX_PEERS = 3 };

// One way of doing a case with Troupe. A command is for the shell, at the top of the source tree.
typedef struct bench_way {
    const char *name; // the case's, as reported
    const char *command;
} bench_way;

typedef struct bench_peer {
    const char *name;
    const char *command; // NULL if the peer is only a figure to stay within
    double target;       // for theirs / ours, at least; zero if there is none
    double figure;
} bench_peer;

// Each way is compared with each peer. Both lists end at the first entry with no name.
typedef struct bench_case {
    const char *bench;
    const char *work; // this and the next two are the workers' arguments
    uint32_t count, frames;
    const char *unit;
    double divisor;   // turns the cost of a round into a figure in that unit
    double tolerance; // for checksums, as a fraction; zero allows only for rounding
    bench_way ways[MAX_WAYS];
    bench_peer peers[MAX_PEERS];
} bench_case;

extern const bench_case bench_cases[];
extern const size_t bench_case_count;

#endif
