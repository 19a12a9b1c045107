#include "sweep/timing.h"

enum { ROUNDS = 7, MOST_JOBS = 10 };

// A round repeats its run until it has lasted this long, preparation included.
#define ROUND_NS 2e7

typedef struct trial {
    const sweep_feature *feature;
    uint32_t size, jobs;
    void *states[MOST_JOBS];
} trial;

static bool prepare(trial *self) {
    bool ready = true;
    for (uint32_t job = 0; job < self->jobs; job++)
        ready &= (self->states[job] = self->feature->prepare(self->size)) != NULL;
    return ready;
}

static void finish(const trial *self) {
    for (uint32_t job = 0; job < self->jobs; job++)
        if (self->states[job]) self->feature->finish(self->states[job]);
}

// Returns the mean cost of a run, or zero if one did nothing. Runs go in batches that double, since
// reading the clock takes longer than the quickest of them.
static double time_round(trial *self) {
    const sweep_feature *feature = self->feature;
    const double began = bench_cpu_ns();
    double cost = 0, runs = 0;
    for (uint32_t batch = 1; bench_cpu_ns() - began < ROUND_NS; batch *= feature->used_up ? 1 : 2) {
        const double start = bench_cpu_ns();
        for (uint32_t i = 0; i < batch; i++)
            for (uint32_t job = 0; job < self->jobs; job++)
                if (feature->run(self->states[job]) == 0) return 0;
        cost += bench_cpu_ns() - start;
        runs += batch * self->jobs;
        if (!feature->used_up) continue;
        finish(self);
        prepare(self);
    }
    return cost / runs / (feature->frames ? feature->frames : 1);
}

static sweep_outcome take_turns(trial trials[SIZES], double ns[SIZES]) {
    double costs[SIZES][1 + ROUNDS]; // the first round warms up
    for (int round = 0; round <= ROUNDS; round++)
        for (int which = 0; which < SIZES; which++) {
            costs[which][round] = time_round(&trials[which]);
            if (costs[which][round] == 0) return SWEEP_DID_NOTHING;
        }
    for (int which = 0; which < SIZES; which++) ns[which] = bench_median(&costs[which][1], ROUNDS);
    return SWEEP_TIMED;
}

sweep_outcome sweep_time(const sweep_feature *feature, double ns[SIZES]) {
    trial trials[SIZES] = {[SMALL] = {feature, (feature->usual + 9) / 10, .jobs = 1},
                           [USUAL] = {feature, feature->usual, .jobs = 1},
                           [LARGE] = {feature, feature->usual * 10, .jobs = 1},
                           [AMONG_TEN] = {feature, feature->usual, .jobs = MOST_JOBS}};
    bool ready = true;
    for (int which = 0; which < SIZES; which++) ready &= prepare(&trials[which]);
    const sweep_outcome outcome = ready ? take_turns(trials, ns) : SWEEP_NO_DATA;
    for (int which = 0; which < SIZES; which++) finish(&trials[which]);
    return outcome;
}
