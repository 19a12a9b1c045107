// Controls: name what the player can do, and the same code serves a keyboard and a gamepad.
#include <troupe/troupe.h>

#define SPEED 6.0f
#define JUMP_SPEED 10.0f
#define GRAVITY 26.0f

typedef struct course {
    tr_node hen;
    float rise; // metres a second
    bool grounded;
} course;

static const tr_control_def controls[] = {
    {"left", {'a', TR_KEY_LEFT, TR_STICK_LEFT}},     {"right", {'d', TR_KEY_RIGHT, TR_STICK_RIGHT}},
    {"up", {'w', TR_KEY_UP, TR_STICK_UP}},           {"down", {'s', TR_KEY_DOWN, TR_STICK_DOWN}},
    {"jump", {TR_KEY_SPACE, TR_KEY_NONE, TR_PAD_A}},
};

static void start(tr_world *world, void *state) {
    course *game = state;
    tr_node_create(
        world, &(tr_node_def){.position = {0, -1, 0}, .collider = {TR_BOX, .size = {500, 2, 500}}});
    for (int step = 1; step <= 5; step++) {
        const tr_node_def pillar = {
            .position = tr_on_circle(290 - 36 * (float)step, 5),
            .shape = TR_CYLINDER,
            .size = {2.4f, 1.6f * (float)step, 2.4f},
            .bevel = 0.12f,
            .color = tr_color_hsv(50 * (float)step - 40, 0.5f, 1),
            .pickable = true,
        };
        tr_node_create(world, &pillar);
    }
    game->hen = tr_spawn(world, "hen", tr_v3(0, 0, 0));
    tr_rig_follow(
        world,
        &(tr_follow_def){game->hen, {{0, 4.5f, 10}, .target = {0, 1.5f, 0}}, .damping = 0.3f}, 0);
}

static void tick(tr_world *world, void *state) {
    course *game = state;
    const tr_vec2 stick = tr_control_vector(world, "left", "right", "down", "up");
    const tr_vec3 run = tr_v3(SPEED * stick.x, 0, -SPEED * stick.y);
    if (!tr_is_zero(run)) {
        const tr_quat facing = tr_node_rotation(world, game->hen);
        tr_node_set_rotation(world, game->hen, tr_quat_slerp(facing, tr_quat_facing(run), 0.25f));
    }

    if (game->grounded) game->rise = tr_control_presses(world, "jump") ? JUMP_SPEED : 0;
    game->rise -= GRAVITY * tr_delta(world);
    const tr_vec3 motion = tr_scale(tr_v3(run.x, game->rise, run.z), tr_delta(world));
    game->grounded =
        tr_move_and_slide(world, game->hen, motion, &(tr_slide_def){.center = {0, 0.5f, 0}})
            .grounded;
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    // The names are of whatever the player used last, keys or a gamepad.
    tr_ui_hint(
        ui, "%s",
        tr_ui_with_keys(
            ui, "Run with {key:up} {key:left} {key:down} {key:right}, and jump with {key:jump}"));
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Controls",
        .folders = {"."},
        .scenery = "glade.yaml",
        .controls = controls,
        .control_count = TR_COUNT(controls),
        .scene = {sizeof(course), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
