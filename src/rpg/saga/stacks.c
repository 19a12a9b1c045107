// Stacks of items: their names and prices, and rows of pockets that hold them.
#include "core/require.h"
#include "rpg/saga/steps.h"

tr_stack tr_stack_of(const tr_item_def *item, int count) {
    return (tr_stack){.item = item, .count = count, .rarity = item ? item->rarity : NULL};
}

static bool has_affix(const tr_stack *stack) { return stack->prefix.affix || stack->suffix.affix; }

int tr_stack_limit(const tr_stack *stack) {
    if (!stack->item) return TR_MAX_GOLD;
    return has_affix(stack) ? 1 : tr_int_within(stack->item->stack, 1, TR_MAX_STACK);
}

bool tr_stacks_merge(const tr_stack *a, const tr_stack *b) {
    return a->item && a->item == b->item && a->rarity == b->rarity && !has_affix(a) &&
           !has_affix(b);
}

tr_stack tr_stack_split(tr_stack *stack, int count) {
    tr_stack part = *stack;
    part.count = count;
    stack->count -= count;
    if (stack->count == 0) *stack = (tr_stack){0};
    return part;
}

typedef struct name_writer {
    char *text;
    size_t length, room;
} name_writer;

static void append(name_writer *name, const char *text, size_t length) {
    if (length > name->room) {
        length = name->room;
        while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
        name->room = length;
    }
    memcpy(name->text + name->length, text, length);
    name->length += length;
    name->room -= length;
}

// Each pattern holds the next in place of its {item}.
static void append_nested(name_writer *name, const char *const *patterns, size_t count) {
    static const char mark[] = "{item}";
    const char *inner = count > 1 ? strstr(*patterns, mark) : NULL;
    append(name, *patterns, inner ? (size_t)(inner - *patterns) : strlen(*patterns));
    if (!inner) return;
    append_nested(name, patterns + 1, count - 1);
    append(name, inner + strlen(mark), strlen(inner + strlen(mark)));
}

const char *tr_stack_name(const tr_stack *stack, tr_language language, char *name, size_t size) {
    TR_REQUIRE(size > 0, "a name needs room");
    const char *patterns[3];
    size_t count = 0;
    if (stack->suffix.affix) patterns[count++] = stack->suffix.affix->name.in[language];
    if (stack->prefix.affix) patterns[count++] = stack->prefix.affix->name.in[language];
    patterns[count++] = stack->item ? stack->item->name.in[language] : "";
    name_writer writer = {.text = name, .room = size - 1};
    append_nested(&writer, patterns, count);
    name[writer.length] = '\0';
    return name;
}

int tr_stack_price(const tr_stack *stack) {
    if (!stack->item) return 0;
    return tr_saga_rounded((double)stack->item->price * (stack->rarity ? stack->rarity->price : 1));
}

int tr_selling_price(const tr_campaign *campaign, const tr_stack *stack) {
    return tr_saga_rounded((double)tr_stack_price(stack) * campaign->rules.sell_share);
}

int tr_buying_price(const tr_campaign *campaign, const tr_vendor_def *vendor, size_t index) {
    TR_REQUIRE(index < vendor->stock.count, "the index must be within the vendor's stock");
    const tr_stack stack = tr_stack_of(vendor->stock.items[index].item, 1);
    const int asked = tr_saga_rounded((double)tr_stack_price(&stack) * vendor->markup);
    const int paid = tr_selling_price(campaign, &stack);
    return asked > paid ? asked : paid;
}

int tr_stock_left(const tr_saga *saga, const tr_vendor_def *vendor, size_t index) {
    TR_REQUIRE(index < vendor->stock.count, "the index must be within the vendor's stock");
    const int stocked = vendor->stock.items[index].count;
    if (stocked == 0) return -1;
    return tr_saga_count(stocked - saga->vendors[vendor->entry.index].sold[index]);
}

int tr_pockets_stow(tr_pockets pockets, tr_stack stack) {
    if (stack.count <= 0) return stack.count;
    const int limit = tr_stack_limit(&stack);
    TR_EACH (pocket, pockets) {
        if (!tr_stacks_merge(pocket, &stack)) continue;
        const int count = tr_int_within(limit - pocket->count, 0, stack.count);
        pocket->count += tr_stack_split(&stack, count).count;
    }
    TR_EACH (pocket, pockets) {
        if (stack.count <= 0) break;
        if (!pocket->item) *pocket = tr_stack_split(&stack, tr_int_within(stack.count, 0, limit));
    }
    return stack.count;
}

int tr_pockets_take(tr_pockets pockets, const tr_item_def *item, int count) {
    for (int affixed = 0; affixed <= 1; affixed++) {
        for (size_t i = pockets.count; i-- > 0 && count > 0;) {
            tr_stack *pocket = &pockets.items[i];
            if (pocket->item == item && has_affix(pocket) == affixed)
                count -= tr_stack_split(pocket, tr_int_within(count, 0, pocket->count)).count;
        }
    }
    return count;
}

static bool sorts_before(const tr_stack *a, const tr_stack *b) {
    if (!a->item || !b->item) return a->item != NULL;
    if (a->item->type != b->item->type) return a->item->type < b->item->type;
    return a->item != b->item ? a->item < b->item : tr_stack_price(a) > tr_stack_price(b);
}

// Stowing afresh merges the stacks. The sort is by insertion, as qsort may break ties either way.
void tr_pockets_sort(tr_pockets pockets) {
    for (size_t i = 0; i < pockets.count; i++)
        tr_pockets_stow(pockets, tr_stack_split(&pockets.items[i], pockets.items[i].count));
    for (size_t i = 1; i < pockets.count; i++) {
        const tr_stack stack = pockets.items[i];
        size_t at = i;
        for (; at > 0 && sorts_before(&stack, &pockets.items[at - 1]); at--)
            pockets.items[at] = pockets.items[at - 1];
        pockets.items[at] = stack;
    }
}
