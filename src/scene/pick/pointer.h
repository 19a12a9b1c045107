// The pointer, for the engine's tools.
#ifndef TR_SCENE_PICK_POINTER_H
#define TR_SCENE_PICK_POINTER_H

#include <troupe/pick.h>

tr_pointer_def tr_pointer_get(const tr_world *world);

typedef bool tr_pixel_fn(const void *data, tr_vec2 pixel);

// As tr_aim, passing over the pixels for which `covered`, which may be NULL, returns true.
bool tr_aim_around(tr_world *world, const tr_view *view, tr_node node, tr_pixel_fn *covered,
                   const void *data, tr_vec2 *pixel);

#endif
