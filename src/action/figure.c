// A change of motion leaves each joint with a gap between where it is and where the new motion
// would have it. The fade closes that gap, so it is smooth however often it is interrupted, and
// does not disturb the joints that the change leaves alone.
#include "action/repertoire.h"
#include "core/require.h"
#include "scene/world.h"

#include <troupe/behaviour.h>

#define DEFAULT_FADE 0.12f

typedef struct joint {
    tr_node node;
    size_t tag;
    tr_vec3 position, scale; // at rest
    tr_quat rotation;
    tr_stance shown, gap;
} joint;

typedef struct playback {
    const tr_routine *motion; // NULL is none
    tr_time elapsed, length;
    float fade;
} playback;

typedef struct figure {
    const tr_repertoire *repertoire;
    playback main, gesture;
    float fade, faded; // seconds
    tr_time paused;    // that is left of a pause
    uint64_t tags;     // those of the repertoire's that it has
    size_t joint_count;
    joint joints[TR_MAX_JOINTS];
} figure;

static tr_stance stance_in(const playback *playing, size_t tag) {
    const float progress = (float)((double)playing->elapsed / (double)playing->length);
    return tr_routine_stance(playing->motion, tag, progress);
}

static bool moves(const playback *playing, size_t tag) {
    return playing->motion && playing->motion->by_tag[tag];
}

static tr_stance stance_of(const figure *self, size_t tag) {
    if (moves(&self->gesture, tag)) return stance_in(&self->gesture, tag);
    return moves(&self->main, tag) ? stance_in(&self->main, tag) : TR_AT_REST;
}

static tr_stance stance_plus(tr_stance stance, const tr_stance *other, float share) {
    return (tr_stance){tr_add(stance.turn, tr_scale(other->turn, share)),
                       tr_add(stance.move, tr_scale(other->move, share)),
                       tr_add(stance.scale, tr_scale(other->scale, share))};
}

static void begin_fade(figure *self, float seconds) {
    self->fade = seconds;
    self->faded = 0;
    for (joint *each = self->joints; each < self->joints + self->joint_count; each++) {
        const tr_stance wanted = stance_of(self, each->tag);
        each->gap = stance_plus(each->shown, &wanted, -1);
        const tr_vec3 turn = each->gap.turn; // a finished spin must not unwind
        each->gap.turn =
            tr_v3(tr_wrap_degrees(turn.x), tr_wrap_degrees(turn.y), tr_wrap_degrees(turn.z));
    }
}

static bool differ(tr_vec3 a, tr_vec3 b) { return !tr_is_zero(tr_sub(a, b)); }

// What does not change is not written, so a still joint costs the world nothing.
static void show(tr_world *world, joint *which, tr_stance stance) {
    if (differ(stance.turn, which->shown.turn))
        tr_node_set_rotation(world, which->node,
                             tr_quat_mul(which->rotation, tr_quat_euler(stance.turn)));
    if (differ(stance.move, which->shown.move))
        tr_node_set_position(world, which->node, tr_add(which->position, stance.move));
    if (differ(stance.scale, which->shown.scale))
        tr_node_set_scale(world, which->node, tr_mul(which->scale, stance.scale));
    which->shown = stance;
}

static bool at_end(const playback *playing) { return playing->elapsed == playing->length; }

static void advance(playback *playing, tr_time delta, bool loop) {
    playing->elapsed += delta;
    if (playing->elapsed >= playing->length)
        playing->elapsed = loop ? playing->elapsed % playing->length : playing->length;
}

static void end_gesture(figure *self) {
    self->gesture.motion = NULL;
    begin_fade(self, self->gesture.fade);
}

static void animate(tr_world *world, tr_node node, void *state) {
    (void)node;
    figure *self = state;
    if (self->paused > 0) {
        self->paused -= world->delta;
        return;
    }
    if (self->main.motion) advance(&self->main, world->delta, self->main.motion->loop);
    if (self->gesture.motion) advance(&self->gesture, world->delta, false);
    self->faded = tr_min(self->faded + tr_delta(world), self->fade);
    const float open = self->faded < self->fade ? 1 - tr_smoothstep(0, self->fade, self->faded) : 0;
    for (joint *each = self->joints; each < self->joints + self->joint_count; each++)
        show(world, each, stance_plus(stance_of(self, each->tag), &each->gap, open));
    if (self->gesture.motion && at_end(&self->gesture) && !self->gesture.motion->hold)
        end_gesture(self);
}

