// Short ways to reach a saga's records by id, and to save and load it.
#ifndef TEST_RPG_PLAYTHROUGH_H
#define TEST_RPG_PLAYTHROUGH_H

#include "support/campaign.h"
#include "support/test.h"

#include <stdlib.h>
#include <troupe/rpg/inventory.h>
#include <troupe/rpg/save.h>

// These read the variable `saga`.
#define GET(section, id) campaign_get(saga->campaign, section, id)
#define INDEX(section, id) (((const tr_entry *)GET(section, id))->index)
#define ITEM(id) ((const tr_item_def *)GET(TR_ITEM_DEFS, id))
#define COUNT(id) tr_saga_item_count(saga, ITEM(id))
#define FIND(id) tr_saga_find_item(saga, ITEM(id))
#define GIVE(id, count) tr_saga_give(saga, tr_stack_of(ITEM(id), count))
#define FLAG(id) saga->flags[INDEX(TR_FLAGS, id)]
#define STAT(id) saga->stats.of[INDEX(TR_STATS, id)]
#define PROGRESS(id) saga->quests[INDEX(TR_QUESTS, id)].progress
#define DEAL(...) tr_deal_make(saga, &(tr_deal){.kind = __VA_ARGS__})

static inline tr_saga *saga_from(const char *yaml) {
    return tr_saga_create(campaign_from(yaml), NULL, 1);
}

static inline void saga_release(tr_saga *saga) {
    const tr_campaign *campaign = saga->campaign;
    tr_saga_destroy(saga);
    campaign_release(campaign);
}

// Saves the saga, and loads it into this campaign, whose id is the same.
static inline tr_saga *reloaded(const tr_saga *saga, const tr_campaign *campaign) {
    char *text = tr_saga_write(saga);
    tr_error error;
    tr_saga *loaded = tr_saga_read(campaign, text, &error);
    free(text);
    if (!loaded) fail_msg("%s", error.text);
    return loaded;
}

#endif
