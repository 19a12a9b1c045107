// The people that ship with the RPG, and the motions that they share.
#include "support/world.h"

#include "render/geometry.h"
#include "scene/world.h"

#include <troupe/figure.h>
#include <troupe/prefab.h>

typedef struct extent {
    float low, high;
    size_t triangles;
} extent;

static extent measure(tr_world *world) {
    extent found = {INFINITY, -INFINITY, 0};
    for (tr_node node = {0}; (node = tr_node_next(world, node)).slot;) {
        const tr_look *look = &world->nodes.looks[node.slot];
        if (!look->form) continue;
        const tr_matrix matrix = tr_node_matrix(world, node);
        tr_geometry geometry = tr_geometry_of(&world->forms.all.items[look->form - 1], TR_FINE);
        TR_EACH (corner, geometry.corners) {
            const float y = tr_matrix_point(&matrix, tr_mul(corner->position, look->stretch)).y;
            found.low = tr_min(found.low, y);
            found.high = tr_max(found.high, y);
        }
        found.triangles += geometry.indices.count / 3;
        tr_geometry_free(&geometry);
    }
    return found;
}

static void rehearse(tr_world *world, const char *prefab, const tr_repertoire *repertoire) {
    const tr_node person = tr_spawn(world, prefab, tr_v3(0, 0, 0));
    const extent standing = measure(world);
    assert_near(standing.low, 0, 0.01);
    assert_near(standing.high, 1.8, 0.15);
    assert_in_range(standing.triangles, 1, 1499);

    tr_figure_attach(world, person, repertoire);
    const char *const motions[] = {"idle", "walk", "attack", "cast", "hit", "interact", "death"};
    for (size_t i = 0; i < TR_COUNT(motions); i++) {
        const float seconds = tr_repertoire_seconds(repertoire, motions[i]);
        assert_true(seconds > 0);
        tr_figure_play(world, person, motions[i], NULL);
        advance(world, seconds);
        assert_true(tr_figure_ended(world, person));
    }
    assert_true(measure(world).high < 0.8f);
    tr_node_destroy(world, person);
}

TEST(each_stands_on_the_ground_within_its_budget_and_lies_down_dead) {
    tr_error error;
    tr_content *content = tr_content_open(TEST_SOURCE_DIR "/content/rpg", &error);
    tr_prefabs *prefabs = tr_prefabs_create();
    const tr_repertoire *repertoire = tr_repertoire_load(content, "motions.yaml", &error);
    if (!repertoire || !tr_prefabs_load(prefabs, content, "prefabs/hero.yaml", &error))
        fail_msg("%s", error.text);
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = prefabs});
    const char *const people[] = {"humanoid", "hero", "villager", "skeleton"};
    for (size_t i = 0; i < TR_COUNT(people); i++) rehearse(world, people[i], repertoire);
    tr_world_destroy(world);
    tr_prefabs_destroy(prefabs);
    tr_content_close(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stands_on_the_ground_within_its_budget_and_lies_down_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
