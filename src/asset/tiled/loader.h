// The state of one load, and the steps that turn elements into a tr_tiled_map.
#ifndef TR_ASSET_TILED_LOADER_H
#define TR_ASSET_TILED_LOADER_H

#include "asset/tiled/element.h"
#include "asset/tiled/place.h"

enum {
    TR_TILED_MAX_BYTES = 32 << 20, // of all the files together
    TR_TILED_MAX_FILES = 1000,
    TR_TILED_MAX_TILESETS = 1000,
    TR_TILED_MAX_TILES = 100000,
    TR_TILED_MAX_LAYERS = 1000,
    TR_TILED_MAX_CELLS = 4096 * 4096, // of the map, and of all its layers together
    TR_TILED_MAX_REACH = 1000000,     // of a column, a row, or a side in cells or pixels
    TR_TILED_MAX_OBJECTS = 100000,
    TR_TILED_MAX_POINTS = 1000000,
    TR_TILED_MAX_PROPERTY_NAME = 255,
    // Through a template or a tile, each of these is had by any number of objects.
    TR_TILED_MAX_NAME = 1000,       // bytes, of an object's name or class
    TR_TILED_MAX_PROPERTIES = 1000, // of one owner
};

// A gid is a tile's number among the tilesets of one file, below four bits of flips.
enum { TR_TILED_FLIP_SHIFT = 28, TR_TILED_MAX_GID = (1 << TR_TILED_FLIP_SHIFT) - 1 };

// A map, tileset or template file. Each is read once, however often it is named.
typedef struct tr_tiled_file {
    const char *name; // which its own paths start from
    const tr_tmx *root;
    struct tr_tileset *tileset;
    struct tr_object_draft *template;
} tr_tiled_file;

// The tilesets that a map or a template names.
typedef struct tr_tile_palette {
    TR_ARRAY(struct tr_tileset_use) uses;
    tr_map by_gid; // the tiles found so far
} tr_tile_palette;

typedef struct tr_tiled_loader {
    tr_forest forest;
    const tr_content *content; // NULL if paths may lead anywhere
    tr_watch *watch;           // optional: is told of such paths
    tr_tiled_map *map;
    tr_arena *kept; // lives as long as the map
    tr_hash hash;

    tr_names real_paths; // numbered as the files are
    TR_ARRAY(tr_tiled_file *) files;
    const tr_tiled_file *map_file;
    tr_tile_palette palette; // the map's

    uint32_t tileset_count;
    tr_map definitions, numbers; // by tileset and id: 1 + an index of `defined`, and of `tiles`
    TR_ARRAY(const tr_tmx *) defined;
    TR_ARRAY(tr_tiled_tile) tiles;
    TR_ARRAY(tr_tile_anchor) anchors; // one for each tile

    TR_ARRAY(tr_tiled_layer) layers;
    TR_ARRAY(tr_tiled_object) objects;
    TR_ARRAY(uint32_t) object_tiles; // numbered as in a cell, since the tiles still move
    size_t byte_count, layer_count, cell_count, point_count;
} tr_tiled_loader;

static inline const char *tr_tiled_keep(tr_tiled_loader *loader, const char *text) {
    return *text ? tr_arena_text(loader->kept, text) : "";
}

// file.c. Both return NULL if they fail the load.
const tr_tiled_file *tr_tiled_open_map(tr_tiled_loader *loader, const char *name);
// The "tileset" or "template" at a path that `user`, an element of `from`, gives.
tr_tiled_file *tr_tiled_open_part(tr_tiled_loader *loader, const tr_tiled_file *from,
                                  const tr_tmx *user, const char *kind, const char *path);
// As tr_tiled_tile's image_path.
const char *tr_tiled_locate(tr_tiled_loader *loader, const tr_tiled_file *from, const char *path);

// property.c
tr_tiled_properties tr_tiled_read_properties(tr_tiled_loader *loader, const tr_tmx *owner);

// tileset.c
tr_tile_palette tr_tiled_read_palette(tr_tiled_loader *loader, const tr_tiled_file *file);
void tr_tile_palette_free(tr_tile_palette *palette);
// Returns false, without failing the load, for a tile that is in no tileset.
bool tr_tiled_resolve(tr_tiled_loader *loader, tr_tile_palette *palette, uint32_t gid,
                      tr_tiled_cell *cell);

// encoding.c. Decodes exactly `count` gids from the text of `block`: a layer's data or its chunk.
typedef struct tr_tiled_format {
    const tr_tmx *layer;
    const char *encoding, *compression;
} tr_tiled_format;

bool tr_tiled_decode(const tr_tiled_format *format, const tr_tmx *block, uint32_t *gids,
                     size_t count);

// layer.c. Reads the layers and objects of a map or a group.
void tr_tiled_read_layers(tr_tiled_loader *loader, const tr_tmx *parent,
                          const tr_tiled_layer *group);

// object.c
void tr_tiled_read_object(tr_tiled_loader *loader, const tr_tmx *element,
                          const tr_tiled_layer *layer);

#endif
