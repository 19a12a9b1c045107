// How a guide chooses in a dialogue.
#include "core/require.h"
#include "rpg/reach/guide.h"

static bool travels(const tr_guide *guide, uint32_t choosing) {
    const tr_choice *choice = guide->web->steps.items[choosing].errand.choice;
    return choice && tr_has_effect(choice->effects, TR_DO_TELEPORT);
}

// The ending that it seeks has the first say, but only the most pressing business is worth a
// journey.
static uint32_t planned_choice(const tr_guide *guide) {
    const uint32_t for_ending = guide->search.steps[tr_guide_sought_ending(guide)].way.first;
    if (guide->web->steps.items[for_ending].errand.choice && !travels(guide, for_ending))
        return for_ending;
    const uint32_t planned = tr_guide_plan_within(guide, TR_ERRAND_CHOOSE);
    if (!travels(guide, planned)) return planned;
    return guide->search.steps[tr_guide_next_of_story(guide, TR_ERRAND_NONE)].way.first;
}

static bool is_rash(tr_effects effects) {
    TR_EACH (effect, effects) {
        if (effect->kind == TR_DO_END || effect->kind == TR_DO_TAKE ||
            effect->kind == TR_DO_DAMAGE || effect->kind == TR_DO_TELEPORT ||
            (effect->kind == TR_DO_GOLD && effect->count < 0))
            return true;
    }
    return false;
}

// Whether it would push a flag past what some condition allows, and open no other by it.
static bool burns_a_bridge(const tr_guide *guide, uint32_t step) {
    const tr_web *web = guide->web;
    bool shuts = false;
    TR_CHAIN(i, web->steps.items[step].yields, web->yields, next_of_step) {
        const tr_yield *yield = &web->yields.items[i];
        if (web->facts.items[yield->fact].kind != TR_FACT_FLAG) continue;
        const int64_t before = guide->search.values[yield->fact];
        const int64_t after = yield->amount + (yield->sets ? 0 : before);
        TR_CHAIN(k, web->facts.items[yield->fact].needs, web->needs, next_of_fact) {
            const tr_need *need = &web->needs.items[k];
            const bool held = before >= need->least && before <= need->most;
            const bool holds = after >= need->least && after <= need->most;
            if (holds && !held && !need->optional) return false;
            shuts |= held && !holds;
        }
    }
    return shuts;
}

static uint32_t step_of(const tr_web *web, uint32_t dialogue, const tr_choice *choice) {
    TR_CHAIN(need, web->facts.items[dialogue].needs, web->needs, next_of_fact) {
        const uint32_t step = web->needs.items[need].step;
        if (web->steps.items[step].errand.choice == choice) return step;
    }
    return 0;
}

// Each try counts against a choice, so that no dialogue can hold the hero for ever.
size_t tr_guide_choose(tr_guide *guide, const tr_saga *saga, tr_vec3 hero, const tr_talk *talk) {
    enum { PLANNED = 40, RASH = 20 };
    const size_t count = tr_talk_choice_count(saga, talk);
    TR_REQUIRE(count > 0, "a choice must be on offer");
    const uint32_t dialogue = tr_web_find(guide->web, TR_FACT_DIALOGUE, talk->dialogue);
    tr_way_search_run(&guide->search, (tr_situation){saga, hero, dialogue});
    const uint32_t planned = planned_choice(guide);
    size_t best = 0;
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        const tr_choice *choice = tr_talk_choice(saga, talk, i);
        const uint32_t step = step_of(guide->web, dialogue, choice);
        const bool rash = is_rash(choice->effects) || burns_a_bridge(guide, step);
        const int64_t merit = step == planned ? PLANNED : rash ? -RASH : 0;
        if (merit - guide->tries[step] > highest) highest = merit - guide->tries[step], best = i;
    }
    guide->tries[step_of(guide->web, dialogue, tr_talk_choice(saga, talk, best))]++;
    return best;
}
