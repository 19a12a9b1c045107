#include "rpg/dungeon/theme.h"

#include "level/grid.h"

// In metres. A wall is low where it would hide a floor from a camera that looks up the map.
#define LOW_WALL 0.7f
#define HIGH_WALL 1.9f
#define PILLAR_RISE 0.45f

enum { BAY = 4 }; // cells from one pillar to the next

static tr_patch_kind kind_at(const tr_floor *floor, int x, int z) {
    const bool inside = x >= 0 && z >= 0 && x < floor->size.x && z < floor->size.z;
    return inside ? tr_floor_at(floor, x, z)->kind : TR_ROCK;
}

// Of the three cells of a row that are nearest to x, how many are not rock.
static int carved_in_row(const tr_floor *floor, int x, int z) {
    int count = 0;
    for (int i = -1; i <= 1; i++) count += kind_at(floor, x + i, z) != TR_ROCK;
    return count;
}

static int carved_round(const tr_floor *floor, int x, int z) {
    return carved_in_row(floor, x, z - 1) + carved_in_row(floor, x, z) +
           carved_in_row(floor, x, z + 1);
}

// The kind of floor that a straight stretch of wall faces, or rock if it is not straight.
static tr_patch_kind faced_by(const tr_floor *floor, int x, int z) {
    for (int side = 0; side < TR_SIDES && carved_round(floor, x, z) <= 3; side++) {
        const tr_patch_kind kind =
            kind_at(floor, x + tr_sides[side].columns, z + tr_sides[side].rows);
        const int run = abs(tr_sides[side].rows) * x + abs(tr_sides[side].columns) * z;
        const int aside = tr_sides[side].rows, ahead = tr_sides[side].columns;
        if (kind != TR_ROCK && run % BAY == 0 && kind_at(floor, x + aside, z + ahead) == TR_ROCK &&
            kind_at(floor, x - aside, z - ahead) == TR_ROCK)
            return kind;
    }
    return TR_ROCK;
}

// A wall that runs down the map is as low as its upper end.
static bool is_low(const tr_floor *floor, int x, int z) {
    if (carved_in_row(floor, x, z) + carved_in_row(floor, x, z + 1) == 0) return true;
    const int last = kind_at(floor, x, z + 1) != TR_ROCK ? z - 2 : 0;
    for (int above = z - 1; above >= last && carved_round(floor, x, above) > 0; above--)
        if (kind_at(floor, x, above) != TR_ROCK) return true;
    return false;
}

static tr_level_cell wall_at(const tr_dungeon *rules, const tr_floor *floor, int x, int z) {
    const bool alone = kind_at(floor, x, z) == TR_PILLAR;
    tr_level_cell wall = {.kind = TR_CELL_WALL,
                          .wall_height = !alone && is_low(floor, x, z) ? LOW_WALL : HIGH_WALL,
                          .color = rules->wall,
                          .texture = rules->wall_texture};
    const tr_patch_kind faced = faced_by(floor, x, z);
    if (!alone && faced == TR_ROCK) return wall;
    wall.form = TR_AS_PILLAR;
    wall.wall_height += PILLAR_RISE;
    if (!alone && (faced == TR_IN_CORRIDOR || wall.wall_height < HIGH_WALL) &&
        (x / BAY + z / BAY) % 2 == 0)
        wall.prefab = rules->sconce ? rules->sconce : "fire_bowl";
    return wall;
}

// Rooms take turns to have a square, a lozenge or a chequer round their middle.
static bool is_inlaid(const tr_floor *floor, uint32_t room, int x, int z) {
    const tr_chamber *chamber = &floor->chambers[room];
    const int across = abs(2 * (x - chamber->corner.x) + 1 - chamber->size.x) / 2;
    const int down = abs(2 * (z - chamber->corner.z) + 1 - chamber->size.z) / 2;
    const int narrow = chamber->size.x < chamber->size.z ? chamber->size.x : chamber->size.z;
    const int reach = (narrow - 3) / 4, most = across > down ? across : down;
    switch (room % 3) {
    case 0: return most == reach || (most == 0 && reach > 1);
    case 1: return across + down == reach + 1 || (most == 0 && reach > 1);
    default: return most <= reach && (x + z) % 2 == 0;
    }
}

static tr_level_cell floor_at(const tr_dungeon *rules, const tr_floor *floor, int x, int z) {
    const tr_floor_cell *cell = tr_floor_at(floor, x, z);
    const bool by_wall = carved_round(floor, x, z) < 9;
    tr_level_cell made = {.kind = cell->decor ? TR_CELL_BLOCKED : TR_CELL_FLOOR,
                          .color = rules->floor,
                          .texture = rules->floor_texture,
                          .cover = rules->cover};
    made.cover.density = by_wall ? 0.35f : 0.03f;
    if (cell->kind == TR_IN_CORRIDOR) {
        made.color = tr_color_mix(rules->floor, rules->wall, 0.2f);
        made.texture = "stone";
        return made;
    }
    if (by_wall)
        made.color = tr_color_mix(rules->floor, rules->wall, 0.35f);
    else if (is_inlaid(floor, cell->room, x, z))
        made.color = tr_color_mix(rules->floor,
                                  tr_color_or(rules->trim, tr_shaded(rules->floor, 1.25f)), 0.6f);
    tr_random wear = tr_random_at(x, z);
    made.color = tr_shaded(made.color, tr_random_float(&wear, 0.95f, 1.02f));
    return made;
}

// Most of a large dungeon is rock, so walls are found from the floors beside them.
void tr_dungeon_dress(const tr_dungeon *rules, const tr_floor *floor, tr_level_cell *cells) {
    const int width = floor->size.x;
    for (int i = 0; i < width * floor->size.z; i++) cells[i].kind = TR_CELL_VOID;
    for (int z = 0; z < floor->size.z; z++)
        for (int x = 0; x < width; x++) {
            const tr_patch_kind kind = tr_floor_at(floor, x, z)->kind;
            if (kind == TR_ROCK) continue;
            cells[z * width + x] = (kind == TR_PILLAR ? wall_at : floor_at)(rules, floor, x, z);
            for (int row = z - 1; row <= z + 1; row++)
                for (int column = x - 1; column <= x + 1; column++)
                    if (tr_floor_at(floor, column, row)->kind == TR_ROCK &&
                        cells[row * width + column].kind == TR_CELL_VOID)
                        cells[row * width + column] = wall_at(rules, floor, column, row);
        }
}
