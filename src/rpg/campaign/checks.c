// The checks that span records.
#include "rpg/campaign/formula.h"
#include "rpg/campaign/loader.h"

// Each pass places the stats whose formulas use only those placed. Any that are left have a cycle.
static void order_stats(tr_loader *loader) {
    tr_campaign *campaign = loader->campaign;
    const size_t count = campaign->stats.count;
    const tr_stat_def **order = tr_arena_allocate(&loader->store->arena, count, sizeof *order);
    bool *placed = tr_arena_allocate(&loader->trees, count, sizeof *placed);
    size_t done = 0;
    for (size_t pass = 0; pass < count && done < count; pass++)
        TR_EACH (stat, campaign->stats) {
            bool ready = !placed[stat->entry.index];
            for (size_t i = 0; i < stat->formula.term_count; i++)
                ready &= stat->formula.terms[i].operation != TR_OP_STAT ||
                         placed[stat->formula.terms[i].stat];
            if (!ready) continue;
            placed[stat->entry.index] = true;
            order[done++] = stat;
        }
    campaign->stats_in_order.items = order;
    campaign->stats_in_order.count = done;
}

void tr_check_records(tr_loader *loader) { order_stats(loader); }
