// What the hero has, and what the story gives and takes.
#include "rpg/saga/steps.h"

static size_t size_of(const tr_campaign *campaign, tr_holder holder) {
    switch (holder) {
    case TR_IN_BAG: return (size_t)campaign->rules.bag_size;
    case TR_IN_WORN: return campaign->slots.count;
    case TR_IN_STASH: return (size_t)campaign->rules.stash_size;
    }
    return 0;
}

#define POCKETS(saga, holder) \
    ((holder) == TR_IN_BAG ? (saga)->bag : (holder) == TR_IN_WORN ? (saga)->worn : (saga)->stash)

tr_pockets tr_saga_pockets(tr_saga *saga, tr_holder holder) {
    return (tr_pockets){POCKETS(saga, holder), size_of(saga->campaign, holder)};
}

const tr_stack *tr_saga_pocket(const tr_saga *saga, tr_pocket pocket) {
    if (pocket.index < 0 || (size_t)pocket.index >= size_of(saga->campaign, pocket.holder))
        return NULL;
    return &POCKETS(saga, pocket.holder)[pocket.index];
}

tr_pocket tr_saga_find_item(const tr_saga *saga, const tr_item_def *item) {
    for (tr_holder holder = TR_IN_BAG; holder <= TR_IN_WORN; holder++)
        for (size_t i = 0; i < size_of(saga->campaign, holder); i++)
            if (POCKETS(saga, holder)[i].item == item) return (tr_pocket){holder, (int)i};
    return (tr_pocket){TR_IN_BAG, TR_ANYWHERE};
}

static int64_t count_in(const tr_stack *stacks, size_t size, const tr_item_def *item) {
    int64_t count = 0;
    for (size_t i = 0; i < size; i++)
        if (stacks[i].item == item) count += stacks[i].count;
    return count;
}

int tr_saga_item_count(const tr_saga *saga, const tr_item_def *item) {
    return tr_saga_count(count_in(saga->bag, size_of(saga->campaign, TR_IN_BAG), item) +
                         count_in(saga->worn, size_of(saga->campaign, TR_IN_WORN), item) +
                         count_in(saga->owed.items, saga->owed.count, item));
}

tr_refusal tr_saga_fitness(const tr_saga *saga, const tr_item_def *item) {
    if (saga->level < item->level) return TR_REFUSED_LEVEL;
    TR_EACH (requirement, item->requirements) {
        if (saga->stats.of[requirement->stat->entry.index] < (float)requirement->least)
            return TR_REFUSED_STAT;
    }
    return TR_ALLOWED;
}

void tr_saga_add_gold(tr_saga *saga, int amount) {
    const int change = tr_int_within((int64_t)saga->gold + amount, 0, TR_MAX_GOLD) - saga->gold;
    saga->gold += change;
    if (change > 0) tr_saga_count_deed(saga, TR_DEED_EARN, NULL, change);
    if (change != 0) tr_saga_tell(saga, (tr_news){.kind = TR_NEWS_GOLD, .amount = change});
}

int tr_saga_stow_or_owe(tr_saga *saga, tr_stack stack) {
    stack.count = tr_pockets_stow(tr_saga_pockets(saga, TR_IN_BAG), stack);
    if (stack.count <= 0) return 0;
    TR_EACH (owed, saga->owed) {
        if (!tr_stacks_merge(owed, &stack)) continue;
        owed->count = tr_saga_count((int64_t)owed->count + stack.count);
        return stack.count;
    }
    TR_PUSH(saga->owed, stack);
    return stack.count;
}

void tr_saga_reward(tr_saga *saga, tr_stack stack) {
    if (stack.count <= 0) return;
    if (!stack.item) {
        tr_saga_add_gold(saga, stack.count);
        return;
    }
    const bool owed = tr_saga_stow_or_owe(saga, stack) > 0;
    tr_saga_count_deed(saga, TR_DEED_GAIN, stack.item->entry.id, stack.count);
    tr_saga_tell(saga, (tr_news){.kind = owed ? TR_NEWS_OWED : TR_NEWS_ITEM, .stack = stack});
}

void tr_saga_give(tr_saga *saga, tr_stack stack) {
    tr_saga_reward(saga, stack);
    tr_saga_settle(saga);
}

void tr_saga_take(tr_saga *saga, const tr_item_def *item, int count) {
    int left = tr_pockets_take(tr_saga_pockets(saga, TR_IN_BAG), item, count);
    left = tr_pockets_take((tr_pockets){saga->owed.items, saga->owed.count}, item, left);
    left = tr_pockets_take(tr_saga_pockets(saga, TR_IN_WORN), item, left);
    if (left < count)
        tr_saga_tell(saga,
                     (tr_news){.kind = TR_NEWS_LOST, .stack = tr_stack_of(item, count - left)});
}

void tr_saga_pay_owed(tr_saga *saga) {
    uint32_t kept = 0;
    TR_EACH (owed, saga->owed) {
        owed->count = tr_pockets_stow(tr_saga_pockets(saga, TR_IN_BAG), *owed);
        if (owed->count > 0) saga->owed.items[kept++] = *owed;
    }
    saga->owed.count = kept;
}
