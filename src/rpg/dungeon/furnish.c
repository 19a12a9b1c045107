#include "rpg/dungeon/furnish.h"

#include "core/hash.h"
#include "rpg/adventure/fates.h"

#include <string.h>

// Round a cell, in order. The even ones share an edge with it.
static const tr_spot ring[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

// What stands at the back, in the open, does not hide the middle of its room from the camera.
typedef enum stance { IN_THE_OPEN, BY_A_WALL, AT_THE_BACK } stance;

static tr_floor_cell *neighbour(const tr_floor *floor, tr_spot spot, int index) {
    return tr_floor_at(floor, spot.x + ring[index % 8].x, spot.z + ring[index % 8].z);
}

static tr_vec3 middle_of(tr_spot spot) {
    return tr_v3((float)spot.x + 0.5f, 0, (float)spot.z + 0.5f);
}

// The index in `ring` of a wall that the cell touches, or -1.
static int wall_beside(const tr_floor *floor, tr_spot spot) {
    for (int i = 0; i < 8; i += 2)
        if (neighbour(floor, spot, i)->kind == TR_ROCK) return i;
    return -1;
}

static float away_from(int wall) { return tr_atan2((float)-ring[wall].x, (float)-ring[wall].z); }

// A cell can be blocked without cutting any way if the open cells round it are in one piece.
static bool can_block(const tr_floor *floor, tr_spot spot) {
    if (tr_floor_at(floor, spot.x, spot.z)->lane) return false;
    unsigned open = 0;
    for (int i = 0; i < 8; i++) open |= (unsigned)tr_floor_is_open(neighbour(floor, spot, i)) << i;
    const unsigned ends = open & ~(open >> 1 | open << 7); // the last of each piece
    return (ends & (ends - 1)) == 0;
}

static void occupy(tr_floor *floor, tr_spot spot, bool solid) {
    tr_floor_cell *cell = tr_floor_at(floor, spot.x, spot.z);
    cell->taken = true;
    cell->blocked = solid;
    for (int i = 0; solid && i < 8; i += 2) neighbour(floor, spot, i)->lane = true;
}

static void keep_clear_round(tr_floor *floor, tr_spot spot) {
    for (int i = 0; i < 8; i++) neighbour(floor, spot, i)->lane = true;
}

// Takes a random cell of a room, in that stance if there is one. False if none is left.
static bool claim(tr_furnishing *self, uint32_t room, stance wanted, bool solid, tr_spot *best) {
    const tr_chamber *chamber = &self->floor->chambers[room];
    float highest = -1;
    for (int i = 0; i < chamber->size.x * chamber->size.z; i++) {
        const tr_spot spot = {chamber->corner.x + i % chamber->size.x,
                              chamber->corner.z + i / chamber->size.x};
        const tr_floor_cell *cell = tr_floor_at(self->floor, spot.x, spot.z);
        if (cell->kind != TR_IN_ROOM || cell->taken || (solid && !can_block(self->floor, spot)))
            continue;
        const bool suits = (wall_beside(self->floor, spot) >= 0) == (wanted == BY_A_WALL) &&
                           (wanted != AT_THE_BACK || spot.z < chamber->middle.z - 1);
        const float score = tr_random_float(self->random, 0, 1) + (suits ? 1.0f : 0);
        if (score <= highest) continue;
        highest = score;
        *best = spot;
    }
    if (highest >= 0) occupy(self->floor, *best, solid);
    return highest >= 0;
}

static const char *id_of(const tr_population *what) {
    if (what->npc) return what->npc->entry.id;
    if (what->enemy) return what->enemy->entry.id;
    if (what->item) return what->item->entry.id;
    return what->object ? what->object->entry.id : "";
}

static bool is_a(const tr_population *what, tr_object_kind kind) {
    return what->object && what->object->kind == kind;
}

// Its key is the list, the id and a count of those, so that edits to other entries leave it alone.
static void add(tr_furnishing *self, const char *list, const tr_population *what, tr_spot spot,
                float facing) {
    const char *id = id_of(what);
    const size_t size = strlen(list) + strlen(id) + 16;
    char *key = tr_arena_allocate(self->texts, size, 1);
    const size_t stem = (size_t)snprintf(key, size, "%s.%s.", list, id);
    const tr_hash kind = tr_hash_text(TR_HASH_START, key);
    const uint32_t number = tr_map_get(&self->counts, kind) + 1;
    tr_map_set(&self->counts, kind, number);
    snprintf(key + stem, size - stem, "%u", number);
    const float side = is_a(what, TR_OBJECT_TRAP) ? 1 : 3;
    TR_PUSH(self->placements, (tr_placement){key, id, *what, middle_of(spot), .size = {side, side},
                                             .facing = facing});
}

static bool stand(tr_furnishing *self, const char *list, const tr_population *what, uint32_t room) {
    const tr_object_def *object = what->object;
    const bool furniture = object && !tr_object_is_stepped_on(object);
    const stance wanted = is_a(what, TR_OBJECT_PORTAL) ? AT_THE_BACK
                          : furniture                  ? BY_A_WALL
                                                       : IN_THE_OPEN;
    const bool solid = object && tr_object_is_solid(object);
    tr_spot spot = {0, 0};
    if (!claim(self, room, wanted, solid, &spot)) return false;
    if (wanted == AT_THE_BACK && self->rules->bare_start) keep_clear_round(self->floor, spot);
    const int wall = wall_beside(self->floor, spot);
    add(self, list, what, spot, wall < 0 ? 0 : away_from(wall));
    return true;
}

static bool fill_room(tr_furnishing *self, const char *list, tr_populations all, uint32_t room) {
    TR_EACH (what, all) {
        for (int i = 0; i < what->times; i++)
            if (!stand(self, list, what, room)) return false;
    }
    return true;
}

static bool opens(tr_effects effects, const tr_object_def *lock) {
    TR_EACH (effect, effects) {
        if (effect->kind == TR_DO_OPEN && effect->object == lock) return true;
        if (opens(effect->effects, lock) || opens(effect->otherwise, lock)) return true;
    }
    return false;
}

// What opens a lock stays before it.
static int last_zone_for(const tr_dungeon *rules, const tr_population *what) {
    const tr_effects effects = what->object  ? what->object->effects
                               : what->enemy ? what->enemy->on_death
                                             : (tr_effects){0};
    size_t zone = 0;
    while (zone < rules->locks.count && !opens(effects, rules->locks.items[zone])) zone++;
    return (int)zone;
}

// Enemies and traps keep out of the first room, and of a last one that has its own enemy, as long
// as that leaves them one of the `allowed` rooms. A bare start keeps out everything.
static bool keeps_out(const tr_furnishing *self, const tr_population *what, uint32_t room,
                      uint32_t allowed) {
    const bool danger = what->enemy || is_a(what, TR_OBJECT_TRAP);
    if (room == 0) return (danger || self->rules->bare_start) && allowed > 1;
    if (!danger) return false;
    bool guarded = false;
    TR_EACH (each, self->rules->at_end) guarded |= each->enemy != NULL;
    return guarded && room == self->rooms->spine - 1 && allowed > 2;
}

// The rooms take turns.
static bool scatter(tr_furnishing *self) {
    const uint32_t count = self->rooms->rooms.count;
    uint32_t room = (uint32_t)tr_random_index(self->random, count);
    TR_EACH (what, self->rules->scattered) {
        const int last_zone = last_zone_for(self->rules, what);
        uint32_t allowed = 0, full = 0;
        TR_EACH (each, self->rooms->rooms) allowed += each->zone <= last_zone;
        for (int placed = 0; placed < what->times; room = (room + 1) % count) {
            if (self->rooms->rooms.items[room].zone > last_zone) continue;
            if (keeps_out(self, what, room, allowed)) continue;
            full = stand(self, "scattered", what, room) ? 0 : full + 1;
            placed += full == 0;
            if (full > allowed) return false;
        }
    }
    return true;
}

// Each key is in the zone just before its door: in the newest room there, which tends to be a
// dead end.
static bool add_locks(tr_furnishing *self) {
    int zone = 0;
    TR_EACH (doorway, self->floor->doorways) {
        const tr_origin origin = doorway->lock->entry.origin;
        add(self, "lock", &(tr_population){.object = doorway->lock, .count = 1, .origin = origin},
            doorway->cell, doorway->facing);
        uint32_t room = self->rooms->rooms.count - 1;
        while (self->rooms->rooms.items[room].zone != zone) room--;
        const tr_population key = {.item = doorway->lock->key, .count = 1, .origin = origin};
        if (key.item && !stand(self, "key", &key, room)) return false;
        zone++;
    }
    return true;
}

static void add_place(tr_furnishing *self, const char *name, uint32_t room) {
    const tr_spot spot = self->floor->chambers[room].middle;
    occupy(self->floor, spot, false);
    keep_clear_round(self->floor, spot);
    TR_PUSH(self->placements, (tr_placement){name, name, .position = middle_of(spot)});
    TR_PUSH(self->objects,
            (tr_level_object){.name = name, .class_name = "spawn", .position = middle_of(spot)});
}

// A NULL prefab is a light.
static void decorate(tr_furnishing *self, uint32_t room, const char *prefab) {
    tr_spot spot = {0, 0};
    if (!claim(self, room, BY_A_WALL, true, &spot)) return;
    const int wall = wall_beside(self->floor, spot);
    const float lean = prefab ? tr_random_float(self->random, -20, 20) : 0;
    TR_PUSH(self->objects, (tr_level_object){.name = "",
                                             .class_name = prefab ? "prop" : "light",
                                             .position = middle_of(spot),
                                             .facing = wall < 0 ? 0 : away_from(wall) + lean,
                                             .prefab = prefab ? prefab : self->rules->light});
    tr_floor_at(self->floor, spot.x, spot.z)->decor = true;
}

static void decorate_room(tr_furnishing *self, uint32_t room) {
    const tr_spot size = self->floor->chambers[room].size;
    const int girth = size.x + size.z;
    for (int i = 0; i < 1 + girth / 12; i++) decorate(self, room, NULL);
    for (int i = 0; self->rules->props.count > 0 && i < girth / 5; i++) {
        const size_t index = tr_random_index(self->random, self->rules->props.count);
        decorate(self, room, self->rules->props.items[index]);
    }
}

bool tr_furnish(tr_furnishing *self) {
    const uint32_t end = self->rooms->spine - 1;
    add_place(self, "start", 0);
    add_place(self, "end", end);
    if (!add_locks(self) || !fill_room(self, "at_start", self->rules->at_start, 0) ||
        !fill_room(self, "at_end", self->rules->at_end, end) || !scatter(self))
        return false;
    for (uint32_t room = 0; room < self->rooms->rooms.count; room++) decorate_room(self, room);
    return true;
}
