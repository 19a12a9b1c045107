#include "rpg/dungeon/rooms.h"

#define LOOP_CHANCE 0.45f

enum { EAST, NORTH, SOUTH, WEST, WAYS };

static tr_spot beside(tr_spot plot, int way) {
    static const tr_spot steps[WAYS] = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};
    return (tr_spot){plot.x + steps[way].x, plot.z + steps[way].z};
}

static uint64_t key_of(tr_spot plot) { return (uint64_t)(uint32_t)plot.x << 32 | (uint32_t)plot.z; }

static const tr_room *room_on(const tr_rooms *self, tr_spot plot) {
    const uint32_t number = tr_map_get(&self->by_plot, key_of(plot));
    return number ? &self->rooms.items[number - 1] : NULL;
}

static void settle(tr_rooms *self, tr_room room) {
    TR_PUSH(self->rooms, room);
    tr_map_set(&self->by_plot, key_of(room.plot), self->rooms.count);
}

static void add_room(tr_rooms *self, uint32_t parent, int way, const tr_object_def *lock) {
    const tr_room from = self->rooms.items[parent];
    TR_PUSH(self->links, (tr_room_link){parent, self->rooms.count, lock});
    settle(self, (tr_room){beside(from.plot, way), from.depth + 1, from.zone + (lock != NULL)});
}

// It never turns west, so it cannot trap itself. The locks are spaced evenly along it.
static void grow_spine(tr_rooms *self, const tr_dungeon *rules, tr_random *random) {
    const int reach = (int)sqrtf((float)self->spine) / 2 + 1;
    settle(self, (tr_room){0});
    for (uint32_t last = 0; last + 1 < self->spine; last++) {
        const tr_room from = self->rooms.items[last];
        int way = tr_random_int(random, EAST, SOUTH);
        const tr_spot plot = beside(from.plot, way);
        if (room_on(self, plot) || abs(plot.z) > reach) way = EAST;
        const bool locked = (last + 1) * (rules->locks.count + 1) / self->spine > (size_t)from.zone;
        add_room(self, last, way, locked ? rules->locks.items[from.zone] : NULL);
    }
}

// No branch gets as far from the start as the end is.
static void grow_branches(tr_rooms *self, uint32_t count, tr_random *random) {
    while (self->rooms.count < count) {
        const uint32_t parent = (uint32_t)tr_random_index(random, self->rooms.count);
        const int way = tr_random_int(random, EAST, WEST);
        const tr_room *from = &self->rooms.items[parent];
        if (from->depth + 2 < (int)self->spine && !room_on(self, beside(from->plot, way)))
            add_room(self, parent, way, NULL);
    }
}

// The first links are those that the rooms came with, in their order.
static uint32_t parent_of(const tr_rooms *self, uint32_t room) {
    return self->links.items[room - 1].from;
}

// A loop stays within a zone, and leaves each room as far from the start as it was.
static void add_loops(tr_rooms *self, tr_random *random) {
    for (uint32_t from = 0; from < self->rooms.count; from++) {
        const tr_room *room = &self->rooms.items[from];
        for (int way = 0; way < WAYS; way++) {
            const tr_room *other = room_on(self, beside(room->plot, way));
            if (!other || other->zone != room->zone || other->depth != room->depth + 1) continue;
            const uint32_t to = (uint32_t)(other - self->rooms.items);
            if (parent_of(self, to) != from && tr_random_chance(random, LOOP_CHANCE))
                TR_PUSH(self->links, (tr_room_link){from, to, NULL});
        }
    }
}

static void move_to_origin(tr_rooms *self) {
    tr_spot least = {0, 0};
    TR_EACH (room, self->rooms) {
        if (room->plot.x < least.x) least.x = room->plot.x;
        if (room->plot.z < least.z) least.z = room->plot.z;
    }
    TR_EACH (room, self->rooms) {
        room->plot = (tr_spot){room->plot.x - least.x, room->plot.z - least.z};
        if (room->plot.x >= self->plots.x) self->plots.x = room->plot.x + 1;
        if (room->plot.z >= self->plots.z) self->plots.z = room->plot.z + 1;
    }
}

tr_rooms tr_rooms_grow(const tr_dungeon *rules, tr_random *random) {
    const uint32_t count = (uint32_t)rules->rooms;
    tr_rooms self = {.spine = count < 4 ? count : count / 2 + 1};
    if (self.spine <= rules->locks.count) self.spine = (uint32_t)rules->locks.count + 1;
    grow_spine(&self, rules, random);
    grow_branches(&self, count, random);
    add_loops(&self, random);
    tr_map_free(&self.by_plot);
    move_to_origin(&self);
    return self;
}

void tr_rooms_free(tr_rooms *rooms) {
    free(rooms->rooms.items);
    free(rooms->links.items);
}
