#include "rpg/save/row.h"

#include "asset/number.h"

void tr_row_fault(tr_saved_row *row, const char *key) {
    if (!row->fault) row->fault = key;
}

static void note_lack(tr_saved_row *row, const char *id) {
    row->lacking = true;
    tr_names_add(&row->saga->store->missing, id);
}

static const json_t *field(tr_saved_row *row, const char *key, json_type type) {
    const json_t *value = json_object_get(row->fields, key);
    if (!value || json_typeof(value) == type) return value;
    tr_row_fault(row, key);
    return NULL;
}

int64_t tr_row_whole(tr_saved_row *row, const char *key, int64_t min, int64_t max) {
    const int64_t value = json_integer_value(field(row, key, JSON_INTEGER));
    if (value >= min && value <= max) return value;
    tr_row_fault(row, key);
    return 0;
}

int tr_row_count(tr_saved_row *row, const char *key) {
    return (int)tr_row_whole(row, key, 0, TR_SAGA_MAX_COUNT);
}

tr_time tr_row_time(tr_saved_row *row, const char *key) {
    return tr_row_whole(row, key, 0, INT64_MAX / 4);
}

uint64_t tr_row_bits(tr_saved_row *row, const char *key) {
    const char *text = tr_row_text(row, key);
    uint64_t bits = 0;
    if (text && !tr_parse_unsigned(text, 16, &bits)) tr_row_fault(row, key);
    return bits;
}

static float real(tr_saved_row *row, const char *key, const json_t *value) {
    if (!value) return 0;
    if (json_is_number(value) && fabs(json_number_value(value)) < 1e30)
        return tr_clamp((float)json_number_value(value), -TR_MAX_STAT, TR_MAX_STAT);
    tr_row_fault(row, key);
    return 0;
}

float tr_row_real(tr_saved_row *row, const char *key) {
    return real(row, key, json_object_get(row->fields, key));
}

tr_vec3 tr_row_point(tr_saved_row *row, const char *key) {
    const json_t *list = field(row, key, JSON_ARRAY);
    float at[3];
    for (size_t i = 0; i < TR_COUNT(at); i++) {
        at[i] = real(row, key, json_array_get(list, i));
        if (fabsf(at[i]) > 1e6f) tr_row_fault(row, key);
    }
    return tr_v3(at[0], at[1], at[2]);
}

bool tr_row_mark(tr_saved_row *row, const char *key) {
    return !json_is_false(json_object_get(row->fields, key)) && field(row, key, JSON_TRUE);
}

const char *tr_row_text(tr_saved_row *row, const char *key) {
    return json_string_value(field(row, key, JSON_STRING));
}

int tr_row_mentions(const tr_saved_row *row, const char *key, const char *text) {
    int count = 0;
    const json_t *list = json_object_get(row->fields, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *listed = json_string_value(json_array_get(list, i));
        count += listed && strcmp(listed, text) == 0;
    }
    return count;
}

const void *tr_row_record(tr_saved_row *row, const char *key, tr_section section) {
    const char *id = tr_row_text(row, key);
    if (!id) return NULL;
    const void *record = tr_campaign_find(row->saga->campaign, section, id);
    if (!record) note_lack(row, id);
    return record;
}

const void *tr_row_needed(tr_saved_row *row, const char *key, tr_section section) {
    if (!json_object_get(row->fields, key)) tr_row_fault(row, key);
    return tr_row_record(row, key, section);
}

static tr_affix_roll affix_roll(tr_saved_row *row, const char *key, const char *luck_key) {
    const tr_affix_def *affix = tr_row_record(row, key, TR_AFFIXES);
    return (tr_affix_roll){affix, (int)tr_row_whole(row, luck_key, 0, 100)};
}

tr_stack tr_row_stack(tr_saved_row *row) {
    const tr_item_def *item = tr_row_record(row, "item", TR_ITEM_DEFS);
    tr_stack stack = tr_stack_of(item, (int)tr_row_whole(row, "count", 1, TR_SAGA_MAX_COUNT));
    if (!item) return stack;
    const json_t *rarity = json_object_get(row->fields, "rarity");
    if (rarity)
        stack.rarity = json_is_null(rarity) ? NULL : tr_row_record(row, "rarity", TR_RARITIES);
    stack.prefix = affix_roll(row, "prefix", "prefix_luck");
    stack.suffix = affix_roll(row, "suffix", "suffix_luck");
    return stack;
}
