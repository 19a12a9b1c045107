// The land round a level and in its void: level near it, then hills that reach into the fog. It is
// a grid of plots, each a few cells wide, on some of which a plant or a stone stands.
#include "level/site.h"

// In metres.
#define PLOT 4.0f
#define MARGIN 84.0f
#define CLEARING 8.0f // in which nothing is tall enough to hide the hero from an overhead camera
#define WOODS 26.0f   // beyond which trees are coarse

enum { CHUNK = 8, MOST_SOWN = 6000 }; // plots

typedef struct land {
    tr_site *site;
    int step;     // cells to a plot's side
    float sowing; // the share of the plots that may have something on them
} land;

// From the rectangle that holds the level.
static float distance_out(const tr_level *level, int column, int row) {
    const tr_tiled_area area = level->area;
    const float x =
        tr_max((float)(area.column - column), (float)(column - area.column - area.columns));
    const float z = tr_max((float)(area.row - row), (float)(row - area.row - area.rows));
    return tr_length(tr_v3(tr_max(x, 0), 0, tr_max(z, 0))) * level->cell_size;
}

static tr_vertex corner_at(const land *self, int column, int row) {
    static const tr_color lush = TR_RGB(0x4f7c4a), dry = TR_RGB(0x6f914f),
                          bedrock = TR_RGB(0x3c3b42);
    const tr_level *level = self->site->level;
    const float x = (float)column * level->cell_size, z = (float)row * level->cell_size;
    const float plot = (float)self->step * level->cell_size;
    const float out = distance_out(level, column, row) - plot;
    const float hills = tr_smoothstep(2, 50, out) * tr_smoothstep(MARGIN, 55, out) *
                        (6 + 5 * tr_noise(3, x / 24, z / 24));
    const tr_color color = level->lighting == TR_DUNGEON
                               ? bedrock
                               : tr_color_mix(lush, dry, 0.5f + 0.6f * tr_noise(4, x / 13, z / 13));
    return (tr_vertex){{x, self->site->lowest - TR_LEDGE + hills, z}, color};
}

// Of the cells in a plot and for `reach` cells round it, the share that are void.
static float emptiness(const land *self, int column, int row, int reach) {
    const tr_tiled_area near = {column - reach, row - reach, self->step + 2 * reach,
                                self->step + 2 * reach};
    if (distance_out(self->site->level, column, row) >
        2 * (float)near.rows * self->site->level->cell_size)
        return 1;
    int count = 0;
    for (int z = near.row; z < near.row + near.rows; z++)
        for (int x = near.column; x < near.column + near.columns; x++)
            count += tr_level_cell_at(self->site->level, x, z)->kind == TR_CELL_VOID;
    return (float)count / (float)tr_cell_count(near);
}

static const char *choose_prefab(const land *self, int column, int row, tr_random *random) {
    const tr_level *level = self->site->level;
    const bool even = tr_random_chance(random, 0.5f);
    if (level->lighting == TR_DUNGEON) return NULL;
    if (emptiness(self, column, row, (int)(CLEARING / level->cell_size) - self->step / 2) < 1)
        return even || tr_random_chance(random, 0.5f) ? "bush" : "rock";
    const float out = distance_out(level, column, row);
    if (out > 2 * WOODS) return NULL;
    if (out > WOODS) return even ? "far_pine" : NULL;
    return even ? "pine" : "oak";
}

// It stands on the diagonal that the plot's two facets share.
static void sow(const land *self, int column, int row, tr_vec3 from, tr_vec3 to) {
    tr_random random = tr_random_at(row, column);
    if (!tr_random_chance(&random, self->sowing)) return;
    const char *name = choose_prefab(self, column, row, &random);
    const tr_node_def *prefab = name ? tr_prefab_find(self->site->world, name) : NULL;
    if (!prefab) return;
    tr_node_def def = {.prefab = prefab};
    def.position = tr_mix(from, to, tr_random_float(&random, 0.25f, 0.75f));
    def.rotation.y = tr_random_float(&random, 0, 360);
    def.scale = tr_scale(tr_v3(1, 1, 1), tr_random_float(&random, 0.65f, 1.05f));
    if (prefab->color.a > 0)
        def.color = tr_shaded(prefab->color, tr_random_float(&random, 0.8f, 1.05f));
    tr_node_create(self->site->world, &def);
}

static void add_plot(const land *self, int column, int row) {
    const float empty = emptiness(self, column, row, 0);
    if (empty == 0) return;
    const int step = self->step;
    const tr_vertex corners[] = {corner_at(self, column, row), corner_at(self, column, row + step),
                                 corner_at(self, column + step, row + step),
                                 corner_at(self, column + step, row)};
    const bool indoors = self->site->level->lighting == TR_DUNGEON;
    tr_sheet_polygon(tr_site_sheet(self->site, indoors ? NULL : "grass", false), corners, 4);
    if (empty == 1) sow(self, column, row, corners[0].position, corners[2].position);
}

void tr_site_add_surroundings(tr_site *site) {
    const tr_level *level = site->level;
    const int step = (int)ceilf(PLOT / level->cell_size), span = CHUNK * step;
    const int margin = step * (int)ceilf(MARGIN / level->cell_size / (float)step);
    const tr_tiled_area all = {level->area.column - margin, level->area.row - margin,
                               level->area.columns + 2 * margin, level->area.rows + 2 * margin};
    float empty = (float)all.columns * (float)all.rows;
    for (int cell = 0; cell < tr_cell_count(level->area); cell++)
        empty -= (float)(level->cells[cell].kind != TR_CELL_VOID);
    const land self = {site, step, tr_min(0.6f, MOST_SOWN * (float)(step * step) / empty)};
    for (int row = 0; row < all.rows; row += span)
        for (int column = 0; column < all.columns; column += span) {
            for (int z = row; z < row + span && z < all.rows; z += step)
                for (int x = column; x < column + span && x < all.columns; x += step)
                    add_plot(&self, all.column + x, all.row + z);
            tr_site_end_chunk(site);
        }
}
