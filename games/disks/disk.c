// One disk, from its trap to its end.
#include "game.h"

#define HIT_STOP 0.08f // seconds
#define SWELL 1.2f

typedef struct disk {
    disks_game *game;
    const disks_class *kind;
    float size;
} disk;

static void burst(tr_world *world, tr_node node, const char *sound, float size, int count) {
    const tr_vec3 at = tr_node_position(world, node);
    tr_sound(world, sound, &(tr_sound_def){.position = at});
    tr_burst(world, at,
             &(tr_particles_def){.count = count,
                                 .color = tr_node_color(world, node),
                                 .size = {size / 14, size / 5},
                                 .life = {0.9f, 1.6f},
                                 .radius = size / 3,
                                 .speed = {3, 11},
                                 .gravity = 14,
                                 .drag = 0.8f,
                                 .has_floor = true});
    tr_burst(world, at,
             &(tr_particles_def){.kind = TR_PUFFS,
                                 .count = count / 5,
                                 .color = tr_color_mix(tr_node_color(world, node),
                                                       (tr_color)TR_RGBA(0xffffff, 0.2f), 0.4f),
                                 .size = {size / 3, size / 2},
                                 .growth = 1.2f,
                                 .life = {0.35f, 0.6f},
                                 .speed = {2, 6},
                                 .drag = 4});
}

static void land_if_low(tr_world *world, tr_node node, void *state) {
    const disk *self = state;
    if (tr_node_position(world, node).y >= 0) return;
    disks_count_landing(&self->game->referee);
    burst(world, node, "land", self->size / 2, 10);
    tr_node_destroy(world, node);
}

static const tr_behaviour flying = {.state_size = sizeof(disk), .late_tick = land_if_low};

static tr_body_def body_of(float size, tr_vec3 velocity, bool ghost) {
    return (tr_body_def){.velocity = velocity,
                         .mass = size * size,
                         .radius = size * 0.4f,
                         .drag = DISKS_DRAG,
                         .bounce = 0.6f,
                         .ghost = ghost};
}

static void turn_solid(tr_world *world, tr_node node, void *state) {
    const disk *self = state;
    const tr_body_def solid = body_of(self->size, tr_body_velocity(world, node), false);
    tr_body_add(world, node, &solid);
}

// The only place where the two kinds of motion differ.
static void fly(disk *self, tr_node node, tr_vec3 velocity) {
    tr_world *world = self->game->world;
    if (self->game->options->motion == DISKS_KINEMATIC) {
        TR_PLAY(world, node, TR_FLY(600, self->game->data->book.gravity, velocity));
        return;
    }
    // Disks that leave one trap together pass through each other until they are clear of it.
    const tr_body_def ghost = body_of(self->size, velocity, true);
    tr_body_add(world, node, &ghost);
    tr_after(world, node, 0.7f, turn_solid, self);
}

void disks_throw(disks_game *game, const disks_launch *launch) {
    tr_world *world = game->world;
    const tr_node node = tr_pool_take(world, game->pool);
    const char *marks = launch->kind->marks;
    if (marks) tr_node_create(world, &(tr_node_def){tr_prefab(world, marks), .parent = node});
    tr_node_set_position(world, node, launch->from);
    tr_node_set_scale(world, node, tr_scale(tr_v3(1, 0.1f, 1), launch->size));
    tr_node_set_color(world, node, launch->color);

    // It banks into its flight, tips its face to the shooter, and spins.
    const tr_quat bank = tr_quat_turn(tr_v3(0, 0, launch->velocity.x));
    tr_node_set_rotation(world, node, tr_quat_mul(bank, tr_quat_turn(tr_v3(58, 0, 0))));
    TR_PLAY(world, node, TR_REPEAT(TR_FOREVER, TR_TURN_BY(1.2f, {0, 360, 0})));

    disk *self = tr_attach(world, node, &flying);
    *self = (disk){game, launch->kind, launch->size};
    fly(self, node, launch->velocity);
    tr_trail(world, node,
             &(tr_particles_def){
                 .kind = TR_RIBBON,
                 .color = tr_color_mix(launch->color, (tr_color)TR_RGBA(0xffffff, 0.1f), 0.55f),
                 .size.min = launch->size / 3,
                 .life.min = 0.45f});
    tr_sound(world, "launch", &(tr_sound_def){.position = launch->from});
    tr_burst(world, launch->from,
             &(tr_particles_def){.kind = TR_PUFFS,
                                 .count = 5,
                                 .color = TR_RGBA(0xfff4e0, 0.6f),
                                 .size = {0.8f, 1.4f},
                                 .growth = 1,
                                 .speed = {1, 4},
                                 .drag = 4});
}

static void shatter(tr_world *world, tr_node husk, void *data) {
    (void)data;
    burst(world, husk, "hit", tr_node_scale(world, husk).x / SWELL, 44);
    tr_camera_shake(world, 0.18f, 0.22f);
}

// The hit-stop. A white-hot husk hangs where the disk was, while the other disks fly on.
static void leave_husk(tr_world *world, tr_node node) {
    const tr_node husk = tr_node_create(
        world,
        &(tr_node_def){tr_prefab(world, "husk"), .position = tr_node_position(world, node),
                       .scale = tr_node_scale(world, node), .color = tr_node_color(world, node)});
    tr_node_set_rotation(world, husk, tr_node_rotation(world, node));
    TR_PLAY(world, husk, TR_SCALE_BY(HIT_STOP, {SWELL, SWELL, SWELL}, .ease = TR_CUBIC_OUT),
            TR_CALL(shatter), TR_DESTROY());
}

void disks_shoot(disks_game *game, const tr_click *shot) {
    tr_world *world = game->world;
    const tr_node node = shot->hit.node;
    const disk *target = tr_attached(world, node, &flying);
    const tr_vec3 struck = target ? shot->hit.point : tr_ray_point(shot->ray, 24);
    tr_sound(world, "shot", &(tr_sound_def){.position = struck});
    tr_burst(world, struck,
             &(tr_particles_def){.kind = TR_SPARKS,
                                 .count = 12,
                                 .color = TR_RGB(0xffe9b0),
                                 .size = {0.15f, 0.4f},
                                 .life = {0.12f, 0.28f},
                                 .speed = {2, 7}});
    if (!target) return;
    disks_count_hit(&game->referee, target->kind);
    leave_husk(world, node);
    tr_popup(world, tr_add(tr_node_position(world, node), tr_v3(0, 0.7f * target->size, 0)),
             &(tr_popup_def){.number = target->kind->points, .style.size = TR_TEXT_TITLE});
    tr_node_destroy(world, node);
}
