// Plays the game with no window, by the buttons and keys that a person would use.
#include "game.h"

#include <stdio.h>

static tr_vec3 hare_at(tr_tester *tester) {
    const game_state *game = tr_tester_state(tester);
    return tr_node_position(tr_tester_world(tester), game->hare.node);
}

// The start is in a corner, with a path to the right and another up the screen.
static void keys_a_stick_and_the_mouse_all_run(tr_tester *tester, const game_state *game) {
    const tr_vec3 start = garden_room(&game->garden, 0);
    tr_tester_do(tester, "keydown d");
    tr_tester_do(tester, "tick 20");
    tr_tester_do(tester, "keyup d");
    TR_EXPECT(hare_at(tester).x > start.x + 1);
    tr_tester_do(tester, "axis stick_left 100");
    tr_tester_do(tester, "tick 20");
    tr_tester_do(tester, "axis stick_left 0");
    TR_EXPECT(tr_distance(hare_at(tester), start) < 0.2f);
    tr_tester_do(tester, "click 640 200");
    tr_tester_do(tester, "tick 40");
    TR_EXPECT(hare_at(tester).z < start.z - 2);
}

// Puts the hare just in front of the first guard, and waits for it to give chase.
static const guard *provoke(tr_tester *tester, const game_state *game) {
    tr_world *world = tr_tester_world(tester);
    const guard *foe = &game->guards[0];
    tr_tester_do(tester, "tick 60");
    const tr_matrix pose = tr_node_matrix(world, foe->node);
    tr_node_teleport(world, game->hare.node,
                     tr_nav_slide(game->garden.nav, pose.origin, tr_scale(pose.z, 1.5f), RADIUS));
    tr_tester_do(tester, "tick 20");
    TR_EXPECT(foe->mood.current == STARTLED && tr_tester_sees(tester, "!"));
    return foe;
}

static void a_guard_that_loses_the_hare_scores_and_goes_back(tr_tester *tester,
                                                             const game_state *game) {
    const guard *foe = provoke(tester, game);
    tr_node_teleport(tr_tester_world(tester), game->hare.node, garden_room(&game->garden, 0));
    tr_tester_do(tester, "tick 180");
    TR_EXPECT(foe->mood.current == PATROL && game->score == SHAKE_POINTS);
}

static void being_caught_ends_the_run(tr_tester *tester, const game_state *game) {
    provoke(tester, game);
    tr_tester_do(tester, "tick 180");
    TR_EXPECT(game->phase.current == CAUGHT && tr_tester_sees(tester, "Caught!"));
    tr_tester_do(tester, "press restart");
    TR_EXPECT(game->phase.current == PLAYING && game->level == 1);
}

static void the_bot_reaches_harder_mazes(tr_tester *tester, const game_state *game) {
    tr_tester_autoplay(tester);
    TR_EXPECT(game->level > 1 && game->guard_count > 2 && game->score >= EXIT_POINTS);
}

static void run(void (*test)(tr_tester *tester, const game_state *game)) {
    tr_tester *tester = tr_tester_open(&game_def, NULL);
    tr_tester_do(tester, "press play");
    test(tester, tr_tester_state(tester));
    tr_tester_close(tester);
}

int main(void) {
    run(keys_a_stick_and_the_mouse_all_run);
    run(a_guard_that_loses_the_hare_scores_and_goes_back);
    run(being_caught_ends_the_run);
    run(the_bot_reaches_harder_mazes);
    puts("All tests passed.");
    return 0;
}
