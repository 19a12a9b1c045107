#include "audio/ogg.h"

// Places in a page's header, which the lengths of its segments follow.
enum { FLAGS = 5, CHECKSUM = 22, SEGMENT_COUNT = 26, HEADER_SIZE = 27 };
enum { LAST_PAGE = 4, POLYNOMIAL = 0x04c11db7 };

// 0 if it does not fit in `room`.
static size_t page_size(const uint8_t *page, size_t room) {
    if (room < HEADER_SIZE || room - HEADER_SIZE < page[SEGMENT_COUNT]) return 0;
    size_t size = HEADER_SIZE;
    for (int i = 0; i < page[SEGMENT_COUNT]; i++) size += 1U + page[HEADER_SIZE + i];
    return size <= room ? size : 0;
}

static bool matches_checksum(const uint8_t *page, size_t size, const uint32_t table[static 256]) {
    uint32_t sum = 0, stated = 0;
    for (size_t i = 0; i < size; i++) {
        const bool in_checksum = i >= CHECKSUM && i < SEGMENT_COUNT;
        if (in_checksum) stated |= (uint32_t)page[i] << 8 * (i - CHECKSUM);
        sum = sum << 8 ^ table[sum >> 24 ^ (in_checksum ? 0 : page[i])];
    }
    return sum == stated;
}

bool tr_ogg_is_whole(const uint8_t *bytes, size_t size) {
    uint32_t table[256] = {0};
    for (uint32_t i = 1; i < 256; i++) {
        const uint32_t half = table[i / 2];
        table[i] = half << 1 ^ ((half >> 31 ^ i) & 1 ? POLYNOMIAL : 0);
    }
    for (size_t at = 0, length = 0;; at += length) {
        length = page_size(bytes + at, size - at);
        if (length == 0 || !matches_checksum(bytes + at, length, table)) return false;
        if (bytes[at + FLAGS] & LAST_PAGE) return true;
    }
}
