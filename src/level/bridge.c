// Decks over water. One that spans from bank to bank has handrails, and any other is a boardwalk.
#include "level/site.h"

enum { LONGEST_SPAN = 10, MOST_PLANKS = 12 }; // cells; to a cell

typedef struct deck {
    const tr_block *block;
    tr_sheet *sheet;
    tr_vec3 corners[4];
} deck;

typedef struct run {
    int length, banks;
} run;

// The deck's cells in a line through this one, along a side's axis.
static run run_through(const tr_block *block, int side) {
    run found = {1, 0};
    for (int way = -1; way <= 1; way += 2)
        for (int step = way; abs(step) <= LONGEST_SPAN; step += way, found.length++) {
            const tr_plot *plot =
                tr_plot_near(block, step * tr_sides[side].columns, step * tr_sides[side].rows);
            found.banks += !tr_is_wet(plot);
            if (plot->stuff != TR_SPAN) break;
        }
    return found;
}

static tr_vec3 deck_point(const deck *self, float x, float z, float rise) {
    const tr_vec3 *corners = self->corners;
    tr_vec3 at = tr_mix(tr_mix(corners[0], corners[1], x), tr_mix(corners[2], corners[3], x), z);
    at.y += rise;
    return at;
}

// A timber that covers these parts of the cell, between these heights over its floor.
static void add_timber(const deck *self, tr_range x, tr_range z, tr_range y, float shade) {
    tr_vec3 base[4], face[4];
    for (int i = 0; i < 4; i++) {
        const float across = i < 2 ? x.min : x.max, down = i % 3 == 0 ? z.min : z.max;
        base[i] = deck_point(self, across, down, y.min);
        face[i] = deck_point(self, across, down, y.max);
    }
    tr_sheet_lump(self->sheet, base, face, tr_shaded(self->block->cell->color, shade));
}

static bool is_open(const tr_block *block, int side) {
    return tr_plot_beyond(block, side)->stuff == TR_WATER;
}

// A plank's shade belongs to its place along the way, so that it runs on through the next cell.
static void add_planks(const deck *self, tr_block *block, bool along_x) {
    const float size = block->site->level->cell_size;
    const int count = (int)tr_clamp(roundf(3 * size), 1, MOST_PLANKS);
    for (int i = 0; i < count; i++) {
        tr_random own = tr_random_at((along_x ? block->column : block->row) * count + i, along_x);
        const tr_range width = {((float)i + 0.05f) / (float)count,
                                ((float)i + 0.95f) / (float)count};
        tr_range length = {0, 1};
        if (is_open(block, along_x ? TR_NORTH : TR_WEST))
            length.min -= tr_random_float(&block->random, 0.04f, 0.17f) / tr_max(size, 1);
        if (is_open(block, along_x ? TR_SOUTH : TR_EAST))
            length.max += tr_random_float(&block->random, 0.04f, 0.17f) / tr_max(size, 1);
        add_timber(self, along_x ? width : length, along_x ? length : width,
                   (tr_range){-0.08f, 0.012f}, tr_random_float(&own, 0.84f, 1.04f));
    }
    add_timber(self, (tr_range){0, 1}, (tr_range){0, 1}, (tr_range){-0.2f, -0.06f}, 0.45f);
}

static void add_edge(const deck *self, tr_block *block, int side, bool railed) {
    const float half = 0.08f / tr_max(block->site->level->cell_size, 0.5f);
    const tr_side *edge = &tr_sides[side];
    const float x = 0.5f + 0.5f * (float)edge->columns, z = 0.5f + 0.5f * (float)edge->rows;
    const float depth = block->plot->top - deck_point(self, x, z, 0.1f).y;
    const float height = railed ? 0.78f : tr_random_float(&block->random, 0.2f, 0.45f);
    if (railed || (block->column + block->row) % 2 == 0)
        add_timber(self, (tr_range){x - half, x + half}, (tr_range){z - half, z + half},
                   (tr_range){depth, height}, 0.72f);
    if (!railed) return;
    const float wide = edge->rows ? 0.5f : 0.6f * half, deep = edge->rows ? 0.6f * half : 0.5f;
    add_timber(self, (tr_range){x - wide, x + wide}, (tr_range){z - deep, z + deep},
               (tr_range){0.54f, 0.66f}, 0.92f);
}

void tr_add_bridge(tr_block *block) {
    const tr_level *level = block->site->level;
    deck self = {.block = block, .sheet = tr_sheet_for(&block->site->sheets, NULL, TR_STANDING)};
    for (int i = 0; i < 4; i++)
        self.corners[i] =
            tr_v3(block->corners[i].x, level->floors[block->cell - level->cells].corners[i],
                  block->corners[i].z);
    const run across = run_through(block, TR_EAST), down = run_through(block, TR_SOUTH);
    const bool along_x = across.length + 2 * across.banks > down.length + 2 * down.banks;
    const run way = along_x ? across : down;
    add_planks(&self, block, along_x);
    for (int side = 0; side < TR_SIDES; side++)
        if (is_open(block, side))
            add_edge(&self, block, side, way.banks == 2 && way.length <= LONGEST_SPAN);
}
