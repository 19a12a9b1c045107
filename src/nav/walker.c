// Where a walker can stand, and what it can reach.
#include "nav/walker.h"

#include "nav/disc.h"
#include "nav/regions.h"

enum { NEARBY_RINGS = 8 }; // beyond these, it is worth asking which chunks a region lies in

// Margins are multiples of this, so that adding one to a column or a row is exact.
#define GRAIN (TR_SKIN / 2)

tr_walker tr_walker_for(const tr_nav *nav, float radius) {
    tr_walker walker = {nav, tr_lattice_for(nav, radius), .radius = tr_disc_radius(nav, radius)};
    walker.shift = (float)(walker.lattice->width - 1) / 2;
    const float margin = ceilf((walker.radius - walker.shift) / GRAIN) * GRAIN;
    walker.margin = tr_clamp(margin, 2 * TR_SKIN, 0.5f - GRAIN / 2);
    return walker;
}

tr_vec2 tr_walker_settle(const tr_walker *walker, int column, int row, tr_vec2 point) {
    const unsigned moves = walker->lattice->moves[tr_grid_index(walker->nav, column, row)];
    const float left = (float)column + walker->shift, top = (float)row + walker->shift;
    const float margin = walker->margin;
    const tr_vec2 core = {tr_clamp(point.x, left + margin, left + 1 - margin),
                          tr_clamp(point.y, top + margin, top + 1 - margin)};
    // It can leave the core of the spot only on the way to a neighbour.
    const int across = point.x > core.x ? TR_EAST : TR_WEST;
    const int down = point.y > core.y ? TR_SOUTH : TR_NORTH;
    const int diagonal = across == TR_EAST ? (down == TR_SOUTH ? 1 : 7) : (across + down) / 2;
    tr_vec2 place = {moves >> across & 1 ? tr_clamp(point.x, left, left + 1) : core.x,
                     moves >> down & 1 ? tr_clamp(point.y, top, top + 1) : core.y};
    if (moves >> diagonal & 1) return place;
    if (fabsf(place.x - core.x) < fabsf(place.y - core.y))
        place.x = core.x;
    else
        place.y = core.y;
    return place;
}

static uint32_t region_at(const tr_nav *nav, const tr_lattice *lattice, tr_vec3 point) {
    const int spot = tr_lattice_spot(nav, lattice, tr_grid_from_world(nav, point));
    return tr_region_of(nav, lattice, spot);
}

uint32_t tr_nav_region(const tr_nav *nav, tr_vec3 point, float radius) {
    return region_at(nav, tr_lattice_for(nav, radius), point);
}

bool tr_nav_reachable(const tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius) {
    const tr_lattice *lattice = tr_lattice_for(nav, radius);
    const uint32_t region = region_at(nav, lattice, from);
    return region && region == region_at(nav, lattice, to);
}

typedef struct hunt {
    tr_walker walker;
    tr_vec2 point;
    uint32_t region; // 0 takes any
    tr_vec2 nearest;
    float distance;
    tr_cells bounds; // of the spots that are worth a look
} hunt;

static void weigh(hunt *self, int column, int row) {
    const uint32_t region = tr_region_at(self->walker.nav, self->walker.lattice, column, row);
    if (!region || (self->region && region != self->region)) return;
    const tr_vec2 place = tr_walker_settle(&self->walker, column, row, self->point);
    const float distance = tr_grid_distance(place, self->point);
    if (distance < self->distance) self->nearest = place, self->distance = distance;
}

static inline void consider(hunt *self, int column, int row) {
    const tr_cells *bounds = &self->bounds;
    if (column >= bounds->left && column <= bounds->right && row >= bounds->top &&
        row <= bounds->bottom)
        weigh(self, column, row);
}

// Looks in square rings, outward, until no further one can do better.
static void hunt_outward(hunt *self) {
    const tr_nav *nav = self->walker.nav;
    const tr_vec2 at = {self->point.x - self->walker.shift, self->point.y - self->walker.shift};
    const tr_cells middle = tr_grid_cells(nav, at, at);
    const int column = middle.left, row = middle.top;
    const int rings = nav->columns > nav->rows ? nav->columns : nav->rows;
    const tr_vec2 inside = {tr_clamp(at.x, 0, (float)nav->columns),
                            tr_clamp(at.y, 0, (float)nav->rows)};
    const float outside_by = tr_grid_distance(at, inside);
    self->bounds = (tr_cells){0, 0, nav->columns - 1, nav->rows - 1};
    consider(self, column, row);
    for (int ring = 1; ring < rings; ring++) {
        if (ring == NEARBY_RINGS && self->region && self->distance == INFINITY) {
            const tr_whereabouts place =
                tr_region_locate(nav, self->walker.lattice, self->region, column, row);
            self->bounds = place.bounds;
            if (place.least_ring > ring) ring = place.least_ring;
        }
        if (!(tr_length(tr_v3(outside_by, (float)(ring - 1), 0)) < self->distance)) break;
        for (int i = -ring; i < ring; i++) {
            consider(self, column + i, row - ring);
            consider(self, column + ring, row + i);
            consider(self, column - i, row + ring);
            consider(self, column - ring, row - i);
        }
    }
}

bool tr_nav_nearest(const tr_nav *nav, tr_vec3 point, float radius, const tr_vec3 *from,
                    tr_vec3 *nearest) {
    hunt self = {tr_walker_for(nav, radius), tr_grid_from_world(nav, point), .distance = INFINITY};
    if (tr_nav_reachable(nav, from ? *from : point, point, radius) &&
        tr_nav_free(nav, point, radius)) {
        *nearest = tr_v3(point.x, tr_nav_height(nav, point), point.z);
        return true;
    }
    if (from) self.region = region_at(nav, self.walker.lattice, *from);
    if (from && !self.region) return false;
    hunt_outward(&self);
    if (self.distance == INFINITY) return false;
    *nearest = tr_grid_to_world(nav, self.nearest);
    return true;
}
