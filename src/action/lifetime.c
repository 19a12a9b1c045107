// Making and freeing runs and their branches.
#include "action/strand.h"

#include "core/require.h"

// `due` is kept in whole groups.
static void add_group(tr_actions *self) {
    const uint32_t first = self->strand_end, end = first + TR_STRAND_GROUP;
    if (end > self->strand_capacity) {
        self->strand_capacity = tr_grown_capacity(self->strand_capacity, end);
        TR_RESIZE(self->strands, self->strand_capacity);
        TR_RESIZE(self->due, self->strand_capacity);
        TR_RESIZE(self->previous, self->strand_capacity);
        TR_RESIZE(self->soonest, self->strand_capacity / TR_STRAND_GROUP);
    }
    for (uint32_t id = first; id < end; id++) self->due[id] = TR_NEVER;
    self->soonest[first / TR_STRAND_GROUP] = TR_NEVER;
}

static uint32_t add_strand(tr_actions *self) {
    if (self->strand_end % TR_STRAND_GROUP == 0) add_group(self);
    const uint32_t id = self->strand_end++;
    self->strands[id] = (tr_strand){.generation = 0};
    return id ? id : add_strand(self); // strand 0 is never used
}

TR_INLINE uint32_t take_strand(tr_actions *self) {
    const uint32_t used = self->free_strand;
    if (TR_RARELY(!used)) return add_strand(self);
    self->free_strand = self->strands[used].next;
    return used;
}

static void free_strand(tr_actions *self, uint32_t id) {
    tr_track_drop(self, id);
    tr_strand *strand = &self->strands[id];
    *strand = (tr_strand){.generation = strand->generation + 1, .next = self->free_strand};
    self->due[id] = TR_NEVER;
    self->free_strand = id;
}

static size_t memory_size(const tr_plan *plan, bool has_done) {
    return ((size_t)plan->cell_count + plan->property_count + has_done) * sizeof(tr_cell);
}

const tr_cell *tr_run_callback(const tr_actions *self, const tr_strand *root) {
    if (!(root->flags & TR_STRAND_HAS_DONE)) return NULL;
    const tr_plan *plan = tr_plan_of(self, root);
    return &tr_cells_of(self, root)[plan->cell_count + plan->property_count];
}

// Walks the steps that drive floats, from NULL to NULL.
static const tr_step *next_variable(const tr_plan *plan, const tr_step *step) {
    if (!(plan->touches >> TR_VARIABLE & 1)) return NULL;
    step = step ? step + 1 : plan->steps;
    while (step->op != TR_OP_END && step->property != TR_VARIABLE) step++;
    return step->op == TR_OP_END ? NULL : step;
}

// Stops the older runs that the plan's absolute steps replace.
static void stop_rivals(tr_actions *self, uint32_t slot, const tr_plan *plan) {
    const unsigned claimed = plan->sets & ~(1U << TR_VARIABLE);
    for (uint32_t root = claimed ? tr_first_on_node(self, slot) : 0, after; root; root = after) {
        unsigned moves = 0;
        uint32_t id = root;
        do {
            const tr_strand *strand = &self->strands[id];
            const tr_step *step = tr_step_of(self, strand);
            const bool forked = step->op == TR_OP_FORK && !(strand->flags & TR_STRAND_BETWEEN);
            moves |= tr_plan_moves_from(tr_plan_of(self, strand), tr_cells_of(self, strand),
                                        forked ? step->target : strand->step);
            after = strand->next;
        } while ((id = tr_next_in_run(self, id)));
        if (moves & claimed) tr_run_close(self, root);
    }
    for (const tr_step *step = NULL; (step = next_variable(plan, step));) {
        const uint32_t rival = tr_map_get(&self->variables, (uintptr_t)step->variable);
        if (rival) tr_run_close(self, rival);
    }
}

// The head of the list for this plan's runs on a node.
static uint32_t *list_for(tr_actions *self, uint32_t slot, const tr_plan *plan) {
    tr_strand_lists *lists = plan->touches ? &self->first_on_node : &self->first_bystander;
    if (slot >= lists->count) {
        const uint32_t end = slot ? self->world->nodes.end : 1;
        TR_RESERVE(*lists, end);
        memset(lists->items + lists->count, 0, (end - lists->count) * sizeof(uint32_t));
        lists->count = end;
    }
    return &lists->items[slot];
}

