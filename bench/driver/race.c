#include "driver/race.h"

#include "worker/worker.h"

#include <math.h>
#include <string.h>

// Contestants round differently, so their checksums may differ by this fraction.
#define CHECKSUM_TOLERANCE 2e-4

static void start(const bench_case *subject, bench_runner *runner) {
    char command[512];
    snprintf(command, sizeof command, "%s %s %u %u", runner->command, subject->work, subject->count,
             subject->frames);
    runner->process = process_start(command);
}

static void take_turn(const bench_case *subject, bench_runner *runner, int round) {
    if (round == 0) start(subject, runner);
    if (process_round(&runner->process, &runner->costs[round], &runner->checksums[round]))
        runner->rounds_run++;
}

void race_run(const bench_case *subject, bench_runner *runners, size_t count) {
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < count; i++)
            if (runners[i].command && runners[i].rounds_run == round)
                take_turn(subject, &runners[i], round);
    for (size_t i = 0; i < count; i++)
        if (runners[i].command) runners[i].status = process_finish(&runners[i].process);
}

bool race_finished(const bench_runner *runner) {
    if (runner->rounds_run == ROUNDS && runner->status == 0) return true;
    fprintf(stderr, "FAILED: `%s` ended with status %d after %d of %d rounds\n", runner->command,
            runner->status, runner->rounds_run, ROUNDS);
    return false;
}

bool race_agree(const bench_case *subject, const bench_runner *ours, const bench_runner *theirs) {
    const double tolerance = fmax(subject->tolerance, CHECKSUM_TOLERANCE);
    for (int round = 0; round < ROUNDS; round++) {
        const double a = ours->checksums[round], b = theirs->checksums[round];
        if (fabs(a - b) < tolerance * fabs(a)) continue; // never true of 0 or NaN
        fprintf(stderr, "FAILED: %s and %s did different work: checksums %.9g, %.9g in round %d\n",
                ours->name, theirs->name, a, b, round + 1);
        return false;
    }
    return true;
}

double race_figure(const bench_case *subject, const bench_runner *runner) {
    double costs[TIMED_ROUNDS];
    memcpy(costs, &runner->costs[WARM_UP_ROUNDS], sizeof costs);
    return bench_median(costs, TIMED_ROUNDS) / subject->divisor;
}
