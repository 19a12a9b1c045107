// Objects, people and cutscenes on a map. The hero's control has its own tests, so here the hero is
// put beside things and said to have reached them.
#include "audio/cues.h"
#include "support/campaign.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <troupe/agent.h>
#include <troupe/camera.h>
#include <troupe/figure.h>
#include <troupe/rpg/adventure.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/inventory.h>
#include <troupe/rpg/save.h>

static const test_campaign tale = {
    .yaml = "items: {key: {type: story}, apple: {type: material}}\n"
            "loot:\n"
            "  fruit: {always: {item: apple, count: 2}}\n"
            "  hoard: {always: [{item: key}, {gold: 7}]}\n"
            "enemies: {rat: {stats: {max_health: 10}, sight: 1, experience: 3, loot: fruit, "
            "on_death: {add_flag: squeaks}}}\n"
            "objects:\n"
            "  gate: {kind: door, key: key, refusal: Locked., do: {add_flag: gate_uses}}\n"
            "  grate: {kind: door, sealed: true}\n"
            "  box: {kind: chest, loot: hoard}\n"
            "  crank: {kind: lever, do: [{open: grate}, {spawn: rat, count: 2, at: cave/mouth}]}\n"
            "  pot: {kind: breakable, loot: fruit}\n"
            "  tree: {kind: harvest, loot: fruit, recharge: 5}\n"
            "  spikes: {kind: trap, recharge: 1, do: {damage: 4}}\n"
            "  altar: {kind: shrine, do: [checkpoint, {sound: coins}, {music: cave}, stash]}\n"
            "  hole: {kind: portal, to: cave/mouth}\n"
            "  way_up: {kind: portal, to: yard}\n"
            "  stage: {kind: trigger, once: true, do: [{cutscene: show}, {say: Bravo}]}\n"
            "npcs:\n"
            "  ann: {openings: plea}\n"
            "  ghost: {present: {flag: haunted}, openings: plea}\n"
            "dialogues: {plea: {lines: {ann: Take me home.}, choices: [{text: Come, do: {quest: "
            "home}}, {text: Later}]}}\n"
            "quests: {home: {stages: {go: {goals: {escort: ann, to: yard/well}}}, rewards: {end: "
            "safe}}}\n"
            "endings: {safe: {name: Safe}}\n"
            "cutscenes:\n"
            "  show:\n"
            "    beats:\n"
            "      - {camera: ann, seconds: 1}\n"
            "      - {walk: ann, to: yard/well}\n"
            "      - {walk: hero, to: yard/start, with_last: true}\n"
            "      - {do: [{set_flag: haunted}, {spawn: rat, count: 3}, {loot: hoard}, "
            "checkpoint], with_last: true}\n"
            "      - {line: Boo., who: ghost}\n"
            "      - {walk: ghost, to: yard/start}\n"
            "      - {face: ann, to: yard/start}\n"
            "      - {fade: 1, seconds: 0.5}\n",
    .maps =
        {{"yard",
          "....................\n....................\n....................\n....................\n"
          "....................\n....................\n....................\n....................\n"
          "#####.########.#####\n....................\n....................",
          {{"spawn", "start", 10.5f, .z = 4.5f},
           {"spawn", "well", 18.5f, .z = 1.5f},
           {"door", "gate", 5.5f, .z = 8.5f},
           {"door", "grate", 14.5f, .z = 8.5f},
           {"chest", "box", 1.5f, .z = 1.5f},
           {"lever", "crank", 3.5f, .z = 0.5f},
           {"breakable", "pot", 7.5f, .z = 0.5f},
           {"harvest", "tree", 10.5f, .z = 0.5f},
           {"trap", "spikes", 1.5f, .z = 6.5f},
           {"shrine", "altar", 13.5f, .z = 0.5f},
           {"portal", "hole", 2.5f, .z = 10.5f},
           {"trigger", "stage", 17.5f, 6.5f, 2, .depth = 2},
           {"npc", "ann", 6.5f, .z = 4.5f},
           {"npc", "ghost", 12.5f, .z = 2.5f}}},
         {"cave",
          NULL,
          {{"spawn", "mouth", 8.5f, .z = 8.5f},
           {"portal", "way_up", 2.5f, .z = 2.5f},
           {"enemy", "rat", 25.5f, 25.5f, .properties = "count=3"},
           {"item", "apple", 4.5f, .z = 9.5f}}}},
};

typedef struct play {
    const tr_campaign *campaign;
    tr_saga *saga;
    tr_world *world;
    tr_adventure *on;
} play;

static void tick_adventure(tr_world *world, void *state) {
    (void)world;
    tr_adventure_tick(((play *)state)->on);
}

