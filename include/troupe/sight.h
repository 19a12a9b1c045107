// What a node can see: a cone about its +z, in which a nav's walls and ground hide what is behind.
#ifndef TROUPE_SIGHT_H
#define TROUPE_SIGHT_H

#include <troupe/nav.h>
#include <troupe/node.h>

TR_API_BEGIN

// The range and the angle are as seen from above.
typedef struct tr_sight {
    const tr_nav *nav; // default: nothing is in the way
    float range;       // default 8
    float angle;       // degrees from edge to edge, up to 360; default 90
    float height;      // of the line of sight, over the origins of both nodes; default 1
} tr_sight;

// False if either node is gone.
bool tr_sees(tr_world *world, tr_node watcher, tr_node target, const tr_sight *sight);

// Lays the cone on the ground, as a translucent child of `watcher` that stops at walls. Colour,
// fade, hide or destroy it as any node. The nav must outlive its last tick.
tr_node tr_sight_show(tr_world *world, tr_node watcher, const tr_sight *sight);

TR_API_END
#endif
