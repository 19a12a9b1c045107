// How a web is made.
#ifndef TR_RPG_REACH_WEAVE_H
#define TR_RPG_REACH_WEAVE_H

#include "rpg/reach/web.h"

uint32_t tr_weave_fact(tr_web *web, tr_fact fact); // always a new one
uint32_t tr_weave_deed(tr_web *web, tr_deed deed, const char *subject);
uint32_t tr_weave_visit(tr_web *web, tr_place place); // the deed of reaching it
uint32_t tr_weave_shift(tr_web *web, const char *place_name);

static inline tr_need tr_at_least(uint32_t fact, int least, tr_origin origin) {
    return (tr_need){.fact = fact, .least = least, .most = INT32_MAX, .origin = origin};
}

// A limit of 0 is none; a step with one below 0 is for the guide alone.
uint32_t tr_weave_step(tr_web *web, tr_step step, tr_need cause);
// A step with no limit that follows from a fact.
uint32_t tr_weave_after(tr_web *web, tr_step_role role, uint32_t cause, tr_origin origin);

void tr_weave_gate(tr_web *web, uint32_t step, tr_need need);
void tr_weave_condition(tr_web *web, uint32_t step, const tr_condition *condition);
void tr_weave_unless(tr_web *web, uint32_t step, const tr_condition *condition);

void tr_weave_yield(tr_web *web, uint32_t step, uint32_t fact, int amount);
void tr_weave_setting(tr_web *web, uint32_t step, uint32_t fact, int value);
void tr_weave_tally(tr_web *web, uint32_t step, tr_deed deed, const char *subject, int amount);
// With no item, gold.
void tr_weave_item(tr_web *web, uint32_t step, const tr_item_def *item, int count);
void tr_weave_teaching(tr_web *web, uint32_t step, const tr_skill_def *skill);
void tr_weave_travel(tr_web *web, uint32_t step, tr_place place);
void tr_weave_effects(tr_web *web, uint32_t step, tr_effects effects);

// In this order.
void tr_weave_records(tr_web *web);
void tr_weave_map(tr_web *web, const tr_map_def *map);

#endif
