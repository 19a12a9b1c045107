// How each kind of row finds its place in a campaign that may have changed since it was written.
#include "rpg/save/tables.h"

#include <limits.h>

enum { MAX_FOG_SIDE = 4096, MAX_FOG = 1 << 26 }; // cells: twice what a campaign can have

#define VALUE_TABLE(field, section, value)                         \
    static void place_##field(tr_saved_row *row) {                 \
        const tr_entry *entry = tr_row_needed(row, "id", section); \
        if (entry) row->saga->field[entry->index] = (value);       \
    }

VALUE_TABLE(spent, TR_STATS, tr_row_count(row, "value"))
VALUE_TABLE(flags, TR_FLAGS, (int)tr_row_whole(row, "value", INT_MIN, INT_MAX))
VALUE_TABLE(ranks, TR_SKILLS, tr_row_count(row, "value"))
VALUE_TABLE(skill_ready_at, TR_SKILLS, tr_row_time(row, "value"))
VALUE_TABLE(item_ready_at, TR_ITEM_DEFS, tr_row_time(row, "value"))
VALUE_TABLE(opened, TR_OBJECTS, true)
VALUE_TABLE(achieved, TR_ACHIEVEMENTS, true)

static void place_difficulty(tr_saved_row *row) {
    const tr_difficulty_def *difficulty = tr_row_needed(row, "id", TR_DIFFICULTIES);
    if (difficulty) row->saga->difficulty = difficulty;
}

static void place_ending(tr_saved_row *row) {
    const tr_ending_def *ending = tr_row_needed(row, "id", TR_ENDINGS);
    if (!row->saga->ending) row->saga->ending = ending;
}

static void place_deed(tr_saved_row *row) {
    const char *name = tr_row_text(row, "deed"), *subject = tr_row_text(row, "subject");
    for (tr_deed deed = 0; name && subject && deed < TR_DEED_COUNT; deed++) {
        if (strcmp(name, tr_saved_deed(deed)) != 0) continue;
        tr_saga_add_to_tally(row->saga, deed, subject, tr_row_count(row, "count"));
        return;
    }
    tr_row_fault(row, "deed");
}

static void place_hot_slot(tr_saved_row *row) {
    const int at = (int)tr_row_whole(row, "at", 0, TR_HOT_BAR_SLOTS - 1);
    const tr_hot_slot *present = &row->saga->hot_bar[at];
    tr_hot_slot slot = {.skill = tr_row_record(row, "skill", TR_SKILLS)};
    slot.item = tr_row_record(row, "item", TR_ITEM_DEFS);
    if (!present->skill && !present->item) tr_saga_set_hot_slot(row->saga, at, slot);
}

static void place_status(tr_saved_row *row) {
    tr_affliction affliction = {.status = tr_row_needed(row, "status", TR_STATUSES)};
    affliction.stacks = tr_row_count(row, "stacks");
    affliction.rank = tr_row_count(row, "rank");
    affliction.damage = tr_row_real(row, "damage");
    affliction.shield = tr_row_real(row, "shield");
    affliction.ends_at = tr_row_time(row, "ends_at");
    TR_EACH (present, row->saga->afflictions) {
        if (present->status == affliction.status) return;
    }
    if (tr_row_is_sound(row)) TR_PUSH(row->saga->afflictions, affliction);
}

static bool read_item(tr_saved_row *row, tr_stack *stack) {
    *stack = tr_row_stack(row);
    return tr_row_needed(row, "item", TR_ITEM_DEFS) && tr_row_is_sound(row);
}

