// Plays the game with no window, by the buttons and keys that a person would use.
#include "game.h"

#include <stdio.h>

static tr_tester *start_round(void) {
    tr_tester *tester = tr_tester_open(&game_def, NULL);
    tr_tester_do(tester, "press play");
    return tester;
}

static void the_keys_run_and_jump(void) {
    tr_tester *tester = start_round();
    const game_state *game = tr_tester_state(tester);
    tr_tester_do(tester, "keydown d");
    tr_tester_do(tester, "key space");
    tr_tester_do(tester, "tick 20");
    TR_EXPECT(tr_node_position(game->world, game->hero).x > 1);
    TR_EXPECT(tr_node_position(game->world, game->body).y > 1.5f);
    tr_tester_close(tester);
}

static void standing_still_loses_and_one_can_try_again(void) {
    tr_tester *tester = start_round();
    const game_state *game = tr_tester_state(tester);
    tr_tester_do(tester, "tick %d", 20 * TR_TICKS_PER_SECOND);
    TR_EXPECT(game->phase == OVER && game->lives == 0 && game->score == 0);
    TR_EXPECT(tr_tester_sees(tester, "Swept away"));
    tr_tester_do(tester, "press restart");
    TR_EXPECT(game->phase == PLAYING && game->lives == LIVES);
    tr_tester_close(tester);
}

static void the_bot_gathers_stars(void) {
    tr_tester *tester = start_round();
    const game_state *game = tr_tester_state(tester);
    tr_tester_autoplay(tester);
    TR_EXPECT(game->phase == OVER && game->score >= 10);
    tr_tester_close(tester);
}

int main(void) {
    the_keys_run_and_jump();
    standing_still_loses_and_one_can_try_again();
    the_bot_gathers_stars();
    puts("All tests passed.");
    return 0;
}
