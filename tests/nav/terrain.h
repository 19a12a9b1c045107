// Maps for tests, and plain references that share no code with the nav. Cells are 1 m.
#ifndef TEST_NAV_TERRAIN_H
#define TEST_NAV_TERRAIN_H

#include "core/memory.h"
#include "support/test.h"

#include <string.h>
#include <troupe/nav.h>
#include <troupe/random.h>

typedef struct terrain {
    int columns, rows;
    bool *solid;
    tr_nav_floor *floors; // each is level; NULL if all are at 0
} terrain;

static inline tr_vec3 xz(float x, float z) { return tr_v3(x, 0, z); }
static inline tr_vec3 center_of(const terrain *map, int cell) {
    const int row = cell / map->columns;
    return xz((float)(cell % map->columns) + 0.5f, (float)row + 0.5f);
}

static inline terrain open_terrain(int columns, int rows) {
    return (terrain){columns, rows, .solid = tr_allocate((size_t)columns * (size_t)rows, 1)};
}

static inline void terrain_free(const terrain *map) {
    free(map->solid);
    free(map->floors);
}

static inline void raise_cell(terrain *map, int cell, float height) {
    if (!map->floors)
        map->floors = tr_allocate((size_t)map->columns * (size_t)map->rows, sizeof *map->floors);
    map->floors[cell] = (tr_nav_floor){{height, height, height, height}};
}

static inline tr_nav *nav_of(const terrain *map) {
    return tr_nav_create(&(tr_nav_def){map->columns, map->rows, .solid = map->solid,
                                       .floors = map->floors, .max_radius = 1.5f});
}

// Rows end with '|'. '#' is solid, a digit is a floor at that height, and '/' is a ramp that rises
// along x from 0 to 1.
static inline tr_nav *drawn_nav(const char *picture) {
    const int columns = (int)strcspn(picture, "|");
    terrain map = open_terrain(columns, (int)strlen(picture) / (columns + 1));
    for (int cell = 0; cell < map.columns * map.rows; cell++) {
        const char mark = picture[cell + cell / columns];
        map.solid[cell] = mark == '#';
        raise_cell(&map, cell, mark >= '0' && mark <= '9' ? (float)(mark - '0') : 0);
        if (mark == '/') map.floors[cell] = (tr_nav_floor){{0, 1, 0, 1}};
    }
    tr_nav *nav = nav_of(&map);
    terrain_free(&map);
    return nav;
}

static inline terrain scattered(tr_random *random, int columns, int rows, float share) {
    const terrain map = open_terrain(columns, rows);
    for (int cell = 0; cell < columns * rows; cell++)
        map.solid[cell] = tr_random_chance(random, share);
    return map;
}

// Scattered walls, and plateaus with cliffs all round or with a step that can be climbed.
static inline terrain rugged(tr_random *random, int columns, int rows, float share) {
    terrain map = scattered(random, columns, rows, share);
    for (int cell = 0; cell < columns * rows; cell++)
        raise_cell(&map, cell, tr_random_chance(random, share) ? 0.4f * (float)(cell % 3) : 0);
    return map;
}

// A depth-first maze with walls one cell thick.
static inline terrain maze(tr_random *random, int side, int corridor) {
    const terrain map = open_terrain(side, side);
    memset(map.solid, true, (size_t)side * (size_t)side);
    const int pitch = corridor + 1, rooms = side / pitch;
    TR_ARRAY(int) trail = {0};
    for (TR_PUSH(trail, 0); trail.count > 0;) {
        const int room = trail.items[--trail.count], x = room % rooms, z = room / rooms;
        const int first = tr_random_int(random, 0, 3);
        for (int i = first; i < first + 4; i++) {
            const int dx = (i % 4 == 0) - (i % 4 == 2), dz = (i % 4 == 1) - (i % 4 == 3);
            const int beyond = ((z + dz) * side + x + dx) * pitch;
            if (x + dx < 0 || z + dz < 0 || x + dx == rooms || z + dz == rooms ||
                !map.solid[beyond])
                continue;
            for (int row = 0; row < corridor + abs(dz) * pitch; row++) {
                const int start = ((z - (dz < 0)) * pitch + row) * side + (x - (dx < 0)) * pitch;
                const int length = corridor + abs(dx) * pitch;
                memset(&map.solid[start], false, (size_t)length);
            }
            TR_PUSH(trail, room);
            TR_PUSH(trail, room + dz * rooms + dx);
            break;
        }
    }
    free(trail.items);
    return map;
}

static inline bool is_wall(const terrain *map, int column, int row) {
    return column < 0 || row < 0 || column >= map->columns || row >= map->rows ||
           map->solid[row * map->columns + column];
}

// Between two neighbours.
static inline bool is_shut(const terrain *map, int column, int row, int dx, int dz) {
    if (is_wall(map, column, row) || is_wall(map, column + dx, row + dz)) return true;
    if (!map->floors) return false;
    const tr_nav_floor *here = &map->floors[row * map->columns + column];
    return fabsf(here->corners[0] - here[dz * map->columns + dx].corners[0]) > 0.5f;
}

