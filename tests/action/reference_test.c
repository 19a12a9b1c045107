// Holds random trees against a plain evaluator that lays each out as a list of timed segments,
// and plays backward by mirroring that list.
#include "action/random_acts.h"
#include "support/world.h"

#include <stdlib.h>
#include <string.h>

enum { POSITION, SCALE, OPACITY, YAW, NOTHING, MAX_SEGMENTS = 20000 };

typedef struct segment {
    const tr_act *leaf; // NULL for the jump with which a reverse starts
    double start, end;
    int property;
    tr_vec3 delta;
    bool backward, absolute;
} segment;

typedef struct timeline {
    segment segments[MAX_SEGMENTS];
    size_t count;
    int fired[MAX_ACTS]; // by act
    const tr_act *acts;
    double last_fired;
} timeline;

static tr_vec3 offset_at(const segment *part, double t) {
    const tr_act *leaf = part->leaf;
    if (!leaf) return tr_scale(part->delta, (float)t);
    const float e = tr_eased(leaf->ease, (float)t), flown = e * leaf->seconds;
    tr_vec3 offset = tr_scale(part->delta, leaf->kind == TR_ACT_FLY ? flown : e);
    if (leaf->kind == TR_ACT_FLY) offset.y -= leaf->gravity * flown * flown / 2;
    if (leaf->kind == TR_ACT_JUMP_TO || leaf->kind == TR_ACT_JUMP_BY)
        offset.y += 4 * leaf->height * e * (1 - e);
    return offset;
}

static tr_vec3 value_at(const timeline *line, int property, double time) {
    tr_vec3 value = property == SCALE || property == OPACITY ? tr_v3(1, 1, 1) : tr_v3(0, 0, 0);
    for (const segment *part = line->segments; part < line->segments + line->count; part++) {
        if (part->property != property || time < part->start) continue;
        const double t = time >= part->end ? 1 : (time - part->start) / (part->end - part->start);
        value = tr_add(value, part->backward ? tr_sub(offset_at(part, 1 - t), offset_at(part, 1))
                                             : offset_at(part, t));
    }
    return value;
}

static void add(timeline *line, segment part) {
    assert_true(line->count < MAX_SEGMENTS);
    line->segments[line->count++] = part;
}

static double lay_out_leaf(timeline *line, const tr_act *leaf, double start) {
    const tr_act_kind kind = leaf->kind;
    segment part = {leaf, start, start + leaf->seconds, POSITION, leaf->value, false, false};
    if (kind == TR_ACT_SCALE_TO || kind == TR_ACT_SCALE_BY) part.property = SCALE;
    if (kind == TR_ACT_FADE_TO) part.property = OPACITY, part.delta.x = leaf->amount;
    if (kind == TR_ACT_TURN_BY) part.property = YAW;
    if (kind == TR_ACT_WAIT || kind == TR_ACT_CALL)
        part.property = NOTHING, part.delta = (tr_vec3){0};
    part.absolute = kind == TR_ACT_MOVE_TO || kind == TR_ACT_MOVE_AT || kind == TR_ACT_JUMP_TO ||
                    kind == TR_ACT_SCALE_TO || kind == TR_ACT_FADE_TO;
    const tr_vec3 from = value_at(line, part.property, INFINITY);
    if (kind == TR_ACT_SCALE_BY) part.delta = tr_sub(tr_mul(from, leaf->value), from);
    if (part.absolute) part.delta = tr_sub(part.delta, from);
    if (kind == TR_ACT_MOVE_AT)
        part.end = start + tr_to_seconds(tr_from_seconds(tr_length(part.delta) / leaf->speed));
    add(line, part);
    return part.end;
}

static segment mirrored(segment part, double twice_the_axis) {
    const double start = twice_the_axis - part.end;
    part.end = twice_the_axis - part.start;
    part.start = start;
    part.backward = !part.backward;
    return part;
}

// Turns the segments from `first` on around, and jumps to where the absolute ones ended.
static void reverse(timeline *line, size_t first, double start, double end) {
    const size_t last = line->count;
    for (int property = 0; property < NOTHING; property++) {
        segment jump = {.start = start, .end = start, .property = property};
        for (const segment *part = line->segments + first; part < line->segments + last; part++) {
            if (part->property != property) continue;
            jump.absolute |= part->absolute;
            jump.delta = tr_add(jump.delta, tr_scale(offset_at(part, 1), part->backward ? -1 : 1));
        }
        if (jump.absolute) add(line, jump);
    }
    for (size_t i = first; i < last; i++)
        line->segments[i] = mirrored(line->segments[i], start + end);
}

