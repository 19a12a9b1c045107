// Prefabs: the shapes are in content/prefabs/village.yaml, and the code only places them.
#include <troupe/troupe.h>

static const tr_particles_def smoke = {
    .kind = TR_PUFFS,
    .rate = 6,
    .size.min = 0.4f,
    .growth = 3,
    .life.min = 3,
    .velocity = {0.3f, 0.9f, 0},
};

static void start(tr_world *world, void *state) {
    (void)state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 5, 14}, .target = {0, 2.2f, 0}});

    // A prefab's parts are found by name.
    const tr_node mill = tr_spawn(world, "mill", tr_v3(0, 0, -3));
    TR_PLAY(world, tr_node_find(world, mill, "sails"),
            TR_REPEAT(TR_FOREVER, TR_TURN_BY(9, {0, 0, 360})));
    const tr_node bakery = tr_spawn(world, "bakery", tr_v3(-6, 0, 0));
    tr_emit(world, tr_node_find(world, bakery, "chimney"), &smoke);
    tr_spawn(world, "lantern", tr_v3(-3, 0, 3));
}

static void tick(tr_world *world, void *state) {
    (void)state;
    tr_vec3 plot;
    if (!tr_button_pressed(world, TR_LEFT) || !tr_pointer_at_height(world, 0, &plot)) return;

    const float hue = tr_random_float(tr_world_random(world), 0, 360);
    // Whatever a definition sets replaces the prefab's own.
    const tr_node_def def = {
        .prefab = tr_prefab(world, "cottage"),
        .name = "cottage",
        .position = plot,
        .rotation = {0, -4 * plot.x, 0},
        .scale = {0.1f, 0.1f, 0.1f},
        .color = tr_color_hsv(hue, 0.55f, 0.85f),
    };
    const tr_node cottage = tr_node_create(world, &def);
    TR_PLAY(world, cottage, TR_SCALE_TO(0.4f, {1, 1, 1}, .ease = TR_BACK_OUT));
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Click the grass to build a cottage");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Prefabs",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {.start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
