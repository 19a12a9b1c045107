// Takes the grid out of borders. A corner on one is drawn toward its two neighbours along it, which
// turns stairs of cells into slopes, and the sides between them bow to follow the curve. Cells
// still share their corners, so nothing opens between them.
#include "level/site.h"

// In cells.
#define REACH 0.27f // the furthest that a corner moves each way
#define WANDER 0.13f

#define DROP_REACH 0.3f // metres, where walkers must not seem to leave the ground or enter rock
#define LEVEL 1e-3f     // the least difference in height that shows

enum { PASSES = 3 };

static bool differ(const tr_nav_floor *top, const tr_nav_floor *beyond, int side) {
    const tr_side *edge = &tr_sides[side], *back = tr_opposite(side);
    return fabsf(top->corners[edge->left] - beyond->corners[back->right]) > LEVEL ||
           fabsf(top->corners[edge->right] - beyond->corners[back->left]) > LEVEL;
}

// Where a drop meets a border of colours, the corner follows the drop. Returns how far it may move.
static float survey(const tr_plan *plan, int number) {
    // For each way out of a corner: the plots to either hand, and the side of the first between
    // them.
    static const struct {
        int one, other, side;
    } ways[TR_SIDES] = {{2, 3, TR_EAST}, {1, 3, TR_SOUTH}, {0, 1, TR_EAST}, {0, 2, TR_SOUTH}};
    const int column = tr_column_of(plan->area, number), row = tr_row_of(plan->area, number);
    const tr_plot *plots[4];
    tr_nav_floor tops[4];
    bool wild = true;
    for (int i = 0; i < 4; i++) {
        plots[i] = tr_plot_at(plan, column - 1 + (i & 1), row - 1 + (i >> 1));
        if (plots[i]->stuff >= TR_SPAN) return 0;
        tops[i] = tr_plot_top(plan, plots[i]);
        wild = wild && plots[i]->stuff != TR_PAVING;
    }
    unsigned drops = 0, seams = 0;
    for (unsigned way = 0; way < TR_SIDES; way++) {
        const int one = ways[way].one, other = ways[way].other;
        drops |= (unsigned)differ(&tops[one], &tops[other], ways[way].side) << way;
        seams |= (unsigned)!tr_plots_blend(plots[one], plots[other]) << way;
    }
    plan->joints[number] = (tr_joint){.borders = (uint8_t)(drops ? drops : seams), .wild = wild};
    return drops ? tr_min(REACH, DROP_REACH / plan->level->cell_size) : REACH;
}

// From the middle of a corner's two neighbours to the corner; zero unless it has just two.
static tr_vec2 bend_at(const tr_plan *plan, int number) {
    const tr_joint *joint = &plan->joints[number];
    if (__builtin_popcount(joint->borders) != 2) return (tr_vec2){0, 0};
    tr_vec2 bend = joint->shift;
    for (int way = 0; way < TR_SIDES; way++) {
        if (!(joint->borders >> way & 1)) continue;
        const tr_vec2 next = plan->joints[tr_cell_beyond(plan->area, number, way)].shift;
        bend.x -= ((float)tr_sides[way].columns + next.x) / 2;
        bend.y -= ((float)tr_sides[way].rows + next.y) / 2;
    }
    return bend;
}

static tr_vec2 wander_at(float column, float row) {
    return (tr_vec2){WANDER * tr_noise(11, column / 1.3f, row / 1.3f),
                     WANDER * tr_noise(12, column / 1.3f, row / 1.3f)};
}

void tr_plan_round_borders(tr_plan *plan) {
    const int count = tr_cell_count(plan->area);
    plan->joints = tr_allocate((size_t)count, sizeof *plan->joints);
    float *reaches = tr_allocate((size_t)count, sizeof *reaches);
    tr_vec2 *bends = tr_allocate((size_t)count, sizeof *bends);
    for (int i = 0; i < count; i++) {
        reaches[i] = survey(plan, i);
        plan->bordering += plan->joints[i].borders != 0;
    }
    for (int pass = 1; pass <= PASSES; pass++) {
        for (int i = 0; i < count; i++) bends[i] = bend_at(plan, i);
        for (int i = 0; i < count; i++) {
            tr_joint *joint = &plan->joints[i];
            if (!joint->borders) continue;
            tr_vec2 to = {joint->shift.x - 0.4f * bends[i].x, joint->shift.y - 0.4f * bends[i].y};
            if (pass == PASSES && joint->wild) {
                const tr_vec2 wander =
                    wander_at((float)tr_column_of(plan->area, i), (float)tr_row_of(plan->area, i));
                to = (tr_vec2){to.x + wander.x, to.y + wander.y};
            }
            joint->shift = (tr_vec2){tr_clamp(to.x, -reaches[i], reaches[i]),
                                     tr_clamp(to.y, -reaches[i], reaches[i])};
        }
    }
    free(reaches);
    free(bends);
}

static int joint_of(const tr_block *block, int corner) {
    return tr_cell_number(block->site->plan.area, block->column + (corner & 1),
                          block->row + (corner >> 1));
}

