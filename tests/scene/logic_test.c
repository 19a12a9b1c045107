// Behaviours, events and state machines.
#include "support/world.h"

#include <string.h>
#include <troupe/action.h>
#include <troupe/event.h>
#include <troupe/machine.h>

static char diary[64];

static void write_down(const char *text) { strncat(diary, text, sizeof diary - strlen(diary) - 1); }

static void assert_diary(const char *expected) {
    assert_string_equal(diary, expected);
    diary[0] = 0;
}

static void on_start(tr_world *world, tr_node node, void *state) {
    (void)state;
    TR_PLAY(world, node, TR_MOVE_BY(1, {60, 0, 0}));
    write_down("s");
}

static void on_tick(tr_world *world, tr_node node, void *state) {
    write_down(tr_node_position(world, node).x > 0 ? "T" : "t");
    if (--*(int *)state == 0) tr_node_destroy(world, node);
}

static void on_late_tick(tr_world *world, tr_node node, void *state) {
    (void)state;
    write_down(tr_node_position(world, node).x > 0 ? "L" : "l");
}

static const tr_behaviour countdown = {sizeof(int), on_start, on_tick, on_late_tick};

WORLD_TEST(behaviours_run_around_motion_and_end_with_their_node) {
    const tr_node brief = plain_node(world), lasting = plain_node(world);
    *(int *)tr_attach(world, brief, &countdown) = 2;
    *(int *)tr_attach(world, lasting, &countdown) = 9;
    run_ticks(world, 3);
    assert_diary("ststLL"
                 "TTL"
                 "TL");
    assert_null(tr_attached(world, plain_node(world), &countdown));
    assert_null(tr_attach(world, brief, &countdown));
    assert_int_equal(*(int *)tr_attached(world, lasting, &countdown), 6);
    tr_detach(world, lasting, &countdown);
    tr_world_tick(world);
    assert_diary("");
}

static void hear(tr_world *world, const tr_event *event, void *data) {
    (void)world, (void)event;
    write_down(data);
}

static void rearrange(tr_world *world, const tr_event *event, void *data) {
    tr_unsubscribe(world, *(const tr_subscription *)data);
    tr_subscribe(world, (tr_node){0}, event->topic, hear, "n");
    tr_subscribe(world, (tr_node){0}, "echo", hear, "e");
    tr_publish(world, &(tr_event){.topic = "echo"});
}

WORLD_TEST(subscribers_hear_in_order_until_they_or_their_owners_end) {
    const tr_node owner = plain_node(world);
    tr_subscription last = {0};
    tr_subscribe(world, owner, "hit", hear, "a");
    tr_subscribe(world, owner, "hit", rearrange, &last);
    tr_subscribe(world, (tr_node){0}, "hit", hear, "b");
    last = tr_subscribe(world, (tr_node){0}, "hit", hear, "x");
    tr_publish(world, &(tr_event){.topic = "miss"});
    tr_publish(world, &(tr_event){.topic = "hit"});
    assert_diary("aeb");
    tr_node_destroy(world, owner);
    plain_node(world);
    tr_unsubscribe(world, last);
    tr_publish(world, &(tr_event){.topic = "hit"});
    assert_diary("bn");
}

WORLD_TEST(coming_and_going_allocates_nothing_once_warm) {
    size_t before = 0;
    for (int i = 0; i < 1000; i++) {
        if (i == 100) before = allocation_count();
        const tr_node node = plain_node(world);
        tr_subscribe(world, node, "never", hear, "");
        *(int *)tr_attach(world, node, &countdown) = 3;
        tr_world_tick(world);
    }
    assert_int_equal(allocation_count(), before);
    diary[0] = 0;
}

enum { SHUT, OPENING, OPEN };

static void leave(tr_world *world, void *data) {
    (void)world, (void)data;
    write_down("<");
}

static void wait_a_while(tr_world *world, void *data) {
    if (tr_machine_seconds(world, data) >= 0.5f) tr_machine_go(world, data, OPENING);
}

static void pass_through(tr_world *world, void *data) {
    tr_machine_go(world, data, OPEN);
    write_down("opening");
}

WORLD_TEST(a_machine_enters_ticks_and_exits_in_order) {
    static const tr_state states[] = {{"shut", NULL, wait_a_while, leave},
                                      {"opening", pass_through, NULL, leave},
                                      {"open", NULL, NULL, leave}};
    tr_machine door;
    tr_machine_start(world, &door, states, SHUT, &door);
    for (int tick = 0; tick < 30; tick++) {
        assert_string_equal(tr_machine_name(&door), "shut");
        tr_world_tick(world);
        tr_machine_tick(world, &door);
    }
    assert_string_equal(tr_machine_name(&door), "open");
    assert_diary("<opening<");
}

WORLD_TEST(behaviours_are_found_and_ticked_as_others_come_and_go) {
    enum { COUNT = 100 };
    static const tr_behaviour kinds[] = {{sizeof(int), .tick = count_call},
                                         {sizeof(int), .tick = count_call}};
    tr_node nodes[COUNT];
    int born[COUNT][2] = {{0}}; // the tick, counted from 1, or 0 if there is none
    for (int i = 0; i < COUNT; i++) nodes[i] = plain_node(world);
    for (int tick = 1; tick < 1000; tick++) {
        const int at = tr_random_int(tr_world_random(world), 0, COUNT - 1), kind = tick % 2;
        born[at][kind] = tick % 5 ? tick : 0;
        if (tick % 5)
            tr_attach(world, nodes[at], &kinds[kind]);
        else
            tr_detach(world, nodes[at], &kinds[kind]);
        if (tick % 7 == 0) {
            tr_node_destroy(world, nodes[at]);
            nodes[at] = plain_node(world);
            born[at][0] = born[at][1] = 0;
        }
        tr_world_tick(world);
        for (int i = 0; i < COUNT; i++) {
            const int *age = tr_attached(world, nodes[i], &kinds[kind]);
            assert_int_equal(age ? tick + 1 - *age : 0, born[i][kind]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(behaviours_run_around_motion_and_end_with_their_node),
        cmocka_unit_test(subscribers_hear_in_order_until_they_or_their_owners_end),
        cmocka_unit_test(coming_and_going_allocates_nothing_once_warm),
        cmocka_unit_test(a_machine_enters_ticks_and_exits_in_order),
        cmocka_unit_test(behaviours_are_found_and_ticked_as_others_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