// What its old pocket can no longer hold is owed, and so goes to the bag when there is room.
static void place_in(tr_saved_row *row, tr_holder holder) {
    tr_stack stack;
    if (!read_item(row, &stack)) return;
    const tr_item_type_def *type = stack.item->type;
    const tr_pockets pockets = tr_saga_pockets(row->saga, holder);
    size_t at = (size_t)tr_row_count(row, "at");
    if (holder == TR_IN_WORN) at = type->slot ? type->slot->entry.index : SIZE_MAX;
    if (at < pockets.count && !pockets.items[at].item && !(holder == TR_IN_STASH && type->bound)) {
        const int limit = holder == TR_IN_WORN ? 1 : tr_stack_limit(&stack);
        pockets.items[at] = tr_stack_split(&stack, tr_int_within(stack.count, 1, limit));
    }
    if (stack.item) TR_PUSH(row->saga->owed, stack);
}

static void place_worn(tr_saved_row *row) { place_in(row, TR_IN_WORN); }
static void place_in_bag(tr_saved_row *row) { place_in(row, TR_IN_BAG); }
static void place_in_stash(tr_saved_row *row) { place_in(row, TR_IN_STASH); }

static void place_owed(tr_saved_row *row) {
    tr_stack stack;
    if (read_item(row, &stack)) TR_PUSH(row->saga->owed, stack);
}

static void place_bought(tr_saved_row *row) {
    const tr_vendor_def *vendor = tr_row_needed(row, "vendor", TR_VENDORS);
    const tr_item_def *item = tr_row_needed(row, "item", TR_ITEM_DEFS);
    if (!vendor || !item) return;
    const size_t from = (size_t)tr_row_count(row, "at");
    for (size_t i = 0; i < vendor->stock.count; i++) {
        const size_t at = (from + i) % vendor->stock.count;
        if (vendor->stock.items[at].item != item) continue;
        row->saga->vendors[vendor->entry.index].sold[at] = tr_row_count(row, "count");
        return;
    }
    row->lacking = true;
}

// One that comes back to a full list has been pushed off it, like any old sale.
static void place_sale(tr_saved_row *row) {
    const tr_vendor_def *vendor = tr_row_needed(row, "vendor", TR_VENDORS);
    tr_sale sale = {.paid = tr_row_count(row, "paid")};
    if (!read_item(row, &sale.stack) || !vendor) return;
    tr_sale *sales = row->saga->vendors[vendor->entry.index].buy_back;
    for (size_t i = 0; i < TR_BUY_BACK_SLOTS; i++) {
        if (sales[i].stack.item) continue;
        sales[i] = sale;
        return;
    }
}

static uint32_t ticked_goals(const tr_saved_row *row, const tr_quest_stage *stage) {
    uint32_t ticked = 0;
    for (size_t i = 0; i < stage->goals.count; i++) {
        const tr_goal *goal = &stage->goals.items[i];
        if (goal->kind != TR_GOAL_TALK && goal->kind != TR_GOAL_ESCORT) continue;
        const char *list = goal->kind == TR_GOAL_TALK ? "talked" : "escorted";
        int earlier = 0; // goals that are alike are met in their order
        for (const tr_goal *other = stage->goals.items; other < goal; other++)
            earlier += other->kind == goal->kind && other->npc == goal->npc;
        if (tr_row_mentions(row, list, goal->npc->entry.id) > earlier) ticked |= 1U << i;
    }
    return ticked;
}

static void place_quest(tr_saved_row *row) {
    const tr_quest_def *quest = tr_row_needed(row, "id", TR_QUESTS);
    if (!quest) return;
    tr_quest_state *state = &row->saga->quests[quest->entry.index];
    const char *id = tr_row_text(row, "stage");
    if (!id) {
        if (!tr_row_mark(row, "done")) tr_row_fault(row, "stage");
        *state = (tr_quest_state){.progress = (int)quest->stages.count + 1};
        return;
    }
    int passed = 0;
    TR_EACH (stage, quest->stages) {
        const int progress = (int)(stage - quest->stages.items) + 1;
        if (tr_row_mentions(row, "passed", stage->id) > 0) passed = progress;
        if (strcmp(stage->id, id) != 0) continue;
        if (progress > state->progress)
            *state = (tr_quest_state){progress, ticked_goals(row, stage)};
        return;
    }
    // Its stage is gone, so it goes on after the last one that it had passed. Nothing is kept
    // aside.
    tr_saga_advance(row->saga, quest, passed + 1);
}

