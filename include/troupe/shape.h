// The shapes that nodes are drawn and hit as.
#ifndef TROUPE_SHAPE_H
#define TROUPE_SHAPE_H

#include <troupe/math.h>

TR_API_BEGIN

// The first seven fill a box of the node's `size`, centred on the node. Round ones stand on y.
// The last three have points of their own, which `size` multiplies.
typedef enum tr_shape {
    TR_NO_SHAPE,
    TR_BOX,
    TR_SPHERE,
    TR_CYLINDER,
    TR_CONE,      // tip upward
    TR_CAPSULE,   // its ends are half as tall as it is wide
    TR_PLANE,     // faces up; size.y is unused
    TR_TORUS,     // lies flat; size.y is the thickness of its tube
    TR_LATHE,     // an outline of (radius, y) points, bottom to top, spun about y
    TR_EXTRUSION, // a closed outline of (x, y) points, from z = -0.5 to 0.5
    TR_MESH,      // triangles
    TR_SHAPE_COUNT
} tr_shape;

enum { TR_MAX_SIDES = 128, TR_MAX_OUTLINE = 1024 };

typedef struct tr_vertex {
    tr_vec3 position;
    tr_color color; // multiplies the node's
} tr_vertex;

typedef struct tr_mesh {
    const tr_vertex *vertices;
    size_t vertex_count;
    const uint32_t *indices; // three to a triangle, anticlockwise from outside
    size_t index_count;
} tr_mesh;

TR_API_END
#endif
