// Each rule of the hero's control, through the pointer, the keys and a gamepad.
#include "app/loop.h"
#include "games.h"
#include "rpg/target.h"
#include "scene/world.h"
#include "support/player.h"
#include "support/scratch.h"

#include <string.h>
#include <troupe/troupe.h>

// A yard with a low wall across it, a sealed pen and a room behind a door. 'o' is a low wall.
static const char *const plan[] = {
    "oooooooooooooooooooooooo", "o..............o...o..co", "o..............o.k.o...o",
    "o..............ooooooDoo", "o......................o", "o....ooooooooo.........o",
    "o......................o", "o..n...................o", "o........@.......i.....o",
    "o......................o", "o............e.........o", "o......................o",
    "o......................o", "oooooooooooooooooooooooo",
};

static void write_map(const scratch *folder, double cell_size) {
    static const char marks[] = "@neikcD";
    static const char *const things[][2] = {
        {"spawn", ""},      {"npc", "老王 %s"}, {"enemy", "bones"}, {"item", "potion"},
        {"item", "penned"}, {"chest", "chest"}, {"door", "door"}};
    json_t *cells = json_array(), *objects = json_array();
    const int columns = (int)strlen(plan[0]), rows = (int)TR_COUNT(plan);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const char *mark = strchr(marks, plan[row][column]);
            json_array_append_new(cells, json_integer(plan[row][column] == 'o'));
            if (!mark) continue;
            json_array_append_new(objects,
                                  json_pack("{ss ss si si sb}", "type", things[mark - marks][0],
                                            "name", things[mark - marks][1], "x", column * 16 + 8,
                                            "y", row * 16 + 8, "point", true));
        }
    json_t *map = json_pack(
        "{ss si si si si s[{si ss si si si si s[{si s[{ss ss sf}]}]}] s[{ss ss si si so}{ss ss "
        "so}]}",
        "orientation", "orthogonal", "width", columns, "height", rows, "tilewidth", 16,
        "tileheight", 16, "tilesets", "firstgid", 1, "name", "yard", "tilewidth", 16, "tileheight",
        16, "tilecount", 1, "columns", 1, "tiles", "id", 0, "properties", "name", "height", "type",
        "float", "value", 0.8, "layers", "type", "tilelayer", "name", "Walls", "width", columns,
        "height", rows, "data", cells, "type", "objectgroup", "name", "things", "objects", objects);
    json_object_set_new(
        map, "properties",
        json_pack("[{ss ss sf}]", "name", "cell_size", "type", "float", "value", cell_size));
    assert_int_equal(json_dump_file(map, scratch_path(folder, "yard.tmj").path, 0), 0);
    json_decref(map);
}

static player *enter_yard(const scratch *folder, double cell_size) {
    write_map(folder, cell_size);
    player *game =
        player_open(&rpg_def, "--set map=%s/yard.tmj --home %s", folder->path, folder->path);
    say(game, "press play");
    say(game, "tick 2");
    return game;
}

#define YARD_TEST(name)                          \
    static void name##_in(player *game);         \
    TEST(name) {                                 \
        const scratch folder = scratch_create(); \
        player *game = enter_yard(&folder, 1);   \
        name##_in(game);                         \
        player_close(game);                      \
        scratch_remove(&folder);                 \
    }                                            \
    static void name##_in(player *game)

static const tr_vec3 spawn = {9.5f, 0, 8.5f};

static tr_vec3 hero_at(player *game) { return vec3_at(game_of(game), "hero.pos"); }
static tr_world *world_of(const player *game) { return game->session.director.scenes[0].world; }

static void point_at(player *game, const char *verb, float x, float z) {
    say(game, "project %g 0 %g", x, z);
    say(game, "%s %d %d", verb, int_at(game->reply, "screen.0"), int_at(game->reply, "screen.1"));
}

