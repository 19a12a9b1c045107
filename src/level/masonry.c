// What is built of stone: walls, pillars, and the faces of raised floors.
#include "level/site.h"

#define STUDDED 0.55f // the share of the faces in a straight wall that have a stone standing proud
#define RIM 0.17f
#define CAP 0.22f // metres

static const tr_color coping = TR_RGB(0xe6dfd0);

// A side is a stack of lines, each of which is joined to the next.
typedef struct line {
    enum { FOOT, TOP } from;
    float rise;
    float out; // from the cell's edge
    float shade;
} line;

// Where the next side drops too, the end of a straight one reaches out to meet it.
static tr_vec3 way_out(const tr_block *block, int side, int point) {
    if (block->rims[side].count == 3) return block->rims[side].points[point].out;
    const int next = (side + (point ? 1 : 3)) % TR_SIDES, both = block->rims[next].drops;
    return tr_v3((float)(tr_sides[side].columns + both * tr_sides[next].columns), 0,
                 (float)(tr_sides[side].rows + both * tr_sides[next].rows));
}

// `ceiling` is the rise that no line from the foot may pass.
static void add_lines(const tr_block *block, int side, const line *lines, size_t count,
                      float ceiling, const char *texture, tr_color color) {
    tr_sheet *sheet = tr_sheet_for(&block->site->sheets, texture, TR_STANDING);
    const tr_rim *rim = &block->rims[side];
    for (const line *at = lines; at < lines + count; at++) {
        for (int i = 0; i < rim->count; i++) {
            const float foot = rim->points[i].foot;
            tr_vec3 point = tr_add(rim->points[i].at, tr_scale(way_out(block, side, i), at->out));
            const float y =
                at->from == FOOT ? tr_min(foot + at->rise, point.y + ceiling) : point.y + at->rise;
            point.y = tr_max(y, tr_min(foot, point.y));
            TR_PUSH(sheet->vertices, (tr_vertex){point, tr_shaded(color, at->shade)});
        }
        if (at > lines) tr_sheet_join(sheet, (uint32_t)rim->count);
    }
}

static tr_color trim_of(const tr_block *block) {
    return tr_color_or(block->site->level->look.trim,
                       tr_color_mix(block->cell->color, coping, 0.25f));
}

static void add_stone(tr_block *block, int side) {
    const tr_rim_point *left = &block->rims[side].points[0], *right = left + 1;
    const float foot = tr_max(left->foot, right->foot) + 0.1f,
                room = left->at.y - CAP - 0.36f - foot;
    if (room < 0 || block->site->level->cell_size < 0.8f) return;
    const tr_vec3 along = tr_normalize(tr_sub(right->at, left->at)),
                  out = tr_cross(along, tr_v3(0, 1, 0));
    tr_vec3 middle = tr_mix(left->at, right->at, tr_random_float(&block->random, 0.35f, 0.65f));
    middle.y = foot + 0.17f + tr_random_float(&block->random, 0, room);
    const float half = tr_random_float(&block->random, 0.2f, 0.33f);
    const float proud = tr_random_float(&block->random, 0.05f, 0.09f);
    tr_vec3 base[4], face[4];
    for (int i = 0; i < 4; i++) {
        const tr_vec3 to =
            tr_add(tr_scale(along, i % 3 ? half : -half), tr_v3(0, i < 2 ? -0.17f : 0.17f, 0));
        base[i] = tr_add(middle, to);
        face[i] = tr_add(tr_add(middle, tr_scale(to, 0.8f)),
                         tr_scale(out, i < 2 ? proud + 0.02f : proud));
    }
    const tr_color color = tr_color_mix(tr_shaded(block->cell->color, 0.85f), trim_of(block),
                                        tr_random_float(&block->random, 0, 0.7f));
    tr_sheet_lump(tr_sheet_for(&block->site->sheets, NULL, TR_STANDING), base, face, color);
}

// A pale rim round a dark core of rock, so that it is not taken for a floor.
static void add_top(const tr_block *block, tr_color stone, float rim) {
    const tr_color dark =
        tr_shaded(tr_color_mix(block->cell->color, block->site->plan.rock, 0.8f), 0.6f);
    tr_sheet *sheet = tr_sheet_for(&block->site->sheets, NULL, TR_STANDING);
    tr_vertex core[TR_SIDES];
    for (int side = 0; side < TR_SIDES; side++) {
        const int before = (side + 3) % TR_SIDES;
        const tr_vec3 corner = block->rims[side].points[0].at;
        const tr_vec3 ahead = {(float)tr_sides[side].columns * rim, 0,
                               (float)tr_sides[side].rows * rim};
        const tr_vec3 aside = {(float)tr_sides[before].columns * rim, 0,
                               (float)tr_sides[before].rows * rim};
        const bool drops = block->rims[side].drops, dropped = block->rims[before].drops;
        core[side] = (tr_vertex){
            tr_sub(corner, tr_add(tr_scale(ahead, drops), tr_scale(aside, dropped))), dark};
        if (drops || dropped ||
            tr_plot_round(block, tr_sides[side].left, tr_sides[side].left)->top >= corner.y)
            continue;
        // The rims of two other cells meet here.
        const tr_vec3 at = tr_add(corner, tr_v3(0, 0.004f, 0));
        const tr_vertex knee[] = {
            {at, stone}, {tr_sub(at, aside), stone}, {tr_sub(at, ahead), stone}};
        tr_sheet_polygon(sheet, knee, 3);
    }
    tr_sheet_polygon(sheet, core, TR_SIDES);
}

