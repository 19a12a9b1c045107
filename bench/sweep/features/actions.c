// Every kind of step and ease, trees of them, and the control of runs.
#include "sweep/features/playground.h"

static float smooth(float t) { return t * t * (3 - 2 * t); }

static void pulse(tr_world *world, tr_leaf *leaf) {
    tr_node_set_glow(world, leaf->node, leaf->progress);
}

static bool now_and_then(tr_world *world, tr_node node, void *data) {
    (void)data;
    return (tr_world_ticks(world) + node.slot) % 60 == 0;
}

// clang-format off
#define COUNT TR_CALL(playground_count, .data = self)
#define OUT_AND_BACK(kind, ...) kind(t, p, __VA_ARGS__), kind(t, q, __VA_ARGS__)
#define EASED(which) OUT_AND_BACK(TR_MOVE_TO, .ease = (tr_ease)(which))
#define FAMILY(first) EASED((first) + item->node.slot % 3)
#define TREE \
    TR_PARALLEL(TR_JUMP_BY(t, p, .height = 2), TR_TURN_BY(t, {0, 180, 0}), \
                TR_SEQUENCE(TR_FADE_TO(t / 2, 0.5f), COUNT, TR_FADE_TO(t / 2, 1))), \
    TR_YOYO(TR_SCALE_TO(t / 4, {2, 2, 2}, .ease = TR_BACK_OUT)), TR_WAIT(t / 4), TR_MOVE_TO(t, q), COUNT

// Each node loops these steps, with a time `t` and points `p` and `q` of its own.
#define LOOPS(X) \
    X(move_to, "move-to", EASED(TR_LINEAR)) \
    X(move_by, "move-by", OUT_AND_BACK(TR_MOVE_BY, .ease = TR_QUAD_OUT)) \
    X(move_at, "move-at", TR_MOVE_AT(16 / t, p), TR_MOVE_AT(16 / t, q)) \
    X(bezier, "bezier", TR_BEZIER_TO(t, way), TR_BEZIER_TO(t, way + 3)) \
    X(path, "path", TR_PATH(4 * t, TR_COUNT(way), way)) \
    X(jump, "jump", TR_JUMP_TO(t, p, .height = 2), TR_JUMP_BY(t, q, .height = t)) \
    X(fly, "fly", TR_FLY(t, 9.8f, p), TR_FLY(t, -9.8f, q)) \
    X(shake, "shake", TR_SHAKE(t, p)) \
    X(punch, "punch", TR_PUNCH(t, p), TR_PUNCH_SCALE(t, {0.2f, 0.2f, 0.2f})) \
    X(turn, "turn", TR_TURN_TO(t, tr_scale(p, 9)), TR_TURN_BY(t, tr_scale(q, 9))) \
    X(face, "face", TR_FACE(t, way[1]), TR_FACE(t, q)) \
    X(scale, "scale", TR_SCALE_TO(t, {t, t, t}), TR_SCALE_BY(t, {2, 1, 2})) \
    X(tint, "tint", TR_TINT_TO(t, {t / 2, 0, 1, 1}), TR_TINT_TO(t, TR_RGB(0xff8040))) \
    X(fade, "fade", TR_FADE_TO(t, 0.2f, .ease = TR_SINE_IN), TR_FADE_TO(t, 1)) \
    X(floats, "float", TR_FLOAT_TO(t, &item->value, 9), TR_FLOAT_TO(t, &item->value, 0)) \
    X(wait, "wait", TR_WAIT(t)) \
    X(until, "wait-until", TR_WAIT_UNTIL(now_and_then)) \
    X(call, "call", TR_WAIT(t / 8), COUNT) \
    X(custom, "custom", TR_CUSTOM(t, pulse)) \
    X(curve, "curve", OUT_AND_BACK(TR_MOVE_TO, .curve = smooth)) \
    X(yoyo, "yoyo", TR_YOYO(TR_MOVE_TO(t, q)), TR_REVERSE(TR_MOVE_TO(t, p))) \
    X(blend, "blend", TR_PARALLEL(TR_MOVE_BY(t, p), TR_PUNCH(t, q)), TR_MOVE_TO(t / 4, q)) \
    X(tree, "tree", TREE) \
    X(quad, "ease-quad", FAMILY(TR_QUAD_IN)) \
    X(cubic, "ease-cubic", FAMILY(TR_CUBIC_IN)) \
    X(quart, "ease-quart", FAMILY(TR_QUART_IN)) \
    X(quint, "ease-quint", FAMILY(TR_QUINT_IN)) \
    X(sine, "ease-sine", FAMILY(TR_SINE_IN)) \
    X(expo, "ease-expo", FAMILY(TR_EXPO_IN)) \
    X(circ, "ease-circ", FAMILY(TR_CIRC_IN)) \
    X(back, "ease-back", FAMILY(TR_BACK_IN)) \
    X(elastic, "ease-elastic", FAMILY(TR_ELASTIC_IN)) \
    X(bounce, "ease-bounce", FAMILY(TR_BOUNCE_IN)) \
    X(mixed, "ease-mixed", EASED(item->node.slot % TR_EASE_COUNT))

