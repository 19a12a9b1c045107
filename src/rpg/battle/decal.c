// Footprints drawn on the ground, in a space where they start at the origin and lie along +z.
#include "rpg/battle/show.h"

#include <troupe/action.h>

#define LIFT 0.07f // over the ground
#define LINE 0.07f // the width of an outline
#define WASH_OPACITY 0.2f
#define FILL_OPACITY 0.45f
#define SWING_HEIGHT 0.75f
#define SWING_DEGREES 55.0f // that its picture turns through
#define LEAST_SWING 90.0f
#define LANE_TAG "lane"

enum { MOST_SEGMENTS = 40 };

typedef struct band {
    tr_vertex vertices[2 * (MOST_SEGMENTS + 1)];
    uint32_t indices[6 * MOST_SEGMENTS];
    tr_mesh mesh;
} band;

static float comet_width(float along) { return 0.03f + 2 * along * (1 - along * along * along); }

// The part of a wedge between two radii. A pointed one is a comet, with its head at the left.
static const tr_mesh *bend(band *self, float inner, float outer, float arc, bool pointed) {
    const uint32_t segments = 8 + (uint32_t)(arc / 360 * (MOST_SEGMENTS - 8));
    tr_vertex *vertex = self->vertices;
    uint32_t *index = self->indices;
    for (uint32_t i = 0; i <= segments; i++) {
        const float along = (float)i / (float)segments, degrees = arc * (along - 0.5f);
        const tr_vec3 way = {tr_sin(degrees), 0, tr_cos(degrees)};
        const float width = (outer - inner) * (pointed ? comet_width(along) : 1);
        *vertex++ = (tr_vertex){tr_scale(way, outer - width), TR_SHOW_WHITE};
        *vertex++ = (tr_vertex){tr_scale(way, outer), TR_SHOW_WHITE};
        static const uint32_t corners[] = {0, 1, 3, 0, 3, 2};
        for (size_t k = 0; i < segments && k < TR_COUNT(corners); k++)
            *index++ = 2 * i + corners[k];
    }
    self->mesh = (tr_mesh){self->vertices, (size_t)(vertex - self->vertices), self->indices,
                           (size_t)(index - self->indices)};
    return &self->mesh;
}

static void paint(tr_world *world, tr_node parent, tr_node_def part) {
    part.parent = parent;
    part.glow = 1;
    part.no_shadow = true;
    tr_node_create(world, &part);
}

static tr_node_def sheet(const tr_mesh *mesh, float height, float opacity) {
    return (tr_node_def){
        .shape = TR_MESH, .mesh = mesh, .position = {0, height, 0}, .opacity = opacity};
}

// From `start`, at `degrees` from +z.
static tr_node_def strip(tr_vec3 start, float degrees, float length, float width, float opacity) {
    return (tr_node_def){.shape = TR_PLANE,
                         .size = {width, 1, length},
                         .position = tr_add(start, tr_yawed(tr_v3(0, 0, length / 2), degrees)),
                         .rotation = {0, degrees, 0},
                         .opacity = opacity};
}

static void draw_wedge(tr_world *world, tr_node decal, tr_node fill, float length, float arc) {
    band shape;
    paint(world, decal, sheet(bend(&shape, 0, length, arc, false), 0, WASH_OPACITY));
    paint(world, fill, sheet(&shape.mesh, 0.01f, FILL_OPACITY));
    paint(world, decal, sheet(bend(&shape, length - LINE, length, arc, false), 0.02f, 1));
    for (int side = -1; side <= 1 && arc < 360; side += 2)
        paint(world, decal, strip(tr_v3(0, 0.02f, 0), (float)side * arc / 2, length, LINE, 1));
}

static void draw_lane(tr_world *world, tr_node decal, tr_node fill, float length, float half) {
    const float line = tr_min(LINE, half / 5);
    paint(world, decal, strip(tr_v3(0, 0, 0), 0, length, 2 * half, WASH_OPACITY));
    paint(world, fill, strip(tr_v3(0, 0.01f, 0), 0, length, 2 * half, FILL_OPACITY));
    paint(world, decal, strip(tr_v3(-half, 0.02f, 0), 0, length, line, 1));
    paint(world, decal, strip(tr_v3(half, 0.02f, 0), 0, length, line, 1));
    paint(world, decal, strip(tr_v3(-half, 0.02f, length), 90, 2 * half, line, 1));
}

