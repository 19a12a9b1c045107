#include "level/plan.h"

#include "core/memory.h"

#define APRON 10.0f   // metres
#define LIKENESS 0.2f // the most by which colours that blend differ, over their three parts

static tr_stuff stuff_of(const tr_level *level, const tr_level_cell *cell) {
    if (cell->form == TR_AS_WATER) return TR_WATER;
    if (cell->form == TR_AS_BRIDGE) return TR_SPAN;
    if (cell->form == TR_AS_CLIFF) return TR_CRAG;
    if (cell->kind == TR_CELL_WALL) return TR_MASONRY;
    const char *texture = cell->texture;
    if (tr_same_texture(texture, "grass") || tr_same_texture(texture, "noise")) return TR_SOIL;
    const bool paved = tr_same_texture(texture, "stone") || tr_same_texture(texture, "slabs");
    return paved && level->lighting != TR_DUNGEON ? TR_PAVING : TR_FLOORING;
}

bool tr_plots_blend(const tr_plot *a, const tr_plot *b) {
    if (tr_is_wet(a) || tr_is_wet(b)) return tr_is_wet(a) && tr_is_wet(b);
    if (a->stuff >= TR_MASONRY || b->stuff >= TR_MASONRY) return a->stuff == b->stuff;
    const tr_color one = a->cell->color, other = b->cell->color;
    return fabsf(one.r - other.r) + fabsf(one.g - other.g) + fabsf(one.b - other.b) < LIKENESS &&
           tr_same_texture(a->cell->texture, b->cell->texture);
}

// Lists the plots that are the level's own.
static int lay_cells(tr_plan *plan, int *list, bool *marks) {
    const tr_level *level = plan->level;
    int count = 0;
    for (int i = 0; i < tr_cell_count(level->area); i++) {
        const tr_level_cell *cell = &level->cells[i];
        if (cell->kind == TR_CELL_VOID) continue;
        const float floor = tr_min(level->floors[i].corners[0], level->floors[i].corners[3]);
        const int number =
            tr_cell_number(plan->area, tr_column_of(level->area, i), tr_row_of(level->area, i));
        tr_plot *plot = &plan->plots[number];
        *plot = (tr_plot){cell, floor, .stuff = (uint8_t)stuff_of(level, cell)};
        if (cell->form != TR_AS_PILLAR) plot->top += cell->wall_height;
        if (cell->form == TR_AS_BRIDGE) plot->top -= TR_FREEBOARD;
        plan->lowest = tr_min(plan->lowest, floor);
        plan->highest = tr_max(plan->highest, plot->top);
        if (cell->form != TR_AS_WATER && (cell->kind != TR_CELL_WALL || !isfinite(plan->ground)))
            plan->ground = tr_min(plan->ground, floor);
        marks[number] = true;
        list[count++] = number;
    }
    if (!isfinite(plan->ground)) plan->ground = plan->lowest + TR_FREEBOARD;
    return count;
}

// A little darker than the grass at the level's edge, or else than its other soil there.
static tr_level_cell land_like_edge(const tr_plan *plan, const int *list, int count) {
    tr_level_cell lands[2] = {{.color = TR_RGB(0x68955a), .texture = "grass"},
                              {.texture = "noise"}};
    float found[2] = {0, 0};
    for (int i = 0; i < count; i++) {
        const tr_plot *plot = &plan->plots[list[i]];
        const int kind = !tr_same_texture(plot->cell->texture, "grass");
        for (int side = 0; side < TR_SIDES && plot->stuff <= TR_CRAG; side++)
            if (!plan->plots[tr_cell_beyond(plan->area, list[i], side)].cell)
                lands[kind].color =
                    tr_color_mix(lands[kind].color, plot->cell->color, 1 / ++found[kind]);
    }
    tr_level_cell land = lands[found[1] > 3 * found[0]];
    land.color = tr_shaded(land.color, 0.86f);
    return land;
}

static void choose_surroundings(tr_plan *plan, const int *list, int count) {
    static const char *const low[] = {"bush", "bush", "bush", "rock"},
                             *const tall[] = {"oak", "pine"}, *const far[] = {"far_pine"};
    const tr_level_look *look = &plan->level->look;
    const bool indoors = plan->level->lighting == TR_DUNGEON;
    plan->rock =
        tr_color_or(look->rock, indoors ? (tr_color)TR_RGB(0x625f72) : (tr_color)TR_RGB(0x9d9184));
    plan->surroundings = look->surroundings;
    plan->land = (tr_level_cell){.color = look->surroundings.color,
                                 .texture = look->surroundings.texture ? look->surroundings.texture
                                                                       : "grass"};
    plan->sea = (tr_level_cell){
        .color = look->surroundings.water,
        .form = TR_AS_WATER,
        .height = tr_min(plan->lowest, plan->ground - look->surroundings.drop - TR_FREEBOARD)};
    if (indoors) {
        plan->land = (tr_level_cell){.color = plan->rock, .form = TR_AS_CLIFF};
    } else if (plan->land.color.a == 0) {
        plan->land = land_like_edge(plan, list, count);
        plan->surroundings.low = (tr_prefab_list){low, TR_COUNT(low)};
        plan->surroundings.tall = (tr_prefab_list){tall, TR_COUNT(tall)};
        plan->surroundings.far = (tr_prefab_list){far, TR_COUNT(far)};
        plan->surroundings.hills = 6;
    }
}

