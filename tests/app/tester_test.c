#include "support/test.h"

#include <stdio.h>
#include <sys/wait.h>
#include <troupe/troupe.h>
#include <unistd.h>

typedef struct target_game {
    tr_node target, ghost;
    int hits;
    uint64_t luck;
} target_game;

static void start(tr_world *world, void *state) {
    target_game *game = state;
    game->target = tr_node_create(world, &(tr_node_def){.shape = TR_BOX, .pickable = true});
    game->ghost = tr_node_create(world, &(tr_node_def){.name = "ghost", .shape = TR_BOX});
    game->luck = tr_random_bits(tr_world_random(world));
}

static void tick(tr_world *world, void *state) {
    target_game *game = state;
    game->hits += tr_clicked(world, game->target);
}

static void hud(tr_ui *ui, const void *state) {
    tr_ui_text(ui, "Hits: %d", ((const target_game *)state)->hits);
}

static const tr_game_def def = {
    .scene = {sizeof(target_game), .start = start, .tick = tick, .ui = hud}};

TEST(a_click_reaches_the_game_and_shows) {
    tr_tester *tester = tr_tester_open(&def, NULL);
    const target_game *game = tr_tester_state(tester);
    const uint64_t before = tr_world_ticks(tr_tester_world(tester));
    assert_false(tr_tester_sees(tester, "Hits: 1"));
    tr_tester_click(tester, game->target);
    tr_tester_do(tester, "tick %d", 5);
    assert_int_equal(game->hits, 1);
    assert_true(tr_tester_sees(tester, "Hits: 1"));
    assert_int_equal(tr_world_ticks(tr_tester_world(tester)) - before, 6);
    tr_tester_close(tester);
}

static void steering_tick(tr_world *world, void *state) {
    *(tr_vec2 *)state = tr_control_vector(world, "left", "right", "down", "up");
}

static void steering_hud(tr_ui *ui, const void *state) {
    assert_ptr_equal(tr_world_state(tr_ui_world(ui)), state);
    tr_ui_corner_buttons(ui);
}

static void steering_bot(tr_bot *bot, const void *state) {
    static const tr_vec2 ways[] = {{9, 3}, {-0.1f, -0.05f}, {0, 2}, {0, 0}};
    static const tr_vec2 held[] = {{1, 0}, {-0.7071f, -0.7071f}, {0, 1}, {0, 0}};
    size_t *step = tr_bot_memory(bot);
    const tr_vec2 *way = tr_world_state(tr_bot_world(bot));
    assert_ptr_equal(way, state);
    if (*step > 0)
        assert_true(hypotf(way->x - held[*step - 1].x, way->y - held[*step - 1].y) < 1e-3f);
    if (*step == TR_COUNT(ways))
        tr_bot_done(bot);
    else
        tr_bot_steer(bot, "left", "right", "down", "up", ways[(*step)++]);
}

TEST(a_bot_steers_in_the_nearest_of_eight_directions) {
    static const tr_control_def controls[] = {
        {"left", {'a'}}, {"right", {'d'}}, {"down", {'s'}}, {"up", {'w'}}};
    static const tr_game_def steering = {
        .scene = {sizeof(tr_vec2), .tick = steering_tick, .ui = steering_hud, .bot = steering_bot},
        .controls = controls,
        .control_count = TR_COUNT(controls),
        .bot_state_size = sizeof(size_t)};
    tr_tester *tester = tr_tester_open(&steering, NULL);
    tr_tester_autoplay(tester);
    tr_tester_do(tester, "press restart");
    tr_tester_close(tester);
}

static uint64_t luck_with(const char *const *options) {
    tr_tester *tester = tr_tester_open(&def, options);
    const uint64_t luck = ((const target_game *)tr_tester_state(tester))->luck;
    tr_tester_close(tester);
    return luck;
}

TEST(the_seed_is_1_unless_an_option_gives_another) {
    assert_true(luck_with(NULL) == luck_with((const char *[]){"--seed", "1", NULL}));
    assert_true(luck_with(NULL) != luck_with((const char *[]){"--seed", "2", NULL}));
}

static void assert_gives_up(void (*mistake)(tr_tester *tester), const char *saying) {
    FILE *said = tmpfile();
    assert_non_null(said);
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(said), STDERR_FILENO);
        mistake(tr_tester_open(&def, NULL));
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    char text[256] = "";
    assert_true(pread(fileno(said), text, sizeof text - 1, 0) > 0);
    fclose(said);
    assert_contains(text, saying);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
}

static void press_nothing(tr_tester *tester) { tr_tester_do(tester, "press %s", "play"); }
static void expect_wrongly(tr_tester *tester) { TR_EXPECT(tr_tester_sees(tester, "Won")); }
static void click_ghost(tr_tester *tester) {
    tr_tester_click(tester, ((const target_game *)tr_tester_state(tester))->ghost);
}

TEST(a_failure_says_why_and_ends_with_status_1) {
    assert_gives_up(press_nothing, "there is no widget 'play'");
    assert_gives_up(expect_wrongly, "expected tr_tester_sees(tester, \"Won\")");
    assert_gives_up(click_ghost, "'ghost' cannot be clicked");
    assert_gives_up(tr_tester_autoplay, "has no bot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_reaches_the_game_and_shows),
        cmocka_unit_test(a_bot_steers_in_the_nearest_of_eight_directions),
        cmocka_unit_test(the_seed_is_1_unless_an_option_gives_another),
        cmocka_unit_test(a_failure_says_why_and_ends_with_status_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
