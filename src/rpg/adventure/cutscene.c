// A cutscene is one run of the action system, with no node. Skipping it finishes that run, which
// makes every call and ends every walk in the same order as watching does.
#include "rpg/adventure/adventure.h"

#include <string.h>
#include <troupe/agent.h>
#include <troupe/rig.h>

#define WALKING_SPEED 3.2f

static tr_node actor_of(const tr_adventure *self, const tr_npc_def *who) {
    for (size_t i = 0; who && i < self->fixtures.count; i++)
        if (self->fixtures.items[i].placement->what.npc == who && self->fixtures.items[i].node.slot)
            return self->fixtures.items[i].node;
    return who ? (tr_node){0} : self->hero;
}

static tr_node performer_of(const tr_adventure *self, const tr_beat *beat) {
    if (!beat->enemy) return actor_of(self, beat->who);
    for (const tr_actor *each = NULL; (each = tr_battle_next(self->battle, each));)
        if (each->def == beat->enemy && each->alive) return each->node;
    return (tr_node){0};
}

static tr_vec3 place_of(const tr_adventure *self, const tr_beat *beat) {
    return tr_adventure_locate(self, (tr_place){NULL, beat->place.name});
}

static void turn_toward(tr_world *world, tr_node node, tr_vec3 way, float share) {
    if (tr_is_zero(tr_level_vector(way))) return;
    const tr_quat wanted = tr_quat_facing(tr_level_vector(way));
    tr_node_set_rotation(world, node,
                         share < 1 ? tr_quat_slerp(tr_node_rotation(world, node), wanted, share)
                                   : wanted);
}

// Along the nav's path from where the walk began, or straight if there is none.
static void walk(tr_world *world, tr_leaf *leaf) {
    const tr_adventure *self = tr_adventure_of(world);
    const tr_beat *beat = leaf->data;
    const tr_node node = actor_of(self, beat->who);
    if (leaf->first) {
        const tr_vec3 from = tr_node_position(world, node);
        memcpy(leaf->memory, &from, sizeof from);
    }
    const tr_vec3 ends[] = {{leaf->memory[0], leaf->memory[1], leaf->memory[2]},
                            place_of(self, beat)};
    tr_nav_path path = tr_nav_find_path(self->nav, ends[0], ends[1], TR_WALKER_RADIUS);
    if (path.count == 0) path = (tr_nav_path){ends, 2, tr_level_distance(ends[0], ends[1])};
    float left = path.length * leaf->progress;
    const tr_vec3 *leg = path.points;
    for (; leg + 2 < path.points + path.count && left > tr_level_distance(leg[0], leg[1]); leg++)
        left -= tr_level_distance(leg[0], leg[1]);
    const tr_vec3 way = tr_level_vector(tr_sub(leg[1], leg[0]));
    tr_vec3 at = leaf->last ? path.points[path.count - 1]
                            : tr_add(leg[0], tr_scale(tr_normalize(way), left));
    at.y = tr_nav_height(self->nav, at);
    tr_node_set_position(world, node, at);
    turn_toward(world, node, way, leaf->last ? 1 : 0.25f);
    tr_figure_play(world, node, leaf->last ? "idle" : "walk",
                   &(tr_figure_pace){.speed = leaf->last ? 1 : 0.75f});
}

static void face(tr_world *world, tr_leaf *leaf) {
    const tr_adventure *self = tr_adventure_of(world);
    const tr_beat *beat = leaf->data;
    const tr_node node = actor_of(self, beat->who);
    const tr_vec3 goal = beat->place.name ? place_of(self, beat) : tr_hero_position(self);
    turn_toward(world, node, tr_sub(goal, tr_node_position(world, node)), leaf->last ? 1 : 0.25f);
}

static void aim_camera(const tr_adventure *self, const tr_beat *beat) {
    const tr_vec3 subject = beat->place.name
                                ? place_of(self, beat)
                                : tr_node_position(self->world, actor_of(self, beat->who));
    const tr_vec3 offset = tr_is_zero(beat->offset) ? tr_v3(0, 6, 6) : beat->offset;
    tr_rig_fixed(self->world,
                 &(tr_camera){tr_add(subject, offset), tr_add(subject, tr_v3(0, beat->amount, 0)),
                              .mode = "cutscene"},
                 beat->seconds);
}

