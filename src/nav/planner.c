// Paths: a straight line if that is clear, or else the lattice's shortest route, pulled taut.
#include "nav/planner.h"

#include "core/require.h"
#include "nav/disc.h"
#include "nav/regions.h"
#include "nav/taut.h"

#include <string.h>

struct tr_planner {
    tr_search search;
    tr_gates gates;
    tr_polyline line;
    TR_ARRAY(tr_vec3) points;
};

// What is asked for, in cells.
typedef struct journey {
    tr_walker walker;
    tr_vec2 from, to;
    int start; // a spot
    uint32_t region;
} journey;

static const tr_nav_path no_path = {0};

tr_planner *tr_planner_create(const tr_nav *nav) {
    tr_planner *planner = TR_NEW(tr_planner);
    planner->search.nav = nav;
    planner->search.visits = tr_allocate((size_t)nav->cell_count, sizeof(tr_visit));
    return planner;
}

void tr_planner_destroy(tr_planner *planner) {
    free(planner->search.visits);
    free(planner->search.heap.items);
    free(planner->gates.items);
    free(planner->line.items);
    free(planner->points.items);
    free(planner);
}

static tr_spot spot_at(const tr_nav *nav, int index) {
    return (tr_spot){(int16_t)tr_grid_column(nav, index), (int16_t)tr_grid_row(nav, index)};
}

static journey set_out(tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius) {
    journey trip = {tr_walker_for(nav, radius), .from = tr_grid_from_world(nav, from),
                    .to = tr_grid_from_world(nav, to)};
    trip.start = tr_lattice_spot(nav, trip.walker.lattice, trip.from);
    trip.region = tr_region_of(nav, trip.walker.lattice, trip.start);
    nav->planner->line.count = 0;
    TR_PUSH(nav->planner->line, trip.from);
    tr_search_begin(&nav->planner->search, trip.walker.lattice, spot_at(nav, trip.start));
    return trip;
}

static bool is_same(tr_vec2 a, tr_vec2 b) { return a.x == b.x && a.y == b.y; }

static bool go_straight(tr_planner *planner, const journey *trip, tr_vec2 end) {
    if (!tr_disc_clear(trip->walker.nav, trip->from, end, trip->walker.radius)) return false;
    TR_PUSH(planner->line, end);
    return true;
}

// A disc can stand nearer to a corner than the square that routes are made for, so an end of the
// line may have a sidestep beside it. This takes out that point if the disc has no need of it.
static void skip_sidestep(tr_polyline *line, const tr_walker *walker, uint32_t at) {
    if (at == 0 || at + 1 >= line->count) return;
    tr_vec2 *step = &line->items[at];
    if (tr_disc_clear(walker->nav, step[-1], step[1], walker->radius))
        memmove(step, step + 1, (--line->count - at) * sizeof *step);
}

// Ends at the place, in the nearest of the search's goals, that is nearest to `to`.
static bool go_round(tr_planner *planner, const journey *trip) {
    tr_search *search = &planner->search;
    if (!tr_search_run(search)) return false;
    const tr_walker *walker = &trip->walker;
    const tr_spot start = search->start, goal = tr_route_end(search);
    const tr_vec2 first = tr_walker_settle(walker, start.column, start.row, trip->from);
    const tr_vec2 last = tr_walker_settle(walker, goal.column, goal.row, trip->to);
    const bool sidestep = !is_same(first, trip->from);
    if (sidestep) TR_PUSH(planner->line, first);
    tr_pull_taut(walker, search, first, last, &planner->gates, &planner->line);
    if (sidestep) skip_sidestep(&planner->line, walker, 1);
    return true;
}

static tr_nav_path in_metres(const tr_nav *nav, tr_planner *planner) {
    tr_polyline *line = &planner->line;
    if (line->count == 1) {
        const tr_vec2 only = line->items[0];
        TR_PUSH(*line, only);
    }
    TR_RESERVE(planner->points, line->count);
    float length = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        planner->points.items[i] = tr_grid_to_world(nav, line->items[i]);
        if (i > 0) length += tr_grid_distance(line->items[i - 1], line->items[i]);
    }
    return (tr_nav_path){planner->points.items, line->count, length * nav->cell_size};
}

