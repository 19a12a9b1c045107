// Pools: a fountain throws coins for ever, and stops making new ones once the old come back.
#include <troupe/troupe.h>

typedef struct fountain {
    tr_world *world;
    tr_pool coins;
    int thrown;
} fountain;

static const tr_node_def coin = {
    .position = {0, 1.6f, 0},
    .shape = TR_CYLINDER,
    .size = {0.5f, 0.09f, 0.5f},
    .color = TR_RGB(0xffc53d),
    .gloss = 0.8f,
    .glow = 0.2f,
};

static void throw_coin(tr_world *world, fountain *game) {
    const tr_node node = tr_pool_take(world, game->coins); // as new, whatever became of it before
    const tr_vec3 spot = tr_random_in_circle(tr_world_random(world), 4.5f);
    game->thrown++;
    TR_PLAY(world, node,
            TR_PARALLEL(TR_JUMP_TO(1.4f, {spot.x, 0.15f, spot.z}, .height = 4.5f),
                        TR_TURN_BY(1.4f, {720, 0, 0})),
            TR_WAIT(0.8f), TR_SCALE_TO(0.3f, {0, 0, 0}),
            TR_DESTROY()); // which gives it back
}

static void start(tr_world *world, void *state) {
    fountain *game = state;
    game->world = world;
    game->coins =
        tr_pool_create(world, &(tr_pool_def){.prefab = &coin, .cap = 100, .reuse_oldest = true});
    tr_camera_cut(world, &(tr_camera){.position = {0, 4.5f, 12}, .target = {0, 2.2f, 0}});
    tr_spawn(world, "fountain", tr_v3(0, 0, 0));
}

static void tick(tr_world *world, void *state) {
    const uint64_t interval = tr_key_held(world, TR_KEY_SPACE) ? 1 : 4;
    if (tr_world_ticks(world) % interval == 0) throw_coin(world, state);
}

static void hud(tr_ui *ui, const void *state) {
    const fountain *game = state;
    tr_ui_text(ui, "Thrown: %d", game->thrown);
    tr_ui_text(ui, "Ever made: %d", tr_pool_created(game->world, game->coins));
    tr_ui_hint(ui, "Hold Space to throw faster than the pool allows");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Pools",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(fountain), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
