#include "worker/worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef CLOCK_OF_WORK
#define CLOCK_OF_WORK CLOCK_PROCESS_CPUTIME_ID
#endif

bench_job bench_read_job(int argc, char **argv) {
    if (argc < 4) {
        fprintf(stderr, "usage: %s WORK COUNT FRAMES\n", argv[0]);
        exit(2);
    }
    return (bench_job){.work = argv[argc - 3],
                       .count = (uint32_t)strtoul(argv[argc - 2], NULL, 10),
                       .frames = (uint32_t)strtoul(argv[argc - 1], NULL, 10)};
}

bool bench_next_round(void) {
    char line[64];
    return fgets(line, sizeof line, stdin) != NULL;
}

void bench_reply(double cost, double checksum) {
    printf("round %.17g %.17g\n", cost, checksum);
    fflush(stdout);
}

double bench_cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_OF_WORK, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int ascending(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

void bench_insist(bool went_well, const tr_error *error) {
    if (went_well) return;
    fprintf(stderr, "%s\n", error->text);
    exit(1);
}

void *bench_allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory) return memory;
    perror("bench");
    exit(1);
}
