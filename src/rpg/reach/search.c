#include "rpg/reach/search.h"

#include <string.h>

#define ERRAND_COST 2.0f
#define WAITING_COST 4.0f // a second
#define LUCK_COST 80.0f
#define FAILURE_COST 100.0f
// These put off what is dangerous until the errands in known places are done.
#define BOSS_COST 2000.0f
#define NEW_MAP_COST 4000.0f
#define LEVEL_COST 1000.0f // for each of a new map's levels

static int goal_in(const tr_saga *saga, const tr_fact *fact) {
    const tr_quest_stage *stage = tr_saga_stage(saga, fact->quest);
    for (size_t i = 0; stage && i < stage->goals.count; i++)
        if (&stage->goals.items[i] == fact->subject)
            return tr_saga_goal_progress(saga, fact->quest, i);
    return 0;
}

static bool is_passable(const tr_saga *saga, const tr_map_def *map, const tr_placement *placement) {
    const tr_object_def *object = placement->what.object;
    const tr_fate *fate = tr_saga_find_fate(saga, map, placement->key);
    if (object->kind != TR_OBJECT_DOOR) return fate && fate->gone;
    return fate && fate->unlocked ? fate->open : saga->opened[object->entry.index];
}

int tr_fact_in(const tr_saga *saga, const tr_fact *fact) {
    const tr_entry *record = fact->subject;
    switch (fact->kind) {
    case TR_FACT_GIVEN: return TR_ENDLESS;
    case TR_FACT_FLAG: return saga->flags[record->index];
    case TR_FACT_ITEM: return tr_saga_item_count(saga, fact->subject);
    case TR_FACT_QUEST: return saga->quests[record->index].progress;
    case TR_FACT_LEVEL: return saga->level;
    case TR_FACT_GOLD: return saga->gold;
    case TR_FACT_DEED: return tr_saga_deeds(saga, fact->deed, fact->subject);
    case TR_FACT_GOAL: return goal_in(saga, fact);
    case TR_FACT_OPENED: return saga->opened[record->index];
    case TR_FACT_MAP: return saga->where.map == fact->subject;
    case TR_FACT_PASSAGE: return is_passable(saga, fact->map, fact->subject);
    default: return 0;
    }
}

static bool has_foes_left(const tr_saga *saga, const tr_step *step) {
    const tr_placement *pack = step->errand.placement;
    for (int member = 0; pack->what.enemy && member < pack->what.count; member++) {
        const tr_fate *fate =
            tr_saga_find_fate(saga, step->map, tr_member_key_of(pack, member).text);
        if (!fate || !fate->gone) return true;
    }
    if (pack->what.enemy) return false;
    TR_EACH (fate, saga->maps[step->map->entry.index].fates) {
        if (fate->spawned == step->errand.enemy && !fate->gone) return true;
    }
    return false;
}

// Spoils only move down their list, so the search goes down from where it last found the item.
static bool still_lies(const tr_saga *saga, const tr_step *step, uint32_t *last) {
    const tr_map_state *map = &saga->maps[step->map->entry.index];
    const uint32_t count = map->spoils.count;
    uint32_t at = *last < count ? *last : count - 1;
    for (uint32_t i = 0; i < count; i++, at = (at ? at : count) - 1) {
        const tr_spoil *spoil = &map->spoils.items[at];
        if (spoil->stack.item != step->errand.item ||
            tr_distance(spoil->position, step->errand.placement->position) >= 1)
            continue;
        *last = at;
        return true;
    }
    return !map->entered;
}

static bool is_unspent(const tr_saga *saga, const tr_step *step) {
    const tr_object_def *object = step->errand.placement->what.object;
    const tr_fate *fate = tr_saga_find_fate(saga, step->map, step->errand.placement->key);
    if (!object || !fate) return true;
    if (object->kind == TR_OBJECT_DOOR) return !fate->open;
    return !(fate->used && tr_object_is_single_use(object));
}

// One that the hero has yet to find may well be.
static bool can_be_used(const tr_saga *saga, const tr_item_def *item) {
    const tr_refusal refusal =
        tr_deal_check(saga, &(tr_deal){TR_DEAL_USE, .from = tr_saga_find_item(saga, item)});
    return refusal != TR_REFUSED_COOLDOWN && refusal != TR_REFUSED_NEEDLESS;
}

