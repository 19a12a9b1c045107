// One fruit or bomb, from the throw to the basket, the blade or the grass.
#include "game.h"

typedef struct fruit {
    const fruit_rulebook *book;
    int kind;
} fruit;

static void splash(tr_world *world, tr_vec3 at, tr_color color, int count) {
    tr_burst(world, at,
             &(tr_particles_def){.count = count,
                                 .color = color,
                                 .size = {0.12f, 0.36f},
                                 .life = {0.5f, 1},
                                 .radius = 0.5f,
                                 .speed = {3, 10},
                                 .velocity = {0, 3, 0},
                                 .gravity = 18,
                                 .drag = 1});
    tr_burst(world, at,
             &(tr_particles_def){.kind = TR_PUFFS,
                                 .count = count / 3,
                                 .color = {color.r, color.g, color.b, 0.7f},
                                 .size = {0.4f, 1},
                                 .growth = 0.8f,
                                 .life = {0.25f, 0.5f},
                                 .speed = {3, 9},
                                 .drag = 5});
}

static void land_if_low(tr_world *world, tr_node node, void *state) {
    const fruit *self = state;
    const tr_vec3 at = tr_node_position(world, node);
    if (at.y >= self->book->floor) return;
    if (self->kind != FRUIT_BOMB) {
        tr_sound(world, "splat", &(tr_sound_def){.position = at});
        splash(world, at, self->book->kinds[self->kind].juice, 9);
    }
    tr_node_destroy(world, node);
}

static const tr_behaviour flying = {.state_size = sizeof(fruit), .late_tick = land_if_low};

void fruit_throw(fruit_game *game, const fruit_toss *toss) {
    tr_world *world = game->world;
    const tr_node node = tr_pool_take(world, game->pools[toss->kind]);
    tr_node_set_position(world, node, toss->from);
    tr_node_set_scale(world, node, tr_v3(toss->size, toss->size, toss->size));
    tr_node_set_color(world, node, toss->color);
    tr_body_add(world, node,
                &(tr_body_def){.velocity = toss->velocity, .spin = toss->spin, .ghost = true});
    *(fruit *)tr_attach(world, node, &flying) = (fruit){game->book, toss->kind};
    const bool bomb = toss->kind == FRUIT_BOMB;
    tr_sound(world, "throw", &(tr_sound_def){.position = toss->from, .pitch = bomb ? 0.6f : 1});
    if (!bomb) return;
    const tr_node fuse = tr_node_first_child(world, node);
    tr_emit(world, fuse,
            &(tr_particles_def){.rate = 70,
                                .color = TR_RGB(0xffd23c),
                                .size = {0.1f, 0.24f},
                                .life = {0.15f, 0.35f},
                                .speed = {2, 6},
                                .inherit = 0.8f});
    tr_emit(world, fuse,
            &(tr_particles_def){.kind = TR_PUFFS,
                                .color = TR_RGBA(0x50485c, 0.45f),
                                .size = {0.3f, 0.5f},
                                .growth = 2,
                                .life = {0.4f, 0.7f},
                                .speed = {0, 1}});
}

// Leaves a prefab that has no name and no collider where a fruit is, as large and of its tint.
static tr_node stand_in(tr_world *world, tr_node node, const char *prefab) {
    return tr_node_create(world, &(tr_node_def){tr_prefab(world, prefab),
                                                .position = tr_node_position(world, node),
                                                .scale = tr_node_scale(world, node),
                                                .color = tr_node_color(world, node)});
}

static void show_points(tr_world *world, tr_vec3 at, const fruit_kind *kind) {
    const tr_tone tone = kind->points < 0 ? TR_BAD : kind->points > 2 ? TR_ACCENT : TR_PLAIN;
    tr_popup(world, tr_add(at, tr_v3(0, 1, 0)),
             &(tr_popup_def){.number = kind->points, .style = {TR_TEXT_TITLE, .tone = tone}});
}

static void bump_basket(tr_world *world, tr_node node, void *state) {
    (void)node;
    const fruit_game *game = state;
    TR_PLAY(world, game->basket, TR_PUNCH_SCALE(0.35f, {0.12f, -0.16f, 0.12f}));
}