static void arrive(play *game) {
    tr_adventure_stop(game->on);
    tr_world_destroy(game->world);
    game->world =
        tr_world_create(&(tr_world_def){1, game->campaign->prefabs, game, tick_adventure});
    game->on = tr_adventure_start(game->world, game->saga);
}

static void begin(play *game, const tr_campaign *campaign) {
    *game = (play){campaign, .saga = tr_saga_create(campaign, campaign->difficulty, 5)};
    arrive(game);
}

static void end(const play *game) {
    tr_adventure_stop(game->on);
    tr_world_destroy(game->world);
    tr_saga_destroy(game->saga);
}

#define TALE_TEST(name)                      \
    static void name##_in(play *game);       \
    TEST(name) {                             \
        play game;                           \
        begin(&game, campaign_build(&tale)); \
        name##_in(&game);                    \
        end(&game);                          \
        campaign_release(game.campaign);     \
    }                                        \
    static void name##_in(play *game)

static void pass(play *game, float seconds) {
    for (int ticks = (int)(seconds * 60); ticks > 0; ticks--) {
        tr_world_tick(game->world);
        if (game->on->phase == TR_LEAVING) arrive(game);
    }
}

static tr_node find(const play *game, const char *name) {
    return tr_node_find(game->world, (tr_node){0}, name);
}

static void stand_at(play *game, float x, float z) {
    tr_node_teleport(game->world, game->on->hero, tr_v3(x, 0, z));
    pass(game, 0.05f);
}

static void use(play *game, const char *name) {
    const tr_node node = find(game, name);
    assert_true(tr_node_alive(game->world, node));
    tr_publish(game->world, &(tr_event){TR_INTERACTION, node, .other = game->on->hero});
    pass(game, 0.05f);
}

static int held(const play *game, const char *item) {
    return tr_saga_item_count(game->saga, campaign_get(game->campaign, TR_ITEM_DEFS, item));
}

static int flag(const play *game, const char *name) {
    const tr_flag_def *def = campaign_get(game->campaign, TR_FLAGS, name);
    return game->saga->flags[def->entry.index];
}

static int enemy_count(const play *game) {
    int count = 0;
    for (const tr_actor *actor = NULL; (actor = tr_battle_next(game->on->battle, actor));)
        count += actor->side == TR_ENEMY_SIDE;
    return count;
}

static void hurt(const play *game, tr_actor *actor, int times) {
    const tr_object_def *spikes = campaign_get(game->campaign, TR_OBJECTS, "spikes");
    while (times-- > 0 && actor->alive)
        tr_battle_affect(game->on->battle, spikes->effects.items, NULL, actor);
}

static void save_and_load(play *game) {
    assert_true(tr_adventure_record(game->on));
    char *text = tr_saga_write(game->saga);
    tr_saga *old = game->saga;
    tr_error error;
    game->saga = tr_saga_read(game->campaign, text, &error);
    assert_non_null(game->saga);
    arrive(game);
    tr_saga_destroy(old);
    free(text);
}

static bool passable(const play *game, float x) {
    return !tr_nav_solid(game->on->nav, tr_v3(x, 0, 8.5f));
}

TALE_TEST(a_door_needs_its_key_which_a_chest_gives_once) {
    use(game, "gate");
    assert_false(passable(game, 5.5f));
    assert_string_equal(game->saga->news.items[game->saga->news.count - 1].text->in[TR_ENGLISH],
                        "Locked.");
    use(game, "box");
    use(game, "box");
    assert_int_equal(game->on->spoil_nodes.count, 2);
    use(game, "key");
    const tr_vec3 gold = tr_node_position(game->world, find(game, "gold"));
    stand_at(game, gold.x, gold.z);
    pass(game, 1);
    assert_true(held(game, "key") == 1 && game->saga->gold == game->campaign->hero.gold + 7);
    for (int uses = 1; uses <= 3; uses++) {
        use(game, "gate");
        assert_int_equal(passable(game, 5.5f), uses % 2);
    }
    stand_at(game, 5.5f, 8.5f);
    use(game, "gate");
    assert_true(passable(game, 5.5f) && flag(game, "gate_uses") == 1);
}

TALE_TEST(a_lever_opens_a_sealed_door_and_wakes_enemies_on_another_map) {
    use(game, "grate");
    assert_false(passable(game, 14.5f));
    use(game, "crank");
    use(game, "crank");
    assert_true(passable(game, 14.5f) && enemy_count(game) == 0);
    use(game, "hole");
    assert_string_equal(game->on->site->map->entry.id, "cave");
    assert_vec3_near(tr_node_position(game->world, game->on->hero), tr_v3(8.5f, 0, 8.5f), 1);
    assert_int_equal(enemy_count(game), 5);
}

