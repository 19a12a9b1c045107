#include "scene/pick/ranking.h"

static bool precedes(tr_ranked a, tr_ranked b) {
    return a.score != b.score ? a.score < b.score : a.id < b.id;
}

// Shell's sort.
void tr_ranking_sort(tr_ranking *ranking) {
    tr_ranked *items = ranking->items;
    uint32_t gap = 1;
    while (gap < ranking->count / 9) gap = gap * 3 + 1;
    for (; gap > 0; gap /= 3)
        for (uint32_t i = gap; i < ranking->count; i++) {
            const tr_ranked next = items[i];
            uint32_t at = i;
            for (; at >= gap && precedes(next, items[at - gap]); at -= gap)
                items[at] = items[at - gap];
            items[at] = next;
        }
}
