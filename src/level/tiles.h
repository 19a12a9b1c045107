// What each tile of a map means to a level.
#ifndef TR_LEVEL_TILES_H
#define TR_LEVEL_TILES_H

#include <troupe/level.h>

typedef struct tr_tile_traits {
    bool solid, ramp;
    float height; // NAN if it has none
    const char *prefab, *texture;
    tr_cell_form form;
    tr_cover cover;
    tr_color color;   // its property; all zeros if it has none
    tr_color picture; // the mean of its pixels, with how much they cover as alpha
    bool has_picture;
    tr_color as_floor, as_wall; // from a palette, by its id
} tr_tile_traits;

// Fills in one for each of the map's tiles.
bool tr_tile_traits_read(const tr_tiled_map *map, const tr_prefabs *prefabs, tr_lighting lighting,
                         tr_tile_traits *traits, tr_error *error);
// Of ground that has no tile.
tr_color tr_bare_color(tr_lighting lighting);

#endif
