// The rules. `tick` runs 60 times a second, and depends on nothing but the seed and the input, so
// every game can be recorded and replayed.
#include "game.h"

// The player can rebind these. Each name is also the key of a text in strings.yaml.
static const tr_control_def controls[] = {
    {"left", {'a', TR_KEY_LEFT, TR_STICK_LEFT}},     {"right", {'d', TR_KEY_RIGHT, TR_STICK_RIGHT}},
    {"up", {'w', TR_KEY_UP, TR_STICK_UP}},           {"down", {'s', TR_KEY_DOWN, TR_STICK_DOWN}},
    {"jump", {TR_KEY_SPACE, TR_KEY_NONE, TR_PAD_A}},
};

// Actions are motions written as data. tr_play runs one on a node.
static const tr_act leap = TR_JUMP_BY(0.7f, {0, 0, 0}, .height = 2);
static const tr_act blink = TR_REPEAT(6, TR_FADE_TO(0.12f, 0.2f), TR_FADE_TO(0.12f, 1));
static const tr_act twirl = TR_REPEAT(TR_FOREVER, TR_TURN_BY(2, {0, 360, 0}));

static const tr_particles_def glitter = {
    .color = TR_RGB(0xffd84d), .size = {0.15f, 0.3f}, .speed = {3, 6}, .gravity = 9};

float beam_speed(const game_state *game) { return 40 + 2 * (float)game->score; }

// Puts a new star on the other side of the island from the hero.
static void place_star(tr_world *world, game_state *game) {
    const tr_vec3 hero = tr_node_position(world, game->hero);
    const float turn = tr_random_float(tr_world_random(world), 70, 290);
    const float radius = tr_random_float(tr_world_random(world), 3, OUTER_RADIUS - 0.5f);
    const tr_vec3 place = tr_on_circle(tr_atan2(hero.x, hero.z) + turn, radius);
    tr_node_destroy(world, game->star);
    game->star = tr_spawn(world, "star", tr_v3(place.x, 1, place.z));
    tr_play(world, game->star, &twirl);
}

static void set_up_round(tr_world *world, game_state *game) {
    tr_node_destroy(world, game->hero); // harmless if there is none yet
    game->hero = tr_spawn(world, "hero", tr_v3(0, 0, 5));
    game->body = tr_node_find(world, game->hero, "body");
    game->beam_angle = 0;
    game->time_left = ROUND_SECONDS;
    game->score = 0;
    game->lives = LIVES;
    place_star(world, game);
}

static void start(tr_world *world, void *state) {
    game_state *game = state;
    game->world = world;
    tr_camera_cut(world, &(tr_camera){.position = {0, 10.5f, 16}, .target = {0, 0.6f, 0}});
    game->beam = tr_spawn(world, "beam", tr_v3(0, 0.45f, 0));
    set_up_round(world, game);
}

static void steer_hero(tr_world *world, game_state *game) {
    if (tr_control_presses(world, "jump") && !tr_running(world, game->jump))
        game->jump = tr_play(world, game->body, &leap);

    const tr_vec2 stick = tr_control_vector(world, "left", "right", "down", "up");
    const tr_vec3 way = {stick.x, 0, -stick.y}; // up the screen is -z
    if (tr_is_zero(way)) return;
    const tr_vec3 to =
        tr_add(tr_node_position(world, game->hero), tr_scale(way, RUN_SPEED * tr_delta(world)));
    const float radius = tr_clamp(tr_length(to), INNER_RADIUS, OUTER_RADIUS);
    tr_node_set_position(world, game->hero, tr_scale(tr_normalize(to), radius));
    const tr_quat facing = tr_node_rotation(world, game->hero);
    tr_node_set_rotation(world, game->hero, tr_quat_slerp(facing, tr_quat_facing(way), 0.3f));
}

static void take_star(tr_world *world, game_state *game) {
    const tr_vec3 at = tr_node_position(world, game->star);
    game->score++;
    tr_burst(world, at, &glitter);
    tr_popup(world, at, &(tr_popup_def){.number = 1});
    tr_sound(world, "star", NULL);
    place_star(world, game);
}

static void take_hit(tr_world *world, game_state *game) {
    game->lives--;
    game->recovery = tr_play(world, game->hero, &blink);
    tr_camera_shake(world, 1.5f, 0.4f);
    tr_sound(world, "ui_denied", NULL);
}

static void end_round(tr_world *world, game_state *game) {
    game->phase = OVER;
    tr_best_offer(world, "stars", game->score, TR_HIGHER_IS_BETTER);
    tr_sound(world, game->lives > 0 ? "win" : "lose", NULL);
    if (game->lives > 0) tr_celebrate(world);
}

static void tick(tr_world *world, void *state) {
    game_state *game = state;
    // A button sends a command with its id.
    if (tr_command(world, "play") || tr_command(world, "restart")) {
        set_up_round(world, game);
        game->phase = PLAYING;
    }
    game->beam_angle = tr_wrap_degrees(game->beam_angle + beam_speed(game) * tr_delta(world));
    tr_node_set_rotation(world, game->beam, tr_quat_euler(tr_v3(0, game->beam_angle, 0)));
    if (game->phase != PLAYING) return;

    tr_allow_pause(world);
    steer_hero(world, game);
    // The prefabs of the star and the beam have triggers, which notice the body's collider.
    if (tr_trigger_holds(world, game->star, game->body)) take_star(world, game);
    if (tr_trigger_holds(world, game->beam, game->body) && !tr_running(world, game->recovery))
        take_hit(world, game);
    game->time_left = tr_max(game->time_left - tr_delta(world), 0);
    if (game->lives == 0 || game->time_left == 0) end_round(world, game);
}

// What scripts see of the game, and what a replay checks on every tick.
static void describe(tr_report *report, const void *state) {
    static const char *const phases[] = {"title", "playing", "over"};
    const game_state *game = state;
    tr_report_text(report, "phase", phases[game->phase]);
    tr_report_int(report, "score", game->score);
    tr_report_int(report, "lives", game->lives);
    tr_report_float(report, "time_left", game->time_left);
}

const tr_game_def game_def = {
    .title = "Star Hop",
    .controls = controls,
    .control_count = TR_COUNT(controls),
    .folders = {"."}, // of content/: its prefabs and strings are loaded before `start`
    .scenery = "scenery.yaml",
    .scene = {.state_size = sizeof(game_state),
              .start = start,
              .tick = tick,
              .ui = game_hud,
              .describe = describe,
              .bot = game_bot},
};
