#include "action/motion.h"

#include "core/elementary.h"
#include "core/rotation.h"

tr_float4 tr_motion_target(const tr_step *step) {
    return step->property >= TR_OPACITY ? (tr_float4){step->amount} : tr_from_vec3(step->value);
}

tr_float4 tr_motion_between(const tr_step *step, tr_float4 from, tr_float4 to) {
    if (step->property != TR_ROTATION) return to - from;
    return tr_from_vec3(
        tr_quat_to_turn(tr_quat_mul(tr_quat_inverse(tr_to_quat(from)), tr_to_quat(to))));
}

tr_float4 tr_motion_aim(const tr_step *step, tr_float4 value) {
    const tr_vec3 given = step->value;
    switch (step->kind) {
    case TR_ACT_TURN_TO: return tr_motion_between(step, value, tr_from_quat(tr_quat_euler(given)));
    case TR_ACT_PUNCH_SCALE: return value * tr_from_vec3(given);
    case TR_ACT_SCALE_BY: {
        const tr_float4 factors = {given.x, given.y, given.z, 1};
        return step->flags & TR_STEP_BACKWARD ? value - value / factors : value * factors - value;
    }
    default:
        return step->effect == TR_ABSOLUTE ? tr_motion_target(step) - value : tr_from_vec3(given);
    }
}

static tr_float4 bezier(const tr_step *step, tr_float4 delta, float t) {
    const tr_knot *knots = tr_knots_of(step);
    const tr_float4 start = tr_motion_target(step) - delta;
    const float s = 1 - t;
    return (tr_from_vec3(knots[0].point) - start) * (3 * s * s * t) +
           (tr_from_vec3(knots[1].point) - start) * (3 * s * t * t) + delta * (t * t * t);
}

// A path as seen from its start, which is point 0; the user's points follow.
typedef struct path {
    const tr_knot *knots;
    size_t last;
    tr_vec3 start;
    float lead_in; // from the start to the user's first point
} path;

static tr_knot knot_of(const path *way, size_t index) {
    if (index == 0) return (tr_knot){.distance = 0};
    const tr_knot knot = way->knots[(index < way->last ? index : way->last) - 1];
    return (tr_knot){tr_sub(knot.point, way->start), knot.distance + way->lead_in};
}

static tr_float4 heading_at(const path *way, size_t index) {
    const tr_knot before = knot_of(way, index ? index - 1 : 0), after = knot_of(way, index + 1);
    const float span = after.distance - before.distance;
    return tr_from_vec3(tr_sub(after.point, before.point)) * (span > 0 ? 1 / span : 0);
}

// A Catmull-Rom spline whose parameter is distance along its chords.
static tr_float4 along_path(const tr_step *step, tr_float4 delta, float progress) {
    path way = {tr_knots_of(step), step->knot_count, tr_to_vec3(tr_motion_target(step) - delta), 0};
    way.lead_in = tr_distance(way.start, way.knots[0].point);
    const float distance = progress * knot_of(&way, way.last).distance;
    size_t low = 0;
    for (size_t high = way.last; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(knot_of(&way, middle).distance <= distance ? &low : &high) = middle;
    }
    const tr_knot from = knot_of(&way, low), to = knot_of(&way, low + 1);
    const float chord = to.distance - from.distance;
    const float t = chord > 0 ? (distance - from.distance) / chord : 0, s = 1 - t;
    return tr_from_vec3(tr_mix(from.point, to.point, t * t * (3 - 2 * t))) +
           (heading_at(&way, low) * s - heading_at(&way, low + 1) * t) * (s * t * chord);
}

static float punch_waves(const tr_step *step) { return step->waves > 0 ? step->waves : 1.5f; }

// Sines are the dearest part of a motion, so those of many are taken together.
typedef struct sines {
    float values[3 * TR_BATCH];
    int quarters[3 * TR_BATCH];
} sines;

TR_INLINE uint32_t ask(sines *asked, uint32_t count, float degrees, int quarters) {
    asked->values[count] = degrees;
    asked->quarters[count] = quarters;
    return count + 1;
}

