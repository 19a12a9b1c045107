// A level as it is drawn: its own cells, an apron of others that carries its edge outward, and the
// corners between them, which are moved so that borders curve.
#ifndef TR_LEVEL_PLAN_H
#define TR_LEVEL_PLAN_H

#include "level/grid.h"

#define TR_LEDGE 0.7f      // how far below a level's lowest floor its sides and colliders reach
#define TR_DEEP_SHADE 0.7f // of the rock far from a dungeon
#define TR_FIELD_SIZE 4.0f // metres to a side of the facets past the apron

// The corners of the last four never move.
typedef enum tr_stuff {
    TR_SOIL,
    TR_CRAG,
    TR_WATER,
    TR_PAVING,
    TR_SPAN, // water with a bridge
    TR_FLOORING,
    TR_MASONRY,
    TR_NOTHING, // past the apron
} tr_stuff;

typedef struct tr_plot {
    const tr_level_cell *cell; // its own, or the one that it is drawn like
    float top;     // of a ramp, its low end; of a bridge, the water; of a pillar, its foot
    uint16_t away; // steps from the level; 0 in it
    uint8_t stuff; // a tr_stuff
    bool in_front; // of the level, for a camera that looks up the map
} tr_plot;

// A corner of the grid. Its vectors are in cells.
typedef struct tr_joint {
    tr_vec2 shift;
    uint8_t borders; // a bit for each way in which the border that it follows leaves it
    bool wild;       // it is in no paving
} tr_joint;

// It points into itself, so it cannot be moved.
typedef struct tr_plan {
    const tr_level *level;
    tr_tiled_area area;
    int apron; // cells
    tr_plot *plots;
    tr_joint *joints; // by the cell of which each is corner 0
    int bordering;    // how many of them are on a border
    tr_plot nothing;
    float lowest, ground, highest; // of the floors; of those that are dry; of everything
    tr_surroundings surroundings;  // with the defaults filled in
    tr_color rock;
    tr_level_cell land, sea; // for plots that continue no cell
} tr_plan;

void tr_plan_make(tr_plan *plan, const tr_level *level);
void tr_plan_round_borders(tr_plan *plan);
void tr_plan_free(tr_plan *plan);

static inline const tr_plot *tr_plot_at(const tr_plan *plan, int column, int row) {
    const int number = tr_cell_number(plan->area, column, row);
    return number < 0 || plan->plots[number].away > plan->apron ? &plan->nothing
                                                                : &plan->plots[number];
}

static inline bool tr_is_wet(const tr_plot *plot) {
    return plot->stuff == TR_WATER || plot->stuff == TR_SPAN;
}

// The heights of its corners.
static inline tr_nav_floor tr_plot_top(const tr_plan *plan, const tr_plot *plot) {
    if (plot->cell->kind == TR_CELL_RAMP && plot->away == 0 && plot->stuff != TR_SPAN)
        return plan->level->floors[plot->cell - plan->level->cells];
    return (tr_nav_floor){{plot->top, plot->top, plot->top, plot->top}};
}

// Whether two plots are of a piece: their colours run together, with no border between them.
bool tr_plots_blend(const tr_plot *a, const tr_plot *b);

#endif