// The top of a cliff is uneven, but for where it meets other ground that is as high.
static float lift_at(const tr_block *block, int corner, tr_vec3 at) {
    if (block->plot->stuff != TR_CRAG) return 0;
    for (int i = 0; i < 4; i++) {
        const tr_plot *near = tr_plot_round(block, corner, i);
        if (near->stuff != TR_CRAG && fabsf(near->top - at.y) < 0.5f) return 0;
    }
    return 0.16f + 0.16f * tr_noise(13, at.x / 2.4f, at.z / 2.4f);
}

// Both cells that share the side find the same point, to the bit.
static tr_vec3 bowed(const tr_block *block, int side, tr_vec3 middle) {
    const tr_plan *plan = &block->site->plan;
    const int left = joint_of(block, tr_sides[side].left);
    const int right = joint_of(block, tr_sides[side].right);
    const float size = plan->level->cell_size;
    const tr_vec2 one = bend_at(plan, left), other = bend_at(plan, right);
    tr_vec2 bow = {(one.x + other.x) / 6, (one.y + other.y) / 6};
    if (plan->joints[left].wild && plan->joints[right].wild) {
        const tr_vec2 wander = wander_at(2.3f * middle.x / size, 2.3f * middle.z / size);
        bow = (tr_vec2){bow.x + 0.45f * wander.x, bow.y + 0.45f * wander.y};
    }
    return tr_add(middle, tr_scale(tr_v3(bow.x, 0, bow.y), tr_min(size, 2)));
}

// Square to the border at a corner, if that leaves it in the way `along` and in one other.
static tr_vec3 outward_at(const tr_block *block, int side, int corner, int along) {
    const tr_plan *plan = &block->site->plan;
    const int number = joint_of(block, corner);
    const unsigned borders = plan->joints[number].borders;
    tr_vec3 out = {0, 0, 0};
    if (__builtin_popcount(borders) != 2 || !(borders >> along & 1)) return out;
    for (int way = 0; way < TR_SIDES; way++) {
        if (!(borders >> way & 1)) continue;
        const tr_vec2 next = plan->joints[tr_cell_beyond(plan->area, number, way)].shift;
        out = tr_sub(
            tr_v3((float)tr_sides[way].rows + next.y, 0, -(float)tr_sides[way].columns - next.x),
            out);
    }
    const float facing = out.x * (float)tr_sides[side].columns + out.z * (float)tr_sides[side].rows;
    return tr_scale(tr_normalize(out), facing < 0 ? -1 : 1);
}

static void trace_rim(tr_block *block, int side, const tr_nav_floor *top) {
    const tr_side *edge = &tr_sides[side], *back = tr_opposite(side);
    const tr_plot *next = tr_plot_beyond(block, side);
    const tr_nav_floor beyond = tr_plot_top(&block->site->plan, next);
    const bool curves = block->plot->stuff < TR_SPAN && next->stuff < TR_SPAN &&
                        (differ(top, &beyond, side) || !tr_plots_blend(block->plot, next));
    tr_rim *rim = &block->rims[side];
    tr_rim_point *left = &rim->points[0], *middle = left + 1, *right = middle + curves;
    rim->count = 2 + curves;
    left->at = block->corners[edge->left];
    left->foot = beyond.corners[back->right];
    right->at = block->corners[edge->right];
    right->foot = beyond.corners[back->left];
    rim->drops = top->corners[edge->left] > left->foot + LEVEL ||
                 top->corners[edge->right] > right->foot + LEVEL;
    if (!curves) return;
    left->out = outward_at(block, side, edge->left, (side + 1) % TR_SIDES);
    right->out = outward_at(block, side, edge->right, (side + 3) % TR_SIDES);
    middle->at = bowed(block, side, tr_scale(tr_add(left->at, right->at), 0.5f));
    middle->out = tr_normalize(tr_cross(tr_sub(right->at, left->at), tr_v3(0, 1, 0)));
    middle->foot = (left->foot + right->foot) / 2;
}

tr_block tr_block_at(tr_site *site, int column, int row) {
    const tr_plan *plan = &site->plan;
    const tr_plot *plot = tr_plot_at(plan, column, row);
    const tr_nav_floor top = tr_plot_top(plan, plot);
    const float size = site->level->cell_size;
    tr_block block = {site, plot, plot->cell, column, row, .random = tr_random_at(column, row)};
    for (int corner = 0; corner < 4; corner++) {
        const tr_vec2 shift = plan->joints[joint_of(&block, corner)].shift;
        tr_vec3 at = {((float)(column + (corner & 1)) + shift.x) * size, top.corners[corner],
                      ((float)(row + (corner >> 1)) + shift.y) * size};
        at.y += lift_at(&block, corner, at);
        block.corners[corner] = at;
    }
    for (int side = 0; side < TR_SIDES; side++) trace_rim(&block, side, &top);
    return block;
}

tr_vec3 tr_block_point(const tr_block *block, float x, float z) {
    const tr_vec3 *corners = block->corners;
    return tr_mix(tr_mix(corners[0], corners[1], x), tr_mix(corners[2], corners[3], x), z);
}
