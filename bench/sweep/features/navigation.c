// Paths, doors, agents, sight and crowds, on generated square maps with cells of a metre.
#include "sweep/sweep.h"

#include <stdlib.h>
#include <troupe/troupe.h>

enum { QUERIES = 16, FRAMES = 30, ROOM = 12, CELLS_PER_WALKER = 100 };

typedef struct land {
    tr_nav_def def;
    bool *solid;
    tr_nav *nav;
    tr_vec3 ends[2 * QUERIES];
    tr_world *world;
    tr_node *walkers, target;
    uint32_t count, step;
} land;

// One cell in ten is a tree.
static void draw_field(bool *solid, uint32_t side) {
    for (uint32_t i = 0; i < side * side; i++) solid[i] = bench_noise(i, 0) < 0.1f;
}

// Each wall of each room has a door three cells wide.
static void draw_rooms(bool *solid, uint32_t side) {
    for (uint32_t i = 0; i < side * side; i++) {
        const uint32_t x = i % side % ROOM, z = i / side % ROOM;
        const uint32_t door = 1 + (uint32_t)(bench_noise(i - x - z * side, x == 0) * (ROOM - 3));
        solid[i] = (x == 0 || z == 0) && x + z - door >= 3;
    }
}

// A perfect maze, dug depth first, whose passages are a cell wide.
static void draw_maze(bool *solid, uint32_t side) {
    uint32_t *trail = bench_allocate((size_t)side * side, sizeof *trail), depth = 0, turns = 0;
    for (uint32_t i = 1; i < side * side; i++) solid[i] = true;
    for (trail[depth++] = 0; depth > 0;) {
        const uint32_t at = trail[depth - 1], x = at % side, z = at / side;
        const uint32_t beyond[] = {x > 1 ? at - 2 : at, x + 2 < side ? at + 2 : at,
                                   z > 1 ? at - 2 * side : at, z + 2 < side ? at + 2 * side : at};
        uint32_t ways[4], count = 0;
        for (size_t i = 0; i < TR_COUNT(beyond); i++)
            if (solid[beyond[i]]) ways[count++] = beyond[i];
        if (count == 0) {
            depth--;
            continue;
        }
        const uint32_t next = trail[depth++] =
            ways[(uint32_t)(bench_noise(turns++, 0) * 60) % count];
        solid[next] = solid[(at + next) / 2] = false;
    }
    free(trail);
}

// Rooms, with a wall down the middle.
static void draw_halves(bool *solid, uint32_t side) {
    draw_rooms(solid, side);
    for (uint32_t z = 0; z < side; z++) solid[z * side + side / 2] = true;
}

// A place where a walker can stand, up to half of `span` from `near` on each axis.
static tr_vec3 spot(const land *self, uint32_t item, tr_vec3 near, float span) {
    tr_vec3 point = tr_add(near, bench_point(item, 0, span));
    tr_nav_nearest(self->nav, point, self->def.max_radius, NULL, &point);
    return point;
}

static tr_vec3 anywhere(const land *self, uint32_t item) {
    const float side = (float)self->def.columns;
    return spot(self, item, tr_v3(side / 2, 0, side / 2), side);
}

static land *survey(uint32_t cells, void (*draw)(bool *, uint32_t), float radius) {
    land *self = bench_allocate(1, sizeof *self);
    const uint32_t side = (uint32_t)sqrtf((float)cells);
    self->solid = bench_allocate(cells, sizeof *self->solid);
    draw(self->solid, side);
    self->def = (tr_nav_def){(int)side, (int)side, .solid = self->solid, .max_radius = radius};
    self->nav = tr_nav_create(&self->def);
    for (uint32_t i = 0; i < TR_COUNT(self->ends); i++) self->ends[i] = anywhere(self, i);
    return self;
}

static void leave(void *state) {
    land *self = state;
    if (self->world) tr_world_destroy(self->world);
    tr_nav_destroy(self->nav);
    free(self->solid);
    free(self->walkers);
    free(self);
}

static void *field(uint32_t cells) { return survey(cells, draw_field, 0.35f); }
static void *rooms(uint32_t cells) { return survey(cells, draw_rooms, 0.35f); }
static void *rooms_wide(uint32_t cells) { return survey(cells, draw_rooms, 1.2f); }
static void *maze(uint32_t cells) { return survey(cells, draw_maze, 0.35f); }

// Each pair of ends lies on the two sides of the wall.
static void *halves(uint32_t cells) {
    land *self = survey(cells, draw_halves, 0.35f);
    const float side = (float)self->def.columns;
    for (uint32_t i = 0; i < TR_COUNT(self->ends); i++)
        self->ends[i] = spot(self, i, tr_v3(side * (i % 2 ? 0.75f : 0.25f), 0, side / 2), side / 3);
    return self;
}

static double find_paths(void *state) {
    const land *self = state;
    double sum = 1;
    for (const tr_vec3 *ends = self->ends; ends < self->ends + TR_COUNT(self->ends); ends += 2)
        sum += tr_nav_find_path(self->nav, ends[0], ends[1], self->def.max_radius).length;
    return sum;
}

static double find_nearest(void *state) {
    const land *self = state;
    double sum = 0;
    tr_vec3 nearest;
    for (const tr_vec3 *ends = self->ends; ends < self->ends + TR_COUNT(self->ends); ends += 2)
        sum += tr_nav_nearest(self->nav, ends[1], self->def.max_radius, &ends[0], &nearest);
    return sum;
}

static double build(void *state) {
    land *self = state;
    tr_nav_destroy(self->nav);
    self->nav = tr_nav_create(&self->def);
    return tr_nav_cell_size(self->nav);
}

