#include "asset/image/pattern.h"

#include "core/memory.h"

enum { SIDE = 256, SEEDS = 24, MOST_COLUMNS = 24, MOST_ROWS = 48 };

// A value from 0 to 1 for each seed and each cell of a grid.
typedef struct lattice {
    float values[SEEDS][MOST_ROWS][MOST_COLUMNS];
} lattice;

// Each pattern gives the brightness at a point of the unit square.
typedef float pattern(const lattice *grid, float u, float v);

// Of a number that is not negative.
static float fraction(float x) { return x - (float)(int)x; }
static float from_edge(float x) { return 0.5f - fabsf(x - floorf(x) - 0.5f); }

static lattice *make_lattice(void) {
    lattice *grid = TR_NEW(lattice);
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        for (uint32_t x = 0; x < MOST_COLUMNS; x++)
            for (uint32_t y = 0; y < MOST_ROWS; y++) {
                const tr_hash hash =
                    tr_hash_int(tr_hash_int(tr_hash_int(TR_HASH_START, seed), x), y);
                grid->values[seed][y][x] = (float)(tr_hash_int(hash, 0) >> 48) / 65535;
            }
    return grid;
}

static int wrapped(int cell, int count) { return cell < 0 ? count - 1 : cell < count ? cell : 0; }

// The grid wraps round, by one cell.
static float cell_value(const lattice *grid, int x, int y, int columns, int rows, int seed) {
    return grid->values[seed][wrapped(y, rows)][wrapped(x, columns)];
}

// Smooth, from -1 to 1.
static inline float waves(const lattice *grid, float u, float v, int columns, int rows) {
    const float x = fraction(u) * (float)columns, y = fraction(v) * (float)rows;
    float mixed[2];
    for (int row = 0; row < 2; row++)
        mixed[row] = tr_lerp(cell_value(grid, (int)x, (int)y + row, columns, rows, columns),
                             cell_value(grid, (int)x + 1, (int)y + row, columns, rows, columns),
                             tr_smoothstep(0, 1, fraction(x)));
    return 2 * tr_lerp(mixed[0], mixed[1], tr_smoothstep(0, 1, fraction(y))) - 1;
}

typedef struct patch {
    float shade;  // from 0 to 1, the same all over it
    float border; // how far the point is from the next patch
    tr_vec2 to_center;
} patch;

// The patch round the nearest of some scattered points, one to each cell of a grid.
static patch patch_at(const lattice *grid, float u, float v, int cells) {
    const float x = u * (float)cells, y = v * (float)cells;
    float nearest = INFINITY, next = INFINITY; // squared distances
    patch found = {0};
    for (int row = (int)y - 1; row <= (int)y + 1; row++)
        for (int column = (int)x - 1; column <= (int)x + 1; column++) {
            const tr_vec2 to = {
                (float)column + 0.15f + 0.7f * cell_value(grid, column, row, cells, cells, 1) - x,
                (float)row + 0.15f + 0.7f * cell_value(grid, column, row, cells, cells, 2) - y};
            const float distance = to.x * to.x + to.y * to.y;
            next = tr_min(next, tr_max(distance, nearest));
            if (distance >= nearest) continue;
            nearest = distance;
            found =
                (patch){.shade = cell_value(grid, column, row, cells, cells, 3), .to_center = to};
        }
    found.border = sqrtf(next) - sqrtf(nearest);
    return found;
}

static float checker(const lattice *grid, float u, float v) {
    (void)grid;
    return (u < 0.5f) == (v < 0.5f) ? 1 : 0.82f;
}
static float stripes(const lattice *grid, float u, float v) { return checker(grid, u, v * 0); }

static float noise(const lattice *grid, float u, float v) {
    return 0.93f + 0.035f * waves(grid, u, v, 4, 4) + 0.022f * waves(grid, u, v, 9, 9) +
           0.013f * waves(grid, u, v, 23, 23);
}

static float grass(const lattice *grid, float u, float v) {
    const float meadow =
        waves(grid, u, v, 3, 3) + 0.6f * waves(grid, u, v, 7, 7) + 0.3f * waves(grid, u, v, 17, 17);
    const patch tuft = patch_at(grid, u, v, 14);
    const float blade = 3 * fabsf(tuft.to_center.x + (tuft.shade - 0.5f) * tuft.to_center.y) +
                        fabsf(tuft.to_center.y);
    return 0.92f + 0.04f * tr_smoothstep(-0.5f, 0.5f, meadow) +
           tr_lerp(-0.09f, 0.05f, tuft.shade) * tr_smoothstep(0.38f, 0.2f, blade);
}

