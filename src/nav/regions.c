#include "nav/regions.h"

#include "core/memory.h"

#include <string.h>

enum { CHUNK = 32, CHUNK_AREA = CHUNK * CHUNK, MAX_OUTER = 4 * CHUNK };

// Two outer patches that meet, as indices into `roots`.
typedef struct bridge {
    uint32_t from, to;
} bridge;

// A chunk's patches are numbered from 1, and the outer ones, which touch its edge, come first.
typedef struct chunk {
    uint32_t outer_count, bridge_count;
    bridge bridges[2 * CHUNK]; // eastward and southward
} chunk;

struct tr_regions {
    int columns, count; // of chunks
    chunk *chunks;
    uint16_t *patches; // for each spot; 0 where the walker does not fit
    uint32_t *roots;   // for each chunk, MAX_OUTER entries: the region of each outer patch
};

static int chunks_in(int cells) { return (cells + CHUNK - 1) / CHUNK; }

tr_regions *tr_regions_create(const tr_nav *nav) {
    tr_regions *regions = TR_NEW(tr_regions);
    regions->columns = chunks_in(nav->columns);
    regions->count = regions->columns * chunks_in(nav->rows);
    regions->chunks = tr_allocate((size_t)regions->count, sizeof *regions->chunks);
    regions->patches = tr_allocate((size_t)nav->cell_count, sizeof *regions->patches);
    regions->roots = tr_allocate((size_t)regions->count * MAX_OUTER, sizeof *regions->roots);
    return regions;
}

void tr_regions_destroy(tr_regions *regions) {
    free(regions->chunks);
    free(regions->patches);
    free(regions->roots);
    free(regions);
}

static tr_cells cells_of(const tr_nav *nav, const tr_regions *regions, int number) {
    const int left = number % regions->columns * CHUNK, top = number / regions->columns * CHUNK;
    return tr_grid_cells(nav, (tr_vec2){(float)left, (float)top},
                         (tr_vec2){(float)(left + CHUNK - 1), (float)(top + CHUNK - 1)});
}

// Gives the number `patch` to all that a spot reaches within an area. Returns false, and does
// nothing, if the spot has a patch or needs none.
static bool flood(const tr_nav *nav, const tr_lattice *lattice, tr_cells area, int column, int row,
                  uint32_t patch) {
    uint16_t *patches = lattice->regions->patches;
    const int first = tr_grid_index(nav, column, row);
    if (!lattice->fits[first] || patches[first]) return false;
    struct pending {
        int column, row;
    } stack[CHUNK_AREA];
    int count = 0;
    patches[first] = (uint16_t)patch;
    stack[count++] = (struct pending){column, row};
    while (count > 0) {
        const struct pending at = stack[--count];
        const int spot = tr_grid_index(nav, at.column, at.row);
        const bool inside[4] = {(at.column < area.right), (at.row < area.bottom),
                                (at.column > area.left), (at.row > area.top)};
        for (int heading = 0; heading < TR_HEADINGS; heading += 2) {
            const int next = spot + nav->offsets[heading];
            if (!inside[heading / 2] || !(lattice->moves[spot] >> heading & 1) || patches[next])
                continue;
            patches[next] = (uint16_t)patch;
            stack[count++] =
                (struct pending){at.column + tr_heading_x[heading], at.row + tr_heading_y[heading]};
        }
    }
    return true;
}

static void find_patches(const tr_nav *nav, const tr_lattice *lattice, int number) {
    tr_regions *regions = lattice->regions;
    const tr_cells area = cells_of(nav, regions, number);
    for (int row = area.top; row <= area.bottom; row++)
        memset(&regions->patches[tr_grid_index(nav, area.left, row)], 0,
               (size_t)(area.right + 1 - area.left) * sizeof *regions->patches);
    uint32_t count = 0;
    for (int column = area.left; column <= area.right; column++) {
        count += flood(nav, lattice, area, column, area.top, count + 1);
        count += flood(nav, lattice, area, column, area.bottom, count + 1);
    }
    for (int row = area.top; row <= area.bottom; row++) {
        count += flood(nav, lattice, area, area.left, row, count + 1);
        count += flood(nav, lattice, area, area.right, row, count + 1);
    }
    regions->chunks[number].outer_count = count;
    for (int row = area.top + 1; row < area.bottom; row++)
        for (int column = area.left + 1; column < area.right; column++)
            count += flood(nav, lattice, area, column, row, count + 1);
}

