// Lights: any node can shine. The sky lights the rest, so they show best at night.
#include <troupe/troupe.h>

typedef struct circle {
    tr_world *world;
    tr_node wisp;
} circle;

static const tr_sky night = {
    .zenith = TR_RGB(0x141c50),
    .horizon = TR_RGB(0x3d3f78),
    .ground = TR_RGB(0x1c1c30),
    .sunlight = TR_RGB(0x9fb4ff),
    .sun_strength = 0.2f,
    .stars = 0.8f,
    .fog = {20, 200},
};

static tr_node add_wisp(tr_world *world, tr_node parent, tr_vec3 position, tr_color color) {
    const tr_node_def wisp = {
        .parent = parent,
        .position = position,
        .shape = TR_SPHERE,
        .size = {0.3f, 0.3f, 0.3f},
        .color = color,
        .glow = 1,
        .light = {color, .range = 6, .strength = 1.2f, .halo = 1.5f},
    };
    return tr_node_create(world, &wisp);
}

static void start(tr_world *world, void *state) {
    circle *game = state;
    game->world = world;
    tr_sky_set(world, &night);
    tr_camera_cut(world, &(tr_camera){.position = {0, 5.5f, 13}, .target = {0, 1.5f, 0}});
    tr_spawn(world, "stone_circle", tr_v3(0, 0, 0));

    const tr_node wheel = tr_node_create(world, &(tr_node_def){.position = {0, 1.2f, 0}});
    TR_PLAY(world, wheel, TR_REPEAT(TR_FOREVER, TR_TURN_BY(12, {0, 360, 0})));
    for (int hue = 60; hue < 360; hue += 120)
        add_wisp(world, wheel, tr_on_circle((float)hue, 4.2f), tr_color_hsv((float)hue, 0.8f, 1));
    game->wisp = add_wisp(world, (tr_node){0}, tr_v3(0, 1, 0), (tr_color)TR_RGB(0xffb060));
    tr_node_set_name(world, game->wisp, "lamp");
}

static void tick(tr_world *world, void *state) {
    const circle *game = state;
    tr_vec3 pointed;
    if (tr_pointer_at_height(world, 1, &pointed)) tr_node_set_position(world, game->wisp, pointed);
    tr_light light = tr_node_light(world, game->wisp);
    light.range = tr_clamp(light.range + (float)tr_wheel(world), 2, 20);
    tr_node_set_light(world, game->wisp, &light);
}

static void hud(tr_ui *ui, const void *state) {
    const circle *game = state;
    tr_ui_hint(ui, "The pointer carries a light, and the wheel sets its range: %.0f m",
               tr_node_light(game->world, game->wisp).range);
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Lights",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(circle), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