tr_nav_path tr_nav_find_path(tr_nav *nav, tr_vec3 from, tr_vec3 to, float radius) {
    tr_planner *planner = nav->planner;
    const journey trip = set_out(nav, from, to, radius);
    const int goal = tr_lattice_spot(nav, trip.walker.lattice, trip.to);
    if (!trip.region || trip.region != tr_region_of(nav, trip.walker.lattice, goal)) return no_path;
    if (go_straight(planner, &trip, trip.to)) return in_metres(nav, planner);

    tr_search_add_goal(&planner->search, spot_at(nav, goal));
    go_round(planner, &trip);
    tr_polyline *line = &planner->line;
    if (!is_same(line->items[line->count - 1], trip.to) &&
        tr_disc_free(nav, trip.to, trip.walker.radius)) {
        TR_PUSH(*line, trip.to);
        skip_sidestep(line, &trip.walker, line->count - 2);
    }
    return in_metres(nav, planner);
}

// The spots in range that can be reached. A route enters by the rim, so deep ones are left out.
static void add_goals_in_range(tr_search *search, const journey *trip, float range) {
    const tr_walker *walker = &trip->walker;
    const tr_vec2 at = {trip->to.x - walker->shift, trip->to.y - walker->shift};
    const tr_cells area = tr_grid_cells(walker->nav, (tr_vec2){at.x - range, at.y - range},
                                        (tr_vec2){at.x + range, at.y + range});
    const float deep = range - 2 - (float)walker->lattice->width;
    for (int row = area.top; row <= area.bottom; row++)
        for (int column = area.left; column <= area.right; column++) {
            if (tr_grid_distance(at, (tr_vec2){(float)column, (float)row}) < deep ||
                tr_region_at(walker->nav, walker->lattice, column, row) != trip->region)
                continue;
            const tr_vec2 place = tr_walker_settle(walker, column, row, trip->to);
            if (tr_grid_distance(place, trip->to) <= range)
                tr_search_add_goal(search, (tr_spot){(int16_t)column, (int16_t)row});
        }
}

// Cuts a line short where it first enters a circle, if it does.
static void end_in_circle(tr_polyline *line, tr_vec2 center, float radius) {
    for (uint32_t i = 1; i < line->count; i++) {
        const tr_vec2 from = line->items[i - 1];
        const tr_vec2 leg = {line->items[i].x - from.x, line->items[i].y - from.y};
        const float share =
            tr_disc_touch((tr_vec2){from.x - center.x, from.y - center.y}, leg, radius);
        if (share > 1) continue;
        line->items[i] = (tr_vec2){from.x + leg.x * share, from.y + leg.y * share};
        line->count = i + 1;
    }
}

tr_nav_path tr_nav_find_path_near(tr_nav *nav, tr_vec3 from, tr_vec3 to, float range,
                                  float radius) {
    TR_REQUIRE(range >= 0, "a range cannot be negative");
    tr_planner *planner = nav->planner;
    const journey trip = set_out(nav, from, to, radius);
    if (!trip.region) return no_path;
    const float reach = range / nav->cell_size, distance = tr_grid_distance(trip.from, trip.to);
    if (distance <= reach) return in_metres(nav, planner);

    // It ends a little inside the range, so that rounding cannot leave it outside.
    const float inside = tr_max(reach - TR_SKIN, 0), short_by = inside / distance;
    const tr_vec2 rim = {tr_lerp(trip.to.x, trip.from.x, short_by),
                         tr_lerp(trip.to.y, trip.from.y, short_by)};
    if (go_straight(planner, &trip, rim)) return in_metres(nav, planner);

    add_goals_in_range(&planner->search, &trip, reach);
    if (!go_round(planner, &trip)) return no_path;
    end_in_circle(&planner->line, trip.to, inside);
    return in_metres(nav, planner);
}
