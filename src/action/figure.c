// A change of motion leaves each joint with a gap between where it is and where the new motion
// would have it. The fade closes that gap, so it is smooth however often it is interrupted, and
// does not disturb the joints that the change leaves alone.
#include "action/figure.h"

#include "action/armature.h"
#include "action/joints.h"
#include "action/refit.h"
#include "action/track.h"

#define DEFAULT_FADE 0.12f
#define MODEL_TAG "whole_model" // by which a repertoire knows a model's first node

// A model's clip or, without one, a repertoire's motion. With neither, it is none.
typedef struct playback {
    const tr_routine *routine;
    const tr_model_clip *clip;
    tr_time elapsed, length;
    float fade;
    bool loop, hold;
    bool led; // its time comes from a step of an action
} playback;

typedef struct figure {
    const tr_repertoire *repertoire; // or NULL
    tr_node model;                   // its root, or no node
    tr_armature *armature;           // if that has clips
    tr_clip_moment base;             // of the last main motion that was a clip
    playback main, gesture;
    tr_run leader; // the strand whose step the gesture follows, or none
    uint16_t leading_step;
    float fade, faded; // seconds
    tr_time paused;    // that is left of a pause
    tr_joints joints;
} figure;

static bool is_on(const playback *playing) { return playing->routine || playing->clip; }
static bool at_end(const playback *playing) { return playing->elapsed == playing->length; }

static float progress_of(const playback *playing) {
    return (float)((double)playing->elapsed / (double)playing->length);
}

static tr_routine_moment routine_moment(const playback *playing) {
    if (playing->clip || !playing->routine) return (tr_routine_moment){0};
    return (tr_routine_moment){playing->routine, progress_of(playing)};
}

static tr_routine_layers routines_of(const figure *self) {
    return (tr_routine_layers){routine_moment(&self->main), routine_moment(&self->gesture)};
}

static tr_clip_moment clip_moment(const playback *playing) {
    if (!playing->clip) return (tr_clip_moment){0};
    return (tr_clip_moment){playing->clip, progress_of(playing) * playing->clip->seconds};
}

// Under a main motion that is no clip, bones keep the pose that the last one left them in.
static tr_clip_layers clips_of(figure *self) {
    if (self->main.clip) self->base = clip_moment(&self->main);
    return (tr_clip_layers){self->base, clip_moment(&self->gesture)};
}

static void begin_fade(figure *self, float seconds) {
    self->fade = seconds;
    self->faded = 0;
    tr_joints_begin_fade(&self->joints, routines_of(self));
    if (self->armature) tr_armature_begin_fade(self->armature, clips_of(self));
}

static void show(tr_world *world, figure *self) {
    const float open = self->faded < self->fade ? 1 - tr_smoothstep(0, self->fade, self->faded) : 0;
    tr_joints_show(world, &self->joints, routines_of(self), open);
    if (self->armature) tr_armature_show(world, self->armature, clips_of(self), open);
}

static void advance(playback *playing, tr_time delta) {
    if (!is_on(playing)) return;
    playing->elapsed += delta;
    if (playing->elapsed >= playing->length)
        playing->elapsed = playing->loop ? playing->elapsed % playing->length : playing->length;
}

static void set_gesture(figure *self, playback gesture, float fade) {
    self->gesture = gesture;
    self->leader = (tr_run){0};
    begin_fade(self, fade);
}

static void end_gesture(figure *self) { set_gesture(self, (playback){0}, self->gesture.fade); }

// Whether there is no gesture, or one that only holds its pose.
static bool is_spent(const figure *self) {
    return self->gesture.led ? !self->leader.slot : at_end(&self->gesture);
}

static void seek(playback *playing, float progress) {
    playing->elapsed = (tr_time)((double)tr_clamp(progress, 0, 1) * (double)playing->length);
}

// With no main motion to go back to, the figure stays as the step leaves it.
static void lose_leader(figure *self) {
    if (is_on(&self->main))
        end_gesture(self);
    else
        self->leader = (tr_run){0};
}

static void follow_leader(const tr_world *world, figure *self) {
    if (!self->leader.slot) return;
    const tr_actions *actions = tr_actions_if_any(world);
    const uint32_t id = tr_strand_named(actions, self->leader);
    const tr_strand *strand = &actions->strands[id];
    if (id && strand->step == self->leading_step && !(strand->flags & TR_STRAND_BETWEEN))
        seek(&self->gesture, tr_track_progress(actions, id, tr_step_of(actions, strand)));
    else
        lose_leader(self);
}

static void animate(tr_world *world, tr_node node, void *state) {
    (void)node;
    figure *self = state;
    if (self->paused > 0) {
        self->paused -= world->delta;
        return;
    }
    advance(&self->main, world->delta);
    if (self->gesture.led)
        follow_leader(world, self);
    else
        advance(&self->gesture, world->delta);
    self->faded = tr_min(self->faded + tr_delta(world), self->fade);
    show(world, self);
    if (is_on(&self->gesture) && at_end(&self->gesture) && !self->gesture.hold) end_gesture(self);
}

