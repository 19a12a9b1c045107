// Tilesets, and the tiles of theirs that a map uses. The rest cost nothing.
#include "asset/tiled/loader.h"

typedef struct tr_tileset {
    uint32_t number;
    const tr_tiled_file *file;
    const tr_tmx *element;
    tr_tiled_tile common; // what its tiles start from
    tr_tile_anchor anchor;
    bool is_sheet; // one image cut into a grid, not a collection of images
    int margin, spacing, columns;
    int64_t count;
} tr_tileset;

typedef struct tr_tileset_use {
    uint32_t first_gid;
    const tr_tileset *tileset;
} tr_tileset_use;

static uint64_t key_of(const tr_tileset *tileset, uint32_t id) {
    return (uint64_t)tileset->number << 32 | id;
}

static int read_pixels(const tr_tmx *element, const char *name, int fallback) {
    return tr_tmx_int(element, name, 0, TR_TILED_MAX_REACH, fallback);
}

static tr_tile_anchor read_anchor(const tr_tiled_map *map, const tr_tmx *element) {
    static const char *const alignments[3][3] = {{"topleft", "top", "topright"},
                                                 {"left", "center", "right"},
                                                 {"bottomleft", "bottom", "bottomright"}};
    const char *alignment = tr_tmx_text(element, "objectalignment", "");
    tr_tile_anchor anchor = {.origin = {map->isometric ? 0.5F : 0, 1}};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (strcmp(alignment, alignments[y][x]) == 0)
                anchor.origin = (tr_vec2){(float)x / 2, (float)y / 2};
    const tr_tmx *offset = tr_tmx_child(element, "tileoffset");
    if (offset) {
        anchor.offset.x = tr_tmx_float(offset, "x", 0);
        anchor.offset.y = tr_tmx_float(offset, "y", 0);
    }
    return anchor;
}

static void read_image(tr_tiled_loader *loader, const tr_tileset *tileset, const tr_tmx *image,
                       tr_tiled_tile *tile) {
    tile->image = tr_tiled_keep(loader, tr_tmx_text(image, "source", ""));
    tile->image_path = tr_tiled_locate(loader, tileset->file, tile->image);
}

static int count_fitting(const tr_tileset *tileset, int image, int tile) {
    return image > tileset->margin && tile > 0
               ? (image - tileset->margin + tileset->spacing) / (tile + tileset->spacing)
               : 0;
}

// Old files leave out the counts of columns and tiles, and the oldest the image's size too.
static void read_sheet(tr_tiled_loader *loader, tr_tileset *tileset, const tr_tmx *image) {
    const tr_tmx *element = tileset->element;
    read_image(loader, tileset, image, &tileset->common);
    tileset->is_sheet = true;
    tileset->margin = read_pixels(element, "margin", 0);
    tileset->spacing = read_pixels(element, "spacing", 0);
    const int columns =
        count_fitting(tileset, read_pixels(image, "width", 0), tileset->common.width);
    const int rows =
        count_fitting(tileset, read_pixels(image, "height", 0), tileset->common.height);
    tileset->columns = read_pixels(element, "columns", 0);
    if (tileset->columns == 0) tileset->columns = columns > 0 ? columns : 1;
    if (tileset->count == 0) tileset->count = (int64_t)columns * rows;
    if (tileset->count == 0) tileset->count = TR_TILED_MAX_GID;
}

static tr_tileset *read_tileset(tr_tiled_loader *loader, const tr_tiled_file *file,
                                const tr_tmx *element) {
    tr_tileset *tileset = tr_arena_allocate(&loader->forest.storage, 1, sizeof *tileset);
    *tileset =
        (tr_tileset){.number = ++loader->tileset_count,
                     .file = file,
                     .element = element,
                     .common = {.tileset = tr_tiled_keep(loader, tr_tmx_text(element, "name", "")),
                                .class_name = "",
                                .image = "",
                                .source = element->source},
                     .anchor = read_anchor(loader->map, element)};
    tileset->common.width = read_pixels(element, "tilewidth", loader->map->tile_width);
    tileset->common.height = read_pixels(element, "tileheight", loader->map->tile_height);
    const tr_tmx *image = tr_tmx_child(element, "image");
    tileset->count = tr_tmx_int(element, "tilecount", 0, INT32_MAX, 0);
    if (image) read_sheet(loader, tileset, image);
    TR_EACH_CHILD(tile, element, "tile") {
        const int id = tr_tmx_needed_int(tile, "id", 0, TR_TILED_MAX_GID);
        TR_PUSH(loader->defined, tile);
        tr_map_set(&loader->definitions, key_of(tileset, (uint32_t)id), loader->defined.count);
        if (!image && tr_tmx_child(tile, "image")) tileset->count = 0; // ids can have gaps
    }
    return tileset;
}

