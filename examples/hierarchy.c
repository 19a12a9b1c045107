// Hierarchy: a child is placed relative to its parent, so turning the one carries the other round.
#include <troupe/troupe.h>

typedef struct orrery {
    tr_node planets[3], moon_arm;
} orrery;

// Returns an arm that turns about its parent once in each `year`.
static tr_node add_arm(tr_world *world, tr_node parent, float length, float year) {
    const tr_node arm = tr_node_create(world, &(tr_node_def){.parent = parent});
    const tr_node_def rod = {
        .parent = arm,
        .position = {length / 2, 0, 0},
        .shape = TR_BOX,
        .size = {length, 0.07f, 0.07f},
        .color = TR_RGB(0xd9a441),
        .gloss = 0.7f,
    };
    tr_node_create(world, &rod);
    TR_PLAY(world, arm, TR_REPEAT(TR_FOREVER, TR_TURN_BY(year, {0, 360, 0})));
    return arm;
}

static tr_node add_globe(tr_world *world, tr_node arm, const char *name, float reach, float size,
                         tr_color color) {
    const tr_node_def globe = {
        .parent = arm,
        .name = name,
        .position = {reach, 0, 0},
        .shape = TR_SPHERE,
        .size = {size, size, size},
        .color = color,
        .gloss = 0.5f,
        .pickable = true,
    };
    return tr_node_create(world, &globe);
}

static void start(tr_world *world, void *state) {
    static const char *const names[] = {"ember", "ocean", "violet"};
    orrery *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 6.8f, 11.5f}, .target = {0, 2.2f, 0}});
    const tr_node sun = tr_node_find(world, tr_spawn(world, "orrery_stand", tr_v3(0, 0, 0)), "sun");
    for (int i = 0; i < 3; i++) {
        const float reach = 2.6f + 2 * (float)i;
        const tr_node arm = add_arm(world, sun, reach, reach * reach / 2);
        const tr_color color = tr_color_hsv(10 + 140 * (float)i, 0.6f, 0.95f);
        game->planets[i] = add_globe(world, arm, names[i], reach, 1.1f, color);
    }
    game->moon_arm = add_arm(world, game->planets[1], 1, 2);
    add_globe(world, game->moon_arm, "moon", 1, 0.45f, (tr_color)TR_RGB(0xfbf3df));
}

static void tick(tr_world *world, void *state) {
    const orrery *game = state;
    for (size_t i = 0; i < TR_COUNT(game->planets); i++) {
        if (!tr_clicked(world, game->planets[i])) continue;
        // A new parent leaves the node where it is in the world, so it must then travel.
        tr_node_set_parent(world, game->moon_arm, game->planets[i]);
        TR_PLAY(world, game->moon_arm, TR_JUMP_TO(0.6f, {0, 0, 0}, .height = 2));
    }
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Click a planet to give it the moon");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Hierarchy",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(orrery), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
