// Sound: one effect from content/sounds.yaml, played at eight pitches over a looping tune.
#include <troupe/troupe.h>

enum { BARS = 8 };

typedef struct xylophone {
    tr_node bars[BARS];
} xylophone;

static const float semitones[BARS] = {0, 2, 4, 5, 7, 9, 11, 12}; // a major scale

static void start(tr_world *world, void *state) {
    xylophone *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 4.4f, 7.5f}, .target = {0, 1.2f, 0}});
    for (int side = -1; side <= 1; side += 2)
        tr_node_create(world, &(tr_node_def){.position = {0, 0.3f, (float)side},
                                             .rotation = {0, 4 * (float)side, 0},
                                             .shape = TR_BOX,
                                             .size = {9.4f, 0.6f, 0.3f},
                                             .color = TR_RGB(0x8a5a3b),
                                             .texture = "wood"});
    for (int i = 0; i < BARS; i++)
        game->bars[i] = tr_node_create(world, &(tr_node_def){
                                                  .name = "bar",
                                                  .position = {1.1f * ((float)i - 3.5f), 0.75f, 0},
                                                  .shape = TR_BOX,
                                                  .size = {0.95f, 0.3f, 4.2f - 0.25f * (float)i},
                                                  .bevel = 0.08f,
                                                  .color = tr_color_hsv(42 * (float)i, 0.65f, 1),
                                                  .gloss = 0.6f,
                                                  .pickable = true,
                                              });
    tr_music(world, "backing");
}

static void strike(tr_world *world, tr_node bar, float semitone) {
    const tr_vec3 at = tr_node_position(world, bar); // it is heard from that side of the screen
    tr_sound(world, "chime", &(tr_sound_def){.position = at, .pitch = tr_pow(2, semitone / 12)});
    TR_PLAY(world, bar, TR_PUNCH(0.5f, {0, -0.15f, 0}));
    tr_burst(world, at,
             &(tr_particles_def){.color = tr_node_color(world, bar),
                                 .speed = {3, 5},
                                 .direction = {0, 1, 0},
                                 .spread = 20,
                                 .gravity = 4});
}

static void tick(tr_world *world, void *state) {
    const xylophone *game = state;
    for (int i = 0; i < BARS; i++)
        if (tr_clicked(world, game->bars[i]) || tr_key_pressed(world, (tr_key)('1' + i)))
            strike(world, game->bars[i], semitones[i]);
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Click the bars, or press 1 to 8");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Sound",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(xylophone), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
