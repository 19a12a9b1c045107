// The fields of items, and of the ways to come by them.
#include "rpg/campaign/format.h"

static const tr_field slot_fields[] = {TR_NAME(tr_slot_def)};
const tr_section_def tr_slot_section =
    TR_SECTION("slots", "slot", slots, tr_slot_def, slot_fields, .finish = NULL);

static const char *const uses[] = {"never", "once", "again", NULL};
static const tr_field item_type_fields[] = {
    TR_NAME(tr_item_type_def),
    TR_ID(tr_item_type_def, slot, TR_SLOTS, "where it is worn"),
    TR_FIELD(tr_item_type_def, use, "how often one can be used", .names = uses),
    TR_FIELD(tr_item_type_def, bound, "it cannot be sold, dropped or stashed"),
    TR_FIELD(tr_item_type_def, stack, "the most in one slot", .min = 1, .max = TR_MAX_STACK,
             .fallback = "1"),
};
const tr_section_def tr_item_type_section = TR_SECTION(
    "item_types", "item type", item_types, tr_item_type_def, item_type_fields, .finish = NULL);

static const tr_field rarity_fields[] = {
    TR_NAME(tr_rarity_def),
    TR_FIELD(tr_rarity_def, color, "of an item's name", .fallback = "#ffffff"),
    TR_FIELD(tr_rarity_def, affixes, "how many are rolled", .max = 2),
    TR_FIELD(tr_rarity_def, weight, "of being rolled for a worn item", .max = TR_MOST),
    TR_FIELD(tr_rarity_def, price, "multiplies the item's", .max = 1000, .fallback = "1"),
};
const tr_section_def tr_rarity_section =
    TR_SECTION("rarities", "rarity", rarities, tr_rarity_def, rarity_fields, .finish = NULL);

static bool finish_affix(tr_loader *loader, const tr_yaml *map, void *record) {
    return tr_need_placeholder(loader, map, &((tr_affix_def *)record)->name, "{item}");
}

static const tr_field affix_fields[] = {
    TR_TEXT(tr_affix_def, name, "with {item} where the item's goes"),
    TR_FIELD(tr_affix_def, suffix, "it is no prefix"),
    TR_FIELD(tr_affix_def, level, "the least at which it drops", .max = TR_TOP_LEVEL),
    TR_LIST_IN(tr_affix_def, types, tr_id_of[TR_ITEM_TYPES], "that can have it; by default, all"),
    TR_FIELD_IN(tr_affix_def, bonuses, tr_bonuses_syntax, "which can use roll, from 0 to 1"),
};
const tr_section_def tr_affix_section =
    TR_SECTION("affixes", "affix", affixes, tr_affix_def, affix_fields, .finish = finish_affix);

static const tr_field tier_fields[] = {
    TR_FIELD(tr_set_tier, pieces, "how many must be worn", .min = 1, .max = TR_MAX_SLOTS,
             .required = true),
    TR_FIELD_IN(tr_set_tier, bonuses, tr_bonuses_syntax, "while they are", .required = true),
};
static const tr_syntax tier_syntax =
    TR_NESTED("tier", "{pieces, bonuses}", tr_set_tier, tier_fields);

static const tr_field set_fields[] = {
    TR_NAME(tr_set_def),
    TR_LIST_IN(tr_set_def, tiers, tier_syntax, "each that is met counts"),
};
const tr_section_def tr_set_section =
    TR_SECTION("sets", "set", sets, tr_set_def, set_fields, .finish = NULL);

// Item types have been read by now.
static bool finish_item(tr_loader *loader, const tr_yaml *map, void *record) {
    static const char *const if_worn[] = {"bonuses", "attack", "set"};
    static const char *const if_used[] = {"do", "usable", "cooldown"};
    tr_item_def *item = record;
    const tr_item_type_def *type = item->type;
    if (!item->stack) item->stack = type->stack;
    if (!loader->written[TR_ITEM_TYPES].items[type->entry.index].sound) return true;
    bool sound = true;
    for (size_t i = 0; i < TR_COUNT(if_worn); i++)
        if (!type->slot && tr_yaml_get(map, if_worn[i]))
            sound = tr_loader_fault(loader, tr_key_origin(loader, map, if_worn[i]),
                                    "'%s' does nothing, as an item of the type '%s' is not worn; "
                                    "remove it, or change the type",
                                    if_worn[i], type->entry.id);
    for (size_t i = 0; i < TR_COUNT(if_used); i++)
        if (type->use == TR_NOT_USED && tr_yaml_get(map, if_used[i]))
            sound = tr_loader_fault(loader, tr_key_origin(loader, map, if_used[i]),
                                    "'%s' does nothing, as an item of the type '%s' is not used; "
                                    "remove it, or change the type",
                                    if_used[i], type->entry.id);
    return sound;
}

