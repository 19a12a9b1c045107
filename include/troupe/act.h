// The steps that actions are made of. Each macro is a plain initialiser for a tr_act:
//
//     static const tr_act hop = TR_REPEAT(TR_FOREVER,
//         TR_JUMP_BY(0.6f, {3, 0, 0}, .height = 2),
//         TR_JUMP_BY(0.6f, {-3, 0, 0}, .height = 2, .ease = TR_SINE_OUT));
//
// Any field of tr_act may follow a leaf's arguments. Inside a function, a composite's steps last
// only as long as the enclosing block: to keep or return one, use tr_action_create (action.h).
#ifndef TROUPE_ACT_H
#define TROUPE_ACT_H

#include <troupe/behaviour.h>
#include <troupe/ease.h>

TR_API_BEGIN

// An action that has been checked and stored in a world. All zeros is none.
typedef struct tr_action {
    uint32_t id;
} tr_action;

typedef enum tr_act_kind {
    TR_ACT_NONE,
    TR_ACT_MOVE_TO,
    TR_ACT_MOVE_BY,
    TR_ACT_MOVE_AT,
    TR_ACT_BEZIER_TO,
    TR_ACT_PATH,
    TR_ACT_JUMP_TO,
    TR_ACT_JUMP_BY,
    TR_ACT_FLY,
    TR_ACT_SHAKE,
    TR_ACT_PUNCH,
    TR_ACT_TURN_TO,
    TR_ACT_TURN_BY,
    TR_ACT_FACE,
    TR_ACT_SCALE_TO,
    TR_ACT_SCALE_BY,
    TR_ACT_PUNCH_SCALE,
    TR_ACT_TINT_TO,
    TR_ACT_FADE_TO,
    TR_ACT_FLOAT_TO,
    TR_ACT_WAIT,
    TR_ACT_WAIT_UNTIL,
    TR_ACT_CALL,
    TR_ACT_DESTROY,
    TR_ACT_CUSTOM,
    TR_ACT_MOTION,
    TR_ACT_SEQUENCE,
    TR_ACT_PARALLEL,
    TR_ACT_STAGGER,
    TR_ACT_REPEAT,
    TR_ACT_YOYO,
    TR_ACT_REVERSE,
    TR_ACT_USE,
    TR_ACT_KIND_COUNT
} tr_act_kind;

// What a leaf of your own is given on each tick, and once more as it ends.
typedef struct tr_leaf {
    tr_node node;
    void *data;
    float progress; // eased; it runs from 1 to 0 when played backward
    bool first, last;
    float memory[4]; // zero at first, and kept from call to call
} tr_leaf;

typedef void tr_leaf_fn(tr_world *world, tr_leaf *leaf);
typedef bool tr_condition_fn(tr_world *world, tr_node node, void *data);
typedef float tr_curve_fn(float t); // a pure function of t, from 0 to 1

typedef struct tr_act {
    tr_act_kind kind;
    tr_ease ease;
    tr_curve_fn *curve; // replaces `ease`
    float seconds;
    union {
        float speed, height, gravity, waves, amount;
        int times;
        tr_action action;
    };
    union {
        tr_vec3 value;
        tr_color color;
        float *variable;
        tr_node_fn *call;
        tr_condition_fn *until;
        tr_leaf_fn *leaf;
        const char *motion;
    };
    union {
        void *data;
        const tr_vec3 *points;
        const struct tr_act *steps;
    };
    size_t count; // of points or steps. If it is 0, a step of kind TR_ACT_NONE ends the steps
} tr_act;

enum { TR_FOREVER = -1, TR_MAX_ACT_DEPTH = 32, TR_MAX_ACT_STEPS = 60000 };

// clang-format off
#define TR_LEAF_(name, time, ...) {.kind = TR_ACT_##name, .seconds = (time), __VA_ARGS__}
#define TR_GROUP_(name, ...) \
    .kind = TR_ACT_##name, .steps = (const tr_act[]){__VA_ARGS__, {.kind = TR_ACT_NONE}}

// Positions are relative to the node's parent. A _TO step is absolute, and a _BY step relative.
#define TR_MOVE_TO(time, ...)  TR_LEAF_(MOVE_TO, time, .value = __VA_ARGS__)
#define TR_MOVE_BY(time, ...)  TR_LEAF_(MOVE_BY, time, .value = __VA_ARGS__)
// To a position, at so many metres a second.
#define TR_MOVE_AT(pace, ...)  TR_LEAF_(MOVE_AT, 0, .speed = (pace), .value = __VA_ARGS__)
// Along a cubic curve. Takes an array of three points: two controls and the end.
#define TR_BEZIER_TO(time, ...) TR_LEAF_(BEZIER_TO, time, .count = 3, .points = __VA_ARGS__)
// Along a smooth curve through an array of points, at a nearly even pace.
#define TR_PATH(time, point_count, ...) \
    TR_LEAF_(PATH, time, .count = (point_count), .points = __VA_ARGS__)
