#include "support/rulebook.h"
#include "support/test.h"

#include "fruit/rules.h"

static fruit_rulebook book;
static tr_content *content;

static int load_book(void **fixture) {
    (void)fixture;
    content =
        rulebook_read("fruit/prefabs/food.yaml", "fruit/rules.yaml", &fruit_rulebook_record, &book);
    return !content;
}

static int close_book(void **fixture) {
    (void)fixture;
    tr_content_close(content);
    return 0;
}

TEST(targets_rise_from_24_to_96_and_the_tenth_round_wins) {
    fruit_referee referee = fruit_new_game(&book);
    for (int round = 1; round <= 10; round++, fruit_next_round(&referee)) {
        assert_int_equal(referee.score, 0);
        for (int banana = 0; banana < (4 * round + 8) * 2; banana++) {
            assert_int_equal(fruit_judge(&referee), FRUIT_FELL_SHORT);
            fruit_count_catch(&referee, 0);
        }
        assert_int_equal(fruit_judge(&referee), round < 10 ? FRUIT_PASSED : FRUIT_PASSED_ALL);
    }
    assert_int_equal(referee.total, 600);
}

TEST(three_in_a_swipe_earn_a_combo_and_a_bomb_costs_ten_and_ends_it) {
    enum { BANANA, BURGER, CHEESE, LIFT = -1 };
    const int steps[][2] = {{BANANA, 1}, {BURGER, 3},     {LIFT, 3},    {CHEESE, 6},
                            {BANANA, 7}, {BANANA, 11},    {BURGER, 14}, {FRUIT_BOMB, 4},
                            {BANANA, 5}, {FRUIT_BOMB, -5}};
    fruit_referee referee = fruit_new_game(&book);
    for (size_t i = 0; i < TR_COUNT(steps); i++) {
        if (steps[i][0] == LIFT)
            fruit_end_swipe(&referee);
        else
            fruit_count_cut(&referee, steps[i][0]);
        assert_int_equal(referee.score, steps[i][1]);
    }
}

static void check_toss(const fruit_toss *toss, int round) {
    const float paces[] = {1, 1.08f, 1.16f};
    assert_near(toss->from.x, -1, 7);
    assert_near(toss->from.y, -3.6, 1e-6);
    assert_near(toss->from.z, 3.5, 0.5);
    assert_true(toss->from.x * toss->velocity.x <= 0);
    assert_true(tr_length(toss->spin) > 90);
    const float across = fabsf(toss->velocity.x),
                up = toss->velocity.y / (1.25f + (float)round / 15);
    assert_near(tr_atan2(up, across), 75, 7.001);
    if (toss->kind != FRUIT_BOMB)
        assert_near(tr_length(tr_v3(across, up, toss->velocity.z)), 10 * paces[toss->kind], 1e-4);
}

TEST(throws_keep_to_their_numbers_and_only_slicing_has_bombs) {
    for (int run = 0; run < 4000; run++) {
        tr_random random = tr_random_seeded((uint64_t)run);
        const int round = run % 10 + 1;
        const fruit_input input = run < 2000 ? FRUIT_CLICK : FRUIT_SLICE;
        fruit_plan plan;
        fruit_plan_round(&plan, &book, round, input, &random);
        int bombs = 0, offered = 0;
        for (int i = 0; i < plan.count; i++) {
            const fruit_toss *toss = &plan.tosses[i];
            check_toss(toss, round);
            assert_true(toss->time >= (i ? toss[-1].time : 0) && toss->time < 23);
            bombs += toss->kind == FRUIT_BOMB;
            offered += toss->kind == FRUIT_BOMB ? 0 : toss->kind + 1;
        }
        assert_true(offered >= (4 * round + 8) * 3);
        assert_int_equal(bombs > 0, input == FRUIT_SLICE);
    }
}

TEST(the_largest_round_that_a_rulebook_allows_fits_its_plan) {
    const fruit_round most = {FRUIT_MOST_TARGET,
                              FRUIT_MOST_BOMBS,
                              FRUIT_MOST_OFFER,
                              .scale = 1,
                              .volley = {1, FRUIT_MOST_VOLLEY},
                              .odds = {1, 0, 0}};
    fruit_rulebook bananas = book;
    bananas.rounds = &most;
    for (uint64_t seed = 0; seed < 100; seed++) {
        tr_random random = tr_random_seeded(seed);
        fruit_plan plan;
        fruit_plan_round(&plan, &bananas, 1, FRUIT_SLICE, &random);
        assert_in_range(plan.count, FRUIT_MOST_TARGET * FRUIT_MOST_OFFER, TR_COUNT(plan.tosses));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(targets_rise_from_24_to_96_and_the_tenth_round_wins),
        cmocka_unit_test(three_in_a_swipe_earn_a_combo_and_a_bomb_costs_ten_and_ends_it),
        cmocka_unit_test(throws_keep_to_their_numbers_and_only_slicing_has_bombs),
        cmocka_unit_test(the_largest_round_that_a_rulebook_allows_fits_its_plan),
    };
    return cmocka_run_group_tests(tests, load_book, close_book);
}
