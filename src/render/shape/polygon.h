// The flat outlines that shapes are spun or extruded from.
#ifndef TR_RENDER_SHAPE_POLYGON_H
#define TR_RENDER_SHAPE_POLYGON_H

#include "core/memory.h"

#include <troupe/math.h>

typedef TR_ARRAY(tr_vec2) tr_polygon; // closed: the last point leads to the first

// How the rim passes one point. The edge before ends at `in` and the next starts at `out`; a bevel
// lies between them, and as it shares their normals it looks round.
typedef struct tr_bend {
    tr_vec2 in, in_normal;
    tr_vec2 out, out_normal;
} tr_bend;

// Drops repeated points and makes the order anticlockwise, as the functions below need.
void tr_polygon_tidy(tr_polygon *polygon);
// A turn of more than `crease` degrees is a hard edge, and loses `bevel` to each side.
tr_bend tr_polygon_bend(const tr_polygon *polygon, uint32_t index, float crease, float bevel);
// The same number of points, moved inward by `*distance`, which is lessened if it must be.
tr_polygon tr_polygon_inset(const tr_polygon *polygon, float *distance);
// Cuts off one triangle, so that repeating it while three points are left covers the polygon.
void tr_polygon_clip_ear(tr_polygon *polygon, tr_vec2 ear[3]);

#endif
