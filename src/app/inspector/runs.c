// Running actions: a row for each, and the steps of those on the selected node.
#include "app/inspector/inspection.h"

#include "action/actions.h"

enum { MOST_STEPS_SHOWN = 8, MOST_RUNS_SHOWN = 3 };

// The keys of the strings.
static const char *const kinds[TR_ACT_KIND_COUNT] = {
    [TR_ACT_MOVE_TO] = "move_to",
    [TR_ACT_MOVE_BY] = "move_by",
    [TR_ACT_MOVE_AT] = "move_at",
    [TR_ACT_BEZIER_TO] = "bezier_to",
    [TR_ACT_PATH] = "path",
    [TR_ACT_JUMP_TO] = "jump_to",
    [TR_ACT_JUMP_BY] = "jump_by",
    [TR_ACT_FLY] = "fly",
    [TR_ACT_SHAKE] = "shake",
    [TR_ACT_PUNCH] = "punch",
    [TR_ACT_TURN_TO] = "turn_to",
    [TR_ACT_TURN_BY] = "turn_by",
    [TR_ACT_FACE] = "face",
    [TR_ACT_SCALE_TO] = "scale_to",
    [TR_ACT_SCALE_BY] = "scale_by",
    [TR_ACT_PUNCH_SCALE] = "punch_scale",
    [TR_ACT_TINT_TO] = "tint_to",
    [TR_ACT_FADE_TO] = "fade_to",
    [TR_ACT_FLOAT_TO] = "float_to",
    [TR_ACT_WAIT] = "wait",
    [TR_ACT_WAIT_UNTIL] = "wait_until",
    [TR_ACT_CALL] = "call",
    [TR_ACT_DESTROY] = "destroy",
    [TR_ACT_MOTION] = "motion",
};

// As opposed to the steps that only loop, fork and join.
static bool is_leaf(const tr_step *step) { return step->op <= TR_OP_DESTROY; }

static const char *step_name(tr_ui *ui, const tr_step *step) {
    return tr_ui_say(ui, kinds[step->kind] ? kinds[step->kind] : "custom");
}

static float progress_of(const tr_actions *actions, uint32_t id) {
    const tr_strand *strand = &actions->strands[id];
    if (actions->due[id] == TR_NEVER || strand->length <= 0) return 0;
    const tr_time left = actions->due[id] - tr_now_of(actions, strand);
    return (float)(1 - (double)left / (double)strand->length);
}

static bool is_at_leaf(const tr_actions *actions, uint32_t id) {
    const tr_strand *strand = &actions->strands[id];
    return !(strand->flags & TR_STRAND_BETWEEN) && is_leaf(tr_step_of(actions, strand));
}

// The first of the run's strands that is in a leaf, or else its root, which is in its delay.
static uint32_t leading_strand(const tr_actions *actions, uint32_t root) {
    for (uint32_t id = root; id; id = tr_next_in_run(actions, id))
        if (is_at_leaf(actions, id)) return id;
    return root;
}

static uint32_t strand_at(const tr_actions *actions, uint32_t root, int step) {
    uint32_t id = root;
    while (id && !(actions->strands[id].step == step && is_at_leaf(actions, id)))
        id = tr_next_in_run(actions, id);
    return id;
}

// How many leaves come before step `end`.
static int leaves_before(const tr_plan *plan, int end) {
    int count = 0;
    for (int i = 0; i < end && plan->steps[i].op != TR_OP_END; i++)
        count += is_leaf(&plan->steps[i]);
    return count;
}

// Such as "Timer", or "Move to 2/5".
static const char *summary(tr_ui *ui, const tr_actions *actions, uint32_t root) {
    const uint32_t id = leading_strand(actions, root);
    const tr_strand *strand = &actions->strands[id];
    if (strand->flags & TR_STRAND_TIMER) return tr_ui_say(ui, "timer");
    if (!is_at_leaf(actions, id)) return tr_ui_say(ui, "delay");
    const tr_plan *plan = tr_plan_of(actions, strand);
    return tr_ui_format(ui, "%s %d/%d", step_name(ui, tr_step_of(actions, strand)),
                        leaves_before(plan, strand->step) + 1, leaves_before(plan, INT32_MAX));
}

