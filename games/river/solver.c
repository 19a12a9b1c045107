#include "solver.h"

#include <stdlib.h>

enum { COUNTS = RIVER_MOST_OF_A_KIND + 1 };

int river_number_of(river_position position) {
    return (position.waiting.priests * COUNTS + position.waiting.devils) * 2 + (int)position.boat;
}

river_position river_numbered(int number) {
    return (river_position){{number / 2 / COUNTS, number / 2 % COUNTS}, (river_place)(number % 2)};
}

river_position river_opening(const river_setup *setup) {
    return (river_position){{setup->priests, setup->devils}, RIVER_START};
}

static river_party party_on(const river_setup *setup, river_position position, river_place bank) {
    const river_party waiting = position.waiting;
    if (bank == RIVER_START) return waiting;
    return (river_party){setup->priests - waiting.priests, setup->devils - waiting.devils};
}

bool river_outnumbered(const river_setup *setup, river_position position, river_place bank) {
    const river_party party = party_on(setup, position, bank);
    return party.priests > 0 && party.devils > party.priests;
}

bool river_safe(const river_setup *setup, river_position position) {
    return !river_outnumbered(setup, position, RIVER_START) &&
           !river_outnumbered(setup, position, RIVER_GOAL);
}

int river_crossings_from(const river_setup *setup, river_position from,
                         river_position to[RIVER_MOST_LOADS]) {
    const river_party here = party_on(setup, from, from.boat);
    const int sign = from.boat == RIVER_START ? -1 : 1;
    int count = 0;
    for (int priests = 0; priests <= here.priests; priests++)
        for (int devils = 0; devils <= here.devils && priests + devils <= setup->seats; devils++) {
            const river_position next = {
                {from.waiting.priests + sign * priests, from.waiting.devils + sign * devils},
                from.boat == RIVER_START ? RIVER_GOAL : RIVER_START};
            if (priests + devils > 0 && river_safe(setup, next)) to[count++] = next;
        }
    return count;
}

static river_survey nothing_reached(void) {
    river_survey survey;
    for (int i = 0; i < RIVER_POSITIONS; i++) survey.crossings[i] = RIVER_NO_WAY;
    return survey;
}

// A breadth-first search.
river_survey river_survey_from(const river_setup *setup, river_position origin) {
    river_survey survey = nothing_reached();
    river_position queue[RIVER_POSITIONS] = {origin}, next[RIVER_MOST_LOADS];
    survey.crossings[river_number_of(origin)] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = river_crossings_from(setup, queue[head], next) - 1; i >= 0; i--) {
            int *crossings = &survey.crossings[river_number_of(next[i])];
            if (*crossings != RIVER_NO_WAY) continue;
            *crossings = survey.crossings[river_number_of(queue[head])] + 1;
            queue[tail++] = next[i];
        }
    return survey;
}

// A crossing between safe positions can be rowed either way, so one search serves them all.
river_survey river_survey_to_goal(const river_setup *setup) {
    const river_position goal = {{0, 0}, RIVER_GOAL};
    return river_safe(setup, goal) ? river_survey_from(setup, goal) : nothing_reached();
}

river_party river_best_load(const river_setup *setup, const river_survey *to_goal,
                            river_position from) {
    const int left = to_goal->crossings[river_number_of(from)];
    river_position next[RIVER_MOST_LOADS];
    for (int i = river_crossings_from(setup, from, next) - 1; i >= 0 && left > 0; i--)
        if (to_goal->crossings[river_number_of(next[i])] == left - 1)
            return (river_party){abs(next[i].waiting.priests - from.waiting.priests),
                                 abs(next[i].waiting.devils - from.waiting.devils)};
    return (river_party){0, 0};
}
