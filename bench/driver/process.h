// A worker, as the driver sees it: a process that answers each line with "round COST CHECKSUM".
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

// The shell's status for a missing program. A worker that lacks its library exits with it too.
enum { STATUS_NOT_INSTALLED = 127 };

typedef struct bench_process {
    pid_t id;
    FILE *requests, *replies;
} bench_process;

bench_process process_start(const char *shell_command);
// Runs one round. Returns false if the worker has ended.
bool process_round(const bench_process *process, double *cost, double *checksum);
// Ends its input and waits. Returns its exit status, or 128 plus the signal that ended it.
int process_finish(const bench_process *process);

#endif
