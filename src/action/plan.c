#include "action/plan.h"

enum { MAX_CELLS = 60000 };

typedef struct compiler {
    tr_world *world;
    tr_planner *room;
    size_t cell_count;
    unsigned touches, sets;
    bool loud; // the opposite of a plan's `quiet`
    bool too_large;
} compiler;

// How the steps in hand are to be played.
typedef struct manner {
    bool backward;
    uint8_t rehearsed;   // if not 0, only these properties move, and at once
    uint32_t remembered; // if not 0, how often each step may run before it is played back
} manner;

static uint16_t here(const compiler *self) { return (uint16_t)self->room->steps.count; }

static uint16_t add_cells(compiler *self, size_t count) {
    self->cell_count += count;
    self->too_large |= self->cell_count > MAX_CELLS;
    return (uint16_t)(self->cell_count - count);
}

// The result is valid until the next step is added.
TR_INLINE tr_step *add_step(compiler *self, tr_op op) {
    self->too_large |= self->room->steps.count >= TR_MAX_ACT_STEPS;
    self->loud |= op != TR_OP_DRIVE && op != TR_OP_WAIT && op != TR_OP_LOOP && op != TR_OP_END;
    TR_PUSH(self->room->steps, (tr_step){.op = (uint8_t)op, .property = TR_NOTHING});
    return &self->room->steps.items[self->room->steps.count - 1];
}

static void add_wait(compiler *self, tr_time length) {
    if (length > 0) add_step(self, TR_OP_WAIT)->seconds = tr_to_seconds(length);
}

static tr_op op_of(tr_act_kind kind) {
    switch (kind) {
    case TR_ACT_WAIT: return TR_OP_WAIT;
    case TR_ACT_WAIT_UNTIL: return TR_OP_UNTIL;
    case TR_ACT_CUSTOM: return TR_OP_CUSTOM;
    case TR_ACT_MOTION: return TR_OP_MOTION;
    case TR_ACT_CALL: return TR_OP_CALL;
    case TR_ACT_DESTROY: return TR_OP_DESTROY;
    default: return TR_OP_DRIVE;
    }
}

// Until the plan is kept, the offset counts from its first knot.
static void add_knots(compiler *self, tr_step *step, const tr_act *act) {
    step->knot_offset = self->room->knots.count * (uint32_t)sizeof(tr_knot);
    step->knot_count = (uint16_t)act->count;
    step->value = act->points[act->count - 1];
    float distance = 0;
    for (size_t i = 0; i < act->count; i++) {
        if (i > 0) distance += tr_distance(act->points[i - 1], act->points[i]);
        TR_PUSH(self->room->knots, (tr_knot){act->points[i], distance});
    }
    self->too_large |= self->room->knots.count > TR_MAX_ACT_STEPS;
}

TR_INLINE void copy_fields(compiler *self, tr_step *step, const tr_act *act) {
    step->kind = (uint8_t)act->kind;
    step->ease = (uint8_t)act->ease;
    step->seconds = act->seconds;
    step->curve = act->curve;
    if (act->kind == TR_ACT_BEZIER_TO || act->kind == TR_ACT_PATH) {
        add_knots(self, step, act);
    } else if (step->property < TR_OPACITY) {
        step->value = act->value;
        step->speed = act->speed; // or whichever name its kind gives it
    } else if (step->op == TR_OP_DRIVE) {
        step->variable = act->variable;
        step->amount = act->amount;
    } else if (step->op == TR_OP_MOTION) {
        step->motion = tr_plan_keep_name(self->world, act->motion);
        step->pace = act->speed > 0 ? act->speed : 1;
    } else {
        step->call = act->call; // likewise
        step->data = act->data;
    }
}

