#include "support/rulebook.h"
#include "support/test.h"

#include "disks/rules.h"

static disks_rulebook book;
static tr_content *content;

static int load_book(void **fixture) {
    (void)fixture;
    content =
        rulebook_read("disks/prefabs/disk.yaml", "disks/rules.yaml", &disks_rulebook_record, &book);
    return !content;
}

static int close_book(void **fixture) {
    (void)fixture;
    tr_content_close(content);
    return 0;
}

// Launches a whole round, and hits the first so many of its disks.
static disks_verdict play_round(disks_referee *referee, tr_random *random, int hits) {
    for (int volley; (volley = disks_volley_size(referee, random)) > 0;) {
        assert_int_equal(disks_judge(referee), DISKS_PLAY_ON);
        if (referee->mode == DISKS_TRIALS) assert_in_range(volley, 1, 4);
        while (volley-- > 0) {
            const disks_launch launch = disks_draw_launch(referee, random);
            assert_near(launch.size, 3, 1);
            if (hits-- > 0)
                disks_count_hit(referee, launch.kind);
            else
                disks_count_landing(referee);
        }
    }
    return disks_judge(referee);
}

TEST(trials_need_60_rising_to_90_percent_and_the_tenth_round_wins) {
    tr_random random = tr_random_seeded(1);
    for (int n = 1; n <= 40; n++) {
        disks_referee referee = disks_new_game(&book, DISKS_TRIALS, n);
        int needed = (n * 6 + 9) / 10;
        assert_int_equal(disks_hits_needed(&referee), needed);
        for (int round = 1; round <= 10; round++, disks_next_round(&referee)) {
            assert_true(disks_hits_needed(&referee) >= needed);
            needed = disks_hits_needed(&referee);
            disks_referee falling_short = referee;
            assert_int_equal(play_round(&falling_short, &random, needed - 1), DISKS_LOST);
            assert_int_equal(play_round(&referee, &random, needed),
                             round < 10 ? DISKS_PASSED : DISKS_WON);
            assert_int_equal(referee.launched, n);
        }
        assert_int_equal(needed, (n * 9 + 9) / 10);
    }
}

TEST(smaller_and_faster_disks_score_more) {
    assert_true(book.class_count >= 3);
    for (const disks_class *kind = book.classes + 1; kind < book.classes + book.class_count; kind++)
        assert_true(kind->points > kind[-1].points && kind->size.max <= kind[-1].size.min &&
                    kind->pace > kind[-1].pace);
}

TEST(sudden_death_launches_r_disks_from_alternate_sides_and_forgives_nothing) {
    tr_random random = tr_random_seeded(2);
    disks_referee referee = disks_new_game(&book, DISKS_SUDDEN_DEATH, 10);
    for (int round = 1; round <= 30; round++, disks_next_round(&referee)) {
        disks_referee one_lands = referee, inspected = referee;
        assert_int_equal(disks_volley_size(&referee, &random), round);
        for (int i = 0; i < round; i++) {
            const disks_launch launch = disks_draw_launch(&inspected, &random);
            const float side = i % 2 ? 1 : -1;
            assert_vec3_near(launch.from, tr_v3(15 * side, 10, 5), 0);
            assert_near(-side * launch.velocity.x, 12.5, 7.5);
            assert_near(launch.velocity.y, 3.75, 1.25);
            assert_near(launch.velocity.z, -0.375, 0.375);
        }
        assert_int_equal(play_round(&one_lands, &random, round - 1), DISKS_LOST);
        assert_int_equal(play_round(&referee, &random, round), DISKS_PASSED);
        assert_int_equal(referee.score, 10 * round * (round + 1) / 2);
    }
}

TEST(in_sudden_death_the_disks_of_one_trap_draw_apart) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        tr_random random = tr_random_seeded(seed);
        disks_referee referee = disks_new_game(&book, DISKS_SUDDEN_DEATH, 10);
        for (; referee.round <= 10; disks_next_round(&referee)) {
            float ahead[] = {INFINITY, INFINITY};
            for (int i = 0; i < referee.round; i++) {
                const float speed = fabsf(disks_draw_launch(&referee, &random).velocity.x);
                assert_true(speed < ahead[i % 2] - 2.4f);
                ahead[i % 2] = speed;
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trials_need_60_rising_to_90_percent_and_the_tenth_round_wins),
        cmocka_unit_test(smaller_and_faster_disks_score_more),
        cmocka_unit_test(sudden_death_launches_r_disks_from_alternate_sides_and_forgives_nothing),
        cmocka_unit_test(in_sudden_death_the_disks_of_one_trap_draw_apart),
    };
    return cmocka_run_group_tests(tests, load_book, close_book);
}
