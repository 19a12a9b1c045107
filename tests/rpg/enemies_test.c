// What enemies choose to do, alone and by the hundred.
#include "rpg/arena.h"

static const char yaml[] = ARENA_RULES ARENA_SKILLS
    "  arrow: {kind: projectile, damage: 1, range: 10, speed: 20, windup: 0.3, recovery: 0.2}\n"
    "  stomp: {kind: area, damage: 1, range: 0, radius: 3, windup: 0.3, cooldown: 1}\n"
    "  storm: {kind: area, damage: 1, range: 0, radius: 6, windup: 0.1, recovery: 0.1,\n"
    "          knockback: 0.3, on_hit: {status: chill}}\n"
    "statuses: {chill: {duration: 0.1, damage: 1, bonuses: {move_speed: -20%}}}\n"
    "items: {rock: {type: consumable, do: {damage: 30}}}\n"
    "elites: {mighty: {bonuses: {max_health: 100%}, skill: stomp}}\n" ARENA_ENEMIES
    "  wolf: {sight: 8, leash: 15, wander: 0, skills: [bite]}\n"
    "  veteran: {level: 4, stats: {max_health: 10 * level}}\n"
    "  sheep: {sight: 0.1, wander: 3, skills: []}\n"
    "  archer: {sight: 12, leash: 40, wander: 0, keep_away: 6, skills: [arrow]}\n"
    "  coward: {sight: 8, leash: 40, wander: 0, flee_below: 0.5, skills: [bite]}\n"
    "  grunt: {sight: 60, leash: 99, skills: [bite], stats: {max_health: 99999, damage: 0.01}}\n"
    "  bowman: {sight: 60, leash: 99, keep_away: 5, skills: [arrow], stats: {max_health: 99999}}\n"
    "  lich: {boss: true, sight: 8, leash: 10, wander: 0, skills: [bite], phases: [\n"
    "         {below: 0.75, skills: [stomp], do: {add_flag: roars}},\n"
    "         {below: 0.5, bonuses: {damage: 5}, do: {add_flag: roars}}]}\n";

static float from_hero(const arena *a, const tr_actor *actor) {
    return tr_distance(actor->position, a->hero->position);
}

ARENA_TEST(an_enemy_is_made_from_its_record_level_elite_and_wounds) {
    int mine = 0;
    wall(a, 15, -1, 1);
    const tr_actor *actor = tr_battle_spawn(
        a->battle, &(tr_enemy_spawn){enemy_def(a, "veteran"), .level = 2, .wounds = 0.25f,
                                     .elite = campaign_get(a->campaign, TR_ELITES, "mighty"),
                                     .position = {15.4f, 0, 0}, .user = &mine});
    assert_int_equal(actor->level, 4);
    assert_health(actor, 60);
    assert_ptr_equal(actor->user, &mine);
    assert_true(tr_nav_free(a->nav, actor->position, 0.3f));
    assert_int_equal(tr_battle_readiness(a->battle, actor, skill_def(a, "stomp")), TR_SKILL_READY);
    assert_ptr_equal(tr_battle_actor_of(a->battle, tr_node_first_child(a->world, actor->node)),
                     actor);
    a->saga->difficulty = campaign_get(a->campaign, TR_DIFFICULTIES, "hard");
    assert_true(spawn(a, "wolf", 20, 0)->health > 100);
}

ARENA_TEST(the_idle_stand_wander_near_home_or_patrol_round_walls) {
    static const tr_vec3 route[] = {{10, 0, 15}, {16, 0, 15}};
    wall(a, 13, 13, 17);
    const tr_actor *wolf = spawn(a, "wolf", 12, 0), *sheep = spawn(a, "sheep", -10, 0);
    const tr_actor *guard =
        tr_battle_spawn(a->battle, &(tr_enemy_spawn){enemy_def(a, "wolf"), .position = route[0],
                                                     .route = {route, 2}});
    float farthest = 0;
    size_t arrivals = 0;
    for (int i = 0; i < 150; i++) {
        pass(a, 0.1f);
        farthest = tr_max(farthest, tr_distance(sheep->position, sheep->home));
        arrivals += tr_distance(guard->position, route[(arrivals + 1) % 2]) < 0.6f;
    }
    assert_vec3_near(wolf->position, tr_v3(12, 0, 0), 0);
    assert_true(farthest > 0.5f && farthest <= 3);
    assert_true(arrivals >= 3);
}

ARENA_TEST(a_wall_hides_the_hero_until_a_hurt_one_alerts_its_pack) {
    wall(a, 3, -4, 4);
    tr_enemy_spawn member = {enemy_def(a, "wolf"), .pack = 1, .position = {5, 0, 0}};
    tr_actor *hurt = tr_battle_spawn(a->battle, &member);
    member.position.z = 2;
    const tr_actor *mate = tr_battle_spawn(a->battle, &member), *loner = spawn(a, "wolf", 7, -1);
    pass(a, 1);
    assert_int_equal(hurt->mood, TR_MOOD_IDLE);
    apply_item(a, "rock", a->hero, hurt);
    assert_true(hurt->prey == a->hero && mate->prey == a->hero);
    pass(a, 4.5f);
    assert_true(from_hero(a, hurt) < 2 && from_hero(a, mate) < 2 && a->hero->health < 100);
    assert_int_equal(loner->mood, TR_MOOD_IDLE);
}