// A run's first strand, before its first step, at the head of a list.
TR_INLINE uint32_t add_run(tr_actions *self, uint32_t slot, uint32_t *first, tr_block plan,
                           tr_block cells, const tr_run_def *def) {
    const uint32_t id = take_strand(self);
    if (*first) self->previous[*first] = id;
    self->strands[id] = (tr_strand){
        .generation = self->strands[id].generation + 1,
        .node = slot,
        .next = *first,
        .serial = self->next_serial++,
        .plan = plan,
        .cells = cells,
        .speed = def->speed > 0 ? def->speed : 1,
        .flags = def->done ? TR_STRAND_HAS_DONE : 0,
        .tag = def->tag,
        .lane = TR_LANE_NONE,
        .driving = TR_NOTHING,
    };
    if (slot) *first = id;
    return id;
}

TR_INLINE tr_float4 no_change(tr_property property) {
    return (tr_float4){0, 0, 0, property == TR_ROTATION ? 1 : 0};
}

static tr_block fill_memory(tr_actions *self, uint32_t slot, const tr_plan *plan,
                            const tr_run_def *def) {
    const tr_block memory = tr_block_take(&self->blocks, memory_size(plan, def->done));
    tr_cell *cells = tr_block_at(&self->blocks, memory), *spare = cells + plan->cell_count;
    if (plan->cell_count) memset(cells, 0, plan->cell_count * sizeof(tr_cell));
    for (const tr_step *step = NULL; (step = next_variable(plan, step));)
        cells[step->target].value[0] = *step->variable;
    for (unsigned left = plan->touches & ~(1U << TR_VARIABLE); left; left &= left - 1) {
        const tr_property property = (tr_property)__builtin_ctz(left);
        spare++->value =
            plan->sets >> property & 1 ? tr_blend_value(self, slot, property) : no_change(property);
    }
    if (def->done) *spare = (tr_cell){.done = def->done, .data = def->data};
    return memory;
}

TR_APART static tr_run start_any(tr_actions *self, tr_node node, tr_block plan_block,
                                 const tr_run_def *def) {
    TR_REQUIRE(def->delay >= 0 && def->delay <= TR_MAX_SECONDS, "a delay is 0 seconds or more");
    tr_plan *plan = tr_block_at(&self->blocks, plan_block);
    if (tr_owner_gone(&self->world->nodes, node)) return (tr_run){0};
    if (!node.slot && plan->property_count > 0)
        return (tr_run){0}; // as a pool's refusal or a failed search gives
    plan->references++;
    if (plan->sets) stop_rivals(self, node.slot, plan);
    const uint32_t id = add_run(self, node.slot, list_for(self, node.slot, plan), plan_block,
                                fill_memory(self, node.slot, plan, def), def);
    for (const tr_step *step = NULL; (step = next_variable(plan, step));)
        tr_map_set(&self->variables, (uintptr_t)step->variable, id);

    const tr_run run = tr_handle_of(self, id);
    if (def->delay > 0)
        tr_strand_delay(self, id, tr_from_seconds(def->delay));
    else
        tr_strand_proceed(self, id);
    return run;
}

// Most runs only move a node that was idle. They have no rivals, and one value to remember.
tr_run tr_run_start(tr_actions *self, tr_node node, tr_block plan_block, const tr_run_def *def) {
    TR_REQUIRE(def->speed >= 0 && def->speed <= TR_MAX_SPEED, "a speed is from 0 to TR_MAX_SPEED");
    tr_plan *plan = tr_block_at(&self->blocks, plan_block);
    const tr_nodes *nodes = &self->world->nodes;
    const uint32_t slot = tr_slot_of(nodes, node);
    const bool idle = slot && slot < self->first_on_node.count && !self->first_on_node.items[slot];
    if (TR_RARELY(!idle || plan->touches != 1U << TR_POSITION || plan->cell_count || def->done ||
                  def->delay != 0))
        return start_any(self, node, plan_block, def);

    plan->references++;
    const tr_block memory = tr_block_take(&self->blocks, sizeof(tr_cell));
    tr_cell *cell = tr_block_at(&self->blocks, memory);
    cell->value = plan->sets ? tr_property_read(nodes, TR_POSITION, slot) : no_change(TR_POSITION);
    const uint32_t id =
        add_run(self, slot, &self->first_on_node.items[slot], plan_block, memory, def);
    const tr_run run = tr_handle_of(self, id);
    if (!tr_blend_try_move(self, id, plan->steps)) tr_strand_proceed(self, id);
    return run;
}

