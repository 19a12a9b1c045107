// The referee: who is where, what may move, and how the game stands. It knows nothing of nodes or
// actions. People are numbered from 0, the priests first.
#ifndef RIVER_RULES_H
#define RIVER_RULES_H

#include "solver.h"

#include <troupe/clock.h>

enum {
    RIVER_MOST_PEOPLE = 2 * RIVER_MOST_OF_A_KIND,
    RIVER_MOST_UNDOS = 256, // earlier crossings are forgotten
    RIVER_NOBODY = -1,
    RIVER_MOST_STARS = 3,
};

typedef struct river_crossing {
    river_position from;
    int seats[RIVER_MOST_SEATS];
} river_crossing;

typedef struct river_referee {
    river_setup setup;
    river_survey to_goal;
    river_place boat;
    river_place banks[RIVER_MOST_PEOPLE]; // a passenger's is the boat's
    int seats[RIVER_MOST_SEATS];          // a person, or RIVER_NOBODY
    int crossings;
    river_crossing log[RIVER_MOST_UNDOS];
    int log_count;
    tr_time time_spent;
    bool helped; // by a hint, or by extra time
    bool solved; // the solver took over
} river_referee;

typedef enum river_verdict {
    RIVER_PLAY_ON,
    RIVER_OUTNUMBERED,
    RIVER_OUT_OF_TIME,
    RIVER_ALL_ACROSS,
} river_verdict;

typedef enum river_refusal {
    RIVER_ALLOWED,
    RIVER_FAR_BANK,
    RIVER_BOAT_FULL,
    RIVER_BOAT_EMPTY,
} river_refusal;

void river_new_game(river_referee *referee, const river_setup *setup);

int river_people(const river_referee *referee);
bool river_is_priest(const river_referee *referee, int person);
int river_seat_of(const river_referee *referee, int person); // -1 if ashore
river_place river_place_of(const river_referee *referee, int person);
int river_first_aboard(const river_referee *referee); // or RIVER_NOBODY
river_position river_position_of(const river_referee *referee);
bool river_all_ferried(const river_referee *referee);   // though some may still be aboard
float river_seconds_left(const river_referee *referee); // of the time limit

river_refusal river_may_move(const river_referee *referee, int person);
river_refusal river_may_cross(const river_referee *referee);
bool river_may_undo(const river_referee *referee);
// Each of these must be allowed.
void river_move(river_referee *referee, int person); // boards or lands them
void river_cross(river_referee *referee);
// Goes back to the moment before the last crossing or, with none, empties the boat. If time had
// run out, it also starts the clock afresh.
void river_undo(river_referee *referee);

river_verdict river_judge(const river_referee *referee);
// For a game that is won: one for finishing, one for the fewest crossings and one for taking no
// hint or extra time. A game in which the solver played earns none.
int river_stars(const river_referee *referee);

int river_fewest(const river_referee *referee); // crossings from the start, or RIVER_NO_WAY
bool river_winnable(const river_referee *referee);
bool river_hint(const river_referee *referee, river_party *load); // false if there is none
// Whether the person belongs in the hinted load. Those already aboard are preferred.
bool river_in_crew(const river_referee *referee, int person);
// Who must board or land next to make up that load, or RIVER_NOBODY once it is aboard.
int river_next_to_move(const river_referee *referee);

#endif
