// What leads to what in a campaign. A fact is a number, such as a flag or how many of an item the
// hero has. A step is something that can happen: it needs some facts, and yields others. The proof
// follows the web from the start of a game, and the guide from the middle of one.
#ifndef TR_RPG_REACH_WEB_H
#define TR_RPG_REACH_WEB_H

#include "core/names.h"
#include "rpg/adventure/fates.h"

#include <troupe/rpg/guide.h>

enum { TR_ENDLESS = 1 << 30 };

typedef enum tr_fact_kind {
    TR_FACT_GIVEN, // always so
    // What a saga holds. The subject is the record, or a deed's text.
    TR_FACT_FLAG,
    TR_FACT_ITEM,
    TR_FACT_QUEST,
    TR_FACT_LEVEL,
    TR_FACT_GOLD,
    TR_FACT_DEED,
    TR_FACT_GOAL, // to talk or to escort
    TR_FACT_OPENED,
    TR_FACT_ENDING,
    // Where the hero can go.
    TR_FACT_MAP,
    TR_FACT_REGION,  // of a map, with every solid object in its way
    TR_FACT_BESIDE,  // a placement
    TR_FACT_PASSAGE, // a solid placement is open, or gone
    TR_FACT_ARRIVAL, // at a placement, or at a site's start
    TR_FACT_SHIFT,   // to the place of that name on whichever map
    // How often something happens to a record.
    TR_FACT_SLAIN,
    TR_FACT_USED,
    TR_FACT_TALKED,
    TR_FACT_DIALOGUE,
    TR_FACT_CUTSCENE,
    TR_FACT_LOOT,
    TR_FACT_SHOP,
    TR_FACT_CRAFTING,
    TR_FACT_CUSTOM,
    TR_FACT_LINK, // has no meaning but to join steps
} tr_fact_kind;

// Facts, steps, needs and yields name each other by index. For all but a fact, 0 is none.
typedef struct tr_fact {
    tr_fact_kind kind;
    tr_deed deed;
    const void *subject;
    const tr_map_def *map;     // of a place
    const tr_quest_def *quest; // of a goal
    uint32_t needs, yields;    // the first of each that names it
} tr_fact;

typedef struct tr_need {
    uint32_t fact;
    int least, most;
    tr_origin origin;
    bool optional; // it is no fault that it can never be met
    bool key;
    uint32_t step, next_of_step, next_of_fact;
} tr_need;

typedef struct tr_yield {
    uint32_t fact;
    int amount; // at best
    bool sets;  // or else adds
    uint32_t step, next_of_step, next_of_fact;
} tr_yield;

typedef enum tr_step_role {
    TR_STEP_LOGIC,  // holds for as long as its needs do
    TR_STEP_RESULT, // happens as its needs come to be met
    TR_STEP_LUCK,   // may happen then
    TR_STEP_BEYOND, // may happen, but cannot be planned
    TR_STEP_ERRAND, // the player does it
} tr_step_role;

// It can happen as often as its cause has, up to its limit, once all its gates are met.
typedef struct tr_step {
    tr_step_role role;
    int limit;
    tr_origin origin;
    const tr_map_def *map; // of the placement, if there is one
    tr_errand errand;
    uint32_t cause, gates, yields;
} tr_step;

typedef struct tr_territory {
    tr_site *site;
    tr_nav *nav;     // with every solid object shut
    tr_map regions;  // the fact of each of the nav's
    bool has_way_in; // some portal or effect names it
} tr_territory;

// A goal whose steps wait until the NPC is found on a map.
typedef struct tr_escort {
    const tr_goal *goal;
    uint32_t fact;
    tr_need during;
} tr_escort;

typedef struct tr_web {
    const tr_campaign *campaign;
    TR_ARRAY(tr_fact) facts; // the first is TR_FACT_GIVEN
    TR_ARRAY(tr_step) steps;
    TR_ARRAY(tr_need) needs;
    TR_ARRAY(tr_yield) yields;
    TR_ARRAY(tr_escort) escorts;
    uint32_t anywhere;         // the step for what can always happen
    tr_territory *territories; // by map
    tr_map facts_by_subject;
    tr_names texts;
} tr_web;

// The seed is for its dungeons.
tr_web *tr_web_create(const tr_campaign *campaign, uint64_t seed);
void tr_web_destroy(tr_web *web);

// The index of a fact, which is added if it is new.
uint32_t tr_web_fact(tr_web *web, tr_fact_kind kind, const void *subject);
uint32_t tr_web_find(const tr_web *web, tr_fact_kind kind, const void *subject); // or 0
// The region that holds a point, or else the nearest. 0 if no placement touches it.
uint32_t tr_web_region_near(const tr_web *web, const tr_map_def *map, tr_vec3 point);

// Visits the index of each need or yield in a chain.
#define TR_CHAIN(index, first, array, next) \
    for (uint32_t index = (first); index; (index) = (array).items[index].next)
// For a walker, with the cells of the chosen placements shut.
tr_nav *tr_nav_of_site(const tr_site *site, bool (*blocks)(const tr_placement *placement));

#endif
