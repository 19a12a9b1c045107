// The score and the phases of a run.
#include "game.h"

static const tr_control_def controls[] = {
    {"left", {'a', TR_KEY_LEFT, TR_STICK_LEFT}},
    {"right", {'d', TR_KEY_RIGHT, TR_STICK_RIGHT}},
    {"up", {'w', TR_KEY_UP, TR_STICK_UP}},
    {"down", {'s', TR_KEY_DOWN, TR_STICK_DOWN}},
    {"run_to", {TR_MOUSE_LEFT}},
    {"leap", {TR_KEY_SPACE, TR_MOUSE_RIGHT, TR_PAD_A}},
};

static const tr_camera overhead = {.position = {0, 18, 10}, .target = {0, 0, -1}, .fov = 44};
static const tr_camera close_up = {.position = {-3.8f, 5.5f, 5}, .target = {-3.8f, 0.8f, 0}};

static void enter_maze(tr_world *world, game_state *game, int level) {
    for (int i = 0; i < game->guard_count; i++) tr_node_destroy(world, game->guards[i].node);
    tr_node_destroy(world, game->hare.node);
    game->level = level;
    garden_grow(world, &game->garden, level);
    game->hare = (hare){.node = walker_spawn(world, "hare", garden_room(&game->garden, 0),
                                             &(tr_agent_def){game->garden.nav, .radius = RADIUS})};
    game->guard_count = level < MAX_GUARDS ? level + 1 : MAX_GUARDS;
    for (int i = 0; i < game->guard_count; i++) guard_post(world, &game->guards[i], game);
    tr_rig_follow(world, &(tr_follow_def){game->hare.node, overhead, .damping = 0.25f}, 0);
}

static void score(tr_world *world, game_state *game, const char *text, int points) {
    game->score += points;
    tr_popup(world, tr_add(tr_node_position(world, game->hare.node), tr_v3(0, 2, 0)),
             &(tr_popup_def){.key = text, .number = points, .style.tone = TR_GOOD});
}

static void shaken_off(tr_world *world, const tr_event *event, void *data) {
    game_state *game = data;
    score(world, game, event->topic, SHAKE_POINTS * game->level);
    tr_sound(world, "star", NULL);
}

static void play(tr_world *world, void *state) {
    game_state *game = state;
    tr_allow_pause(world);
    tr_music(world, guards_alerted(game) ? "chase" : "tiptoe");
    hare_tick(world, &game->hare, game->garden.nav);

    const tr_vec3 at = tr_node_position(world, game->hare.node);
    bool touched = false;
    for (int i = 0; i < game->guard_count; i++) {
        tr_machine_tick(world, &game->guards[i].mood);
        touched |= tr_distance(at, tr_node_position(world, game->guards[i].node)) < 2 * RADIUS;
    }
    if (tr_distance(at, game->garden.exit) < CELL / 2)
        tr_machine_go(world, &game->phase, ESCAPED);
    else if (touched && !tr_running(world, game->hare.leap))
        tr_machine_go(world, &game->phase, CAUGHT);
}

static void escape(tr_world *world, void *state) {
    game_state *game = state;
    const tr_vec3 hole = game->garden.exit;
    score(world, game, NULL, EXIT_POINTS * game->level);
    tr_sound(world, "pass", NULL);
    tr_agent_remove(world, game->hare.node);
    TR_PLAY(world, game->hare.node, TR_JUMP_TO(0.8f, {hole.x, -2, hole.z}, .height = 3));
}

static void burrow(tr_world *world, void *state) {
    game_state *game = state;
    if (tr_machine_seconds(world, &game->phase) < 1.5f) return;
    enter_maze(world, game, game->level + 1);
    tr_machine_go(world, &game->phase, PLAYING);
}

static void show_title(tr_world *world, void *state) {
    game_state *game = state;
    enter_maze(world, game, 1);
    tr_rig_follow(world, &(tr_follow_def){game->hare.node, .camera = close_up}, 0);
    tr_music(world, "tiptoe");
}

static void be_caught(tr_world *world, void *state) {
    game_state *game = state;
    for (int i = 0; i < game->guard_count; i++) tr_agent_stop(world, game->guards[i].node);
    tr_agent_face(world, game->hare.node,
                  tr_add(tr_node_position(world, game->hare.node), close_up.position));
    tr_rig_follow(world, &(tr_follow_def){game->hare.node, .camera = close_up}, 0.8f);
    tr_figure_gesture(world, game->hare.node, "droop", NULL);
    tr_best_offer(world, "score", game->score, TR_HIGHER_IS_BETTER);
    tr_camera_shake(world, 1.5f, 0.4f);
    tr_music(world, NULL);
    tr_sound(world, "lose", NULL);
}

static const tr_state phases[] = {
    [TITLE] = {"title", .enter = show_title},
    [PLAYING] = {"playing", .tick = play},
    [ESCAPED] = {"escaped", .enter = escape, .tick = burrow},
    [CAUGHT] = {"caught", .enter = be_caught},
};

static void start(tr_world *world, void *state) {
    game_state *game = state;
    tr_subscribe(world, (tr_node){0}, "shaken_off", shaken_off, game);
    tr_machine_start(world, &game->phase, phases, TITLE, game);
}

static void tick(tr_world *world, void *state) {
    game_state *game = state;
    if (tr_command(world, "play") || tr_command(world, "restart")) {
        game->score = 0;
        enter_maze(world, game, 1);
        tr_machine_go(world, &game->phase, PLAYING);
    }
    tr_machine_tick(world, &game->phase);
}

static void describe(tr_report *report, const void *state) {
    const game_state *game = state;
    tr_report_text(report, "phase", tr_machine_name(&game->phase));
    tr_report_int(report, "level", game->level);
    tr_report_int(report, "score", game->score);
    tr_report_int(report, "alerted", guards_alerted(game));
}

static bool load(const tr_loading *loading, tr_error *error) {
    game_data *data = loading->data;
    data->motions = tr_repertoire_load(loading->content, "motions.yaml", error);
    return data->motions != NULL;
}

const tr_game_def game_def = {
    .title = "Hedge Hare",
    .controls = controls,
    .control_count = TR_COUNT(controls),
    .folders = {"."},
    .scenery = "scenery.yaml",
    .data_size = sizeof(game_data),
    .load = load,
    .scene = {.state_size = sizeof(game_state),
              .start = start,
              .tick = tick,
              .rules = game_rules,
              .ui = game_hud,
              .describe = describe,
              .bot = game_bot},
};
