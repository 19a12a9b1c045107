// The room that a nav's paths are worked out in, kept from one to the next.
#ifndef TR_NAV_PLANNER_H
#define TR_NAV_PLANNER_H

#include <troupe/nav.h>

typedef struct tr_planner tr_planner;

tr_planner *tr_planner_create(const tr_nav *nav);
void tr_planner_destroy(tr_planner *planner);

#endif
