// What is seen from above of a floor or a cliff.
#include "level/site.h"

#define FRINGE 0.13f // metres of shade where turf overhangs what is beside it

// Broad patches that are drier or lusher, and small ones that are lighter or darker. Four cells
// ask for each corner's.
static tr_mottle mottle_at(const tr_block *block, int corner) {
    const tr_vec3 at = block->corners[corner];
    const unsigned column = (unsigned)(block->column + (corner & 1)),
                   row = (unsigned)(block->row + (corner >> 1));
    tr_mottle *known = &block->site->mottles[row % 2][column % TR_RECENT_MOTTLES];
    if (known->light == 0 || known->x != at.x || known->z != at.z)
        *known = (tr_mottle){at.x, at.z, .dry = tr_noise(3, at.x / 9, at.z / 9),
                             .light = 0.96f + 0.05f * tr_noise(1, at.x / 5, at.z / 5) +
                                      0.03f * tr_noise(2, at.x / 1.7f, at.z / 1.7f)};
    return *known;
}

static tr_color mottled(tr_color color, tr_mottle mottle, bool wild) {
    const float dry = (wild ? 0.05f : 0.015f) * mottle.dry, light = mottle.light;
    const float vivid = tr_min(4 * fabsf(color.g - color.b), 1); // snow stays white
    return (tr_color){color.r * (light + 1.5f * dry * vivid),
                      color.g * (light + 0.4f * dry * vivid), color.b * light, 1};
}

// In the apron, colours turn into that of the land round about.
static tr_color color_of(const tr_plan *plan, const tr_plot *plot) {
    if (plot->away == 0) return plot->cell->color;
    const float out = tr_smoothstep(-1.5f, (float)plan->apron - 2, (float)plot->away);
    if (plot->cell == &plan->land && plan->land.form == TR_AS_CLIFF)
        return tr_shaded(plan->land.color, tr_lerp(1, TR_DEEP_SHADE, out));
    return tr_color_mix(plot->cell->color, plan->land.color, out);
}

tr_color tr_ground_color(const tr_block *block, int corner) {
    const tr_plan *plan = &block->site->plan;
    const float own = tr_plot_top(plan, block->plot).corners[corner];
    const bool wild = block->plot->stuff <= TR_CRAG;
    tr_color color = color_of(plan, block->plot);
    float mixed = 0, open = 1;
    for (int i = 0; i < 4; i++) {
        const tr_plot *near = tr_plot_round(block, corner, i);
        const float height = tr_plot_top(plan, near).corners[3 - i];
        const float above = height - own;
        if (above > 0.3f || near->cell->form == TR_AS_PILLAR)
            open = open < 1 ? open - 0.05f : 0.78f;
        if (tr_is_wet(near) && wild) open = tr_min(open, 0.93f);
        if (!wild || fabsf(above) >= 0.01f || !tr_plots_blend(block->plot, near)) continue;
        const tr_color other = color_of(plan, near);
        mixed++;
        if (other.r != color.r || other.g != color.g || other.b != color.b)
            color = tr_color_mix(color, other, 1 / mixed);
    }
    return tr_shaded(mottled(color, mottle_at(block, corner), wild), open);
}

// Grass lies over other soil, and soil over paving.
static int rank_of(const tr_plot *plot) {
    return plot->stuff != TR_SOIL ? 0 : tr_same_texture(plot->cell->texture, "grass") ? 2 : 1;
}

static bool is_overlaid(const tr_block *block, int side) {
    const tr_plot *next = tr_plot_beyond(block, side);
    return block->rims[side].count == 3 && block->cell->kind != TR_CELL_RAMP &&
           next->cell->kind != TR_CELL_RAMP && rank_of(next) > rank_of(block->plot) &&
           next->top == block->plot->top;
}

static void add_fringe(const tr_block *block, tr_sheet *sheet, int side, const tr_vertex *edge) {
    const int count = block->rims[side].count;
    const float width = tr_min(FRINGE, block->site->level->cell_size / 8);
    for (int line = 0; line < 2; line++)
        for (int i = 0; i < count; i++) {
            const tr_vec3 out = block->rims[side].points[i].out;
            tr_vec3 at = tr_add(edge[i].position, tr_scale(out, line ? -width : 0));
            at.y += 0.004f;
            TR_PUSH(sheet->vertices, (tr_vertex){at, tr_shaded(edge[i].color, line ? 1 : 0.74f)});
        }
    tr_sheet_join(sheet, (uint32_t)count);
}

void tr_add_ground(const tr_block *block) {
    const bool raised = tr_max(block->corners[0].y, block->corners[3].y) > block->site->plan.ground;
    tr_sheet *sheet =
        tr_sheet_for(&block->site->sheets, block->cell->texture, raised ? TR_STANDING : TR_LYING);
    tr_color colors[4];
    for (int corner = 0; corner < 4; corner++) colors[corner] = tr_ground_color(block, corner);
    tr_vertex outline[2 * TR_SIDES + 1];
    uint32_t count = 0;
    for (int side = 0; side < TR_SIDES; side++) {
        const tr_rim *rim = &block->rims[side];
        const tr_color left = colors[tr_sides[side].left], right = colors[tr_sides[side].right];
        const bool overlaid = is_overlaid(block, side); // or else its last point is the next side's
        for (int i = 0; i < rim->count - !overlaid; i++)
            outline[count + (uint32_t)i] = (tr_vertex){
                rim->points[i].at,
                i ? tr_color_mix(left, right, (float)i / (float)(rim->count - 1)) : left};
        if (overlaid) add_fringe(block, sheet, side, &outline[count]);
        count += (uint32_t)rim->count - 1;
    }
    if (count == TR_SIDES) {
        tr_sheet_polygon(sheet, outline, count);
        return;
    }
    const tr_color middle = tr_color_mix(tr_color_mix(colors[0], colors[3], 0.5f),
                                         tr_color_mix(colors[1], colors[2], 0.5f), 0.5f);
    tr_sheet_fan(sheet, (tr_vertex){tr_block_point(block, 0.5f, 0.5f), middle}, outline, count);
}
