// What a guide's files share.
#ifndef TR_RPG_REACH_GUIDE_H
#define TR_RPG_REACH_GUIDE_H

#include "core/hash.h"
#include "rpg/reach/search.h"

struct tr_guide {
    tr_web *web;
    tr_way_search search;
    uint8_t *failures;           // by step
    uint8_t *reluctance;         // what stands for those in a hint
    uint32_t *tries;             // likewise, since the last fresh start
    tr_map states;               // the hashes of those that it has been shown
    const tr_ending_def *ending; // that it seeks; or NULL

    // The last errand, the step that it was to lead to, and how things stood.
    uint32_t errand, purpose;
    tr_hash before;
};

// Each reads the latest search, and returns a step or 0.

// The cheapest that brings the ending that it seeks.
uint32_t tr_guide_sought_ending(const tr_guide *guide);
// The cheapest that advances a quest, or else one that ends the story. TR_ERRAND_NONE allows it to
// begin with any errand.
uint32_t tr_guide_next_of_story(const tr_guide *guide, tr_errand_kind kind);
// That of the errand of this kind with which the present purpose, or else the story, goes on.
uint32_t tr_guide_plan_within(const tr_guide *guide, tr_errand_kind kind);

static inline bool tr_has_effect(tr_effects effects, tr_effect_kind kind) {
    TR_EACH (effect, effects)
        if (effect->kind == kind) return true;
    return false;
}

#endif