// Adds the angles whose sines the motion needs, and returns the new count.
TR_INLINE uint32_t ask_for_sines(const tr_motion *motion, float t, sines *asked, uint32_t count) {
    const tr_step *step = motion->step;
    if (step->property == TR_ROTATION) {
        const float half = tr_length(tr_to_vec3(motion->delta * t)) / 2;
        return ask(asked, ask(asked, count, half, 0), half, 1);
    }
    if (step->effect != TR_PASSING) return count;
    if (step->kind != TR_ACT_SHAKE) return ask(asked, count, 360 * punch_waves(step) * t, 0);

    // Each axis swings at its own rate, so that the motion does not look like a line.
    const float angle = 360 * (step->waves > 0 ? step->waves : step->seconds * 14) * t;
    count = ask(asked, ask(asked, count, angle, 0), angle * -1.37f, 0);
    return ask(asked, count, angle * 0.73f, 0);
}

// NOLINTNEXTLINE(clang-analyzer-core.uninitialized.UndefReturn): each takes what it asked for
TR_INLINE float take(const float **answers) { return *(*answers)++; }

TR_INLINE tr_float4 offset(const tr_step *step, tr_float4 delta, float t, const float **answers) {
    switch (step->kind) {
    case TR_ACT_BEZIER_TO: return bezier(step, delta, t);
    case TR_ACT_PATH: return along_path(step, delta, t);
    case TR_ACT_JUMP_TO:
    case TR_ACT_JUMP_BY: return delta * t + (tr_float4){0, 4 * step->height * t * (1 - t)};
    case TR_ACT_FLY: {
        const float flown = t * step->seconds;
        return delta * flown - (tr_float4){0, step->gravity * flown * flown / 2};
    }
    case TR_ACT_SHAKE: {
        const float x = take(answers), y = take(answers), z = take(answers);
        return delta * ((tr_float4){x, y, z} * (1 - t));
    }
    case TR_ACT_PUNCH:
    case TR_ACT_PUNCH_SCALE: { // it peaks at close to 1, early on
        const float fading = (1 - t) / tr_max(1 - 0.25f / punch_waves(step), 0.5f);
        return delta * (take(answers) * fading * fading);
    }
    default: return delta * t;
    }
}

// A rotation is left for the caller to normalise.
TR_INLINE tr_float4 moved(const tr_motion *motion, float t, const float **answers) {
    if (motion->step->property != TR_ROTATION)
        return motion->value + offset(motion->step, motion->delta, t, answers);
    const float sine = take(answers), cosine = take(answers);
    return tr_rotation_mul(motion->value, tr_rotation_about(motion->delta * t, sine, cosine));
}

// In stages, each short enough for the processor to overlap several motions.
TR_INLINE void add_each(tr_motion *motions, const float *progress, uint32_t count) {
    sines asked;
    uint32_t sine_count = 0;
    for (uint32_t i = 0; i < count; i++)
        sine_count = ask_for_sines(&motions[i], progress[i], &asked, sine_count);
    if (sine_count) tr_sin_all(asked.values, asked.quarters, sine_count);
    const float *answers = asked.values;
    for (uint32_t i = 0; i < count; i++)
        motions[i].value = moved(&motions[i], progress[i], &answers);
    for (uint32_t i = 0; sine_count && i < count; i++)
        if (motions[i].step->property == TR_ROTATION)
            motions[i].value = tr_rotation_normalize(motions[i].value);
}

void tr_motion_add_all(tr_motion *motions, const float *progress, uint32_t count) {
    add_each(motions, progress, count);
}

tr_float4 tr_motion_add_any(const tr_step *step, tr_float4 value, tr_float4 delta, float progress) {
    tr_motion motion = {value, delta, step};
    add_each(&motion, &progress, 1);
    return motion.value;
}

tr_float4 tr_motion_undo(const tr_step *step, tr_float4 value, tr_float4 delta) {
    if (step->property == TR_ROTATION) return tr_motion_add(step, value, delta, -1);
    return value - tr_motion_add(step, (tr_float4){0}, delta, 1);
}
