// Visits all that it can reach, nearest first: it steers with the button held, and then clicks.
#include "game.h"

#define RADIUS 0.35f
#define CLICK_WITHIN 4.0f

static tr_nav_path way_to(const rpg_game *game, const rpg_thing *thing) {
    const tr_vec3 here = tr_node_position(game->world, game->hero);
    const tr_vec3 there = tr_node_position(game->world, thing->node);
    if (!thing->kind->solid) return tr_nav_find_path(game->nav, here, there, RADIUS);
    return tr_nav_find_path_near(game->nav, here, there, game->data->level->cell_size, RADIUS);
}

static const rpg_thing *next_thing(const rpg_game *game) {
    const rpg_thing *nearest = NULL;
    float least = INFINITY;
    for (const rpg_thing *thing = game->things; thing < game->things + game->thing_count; thing++) {
        if (thing->visited) continue;
        const tr_nav_path way = way_to(game, thing);
        if (way.count == 0 || way.length >= least) continue;
        least = way.length;
        nearest = thing;
    }
    return nearest;
}

static void steer(tr_bot *bot, const rpg_game *game, tr_nav_path way) {
    size_t turn = 1;
    while (turn + 1 < way.count && tr_distance(way.points[turn], way.points[0]) < 0.3f) turn++;
    tr_vec3 heading = tr_sub(way.points[turn], way.points[0]);
    heading.y = 0;
    tr_vec2 pixel = {0};
    tr_view_project(tr_bot_view(bot), tr_add(way.points[0], tr_normalize(heading)), &pixel);
    tr_bot_move(bot, pixel);
    if (!tr_control_held(game->world, "walk")) tr_bot_control(bot, "walk", true);
    tr_bot_wait(bot, 0.05f);
}

static void explore(tr_bot *bot, const rpg_game *game) {
    const rpg_thing *thing = next_thing(game);
    if (!thing) {
        tr_bot_done(bot);
        return;
    }
    const tr_nav_path way = way_to(game, thing);
    tr_vec2 pixel;
    if (way.length > CLICK_WITHIN || !tr_bot_aim(bot, thing->node, &pixel)) {
        steer(bot, game, way);
        return;
    }
    tr_bot_control(bot, "walk", false);
    tr_bot_click_at(bot, pixel);
    if (thing->kind->hostile) tr_bot_pose(bot, 0.75f);
    tr_bot_wait(bot, 1.5f);
}

void rpg_bot(tr_bot *bot, const void *state) {
    const rpg_game *game = state;
    switch (game->phase) {
    case RPG_TITLE: tr_bot_press(bot, "play"); break;
    case RPG_DIALOGUE: tr_bot_press(bot, "leave"); break;
    case RPG_PLAYING: explore(bot, game); break;
    }
}
