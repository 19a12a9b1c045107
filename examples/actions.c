// Actions: small steps, put in sequence and in parallel, make a whole dance.
#include <troupe/troupe.h>

typedef struct chorus {
    tr_node chicks[7];
    tr_action leap;
    int leaps, airborne;
} chorus;

static const tr_act sway =
    TR_REPEAT(TR_FOREVER, TR_YOYO(TR_TURN_BY(0.4f, {0, 0, 16}, .ease = TR_SINE_IN_OUT)));

static void landed(tr_world *world, tr_node chick, void *state) {
    chorus *game = state;
    game->leaps++;
    game->airborne--;
    tr_burst(world, tr_node_position(world, chick),
             &(tr_particles_def){.kind = TR_PUFFS, .size = {0.3f, 0.5f}, .speed = {1, 2}});
}

static void start(tr_world *world, void *state) {
    chorus *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 2.6f, 8}, .target = {0, 1.6f, 0}});
    for (int i = 0; i < (int)TR_COUNT(game->chicks); i++) {
        const tr_node_def chick = {
            .prefab = tr_prefab(world, "chick"),
            .name = "dancer",
            .position = {1.4f * (float)(i - 3), 0, 0},
            .rotation = {0, 0, -8},
            .color = tr_color_hsv(50 * (float)i, 0.5f, 1),
        };
        game->chicks[i] = tr_node_create(world, &chick);
        tr_play(world, game->chicks[i], &sway);
    }

    // A stored action is checked once, and shared by all its runs.
    const tr_act leap = TR_SEQUENCE(
        TR_SCALE_TO(0.15f, {1.3f, 0.6f, 1.3f}, .ease = TR_QUAD_OUT),
        TR_PARALLEL(TR_JUMP_BY(0.8f, {0, 0, 0}, .height = 2.8f),
                    TR_TURN_BY(0.8f, {0, 360, 0}, .ease = TR_SINE_IN_OUT),
                    TR_SCALE_TO(0.3f, {0.85f, 1.25f, 0.85f})),
        TR_CALL(landed, .data = game), TR_SCALE_TO(0.6f, {1, 1, 1}, .ease = TR_ELASTIC_OUT));
    game->leap = tr_action_create(world, &leap);
}

static void tick(tr_world *world, void *state) {
    chorus *game = state;
    if (!tr_key_pressed(world, TR_KEY_SPACE) || game->airborne > 0) return;
    game->airborne = TR_COUNT(game->chicks);
    tr_play_staggered(world, game->chicks, TR_COUNT(game->chicks), 0.1f, game->leap, NULL);
}

static void hud(tr_ui *ui, const void *state) {
    const chorus *game = state;
    tr_ui_hint(ui, "Press Space to send a wave down the line. Leaps: %d", game->leaps);
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Actions",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(chorus), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