TALE_TEST(a_harvest_grows_back_and_a_breakable_does_not) {
    use(game, "tree");
    pass(game, 4.5f);
    use(game, "tree");
    assert_int_equal(held(game, "apple"), 2);
    pass(game, 1);
    use(game, "tree");
    assert_int_equal(held(game, "apple"), 4);
    use(game, "pot");
    save_and_load(game);
    assert_false(tr_node_alive(game->world, find(game, "pot")) ||
                 tr_nav_solid(game->on->nav, tr_v3(7.5f, 0, 0.5f)));
    use(game, "apple");
    assert_int_equal(held(game, "apple"), 6);
}

TALE_TEST(a_trap_kills_and_the_hero_comes_back_at_the_checkpoint) {
    stand_at(game, 13.5f, 2);
    use(game, "altar");
    assert_true(game->on->phase == TR_IN_MENU && game->on->service == TR_STASH);
    assert_string_equal(tr_cue_loop(game->world, TR_MUSIC), "cave");
    bool heard = false;
    for (tr_cue cue; tr_cue_take(game->world, &cue);) heard |= strcmp(cue.name.text, "coins") == 0;
    assert_true(heard);
    const tr_time stopped = game->saga->clock;
    pass(game, 1);
    assert_int_equal(game->saga->clock, stopped);
    tr_adventure_dismiss(game->on);
    stand_at(game, 1.5f, 6.5f);
    pass(game, 120);
    assert_true(game->on->phase == TR_FALLEN && !tr_adventure_record(game->on));
    tr_adventure_respawn(game->on);
    pass(game, 0.1f);
    assert_true(game->on->phase == TR_EXPLORING && game->saga->health > 10);
    assert_vec3_near(tr_node_position(game->world, game->on->hero), tr_v3(13.5f, 0, 2), 0);
}

TALE_TEST(each_map_keeps_its_state_through_travel_and_a_save) {
    use(game, "crank");
    use(game, "hole");
    use(game, "apple");
    tr_actor *dead = tr_battle_next(game->on->battle, tr_battle_hero(game->on->battle));
    hurt(game, tr_battle_next(game->on->battle, dead), 1);
    hurt(game, dead, 100);
    assert_true(game->saga->experience == 3 && flag(game, "squeaks") == 1);
    use(game, "way_up");
    save_and_load(game);
    assert_true(passable(game, 14.5f));
    use(game, "hole");
    assert_int_equal(enemy_count(game), 4);
    const tr_actor *wounded = tr_battle_next(game->on->battle, tr_battle_hero(game->on->battle));
    assert_true(wounded->health < wounded->stats.of[TR_MAX_HEALTH] - 1);
    assert_int_equal(game->on->spoil_nodes.count, 1);
    assert_true(tr_node_position(game->world, find(game, "apple")).x > 20);
    const tr_map_state *cave = &game->saga->maps[game->on->site->map->entry.index];
    assert_true(cave->seen[4 * cave->fog_columns + 4] && !cave->seen[15 * cave->fog_columns + 15]);
}

TALE_TEST(an_escorted_npc_follows_and_its_arrival_can_end_the_game) {
    use(game, "ann");
    assert_true(game->on->phase == TR_TALKING && !tr_adventure_record(game->on));
    tr_adventure_choose(game->on, 0);
    stand_at(game, 12.5f, 6);
    pass(game, 3);
    save_and_load(game);
    assert_vec3_near(tr_node_position(game->world, find(game, "ann")), tr_v3(12.5f, 0, 6), 2.3);
    assert_int_equal(game->on->phase, TR_EXPLORING);
    stand_at(game, 18.5f, 1.5f);
    pass(game, 4);
    assert_int_equal(game->on->phase, TR_ENDED);
    assert_int_equal(tr_saga_deeds(game->saga, TR_DEED_REACH, "yard/well"), 1);
}

TEST(a_road_is_taken_by_walking_up_to_it_but_not_on_arrival_or_in_a_fight) {
    static const test_campaign road = {
        .yaml = "enemies: {rat: {sight: 4, leash: 50}}\n"
                "objects: {sign: {kind: portal, to: far, walk_in: 3}}\n",
        .maps = {{"near",
                  NULL,
                  {{"spawn", "start", 4.5f, .z = 2.5f},
                   {"portal", "sign", 2.5f, .z = 2.5f},
                   {"enemy", "rat", 12.5f, .z = 2.5f}}},
                 {"far", NULL, {{"spawn", "start", 2.5f, .z = 2.5f}}}}};
    play game;
    begin(&game, campaign_build(&road));
    const tr_map_def *near = game.on->site->map;
    pass(&game, 1);
    stand_at(&game, 10.5f, 2.5f);
    pass(&game, 0.5f);
    stand_at(&game, 4.5f, 2.5f);
    tr_battle_remove(game.on->battle,
                     tr_battle_next(game.on->battle, tr_battle_hero(game.on->battle)));
    pass(&game, 1);
    assert_ptr_equal(game.on->site->map, near);
    stand_at(&game, 3.5f, 2.5f);
    assert_ptr_not_equal(game.on->site->map, near);
    end(&game);
    campaign_release(game.campaign);
}

