#include "rpg/saga/steps.h"

// Every record starts with its tr_entry.
static tr_hash hash_record(tr_hash hash, const void *record) {
    return tr_hash_int(hash, record ? ((const tr_entry *)record)->index + 1 : 0);
}

static tr_hash hash_number(tr_hash hash, int64_t number) {
    return tr_hash_int(hash, (uint64_t)number);
}

static tr_hash hash_stack(tr_hash hash, const tr_stack *stack) {
    hash = hash_number(hash, stack->count);
    if (!stack->item) return hash;
    hash = hash_record(hash_record(hash, stack->item), stack->rarity);
    hash = hash_number(hash_record(hash, stack->prefix.affix), stack->prefix.luck);
    return hash_number(hash_record(hash, stack->suffix.affix), stack->suffix.luck);
}

static tr_hash hash_stacks(tr_hash hash, const tr_stack *stacks, size_t count) {
    for (size_t i = 0; i < count; i++) hash = hash_stack(hash, &stacks[i]);
    return tr_hash_int(hash, count);
}

static tr_hash hash_whereabouts(tr_hash hash, const tr_whereabouts *where) {
    hash = tr_hash_int(tr_hash_text(hash_record(hash, where->map), where->place), where->placed);
    return tr_hash_float(tr_hash_vec3(hash, where->position), where->facing);
}

static tr_hash hash_map(tr_hash hash, const tr_map_state *map) {
    hash = tr_hash_int(tr_hash_int(hash, map->entered), map->fates.count);
    TR_EACH (fate, map->fates) {
        const bool marks[] = {fate->gone, fate->used, fate->open, fate->unlocked, fate->moved};
        hash = hash_record(tr_hash_text(hash, fate->key), fate->spawned);
        hash = tr_hash_vec3(tr_hash_bytes(hash, marks, sizeof marks), fate->position);
        hash = hash_number(tr_hash_float(hash, fate->wounds), fate->ready_at);
    }
    TR_EACH (spoil, map->spoils)
        hash = tr_hash_int(tr_hash_vec3(hash_stack(hash, &spoil->stack), spoil->position),
                           spoil->dropped);
    if (!map->seen) return hash;
    return tr_hash_bytes(hash, map->seen, (size_t)map->fog_columns * (size_t)map->fog_rows);
}

static tr_hash hash_hero(tr_hash hash, const tr_saga *saga) {
    const int numbers[] = {saga->level, saga->experience, saga->attribute_points,
                           saga->skill_points, saga->gold};
    hash = tr_hash_bytes(hash, numbers, sizeof numbers);
    hash = tr_hash_bytes(hash, saga->spent, sizeof saga->spent);
    hash = tr_hash_float(tr_hash_float(hash, saga->health), saga->mana);
    hash = hash_whereabouts(hash_whereabouts(hash, &saga->where), &saga->checkpoint);
    for (size_t i = 0; i < TR_HOT_BAR_SLOTS; i++)
        hash = hash_record(hash_record(hash, saga->hot_bar[i].skill), saga->hot_bar[i].item);
    TR_EACH (affliction, saga->afflictions) {
        hash = hash_number(hash_record(hash, affliction->status), affliction->stacks);
        hash = hash_number(hash_number(hash, affliction->rank), affliction->ends_at);
        hash = tr_hash_float(tr_hash_float(hash, affliction->damage), affliction->shield);
    }
    hash = hash_stacks(hash, saga->worn, TR_MAX_SLOTS);
    hash = hash_stacks(hash_stacks(hash, saga->bag, TR_MAX_BAG), saga->stash, TR_MAX_BAG);
    return hash_stacks(hash, saga->owed.items, saga->owed.count);
}

#define HASH_ALL(hash, field, records) tr_hash_bytes(hash, field, (records).count * sizeof *(field))

uint64_t tr_saga_hash(const tr_saga *saga) {
    const tr_campaign *campaign = saga->campaign;
    tr_hash hash = hash_record(hash_record(TR_HASH_START, saga->difficulty), saga->ending);
    hash = hash_number(tr_hash_int(tr_hash_int(hash, saga->seed), saga->random.state), saga->clock);
    hash = tr_hash_int(hash_hero(hash, saga), saga->store->tally_sum);
    hash = tr_hash_text(hash, saga->unplaced);
    hash = HASH_ALL(hash, saga->flags, campaign->flags);
    hash = HASH_ALL(hash, saga->ranks, campaign->skills);
    hash = HASH_ALL(hash, saga->skill_ready_at, campaign->skills);
    hash = HASH_ALL(hash, saga->item_ready_at, campaign->items);
    hash = HASH_ALL(hash, saga->opened, campaign->objects);
    hash = HASH_ALL(hash, saga->achieved, campaign->achievements);
    hash = HASH_ALL(hash, saga->quests, campaign->quests);
    TR_EACH (vendor, campaign->vendors) {
        const tr_vendor_state *state = &saga->vendors[vendor->entry.index];
        hash = HASH_ALL(hash, state->sold, vendor->stock);
        for (size_t i = 0; i < TR_BUY_BACK_SLOTS; i++)
            hash =
                hash_number(hash_stack(hash, &state->buy_back[i].stack), state->buy_back[i].paid);
    }
    for (size_t i = 0; i < campaign->maps.count; i++) hash = hash_map(hash, &saga->maps[i]);
    return hash;
}
