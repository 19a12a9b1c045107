#include "asset/model_desk.h"
#include "support/world.h"

#include "action/clip.h"
#include "scene/model.h"
#include "scene/pick/colliders.h"

#include <troupe/pool.h>
#include <troupe/prefab.h>

static tr_prefabs *prefabs;
static tr_world *world;

// A body 200 tall that stands at x = 100, with a hand, and a flag 400 tall.
#define PREFAB_TEST(name)                                                                   \
    static void name##_run(void);                                                           \
    MODEL_TEST(name) {                                                                      \
        WRITE_GLTF(&folder, "in/man.gltf",                                                  \
                   "'nodes': [{'name': 'Body', 'mesh': 0, 'children': [1, 2],"              \
                   "  'translation': [100, 0, 0], 'scale': [100, 100, 100]},"               \
                   "  {'name': 'hand.r', 'translation': [1, 1, 0]},"                        \
                   "  {'name': 'Flag', 'mesh': 0, 'scale': [1, 2, 1]}],"                    \
                   "'animations': [{'name': 'Running_A', 'channels': [], 'samplers': []}]", \
                   TRIANGLE);                                                               \
        prefabs = tr_prefabs_create();                                                      \
        world = tr_world_create(&(tr_world_def){.prefabs = prefabs});                       \
        name##_run();                                                                       \
        tr_world_destroy(world);                                                            \
        tr_prefabs_destroy(prefabs);                                                        \
    }                                                                                       \
    static void name##_run(void)

static bool try_prefabs(const char *yaml) {
    scratch_write(&folder, "in/p.yaml", yaml);
    return tr_prefabs_load(prefabs, content, "p.yaml", &error);
}

static tr_node spawn(const char *yaml) {
    if (!try_prefabs(yaml)) fail_msg("%s", error.text);
    return tr_spawn(world, "man", tr_v3(0, 0, 0));
}

static tr_vec3 place_of(tr_node root, const char *name) {
    assert_true(tr_node_alive(world, tr_node_find(world, root, name)));
    return tr_node_world_position(world, tr_node_find(world, root, name));
}

PREFAB_TEST(a_model_is_turned_scaled_and_centred) {
    const tr_node man = spawn("man: {model: man.gltf, height: 2, hide: Flag, turn: [0, 180, 0],\n"
                              "      origin: bottom, pickable: true, color: \"#ff0000\"}\n");
    assert_vec3_near(place_of(man, "hand.r"), tr_v3(-0.5f, 1, 0), 1e-5);
    assert_vec3_near(tr_node_scale(world, man), tr_v3(1, 1, 1), 0);
    assert_true(tr_node_hidden(world, tr_node_find(world, man, "Flag")));
    assert_near(tr_node_color(world, tr_node_find(world, man, "Body")).g, 0, 0);
    const tr_collider box = tr_collider_for(tr_prefab(world, "man"));
    assert_vec3_near(box.center, tr_v3(0, 1, 0), 1e-5);
    assert_vec3_near(box.size, tr_v3(1, 2, 0.02f), 0.01);
}

PREFAB_TEST(a_joint_holds_a_child_at_its_own_size) {
    const tr_node man =
        spawn("torch: {name: torch, shape: box, position: [0, 0.5, 0]}\n"
              "man: {model: man.gltf, height: 8, children: [{prefab: torch, joint: hand.r}]}\n");
    assert_vec3_near(place_of(man, "torch"), tr_v3(4, 2.5f, 0), 1e-5);
    tr_node_set_rotation(world, tr_node_find(world, man, "hand.r"), tr_quat_euler(tr_v3(0, 0, 90)));
    assert_vec3_near(place_of(man, "torch"), tr_v3(3.5f, 2, 0), 1e-5);
}

