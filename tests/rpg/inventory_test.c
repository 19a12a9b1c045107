#include "rpg/playthrough.h"

#include <string.h>

#define TYPES                                                                                 \
    "hero: {gold: 300}\n"                                                                     \
    "rarities: {magic: {affixes: 1, weight: 3, price: 2}, common: {weight: 3},\n"             \
    "           rare: {affixes: 2, weight: 2, price: 4}, unique: {weight: 0}}\n"              \
    "sets: {pair: {tiers: {pieces: 2, bonuses: {fire_resistance: 30}}}}\n"                    \
    "items:\n"                                                                                \
    "  sword: {type: weapon, price: 20, set: pair, name: Sword, bonuses: {armor: 2}}\n"       \
    "  darts: {type: weapon, price: 2, stack: 5}\n"                                           \
    "  axe: {type: weapon, price: 40, level: 3}\n"                                            \
    "  maul: {type: weapon, price: 40, requirements: {strength: 99}}\n"                       \
    "  key: {type: story}\n"                                                                  \
    "  horn: {type: reusable, price: 8, cooldown: 2, usable: {gold: 100}, do: {say: Toot}}\n" \
    "  cap: {type: helmet, price: 10, set: pair}\n"

static const char market[] = TYPES
    "  potion: {type: consumable, price: 6, stack: 5, do: {heal: 1}}\n"
    "  herb: {type: material, price: 2, stack: 9}\n"
    "rules: {bag_size: 8, stash_size: 4, sell_share: 0.5, death_toll: 0.1}\n"
    "affixes:\n"
    "  keen: {name: \"Keen {item}\", bonuses: {armor: 1 + 10 * roll}}\n"
    "  of_ice: {name: \"{item}·寒冰\", suffix: true, types: weapon, bonuses: {damage: 10%}}\n"
    "  of_kings: {name: \"{item} of kings\", suffix: true, level: 9, bonuses: {damage: 1}}\n"
    "vendors:\n"
    "  smith: {markup: 2, stock: {sword: 3, potion: 0, darts: 0}}\n"
    "  fool: {markup: 0.1, stock: {cap: 0, herb: 0, horn: 1}}\n"
    "recipes: {brew: {needs: {herb: 2}, gives: {potion: 3}, gold: 4}}\n"
    "loot:\n"
    "  gear: {chances: [{item: sword, weight: 3}, {item: cap}, {item: axe, levels: [5, 9]}]}\n"
    "  chest: {always: [{gold: [2, 4]}, {table: gear, count: 2}]}\n";

// The same campaign, after an edit that drops two items, all the affixes and much room.
static const char shrunken[] = TYPES "rules: {bag_size: 3, stash_size: 1}\n";

static tr_pocket bag(int index) { return (tr_pocket){TR_IN_BAG, index}; }
static tr_pocket stash(int index) { return (tr_pocket){TR_IN_STASH, index}; }

TEST(a_move_splits_merges_and_swaps) {
    tr_saga *saga = saga_from(market);
    GIVE("potion", 7);
    GIVE("herb", 1);
    assert_int_equal(DEAL(TR_DEAL_MOVE, bag(0), bag(TR_ANYWHERE), .count = 1), TR_ALLOWED);
    assert_true(saga->bag[0].count == 4 && saga->bag[3].count == 1);
    assert_int_equal(DEAL(TR_DEAL_MOVE, bag(0), bag(1), .count = 4), TR_REFUSED_NO_ROOM);
    assert_int_equal(DEAL(TR_DEAL_MOVE, bag(0), bag(1)), TR_ALLOWED);
    assert_true(saga->bag[0].count == 1 && saga->bag[1].count == 5);
    assert_int_equal(DEAL(TR_DEAL_MOVE, bag(1), bag(2), .count = 2), TR_REFUSED_NO_ROOM);
    assert_int_equal(DEAL(TR_DEAL_MOVE, bag(1), bag(2)), TR_ALLOWED);
    assert_ptr_equal(saga->bag[1].item, ITEM("herb"));
    assert_int_equal(DEAL(TR_DEAL_SORT, bag(0)), TR_ALLOWED);
    assert_true(saga->bag[2].item && !saga->bag[3].item && COUNT("potion") == 7);
    assert_int_equal(DEAL(TR_DEAL_MOVE, FIND("herb"), stash(4)), TR_REFUSED_NOTHING);
    assert_int_equal(DEAL(TR_DEAL_MOVE, FIND("herb"), stash(TR_ANYWHERE)), TR_ALLOWED);
    assert_int_equal(COUNT("herb"), 0);
    saga_release(saga);
}

