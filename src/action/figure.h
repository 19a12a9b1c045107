// What a TR_MOTION step asks of its node's figure.
#ifndef TR_ACTION_FIGURE_H
#define TR_ACTION_FIGURE_H

#include "action/actions.h"

// Starts a gesture that takes its time from the step that this strand has just entered.
void tr_figure_enter_step(tr_actions *actions, uint32_t strand);
// The step has reached its end.
void tr_figure_leave_step(tr_actions *actions, uint32_t strand);

#endif
