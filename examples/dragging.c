// Picking and dragging: find the node under the pointer, and carry it over the ground.
#include <troupe/troupe.h>

enum { SQUARES = 6 };

typedef struct board {
    tr_node held;
} board;

// The middle of the nearest square, along either axis.
static float snap(float at) {
    const float edge = (SQUARES - 1) / 2.0f;
    return tr_clamp(floorf(at) + 0.5f, -edge, edge);
}

static void start(tr_world *world, void *state) {
    (void)state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 4.2f, 7.4f}, .target = {0, 0.3f, 0}});
    tr_pointer_set(world, &(tr_pointer_def){.highlight = true});
    tr_spawn(world, "board", tr_v3(0, 0, 0));
    for (int i = 0; i < SQUARES; i++) {
        const tr_node_def pawn = {
            .prefab = tr_prefab(world, "pawn"),
            .name = "pawn",
            .position = {(float)i - 2.5f, 0.1f, i % 2 ? 0.5f : -1.5f},
            .color = tr_color_hsv(55 * (float)i, 0.6f, 0.95f),
            .pickable = true,
        };
        tr_node_create(world, &pawn);
    }
}

static void tick(tr_world *world, void *state) {
    board *game = state;
    if (tr_button_pressed(world, TR_LEFT)) {
        game->held = tr_hovered(world);
        tr_stop_node(world, game->held);
    }

    // With nothing held, the handle is to no node, and these calls do nothing.
    tr_vec3 at = tr_node_position(world, game->held), pointed;
    if (tr_pointer_at_height(world, 1.4f, &pointed))
        at = tr_mix(at, tr_v3(pointed.x, 0.7f, pointed.z), 0.4f);
    tr_node_set_position(world, game->held, at);

    if (tr_button_held(world, TR_LEFT)) return;
    TR_PLAY(world, game->held,
            TR_MOVE_TO(0.25f, {snap(at.x), 0.1f, snap(at.z)}, .ease = TR_QUAD_IN),
            TR_PUNCH_SCALE(0.4f, {0.2f, -0.2f, 0.2f}));
    game->held = (tr_node){0};
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Drag a pawn to another square");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Dragging",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(board), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
