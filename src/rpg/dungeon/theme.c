#include "rpg/dungeon/theme.h"

#include "level/grid.h"

// In metres. A wall is low where it would hide a floor from a camera that looks up the map.
#define LOW_WALL 0.7f
#define HIGH_WALL 1.9f
#define PILLAR_RISE 0.3f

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

static tr_level_cell wall_at(const tr_dungeon *rules, const tr_floor *floor, int x, int z) {
    const bool alone = kind_at(floor, x, z) == TR_PILLAR;
    const bool hides = kind_at(floor, x, z - 1) != TR_ROCK || kind_at(floor, x, z - 2) != TR_ROCK ||
                       carved_in_row(floor, x, z) + carved_in_row(floor, x, z + 1) == 0;
    tr_level_cell wall = {.kind = TR_CELL_WALL,
                          .wall_height = hides && !alone ? LOW_WALL : HIGH_WALL,
                          .color = rules->wall,
                          .texture = rules->wall_texture};
    const tr_patch_kind faced = faced_by(floor, x, z);
    if (!alone && faced == TR_ROCK) return wall;
    wall.form = TR_AS_PILLAR;
    wall.wall_height += PILLAR_RISE;
    // Rooms have lights of their own.
    if (faced == TR_IN_CORRIDOR && (x / BAY + z / BAY) % 2 == 0)
        wall.prefab = rules->sconce ? rules->sconce : "fire_bowl";
    return wall;
}

// Rooms take turns to have a lozenge, a ring or a cross round their middle.
static bool is_inlaid(const tr_floor *floor, uint32_t room, int x, int z) {
    const tr_chamber *chamber = &floor->chambers[room];
    const int across = abs(x - chamber->middle.x), down = abs(z - chamber->middle.z);
    const int reach =
        (chamber->size.x < chamber->size.z ? chamber->size.x : chamber->size.z) / 2 - 2;
    const float radius = sqrtf((float)(across * across + down * down));
    switch (room % 3) {
    case 0: return radius == 0 || fabsf(radius - (float)reach + 0.4f) < 0.65f;
    case 1: return across + down <= reach && across + down >= reach - 1;
    default: return (across <= 1 && down < reach) || (down <= 1 && across < reach);
    }
}

static tr_level_cell floor_at(const tr_dungeon *rules, const tr_floor *floor, int x, int z) {
    const tr_floor_cell *cell = tr_floor_at(floor, x, z);
    const bool by_wall = carved_round(floor, x, z) < 9;
    tr_level_cell made = {.kind = cell->decor ? TR_CELL_BLOCKED : TR_CELL_FLOOR,
                          .color = rules->floor,
                          .texture = rules->floor_texture,
                          .cover = rules->cover};
    made.cover.density = by_wall ? 0.3f : 0.03f;
    if (cell->kind == TR_IN_CORRIDOR || by_wall) {
        made.color = tr_shaded(tr_color_mix(rules->floor, rules->wall, 0.35f), 0.88f);
        made.texture = "stone";
    } else if (is_inlaid(floor, cell->room, x, z)) {
        made.color = tr_color_mix(rules->floor,
                                  tr_color_or(rules->trim, tr_shaded(rules->floor, 1.3f)), 0.75f);
        made.texture = "stone";
    }
    return made;
}

tr_level_cell tr_dungeon_cell(const tr_dungeon *rules, const tr_floor *floor, int x, int z) {
    const tr_patch_kind kind = kind_at(floor, x, z);
    if (kind == TR_IN_ROOM || kind == TR_IN_CORRIDOR) return floor_at(rules, floor, x, z);
    return carved_round(floor, x, z) > 0 ? wall_at(rules, floor, x, z)
                                         : (tr_level_cell){.kind = TR_CELL_VOID};
}
