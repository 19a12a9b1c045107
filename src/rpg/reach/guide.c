#include "rpg/reach/guide.h"

#include <string.h>

#define DETOUR 16.0f // metres out of the way that a fight or some loot is worth

// A marker cannot show which item to use, or which of a shrine's choices to take.
static uint8_t reluctance_to(const tr_errand *errand) {
    const tr_object_def *object =
        errand->kind == TR_ERRAND_USE ? errand->placement->what.object : NULL;
    const bool obscure =
        errand->kind == TR_ERRAND_USE_ITEM || (object && object->kind == TR_OBJECT_SHRINE);
    return obscure ? TR_MOST_FAILURES - 1 : 0;
}

tr_guide *tr_guide_create(const tr_campaign *campaign, uint64_t seed) {
    tr_guide *guide = TR_NEW(tr_guide);
    guide->web = tr_web_create(campaign, seed);
    guide->failures = tr_allocate(guide->web->steps.count, sizeof *guide->failures);
    guide->tries = tr_allocate(guide->web->steps.count, sizeof *guide->tries);
    guide->reluctance = tr_allocate(guide->web->steps.count, sizeof *guide->reluctance);
    for (uint32_t i = 0; i < guide->web->steps.count; i++)
        guide->reluctance[i] = reluctance_to(&guide->web->steps.items[i].errand);
    guide->search = tr_way_search_create(guide->web, guide->failures);
    return guide;
}

void tr_guide_destroy(tr_guide *guide) {
    if (!guide) return;
    tr_way_search_free(&guide->search);
    tr_web_destroy(guide->web);
    tr_map_free(&guide->states);
    free(guide->failures);
    free(guide->reluctance);
    free(guide->tries);
    free(guide);
}

void tr_guide_seek(tr_guide *guide, const tr_ending_def *ending) { guide->ending = ending; }

// Each number counts only as far as something needs it, so a story has only so many states.
static tr_hash state_of(const tr_guide *guide, const tr_saga *saga) {
    const tr_web *web = guide->web;
    tr_hash hash = TR_HASH_START;
    TR_EACH (fact, web->facts) {
        if (fact->kind > TR_FACT_OPENED || !fact->needs) continue;
        const int value = tr_fact_in(saga, fact);
        TR_CHAIN(i, fact->needs, web->needs, next_of_fact) {
            const tr_need *need = &web->needs.items[i];
            const int short_of = value < need->least ? need->least - (value > 0 ? value : 0) : 0;
            hash = tr_hash_int(hash, (uint64_t)short_of << 1 | (value > need->most));
        }
    }
    for (size_t i = 0; i < web->campaign->maps.count; i++) {
        uint64_t changed = saga->maps[i].entered;
        TR_EACH (fate, saga->maps[i].fates) changed += !fate->spawned && (fate->gone || fate->used);
        hash = tr_hash_int(hash, changed);
    }
    return hash;
}

size_t tr_guide_progress(tr_guide *guide, const tr_saga *saga) {
    tr_map_set(&guide->states, state_of(guide, saga), 1);
    return guide->states.count;
}

bool tr_guide_wants(const tr_guide *guide, const tr_item_def *item) {
    const tr_web *web = guide->web;
    const uint32_t fact = tr_web_find(web, TR_FACT_ITEM, item);
    TR_CHAIN(need, fact ? web->facts.items[fact].needs : 0, web->needs, next_of_fact) {
        if (web->steps.items[web->needs.items[need].step].cause != need ||
            web->steps.items[web->needs.items[need].step].role != TR_STEP_ERRAND)
            return true;
    }
    return false;
}

// The record of the quest that a step would advance, or of the ending that it would bring.
static const void *gain_of(const tr_guide *guide, uint32_t step, tr_fact_kind kind) {
    const tr_web *web = guide->web;
    TR_CHAIN(i, web->steps.items[step].yields, web->yields, next_of_step) {
        const tr_yield *yield = &web->yields.items[i];
        const tr_fact *fact = &web->facts.items[yield->fact];
        if (fact->kind == kind && yield->amount > guide->search.values[yield->fact])
            return fact->subject;
    }
    return NULL;
}

static const tr_errand *first_errand(const tr_guide *guide, uint32_t step) {
    return &guide->web->steps.items[guide->search.steps[step].way.first].errand;
}