TEST(an_item_that_would_only_restore_what_is_full_is_kept) {
    tr_saga *saga = saga_from("items:\n"
                              "  tonic: {type: consumable, do: [{heal: 5}, {restore_mana: 5}]}\n"
                              "  cake: {type: consumable, do: [{heal: 5}, {gold: 1}]}\n"
                              "  leech: {type: consumable, do: {restore_mana: -5}}\n"
                              "  token: {type: consumable}\n");
    GIVE("tonic", 2);
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("tonic")), TR_REFUSED_NEEDLESS);
    assert_int_equal(COUNT("tonic"), 2);
    const char *const useful[] = {"cake", "leech", "token"};
    for (size_t i = 0; i < TR_COUNT(useful); i++) {
        GIVE(useful[i], 1);
        assert_int_equal(DEAL(TR_DEAL_USE, FIND(useful[i])), TR_ALLOWED);
    }
    saga->mana--;
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("tonic")), TR_ALLOWED);
    saga->mana++;
    saga->health--;
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("tonic")), TR_ALLOWED);
    saga_release(saga);
}

TEST(each_refusal_says_why) {
    tr_saga *saga = saga_from(market);
    const tr_vendor_def *smith = GET(TR_VENDORS, "smith");
    const char *const ids[] = {"key", "axe", "maul", "horn", "herb"};
    for (size_t i = 0; i < TR_COUNT(ids); i++) GIVE(ids[i], 1);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("key")), TR_REFUSED_WRONG_SLOT);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("axe")), TR_REFUSED_LEVEL);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("maul")), TR_REFUSED_STAT);
    assert_int_equal(DEAL(TR_DEAL_DROP, FIND("key")), TR_REFUSED_BOUND);
    assert_int_equal(DEAL(TR_DEAL_SELL, FIND("key"), .vendor = smith), TR_REFUSED_BOUND);
    assert_int_equal(DEAL(TR_DEAL_MOVE, FIND("axe"), stash(0)), TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_MOVE, stash(0), FIND("key")), TR_REFUSED_BOUND);
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("key")), TR_REFUSED_NO_USE);
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("horn")), TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("horn")), TR_REFUSED_COOLDOWN);
    saga->clock += 2 * TR_SECOND;
    assert_int_equal(tr_deal_check(saga, &(tr_deal){.kind = TR_DEAL_USE, FIND("horn")}),
                     TR_ALLOWED);
    assert_int_equal(DEAL(TR_DEAL_CRAFT, .recipe = GET(TR_RECIPES, "brew")),
                     TR_REFUSED_INGREDIENTS);
    assert_int_equal(DEAL(TR_DEAL_BUY, .vendor = smith, .count = 4), TR_REFUSED_SOLD_OUT);
    assert_int_equal(DEAL(TR_DEAL_BUY, .vendor = smith, .index = 1, .count = 21),
                     TR_REFUSED_NO_ROOM);
    assert_int_equal(DEAL(TR_DEAL_BUY, .vendor = smith, .index = 1, .count = INT32_MAX),
                     TR_REFUSED_GOLD);
    saga->gold = 0;
    assert_int_equal(DEAL(TR_DEAL_USE, FIND("horn")), TR_REFUSED_NOT_NOW);
    saga->gold = TR_MAX_GOLD;
    assert_int_equal(DEAL(TR_DEAL_SELL, FIND("maul"), .vendor = smith), TR_REFUSED_PURSE_FULL);
    saga_release(saga);
}

TEST(gear_its_affixes_and_its_set_count_while_worn) {
    tr_saga *saga = saga_from(market);
    const float armor = STAT("armor");
    const tr_stack sword = {ITEM("sword"),
                            1,
                            GET(TR_RARITIES, "rare"),
                            {GET(TR_AFFIXES, "keen"), 50},
                            {GET(TR_AFFIXES, "of_ice"), 0}};
    char name[32];
    assert_string_equal(tr_stack_name(&sword, TR_ENGLISH, name, sizeof name), "Keen Sword·寒冰");
    assert_string_equal(tr_stack_name(&sword, TR_ENGLISH, name, 18), "Keen Sword·寒");
    assert_int_equal(tr_stack_price(&sword), 80);
    assert_near(tr_stack_bonuses(&sword, 1).percent.of[TR_DAMAGE], 10, 0);
    tr_saga_give(saga, sword);
    GIVE("cap", 1);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("sword")), TR_ALLOWED);
    assert_near(STAT("armor"), armor + 8, 1e-4);
    assert_near(STAT("fire_resistance"), 0, 0);
    assert_int_equal(DEAL(TR_DEAL_WEAR, FIND("cap")), TR_ALLOWED);
    assert_near(STAT("fire_resistance"), 30, 0);
    assert_int_equal(DEAL(TR_DEAL_TAKE_OFF, FIND("sword")), TR_ALLOWED);
    assert_near(STAT("armor") + STAT("fire_resistance"), armor, 0);
    saga_release(saga);
}

