// A list that is put in order without allocating, and with no ties left to chance.
#ifndef TR_SCENE_PICK_RANKING_H
#define TR_SCENE_PICK_RANKING_H

#include "core/memory.h"

typedef struct tr_ranked {
    float score;
    uint32_t item;
    uint64_t id; // unique; it settles equal scores
} tr_ranked;

typedef TR_ARRAY(tr_ranked) tr_ranking;

void tr_ranking_sort(tr_ranking *ranking); // lowest first

#endif