static bool can_be_done(const tr_way_search *self, uint32_t index) {
    const tr_saga *saga = self->now.saga;
    const tr_step *step = &self->web->steps.items[index];
    const tr_errand *errand = &step->errand;
    switch (errand->kind) {
    case TR_ERRAND_FIGHT: return has_foes_left(saga, step);
    case TR_ERRAND_PICK_UP: return still_lies(saga, step, &self->spoil_at[index]);
    case TR_ERRAND_WALK:
    case TR_ERRAND_USE: return is_unspent(saga, step);
    case TR_ERRAND_USE_ITEM: return can_be_used(saga, errand->item);
    case TR_ERRAND_DEAL:
        return errand->deal.recipe ||
               tr_stock_left(saga, errand->deal.vendor, (size_t)errand->deal.index) != 0;
    default: return true;
    }
}

static bool precedes(tr_open_step a, tr_open_step b) {
    return a.cost < b.cost || (a.cost == b.cost && a.step < b.step);
}

static void push(tr_way_search *self, tr_open_step entry) {
    TR_PUSH(self->heap, entry);
    uint32_t at = self->heap.count - 1;
    for (; at > 0 && precedes(entry, self->heap.items[(at - 1) / 2]); at = (at - 1) / 2)
        self->heap.items[at] = self->heap.items[(at - 1) / 2];
    self->heap.items[at] = entry;
}