uint32_t tr_branch_open(tr_actions *self, uint32_t parent, uint16_t first_step) {
    const uint32_t id = take_strand(self);
    tr_strand branch = self->strands[parent];
    branch.generation = self->strands[id].generation + 1;
    branch.step = first_step;
    branch.flags &= TR_STRAND_FROZEN | TR_STRAND_FINISHING | TR_STRAND_SEEKING;
    branch.flags |= TR_STRAND_BRANCH;
    self->strands[id] = branch;
    self->strands[parent].next = id;
    self->previous[id] = parent;
    self->previous[branch.next] = id;
    return id;
}

// For a strand that is not the first of its list.
static void unlink_strand(tr_actions *self, uint32_t id) {
    const uint32_t before = self->previous[id], after = self->strands[id].next;
    self->strands[before].next = after;
    self->previous[after] = before;
}

void tr_branch_close(tr_actions *self, uint32_t id) {
    unlink_strand(self, id);
    free_strand(self, id);
}

static void end_steps(tr_actions *self, uint32_t root) {
    for (uint32_t id = root; id; id = tr_next_in_run(self, id))
        tr_blend_end(self, id, tr_step_of(self, &self->strands[id]));
}

static void close_branches(tr_actions *self, uint32_t root) {
    for (uint32_t branch; (branch = tr_next_in_run(self, root));) tr_branch_close(self, branch);
}

static void free_run(tr_actions *self, uint32_t root) {
    close_branches(self, root);
    const tr_strand *strand = &self->strands[root];
    const tr_plan *plan = tr_plan_of(self, strand);
    for (const tr_step *step = NULL; (step = next_variable(plan, step));)
        tr_map_set(&self->variables, (uintptr_t)step->variable, 0);
    tr_block_give(&self->blocks, strand->cells,
                  memory_size(plan, strand->flags & TR_STRAND_HAS_DONE));
    uint32_t *first = list_for(self, strand->node, plan);
    if (*first == root)
        *first = strand->next;
    else if (strand->node)
        unlink_strand(self, root);
    tr_plan_release(&self->planner, &self->blocks, strand->plan);
    free_strand(self, root);
}

void tr_run_close(tr_actions *self, uint32_t root) {
    end_steps(self, root);
    free_run(self, root);
}

uint32_t tr_next_run(const tr_actions *self, tr_run_walk *walk) {
    const tr_strand *strands = self->strands;
    const bool mover =
        !walk->bystander || (walk->mover && (int32_t)(strands[walk->mover].serial -
                                                      strands[walk->bystander].serial) > 0);
    uint32_t *at = mover ? &walk->mover : &walk->bystander;
    const uint32_t root = *at;
    for (uint32_t id = root; id; id = tr_next_in_run(self, id)) *at = strands[id].next;
    return root;
}

void tr_runs_abandon(tr_actions *self, uint32_t slot) {
    for (tr_run_walk walk = tr_runs_on(self, slot); walk.mover || walk.bystander;)
        free_run(self, tr_next_run(self, &walk));
}

// The property's value without a run's tally, which starts again.
static tr_float4 take_back(const tr_actions *self, uint32_t slot, tr_property property,
                           tr_cell *tally) {
    const tr_float4 value = tr_blend_value(self, slot, property), sum = tally->value;
    tally->value = no_change(property);
    if (property != TR_ROTATION) return value - sum;
    return tr_from_quat(tr_quat_mul(tr_to_quat(value), tr_quat_inverse(tr_to_quat(sum))));
}

void tr_run_rewind(tr_actions *self, uint32_t root) {
    end_steps(self, root);
    close_branches(self, root);
    tr_track_drop(self, root);
    tr_strand *strand = &self->strands[root];
    strand->step = 0;
    strand->serial = self->next_serial++;
    tr_clear_flags(strand, TR_STRAND_BETWEEN | TR_STRAND_FINISHING);

    const tr_plan *plan = tr_plan_of(self, strand);
    tr_cell *cells = tr_cells_of(self, strand);
    tr_cell *cell = cells + plan->cell_count;
    for (unsigned left = plan->touches & ~(1U << TR_VARIABLE); left; left &= left - 1, cell++) {
        const tr_property property = (tr_property)__builtin_ctz(left);
        const tr_float4 value = plan->sets >> property & 1
                                    ? cell->value
                                    : take_back(self, strand->node, property, cell);
        tr_property_write(&self->world->nodes, property, strand->node, value);
        tr_blend_edited(self, strand->node, property);
    }
    for (const tr_step *step = NULL; (step = next_variable(plan, step));)
        *step->variable = cells[step->target].value[0];
    for (const tr_step *step = plan->steps; step->op != TR_OP_END; step++) {
        const bool counts = step->op == TR_OP_LOOP && step->times != TR_FOREVER;
        if (counts || step->flags & TR_STEP_REMEMBER) cells[step->cell].count = 0;
    }
}