// Rock rises in ragged shelves, too gently to hide a floor from overhead.
static float bedrock_height(const tr_plan *plan, int number, int away) {
    const float size = plan->level->cell_size;
    const float x = (float)tr_column_of(plan->area, number) * size;
    const float z = (float)tr_row_of(plan->area, number) * size;
    const float out = tr_min((float)away * size, 6);
    return 0.35f +
           0.7f * floorf(tr_max(out * (0.36f + 0.36f * tr_noise(7, x / 3.5f, z / 3.5f)), 0));
}

// Soil, cliffs and water go on past the edge. What is built stands a step above plain land.
static bool carry_outward(const void *context, int from, int side, int next) {
    const tr_plan *plan = context;
    const tr_surroundings *round = &plan->surroundings;
    tr_plot plot = plan->plots[from];
    plot.away++;
    plot.in_front |= side == TR_SOUTH;
    const float base = plan->ground - round->drop;
    if (round->water.a > 0) {
        plot.cell = &plan->sea;
        plot.top = plan->sea.height;
    } else if (plan->land.form == TR_AS_CLIFF) {
        plot.cell = &plan->land;
        plot.top = base + bedrock_height(plan, next, plot.away);
    } else if (round->drop > 0 || plot.stuff == TR_PAVING || plot.stuff > TR_SPAN) {
        plot.top = (round->drop > 0 ? base : tr_max(base, plot.cell->height)) - 0.15f;
        plot.cell = &plan->land;
    }
    if (plot.cell == &plan->sea || plot.stuff == TR_SPAN) plot.stuff = TR_WATER;
    if (plot.cell == &plan->land) plot.stuff = plan->land.form == TR_AS_CLIFF ? TR_CRAG : TR_SOIL;
    plan->plots[next] = plot;
    return true;
}

static bool flow_under(const void *context, int from, int side __attribute__((unused)), int next) {
    tr_plot *plots = ((const tr_plan *)context)->plots;
    if (plots[next].stuff != TR_SPAN) return false;
    plots[next].top = tr_min(plots[from].top, plots[next].top + TR_FREEBOARD - 0.05f);
    return true;
}

// The water under a bridge is as high as the water beside it.
static void flood_bridges(const tr_plan *plan, int *list, bool *marks) {
    int count = 0;
    for (int i = 0; i < tr_cell_count(plan->area); i++) {
        marks[i] = plan->plots[i].stuff == TR_WATER;
        if (marks[i]) list[count++] = i;
    }
    tr_flood(plan->area, list, count, marks, flow_under, plan);
}

void tr_plan_make(tr_plan *plan, const tr_level *level) {
    static const tr_level_cell no_cell = {.kind = TR_CELL_VOID};
    const int field = (int)ceilf(TR_FIELD_SIZE / level->cell_size);
    const int apron = (int)tr_max(ceilf(APRON / level->cell_size), (float)(2 * field + 1));
    const int margin = apron + 1;
    *plan = (tr_plan){.level = level,
                      .area = {level->area.column - margin, level->area.row - margin,
                               level->area.columns + 2 * margin, level->area.rows + 2 * margin},
                      .apron = apron,
                      .lowest = INFINITY,
                      .ground = INFINITY,
                      .highest = -INFINITY};
    const size_t size = (size_t)tr_cell_count(plan->area);
    plan->plots = tr_allocate(size, sizeof *plan->plots);
    int *list = tr_allocate(size, sizeof *list);
    bool *marks = tr_allocate(size, sizeof *marks);
    const int count = lay_cells(plan, list, marks);
    choose_surroundings(plan, list, count);
    tr_flood(plan->area, list, count, marks, carry_outward, plan);
    flood_bridges(plan, list, marks);
    free(list);
    free(marks);
    plan->nothing = (tr_plot){&no_cell, plan->lowest - plan->surroundings.drop - TR_LEDGE,
                              .away = UINT16_MAX, .stuff = TR_NOTHING};
    tr_plan_round_borders(plan);
}

void tr_plan_free(tr_plan *plan) {
    free(plan->plots);
    free(plan->joints);
}
