// State machines and events: each hen has a mind of her own, and all of them hear one alarm.
#include <troupe/troupe.h>

enum { PECKING, STROLLING, FLEEING };

typedef struct hen {
    tr_node node;
    tr_machine mind;
    tr_vec3 head; // where her label floats
} hen;

typedef struct flock {
    hen hens[5];
} flock;

static void peck(tr_world *world, void *data) {
    const hen *self = data;
    TR_PLAY(world, self->node, TR_REPEAT(3, TR_YOYO(TR_TURN_BY(0.2f, {40, 0, 0})), TR_WAIT(0.2f)));
}

static void stroll(tr_world *world, void *data) {
    const hen *self = data;
    const tr_vec3 goal = tr_random_in_circle(tr_world_random(world), 5);
    TR_PLAY(world, self->node, TR_FACE(0.3f, goal), TR_MOVE_AT(1.5f, goal));
}

static void flee(tr_world *world, void *data) {
    const hen *self = data;
    const tr_vec3 goal = tr_on_circle(tr_random_float(tr_world_random(world), 70, 290), 8);
    TR_PLAY(world, self->node, TR_FACE(0.1f, goal), TR_JUMP_TO(0.9f, goal, .height = 2.5f));
}

static void go_on_when_done(tr_world *world, void *data) {
    hen *self = data;
    if (tr_node_busy(world, self->node)) return;
    tr_machine_go(world, &self->mind, self->mind.current == STROLLING ? PECKING : STROLLING);
}

static const tr_state moods[] = {
    [PECKING] = {"pecking", .enter = peck, .tick = go_on_when_done},
    [STROLLING] = {"strolling", .enter = stroll, .tick = go_on_when_done},
    [FLEEING] = {"fleeing", .enter = flee, .tick = go_on_when_done},
};

static void on_alarm(tr_world *world, const tr_event *event, void *data) {
    (void)event;
    hen *self = data;
    tr_machine_go(world, &self->mind, FLEEING);
}

static void start(tr_world *world, void *state) {
    flock *game = state;
    tr_camera_cut(world, &(tr_camera){.position = {0, 5, 12}, .target = {0, 1.2f, 0}});
    for (int i = 0; i < (int)TR_COUNT(game->hens); i++) {
        hen *each = &game->hens[i];
        each->node = tr_spawn(world, "hen", tr_on_circle(72 * (float)i, 3.5f));
        tr_machine_start(world, &each->mind, moods, i % 2 ? PECKING : STROLLING, each);
        tr_subscribe(world, each->node, "alarm", on_alarm, each);
    }
}

static void tick(tr_world *world, void *state) {
    flock *game = state;
    if (tr_key_pressed(world, TR_KEY_SPACE)) tr_publish(world, &(tr_event){.topic = "alarm"});
    for (hen *each = game->hens; each < game->hens + TR_COUNT(game->hens); each++) {
        tr_machine_tick(world, &each->mind);
        each->head = tr_add(tr_node_position(world, each->node), tr_v3(0, 1.9f, 0));
    }
}

static void hud(tr_ui *ui, const void *state) {
    const flock *game = state;
    for (size_t i = 0; i < TR_COUNT(game->hens); i++) {
        tr_ui_column(ui, &(tr_box){.point = &game->hens[i].head, .apart = true});
        tr_ui_label(ui, tr_machine_name(&game->hens[i].mind), NULL);
        tr_ui_end(ui);
    }
    tr_ui_hint(ui, "Press Space to raise the alarm");
}

int main(int argc, char **argv) {
    const tr_game_def game = {
        .title = "States",
        .folders = {"."},
        .scenery = "glade.yaml",
        .scene = {sizeof(flock), .start = start, .tick = tick, .ui = hud},
    };
    return tr_main(argc, argv, &game);
}
