#include "scene/pick/stirred.h"

void tr_stirred_drop_old(tr_stirred *self) {
    uint32_t kept = 0;
    TR_EACH (slot, self->slots) {
        if (self->when.items[*slot] + 1 >= self->now)
            self->slots.items[kept++] = *slot;
        else
            self->when.items[*slot] = 0;
    }
    self->slots.count = kept;
}

void tr_stirred_reserve(tr_stirred *self, uint32_t slot) {
    while (self->when.count <= slot) TR_PUSH(self->when, 0);
    TR_RESERVE(self->slots, self->when.count);
}

void tr_stirred_free(tr_stirred *self) {
    free(self->slots.items);
    free(self->when.items);
}