static const json_t *node_named(player *game, const char *name) {
    const json_t *nodes = at(say(game, "state"), "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++)
        if (strcmp(text_at(json_array_get(nodes, i), "name"), name) == 0)
            return json_array_get(nodes, i);
    return NULL;
}

static void walk_to(player *game, float x, float z) {
    point_at(game, "click", x, z);
    say(game, "tick 300");
    assert_vec3_near(hero_at(game), tr_v3(x, 0, z), 0.06);
}

// Clicks it, and ticks until the hero has reached it.
static void reach(player *game, const char *name) {
    const int before = int_at(game_of(game), "interactions");
    assert_true(click_node(game, node_named(game, name)));
    for (int tick = 0; tick < 600 && int_at(game_of(game), "interactions") == before; tick++)
        say(game, "tick 1");
    assert_int_equal(int_at(game->reply, "interactions"), before + 1);
    assert_string_equal(text_at(game->reply, "reached"), name);
}

YARD_TEST(a_click_on_reachable_ground_walks_there_round_walls_and_shows_a_marker) {
    point_at(game, "click", 9.5f, 3.5f);
    assert_vec3_near(vec3_at(node_named(game, "marker"), "pos"), tr_v3(9.5f, 0, 3.5f), 0.06);
    assert_true(float_at(game_of(game), "hero.speed") > 4);
    say(game, "tick 200");
    assert_vec3_near(hero_at(game), tr_v3(9.5f, 0, 3.5f), 0.06);
    assert_null(node_named(game, "marker"));
}

static float nearest_to_npc(player *game, int ticks) {
    float nearest = INFINITY;
    for (; ticks > 0; ticks--, say(game, "tick 1"))
        nearest = tr_min(nearest, tr_distance(hero_at(game), tr_v3(3.5f, 0, 7.5f)));
    return nearest;
}

YARD_TEST(the_hero_steps_round_an_npc_by_click_or_by_key) {
    walk_to(game, 6.5f, 7.5f);
    point_at(game, "click", 1.7f, 7.5f);
    assert_true(nearest_to_npc(game, 120) > 0.7f);
    assert_vec3_near(hero_at(game), tr_v3(1.7f, 0, 7.5f), 0.06);
    say(game, "keydown d");
    assert_true(nearest_to_npc(game, 60) > 0.7f);
    assert_true(hero_at(game).x > 5.5f);
}

YARD_TEST(a_click_on_unreachable_ground_is_refused_with_another_marker) {
    const tr_vec2 places[] = {{16.5f, 1.5f}, {9.5f, 5.5f}, {5, -2}}; // the pen, a wall, outside
    for (size_t i = 0; i < TR_COUNT(places); i++) {
        point_at(game, "click", places[i].x, places[i].y);
        assert_true(node_named(game, "refusal") && !node_named(game, "marker"));
        say(game, "tick 60");
        assert_vec3_near(hero_at(game), spawn, 0);
    }
    assert_true(click_node(game, node_named(game, "penned")));
    assert_non_null(node_named(game, "refusal"));
    say(game, "tick 60");
    assert_vec3_near(hero_at(game), spawn, 0);
}

YARD_TEST(a_hold_steers_without_a_stutter_and_releasing_stops) {
    point_at(game, "move", 12, 8.5f);
    say(game, "down");
    for (int tick = 0; tick < 90; tick++) {
        say(game, "tick 1");
        assert_near(float_at(game_of(game), "hero.speed"), 4.5, 0.01);
    }
    say(game, "up");
    const tr_vec3 released = hero_at(game);
    say(game, "tick 30");
    assert_true(released.x > 16);
    assert_vec3_near(hero_at(game), released, 0);
}

YARD_TEST(a_short_click_never_counts_as_a_hold) {
    point_at(game, "move", 4, 10);
    say(game, "down");
    say(game, "tick 12");
    say(game, "up");
    say(game, "tick 200");
    assert_vec3_near(hero_at(game), tr_v3(4, 0, 10), 0.06);
}

// The most that the hero's left leg swings over the next half second, in degrees.
static float stride_of(player *game) {
    const tr_world *world = world_of(game);
    tr_node leg = tr_node_find(world, (tr_node){0}, "hero");
    while (strcmp(tr_node_tag(world, leg), "leg_left") != 0)
        assert_true((leg = tr_node_next(world, leg)).slot);
    const tr_quat back = tr_quat_inverse(tr_node_rotation(world, leg));
    float most = 0;
    for (int tick = 0; tick < 30; tick++) {
        say(game, "tick 1");
        most = tr_max(most,
                      tr_length(tr_quat_to_turn(tr_quat_mul(back, tr_node_rotation(world, leg)))));
    }
    return most;
}

YARD_TEST(a_held_hero_slides_along_a_wall_and_does_not_run_on_the_spot) {
    say(game, "move 540 160");
    say(game, "down");
    say(game, "tick 70");
    const tr_vec3 touching = hero_at(game);
    say(game, "tick 15");
    assert_near(hero_at(game).z, 6.35, 0.01);
    assert_true(hero_at(game).x < touching.x - 0.1f);
    say(game, "up");

    say(game, "keydown w");
    say(game, "tick 90");
    assert_near(float_at(game_of(game), "hero.speed"), 0, 0.01);
    assert_true(stride_of(game) < 5);
    say(game, "keyup w");
    say(game, "keydown a");
    assert_true(stride_of(game) > 30);
}

YARD_TEST(the_hero_turns_smoothly) {
    say(game, "keydown w");
    for (int tick = 0; tick < 30; tick++) {
        const tr_vec3 before = vec3_at(game_of(game), "hero.facing");
        say(game, "tick 1");
        assert_true(tr_dot(before, vec3_at(game_of(game), "hero.facing")) > tr_cos(13));
    }
    assert_vec3_near(vec3_at(game->reply, "hero.facing"), tr_v3(0, 0, -1), 1e-3);
}

// That of the hero's attack, to the enemy's edge.
static float range_of(const player *game, const char *name) {
    const tr_node node = tr_node_find(world_of(game), (tr_node){0}, name);
    const float range = tr_target_def_of(world_of(game), node)->range;
    assert_true(range > 1 && range < 2.5f);
    return range;
}

YARD_TEST(a_click_on_a_thing_walks_into_range_and_then_acts) {
    reach(game, "potion");
    assert_near(tr_distance(hero_at(game), tr_v3(17.5f, 0, 8.5f)), 2.95, 0.05);
    say(game, "tick 60");
    assert_null(node_named(game, "potion"));
    reach(game, "bones");
    assert_true(tr_distance(hero_at(game), tr_v3(13.5f, 0, 10.5f)) <= range_of(game, "bones"));
    say(game, "tick 120");
    assert_int_equal(int_at(game_of(game), "interactions"), 2);
}

YARD_TEST(the_hero_follows_a_target_that_moves_and_never_swings_at_air) {
    tr_world *world = world_of(game);
    const tr_node foe = tr_node_find(world, (tr_node){0}, "bones");
    const float range = range_of(game, "bones");
    TR_PLAY(world, foe, TR_REPEAT(TR_FOREVER, TR_YOYO(TR_MOVE_BY(2.5f, {8, 0, 1}))));
    const json_t *seen = node_named(game, "bones");
    say(game, "move %d %d", int_at(seen, "screen.0"), int_at(seen, "screen.1"));
    say(game, "down");
    for (int tick = 0, swings = 0; tick < 600; tick++) {
        const float gap = tr_distance(hero_at(game), tr_node_position(world, foe));
        say(game, "tick 1");
        if (int_at(game_of(game), "interactions") > swings) assert_true(gap <= range);
        swings = int_at(game->reply, "interactions");
    }
    const int swings = int_at(game->reply, "interactions");
    assert_in_range(swings, 3, 20);
    tr_node_destroy(world, foe);
    say(game, "tick 120");
    assert_int_equal(int_at(game_of(game), "interactions"), swings);
    assert_near(float_at(game->reply, "hero.speed"), 0, 0);
}

YARD_TEST(an_enemy_takes_a_click_before_a_friend_who_stands_in_front_of_it) {
    tr_world *world = world_of(game);
    tr_node_teleport(world, tr_node_find(world, (tr_node){0}, "老王 %s"), tr_v3(13.5f, 0, 10.8f));
    say(game, "tick 2");
    say(game, "project 13.5 0.5 10.5");
    say(game, "click %d %d", int_at(game->reply, "screen.0"), int_at(game->reply, "screen.1"));
    say(game, "tick 90");
    assert_string_equal(text_at(game_of(game), "reached"), "bones");
}

YARD_TEST(what_is_under_the_pointer_lights_up_and_is_named) {
    const json_t *seen = node_named(game, "老王 %s");
    say(game, "move %d %d", int_at(seen, "screen.0"), int_at(seen, "screen.1"));
    say(game, "tick 1");
    const tr_node npc = tr_node_find(world_of(game), (tr_node){0}, "老王 %s");
    assert_true(world_of(game)->nodes.looks[npc.slot].highlight > 0);
    assert_string_equal(text_at(say(game, "state"), "ui.0.text"), "老王 %s");
    say(game, "move 640 600");
    say(game, "tick 1");
    assert_true(world_of(game)->nodes.looks[npc.slot].highlight == 0);
}

YARD_TEST(no_click_on_the_interface_or_under_a_panel_or_dialogue_moves_the_hero) {
    say(game, "click 60 40");
    say(game, "press rules");
    say(game, "click 100 600");
    say(game, "key escape");
    say(game, "tick 60");
    assert_vec3_near(hero_at(game), spawn, 0);
    reach(game, "老王 %s");
    const tr_vec3 talking = hero_at(game);
    assert_screen_is_sound(game);
    say(game, "click 1000 300");
    say(game, "tick 30");
    assert_true(in_phase(game, "dialogue"));
    say(game, "key escape");
    say(game, "tick 60");
    assert_true(in_phase(game, "playing") && game->session.director.depth == 1);
    assert_vec3_near(hero_at(game), talking, 0);
}

YARD_TEST(a_door_opens_and_shuts_the_way) {
    walk_to(game, 16, 7);
    walk_to(game, 21.5f, 6);
    point_at(game, "click", 20.5f, 1.5f);
    assert_non_null(node_named(game, "refusal"));
    reach(game, "door");
    say(game, "tick 30");
    reach(game, "chest");
    assert_true(hero_at(game).z < 4.2f);
    walk_to(game, 20.5f, 1.5f);
    walk_to(game, 22.5f, 4.5f);
    reach(game, "door");
    say(game, "tick 30");
    point_at(game, "click", 20.5f, 1.5f);
    assert_non_null(node_named(game, "refusal"));
}

TEST(a_door_is_reached_whatever_the_size_of_its_cell) {
    const double sizes[] = {1, 1.6, 2, 4};
    for (size_t i = 0; i < TR_COUNT(sizes); i++) {
        const scratch folder = scratch_create();
        player *game = enter_yard(&folder, sizes[i]);
        const float cell = (float)sizes[i];
        tr_node_set_position(world_of(game), tr_node_find(world_of(game), (tr_node){0}, "hero"),
                             tr_v3(21.5f * cell, 0, 3.5f * cell + cell / 2 + 2));
        say(game, "tick 60");
        reach(game, "door");
        player_close(game);
        scratch_remove(&folder);
    }
}

YARD_TEST(in_chase_view_a_click_does_not_walk_but_holding_and_keys_steer) {
    say(game, "key v");
    say(game, "tick 120");
    assert_string_equal(text_at(say(game, "state"), "camera.mode"), "chase");
    say(game, "click 900 600");
    say(game, "tick 60");
    assert_vec3_near(hero_at(game), spawn, 0);
    say(game, "move 640 300");
    say(game, "down");
    say(game, "tick 30");
    say(game, "up");
    assert_vec3_near(hero_at(game), tr_add(spawn, tr_v3(0, 0, 1.1f)), 0.2);
    say(game, "keydown w");
    say(game, "tick 20");
    assert_vec3_near(hero_at(game), tr_add(spawn, tr_v3(0, 0, 2.6f)), 0.2);
}

static tr_vec3 camera_offset(player *game) {
    say(game, "tick 180");
    const json_t *state = say(game, "state");
    return tr_sub(vec3_at(state, "camera.pos"), vec3_at(state, "camera.target"));
}

YARD_TEST(the_middle_button_zooms_and_the_wheel_orbits_at_constant_height) {
    assert_vec3_near(camera_offset(game), tr_scale(tr_normalize(tr_v3(0, 1, 1)), 10), 1e-3);
    const float distances[] = {15, 5, 10};
    for (size_t i = 0; i < TR_COUNT(distances); i++) {
        say(game, "click 640 600 middle");
        assert_near(tr_length(camera_offset(game)), distances[i], 1e-3);
    }
    say(game, "wheel 6");
    assert_vec3_near(camera_offset(game), tr_scale(tr_normalize(tr_v3(1, 1, 0)), 10), 1e-2);
    say(game, "keydown w");
    say(game, "tick 20");
    assert_vec3_near(hero_at(game), tr_add(spawn, tr_v3(-1.5f, 0, 0)), 0.02);
}

YARD_TEST(a_gamepad_walks_at_its_tilt_and_picks_its_own_target) {
    say(game, "axis stick_right 40");
    say(game, "tick 30");
    assert_vec3_near(hero_at(game), tr_add(spawn, tr_v3(0.9f, 0, 0)), 0.01);
    say(game, "axis stick_right 0");
    say(game, "key pad_a");
    say(game, "tick 60");
    assert_string_equal(text_at(game_of(game), "reached"), "bones");
}

// The hero walks toward the camera until a wall stops it. How far is the camera from its usual
// place?
static float camera_dodge_at_a_wall(const char *options) {
    player *game = player_open(&rpg_def, "%s", options);
    say(game, "press play");
    say(game, "keydown s");
    say(game, "tick 400");
    const json_t *state = say(game, "state");
    const tr_vec3 offset = tr_sub(vec3_at(state, "camera.pos"), vec3_at(state, "camera.target"));
    player_close(game);
    return tr_distance(offset, tr_v3(0, 7.07f, 7.07f));
}

#define COURTYARD "--set map=" TEST_SOURCE_DIR "/content/rpg/maps/courtyard.tmx"

TEST(the_camera_dodges_a_wall_unless_it_is_to_see_through) {
    assert_true(camera_dodge_at_a_wall(COURTYARD) > 2);
    assert_near(camera_dodge_at_a_wall(COURTYARD " --set occlusion=see_through"), 0, 0.1);
}

TEST(a_changed_binding_and_the_cameras_setting_are_kept) {
    const scratch folder = scratch_create();
    player *game = enter_yard(&folder, 1);
    const char *const lines[] = {"key escape",     "press settings", "press occlusion.1",
                                 "press bindings", "press rebind.0", "click 9 9 right"};
    for (size_t i = 0; i < TR_COUNT(lines); i++) {
        say(game, "%s", lines[i]);
        assert_screen_is_sound(game);
    }
    player_close(game);

    game = enter_yard(&folder, 1);
    char occlusion[16];
    tr_field_write(&rpg_def.options->fields[1], game->session.assets.options, occlusion,
                   sizeof occlusion);
    assert_string_equal(occlusion, "turn");
    say(game, "click 800 360");
    say(game, "tick 60");
    assert_vec3_near(hero_at(game), spawn, 0);
    say(game, "click 800 360 right");
    say(game, "tick 60");
    assert_true(hero_at(game).x > 11);
    player_close(game);
    scratch_remove(&folder);
}

YARD_TEST(the_bot_finds_all_that_can_be_reached) {
    tr_error error;
    if (!tr_autoplay(&game->session, &error)) fail_msg("%s", error.text);
    assert_int_equal(int_at(game_of(game), "visited"), 6); // five things, and the chest's gold
    assert_true(int_at(game_of(game), "hero.gold") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_reachable_ground_walks_there_round_walls_and_shows_a_marker),
        cmocka_unit_test(the_hero_steps_round_an_npc_by_click_or_by_key),
        cmocka_unit_test(a_click_on_unreachable_ground_is_refused_with_another_marker),
        cmocka_unit_test(a_hold_steers_without_a_stutter_and_releasing_stops),
        cmocka_unit_test(a_short_click_never_counts_as_a_hold),
        cmocka_unit_test(a_held_hero_slides_along_a_wall_and_does_not_run_on_the_spot),
        cmocka_unit_test(the_hero_turns_smoothly),
        cmocka_unit_test(a_click_on_a_thing_walks_into_range_and_then_acts),
        cmocka_unit_test(the_hero_follows_a_target_that_moves_and_never_swings_at_air),
        cmocka_unit_test(an_enemy_takes_a_click_before_a_friend_who_stands_in_front_of_it),
        cmocka_unit_test(what_is_under_the_pointer_lights_up_and_is_named),
        cmocka_unit_test(no_click_on_the_interface_or_under_a_panel_or_dialogue_moves_the_hero),
        cmocka_unit_test(a_door_opens_and_shuts_the_way),
        cmocka_unit_test(a_door_is_reached_whatever_the_size_of_its_cell),
        cmocka_unit_test(in_chase_view_a_click_does_not_walk_but_holding_and_keys_steer),
        cmocka_unit_test(the_middle_button_zooms_and_the_wheel_orbits_at_constant_height),
        cmocka_unit_test(a_gamepad_walks_at_its_tilt_and_picks_its_own_target),
        cmocka_unit_test(the_camera_dodges_a_wall_unless_it_is_to_see_through),
        cmocka_unit_test(a_changed_binding_and_the_cameras_setting_are_kept),
        cmocka_unit_test(the_bot_finds_all_that_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