static bool begins_with(const tr_guide *guide, uint32_t step, tr_errand_kind kind) {
    return kind == TR_ERRAND_NONE || first_errand(guide, step)->kind == kind;
}

static float cost_of(const tr_guide *guide, uint32_t step) {
    return guide->search.steps[step].way.cost;
}

// The cheapest step that yields a fact, or 0 if no errand leads to one.
static uint32_t source_of(const tr_guide *guide, uint32_t fact) {
    const tr_web *web = guide->web;
    uint32_t best = 0;
    TR_CHAIN(i, fact ? web->facts.items[fact].yields : 0, web->yields, next_of_fact) {
        const uint32_t step = web->yields.items[i].step;
        if (!guide->search.steps[step].way.first) continue;
        if (!best || cost_of(guide, step) < cost_of(guide, best)) best = step;
    }
    return best;
}

uint32_t tr_guide_sought_ending(const tr_guide *guide) {
    return source_of(guide, tr_web_find(guide->web, TR_FACT_ENDING, guide->ending));
}

uint32_t tr_guide_next_of_story(const tr_guide *guide, tr_errand_kind kind) {
    const uint32_t sought = tr_guide_sought_ending(guide);
    uint32_t last = sought && begins_with(guide, sought, kind) ? sought : 0;
    TR_EACH (step, guide->search.order) {
        const tr_ending_def *ending = gain_of(guide, *step, TR_FACT_ENDING);
        if (!begins_with(guide, *step, kind) || (sought && ending && ending != guide->ending))
            continue;
        if (gain_of(guide, *step, TR_FACT_QUEST)) return *step;
        if (!last && ending) last = *step;
    }
    return last;
}

static bool pays(const tr_errand *errand) {
    if (errand->kind == TR_ERRAND_FIGHT) return !errand->enemy->boss;
    if (errand->kind != TR_ERRAND_USE) return false;
    const tr_object_def *object = errand->placement->what.object;
    if (object->kind == TR_OBJECT_PORTAL) return false;
    return (object->loot && object->effects.count == 0) ||
           tr_has_effect(object->effects, TR_DO_CHECKPOINT);
}

static uint32_t next_detour(const tr_guide *guide) {
    TR_EACH (step, guide->search.order) {
        const tr_way way = guide->search.steps[*step].way;
        if (way.cost > DETOUR) break;
        if (way.first == *step && !guide->tries[*step] && pays(first_errand(guide, *step)))
            return *step;
    }
    return 0;
}

static uint32_t next_untried(const tr_guide *guide) {
    TR_EACH (index, guide->search.order) {
        const tr_step *step = &guide->web->steps.items[*index];
        const tr_errand *errand = &step->errand;
        const tr_object_def *object = errand->placement ? errand->placement->what.object : NULL;
        const bool idle = errand->kind == TR_ERRAND_DEAL || errand->kind == TR_ERRAND_USE_ITEM ||
                          (object && object->kind == TR_OBJECT_TRAP);
        if (step->role == TR_STEP_ERRAND && !guide->tries[*index] && !idle) return *index;
    }
    return 0;
}

// Going to another map or another region counts as a change.
static tr_hash outlook(const tr_guide *guide, const tr_saga *saga, tr_vec3 hero) {
    return tr_hash_int(state_of(guide, saga),
                       tr_web_region_near(guide->web, saga->where.map, hero));
}

static tr_errand set_out(tr_guide *guide, uint32_t purpose, tr_hash now) {
    guide->purpose = purpose;
    guide->errand = guide->search.steps[purpose].way.first;
    guide->before = now;
    guide->tries[guide->errand]++;
    tr_errand errand = *first_errand(guide, purpose);
    errand.quest = gain_of(guide, purpose, TR_FACT_QUEST);
    errand.ending = gain_of(guide, purpose, TR_FACT_ENDING);
    return errand;
}

