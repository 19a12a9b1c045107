// Random action trees.
#ifndef TEST_ACTION_RANDOM_ACTS_H
#define TEST_ACTION_RANDOM_ACTS_H

#include <troupe/action.h>

enum { MOVING = 1, SCALING = 2, FADING = 4, ANYTHING = 7, MAX_ACTS = 400 };

typedef struct grower {
    tr_random random;
    bool
        overlapping; // absolute steps may share a property with parallel ones, and turns go any way
    tr_node_fn *call; // each call's data is its own act
    tr_act acts[MAX_ACTS];
    size_t count;
} grower;

typedef struct limits {
    int depth;
    unsigned free, shared; // properties that any step may drive, and that only relative ones may
    bool backward, parallel;
} limits;

static inline tr_vec3 random_point(tr_random *random) {
    const tr_vec3 direction = tr_random_direction(random);
    return tr_scale(direction, tr_random_float(random, 0.5f, 3));
}

static inline bool allowed(tr_act_kind kind, limits within) {
    switch (kind) {
    case TR_ACT_MOVE_AT: return within.free & MOVING && !within.parallel;
    case TR_ACT_MOVE_TO:
    case TR_ACT_JUMP_TO: return within.free & MOVING;
    case TR_ACT_MOVE_BY:
    case TR_ACT_JUMP_BY:
    case TR_ACT_FLY: return (within.free | within.shared) & MOVING;
    case TR_ACT_SCALE_BY: return within.free & SCALING && !within.backward;
    case TR_ACT_SCALE_TO: return within.free & SCALING;
    case TR_ACT_FADE_TO: return within.free & FADING;
    default: return kind == TR_ACT_TURN_BY || kind == TR_ACT_WAIT || kind == TR_ACT_CALL;
    }
}

static inline void grow_leaf(grower *self, tr_act *act, limits within) {
    tr_random *random = &self->random;
    do act->kind = (tr_act_kind)tr_random_int(random, TR_ACT_MOVE_TO, TR_ACT_CALL);
    while (!allowed(act->kind, within) &&
           !(self->overlapping && act->kind >= TR_ACT_SHAKE && act->kind <= TR_ACT_TINT_TO));
    act->seconds = (float)tr_random_int(random, 0, 8) / 20;
    act->ease = (tr_ease)tr_random_int(random, 0, TR_EASE_COUNT - 1);
    act->amount = tr_random_float(random, 0.2f, 0.8f);
    act->value = random_point(random);
    if (act->kind == TR_ACT_MOVE_AT) act->speed *= 30;
    if (act->kind == TR_ACT_SCALE_BY) act->value = tr_v3(act->amount + 0.5f, 1.25f, 0.75f);
    if (act->kind == TR_ACT_TURN_BY)
        act->value = tr_mul(act->value, self->overlapping ? tr_v3(90, 90, 90) : tr_v3(0, 90, 0));
    if (act->kind == TR_ACT_CALL) *act = (tr_act)TR_CALL(self->call, .data = act);
}

static inline void grow(grower *self, tr_act *act, limits within) {
    tr_random *random = &self->random;
    *act = (tr_act){.kind = TR_ACT_NONE};
    if (within.depth-- == 0 || tr_random_chance(random, 0.2f)) {
        grow_leaf(self, act, within);
        return;
    }
    act->kind = (tr_act_kind)tr_random_int(random, TR_ACT_SEQUENCE, TR_ACT_REVERSE);
    act->times = tr_random_int(random, 0, 3);
    act->seconds = 0.05f;
    act->count = (size_t)tr_random_int(random, 1, 3);
    tr_act *steps = &self->acts[self->count];
    act->steps = steps;
    self->count += act->count;

    const bool parallel = act->kind == TR_ACT_PARALLEL || act->kind == TR_ACT_STAGGER;
    within.backward |= act->kind == TR_ACT_YOYO || act->kind == TR_ACT_REVERSE;
    within.parallel |= parallel && within.backward;
    if (parallel && !self->overlapping && tr_random_chance(random, 0.5f)) {
        within.shared |= within.free & MOVING;
        within.free &= ~(unsigned)MOVING;
    }
    for (size_t i = 0; i < act->count; i++) {
        limits own = within;
        if (parallel && !self->overlapping) own.free &= 1U << i;
        grow(self, &steps[i], own);
    }
}

static inline const tr_act *random_act(grower *self) {
    self->count = 1;
    grow(self, self->acts, (limits){.depth = 4, .free = ANYTHING});
    return self->acts;
}

#endif