TEST(loot_follows_its_weights_and_levels) {
    tr_saga *saga = saga_from(market);
    int swords = 0, rares = 0;
    for (int i = 0; i < 2000; i++) {
        tr_haul haul = {0};
        tr_loot_roll(saga, GET(TR_LOOT, "chest"), 1, 1, &haul);
        assert_true(haul.count == 3 && !haul.items[0].item);
        assert_in_range(haul.items[0].count, 2, 4);
        const tr_stack *gear = &haul.items[1];
        assert_ptr_not_equal(gear->item, ITEM("axe"));
        assert_ptr_not_equal(gear->suffix.affix, GET(TR_AFFIXES, "of_kings"));
        if (gear->item == ITEM("sword"))
            assert_int_equal(!!gear->prefix.affix + !!gear->suffix.affix, gear->rarity->affixes);
        else
            assert_null(gear->suffix.affix);
        swords += gear->item == ITEM("sword");
        rares += gear->rarity->affixes == 2;
    }
    assert_in_range(swords, 1420, 1580);
    assert_in_range(rares, 420, 580);
    tr_haul haul = {0};
    tr_loot_roll(saga, GET(TR_LOOT, "gear"), 1, 1000, &haul);
    assert_int_equal(haul.count, TR_MAX_HAUL);
    saga_release(saga);
}

// What there should be, kept apart from the saga: gold, and each item wherever the hero left it.
typedef struct ledger {
    int gold, items[16];
    int allowed[TR_DEAL_CRAFT + 1];
} ledger;

static void enter(ledger *books, const tr_stack *stack, int count) {
    *(stack->item ? &books->items[stack->item->entry.index] : &books->gold) += count;
}

static void audit_pockets(ledger *found, const tr_saga *saga, tr_holder holder) {
    const tr_stack *stack;
    for (int i = 0; (stack = tr_saga_pocket(saga, (tr_pocket){holder, i})); i++) {
        enter(found, stack, stack->count);
        assert_int_equal(stack->count > 0, stack->item != NULL);
        if (!stack->item) continue;
        const tr_item_type_def *type = stack->item->type;
        assert_true(stack->count <= (holder == TR_IN_WORN ? 1 : stack->item->stack));
        assert_false(holder == TR_IN_STASH && type->bound);
        assert_true(holder != TR_IN_WORN || type->slot->entry.index == (size_t)i);
    }
}

static void audit(const ledger *books, const tr_saga *saga) {
    ledger found = {.gold = saga->gold};
    for (tr_holder holder = TR_IN_BAG; holder <= TR_IN_STASH; holder++)
        audit_pockets(&found, saga, holder);
    for (size_t i = 0; i < saga->owed.count; i++)
        enter(&found, &saga->owed.items[i], saga->owed.items[i].count);
    const tr_map_state *map = &saga->maps[0];
    for (size_t i = 0; i < map->spoils.count; i++)
        enter(&found, &map->spoils.items[i].stack, map->spoils.items[i].stack.count);
    assert_int_equal(found.gold, books->gold);
    assert_memory_equal(found.items, books->items, sizeof found.items);
}

static tr_deal random_deal(const tr_campaign *campaign, tr_random *random) {
    tr_deal deal = {.kind = (tr_deal_kind)tr_random_int(random, 0, TR_DEAL_CRAFT)};
    tr_pocket *const pockets[] = {&deal.from, &deal.to};
    for (size_t i = 0; i < TR_COUNT(pockets); i++) {
        pockets[i]->holder = (tr_holder)(tr_random_int(random, 0, 3) % 3);
        pockets[i]->index = tr_random_int(random, -1, pockets[i]->holder == TR_IN_BAG ? 8 : 4);
    }
    deal.count = tr_random_chance(random, 0.5f) ? 0 : tr_random_int(random, -1, 4);
    deal.index = tr_random_int(random, -1, 3);
    deal.vendor = &campaign->vendors.items[tr_random_index(random, 2)];
    deal.recipe = campaign->recipes.items;
    return deal;
}

static int worth(const tr_stack *stack) {
    return stack->item->price * (stack->rarity ? (int)stack->rarity->price : 1);
}

