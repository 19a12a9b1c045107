#include "workbench.h"

#include "asset/image/pattern.h"
#include "asset/phrase.h"

static bool try_load(const char *yaml) {
    scratch_write(&folder, "p.yaml", yaml);
    return tr_prefabs_load(prefabs, content, "p.yaml", &error);
}

static void load(const char *yaml) {
    if (!try_load(yaml)) fail_msg("%s", error.text);
}

static void assert_refused(const char *yaml, const char *message) {
    if (try_load(yaml)) fail_msg("accepted: %.200s", yaml);
    assert_contains(error.text, message);
}

TEST(a_prefab_spawns_as_written) {
    load("树:\n"
         "  position: [5, 5, 5]\n"
         "  color: Leaf\n"
         "  collider: {shape: capsule, size: 2, trigger: true}\n"
         "  children:\n"
         "    - {name: crown, shape: Lathe, outline: [[1, 0], [0, 2]], position: [0, 1, 0]}\n"
         "spot: {pickable: true, size: 2}\n"
         "palette: {green: \"#00ff00\", leaf: green}\n");
    const tr_node tree = tr_spawn(world, "树", tr_v3(0, 0, 0));
    const tr_node crown = tr_node_find(world, tree, "crown");
    assert_vec3_near(tr_node_world_position(world, crown), tr_v3(0, 1, 0), 0);
    assert_true(tr_node_color(world, crown).g == 1 && tr_node_color(world, crown).r == 0);
    const tr_node_def *def = tr_prefab(world, "树");
    assert_true(def->collider.shape == TR_CAPSULE && def->collider.trigger);
    assert_true(def->children[0].shape == TR_LATHE && def->children[0].outline[1].y == 2);
    assert_vec3_near(tr_prefab(world, "spot")->size, tr_v3(2, 2, 2), 0);
    assert_null(tr_prefab_find(world, "palette"));
}

TEST(written_zeros_override_a_nested_prefab) {
    load("dark: {prefab: LAMP, position: [0, 0, 0], glow: 0, hidden: false, shape: box,\n"
         "       collider: {shape: none}, children: [{name: second}]}\n"
         "lamp: {shape: lathe, outline: [[1, 0], [0, 2]], position: [1, 2, 3], glow: 1, gloss: 1,\n"
         "       hidden: true, collider: {shape: box}, children: [{name: first}]}\n");
    const tr_node_def *dark = tr_prefab(world, "Dark");
    assert_true(tr_is_zero(dark->position) && dark->glow == 0 && !dark->hidden);
    assert_true(!dark->collider.shape && !dark->outline_count && dark->gloss == 1);
    assert_string_equal(dark->children[0].name, "first");
    assert_string_equal(dark->children[1].name, "second");
    assert_true(tr_prefab(world, "lamp")->child_count == 1 && tr_prefab(world, "lamp")->hidden);
}

TEST(a_folder_loads_as_one_onto_earlier_loads) {
    load("post: {tag: old}\nrail: {tag: rail}\n");
    scratch_write(&folder, "all/a.yaml", "fence: {children: [{prefab: post}, {prefab: rail}]}\n");
    scratch_write(&folder, "all/b.YML", "post: {tag: new}\n");
    scratch_write(&folder, "all/notes.txt", "[");
    scratch_write(&folder, "all/._a.yaml", "[");
    assert_true(tr_prefabs_load_folder(prefabs, content, "absent", &error));
    assert_true(tr_prefabs_load_folder(prefabs, content, "all", &error));
    assert_string_equal(tr_prefab(world, "fence")->children[0].tag, "new");
    assert_string_equal(tr_prefab(world, "fence")->children[1].tag, "rail");

    scratch_write(&folder, "all/c.yaml", "gate: {}\npost: {}\n");
    assert_false(tr_prefabs_load_folder(prefabs, content, "all", &error));
    assert_contains(error.text, "c.yaml:2: the prefab 'post' is already at ");
    scratch_write(&folder, "all/c.yaml", "gate: {}\n");
    scratch_write(&folder, "all/b.YML", "\npost: {taper: 1}\n");
    assert_false(tr_prefabs_load_folder(prefabs, content, "all", &error));
    assert_contains(error.text, "b.YML:2: 'taper' does nothing");
    assert_null(tr_prefab_find(world, "gate"));
}

static tr_vec3 random_angles(tr_random *random) {
    const int x = tr_random_int(random, -6, 6);
    const int y = tr_random_int(random, -6, 6);
    const int z = tr_random_int(random, -6, 6);
    return tr_scale(tr_v3((float)x, (float)y, (float)z), 30);
}

