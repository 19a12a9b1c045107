// Finding what is drawn at a place, whether or not it has a collider.
#ifndef TR_RENDER_MEASURE_H
#define TR_RENDER_MEASURE_H

#include <troupe/measure.h>

// The node with the first triangle on the ray, or no node. It is too slow for each frame.
tr_node tr_node_drawn_at(tr_world *world, tr_ray ray);

#endif
