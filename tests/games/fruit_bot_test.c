#include "games.h"
#include "support/player.h"

static const char *const inputs[] = {"click", "slice"};

TEST(an_expert_wins_with_a_small_pool) {
    for (int seed = 0; seed < 4; seed++) {
        player *game = player_open(&fruit_def, "--seed %d --set input=%s", seed, inputs[seed % 2]);
        assert_int_equal(rounds_passed_by_bot(game), 10);
        assert_in_range(int_at(game->reply, "pool.created"), 10, 40);
        assert_in_range(int_at(game->reply, "total"), 600, 2000);
        player_close(game);
    }
}

TEST(a_human_hand_clears_the_early_rounds_and_struggles_in_the_last) {
    enum { SEEDS = 5 };
    for (size_t i = 0; i < TR_COUNT(inputs); i++) {
        int wins = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            player *game =
                player_open(&fruit_def, "--skill human --seed %d --set input=%s", seed, inputs[i]);
            const int passed = rounds_passed_by_bot(game);
            assert_true(passed >= 5);
            wins += passed == 10;
            player_close(game);
        }
        assert_in_range(wins, 1, SEEDS - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_expert_wins_with_a_small_pool),
        cmocka_unit_test(a_human_hand_clears_the_early_rounds_and_struggles_in_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
