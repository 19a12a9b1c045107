#include "render/queue.h"

static void sort_by_byte(const tr_queued *from, tr_queued *to, uint32_t count, int shift) {
    uint32_t places[256] = {0};
    for (uint32_t i = 0; i < count; i++) places[from[i].key >> shift & 255]++;
    for (uint32_t byte = 0, place = 0; byte < 256; byte++) {
        const uint32_t taken = places[byte];
        places[byte] = place;
        place += taken;
    }
    for (uint32_t i = 0; i < count; i++) to[places[from[i].key >> shift & 255]++] = from[i];
}

void tr_queue_sort(tr_queue *queue, tr_queue *spare, int first_bit) {
    uint32_t differing = 0;
    TR_EACH (entry, *queue) differing |= entry->key ^ queue->items[0].key;
    TR_RESERVE(*spare, queue->count);
    tr_queued *from = queue->items, *to = spare->items;
    for (int shift = first_bit; shift < 32; shift += 8) {
        if (!(differing >> shift & 255)) continue;
        sort_by_byte(from, to, queue->count, shift);
        tr_queued *const sorted = to;
        to = from;
        from = sorted;
    }
    if (from != queue->items) memcpy(queue->items, from, queue->count * sizeof *from);
}
