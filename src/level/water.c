// The surface of water. Each vertex tells the shader how far it is from a bank.
#include "level/site.h"

#include "scene/scenery/terrain.h"
#include "scene/world.h"

// In metres.
#define FOAM_WIDTH 0.2f
#define DEEP_FROM 1.7f // the bank
#define BANK 0.26f     // that a bank reaches out under the water

enum { SIGHT = 2 }; // cells

void tr_site_set_water(const tr_site *site) {
    const tr_plan *plan = &site->plan;
    const tr_plot *found = NULL;
    for (const tr_plot *plot = plan->plots; plot < plan->plots + tr_cell_count(plan->area); plot++)
        if (tr_is_wet(plot) && (!found || found->cell->form != TR_AS_WATER)) found = plot;
    if (!found) return;
    const tr_color color =
        found->cell->form == TR_AS_WATER ? found->cell->color : (tr_color)TR_RGB(0x4f93b5);
    site->world->water =
        (tr_water){.level = found->top,
                   .shallow = {color.r * 1.1f + 0.04f, tr_min(color.g * 1.18f + 0.06f, 1),
                               tr_min(color.b * 1.04f + 0.03f, 1), 1},
                   .deep = tr_shaded(color, 0.84f),
                   .foam = tr_color_mix(color, (tr_color){1, 1, 1, 1}, 0.4f + 0.6f * color.g),
                   .depth = 1,
                   .foam_width = FOAM_WIDTH,
                   .ripples = 1.2f,
                   .flow = site->level->look.current};
}

// The land near a cell, as the middles of its cells, in cells from this one's corner 0.
typedef struct shore {
    tr_vec2 land[(2 * SIGHT + 1) * (2 * SIGHT + 1)];
    int count;
    float cell_size;
} shore;

static shore shore_near(const tr_block *block) {
    shore near = {.cell_size = block->site->level->cell_size};
    for (int z = -SIGHT; z <= SIGHT; z++)
        for (int x = -SIGHT; x <= SIGHT; x++) {
            const tr_plot *plot = tr_plot_near(block, x, z);
            if (plot->stuff != TR_NOTHING &&
                !(tr_is_wet(plot) && fabsf(plot->top - block->plot->top) < 0.01f))
                near.land[near.count++] = (tr_vec2){(float)x + 0.5f, (float)z + 0.5f};
        }
    return near;
}

// `place` is where the point would be if no corner had moved.
static tr_vertex water_at(const shore *near, tr_vec3 at, tr_vec2 place) {
    float square = SIGHT * SIGHT;
    for (const tr_vec2 *land = near->land; land < near->land + near->count; land++) {
        const float x = tr_max(fabsf(land->x - place.x) - 0.5f, 0);
        const float z = tr_max(fabsf(land->y - place.y) - 0.5f, 0);
        square = tr_min(square, x * x + z * z);
    }
    const float to_bank = tr_max(sqrtf(square) * tr_max(near->cell_size, 1) - BANK, 0);
    return (tr_vertex){at,
                       {tr_min(to_bank / DEEP_FROM, 1),
                        tr_min(to_bank / (TR_SHORE_WIDTHS * FOAM_WIDTH), 1), 0, 1}};
}

void tr_add_water(const tr_block *block) {
    const shore near = shore_near(block);
    tr_vertex outline[2 * TR_SIDES];
    uint32_t count = 0;
    for (int side = 0; side < TR_SIDES; side++) {
        const tr_rim *rim = &block->rims[side];
        const tr_side *edge = &tr_sides[side];
        const tr_vec3 middle = rim->count == 3 ? rim->points[1].at
                                               : tr_mix(rim->points[0].at, rim->points[1].at, 0.5f);
        outline[count++] = water_at(&near, rim->points[0].at,
                                    (tr_vec2){(float)(edge->left & 1), (float)(edge->left >> 1)});
        if (near.count > 0)
            outline[count++] = water_at(
                &near, middle,
                (tr_vec2){0.5f + 0.5f * (float)edge->columns, 0.5f + 0.5f * (float)edge->rows});
    }
    tr_sheet_fan(tr_sheet_for(&block->site->sheets, NULL, TR_FLOWING),
                 water_at(&near, tr_block_point(block, 0.5f, 0.5f), (tr_vec2){0.5f, 0.5f}), outline,
                 count);
}
