#include "core/hash.h"

tr_hash tr_hash_bytes(tr_hash hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    hash = tr_hash_int(hash, size);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), next += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, next, sizeof word);
        hash = tr_hash_int(hash, word);
    }
    uint64_t tail = 0;
    while (size > 0) tail = tail << 8 | next[--size];
    return tr_hash_int(hash, tail);
}

tr_hash tr_hash_text(tr_hash hash, const char *text) {
    return tr_hash_bytes(hash, text, text ? strlen(text) : 0);
}
