// Formulas, compiled to steps for a stack.
#ifndef TR_RPG_CAMPAIGN_FORMULA_H
#define TR_RPG_CAMPAIGN_FORMULA_H

#include "core/names.h"

#include <troupe/rpg/vocabulary.h>

typedef enum tr_operation {
    // These push a value.
    TR_OP_NUMBER,
    TR_OP_STAT,
    TR_OP_LEVEL,
    TR_OP_RANK,
    TR_OP_ROLL,
    // These change the top one.
    TR_OP_NEGATE,
    TR_OP_FLOOR,
    // These make one of the top two.
    TR_OP_ADD,
    TR_OP_SUBTRACT,
    TR_OP_MULTIPLY,
    TR_OP_DIVIDE,
    TR_OP_MIN,
    TR_OP_MAX,
    TR_OP_POW,
} tr_operation;

typedef struct tr_formula_term {
    tr_operation operation;
    float number;
    size_t stat;
} tr_formula_term;

// The formula belongs to `storage`. The error is a cause and a remedy; if the cause is an unknown
// name, `unknown` is set to it.
bool tr_formula_compile(const char *text, const tr_names *stats, tr_arena *storage,
                        tr_formula *formula, const char **unknown, tr_error *error);

#endif