static void begin_beat(tr_world *world, tr_node none, void *data) {
    (void)none;
    tr_adventure *self = tr_adventure_of(world);
    const tr_beat *beat = data;
    if (beat->kind == TR_BEAT_CAMERA) aim_camera(self, beat);
    if (beat->kind == TR_BEAT_MOTION)
        tr_figure_gesture(world, performer_of(self, beat), beat->motion, NULL);
    if (beat->kind == TR_BEAT_LINE) self->line = &beat->line;
    if (beat->kind == TR_BEAT_DO)
        tr_adventure_apply(self, beat->effects, self->saga->where.position);
}

static void end_beat(tr_world *world, tr_node none, void *data) {
    (void)none;
    tr_adventure *self = tr_adventure_of(world);
    if (self->line != &((const tr_beat *)data)->line) return;
    self->line = NULL;
    tr_run_set_speed(world, self->store->cutscene, 1); // it may have been hurried
}

// A line's time comes from its English, so that the language cannot change a replay.
static float seconds_of(const tr_adventure *self, const tr_beat *beat) {
    if (beat->seconds > 0) return beat->seconds;
    switch (beat->kind) {
    case TR_BEAT_LINE: return 1.6f + 0.055f * (float)strlen(beat->line.text.in[TR_ENGLISH]);
    case TR_BEAT_MOTION: return tr_repertoire_seconds(self->saga->campaign->motions, beat->motion);
    case TR_BEAT_FACE: return 0.3f;
    default: return 0;
    }
}

// Where `beat`'s walker will be by then: at the end of its last walk, or where it is now.
static tr_vec3 walks_from(const tr_adventure *self, const tr_beat *first, const tr_beat *beat) {
    for (const tr_beat *earlier = beat; earlier > first;)
        if ((--earlier)->kind == TR_BEAT_WALK && earlier->who == beat->who)
            return place_of(self, earlier);
    const tr_node node = actor_of(self, beat->who);
    return node.slot ? tr_node_position(self->world, node) : place_of(self, beat);
}

static tr_act middle_of(tr_adventure *self, const tr_beat *first, const tr_beat *beat) {
    float seconds = seconds_of(self, beat);
    void *data = (tr_beat *)beat;
    if (beat->kind == TR_BEAT_FADE)
        return (tr_act)TR_FLOAT_TO(seconds, &self->darkness, beat->amount);
    if (beat->kind == TR_BEAT_FACE) return (tr_act)TR_CUSTOM(seconds, face, .data = data);
    if (beat->kind != TR_BEAT_WALK) return (tr_act)TR_WAIT(seconds);
    if (seconds == 0) {
        const tr_vec3 from = walks_from(self, first, beat), to = place_of(self, beat);
        const float length = tr_nav_find_path(self->nav, from, to, TR_WALKER_RADIUS).length;
        seconds = tr_max(tr_max(length, tr_level_distance(from, to)), 1) / WALKING_SPEED;
    }
    return (tr_act)TR_CUSTOM(seconds, walk, .data = data);
}

static void finish(tr_world *world, tr_node none, void *data) {
    (void)none;
    tr_adventure *self = data;
    self->phase = TR_EXPLORING;
    self->line = NULL;
    self->darkness = 0;
    tr_rig_resume_orbit(world, 0.6f);
}

// Each beat is a sequence of three acts; beats that start together are one parallel group.
void tr_cutscene_start(tr_adventure *self, const tr_cutscene_def *cutscene) {
    const size_t count = cutscene->beats.count;
    if (count == 0) return;
    tr_agent_stop(self->world, self->hero); // or a turn that it had begun would outlast a skip
    tr_act *groups = tr_allocate(5 * count, sizeof(tr_act)), *beats = groups + count,
           *parts = beats + count;
    size_t group_count = 0;
    for (size_t i = 0; i < count; i++, parts += 3) {
        const tr_beat *beat = &cutscene->beats.items[i];
        parts[0] = (tr_act)TR_CALL(begin_beat, .data = (tr_beat *)beat);
        parts[1] = middle_of(self, cutscene->beats.items, beat);
        parts[2] = (tr_act)TR_CALL(end_beat, .data = (tr_beat *)beat);
        beats[i] = (tr_act){TR_ACT_SEQUENCE, .steps = parts, .count = 3};
        if (i == 0 || !beat->with_last)
            groups[group_count++] = (tr_act){TR_ACT_PARALLEL, .steps = &beats[i]};
        groups[group_count - 1].count++;
    }
    self->store->cutscene =
        tr_play_with(self->world, (tr_node){0},
                     &(tr_act){TR_ACT_SEQUENCE, .steps = groups, .count = group_count},
                     &(tr_run_def){.done = finish, .data = self});
    if (tr_running(self->world, self->store->cutscene)) self->phase = TR_WATCHING;
    free(groups);
}
