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
    tr_spawn(world, "rails", tr_v3(0, 0, 0));
    for (int i = 0; i < BARS; i++) {
        const tr_node_def bar = {
            .name = "bar",
            .position = {1.1f * ((float)i - 3.5f), 0.75f, 0},
            .shape = TR_BOX,
            .size = {0.95f, 0.3f, 4.2f - 0.25f * (float)i},
            .bevel = 0.08f,
            .color = tr_color_hsv(42 * (float)i, 0.65f, 1),
            .gloss = 0.6f,
            .pickable = true,
        };
        game->bars[i] = tr_node_create(world, &bar);
    }
    tr_music(world, "backing");
}

static void strike(tr_world *world, tr_node bar, float semitone) {
    const tr_vec3 at = tr_node_position(world, bar); // it is heard from that side of the screen
    tr_sound(world, "chime", &(tr_sound_def){.position = at, .pitch = tr_pow(2, semitone / 12)});
    TR_PLAY(world, bar, TR_PUNCH(0.5f, {0, -0.15f, 0}));
    const tr_particles_def notes = {
        .color = tr_node_color(world, bar),
        .speed = {3, 5},
        .direction = {0, 1, 0},
        .spread = 20,
        .gravity = 4,
    };
    tr_burst(world, at, &notes);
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