ARENA_TEST(past_its_leash_it_goes_home_and_heals) {
    tr_actor *wolf = spawn(a, "wolf", -6, 0);
    apply_item(a, "rock", a->hero, wolf);
    place_hero(a, 20, 0);
    pass(a, 4.5f);
    assert_int_equal(wolf->mood, TR_MOOD_RETURNING);
    assert_health(wolf, 70);
    pass(a, 4);
    assert_int_equal(wolf->mood, TR_MOOD_IDLE);
    assert_health(wolf, 100);
    assert_true(tr_distance(wolf->position, tr_v3(-6, 0, 0)) < 2);
}

ARENA_TEST(it_gives_up_on_a_hero_that_it_cannot_reach) {
    const tr_actor *wolf = spawn(a, "wolf", 7, 0);
    pass(a, 0.3f);
    assert_int_equal(wolf->mood, TR_MOOD_FIGHTING);
    wall(a, 2, -20, 20);
    pass(a, 3);
    assert_int_equal(wolf->mood, TR_MOOD_IDLE);
}

ARENA_TEST(an_archer_backs_off_between_shots) {
    const tr_actor *archer = spawn(a, "archer", 2, 0);
    pass(a, 5);
    assert_near(from_hero(a, archer), 6.3, 0.5);
    assert_true(a->hero->health <= 95);
}

ARENA_TEST(a_coward_flees_once_and_comes_back) {
    tr_actor *coward = spawn(a, "coward", 5, 0);
    apply_item(a, "rock", a->hero, coward);
    apply_item(a, "rock", a->hero, coward);
    pass(a, 2.9f);
    assert_int_equal(coward->mood, TR_MOOD_FLEEING);
    assert_true(from_hero(a, coward) > 14);
    pass(a, 6);
    assert_true(coward->mood == TR_MOOD_FIGHTING && a->hero->health < 100);
}

ARENA_TEST(a_boss_changes_by_phases_whose_effects_happen_once) {
    tr_actor *lich = spawn(a, "lich", -6, 0);
    apply_item(a, "rock", a->hero, lich);
    assert_true(lich->phase == 1 && a->effects == 1 && a->source == lich);
    assert_int_equal(tr_battle_readiness(a->battle, lich, skill_def(a, "bite")), TR_SKILL_UNKNOWN);
    apply_item(a, "rock", a->hero, lich);
    assert_true(lich->phase == 2 && a->effects == 2);
    assert_near(lich->stats.of[TR_DAMAGE], 15, 0);
    assert_int_equal(tr_battle_readiness(a->battle, lich, skill_def(a, "stomp")), TR_SKILL_READY);
    place_hero(a, 20, 0);
    pass(a, 7);
    assert_int_equal(lich->phase, 0);
    apply_item(a, "rock", a->hero, lich);
    assert_true(lich->phase == 1 && a->effects == 2);
    const tr_enemy_spawn wounded = {lich->def, .position = {-9, 0, 9}, .wounds = 0.6f};
    assert_true(tr_battle_spawn(a->battle, &wounded)->phase == 2 && a->effects == 2);
}

ARENA_TEST(the_far_off_stand_still_until_the_hero_comes_or_they_are_hurt) {
    tr_actor *sheep = spawn(a, "sheep", 50, 0), *wolf = spawn(a, "wolf", 50, 10);
    pass(a, 0.2f);
    const tr_vec3 asleep = tr_node_position(a->world, sheep->node);
    pass(a, 5);
    assert_vec3_near(tr_node_position(a->world, sheep->node), asleep, 0);
    apply_item(a, "rock", a->hero, wolf);
    place_hero(a, 30, 0);
    pass(a, 2);
    assert_true(tr_distance(sheep->position, asleep) > 0.3f && wolf->position.x < 45);
}

static bool run_north_while_whole(tr_battle *battle, tr_actor *enemy) {
    if (enemy->hurt_at > 0) return false;
    tr_battle_approach(battle, enemy, tr_v3(3, 0, -6));
    return true;
}

TEST(an_extension_thinks_in_place_of_the_built_in_mind) {
    static const tr_extension shy = {"shy", "Runs north.", .think = run_north_while_whole};
    arena a;
    arena_open(&a,
               campaign_build(&(test_campaign){
                   ARENA_RULES ARENA_SKILLS "items: {rock: {type: consumable, do: {damage: 30}}}\n"
                                            "enemies: {imp: {behaviour: shy, skills: [bite]}}",
                   .extensions = &shy, .extension_count = 1}),
               1);
    tr_actor *imp = spawn(&a, "imp", 3, 0);
    pass(&a, 3);
    assert_vec3_near(imp->position, tr_v3(3, 0, -6), 0.5);
    apply_item(&a, "rock", a.hero, imp);
    pass(&a, 3);
    assert_true(a.hero->health < 100);
    arena_close(&a);
}

