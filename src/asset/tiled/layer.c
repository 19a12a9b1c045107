// Groups, layers and their cells.
#include "asset/tiled/loader.h"

static uint64_t cells_in(tr_tiled_area area) {
    return (uint64_t)area.columns * (uint64_t)area.rows;
}

static size_t index_in(tr_tiled_area area, int column, int row) {
    return (size_t)(row - area.row) * (size_t)area.columns + (size_t)(column - area.column);
}

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

static tr_tiled_area around(tr_tiled_area a, tr_tiled_area b) {
    if (a.columns == 0) return b;
    const int column = least(a.column, b.column), row = least(a.row, b.row);
    return (tr_tiled_area){column, row, most(a.column + a.columns, b.column + b.columns) - column,
                           most(a.row + a.rows, b.row + b.rows) - row};
}

static tr_tiled_area read_chunk_area(const tr_tmx *chunk) {
    tr_tiled_area area;
    area.column = tr_tmx_needed_int(chunk, "x", -TR_TILED_MAX_REACH, TR_TILED_MAX_REACH);
    area.row = tr_tmx_needed_int(chunk, "y", -TR_TILED_MAX_REACH, TR_TILED_MAX_REACH);
    area.columns = tr_tmx_needed_int(chunk, "width", 1, TR_TILED_MAX_REACH);
    area.rows = tr_tmx_needed_int(chunk, "height", 1, TR_TILED_MAX_REACH);
    return area;
}

static bool spend_cells(tr_tiled_loader *loader, const tr_tmx *element, uint64_t count) {
    if (count > TR_TILED_MAX_CELLS - loader->cell_count)
        return tr_tmx_fail(element, "%s takes the layers past %d cells in all; %s",
                           tr_tmx_label(element).text, TR_TILED_MAX_CELLS,
                           loader->map->infinite ? "erase tiles that lie far from the rest"
                                                 : "shrink the map, or merge layers");
    loader->cell_count += (size_t)count;
    return !loader->forest.failed;
}

typedef struct filling {
    tr_tiled_loader *loader;
    tr_tiled_format format;
    tr_tiled_layer *layer;
    tr_tiled_cell *cells;
} filling;

static void put_cell(const filling *self, int column, int row, tr_tiled_cell cell) {
    tr_tiled_cell *place = &self->cells[index_in(self->layer->area, column, row)];
    self->layer->filled += !place->tile;
    *place = cell;
    tr_tiled_map *map = self->loader->map;
    if (map->infinite) map->area = around(map->area, (tr_tiled_area){column, row, 1, 1});
}

static bool fail_cell(const filling *self, const tr_tmx *block, int column, int row, uint32_t gid) {
    return tr_tmx_fail(block,
                       "%s has tile %u at column %d, row %d, which is in no tileset; add "
                       "its tileset, or erase it",
                       tr_tmx_label(self->format.layer).text, gid & TR_TILED_MAX_GID, column, row);
}

// A run of one gid is looked up once.
static void fill(const filling *self, const tr_tmx *block, tr_tiled_area area) {
    const size_t count = (size_t)cells_in(area);
    uint32_t *gids = tr_allocate(count, sizeof *gids), last = 0;
    bool good = tr_tiled_decode(&self->format, block, gids, count);
    const uint32_t *gid = gids;
    tr_tiled_cell cell = {0};
    for (int row = area.row; good && row < area.row + area.rows; row++)
        for (int column = area.column; good && column < area.column + area.columns;
             column++, gid++) {
            if (!*gid) continue;
            good = *gid == last ||
                   tr_tiled_resolve(self->loader, &self->loader->palette, *gid, &cell) ||
                   fail_cell(self, block, column, row, *gid);
            last = *gid;
            if (cell.tile) put_cell(self, column, row, cell);
        }
    free(gids);
}

// Sets the layer's area, and returns what it costs: chunks can lie far apart, or overlap.
static uint64_t measure_chunks(const tr_tmx *data, tr_tiled_area *whole) {
    uint64_t written = 0;
    TR_EACH_CHILD(chunk, data, "chunk") {
        const tr_tiled_area area = read_chunk_area(chunk);
        *whole = around(*whole, area);
        written += cells_in(area);
    }
    return written > cells_in(*whole) ? written : cells_in(*whole);
}

