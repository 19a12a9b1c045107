// Plays for `autoplay`, through the same keys as a person.
#include "game.h"

enum { LAST_LEVEL = 5 }; // that it plays; the game has no last

static float walk(const garden *maze, tr_vec3 from, tr_vec3 to) {
    return tr_nav_find_path(maze->nav, from, to, RADIUS).length;
}

// Of the rooms that it can reach well before any guard, the nearest to the exit.
static tr_vec3 best_room(const tr_world *world, const game_state *game, tr_vec3 at) {
    const garden *maze = &game->garden;
    tr_vec3 best = at;
    float least = INFINITY;
    for (int i = 0; i < maze->room_count; i++) {
        const tr_vec3 room = garden_room(maze, i);
        const float way_there = walk(maze, at, room);
        if (way_there > 8 * CELL) continue;
        float cost = walk(maze, room, maze->exit);
        for (int j = 0; j < game->guard_count; j++) {
            const guard *foe = &game->guards[j];
            const float lead = walk(maze, tr_node_position(world, foe->node), room) - way_there;
            const float lack = tr_max((foe->mood.current == PATROL ? 3.0f : 9.0f) - lead, 0);
            cost += 20 * lack * lack;
        }
        if (cost < least) least = cost, best = room;
    }
    return best;
}

static void play(tr_bot *bot, const game_state *game) {
    const tr_world *world = tr_bot_world(bot);
    const tr_vec3 at = tr_node_position(world, game->hare.node);
    bool cornered = false;
    for (int i = 0; i < game->guard_count; i++)
        cornered |= tr_distance(at, tr_node_position(world, game->guards[i].node)) < 2;
    // With a guard upon it, it leaps for the exit.
    const bool leaping = (cornered && game->hare.rest == 0) || tr_running(world, game->hare.leap);
    const tr_vec3 goal = leaping ? game->garden.exit : best_room(world, game, at);
    const tr_vec3 next = tr_nav_find_path(game->garden.nav, at, goal, 2 * RADIUS).points[1];
    tr_bot_steer(bot, "left", "right", "down", "up", (tr_vec2){next.x - at.x, at.z - next.z});
    tr_bot_control(bot, "leap", leaping);
    if (game->level >= 3 && guards_alerted(game)) tr_bot_pose(bot, 0.3f);
    tr_bot_wait(bot, 0.08f);
}

void game_bot(tr_bot *bot, const void *state) {
    const game_state *game = state;
    const float seconds = tr_machine_seconds(tr_bot_world(bot), &game->phase);
    if (game->phase.current == TITLE)
        tr_bot_press(bot, "play");
    else if (game->level > LAST_LEVEL || (game->phase.current == CAUGHT && seconds > RESULT_DELAY))
        tr_bot_done(bot);
    else if (game->phase.current == PLAYING)
        play(bot, game);
}
