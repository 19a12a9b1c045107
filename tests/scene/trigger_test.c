#include "support/test.h"

#include <troupe/pick.h>
#include <troupe/trigger.h>

#include <string.h>

typedef struct stage {
    tr_world *world;
    tr_node zone, hero;
    int enters, exits;
    tr_event last;
} stage;

static void note(tr_world *world __attribute__((unused)), const tr_event *event, void *data) {
    stage *s = data;
    s->last = *event;
    s->enters += strcmp(event->topic, TR_TRIGGER_ENTER) == 0;
    s->exits += strcmp(event->topic, TR_TRIGGER_EXIT) == 0;
}

static void set_up(stage *s) {
    *s = (stage){.world = tr_world_create(NULL)};
    s->zone = tr_node_create(
        s->world,
        &(tr_node_def){.rotation = {0, 45, 0},
                       .collider = {.shape = TR_BOX, .size = {4, 4, 4}, .trigger = true}});
    s->hero = tr_node_create(s->world,
                             &(tr_node_def){.position = {9, 0, 0},
                                            .collider = {.shape = TR_CAPSULE, .size = {1, 2, 1}}});
    tr_subscribe(s->world, (tr_node){0}, TR_TRIGGER_ENTER, note, s);
    tr_subscribe(s->world, (tr_node){0}, TR_TRIGGER_EXIT, note, s);
}

static void walk_to(stage *s, float x, float z) {
    tr_node_set_position(s->world, s->hero, tr_v3(x, 0, z));
    tr_world_tick(s->world);
}

TEST(a_visit_is_one_enter_and_one_exit_by_true_shapes) {
    stage s;
    set_up(&s);
    walk_to(&s, 2, 2); // inside the box that holds the turned zone
    assert_int_equal(s.enters, 0);
    walk_to(&s, 3.3f, 0);
    assert_true(tr_node_is(s.last.node, s.zone) && tr_node_is(s.last.other, s.hero));
    const size_t allocations = allocation_count();
    walk_to(&s, 0, 0);
    tr_world_tick(s.world);
    assert_true(s.enters == 1 && s.exits == 0 && tr_trigger_holds(s.world, s.zone, s.hero));
    walk_to(&s, 3.4f, 0);
    assert_true(s.enters == 1 && s.exits == 1 && !tr_trigger_holds(s.world, s.zone, s.hero));
    assert_int_equal(allocation_count(), allocations);
    tr_world_destroy(s.world);
}

TEST(a_visit_ends_when_either_side_does) {
    for (int ending = 0; ending < 4; ending++) {
        stage s;
        set_up(&s);
        walk_to(&s, 0, 0);
        const tr_node ended = ending & 1 ? s.zone : s.hero;
        if (ending & 2)
            tr_collider_set(s.world, ended, NULL);
        else
            tr_node_destroy(s.world, ended);
        tr_world_tick(s.world);
        assert_true(s.enters == 1 && s.exits == 1);
        assert_true(tr_node_is(s.last.node, s.zone) && tr_node_is(s.last.other, s.hero));
        tr_world_destroy(s.world);
    }
}

TEST(a_node_that_takes_a_visitors_slot_is_a_new_visitor) {
    stage s;
    set_up(&s);
    walk_to(&s, 0, 0);
    tr_node_destroy(s.world, s.hero);
    const tr_node heir = tr_node_create(s.world, &(tr_node_def){.collider = {.shape = TR_SPHERE}});
    tr_world_tick(s.world);
    assert_int_equal(heir.slot, s.hero.slot);
    assert_true(s.enters == 2 && s.exits == 1 && tr_node_is(s.last.other, heir));
    tr_world_destroy(s.world);
}

static void collect(tr_world *world, const tr_event *event, void *data __attribute__((unused))) {
    tr_node_destroy(world, event->node);
}

TEST(a_subscriber_may_destroy_the_trigger) {
    stage s;
    set_up(&s);
    tr_subscribe(s.world, (tr_node){0}, TR_TRIGGER_ENTER, collect, NULL);
    walk_to(&s, 0, 0);
    tr_world_tick(s.world);
    assert_true(s.enters == 1 && s.exits == 1 && !tr_node_alive(s.world, s.zone));
    tr_world_destroy(s.world);
}

TEST(a_trigger_does_not_report_its_own_family) {
    stage s;
    set_up(&s);
    tr_node_create(s.world, &(tr_node_def){.parent = s.zone, .collider = {.shape = TR_BOX}});
    tr_node_create(s.world, &(tr_node_def){.parent = s.hero,
                                           .collider = {.shape = TR_SPHERE, .trigger = true}});
    tr_world_tick(s.world);
    assert_int_equal(s.enters, 0);
    tr_world_destroy(s.world);
}

TEST(among_many_a_few_changes_give_the_visits_that_a_fresh_look_would) {
    enum { COUNT = 80 };
    tr_world *world = tr_world_create(NULL);
    tr_random random = tr_random_seeded(1);
    tr_node nodes[COUNT] = {0}; // balls of radius 0.5, of which the even ones are triggers
    int held = 0;
    for (int round = 0; round < 300; round++) {
        for (int change = round % 50 ? round % 3 : 200; change > 0; change--) {
            const int i = tr_random_int(&random, 0, COUNT - 1);
            const tr_vec3 place = tr_scale(tr_random_direction(&random), 2);
            if (tr_random_chance(&random, 0.3f)) tr_node_destroy(world, nodes[i]);
            if (!tr_node_alive(world, nodes[i]))
                nodes[i] = tr_node_create(
                    world, &(tr_node_def){.collider = {TR_SPHERE, .trigger = i % 2 == 0}});
            tr_node_set_position(world, nodes[i], place);
        }
        tr_world_tick(world);
        for (int zone = 0; zone < COUNT; zone += 2)
            for (int other = 1; other < COUNT; other += 2) {
                const float apart = tr_distance(tr_node_position(world, nodes[zone]),
                                                tr_node_position(world, nodes[other]));
                if (!nodes[zone].slot || !nodes[other].slot || fabsf(apart - 1) < 1e-3f) continue;
                assert_int_equal(tr_trigger_holds(world, nodes[zone], nodes[other]), apart < 1);
                held += apart < 1;
            }
    }
    assert_true(held > 1000);
    tr_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_visit_is_one_enter_and_one_exit_by_true_shapes),
        cmocka_unit_test(a_visit_ends_when_either_side_does),
        cmocka_unit_test(a_node_that_takes_a_visitors_slot_is_a_new_visitor),
        cmocka_unit_test(a_subscriber_may_destroy_the_trigger),
        cmocka_unit_test(a_trigger_does_not_report_its_own_family),
        cmocka_unit_test(among_many_a_few_changes_give_the_visits_that_a_fresh_look_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
