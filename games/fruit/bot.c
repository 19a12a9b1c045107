// Goes for whatever is worth most and moves least, and keeps clear of bombs.
#include "game.h"

#define AHEAD 0.35f    // seconds from choosing to striking, for a slow hand
#define TOO_FAST 3     // m/s: what rises faster will be easier soon
#define CLEARANCE 3.8f // metres from a bomb: half a stroke, and half a bomb

// Gravity pulls both alike, so they part in a straight line.
static bool near_bomb(const fruit_game *game, tr_node node) {
    const tr_world *world = game->world;
    for (tr_pool_walk bomb = {.pool = game->pools[FRUIT_BOMB]}; tr_pool_next(world, &bomb);) {
        const tr_vec3 gap =
            tr_sub(tr_node_position(world, bomb.node), tr_node_position(world, node));
        const tr_vec3 parting =
            tr_sub(tr_body_velocity(world, bomb.node), tr_body_velocity(world, node));
        if (tr_min(tr_length(gap), tr_length(tr_add(gap, tr_scale(parting, AHEAD)))) < CLEARANCE)
            return true;
    }
    return false;
}

static void play(tr_bot *bot, const fruit_game *game) {
    const tr_world *world = game->world;
    tr_node choice = {0};
    float most = 0;
    int in_view = 0;
    for (int kind = 0; kind < FRUIT_BOMB; kind++)
        for (tr_pool_walk each = {.pool = game->pools[kind]}; tr_pool_next(world, &each);) {
            if (tr_node_position(world, each.node).y < 2 || near_bomb(game, each.node)) continue;
            in_view++;
            const float climb = tr_body_velocity(world, each.node).y - game->book->gravity * AHEAD;
            if (climb > TOO_FAST) continue;
            const float worth = (float)game->book->kinds[kind].points / (fabsf(climb) + 8);
            if (worth <= most) continue;
            most = worth;
            choice = each.node;
        }
    if (most == 0) return;
    const bool struck =
        game->options->input == FRUIT_SLICE ? tr_bot_swipe(bot, choice) : tr_bot_shoot(bot, choice);
    if (struck && game->referee.round >= 4 && game->time_left < 18 && in_view >= 5)
        tr_bot_pose(bot, 0.15f);
}

void fruit_bot(tr_bot *bot, const void *state) {
    const fruit_game *game = state;
    switch ((fruit_phase)game->phase.current) {
    case FRUIT_TITLE: tr_bot_press(bot, "play"); break;
    case FRUIT_COUNTDOWN: break;
    case FRUIT_PLAYING: play(bot, game); break;
    case FRUIT_LOST:
    case FRUIT_WON:
        if (tr_machine_seconds(game->world, &game->phase) >= FRUIT_RESULT_DELAY) tr_bot_done(bot);
        break;
    }
}
