#include "nav/disc.h"

#include "core/require.h"

enum { MAX_PUSHES = 4, MAX_SLIDES = 4 };
#define NEVER 2.0f // a share of a motion

// A side of a free cell that cannot be crossed. It is one cell long, from its least end.
typedef struct edge {
    tr_vec2 start;
    bool along_x;
} edge;

typedef struct sweep {
    tr_vec2 from, motion;
    float radius;
} sweep;

// Returns true to hear of no more edges.
typedef bool edge_fn(const sweep *disc, edge wall, void *data);

static tr_vec2 ahead(tr_vec2 point, tr_vec2 motion, float share) {
    return (tr_vec2){point.x + motion.x * share, point.y + motion.y * share};
}

static float dot(tr_vec2 a, tr_vec2 b) { return a.x * b.x + a.y * b.y; }

// From the nearest point of the edge to `point`.
static tr_vec2 away_from(edge wall, tr_vec2 point) {
    tr_vec2 away = {point.x - wall.start.x, point.y - wall.start.y};
    float *along = wall.along_x ? &away.x : &away.y;
    *along -= tr_clamp(*along, 0, 1);
    return away;
}

float tr_disc_touch(tr_vec2 offset, tr_vec2 motion, float radius) {
    const double x = offset.x, y = offset.y, dx = motion.x, dy = motion.y;
    const double approach = -(x * dx + y * dy), miss = x * dy - y * dx, square = dx * dx + dy * dy;
    const double room = (double)radius * radius * square - miss * miss;
    return approach > 0 && room > 0 ? (float)((approach - sqrt(room)) / square) : NEVER;
}

// As tr_disc_touch, for an edge.
static float touch_edge(const sweep *disc, edge wall, float radius) {
    // Turned so that the edge runs from 0 to 1 along x.
    tr_vec2 at = {disc->from.x - wall.start.x, disc->from.y - wall.start.y}, motion = disc->motion;
    if (!wall.along_x) at = (tr_vec2){at.y, at.x}, motion = (tr_vec2){motion.y, motion.x};
    const float gap = fabsf(at.y) - radius, closing = at.y > 0 ? -motion.y : motion.y;
    if (gap >= 0 && closing <= gap) return NEVER;
    const float share = gap > 0 ? gap / closing : 0, along = at.x + motion.x * share;
    if (along >= 0 && along <= 1) return share;
    if (along > 1) at.x -= 1;
    return dot(at, at) < radius * radius ? 0 : tr_disc_touch(at, motion, radius);
}

static inline bool visit_cell(const tr_nav *nav, const sweep *disc, int column, int row,
                              edge_fn *visit, void *data) {
    const int cell = tr_grid_index(nav, column, row);
    unsigned shut = 0x55U & ~(unsigned)nav->lattices[0].moves[cell];
    if (!shut || nav->solid[cell]) return false;
    for (; shut; shut &= shut - 1) {
        const int heading = __builtin_ctz(shut);
        const edge wall = {
            {(float)(column + (heading == TR_EAST)), (float)(row + (heading == TR_SOUTH))},
            .along_x = tr_heading_y[heading] != 0};
        if (visit(disc, wall, data)) return true;
    }
    return false;
}

// Visits the edges of the cells that a sweep covers. Returns whether `visit` ended that early.
static inline bool visit_edges(const tr_nav *nav, const sweep *disc, edge_fn *visit, void *data) {
    tr_vec2 top = disc->from, bottom = ahead(top, disc->motion, 1);
    if (disc->motion.y < 0) top = bottom, bottom = disc->from;
    const float reach = disc->radius + TR_SKIN;
    const tr_cells all =
        tr_grid_cells(nav, (tr_vec2){0, top.y - reach}, (tr_vec2){INFINITY, bottom.y + reach});
    const bool level = bottom.y - top.y < TR_SKIN;
    const float slope = level ? 0 : (bottom.x - top.x) / (bottom.y - top.y);
    for (int row = all.top; row <= all.bottom; row++) {
        const float enter = top.x + slope * tr_max((float)row - reach - top.y, 0);
        const float leave = bottom.x - slope * tr_max(bottom.y - (float)(row + 1) - reach, 0);
        const int first = (int)tr_clamp(tr_min(enter, leave) - reach, 0, (float)all.right);
        const int last = (int)tr_clamp(tr_max(enter, leave) + reach, 0, (float)all.right);
        for (int column = first; column <= last; column++)
            if (visit_cell(nav, disc, column, row, visit, data)) return true;
    }
    return false;
}

