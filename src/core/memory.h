// Allocation that cannot fail (the program stops instead), and growing arrays.
#ifndef TR_CORE_MEMORY_H
#define TR_CORE_MEMORY_H

#include <troupe/api.h>

#include <stdlib.h>

// Zeroed room for `count` items. Release it with free.
void *tr_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
// Like realloc: the added room is not zeroed.
void *tr_reallocate(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
// A capacity of at least `needed`. Large arrays grow by a sixteenth, to waste little.
uint32_t tr_grown_capacity(uint32_t capacity, size_t needed);

#define TR_NEW(type) ((type *)tr_allocate(1, sizeof(type)))
#define TR_RESIZE(items, count) ((items) = tr_reallocate(items, count, sizeof *(items)))

// An array that grows on demand. All zeros is empty; release it with free(array.items).
#define TR_ARRAY(type)                                        \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        uint32_t count, capacity;                             \
    }

#define TR_RESERVE(array, needed)                                                 \
    ((needed) > (array).capacity                                                  \
         ? (void)((array).capacity = tr_grown_capacity((array).capacity, needed), \
                  TR_RESIZE((array).items, (array).capacity))                     \
         : (void)0)

// Appends the value, which must not read the array itself.
#define TR_PUSH(array, ...) \
    (TR_RESERVE(array, (array).count + 1), (void)((array).items[(array).count++] = (__VA_ARGS__)))

// Visits each item through a pointer. The array must not grow meanwhile.
#define TR_EACH(pointer, array)                               \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses) */          \
    for (__typeof__(&*(array).items) pointer = (array).items; \
         (pointer) && (pointer) < (array).items + (array).count; (pointer)++)

#endif
