#include "river/rules.h"
#include "support/test.h"

#include <string.h>
#include <troupe/random.h>

enum { SETUPS = 12 * 12 * 5 };

static river_setup setup_numbered(int n) {
    return (river_setup){1 + n % 12, 1 + n / 12 % 12, .seats = 2 + n / 144};
}

static int fewest(int priests, int devils, int seats) {
    river_referee referee;
    river_new_game(&referee, &(river_setup){priests, devils, .seats = seats});
    return river_fewest(&referee);
}

TEST(the_solver_gives_the_published_figures) {
    assert_int_equal(fewest(2, 2, 2), 5);
    assert_int_equal(fewest(3, 3, 2), 11);
    assert_int_equal(fewest(4, 4, 2), RIVER_NO_WAY);
    assert_int_equal(fewest(4, 4, 3), 9);
    assert_int_equal(fewest(5, 5, 3), 11);
    assert_int_equal(fewest(6, 6, 3), RIVER_NO_WAY);
    for (int n = 6; n <= 12; n++) assert_int_equal(fewest(n, n, 4), 2 * n - 3);
}

typedef struct spread {
    bool across[13][13]; // by the priests and devils who have crossed
} spread;

static spread after_any_crossing(const river_setup *setup, const spread *now, int sign) {
    spread next = {0};
    for (int from = 0; from < 13 * 13; from++) {
        if (!now->across[from / 13][from % 13]) continue;
        for (int load = 1; load < 7 * 7; load++) {
            const int p = from / 13 + sign * (load / 7), d = from % 13 + sign * (load % 7);
            const int p_left = setup->priests - p, d_left = setup->devils - d;
            if (load / 7 + load % 7 > setup->seats || p < 0 || d < 0 || p_left < 0 || d_left < 0)
                continue;
            if ((p == 0 || p >= d) && (p_left == 0 || p_left >= d_left)) next.across[p][d] = true;
        }
    }
    return next;
}

// Tries every load from everywhere, round trip after round trip, until nothing changes.
static int brute_force(const river_setup *setup) {
    spread home = {.across = {{true}}};
    for (int crossings = 1;; crossings += 2) {
        const spread away = after_any_crossing(setup, &home, 1);
        if (away.across[setup->priests][setup->devils]) return crossings;
        spread back = after_any_crossing(setup, &away, -1);
        back.across[0][0] = true;
        if (memcmp(&back, &home, sizeof home) == 0) return RIVER_NO_WAY;
        home = back;
    }
}

TEST(the_solver_agrees_with_brute_force_for_every_setup) {
    int solvable = 0;
    for (int n = 0; n < SETUPS; n++) {
        const river_setup setup = setup_numbered(n);
        const int expected = brute_force(&setup);
        assert_int_equal(fewest(setup.priests, setup.devils, setup.seats), expected);
        solvable += expected != RIVER_NO_WAY;
    }
    assert_int_equal(solvable, 374);
}

static void stand_at(river_referee *referee, river_position position) {
    referee->boat = position.boat;
    referee->crossings = referee->log_count = 0;
    for (int person = 0; person < river_people(referee); person++) {
        const bool waits = river_is_priest(referee, person)
                               ? person < position.waiting.priests
                               : person - referee->setup.priests < position.waiting.devils;
        referee->banks[person] = waits ? RIVER_START : RIVER_GOAL;
    }
}

static void follow_hints(river_referee *referee) {
    while (river_judge(referee) == RIVER_PLAY_ON) {
        const int person = river_next_to_move(referee);
        assert_int_equal(person == RIVER_NOBODY ? river_may_cross(referee)
                                                : river_may_move(referee, person),
                         RIVER_ALLOWED);
        if (person == RIVER_NOBODY)
            river_cross(referee);
        else
            river_move(referee, person);
    }
    assert_int_equal(river_judge(referee), RIVER_ALL_ACROSS);
}

// Ferries each hinted load by arithmetic alone.
static int crossings_by_hints(const river_setup *setup, const river_survey *to_goal,
                              river_position now) {
    int crossings = 0;
    for (; now.waiting.priests + now.waiting.devils > 0; crossings++) {
        const river_party load = river_best_load(setup, to_goal, now);
        const int sign = now.boat == RIVER_START ? -1 : 1;
        assert_in_range(load.priests + load.devils, 1, setup->seats);
        now = (river_position){
            {now.waiting.priests + sign * load.priests, now.waiting.devils + sign * load.devils},
            sign < 0 ? RIVER_GOAL : RIVER_START};
        assert_in_range(now.waiting.priests, 0, setup->priests);
        assert_in_range(now.waiting.devils, 0, setup->devils);
        assert_true(river_safe(setup, now));
    }
    return crossings;
}

