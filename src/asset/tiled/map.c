#include "asset/tiled/loader.h"

#include "core/require.h"

typedef struct stored_map {
    tr_tiled_map map; // first, so that a pointer to it is one to all of this
    tr_arena storage;
} stored_map;

static void read_grid(const tr_tmx *root, tr_tiled_map *map) {
    const char *orientation = tr_tmx_text(root, "orientation", "orthogonal");
    map->isometric = tr_same_word(orientation, "isometric");
    if (!map->isometric && !tr_same_word(orientation, "orthogonal"))
        tr_tmx_fail(root,
                    "%s maps are not supported; in Tiled's Map Properties, set the "
                    "orientation to orthogonal or isometric",
                    tr_quoted(orientation).text);
    map->tile_width = tr_tmx_needed_int(root, "tilewidth", 1, TR_TILED_MAX_REACH);
    map->tile_height = tr_tmx_needed_int(root, "tileheight", 1, TR_TILED_MAX_REACH);
    map->infinite = tr_tmx_flag(root, "infinite", false);
    if (map->infinite) return;
    map->area.columns = tr_tmx_needed_int(root, "width", 1, TR_TILED_MAX_REACH);
    map->area.rows = tr_tmx_needed_int(root, "height", 1, TR_TILED_MAX_REACH);
    if ((int64_t)map->area.columns * map->area.rows > TR_TILED_MAX_CELLS)
        tr_tmx_fail(root, "is %d by %d, more than %d cells; shrink or split the map",
                    map->area.columns, map->area.rows, TR_TILED_MAX_CELLS);
}

#define KEEP(loader, array) \
    tr_arena_copy((loader)->kept, (array).items, (array).count, sizeof *(array).items)

static void read_map(tr_tiled_loader *loader) {
    const tr_tmx *root = loader->map_file->root;
    tr_tiled_map *map = loader->map;
    read_grid(root, map);
    map->source = root->source;
    map->class_name = tr_tiled_keep(loader, tr_tmx_class(root));
    map->properties = tr_tiled_read_properties(loader, root);
    loader->palette = tr_tiled_read_palette(loader, loader->map_file);
    tr_tiled_read_layers(loader, root, NULL);

    map->tiles = KEEP(loader, loader->tiles);
    map->tile_count = loader->tiles.count;
    for (uint32_t i = 0; i < loader->objects.count; i++) {
        const uint32_t number = loader->object_tiles.items[i];
        if (number) loader->objects.items[i].tile = &map->tiles[number - 1];
    }
    map->objects = KEEP(loader, loader->objects);
    map->object_count = loader->objects.count;
    map->layers = KEEP(loader, loader->layers);
    map->layer_count = loader->layers.count;
}

static void free_loader(tr_tiled_loader *loader) {
    tr_arena_free(&loader->forest.storage);
    tr_names_free(&loader->real_paths);
    tr_tile_palette_free(&loader->palette);
    tr_map_free(&loader->definitions);
    tr_map_free(&loader->numbers);
    free(loader->files.items);
    free(loader->defined.items);
    free(loader->tiles.items);
    free(loader->anchors.items);
    free(loader->layers.items);
    free(loader->objects.items);
    free(loader->object_tiles.items);
}

static tr_tiled_map *load(const tr_content *within, tr_watch *watch, const char *name,
                          tr_hash *hash, tr_error *error) {
    stored_map *stored = TR_NEW(stored_map);
    tr_tiled_loader loader = {.forest.error = error,
                              .content = within,
                              .watch = watch,
                              .map = &stored->map,
                              .kept = &stored->storage,
                              .hash = TR_HASH_START};
    loader.map_file = tr_tiled_open_map(&loader, name);
    if (loader.map_file) read_map(&loader);
    tr_ration *ration = within ? within->ration : NULL;
    const bool allowed = tr_ration_spend(ration, TR_COST_BYTES, loader.byte_count, name, error) &&
                         tr_ration_spend(ration, TR_COST_CELLS, loader.cell_count, name, error);
    const bool failed = loader.forest.failed || !allowed;
    *hash = loader.hash;
    free_loader(&loader);
    if (!failed) return &stored->map;
    tr_tiled_free(&stored->map);
    return NULL;
}

tr_tiled_map *tr_tiled_load(tr_content *content, const char *name, tr_error *error) {
    TR_REQUIRE(content, "a map with no content folder is loaded by tr_tiled_load_file");
    tr_hash hash = 0;
    tr_tiled_map *map = load(content, NULL, name, &hash, error);
    if (map) tr_content_note(content, name, hash);
    return map;
}

// The path does not count, so that a recording still plays once the map has moved.
tr_tiled_map *tr_tiled_load_file(tr_content *content, const char *path, tr_error *error) {
    tr_hash hash = 0;
    tr_tiled_map *map = load(NULL, content ? content->watch : NULL, path, &hash, error);
    if (map && content) tr_content_note(content, "", hash);
    return map;
}

void tr_tiled_free(tr_tiled_map *map) {
    if (!map) return;
    stored_map *stored = (stored_map *)map;
    tr_arena_free(&stored->storage);
    free(stored);
}
