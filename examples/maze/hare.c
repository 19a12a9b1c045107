// The player's hare, and what it shares with the guards.
#include "game.h"

#define RUN_SPEED 5.4f // metres a second
#define LEAP_SPEED 9.5f

static const tr_act leap = TR_JUMP_BY(0.55f, {0, 0, 0}, .height = 2.2f);
static const tr_particles_def dust = {
    .kind = TR_PUFFS, .color = TR_RGB(0xd8cfe8), .size = {0.3f, 0.6f}, .speed = {1, 2}};

static void keep_pace(tr_world *world, tr_node node, void *data) {
    (void)data;
    const float speed = tr_agent_speed(world, node);
    tr_figure_play(world, node, speed > 0 ? "walk" : "idle", &(tr_figure_pace){.speed = speed / 4});
}

static const tr_behaviour pacing = {.tick = keep_pace};

tr_node walker_spawn(tr_world *world, const char *prefab, tr_vec3 at, const tr_agent_def *agent) {
    const game_data *data = tr_game_data(world);
    const tr_node node = tr_spawn(world, prefab, at);
    tr_agent_add(world, node, agent);
    tr_figure_attach(world, node, data->motions);
    tr_attach(world, node, &pacing);
    return node;
}

void hare_tick(tr_world *world, hare *self, const tr_nav *nav) {
    self->rest = tr_max(self->rest - tr_delta(world), 0);
    if (tr_control_presses(world, "leap") && self->rest == 0) {
        self->rest = LEAP_REST;
        self->leap = tr_play(world, tr_node_find(world, self->node, "jumper"), &leap);
        tr_burst(world, tr_node_position(world, self->node), &dust);
        tr_sound(world, "leap", NULL);
    }
    tr_agent_set_speed(world, self->node, tr_running(world, self->leap) ? LEAP_SPEED : RUN_SPEED);

    tr_vec3 goal;
    const bool pointing = tr_control_held(world, "run_to") || tr_control_presses(world, "run_to");
    if (pointing && tr_pointer_at_height(world, 0, &goal) &&
        tr_nav_nearest(nav, goal, RADIUS, NULL, &goal))
        tr_agent_go(world, self->node, goal);
    const tr_vec2 stick = tr_control_vector(world, "left", "right", "down", "up");
    tr_agent_drive(world, self->node, tr_v3(stick.x, 0, -stick.y)); // up the screen is -z
}
