#include "asset/model/model.h"

// Models are const everywhere else, as the count of holders is all that changes.
void tr_model_hold(const tr_model *model) { ((tr_model *)model)->holders++; }

void tr_model_release(const tr_model *model) {
    tr_model *held = (tr_model *)model;
    if (--held->holders > 0) return;
    tr_arena_free(&held->storage);
    free(held);
}
