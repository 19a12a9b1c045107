// The seven kinds of skill, for the hero and for enemies.
#include "rpg/arena.h"

static const char yaml[] = ARENA_RULES ARENA_SKILLS
    "  cleave: {kind: strike, damage: 10 * rank, range: 2, arc: 120, max_rank: 3, cost: 20 * "
    "rank,\n"
    "           cooldown: 2, windup: 0.1, recovery: 0.2}\n"
    "  lance: {kind: projectile, damage: 10, range: 12, speed: 200, pierce: 1, windup: 0.3}\n"
    "  fan: {kind: projectile, damage: 10, range: 9, speed: 20, count: 3, arc: 90, windup: 0}\n"
    "  blast: {kind: area, damage: 10, range: 8, radius: 2, windup: 1, recovery: 9}\n"
    "  nova: {kind: area, damage: 10, range: 0, radius: 3, windup: 0}\n"
    "  pool: {kind: area, damage: 5, range: 8, radius: 2, duration: 2, interval: 0.5, windup: 0,\n"
    "         cooldown: 99}\n"
    "  rush: {kind: dash, damage: 10, range: 6, radius: 0.8, speed: 15, windup: 0.3, cooldown: 9}\n"
    "  call: {kind: summon, summons: hound, count: 2, duration: 8, windup: 0}\n"
    "  blaze: {kind: aura, damage: 2, radius: 4, duration: 3, interval: 1, windup: 0,\n"
    "          cooldown: 99, bonuses: {armor: 50}}\n"
    "  tough: {kind: passive, bonuses: {max_health: 50 * rank}}\n"
    "  rest: {kind: area, range: 0, radius: 1, windup: 0, on_self: {heal: 15}}\n"
    "  hail: {kind: area, damage: 10, range: 8, radius: 1, count: 5, scatter: 4, windup: 1,\n"
    "         recovery: 9}\n"
    "  puddles: {kind: area, damage: 10, range: 8, radius: 2, count: 3, scatter: 1, duration: "
    "1.5}\n"
    "  burst: {kind: area, damage: 30, radius: 2, windup: 1, fatal: true}\n"
    "  mend: {kind: area, range: 6, radius: 1, windup: 0.2, cooldown: 5, on_allies: {heal: 20}}\n"
    "  shove: {kind: strike, damage: 1, knockback: 3, windup: 0}\n" ARENA_ENEMIES
    "  cloud: {sight: 12, skills: [hail]}\n"
    "  bomb: {sight: 12, skills: [burst]}\n"
    "  nurse: {sight: 12, skills: [mend], stats: {move_speed: 0}}\n"
    "  turret: {sight: 12, leash: 14, wander: 3, rooted: true, skills: [bite]}\n"
    "  hound: {sight: 8, leash: 12, skills: [call, jab]}\n" // which a summon never casts
    "  sniper: {sight: 12, wander: 0, skills: [lance]}\n"
    "  mortar: {sight: 12, wander: 0, skills: [blast]}\n"
    "  spitter: {sight: 12, wander: 0, skills: [pool], stats: {move_speed: 0}}\n"
    "  boar: {sight: 12, wander: 0, skills: [rush], stats: {move_speed: 0}}\n"
    "  witch: {sight: 12, wander: 0, skills: [call, tough], stats: {move_speed: 0}}\n"
    "  priest: {sight: 12, wander: 0, skills: [blaze], stats: {move_speed: 0}}\n";

static tr_readiness readiness(const arena *a, const char *id) {
    return tr_battle_readiness(a->battle, a->hero, skill_def(a, id));
}

ARENA_TEST(a_skill_says_why_it_cannot_be_used) {
    const tr_skill_def *cleave = skill_def(a, "cleave");
    assert_int_equal(readiness(a, "cleave"), TR_SKILL_UNKNOWN);
    assert_int_equal(tr_battle_readiness(a->battle, a->hero, learnt(a, "tough")), TR_SKILL_UNKNOWN);
    a->saga->ranks[cleave->entry.index] = 3;
    use_at(a, "cleave", 1, 0);
    assert_near(a->saga->mana, 40, 0);
    assert_true(a->saga->skill_ready_at[cleave->entry.index] == 2 * TR_SECOND);
    assert_int_equal(tr_saga_deeds(a->saga, TR_DEED_CAST, "cleave"), 1);
    assert_int_equal(readiness(a, "jab"), TR_SKILL_BUSY);
    pass(a, 1.5f);
    assert_int_equal(readiness(a, "cleave"), TR_SKILL_COOLING);
    assert_near(tr_battle_cooldown(a->battle, a->hero, cleave), 0.5, 1e-5);
    pass(a, 0.5f);
    assert_int_equal(tr_battle_use(a->battle, a->hero, cleave, NULL, NULL), TR_SKILL_TOO_COSTLY);
    assert_near(a->saga->mana, 40, 0);
    assert_int_equal(readiness(a, "jab"), TR_SKILL_READY);
}

