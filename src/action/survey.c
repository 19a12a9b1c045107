#include "action/survey.h"

#include "core/simd.h"

// clang-format off
const tr_leaf_traits tr_traits[TR_ACT_SEQUENCE] = {
    [TR_ACT_NONE]        = {TR_NOTHING,  TR_PASSING,  false},
    [TR_ACT_MOVE_TO]     = {TR_POSITION, TR_ABSOLUTE, true},
    [TR_ACT_MOVE_BY]     = {TR_POSITION, TR_RELATIVE, true},
    [TR_ACT_MOVE_AT]     = {TR_POSITION, TR_ABSOLUTE, true},
    [TR_ACT_BEZIER_TO]   = {TR_POSITION, TR_ABSOLUTE, false},
    [TR_ACT_PATH]        = {TR_POSITION, TR_ABSOLUTE, false},
    [TR_ACT_JUMP_TO]     = {TR_POSITION, TR_ABSOLUTE, false},
    [TR_ACT_JUMP_BY]     = {TR_POSITION, TR_RELATIVE, false},
    [TR_ACT_FLY]         = {TR_POSITION, TR_RELATIVE, false},
    [TR_ACT_SHAKE]       = {TR_POSITION, TR_PASSING,  false},
    [TR_ACT_PUNCH]       = {TR_POSITION, TR_PASSING,  false},
    [TR_ACT_TURN_TO]     = {TR_ROTATION, TR_ABSOLUTE, false},
    [TR_ACT_TURN_BY]     = {TR_ROTATION, TR_RELATIVE, false},
    [TR_ACT_FACE]        = {TR_ROTATION, TR_ABSOLUTE, false},
    [TR_ACT_SCALE_TO]    = {TR_SCALE,    TR_ABSOLUTE, true},
    [TR_ACT_SCALE_BY]    = {TR_SCALE,    TR_RELATIVE, true},
    [TR_ACT_PUNCH_SCALE] = {TR_SCALE,    TR_PASSING,  false},
    [TR_ACT_TINT_TO]     = {TR_COLOR,    TR_ABSOLUTE, true},
    [TR_ACT_FADE_TO]     = {TR_OPACITY,  TR_ABSOLUTE, true},
    [TR_ACT_FLOAT_TO]    = {TR_VARIABLE, TR_ABSOLUTE, true},
    [TR_ACT_WAIT]        = {TR_NOTHING,  TR_PASSING,  false},
    [TR_ACT_WAIT_UNTIL]  = {TR_NOTHING,  TR_PASSING,  false},
    [TR_ACT_CALL]        = {TR_NOTHING,  TR_PASSING,  false},
    [TR_ACT_DESTROY]     = {TR_NOTHING,  TR_PASSING,  false},
    [TR_ACT_CUSTOM]      = {TR_NOTHING,  TR_PASSING,  false},
    [TR_ACT_MOTION]      = {TR_NOTHING,  TR_PASSING,  false},
};
// clang-format on

#define LONGEST ((tr_time)TR_MAX_SECONDS * TR_SECOND)

typedef struct surveyor {
    const tr_world *world;
    size_t allowance; // of steps and points; an act that holds itself runs out
    const char *fault;
} surveyor;

typedef struct context {
    int depth;
    bool backward; // under a yoyo or a reverse
} context;

static tr_time capped(double length) {
    return length < (double)LONGEST ? (tr_time)length : LONGEST;
}
static tr_time sum_of(tr_time a, tr_time b) { return a + b < LONGEST ? a + b : LONGEST; }
static bool finite_point(tr_vec3 v) { return isfinite(v.x) && isfinite(v.y) && isfinite(v.z); }

static bool sound_time(const tr_act *act) {
    return act->seconds >= 0 && act->seconds <= TR_MAX_SECONDS;
}

static const char *fault_in_points(const tr_act *act) {
    if (!act->points || act->count == 0 || (act->kind == TR_ACT_BEZIER_TO && act->count != 3))
        return "a curve lacks points; give a path one or more, and a Bézier curve three";
    for (size_t i = 0; i < act->count; i++)
        if (!finite_point(act->points[i]))
            return "a point is not a finite number; check its source";
    return NULL;
}

TR_INLINE const char *fault_in_leaf(const tr_act *act, bool backward) {
    const char *const no_function = "a step has no function or variable; give it one";
    const char *const not_finite = "a value is not a finite number; check its source";
    if ((unsigned)act->ease >= TR_EASE_COUNT) return "there is no such ease; use a tr_ease";
    if (!isfinite(act->amount)) return not_finite;
    switch (act->kind) {
    case TR_ACT_BEZIER_TO:
    case TR_ACT_PATH: return fault_in_points(act);
    case TR_ACT_FLOAT_TO: return act->variable ? NULL : no_function;
    case TR_ACT_WAIT_UNTIL: return act->until ? NULL : no_function;
    case TR_ACT_CALL: return act->call ? NULL : no_function;
    case TR_ACT_CUSTOM: return act->leaf ? NULL : no_function;
    case TR_ACT_MOTION:
        if (act->speed < 0) return "a motion's speed is negative; put it in a TR_REVERSE";
        return act->motion && *act->motion ? NULL : "a motion has no name; give it one";
    case TR_ACT_MOVE_AT:
        if (act->speed <= 0) return "a move at zero speed never arrives; give it a speed above 0";
        break;
    case TR_ACT_SCALE_BY:
        if (backward && act->value.x * act->value.y * act->value.z == 0)
            return "scaling by zero cannot be undone; use TR_SCALE_TO";
        break;
    default: break;
    }
    return finite_point(act->value) ? NULL : not_finite;
}

