#include "asset/pattern.h"

#include "core/memory.h"

enum { SIDE = 256 };

// Each pattern gives the brightness at a point of the unit square.
typedef float pattern(float u, float v);

static float fraction(float x) { return x - floorf(x); }
static float from_edge(float x) { return 0.5f - fabsf(fraction(x) - 0.5f); }

// From 0 to 1, for a cell of a grid that wraps round.
static float cell_value(int x, int y, int columns, int rows, int seed) {
    tr_hash hash = tr_hash_int(TR_HASH_START, (uint64_t)seed);
    hash = tr_hash_int(hash, (uint64_t)((x + columns) % columns));
    hash = tr_hash_int(hash, (uint64_t)((y + rows) % rows));
    return (float)(tr_hash_int(hash, 0) >> 48) / 65535;
}

// Smooth, from -1 to 1.
static float waves(float u, float v, int columns, int rows) {
    const float x = fraction(u) * (float)columns, y = fraction(v) * (float)rows;
    float mixed[2];
    for (int row = 0; row < 2; row++)
        mixed[row] = tr_lerp(cell_value((int)x, (int)y + row, columns, rows, columns),
                             cell_value((int)x + 1, (int)y + row, columns, rows, columns),
                             tr_smoothstep(0, 1, fraction(x)));
    return 2 * tr_lerp(mixed[0], mixed[1], tr_smoothstep(0, 1, fraction(y))) - 1;
}

typedef struct patch {
    float shade;  // from 0 to 1, the same all over it
    float border; // how far the point is from the next patch
    tr_vec2 to_center;
} patch;

// The patch round the nearest of some scattered points, one to each cell of a grid.
static patch patch_at(float u, float v, int cells) {
    const float x = u * (float)cells, y = v * (float)cells;
    float nearest = INFINITY, next = INFINITY;
    patch found = {0};
    for (int i = 0; i < 9; i++) {
        const int column = (int)x + i % 3 - 1, row = (int)y + i / 3 - 1;
        const tr_vec2 to = {
            (float)column + 0.15f + 0.7f * cell_value(column, row, cells, cells, 1) - x,
            (float)row + 0.15f + 0.7f * cell_value(column, row, cells, cells, 2) - y};
        const float distance = sqrtf(to.x * to.x + to.y * to.y);
        next = tr_min(next, tr_max(distance, nearest));
        if (distance >= nearest) continue;
        nearest = distance;
        found = (patch){.shade = cell_value(column, row, cells, cells, 3), .to_center = to};
    }
    found.border = next - nearest;
    return found;
}

static float checker(float u, float v) { return (u < 0.5f) == (v < 0.5f) ? 1 : 0.82f; }
static float stripes(float u, float v) { return checker(u, v * 0); }

static float noise(float u, float v) {
    return 0.93f + 0.035f * waves(u, v, 4, 4) + 0.022f * waves(u, v, 9, 9) +
           0.013f * waves(u, v, 23, 23);
}

static float grass(float u, float v) {
    const float meadow = waves(u, v, 3, 3) + 0.6f * waves(u, v, 7, 7) + 0.3f * waves(u, v, 17, 17);
    const patch tuft = patch_at(u, v, 14);
    const float blade = 3 * fabsf(tuft.to_center.x + (tuft.shade - 0.5f) * tuft.to_center.y) +
                        fabsf(tuft.to_center.y);
    return 0.92f + 0.04f * tr_smoothstep(-0.5f, 0.5f, meadow) +
           tr_lerp(-0.09f, 0.05f, tuft.shade) * tr_smoothstep(0.38f, 0.2f, blade);
}

static float wood(float u, float v) {
    const float rings = from_edge(7 * v + 0.7f * waves(u, v, 2, 5));
    return 0.87f + 0.09f * tr_smoothstep(0, 0.3f, rings) + 0.035f * waves(u, v, 3, 48);
}

// Rows of blocks, each row shifted by half a block, with dark joints between them.
static float courses(float u, float v, int columns, int rows) {
    const int row = (int)(v * (float)rows);
    const float x = u * (float)columns + 0.5f * (float)(row % 2);
    const float joint =
        tr_min(from_edge(x) / (float)columns, from_edge(v * (float)rows) / (float)rows);
    const float block = tr_lerp(0.88f, 1, cell_value((int)x, row, columns, rows, 5));
    return tr_lerp(0.64f, block, tr_smoothstep(0.003f, 0.013f, joint));
}

static float planks(float u, float v) { return courses(u, v, 1, 4) * tr_lerp(wood(u, v), 1, 0.4f); }
static float bricks(float u, float v) { return courses(u, v, 3, 6) * (noise(u, v) + 0.04f); }

static float stone(float u, float v) {
    const patch slab = patch_at(u, v, 4);
    const float face = tr_lerp(0.88f, 1, slab.shade) * (noise(u, v) + 0.04f);
    return tr_lerp(0.68f, face, tr_smoothstep(0.02f, 0.11f, slab.border));
}

// Squares, some of which are cut in halves or quarters.
static float slabs(float u, float v) {
    const int columns = cell_value((int)(4 * u), (int)(4 * v), 4, 4, 7) < 0.35f ? 8 : 4;
    const int rows = cell_value((int)(4 * u), (int)(4 * v), 4, 4, 8) < 0.35f ? 8 : 4;
    const float x = u * (float)columns, y = v * (float)rows;
    const float joint = tr_min(from_edge(x) / (float)columns, from_edge(y) / (float)rows);
    const float slab = tr_lerp(0.88f, 1, cell_value((int)x, (int)y, columns, rows, 5));
    return tr_lerp(0.7f, slab * (noise(u, v) + 0.04f),
                   tr_smoothstep(0.002f, 0.009f + 0.003f * waves(u, v, 23, 23), joint));
}

// Squares of metal, with a rivet in each corner.
static float plates(float u, float v) {
    const float x = from_edge(2 * u), y = from_edge(2 * v);
    const float rivet = sqrtf((x - 0.1f) * (x - 0.1f) + (y - 0.1f) * (y - 0.1f));
    const float plate = tr_lerp(0.84f, 0.95f, cell_value((int)(2 * u), (int)(2 * v), 2, 2, 6)) +
                        0.015f * waves(u, v, 3, 48);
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

bool tr_pattern_exists(const char *name) { return find(name) != NULL; }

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
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const float value = brightness(((float)x + 0.5f) / SIDE, ((float)y + 0.5f) / SIDE);
            const uint8_t grey = (uint8_t)(255 * tr_clamp(value, 0, 1));
            image->pixels[y * SIDE + x] = (tr_pixel){grey, grey, grey, 255};
        }
    return true;
}
