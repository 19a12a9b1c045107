// A guard walks its route until it sees the hare, runs to where it saw it last, looks round, and
// goes back.
#include "game.h"

#define WALK_SPEED 1.8f // metres a second
#define SEARCH_SECONDS 1.6f

static const tr_color calm = TR_RGB(0xffe08a), angry = TR_RGB(0xff4a3a), wary = TR_RGB(0xffa040);
static const tr_act look_round = TR_TURN_BY(SEARCH_SECONDS, {0, 360, 0}, .ease = TR_SINE_IN_OUT);

static bool spots_prey(tr_world *world, guard *self) {
    if (!tr_sees(world, self->node, self->prey, &self->sight)) return false;
    self->last_seen = tr_node_position(world, self->prey);
    return true;
}

static void start_patrol(tr_world *world, void *data) {
    const guard *self = data;
    tr_node_set_color(world, self->cone, calm);
    tr_agent_set_speed(world, self->node, WALK_SPEED);
    tr_agent_patrol(world, self->node, self->route, STOPS);
}

static void patrol(tr_world *world, void *data) {
    guard *self = data;
    if (spots_prey(world, self)) tr_machine_go(world, &self->mood, STARTLED);
}

static void startle(tr_world *world, void *data) {
    const guard *self = data;
    tr_node_set_color(world, self->cone, angry);
    tr_agent_set_speed(world, self->node, self->chase_speed);
    tr_agent_face(world, self->node, self->last_seen);
    tr_figure_gesture(world, self->node, "startle", NULL);
    tr_sound(world, "whistle", &(tr_sound_def){.position = self->last_seen});
}

static void gape(tr_world *world, void *data) {
    guard *self = data;
    if (tr_figure_ended(world, self->node)) tr_machine_go(world, &self->mood, CHASE);
}

static void chase(tr_world *world, void *data) {
    guard *self = data;
    const bool seen = spots_prey(world, self);
    tr_agent_go(world, self->node, self->last_seen);
    if (!seen && tr_agent_state(world, self->node) != TR_AGENT_MOVING)
        tr_machine_go(world, &self->mood, SEARCH);
}

static void start_search(tr_world *world, void *data) {
    guard *self = data;
    tr_node_set_color(world, self->cone, wary);
    tr_agent_stop(world, self->node);
    self->look_round = tr_play(world, self->node, &look_round);
}

static void search(tr_world *world, void *data) {
    guard *self = data;
    if (spots_prey(world, self)) {
        tr_run_stop(world, self->look_round);
        tr_machine_go(world, &self->mood, STARTLED);
    } else if (!tr_running(world, self->look_round)) {
        if (!self->fooled) tr_publish(world, &(tr_event){.topic = "shaken_off"});
        self->fooled = true;
        tr_machine_go(world, &self->mood, PATROL);
    }
}

static const tr_state moods[] = {
    [PATROL] = {"patrol", .enter = start_patrol, .tick = patrol},
    [STARTLED] = {"startled", .enter = startle, .tick = gape},
    [CHASE] = {"chase", .tick = chase},
    [SEARCH] = {"search", .enter = start_search, .tick = search},
};

// A room well away from the start, so that nobody is caught as a maze begins.
static tr_vec3 far_room(tr_random *random, const garden *maze) {
    for (;;) {
        const tr_vec3 room = garden_room(maze, tr_random_int(random, 0, maze->room_count - 1));
        if (tr_distance(room, garden_room(maze, 0)) > 5 * CELL) return room;
    }
}

void guard_post(tr_world *world, guard *self, const game_state *game) {
    tr_nav *nav = game->garden.nav;
    *self = (guard){.prey = game->hare.node,
                    .sight = {nav, .range = 7, .angle = 80},
                    .chase_speed = tr_min(3.4f + 0.25f * (float)game->level, 6)};
    for (int i = 0; i < STOPS; i++)
        self->route[i] = far_room(tr_world_random(world), &game->garden);
    // It walks as if twice as wide, which keeps it to the middle of a path.
    self->node = walker_spawn(world, "guard", self->route[0],
                              &(tr_agent_def){nav, .radius = 2 * RADIUS, .turn_rate = 300});
    self->cone = tr_sight_show(world, self->node, &self->sight);
    tr_machine_start(world, &self->mood, moods, PATROL, self);
}

int guards_alerted(const game_state *game) {
    int count = 0;
    for (int i = 0; i < game->guard_count; i++) count += game->guards[i].mood.current != PATROL;
    return count;
}
