#include "core/map.h"

#include "core/hash.h"
#include "core/memory.h"

// Open addressing with linear probing, at most half full. A value of 0 marks a free entry.
typedef struct tr_map_entry {
    uint64_t key;
    uint32_t value;
} entry;

static uint32_t home_of(const tr_map *map, uint64_t key) {
    return (uint32_t)(tr_hash_int(TR_HASH_START, key) >> 32) & (map->capacity - 1);
}

// Where the key is, or where it would go.
static uint32_t place_of(const tr_map *map, uint64_t key) {
    uint32_t at = home_of(map, key);
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return at;
}

static void grow(tr_map *map) {
    const tr_map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->entries = tr_allocate(map->capacity, sizeof(entry));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].value) map->entries[place_of(map, old.entries[i].key)] = old.entries[i];
    free(old.entries);
}

// Pulls later entries back over the gap, so that no search stops short at it.
static void remove_at(tr_map *map, uint32_t gap) {
    const uint32_t mask = map->capacity - 1;
    for (uint32_t at = (gap + 1) & mask; map->entries[at].value; at = (at + 1) & mask) {
        const uint32_t strayed = (at - home_of(map, map->entries[at].key)) & mask;
        if (strayed < ((at - gap) & mask)) continue;
        map->entries[gap] = map->entries[at];
        gap = at;
    }
    map->entries[gap].value = 0;
    map->count--;
}

uint32_t tr_map_get(const tr_map *map, uint64_t key) {
    return map->count ? map->entries[place_of(map, key)].value : 0;
}

void tr_map_set(tr_map *map, uint64_t key, uint32_t value) {
    const bool present = tr_map_get(map, key) != 0;
    if (!value) {
        if (present) remove_at(map, place_of(map, key));
        return;
    }
    if (!present && ++map->count > map->capacity / 2) grow(map);
    map->entries[place_of(map, key)] = (entry){key, value};
}

void tr_map_free(tr_map *map) {
    free(map->entries);
    *map = (tr_map){0};
}
