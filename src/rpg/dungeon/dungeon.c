#include "rpg/dungeon/dungeon.h"

#include "core/hash.h"
#include "rpg/dungeon/furnish.h"

#define WALL_HEIGHT 1.7f // low, so that it seldom hides the hero from overhead

enum { LEAST_ROOM = 5, GROWTH = 2 };

static tr_color shaded(tr_color color, float by) {
    return (tr_color){color.r * by, color.g * by, color.b * by, color.a};
}

static bool borders_floor(const tr_floor *floor, int x, int z) {
    if (x == 0 || z == 0 || x == floor->size.x - 1 || z == floor->size.z - 1) return false;
    for (int i = 0; i < 9; i++)
        if (tr_floor_at(floor, x + i % 3 - 1, z + i / 3 - 1)->kind != TR_ROCK) return true;
    return false;
}

static tr_level_cell cell_of(const tr_dungeon *rules, const tr_floor *floor, int x, int z) {
    static const float room_shades[] = {1, 0.92f, 0.96f};
    const tr_floor_cell *cell = tr_floor_at(floor, x, z);
    if (cell->kind == TR_IN_CORRIDOR)
        return (tr_level_cell){.kind = TR_CELL_FLOOR, .color = shaded(rules->floor, 0.9f)};
    if (cell->kind == TR_IN_ROOM)
        return (tr_level_cell){
            .kind = cell->decor ? TR_CELL_BLOCKED : TR_CELL_FLOOR,
            .color = shaded(rules->floor, room_shades[cell->room % TR_COUNT(room_shades)])};
    if (!borders_floor(floor, x, z)) return (tr_level_cell){.kind = TR_CELL_VOID};
    return (tr_level_cell){.kind = TR_CELL_WALL, .wall_height = WALL_HEIGHT, .color = rules->wall};
}

static tr_dungeon_layout layout_of(const tr_map_def *map, const tr_furnishing *done) {
    const tr_spot size = done->floor->size;
    tr_level_cell *cells =
        tr_arena_allocate(done->texts, (size_t)size.x * (size_t)size.z, sizeof *cells);
    for (int i = 0; i < size.x * size.z; i++)
        cells[i] = cell_of(done->rules, done->floor, i % size.x, i / size.x);
    return (tr_dungeon_layout){
        .level = {.name = map->entry.id,
                  .area = {.columns = size.x, .rows = size.z},
                  .cells = cells,
                  .objects = tr_arena_copy(done->texts, done->objects.items, done->objects.count,
                                           sizeof *done->objects.items),
                  .object_count = done->objects.count,
                  .lighting = done->rules->lighting},
        .placements = {tr_arena_copy(done->texts, done->placements.items, done->placements.count,
                                     sizeof *done->placements.items),
                       done->placements.count}};
}

bool tr_dungeon_lay_out(const tr_map_def *map, uint64_t seed, tr_arena *arena,
                        tr_dungeon_layout *layout) {
    tr_random random =
        tr_random_seeded(tr_hash_text(tr_hash_int(TR_HASH_START, seed), map->entry.id));
    tr_rooms rooms = tr_rooms_grow(&map->dungeon, &random);
    tr_span size = map->dungeon.room_size;
    if (size.min < LEAST_ROOM) size.min = LEAST_ROOM;
    if (size.max < size.min) size.max = size.min;
    bool fits = false;
    while (!fits && tr_floor_area(&rooms, size) <= TR_MAX_LEVEL_CELLS) {
        tr_floor floor = tr_floor_carve(&rooms, size, &random);
        tr_furnishing furnishing = {&map->dungeon, &rooms, &floor, &random, .texts = arena};
        fits = tr_furnish(&furnishing);
        if (fits) *layout = layout_of(map, &furnishing);
        free(furnishing.placements.items);
        free(furnishing.objects.items);
        tr_floor_free(&floor);
        size = (tr_span){size.min + GROWTH, size.max + GROWTH};
    }
    tr_rooms_free(&rooms);
    return fits;
}
