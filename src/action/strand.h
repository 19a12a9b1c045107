// The life of strands, and their passage from step to step.
#ifndef TR_ACTION_STRAND_H
#define TR_ACTION_STRAND_H

#include "action/blend.h"

// A new run, which holds a reference to its plan; or none, if the plan needs a node that is gone.
tr_run tr_run_start(tr_actions *self, tr_node node, tr_block plan_block, const tr_run_def *def);
// Puts back what the run moves, and returns it to before its first step.
void tr_run_rewind(tr_actions *self, uint32_t root);
// Ends its steps where they are, and frees it with its branches.
void tr_run_close(tr_actions *self, uint32_t root);
// Frees every run on a node that is gone.
void tr_runs_abandon(tr_actions *self, uint32_t slot);
// The cell with a run's completion callback, or NULL.
const tr_cell *tr_run_callback(const tr_actions *self, const tr_strand *root);

uint32_t tr_branch_open(tr_actions *self, uint32_t parent, uint16_t first_step);
void tr_branch_close(tr_actions *self, uint32_t id);

// Has the strand wait this long before it enters its step.
void tr_strand_delay(tr_actions *self, uint32_t id, tr_time length);
// Enters its step, and the next ones until one must wait. Calls none of the user's functions.
void tr_strand_proceed(tr_actions *self, uint32_t id);
// Ends the step that is due now, and goes on. Any call to the user's code comes last, so
// nothing is left half done when that code starts or stops runs.
void tr_strand_wake(tr_actions *self, uint32_t id);
// Brings the strand's node up to now, for the user's code to see, and returns it.
tr_node tr_strand_show(tr_actions *self, uint32_t id);
// Calls the function of a custom leaf in progress, or asks a TR_WAIT_UNTIL's condition.
void tr_strand_consult(tr_actions *self, uint32_t id);

#endif