ARENA_TEST(several_areas_fall_round_the_first_and_short_of_walls) {
    wall(a, -3, -2, 2);
    spawn(a, "cloud", 7, 0);
    pass(a, 0.5f);
    const tr_vec3 struck[] = {{0, 0, 0}, {4, 0, 0}, {0, 0, 4}, {0, 0, -4}, {-1.6f, 0, 0}};
    for (size_t i = 0; i < TR_COUNT(struck); i++)
        assert_true(tr_battle_threatens(a->battle, struck[i]));
    assert_false(tr_battle_threatens(a->battle, tr_v3(2, 0, 2)));
    assert_false(tr_battle_threatens(a->battle, tr_v3(-4, 0, 0)));
    place_hero(a, 0, 4);
    pass(a, 1);
    assert_health(a->hero, 90);
}

ARENA_TEST(areas_of_one_use_hit_once_where_they_overlap) {
    const tr_actor *post = spawn(a, "post", 5, 0);
    use_at(a, "puddles", 5, 0);
    pass(a, 3);
    assert_health(post, 80); // at once, and after a second
}

ARENA_TEST(a_fatal_skill_kills_its_user_once_it_has_acted) {
    const tr_actor *bomb = spawn(a, "bomb", 1.5f, 0);
    pass(a, 0.9f);
    assert_true(bomb->alive);
    pass(a, 0.5f);
    assert_health(a->hero, 70);
    assert_true(!bomb->alive && a->deaths == 1 && a->dead == bomb && !a->killer);
}

static const tr_actor *wounded(arena *a, const char *id, float x, float z, float wounds) {
    return tr_battle_spawn(
        a->battle, &(tr_enemy_spawn){enemy_def(a, id), .position = {x, 0, z}, .wounds = wounds});
}

ARENA_TEST(a_healer_waits_for_a_hurt_ally_in_reach_and_picks_the_worst) {
    const tr_actor *nurse = wounded(a, "nurse", 5, 0, 0.9f), *far = wounded(a, "post", 15, 0, 0.9f);
    spawn(a, "post", 6, 1);
    pass(a, 1);
    assert_near(tr_battle_cooldown(a->battle, nurse, skill_def(a, "mend")), 0, 0);
    const tr_actor *grazed = wounded(a, "post", 5, -3, 0.3f),
                   *worst = wounded(a, "post", 5, 3, 0.5f);
    pass(a, 1);
    assert_health(worst, 70);
    assert_health(grazed, 70);
    assert_health(nurse, 10);
    assert_health(far, 10);
}

ARENA_TEST(a_rooted_enemy_stays_put_and_forgets_a_foe_past_its_leash) {
    const tr_actor *turret = spawn(a, "turret", 1.2f, 0);
    use_at(a, "shove", 1, 0);
    pass(a, 0.5f);
    place_hero(a, -8, 0);
    pass(a, 2);
    assert_int_equal(turret->mood, TR_MOOD_FIGHTING);
    place_hero(a, -15, 0);
    pass(a, 5);
    assert_int_equal(turret->mood, TR_MOOD_IDLE);
    assert_vec3_near(turret->position, tr_v3(1.2f, 0, 0), 0);
}

ARENA_TEST(a_skill_asked_for_during_a_swing_follows_it) {
    const tr_actor *post = spawn(a, "post", 0, 1.5f);
    use_at(a, "jab", 0, -1);
    pass(a, 0.3f);
    assert_int_equal(tr_battle_use(a->battle, a->hero, learnt(a, "cleave"), NULL, NULL),
                     TR_SKILL_BUSY);
    pass(a, 0.5f);
    assert_health(post, 90); // with no aim, it turned to the nearest foe
}

TEST(a_skill_outwaits_a_slow_swing_and_is_not_displaced_by_another) {
    arena slow, *a = &slow;
    arena_open(a,
               campaign_from("hero: {attack: jab}\n"
                             "skills:\n"
                             "  jab: {kind: strike, damage: 1, windup: 0.4, recovery: 0.6}\n"
                             "  cleave: {kind: strike, damage: 1, max_rank: 1}\n"),
               1);
    use_at(a, "jab", 0, -1);
    tr_battle_use(a->battle, a->hero, learnt(a, "cleave"), NULL, NULL);
    tr_battle_use(a->battle, a->hero, skill_def(a, "jab"), NULL, NULL);
    pass(a, 0.9f);
    assert_int_equal(tr_saga_deeds(a->saga, TR_DEED_CAST, "cleave"), 0);
    pass(a, 0.2f);
    assert_int_equal(tr_saga_deeds(a->saga, TR_DEED_CAST, "cleave"), 1);
    arena_close(a);
}

