// The pointer, for the engine's tools.
#ifndef TR_SCENE_PICK_POINTER_H
#define TR_SCENE_PICK_POINTER_H

#include "core/map.h"

#include <troupe/pick.h>

tr_pointer_def tr_pointer_get(const tr_world *world);

typedef bool tr_pixel_fn(const void *data, tr_vec2 pixel);

// Aims at many nodes of a world that stays still. It tries each pixel once, as the hidden members
// of a crowd would otherwise all try the same ones.
typedef struct tr_aimer {
    tr_world *world;
    const tr_view *view;
    tr_pixel_fn *covered; // true for pixels to pass over; may be NULL
    const void *data;
    tr_map struck; // by pixel, one more than the slot that a click there hits
} tr_aimer;

bool tr_aimer_find(tr_aimer *aimer, tr_node node, tr_vec2 *pixel); // as tr_aim
void tr_aimer_free(tr_aimer *aimer);

#endif
