// The floor, the light and the camera, fitted to a subject of any size.
#include "viewer.h"

#define FLOOR_COLOR TR_RGB(0x66748c)
static const float lens = 32; // degrees

// Light, shadows and depth are tuned for things from a hand to a hill, so others are scaled.
static float scale_for(float length) {
    float scale = 1;
    for (int i = 0; i < 30 && length * scale > 100; i++) scale /= 10;
    for (int i = 0; i < 30 && length * scale < 0.2f; i++) scale *= 10;
    return scale;
}

// The largest length of 1, 2 or 5 times a power of ten that is within `most`.
static float round_length(float most) {
    const float power = powf(10, floorf(log10f(most)));
    return power * (most >= 5 * power ? 5.0f : most >= 2 * power ? 2.0f : 1);
}

static void add_line(tr_world *world, tr_node parent, tr_vec3 at, tr_vec3 size, tr_color color) {
    tr_node_create(world, &(tr_node_def){.parent = parent,
                                         .shape = TR_PLANE,
                                         .position = at,
                                         .size = size,
                                         .color = color,
                                         .no_shadow = true});
}

// A round grid. The lines through its middle are red for x and blue for z.
static void build_floor(tr_world *world, const view_stage *stage) {
    const tr_color plain = TR_RGB(0x8d9ab1), x = TR_RGB(0xe08a80), z = TR_RGB(0x86b4f0);
    const float cell = stage->cell * stage->scale, lift = stage->radius * 0.002f;
    const int cells = stage->cells;
    const float reach = (float)cells * cell;
    const tr_node floor =
        tr_node_create(world, &(tr_node_def){.name = "grid", .parent = stage->root});
    add_line(world, floor, tr_v3(0, -3 * lift, 0), tr_v3(reach * 200, 1, reach * 200),
             (tr_color)FLOOR_COLOR);
    for (int i = 1 - cells; i < cells; i++) {
        const float at = (float)i * cell, length = 2 * sqrtf(reach * reach - at * at);
        const float width = stage->radius * (i ? 0.007f : 0.012f), y = i ? -2 * lift : -lift;
        add_line(world, floor, tr_v3(0, y, at), tr_v3(length, 1, width), i ? plain : x);
        add_line(world, floor, tr_v3(at, y, 0), tr_v3(width, 1, length), i ? plain : z);
    }
    tr_node_create(world, &(tr_node_def){.parent = floor,
                                         .shape = TR_TORUS,
                                         .size = {2 * reach, stage->radius * 0.012f, 2 * reach},
                                         .sides = 96,
                                         .color = plain,
                                         .no_shadow = true});
}

// Its origin stays on the grid's, unless it lies far from it or reaches below the floor.
static tr_vec3 shift_for(const tr_measure *measure, float length) {
    const tr_vec3 middle = tr_mix(measure->min, measure->max, 0.5f);
    const bool astray = tr_length(tr_v3(middle.x, 0, middle.z)) > length / 4;
    const bool hovers = measure->min.y > 0 && measure->min.y < length;
    return tr_v3(astray ? -middle.x : 0, hovers ? 0 : -measure->min.y, astray ? -middle.z : 0);
}

view_stage view_stage_build(tr_world *world, const tr_node_def *subject) {
    view_stage stage = {.root = tr_node_create(world, &(tr_node_def){.name = "stage"})};
    const tr_node stand =
        tr_node_create(world, &(tr_node_def){.name = "stand", .parent = stage.root});
    stage.subject = tr_node_create(world, &(tr_node_def){.prefab = subject, .parent = stand});
    stage.measure = tr_node_measure(world, stage.subject);

    const float span = tr_distance(stage.measure.min, stage.measure.max);
    const float length = span > 0 && isfinite(span) ? span : 1;
    const tr_vec3 shift = shift_for(&stage.measure, length);
    stage.scale = scale_for(length);
    stage.cell = round_length(length / 4);
    stage.radius = length / 2 * stage.scale;
    stage.cells = (int)ceilf(0.62f * length / stage.cell);
    stage.middle =
        tr_scale(tr_add(tr_mix(stage.measure.min, stage.measure.max, 0.5f), shift), stage.scale);
    stage.middle.y -= 0.07f * stage.radius; // which lifts it clear of the figures below
    tr_node_set_scale(world, stand, tr_v3(stage.scale, stage.scale, stage.scale));
    tr_node_teleport(world, stand, tr_scale(shift, stage.scale));
    build_floor(world, &stage);
    return stage;
}

static tr_vec3 direction_at(float angle, float tilt) {
    return tr_v3(tr_sin(angle) * tr_cos(tilt), tr_sin(tilt), tr_cos(angle) * tr_cos(tilt));
}

void view_stage_film(tr_world *world, const view_stage *stage, float angle, float tilt,
                     float zoom) {
    const float radius = stage->radius, distance = 1.15f * radius / tr_sin(lens / 2) / zoom;
    const tr_vec3 eye = tr_add(stage->middle, tr_scale(direction_at(angle, tilt), distance));
    tr_camera_set(world, &(tr_camera){eye, stage->middle, lens, .near = distance / 50,
                                      .far = distance + 200 * radius, .mode = "orbit"});
    tr_sky_set(world, &(tr_sky){.zenith = TR_RGB(0x9db4d6),
                                .horizon = TR_RGB(0x39445a),
                                .ground = TR_RGB(0x8f8a84),
                                .sun = direction_at(angle - 40, 48),
                                .ambient = 1.15f,
                                .fog = {distance + radius, distance + 7 * radius},
                                .shadow_distance = distance + 3 * radius});
}