// The saga as the cutscene ends, after watching so many ticks of it.
static char *outcome_after(const tr_campaign *campaign, int watched, bool hurried, int *length) {
    play game;
    begin(&game, campaign);
    tr_node_teleport(game.world, game.on->hero, tr_v3(17.5f, 0, 6.5f));
    tr_agent_face(game.world, game.on->hero, tr_v3(17.5f, 0, 20));
    tr_world_tick(game.world);
    assert_int_equal(game.on->phase, TR_WATCHING);
    for (*length = 0; *length < watched && game.on->phase == TR_WATCHING; ++*length) {
        if (hurried) tr_adventure_go_on(game.on);
        tr_world_tick(game.world);
    }
    tr_adventure_dismiss(game.on);
    assert_true(game.on->darkness == 0 && !game.on->line && tr_adventure_record(game.on));
    assert_vec3_near(tr_node_position(game.world, find(&game, "ghost")), tr_v3(10.5f, 0, 4.5f), 0);
    assert_true(enemy_count(&game) == 3 && held(&game, "key") == 1);
    char *text = tr_saga_write(game.saga);
    const tr_vec3 ahead = tr_node_matrix(game.world, game.on->hero).z;
    tr_world_tick(game.world);
    assert_vec3_near(tr_node_matrix(game.world, game.on->hero).z, ahead, 0);
    end(&game);
    return text;
}

TEST(a_cutscene_skipped_at_any_point_leaves_the_state_that_a_watched_one_does) {
    const tr_campaign *campaign = campaign_build(&tale);
    int length = 0, ignored = 0;
    char *watched = outcome_after(campaign, INT32_MAX, false, &length);
    assert_in_range(length, 400, 1000);
    char *hurried = outcome_after(campaign, INT32_MAX, true, &ignored);
    assert_string_equal(hurried, watched);
    assert_in_range(length - ignored, 106, 110); // its one line, and no more
    free(hurried);
    for (int ticks = 0; ticks < length; ticks += 23) {
        char *skipped = outcome_after(campaign, ticks, false, &ignored);
        assert_string_equal(skipped, watched);
        free(skipped);
    }
    free(watched);
    campaign_release(campaign);
}

TEST(a_cutscene_can_look_up_at_an_enemy_and_have_it_act) {
    static const test_campaign lair = {
        .yaml = "enemies: {rat: {sight: 1}, ogre: {sight: 1}}\n"
                "objects: {stage: {kind: trigger, do: {cutscene: show}}}\n"
                "cutscenes:\n"
                "  show: {beats: [{camera: den/bed, height: 3}, {motion: cast, enemy: ogre}]}\n",
        .maps = {{"den",
                  NULL,
                  {{"spawn", "start", 2.5f, .z = 2.5f},
                   {"trigger", "stage", 2.5f, 2.5f, 2, .depth = 2},
                   {"spawn", "bed", 9.5f, .z = 9.5f},
                   {"enemy", "rat", 5.5f, .z = 9.5f},
                   {"enemy", "ogre", 9.5f, .z = 9.5f}}}}};
    play game;
    begin(&game, campaign_build(&lair));
    pass(&game, 0.2f);
    assert_int_equal(game.on->phase, TR_WATCHING);
    assert_vec3_near(tr_camera_get(game.world).target, tr_v3(9.5f, 3, 9.5f), 1e-4f);
    assert_int_equal(enemy_count(&game), 2);
    for (const tr_actor *each = NULL; (each = tr_battle_next(game.on->battle, each));) {
        const bool is_ogre = each->def && strcmp(each->def->entry.id, "ogre") == 0;
        assert_int_equal(tr_figure_ended(game.world, each->node), !is_ogre);
    }
    end(&game);
    campaign_release(game.campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_needs_its_key_which_a_chest_gives_once),
        cmocka_unit_test(a_lever_opens_a_sealed_door_and_wakes_enemies_on_another_map),
        cmocka_unit_test(a_harvest_grows_back_and_a_breakable_does_not),
        cmocka_unit_test(a_trap_kills_and_the_hero_comes_back_at_the_checkpoint),
        cmocka_unit_test(each_map_keeps_its_state_through_travel_and_a_save),
        cmocka_unit_test(an_escorted_npc_follows_and_its_arrival_can_end_the_game),
        cmocka_unit_test(a_road_is_taken_by_walking_up_to_it_but_not_on_arrival_or_in_a_fight),
        cmocka_unit_test(a_cutscene_skipped_at_any_point_leaves_the_state_that_a_watched_one_does),
        cmocka_unit_test(a_cutscene_can_look_up_at_an_enemy_and_have_it_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
