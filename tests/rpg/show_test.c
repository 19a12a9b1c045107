// What a battle shows: the weapon in hand, marks, lobs, and effects that end by themselves.
#include "rpg/arena.h"

#include <troupe/particles.h>

static const char yaml[] = ARENA_RULES ARENA_SKILLS
    "  whirl: {kind: area, motion: spin, damage: 1, radius: 3}\n"
    "  stamp: {kind: strike, motion: slam, damage: 1, range: 3}\n"
    "  blaze: {kind: area, damage: 1, element: fire, range: 6, on_hit: {status: ward}}\n"
    "  puddle: {kind: area, damage: 1, element: fire, range: 6, duration: 2}\n"
    "  fan: {kind: projectile, damage: 1, element: fire, count: 3, arc: 40}\n"
    "  rush: {kind: dash, damage: 1, range: 1}\n"
    "  drum: {kind: aura, duration: 2, bonuses: {armor: 1}}\n"
    "  call: {kind: summon, summons: post, duration: 1}\n"
    "  mortar: {kind: area, damage: 1, range: 9, windup: 1, projectile: fireball}\n"
    "statuses:\n"
    "  daze: {duration: 1, stun: true}\n"
    "  ward: {duration: 2, shield: 5}\n"
    "items:\n"
    "  blade: {type: weapon, attack: jab, prefab: sword}\n"
    "  pebble: {type: weapon, attack: jab, prefab: gem}\n" ARENA_ENEMIES;

static tr_node tagged(const arena *a, const char *tag) {
    tr_node node = {0};
    while ((node = tr_node_next(a->world, node)).slot)
        if (strcmp(tr_node_tag(a->world, node), tag) == 0) break;
    return node;
}

static void wear(arena *a, const char *id) {
    a->saga->worn[0] =
        id ? (tr_stack){campaign_get(a->campaign, TR_ITEM_DEFS, id), .count = 1} : (tr_stack){0};
    tick_with(a, NULL, 0);
}

ARENA_TEST(the_worn_weapon_takes_the_place_of_what_the_hand_holds) {
    const tr_node hand = tr_node_create(
        a->world, &(tr_node_def){.tag = "grip", .parent = a->hero->node, .position = {0, 1, 0}});
    const tr_node stick = tr_node_create(a->world, &(tr_node_def){.parent = hand});
    const size_t nodes = tr_node_count(a->world);
    freeze(a, true);
    wear(a, "blade");
    assert_true(tr_node_hidden(a->world, stick));
    const tr_node frame = tr_node_first_child(a->world, tagged(a, "held"));
    const tr_vec3 middle = tr_node_world_position(a->world, frame);
    assert_true(middle.x > 0.3f); // the hero faces +x
    assert_near(middle.y, 1, 1e-3);
    assert_near(middle.z, 0, 1e-3);

    wear(a, "pebble");
    assert_false(tr_node_hidden(a->world, stick));
    wear(a, "blade");
    wear(a, NULL);
    assert_false(tr_node_hidden(a->world, stick));
    assert_int_equal(tr_node_count(a->world), nodes);
}

ARENA_TEST(marks_last_as_long_as_their_statuses) {
    tr_actor *post = spawn(a, "post", 3, 0);
    const size_t bare = tr_node_count(a->world);
    afflict(a, post, "ward");
    pass(a, 0.1f);
    const size_t warded = tr_node_count(a->world);
    assert_true(warded > bare);
    afflict(a, post, "daze");
    pass(a, 0.1f);
    assert_true(tr_node_count(a->world) > warded);
    pass(a, 1.2f);
    assert_int_equal(tr_node_count(a->world), warded);
    pass(a, 1);
    assert_int_equal(tr_node_count(a->world), bare);
}

ARENA_TEST(a_lob_comes_down_on_its_area_unless_its_thrower_is_stopped) {
    use_at(a, "mortar", 8, 0);
    pass(a, 0.98f);
    const tr_node shell = tr_node_first_child(a->world, tagged(a, "lobbed"));
    assert_true(tr_distance(tr_node_position(a->world, shell), tr_v3(8, 0, 0)) < 0.6f);
    pass(a, 1);
    assert_int_equal(count_tagged(a, "lobbed"), 0);

    use_at(a, "mortar", 8, 0);
    pass(a, 0.8f);
    assert_int_equal(count_tagged(a, "lobbed"), 1);
    afflict(a, a->hero, "daze");
    assert_int_equal(count_tagged(a, "lobbed"), 0);
}

ARENA_TEST(a_new_level_is_celebrated_once) {
    pass(a, 0.1f);
    assert_int_equal(tr_particle_count(a->world), 0);
    tr_saga_gain_experience(a->saga, tr_saga_experience_needed(a->saga));
    pass(a, 0.1f);
    assert_true(tr_particle_count(a->world) > 0);
    pass(a, 2);
    assert_int_equal(tr_particle_count(a->world), 0);
}

static void use_every_skill(arena *a) {
    const char *const skills[] = {"jab", "whirl", "stamp",  "blaze", "puddle",
                                  "fan", "drum",  "mortar", "rush"};
    for (size_t i = 0; i < TR_COUNT(skills); i++) {
        place_hero(a, 0, 0);
        use_at(a, skills[i], 1.5f, 0);
        pass(a, 3.5f);
    }
}

ARENA_TEST(every_effect_ends_by_itself_and_allocates_nothing_once_warm) {
    spawn(a, "post", 1.5f, 0);
    const size_t nodes = tr_node_count(a->world);
    use_every_skill(a);
    use_every_skill(a);
    const size_t allocations = allocation_count();
    use_every_skill(a);
    assert_int_equal(allocation_count(), allocations);
    use_at(a, "call", 1.5f, 0); // a new fighter may allocate
    pass(a, 3.5f);
    assert_int_equal(tr_node_count(a->world), nodes);
    assert_int_equal(tr_particle_count(a->world), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worn_weapon_takes_the_place_of_what_the_hand_holds),
        cmocka_unit_test(marks_last_as_long_as_their_statuses),
        cmocka_unit_test(a_lob_comes_down_on_its_area_unless_its_thrower_is_stopped),
        cmocka_unit_test(a_new_level_is_celebrated_once),
        cmocka_unit_test(every_effect_ends_by_itself_and_allocates_nothing_once_warm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
