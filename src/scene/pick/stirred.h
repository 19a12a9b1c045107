// The colliders that have changed lately, so that those who keep results need not look at the rest.
// It holds all that came, went or moved in this tick or the last, and may hold others.
#ifndef TR_SCENE_PICK_STIRRED_H
#define TR_SCENE_PICK_STIRRED_H

#include "core/memory.h"

// Ticks are counted from 1 here, so that all zeros is an empty set.
typedef struct tr_stirred {
    TR_ARRAY(uint32_t) slots;
    TR_ARRAY(uint64_t) when; // by slot: the tick of its last change, or 0 if it is not listed
    uint64_t now;
    uint64_t all_until; // the first tick in which no change is missing from the list
} tr_stirred;

void tr_stirred_drop_old(tr_stirred *self);
void tr_stirred_reserve(tr_stirred *self, uint32_t slot);
void tr_stirred_free(tr_stirred *self);

// Brings it up to this tick of the world.
static inline void tr_stirred_age(tr_stirred *self, uint64_t ticks) {
    if (self->now == ticks + 1) return;
    self->now = ticks + 1;
    tr_stirred_drop_old(self);
}

// The slot must have been reserved.
static inline void tr_stirred_add(tr_stirred *self, uint32_t slot) {
    if (!self->when.items[slot]) self->slots.items[self->slots.count++] = slot;
    self->when.items[slot] = self->now;
}

static inline bool tr_stirred_lists(const tr_stirred *self, uint32_t slot) {
    return self->when.items[slot] != 0;
}

// For when too many have changed to list.
static inline void tr_stirred_add_all(tr_stirred *self) { self->all_until = self->now + 2; }
static inline bool tr_stirred_all(const tr_stirred *self) { return self->now < self->all_until; }

#endif
