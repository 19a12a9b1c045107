// The pointer, for the engine's tools.
#ifndef TR_SCENE_PICK_POINTER_H
#define TR_SCENE_PICK_POINTER_H

#include "core/map.h"

#include <troupe/pick.h>

tr_pointer_def tr_pointer_get(const tr_world *world);

typedef bool tr_pixel_fn(const void *data, tr_vec2 pixel);

typedef struct tr_aimer {
    tr_world *world;
    const tr_view *view;
    tr_pixel_fn *covered; // true for pixels to pass over; may be NULL
    const void *data;
    // By pixel, one more than the slot that a click there hits; may be NULL. It holds while the
    // world stays still, and keeps the hidden members of a crowd from all trying the same pixels.
    tr_map *struck;
} tr_aimer;

bool tr_aimer_find(const tr_aimer *aimer, tr_node node, tr_vec2 *pixel); // as tr_aim

#endif