static tr_node lay(tr_world *world, tr_node parent, const tr_footprint *footprint, tr_color color,
                   float height) {
    const tr_vec3 way = footprint->direction;
    const tr_vec3 origin = tr_sub(footprint->origin, tr_node_position(world, parent));
    return tr_node_create(world, &(tr_node_def){.parent = parent,
                                                .position = tr_raised(origin, height),
                                                .rotation = {0, tr_atan2(way.x, way.z), 0},
                                                .color = color});
}

tr_node tr_decal_create(tr_world *world, tr_node parent, const tr_footprint *footprint,
                        tr_color color) {
    const bool is_lane = footprint->arc == 0;
    const tr_node decal = lay(world, parent, footprint, color, LIFT);
    const tr_node fill =
        tr_node_create(world, &(tr_node_def){.tag = is_lane ? LANE_TAG : NULL, .parent = decal});
    const float length = tr_max(footprint->length, 2 * LINE);
    if (is_lane)
        draw_lane(world, decal, fill, length, footprint->half_width);
    else
        draw_wedge(world, decal, fill, length, footprint->arc);
    tr_decal_fill(world, decal, 0);
    return decal;
}

void tr_decal_fill(tr_world *world, tr_node decal, float share) {
    const tr_node fill = tr_node_first_child(world, decal);
    share = tr_clamp(share, 0.01f, 1);
    tr_node_set_scale(world, fill, tr_v3(*tr_node_tag(world, fill) ? 1 : share, 1, share));
}

static const tr_act spread =
    TR_SEQUENCE(TR_SCALE_TO(0, {0.3f, 1, 0.3f}),
                TR_PARALLEL(TR_SCALE_TO(0.26f, {1, 1, 1}, .ease = TR_CUBIC_OUT),
                            TR_FADE_TO(0.36f, 0, .ease = TR_CUBIC_IN)),
                TR_DESTROY());

void tr_decal_wave(tr_world *world, const tr_footprint *disc, tr_color color) {
    const float outer = disc->length, inner = outer - tr_min(outer * 0.15f, 0.3f);
    const tr_node wave = lay(world, (tr_node){0}, disc, color, 2 * LIFT);
    band shape;
    paint(world, wave, sheet(bend(&shape, 0, inner, 360, false), 0, WASH_OPACITY));
    paint(world, wave, sheet(bend(&shape, inner, outer, 360, false), 0.01f, 0.9f));
    tr_play(world, wave, &spread);
}

// A comet of the parent's colour, with a white edge.
static void draw_blade(tr_world *world, tr_node parent, float length, float arc, float yaw) {
    band shape;
    tr_node_def part = sheet(bend(&shape, length * 0.58f, length, arc, true), 0, 0.6f);
    part.rotation.y = yaw;
    paint(world, parent, part);
    part = sheet(bend(&shape, length * 0.88f, length, arc, true), 0.02f, 0.95f);
    part.rotation.y = yaw;
    part.color = TR_SHOW_WHITE;
    paint(world, parent, part);
}

static const tr_act cut =
    TR_SEQUENCE(TR_PARALLEL(TR_TURN_BY(0.2f, {0, SWING_DEGREES, 0}, .ease = TR_CUBIC_OUT),
                            TR_FADE_TO(0.24f, 0, .ease = TR_CUBIC_IN)),
                TR_DESTROY());
static const tr_act whirl =
    TR_SEQUENCE(TR_PARALLEL(TR_TURN_BY(0.4f, {0, 480, 0}, .ease = TR_QUAD_OUT),
                            TR_FADE_TO(0.4f, 0, .ease = TR_CUBIC_IN)),
                TR_DESTROY());

void tr_decal_swing(tr_world *world, const tr_footprint *wedge, tr_color color) {
    const tr_node swing = lay(world, (tr_node){0}, wedge, color, SWING_HEIGHT);
    const float arc = tr_clamp(wedge->arc, LEAST_SWING, 170);
    const bool round = wedge->arc > 240;
    draw_blade(world, swing, wedge->length, arc, -0.8f * SWING_DEGREES);
    if (round) draw_blade(world, swing, wedge->length, arc, 180 - 0.8f * SWING_DEGREES);
    tr_play(world, swing, round ? &whirl : &cut);
}

void tr_decal_swirl(tr_world *world, tr_node parent, float height, float radius, tr_color color) {
    band shape;
    tr_node_def streak = sheet(bend(&shape, radius - 0.2f, radius, 95, true), height, 0.9f);
    streak.color = color;
    for (int yaw = 0; yaw < 360; yaw += 120) {
        streak.rotation.y = (float)yaw;
        paint(world, parent, streak);
    }
}
