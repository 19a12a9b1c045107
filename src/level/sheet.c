#include "level/sheet.h"

#include "level/grid.h"
#include "scene/world.h"

tr_sheet *tr_sheet_for(tr_sheets *sheets, const char *texture, tr_sheet_kind kind) {
    TR_EACH (sheet, *sheets)
        if (sheet->kind == kind && tr_same_texture(sheet->texture, texture)) return sheet;
    TR_PUSH(*sheets, (tr_sheet){.texture = texture, .kind = kind});
    return &sheets->items[sheets->count - 1];
}

static float repeat_of(const char *texture) {
    static const struct {
        const char *texture;
        float metres;
    } repeats[] = {{"grass", 5}, {"noise", 5}, {"planks", 2}, {"slabs", 4}, {"plates", 2}};
    for (size_t i = 0; i < TR_COUNT(repeats); i++)
        if (tr_same_texture(texture, repeats[i].texture)) return repeats[i].metres;
    return 3;
}

void tr_sheets_flush(tr_sheets *sheets, tr_world *world) {
    TR_EACH (sheet, *sheets) {
        if (sheet->indices.count == 0) continue;
        const tr_mesh mesh = {sheet->vertices.items, sheet->vertices.count, sheet->indices.items,
                              sheet->indices.count};
        const tr_node node =
            tr_node_create(world, &(tr_node_def){.shape = TR_MESH,
                                                 .mesh = &mesh,
                                                 .faceted = true,
                                                 .texture = sheet->texture,
                                                 .texture_size = repeat_of(sheet->texture),
                                                 .no_shadow = sheet->kind != TR_STANDING});
        world->nodes.looks[node.slot].no_blobs = true;
        world->nodes.looks[node.slot].is_water = sheet->kind == TR_FLOWING;
        sheet->vertices.count = sheet->indices.count = 0;
    }
}

void tr_sheets_free(tr_sheets *sheets) {
    TR_EACH (sheet, *sheets) {
        free(sheet->vertices.items);
        free(sheet->indices.items);
    }
    free(sheets->items);
}

static void add_triangle(tr_sheet *sheet, uint32_t a, uint32_t b, uint32_t c) {
    TR_PUSH(sheet->indices, a);
    TR_PUSH(sheet->indices, b);
    TR_PUSH(sheet->indices, c);
}

static void add_quad(tr_sheet *sheet, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    add_triangle(sheet, a, b, c);
    add_triangle(sheet, a, c, d);
}

void tr_sheet_polygon(tr_sheet *sheet, const tr_vertex *corners, uint32_t count) {
    const uint32_t first = sheet->vertices.count;
    for (uint32_t i = 0; i < count; i++) TR_PUSH(sheet->vertices, corners[i]);
    for (uint32_t i = 2; i < count; i++) add_triangle(sheet, first, first + i - 1, first + i);
}

void tr_sheet_fan(tr_sheet *sheet, tr_vertex middle, const tr_vertex *corners, uint32_t count) {
    TR_PUSH(sheet->vertices, middle);
    const uint32_t first = sheet->vertices.count;
    for (uint32_t i = 0; i < count; i++) {
        TR_PUSH(sheet->vertices, corners[i]);
        add_triangle(sheet, first - 1, first + i, first + (i + 1) % count);
    }
}

void tr_sheet_join(tr_sheet *sheet, uint32_t count) {
    const uint32_t upper = sheet->vertices.count - count, lower = upper - count;
    for (uint32_t i = 0; i + 1 < count; i++)
        add_quad(sheet, lower + i, lower + i + 1, upper + i + 1, upper + i);
}

void tr_sheet_lump(tr_sheet *sheet, const tr_vec3 base[4], const tr_vec3 face[4], tr_color color) {
    const uint32_t low = sheet->vertices.count, high = low + 4;
    for (int i = 0; i < 4; i++)
        TR_PUSH(sheet->vertices, (tr_vertex){base[i], tr_shaded(color, 0.8f)});
    for (int i = 0; i < 4; i++) TR_PUSH(sheet->vertices, (tr_vertex){face[i], color});
    for (uint32_t i = 0; i < 4; i++)
        add_quad(sheet, low + i, low + (i + 1) % 4, high + (i + 1) % 4, high + i);
    add_quad(sheet, high, high + 1, high + 2, high + 3);
}

void tr_sheet_cuboid(tr_sheet *sheet, const tr_cuboid *cuboid) {
    static const tr_vec2 corners[] = {{-0.5f, -0.5f}, {-0.5f, 0.5f}, {0.5f, 0.5f}, {0.5f, -0.5f}};
    const float sine = tr_sin(cuboid->turn), cosine = tr_cos(cuboid->turn);
    tr_vec3 base[4], face[4];
    for (int i = 0; i < 4; i++) {
        const float x = corners[i].x * cuboid->size.x, z = corners[i].y * cuboid->size.z;
        const tr_vec3 out = {cosine * x + sine * z, 0, cosine * z - sine * x};
        base[i] = tr_add(cuboid->foot, out);
        face[i] = tr_add(cuboid->foot, tr_scale(out, 1 - cuboid->taper));
        face[i].y += cuboid->size.y;
    }
    tr_sheet_lump(sheet, base, face, cuboid->color);
}
