// Rolls of loot tables.
#include "rpg/saga/steps.h"

// These bound the work, however tables name each other.
enum { MAX_NESTING = 16, MAX_DRAWS = 4096 };

typedef struct roll {
    tr_saga *saga;
    int level, draws;
    tr_haul *haul;
} roll;

// Picks by weight in one pass: each candidate replaces the last pick by its share of the sum so
// far.
static bool outweighs(roll *r, size_t *sum, int weight) {
    if (weight <= 0) return false;
    *sum += (size_t)weight;
    return tr_random_index(&r->saga->random, *sum) < (size_t)weight;
}

static int within(roll *r, tr_span span) {
    return span.max > span.min ? tr_random_int(&r->saga->random, span.min, span.max) : span.min;
}

static bool suits(const tr_affix_def *affix, const tr_item_def *item) {
    TR_EACH (type, affix->types) {
        if (*type == item->type) return true;
    }
    return affix->types.count == 0;
}

// Adds a prefix or a suffix, whichever the stack lacks, if one suits it.
static void add_affix(roll *r, tr_stack *stack) {
    const tr_affix_def *picked = NULL;
    size_t sum = 0;
    TR_EACH (affix, r->saga->campaign->affixes) {
        if ((affix->suffix ? stack->suffix : stack->prefix).affix) continue;
        if (affix->level <= r->level && suits(affix, stack->item) && outweighs(r, &sum, 1))
            picked = affix;
    }
    if (!picked) return;
    const tr_affix_roll rolled = {picked, within(r, (tr_span){0, 100})};
    *(picked->suffix ? &stack->suffix : &stack->prefix) = rolled;
}

static tr_stack roll_gear(roll *r, const tr_item_def *item) {
    tr_stack stack = tr_stack_of(item, 1);
    size_t sum = 0;
    TR_EACH (rarity, r->saga->campaign->rarities) {
        if (outweighs(r, &sum, rarity->weight)) stack.rarity = rarity;
    }
    for (int i = 0; stack.rarity && i < stack.rarity->affixes; i++) add_affix(r, &stack);
    return stack;
}

static bool can_draw(roll *r) { return r->haul->count < TR_MAX_HAUL && r->draws++ < MAX_DRAWS; }

static bool can_drop(const roll *r, const tr_drop *drop) {
    return r->level >= drop->levels.min &&
           (drop->levels.max == 0 || r->level <= drop->levels.max) &&
           tr_holds(r->saga, &drop->condition);
}

static void roll_table(roll *r, const tr_loot_def *loot, float times, int depth);

static void roll_drop(roll *r, const tr_drop *drop, int depth) {
    const tr_item_def *item = drop->item;
    const int count = within(r, drop->count);
    tr_haul *haul = r->haul;
    if (drop->table) {
        for (int i = 0; i < count && depth < MAX_NESTING && can_draw(r); i++)
            roll_table(r, drop->table, 1, depth + 1);
    } else if (item && item->type->slot && !item->type->bound && !item->rarity) {
        for (int i = 0; i < count && can_draw(r); i++)
            haul->items[haul->count++] = roll_gear(r, item);
    } else if ((item || drop->gold) && count > 0 && can_draw(r)) {
        haul->items[haul->count++] = tr_stack_of(item, count);
    }
}

static void roll_table(roll *r, const tr_loot_def *loot, float times, int depth) {
    TR_EACH (drop, loot->always) {
        if (can_drop(r, drop)) roll_drop(r, drop, depth);
    }
    const float share = tr_clamp((float)within(r, loot->rolls) * times, 0, MAX_DRAWS);
    const int rolls = (int)share + tr_random_chance(&r->saga->random, share - floorf(share));
    for (int i = 0; i < rolls && can_draw(r); i++) {
        const tr_drop *picked = NULL;
        size_t sum = 0;
        TR_EACH (drop, loot->chances) {
            if (can_drop(r, drop) && outweighs(r, &sum, drop->weight)) picked = drop;
        }
        if (picked) roll_drop(r, picked, depth);
    }
}

void tr_loot_roll(tr_saga *saga, const tr_loot_def *loot, int level, float times, tr_haul *haul) {
    roll_table(&(roll){.saga = saga, .level = level, .haul = haul}, loot, times, 0);
}
