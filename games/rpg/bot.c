// Visits all that it can reach, nearest first: it steers by the keys, and then clicks.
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

static void hold_keys(tr_bot *bot, const rpg_game *game, tr_vec3 way) {
    const tr_vec3 up = tr_orbit_heading(game->world);
    const float ahead = tr_dot(way, up), right = tr_dot(way, tr_v3(-up.z, 0, up.x));
    tr_bot_control(bot, "move_up", ahead > 0.3f);
    tr_bot_control(bot, "move_down", ahead < -0.3f);
    tr_bot_control(bot, "move_right", right > 0.3f);
    tr_bot_control(bot, "move_left", right < -0.3f);
}

static void steer(tr_bot *bot, const rpg_game *game, tr_nav_path way) {
    size_t turn = 1;
    while (turn + 1 < way.count && tr_distance(way.points[turn], way.points[0]) < 0.3f) turn++;
    tr_vec3 heading = tr_sub(way.points[turn], way.points[0]);
    heading.y = 0;
    // Keys keep their directions while held, so it lets go now and then to follow the camera.
    const bool rests = tr_world_ticks(game->world) % 12 == 0;
    hold_keys(bot, game, rests ? tr_v3(0, 0, 0) : tr_normalize(heading));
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
    hold_keys(bot, game, tr_v3(0, 0, 0));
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
