#include "action/twins.h"

enum { WAYS = 4, MOST_LEAVES = 16 };

// An act whose plan has a step for each leaf, and then a loop unless it is played once.
typedef struct row {
    const tr_act *leaves;
    size_t count; // 0 if the act is not like that
    int times;
    uint32_t hash;
} row;

TR_INLINE uint64_t word_at(const void *field, size_t size) {
    uint64_t word = 0;
    memcpy(&word, field, size);
    return word;
}

#define BITS(field) word_at(&(field), sizeof(field))

TR_INLINE uint64_t hash_of_aim(const tr_act *leaf) {
    if (tr_traits[leaf->kind].property >= TR_OPACITY)
        return (uintptr_t)leaf->variable + (uintptr_t)leaf->data;
    return BITS(leaf->value.x) * 0x9e3779b1U + BITS(leaf->value.y) * 0x85ebca6bU +
           BITS(leaf->value.z) * 0xc2b2ae35U;
}

TR_INLINE bool points_elsewhere(const tr_act *leaf) {
    return leaf->kind == TR_ACT_BEZIER_TO || leaf->kind == TR_ACT_PATH ||
           leaf->kind == TR_ACT_MOTION;
}

TR_INLINE row row_of(const tr_act *act) {
    const bool loop = act->kind == TR_ACT_REPEAT;
    row found = {act, 1, 1, 0};
    if ((loop || act->kind == TR_ACT_SEQUENCE) && act->seconds == 0)
        found = (row){act->steps, tr_step_count(act), loop ? act->times : 1, 0};
    if (found.count > MOST_LEAVES || found.times == 0) return (row){0};
    uint64_t hash = (uint32_t)found.times;
    for (size_t i = 0; i < found.count; i++) {
        const tr_act *leaf = &found.leaves[i];
        if (!tr_is_leaf(leaf) || points_elsewhere(leaf)) return (row){0};
        hash = hash * 33 + hash_of_aim(leaf) + BITS(leaf->seconds) + 5 * BITS(leaf->amount) +
               ((uint64_t)(leaf->kind << 5 | leaf->ease) << 32);
    }
    found.hash = (uint32_t)(tr_hash_int(TR_HASH_START, hash) >> 32);
    return found;
}

#define SAME(field) (BITS(step->field) == BITS(leaf->field))

TR_INLINE bool step_is(const tr_step *step, const tr_act *leaf) {
    if (step->kind != leaf->kind || step->ease != leaf->ease || !SAME(seconds) ||
        step->curve != leaf->curve)
        return false;
    if (step->property < TR_OPACITY)
        return SAME(value.x) && SAME(value.y) && SAME(value.z) && SAME(speed);
    if (step->op == TR_OP_DRIVE) return step->variable == leaf->variable && SAME(amount);
    return step->call == leaf->call && step->data == leaf->data && BITS(leaf->amount) == 0;
}

// A plan's end is like no leaf, so this stops there.
TR_INLINE bool plan_is(const tr_plan *plan, const row *wanted) {
    for (size_t i = 0; i < wanted->count; i++)
        if (!step_is(&plan->steps[i], &wanted->leaves[i])) return false;
    const tr_step *after = &plan->steps[wanted->count];
    return wanted->times == 1 ? after->op == TR_OP_END
                              : after->op == TR_OP_LOOP && after->times == wanted->times;
}

tr_block tr_plan_share(tr_world *world, tr_planner *planner, tr_blocks *blocks, const tr_act *act,
                       const char **fault) {
    const row wanted = act ? row_of(act) : (row){0};
    if (wanted.count == 0) return tr_plan_compile(world, planner, blocks, act, fault);
    const uint32_t first = wanted.hash % (TR_KNOWN_PLANS / WAYS) * WAYS;
    tr_block likely = 0; // chosen without a branch, since any of the ways is as likely as another
    for (uint32_t i = first; i < first + WAYS; i++)
        likely |= planner->known[i].plan & -(uint32_t)(planner->known[i].hash == wanted.hash);
    tr_plan *twin = likely ? tr_block_at(blocks, likely) : NULL;
    if (twin && plan_is(twin, &wanted)) {
        twin->references++;
        return likely;
    }

    const tr_block block = tr_plan_compile(world, planner, blocks, act, fault);
    if (!block) return 0;
    uint32_t place = first + (wanted.hash >> 16) % WAYS;
    for (uint32_t i = first + WAYS; i-- > first;) place = planner->known[i].plan ? place : i;
    if (twin) place = twin->place; // no two of the ways may have one hash
    planner->known[place] = (tr_known_plan){wanted.hash, block};
    ((tr_plan *)tr_block_at(blocks, block))->place = (uint16_t)place;
    return block;
}