static bool is_struck(const sweep *disc, edge wall, void *data) {
    (void)data;
    return touch_edge(disc, wall, disc->radius - TR_SKIN) <= 1;
}

float tr_disc_radius(const tr_nav *nav, float radius) {
    TR_REQUIRE(radius >= 0, "a radius cannot be negative");
    return tr_max(radius / nav->cell_size, 2 * TR_SKIN);
}

bool tr_disc_clear(const tr_nav *nav, tr_vec2 from, tr_vec2 to, float radius) {
    if (nav->solid[tr_grid_cell(nav, from)] || nav->solid[tr_grid_cell(nav, to)]) return false;
    const sweep disc = {from, {to.x - from.x, to.y - from.y}, radius};
    return !visit_edges(nav, &disc, is_struck, NULL);
}

bool tr_nav_free(const tr_nav *nav, tr_vec3 point, float radius) {
    return tr_nav_clear(nav, point, point, radius);
}

bool tr_nav_clear(const tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius) {
    return tr_disc_clear(nav, tr_grid_from_world(nav, from), tr_grid_from_world(nav, to),
                         tr_disc_radius(nav, radius));
}

// The best edge so far, which is the one with the least measure.
typedef struct choice {
    edge wall;
    float measure;
} choice;

static bool keep_nearest(const sweep *disc, edge wall, void *data) {
    choice *nearest = data;
    const tr_vec2 away = away_from(wall, disc->from);
    const float distance = sqrtf(dot(away, away));
    if (distance < nearest->measure) *nearest = (choice){wall, distance};
    return false;
}

// A graze is not a blow, or a disc would catch on the seams of the wall that it slides along.
static bool keep_first_struck(const sweep *disc, edge wall, void *data) {
    choice *first = data;
    if (dot(away_from(wall, disc->from), disc->motion) >= 0 ||
        touch_edge(disc, wall, disc->radius - TR_SKIN / 2) > 1)
        return false;
    const float share = touch_edge(disc, wall, disc->radius);
    if (share < first->measure) *first = (choice){wall, share};
    return false;
}

// The centre must be in a free cell and off its edges.
static tr_vec2 push_out(const tr_nav *nav, tr_vec2 center, float radius) {
    for (int i = 0; i < MAX_PUSHES; i++) {
        const float touching = radius - TR_SKIN / 4;
        choice nearest = {.measure = touching};
        visit_edges(nav, &(sweep){.from = center, .radius = radius}, keep_nearest, &nearest);
        if (nearest.measure == touching) break;
        const tr_vec2 pushed =
            ahead(center, away_from(nearest.wall, center), radius / nearest.measure - 1);
        // In a gap that is too narrow, one wall must not push it through the other.
        if (!tr_disc_clear(nav, center, pushed, 2 * TR_SKIN)) break;
        center = pushed;
    }
    return center;
}

tr_vec3 tr_nav_slide(const tr_nav *nav, tr_vec3 from, tr_vec3 motion, float radius) {
    if (!tr_nav_free(nav, from, 0) && !tr_nav_nearest(nav, from, 0, NULL, &from)) return from;
    const tr_vec2 start = tr_grid_from_world(nav, from);
    const tr_vec2 wish = {motion.x / nav->cell_size, motion.z / nav->cell_size};
    sweep disc = {start, wish, tr_disc_radius(nav, radius)};
    for (int i = 0; i < MAX_SLIDES; i++) {
        disc.from = push_out(nav, disc.from, disc.radius);
        choice first = {.measure = 1};
        visit_edges(nav, &disc, keep_first_struck, &first);
        disc.from = ahead(disc.from, disc.motion, first.measure);
        if (first.measure == 1) break;
        const tr_vec2 normal = away_from(first.wall, disc.from), tangent = {-normal.y, normal.x};
        const float along = (1 - first.measure) * dot(disc.motion, tangent) / dot(tangent, tangent);
        disc.motion = (tr_vec2){tangent.x * along, tangent.y * along};
        if (!(dot(disc.motion, wish) > 0)) break;
    }
    // Going to cells and back rounds, and a disc at rest must not creep.
    if (disc.from.x != start.x || disc.from.y != start.y) return tr_grid_to_world(nav, disc.from);
    return tr_v3(from.x, tr_nav_height(nav, from), from.z);
}