static void add_bridge(const tr_nav *nav, const tr_lattice *lattice, int number, int spot,
                       int heading) {
    if (!(lattice->moves[spot] >> heading & 1)) return;
    tr_regions *regions = lattice->regions;
    chunk *own = &regions->chunks[number];
    const int beyond = number + (heading == TR_EAST ? 1 : regions->columns);
    const bridge found = {(uint32_t)number * MAX_OUTER + regions->patches[spot],
                          (uint32_t)beyond * MAX_OUTER +
                              regions->patches[spot + nav->offsets[heading]]};
    for (uint32_t i = own->bridge_count; i-- > 0;)
        if (own->bridges[i].from == found.from && own->bridges[i].to == found.to) return;
    own->bridges[own->bridge_count++] = found;
}

static void find_bridges(const tr_nav *nav, const tr_lattice *lattice, int number) {
    const tr_cells area = cells_of(nav, lattice->regions, number);
    lattice->regions->chunks[number].bridge_count = 0;
    for (int row = area.top; row <= area.bottom; row++)
        add_bridge(nav, lattice, number, tr_grid_index(nav, area.right, row), TR_EAST);
    for (int column = area.left; column <= area.right; column++)
        add_bridge(nav, lattice, number, tr_grid_index(nav, column, area.bottom), TR_SOUTH);
}

static uint32_t root_of(uint32_t *roots, uint32_t patch) {
    while (roots[patch] != patch) patch = roots[patch] = roots[roots[patch]];
    return patch;
}

// Union-find. A parent is never after its child, so one pass in order flattens the trees.
static void join_patches(tr_regions *regions) {
    uint32_t *roots = regions->roots;
    const uint32_t count = (uint32_t)regions->count;
    for (uint32_t number = 0; number < count; number++)
        for (uint32_t patch = 1; patch <= regions->chunks[number].outer_count; patch++)
            roots[number * MAX_OUTER + patch] = number * MAX_OUTER + patch;
    for (const chunk *each = regions->chunks; each < regions->chunks + count; each++)
        for (uint32_t i = 0; i < each->bridge_count; i++) {
            const uint32_t a = root_of(roots, each->bridges[i].from);
            const uint32_t b = root_of(roots, each->bridges[i].to);
            roots[a > b ? a : b] = a > b ? b : a;
        }
    for (uint32_t number = 0; number < count; number++)
        for (uint32_t patch = 1; patch <= regions->chunks[number].outer_count; patch++)
            roots[number * MAX_OUTER + patch] = roots[roots[number * MAX_OUTER + patch]];
}

void tr_regions_label(const tr_nav *nav, const tr_lattice *lattice, tr_cells area) {
    const int across = lattice->regions->columns;
    const int left = area.left / CHUNK, right = area.right / CHUNK;
    const int top = area.top / CHUNK, bottom = area.bottom / CHUNK;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            find_patches(nav, lattice, row * across + column);
    // The chunks to the north and the west have bridges to those patches.
    for (int row = top - (top > 0); row <= bottom; row++)
        for (int column = left - (left > 0); column <= right; column++)
            find_bridges(nav, lattice, row * across + column);
    join_patches(lattice->regions);
}

uint32_t tr_region_of(const tr_nav *nav, const tr_lattice *lattice, int spot) {
    const tr_regions *regions = lattice->regions;
    const uint32_t patch = regions->patches[spot];
    if (!patch) return 0;
    const uint32_t number = (uint32_t)(tr_grid_row(nav, spot) / CHUNK * regions->columns +
                                       tr_grid_column(nav, spot) / CHUNK);
    if (patch <= regions->chunks[number].outer_count)
        return regions->roots[number * MAX_OUTER + patch];
    // An inner patch is a region by itself. These are numbered after all of `roots`.
    return (uint32_t)regions->count * MAX_OUTER + number * CHUNK_AREA + patch;
}