ARENA_TEST(a_strike_with_an_arc_hits_all_in_it_by_its_rank) {
    const tr_actor *left = spawn(a, "post", 1.2f, -1), *right = spawn(a, "post", 1.2f, 1);
    const tr_actor *behind = spawn(a, "post", -1.2f, 0), *far = spawn(a, "post", 2.6f, 0);
    a->saga->ranks[skill_def(a, "cleave")->entry.index] = 2;
    use_at(a, "cleave", 9, 0);
    pass(a, 0.5f);
    assert_health(left, 80);
    assert_health(right, 80);
    assert_health(behind, 100);
    assert_health(far, 100);
}

ARENA_TEST(a_fast_projectile_pierces_the_nearest_first) {
    const tr_actor *third = spawn(a, "post", 3, 0), *first = spawn(a, "post", 1, 0);
    const tr_actor *second = spawn(a, "post", 2, 0);
    use_at(a, "lance", 9, 0);
    pass(a, 1);
    assert_health(first, 90);
    assert_health(second, 90);
    assert_health(third, 100);
}

ARENA_TEST(projectiles_fan_out_and_stop_at_walls_and_at_their_range) {
    const tr_actor *open = spawn(a, "post", 5, 5), *hidden = spawn(a, "post", 6, 0);
    const tr_actor *far = spawn(a, "post", 7.2f, -7.2f);
    wall(a, 4, -1, 1);
    const size_t nodes = tr_node_count(a->world);
    use_at(a, "fan", 9, 0);
    pass(a, 2);
    assert_health(open, 90);
    assert_health(hidden, 100);
    assert_health(far, 100);
    assert_int_equal(tr_node_count(a->world), nodes);
}

ARENA_TEST(a_volley_hits_a_foe_once) {
    const tr_actor *post = spawn(a, "post", 0.8f, 0);
    use_at(a, "fan", 9, 0);
    pass(a, 1);
    assert_health(post, 90);
}

ARENA_TEST(an_area_falls_within_range_or_round_its_user_and_not_through_walls) {
    const tr_actor *far = spawn(a, "post", 9, 0), *near = spawn(a, "post", -2, 0);
    const tr_actor *hidden = spawn(a, "post", 0, 2.8f);
    tr_nav_set_solid(a->nav, tr_v3(0.5f, 0, 1.5f), true);
    tr_nav_set_solid(a->nav, tr_v3(-0.5f, 0, 1.5f), true);
    use_at(a, "nova", 9, 0);
    pass(a, 1);
    use_at(a, "blast", 30, 0);
    pass(a, 1.1f);
    assert_health(far, 90);
    assert_health(near, 90);
    assert_health(hidden, 100);
}

ARENA_TEST(a_lasting_area_hits_at_each_interval) {
    spawn(a, "spitter", 6, 0);
    pass(a, 0.5f);
    assert_true(tr_battle_threatens(a->battle, tr_v3(0, 0, 0)));
    pass(a, 3);
    assert_health(a->hero, 80);
    assert_false(tr_battle_threatens(a->battle, tr_v3(0, 0, 0)));
}

ARENA_TEST(a_dash_hits_each_on_its_way_once_and_ends_at_a_wall) {
    const tr_actor *met = spawn(a, "post", 2, 0.9f), *missed = spawn(a, "post", 3, -2);
    wall(a, 5, -3, 3);
    use_at(a, "rush", 1, 0);
    pass(a, 1.5f);
    assert_health(met, 90);
    assert_health(missed, 100);
    assert_vec3_near(a->hero->position, tr_v3(4.65f, 0, 0), 0.02);
}

ARENA_TEST(summons_fight_follow_and_expire) {
    const tr_actor *post = spawn(a, "post", 6, 0);
    use_at(a, "call", 1, 0);
    pass(a, 1);
    use_at(a, "call", 1, 0); // replaces the first two
    pass(a, 4.5f);
    assert_int_equal(count_tagged(a, "ally"), 2);
    assert_true(a->dead == post && a->killer->master == a->hero);
    place_hero(a, -4, 0);
    pass(a, 3);
    assert_true(tr_distance(a->killer->position, a->hero->position) < 3);
    pass(a, 1);
    assert_int_equal(count_tagged(a, "ally"), 0);
    assert_int_equal(a->deaths, 1);
}

