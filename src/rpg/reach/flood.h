// How far each fact of a web can get from the start of a game, if nothing is ever lost and no
// upper bound is ever passed.
#ifndef TR_RPG_REACH_FLOOD_H
#define TR_RPG_REACH_FLOOD_H

#include "rpg/reach/web.h"

typedef struct tr_flooded_fact {
    int set, added; // the highest that it is set to, and all that is added
    int rises;
    bool queued;
} tr_flooded_fact;

typedef struct tr_flooded_step {
    int times;
    uint32_t shut;  // gates that are not met
    uint32_t order; // in which it first happened
} tr_flooded_step;

typedef struct tr_flood {
    const tr_web *web;
    tr_flooded_fact *facts;
    tr_flooded_step *steps;
    bool *met; // by need
    uint32_t happened;
    TR_ARRAY(uint32_t) queue; // of facts that have risen
} tr_flood;

// With `gates` false, only causes count.
tr_flood tr_flood_start(const tr_web *web, bool gates);
void tr_flood_free(tr_flood *flood);
int tr_flood_value(const tr_flood *flood, uint32_t fact);

// Each goes on as if a fault had been mended.
void tr_flood_grant(tr_flood *flood, uint32_t fact, int value);
void tr_flood_waive(tr_flood *flood, uint32_t need);

#endif