static void read_fog(tr_saved_row *row, tr_map_state *state, const json_t *runs) {
    state->fog_columns = (int)tr_row_whole(row, "columns", 0, MAX_FOG_SIDE);
    state->fog_rows = (int)tr_row_whole(row, "rows", 0, MAX_FOG_SIDE);
    const size_t size = (size_t)state->fog_columns * (size_t)state->fog_rows;
    row->saga->store->fog_read += size;
    if (row->saga->store->fog_read > MAX_FOG) {
        tr_row_fault(row, "seen");
        return;
    }
    state->seen = tr_allocate(size + 1, 1);
    size_t filled = 0;
    for (size_t i = 0; i < json_array_size(runs); i += 2) {
        const json_int_t length = json_integer_value(json_array_get(runs, i + 1));
        if (length < 1 || length > (json_int_t)(size - filled)) break;
        memset(state->seen + filled, (uint8_t)json_integer_value(json_array_get(runs, i)),
               (size_t)length);
        filled += (size_t)length;
    }
    if (filled != size) tr_row_fault(row, "seen");
}

static tr_map_state *map_of(tr_saved_row *row) {
    const tr_map_def *map = tr_row_needed(row, "map", TR_MAPS);
    return map ? &row->saga->maps[map->entry.index] : NULL;
}

static void place_map(tr_saved_row *row) {
    tr_map_state *state = map_of(row);
    if (!state) return;
    state->entered = tr_row_mark(row, "entered");
    const json_t *runs = json_object_get(row->fields, "seen");
    if (runs && !state->seen) read_fog(row, state, runs);
}

static void place_fate(tr_saved_row *row) {
    const tr_map_def *map = tr_row_needed(row, "map", TR_MAPS);
    tr_fate fate = {.key = tr_saga_keep_text(row->saga, tr_row_text(row, "key"))};
    fate.spawned = tr_row_record(row, "spawned", TR_ENEMIES);
    fate.gone = tr_row_mark(row, "gone");
    fate.used = tr_row_mark(row, "used");
    fate.open = tr_row_mark(row, "open");
    fate.unlocked = tr_row_mark(row, "unlocked");
    fate.moved = tr_row_mark(row, "moved");
    fate.position = tr_row_point(row, "position");
    fate.wounds = tr_row_real(row, "wounds");
    fate.ready_at = tr_row_time(row, "ready_at");
    if (!fate.key) tr_row_fault(row, "key");
    if (map && tr_row_is_sound(row) && !tr_saga_find_fate(row->saga, map, fate.key))
        *tr_saga_fate(row->saga, map, fate.key) = fate;
}

static void place_spoil(tr_saved_row *row) {
    tr_map_state *state = map_of(row);
    tr_spoil spoil = {.stack = tr_row_stack(row)};
    spoil.position = tr_row_point(row, "position");
    spoil.dropped = tr_row_mark(row, "dropped");
    if (state && tr_row_is_sound(row)) TR_PUSH(state->spoils, spoil);
}

const tr_saved_table tr_saved_tables[] = {
    {"difficulty", place_difficulty},
    {"ending", place_ending},
    {"attributes", place_spent},
    {"flags", place_flags},
    {"ranks", place_ranks},
    {"hot_bar", place_hot_slot},
    {"statuses", place_status},
    {"skill_cooldowns", place_skill_ready_at},
    {"item_cooldowns", place_item_ready_at},
    {"opened", place_opened},
    {"achievements", place_achieved},
    {"deeds", place_deed},
    {"owed", place_owed},
    {"worn", place_worn},
    {"bag", place_in_bag},
    {"stash", place_in_stash},
    {"bought", place_bought},
    {"buy_back", place_sale},
    {"quests", place_quest},
    {"maps", place_map},
    {"fates", place_fate},
    {"spoils", place_spoil},
    {0},
};
