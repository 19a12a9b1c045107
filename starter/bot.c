// Plays for `autoplay`, through the same keys as a person.
#include "game.h"

#define LOOK_AHEAD 0.15f // seconds

// -1, 0 or 1: the way to run along an axis.
static float way_to(float from, float to) { return to < from - 0.2f ? -1 : to > from + 0.2f; }

// The star, or while that is across the middle, a point on the way round to it.
static tr_vec3 goal_of(tr_vec3 hero, tr_vec3 star) {
    if (tr_dot(tr_normalize(hero), tr_normalize(star)) > 0.5f) return star;
    return tr_on_circle(tr_atan2(hero.x, hero.z) + (tr_cross(hero, star).y > 0 ? 40.0f : -40.0f),
                        5);
}

static void play(tr_bot *bot, const game_state *game) {
    const tr_vec3 hero = tr_node_position(game->world, game->hero);
    const tr_vec3 goal = goal_of(hero, tr_node_position(game->world, game->star));
    const tr_vec3 way = {way_to(hero.x, goal.x), 0, way_to(hero.z, goal.z)};
    tr_bot_control(bot, "left", way.x < 0);
    tr_bot_control(bot, "right", way.x > 0);
    tr_bot_control(bot, "up", way.z < 0);
    tr_bot_control(bot, "down", way.z > 0);

    // Jumps if the beam is about to be where the hero is about to be.
    const tr_vec3 soon = tr_add(hero, tr_scale(tr_normalize(way), RUN_SPEED * LOOK_AHEAD));
    const float angle = game->beam_angle + beam_speed(game) * LOOK_AHEAD;
    const float from_beam = fabsf(soon.x * tr_sin(angle) + soon.z * tr_cos(angle));
    const bool jumping = tr_running(game->world, game->jump);
    tr_bot_control(bot, "jump", from_beam < 0.8f && !jumping);
    if (jumping && game->score >= 5) tr_bot_pose(bot, 0.25f); // for --screenshot
}

void game_bot(tr_bot *bot, const void *state) {
    const game_state *game = state;
    switch (game->phase) {
    case TITLE: tr_bot_press(bot, "play"); break;
    case PLAYING: play(bot, game); break;
    case OVER: tr_bot_done(bot); break;
    }
}
