// The land round a level and in its void: what grows on the apron, and past that, coarse fields
// that rise into hills and reach into the fog.
#include "level/site.h"

// In metres from the level.
#define MARGIN 84.0f
#define HEDGE 2.0f
#define CLEARING 8.0f // in front, in which nothing is tall enough to hide the hero from overhead
#define WOODS 26.0f   // beyond which trees are coarse

#define MOST_SOWN 3000.0f // on the apron, and as many past it

enum { CHUNK = 8 }; // fields

typedef struct land {
    tr_site *site;
    int step;     // cells to a field's side
    float sowing; // the share of the fields that may have something on them
} land;

static void sow(tr_world *world, tr_prefab_list list, tr_vec3 at, tr_random *random) {
    if (list.count > 0)
        tr_plant(world, list.items[tr_random_index(random, list.count)], at, (tr_color){0}, random);
}

// Low things crowd the edge, to show where the level ends.
static void sow_apron(tr_site *site) {
    const tr_plan *plan = &site->plan;
    const float size = site->level->cell_size;
    float area = 0;
    for (int i = 0; i < tr_cell_count(plan->area); i++)
        if (plan->plots[i].away > 0 && plan->plots[i].away <= plan->apron) area += size * size;
    const float share = size * size * tr_min(1, MOST_SOWN / (0.15f * area));
    for (int i = 0; i < tr_cell_count(plan->area); i++) {
        const tr_plot *plot = &plan->plots[i];
        if (plot->away == 0 || plot->away > plan->apron ||
            (tr_is_wet(plot) && plot->cell != &plan->sea))
            continue;
        const int column = tr_column_of(plan->area, i), row = tr_row_of(plan->area, i);
        tr_random random = tr_random_at(row, column);
        const float out = (float)plot->away * size, luck = tr_random_float(&random, 0, 1) / share;
        const bool hedge = out <= HEDGE && plot->stuff == TR_SOIL;
        const bool tall = out > (plot->in_front ? CLEARING : HEDGE) && luck < 0.07f;
        if (luck > (hedge ? 0.3f : 0.1f)) continue;
        const tr_block block = tr_block_at(site, column, row);
        const float x = tr_random_float(&random, 0.2f, 0.8f);
        const tr_vec3 at = tr_block_point(&block, x, tr_random_float(&random, 0.2f, 0.8f));
        sow(site->world, tall ? plan->surroundings.tall : plan->surroundings.low, at, &random);
    }
}

static int clamped(int value, int first, int count) {
    return value < first ? first : value >= first + count ? first + count - 1 : value;
}

// Even past the apron, a plot has the height of what it would continue.
static const tr_plot *nearest_plot(const tr_plan *plan, int column, int row) {
    return &plan->plots[tr_cell_number(plan->area,
                                       clamped(column, plan->area.column, plan->area.columns),
                                       clamped(row, plan->area.row, plan->area.rows))];
}

static float distance_out(const tr_plan *plan, int column, int row) {
    const tr_vec3 past = {(float)(column - clamped(column, plan->area.column, plan->area.columns)),
                          0, (float)(row - clamped(row, plan->area.row, plan->area.rows))};
    return ((float)nearest_plot(plan, column, row)->away + tr_length(past)) *
           plan->level->cell_size;
}

// It starts just under the apron, and soon rises through it, unless that is open water.
static tr_vertex corner_at(const land *self, int column, int row) {
    const tr_plan *plan = &self->site->plan;
    const float size = plan->level->cell_size, x = (float)column * size, z = (float)row * size;
    const float out = distance_out(plan, column, row) - (float)plan->apron * size;
    const float hills = plan->surroundings.hills;
    float y = INFINITY;
    for (int i = 0; i < 25; i++)
        y = tr_min(y, nearest_plot(plan, column + (i % 5 - 2) * self->step / 2,
                                   row + (i / 5 - 2) * self->step / 2)
                          ->top);
    const float bank =
        plan->surroundings.water.a > 0 ? -0.9f : tr_smoothstep(-3, 3, out) * tr_min(hills, 0.9f);
    y += bank - 0.1f +
         tr_smoothstep(0, 45, out) * tr_smoothstep(MARGIN - 10, 48, out) * hills *
             (1 + 0.8f * tr_noise(3, x / 24, z / 24));
    const float shade = plan->land.form == TR_AS_CLIFF
                            ? TR_DEEP_SHADE
                            : 0.96f + 0.09f * tr_noise(4, x / 13, z / 13);
    return (tr_vertex){{x, y, z}, tr_shaded(plan->land.color, shade)};
}