static const tr_behaviour figure_behaviour = {.state_size = sizeof(figure), .late_tick = animate};

void tr_figure_detach(tr_world *world, tr_node node) {
    figure *old = tr_attached(world, node, &figure_behaviour);
    if (!old) return;
    tr_joints_show(world, &old->joints, (tr_routine_layers){0}, 0);
    if (old->armature) tr_armature_close(world, node);
    tr_detach(world, node, &figure_behaviour);
}

// The node's own model or, if `below`, the first under it that has clips. Or NULL.
static const tr_instance_of_model *model_of(const tr_world *world, tr_node node, bool below) {
    if (world->forms.models.count == 0 || !tr_node_alive(world, node)) return NULL;
    for (uint32_t slot = node.slot; slot; slot = tr_nodes_walk(&world->nodes, node.slot, slot)) {
        const tr_instance_of_model *found = tr_model_at(world, slot);
        if (found && found->root.slot == slot && (slot == node.slot || found->model->clip_count))
            return found;
        if (!below) break;
    }
    return NULL;
}

static void fit(tr_world *world, tr_node node, figure *self) {
    const tr_repertoire *repertoire = self->repertoire;
    for (uint32_t at = node.slot;
         repertoire && (at = tr_nodes_walk(&world->nodes, node.slot, at));) {
        const tr_node part = tr_node_at(&world->nodes, at);
        tr_joints_add(world, &self->joints, repertoire, part, tr_node_tag(world, part));
    }
    const tr_instance_of_model *model = model_of(world, node, self->joints.count == 0);
    if (!model) return;
    self->model = model->root;
    if (repertoire)
        tr_joints_add(world, &self->joints, repertoire, model->nodes.items[0], MODEL_TAG);
    if (model->model->clip_count) self->armature = tr_armature_open(world, node, model);
}

static figure *attach(tr_world *world, tr_node node, const tr_repertoire *repertoire) {
    tr_figure_detach(world, node);
    figure *self = tr_attach(world, node, &figure_behaviour);
    if (!self) return NULL;
    self->repertoire = repertoire;
    fit(world, node, self);
    return self;
}

void tr_figure_attach(tr_world *world, tr_node node, const tr_repertoire *repertoire) {
    TR_REQUIRE(repertoire, "a figure needs a repertoire");
    attach(world, node, repertoire);
}

// A model becomes a figure when it first plays.
static figure *figure_of(tr_world *world, tr_node node) {
    figure *self = tr_attached(world, node, &figure_behaviour);
    return self || !model_of(world, node, true) ? self : attach(world, node, NULL);
}

// An alias comes first, then what the repertoire suggests, and then the name itself.
static const tr_model_clip *clip_for(const tr_world *world, const tr_instance_of_model *model,
                                     const char *name, const tr_routine *routine) {
    const tr_model_clip *clip = tr_clip_aliased(world, model, name);
    for (size_t i = 0; !clip && routine && i < routine->clip_count; i++) {
        clip = tr_clip_aliased(world, model, routine->clips[i]);
        if (!clip) clip = tr_clip_like(model->model, routine->clips[i]);
    }
    return clip ? clip : tr_clip_named(world, model, name);
}

static playback find(const tr_world *world, const figure *self, const char *name) {
    playback found = {0};
    if (self->repertoire)
        found.routine = tr_repertoire_find(self->repertoire, name, self->joints.tags);
    if (found.routine && found.routine == self->main.routine)
        found.clip = self->main.clip;
    else if (self->armature && tr_node_alive(world, self->model))
        found.clip = clip_for(world, tr_model_at(world, self->model.slot), name, found.routine);
    return found;
}

static float seconds_of(const playback *found) {
    return found->clip ? found->clip->seconds : found->routine ? found->routine->seconds : 0;
}

float tr_figure_seconds(const tr_world *world, tr_node node, const char *motion) {
    const figure *self = tr_attached(world, node, &figure_behaviour);
    const tr_instance_of_model *model = self ? NULL : model_of(world, node, true);
    const playback found =
        self ? find(world, self, motion)
             : (playback){.clip = model ? tr_clip_named(world, model, motion) : NULL};
    return seconds_of(&found);
}

// It is none if the figure or the name is unknown.
static playback playback_of(const tr_world *world, const figure *self, const char *name,
                            const tr_figure_pace *given, bool gesture) {
    const tr_figure_pace pace = given ? *given : (tr_figure_pace){0};
    TR_REQUIRE(pace.fade >= 0 && pace.speed >= 0 && pace.seconds >= 0,
               "a fade, a speed and a length must be 0 or more");
    playback next = self ? find(world, self, name) : (playback){0};
    const float speed = pace.speed > 0 ? pace.speed : 1;
    const float seconds = pace.seconds > 0 ? pace.seconds : seconds_of(&next) / speed;
    next.length = tr_from_seconds(tr_clamp(seconds, 0.001f, TR_MAX_SECONDS));
    next.fade = pace.fade > 0 ? pace.fade : DEFAULT_FADE;
    next.loop = pace.end ? pace.end == TR_LOOP : !gesture && (!next.routine || next.routine->loop);
    next.hold = pace.end ? pace.end == TR_HOLD : next.routine && next.routine->hold;
    return next;
}