static double change_cells(void *state) {
    const land *self = state;
    for (uint32_t i = 0; i < QUERIES; i++)
        tr_nav_set_solid(self->nav, self->ends[i], !tr_nav_solid(self->nav, self->ends[i]));
    return 1 + tr_nav_region(self->nav, self->ends[QUERIES], 0);
}

// Rooms that grow with the number of walkers.
static land *peopled(uint32_t count) {
    land *self = rooms(count * CELLS_PER_WALKER);
    self->world = tr_world_create(NULL);
    self->walkers = bench_allocate(count, sizeof *self->walkers);
    self->count = count;
    self->target = tr_node_create(self->world, &(tr_node_def){.position = self->ends[0]});
    for (uint32_t i = 0; i < count; i++)
        self->walkers[i] = tr_node_create(
            self->world, &(tr_node_def){.position = anywhere(self, i), .rotation.y = (float)i});
    return self;
}

static double ticks(void *state) {
    const land *self = state;
    for (int i = 0; i < FRAMES; i++) tr_world_tick(self->world);
    return self->count;
}

static void *patrols(uint32_t count) {
    land *self = peopled(count);
    for (uint32_t i = 0; i < count; i++) {
        tr_vec3 stops[3];
        for (uint32_t stop = 0; stop < TR_COUNT(stops); stop++)
            stops[stop] = spot(self, 3 * i + stop, anywhere(self, i), 30);
        tr_agent_add(self->world, self->walkers[i], &(tr_agent_def){.nav = self->nav});
        tr_agent_patrol(self->world, self->walkers[i], stops, TR_COUNT(stops));
    }
    return self;
}

// Each even walker follows the next, which patrols.
static void *followers(uint32_t count) {
    land *self = patrols(count);
    for (uint32_t i = 0; i + 1 < count; i += 2) {
        tr_node_teleport(self->world, self->walkers[i], spot(self, i, anywhere(self, i + 1), 30));
        tr_agent_set_speed(self->world, self->walkers[i], 2);
        tr_agent_follow(self->world, self->walkers[i], self->walkers[i + 1], 1.5f);
    }
    return self;
}

static double steer(void *state) {
    land *self = state;
    for (uint32_t i = 0; i < self->count; i++)
        tr_agent_steer(self->world, self->walkers[i],
                       tr_on_circle(360 * bench_noise(i + self->step, 0), 1));
    self->step++;
    return ticks(self);
}

static double open_a_door(void *state) {
    const land *self = state;
    tr_nav_set_solid(self->nav, self->ends[1], !tr_nav_solid(self->nav, self->ends[1]));
    tr_world_tick(self->world);
    return self->count;
}

// Each has someone within its range.
static void *watchers(uint32_t count) {
    land *self = peopled(count);
    for (uint32_t i = 0; i + 1 < count; i += 2)
        tr_node_teleport(self->world, self->walkers[i], spot(self, i, anywhere(self, i + 1), 11));
    return self;
}

static double watch(void *state) {
    const land *self = state;
    const tr_sight sight = {self->nav, .angle = 200};
    double seen = 0;
    for (uint32_t i = 0; i < self->count; i++)
        seen += tr_sees(self->world, self->walkers[i], self->walkers[i ^ 1], &sight);
    return seen;
}

static void *cones(uint32_t count) {
    land *self = patrols(count);
    for (uint32_t i = 0; i < count; i++)
        tr_sight_show(self->world, self->walkers[i], &(tr_sight){.nav = self->nav});
    return self;
}

static void *crowd(uint32_t count) {
    land *self = peopled(count);
    const tr_crowd all = tr_crowd_create(self->world, self->nav);
    tr_agent_add(self->world, self->target, &(tr_agent_def){.nav = self->nav});
    tr_agent_patrol(self->world, self->target, &self->ends[1], QUERIES);
    tr_crowd_set_target(self->world, all, self->target, 0.4f);
    for (uint32_t i = 0; i < count; i++) tr_member_add(self->world, all, self->walkers[i], NULL);
    ticks(self);
    return self;
}

#define ROW(name, item, usual, prepare, run, frames, used_up) \
    { "nav-" name, item, usual, prepare, run, leave, frames, used_up }

const sweep_feature sweep_navigation[] = {
    ROW("path-field", "cells", 100000, field, find_paths, QUERIES, false),
    ROW("path-rooms", "cells", 100000, rooms, find_paths, QUERIES, false),
    ROW("path-wide", "cells", 100000, rooms_wide, find_paths, QUERIES, false),
    ROW("path-maze", "cells", 100000, maze, find_paths, QUERIES, false),
    ROW("path-unreachable", "cells", 100000, halves, find_paths, QUERIES, false),
    ROW("nearest-reachable", "cells", 100000, halves, find_nearest, QUERIES, false),
    ROW("build-rooms", "cells", 100000, rooms, build, 1, false),
    ROW("build-maze", "cells", 100000, maze, build, 1, false),
    ROW("change-rooms", "cells", 100000, rooms, change_cells, QUERIES, false),
    ROW("change-maze", "cells", 100000, maze, change_cells, QUERIES, false),
    ROW("agents-patrol", "agents", 200, patrols, ticks, FRAMES, false),
    ROW("agents-follow", "agents", 200, followers, ticks, FRAMES, true),
    ROW("agents-steer", "agents", 200, patrols, steer, FRAMES, false),
    ROW("agents-door", "agents", 200, patrols, open_a_door, 1, false),
    ROW("sight", "watchers", 200, watchers, watch, 1, false),
    ROW("sight-cones", "cones", 20, cones, ticks, FRAMES, false),
    ROW("crowd", "members", 500, crowd, ticks, FRAMES, true),
    {0}};
