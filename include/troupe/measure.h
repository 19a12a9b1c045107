// The size and weight of what is drawn. It works through every triangle, so it is for tools and for
// setting a scene up, and not for each tick.
#ifndef TROUPE_MEASURE_H
#define TROUPE_MEASURE_H

#include <troupe/node.h>

TR_API_BEGIN

typedef struct tr_measure {
    tr_vec3 min, max; // of a box in world space; with no triangles, both are the node's origin
    size_t triangles; // at the finest detail
    size_t nodes;
} tr_measure;

// Of a node and all under it, as they are posed now. Hidden nodes count among the nodes alone.
tr_measure tr_node_measure(tr_world *world, tr_node node);

TR_API_END
#endif
