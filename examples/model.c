// A model: content/model/toadstool.glb has a skin, and three clips that fade into one another.
#include <troupe/troupe.h>

typedef struct stage {
    tr_node toadstool;
    tr_run walk;
} stage;

static void start(tr_world *world, void *state) {
    stage *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 2.2f, 6}, .target = {0, 1, 0}});
    game->toadstool = tr_spawn(world, "toadstool", tr_v3(0, 0, 0));

    // Its bones are nodes, so they can carry things.
    const tr_node_def passenger = {
        .prefab = tr_prefab(world, "chick"),
        .name = "passenger",
        .parent = tr_node_find(world, game->toadstool, "cap"),
        .position = {0, 0.66f, 0},
        .scale = {0.5f, 0.5f, 0.5f},
    };
    tr_node_create(world, &passenger);
}

static void tick(tr_world *world, void *state) {
    stage *game = state;
    tr_vec3 goal;
    if (tr_button_pressed(world, TR_LEFT) && tr_pointer_at_height(world, 0, &goal))
        game->walk = TR_PLAY(world, game->toadstool,
                             TR_PARALLEL(TR_FACE(0.2f, goal), TR_MOVE_AT(2.2f, goal)));

    // The main clip loops, and a gesture plays once over it.
    tr_figure_play(world, game->toadstool, tr_running(world, game->walk) ? "walk" : "idle", NULL);
    if (tr_key_pressed(world, TR_KEY_SPACE))
        tr_figure_gesture(world, game->toadstool, "wave", NULL);
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Click to walk, and press Space to wave");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Model",
        .folders = {".", "model"},
        .scenery = "glade.yaml",
        .scene = {sizeof(stage), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
