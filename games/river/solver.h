// The puzzle as a graph: positions, the safe crossings between them, and shortest ways.
#ifndef RIVER_SOLVER_H
#define RIVER_SOLVER_H

#include <stdbool.h>

enum {
    RIVER_MOST_OF_A_KIND = 12,
    RIVER_MOST_SEATS = 6,
    RIVER_MOST_LOADS = (RIVER_MOST_SEATS + 1) * (RIVER_MOST_SEATS + 2) / 2,
    RIVER_POSITIONS = 2 * (RIVER_MOST_OF_A_KIND + 1) * (RIVER_MOST_OF_A_KIND + 1),
    RIVER_NO_WAY = -1,
};

typedef enum river_place { RIVER_START, RIVER_GOAL, RIVER_BOAT } river_place;

typedef struct river_party {
    int priests, devils;
} river_party;

typedef struct river_setup {
    int priests, devils, seats;
    int time_limit; // seconds, or 0 for none
} river_setup;

typedef struct river_position {
    river_party waiting; // on the start bank
    river_place boat;
} river_position;

// The fewest safe crossings between one position and each other, or RIVER_NO_WAY.
typedef struct river_survey {
    int crossings[RIVER_POSITIONS];
} river_survey;

// Positions are numbered from 0 to RIVER_POSITIONS - 1.
int river_number_of(river_position position);
river_position river_numbered(int number);
river_position river_opening(const river_setup *setup);

bool river_outnumbered(const river_setup *setup, river_position position, river_place bank);
bool river_safe(const river_setup *setup, river_position position);
// Writes where each safe crossing leads, and returns how many there are.
int river_crossings_from(const river_setup *setup, river_position from,
                         river_position to[RIVER_MOST_LOADS]);

river_survey river_survey_from(const river_setup *setup, river_position origin);
river_survey river_survey_to_goal(const river_setup *setup);
// The load that starts a shortest way to the goal: nobody if there is no way, or no need.
river_party river_best_load(const river_setup *setup, const river_survey *to_goal,
                            river_position from);

#endif
