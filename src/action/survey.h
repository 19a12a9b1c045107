// What can be told of an act without playing it, and whether it can be played at all.
#ifndef TR_ACTION_SURVEY_H
#define TR_ACTION_SURVEY_H

#include "scene/system.h"

#include <troupe/action.h>

// Beside a node's properties, a leaf can drive a float of the user's, or nothing.
enum { TR_VARIABLE = TR_PROPERTY_COUNT, TR_NOTHING };

typedef enum tr_effect {
    TR_PASSING,  // leaves no trace
    TR_RELATIVE, // adds to the property
    TR_ABSOLUTE, // sets it
} tr_effect;

typedef struct tr_leaf_traits {
    uint8_t property;
    uint8_t effect;
    bool straight; // adds a fixed amount times its eased progress
} tr_leaf_traits;

extern const tr_leaf_traits tr_traits[TR_ACT_SEQUENCE]; // by kind

typedef struct tr_survey {
    tr_time length;    // of the steps whose length is known in advance
    bool open;         // has a step whose length is not
    uint8_t sets;      // a bit for each property that an absolute step sets
    const char *fault; // "cause; remedy", or NULL if it can be played
} tr_survey;

// Finds stored actions for TR_USE; NULL for one that is gone.
const tr_act *tr_action_source(const tr_world *world, tr_action action);

tr_survey tr_survey_act(const tr_world *world, const tr_act *act);
// The same for a composite's steps alone, taken as a sequence.
tr_survey tr_survey_steps(const tr_world *world, const tr_act *composite);
// The survey's `fault` alone, which is quicker.
const char *tr_act_fault(const tr_world *world, const tr_act *act);

static inline bool tr_is_leaf(const tr_act *act) {
    return act->kind > TR_ACT_NONE && act->kind < TR_ACT_SEQUENCE;
}

static inline size_t tr_step_count(const tr_act *composite) {
    size_t count = composite->steps ? composite->count : 0;
    if (composite->steps && count == 0)
        while (composite->steps[count].kind != TR_ACT_NONE) count++;
    return count;
}

#endif