ARENA_TEST(an_aura_goes_with_its_user_and_lapses) {
    const tr_actor *post = spawn(a, "post", 10, 0);
    use_at(a, "blaze", 1, 0);
    pass(a, 0.5f);
    assert_near(a->hero->stats.of[TR_ARMOR], 50, 0);
    assert_health(post, 100);
    place_hero(a, 7, 0);
    pass(a, 2.6f);
    assert_health(post, 96);
    assert_near(a->hero->stats.of[TR_ARMOR], 0, 0);
}

ARENA_TEST(passives_and_effects_on_self_serve_their_user) {
    learnt(a, "tough");
    a->saga->health = 110;
    use_at(a, "rest", 1, 0);
    pass(a, 0.1f);
    assert_near(a->saga->health, 125, 0);
    assert_health(spawn(a, "witch", 30, 0), 150);
}

ARENA_TEST(an_enemy_shoots_and_charges) {
    tr_actor *sniper = spawn(a, "sniper", 9, 0);
    pass(a, 0.6f);
    assert_health(a->hero, 90);
    tr_battle_remove(a->battle, sniper);
    const tr_actor *boar = spawn(a, "boar", 0, 4);
    pass(a, 2);
    assert_health(a->hero, 80);
    assert_vec3_near(boar->position, tr_v3(0, 0, -2), 0.05);
}

ARENA_TEST(an_enemys_summons_fight_for_it_and_go_with_it) {
    tr_actor *witch = spawn(a, "witch", 6, 0);
    pass(a, 3);
    assert_int_equal(count_tagged(a, "enemy"), 3);
    assert_true(a->hero->health < 100);
    tr_battle_remove(a->battle, witch);
    assert_int_equal(count_tagged(a, "enemy"), 0);
}

ARENA_TEST(an_enemys_aura_helps_its_side_and_does_not_stack) {
    const tr_actor *near = spawn(a, "post", 5, 0), *far = spawn(a, "post", 12, 0);
    spawn(a, "priest", 3, 1);
    spawn(a, "priest", 3, -1);
    pass(a, 0.5f);
    assert_near(near->stats.of[TR_ARMOR], 50, 0);
    assert_near(far->stats.of[TR_ARMOR], 0, 0);
    assert_health(a->hero, 96);
}

ARENA_TEST(a_telegraphed_attack_can_be_stepped_out_of) {
    spawn(a, "mortar", 6, 0);
    pass(a, 0.5f);
    assert_int_equal(count_tagged(a, "telegraph"), 1);
    assert_true(tr_battle_threatens(a->battle, tr_v3(0, 0, 2.3f)));
    assert_false(tr_battle_threatens(a->battle, tr_v3(0, 0, 2.4f)));
    place_hero(a, 0, 2.4f);
    pass(a, 1);
    assert_int_equal(count_tagged(a, "telegraph"), 0);
    assert_health(a->hero, 100);
    spawn(a, "mortar", -6, 0);
    pass(a, 1.5f);
    assert_health(a->hero, 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skill_says_why_it_cannot_be_used),
        cmocka_unit_test(several_areas_fall_round_the_first_and_short_of_walls),
        cmocka_unit_test(areas_of_one_use_hit_once_where_they_overlap),
        cmocka_unit_test(a_fatal_skill_kills_its_user_once_it_has_acted),
        cmocka_unit_test(a_healer_waits_for_a_hurt_ally_in_reach_and_picks_the_worst),
        cmocka_unit_test(a_rooted_enemy_stays_put_and_forgets_a_foe_past_its_leash),
        cmocka_unit_test(a_skill_asked_for_during_a_swing_follows_it),
        cmocka_unit_test(a_skill_outwaits_a_slow_swing_and_is_not_displaced_by_another),
        cmocka_unit_test(a_strike_with_an_arc_hits_all_in_it_by_its_rank),
        cmocka_unit_test(a_fast_projectile_pierces_the_nearest_first),
        cmocka_unit_test(projectiles_fan_out_and_stop_at_walls_and_at_their_range),
        cmocka_unit_test(a_volley_hits_a_foe_once),
        cmocka_unit_test(an_area_falls_within_range_or_round_its_user_and_not_through_walls),
        cmocka_unit_test(a_lasting_area_hits_at_each_interval),
        cmocka_unit_test(a_dash_hits_each_on_its_way_once_and_ends_at_a_wall),
        cmocka_unit_test(summons_fight_follow_and_expire),
        cmocka_unit_test(an_aura_goes_with_its_user_and_lapses),
        cmocka_unit_test(passives_and_effects_on_self_serve_their_user),
        cmocka_unit_test(an_enemy_shoots_and_charges),
        cmocka_unit_test(an_enemys_summons_fight_for_it_and_go_with_it),
        cmocka_unit_test(an_enemys_aura_helps_its_side_and_does_not_stack),
        cmocka_unit_test(a_telegraphed_attack_can_be_stepped_out_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
