// Visits all that it can reach, nearest first: it steers with the button held, and then clicks.
#include "game.h"

#define RADIUS 0.35f
#define CLICK_WITHIN 4.0f

static tr_nav_path way_to(const rpg_game *game, tr_node node) {
    const tr_adventure *adventure = game->adventure;
    const tr_vec3 here = tr_node_position(game->world, adventure->hero);
    const tr_vec3 there = tr_node_position(game->world, node);
    if (!tr_nav_solid(adventure->nav, there))
        return tr_nav_find_path(adventure->nav, here, there, RADIUS);
    return tr_nav_find_path_near(adventure->nav, here, there, adventure->site->level->cell_size,
                                 RADIUS);
}

static tr_node next_thing(const rpg_game *game) {
    tr_node nearest = {0};
    float least = INFINITY;
    for (tr_node node = {0}; (node = tr_node_next(game->world, node)).slot;) {
        if (tr_node_layer(game->world, node) != TR_TARGET_LAYER ||
            !tr_collider_get(game->world, node).shape || rpg_has_visited(game, node))
            continue;
        const tr_nav_path way = way_to(game, node);
        if (way.count == 0 || way.length >= least) continue;
        least = way.length;
        nearest = node;
    }
    return nearest;
}

static void steer(tr_bot *bot, const rpg_game *game, tr_nav_path way) {
    size_t turn = 1;
    while (turn + 1 < way.count && tr_distance(way.points[turn], way.points[0]) < 0.3f) turn++;
    tr_vec3 heading = tr_sub(way.points[turn], way.points[0]);
    heading.y = 0;
    // A hold that began on something does not steer, so it tries again somewhere else.
    const bool held = tr_control_held(game->world, "walk");
    const float stride = held ? 1 : (float)(tr_random_bits(tr_bot_random(bot)) % 7) - 3;
    tr_vec2 pixel = {0};
    tr_view_project(tr_bot_view(bot),
                    tr_add(way.points[0], tr_scale(tr_normalize(heading), stride)), &pixel);
    tr_bot_move(bot, pixel);
    if (!held || tr_agent_speed(game->world, game->adventure->hero) == 0)
        tr_bot_control(bot, "walk", !held);
    tr_bot_wait(bot, held ? 0.05f : 0.3f);
}

static void explore(tr_bot *bot, const rpg_game *game) {
    const tr_node thing = next_thing(game);
    if (!thing.slot) {
        tr_bot_done(bot);
        return;
    }
    const tr_nav_path way = way_to(game, thing);
    tr_vec2 pixel;
    if (way.length > CLICK_WITHIN || !tr_bot_aim(bot, thing, &pixel)) {
        steer(bot, game, way);
        return;
    }
    tr_bot_control(bot, "walk", false);
    tr_bot_click_at(bot, pixel);
    if (tr_battle_actor_of(game->adventure->battle, thing)) tr_bot_pose(bot, 0.75f);
    tr_bot_wait(bot, 1.5f);
}

void rpg_bot(tr_bot *bot, const void *state) {
    const rpg_game *game = state;
    switch (rpg_phase_of(game)) {
    case RPG_TITLE: tr_bot_press(bot, "play"); break;
    case RPG_DEAD: tr_bot_press(bot, "respawn"); break;
    case RPG_ENDED: tr_bot_done(bot); break;
    case RPG_PLAYING: explore(bot, game); break;
    default: tr_bot_key(bot, TR_KEY_ESCAPE); break;
    }
}
