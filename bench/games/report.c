#include "games/report.h"

#define HITCH 5 // times the 99th percentile

typedef enum part { SIMULATION, SUBMISSION, BOTH, GL, LOADING, PART_COUNT } part;
static const char *const part_names[] = {"simulation", "submission", "both", "gl", "loading"};

typedef struct summary {
    uint32_t frames;
    double mean, p99, worst;
} summary;

// Zero if the frame has no such part.
static double cost_of(const frame_cost *cost, part which) {
    if (cost->covered != (which == LOADING)) return 0;
    if (which == GL) return cost->gl;
    return (which == SUBMISSION ? 0 : cost->simulation) +
           (which == SIMULATION ? 0 : cost->submission);
}

static int ascending(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static summary summary_of(const frame_cost *costs, uint32_t count, part which) {
    double *times = tr_allocate(count, sizeof *times), sum = 0;
    uint32_t frames = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += times[frames] = cost_of(&costs[i], which);
        frames += times[frames] > 0;
    }
    qsort(times, frames, sizeof *times, ascending);
    const summary result =
        frames == 0
            ? (summary){0}
            : (summary){frames, sum / frames, times[(frames - 1) * 99ULL / 100], times[frames - 1]};
    free(times);
    return result;
}

void report_head(void) {
    printf("%-9s %-11s %7s %10s %10s %10s %10s\n", "games", "part", "frames", "mean us", "99th us",
           "worst us", "worst/99th");
}

void report_rows(const char *name, const frame_cost *costs, uint32_t count) {
    for (part which = 0; which < PART_COUNT; which++) {
        const summary sum = summary_of(costs, count, which);
        if (sum.frames == 0) continue;
        printf("%-9s %-11s %7u %10.1f %10.1f %10.1f", name, part_names[which], sum.frames, sum.mean,
               sum.p99, sum.worst);
        if (which == BOTH)
            printf(" %10.1f  %s", sum.worst / sum.p99,
                   sum.worst <= HITCH * sum.p99 ? "met" : "missed");
        putchar('\n');
    }
}

// Ours is the worst frame, and theirs is what that may cost.
void report_json(const char *name, const frame_cost *costs, uint32_t count) {
    const summary both = summary_of(costs, count, BOTH);
    printf("{\"bench\":\"games\",\"case\":\"%s\",\"peer\":\"budget\",\"unit\":\"us\",\"ours\":%.5g,"
           "\"theirs\":%.5g",
           name, both.worst, HITCH * both.p99);
    for (part which = 0; which < PART_COUNT; which++) {
        const summary sum = summary_of(costs, count, which);
        printf(",\"%s\":{\"frames\":%u,\"mean\":%.5g,\"p99\":%.5g,\"worst\":%.5g}",
               part_names[which], sum.frames, sum.mean, sum.p99, sum.worst);
    }
    puts("}");
}

void report_hitches(const frame_cost *costs, uint32_t count) {
    const double budget = HITCH * summary_of(costs, count, BOTH).p99;
    for (uint32_t i = 0; i < count; i++)
        if (cost_of(&costs[i], BOTH) > budget)
            printf("  hitch at tick %u: simulation %.0f us, submission %.0f us\n", i + 1,
                   costs[i].simulation, costs[i].submission);
}