tr_errand tr_guide_next(tr_guide *guide, const tr_saga *saga, tr_vec3 hero) {
    const tr_hash now = outlook(guide, saga, hero);
    if (guide->errand && now == guide->before) guide->failures[guide->errand]++;
    tr_way_search_run(&guide->search, (tr_situation){saga, hero, 0});
    uint32_t purpose = next_detour(guide);
    if (!purpose) purpose = tr_guide_next_of_story(guide, TR_ERRAND_NONE);
    if (!purpose) purpose = next_untried(guide);
    if (purpose) return set_out(guide, purpose, now);
    guide->errand = guide->purpose = 0;
    memset(guide->failures, 0, guide->web->steps.count * sizeof *guide->failures);
    memset(guide->tries, 0, guide->web->steps.count * sizeof *guide->tries);
    return (tr_errand){0};
}

// The first errand toward a stage's nearest goal that can be planned for, or 0. Other things that
// would move its quest on are passed over, since the player has not been told of them.
static uint32_t toward_goals(const tr_guide *guide, const tr_quest_def *quest,
                             const tr_quest_stage *stage) {
    const tr_web *web = guide->web;
    tr_way nearest = {INFINITY, 0};
    TR_CHAIN(i, web->facts.items[tr_web_find(web, TR_FACT_QUEST, quest)].needs, web->needs,
             next_of_fact) {
        const tr_need *need = &web->needs.items[i];
        const tr_step *step = &web->steps.items[need->step];
        const bool is_stage = step->cause == i && need->origin.line == stage->origin.line &&
                              need->origin.file == stage->origin.file &&
                              need->least == stage - quest->stages.items + 1;
        TR_CHAIN(gate, is_stage ? step->gates : 0, web->needs, next_of_step) {
            const tr_way way = guide->search.ways[gate];
            if (guide->search.met[gate] && way.first && way.cost < nearest.cost) nearest = way;
        }
    }
    return nearest.first;
}

static uint32_t toward_quest(const tr_guide *guide, const tr_saga *saga,
                             const tr_quest_def *quest) {
    const tr_quest_stage *stage = tr_saga_stage(saga, quest);
    if (stage && stage->goals.count > 0) return toward_goals(guide, quest, stage);
    TR_EACH (step, guide->search.order)
        if (gain_of(guide, *step, TR_FACT_QUEST) == quest)
            return guide->search.steps[*step].way.first;
    return 0;
}

tr_errand tr_guide_hint(tr_guide *guide, const tr_saga *saga, tr_vec3 hero,
                        const tr_quest_def *quest) {
    guide->search.failures = guide->reluctance;
    tr_way_search_run(&guide->search, (tr_situation){saga, hero, 0});
    guide->search.failures = guide->failures;
    const uint32_t first =
        quest ? toward_quest(guide, saga, quest)
              : guide->search.steps[tr_guide_next_of_story(guide, TR_ERRAND_NONE)].way.first;
    tr_errand errand = guide->web->steps.items[first].errand;
    errand.quest = quest;
    return errand;
}

static uint32_t shop_of(const tr_guide *guide, const tr_vendor_def *vendor) {
    return tr_web_find(guide->web, vendor ? TR_FACT_SHOP : TR_FACT_CRAFTING, vendor);
}

// Shopping changes nothing that the story asks for, so it is never counted as a failure.
tr_errand tr_guide_to_shop(tr_guide *guide, const tr_saga *saga, tr_vec3 hero,
                           const tr_vendor_def *vendor) {
    tr_way_search_run(&guide->search, (tr_situation){saga, hero, 0});
    const uint32_t step = source_of(guide, shop_of(guide, vendor));
    if (!step || cost_of(guide, step) >= TR_CROSSING_COST) return (tr_errand){0};
    return set_out(guide, step, 0);
}

uint32_t tr_guide_plan_within(const tr_guide *guide, tr_errand_kind kind) {
    const uint32_t purpose = begins_with(guide, guide->purpose, kind)
                                 ? guide->purpose
                                 : tr_guide_next_of_story(guide, kind);
    return guide->search.steps[purpose].way.first;
}

bool tr_guide_deal(tr_guide *guide, const tr_saga *saga, tr_vec3 hero, const tr_vendor_def *vendor,
                   tr_deal *deal) {
    tr_way_search_run(&guide->search, (tr_situation){saga, hero, shop_of(guide, vendor)});
    const uint32_t step = tr_guide_plan_within(guide, TR_ERRAND_DEAL);
    *deal = guide->web->steps.items[step].errand.deal;
    return step && tr_deal_check(saga, deal) == TR_ALLOWED;
}
