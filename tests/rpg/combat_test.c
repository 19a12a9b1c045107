// Blows, the hero's attack, knock-back, death and statuses.
#include "rpg/arena.h"

static const char yaml[] = ARENA_RULES ARENA_SKILLS
    "  shoot: {kind: projectile, damage: damage, range: 12, speed: 20, windup: 0.2}\n"
    "  shove: {kind: strike, damage: 1, range: 2, knockback: 3, windup: 0}\n"
    "  hex: {kind: strike, damage: 1, range: 2, windup: 0,\n"
    "        on_hit: [{status: burn}, {set_flag: hexed}, {if: {flag: hexed}, do: {damage: 4}}]}\n"
    "statuses:\n"
    "  burn: {duration: 2, damage: damage / 2, element: fire, stacking: refresh}\n"
    "  bleed: {duration: 2, damage: 1, stacking: add, max_stacks: 3}\n"
    "  mend: {duration: 2, damage: -5, stacking: extend}\n"
    "  daze: {duration: 1, stun: true, stacking: ignore}\n"
    "  ward: {duration: 9, shield: 40}\n"
    "  slow: {duration: 1, bonuses: {move_speed: -50%}}\n"
    "  haste: {duration: 5, bonuses: {attack_speed: 100}}\n"
    "items:\n"
    "  bow: {type: weapon, attack: shoot}\n"
    "  rock: {type: consumable, do: {damage: 30}}\n"
    "  potion: {type: consumable, do: {heal: max_health / 5}}\n"
    "  ether: {type: consumable, do: {restore_mana: 25}}\n"
    "  purse: {type: consumable, do: {gold: 5}}\n" ARENA_ENEMIES
    "  knight: {sight: 0.1, wander: 0, skills: [], stats: {armor: 50, fire_resistance: 90}}\n"
    "  wolf: {sight: 10, leash: 30, wander: 0, skills: [bite]}\n"
    "  king: {sight: 0.1, wander: 0, skills: [], boss: true, stats: {move_speed: 0}}\n";

static void hold_interact(arena *a, bool down) {
    const tr_input input = {TR_INPUT_CONTROL, .command = "interact",
                            .amount = down * TR_FULLY_DOWN};
    tick_with(a, &input, 1);
}

TEST(blows_vary_within_the_spread_and_are_critical_by_chance) {
    const tr_rules rules = {.damage_spread = 0.2f};
    const tr_stats stats = {{[TR_CRIT_CHANCE] = 25, [TR_CRIT_DAMAGE] = 300}};
    tr_random random = tr_random_seeded(7);
    tr_range plain = {INFINITY, 0};
    int criticals = 0;
    for (int i = 0; i < 4000; i++) {
        const tr_blow blow = tr_blow_roll(&rules, &stats, 10, NULL, &random);
        const float amount = blow.critical ? blow.amount / 3 : blow.amount;
        plain = (tr_range){tr_min(plain.min, amount), tr_max(plain.max, amount)};
        criticals += blow.critical;
    }
    assert_near(plain.min, 8, 0.02);
    assert_near(plain.max, 12, 0.02);
    assert_in_range(criticals, 900, 1100);
}

ARENA_TEST(armour_meets_plain_damage_and_resistance_meets_its_element) {
    const tr_rules *rules = &a->campaign->rules;
    const tr_element_def *fire = campaign_get(a->campaign, TR_ELEMENTS, "fire");
    const tr_blow plain = {.amount = 60}, fiery = {60, .element = fire};
    tr_stats stats = spawn(a, "knight", 5, 0)->stats;
    assert_near(tr_blow_mitigated(rules, plain, 1, &stats), 30, 1e-4);
    assert_near(tr_blow_mitigated(rules, plain, 2, &stats), 40, 1e-4);
    assert_near(tr_blow_mitigated(rules, fiery, 1, &stats), 15, 1e-4); // 90 is cut to 75
    stats.of[fire->resistance->entry.index] = -50;
    assert_near(tr_blow_mitigated(rules, fiery, 1, &stats), 90, 1e-4);
}

TEST(shields_absorb_in_order_and_by_the_stack) {
    tr_affliction shields[] = {
        {.stacks = 1}, {.stacks = 2, .shield = 5}, {.stacks = 1, .shield = 8}};
    assert_near(tr_blow_absorbed(12, shields, 3), 0, 0);
    assert_near(shields[1].shield, 0, 0);
    assert_near(shields[2].shield, 6, 0);
    assert_near(tr_blow_absorbed(10, shields, 3), 4, 0);
}

ARENA_TEST(the_hero_walks_up_and_attacks_for_as_long_as_it_is_told) {
    const tr_actor *post = spawn(a, "post", 4, 0);
    assert_string_equal(tr_node_name(a->world, post->node), "post");
    assert_string_equal(tr_node_tag(a->world, post->node), "enemy");
    hold_interact(a, true);
    hold_interact(a, false);
    pass(a, 2);
    assert_health(post, 90);
    assert_near(a->hero->position.x, 2.4, 0.1);
    hold_interact(a, true);
    pass(a, 1.9f); // swings begin at 0, 0.5, 1 and 1.5
    assert_health(post, 50);
}