PREFAB_TEST(keys_are_inherited_one_by_one) {
    const tr_node man =
        spawn("base: {model: man.gltf, height: 2, hide: [Flag], motions: {walk: Running_A}}\n"
              "man: {prefab: base, hide: []}\n");
    assert_vec3_near(place_of(man, "hand.r"), tr_v3(1, 0.5f, 0), 1e-5);
    const tr_node giant = tr_node_create(
        world, &(tr_node_def){.prefab = tr_prefab(world, "base"), .model.height = 20});
    assert_vec3_near(place_of(giant, "hand.r"), tr_v3(20, 10, 0), 1e-4);
    const tr_instance_of_model *instance =
        tr_model_at(world, tr_node_find(world, giant, "Body").slot);
    assert_true(tr_node_is(instance->root, giant));
    assert_string_equal(tr_clip_named(world, instance, "walk")->name, "Running_A");
    assert_null(tr_clip_named(world, instance, "run"));
}

PREFAB_TEST(mistakes_are_named) {
    static const char *const cases[][2] = {
        {"a:\n model: men.gltf", "p.yaml:2: the model "},
        {"a:\n model: man.gltf\n hide:\n  - Body\n  - Flog",
         "p.yaml:5: the model has no node 'Flog'; did you mean 'Flag'"},
        {"a: {model: man.gltf, motions: {walk: Running}}", "did you mean 'Running_A'"},
        {"a: {model: man.gltf, motions: [walk]}", "a map of motions to clips"},
        {"a: {model: man.gltf, children: [{joint: hand_r}]}", "did you mean 'hand.r'"},
        {"a: {children: [{joint: hand.r}]}", "needs a parent that has a 'model'"},
        {"a: {model: man.gltf, children: [{joint: hand.r}]}\nb: {prefab: a, model: ''}",
         "p.yaml:2: 'joint' needs"},
        {"a: {shape: box, height: 2}", "'height' does nothing without a 'model'"},
        {"a: {model: man.gltf, size: 2}", "use 'height' or 'scale'"},
        {"a: {model: man.gltf, turn: [90, 0, 0], height: 1}", "the model is flat"},
    };
    for (size_t i = 0; i < TR_COUNT(cases); i++) {
        assert_false(try_prefabs(cases[i][0]));
        assert_contains(error.text, cases[i][1]);
    }
}

PREFAB_TEST(a_world_keeps_the_models_that_it_uses) {
    const tr_model *model = tr_model_load_file(scratch_path(&folder, "in/man.gltf").path, &error);
    const tr_node man = tr_node_create(world, &(tr_node_def){.model.file = model});
    tr_model_release(model);
    assert_int_equal(tr_model_triangles(tr_model_at(world, man.slot)->model), 2);
    const tr_node flag = tr_node_find(world, man, "Flag");
    assert_true(tr_node_set_parent(world, flag, (tr_node){0}));
    tr_node_destroy(world, man);
    assert_true(tr_node_alive(world, flag) && !tr_model_at(world, flag.slot));
}

PREFAB_TEST(more_of_a_model_allocate_nothing) {
    tr_node_destroy(world, spawn("man: {model: man.gltf, motions: {walk: Running_A}}"));
    const tr_pool pool = tr_pool_create(world, &(tr_pool_def){.prefab = tr_prefab(world, "man")});
    size_t before = 0;
    for (int i = 0; i < 10; i++) {
        if (i == 2) before = allocation_count();
        const tr_node pooled = tr_pool_take(world, pool),
                      plain = tr_spawn(world, "man", tr_v3(0, 0, 0));
        assert_true(tr_node_is(tr_model_at(world, pooled.slot)->root, pooled));
        tr_node_destroy(world, pooled);
        tr_node_destroy(world, plain);
    }
    assert_int_equal(allocation_count(), before);
    assert_int_equal(world->forms.all.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_is_turned_scaled_and_centred),
        cmocka_unit_test(a_joint_holds_a_child_at_its_own_size),
        cmocka_unit_test(keys_are_inherited_one_by_one),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_world_keeps_the_models_that_it_uses),
        cmocka_unit_test(more_of_a_model_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
