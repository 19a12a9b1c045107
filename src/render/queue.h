// Things to draw, put in order by a key.
#ifndef TR_RENDER_QUEUE_H
#define TR_RENDER_QUEUE_H

#include "core/memory.h"

#include <string.h>

typedef struct tr_queued {
    uint32_t key, item;
} tr_queued;

typedef TR_ARRAY(tr_queued) tr_queue;

// A key that orders distances as they order themselves. Those below 0 count as 0.
static inline uint32_t tr_distance_key(float distance) {
    uint32_t bits = 0;
    if (distance > 0) memcpy(&bits, &distance, sizeof bits);
    return bits;
}

// Least key first, keeping the order of equals, in linear time. `spare` is room to work in.
// The bits of a key below `first_bit`, a multiple of 8, do not count.
void tr_queue_sort(tr_queue *queue, tr_queue *spare, int first_bit);

#endif
