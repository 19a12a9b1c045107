// A disc against walls and cliffs, exactly. Everything here is in cells.
#ifndef TR_NAV_DISC_H
#define TR_NAV_DISC_H

#include "nav/grid.h"

// From metres. Even a point has some size, so that it cannot pass where two walls meet.
float tr_disc_radius(const tr_nav *nav, float radius);
// The share of a motion at which a disc, at `offset` from a point that is outside it, first touches
// that point. It is over 1 if it does not.
float tr_disc_touch(tr_vec2 offset, tr_vec2 motion, float radius);
bool tr_disc_clear(const tr_nav *nav, tr_vec2 from, tr_vec2 to, float radius);
static inline bool tr_disc_free(const tr_nav *nav, tr_vec2 point, float radius) {
    return tr_disc_clear(nav, point, point, radius);
}

#endif
