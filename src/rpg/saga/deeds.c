// Counts of what the hero has done.
#include "core/require.h"
#include "rpg/saga/steps.h"

static tr_hash key_of(tr_deed deed, const char *subject) {
    return tr_hash_text(tr_hash_int(TR_HASH_START, deed), subject);
}

// On a miss, `key` is left as the one to file it under.
static tr_tally *find(const tr_saga *saga, tr_deed deed, const char *subject, tr_hash *key) {
    for (*key = key_of(deed, subject);; ++*key) {
        const uint32_t number = tr_map_get(&saga->store->tally_by_key, *key);
        if (!number) return NULL;
        tr_tally *tally = &saga->tallies.items[number - 1];
        if (tally->deed == deed && strcmp(tally->subject, subject) == 0) return tally;
    }
}

void tr_saga_add_to_tally(tr_saga *saga, tr_deed deed, const char *subject, int count) {
    tr_hash key;
    tr_tally *tally = find(saga, deed, subject, &key);
    if (!tally) {
        TR_PUSH(saga->tallies, (tr_tally){deed, tr_saga_keep_text(saga, subject), 0});
        tr_map_set(&saga->store->tally_by_key, key, saga->tallies.count);
        tally = &saga->tallies.items[saga->tallies.count - 1];
    }
    const int before = tally->count;
    tally->count = tr_saga_count((int64_t)before + count);
    saga->store->tally_sum += key_of(deed, subject) * (tr_hash)(tally->count - before);
}

// A tally for each record exists from the start, so that a first kill allocates nothing.
void tr_saga_open_tallies(tr_saga *saga) {
#define OPEN(deed, records) \
    TR_EACH (record, saga->campaign->records) tr_saga_add_to_tally(saga, deed, record->entry.id, 0)
    for (tr_deed deed = 0; deed < TR_DEED_COUNT; deed++) tr_saga_add_to_tally(saga, deed, "", 0);
    OPEN(TR_DEED_KILL, enemies);
    OPEN(TR_DEED_GAIN, items);
    OPEN(TR_DEED_CONSUME, items);
    OPEN(TR_DEED_USE, objects);
    OPEN(TR_DEED_TALK, npcs);
    OPEN(TR_DEED_CAST, skills);
    OPEN(TR_DEED_FINISH, quests);
#undef OPEN
}

void tr_saga_count_deed(tr_saga *saga, tr_deed deed, const char *subject, int count) {
    tr_saga_add_to_tally(saga, deed, "", count);
    if (subject && *subject) tr_saga_add_to_tally(saga, deed, subject, count);
}

void tr_saga_note(tr_saga *saga, tr_deed deed, const char *subject, int count) {
    TR_REQUIRE(deed < TR_DEED_COUNT && count >= 0, "a deed is a tr_deed, and cannot be undone");
    tr_saga_count_deed(saga, deed, subject, count);
    if (deed == TR_DEED_TALK && subject) tr_saga_tick_goals(saga, TR_GOAL_TALK, subject);
    tr_saga_settle(saga);
}

int tr_saga_deeds(const tr_saga *saga, tr_deed deed, const char *subject) {
    tr_hash key;
    const tr_tally *tally = find(saga, deed, subject ? subject : "", &key);
    return tally ? tally->count : 0;
}
