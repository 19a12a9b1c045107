// Apart from the rest, since only glibc has this call and every build links bench-nav.
#include "worker/worker.h"

#include <malloc.h>

// ASan has a heap of its own, of which glibc knows nothing.
size_t sanitizer_heap_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

double bench_heap_bytes(void) {
    if (sanitizer_heap_bytes) return (double)sanitizer_heap_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}
