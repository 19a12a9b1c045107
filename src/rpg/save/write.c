// A saga to JSON. Whatever is zero, false or absent is left out.
#include "core/require.h"
#include "rpg/save/format.h"

#include <inttypes.h>

static json_t *put(json_t *row, const char *key, json_t *value) {
    if (value) json_object_set_new(row, key, value);
    return row;
}

// Every record starts with its tr_entry.
static json_t *id_of(const void *record) {
    return record ? json_string(((const tr_entry *)record)->id) : NULL;
}
static json_t *whole(int64_t value) { return value ? json_integer(value) : NULL; }
static json_t *real(float value) { return value != 0 ? json_real(value) : NULL; }
static json_t *mark(bool value) { return value ? json_true() : NULL; }
static json_t *point(tr_vec3 v) {
    return json_pack("[fff]", (double)v.x, (double)v.y, (double)v.z);
}
static json_t *bits(uint64_t value) { return json_sprintf("%016" PRIx64, value); }

static json_t *row_of(const char *key, const void *record) {
    return put(json_object(), key, id_of(record));
}

static json_t *stack_row(const tr_stack *stack) {
    json_t *row = put(row_of("item", stack->item), "count", whole(stack->count));
    if (stack->item && stack->rarity != stack->item->rarity)
        put(row, "rarity", stack->rarity ? id_of(stack->rarity) : json_null());
    put(row, "prefix", id_of(stack->prefix.affix));
    put(row, "prefix_luck", whole(stack->prefix.luck));
    put(row, "suffix", id_of(stack->suffix.affix));
    return put(row, "suffix_luck", whole(stack->suffix.luck));
}

static json_t *whereabouts(const tr_whereabouts *where) {
    json_t *row = put(row_of("map", where->map), "place", json_string(where->place));
    put(row, "placed", mark(where->placed));
    put(row, "position", point(where->position));
    return put(row, "facing", real(where->facing));
}

static void write_hero(json_t *out, const tr_saga *saga) {
    put(out, "seed", bits(saga->seed));
    put(out, "random", bits(saga->random.state));
    put(out, "clock", whole(saga->clock));
    put(out, "level", whole(saga->level));
    put(out, "experience", whole(saga->experience));
    put(out, "attribute_points", whole(saga->attribute_points));
    put(out, "skill_points", whole(saga->skill_points));
    put(out, "gold", whole(saga->gold));
    put(out, "health", real(saga->health));
    put(out, "mana", real(saga->mana));
    put(out, "where", whereabouts(&saga->where));
    put(out, "checkpoint", whereabouts(&saga->checkpoint));
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) {
        const tr_hot_slot *slot = &saga->hot_bar[i];
        if (!slot->skill && !slot->item) continue;
        json_t *row = put(row_of("skill", slot->skill), "item", id_of(slot->item));
        tr_saved_row_add(out, "hot_bar", put(row, "at", whole(i)));
    }
    TR_EACH (affliction, saga->afflictions) {
        json_t *row = put(row_of("status", affliction->status), "rank", whole(affliction->rank));
        put(row, "stacks", whole(affliction->stacks));
        put(row, "damage", real(affliction->damage));
        put(row, "shield", real(affliction->shield));
        tr_saved_row_add(out, "statuses", put(row, "ends_at", whole(affliction->ends_at)));
    }
}

static void write_value(json_t *out, const char *table, const void *record, int64_t value) {
    if (value) tr_saved_row_add(out, table, put(row_of("id", record), "value", whole(value)));
}

static void write_values(json_t *out, const tr_saga *saga) {
#define WRITE(table, records, field)          \
    TR_EACH (record, saga->campaign->records) \
    write_value(out, table, record, saga->field[record->entry.index])
    WRITE("attributes", stats, spent);
    WRITE("flags", flags, flags);
    WRITE("ranks", skills, ranks);
    WRITE("skill_cooldowns", skills, skill_ready_at);
    WRITE("item_cooldowns", items, item_ready_at);
    WRITE("opened", objects, opened);
    WRITE("achievements", achievements, achieved);
#undef WRITE
    if (saga->difficulty) tr_saved_row_add(out, "difficulty", row_of("id", saga->difficulty));
    if (saga->ending) tr_saved_row_add(out, "ending", row_of("id", saga->ending));
    TR_EACH (tally, saga->tallies) {
        if (tally->count == 0) continue;
        tr_saved_row_add(out, "deeds",
                         json_pack("{ss ss si}", "deed", tr_saved_deed(tally->deed), "subject",
                                   tally->subject, "count", tally->count));
    }
}

static void write_pockets(json_t *out, const char *table, const tr_stack *stacks, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (stacks[i].item)
            tr_saved_row_add(out, table, put(stack_row(&stacks[i]), "at", whole((int64_t)i)));
}

