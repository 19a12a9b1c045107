// Prints comparisons as a table or as lines of JSON.
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include <stdbool.h>

typedef struct bench_row {
    const char *bench, *name, *peer, *unit;
    double ours, theirs;
    double target; // zero if there is none
    bool skipped;  // the peer is not installed
} bench_row;

void report_table_head(void);
void report_table_row(const bench_row *row);
void report_json_row(const bench_row *row);

#endif
