// Bodies: balls that fall, bounce, roll and knock each other about.
#include <troupe/troupe.h>

typedef struct pit {
    tr_node balls[40];
    int knocks;
} pit;

static void on_contact(tr_world *world, const tr_event *event, void *state) {
    pit *game = state;
    const tr_contact *contact = event->detail;
    if (contact->speed < 5) return;
    game->knocks++;
    tr_burst(
        world, contact->point,
        &(tr_particles_def){.kind = TR_PUFFS, .count = 5, .size = {0.2f, 0.4f}, .speed = {1, 2}});
}

static void start(tr_world *world, void *state) {
    pit *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 6, 12}, .target = {0, 1.8f, 0}});
    const tr_node ring = tr_spawn(world, "pit", tr_v3(0, 0, 0)); // its walls have colliders
    tr_plane_add(world, ring);                                   // and this is its floor
    for (size_t i = 0; i < TR_COUNT(game->balls); i++) {
        const tr_vec3 spot = tr_random_in_circle(tr_world_random(world), 3);
        const float size = tr_random_float(tr_world_random(world), 0.6f, 1.2f);
        const tr_node_def ball = {
            .name = "ball",
            .position = {spot.x, 2 + 0.3f * (float)i, spot.z},
            .shape = TR_SPHERE,
            .size = {size, size, size},
            .color = tr_color_hsv(37 * (float)i, 0.6f, 1),
            .gloss = 0.6f,
        };
        game->balls[i] = tr_node_create(world, &ball);
        tr_body_add(world, game->balls[i],
                    &(tr_body_def){.mass = size, .bounce = 0.6f, .friction = 0.4f, .drag = 0.2f});
    }
    tr_subscribe(world, (tr_node){0}, TR_CONTACT, on_contact, game);
}

static void tick(tr_world *world, void *state) {
    const pit *game = state;
    tr_vec3 blast;
    if (!tr_button_pressed(world, TR_LEFT) || !tr_pointer_at_height(world, -1, &blast)) return;
    // It goes off a metre underground, so it throws them upward.
    for (size_t i = 0; i < TR_COUNT(game->balls); i++) {
        const tr_vec3 away = tr_sub(tr_node_position(world, game->balls[i]), blast);
        tr_body_push(world, game->balls[i], tr_scale(away, 20 / tr_dot(away, away)));
    }
}

static void hud(tr_ui *ui, const void *state) {
    const pit *game = state;
    tr_ui_hint(ui, "Click in the pit to set off a blast. Hard knocks: %d", game->knocks);
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "Bodies",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(pit), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