static const tr_behaviour figure_behaviour = {.state_size = sizeof(figure), .late_tick = animate};

void tr_figure_detach(tr_world *world, tr_node node) {
    figure *old = tr_attached(world, node, &figure_behaviour);
    for (size_t i = 0; old && i < old->joint_count; i++) show(world, &old->joints[i], TR_AT_REST);
    tr_detach(world, node, &figure_behaviour);
}

void tr_figure_attach(tr_world *world, tr_node node, const tr_repertoire *repertoire) {
    TR_REQUIRE(repertoire, "a figure needs a repertoire");
    tr_figure_detach(world, node);
    figure *self = tr_attach(world, node, &figure_behaviour);
    if (!self) return;
    self->repertoire = repertoire;
    for (uint32_t slot = node.slot; (slot = tr_nodes_walk(&world->nodes, node.slot, slot));) {
        const tr_node part = tr_node_at(&world->nodes, slot);
        const size_t tag = tr_repertoire_tag(repertoire, tr_node_tag(world, part));
        if (tag == repertoire->tag_count) continue;
        self->tags |= UINT64_C(1) << tag;
        if (self->joint_count == TR_MAX_JOINTS) continue;
        self->joints[self->joint_count++] = (joint){.node = part,
                                                    .tag = tag,
                                                    .position = tr_node_position(world, part),
                                                    .scale = tr_node_scale(world, part),
                                                    .rotation = tr_node_rotation(world, part),
                                                    .shown = TR_AT_REST};
    }
}

// It has no motion if the figure or the name is unknown.
static playback playback_of(const figure *self, const char *name, const tr_figure_pace *given) {
    const tr_figure_pace pace = given ? *given : (tr_figure_pace){0};
    TR_REQUIRE(pace.fade >= 0 && pace.speed >= 0 && pace.seconds >= 0,
               "a fade, a speed and a length must be 0 or more");
    const tr_routine *motion = self ? tr_repertoire_find(self->repertoire, name, self->tags) : NULL;
    if (!motion) return (playback){0};
    const float speed = pace.speed > 0 ? pace.speed : 1;
    const float seconds = pace.seconds > 0 ? pace.seconds : motion->seconds / speed;
    return (playback){.motion = motion,
                      .length = tr_from_seconds(tr_clamp(seconds, 0.001f, TR_MAX_SECONDS)),
                      .fade = pace.fade > 0 ? pace.fade : DEFAULT_FADE};
}

void tr_figure_play(tr_world *world, tr_node node, const char *motion, const tr_figure_pace *pace) {
    figure *self = tr_attached(world, node, &figure_behaviour);
    const playback next = playback_of(self, motion, pace);
    if (!next.motion) return;
    playback *now = &self->main;
    if (next.motion != now->motion) {
        *now = next;
        if (!next.motion->loop || at_end(&self->gesture)) self->gesture.motion = NULL;
        begin_fade(self, next.fade);
    } else if (next.length != now->length) {
        now->elapsed = (tr_time)((double)now->elapsed / (double)now->length * (double)next.length);
        now->length = next.length;
    }
}

void tr_figure_gesture(tr_world *world, tr_node node, const char *motion,
                       const tr_figure_pace *pace) {
    figure *self = tr_attached(world, node, &figure_behaviour);
    const playback next = playback_of(self, motion, pace);
    if (!next.motion) return;
    self->gesture = next;
    begin_fade(self, next.fade);
}

void tr_figure_stop_gesture(tr_world *world, tr_node node) {
    figure *self = tr_attached(world, node, &figure_behaviour);
    if (self && self->gesture.motion) end_gesture(self);
}

void tr_figure_pause(tr_world *world, tr_node node, float seconds) {
    TR_REQUIRE(seconds >= 0, "a pause must be 0 seconds or more");
    figure *self = tr_attached(world, node, &figure_behaviour);
    if (self) self->paused = tr_from_seconds(tr_min(seconds, TR_MAX_SECONDS));
}

bool tr_figure_ended(const tr_world *world, tr_node node) {
    const figure *self = tr_attached(world, node, &figure_behaviour);
    if (!self) return true;
    const playback *playing = &self->main;
    if (self->gesture.motion && !at_end(&self->gesture)) return false;
    return !playing->motion || playing->motion->loop || at_end(playing);
}