static void write_vendor(json_t *out, const tr_vendor_def *vendor, const tr_vendor_state *state) {
    for (size_t i = 0; i < vendor->stock.count; i++) {
        if (state->sold[i] == 0) continue;
        json_t *row = put(row_of("vendor", vendor), "item", id_of(vendor->stock.items[i].item));
        put(row, "count", whole(state->sold[i]));
        tr_saved_row_add(out, "bought", put(row, "at", whole((int64_t)i)));
    }
    for (const tr_sale *sale = state->buy_back; sale < state->buy_back + TR_BUY_BACK_SLOTS;
         sale++) {
        if (!sale->stack.item) continue;
        json_t *row = put(stack_row(&sale->stack), "vendor", id_of(vendor));
        tr_saved_row_add(out, "buy_back", put(row, "paid", whole(sale->paid)));
    }
}

// The stages that it has passed say where to go on from if the present one is dropped.
static json_t *quest_row(const tr_saga *saga, const tr_quest_def *quest) {
    json_t *row = row_of("id", quest);
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    if (!stage) return put(row, "done", json_true());
    put(row, "stage", json_string(stage->id));
    for (const tr_quest_stage *passed = quest->stages.items; passed < stage; passed++)
        tr_saved_row_add(row, "passed", json_string(passed->id));
    for (size_t i = 0; i < stage->goals.count; i++) {
        const tr_goal *goal = &stage->goals.items[i];
        if (saga->quests[quest->entry.index].ticked >> i & 1)
            tr_saved_row_add(row, goal->kind == TR_GOAL_TALK ? "talked" : "escorted",
                             id_of(goal->npc));
    }
    return row;
}

// Each run is a byte and how often it repeats.
static json_t *fog_runs(const tr_map_state *state) {
    json_t *runs = json_array();
    const size_t size = (size_t)state->fog_columns * (size_t)state->fog_rows;
    for (size_t start = 0, end = 0; start < size; start = end) {
        while (end < size && state->seen[end] == state->seen[start]) end++;
        json_array_append_new(runs, json_integer(state->seen[start]));
        json_array_append_new(runs, json_integer((json_int_t)(end - start)));
    }
    return runs;
}

static json_t *fate_row(const tr_map_def *map, const tr_fate *fate) {
    json_t *row = put(row_of("map", map), "key", json_string(fate->key));
    put(row, "spawned", id_of(fate->spawned));
    put(row, "gone", mark(fate->gone));
    put(row, "used", mark(fate->used));
    put(row, "open", mark(fate->open));
    put(row, "unlocked", mark(fate->unlocked));
    put(row, "moved", mark(fate->moved));
    if (!tr_is_zero(fate->position)) put(row, "position", point(fate->position));
    put(row, "wounds", real(fate->wounds));
    return put(row, "ready_at", whole(fate->ready_at));
}

static void write_map(json_t *out, const tr_map_def *map, const tr_map_state *state) {
    if (state->entered || state->seen) {
        json_t *row = put(row_of("map", map), "entered", mark(state->entered));
        if (state->seen) {
            put(row, "columns", whole(state->fog_columns));
            put(row, "rows", whole(state->fog_rows));
            put(row, "seen", fog_runs(state));
        }
        tr_saved_row_add(out, "maps", row);
    }
    TR_EACH (fate, state->fates) tr_saved_row_add(out, "fates", fate_row(map, fate));
    TR_EACH (spoil, state->spoils) {
        json_t *row = put(stack_row(&spoil->stack), "map", id_of(map));
        put(row, "dropped", mark(spoil->dropped));
        tr_saved_row_add(out, "spoils", put(row, "position", point(spoil->position)));
    }
}

char *tr_saga_write(const tr_saga *saga) {
    const tr_campaign *campaign = saga->campaign;
    json_t *out = json_pack("{si ss}", "saga", TR_SAGA_VERSION, "campaign", campaign->id);
    write_hero(out, saga);
    write_values(out, saga);
    write_pockets(out, "worn", saga->worn, TR_MAX_SLOTS);
    write_pockets(out, "bag", saga->bag, TR_MAX_BAG);
    write_pockets(out, "stash", saga->stash, TR_MAX_BAG);
    TR_EACH (stack, saga->owed) tr_saved_row_add(out, "owed", stack_row(stack));
    TR_EACH (vendor, campaign->vendors)
        write_vendor(out, vendor, &saga->vendors[vendor->entry.index]);
    TR_EACH (quest, campaign->quests) {
        if (saga->quests[quest->entry.index].progress > 0)
            tr_saved_row_add(out, "quests", quest_row(saga, quest));
    }
    TR_EACH (map, campaign->maps) write_map(out, map, &saga->maps[map->entry.index]);
    if (saga->unplaced) put(out, "unplaced", json_loads(saga->unplaced, 0, NULL));
    char *text = json_dumps(out, TR_SAGA_JSON);
    TR_REQUIRE(text, "a saga's ids must be UTF-8");
    json_decref(out);
    return text;
}