// Enters a deal that is about to be allowed.
static void enter_deal(ledger *books, const tr_saga *saga, const tr_deal *deal) {
    const tr_stack *from = tr_saga_pocket(saga, deal->from);
    books->allowed[deal->kind]++;
    if (deal->kind == TR_DEAL_USE && from->item == ITEM("potion")) enter(books, from, -1);
    if (deal->kind == TR_DEAL_SELL) {
        const int count = deal->count ? deal->count : from->count;
        enter(books, from, -count);
        books->gold += count * worth(from) / 2;
    } else if (deal->kind == TR_DEAL_BUY) {
        const int count = deal->count ? deal->count : 1;
        const tr_stack bought = {.item = deal->vendor->stock.items[deal->index].item};
        enter(books, &bought, count);
        books->gold -= count * (deal->vendor->markup > 1 ? worth(&bought) * 2 : worth(&bought) / 2);
    } else if (deal->kind == TR_DEAL_BUY_BACK) {
        const tr_stack *sold =
            &saga->vendors[deal->vendor->entry.index].buy_back[deal->index].stack;
        enter(books, sold, sold->count);
        books->gold -= sold->count * worth(sold) / 2;
    } else if (deal->kind == TR_DEAL_CRAFT) {
        books->items[INDEX(TR_ITEM_DEFS, "herb")] -= 2;
        books->items[INDEX(TR_ITEM_DEFS, "potion")] += 3;
        books->gold -= 4;
    }
}

static void try_deal(ledger *books, tr_saga *saga, const tr_deal *deal) {
    tr_saga before;
    memcpy(&before, saga, sizeof before);
    const uint64_t hash = tr_saga_hash(saga);
    const tr_refusal refusal = tr_deal_check(saga, deal);
    if (!refusal) enter_deal(books, saga, deal);
    assert_int_equal(tr_deal_make(saga, deal), refusal);
    if (!refusal) return;
    assert_memory_equal(&before, saga, sizeof before);
    assert_int_equal(tr_saga_hash(saga), hash);
}

static void come_by_something(ledger *books, tr_saga *saga, tr_random *random) {
    const tr_campaign *campaign = saga->campaign;
    tr_haul haul = {.count = 1};
    haul.items[0] =
        tr_stack_of(&campaign->items.items[tr_random_index(random, campaign->items.count)], 2);
    if (haul.items[0].item->type->bound && COUNT("key") > 0) haul.count = 0;
    haul.items[haul.count++] = tr_stack_of(ITEM("herb"), 7); // so that crafting is often possible
    tr_loot_roll(saga, GET(TR_LOOT, "chest"), 9, 1, &haul);
    for (const tr_stack *stack = haul.items; stack < haul.items + haul.count; stack++) {
        enter(books, stack, stack->count);
        if (tr_random_chance(random, 0.5f))
            tr_saga_give(saga, *stack);
        else
            tr_saga_spill(saga, saga->where.map, *stack, tr_random_direction(random));
    }
}

// By way of `other`, if there is one.
static tr_saga *save_and_load(tr_saga *saga, const tr_campaign *other) {
    tr_saga *between = reloaded(saga, other ? other : saga->campaign);
    tr_saga *loaded = reloaded(between, saga->campaign);
    if (!other) assert_int_equal(tr_saga_hash(loaded), tr_saga_hash(saga));
    assert_null(loaded->unplaced);
    tr_saga_destroy(between);
    tr_saga_destroy(saga);
    return loaded;
}

TEST(no_sequence_of_deals_deaths_saves_and_edits_makes_or_loses_anything) {
    const tr_campaign *campaign = campaign_from(market), *edited = campaign_from(shrunken);
    ledger books = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        tr_random random = tr_random_seeded(seed);
        tr_saga *saga = tr_saga_create(campaign, NULL, seed);
        books.gold = 300;
        memset(books.items, 0, sizeof books.items);
        for (int step = 0; step < 1500; step++) {
            const int pick = tr_random_int(&random, 0, 199);
            const tr_deal deal = random_deal(campaign, &random);
            saga->clock += 10 * TR_TICK;
            if (pick < 2) {
                come_by_something(&books, saga, &random);
            } else if (pick == 2) {
                books.gold -= (saga->gold + 5) / 10;
                tr_saga_respawn(saga);
            } else if (pick < 5) {
                saga = save_and_load(saga, pick == 3 ? edited : NULL);
            } else {
                try_deal(&books, saga, &deal);
            }
            audit(&books, saga);
        }
        tr_saga_destroy(saga);
    }
    for (size_t kind = 0; kind < TR_COUNT(books.allowed); kind++)
        assert_in_range(books.allowed[kind], 21, 30000);
    campaign_release(campaign);
    campaign_release(edited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_splits_merges_and_swaps),
        cmocka_unit_test(an_item_that_would_only_restore_what_is_full_is_kept),
        cmocka_unit_test(each_refusal_says_why),
        cmocka_unit_test(gear_its_affixes_and_its_set_count_while_worn),
        cmocka_unit_test(loot_follows_its_weights_and_levels),
        cmocka_unit_test(no_sequence_of_deals_deaths_saves_and_edits_makes_or_loses_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