static float wood(const lattice *grid, float u, float v) {
    const float rings = from_edge(7 * v + 0.7f * waves(grid, u, v, 2, 5));
    return 0.87f + 0.09f * tr_smoothstep(0, 0.3f, rings) + 0.035f * waves(grid, u, v, 3, 48);
}

// Rows of blocks, each row shifted by half a block, with dark joints between them.
static float courses(const lattice *grid, float u, float v, int columns, int rows) {
    const int row = (int)(v * (float)rows);
    const float x = u * (float)columns + 0.5f * (float)(row % 2);
    const float joint =
        tr_min(from_edge(x) / (float)columns, from_edge(v * (float)rows) / (float)rows);
    const float block = tr_lerp(0.88f, 1, cell_value(grid, (int)x, row, columns, rows, 5));
    return tr_lerp(0.64f, block, tr_smoothstep(0.003f, 0.013f, joint));
}

static float planks(const lattice *grid, float u, float v) {
    return courses(grid, u, v, 1, 4) * tr_lerp(wood(grid, u, v), 1, 0.4f);
}
static float bricks(const lattice *grid, float u, float v) {
    return courses(grid, u, v, 3, 6) * (noise(grid, u, v) + 0.04f);
}

static float stone(const lattice *grid, float u, float v) {
    const patch slab = patch_at(grid, u, v, 4);
    const float face = tr_lerp(0.88f, 1, slab.shade) * (noise(grid, u, v) + 0.04f);
    return tr_lerp(0.68f, face, tr_smoothstep(0.02f, 0.11f, slab.border));
}

// Squares, some of which are cut in halves or quarters.
static float slabs(const lattice *grid, float u, float v) {
    const int columns = cell_value(grid, (int)(4 * u), (int)(4 * v), 4, 4, 7) < 0.35f ? 8 : 4;
    const int rows = cell_value(grid, (int)(4 * u), (int)(4 * v), 4, 4, 8) < 0.35f ? 8 : 4;
    const float x = u * (float)columns, y = v * (float)rows;
    const float joint = tr_min(from_edge(x) / (float)columns, from_edge(y) / (float)rows);
    const float slab = tr_lerp(0.88f, 1, cell_value(grid, (int)x, (int)y, columns, rows, 5));
    return tr_lerp(0.7f, slab * (noise(grid, u, v) + 0.04f),
                   tr_smoothstep(0.002f, 0.009f + 0.003f * waves(grid, u, v, 23, 23), joint));
}

// Squares of metal, with a rivet in each corner.
static float plates(const lattice *grid, float u, float v) {
    const float x = from_edge(2 * u), y = from_edge(2 * v);
    const float rivet = sqrtf((x - 0.1f) * (x - 0.1f) + (y - 0.1f) * (y - 0.1f));
    const float plate =
        tr_lerp(0.84f, 0.95f, cell_value(grid, (int)(2 * u), (int)(2 * v), 2, 2, 6)) +
        0.015f * waves(grid, u, v, 3, 48);
    const float relief =
        rivet < 0.028f ? 1 : tr_lerp(0.66f, plate, tr_smoothstep(0.03f, 0.05f, rivet));
    return tr_lerp(0.6f, relief, tr_smoothstep(0.006f, 0.024f, tr_min(x, y)));
}

const char *const tr_pattern_names[] = {"checker", "stripes", "noise", "grass",  "wood", "planks",
                                        "stone",   "bricks",  "slabs", "plates", NULL};
static pattern *const patterns[] = {checker, stripes, noise,  grass, wood,
                                    planks,  stone,   bricks, slabs, plates};

static pattern *find(const char *name) {
    for (size_t i = 0; i < TR_COUNT(patterns); i++)
        if (strcmp(name, tr_pattern_names[i]) == 0) return patterns[i];
    return NULL;
}

static bool fail_to_find(const char *name, tr_error *error) {
    tr_fail(error, "there is no texture pattern '%.60s'; use", name);
    for (const char *const *known = tr_pattern_names; *known; known++)
        tr_fail(error, "%s %s,", error->text, *known);
    return tr_fail(error, "%s or an image file's name", error->text);
}

bool tr_pattern_draw(const char *name, tr_image *image, tr_error *error) {
    pattern *brightness = find(name);
    if (!brightness) return fail_to_find(name, error);
    *image = (tr_image){tr_allocate((size_t)SIDE * SIDE, sizeof(tr_pixel)), SIDE, SIDE};
    lattice *grid = make_lattice();
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const float value =
                brightness(grid, ((float)x + 0.5f) / SIDE, ((float)y + 0.5f) / SIDE);
            const uint8_t grey = (uint8_t)(255 * tr_clamp(value, 0, 1));
            image->pixels[y * SIDE + x] = (tr_pixel){grey, grey, grey, 255};
        }
    free(grid);
    return true;
}