static void spawn_horde(arena *a, int count) {
    for (int i = 0; i < count; i++) {
        const int column = i % 25, row = i / 25;
        spawn(a, i % 5 ? "grunt" : "bowman", (float)column - 12, (float)row - 9.5f);
    }
}

// The hero storms without a pause, and is never left to die.
static void brawl(arena *a, int ticks) {
    const tr_skill_def *storm = learnt(a, "storm");
    while (ticks-- > 0) {
        a->saga->health = 100;
        tr_battle_use(a->battle, a->hero, storm, NULL, NULL);
        tick_with(a, NULL, 0);
    }
}

ARENA_TEST(five_hundred_fight_with_no_allocation) {
    spawn_horde(a, 500);
    brawl(a, 180);
    const size_t before = allocation_count();
    brawl(a, 60);
    assert_int_equal(allocation_count(), before);
    int fighting = 0, hurt = 0;
    for (tr_actor *each = a->hero; (each = tr_battle_next(a->battle, each));) {
        fighting += each->mood == TR_MOOD_FIGHTING;
        hurt += each->hurt_at > 0;
    }
    assert_true(fighting == 500 && hurt > 50 && a->hero->hurt_at > 3 * TR_SECOND);
}

static const tr_actor *nearest_of_all(const arena *a, float range) {
    const tr_actor *nearest = NULL;
    for (const tr_actor *each = a->hero; (each = tr_battle_next(a->battle, each));) {
        const float distance = tr_distance(each->position, a->hero->position);
        if (distance > range) continue;
        range = distance;
        nearest = each;
    }
    return nearest;
}

ARENA_TEST(the_nearest_foe_is_found_in_a_crowd_that_moves_comes_and_goes) {
    tr_random random = tr_random_seeded(7);
    tr_actor *crowd[150] = {0};
    int found = 0;
    for (int turn = 0; turn < 600; turn++) {
        tr_actor **one = &crowd[turn % 150];
        const float x = tr_random_float(&random, -19, 59), z = tr_random_float(&random, -19, 19);
        if (*one && turn % 4 == 0) tr_battle_remove(a->battle, *one);
        if (!*one || turn % 4 == 0) *one = spawn(a, "post", x, z);
        tr_node_teleport(a->world, (*one)->node, tr_v3(x, 0, z));
        if (turn % 10) continue;
        place_hero(a, 40 - x, -z);
        pass(a, 0.15f);
        for (int range = 1; range < 300; range *= 2) {
            const tr_actor *foe = tr_battle_nearest_foe(a->battle, a->hero, (float)range);
            assert_ptr_equal(foe, nearest_of_all(a, (float)range));
            found += foe != NULL;
        }
    }
    assert_in_range(found, 300, 539);
}

static uint64_t hash_of_brawl(float wounds) {
    arena a;
    arena_open(&a, campaign_from(yaml), 5);
    spawn_horde(&a, 30);
    const tr_enemy_spawn last = {enemy_def(&a, "post"), .position = {50, 0, 0}, .wounds = wounds};
    tr_battle_spawn(a.battle, &last);
    brawl(&a, 120);
    const uint64_t hash = tr_world_hash(a.world);
    arena_close(&a);
    return hash;
}

TEST(the_same_fight_has_the_same_hash_and_a_wound_changes_it) {
    const uint64_t hash = hash_of_brawl(0);
    assert_true(hash_of_brawl(0) == hash);
    assert_true(hash_of_brawl(0.5f) != hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_is_made_from_its_record_level_elite_and_wounds),
        cmocka_unit_test(the_idle_stand_wander_near_home_or_patrol_round_walls),
        cmocka_unit_test(a_wall_hides_the_hero_until_a_hurt_one_alerts_its_pack),
        cmocka_unit_test(past_its_leash_it_goes_home_and_heals),
        cmocka_unit_test(it_gives_up_on_a_hero_that_it_cannot_reach),
        cmocka_unit_test(an_archer_backs_off_between_shots),
        cmocka_unit_test(a_coward_flees_once_and_comes_back),
        cmocka_unit_test(a_boss_changes_by_phases_whose_effects_happen_once),
        cmocka_unit_test(the_far_off_stand_still_until_the_hero_comes_or_they_are_hurt),
        cmocka_unit_test(an_extension_thinks_in_place_of_the_built_in_mind),
        cmocka_unit_test(five_hundred_fight_with_no_allocation),
        cmocka_unit_test(the_nearest_foe_is_found_in_a_crowd_that_moves_comes_and_goes),
        cmocka_unit_test(the_same_fight_has_the_same_hash_and_a_wound_changes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
