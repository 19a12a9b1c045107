#include "rpg/dungeon/floor.h"

// Between plots lies a gutter: a line of cells for a door, three for a corridor's bend, and a wall.
enum { GUTTER = 5, MARGIN = 2 };

typedef enum shape { SQUARE, OCTAGON, ROUND, CROSS, COLONNADE, SHAPES } shape;

static tr_spot size_of(const tr_rooms *rooms, tr_span room_size) {
    const int pitch = room_size.max + GUTTER;
    return (tr_spot){rooms->plots.x * pitch - GUTTER + 2 * MARGIN,
                     rooms->plots.z * pitch - GUTTER + 2 * MARGIN};
}

size_t tr_floor_area(const tr_rooms *rooms, tr_span room_size) {
    const tr_spot size = size_of(rooms, room_size);
    return (size_t)size.x * (size_t)size.z;
}

static int lesser(int a, int b) { return a < b ? a : b; }

// A band along each axis is always open, so that no shape comes to a point.
static tr_patch_kind kind_within(shape form, tr_spot size, int x, int z) {
    const tr_spot inset = {lesser(x, size.x - 1 - x), lesser(z, size.z - 1 - z)};
    const int narrow = lesser(size.x, size.z);
    const float across = (float)(2 * x + 1 - size.x) / (float)size.x;
    const float down = (float)(2 * z + 1 - size.z) / (float)size.z;
    if (abs(2 * x + 1 - size.x) <= 2 || abs(2 * z + 1 - size.z) <= 2) return TR_IN_ROOM;
    switch (form) {
    case OCTAGON: return inset.x + inset.z < (narrow + 1) / 4 ? TR_ROCK : TR_IN_ROOM;
    case ROUND: return across * across + down * down > 1.05f ? TR_ROCK : TR_IN_ROOM;
    case CROSS: return inset.x < size.x / 4 && inset.z < size.z / 4 ? TR_ROCK : TR_IN_ROOM;
    case COLONNADE: return narrow >= 9 && inset.x == 2 && inset.z == 2 ? TR_PILLAR : TR_IN_ROOM;
    default: return TR_IN_ROOM;
    }
}

static void carve_room(tr_floor *floor, uint32_t room, tr_spot plot, tr_span span,
                       tr_random *random) {
    tr_chamber *chamber = &floor->chambers[room];
    const int pitch = span.max + GUTTER;
    chamber->size.x = tr_random_int(random, span.min, span.max);
    chamber->size.z = tr_random_int(random, span.min, span.max);
    const tr_spot size = chamber->size;
    chamber->corner.x = MARGIN + plot.x * pitch + tr_random_int(random, 0, span.max - size.x);
    chamber->corner.z = MARGIN + plot.z * pitch + tr_random_int(random, 0, span.max - size.z);
    chamber->middle = (tr_spot){chamber->corner.x + size.x / 2, chamber->corner.z + size.z / 2};
    const shape form = (shape)tr_random_index(random, SHAPES);
    for (int z = 0; z < size.z; z++)
        for (int x = 0; x < size.x; x++)
            *tr_floor_at(floor, chamber->corner.x + x, chamber->corner.z + z) =
                (tr_floor_cell){.kind = kind_within(form, size, x, z), .room = room};
}

// Corridors are worked out as if they ran along x, and `turned` if they run along z.
static tr_spot oriented(tr_spot spot, bool turned) {
    return turned ? (tr_spot){spot.z, spot.x} : spot;
}

static void carve_run(tr_floor *floor, tr_spot a, tr_spot b, int width, bool turned) {
    const tr_spot low = {lesser(a.x, b.x), lesser(a.z, b.z)};
    const tr_spot high = {a.x + b.x - low.x, a.z + b.z - low.z};
    for (int z = low.z - 1; z < high.z + width - 1; z++) {
        for (int x = low.x - 1; x < high.x + width - 1; x++) {
            const tr_spot spot = oriented((tr_spot){x, z}, turned);
            tr_floor_cell *cell = tr_floor_at(floor, spot.x, spot.z);
            if (cell->kind != TR_IN_ROOM) cell->kind = TR_IN_CORRIDOR;
            cell->lane = true;
        }
    }
}

static void add_doorway(tr_floor *floor, const tr_object_def *lock, tr_spot spot, bool turned) {
    for (int side = -1; side <= 1; side += 2) {
        const tr_spot jamb = oriented((tr_spot){spot.x, spot.z + side}, turned);
        tr_floor_at(floor, jamb.x, jamb.z)->kind = TR_ROCK;
    }
    TR_PUSH(floor->doorways, (tr_doorway){lock, oriented(spot, turned), turned ? 0 : 90});
}

// It keeps to the two plots and the gutter between them, so it meets no other but in those rooms.
static void carve_corridor(tr_floor *floor, const tr_rooms *rooms, const tr_room_link *link,
                           tr_span span, tr_random *random) {
    const tr_spot from = rooms->rooms.items[link->from].plot,
                  to = rooms->rooms.items[link->to].plot;
    const bool turned = from.x == to.x, forward = from.x + from.z < to.x + to.z;
    const tr_spot a = oriented(floor->chambers[forward ? link->from : link->to].middle, turned);
    const tr_spot b = oriented(floor->chambers[forward ? link->to : link->from].middle, turned);
    const int gutter =
        MARGIN + oriented(forward ? from : to, turned).x * (span.max + GUTTER) + span.max;
    const int width = link->lock ? 3 : tr_random_int(random, 2, 3), bend = gutter + 2;
    carve_run(floor, a, (tr_spot){bend, a.z}, width, turned);
    carve_run(floor, (tr_spot){bend, a.z}, (tr_spot){bend, b.z}, width, turned);
    carve_run(floor, (tr_spot){bend, b.z}, b, width, turned);
    if (link->lock) add_doorway(floor, link->lock, (tr_spot){gutter, a.z}, turned);
}

tr_floor tr_floor_carve(const tr_rooms *rooms, tr_span room_size, tr_random *random) {
    tr_floor floor = {.size = size_of(rooms, room_size)};
    floor.cells = tr_allocate(tr_floor_area(rooms, room_size), sizeof *floor.cells);
    floor.chambers = tr_allocate(rooms->rooms.count, sizeof *floor.chambers);
    for (uint32_t i = 0; i < rooms->rooms.count; i++)
        carve_room(&floor, i, rooms->rooms.items[i].plot, room_size, random);
    TR_EACH (link, rooms->links) carve_corridor(&floor, rooms, link, room_size, random);
    return floor;
}

void tr_floor_free(tr_floor *floor) {
    free(floor->cells);
    free(floor->chambers);
    free(floor->doorways.items);
}