static tr_survey refuse(surveyor *self, const char *fault) {
    if (!self->fault) self->fault = fault;
    return (tr_survey){0};
}

static tr_survey survey(surveyor *self, const tr_act *act, context at);

static tr_survey survey_steps(surveyor *self, const tr_act *act, context at, bool together) {
    const tr_time interval = act->kind == TR_ACT_STAGGER ? tr_from_seconds(act->seconds) : 0;
    tr_survey whole = {0};
    tr_time start = 0;
    for (size_t i = 0, count = tr_step_count(act); i < count && !self->fault; i++) {
        const tr_survey part = survey(self, &act->steps[i], at);
        const tr_time end = sum_of(start, part.length);
        if (end > whole.length) whole.length = end;
        whole.open |= part.open;
        whole.sets |= part.sets;
        start = together ? sum_of(start, interval) : end;
    }
    return whole;
}

static tr_survey survey_repeat(surveyor *self, const tr_act *act, context at) {
    if (act->times < TR_FOREVER) return refuse(self, "a repeat count is negative; use 0 or more");
    tr_survey pass = survey_steps(self, act, at, false);
    if (act->times == 0) return (tr_survey){0};
    if (act->times != TR_FOREVER) {
        pass.length = capped((double)pass.length * act->times);
        return pass;
    }
    if (at.backward) return refuse(self, "an endless loop has no end to play back from; count it");
    if (pass.length == 0 && !pass.open)
        return refuse(self, "an endless loop takes no time; put a wait or a timed step in it");
    return pass;
}

static tr_survey survey_leaf(surveyor *self, const tr_act *act, context at) {
    const char *fault = fault_in_leaf(act, at.backward);
    if (fault) return refuse(self, fault);
    const tr_leaf_traits traits = tr_traits[act->kind];
    const bool open = act->kind == TR_ACT_MOVE_AT || act->kind == TR_ACT_WAIT_UNTIL ||
                      (act->kind == TR_ACT_MOTION && act->seconds == 0);
    const bool timed = !open && act->kind != TR_ACT_CALL && act->kind != TR_ACT_DESTROY;
    return (tr_survey){.length = timed ? tr_from_seconds(act->seconds) : 0,
                       .open = open,
                       .sets = (uint8_t)((traits.effect == TR_ABSOLUTE) << traits.property)};
}

static tr_survey survey(surveyor *self, const tr_act *act, context at) {
    if (!act) return refuse(self, "an action is missing or was destroyed; create it first");
    const size_t points = act->kind == TR_ACT_PATH ? act->count : 0;
    if (self->allowance <= points || ++at.depth > TR_MAX_ACT_DEPTH)
        return refuse(self, "it has more steps than TR_MAX_ACT_STEPS, or nests deeper than "
                            "TR_MAX_ACT_DEPTH; split it");
    self->allowance -= points + 1;
    if (!sound_time(act))
        return refuse(self, "a time is negative, too long or not a number; check its source");

    switch (act->kind) {
    case TR_ACT_SEQUENCE: return survey_steps(self, act, at, false);
    case TR_ACT_PARALLEL:
    case TR_ACT_STAGGER: return survey_steps(self, act, at, true);
    case TR_ACT_REPEAT: return survey_repeat(self, act, at);
    case TR_ACT_USE: return survey(self, tr_action_source(self->world, act->action), at);
    case TR_ACT_YOYO:
    case TR_ACT_REVERSE: {
        tr_survey way = survey_steps(self, act, (context){at.depth, true}, false);
        if (act->kind == TR_ACT_YOYO) way.length = sum_of(way.length, way.length);
        return way;
    }
    default:
        if (tr_is_leaf(act)) return survey_leaf(self, act, at);
        return refuse(self, "a step is of no known kind; make it with a TR_ macro");
    }
}

tr_survey tr_survey_act(const tr_world *world, const tr_act *act) {
    surveyor self = {.world = world, .allowance = TR_MAX_ACT_STEPS};
    tr_survey result = survey(&self, act, (context){0});
    result.fault = self.fault;
    return result;
}

TR_INLINE bool plain_leaf(const tr_act *act) {
    return tr_is_leaf(act) && act->kind != TR_ACT_PATH && sound_time(act) &&
           !fault_in_leaf(act, false);
}

// Most acts are a leaf, or a sequence or a loop of leaves, and can be passed without a survey.
static bool plainly_sound(const tr_act *act) {
    const bool loop = act->kind == TR_ACT_REPEAT;
    if (!loop && act->kind != TR_ACT_SEQUENCE) return plain_leaf(act);
    const size_t count = tr_step_count(act);
    bool takes_time = false;
    if (!sound_time(act) || count >= TR_MAX_ACT_STEPS) return false;
    for (size_t i = 0; i < count; i++) {
        const tr_act *step = &act->steps[i];
        if (!plain_leaf(step)) return false;
        takes_time |= step->kind <= TR_ACT_WAIT && step->seconds >= 0.001f;
    }
    return !loop || act->times >= 0 || (act->times == TR_FOREVER && takes_time);
}

const char *tr_act_fault(const tr_world *world, const tr_act *act) {
    return act && plainly_sound(act) ? NULL : tr_survey_act(world, act).fault;
}

tr_survey tr_survey_steps(const tr_world *world, const tr_act *composite) {
    const tr_act steps = {
        .kind = TR_ACT_SEQUENCE, .steps = composite->steps, .count = composite->count};
    return tr_survey_act(world, &steps);
}