static double lay_out(timeline *line, const tr_act *act, double start) {
    if (act->kind < TR_ACT_SEQUENCE) return lay_out_leaf(line, act, start);
    const bool together = act->kind == TR_ACT_PARALLEL || act->kind == TR_ACT_STAGGER;
    const double interval = act->kind == TR_ACT_STAGGER ? act->seconds : 0;
    const size_t first = line->count;
    double end = start;
    for (int pass = act->kind == TR_ACT_REPEAT ? act->times : 1; pass > 0; pass--)
        for (size_t i = 0; i < act->count; i++)
            end = fmax(
                end, lay_out(line, &act->steps[i], together ? start + (double)i * interval : end));
    if (act->kind == TR_ACT_REVERSE) reverse(line, first, start, end);
    if (act->kind != TR_ACT_YOYO) return end;
    for (size_t i = line->count; i > first; i--)
        add(line, mirrored(line->segments[i - 1], 2 * end));
    return 2 * end - start;
}

static int calls_by(const timeline *line, const tr_act *leaf, double time) {
    int calls = 0;
    for (size_t i = 0; i < line->count; i++)
        calls += line->segments[i].leaf == leaf && line->segments[i].start <= time;
    return calls;
}

// Each call must be one that the timeline has, and no earlier than the one before it.
static void on_call(tr_world *world, tr_node node, void *data) {
    (void)node;
    timeline *line = tr_world_state(world);
    const tr_act *leaf = data;
    const int number = ++line->fired[leaf - line->acts];
    double time = INFINITY;
    for (const segment *part = line->segments; part < line->segments + line->count; part++)
        if (part->leaf == leaf && part->start < time && calls_by(line, leaf, part->start) >= number)
            time = part->start;
    assert_true(time < INFINITY && time >= line->last_fired - 1e-4);
    line->last_fired = time;
}

// Whether the time is too near the end of a segment, where values jump or curves are vertical.
static bool on_an_edge(const timeline *line, double time) {
    for (const segment *part = line->segments; part < line->segments + line->count; part++)
        if (fabs(part->start - time) < 1e-3 || fabs(part->end - time) < 1e-3 ||
            fabs((part->start + part->end) / 2 - time) < 1e-3)
            return true;
    return false;
}

static void compare(const timeline *line, const tr_world *world, tr_node node, double time) {
    const tr_vec3 scale = value_at(line, SCALE, time);
    const tr_quat yaw = tr_quat_turn(value_at(line, YAW, time));
    assert_vec3_near(tr_node_position(world, node), value_at(line, POSITION, time), 5e-3);
    assert_vec3_near(tr_node_scale(world, node), scale, 5e-3 * (1 + tr_length(scale)));
    assert_near(tr_node_opacity(world, node), tr_clamp(value_at(line, OPACITY, time).x, 0, 1),
                5e-3);
    assert_vec3_near(tr_rotate(tr_node_rotation(world, node), tr_v3(0, 0, 1)),
                     tr_rotate(yaw, tr_v3(0, 0, 1)), 5e-3);
}

static int check_tree(timeline *line, grower *trees) {
    const tr_act *act = random_act(trees);
    line->count = 0;
    line->last_fired = 0;
    memset(line->fired, 0, sizeof line->fired);
    const double end = lay_out(line, act, 0);

    tr_world *world = tr_world_create(&(tr_world_def){.state = line});
    const tr_node node = plain_node(world);
    const tr_run run = tr_play(world, node, act);
    int comparisons = 0;
    for (double time = 0; time < end + 0.01;) {
        const float share = tr_random_float(&trees->random, 0, 1);
        advance(world, share * share * share * (float)(end / 4 + 0.05));
        time = (double)tr_world_time(world) / TR_SECOND;
        if (on_an_edge(line, time)) continue;
        compare(line, world, node, time);
        assert_int_equal(tr_running(world, run), time < end);
        for (size_t i = 0; i < trees->count; i++)
            if (act[i].kind == TR_ACT_CALL)
                assert_int_equal(line->fired[i], calls_by(line, &act[i], time));
        comparisons++;
    }
    tr_world_destroy(world);
    return comparisons;
}

TEST(random_trees_match_the_reference_at_random_step_sizes) {
    static timeline line;
    static grower trees = {.call = on_call};
    line.acts = trees.acts;
    int comparisons = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        trees.random = tr_random_seeded(seed);
        comparisons += check_tree(&line, &trees);
    }
    assert_true(comparisons > 30000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_match_the_reference_at_random_step_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