TEST(repeats_and_mirrors_move_whole_branches) {
    tr_random random = tr_random_seeded(4);
    for (int trial = 0; trial < 100; trial++) {
        const tr_vec3 rotation = random_angles(&random);
        const tr_vec3 turn = random_angles(&random);
        char yaml[512];
        tr_writer out = tr_writer_on(yaml, sizeof yaml);
        tr_write(&out,
                 "a: {children: [{position: [1, 2, 3], rotation: [%g, %g, %g], mirror: x,\n"
                 "  repeat: {count: 3, offset: [1, 0, 2], turn: [%g, %g, %g]},\n"
                 "  children: [{position: [3, 1, 2]}]}]}\n",
                 rotation.x, rotation.y, rotation.z, turn.x, turn.y, turn.z);
        load(yaml);
        const tr_vec3 tip =
            tr_add(tr_v3(1, 2, 3), tr_rotate(tr_quat_euler(rotation), tr_v3(3, 1, 2)));
        tr_node copy = tr_node_first_child(world, tr_spawn(world, "a", tr_v3(0, 0, 0)));
        for (int i = 0; i < 6; i++, copy = tr_node_next_sibling(world, copy)) {
            const float step = (float)(i % 3);
            tr_vec3 expected = tr_rotate(tr_quat_turn(tr_scale(turn, step)), tip);
            expected = tr_add(expected, tr_v3(step, 0, 2 * step));
            if (i >= 3) expected.x = -expected.x;
            assert_vec3_near(tr_node_world_position(world, tr_node_first_child(world, copy)),
                             expected, 1e-3);
        }
        assert_false(tr_node_alive(world, copy));
    }
}

TEST(a_mirror_reflects_outline_and_collider_and_has_its_own_name) {
    load("a: {children: [{name: wing, mirror: x, shape: extrusion,\n"
         "  outline: [[0, 0], [2, 0], [1, 1]], collider: {shape: box, center: [1, 0, 0]}}]}\n");
    const tr_node_def *wings = tr_prefab(world, "a")->children;
    assert_string_equal(wings[0].name, "wing");
    assert_string_equal(wings[1].name, "wing_mirror");
    assert_true(wings[0].outline[1].x == 2 && wings[1].outline[1].x == -2);
    assert_true(wings[1].outline[0].y == 1 && wings[1].collider.center.x == -1);
}

TEST(a_texture_is_a_pattern_or_a_readable_image) {
    const tr_image image = {&(tr_pixel){0}, 1, 1};
    assert_true(tr_image_save_png(&image, scratch_path(&folder, "a.png").path, &error));
    scratch_write(&folder, "b.png", "no picture");
    load("a: {shape: box, texture: a.png}\nb: {shape: box, texture: WOOD}\n");
    tr_image wood;
    assert_true(tr_pattern_draw(tr_prefab(world, "b")->texture, &wood, &error));
    free(wood.pixels);
    assert_refused("a: {shape: box, texture: wod}\n", "did you mean 'wood'?");
    assert_refused("a:\n  shape: box\n  texture: b.png\n", "p.yaml:3: the image ");
    assert_refused("a: {shape: box, texture: c.png}\n", "c.png: cannot be read");
    assert_refused("a: {shape: box, texture: ..}\n", "is outside the content folder");
}