void fruit_catch(fruit_game *game, tr_node node) {
    tr_world *world = game->world;
    const fruit *self = tr_attached(world, node, &flying);
    if (!self) return;
    const fruit_kind *kind = &game->book->kinds[self->kind];
    const tr_vec3 at = tr_node_position(world, node),
                  basket = tr_node_position(world, game->basket);
    fruit_count_catch(&game->referee, self->kind);
    tr_sound(world, "catch",
             &(tr_sound_def){.position = at, .pitch = 1 + 0.125f * (float)self->kind});
    splash(world, at, kind->juice, 18);
    show_points(world, at, kind);

    const tr_node caught = stand_in(world, node, kind->name);
    tr_node_set_rotation(world, caught, tr_node_rotation(world, node));
    TR_PLAY(world, caught, TR_SCALE_BY(0.05f, {1.3f, 1.3f, 1.3f}),
            TR_PARALLEL(TR_JUMP_TO(0.4f, {basket.x, basket.y + 1, basket.z}, .height = 2),
                        TR_SCALE_TO(0.4f, {0.9f, 0.9f, 0.9f}, .ease = TR_CUBIC_OUT),
                        TR_TURN_BY(0.4f, {0, 0, 400})),
            TR_CALL(bump_basket, .data = game), TR_DESTROY());
    tr_node_destroy(world, node);
}

// The halves part across the stroke, and swing their cut faces toward the player.
static void split(tr_world *world, tr_node node, const fruit_kind *kind, tr_vec3 heading) {
    const tr_vec3 at = tr_node_position(world, node);
    const tr_vec3 drift =
        tr_add(tr_scale(tr_body_velocity(world, node), 0.25f), tr_scale(heading, 2));
    const tr_quat along = tr_quat_turn(tr_v3(0, 0, tr_atan2(heading.y, heading.x) - 90));
    for (int side = -1; side <= 1; side += 2) {
        const tr_node half = stand_in(world, node, kind->half);
        const tr_vec3 out = tr_rotate(along, tr_v3((float)side, 0, 0));
        tr_node_set_rotation(world, half,
                             tr_quat_mul(along, tr_quat_turn(tr_v3(0, side > 0 ? 25 : 155, 0))));
        tr_body_add(world, half,
                    &(tr_body_def){.velocity = tr_add(drift, tr_scale(out, 3.5f)),
                                   .spin = tr_scale(heading, 130 * (float)side),
                                   .ghost = true});
        TR_PLAY(world, half, TR_WAIT(0.7f),
                TR_SCALE_TO(0.35f, {0.01f, 0.01f, 0.01f}, .ease = TR_BACK_IN), TR_DESTROY());
    }
    const tr_node flash = stand_in(world, node, "slash");
    tr_node_set_rotation(world, flash, along);
    TR_PLAY(world, flash, TR_SCALE_BY(0.14f, {0.01f, 1.5f, 1}), TR_DESTROY());
    tr_sound(world, "slice", &(tr_sound_def){.position = at});
    splash(world, at, kind->juice, 36);
}

static void explode(tr_world *world, tr_vec3 at, const fruit_kind *kind) {
    tr_sound(world, "bomb", &(tr_sound_def){.position = at});
    tr_camera_shake(world, 1.2f, 0.5f);
    splash(world, at, kind->deep, 30);
    tr_burst(world, at,
             &(tr_particles_def){.kind = TR_PUFFS,
                                 .count = 26,
                                 .color = kind->juice,
                                 .end_color = TR_RGBA(0x50485c, 0),
                                 .size = {1.4f, 2.6f},
                                 .growth = 1,
                                 .life = {0.4f, 0.9f},
                                 .speed = {4, 16},
                                 .drag = 5});
    tr_burst(world, at,
             &(tr_particles_def){.kind = TR_SPARKS,
                                 .count = 30,
                                 .color = TR_RGB(0xffe9b0),
                                 .size = {0.3f, 1.2f},
                                 .life = {0.15f, 0.45f},
                                 .speed = {4, 24},
                                 .drag = 3});
}

bool fruit_cut(fruit_game *game, tr_node node, tr_vec3 heading) {
    tr_world *world = game->world;
    const fruit *self = tr_attached(world, node, &flying);
    if (!self) return false;
    const fruit_kind *kind = &game->book->kinds[self->kind];
    fruit_count_cut(&game->referee, self->kind);
    if (self->kind == FRUIT_BOMB)
        explode(world, tr_node_position(world, node), kind);
    else
        split(world, node, kind, heading);
    show_points(world, tr_node_position(world, node), kind);
    tr_node_destroy(world, node);
    return true;
}

void fruit_clear_sky(fruit_game *game) {
    tr_world *world = game->world;
    for (int kind = 0; kind < FRUIT_KINDS; kind++) {
        for (tr_pool_walk each = {.pool = game->pools[kind]}; tr_pool_next(world, &each);)
            splash(world, tr_node_position(world, each.node), (tr_color)TR_RGB(0xfff4e0), 12);
        tr_pool_clear(world, game->pools[kind]);
    }
}