// A cap of paler stone overhangs it.
void tr_add_wall(tr_block *block) {
    static const line face[] = {{FOOT, 0, 0, 0.62f}, {FOOT, 0.9f, 0, 0.96f}, {TOP, -0.12f, 0, 1}};
    const float rim = tr_min(RIM, block->site->level->cell_size / 4);
    const line cap[] = {
        {TOP, -CAP, 0.08f, 0.8f}, {TOP, -0.06f, 0.08f, 0.97f}, {TOP, 0, 0, 1}, {TOP, 0, -rim, 1}};
    const tr_color stone = tr_shaded(trim_of(block), tr_random_float(&block->random, 0.84f, 0.98f));
    const tr_color wall = tr_shaded(block->cell->color, tr_random_float(&block->random, 0.94f, 1));
    for (int side = 0; side < TR_SIDES; side++) {
        if (!block->rims[side].drops) continue;
        add_lines(block, side, face, TR_COUNT(face), -CAP, block->cell->texture, wall);
        add_lines(block, side, cap, TR_COUNT(cap), 0, NULL, stone);
        const bool straight =
            !block->rims[(side + 1) % TR_SIDES].drops || !block->rims[(side + 3) % TR_SIDES].drops;
        const bool laid = tr_same_texture(block->cell->texture, "bricks") ||
                          tr_same_texture(block->cell->texture, "stone");
        if (straight && laid && tr_random_chance(&block->random, STUDDED)) add_stone(block, side);
    }
    add_top(block, stone, rim);
}

// One in a wall stands proud of it, and one on its own is slender.
void tr_add_pillar(const tr_block *block) {
    float foot = block->plot->top, width = 0.68f;
    for (int side = 0; side < TR_SIDES; side++) {
        foot = tr_min(foot, block->rims[side].points[0].foot);
        if (tr_plot_beyond(block, side)->stuff == TR_MASONRY) width = 1.18f;
    }
    const float floor = block->plot->top, top = floor + block->cell->wall_height;
    const float unit = tr_min(block->cell->wall_height / 8, 0.2f),
                plinth = tr_max(width + 0.16f, 1.04f);
    const struct {
        float from, to, width, taper, shade;
    } courses[] = {{foot, floor + unit, plinth, 0, 0.8f},
                   {floor + unit, floor + 2 * unit, plinth, 1 - width / plinth, 0.88f},
                   {floor + 2 * unit, top - 2 * unit, width, 0.05f, 0},
                   {top - 2 * unit, top - unit, width + 0.14f, 0, 1},
                   {top - unit, top, width + 0.14f, 0.35f, 0.82f}};
    for (size_t i = 0; i < TR_COUNT(courses); i++) {
        const bool shaft = courses[i].shade == 0;
        const float across = courses[i].width * block->site->level->cell_size;
        tr_cuboid course = {tr_block_point(block, 0.5f, 0.5f),
                            {across, courses[i].to - courses[i].from, across},
                            courses[i].taper,
                            .color = shaft ? tr_color_mix(block->cell->color, trim_of(block), 0.45f)
                                           : tr_shaded(trim_of(block), courses[i].shade)};
        course.foot.y = courses[i].from;
        tr_sheet_cuboid(
            tr_sheet_for(&block->site->sheets, shaft ? block->cell->texture : NULL, TR_STANDING),
            &course);
    }
}

void tr_add_footing(const tr_block *block, int side) {
    static const line face[] = {
        {FOOT, 0, 0, 0.62f}, {FOOT, 0.6f, 0, 0.95f}, {TOP, -0.18f, 0, 0.9f}};
    static const line lip[] = {{TOP, -0.18f, 0, 0.6f},
                               {TOP, -0.14f, 0.06f, 0.8f},
                               {TOP, -0.04f, 0.06f, 0.95f},
                               {TOP, 0, 0, 1}};
    add_lines(block, side, face, TR_COUNT(face), lip[0].rise, "stone", block->site->plan.rock);
    add_lines(block, side, lip, TR_COUNT(lip), 0, NULL, tr_shaded(block->cell->color, 0.93f));
}
