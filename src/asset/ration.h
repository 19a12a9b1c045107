// Limits on all that is loaded from one folder together. Each file has limits of its own, but a
// stranger's campaign could name thousands of files, or one file thousands of times.
#ifndef TR_ASSET_RATION_H
#define TR_ASSET_RATION_H

#include <stdint.h>
#include <time.h>
#include <troupe/error.h>

typedef enum tr_cost {
    TR_COST_ENTRIES, // of folders that are listed
    TR_COST_BYTES,
    TR_COST_VALUES, // of YAML, with aliases expanded
    TR_COST_CELLS,  // of maps' layers, and of levels
    TR_COST_TRIANGLES,
    TR_COST_COUNT
} tr_cost;

typedef struct tr_ration {
    clock_t began; // set it to clock()
    uint64_t spent[TR_COST_COUNT];
    tr_error excess; // the first; once there is one, all spending fails with it
} tr_ration;

// With no ration it succeeds. `file` is to blame if this is one too many.
bool tr_ration_spend(tr_ration *ration, tr_cost cost, uint64_t amount, const char *file,
                     tr_error *error);

#endif
