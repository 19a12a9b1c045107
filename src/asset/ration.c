#include "asset/ration.h"

// For what is not counted, such as pixels. The largest campaigns take a hundredth of it.
enum { MOST_SECONDS = 30 };

static const struct {
    uint64_t most;
    const char *words;
} limits[TR_COST_COUNT] = {
    [TR_COST_ENTRIES] = {20000, "20,000 files and folders"},
    [TR_COST_BYTES] = {1 << 30, "1 GiB of files"},
    [TR_COST_VALUES] = {4000000, "4,000,000 values, with aliases expanded"},
    [TR_COST_CELLS] = {1 << 25, "33,554,432 cells"},
    [TR_COST_TRIANGLES] = {10000000, "10,000,000 triangles of models"},
};

static void note_excess(tr_ration *ration, const char *file, const char *limit) {
    if (*ration->excess.text) return;
    tr_fail_at(&ration->excess, file, 0,
               "takes the campaign past %s in all; split it, or name a folder that holds only it",
               limit);
}

bool tr_ration_spend(tr_ration *ration, tr_cost cost, uint64_t amount, const char *file,
                     tr_error *error) {
    if (!ration) return true;
    ration->spent[cost] += amount;
    if (ration->spent[cost] > limits[cost].most) note_excess(ration, file, limits[cost].words);
    if ((clock() - ration->began) / CLOCKS_PER_SEC >= MOST_SECONDS)
        note_excess(ration, file, "30 seconds of loading");
    if (*ration->excess.text) *error = ration->excess;
    return !*ration->excess.text;
}
