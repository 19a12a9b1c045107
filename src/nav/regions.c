#include "nav/regions.h"

#include "core/memory.h"

enum { CHUNK = 32, CHUNK_AREA = CHUNK * CHUNK, MAX_OUTER = 4 * CHUNK };
_Static_assert(CHUNK <= 32, "a row of a chunk must fit in a mask");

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

static uint32_t root_of(uint32_t *roots, uint32_t patch) {
    while (roots[patch] != patch) patch = roots[patch] = roots[roots[patch]];
    return patch;
}

// Union-find. A parent is never after its child, so one pass in order flattens the trees.
static void join(uint32_t *roots, uint32_t first, uint32_t second) {
    const uint32_t a = root_of(roots, first), b = root_of(roots, second);
    roots[a > b ? a : b] = a > b ? b : a;
}

// Numbers each stretch of a row that can be walked along, from 1, in `patches`, and joins those
// that meet. Returns how many there are.
static uint32_t find_stretches(const tr_nav *nav, const tr_lattice *lattice, tr_cells area,
                               uint32_t *roots) {
    const int width = area.right + 1 - area.left, stride = nav->stride;
    uint32_t count = 0;
    for (int row = area.top; row <= area.bottom; row++) {
        const int first = tr_grid_index(nav, area.left, row);
        const uint8_t *moves = &lattice->moves[first];
        const bool *fits = &lattice->fits[first];
        uint16_t *stretches = &lattice->regions->patches[first];
        uint32_t meetings = 0;
        for (int i = 0; i < width; i++) {
            const uint32_t ways = i > 0 ? moves[i] : moves[i] & 1U << TR_NORTH;
            roots[count + 1] = count + 1;
            count += fits[i] & ~(ways >> TR_WEST);
            stretches[i] = (uint16_t)(count * fits[i]);
            // Where it can step north-west, the spot before it has made the same join.
            meetings |= (ways >> TR_NORTH & ~(ways >> (TR_NORTH - 1)) & 1) << i;
        }
        for (; meetings && row > area.top; meetings &= meetings - 1) {
            const int i = __builtin_ctz(meetings);
            join(roots, stretches[i], stretches[i - stride]);
        }
    }
    for (uint32_t i = 1; i <= count; i++) roots[i] = roots[roots[i]];
    return count;
}

static void find_patches(const tr_nav *nav, const tr_lattice *lattice, int number) {
    tr_regions *regions = lattice->regions;
    const tr_cells area = cells_of(nav, regions, number);
    uint32_t roots[CHUNK_AREA + 2] = {0};
    const uint32_t stretch_count = find_stretches(nav, lattice, area, roots);
    uint16_t patch_of[CHUNK_AREA + 1] = {0}, count = 0;
    const int last = area.right - area.left;
    for (int row = area.top; row <= area.bottom; row++) {
        const uint16_t *stretches = &regions->patches[tr_grid_index(nav, area.left, row)];
        const int step = row == area.top || row == area.bottom || last == 0 ? 1 : last;
        for (int i = 0; i <= last; i += step)
            if (stretches[i] && !patch_of[roots[stretches[i]]])
                patch_of[roots[stretches[i]]] = ++count;
    }
    regions->chunks[number].outer_count = count;
    for (uint32_t i = 1; i <= stretch_count; i++)
        patch_of[i] = patch_of[roots[i]] ? patch_of[roots[i]] : ++count;
    for (int row = area.top; row <= area.bottom; row++) {
        uint16_t *patches = &regions->patches[tr_grid_index(nav, area.left, row)];
        for (int i = 0; i <= last; i++) patches[i] = patch_of[patches[i]];
    }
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

static void join_patches(tr_regions *regions) {
    uint32_t *roots = regions->roots;
    const uint32_t count = (uint32_t)regions->count;
    for (uint32_t number = 0; number < count; number++)
        for (uint32_t patch = 1; patch <= regions->chunks[number].outer_count; patch++)
            roots[number * MAX_OUTER + patch] = number * MAX_OUTER + patch;
    for (const chunk *each = regions->chunks; each < regions->chunks + count; each++)
        for (uint32_t i = 0; i < each->bridge_count; i++)
            join(roots, each->bridges[i].from, each->bridges[i].to);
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
    return tr_region_at(nav, lattice, tr_grid_column(nav, spot), tr_grid_row(nav, spot));
}

uint32_t tr_region_at(const tr_nav *nav, const tr_lattice *lattice, int column, int row) {
    const tr_regions *regions = lattice->regions;
    const uint32_t patch = regions->patches[tr_grid_index(nav, column, row)];
    if (!patch) return 0;
    const uint32_t number =
        (uint32_t)row / CHUNK * (uint32_t)regions->columns + (uint32_t)column / CHUNK;
    if (patch <= regions->chunks[number].outer_count)
        return regions->roots[number * MAX_OUTER + patch];
    // An inner patch is a region by itself. These are numbered after all of `roots`.
    return (uint32_t)regions->count * MAX_OUTER + number * CHUNK_AREA + patch;
}

static bool chunk_holds(const tr_regions *regions, uint32_t number, uint32_t region) {
    const uint32_t first_inner = (uint32_t)regions->count * MAX_OUTER;
    if (region > first_inner) return (region - first_inner - 1) / CHUNK_AREA == number;
    for (uint32_t patch = 1; patch <= regions->chunks[number].outer_count; patch++)
        if (regions->roots[number * MAX_OUTER + patch] == region) return true;
    return false;
}

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

tr_whereabouts tr_region_locate(const tr_nav *nav, const tr_lattice *lattice, uint32_t region,
                                int column, int row) {
    tr_cells all = {nav->columns, nav->rows, 0, 0};
    int ring = TR_NAV_MAX_SIDE;
    uint32_t number = 0;
    for (int top = 0; top < nav->rows; top += CHUNK)
        for (int left = 0; left < nav->columns; left += CHUNK) {
            if (!chunk_holds(lattice->regions, number++, region)) continue;
            const int right = least(left + CHUNK, nav->columns) - 1;
            const int bottom = least(top + CHUNK, nav->rows) - 1;
            all = (tr_cells){least(all.left, left), least(all.top, top), most(all.right, right),
                             bottom};
            ring = least(ring,
                         most(most(left - column, column - right), most(top - row, row - bottom)));
        }
    return (tr_whereabouts){all, ring};
}