TR_INLINE void emit_leaf(compiler *self, const tr_act *act, manner how) {
    const tr_leaf_traits traits = tr_traits[act->kind];
    if (how.rehearsed && (traits.effect == TR_PASSING || !(how.rehearsed >> traits.property & 1)))
        return;
    tr_step *step = add_step(self, op_of(act->kind));
    step->property = traits.property;
    step->effect = traits.effect;
    copy_fields(self, step, act);
    if (step->op == TR_OP_DRIVE) self->touches |= 1U << traits.property;
    if (how.backward) step->flags |= TR_STEP_BACKWARD;
    if (how.rehearsed) step->flags |= TR_STEP_INSTANT;
    if (traits.straight && traits.property <= TR_SCALE && !act->curve) step->flags |= TR_STEP_GLIDE;
    if (act->kind == TR_ACT_MOVE_TO || act->kind == TR_ACT_MOVE_BY) step->flags |= TR_STEP_MOVE;
    if (traits.property == TR_VARIABLE) step->target = add_cells(self, 1);
    if (traits.effect != TR_ABSOLUTE) return;
    self->sets |= 1U << traits.property;

    // A backward copy meets the leaves in exactly the opposite order, so a stack pairs them up.
    if (how.backward) {
        step->cell = self->room->stacks.items[--self->room->stacks.count];
    } else if (how.remembered) {
        step->flags |= TR_STEP_REMEMBER;
        step->cell = add_cells(self, 1 + (size_t)how.remembered);
        TR_PUSH(self->room->stacks, step->cell);
    }
}

static void emit(compiler *self, const tr_act *act, manner how);

static void emit_sequence(compiler *self, const tr_act *act, manner how) {
    const size_t count = tr_step_count(act);
    const bool plainly = !how.backward && !how.rehearsed && !how.remembered;
    for (size_t i = 0; i < count && !self->too_large; i++) {
        const tr_act *step = &act->steps[how.backward ? count - 1 - i : i];
        if (plainly && tr_is_leaf(step))
            emit_leaf(self, step, (manner){0}); // the usual case, with its tests compiled away
        else
            emit(self, step, how);
    }
}

// Played backward, branches end together if they began together.
static void emit_parallel(compiler *self, const tr_act *act, manner how) {
    const size_t count = tr_step_count(act);
    if (how.rehearsed || count < 2) {
        emit_sequence(self, act, how);
        return;
    }
    const float interval = act->kind == TR_ACT_STAGGER ? act->seconds : 0;
    const tr_time whole = how.backward ? tr_survey_act(self->world, act).length : 0;
    const uint16_t fork = here(self), cell = add_cells(self, 1);
    add_step(self, TR_OP_FORK)->cell = cell;
    for (size_t i = 0; i < count && !self->too_large; i++) {
        const size_t index = how.backward ? count - 1 - i : i;
        const bool in_time = (float)index * interval <= TR_MAX_SECONDS;
        const tr_time delay = in_time ? (tr_time)index * tr_from_seconds(interval) : 0;
        const uint16_t branch = here(self);
        self->too_large |= !in_time;
        add_step(self, TR_OP_BRANCH);
        add_wait(self, how.backward
                           ? whole - delay - tr_survey_act(self->world, &act->steps[index]).length
                           : delay);
        emit(self, &act->steps[index], how);
        add_step(self, TR_OP_JOIN)->cell = cell;
        self->room->steps.items[branch].target = here(self);
    }
    self->room->steps.items[fork].target = here(self);
}

static void emit_repeat(compiler *self, const tr_act *act, manner how) {
    if (act->times == 0) return;
    const uint64_t remembered = (uint64_t)how.remembered * (uint32_t)act->times;
    how.remembered = remembered < MAX_CELLS ? (uint32_t)remembered : MAX_CELLS;
    const uint16_t start = here(self);
    emit_sequence(self, act, how);
    if (act->times == 1 || here(self) == start) return;
    tr_step *loop = add_step(self, TR_OP_LOOP);
    loop->times = act->times;
    loop->target = start;
    if (act->times != TR_FOREVER) loop->cell = add_cells(self, 1);
}

// A reverse is a yoyo whose way out is only rehearsed; played backward, its way home is.
static void emit_reverse(compiler *self, const tr_act *act, manner how) {
    const uint8_t sets = tr_survey_steps(self->world, act).sets;
    const manner out = {.rehearsed = how.backward ? how.rehearsed : sets, .remembered = 1};
    const manner home = {.rehearsed = how.backward ? sets : how.rehearsed, .backward = true};
    if (sets || how.backward) emit_sequence(self, act, out);
    if (sets || !how.backward) emit_sequence(self, act, home);
}

