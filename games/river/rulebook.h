// The contents of rules.yaml: the levels, the pace, and where everything stands.
#ifndef RIVER_RULEBOOK_H
#define RIVER_RULEBOOK_H

#include "solver.h"

#include <troupe/record.h>

enum { RIVER_LONGEST_LIMIT = 3600 };

typedef struct river_level {
    const char *name;
    river_setup setup;
} river_level;

typedef struct river_vessel {
    const char *prefab;
    float mooring;
    const tr_vec3 *seats;
    size_t seat_count;
} river_vessel;

typedef struct river_shot {
    tr_vec3 position, target;
} river_shot;

typedef struct river_layout {
    int up_to, columns;
    float aisle;
    river_shot title, overview, follow;
} river_layout;

typedef struct river_rulebook {
    float hop_seconds, hop_height, crossing_seconds;
    float bank, fov, min_aspect, lead;
    tr_vec2 spacing;
    const river_vessel *boats;
    size_t boat_count;
    const river_layout *layouts;
    size_t layout_count;
    const river_level *levels;
    size_t level_count;
} river_rulebook;

extern const tr_record river_rulebook_record;

// The first of each that is large enough.
const river_vessel *river_vessel_for(const river_rulebook *book, const river_setup *setup);
const river_layout *river_layout_for(const river_rulebook *book, const river_setup *setup);

#endif
