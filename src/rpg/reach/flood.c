#include "rpg/reach/flood.h"

// A fact that keeps rising is part of a loop, and is taken to be endless. So each need is looked
// at a bounded number of times.
enum { MOST_RISES = 256 };

static int capped(int64_t amount) { return amount < TR_ENDLESS ? (int)amount : TR_ENDLESS; }

int tr_flood_value(const tr_flood *flood, uint32_t fact) {
    return capped((int64_t)flood->facts[fact].set + flood->facts[fact].added);
}

static void raise_fact(tr_flood *flood, uint32_t index, int64_t amount, bool sets) {
    tr_flooded_fact *fact = &flood->facts[index];
    const int before = tr_flood_value(flood, index);
    if (sets && amount > fact->set) fact->set = capped(amount);
    if (!sets && amount > 0) fact->added = capped(fact->added + amount);
    if (tr_flood_value(flood, index) == before || fact->queued) return;
    if (!sets && ++fact->rises > MOST_RISES) fact->added = TR_ENDLESS;
    fact->queued = true;
    TR_PUSH(flood->queue, index);
}

static void try_step(tr_flood *flood, uint32_t index) {
    const tr_web *web = flood->web;
    const tr_step *step = &web->steps.items[index];
    tr_flooded_step *state = &flood->steps[index];
    if (state->shut > 0 || !flood->met[step->cause]) return;
    int times = tr_flood_value(flood, web->needs.items[step->cause].fact);
    if (times < 1) times = 1;
    if (times > step->limit) times = step->limit;
    if (times <= state->times) return;
    if (state->times == 0) state->order = ++flood->happened;
    const int64_t more = times == TR_ENDLESS ? TR_ENDLESS : times - state->times;
    state->times = times;
    TR_CHAIN(i, step->yields, web->yields, next_of_step) {
        const tr_yield *yield = &web->yields.items[i];
        raise_fact(flood, yield->fact, yield->amount * (yield->sets ? 1 : more), yield->sets);
    }
}

static void meet(tr_flood *flood, uint32_t need) {
    const uint32_t step = flood->web->needs.items[need].step;
    if (!flood->met[need] && flood->web->steps.items[step].cause != need) flood->steps[step].shut--;
    flood->met[need] = true;
    try_step(flood, step);
}

static void spread(tr_flood *flood) {
    const tr_web *web = flood->web;
    for (uint32_t next = 0; next < flood->queue.count; next++) {
        const uint32_t fact = flood->queue.items[next];
        flood->facts[fact].queued = false;
        TR_CHAIN(need, web->facts.items[fact].needs, web->needs, next_of_fact) {
            const int value = tr_flood_value(flood, fact);
            if (value >= web->needs.items[need].least || value == TR_ENDLESS) meet(flood, need);
        }
    }
    flood->queue.count = 0;
}

void tr_flood_grant(tr_flood *flood, uint32_t fact, int value) {
    raise_fact(flood, fact, value, true);
    spread(flood);
}

void tr_flood_waive(tr_flood *flood, uint32_t need) {
    meet(flood, need);
    spread(flood);
}

tr_flood tr_flood_start(const tr_web *web, bool gates) {
    tr_flood flood = {web, tr_allocate(web->facts.count, sizeof *flood.facts),
                      tr_allocate(web->steps.count, sizeof *flood.steps),
                      .met = tr_allocate(web->needs.count, sizeof *flood.met)};
    for (uint32_t i = 1; i < web->needs.count; i++) {
        const tr_need *need = &web->needs.items[i];
        const bool gate = web->steps.items[need->step].cause != i;
        flood.met[i] = need->least <= 0 || (gate && !gates);
        flood.steps[need->step].shut += gate && !flood.met[i];
    }
    for (uint32_t step = 1; step < web->steps.count; step++) try_step(&flood, step);
    tr_flood_grant(&flood, 0, TR_ENDLESS);
    return flood;
}

void tr_flood_free(tr_flood *flood) {
    free(flood->facts);
    free(flood->steps);
    free(flood->met);
    free(flood->queue.items);
}
