#include "rpg/dungeon/dungeon.h"

#include "core/hash.h"
#include "rpg/dungeon/furnish.h"
#include "rpg/dungeon/theme.h"

enum { LEAST_ROOM = 5, GROWTH = 2 };

static tr_dungeon_layout layout_of(const tr_map_def *map, const tr_furnishing *done) {
    const tr_spot size = done->floor->size;
    tr_level_cell *cells =
        tr_arena_allocate(done->texts, (size_t)size.x * (size_t)size.z, sizeof *cells);
    tr_dungeon_dress(done->rules, done->floor, cells);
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
        tr_map_free(&furnishing.counts);
        tr_floor_free(&floor);
        size = (tr_span){size.min + GROWTH, size.max + GROWTH};
    }
    tr_rooms_free(&rooms);
    return fits;
}
