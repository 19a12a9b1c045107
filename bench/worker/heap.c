// Apart from the rest, since only glibc has this call and every build links bench-nav.
#include "worker/worker.h"

#include <malloc.h>

double bench_heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}
