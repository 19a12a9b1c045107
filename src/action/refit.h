// Call these before and after a world's nodes are changed by an edit to their prefabs. Its figures
// then take their new joints and models, and play on.
#ifndef TR_ACTION_REFIT_H
#define TR_ACTION_REFIT_H

#include <troupe/world.h>

void tr_figures_rest(tr_world *world);
void tr_figures_refit(tr_world *world);

#endif