#define LOOP_FUNCTIONS(id, name, ...) \
    static void loop_##id(playground *self, playground_item *item) { \
        const float t = item->seconds; \
        const tr_vec3 p = item->point, q = tr_scale(p, -1); \
        const tr_vec3 way[] = {p, {p.y, 1, q.x}, q, {t, q.z, 0}, {p.z, 3, p.x}, {0, t, p.y}}; \
        (void)way; \
        item->run = tr_play(self->world, item->node, &(tr_act)TR_REPEAT(TR_FOREVER, __VA_ARGS__)); \
    } \
    static void *prepare_##id(uint32_t size) { return playground_of_boxes(size, loop_##id); }
#define LOOP_ROW(id, name, ...) \
    {"actions-" name, "nodes", 1000, prepare_##id, playground_tick, .finish = playground_finish},
// clang-format on

LOOPS(LOOP_FUNCTIONS)

// Takes the place of the node's last move.
static void start_move(playground *self, playground_item *item) {
    tr_play(self->world, item->node,
            &(tr_act)TR_MOVE_TO(item->seconds, tr_scale(item->point, (float)self->turn)));
}

static void restart_tree(playground *self, playground_item *item) {
    tr_stop_node(self->world, item->node);
    loop_tree(self, item);
}

static void start_and_finish(playground *self, playground_item *item) {
    loop_tree(self, item);
    tr_run_finish(self->world, item->run);
}

static void retime(playground *self, playground_item *item) {
    tr_run_pause(self->world, item->run);
    tr_run_set_speed(self->world, item->run, self->turn % 2 ? 2 : 1);
    tr_run_resume(self->world, item->run);
}

static void seek(playground *self, playground_item *item) {
    tr_run_seek(self->world, item->run, 2 * item->seconds);
}

static void start_tagged(playground *self, playground_item *item) {
    tr_play_with(self->world, item->node, &(tr_act)TR_SHAKE(item->seconds, {1, 1, 1}),
                 &(tr_run_def){.tag = 1});
}

static double stop_by_tag(playground *self) {
    playground_each(self, start_tagged, false);
    tr_stop_tag(self->world, (tr_node){0}, 1);
    return self->count;
}

// Nodes that fade, and are replaced as they go.
static void add_spark(tr_world *world, tr_node gone, void *data) {
    (void)gone;
    const playground_item *item = data;
    tr_play_with(world, tr_node_create(world, &(tr_node_def){.shape = TR_SPHERE}),
                 &(tr_act)TR_SEQUENCE(TR_FADE_TO(item->seconds, 0), TR_DESTROY()),
                 &(tr_run_def){.done = add_spark, .data = data});
}

static void spark(playground *self, playground_item *item) {
    add_spark(self->world, item->node, item);
}

static void sway(playground *self, playground_item *item) {
    static const char *const tags[] = {"spin", "flag", "bob"};
    tr_node_set_tag(self->world, item->node, tags[item->node.slot % TR_COUNT(tags)]);
    tr_ambient_start_under(self->world, item->node);
}

// A step for each item, a call in every four, and all for the first item's node.
static playground *with_steps(uint32_t size, bool moves) {
    playground *self = playground_of_boxes(size, NULL);
    tr_act *steps = self->extra = bench_allocate(size, sizeof *steps);
    for (uint32_t i = 0; i < size; i++)
        steps[i] = i % 4 == 3 ? (tr_act)COUNT
                   : moves    ? (tr_act)TR_MOVE_TO(self->items[i].seconds, self->items[i].point)
                              : (tr_act)TR_WAIT(self->items[i].seconds);
    return self;
}

// From compiling it to its end.
static double play_through(playground *self, tr_act_kind kind) {
    const tr_act all = {.kind = kind, .seconds = 0.1f, .steps = self->extra, .count = self->count};
    tr_play(self->world, self->items[0].node, &all);
    tr_world_advance(self->world, 3 * TR_SECOND * self->count, NULL, 0);
    return self->calls;
}

static void pile_on(playground *self, playground_item *item) {
    playground_item piled = *item;
    piled.node = self->items[0].node;
    loop_move_by(self, &piled);
}

// clang-format off
#define JOBS(X) \
    X(start, "actions-start", "runs", 1000, playground_of_boxes(size, NULL), IN_ORDER(start_move)) \
    X(restart, "actions-restart-tree", "runs", 1000, playground_of_boxes(size, NULL), IN_ORDER(restart_tree)) \
    X(finish, "actions-finish", "runs", 1000, playground_of_boxes(size, NULL), IN_ORDER(start_and_finish)) \
    X(retime, "actions-retime", "runs", 1000, playground_of_boxes(size, loop_tree), IN_ORDER(retime)) \
    X(seek, "actions-seek", "runs", 1000, playground_of_boxes(size, loop_tree), IN_ORDER(seek)) \
    X(stop, "actions-stop-tag", "runs", 1000, playground_of_boxes(size, NULL), stop_by_tag(self)) \
    X(destroy, "actions-destroy", "nodes", 1000, playground_of_boxes(size, spark), A_TICK) \
    X(ambient, "actions-ambient", "nodes", 1000, playground_of_boxes(size, sway), A_TICK) \
    X(sequence, "actions-long-sequence", "steps", 200, with_steps(size, true), play_through(self, TR_ACT_SEQUENCE)) \
    X(group, "actions-wide-group", "steps", 100, with_steps(size, false), play_through(self, TR_ACT_STAGGER)) \
    X(pile, "actions-on-one-node", "runs", 10, playground_of_boxes(size, pile_on), A_TICK)
// clang-format on

JOBS(PLAYGROUND_FUNCTIONS)

const sweep_feature sweep_actions[] = {LOOPS(LOOP_ROW) JOBS(PLAYGROUND_ROW){0}};
