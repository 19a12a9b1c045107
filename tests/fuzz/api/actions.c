// Actions, timers and figures.
#include "fuzz/api/calls.h"

enum { MOST_ACTS = 40 };

static const char *const motions[] = {"idle", "walk", "attack", "die", "wave", "none such"};

typedef struct tree {
    caller *caller;
    const arguments *with;
    tr_random random;
    tr_vec3 points[3];
    tr_act acts[MOST_ACTS];
    size_t count;
} tree;

static bool is_even(tr_world *world, tr_node node, void *data) {
    call_back(world, node, data);
    return tr_world_ticks(world) % 2 == 0;
}

static void step_own_leaf(tr_world *world, tr_leaf *leaf) { call_back(world, leaf->node, NULL); }

static tr_act any_leaf(tree *self) {
    const arguments *with = self->with;
    tr_act act = {(tr_act_kind)tr_random_int(&self->random, TR_ACT_MOVE_TO, TR_ACT_MOTION),
                  .amount = with->amount, .value = with->a};
    act.ease = (tr_ease)tr_random_index(&self->random, TR_EASE_COUNT);
    act.seconds = with->seconds * (float)tr_random_int(&self->random, 0, 3);
    switch (act.kind) {
    case TR_ACT_BEZIER_TO:
    case TR_ACT_PATH: act.points = self->points, act.count = TR_COUNT(self->points); break;
    case TR_ACT_TINT_TO: act.color = tr_color_hsv(with->amount, 1, 1); break;
    case TR_ACT_FLOAT_TO: act.variable = &self->caller->variable; break;
    case TR_ACT_WAIT_UNTIL: return (tr_act)TR_WAIT_UNTIL(is_even);
    case TR_ACT_CALL: return (tr_act)TR_CALL(call_back);
    case TR_ACT_CUSTOM: act.leaf = step_own_leaf; break;
    case TR_ACT_MOTION: act.motion = motions[with->other_place % TR_COUNT(motions)]; break;
    default: break;
    }
    return act;
}

static void grow(tree *self, tr_act *act, int depth) {
    tr_random *random = &self->random;
    *act = any_leaf(self);
    if (depth == 0 || tr_random_chance(random, 0.2f)) return;
    const tr_act_kind kind = (tr_act_kind)tr_random_int(random, TR_ACT_SEQUENCE, TR_ACT_USE);
    if (kind == TR_ACT_USE) {
        *act = (tr_act)TR_USE(self->caller->actions[self->with->other_place]);
        return;
    }
    tr_act *steps = &self->acts[self->count];
    *act = (tr_act){kind, .seconds = self->with->seconds, .steps = steps};
    act->times = tr_random_int(random, TR_FOREVER, 3);
    act->count = (size_t)tr_random_int(random, 1, 3);
    self->count += act->count;
    for (size_t i = 0; i < act->count; i++) grow(self, &steps[i], depth - 1);
}

static void start(caller *self, const arguments *with) {
    tree made = {self,
                 with,
                 tr_random_seeded((uint64_t)with->number << 8 | (uint64_t)with->call),
                 {with->a, with->b, with->a},
                 .count = 1};
    const tr_act *act = made.acts;
    grow(&made, made.acts, (int)with->place % 4);
    tr_world *world = self->world;
    const tr_run_def def = {with->flag ? with->seconds : 0, .tag = (uint16_t)(with->number % 3),
                            .done = with->number & 4 ? call_back : NULL};
    switch (with->call % 16) {
    case 0: self->actions[with->place] = tr_action_create(world, act); break;
    case 1: tr_play_tagged(world, with->node, with->name, act, &def); break;
    default: self->runs[with->other_place] = tr_play_with(world, with->node, act, &def);
    }
}

void call_actions(caller *self, const arguments *with) {
    tr_world *world = self->world;
    tr_run *run = &self->runs[with->other_place];
    const tr_action action = self->actions[with->other_place];
    switch (with->call % 16) {
    case 2: tr_action_destroy(world, action); break;
    case 3: *run = tr_play_action(world, with->node, action, NULL); break;
    case 4: tr_play_staggered(world, self->nodes, with->place, with->seconds, action, NULL); break;
    case 5: (with->flag ? tr_run_pause : tr_run_resume)(world, *run); break;
    case 6: tr_run_set_speed(world, *run, tr_min(with->amount, TR_MAX_SPEED)); break;
    case 7: tr_run_seek(world, *run, with->seconds); break;
    case 8: tr_run_stop(world, *run); break;
    case 9: tr_run_finish(world, *run); break;
    case 10: tr_stop_node(world, with->node); break;
    case 11: tr_stop_tag(world, with->node, (uint16_t)(with->number % 3)); break;
    case 12:
        *run =
            (with->flag ? tr_after : tr_every)(world, with->node, with->seconds, call_back, NULL);
        break;
    default: start(self, with);
    }
}

void call_figures(caller *self, const arguments *with) {
    tr_world *world = self->world;
    const tr_node node = with->node;
    const char *motion = motions[with->other_place % TR_COUNT(motions)];
    const tr_figure_pace pace = {with->seconds, with->amount, with->flag ? with->seconds : 0,
                                 (tr_figure_end)(with->number % 3)};
    switch (with->call % 8) {
    case 0: tr_figure_detach(world, node); break;
    case 1: tr_figure_play(world, node, motion, &pace); break;
    case 2: tr_figure_gesture(world, node, motion, &pace); break;
    case 3: tr_figure_stop_gesture(world, node); break;
    case 4: tr_figure_pause(world, node, with->seconds); break;
    case 5: tr_ambient_start_under(world, node); break;
    default: tr_figure_attach(world, node, self->motions);
    }
}
