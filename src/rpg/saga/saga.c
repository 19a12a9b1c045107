// A saga's memory, and how it begins.
#include "rpg/saga/steps.h"

// Room set aside at the start, so that play seldom allocates.
enum { USUAL_LIST = 64 };

#define ONE_EACH(field, records) \
    ((field) = tr_arena_allocate(&saga->store->arena, (records).count + 1, sizeof *(field)))

static void make_room(tr_saga *saga) {
    const tr_campaign *campaign = saga->campaign;
    ONE_EACH(saga->flags, campaign->flags);
    ONE_EACH(saga->ranks, campaign->skills);
    ONE_EACH(saga->skill_ready_at, campaign->skills);
    ONE_EACH(saga->item_ready_at, campaign->items);
    ONE_EACH(saga->opened, campaign->objects);
    ONE_EACH(saga->achieved, campaign->achievements);
    ONE_EACH(saga->quests, campaign->quests);
    ONE_EACH(saga->vendors, campaign->vendors);
    ONE_EACH(saga->maps, campaign->maps);
    ONE_EACH(saga->store->quests_of_npc, campaign->npcs);
    ONE_EACH(saga->store->dialogue_seen, campaign->dialogues);
    ONE_EACH(saga->store->dialogue_queue, campaign->dialogues);
    for (size_t i = 0; i < campaign->vendors.count; i++)
        ONE_EACH(saga->vendors[i].sold, campaign->vendors.items[i].stock);
    for (size_t i = 0; i < campaign->maps.count; i++) TR_RESERVE(saga->maps[i].spoils, USUAL_LIST);
    TR_RESERVE(saga->store->unrewarded, campaign->quests.count);
    TR_RESERVE(saga->afflictions, campaign->statuses.count);
    TR_RESERVE(saga->owed, USUAL_LIST);
    TR_RESERVE(saga->pending, USUAL_LIST);
    TR_RESERVE(saga->news, TR_MAX_NEWS);
    tr_saga_open_tallies(saga);
    tr_saga_list_quests(saga);
}

tr_saga *tr_saga_create_blank(const tr_campaign *campaign) {
    tr_saga *saga = TR_NEW(tr_saga);
    saga->store = TR_NEW(struct tr_saga_store);
    saga->campaign = campaign;
    saga->difficulty = campaign->difficulty;
    saga->level = 1;
    saga->where.map = campaign->start.map;
    saga->where.place = tr_saga_keep_text(saga, campaign->start.name);
    saga->checkpoint = saga->where;
    make_room(saga);
    tr_saga_refresh(saga);
    return saga;
}

static void equip(tr_saga *saga, const tr_hero_sheet *hero) {
    saga->gold = tr_saga_count(hero->gold);
    int hot =
        TR_HOT_BAR_SLOTS - 1; // usable items fill the bar from its end, and skills from its start
    TR_EACH (amount, hero->items) {
        tr_stack stack = tr_stack_of(amount->item, amount->count);
        const tr_slot_def *slot = amount->item->type->slot;
        if (slot && stack.count > 0 && !saga->worn[slot->entry.index].item)
            saga->worn[slot->entry.index] = tr_stack_split(&stack, 1);
        tr_saga_stow_or_owe(saga, stack);
        if (tr_saga_set_hot_slot(saga, hot, (tr_hot_slot){.item = amount->item})) hot--;
    }
    TR_EACH (skill, hero->skills) tr_saga_add_rank(saga, *skill);
}

tr_saga *tr_saga_create(const tr_campaign *campaign, const tr_difficulty_def *difficulty,
                        uint64_t seed) {
    tr_saga *saga = tr_saga_create_blank(campaign);
    if (difficulty) saga->difficulty = difficulty;
    saga->seed = seed;
    saga->random = tr_random_seeded(seed);
    equip(saga, &campaign->hero);
    tr_apply(saga, campaign->on_start);
    tr_saga_refresh(saga);
    return saga;
}

void tr_saga_destroy(tr_saga *saga) {
    if (!saga) return;
    for (size_t i = 0; i < saga->campaign->maps.count; i++) {
        free(saga->maps[i].fates.items);
        free(saga->maps[i].spoils.items);
        free(saga->maps[i].seen);
    }
    for (size_t i = 0; i < saga->campaign->npcs.count; i++)
        free(saga->store->quests_of_npc[i].items);
    free(saga->afflictions.items);
    free(saga->owed.items);
    free(saga->tallies.items);
    free(saga->pending.items);
    free(saga->news.items);
    free(saga->unplaced);
    free(saga->store->unrewarded.items);
    tr_names_free(&saga->store->missing);
    tr_map_free(&saga->store->tally_by_key);
    tr_map_free(&saga->store->fate_by_key);
    tr_names_free(&saga->store->texts);
    tr_arena_free(&saga->store->arena);
    free(saga->store);
    free(saga);
}

const char *tr_saga_keep_text(tr_saga *saga, const char *text) {
    if (!text || !*text) return text ? "" : NULL;
    tr_names *texts = &saga->store->texts;
    return tr_names_text(texts, tr_names_add(texts, text));
}

void tr_saga_tell(tr_saga *saga, tr_news news) {
    if (saga->news.count >= TR_MAX_NEWS)
        memmove(saga->news.items, saga->news.items + 1, --saga->news.count * sizeof news);
    TR_PUSH(saga->news, news);
}

// On a miss, `place` is left as where to file it.
static tr_fate *find_fate(const tr_saga *saga, const tr_map_def *map, const char *key,
                          tr_hash *place) {
    const tr_map_state *state = &saga->maps[map->entry.index];
    for (*place = tr_hash_text(tr_hash_int(TR_HASH_START, map->entry.index), key);; ++*place) {
        const uint32_t number = tr_map_get(&saga->store->fate_by_key, *place);
        if (!number) return NULL;
        if (number <= state->fates.count && strcmp(state->fates.items[number - 1].key, key) == 0)
            return &state->fates.items[number - 1];
    }
}

const tr_fate *tr_saga_find_fate(const tr_saga *saga, const tr_map_def *map, const char *key) {
    return find_fate(saga, map, key, &(tr_hash){0});
}

tr_fate *tr_saga_fate(tr_saga *saga, const tr_map_def *map, const char *key) {
    tr_map_state *state = &saga->maps[map->entry.index];
    tr_hash place;
    tr_fate *fate = find_fate(saga, map, key, &place);
    if (fate) return fate;
    TR_PUSH(state->fates, (tr_fate){.key = tr_saga_keep_text(saga, key)});
    tr_map_set(&saga->store->fate_by_key, place, state->fates.count);
    return &state->fates.items[state->fates.count - 1];
}

void tr_saga_spill(tr_saga *saga, const tr_map_def *map, tr_stack stack, tr_vec3 position) {
    TR_PUSH(saga->maps[map->entry.index].spoils, (tr_spoil){.stack = stack, .position = position});
}
