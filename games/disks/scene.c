// The course of a game, as a state machine over the referee.
#include "game.h"

static void go(disks_game *game, disks_phase phase) {
    tr_machine_go(game->world, &game->phase, (int)phase);
}

static void new_game(disks_game *game) {
    tr_run_stop(game->world, game->next_volley);
    tr_pool_clear(game->world, game->pool);
    game->referee =
        disks_new_game(&game->data->book, game->options->mode, game->options->disks_per_round);
}

static void choose_options(tr_world *world, void *state) {
    disks_game *game = state;
    tr_options_apply(world);
    if (!tr_command(world, "play") && !tr_key_pressed(world, TR_KEY_SPACE)) return;
    new_game(game);
    go(game, DISKS_WAITING);
}

// The wind blows in both kinds of motion, so that a seed launches the same disks in each.
static void change_wind(tr_world *world, void *state) {
    disks_game *game = state;
    game->wind = roundf(tr_random_in(tr_world_random(world), game->data->book.wind));
    tr_wind_set(world, tr_v3(game->wind, 0, 0));
}

static void await_player(tr_world *world, void *state) {
    if (tr_key_pressed(world, TR_KEY_SPACE) || tr_button_pressed(world, TR_LEFT))
        go(state, DISKS_COUNTDOWN);
}

static void count_down(tr_world *world, void *state) {
    disks_game *game = state;
    if (tr_count_down(world, &game->phase)) go(game, DISKS_PLAYING);
}

static void launch_volley(tr_world *world, tr_node owner, void *state) {
    (void)owner;
    disks_game *game = state;
    for (int left = disks_volley_size(&game->referee, tr_world_random(world)); left > 0; left--) {
        const disks_launch launch = disks_draw_launch(&game->referee, tr_world_random(world));
        disks_throw(game, &launch);
    }
}

static void open_fire(tr_world *world, void *state) { launch_volley(world, (tr_node){0}, state); }

static void play(tr_world *world, void *state) {
    disks_game *game = state;
    size_t count = 0;
    const tr_click *clicks = tr_clicks(world, &count);
    for (size_t i = 0; i < count; i++)
        if (clicks[i].button == TR_LEFT) disks_shoot(game, &clicks[i]);

    switch (disks_judge(&game->referee)) {
    case DISKS_PLAY_ON:
        if (tr_pool_active(world, game->pool) == 0 && !tr_running(world, game->next_volley))
            game->next_volley =
                tr_after(world, (tr_node){0}, game->data->book.volley_gap, launch_volley, game);
        break;
    case DISKS_PASSED:
        tr_sound(world, "pass", NULL);
        disks_next_round(&game->referee);
        go(game, DISKS_WAITING);
        break;
    case DISKS_LOST: go(game, DISKS_OVER); break;
    case DISKS_WON: go(game, DISKS_VICTORY); break;
    }
}

static void end_game(tr_world *world, void *state) {
    const disks_game *game = state;
    const bool won = game->phase.current == DISKS_VICTORY;
    tr_best_offer(world, disks_best_key_of(game->options).text, game->referee.score,
                  TR_HIGHER_IS_BETTER);
    tr_sound(world, won ? "win" : "lose", NULL);
    if (won) tr_celebrate(world);
}

static void knock(tr_world *world, const tr_event *event, void *state) {
    (void)state;
    tr_sound(world, "knock", &(tr_sound_def){.position = tr_node_position(world, event->node)});
}

static const tr_state phases[] = {
    [DISKS_TITLE] = {"title", .tick = choose_options},
    [DISKS_WAITING] = {"waiting", .enter = change_wind, .tick = await_player},
    [DISKS_COUNTDOWN] = {"countdown", .tick = count_down},
    [DISKS_PLAYING] = {"playing", .enter = open_fire, .tick = play},
    [DISKS_OVER] = {"over", .enter = end_game},
    [DISKS_VICTORY] = {"won", .enter = end_game},
};

void disks_start(tr_world *world, void *state) {
    disks_game *game = state;
    *game = (disks_game){
        .world = world, .options = tr_game_options(world), .data = tr_game_data(world)};
    tr_scenery_build(world, &game->data->range);
    tr_ambient_start(world);
    tr_camera_cut(world, &(tr_camera){.position = {0, 5, 33}, .target = {0, 9, 0}});
    tr_music(world, "disks");
    tr_ambience(world, "meadow");
    tr_subscribe(world, (tr_node){0}, TR_CONTACT, knock, NULL);
    tr_gravity_set(world, tr_v3(0, -game->data->book.gravity, 0));
    tr_pointer_set(world, &(tr_pointer_def){.min_angle = 2, .highlight = true});
    game->pool =
        tr_pool_create(world, &(tr_pool_def){.prefab = tr_prefab(world, game->data->book.disk)});
    new_game(game);
    tr_machine_start(world, &game->phase, phases, DISKS_TITLE, game);
}

void disks_tick(tr_world *world, void *state) {
    disks_game *game = state;
    tr_machine_tick(world, &game->phase);
    if (tr_command(world, "restart")) {
        new_game(game);
        go(game, DISKS_WAITING);
    }
    const int phase = game->phase.current;
    if (phase >= DISKS_WAITING && phase <= DISKS_PLAYING) tr_allow_pause(world);
}
