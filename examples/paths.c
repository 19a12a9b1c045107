// Paths: a nav knows where the walls are, and an agent finds its own way round them.
#include <troupe/troupe.h>

enum { COLUMNS = 15, ROWS = 9 };

typedef struct maze {
    tr_nav *nav;
    tr_node hen;
} maze;

// clang-format off
static const char plan[ROWS][COLUMNS + 1] = {
    "###############",
    "#    #        #",
    "#    #        #",
    "#    #  ####  #",
    "#    #     #  #",
    "#    #     #  #",
    "#    ####  #  #",
    "#          #   ",
    "#          #   ",
};
// clang-format on

static void start(tr_world *world, void *state) {
    maze *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 10, 10.5f}, .target = {0, 0, 0.3f}});
    const tr_vec2 corner = {-COLUMNS / 2.0f, -ROWS / 2.0f};
    game->nav = tr_nav_create(&(tr_nav_def){COLUMNS, ROWS, .origin = corner});
    tr_spawn(world, "maze_floor", tr_v3(0, 0, 0));
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            if (plan[row][column] != '#') continue;
            const tr_vec3 cell = {corner.x + (float)column + 0.5f, 0, corner.y + (float)row + 0.5f};
            tr_nav_set_solid(game->nav, cell, true);
            tr_spawn(world, "hedge", cell);
        }

    game->hen = tr_spawn(world, "hen", tr_v3(-4.5f, 0, -2));
    tr_agent_add(world, game->hen, &(tr_agent_def){.nav = game->nav, .radius = 0.5f, .speed = 6});
    tr_trail(world, game->hen,
             &(tr_particles_def){
                 .color = TR_RGB(0xe8504a), .size.min = 0.25f, .spacing = 0.4f, .life.min = 5});
}

static void tick(tr_world *world, void *state) {
    const maze *game = state;
    tr_vec3 goal;
    if (!tr_button_pressed(world, TR_LEFT) || !tr_pointer_at_height(world, 0, &goal)) return;
    // A click on a hedge, or outside the maze, counts as one on the nearest open ground.
    if (tr_nav_nearest(game->nav, goal, 0.5f, NULL, &goal)) tr_agent_go(world, game->hen, goal);
}

static void stop(tr_world *world, void *state) {
    (void)world;
    const maze *game = state;
    tr_nav_destroy(game->nav);
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Click anywhere in the maze");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Paths",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(maze), .start = start, .tick = tick, .stop = stop, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
