#include "level/site.h"

#include "scene/world.h"

static bool same_texture(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

tr_sheet *tr_site_sheet(tr_site *site, const char *texture, bool casts) {
    TR_EACH (sheet, site->sheets)
        if (sheet->casts == casts && same_texture(sheet->texture, texture)) return sheet;
    TR_PUSH(site->sheets, (tr_sheet){.texture = texture, .casts = casts});
    return &site->sheets.items[site->sheets.count - 1];
}

static float repeat_of(const char *texture) {
    return same_texture(texture, "grass") || same_texture(texture, "noise") ? 5
           : same_texture(texture, "planks")                                ? 2
                                                                            : 3;
}

void tr_site_end_chunk(tr_site *site) {
    TR_EACH (sheet, site->sheets) {
        if (sheet->indices.count == 0) continue;
        const tr_mesh mesh = {sheet->vertices.items, sheet->vertices.count, sheet->indices.items,
                              sheet->indices.count};
        const tr_node node =
            tr_node_create(site->world, &(tr_node_def){.shape = TR_MESH,
                                                       .mesh = &mesh,
                                                       .faceted = true,
                                                       .texture = sheet->texture,
                                                       .texture_size = repeat_of(sheet->texture),
                                                       .no_shadow = !sheet->casts});
        site->world->nodes.looks[node.slot].no_blobs = true;
        sheet->vertices.count = sheet->indices.count = 0;
    }
}

void tr_site_free(tr_site *site) {
    TR_EACH (sheet, site->sheets) {
        free(sheet->vertices.items);
        free(sheet->indices.items);
    }
    free(site->sheets.items);
}

static void add_triangle(tr_sheet *sheet, uint32_t a, uint32_t b, uint32_t c) {
    TR_PUSH(sheet->indices, a);
    TR_PUSH(sheet->indices, b);
    TR_PUSH(sheet->indices, c);
}

void tr_sheet_polygon(tr_sheet *sheet, const tr_vertex *corners, uint32_t count) {
    const uint32_t first = sheet->vertices.count;
    for (uint32_t i = 0; i < count; i++) TR_PUSH(sheet->vertices, corners[i]);
    for (uint32_t i = 2; i < count; i++) add_triangle(sheet, first, first + i - 1, first + i);
}

void tr_sheet_join(tr_sheet *sheet, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    add_triangle(sheet, a, b, c);
    add_triangle(sheet, a, c, d);
}

tr_nav_floor tr_site_top(const tr_site *site, int column, int row) {
    const int number = tr_cell_number(site->level->area, column, row);
    float top = site->lowest - TR_LEDGE;
    if (number >= 0) {
        const tr_level_cell *cell = &site->level->cells[number];
        if (cell->kind == TR_CELL_RAMP) return site->level->floors[number];
        if (cell->kind != TR_CELL_VOID) top = cell->height + cell->wall_height;
    }
    return (tr_nav_floor){{top, top, top, top}};
}

tr_random tr_random_at(int column, int row) {
    return tr_random_seeded(
        tr_hash_int(tr_hash_int(TR_HASH_START, (uint64_t)column), (uint64_t)row));
}
