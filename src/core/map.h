// A hash table from 64-bit keys to 32-bit values. All zeros is an empty map. It cannot be
// iterated, so no result can depend on its order.
#ifndef TR_CORE_MAP_H
#define TR_CORE_MAP_H

#include <troupe/api.h>

typedef struct tr_map {
    struct tr_map_entry *entries;
    uint32_t count, capacity;
} tr_map;

// Returns 0 for a key that is absent.
uint32_t tr_map_get(const tr_map *map, uint64_t key);
// A value of 0 removes the key.
void tr_map_set(tr_map *map, uint64_t key, uint32_t value);
void tr_map_free(tr_map *map);

#endif