TEST(what_cannot_work_is_refused) {
    static const char *const cases[][2] = {
        {"a: {opacity: 0}\n", "'opacity' cannot be 0; to hide a node, write 'hidden: true'"},
        {"a: {scale: 0}\n", "'scale' cannot be 0"},
        {"a: {scale: [1, 0, 1]}\n", "'scale' squashes the node flat"},
        {"a: {shape: box, size: [1, 0, 1]}\n", "'size' squashes the shape flat"},
        {"a:\n  shape: box\n  outline: [[0, 0], [1, 1]]\n", ":3: 'outline' does nothing"},
        {"a: {size: 2}\n", "'size' does nothing on a node of shape none"},
        {"a: {shape: box, sides: 5}\n", "'sides' does nothing"},
        {"a: {shape: box, texture_size: 2}\n", "without a 'texture'"},
        {"a: {shape: cone, sides: 2}\n", "from 3 to 128"},
        {"a: {layer: 32}\n", "from 0 to 31"},
        {"a: {shape: mesh}\n", "'shape' cannot be 'mesh'"},
        {"a: {shape: lathe}\n", "give it an 'outline' of 2 or more"},
        {"a: {shape: lathe, outline: [[1, 0], [-1, 1]]}\n", "point 2 of the lathe"},
        {"a: {shape: lathe, outline: [[1, 0], [1, 1]]}\nb: {prefab: a, shape: extrusion}\n",
         ":2: the extrusion has too few points"},
        {"a: {collider: {shape: cone}}\n", "'shape' cannot be 'cone'"},
        {"a: {collider: {size: 1}}\n", "'shape' (what is hit) is missing"},
        {"a: {collider: {shape: box}, pickable: false}\n", "always pickable"},
        {"a: {mirror: x}\n", "put it on a child"},
        {"a: {children: [{repeat: {count: 2}}]}\n", "give an offset or a turn"},
        {"palette: {wood: '#804000'}\na: {color: wod}\n", ":2: 'wod' is neither"},
        {"palette:\n  wood: #804000\n", "put a colour in quotes"},
        {"tree: {}\na: {prefab: tere}\n", ":2: there is no prefab 'tere'; did you mean 'tree'?"},
        {"a: {prefab: b}\nb: {children: [{prefab: a}]}\n", ":2: the prefab 'a' would hold itself"},
        {"version: 2\n", "the file is of version 2"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) assert_refused(cases[i][0], cases[i][1]);
    assert_null(tr_prefab_find(world, "a"));
}

static const char *nested(char *yaml, size_t size, int depth) {
    tr_writer out = tr_writer_on(yaml, size);
    tr_write(&out, "a: ");
    for (int i = 1; i < depth; i++) tr_write(&out, "{children: [");
    tr_write(&out, "{}");
    for (int i = 1; i < depth; i++) tr_write(&out, "]}");
    return yaml;
}

TEST(limits_hold_exactly) {
    char yaml[8192];
    load(nested(yaml, sizeof yaml, TR_MAX_PREFAB_DEPTH));
    tr_node_create(world, &(tr_node_def){.prefab = tr_prefab(world, "a")});
    assert_int_equal(tr_node_count(world), TR_MAX_PREFAB_DEPTH);
    assert_refused("b: {children: [{prefab: a}]}\n", "nest more than 64 deep");
    assert_refused(nested(yaml, sizeof yaml, TR_MAX_PREFAB_DEPTH + 1), "nest more than 64 deep");

    load("row: {children: [{repeat: {count: 100, offset: [1, 0, 0]}}]}\n"
         "grid: {children: [{prefab: row, repeat: {count: 99, offset: [0, 0, 1]}}]}\n");
    tr_spawn(world, "grid", tr_v3(0, 0, 0));
    assert_int_equal(tr_node_count(world), TR_MAX_PREFAB_DEPTH + TR_MAX_PREFAB_NODES);
    assert_refused("b: {prefab: grid, children: [{}]}\n", "more than 10000 nodes");

    tr_writer out = tr_writer_on(yaml, sizeof yaml);
    for (int i = 0; i < 100; i++)
        tr_write(&out, "p%d: {children: [{repeat: {count: 9000, offset: [1, 0, 0]}}]}\n", i);
    assert_refused(yaml, "expand to more than 64 MiB");
}

// Whatever loads must spawn, so this passes by not stopping on a TR_REQUIRE.
TEST(any_mix_of_keys_is_refused_or_spawns) {
    static const char *const keys[] = {"shape: lathe",
                                       "shape: extrusion",
                                       "shape: none",
                                       "shape: plane",
                                       "sides: 3",
                                       "outline: [[0, 0], [1, 1]]",
                                       "outline: [[0, 0], [1, 1], [0, 2]]",
                                       "size: [1, 0, 1]",
                                       "layer: 31",
                                       "pickable: true",
                                       "collider: {shape: none}",
                                       "prefab: a",
                                       "prefab: a",
                                       "children: [{prefab: a, mirror: x}]"};
    tr_random random = tr_random_seeded(9);
    int loaded = 0;
    for (int trial = 0; trial < 500; trial++) {
        char yaml[512];
        tr_writer out = tr_writer_on(yaml, sizeof yaml);
        for (const char *name = "ab"; *name; name++) {
            tr_write(&out, "%c:\n  tag: t\n", *name);
            for (int i = 0; i < 2; i++)
                tr_write(&out, "  %s\n", keys[tr_random_int(&random, 0, TR_COUNT(keys) - 1)]);
        }
        if (!try_load(yaml)) continue;
        assert_true(tr_node_alive(world, tr_spawn(world, "a", tr_v3(0, 0, 0))));
        assert_true(tr_node_alive(world, tr_spawn(world, "b", tr_v3(0, 0, 0))));
        loaded++;
    }
    assert_in_range(loaded, 10, 490);
}

#define WITH_LIBRARY(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_LIBRARY(a_prefab_spawns_as_written),
        WITH_LIBRARY(written_zeros_override_a_nested_prefab),
        WITH_LIBRARY(a_folder_loads_as_one_onto_earlier_loads),
        WITH_LIBRARY(repeats_and_mirrors_move_whole_branches),
        WITH_LIBRARY(a_mirror_reflects_outline_and_collider_and_has_its_own_name),
        WITH_LIBRARY(a_texture_is_a_pattern_or_a_readable_image),
        WITH_LIBRARY(what_cannot_work_is_refused),
        WITH_LIBRARY(limits_hold_exactly),
        WITH_LIBRARY(any_mix_of_keys_is_refused_or_spawns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
