#include "rpg/reach/weave.h"

#include <stdio.h>
#include <string.h>

uint32_t tr_weave_fact(tr_web *web, tr_fact fact) {
    TR_PUSH(web->facts, fact);
    return web->facts.count - 1;
}

static uint64_t key_of(tr_fact fact) {
    return (uint64_t)(uintptr_t)fact.subject << 9 | fact.kind << 4 | fact.deed;
}

uint32_t tr_web_find(const tr_web *web, tr_fact_kind kind, const void *subject) {
    return tr_map_get(&web->facts_by_subject, key_of((tr_fact){.kind = kind, .subject = subject}));
}

static uint32_t find_or_add(tr_web *web, tr_fact fact) {
    const uint64_t key = key_of(fact);
    if (!tr_map_get(&web->facts_by_subject, key))
        tr_map_set(&web->facts_by_subject, key, tr_weave_fact(web, fact));
    return tr_map_get(&web->facts_by_subject, key);
}

uint32_t tr_web_fact(tr_web *web, tr_fact_kind kind, const void *subject) {
    return find_or_add(web, (tr_fact){.kind = kind, .subject = subject});
}

static const char *interned(tr_web *web, const char *text) {
    return text && *text ? tr_names_text(&web->texts, tr_names_add(&web->texts, text)) : NULL;
}

uint32_t tr_weave_deed(tr_web *web, tr_deed deed, const char *subject) {
    return find_or_add(web, (tr_fact){TR_FACT_DEED, deed, .subject = interned(web, subject)});
}

uint32_t tr_weave_visit(tr_web *web, tr_place place) {
    const char *map = place.map ? place.map->entry.id : NULL;
    if (!map || !place.name) return tr_weave_deed(web, TR_DEED_ENTER, map);
    const size_t size = strlen(map) + strlen(place.name) + 2;
    char *subject = tr_allocate(size, 1);
    snprintf(subject, size, "%s/%s", map, place.name);
    const uint32_t fact = tr_weave_deed(web, TR_DEED_REACH, subject);
    free(subject);
    return fact;
}

uint32_t tr_weave_shift(tr_web *web, const char *place_name) {
    return tr_web_fact(web, TR_FACT_SHIFT, interned(web, place_name));
}

static uint32_t add_need(tr_web *web, uint32_t step, tr_need need) {
    need.step = step;
    need.next_of_fact = web->facts.items[need.fact].needs;
    TR_PUSH(web->needs, need);
    return web->facts.items[need.fact].needs = web->needs.count - 1;
}

uint32_t tr_weave_step(tr_web *web, tr_step step, tr_need cause) {
    if (step.limit == 0) step.limit = TR_ENDLESS;
    step.origin = cause.origin;
    step.cause = add_need(web, web->steps.count, cause);
    TR_PUSH(web->steps, step);
    return web->steps.count - 1;
}

uint32_t tr_weave_after(tr_web *web, tr_step_role role, uint32_t cause, tr_origin origin) {
    return tr_weave_step(web, (tr_step){.role = role}, tr_at_least(cause, 1, origin));
}

void tr_weave_gate(tr_web *web, uint32_t step, tr_need need) {
    need.next_of_step = web->steps.items[step].gates;
    web->steps.items[step].gates = add_need(web, step, need);
}

static void add_yield(tr_web *web, uint32_t step, uint32_t fact, int amount, bool sets) {
    uint32_t *of_step = &web->steps.items[step].yields, *of_fact = &web->facts.items[fact].yields;
    TR_PUSH(web->yields, (tr_yield){fact, amount, sets, step, *of_step, *of_fact});
    *of_step = *of_fact = web->yields.count - 1;
}

void tr_weave_yield(tr_web *web, uint32_t step, uint32_t fact, int amount) {
    add_yield(web, step, fact, amount, false);
}

void tr_weave_setting(tr_web *web, uint32_t step, uint32_t fact, int value) {
    add_yield(web, step, fact, value, true);
}

void tr_weave_tally(tr_web *web, uint32_t step, tr_deed deed, const char *subject, int amount) {
    tr_weave_yield(web, step, tr_weave_deed(web, deed, NULL), amount);
    if (subject) tr_weave_yield(web, step, tr_weave_deed(web, deed, subject), amount);
}

// Dropping an item and picking it up may count as gaining it again.
void tr_weave_item(tr_web *web, uint32_t step, const tr_item_def *item, int count) {
    tr_weave_yield(web, step, tr_web_fact(web, item ? TR_FACT_ITEM : TR_FACT_GOLD, item), count);
    if (count <= 0) return;
    tr_weave_tally(web, step, item ? TR_DEED_GAIN : TR_DEED_EARN, item ? item->entry.id : NULL,
                   TR_ENDLESS);
}

tr_web *tr_web_create(const tr_campaign *campaign, uint64_t seed) {
    tr_web *web = TR_NEW(tr_web);
    web->campaign = campaign;
    TR_PUSH(web->facts, (tr_fact){.kind = TR_FACT_GIVEN});
    TR_PUSH(web->steps, (tr_step){.role = TR_STEP_BEYOND});
    TR_PUSH(web->needs, (tr_need){0});
    TR_PUSH(web->yields, (tr_yield){0});
    web->territories = tr_allocate(campaign->maps.count, sizeof *web->territories);
    TR_EACH (map, campaign->maps) {
        web->territories[map->entry.index].site = tr_site_open(campaign, map, seed);
    }
    tr_weave_records(web);
    TR_EACH (map, campaign->maps) tr_weave_map(web, map);
    return web;
}

void tr_web_destroy(tr_web *web) {
    for (size_t i = 0; i < web->campaign->maps.count; i++) {
        tr_nav_destroy(web->territories[i].nav);
        tr_site_close(web->territories[i].site);
        tr_map_free(&web->territories[i].regions);
    }
    free(web->territories);
    free(web->facts.items);
    free(web->steps.items);
    free(web->needs.items);
    free(web->yields.items);
    free(web->escorts.items);
    tr_map_free(&web->facts_by_subject);
    tr_names_free(&web->texts);
    free(web);
}
