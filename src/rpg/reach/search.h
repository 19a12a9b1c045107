// The cheapest way to each step of a web from a saga as it stands, if nothing were ever lost, and
// the errand with which that way begins.
#ifndef TR_RPG_REACH_SEARCH_H
#define TR_RPG_REACH_SEARCH_H

#include "rpg/reach/web.h"

typedef struct tr_situation {
    const tr_saga *saga;
    tr_vec3 hero;
    uint32_t open; // the fact of the dialogue, the shop or the crafting that is; or 0
} tr_situation;

typedef struct tr_way {
    float cost;     // in metres, roughly
    uint32_t first; // the step of an errand; 0 if nothing has to be done
} tr_way;

typedef struct tr_searched_step {
    tr_way way;
    uint32_t unmet;
    bool settled;
} tr_searched_step;

typedef struct tr_open_step {
    float cost;
    uint32_t step;
} tr_open_step;

typedef struct tr_way_search {
    const tr_web *web;
    const uint8_t *failures; // by step
    tr_situation now;
    int *values;       // by fact
    uint32_t *waiting; // likewise: its needs that are not met
    bool *met;         // by need
    tr_way *ways;
    tr_searched_step *steps;
    uint32_t *spoil_at; // by step: where among its map's spoils its item was last found
    TR_ARRAY(tr_open_step) heap;
    TR_ARRAY(uint32_t) order; // the steps that some errand leads to, cheapest first
} tr_way_search;

#define TR_CROSSING_COST 150.0f // of a walk on another map, which is more than most on this one
enum { TR_MOST_FAILURES = 3 };  // after which an errand is left out

tr_way_search tr_way_search_create(const tr_web *web, const uint8_t *failures);
void tr_way_search_free(tr_way_search *search);
void tr_way_search_run(tr_way_search *search, tr_situation now);

// A fact that a saga holds. Any other is 0.
int tr_fact_in(const tr_saga *saga, const tr_fact *fact);

#endif
