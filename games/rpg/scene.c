// A level, a hero to walk it, and the markers that answer a click.
#include "game.h"

#include "games.h"

#include <stdlib.h>

static const tr_act ripple = TR_SEQUENCE(
    TR_SCALE_TO(0, {1.7f, 1, 1.7f}), TR_SCALE_TO(0.25f, {1, 1, 1}, .ease = TR_BACK_OUT),
    TR_WAIT(0.3f), TR_PARALLEL(TR_FADE_TO(0.25f, 0), TR_SCALE_TO(0.25f, {0.5f, 1, 0.5f})),
    TR_DESTROY());

static void show_marker(rpg_game *game, const char *prefab, const tr_event *event) {
    tr_node_destroy(game->world, game->marker);
    game->marker = tr_spawn(game->world, prefab, *(const tr_vec3 *)event->detail);
    tr_play(game->world, game->marker, &ripple);
}

static void on_walk_ordered(tr_world *world, const tr_event *event, void *state) {
    rpg_game *game = state;
    show_marker(game, game->data->cast.marker, event);
    tr_sound(world, "ui_hover", NULL);
}

static void on_walk_refused(tr_world *world, const tr_event *event, void *state) {
    rpg_game *game = state;
    show_marker(game, game->data->cast.refusal, event);
    tr_sound(world, "ui_denied", NULL);
}

void rpg_start(tr_world *world, void *state) {
    rpg_game *game = state;
    const rpg_data *data = tr_game_data(world);
    *game = (rpg_game){.world = world, .data = data, .nav = tr_level_nav(data->level, 0.5f)};
    tr_level_build(world, data->level, TR_SCENERY_LAYER);
    rpg_place_things(game);
    tr_ambient_start(world);
    tr_ambience(world, "meadow");

    game->hero =
        tr_node_create(world, &(tr_node_def){tr_prefab(world, data->cast.hero), "hero",
                                             .position = data->level->start,
                                             .rotation = {0, data->level->start_facing, 0}});
    tr_figure_attach(world, game->hero, data->motions);
    tr_hero_start(world, &(tr_hero_def){game->hero, .nav = game->nav});
    tr_subscribe(world, game->hero, TR_WALK_ORDERED, on_walk_ordered, game);
    tr_subscribe(world, game->hero, TR_WALK_REFUSED, on_walk_refused, game);
    tr_subscribe(world, game->hero, TR_INTERACTION, rpg_interact, game);
}

void rpg_tick(tr_world *world, void *state) {
    rpg_game *game = state;
    const rpg_options *options = tr_game_options(world);
    const rpg_phase was = game->phase;
    tr_orbit_set_turn_first(world, options->occlusion == RPG_TURN);
    if (was == RPG_PLAYING) tr_allow_pause(world);
    if (was == RPG_TITLE && tr_command(world, "play")) game->phase = RPG_PLAYING;
    if (was == RPG_DIALOGUE &&
        (tr_command(world, "leave") || tr_key_pressed(world, TR_KEY_ESCAPE) ||
         tr_control_presses(world, "interact")))
        game->phase = RPG_PLAYING;
    if (tr_command(world, "restart"))
        tr_scene_replace(world, &rpg_def.scene, &(tr_transition){.command = "play"});
    tr_hero_lock(world, was != RPG_PLAYING);
}

void rpg_stop(tr_world *world, void *state) {
    (void)world;
    rpg_game *game = state;
    tr_nav_destroy(game->nav);
    free(game->things);
}