void tr_figure_play(tr_world *world, tr_node node, const char *motion, const tr_figure_pace *pace) {
    figure *self = figure_of(world, node);
    const playback next = playback_of(world, self, motion, pace, false);
    if (!is_on(&next)) return;
    playback *now = &self->main;
    if (next.routine == now->routine && next.clip == now->clip) {
        if (next.length != now->length)
            now->elapsed =
                (tr_time)((double)now->elapsed / (double)now->length * (double)next.length);
        now->length = next.length;
        now->loop = next.loop;
        return;
    }
    // A model's rest is seldom a pose to be seen in, so its first clip has no fade unless asked.
    const bool cut =
        next.clip && !is_on(now) && !is_on(&self->gesture) && !(pace && pace->fade > 0);
    *now = next;
    if (!next.loop || is_spent(self))
        set_gesture(self, (playback){0}, cut ? 0 : next.fade);
    else
        begin_fade(self, next.fade);
    if (cut) show(world, self);
}

void tr_figure_gesture(tr_world *world, tr_node node, const char *motion,
                       const tr_figure_pace *pace) {
    figure *self = figure_of(world, node);
    const playback next = playback_of(world, self, motion, pace, true);
    if (is_on(&next)) set_gesture(self, next, next.fade);
}

void tr_figure_enter_step(tr_actions *actions, uint32_t strand) {
    tr_world *world = actions->world;
    const tr_strand *leader = &actions->strands[strand];
    const tr_step *step = tr_step_of(actions, leader);
    figure *self = figure_of(world, tr_node_at(&world->nodes, leader->node));
    playback next = playback_of(world, self, step->motion, &(tr_figure_pace){.end = TR_HOLD}, true);
    if (!is_on(&next)) return;
    next.led = true;
    seek(&next, step->flags & TR_STEP_BACKWARD ? 1 : 0);
    set_gesture(self, next, next.fade);
    self->leader = tr_handle_of(actions, strand);
    self->leading_step = leader->step;
}

void tr_figure_leave_step(tr_actions *actions, uint32_t strand) {
    const tr_strand *leader = &actions->strands[strand];
    const tr_node node = tr_node_at(&actions->world->nodes, leader->node);
    figure *self = tr_attached(actions->world, node, &figure_behaviour);
    if (!self || self->leader.slot != strand) return;
    seek(&self->gesture, tr_step_of(actions, leader)->flags & TR_STEP_BACKWARD ? 0 : 1);
    lose_leader(self);
}

void tr_figure_stop_gesture(tr_world *world, tr_node node) {
    figure *self = tr_attached(world, node, &figure_behaviour);
    if (self && is_on(&self->gesture)) end_gesture(self);
}

void tr_figure_pause(tr_world *world, tr_node node, float seconds) {
    TR_REQUIRE(seconds >= 0, "a pause must be 0 seconds or more");
    figure *self = tr_attached(world, node, &figure_behaviour);
    if (self) self->paused = tr_from_seconds(tr_min(seconds, TR_MAX_SECONDS));
}

bool tr_figure_ended(const tr_world *world, tr_node node) {
    const figure *self = tr_attached(world, node, &figure_behaviour);
    if (!self) return true;
    return is_spent(self) && (!is_on(&self->main) || self->main.loop || at_end(&self->main));
}

void tr_figures_rest(tr_world *world) {
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) {
        figure *self = tr_attached(world, node, &figure_behaviour);
        if (self) tr_joints_show(world, &self->joints, (tr_routine_layers){0}, 0);
    }
}

// The old model is still held by the world.
static void refit(tr_world *world, tr_node node, figure *self) {
    if (self->armature) tr_armature_close(world, node);
    self->armature = NULL;
    self->model = (tr_node){0};
    self->joints = (tr_joints){0};
    fit(world, node, self);
    const tr_model *model = self->armature ? tr_model_at(world, self->model.slot)->model : NULL;
    const tr_model_clip **const clips[] = {&self->main.clip, &self->gesture.clip, &self->base.clip};
    for (size_t i = 0; i < TR_COUNT(clips); i++)
        if (*clips[i]) *clips[i] = model ? tr_model_find_clip(model, (*clips[i])->name) : NULL;
    begin_fade(self, 0);
    show(world, self);
}

void tr_figures_refit(tr_world *world) {
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) {
        figure *self = tr_attached(world, node, &figure_behaviour);
        if (self) refit(world, node, self);
    }
}