static void read_cells(tr_tiled_loader *loader, const tr_tmx *element, tr_tiled_layer *layer) {
    const tr_tmx *data = tr_tmx_child(element, "data");
    if (!data) {
        tr_tmx_fail(element, "%s has no data; remove it, or save the map again from Tiled",
                    tr_tmx_label(element).text);
        return;
    }
    const bool has_text = data->text[strspn(data->text, " \t\r\n")] != '\0';
    const bool chunked = loader->map->infinite && !has_text;
    if (!chunked) {
        layer->area.columns = tr_tmx_needed_int(element, "width", 1, TR_TILED_MAX_REACH);
        layer->area.rows = tr_tmx_needed_int(element, "height", 1, TR_TILED_MAX_REACH);
    }
    const uint64_t cost = chunked ? measure_chunks(data, &layer->area) : cells_in(layer->area);
    if (!spend_cells(loader, element, cost)) return;

    const filling self = {
        loader,
        {element, tr_tmx_text(data, "encoding", ""), tr_tmx_text(data, "compression", "")},
        layer,
        tr_arena_allocate(loader->kept, (size_t)cells_in(layer->area), sizeof(tr_tiled_cell))};
    layer->cells = self.cells;
    if (chunked)
        TR_EACH_CHILD(chunk, data, "chunk") fill(&self, chunk, read_chunk_area(chunk));
    else
        fill(&self, data, layer->area);
    if (cells_in(loader->map->area) > TR_TILED_MAX_CELLS)
        tr_tmx_fail(element,
                    "%s spreads the map over more than %d cells; erase tiles that lie "
                    "far from the rest",
                    tr_tmx_label(element).text, TR_TILED_MAX_CELLS);
}

static tr_tiled_layer read_layer(tr_tiled_loader *loader, const tr_tmx *element,
                                 const tr_tiled_layer *group) {
    if (++loader->layer_count > TR_TILED_MAX_LAYERS)
        tr_tmx_fail(element, "has more than %d layers; merge some", TR_TILED_MAX_LAYERS);
    tr_tiled_layer layer = {.group = group, .source = element->source};
    layer.name = tr_tiled_keep(loader, tr_tmx_text(element, "name", ""));
    layer.class_name = tr_tiled_keep(loader, tr_tmx_class(element));
    layer.properties = tr_tiled_read_properties(loader, element);
    layer.visible = tr_tmx_flag(element, "visible", true) && (!group || group->visible);
    tr_vec2 pixels;
    pixels.x = tr_tmx_float(element, "offsetx", 0);
    pixels.y = tr_tmx_float(element, "offsety", 0);
    layer.offset = tr_tiled_from_screen(loader->map, pixels);
    if (group) {
        layer.offset.x += group->offset.x;
        layer.offset.y += group->offset.y;
    }
    return layer;
}

void tr_tiled_read_layers(tr_tiled_loader *loader, const tr_tmx *parent,
                          const tr_tiled_layer *group) {
    for (const tr_tmx *each = parent->first; each && !loader->forest.failed; each = each->next) {
        if (tr_tmx_is(each, "layer")) {
            tr_tiled_layer layer = read_layer(loader, each, group);
            read_cells(loader, each, &layer);
            TR_PUSH(loader->layers, layer);
        } else if (tr_tmx_is(each, "group") || tr_tmx_is(each, "objectgroup")) {
            tr_tiled_layer *layer = tr_arena_allocate(loader->kept, 1, sizeof *layer);
            *layer = read_layer(loader, each, group);
            TR_EACH_CHILD(object, each, "object") tr_tiled_read_object(loader, object, layer);
            tr_tiled_read_layers(loader, each, layer);
        }
    }
}

tr_tiled_cell tr_tiled_cell_at(const tr_tiled_layer *layer, int column, int row) {
    const tr_tiled_area area = layer->area;
    const bool inside = column >= area.column && column < area.column + area.columns &&
                        row >= area.row && row < area.row + area.rows;
    return inside ? layer->cells[index_in(area, column, row)] : (tr_tiled_cell){0};
}
