// Starting runs, from acts, from stored actions, and as timers.
#include "action/strand.h"
#include "action/twins.h"

#include <stdio.h>
#include <string.h>

// The block of a stored action. It keeps a copy of its acts, for TR_USE to compile from.
typedef struct stored_action {
    tr_block plan;
    size_t size;
    tr_act acts[]; // and the points of curves
} stored_action;

static const tr_run_def defaults = {.speed = 1};

static void report(const char *fault) {
    fprintf(stderr, "troupe: an action was refused: %s\n", fault);
}

static tr_block compile(tr_actions *self, const tr_act *act, const char **fault) {
    return tr_plan_share(self->world, &self->planner, &self->blocks, act, fault);
}

tr_run tr_play_with(tr_world *world, tr_node node, const tr_act *act, const tr_run_def *def) {
    tr_actions *self = tr_actions_of(world);
    const char *fault = NULL;
    const tr_block plan = compile(self, act, &fault);
    if (!plan) {
        report(fault);
        return (tr_run){0};
    }
    const tr_run run = tr_run_start(self, node, plan, def ? def : &defaults);
    tr_plan_release(&self->planner, &self->blocks, plan);
    return run;
}

tr_run tr_play(tr_world *world, tr_node node, const tr_act *act) {
    return tr_play_with(world, node, act, NULL);
}

bool tr_act_check(tr_world *world, const tr_act *act, tr_error *error) {
    tr_actions *self = tr_actions_of(world);
    const char *fault = NULL;
    const tr_block plan = compile(self, act, &fault);
    if (plan) tr_plan_release(&self->planner, &self->blocks, plan);
    return plan || tr_fail(error, "%s", fault);
}

static stored_action *stored_as(const tr_actions *self, tr_action action) {
    const tr_block block = tr_map_get(&self->stored, action.id);
    return block ? tr_block_at(&self->blocks, block) : NULL;
}

const tr_act *tr_action_source(const tr_world *world, tr_action action) {
    const stored_action *stored = stored_as(tr_actions_if_any(world), action);
    return stored ? stored->acts : NULL;
}

// Copies an act to `copy`, and all that it points to into `room`. Returns how many acts' worth of
// room that takes; with NULL for both, it only counts.
static size_t copy_act(tr_world *world, const tr_act *act, tr_act *copy, tr_act *room) {
    if (act->kind == TR_ACT_USE)
        return copy_act(world, tr_action_source(world, act->action), copy, room);
    if (copy) *copy = *act;
    if (copy && act->kind == TR_ACT_MOTION) copy->motion = tr_plan_keep_name(world, act->motion);
    if (act->kind == TR_ACT_BEZIER_TO || act->kind == TR_ACT_PATH) {
        if (copy) copy->data = memcpy(room, act->points, act->count * sizeof(tr_vec3));
        return act->count * sizeof(tr_vec3) / sizeof(tr_act) + 1;
    }
    if (act->kind < TR_ACT_SEQUENCE) return 0;
    const size_t count = tr_step_count(act);
    size_t used = count;
    for (size_t i = 0; i < count; i++)
        used += copy_act(world, &act->steps[i], copy ? room + i : NULL, copy ? room + used : NULL);
    if (copy) {
        copy->steps = count ? room : NULL;
        copy->count = count;
    }
    return used;
}

tr_action tr_action_create(tr_world *world, const tr_act *act) {
    tr_actions *self = tr_actions_of(world);
    const char *fault = NULL;
    const tr_block plan = compile(self, act, &fault);
    if (!plan) {
        report(fault);
        return (tr_action){0};
    }
    const size_t size =
        sizeof(stored_action) + (1 + copy_act(world, act, NULL, NULL)) * sizeof(tr_act);
    const tr_block block = tr_block_take(&self->blocks, size);
    stored_action *stored = tr_block_at(&self->blocks, block);
    *stored = (stored_action){.plan = plan, .size = size};
    copy_act(world, act, stored->acts, stored->acts + 1);
    tr_map_set(&self->stored, ++self->last_action, block);
    return (tr_action){self->last_action};
}

void tr_action_destroy(tr_world *world, tr_action action) {
    tr_actions *self = tr_actions_of(world);
    const stored_action *stored = stored_as(self, action);
    if (!stored) return;
    tr_plan_release(&self->planner, &self->blocks, stored->plan);
    tr_block_give(&self->blocks, tr_map_get(&self->stored, action.id), stored->size);
    tr_map_set(&self->stored, action.id, 0);
    self->recent = (tr_action){0};
}

tr_run tr_play_action(tr_world *world, tr_node node, tr_action action, const tr_run_def *def) {
    tr_actions *self = tr_actions_of(world);
    if (TR_RARELY(action.id != self->recent.id || !action.id)) {
        const stored_action *stored = stored_as(self, action);
        if (!stored) return (tr_run){0};
        self->recent = action;
        self->recent_plan = stored->plan;
    }
    return tr_run_start(self, node, self->recent_plan, def ? def : &defaults);
}

void tr_play_staggered(tr_world *world, const tr_node *nodes, size_t count, float interval,
                       tr_action action, const tr_run_def *def) {
    tr_run_def each = def ? *def : defaults;
    const float first = each.delay;
    for (size_t i = 0; i < count; i++) {
        each.delay = first + (float)i * interval;
        tr_play_action(world, nodes[i], action, &each);
    }
}

void tr_play_tagged(tr_world *world, tr_node root, const char *tag, const tr_act *act,
                    const tr_run_def *def) {
    if (!tr_node_alive(world, root)) return;
    if (!tag) tag = ""; // as for tr_node_set_tag
    for (uint32_t slot = root.slot; (slot = tr_nodes_walk(&world->nodes, root.slot, slot));) {
        const tr_node node = tr_node_at(&world->nodes, slot);
        if (strcmp(tr_node_tag(world, node), tag) == 0) tr_play_with(world, node, act, def);
    }
}

static tr_run start_timer(tr_world *world, tr_node owner, float seconds, tr_node_fn *fn, void *data,
                          int times) {
    const tr_act timer = TR_REPEAT(times, TR_WAIT(seconds), TR_CALL(fn, .data = data));
    const tr_run run = tr_play(world, owner, &timer);
    if (run.slot) tr_actions_of(world)->strands[run.slot].flags |= TR_STRAND_TIMER;
    return run;
}

tr_run tr_after(tr_world *world, tr_node owner, float seconds, tr_node_fn *fn, void *data) {
    return start_timer(world, owner, seconds, fn, data, 1);
}

tr_run tr_every(tr_world *world, tr_node owner, float seconds, tr_node_fn *fn, void *data) {
    return start_timer(world, owner, seconds, fn, data, TR_FOREVER);
}
