// Where a walker of each width fits, and the steps that it can take.
#include "core/memory.h"
#include "core/require.h"
#include "nav/dead_ends.h"
#include "nav/grid.h"
#include "nav/regions.h"
#include "nav/runs.h"

enum { SOUTH_EAST = 1 };

// A square is free if the square that is one narrower can step diagonally across it.
static void find_fits(const tr_nav *nav, const tr_lattice *lattice, int first, int count) {
    bool *restrict fits = &lattice->fits[first];
    const bool *restrict solid = &nav->solid[first];
    const uint8_t *restrict narrower = lattice->width > 1 ? &lattice[-1].moves[first] : NULL;
    for (int i = 0; i < count; i++) fits[i] = narrower ? narrower[i] >> SOUTH_EAST & 1 : !solid[i];
}

// A bit for each side of a cell that is a cliff.
static unsigned cliffs_round(const tr_nav *nav, int cell) {
    // For each side, its two corners in this cell, and then in the neighbour.
    static const int shared[4][4] = {{1, 3, 0, 2}, {2, 3, 0, 1}, {0, 2, 1, 3}, {0, 1, 2, 3}};
    const float *here = nav->floors[cell].corners;
    unsigned cliffs = 0;
    for (int heading = 0; heading < TR_HEADINGS; heading += 2) {
        const float *there = nav->floors[cell + nav->offsets[heading]].corners;
        const int *corner = shared[heading / 2];
        if (fabsf(here[corner[0]] - there[corner[2]]) > nav->step_height ||
            fabsf(here[corner[1]] - there[corner[3]]) > nav->step_height)
            cliffs |= 1U << heading;
    }
    return cliffs;
}

static void find_straight_moves(const tr_nav *nav, const tr_lattice *lattice, int first,
                                int count) {
    const uint8_t *restrict fits = (const uint8_t *)&lattice->fits[first];
    uint8_t *restrict moves = &lattice->moves[first];
    const ptrdiff_t stride = nav->stride;
    for (ptrdiff_t i = 0; i < count; i++) {
        const int open = fits[i + 1] << TR_EAST | fits[i + stride] << TR_SOUTH |
                         fits[i - 1] << TR_WEST | fits[i - stride] << TR_NORTH;
        moves[i] = (uint8_t)(open & -fits[i]);
    }
    // Wider squares overlap their neighbours, so a cliff is always inside one of the two.
    for (int i = 0; nav->floors && lattice->width == 1 && i < count; i++)
        moves[i] &= (uint8_t)~cliffs_round(nav, first + i);
}

// They are gathered apart from the moves that they come from, so that the loop can be vectorised.
static void add_diagonal_moves(const tr_nav *nav, const tr_lattice *lattice, int first, int count) {
    uint8_t *moves = &lattice->moves[first], diagonals[TR_NAV_MAX_SIDE];
    const ptrdiff_t stride = nav->stride;
    for (ptrdiff_t i = 0; i < count; i++) {
        const int here = moves[i], east = moves[i + 1], south = moves[i + stride];
        const int west = moves[i - 1], north = moves[i - stride];
        // Each is nonzero at bit 0 if the walker can go round that corner both ways.
        const int south_east = here >> TR_EAST & east >> TR_SOUTH & here >> TR_SOUTH & south;
        const int south_west = (here & south) >> TR_WEST & (here & west) >> TR_SOUTH;
        const int north_west = (here & north) >> TR_WEST & (here & west) >> TR_NORTH;
        const int north_east = here & north & (here & east) >> TR_NORTH;
        diagonals[i] = (uint8_t)((south_east & 1) << 1 | (south_west & 1) << 3 |
                                 (north_west & 1) << 5 | (north_east & 1) << 7);
    }
    for (ptrdiff_t i = 0; i < count; i++) moves[i] |= diagonals[i];
}

// A pass works on so many spots of a row.
typedef void pass_fn(const tr_nav *nav, const tr_lattice *lattice, int first, int count);

static void survey(const tr_nav *nav, tr_lattice *lattice, tr_cells area) {
    static pass_fn *const passes[] = {find_fits, find_straight_moves, add_diagonal_moves};
    for (size_t i = 0; i < TR_COUNT(passes); i++)
        for (int row = area.top; row <= area.bottom; row++)
            passes[i](nav, lattice, tr_grid_index(nav, area.left, row), area.right + 1 - area.left);
    tr_runs_measure(nav, lattice, area);
    tr_regions_label(nav, lattice, area);
}

void tr_lattice_add(tr_nav *nav) {
    const size_t count = (size_t)nav->cell_count;
    tr_lattice *lattice = &nav->lattices[nav->lattice_count++];
    *lattice = (tr_lattice){.width = nav->lattice_count,
                            .fits = tr_allocate(count, sizeof *lattice->fits),
                            .moves = tr_allocate(count, sizeof *lattice->moves),
                            .runs = tr_allocate(count, sizeof *lattice->runs),
                            .regions = tr_regions_create(nav),
                            .dead_ends = TR_NEW(tr_dead_ends)};
    lattice->dead_ends->ways = tr_allocate(count, sizeof *lattice->dead_ends->ways);
    survey(nav, lattice, (tr_cells){0, 0, nav->columns - 1, nav->rows - 1});
}

void tr_lattice_free(tr_lattice *lattice) {
    free(lattice->fits);
    free(lattice->moves);
    free(lattice->runs);
    free(lattice->dead_ends->ways);
    free(lattice->dead_ends);
    tr_regions_destroy(lattice->regions);
}

void tr_lattice_mend(const tr_nav *nav, tr_lattice *lattice, tr_cells changed) {
    const tr_vec2 least = {(float)(changed.left - lattice->width),
                           (float)(changed.top - lattice->width)};
    const tr_vec2 most = {(float)changed.right + 1, (float)changed.bottom + 1};
    survey(nav, lattice, tr_grid_cells(nav, least, most));
}

int tr_lattice_width(const tr_nav *nav, float radius) {
    const float width = 2 * radius / nav->cell_size - TR_SKIN / 2;
    TR_REQUIRE(radius >= 0 && width < TR_NAV_MAX_WIDTH,
               "a radius goes from 0 to half of TR_NAV_MAX_WIDTH cells");
    return (int)width + 1;
}

const tr_lattice *tr_lattice_for(const tr_nav *nav, float radius) {
    const int width = tr_lattice_width(nav, radius);
    TR_REQUIRE(width <= nav->lattice_count, "the radius is over the nav's max_radius");
    return &nav->lattices[width - 1];
}

int tr_lattice_spot(const tr_nav *nav, const tr_lattice *lattice, tr_vec2 point) {
    const int cell = tr_grid_cell(nav, point);
    if (lattice->width == 1 || !cell) return lattice->fits[cell] ? cell : 0;
    const float reach = (float)lattice->width - 1;
    const tr_cells area = tr_grid_cells(nav, (tr_vec2){point.x - reach, point.y - reach}, point);
    int nearest = 0;
    float least = INFINITY;
    for (int row = area.top; row <= area.bottom; row++)
        for (int column = area.left; column <= area.right; column++) {
            const int spot = tr_grid_index(nav, column, row);
            if (!lattice->fits[spot]) continue;
            const float distance = tr_grid_distance(point, tr_lattice_center(nav, lattice, spot));
            if (distance < least) least = distance, nearest = spot;
        }
    return nearest;
}