// In a parabola that rises `.height` above the straight line.
#define TR_JUMP_TO(time, ...)  TR_LEAF_(JUMP_TO, time, .value = __VA_ARGS__)
#define TR_JUMP_BY(time, ...)  TR_LEAF_(JUMP_BY, time, .value = __VA_ARGS__)
// Free flight from a launch velocity, under a downward gravity. Relative.
#define TR_FLY(time, pull, ...) TR_LEAF_(FLY, time, .gravity = (pull), .value = __VA_ARGS__)
// These three die away and leave no trace. Each takes its reach on each axis, and `.waves`.
#define TR_SHAKE(time, ...)       TR_LEAF_(SHAKE, time, .value = __VA_ARGS__)
#define TR_PUNCH(time, ...)       TR_LEAF_(PUNCH, time, .value = __VA_ARGS__)
#define TR_PUNCH_SCALE(time, ...) TR_LEAF_(PUNCH_SCALE, time, .value = __VA_ARGS__)
// The short way, to angles as for tr_quat_euler.
#define TR_TURN_TO(time, ...)  TR_LEAF_(TURN_TO, time, .value = __VA_ARGS__)
// About the node's own axes, as for tr_quat_turn: {0, 720, 0} spins twice.
#define TR_TURN_BY(time, ...)  TR_LEAF_(TURN_BY, time, .value = __VA_ARGS__)
// Turns the node's +z toward a position.
#define TR_FACE(time, ...)     TR_LEAF_(FACE, time, .value = __VA_ARGS__)
#define TR_SCALE_TO(time, ...) TR_LEAF_(SCALE_TO, time, .value = __VA_ARGS__)
#define TR_SCALE_BY(time, ...) TR_LEAF_(SCALE_BY, time, .value = __VA_ARGS__) // factors
#define TR_TINT_TO(time, ...)  TR_LEAF_(TINT_TO, time, .color = __VA_ARGS__)
#define TR_FADE_TO(time, ...)  TR_LEAF_(FADE_TO, time, .amount = __VA_ARGS__) // an opacity
// Drives any float, which must outlive the run.
#define TR_FLOAT_TO(time, address, ...) \
    TR_LEAF_(FLOAT_TO, time, .variable = (address), .amount = __VA_ARGS__)
#define TR_WAIT(time)          TR_LEAF_(WAIT, time, .ease = TR_LINEAR)
// These three take a function, and `.data` for it. A condition is asked once in each tick.
#define TR_WAIT_UNTIL(...)     TR_LEAF_(WAIT_UNTIL, 0, .until = __VA_ARGS__)
#define TR_CALL(...)           TR_LEAF_(CALL, 0, .call = __VA_ARGS__)
#define TR_CUSTOM(time, ...)   TR_LEAF_(CUSTOM, time, .leaf = __VA_ARGS__)
// A motion or a clip of the node's figure (figure.h), by name, once and as a gesture. It lasts as
// long as that does at `.speed`, or else `.seconds`.
#define TR_MOTION(...)         {.kind = TR_ACT_MOTION, .motion = __VA_ARGS__}
#define TR_DESTROY()           {.kind = TR_ACT_DESTROY}

#define TR_SEQUENCE(...)          {TR_GROUP_(SEQUENCE, __VA_ARGS__)}
#define TR_PARALLEL(...)          {TR_GROUP_(PARALLEL, __VA_ARGS__)}
// In parallel, each step starting `interval` seconds after the one before.
#define TR_STAGGER(interval, ...) {TR_GROUP_(STAGGER, __VA_ARGS__), .seconds = (interval)}
// The next three take their steps as a sequence.
#define TR_REPEAT(passes, ...)    {TR_GROUP_(REPEAT, __VA_ARGS__), .times = (passes)}
// Forward, then back the same way.
#define TR_YOYO(...)              {TR_GROUP_(YOYO, __VA_ARGS__)}
// Backward only. A property that an absolute step sets jumps to where the steps would leave it,
// and plays back to where it is now; relative steps undo themselves.
#define TR_REVERSE(...)           {TR_GROUP_(REVERSE, __VA_ARGS__)}
#define TR_USE(stored)            {.kind = TR_ACT_USE, .action = (stored)}
// clang-format on

TR_API_END
#endif