TEST(hints_win_from_every_winnable_position_in_the_fewest_crossings) {
    for (int n = 0; n < SETUPS; n++) {
        const river_setup setup = setup_numbered(n);
        const river_survey to_goal = river_survey_to_goal(&setup);
        const river_survey reached = river_survey_from(&setup, river_opening(&setup));
        const bool solvable = to_goal.crossings[river_number_of(river_opening(&setup))] > 0;
        for (int i = 0; i < RIVER_POSITIONS; i++) {
            const int left = to_goal.crossings[i];
            if (reached.crossings[i] != RIVER_NO_WAY)
                assert_int_equal(left != RIVER_NO_WAY, solvable);
            if (left == RIVER_NO_WAY) continue;
            assert_int_equal(crossings_by_hints(&setup, &to_goal, river_numbered(i)), left);
            river_position next[RIVER_MOST_LOADS]; // no crossing leads to a shorter way
            for (int k = river_crossings_from(&setup, river_numbered(i), next) - 1; k >= 0; k--)
                assert_true(to_goal.crossings[river_number_of(next[k])] >= left - 1);
        }
    }
}

TEST(the_referee_allows_the_hinted_moves_whoever_is_aboard) {
    tr_random random = tr_random_seeded(1);
    river_referee referee;
    for (int n = 0; n < SETUPS; n++) {
        const river_setup setup = setup_numbered(n);
        river_new_game(&referee, &setup);
        if (!river_winnable(&referee)) continue;
        size_t number = tr_random_index(&random, RIVER_POSITIONS);
        while (referee.to_goal.crossings[number] == RIVER_NO_WAY)
            number = (number + 1) % RIVER_POSITIONS;
        stand_at(&referee, river_numbered((int)number));
        for (int i = 0; i < 6; i++) {
            const int person = tr_random_int(&random, 0, river_people(&referee) - 1);
            if (river_may_move(&referee, person) == RIVER_ALLOWED) river_move(&referee, person);
        }
        follow_hints(&referee);
        assert_int_equal(referee.crossings, referee.to_goal.crossings[number]);
    }
}

TEST(passengers_count_with_the_bank_where_the_boat_lies) {
    river_referee referee;
    river_new_game(&referee, &(river_setup){3, 3, .seats = 2});
    stand_at(&referee, (river_position){{3, 1}, RIVER_START});
    river_move(&referee, 0);
    assert_int_equal(river_may_move(&referee, 5), RIVER_FAR_BANK);
    river_cross(&referee); // one priest, still aboard, beside two devils
    assert_int_equal(river_judge(&referee), RIVER_OUTNUMBERED);
    assert_false(river_winnable(&referee));
    river_undo(&referee);
    river_move(&referee, 1);
    assert_int_equal(river_may_move(&referee, 2), RIVER_BOAT_FULL);
    river_cross(&referee);
    assert_int_equal(river_judge(&referee), RIVER_PLAY_ON);
}

TEST(an_outnumbered_start_is_judged_only_when_the_boat_arrives) {
    river_referee referee;
    river_new_game(&referee, &(river_setup){1, 2, .seats = 3});
    assert_int_equal(river_fewest(&referee), RIVER_NO_WAY);
    for (int person = 0; person < 3; person++) river_move(&referee, person);
    assert_int_equal(river_judge(&referee), RIVER_PLAY_ON);
    river_cross(&referee);
    assert_int_equal(river_judge(&referee), RIVER_OUTNUMBERED);
    river_undo(&referee);
    assert_int_equal(river_judge(&referee), RIVER_PLAY_ON);
}

TEST(a_long_game_forgets_its_oldest_crossings) {
    river_referee referee;
    river_new_game(&referee, &(river_setup){3, 3, .seats = 2});
    assert_int_equal(river_may_cross(&referee), RIVER_BOAT_EMPTY);
    river_move(&referee, 3);
    for (int i = 0; i < RIVER_MOST_UNDOS + 10; i++) river_cross(&referee);
    while (river_may_undo(&referee)) river_undo(&referee);
    assert_int_equal(referee.crossings, 10);
    follow_hints(&referee);
    assert_int_equal(referee.crossings, 21);
    assert_int_equal(river_stars(&referee), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_gives_the_published_figures),
        cmocka_unit_test(the_solver_agrees_with_brute_force_for_every_setup),
        cmocka_unit_test(hints_win_from_every_winnable_position_in_the_fewest_crossings),
        cmocka_unit_test(the_referee_allows_the_hinted_moves_whoever_is_aboard),
        cmocka_unit_test(passengers_count_with_the_bank_where_the_boat_lies),
        cmocka_unit_test(an_outnumbered_start_is_judged_only_when_the_boat_arrives),
        cmocka_unit_test(a_long_game_forgets_its_oldest_crossings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