static void emit(compiler *self, const tr_act *act, manner how) {
    if (self->too_large) return;
    switch (act->kind) {
    case TR_ACT_SEQUENCE: emit_sequence(self, act, how); break;
    case TR_ACT_PARALLEL:
    case TR_ACT_STAGGER: emit_parallel(self, act, how); break;
    case TR_ACT_REPEAT: emit_repeat(self, act, how); break;
    case TR_ACT_REVERSE: emit_reverse(self, act, how); break;
    case TR_ACT_USE: emit(self, tr_action_source(self->world, act->action), how); break;
    case TR_ACT_YOYO: // it is its own reverse, and ends where it began
        if (how.rehearsed) break;
        emit_sequence(self, act, (manner){.remembered = 1});
        emit_sequence(self, act, (manner){.backward = true});
        break;
    default: emit_leaf(self, act, how);
    }
}

static tr_block keep_plan(const compiler *self, tr_blocks *blocks) {
    const tr_planner *room = self->room;
    const uint32_t step_bytes = room->steps.count * (uint32_t)sizeof(tr_step);
    const uint32_t knot_bytes = room->knots.count * (uint32_t)sizeof(tr_knot);
    const uint32_t size = (uint32_t)sizeof(tr_plan) + step_bytes + knot_bytes;
    const tr_block block = tr_block_take(blocks, size);
    tr_plan *plan = tr_block_at(blocks, block);
    *plan = (tr_plan){.references = 1,
                      .size = size,
                      .cell_count = (uint16_t)self->cell_count,
                      .touches = (uint8_t)self->touches,
                      .sets = (uint8_t)self->sets,
                      .quiet = !self->loud && !(self->touches >> TR_VARIABLE & 1)};
    for (unsigned left = self->touches & ~(1U << TR_VARIABLE); left; left &= left - 1)
        plan->property_count++;
    memcpy(plan->steps, room->steps.items, step_bytes);
    if (knot_bytes == 0) return block;

    memcpy(plan->steps + room->steps.count, room->knots.items, knot_bytes);
    for (uint32_t i = 0; i < room->steps.count; i++)
        if (plan->steps[i].knot_count)
            plan->steps[i].knot_offset += step_bytes - i * (uint32_t)sizeof(tr_step);
    return block;
}

tr_block tr_plan_compile(tr_world *world, tr_planner *planner, tr_blocks *blocks, const tr_act *act,
                         const char **fault) {
    *fault = tr_act_fault(world, act);
    if (*fault) return 0;
    compiler self = {.world = world, .room = planner};
    planner->steps.count = planner->knots.count = planner->stacks.count = 0;
    emit(&self, act, (manner){0});
    add_step(&self, TR_OP_END);
    if (!self.too_large) return keep_plan(&self, blocks);
    *fault = "it unfolds to more steps than TR_MAX_ACT_STEPS; put the repeats outside the yoyos";
    return 0;
}

void tr_plan_release(tr_planner *planner, tr_blocks *blocks, tr_block plan) {
    tr_plan *released = tr_block_at(blocks, plan);
    if (--released->references > 0) return;
    tr_known_plan *known = &planner->known[released->place];
    if (known->plan == plan) *known = (tr_known_plan){0};
    tr_block_give(blocks, plan, released->size);
}

static unsigned lasting_bit(const tr_step *step) {
    return (unsigned)(step->effect != TR_PASSING) << step->property;
}

unsigned tr_plan_moves_from(const tr_plan *plan, const tr_cell *cells, uint32_t from) {
    unsigned moves = 0;
    int depth = 0;
    for (const tr_step *step = &plan->steps[from]; step->op != TR_OP_END; step++) {
        depth += (step->op == TR_OP_BRANCH) - (step->op == TR_OP_JOIN);
        if (depth < 0) break;
        moves |= lasting_bit(step);
        if (step->op != TR_OP_LOOP) continue;
        if (step->times == TR_FOREVER || cells[step->cell].count + 1 < (uint32_t)step->times)
            for (uint32_t i = step->target; i < from; i++) moves |= lasting_bit(&plan->steps[i]);
    }
    return moves;
}