// Of a field's cells, how many are past the apron.
static int count_bare(const land *self, int column, int row) {
    int count = 0;
    for (int z = row; z < row + self->step; z++)
        for (int x = column; x < column + self->step; x++)
            count += tr_plot_at(&self->site->plan, x, z)->stuff == TR_NOTHING;
    return count;
}

// Returns whether the whole field is under the sea.
static bool flood(tr_site *site, const tr_vertex corners[4]) {
    const float level = site->plan.sea.height - 0.01f;
    tr_vertex surface[4];
    int sunken = 0;
    for (int i = 0; i < 4; i++) {
        const tr_vec3 bed = corners[i].position;
        surface[i] = (tr_vertex){{bed.x, level, bed.z}, {1, 1, 0, 1}};
        sunken += bed.y < level;
    }
    if (sunken > 0) tr_sheet_polygon(tr_sheet_for(&site->sheets, NULL, TR_FLOWING), surface, 4);
    return sunken == 4;
}

static void add_field(const land *self, int column, int row) {
    tr_site *site = self->site;
    const int step = self->step, bare = count_bare(self, column, row);
    if (bare == 0) return;
    const tr_vertex corners[] = {corner_at(self, column, row), corner_at(self, column, row + step),
                                 corner_at(self, column + step, row + step),
                                 corner_at(self, column + step, row)};
    if (site->plan.surroundings.water.a > 0 && flood(site, corners)) return;
    tr_sheet_polygon(tr_sheet_for(&site->sheets, site->plan.land.texture, TR_LYING), corners, 4);

    tr_random random = tr_random_at(row, column);
    const float out = distance_out(&site->plan, column, row);
    if (bare < step * step || out > 2 * WOODS ||
        !tr_random_chance(&random, out > WOODS ? self->sowing / 2 : self->sowing))
        return;
    // It stands on the diagonal that the field's two facets share.
    const tr_vec3 at =
        tr_mix(corners[0].position, corners[2].position, tr_random_float(&random, 0.15f, 0.85f));
    sow(site->world, out > WOODS ? site->plan.surroundings.far : site->plan.surroundings.tall, at,
        &random);
}

void tr_site_add_surroundings(tr_site *site) {
    const tr_level *level = site->level;
    const int step = (int)ceilf(TR_FIELD_SIZE / level->cell_size), span = CHUNK * step;
    const int margin = step * (int)ceilf(MARGIN / level->cell_size / (float)step);
    const tr_tiled_area all = {level->area.column - margin, level->area.row - margin,
                               level->area.columns + 2 * margin, level->area.rows + 2 * margin};
    float empty = (float)all.columns * (float)all.rows;
    for (int cell = 0; cell < tr_cell_count(level->area); cell++)
        empty -= (float)(level->cells[cell].kind != TR_CELL_VOID);
    const land self = {site, step, tr_min(0.7f, MOST_SOWN * (float)(step * step) / empty)};
    for (int row = 0; row < all.rows; row += span)
        for (int column = 0; column < all.columns; column += span) {
            for (int z = row; z < row + span && z < all.rows; z += step)
                for (int x = column; x < column + span && x < all.columns; x += step)
                    add_field(&self, all.column + x, all.row + z);
            tr_sheets_flush(&site->sheets, site->world);
        }
    sow_apron(site);
}
