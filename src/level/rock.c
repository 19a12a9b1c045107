// Cliffs and banks: faceted rock under a lip of what lies on it. A face is a stack of strata, whose
// heights and bulges depend on the place alone, so that the faces of neighbouring cells meet.
#include "level/site.h"

#include "scene/world.h"

#define STRATUM 0.85f // metres, unless the level is so tall that it would have too many
#define BULGE 0.24f   // little enough to leave the middle of the next cell clear
#define HOLLOW 0.17f
#define BURIED 0.35f // how far a face goes on below its foot

// A level with more corners on its borders than this has fewer strata, to bound its memory.
#define FINE_BORDERS 100000

enum { MOST_STRATA = 12, BOULDER_SIDES = 5 };

typedef struct face {
    const tr_block *block;
    int side;
    const tr_rim *rim;
    tr_sheet *sheet;
    tr_color rock;
} face;

static void add_point(const face *self, int index, float y, float out, tr_color color) {
    const tr_rim_point *point = &self->rim->points[index];
    const float scale = tr_min(self->block->site->level->cell_size, 1);
    tr_vec3 at = tr_add(point->at, tr_scale(point->out, out * scale));
    at.y = y;
    TR_PUSH(self->sheet->vertices, (tr_vertex){at, color});
}

// The height at which the lip ends and the rock begins.
static float brow_of(const tr_rim_point *point) {
    const float depth = 0.24f + 0.14f * tr_noise(14, 1.9f * point->at.x, 1.9f * point->at.z);
    return point->at.y - tr_clamp(0.4f * (point->at.y - point->foot), 0, depth);
}

static void add_stratum(const face *self, int stratum, float thickness) {
    const uint32_t seed = 20 + (uint32_t)stratum;
    for (int i = 0; i < self->rim->count; i++) {
        const tr_rim_point *point = &self->rim->points[i];
        const float x = point->at.x, z = point->at.z;
        const float wanted =
            thickness * ((float)stratum + 0.42f * tr_noise(seed, x / 1.1f, z / 1.1f));
        const float y = tr_min(tr_max(wanted, point->foot - BURIED), brow_of(point));
        const float bulge = tr_smoothstep(-0.45f, 0.45f,
                                          0.4f * tr_noise(15, x / 0.9f, z / 0.9f) +
                                              tr_noise(seed + 100, x / 0.75f, z / 0.75f));
        const float low = tr_smoothstep(0.9f, 0.2f, y - point->foot);
        const float jut = tr_lerp(tr_lerp(-HOLLOW, BULGE, bulge), 0.06f + 0.1f * bulge, low * low);
        const float out = tr_smoothstep(0, 0.3f, brow_of(point) - y) * jut;
        const float shade = 0.9f + 0.1f * bulge + (stratum % 2 ? 0.05f : -0.03f) - 0.12f * low;
        add_point(self, i, y, 0.03f + out, tr_shaded(self->rock, shade));
    }
}

static void add_strata(const face *self) {
    const tr_plan *plan = &self->block->site->plan;
    const float thickness = tr_max(STRATUM, (plan->highest - plan->nothing.top) / MOST_STRATA) *
                            tr_max(1, (float)plan->bordering / FINE_BORDERS);
    const tr_rim_point *left = self->rim->points, *right = left + self->rim->count - 1;
    const int first = (int)floorf((tr_min(left->foot, right->foot) - BURIED) / thickness - 0.42f);
    const int last = (int)ceilf(tr_max(left->at.y, right->at.y) / thickness + 0.42f);
    for (int stratum = first; stratum <= last; stratum++) {
        add_stratum(self, stratum, thickness);
        if (stratum > first) tr_sheet_join(self->sheet, (uint32_t)self->rim->count);
    }
}

static void add_lip(const face *self, tr_color left, tr_color right) {
    static const struct {
        float down, out, shade;
    } lines[] = {{1.1f, 0.03f, 0.66f}, {0.35f, 0.13f, 0.92f}, {0, 0, 1}};
    const int count = self->rim->count;
    for (size_t line = 0; line < TR_COUNT(lines); line++) {
        for (int i = 0; i < count; i++) {
            const tr_rim_point *point = &self->rim->points[i];
            const tr_color color = tr_color_mix(left, right, (float)i / (float)(count - 1));
            const float out = point->at.y > point->foot ? lines[line].out : 0;
            add_point(self, i, tr_lerp(point->at.y, brow_of(point), lines[line].down), out,
                      tr_shaded(color, lines[line].shade));
        }
        if (line > 0) tr_sheet_join(self->sheet, (uint32_t)count);
    }
}

// Where water drops, the face is a fall of its own colour.
void tr_add_rock_face(const tr_block *block, int side) {
    static const tr_color foam = TR_RGB(0xf2fcff);
    tr_site *site = block->site;
    face self = {block, side, &block->rims[side], tr_sheet_for(&site->sheets, NULL, TR_STANDING),
                 site->plan.rock};
    if (tr_is_wet(block->plot)) {
        self.rock = tr_color_mix(site->world->water.shallow, foam, 0.5f);
        add_lip(&self, foam, foam);
    } else {
        add_lip(&self, tr_ground_color(block, tr_sides[side].left),
                tr_ground_color(block, tr_sides[side].right));
    }
    add_strata(&self);
}

void tr_add_boulder(tr_block *block) {
    tr_random *random = &block->random;
    const float size = tr_min(block->site->level->cell_size, 2);
    if (!tr_random_chance(random, 0.6f * tr_min(size, 1) * tr_min(size, 1))) return;
    const float x = tr_random_float(random, 0.2f, 0.8f), turn = tr_random_float(random, 0, 360);
    const tr_vec3 foot = tr_block_point(block, x, tr_random_float(random, 0.2f, 0.8f));
    const float room = block->plot->away > 1 ? tr_max(size, 0.6f) : 0.45f * size;
    const float radius = tr_random_float(random, 0.45f, 0.95f) * room;
    const tr_color color =
        tr_shaded(tr_ground_color(block, 0), tr_random_float(random, 1.05f, 1.4f));
    tr_sheet *sheet = tr_sheet_for(&block->site->sheets, NULL, TR_STANDING);
    const float height = radius * tr_random_float(random, 0.35f, 0.85f);
    tr_vertex crown[BOULDER_SIDES + 1];
    for (int i = 0; i <= BOULDER_SIDES; i++) {
        const float angle = turn + 360.0f / BOULDER_SIDES * (float)(i % BOULDER_SIDES);
        const tr_vec3 out = {radius * tr_sin(angle), -0.7f * radius, radius * tr_cos(angle)};
        TR_PUSH(sheet->vertices, (tr_vertex){tr_add(foot, out), tr_shaded(color, 0.6f)});
        const float reach = tr_random_float(random, 0.55f, 0.85f);
        crown[i] = (tr_vertex){
            tr_add(foot,
                   tr_v3(reach * out.x, height * tr_random_float(random, 0.55f, 1), reach * out.z)),
            color};
    }
    crown[BOULDER_SIDES] = crown[0];
    for (int i = 0; i <= BOULDER_SIDES; i++) TR_PUSH(sheet->vertices, crown[i]);
    tr_sheet_join(sheet, BOULDER_SIDES + 1);
    tr_sheet_polygon(sheet, crown, BOULDER_SIDES);
}
