// Events, timers, behaviours and state machines.
#include "sweep/features/playground.h"

static void hear(tr_world *world, const tr_event *event, void *data) {
    playground_count(world, event->node, data);
}

static void listen_to_all(playground *self, playground_item *item) {
    tr_unsubscribe(self->world, item->subscription);
    item->subscription = tr_subscribe(self->world, item->node, "alarm", hear, self);
}

static double sound_alarm(playground *self) {
    tr_publish(self->world, &(tr_event){.topic = "alarm"});
    return self->calls;
}

static void listen_to_own(playground *self, playground_item *item) {
    tr_subscribe(self->world, item->node, item->name, hear, self);
}

static void publish_own(playground *self, playground_item *item) {
    tr_publish(self->world, &(tr_event){.topic = item->name});
}

static void replace_node(playground *self, playground_item *item) {
    tr_node_destroy(self->world, item->node);
    item->node = tr_node_create(self->world, &(tr_node_def){0});
}

static void replace_listener(playground *self, playground_item *item) {
    replace_node(self, item);
    tr_subscribe(self->world, item->node, "alarm", hear, self);
}

static void repeat(playground *self, playground_item *item) {
    tr_every(self->world, item->node, item->seconds, playground_count, self);
}

static void repeat_on_first(playground *self, playground_item *item) {
    tr_every(self->world, self->items[0].node, item->seconds, playground_count, self);
}

static void repeat_together(playground *self, playground_item *item) {
    tr_every(self->world, item->node, 1.0f / TR_TICKS_PER_SECOND, playground_count, self);
}

static void postpone(playground *self, playground_item *item) {
    tr_run_stop(self->world, item->run);
    item->run =
        tr_after(self->world, self->items[0].node, 9 + item->seconds, playground_count, self);
}

static void age(tr_world *world, tr_node node, void *data) {
    (void)node;
    *(float *)data += tr_delta(world);
}

static const tr_behaviour ageing = {.state_size = sizeof(float), .tick = age};
static const tr_behaviour ageing_late = {.state_size = sizeof(float), .late_tick = age};

static void attach(playground *self, playground_item *item) {
    tr_attach(self->world, item->node, &ageing);
    if (item->node.slot % 4 == 0) tr_attach(self->world, item->node, &ageing_late);
}

static void look_up(playground *self, playground_item *item) {
    item->value = *(const float *)tr_attached(self->world, item->node, &ageing);
}

// One node is replaced in each tick.
static double turn_over(playground *self) {
    playground_item *item = &self->items[self->turn * 7919 % self->count];
    replace_node(self, item);
    attach(self, item);
    return playground_tick(self);
}

typedef struct guard {
    tr_machine machine;
    float patience;
} guard;

static void wait_and_change(tr_world *world, void *data) {
    guard *self = data;
    if (tr_machine_seconds(world, &self->machine) > self->patience)
        tr_machine_go(world, &self->machine, !self->machine.current);
}

static void think(tr_world *world, tr_node node, void *data) {
    (void)node;
    tr_machine_tick(world, &((guard *)data)->machine);
}

static void add_guard(playground *self, playground_item *item) {
    static const tr_state states[] = {{"stand", .tick = wait_and_change},
                                      {"patrol", .tick = wait_and_change}};
    static const tr_behaviour guarding = {.state_size = sizeof(guard), .tick = think};
    guard *added = tr_attach(self->world, item->node, &guarding);
    added->patience = item->seconds;
    tr_machine_start(self->world, &added->machine, states, 0, added);
}

// clang-format off
#define JOB(X, id, name, item, usual, fn, work) \
    X(id, "logic-" name, item, usual, playground_of_boxes(size, fn), work)
#define JOBS(X) \
    JOB(X, publish, "publish", "listeners", 1000, listen_to_all, sound_alarm(self)) \
    JOB(X, topics, "topics", "topics", 200, listen_to_own, playground_each(self, publish_own, true)->calls) \
    JOB(X, subscribe, "subscribe", "listeners", 1000, listen_to_all, SHUFFLED(listen_to_all)) \
    JOB(X, owners, "owners-die", "listeners", 1000, NULL, sound_alarm(playground_each(self, replace_listener, true))) \
    JOB(X, timers, "timers", "timers", 1000, repeat, A_TICK) \
    JOB(X, owned, "timers-one-owner", "timers", 200, repeat_on_first, A_TICK) \
    JOB(X, together, "timers-together", "timers", 200, repeat_together, A_TICK) \
    JOB(X, postpone, "timers-restart", "timers", 200, postpone, SHUFFLED(postpone)) \
    JOB(X, behaviours, "behaviours", "nodes", 1000, attach, A_TICK) \
    JOB(X, attach, "behaviours-attach", "nodes", 1000, attach, playground_tick(playground_each(self, attach, true))) \
    JOB(X, look_up, "behaviours-find", "nodes", 1000, attach, SHUFFLED(look_up)) \
    JOB(X, turn_over, "behaviours-end", "nodes", 1000, attach, turn_over(self)) \
    JOB(X, machines, "machines", "machines", 1000, add_guard, A_TICK)
// clang-format on

JOBS(PLAYGROUND_FUNCTIONS)

const sweep_feature sweep_logic[] = {JOBS(PLAYGROUND_ROW){0}};