static const tr_field item_fields[] = {
    TR_NAME(tr_item_def),
    TR_TEXT(tr_item_def, text, "describes it"),
    TR_ID(tr_item_def, type, TR_ITEM_TYPES, "says how it is worn or used", .required = true),
    TR_FIELD_IN(tr_item_def, prefab, tr_prefab_syntax, "on the ground, and as its icon",
                .fallback = "gem"),
    TR_FIELD(tr_item_def, color, "of the prefab's root"),
    TR_FIELD(tr_item_def, price, "in gold", .max = TR_MAX_GOLD),
    TR_FIELD(tr_item_def, stack, "the most in one slot; by default, its type's", .min = 1,
             .max = TR_MAX_STACK),
    TR_ID(tr_item_def, rarity, TR_RARITIES, "with none, a worn item's is rolled"),
    TR_ID(tr_item_def, set, TR_SETS, "that it is a piece of"),
    TR_FIELD(tr_item_def, level, "needed to wear or use it", .max = TR_TOP_LEVEL),
    TR_FIELD_IN(tr_item_def, requirements, tr_requirements_syntax, "the stats needed"),
    TR_FIELD_IN(tr_item_def, bonuses, tr_bonuses_syntax, "while it is worn"),
    TR_ID(tr_item_def, attack, TR_SKILLS, "replaces the hero's own"),
    TR_FIELD_IN(tr_item_def, usable, tr_condition_syntax, "when it can be used"),
    TR_DO(tr_item_def, effects, "on using it"),
    TR_FIELD(tr_item_def, cooldown, "seconds between uses", .max = TR_SECONDS_A_DAY),
};
const tr_section_def tr_item_section =
    TR_SECTION("items", "item", items, tr_item_def, item_fields, .finish = finish_item);

enum { OTHER_DROP, GOLD_DROP };

// clang-format off
#define HOW_MANY(most) TR_FIELD_IN(tr_drop, count, tr_span_syntax, "how many", .max = (most), .fallback = "1")
#define ODDS TR_FIELD(tr_drop, weight, "among the chances", .min = 1, .max = TR_MOST, .fallback = "1"), \
    TR_FIELD_IN(tr_drop, levels, tr_span_syntax, "at which it can drop", .max = TR_TOP_LEVEL, .fallback = "[0, 1000]"), \
    TR_IF(tr_drop, condition, "when it can drop")

static const tr_form drop_forms[] = {
    TR_FORM(OTHER_DROP, tr_drop, TR_ID(tr_drop, item, TR_ITEM_DEFS, "an item"), HOW_MANY(TR_MAX_STACK), ODDS),
    TR_FORM(OTHER_DROP, tr_drop, TR_ID(tr_drop, table, TR_LOOT, "rolls of another table"), HOW_MANY(100), ODDS),
    TR_FORM(GOLD_DROP, tr_drop, TR_KEY_IN("gold", tr_drop, count, tr_span_syntax, "gold", .max = TR_MAX_GOLD), ODDS),
    TR_FORM(OTHER_DROP, tr_drop, TR_KEY("nothing", tr_drop, gold, "no drop", .if_zero = "remove the drop"), ODDS),
};
// clang-format on

static bool read_drop(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                      void *place) {
    const tr_form *form = tr_read_form(reader, value, field->syntax, place);
    ((tr_drop *)place)->gold = form && form->kind == GOLD_DROP;
    return form;
}

static const tr_syntax drop_syntax = {"drop", "a drop, such as {item: potion}", read_drop,
                                      TR_FORMS(drop_forms)};

static const tr_field loot_fields[] = {
    TR_LIST_IN(tr_loot_def, always, drop_syntax, "each of these drops"),
    TR_FIELD_IN(tr_loot_def, rolls, tr_span_syntax, "how many chances are drawn", .max = 100,
                .fallback = "1"),
    TR_LIST_IN(tr_loot_def, chances, drop_syntax, "drawn by weight"),
};
const tr_section_def tr_loot_section =
    TR_SECTION("loot", "loot table", loot, tr_loot_def, loot_fields, .finish = NULL);

static const tr_field vendor_fields[] = {
    TR_NAME(tr_vendor_def),
    TR_FIELD_IN(tr_vendor_def, stock, tr_stock_syntax, "a count of 0, or a list, never runs out"),
    TR_FIELD(tr_vendor_def, markup, "multiplies prices", .min = 0.01, .max = 1000, .fallback = "1"),
};
const tr_section_def tr_vendor_section =
    TR_SECTION("vendors", "vendor", vendors, tr_vendor_def, vendor_fields, .finish = NULL);

static const tr_field recipe_fields[] = {
    TR_FIELD_IN(tr_recipe_def, needs, tr_amounts_syntax, "what it uses up"),
    TR_FIELD_IN(tr_recipe_def, gives, tr_amounts_syntax, "what it makes", .required = true),
    TR_FIELD(tr_recipe_def, gold, "what it costs", .max = TR_MAX_GOLD),
    TR_FIELD_IN(tr_recipe_def, known, tr_condition_syntax, "when it is offered"),
};
const tr_section_def tr_recipe_section =
    TR_SECTION("recipes", "recipe", recipes, tr_recipe_def, recipe_fields, .finish = NULL);
