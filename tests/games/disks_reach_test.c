// Every disk can be seen and hit, and the trials grow hard for a human hand.
#include "disks/game.h"
#include "games.h"
#include "support/reach.h"

static const blind towers[] = {{{-19.8f, -15.4f}, {0, 14.3f}, 3.2f},
                               {{15.4f, 19.8f}, {0, 14.3f}, 3.2f}};

static void start_round(player *game, int round) {
    say(game, "press %s", in_phase(game, "title") ? "play" : "restart");
    ((disks_game *)state_of(game))->referee.round = round;
    say(game, "key space");
    await_phase(game, "playing", 3.1f);
}

// By an action, and as a body in the strongest wind from each side.
static void check_launch(const outlook *seen, const disks_rulebook *book,
                         const disks_launch *launch, int round) {
    const float winds[] = {0, book->wind.min, book->wind.max};
    for (size_t i = 0; i < TR_COUNT(winds); i++) {
        const flight path = {launch->from,  launch->velocity,           {winds[i], 0, 0},
                             book->gravity, .drag = i ? DISKS_DRAG : 0, .size = launch->size};
        const reach found = reach_of(seen, &path);
        // A disk is tilted, so it shows less than its whole width.
        if (found.seconds < 1 || found.smallest * 0.6f < 0.03f)
            fail_msg("round %d, from x = %g at %g m/s in a wind of %g: %g s, %g of the height",
                     round, path.from.x, path.velocity.x, winds[i], found.seconds, found.smallest);
    }
}

TEST(over_200_seeds_every_disk_is_in_the_open_for_a_second) {
    for (int shape = 0; shape < WINDOW_SHAPES; shape++) {
        player *game =
            player_open(&disks_def, "--size %s --set motion=physics", window_sizes[shape]);
        start_round(game, 1);
        const outlook seen = outlook_of(game, towers, TR_COUNT(towers));
        const disks_rulebook *book = ((disks_game *)state_of(game))->referee.book;
        for (uint64_t run = 0; run < 400; run++) {
            tr_random random = tr_random_seeded(run / 2);
            disks_referee referee =
                disks_new_game(book, run % 2 ? DISKS_SUDDEN_DEATH : DISKS_TRIALS, 10);
            for (; referee.round <= 10; disks_next_round(&referee))
                while (referee.launched < disks_in_round(&referee)) {
                    const disks_launch launch = disks_draw_launch(&referee, &random);
                    check_launch(&seen, book, &launch, referee.round);
                }
        }
        player_close(game);
    }
}

TEST(the_game_gives_each_disk_a_pixel_for_a_second) {
    for (int variant = 0; variant < 4 * WINDOW_SHAPES; variant++) {
        const bool trials = variant < 2 * WINDOW_SHAPES;
        player *game = player_open(
            &disks_def, "--seed %d --size %s --set motion=%s --set mode=%s --set disks_per_round=4",
            variant, window_sizes[variant % WINDOW_SHAPES], variant % 2 ? "physics" : "kinematic",
            trials ? "trials" : "sudden_death");
        for (int round = 1; round <= 10; round += trials ? 1 : 3) {
            start_round(game, round);
            assert_int_equal(watch_round(game), trials ? 4 : round);
        }
        player_close(game);
    }
}

TEST(a_human_hand_clears_the_early_trials_and_struggles_in_the_last) {
    enum { SEEDS = 8 };
    int wins = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        player *game = player_open(&disks_def, "--skill human --seed %d", seed);
        const int passed = rounds_passed_by_bot(game);
        assert_true(passed >= 5);
        wins += passed == 10;
        player_close(game);
    }
    assert_in_range(wins, 1, SEEDS - 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_200_seeds_every_disk_is_in_the_open_for_a_second),
        cmocka_unit_test(the_game_gives_each_disk_a_pixel_for_a_second),
        cmocka_unit_test(a_human_hand_clears_the_early_trials_and_struggles_in_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
