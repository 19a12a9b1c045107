#include "core/memory.h"

#include "core/require.h"

void *tr_allocate(size_t count, size_t size) {
    void *items = calloc(count ? count : 1, size ? size : 1);
    TR_REQUIRE(items, "out of memory");
    return items;
}

void *tr_reallocate(void *items, size_t count, size_t size) {
    size_t bytes = 0;
    TR_REQUIRE(!__builtin_mul_overflow(count, size, &bytes), "out of memory");
    items = realloc(items, bytes ? bytes : 1);
    TR_REQUIRE(items, "out of memory");
    return items;
}

uint32_t tr_grown_capacity(uint32_t capacity, size_t needed) {
    enum { SMALLEST = 16, LARGE = 16384 };
    TR_REQUIRE(needed <= INT32_MAX, "out of memory");
    const uint32_t grown = capacity + (capacity < LARGE ? capacity : capacity / 16);
    if (needed > grown) return needed < SMALLEST ? SMALLEST : (uint32_t)needed;
    return grown;
}
