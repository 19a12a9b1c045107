#include "driver/report.h"

#include <stdio.h>

#define LABELS "%-8s %-21s %-13s %-6s"

void report_table_head(void) {
    printf(LABELS "%9s %9s %8s %7s\n", "bench", "case", "peer", "unit", "ours", "theirs", "ratio",
           "target");
}

void report_table_row(const bench_row *row) {
    printf(LABELS "%9.2f ", row->bench, row->name, row->peer, row->unit, row->ours);
    if (row->skipped) {
        printf("%9s\n", "skipped");
        return;
    }
    const double ratio = row->theirs / row->ours;
    printf("%9.2f %8.3f", row->theirs, ratio);
    if (row->target > 0) printf(" %7g  %s", row->target, ratio >= row->target ? "met" : "missed");
    putchar('\n');
}

void report_json_row(const bench_row *row) {
    printf("{\"bench\":\"%s\",\"case\":\"%s\",\"peer\":\"%s\",\"unit\":\"%s\",\"ours\":%.5g,",
           row->bench, row->name, row->peer, row->unit, row->ours);
    if (row->skipped)
        printf("\"theirs\":null,\"skipped\":true}\n");
    else
        printf("\"theirs\":%.5g}\n", row->theirs);
}
