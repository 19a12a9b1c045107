// Shoots the oldest disk that is in the open.
#include "game.h"

static void shoot(tr_bot *bot, const disks_game *game) {
    const tr_world *world = game->world;
    if (tr_pool_active(world, game->pool) == 0) {
        tr_bot_wait(bot, 0.9f);
        return;
    }
    for (tr_pool_walk each = {.pool = game->pool}; tr_pool_next(world, &each);) {
        if (!tr_bot_shoot(bot, each.node)) continue;
        if (game->referee.round >= 8 && tr_pool_active(world, game->pool) >= 4)
            tr_bot_pose(bot, 0.17f);
        return;
    }
}

void disks_bot(tr_bot *bot, const void *state) {
    const disks_game *game = state;
    switch ((disks_phase)game->phase.current) {
    case DISKS_TITLE: tr_bot_press(bot, "play"); break;
    case DISKS_WAITING: tr_bot_key(bot, TR_KEY_SPACE); break;
    case DISKS_COUNTDOWN: tr_bot_wait(bot, 3.4f); break;
    case DISKS_PLAYING: shoot(bot, game); break;
    case DISKS_OVER:
    case DISKS_VICTORY: tr_bot_done(bot); break;
    }
}