tr_tile_palette tr_tiled_read_palette(tr_tiled_loader *loader, const tr_tiled_file *file) {
    tr_tile_palette palette = {0};
    TR_EACH_CHILD(element, file->root, "tileset") {
        if (palette.uses.count == TR_TILED_MAX_TILESETS)
            tr_tmx_fail(element, "has more than %d tilesets; merge some", TR_TILED_MAX_TILESETS);
        tr_tileset_use use = {
            .first_gid = (uint32_t)tr_tmx_needed_int(element, "firstgid", 1, TR_TILED_MAX_GID)};
        const char *path = tr_tmx_text(element, "source", "");
        if (*path) {
            tr_tiled_file *part = tr_tiled_open_part(loader, file, element, "tileset", path);
            if (!part) break;
            if (!part->tileset) part->tileset = read_tileset(loader, part, part->root);
            use.tileset = part->tileset;
        } else {
            use.tileset = read_tileset(loader, file, element);
        }
        TR_PUSH(palette.uses, use);
    }
    return palette;
}

void tr_tile_palette_free(tr_tile_palette *palette) {
    free(palette->uses.items);
    tr_map_free(&palette->by_gid);
}

static int sheet_pixel(const tr_tileset *tileset, int index, int size) {
    const int64_t pixel = tileset->margin + (int64_t)index * (size + tileset->spacing);
    return pixel < TR_TILED_MAX_REACH ? (int)pixel : TR_TILED_MAX_REACH;
}

static void read_definition(tr_tiled_loader *loader, const tr_tileset *tileset,
                            const tr_tmx *element, tr_tiled_tile *tile) {
    tile->class_name = tr_tiled_keep(loader, tr_tmx_class(element));
    tile->properties = tr_tiled_read_properties(loader, element);
    tile->source = element->source;
    const tr_tmx *image = tr_tmx_child(element, "image");
    if (!image) return;
    read_image(loader, tileset, image, tile);
    tile->x = read_pixels(element, "x", 0);
    tile->y = read_pixels(element, "y", 0);
    tile->width = read_pixels(element, "width", read_pixels(image, "width", tile->width));
    tile->height = read_pixels(element, "height", read_pixels(image, "height", tile->height));
}

// The tile's number in the map, or 0 if the tileset has none of this id.
static uint32_t use_tile(tr_tiled_loader *loader, const tr_tileset *tileset, uint32_t id) {
    const uint64_t key = key_of(tileset, id);
    const uint32_t known = tr_map_get(&loader->numbers, key);
    const uint32_t definition = tr_map_get(&loader->definitions, key);
    if (known || (!definition && id >= tileset->count)) return known;
    if (loader->tiles.count == TR_TILED_MAX_TILES) {
        tr_tmx_fail(loader->map_file->root, "uses more than %d different tiles; split the map",
                    TR_TILED_MAX_TILES);
        return 0;
    }
    tr_tiled_tile tile = tileset->common;
    tile.id = (int)id;
    if (tileset->is_sheet) {
        tile.x = sheet_pixel(tileset, tile.id % tileset->columns, tile.width);
        tile.y = sheet_pixel(tileset, tile.id / tileset->columns, tile.height);
    }
    if (definition) read_definition(loader, tileset, loader->defined.items[definition - 1], &tile);
    TR_PUSH(loader->tiles, tile);
    TR_PUSH(loader->anchors, tileset->anchor);
    tr_map_set(&loader->numbers, key, loader->tiles.count);
    return loader->tiles.count;
}

bool tr_tiled_resolve(tr_tiled_loader *loader, tr_tile_palette *palette, uint32_t gid,
                      tr_tiled_cell *cell) {
    const uint32_t plain = gid & TR_TILED_MAX_GID;
    *cell = (tr_tiled_cell){0};
    if (plain == 0) return true;
    uint32_t number = tr_map_get(&palette->by_gid, plain);
    if (!number) {
        const tr_tileset_use *owner = NULL;
        TR_EACH (use, palette->uses) {
            if (use->first_gid <= plain && (!owner || use->first_gid >= owner->first_gid))
                owner = use;
        }
        if (owner) number = use_tile(loader, owner->tileset, plain - owner->first_gid);
        if (!number) return false;
        tr_map_set(&palette->by_gid, plain, number);
    }
    const uint32_t flips = gid >> TR_TILED_FLIP_SHIFT;
    *cell = (tr_tiled_cell){number & TR_TILED_MAX_GID, flips & 0xf};
    return true;
}
