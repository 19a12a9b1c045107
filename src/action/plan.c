#include "action/plan.h"

enum { MAX_CELLS = 60000 };

typedef struct compiler {
    const tr_world *world;
    tr_planner *room;
    size_t cell_count, knot_count;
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
static tr_step *add_step(compiler *self, tr_op op) {
    self->too_large |= self->room->steps.count >= TR_MAX_ACT_STEPS;
    TR_PUSH(self->room->steps, (tr_step){.op = (uint8_t)op, .property = TR_NOTHING});
    return &self->room->steps.items[self->room->steps.count - 1];
}

static void add_wait(compiler *self, tr_time length) {
    if (length > 0) add_step(self, TR_OP_WAIT)->act.seconds = tr_to_seconds(length);
}

static bool has_knots(const tr_act *act) {
    return act->kind == TR_ACT_BEZIER_TO || act->kind == TR_ACT_PATH;
}

static tr_op op_of(tr_act_kind kind) {
    switch (kind) {
    case TR_ACT_WAIT: return TR_OP_WAIT;
    case TR_ACT_WAIT_UNTIL: return TR_OP_UNTIL;
    case TR_ACT_CUSTOM: return TR_OP_CUSTOM;
    case TR_ACT_CALL: return TR_OP_CALL;
    case TR_ACT_DESTROY: return TR_OP_DESTROY;
    default: return TR_OP_DRIVE;
    }
}

static void emit_leaf(compiler *self, const tr_act *act, manner how) {
    const tr_leaf_traits traits = tr_traits[act->kind];
    if (how.rehearsed && (traits.effect == TR_PASSING || !(how.rehearsed >> traits.property & 1)))
        return;
    tr_step *step = add_step(self, op_of(act->kind));
    step->act = *act;
    step->property = traits.property;
    step->effect = traits.effect;
    if (how.backward) step->flags |= TR_STEP_BACKWARD;
    if (how.rehearsed) step->flags |= TR_STEP_INSTANT;
    if (traits.straight && traits.property <= TR_SCALE && !act->curve) step->flags |= TR_STEP_GLIDE;
    if (traits.property == TR_VARIABLE) step->target = add_cells(self, 1);
    if (has_knots(act)) self->knot_count += act->count;
    if (traits.effect != TR_ABSOLUTE) return;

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
    for (size_t i = 0; i < count; i++)
        emit(self, &act->steps[how.backward ? count - 1 - i : i], how);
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
    loop->act.times = act->times;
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

// Replaces the user's points with knots that the plan owns, and returns the room after them.
static tr_knot *keep_knots(tr_act *act, tr_knot *knots) {
    for (size_t i = 0; i < act->count; i++) {
        const tr_vec3 point = act->points[i];
        const float chord = i ? tr_distance(knots[i - 1].point, point) : 0;
        knots[i] = (tr_knot){point, i ? knots[i - 1].distance + chord : 0};
    }
    act->value = knots[act->count - 1].point;
    act->data = knots;
    return knots + act->count;
}

static tr_block keep_plan(const compiler *self, tr_blocks *blocks) {
    const uint16_t count = here(self);
    const size_t size =
        sizeof(tr_plan) + count * sizeof(tr_step) + self->knot_count * sizeof(tr_knot);
    const tr_block block = tr_block_take(blocks, size);
    tr_plan *plan = tr_block_at(blocks, block);
    tr_plan summary = {.size = (uint32_t)size,
                       .step_count = count,
                       .cell_count = (uint16_t)self->cell_count,
                       .quiet = true};
    tr_knot *knots = (tr_knot *)(plan->steps + count);
    for (uint16_t i = 0; i < count; i++) {
        tr_step *step = &plan->steps[i];
        *step = self->room->steps.items[i];
        if (has_knots(&step->act)) knots = keep_knots(&step->act, knots);
        const uint8_t bit = (uint8_t)((step->op == TR_OP_DRIVE) << step->property);
        if (step->property < TR_VARIABLE && !(summary.touches & bit)) summary.property_count++;
        summary.touches |= bit;
        if (step->effect == TR_ABSOLUTE) summary.sets |= bit;
        summary.quiet &= step->property < TR_VARIABLE || step->op == TR_OP_WAIT ||
                         step->op == TR_OP_LOOP || step->op == TR_OP_END;
    }
    *plan = summary;
    return block;
}

tr_block tr_plan_compile(const tr_world *world, tr_planner *planner, tr_blocks *blocks,
                         const tr_act *act, const char **fault) {
    *fault = tr_survey_act(world, act).fault;
    if (*fault) return 0;
    compiler self = {.world = world, .room = planner};
    planner->steps.count = planner->stacks.count = 0;
    emit(&self, act, (manner){0});
    add_step(&self, TR_OP_END);
    if (!self.too_large && self.knot_count <= TR_MAX_ACT_STEPS) return keep_plan(&self, blocks);
    *fault = "it unfolds to more steps than TR_MAX_ACT_STEPS; put the repeats outside the yoyos";
    return 0;
}

void tr_plan_release(tr_blocks *blocks, tr_block plan) {
    tr_plan *released = tr_block_at(blocks, plan);
    if (--released->references == 0) tr_block_give(blocks, plan, released->size);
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
        if (step->act.times == TR_FOREVER ||
            cells[step->cell].count + 1 < (uint32_t)step->act.times)
            for (uint32_t i = step->target; i < from; i++) moves |= lasting_bit(&plan->steps[i]);
    }
    return moves;
}
