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
    return tr_node_create(world, &(tr_node_def){
                                     .parent = parent,
                                     .position = position,
                                     .shape = TR_SPHERE,
                                     .size = {0.3f, 0.3f, 0.3f},
                                     .color = color,
                                     .glow = 1,
                                     .light = {color, .range = 6, .strength = 1.2f, .halo = 1.5f},
                                 });
}

static void start(tr_world *world, void *state) {
    circle *game = state;
    game->world = world;
    tr_sky_set(world, &night);
    tr_camera_cut(world, &(tr_camera){.position = {0, 5.5f, 13}, .target = {0, 1.5f, 0}});
    tr_node_create(world, &(tr_node_def){.shape = TR_CYLINDER,
                                         .size = {14, 0.1f, 14},
                                         .texture = "slabs",
                                         .texture_size = 4});
    for (int degrees = 20; degrees < 360; degrees += 40)
        tr_node_create(world, &(tr_node_def){.position = tr_on_circle((float)degrees, 6),
                                             .rotation = {0, (float)degrees, 0},
                                             .shape = TR_BOX,
                                             .size = {1.2f, 5, 0.7f},
                                             .bevel = 0.15f,
                                             .taper = 0.3f});

    const tr_node wheel = tr_node_create(world, &(tr_node_def){.position = {0, 1.2f, 0}});
    TR_PLAY(world, wheel, TR_REPEAT(TR_FOREVER, TR_TURN_BY(12, {0, 360, 0})));
    for (int hue = 60; hue < 360; hue += 120)
        add_wisp(world, wheel, tr_on_circle((float)hue, 4.2f), tr_color_hsv((float)hue, 0.8f, 1));
    game->wisp = add_wisp(world, (tr_node){0}, tr_v3(0, 1, 0), (tr_color)TR_RGB(0xffb060));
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
