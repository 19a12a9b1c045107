// A crowd: two hundred chicks chase one hen round the hedges, and keep out of each other's way.
#include <troupe/troupe.h>

enum { CHICKS = 200, SIDE = 20 };

typedef struct yard {
    tr_nav *nav;
    tr_node hen;
} yard;

static void start(tr_world *world, void *state) {
    yard *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 8.5f, 14}, .target = {0, 0, 0}});
    game->nav = tr_nav_create(&(tr_nav_def){SIDE, SIDE, .origin = {-SIDE / 2.0f, -SIDE / 2.0f}});
    for (int degrees = 0; degrees < 360; degrees += 60) {
        const tr_vec3 spot = tr_on_circle((float)degrees, 4.6f);
        const tr_vec3 cell = {floorf(spot.x) + 0.5f, 0, floorf(spot.z) + 0.5f};
        tr_nav_set_solid(game->nav, cell, true);
        tr_spawn(world, "hedge", cell);
    }
    game->hen = tr_spawn(world, "hen", tr_v3(0, 0, 0));
    tr_agent_add(world, game->hen, &(tr_agent_def){.nav = game->nav, .speed = 7});

    // One search serves them all, which makes a member far cheaper than an agent.
    const tr_crowd brood = tr_crowd_create(world, game->nav);
    tr_crowd_set_target(world, brood, game->hen, 0.7f);
    for (int i = 0; i < CHICKS; i++) {
        const tr_vec3 spot = tr_random_in_circle(tr_world_random(world), 9);
        const float speed = tr_random_float(tr_world_random(world), 2, 4);
        const tr_node_def look = {
            .prefab = tr_prefab(world, "chick"),
            .name = "chick",
            .position = spot,
            .scale = {0.55f, 0.55f, 0.55f},
            .color = tr_color_hsv(24 + 7 * speed, 0.65f, 1),
        };
        const tr_node chick = tr_node_create(world, &look);
        tr_member_add(world, brood, chick, &(tr_member_def){.radius = 0.25f, .speed = speed});
    }
}

static void tick(tr_world *world, void *state) {
    const yard *game = state;
    tr_vec3 goal;
    if (tr_pointer_at_height(world, 0, &goal) &&
        tr_nav_nearest(game->nav, goal, 0.35f, NULL, &goal))
        tr_agent_go(world, game->hen, goal);
}

static void stop(tr_world *world, void *state) {
    (void)world;
    const yard *game = state;
    tr_nav_destroy(game->nav);
}

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_hint(ui, "Lead the hen with the pointer");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Crowd",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(yard), .start = start, .tick = tick, .stop = stop, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
