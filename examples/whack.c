// A whole game: click the hopping box.
#include <troupe/troupe.h>

typedef struct whack {
    tr_node mole;
    int hits;
} whack;

static const tr_act hop = TR_REPEAT(TR_FOREVER, TR_YOYO(TR_JUMP_BY(0.6f, {3, 0, 0}, .height = 2)));

static void start(tr_world *world, void *state) {
    whack *game = state;
    game->mole = tr_node_create(
        world, &(tr_node_def){.shape = TR_BOX, .color = TR_RGB(0xff8040), .pickable = true});
    tr_play(world, game->mole, &hop);
}

static void tick(tr_world *world, void *state) {
    whack *game = state;
    if (tr_clicked(world, game->mole)) game->hits++;
}

static void hud(tr_ui *ui, const void *state) {
    const whack *game = state;
    tr_ui_text(ui, "Hits: %d", game->hits);
}

int main(int argc, char **argv) {
    const tr_scene_def scene = {sizeof(whack), .start = start, .tick = tick, .ui = hud};
    return tr_main(argc, argv, &(tr_game_def){.title = "Whack", .scene = scene});
}
