// What a contestant in C or C++ needs to answer the driver. A worker is started with the arguments
// WORK COUNT FRAMES, sets up once, and then runs one round for each line on its standard input.
#ifndef BENCH_WORKER_H
#define BENCH_WORKER_H

#include <troupe/error.h>

TR_API_BEGIN

enum { STATUS_NO_DATA = 77 }; // a worker ends with this if it needs files that it was not given

typedef struct bench_job {
    const char *work; // which of the worker's kinds of work
    uint32_t count;   // of nodes
    uint32_t frames;  // in a round
} bench_job;

// Reads the last three arguments; any before them are the worker's own.
bench_job bench_read_job(int argc, char **argv);
// Waits for the driver. False means that there are no more rounds.
bool bench_next_round(void);
// Ends a round with what it cost, and a sum of its results that the other contestants must match.
void bench_reply(double cost, double checksum);

double bench_cpu_ns(void);
double bench_heap_bytes(void);                     // in use, mapped blocks included
double bench_median(double *values, size_t count); // and sorts them
// Prints the error and ends the process, unless all went well.
void bench_insist(bool went_well, const tr_error *error);
// Zeroed memory, or the end of the process.
void *bench_allocate(size_t count, size_t size);

TR_API_END
#endif
