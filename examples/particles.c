// Particles: a trail follows each rocket up, a burst ends it, and an emitter feeds the bonfire.
#include <troupe/troupe.h>

typedef struct display {
    tr_world *world;
} display;

static const tr_sky night = {
    .zenith = TR_RGB(0x0d1440),
    .horizon = TR_RGB(0x4a3f7a),
    .ground = TR_RGB(0x1c1c30),
    .sunlight = TR_RGB(0x9fb4ff),
    .sun_strength = 0.25f,
    .stars = 0.8f,
    .fog = {20, 200},
};

static const tr_particles_def flames = {
    .kind = TR_SPARKS,
    .rate = 70,
    .color = TR_RGB(0xffb040),
    .end_color = TR_RGBA(0xff3010, 0),
    .size = {0.6f, 1},
    .growth = -0.7f,
    .radius = 0.5f,
    .gravity = -5,
};

static void explode(tr_world *world, tr_node rocket, void *data) {
    (void)data;
    const tr_particles_def stars = {
        .kind = TR_SPARKS,
        .count = 300,
        .color = tr_node_color(world, rocket),
        .size = {0.25f, 0.45f},
        .life = {1.2f, 2.2f},
        .speed = {6, 8},
        .drag = 1.8f,
        .gravity = 1.5f,
    };
    tr_burst(world, tr_node_position(world, rocket), &stars);
}

static void launch(tr_world *world, tr_node owner, void *data) {
    (void)owner, (void)data;
    const tr_vec3 spot = tr_random_in_circle(tr_world_random(world), 8);
    const tr_color color = tr_color_hsv(tr_random_float(tr_world_random(world), 0, 360), 0.7f, 1);
    const tr_node rocket = tr_node_create(world, &(tr_node_def){.name = "rocket", .color = color});
    tr_trail(world, rocket,
             &(tr_particles_def){.kind = TR_RIBBON, .color = color, .size.min = 0.15f});
    TR_PLAY(world, rocket, TR_JUMP_TO(1.1f, {1.5f * spot.x, 9, -fabsf(spot.z)}, .height = 2.5f),
            TR_CALL(explode), TR_DESTROY());
}

static void start(tr_world *world, void *state) {
    display *game = state;
    game->world = world;
    tr_sky_set(world, &night);
    tr_camera_cut(world, &(tr_camera){.position = {0, 3, 21}, .target = {0, 6, 0}});
    const tr_node bonfire = tr_node_create(
        world, &(tr_node_def){.position = {0, 0.6f, 0}, .light = {.range = 14, .flicker = 0.3f}});
    tr_emit(world, bonfire, &flames);
    tr_every(world, bonfire, 0.7f, launch, NULL);
}

static void tick(tr_world *world, void *state) {
    if (tr_button_pressed(world, TR_LEFT)) launch(world, (tr_node){0}, state);
}

static void hud(tr_ui *ui, const void *state) {
    const display *game = state;
    tr_ui_hint(ui, "Click for more rockets. Particles: %zu", tr_particle_count(game->world));
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Particles",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(display), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