// Whether a block of cells has no wall in it and no cliff across it.
static inline bool is_open(const terrain *map, int left, int top, int columns, int rows) {
    for (int row = top; row < top + rows; row++)
        for (int column = left; column < left + columns; column++)
            if (is_wall(map, column, row) || (column > left && is_shut(map, column, row, -1, 0)) ||
                (row > top && is_shut(map, column, row, 0, -1)))
                return false;
    return true;
}

// Dijkstra's distances from a cell, for a square of cells that cuts no corners. Steps cost 1 or
// more, so cells can be taken in whole bands of distance. Free the result.
static inline double *grid_distances(const terrain *map, int start, int width) {
    const int count = map->columns * map->rows;
    double *distance = tr_allocate((size_t)count, sizeof *distance);
    for (int cell = 0; cell < count; cell++) distance[cell] = cell == start ? 0 : INFINITY;
    TR_ARRAY(int) bands[3] = {{0}};
    TR_PUSH(bands[0], start);
    for (int band = 0; bands[0].count + bands[1].count + bands[2].count > 0; band++)
        while (bands[band % 3].count > 0) {
            const int cell = bands[band % 3].items[--bands[band % 3].count];
            for (int step = 0; step < 9; step++) {
                const int dx = step % 3 - 1, dz = step / 3 - 1,
                          next = cell + dz * map->columns + dx;
                const double through = distance[cell] + sqrt(dx * dx + dz * dz);
                if (next < 0 || next >= count || through >= distance[next] - 1e-9 ||
                    !is_open(map, cell % map->columns - (dx < 0), cell / map->columns - (dz < 0),
                             width + abs(dx), width + abs(dz)))
                    continue;
                distance[next] = through;
                TR_PUSH(bands[(int)through % 3], next);
            }
        }
    for (int band = 0; band < 3; band++) free(bands[band].items);
    return distance;
}

// Whether a line touches a wall at all, even at a corner. So it is also true of one that passes
// between two walls that meet.
static inline bool touches_wall(const terrain *map, tr_vec3 a, tr_vec3 b) {
    const tr_vec3 west = a.x < b.x ? a : b, east = a.x < b.x ? b : a;
    const double slope = a.x == b.x ? 0 : ((double)east.z - west.z) / ((double)east.x - west.x);
    for (int column = (int)ceilf(west.x) - 1; column <= (int)floorf(east.x); column++) {
        const double enter = west.z + slope * fmax(column - (double)west.x, 0);
        const double leave = east.z - slope * fmax((double)east.x - (column + 1), 0);
        for (int row = (int)ceil(fmin(enter, leave)) - 1; row <= (int)floor(fmax(enter, leave));
             row++)
            if (is_wall(map, column, row)) return true;
    }
    return false;
}

// How far a point is from the nearest wall or cliff, up to 2 m.
static inline float clearance(const terrain *map, tr_vec3 point) {
    const int x = (int)floorf(point.x), z = (int)floorf(point.z);
    float least = is_wall(map, x, z) ? 0 : 2;
    for (int row = z - 2; row <= z + 2; row++)
        for (int column = x - 2; column <= x + 2; column++) {
            const float u = point.x - (float)column, v = point.z - (float)row;
            if (is_shut(map, column, row, -1, 0))
                least = tr_min(least, tr_length(xz(u, v - tr_clamp(v, 0, 1))));
            if (is_shut(map, column, row, 0, -1))
                least = tr_min(least, tr_length(xz(u - tr_clamp(u, 0, 1), v)));
        }
    return least;
}

// The least along a line, taken at most `step` apart.
static inline float line_clearance(const terrain *map, tr_vec3 a, tr_vec3 b, float step) {
    const int steps = (int)(tr_distance(a, b) / step) + 1;
    float least = 2;
    for (int i = 0; i <= steps; i++)
        least = tr_min(least, clearance(map, tr_mix(a, b, (float)i / (float)steps)));
    return least;
}

static inline tr_vec3 any_point(tr_random *random, const terrain *map) {
    const float x = tr_random_float(random, 0, (float)map->columns);
    return xz(x, tr_random_float(random, 0, (float)map->rows));
}

// A path for a point must join its ends, touch no wall, and be no longer than the optimum.
static inline void check_path(const terrain *map, tr_nav_path path, tr_vec3 from, tr_vec3 to,
                              double optimum) {
    assert_true(path.count >= 2);
    assert_vec3_near(path.points[0], from, 0);
    assert_vec3_near(path.points[path.count - 1], to, 0);
    double length = 0;
    for (const tr_vec3 *point = path.points + 1; point < path.points + path.count; point++) {
        assert_false(touches_wall(map, point[-1], *point));
        length += hypot((double)point->x - point[-1].x, (double)point->z - point[-1].z);
    }
    if (length > optimum) fail_msg("a path of %.6f, where the optimum is %.6f", length, optimum);
}

#endif
