// Every round offers enough, and all of it can be seen and hit.
#include "fruit/game.h"
#include "games.h"
#include "support/reach.h"

// The counter, as high as the tallest thing on it, and what stands in line with it.
static const blind counter = {{-99, 99}, {-9, -1.5f}, 5.2f};

static void start_round(player *game, int round) {
    say(game, "press %s", in_phase(game, "title") ? "play" : "restart");
    fruit_game *inside = state_of(game);
    inside->referee.round = round;
    tr_machine_go(inside->world, &inside->phase, FRUIT_COUNTDOWN);
    await_phase(game, "playing", 3.1f);
}

// Returns the points that can be reached for a second before the bell.
static int check_plan(const outlook *seen, const fruit_rulebook *book, const fruit_plan *plan) {
    int offered = 0;
    for (const fruit_toss *toss = plan->tosses; toss < plan->tosses + plan->count; toss++) {
        const flight path = {toss->from, toss->velocity, .gravity = 9.81f, .size = toss->size,
                             .floor = -6};
        const reach found = reach_of(seen, &path);
        if (found.seconds < 1 || found.smallest < 0.03f || found.cropped)
            fail_msg("from x = %g at %g, %g m/s: %g s, %g of the height, cropped %d", path.from.x,
                     path.velocity.x, path.velocity.y, found.seconds, found.smallest,
                     found.cropped);
        // Whatever of its flight is not in the open might all come first.
        const float lasts =
            (path.velocity.y + sqrtf(path.velocity.y * path.velocity.y + 2 * 9.81f * 2.4f)) / 9.81f;
        assert_true(toss->time + lasts - found.seconds + 1 <= 25);
        if (toss->kind != FRUIT_BOMB) offered += book->kinds[toss->kind].points;
    }
    return offered;
}

TEST(over_200_seeds_each_round_offers_half_again_its_target_in_the_open) {
    for (int shape = 0; shape < WINDOW_SHAPES; shape++) {
        player *game = player_open(&fruit_def, "--size %s", window_sizes[shape]);
        const fruit_rulebook *book = ((fruit_game *)state_of(game))->book;
        for (int round = 1; round <= 10; round++) {
            start_round(game, round);
            const outlook seen = outlook_of(game, &counter, 1);
            for (uint64_t run = 0; run < 400; run++) {
                tr_random random = tr_random_seeded(run / 2 * 10 + (uint64_t)round);
                fruit_plan plan;
                fruit_plan_round(&plan, book, round, run % 2 ? FRUIT_SLICE : FRUIT_CLICK, &random);
                assert_true(check_plan(&seen, book, &plan) >= (4 * round + 8) * 3);
            }
        }
        player_close(game);
    }
}

TEST(the_game_gives_each_fruit_a_pixel_for_a_second) {
    const int rounds[] = {1, 5, 10};
    for (int variant = 0; variant < 2 * WINDOW_SHAPES; variant++) {
        player *game =
            player_open(&fruit_def, "--seed %d --size %s --set input=%s", variant,
                        window_sizes[variant % WINDOW_SHAPES], fruit_input_names[variant % 2]);
        for (size_t i = 0; i < TR_COUNT(rounds); i++) {
            start_round(game, rounds[i]);
            const int planned = ((fruit_game *)state_of(game))->plan.count;
            assert_int_equal(watch_round(game), planned);
        }
        player_close(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_200_seeds_each_round_offers_half_again_its_target_in_the_open),
        cmocka_unit_test(the_game_gives_each_fruit_a_pixel_for_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
