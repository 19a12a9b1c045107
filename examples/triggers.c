// Triggers: colliders that stop nothing, and tell you what enters and leaves them.
#include <troupe/troupe.h>

typedef struct garden {
    tr_node hen;
    int lit;
} garden;

// The event's `node` is the trigger, and its `other` is the visitor.
static void on_enter(tr_world *world, const tr_event *event, void *state) {
    garden *game = state;
    game->lit++;
    TR_PLAY(world, event->node, TR_TINT_TO(0.15f, TR_RGB(0xffc53d)));
    const tr_particles_def sparkle = {
        .kind = TR_SPARKS,
        .rate = 90,
        .radius = 1.3f,
        .color = TR_RGB(0xffd98a),
        .size = {0.15f, 0.3f},
        .gravity = -7,
    };
    tr_emit(world, event->node, &sparkle);
}

static void on_leave(tr_world *world, const tr_event *event, void *state) {
    garden *game = state;
    game->lit--;
    TR_PLAY(world, event->node, TR_TINT_TO(1.5f, TR_RGB(0x7f9fe0)));
    tr_emit_stop(world, event->node);
}

static void start(tr_world *world, void *state) {
    garden *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 6.5f, 12.5f}, .target = {0, 1, 0}});
    game->hen = tr_spawn(world, "hen", tr_v3(0, 0, 0)); // the prefab has a solid collider
    for (int degrees = 30; degrees < 360; degrees += 60) {
        const tr_node_def pad = {
            .prefab = tr_prefab(world, "plinth"),
            .name = "pad",
            .position = tr_on_circle((float)degrees, 4.5f),
            .size = {3, 0.2f, 3},
            .color = TR_RGB(0x7f9fe0),
            .collider = {TR_CYLINDER, .size = {2, 2, 2}, .trigger = true},
        };
        tr_node_create(world, &pad);
    }
    tr_subscribe(world, (tr_node){0}, TR_TRIGGER_ENTER, on_enter, game);
    tr_subscribe(world, (tr_node){0}, TR_TRIGGER_EXIT, on_leave, game);
}

static void tick(tr_world *world, void *state) {
    const garden *game = state;
    tr_vec3 goal;
    if (!tr_button_pressed(world, TR_LEFT) || !tr_pointer_at_height(world, 0, &goal)) return;
    TR_PLAY(world, game->hen, TR_PARALLEL(TR_FACE(0.15f, goal), TR_MOVE_AT(6, goal)));
}

static void hud(tr_ui *ui, const void *state) {
    const garden *game = state;
    tr_ui_hint(ui, "Click to walk the hen on and off the pads. Pads lit: %d", game->lit);
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Triggers",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(garden), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
