// Where the hero starts.
#include "level/grid.h"

#include "core/memory.h"

static bool is_free(const tr_level *level, int cell) {
    return cell >= 0 && !tr_cell_is_solid(&level->cells[cell]);
}

static bool can_cross(const void *context, int cell, int side, int next) {
    const tr_level *level = context;
    if (!is_free(level, next)) return false;
    const float *here = level->floors[cell].corners, *there = level->floors[next].corners;
    const tr_side *edge = &tr_sides[side], *back = tr_opposite(side);
    return fabsf(here[edge->left] - there[back->right]) <= TR_STEP_HEIGHT &&
           fabsf(here[edge->right] - there[back->left]) <= TR_STEP_HEIGHT;
}

// Of the listed cells, the nearest to a point. Each wall or cliff beside one counts as two cells.
static tr_vec3 nearest_of(const tr_level *level, const int *list, int count, tr_vec3 point) {
    int best = list[0];
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        const tr_vec3 to = tr_sub(tr_cell_middle(level, list[i]), point);
        float cost = tr_length(tr_v3(to.x, 0, to.z)) / level->cell_size;
        for (int side = 0; cost < least && side < TR_SIDES; side++)
            if (!can_cross(level, list[i], side, tr_cell_beyond(level->area, list[i], side)))
                cost += 2;
        if (cost >= least) continue;
        least = cost;
        best = list[i];
    }
    return tr_cell_middle(level, best);
}

static tr_vec3 middle_of(const tr_level *level, const int *list, int count) {
    double x = 0, z = 0;
    for (int i = 0; i < count; i++) {
        const tr_vec3 middle = tr_cell_middle(level, list[i]);
        x += middle.x;
        z += middle.z;
    }
    return nearest_of(level, list, count, tr_v3((float)(x / count), 0, (float)(z / count)));
}

static const tr_level_object *first_spawn(const tr_level *level) {
    for (size_t i = 0; i < level->object_count; i++)
        if (tr_level_object_is(&level->objects[i], "spawn")) return &level->objects[i];
    return NULL;
}

static bool stands_free(const tr_level *level, tr_vec3 point) {
    return is_free(level, tr_cell_holding(level->area, point.x / level->cell_size,
                                          point.z / level->cell_size));
}

bool tr_level_find_start(tr_level *level) {
    const tr_level_object *spawn = first_spawn(level);
    if (spawn) level->start_facing = spawn->facing;
    if (spawn && stands_free(level, spawn->position)) {
        level->start = spawn->position;
        return true;
    }

    const int cells = tr_cell_count(level->area);
    int *list = tr_allocate((size_t)cells, sizeof *list);
    bool *marks = tr_allocate((size_t)cells, sizeof *marks);
    int listed = 0, largest = 0, largest_count = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (marks[cell] || !is_free(level, cell)) continue;
        marks[cell] = true;
        list[listed] = cell;
        const int count = tr_flood(level->area, list + listed, 1, marks, can_cross, level);
        if (count > largest_count) {
            largest = listed;
            largest_count = count;
        }
        listed += count;
    }

    if (listed > 0)
        level->start = spawn ? nearest_of(level, list, listed, spawn->position)
                             : middle_of(level, list + largest, largest_count);
    free(list);
    free(marks);
    return listed > 0;
}
