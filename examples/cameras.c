// Cameras: a rig moves the camera for you, and each new one blends from the last.
#include <troupe/troupe.h>

enum { FIXED, FOLLOW, OVERHEAD, CHASE };

typedef struct studio {
    tr_node hen;
    int rig;
} studio;

static void use_rig(tr_world *world, const studio *game, float blend) {
    static const tr_camera wide = {.position = {0, 7, 17}, .target = {0, 1.5f, 0}};
    static const tr_camera beside = {.position = {3, 2, 6}, .target = {0, 1.2f, 0}};
    const tr_node hen = game->hen;
    switch (game->rig) {
    case FIXED: tr_rig_fixed(world, &wide, blend); break;
    case FOLLOW: tr_rig_follow(world, &(tr_follow_def){hen, beside, .damping = 0.3f}, blend); break;
    case OVERHEAD: tr_rig_orbit(world, &(tr_orbit_def){hen, .view = TR_OVERHEAD}, blend); break;
    case CHASE: tr_rig_orbit(world, &(tr_orbit_def){hen, .view = TR_CHASE}, blend); break;
    }
}

static void start(tr_world *world, void *state) {
    studio *game = state;
    tr_spawn(world, "mill", tr_v3(0, 0, -1));
    for (int degrees = 0; degrees < 360; degrees += 90)
        tr_spawn(world, "lantern", tr_on_circle((float)degrees + 45, 4));
    game->hen = tr_spawn(world, "hen", tr_v3(0, 0, 0));
    use_rig(world, game, 0);
}

static void tick(tr_world *world, void *state) {
    studio *game = state;
    const float degrees = 20 * tr_to_seconds(tr_world_time(world));
    tr_node_set_position(world, game->hen, tr_on_circle(degrees, 6.5f));
    tr_node_set_rotation(world, game->hen,
                         tr_quat_euler(tr_v3(0, degrees + 90, 6 * tr_sin(40 * degrees))));

    if (tr_command_value(world, "rig", &game->rig)) use_rig(world, game, 1);
    if (tr_key_pressed(world, 's')) tr_camera_shake(world, 2, 0.5f);
}

static void hud(tr_ui *ui, const void *state) {
    const studio *game = state;
    tr_ui_strip(ui, &(tr_box){.anchor = TR_TOP});
    TR_UI_CHOICE(ui, "rig", game->rig, "Fixed", "Follow", "Overhead", "Chase");
    tr_ui_end(ui);
    tr_ui_hint(ui, "Pick a rig. Press S to shake the camera");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Cameras",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(studio), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
