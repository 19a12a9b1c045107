// Follows the solver's advice, one click at a time.
#include "game.h"

static void play(tr_bot *bot, const river_game *game) {
    const river_referee *referee = &game->referee;
    if (!river_winnable(referee)) {
        if (game->advising)
            tr_bot_done(bot);
        else
            tr_bot_press(bot, "hint");
        return;
    }
    if (river_busy(game) || river_judge(referee) != RIVER_PLAY_ON) return;
    const int person = river_next_to_move(referee);
    if (!tr_bot_click(bot, person == RIVER_NOBODY ? game->cast.boat : game->cast.people[person]))
        tr_bot_stuck(bot, "what it must click is out of sight");
    if (person == RIVER_NOBODY && referee->crossings == river_fewest(referee) / 2)
        tr_bot_pose(bot, game->book->crossing_seconds * 0.55f);
    tr_bot_wait(bot, game->book->hop_seconds + 0.2f);
}

void river_bot(tr_bot *bot, const void *state) {
    const river_game *game = state;
    switch ((river_phase)game->phase.current) {
    case RIVER_TITLE: tr_bot_press(bot, "play"); break;
    case RIVER_PLAYING: play(bot, game); break;
    case RIVER_LOST:
    case RIVER_WON: tr_bot_done(bot); break;
    }
}
