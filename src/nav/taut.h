// Pulls a route taut. Wherever a route goes from one row to the next, it passes through an opening
// between two walls. The shortest line through those openings, in order, is the shortest that goes
// the same way round every wall.
#ifndef TR_NAV_TAUT_H
#define TR_NAV_TAUT_H

#include "nav/search.h"
#include "nav/walker.h"

// A level line that the walker's centre must cross.
typedef struct tr_gate {
    float left, right, y;
} tr_gate;

typedef TR_ARRAY(tr_gate) tr_gates;
typedef TR_ARRAY(tr_vec2) tr_polyline;

// The goal that a finished search leads to.
tr_spot tr_route_end(const tr_search *search);
// Appends the turns of that route, and then `to`. `from` and `to` are settled in its first and
// last spots. `gates` is room to work in.
void tr_pull_taut(const tr_walker *walker, const tr_search *search, tr_vec2 from, tr_vec2 to,
                  tr_gates *gates, tr_polyline *line);

#endif
