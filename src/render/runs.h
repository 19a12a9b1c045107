// Draws a queue of the cast, with one call for each run of instances that share a group.
#ifndef TR_RENDER_RUNS_H
#define TR_RENDER_RUNS_H

#include "render/cast.h"

typedef struct tr_draw_run {
    uint32_t start, count;
} tr_draw_run;

// Room to work in, kept from frame to frame.
typedef struct tr_runs {
    TR_ARRAY(tr_instance) sorted;
    TR_ARRAY(tr_draw_run) all;
    tr_queue order, spare;
    tr_index_ranges ranges;
} tr_runs;

// The part of drawing that needs no GL. Returns the queue's instances, as the runs count them.
const tr_instance *tr_runs_plan(tr_runs *runs, tr_cast *cast, tr_pass pass);
void tr_runs_draw(tr_runs *runs, tr_gpu *gpu, tr_cast *cast, tr_pass pass, const tr_lens *lens);
void tr_runs_free(tr_runs *runs);

#endif
