// A feature of the sweep: one job, which is timed at a tenth of its usual size, at that size, and
// at ten times it. It is run from the top of the source tree.
#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "worker/inputs.h"
#include "worker/worker.h"

typedef struct sweep_feature {
    const char *name;
    const char *item; // what the size counts
    uint32_t usual;
    // Untimed. NULL means that the feature needs files that it was not given.
    void *(*prepare)(uint32_t size);
    // Timed. Returns a sum of what it did, which must not be zero.
    double (*run)(void *state);
    void (*finish)(void *state);
    uint32_t frames; // in one run, if more than one: the figure is for one of them
    bool used_up;    // a run changes the job, so each needs a fresh `prepare`
} sweep_feature;

// Each list ends at the first entry with no name.
extern const sweep_feature sweep_actions[], sweep_nodes[], sweep_logic[], sweep_physics[],
    sweep_navigation[], sweep_interface[], sweep_models[], sweep_content[], sweep_rpg[],
    sweep_program[], sweep_assets[];

#endif
