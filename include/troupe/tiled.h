// Maps drawn in Tiled, as plain data: the same from .tmx, .tmj and .json, with tilesets, templates
// and groups resolved. Places and sizes are in cells, x along the columns and y down the rows, for
// isometric maps too: column c, row r covers c to c + 1 and r to r + 1. Texts that a file leaves
// out are "". See docs/maps.md.
#ifndef TROUPE_TILED_H
#define TROUPE_TILED_H

#include <troupe/content.h>
#include <troupe/math.h>

TR_API_BEGIN

// Where something is written, for tr_fail_at. The line is 0 in JSON.
typedef struct tr_tiled_source {
    const char *file;
    int line;
} tr_tiled_source;

typedef enum tr_tiled_type {
    TR_TILED_STRING,
    TR_TILED_BOOL,
    TR_TILED_INT,
    TR_TILED_FLOAT,
    TR_TILED_COLOR,  // "#aarrggbb", or "" if it is unset
    TR_TILED_FILE,   // as written, and not checked
    TR_TILED_OBJECT, // an object's id, or 0
} tr_tiled_type;

// A custom property. The members of a class are each one, named "outer.member".
typedef struct tr_tiled_property {
    const char *name;
    tr_tiled_type type;
    const char *text; // the value, of any type: "true", "12", "0.5"
    float number;     // of an int or a float; 1 or 0 for a bool
    tr_tiled_source source;
} tr_tiled_property;

typedef struct tr_tiled_properties {
    const tr_tiled_property *items;
    size_t count;
    const struct tr_tiled_properties *inherited; // which these override; NULL if none
} tr_tiled_properties;

// The property of this name in any ASCII letter case, inherited or not; NULL if there is none.
const tr_tiled_property *tr_tiled_find(const tr_tiled_properties *properties, const char *name);

typedef struct tr_tiled_tile {
    const char *tileset; // its name
    int id;              // within the tileset
    const char *class_name;
    tr_tiled_properties properties;
    const char *image;       // as the tileset names it
    const char *image_path;  // to open; NULL if it is missing, or outside the content folder
    int x, y, width, height; // the tile's pixels in the image
    tr_tiled_source source;
} tr_tiled_tile;

// The diagonal flip comes first. The last bit means something only in hexagonal maps.
enum {
    TR_TILED_FLIP_X = 8,
    TR_TILED_FLIP_Y = 4,
    TR_TILED_FLIP_DIAGONAL = 2,
    TR_TILED_FLIP_HEX = 1
};

typedef struct tr_tiled_cell {
    uint32_t tile : 28; // 0 if it is empty, or else 1 + an index of the map's tiles
    uint32_t flips : 4;
} tr_tiled_cell;

// A block of cells. Only in an infinite map can it start below 0.
typedef struct tr_tiled_area {
    int column, row, columns, rows;
} tr_tiled_area;

// A layer of tiles or of objects, or a group. Only the first has cells.
typedef struct tr_tiled_layer {
    const char *name, *class_name;
    const struct tr_tiled_layer *group; // that it is in; NULL if none
    bool visible;                       // and so are its groups
    tr_vec2 offset;                     // with those of its groups
    tr_tiled_properties properties;
    tr_tiled_area area;
    const tr_tiled_cell *cells; // the area's, row by row
    size_t filled;              // how many of them are not empty
    tr_tiled_source source;
} tr_tiled_layer;

// Empty outside the layer's area. The layer's offset plays no part.
tr_tiled_cell tr_tiled_cell_at(const tr_tiled_layer *layer, int column, int row);

typedef enum tr_tiled_shape {
    TR_TILED_RECTANGLE,
    TR_TILED_ELLIPSE,
    TR_TILED_POINT,
    TR_TILED_POLYGON,
    TR_TILED_POLYLINE,
    TR_TILED_TEXT,
    TR_TILED_TILE,
} tr_tiled_shape;

// What an object does not set comes from its template; its class and properties, then from its
// tile.
typedef struct tr_tiled_object {
    int id;
    const char *name, *class_name;
    const tr_tiled_layer *layer;
    bool visible; // and so is its layer
    tr_tiled_shape shape;
    tr_vec2 center;        // of its box as Tiled shows it: aligned, turned and offset
    tr_vec2 size;          // of the box, before it is turned
    float rotation;        // degrees, clockwise as Tiled shows it
    const tr_vec2 *points; // of a polygon or polyline, where they lie on the map
    size_t point_count;
    const tr_tiled_tile *tile; // NULL unless its shape is a tile
    unsigned flips;
    tr_tiled_properties properties;
    tr_tiled_source source;
} tr_tiled_object;

typedef struct tr_tiled_map {
    const char *class_name;
    bool isometric, infinite;
    int tile_width, tile_height; // pixels
    tr_tiled_area area;          // if it is infinite, the least that holds all its layers' tiles
    tr_tiled_properties properties;
    const tr_tiled_layer *layers; // every tile layer, those in groups too, from the bottom up
    size_t layer_count;
    const tr_tiled_object *objects; // likewise
    size_t object_count;
    const tr_tiled_tile *tiles; // each that a cell or an object uses, once
    size_t tile_count;
    tr_tiled_source source;
} tr_tiled_map;

// Loads a map of the content folder, out of which none of its paths can lead, and counts it toward
// tr_content_hash. Returns NULL on failure.
tr_tiled_map *tr_tiled_load(tr_content *content, const char *name, tr_error *error);
// Loads a map that the user has named, whose paths may lead anywhere. It counts toward the hash of
// `content`, unless that is NULL.
tr_tiled_map *tr_tiled_load_file(tr_content *content, const char *path, tr_error *error);
void tr_tiled_free(tr_tiled_map *map); // and all that it points to; NULL is harmless

TR_API_END
#endif