ARENA_TEST(a_bow_attacks_from_its_own_range) {
    const tr_actor *post = spawn(a, "post", 10, 0);
    const tr_item_def *bow = campaign_get(a->campaign, TR_ITEM_DEFS, "bow");
    a->saga->worn[bow->type->slot->entry.index] = (tr_stack){bow, .count = 1};
    tr_saga_settle(a->saga);
    hold_interact(a, true);
    hold_interact(a, false);
    pass(a, 1);
    assert_health(post, 90);
    assert_near(a->hero->position.x, 0, 0);
}

ARENA_TEST(attack_speed_shortens_wind_up_and_recovery) {
    const tr_actor *post = spawn(a, "post", 1.5f, 0);
    afflict(a, NULL, "haste");
    use_at(a, "bite", 1, 0);
    pass(a, 0.23f);
    assert_health(post, 100);
    pass(a, 0.02f);
    assert_health(post, 90);
    assert_non_null(a->hero->cast.skill);
    pass(a, 0.25f);
    assert_null(a->hero->cast.skill);
}

ARENA_TEST(a_blow_misses_a_target_that_has_left_its_reach) {
    tr_actor *post = spawn(a, "post", 1.5f, 0);
    tr_battle_use(a->battle, a->hero, skill_def(a, "jab"), post, NULL);
    tr_node_teleport(a->world, post->node, tr_v3(2, 0, 0));
    pass(a, 1);
    assert_health(post, 100);
}

ARENA_TEST(knock_back_stops_at_walls_and_spares_bosses) {
    const tr_actor *loose = spawn(a, "post", 0, 1.5f), *pinned = spawn(a, "post", 1.5f, 0);
    const tr_actor *king = spawn(a, "king", -1.5f, 0);
    wall(a, 3, -2, 2);
    const tr_actor *const all[] = {loose, pinned, king};
    for (size_t i = 0; i < TR_COUNT(all); i++) {
        use_at(a, "shove", all[i]->position.x, all[i]->position.z);
        pass(a, 1);
        assert_health(all[i], 99);
    }
    assert_vec3_near(loose->position, tr_v3(0, 0, 4.5f), 0.01);
    assert_vec3_near(pinned->position, tr_v3(2.6f, 0, 0), 0.02);
    assert_vec3_near(king->position, tr_v3(-1.5f, 0, 0), 0);
}

ARENA_TEST(the_dead_are_reported_once_and_fade_away) {
    tr_actor *post = spawn(a, "post", 3, 0);
    const tr_node node = post->node;
    for (int i = 0; i < 6; i++) apply_item(a, "rock", a->hero, post);
    assert_int_equal(a->deaths, 1);
    assert_true(a->dead == post && a->killer == a->hero && !post->alive);
    assert_null(tr_battle_actor_of(a->battle, node));
    assert_null(tr_battle_next(a->battle, a->hero));
    pass(a, 2);
    assert_near(tr_node_opacity(a->world, node), 0.4, 0.02);
    pass(a, 1);
    assert_false(tr_node_alive(a->world, node));
    assert_ptr_equal(spawn(a, "wolf", 9, 9), post);
}

ARENA_TEST(the_hero_falls_and_rises_with_the_saga) {
    const tr_actor *wolf = spawn(a, "wolf", 3, 0);
    a->saga->health = 15;
    pass(a, 3);
    assert_true(a->deaths == 1 && a->dead == a->hero && a->killer == wolf);
    assert_near(a->saga->health, 0, 0);
    assert_null(wolf->prey);
    const tr_input up = {TR_INPUT_CONTROL, .command = "move_up", .amount = TR_FULLY_DOWN};
    tick_with(a, &up, 1);
    pass(a, 0.2f);
    assert_vec3_near(a->hero->position, tr_v3(0, 0, 0), 0);
    tr_saga_respawn(a->saga);
    pass(a, 0.2f);
    assert_true(a->hero->alive && tr_length(a->hero->position) > 0.5f);
}

ARENA_TEST(traps_and_potions_act_on_the_saga_at_once) {
    a->saga->mana = 90;
    assert_true(apply_item(a, "rock", NULL, NULL));
    assert_near(a->saga->health, 70, 0);
    assert_true(apply_item(a, "potion", NULL, NULL) && apply_item(a, "ether", NULL, NULL));
    assert_near(a->saga->health, 90, 0);
    assert_near(a->saga->mana, 100, 0);
    assert_false(apply_item(a, "purse", NULL, NULL));
}

ARENA_TEST(a_hit_hands_on_the_effects_that_are_not_the_battles) {
    const tr_actor *post = spawn(a, "post", 1.5f, 0);
    use_at(a, "hex", 1, 0);
    tick_with(a, NULL, 0);
    assert_true(a->effects == 1 && a->source == a->hero && a->target == post);
    assert_near(post->health, 95, 0.1);
    pass(a, 3);
    assert_health(post, 85);
}

