// From Tiled's pixels to cells. An isometric map has two kinds of pixel: positions and sizes run
// along its axes, a tile's height to the cell on both; offsets, pictures and turns are the
// screen's.
#ifndef TR_ASSET_TILED_PLACE_H
#define TR_ASSET_TILED_PLACE_H

#include <troupe/tiled.h>

// Where Tiled draws a tile as an object.
typedef struct tr_tile_anchor {
    tr_vec2 origin; // in its picture, from (0, 0) at the top left to (1, 1)
    tr_vec2 offset; // pixels
} tr_tile_anchor;

// The point that an object is drawn from and turned about.
typedef struct tr_object_frame {
    const tr_tiled_map *map;
    tr_vec2 origin; // cells
    float cosine, sine;
} tr_object_frame;

// The cells that a move across the screen crosses.
tr_vec2 tr_tiled_from_screen(const tr_tiled_map *map, tr_vec2 pixels);

// For an object that has its layer and rotation.
tr_object_frame tr_object_frame_at(const tr_tiled_map *map, const tr_tiled_object *object,
                                   tr_vec2 pixels);
// Each takes pixels, and sets the object's centre and size.
void tr_place_box(const tr_object_frame *frame, tr_vec2 size, tr_tiled_object *object);
// Turns the points into cells, and gives them to the object.
void tr_place_points(const tr_object_frame *frame, tr_vec2 *points, size_t count,
                     tr_tiled_object *object);
// A side of 0 is the tile's own.
void tr_place_tile(const tr_object_frame *frame, const tr_tiled_tile *tile, tr_tile_anchor anchor,
                   tr_vec2 size, tr_tiled_object *object);

#endif
