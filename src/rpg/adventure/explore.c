// What walking about does by itself: it lifts the fog, and reaches places.
#include "rpg/adventure/adventure.h"

#include <stdio.h>

enum { SIGHT = 6 }; // in cells of the fog
#define REACHING_RANGE 2.5f

void tr_explore_start(tr_adventure *self) {
    const tr_tiled_area area = self->site->level->area;
    const int columns = (area.columns + TR_FOG_CELL - 1) / TR_FOG_CELL;
    const int rows = (area.rows + TR_FOG_CELL - 1) / TR_FOG_CELL;
    tr_map_state *map = tr_present_map(self);
    self->store->fog_cell = -1;
    if (map->seen && map->fog_columns == columns && map->fog_rows == rows) return;
    free(map->seen);
    map->seen = tr_allocate((size_t)columns * (size_t)rows, 1);
    map->fog_columns = columns;
    map->fog_rows = rows;
}

static void lift_fog(tr_adventure *self, tr_vec3 hero) {
    const tr_level *level = self->site->level;
    const tr_map_state *map = tr_present_map(self);
    const int column = ((int)floorf(hero.x / level->cell_size) - level->area.column) / TR_FOG_CELL;
    const int row = ((int)floorf(hero.z / level->cell_size) - level->area.row) / TR_FOG_CELL;
    if (self->store->fog_cell == row * map->fog_columns + column) return;
    self->store->fog_cell = row * map->fog_columns + column;
    for (int r = row - SIGHT; r <= row + SIGHT; r++)
        for (int c = column - SIGHT; c <= column + SIGHT; c++)
            if (r >= 0 && r < map->fog_rows && c >= 0 && c < map->fog_columns &&
                (r - row) * (r - row) + (c - column) * (c - column) <= SIGHT * SIGHT)
                map->seen[r * map->fog_columns + c] = 1;
}

static void reach(tr_adventure *self, const tr_placement *place) {
    char subject[512];
    snprintf(subject, sizeof subject, "%s/%s", self->site->map->entry.id, place->name);
    if (tr_saga_deeds(self->saga, TR_DEED_REACH, subject) == 0)
        tr_saga_note(self->saga, TR_DEED_REACH, subject, 1);
}

void tr_explore_tick(tr_adventure *self) {
    const tr_vec3 hero = tr_hero_position(self);
    lift_fog(self, hero);
    for (size_t i = 0; i < self->site->placements.count; i++) {
        const tr_placement *each = &self->site->placements.items[i];
        const tr_population *what = &each->what;
        if (what->npc || what->enemy || what->item || what->object || !each->name || !*each->name)
            continue;
        if (tr_level_distance(each->position, hero) <= REACHING_RANGE &&
            tr_in_sight(self->nav, hero, each->position))
            reach(self, each);
    }
}
