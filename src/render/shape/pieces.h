// A large mesh as short stretches of its triangles, each with a box. A software driver spends long
// on triangles that are out of view, as most of a piece of scenery's are. Nothing here uses GL.
#ifndef TR_RENDER_SHAPE_PIECES_H
#define TR_RENDER_SHAPE_PIECES_H

#include "render/lens.h"
#include "render/shape/geometry.h"

typedef struct tr_piece {
    tr_vec3 center, half_size;
    uint32_t end; // in the mesh's indices; it starts where the one before ends
} tr_piece;

typedef TR_ARRAY(tr_piece) tr_pieces;

typedef struct tr_index_range {
    uint32_t first, count;
} tr_index_range;

typedef TR_ARRAY(tr_index_range) tr_index_ranges;

// A small mesh has none.
tr_pieces tr_pieces_of(const tr_geometry *geometry);
// Replaces the ranges with those of the pieces that touch the volume, in order, neighbours joined.
void tr_pieces_within(const tr_pieces *pieces, const tr_matrix *placing, const tr_volume *volume,
                      tr_index_ranges *ranges);

#endif
