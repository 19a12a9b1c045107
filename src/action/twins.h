// Lets runs of equal acts share one plan, which then needs no checking or compiling. It knows the
// commonest acts: a leaf, or a sequence or a loop of leaves. Sharing changes no result.
#ifndef TR_ACTION_TWINS_H
#define TR_ACTION_TWINS_H

#include "action/plan.h"

// As tr_plan_compile, but the plan may be one that is in use already.
tr_block tr_plan_share(tr_world *world, tr_planner *planner, tr_blocks *blocks, const tr_act *act,
                       const char **fault);

#endif