static void progress_bar(tr_ui *ui, const tr_actions *actions, uint32_t id) {
    const bool frozen = actions->strands[id].flags & TR_STRAND_FROZEN;
    tr_ui_column(ui, &(tr_box){.width = 60});
    tr_ui_progress(ui, progress_of(actions, id),
                   &(tr_style){TR_TEXT_SMALL, .tone = frozen ? TR_MUTED : TR_GOOD});
    tr_ui_end(ui);
}

static bool is_root(const tr_strand *strand) {
    return strand->generation & 1 && !(strand->flags & TR_STRAND_BRANCH);
}

void tr_list_runs(tr_inspection *self) {
    const tr_actions *actions = tr_actions_if_any(self->world);
    for (uint32_t id = 1; actions && id < actions->strand_end; id++) {
        const tr_strand *strand = &actions->strands[id];
        if (is_root(strand))
            TR_PUSH(self->rows, (tr_listed){tr_node_at(&self->world->nodes, strand->node), id});
    }
}

void tr_declare_run_row(const tr_inspection *self, int index) {
    tr_ui *ui = self->ui;
    const tr_actions *actions = tr_actions_if_any(self->world);
    const tr_listed run = self->rows.items[index];
    tr_open_listed(self, index);
    tr_ui_label(ui, run.node.slot ? tr_node_caption(self, run.node, 11) : tr_ui_say(ui, "no_node"),
                NULL);
    tr_ui_spacer(ui, TR_SPACE_NONE);
    tr_ui_label(ui, summary(ui, actions, run.number), &(tr_style){.tone = TR_MUTED});
    progress_bar(ui, actions, leading_strand(actions, run.number));
    tr_ui_end(ui);
}

static void step_row(tr_ui *ui, const tr_actions *actions, uint32_t root, int index) {
    const tr_plan *plan = tr_plan_of(actions, &actions->strands[root]);
    const tr_step *step = &plan->steps[index];
    const uint32_t id = strand_at(actions, root, index);
    const tr_style style = {.tone = id ? TR_PLAIN : TR_MUTED};
    tr_ui_row(ui, NULL);
    tr_ui_label(ui,
                tr_ui_format(ui, "%d.  %s", leaves_before(plan, index) + 1, step_name(ui, step)),
                &style);
    tr_ui_spacer(ui, TR_SPACE_NONE);
    if (id) progress_bar(ui, actions, id);
    if (step->seconds > 0)
        tr_ui_label(ui, TR_SAY(ui, "seconds", {"n", .number = step->seconds, .decimals = 2}),
                    &style);
    tr_ui_end(ui);
}

// Lists up to `most` steps, among them the one in progress.
static void list_steps(tr_ui *ui, const tr_actions *actions, uint32_t root, int most) {
    const tr_strand *leader = &actions->strands[leading_strand(actions, root)];
    const tr_plan *plan = tr_plan_of(actions, leader);
    const int first = leaves_before(plan, leader->step) / most * most;
    for (int i = 0, leaf = 0; plan->steps[i].op != TR_OP_END && leaf < first + most; i++)
        if (is_leaf(&plan->steps[i]) && leaf++ >= first) step_row(ui, actions, root, i);
}

void tr_declare_runs_of(const tr_inspection *self, tr_node node) {
    const tr_actions *actions = tr_actions_if_any(self->world);
    uint32_t roots[MOST_RUNS_SHOWN];
    int count = 0;
    if (!actions) return;
    tr_run_walk walk = tr_runs_on(actions, node.slot);
    while (count < MOST_RUNS_SHOWN && (roots[count] = tr_next_run(actions, &walk))) count++;
    for (int i = 0; i < count; i++) {
        tr_ui_divider(self->ui);
        tr_ui_label(self->ui, summary(self->ui, actions, roots[i]),
                    &(tr_style){.tone = TR_GOOD, .align = TR_ALIGN_START});
        list_steps(self->ui, actions, roots[i], MOST_STEPS_SHOWN / count);
    }
}
