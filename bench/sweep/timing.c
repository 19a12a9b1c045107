#include "sweep/timing.h"

enum { ROUNDS = 7 };

// A round repeats its run until it has lasted this long, preparation included.
#define ROUND_NS 2e7

uint32_t sweep_size(const sweep_feature *feature, int which) {
    return which == SMALL ? (feature->usual + 9) / 10 : feature->usual * (which == LARGE ? 10 : 1);
}

// Returns the mean cost of a run, or zero if one did nothing. Runs go in batches that double, since
// reading the clock takes longer than the quickest of them.
static double time_round(const sweep_feature *feature, uint32_t size, void **state) {
    const double began = bench_cpu_ns();
    double cost = 0, runs = 0;
    for (uint32_t batch = 1; bench_cpu_ns() - began < ROUND_NS; batch *= feature->used_up ? 1 : 2) {
        const double start = bench_cpu_ns();
        for (uint32_t i = 0; i < batch; i++)
            if (feature->run(*state) == 0) return 0;
        cost += bench_cpu_ns() - start;
        runs += batch;
        if (!feature->used_up) continue;
        feature->finish(*state);
        *state = feature->prepare(size);
    }
    return cost / runs / (feature->frames ? feature->frames : 1);
}

static sweep_outcome take_turns(const sweep_feature *feature, void *states[SIZES],
                                double ns[SIZES]) {
    double costs[SIZES][1 + ROUNDS]; // the first round warms up
    for (int round = 0; round <= ROUNDS; round++)
        for (int which = 0; which < SIZES; which++) {
            costs[which][round] = time_round(feature, sweep_size(feature, which), &states[which]);
            if (costs[which][round] == 0) return SWEEP_DID_NOTHING;
        }
    for (int which = 0; which < SIZES; which++) ns[which] = bench_median(&costs[which][1], ROUNDS);
    return SWEEP_TIMED;
}

sweep_outcome sweep_time(const sweep_feature *feature, double ns[SIZES]) {
    void *states[SIZES];
    bool ready = true;
    for (int which = 0; which < SIZES; which++) {
        states[which] = feature->prepare(sweep_size(feature, which));
        ready &= states[which] != NULL;
    }
    const sweep_outcome outcome = ready ? take_turns(feature, states, ns) : SWEEP_NO_DATA;
    for (int which = 0; which < SIZES; which++)
        if (states[which]) feature->finish(states[which]);
    return outcome;
}
