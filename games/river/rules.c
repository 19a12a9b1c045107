#include "rules.h"

#include <string.h>

static void empty_boat(river_referee *referee) {
    for (int seat = 0; seat < RIVER_MOST_SEATS; seat++) referee->seats[seat] = RIVER_NOBODY;
}

void river_new_game(river_referee *referee, const river_setup *setup) {
    *referee = (river_referee){.setup = *setup, .to_goal = river_survey_to_goal(setup)};
    empty_boat(referee);
}

int river_people(const river_referee *referee) {
    return referee->setup.priests + referee->setup.devils;
}

bool river_is_priest(const river_referee *referee, int person) {
    return person < referee->setup.priests;
}

int river_seat_of(const river_referee *referee, int person) {
    for (int seat = 0; seat < referee->setup.seats; seat++)
        if (referee->seats[seat] == person) return seat;
    return -1;
}

river_place river_place_of(const river_referee *referee, int person) {
    return river_seat_of(referee, person) >= 0 ? RIVER_BOAT : referee->banks[person];
}

int river_first_aboard(const river_referee *referee) {
    for (int seat = 0; seat < referee->setup.seats; seat++)
        if (referee->seats[seat] != RIVER_NOBODY) return referee->seats[seat];
    return RIVER_NOBODY;
}

river_position river_position_of(const river_referee *referee) {
    river_position position = {.boat = referee->boat};
    for (int person = 0; person < river_people(referee); person++) {
        if (referee->banks[person] != RIVER_START) continue;
        if (river_is_priest(referee, person))
            position.waiting.priests++;
        else
            position.waiting.devils++;
    }
    return position;
}

bool river_all_ferried(const river_referee *referee) {
    const river_party waiting = river_position_of(referee).waiting;
    return waiting.priests + waiting.devils == 0;
}

float river_seconds_left(const river_referee *referee) {
    const tr_time left = referee->setup.time_limit * TR_SECOND - referee->time_spent;
    return left > 0 ? tr_to_seconds(left) : 0;
}

static bool out_of_time(const river_referee *referee) {
    return referee->setup.time_limit > 0 && river_seconds_left(referee) == 0;
}

river_refusal river_may_move(const river_referee *referee, int person) {
    if (referee->banks[person] != referee->boat) return RIVER_FAR_BANK;
    const bool full = river_seat_of(referee, RIVER_NOBODY) < 0;
    return full && river_seat_of(referee, person) < 0 ? RIVER_BOAT_FULL : RIVER_ALLOWED;
}

river_refusal river_may_cross(const river_referee *referee) {
    return river_first_aboard(referee) == RIVER_NOBODY ? RIVER_BOAT_EMPTY : RIVER_ALLOWED;
}

bool river_may_undo(const river_referee *referee) {
    return referee->log_count > 0 || river_first_aboard(referee) != RIVER_NOBODY ||
           out_of_time(referee);
}

void river_move(river_referee *referee, int person) {
    const int seat = river_seat_of(referee, person);
    if (seat >= 0)
        referee->seats[seat] = RIVER_NOBODY;
    else
        referee->seats[river_seat_of(referee, RIVER_NOBODY)] = person;
}

static void ferry(river_referee *referee) {
    referee->boat = referee->boat == RIVER_START ? RIVER_GOAL : RIVER_START;
    for (int seat = 0; seat < referee->setup.seats; seat++)
        if (referee->seats[seat] != RIVER_NOBODY)
            referee->banks[referee->seats[seat]] = referee->boat;
}

void river_cross(river_referee *referee) {
    if (referee->log_count == RIVER_MOST_UNDOS)
        memmove(referee->log, referee->log + 1,
                (size_t)--referee->log_count * sizeof *referee->log);
    river_crossing *entry = &referee->log[referee->log_count++];
    entry->from = river_position_of(referee);
    memcpy(entry->seats, referee->seats, sizeof entry->seats);
    ferry(referee);
    referee->crossings++;
}

void river_undo(river_referee *referee) {
    if (out_of_time(referee)) {
        referee->time_spent = 0;
        referee->helped = true;
    }
    empty_boat(referee);
    if (referee->log_count == 0) return;
    memcpy(referee->seats, referee->log[--referee->log_count].seats, sizeof referee->seats);
    ferry(referee);
    referee->crossings--;
}

river_verdict river_judge(const river_referee *referee) {
    if (referee->crossings > 0 && !river_safe(&referee->setup, river_position_of(referee)))
        return RIVER_OUTNUMBERED;
    if (river_all_ferried(referee) && river_first_aboard(referee) == RIVER_NOBODY)
        return RIVER_ALL_ACROSS;
    return out_of_time(referee) ? RIVER_OUT_OF_TIME : RIVER_PLAY_ON;
}

int river_stars(const river_referee *referee) {
    if (referee->solved) return 0;
    return 1 + (referee->crossings == river_fewest(referee)) + !referee->helped;
}

int river_fewest(const river_referee *referee) {
    return referee->to_goal.crossings[river_number_of(river_opening(&referee->setup))];
}

bool river_winnable(const river_referee *referee) {
    return !out_of_time(referee) &&
           referee->to_goal.crossings[river_number_of(river_position_of(referee))] != RIVER_NO_WAY;
}

bool river_hint(const river_referee *referee, river_party *load) {
    *load = river_best_load(&referee->setup, &referee->to_goal, river_position_of(referee));
    return river_winnable(referee) && load->priests + load->devils > 0;
}

// Passengers come first in the queue for the boat, then those on its bank, in order.
static int turn_of(const river_referee *referee, int person) {
    return person + (river_place_of(referee, person) == RIVER_BOAT ? 0 : RIVER_MOST_PEOPLE);
}

bool river_in_crew(const river_referee *referee, int person) {
    river_party load;
    if (referee->banks[person] != referee->boat || !river_hint(referee, &load)) return false;
    const bool priest = river_is_priest(referee, person);
    int ahead = 0;
    for (int other = 0; other < river_people(referee); other++)
        ahead += river_is_priest(referee, other) == priest &&
                 referee->banks[other] == referee->boat &&
                 turn_of(referee, other) < turn_of(referee, person);
    return ahead < (priest ? load.priests : load.devils);
}

int river_next_to_move(const river_referee *referee) {
    for (int person = 0; person < river_people(referee); person++)
        if (river_place_of(referee, person) == RIVER_BOAT && !river_in_crew(referee, person))
            return person;
    for (int person = 0; person < river_people(referee); person++)
        if (river_place_of(referee, person) != RIVER_BOAT && river_in_crew(referee, person))
            return person;
    return RIVER_NOBODY;
}
