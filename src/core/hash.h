// A 64-bit hash, folded up one value at a time. It gives the same result on every machine.
#ifndef TR_CORE_HASH_H
#define TR_CORE_HASH_H

#include <troupe/math.h>

#include <string.h>

typedef uint64_t tr_hash;

#define TR_HASH_START ((tr_hash)0x54726f757065)

static inline tr_hash tr_hash_int(tr_hash hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

// Both zeros hash alike, and so do all NaNs, whose bits differ between processors.
static inline tr_hash tr_hash_float(tr_hash hash, float value) {
    uint32_t bits = 0;
    if (value != 0) memcpy(&bits, &value, sizeof bits);
    return tr_hash_int(hash, isnan(value) ? UINT32_MAX : bits);
}

static inline tr_hash tr_hash_vec3(tr_hash hash, tr_vec3 v) {
    return tr_hash_float(tr_hash_float(tr_hash_float(hash, v.x), v.y), v.z);
}

// For data with no padding and no pointers.
tr_hash tr_hash_bytes(tr_hash hash, const void *bytes, size_t size);
// NULL hashes as the empty text.
tr_hash tr_hash_text(tr_hash hash, const char *text);

#endif
