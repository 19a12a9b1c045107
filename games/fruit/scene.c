// The course of a game, as a state machine over the referee.
#include "game.h"

static void go(fruit_game *game, fruit_phase phase) {
    tr_machine_go(game->world, &game->phase, (int)phase);
}

static void new_game(fruit_game *game) {
    fruit_clear_sky(game);
    game->referee = fruit_new_game(game->book);
    go(game, FRUIT_COUNTDOWN);
}

static void set_out_display(tr_world *world, void *state) {
    fruit_game *game = state;
    for (int i = 0; i < FRUIT_KINDS; i++) {
        const fruit_kind *kind = &game->book->kinds[i];
        game->display[i] = tr_node_create(
            world,
            &(tr_node_def){tr_prefab(world, kind->name), .position = kind->shown_at,
                           .scale = {2.6f, 2.6f, 2.6f},
                           .hidden = i == FRUIT_BOMB && game->options->input == FRUIT_CLICK});
        const float beat = 1.1f + 0.13f * (float)i;
        TR_PLAY(world, game->display[i],
                TR_REPEAT(TR_FOREVER, TR_YOYO(TR_PARALLEL(
                                          TR_MOVE_BY(beat, {0, 0.3f, 0}, .ease = TR_SINE_IN_OUT),
                                          TR_TURN_BY(beat, {0, 24, 8}, .ease = TR_SINE_IN_OUT)))));
    }
}

static void choose_options(tr_world *world, void *state) {
    fruit_game *game = state;
    if (tr_options_apply(world))
        tr_node_set_hidden(world, game->display[FRUIT_BOMB], game->options->input == FRUIT_CLICK);
    if (tr_command(world, "play") || tr_key_pressed(world, TR_KEY_SPACE)) new_game(game);
}

static void put_display_away(tr_world *world, void *state) {
    const fruit_game *game = state;
    for (int i = 0; i < FRUIT_KINDS; i++) tr_node_destroy(world, game->display[i]);
}

static void prepare_round(tr_world *world, void *state) {
    fruit_game *game = state;
    const int round = game->referee.round;
    fruit_plan_round(&game->plan, game->book, round, game->options->input, tr_world_random(world));
    game->thrown = 0;
    const bool clicks = game->options->input == FRUIT_CLICK;
    tr_pointer_set(world, &(tr_pointer_def){.highlight = clicks, .exact = !clicks});
    game->time_left = game->book->seconds;
    const tr_camera camera = fruit_camera(game->book, round);
    tr_rig_fixed(world, &camera, 2);
}

static void count_down(tr_world *world, void *state) {
    fruit_game *game = state;
    if (tr_count_down(world, &game->phase)) go(game, FRUIT_PLAYING);
}

static void ring_bell(fruit_game *game) {
    tr_sound(game->world, "bell", NULL);
    fruit_clear_sky(game);
    switch (fruit_judge(&game->referee)) {
    case FRUIT_PASSED:
        game->last_score = game->referee.score;
        fruit_next_round(&game->referee);
        go(game, FRUIT_COUNTDOWN);
        break;
    case FRUIT_FELL_SHORT: go(game, FRUIT_LOST); break;
    case FRUIT_PASSED_ALL: go(game, FRUIT_WON); break;
    }
}

static void play(tr_world *world, void *state) {
    fruit_game *game = state;
    const float gone = tr_machine_seconds(world, &game->phase), before = game->time_left;
    while (game->thrown < game->plan.count && game->plan.tosses[game->thrown].time <= gone)
        fruit_throw(game, &game->plan.tosses[game->thrown++]);

    game->time_left = tr_max(game->book->seconds - gone, 0);
    if (game->time_left == 0)
        ring_bell(game);
    else if (game->time_left <= FRUIT_HURRY && ceilf(game->time_left) < ceilf(before))
        tr_sound(world, "tick", NULL);
}

static void end_game(tr_world *world, void *state) {
    const fruit_game *game = state;
    const bool won = game->phase.current == FRUIT_WON;
    tr_best_offer(world, fruit_input_names[game->options->input], game->referee.total,
                  TR_HIGHER_IS_BETTER);
    tr_sound(world, won ? "win" : "lose", NULL);
    if (won) tr_celebrate(world);
}

static const tr_state phases[] = {
    [FRUIT_TITLE] = {"title", set_out_display, choose_options, put_display_away},
    [FRUIT_COUNTDOWN] = {"countdown", .enter = prepare_round, .tick = count_down},
    [FRUIT_PLAYING] = {"playing", .tick = play},
    [FRUIT_LOST] = {"lost", .enter = end_game},
    [FRUIT_WON] = {"won", .enter = end_game},
};

void fruit_start(tr_world *world, void *state) {
    fruit_game *game = state;
    const fruit_data *data = tr_game_data(world);
    game->world = world;
    game->options = tr_game_options(world);
    game->book = &data->book;
    game->referee = fruit_new_game(game->book);
    game->time_left = game->book->seconds;

    tr_scenery_build(world, &data->market);
    tr_ambient_start(world);
    game->basket = tr_node_create(world, tr_prefab(world, "basket"));
    const tr_camera camera = fruit_camera(game->book, 1);
    tr_camera_cut(world, &camera);
    tr_music(world, "fruit");
    tr_ambience(world, "meadow");
    tr_gravity_set(world, tr_v3(0, -game->book->gravity, 0));
    for (int kind = 0; kind < FRUIT_KINDS; kind++) {
        const char *name = game->book->kinds[kind].name;
        const tr_node_def mark = {tr_prefab(world, name), .name = name,
                                  .collider.shape = TR_SPHERE};
        game->pools[kind] = tr_pool_create(world, &(tr_pool_def){.prefab = &mark});
    }
    fruit_blade_start(game);
    tr_machine_start(world, &game->phase, phases, FRUIT_TITLE, game);
}

static void catch_clicked(fruit_game *game) {
    size_t count = 0;
    const tr_click *clicks = tr_clicks(game->world, &count);
    for (size_t i = 0; i < count; i++)
        if (clicks[i].button == TR_LEFT) fruit_catch(game, clicks[i].hit.node);
}

void fruit_tick(tr_world *world, void *state) {
    fruit_game *game = state;
    const bool was_short = fruit_judge(&game->referee) == FRUIT_FELL_SHORT;
    if (game->options->input == FRUIT_CLICK)
        catch_clicked(game);
    else
        fruit_blade_tick(game);
    if (was_short && fruit_judge(&game->referee) != FRUIT_FELL_SHORT) {
        tr_sound(world, "pass", NULL);
        tr_popup(world, tr_add(tr_node_position(world, game->basket), tr_v3(0, 3, 0)),
                 &(tr_popup_def){"reached", .style = {TR_TEXT_TITLE, .tone = TR_GOOD}});
    }

    tr_machine_tick(world, &game->phase);
    if (tr_command(world, "restart")) new_game(game);
    const int phase = game->phase.current;
    if (phase == FRUIT_COUNTDOWN || phase == FRUIT_PLAYING) tr_allow_pause(world);
}
