// Counts allocations. The linker's --wrap sends the project's own calls here.
#include "support/test.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *items, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *items, size_t size) __asm__("__wrap_realloc");

static size_t allocations;

size_t allocation_count(void) { return allocations; }

void *counted_malloc(size_t size) {
    allocations++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size) {
    allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *items, size_t size) {
    allocations++;
    return real_realloc(items, size);
}
