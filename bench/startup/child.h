// The program that is being watched. Its output is thrown away.
#ifndef BENCH_STARTUP_CHILD_H
#define BENCH_STARTUP_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct child {
    pid_t id;
    bool ended;      // and then:
    int status;      // 127 if it is not installed
    double peak_mib; // resident
} child;

child child_start(char *const *words);
bool child_has_ended(child *self);
void child_wait(child *self);
void child_kill(child *self);

#endif
