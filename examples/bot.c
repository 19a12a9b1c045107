// A bot: it plays through the pointer, as a person does, so it tests the whole game.
#include <troupe/troupe.h>

enum { HOLES = 7, GOAL = 10 };

typedef struct lawn {
    tr_node mole;
    int hole, hits;
} lawn;

static tr_vec3 place_of(int hole) { return tr_on_circle(360.0f / HOLES * (float)hole, 3.5f); }

static void pop_up(tr_world *world, lawn *game) {
    game->hole = (game->hole + tr_random_int(tr_world_random(world), 1, HOLES - 1)) % HOLES;
    game->mole = tr_spawn(world, "mole", tr_add(place_of(game->hole), tr_v3(0, -1.2f, 0)));
    TR_PLAY(world, game->mole,
            TR_YOYO(TR_MOVE_BY(0.25f, {0, 1.4f, 0}, .ease = TR_BACK_OUT), TR_WAIT(0.4f)),
            TR_DESTROY());
}

static void start(tr_world *world, void *state) {
    (void)state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 4.8f, 9.5f}, .target = {0, 0.6f, 0}});
    for (int hole = 0; hole < HOLES; hole++) tr_spawn(world, "molehill", place_of(hole));
}

static void tick(tr_world *world, void *state) {
    lawn *game = state;
    if (tr_clicked(world, game->mole)) {
        const tr_vec3 head = tr_add(place_of(game->hole), tr_v3(0, 1, 0));
        game->hits++;
        tr_popup(world, head, &(tr_popup_def){.number = 1});
        tr_burst(world, head,
                 &(tr_particles_def){.color = TR_RGB(0xffc53d), .speed = {2, 5}, .gravity = 9});
        tr_node_destroy(world, game->mole);
    }
    if (!tr_node_alive(world, game->mole)) pop_up(world, game);
}

static void bot(tr_bot *player, const void *state) {
    const lawn *game = state;
    if (game->hits >= GOAL)
        tr_bot_done(player);
    else if (tr_bot_shoot(player, game->mole))
        tr_bot_wait(player, 0.5f);
}

// What `autoplay` prints at the end, and what a recording is checked against.
static void describe(tr_report *report, const void *state) {
    const lawn *game = state;
    tr_report_int(report, "hits", game->hits);
}

static void hud(tr_ui *ui, const void *state) {
    const lawn *game = state;
    tr_ui_pips(ui, TR_ICON_STAR, game->hits, GOAL, NULL);
    tr_ui_hint(ui, "Click the mole, or run me with: autoplay --watch");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Bot",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(lawn), .start = start, .tick = tick, .ui = hud, .describe = describe,
                  .bot = bot},
    };
    return tr_main(argc, argv, &game);
}
