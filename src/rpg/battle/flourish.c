// Passing effects, each of which ends by itself.
#include "rpg/battle/show.h"

#include <troupe/action.h>

#define SPIKE_SPACING 0.9f
#define GOLDEN_ANGLE 137.5f // by which points turn to cover a disc evenly

enum { MOST_SPIKES = 18, MOST_RING_PARTICLES = 36 };

void tr_flourish_glint(tr_world *world, tr_vec3 point, tr_color color, float size) {
    tr_burst(world, point,
             &(tr_particles_def){TR_SPARKS, 1, .color = color, .size.min = size, .life.min = 0.2f,
                                 .growth = 0.4f});
    tr_burst(world, point,
             &(tr_particles_def){TR_SPARKS, 1, .size.min = size / 2, .life.min = 0.12f});
}

static const tr_act die_down = TR_SEQUENCE(TR_FADE_TO(0.35f, 0, .ease = TR_QUAD_OUT), TR_DESTROY());

void tr_flourish_light(tr_world *world, tr_vec3 point, tr_color color, float range) {
    const tr_node_def lamp = {.position = point, .light = {color, range, .strength = 1.5f}};
    tr_play(world, tr_node_create(world, &lamp), &die_down);
}

void tr_flourish_ring(tr_world *world, tr_vec3 center, float radius, tr_particles_def each) {
    const int count = each.count < MOST_RING_PARTICLES ? each.count : MOST_RING_PARTICLES;
    const float rise = each.direction.y;
    each.count = 1;
    for (int i = 0; i < count; i++) {
        const tr_vec3 way = tr_yawed(tr_v3(0, 0, 1), 360 * (float)i / (float)count);
        each.direction = tr_raised(way, rise);
        tr_burst(world, tr_add(center, tr_scale(way, radius)), &each);
    }
}

static const tr_act thrust =
    TR_SEQUENCE(TR_SCALE_TO(0.12f, {1, 1, 1}, .ease = TR_BACK_OUT), TR_WAIT(0.12f),
                TR_MOVE_BY(0.25f, {0, -1.2f, 0}, .ease = TR_QUAD_IN), TR_DESTROY());

void tr_flourish_spikes(tr_world *world, const tr_footprint *disc, tr_color color) {
    const int count = 3 + (int)tr_min(4 * disc->length / SPIKE_SPACING, MOST_SPIKES - 3);
    const float start = tr_show_degrees(world, GOLDEN_ANGLE);
    const tr_node patch = tr_node_create(
        world, &(tr_node_def){.position = disc->origin, .scale = {0.6f, 0.01f, 0.6f}});
    for (int i = 0; i < count; i++) {
        const float out = sqrtf(((float)i + 1) / (float)count),
                    yaw = start + (float)i * GOLDEN_ANGLE;
        const float height = 0.7f + 0.3f * (float)(i % 3);
        tr_node_create(
            world,
            &(tr_node_def){
                .parent = patch,
                .shape = TR_CONE,
                .sides = 4,
                .faceted = true,
                .size = {0.5f, height, 0.5f},
                .position = tr_yawed(tr_v3(0, height * 0.4f, out * disc->length * 0.85f), yaw),
                .rotation = {24 * out, yaw, 0},
                .color = tr_color_mix(color, TR_SHOW_WHITE, 0.15f * (float)(i % 3)),
                .gloss = 0.6f,
                .glow = 0.25f,
                .no_shadow = true,
            });
    }
    tr_play(world, patch, &thrust);
}

static const tr_act soar =
    TR_SEQUENCE(TR_PARALLEL(TR_SCALE_TO(0.7f, {0.6f, 1, 0.6f}, .ease = TR_EXPO_OUT),
                            TR_FADE_TO(0.7f, 0, .ease = TR_CUBIC_IN)),
                TR_DESTROY());

void tr_flourish_column(tr_world *world, tr_vec3 foot, tr_color color, float height) {
    const tr_node_def shaft = {.shape = TR_CYLINDER,
                               .taper = 0.3f,
                               .size = {2.2f, height, 2.2f},
                               .position = {0, height / 2, 0},
                               .glow = 1.5f,
                               .opacity = 0.35f,
                               .no_shadow = true};
    const tr_node_def column = {.position = foot,
                                .scale = {1, 0.1f, 1},
                                .color = color,
                                .children = &shaft,
                                .child_count = 1};
    tr_play(world, tr_node_create(world, &column), &soar);
    tr_flourish_ring(world, tr_raised(foot, 0.1f), 0.7f,
                     (tr_particles_def){TR_SPARKS, (int)(6 * height), .color = color,
                                        .size = {0.15f, 0.32f}, .speed = {1, 1.5f * height},
                                        .direction = {0, 6, 0}, .drag = 1.5f, .growth = -0.6f});
}

void tr_flourish_sparks(tr_world *world, const tr_footprint *disc, tr_color color, int count) {
    tr_burst(world, tr_raised(disc->origin, 0.2f),
             &(tr_particles_def){TR_SPARKS, count, .color = color, .size = {0.15f, 0.4f},
                                 .life = {0.3f, 0.6f}, .radius = disc->length * 0.7f,
                                 .speed = {1.5f, 4}, .direction = {0, 1, 0}, .spread = 35,
                                 .growth = -0.6f});
}

void tr_flourish_ribbon(tr_world *world, tr_node node, tr_color color, float width, float seconds) {
    tr_trail(
        world, node,
        &(tr_particles_def){TR_RIBBON, .color = color, .size.min = width, .life.min = seconds});
}