ARENA_TEST(each_way_of_stacking_follows_its_rule) {
    tr_actor *burnt = spawn(a, "post", 5, 0), *cut = spawn(a, "post", 7, 0);
    tr_actor *dazed = spawn(a, "post", 9, 0);
    a->saga->health = 50;
    afflict(a, burnt, "burn");
    for (int i = 0; i < 5; i++) afflict(a, cut, "bleed");
    afflict(a, NULL, "mend");
    afflict(a, dazed, "daze");
    pass(a, 0.5f);
    afflict(a, burnt, "burn");
    afflict(a, NULL, "mend");
    afflict(a, dazed, "daze");
    assert_int_equal(a->saga->afflictions.count, 1);
    pass(a, 0.5f);
    assert_false(dazed->stunned);
    pass(a, 4);
    assert_health(burnt, 100 - 5 * 2.5);
    assert_health(cut, 100 - 3 * 2);
    assert_near(a->saga->health, 50 + 5 * 4, 0.01);
    assert_int_equal(a->saga->afflictions.count, 0);
}

ARENA_TEST(a_shield_takes_damage_until_it_breaks) {
    afflict(a, NULL, "ward");
    apply_item(a, "rock", NULL, NULL);
    assert_health(a->hero, 100);
    assert_near(a->hero->shield, 10, 0);
    apply_item(a, "rock", NULL, NULL);
    assert_health(a->hero, 80);
    assert_int_equal(a->saga->afflictions.count, 0);
}

ARENA_TEST(a_slow_hero_covers_less_ground) {
    const tr_input up = {TR_INPUT_CONTROL, .command = "move_up", .amount = TR_FULLY_DOWN};
    afflict(a, NULL, "slow");
    tick_with(a, &up, 1);
    pass(a, 2);
    assert_near(tr_length(a->hero->position), 2 + 4, 0.1);
    assert_near(a->saga->stats.of[TR_MOVE_SPEED], 4, 0);
}

ARENA_TEST(a_stun_interrupts_but_not_a_boss) {
    tr_actor *wolf = spawn(a, "wolf", 1.4f, 0), *king = spawn(a, "king", -9, 0);
    pass(a, 0.4f);
    assert_int_equal(count_tagged(a, "telegraph"), 1);
    afflict(a, wolf, "daze");
    afflict(a, king, "daze");
    assert_true(wolf->stunned && !wolf->cast.skill && !king->stunned);
    assert_int_equal(count_tagged(a, "telegraph"), 0);
    pass(a, 1.4f);
    assert_health(a->hero, 100);
    pass(a, 0.3f);
    assert_health(a->hero, 90);
}

ARENA_TEST(nothing_changes_while_it_is_frozen) {
    tr_actor *wolf = spawn(a, "wolf", 8, 0);
    afflict(a, wolf, "bleed");
    use_at(a, "shoot", 8, 0);
    pass(a, 0.3f);
    freeze(a, true);
    const tr_actor before = *wolf;
    const uint64_t saga = tr_saga_hash(a->saga);
    pass(a, 3);
    assert_near(wolf->health, before.health, 0);
    assert_vec3_near(tr_node_position(a->world, wolf->node), before.position, 0);
    assert_true(tr_saga_hash(a->saga) == saga);
    assert_int_equal(tr_battle_readiness(a->battle, a->hero, skill_def(a, "jab")), TR_SKILL_UNABLE);
    freeze(a, false);
    pass(a, 0.5f);
    assert_near(wolf->health, before.health - 10.5, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blows_vary_within_the_spread_and_are_critical_by_chance),
        cmocka_unit_test(armour_meets_plain_damage_and_resistance_meets_its_element),
        cmocka_unit_test(shields_absorb_in_order_and_by_the_stack),
        cmocka_unit_test(the_hero_walks_up_and_attacks_for_as_long_as_it_is_told),
        cmocka_unit_test(a_bow_attacks_from_its_own_range),
        cmocka_unit_test(attack_speed_shortens_wind_up_and_recovery),
        cmocka_unit_test(a_blow_misses_a_target_that_has_left_its_reach),
        cmocka_unit_test(knock_back_stops_at_walls_and_spares_bosses),
        cmocka_unit_test(the_dead_are_reported_once_and_fade_away),
        cmocka_unit_test(the_hero_falls_and_rises_with_the_saga),
        cmocka_unit_test(traps_and_potions_act_on_the_saga_at_once),
        cmocka_unit_test(a_hit_hands_on_the_effects_that_are_not_the_battles),
        cmocka_unit_test(each_way_of_stacking_follows_its_rule),
        cmocka_unit_test(a_shield_takes_damage_until_it_breaks),
        cmocka_unit_test(a_slow_hero_covers_less_ground),
        cmocka_unit_test(a_stun_interrupts_but_not_a_boss),
        cmocka_unit_test(nothing_changes_while_it_is_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