static uint32_t pop(tr_way_search *self) {
    tr_open_step *heap = self->heap.items;
    const tr_open_step top = heap[0], last = heap[--self->heap.count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < self->heap.count; at = child, child = 2 * at + 1) {
        child += child + 1 < self->heap.count && precedes(heap[child + 1], heap[child]);
        if (!precedes(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top.step;
}

// What opens a gate is fetched before going to the gate, nearest first. But a quest's stage is
// begun before its goals are met.
static tr_way way_through_needs(const tr_way_search *self, const tr_step *step) {
    const tr_web *web = self->web;
    const tr_way cause = self->ways[step->cause];
    tr_way way = cause;
    float nearest = INFINITY;
    TR_CHAIN(gate, step->gates, web->needs, next_of_step) {
        const tr_way other = self->ways[gate];
        way.cost += other.cost;
        if (other.first && other.cost < nearest) nearest = other.cost, way.first = other.first;
    }
    if (cause.first && web->facts.items[web->needs.items[step->cause].fact].kind == TR_FACT_QUEST)
        way.first = cause.first;
    return way;
}

static float seconds_to_recharge(const tr_saga *saga, const tr_step *step) {
    const tr_placement *placement = step->errand.placement;
    const tr_fate *fate = placement && placement->what.object
                              ? tr_saga_find_fate(saga, step->map, placement->key)
                              : NULL;
    return fate && fate->ready_at > saga->clock
               ? (float)(fate->ready_at - saga->clock) / (float)TR_SECOND
               : 0;
}

static float danger_of(const tr_way_search *self, const tr_step *step) {
    if (step->errand.enemy) return step->errand.enemy->boss ? BOSS_COST : 0;
    const tr_fact *cause = &self->web->facts.items[self->web->needs.items[step->cause].fact];
    if (cause->kind != TR_FACT_ARRIVAL || self->now.saga->maps[cause->map->entry.index].entered)
        return 0;
    return NEW_MAP_COST + LEVEL_COST * (float)cause->map->level;
}

static float own_cost(const tr_way_search *self, uint32_t index) {
    const tr_step *step = &self->web->steps.items[index];
    if (step->role == TR_STEP_ERRAND)
        return ERRAND_COST + FAILURE_COST * self->failures[index] +
               WAITING_COST * seconds_to_recharge(self->now.saga, step);
    if (step->role == TR_STEP_LUCK) return LUCK_COST;
    if (!step->errand.placement) return 0;
    if (step->map != self->now.saga->where.map) return TR_CROSSING_COST;
    return tr_distance(self->now.hero, step->errand.placement->position);
}

// A result whose needs are all met already has happened, and will not again by itself.
static void open_step(tr_way_search *self, uint32_t index) {
    const tr_step *step = &self->web->steps.items[index];
    tr_way way = way_through_needs(self, step);
    if (step->role == TR_STEP_ERRAND) {
        if (self->failures[index] >= TR_MOST_FAILURES || !can_be_done(self, index)) return;
        if (!way.first) way.first = index;
    }
    if (step->role == TR_STEP_BEYOND || (step->role != TR_STEP_LOGIC && !way.first)) return;
    way.cost += own_cost(self, index) + danger_of(self, step);
    self->steps[index].way = way;
    push(self, (tr_open_step){way.cost, index});
}

static void meet(tr_way_search *self, uint32_t need, tr_way way) {
    const uint32_t step = self->web->needs.items[need].step;
    self->met[need] = true;
    self->waiting[self->web->needs.items[need].fact]--;
    self->ways[need] = way;
    if (--self->steps[step].unmet == 0) open_step(self, step);
}

// It is enough that a yield moves a number toward what is needed. A quest never goes back.
static bool serves(const tr_way_search *self, const tr_yield *yield, const tr_need *need) {
    const int value = self->values[need->fact];
    if (!yield->sets) return yield->amount > 0 ? value < need->least : value > need->most;
    if (self->web->facts.items[need->fact].kind == TR_FACT_QUEST && yield->amount < value)
        return false;
    return yield->amount >= need->least && yield->amount <= need->most;
}

static void settle(tr_way_search *self, uint32_t index) {
    const tr_web *web = self->web;
    const tr_way way = self->steps[index].way;
    self->steps[index].settled = true;
    if (way.first) TR_PUSH(self->order, index);
    TR_CHAIN(i, web->steps.items[index].yields, web->yields, next_of_step) {
        const tr_yield *yield = &web->yields.items[i];
        if (self->waiting[yield->fact] == 0) continue;
        TR_CHAIN(need, web->facts.items[yield->fact].needs, web->needs, next_of_fact) {
            if (!self->met[need] && serves(self, yield, &web->needs.items[need]))
                meet(self, need, way);
        }
    }
}

void tr_way_search_run(tr_way_search *search, tr_situation now) {
    const tr_web *web = search->web;
    search->now = now;
    search->order.count = 0;
    memset(search->steps, 0, web->steps.count * sizeof *search->steps);
    memset(search->met, 0, web->needs.count * sizeof *search->met);
    memset(search->waiting, 0, web->facts.count * sizeof *search->waiting);
    for (uint32_t i = 0; i < web->facts.count; i++)
        search->values[i] = tr_fact_in(now.saga, &web->facts.items[i]);
    search->values[now.open] = TR_ENDLESS;
    search->values[tr_web_region_near(web, now.saga->where.map, now.hero)] = TR_ENDLESS;
    for (uint32_t i = 1; i < web->needs.count; i++) {
        search->steps[web->needs.items[i].step].unmet++;
        search->waiting[web->needs.items[i].fact]++;
    }
    for (uint32_t i = 1; i < web->needs.count; i++) {
        const tr_need *need = &web->needs.items[i];
        const int value = search->values[need->fact];
        if (value >= need->least && value <= need->most) meet(search, i, (tr_way){0});
    }
    while (search->heap.count > 0) settle(search, pop(search));
}

tr_way_search tr_way_search_create(const tr_web *web, const uint8_t *failures) {
    tr_way_search search = {web,
                            failures,
                            .values = tr_allocate(web->facts.count, sizeof(int)),
                            .waiting = tr_allocate(web->facts.count, sizeof(uint32_t)),
                            .spoil_at = tr_allocate(web->steps.count, sizeof(uint32_t)),
                            .met = tr_allocate(web->needs.count, sizeof(bool)),
                            .ways = tr_allocate(web->needs.count, sizeof(tr_way)),
                            .steps = tr_allocate(web->steps.count, sizeof(tr_searched_step))};
    TR_RESERVE(search.heap, web->steps.count);
    TR_RESERVE(search.order, web->steps.count);
    return search;
}

void tr_way_search_free(tr_way_search *search) {
    free(search->values);
    free(search->waiting);
    free(search->spoil_at);
    free(search->met);
    free(search->ways);
    free(search->steps);
    free(search->heap.items);
    free(search->order.items);
}
