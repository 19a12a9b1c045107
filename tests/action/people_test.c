// The people and creatures that ship with the RPG, and the motions that they share.
#include "support/world.h"

#include "action/repertoire.h"
#include "render/shape/geometry.h"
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

// Any motion that a battle plays must move it, whatever its body.
static void audition(tr_world *world, const char *prefab, const tr_repertoire *repertoire,
                     size_t most_triangles) {
    const tr_node creature = tr_spawn(world, prefab, tr_v3(0, 0, 0));
    const extent standing = measure(world);
    if (standing.low < -0.15f || standing.triangles > most_triangles)
        fail_msg("%s reaches %f, with %zu triangles", prefab, standing.low, standing.triangles);
    const char *const motions[] = {"idle", "walk", "attack", "cast", "hit", "death"};
    for (size_t i = 0; i < TR_COUNT(motions); i++) {
        tr_figure_attach(world, creature, repertoire);
        tr_figure_play(world, creature, motions[i], &(tr_figure_pace){0.01f, .seconds = 0.5f});
        advance(world, 0.2f);
        size_t moved = 0;
        tr_matrix poses[256];
        size_t count = 0;
        for (tr_node node = {0};
             (node = tr_node_next(world, node)).slot && count < TR_COUNT(poses);)
            poses[count++] = tr_node_matrix(world, node);
        tr_figure_detach(world, creature);
        tr_node node = {0};
        for (size_t k = 0; k < count; k++) {
            node = tr_node_next(world, node);
            moved += tr_distance(tr_matrix_point(&poses[k], tr_v3(0, 0, 0)),
                                 tr_node_world_position(world, node)) > 0.001f;
        }
        if (moved < count / 4) fail_msg("'%s' hardly moves %s", motions[i], prefab);
    }
    tr_node_destroy(world, creature);
}

TEST(the_campaign_s_creatures_keep_to_their_budget_and_move_in_every_motion) {
    tr_error error;
    tr_content *content = tr_content_open(TEST_SOURCE_DIR "/content", &error);
    tr_prefabs *prefabs = tr_prefabs_create();
    const tr_repertoire *built_in = tr_repertoire_load(content, "rpg/motions.yaml", &error);
    const tr_repertoire *repertoire =
        tr_repertoire_load_over(built_in, content, "rpg/hours/motions.yaml", &error);
    if (!repertoire || !tr_prefabs_load_folder(prefabs, content, "common/prefabs", &error) ||
        !tr_prefabs_load_folder(prefabs, content, "rpg/prefabs", &error) ||
        !tr_prefabs_load_folder(prefabs, content, "rpg/hours/prefabs", &error))
        fail_msg("%s", error.text);
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = prefabs});
    const char *const common[] = {"beetle", "boar",    "wasp",       "scarecrow", "toad",
                                  "wisp",   "drowned", "frost_wolf", "yeti",      "ticker",
                                  "sentry", "mender",  "cog_knight", "cog_hound", "courier"};
    const char *const great[] = {"harvest_king", "mire_mother", "warden", "tock"};
    for (size_t i = 0; i < TR_COUNT(common); i++) audition(world, common[i], repertoire, 1500);
    for (size_t i = 0; i < TR_COUNT(great); i++) audition(world, great[i], repertoire, 3500);
    tr_world_destroy(world);
    tr_prefabs_destroy(prefabs);
    tr_content_close(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stands_on_the_ground_within_its_budget_and_lies_down_dead),
        cmocka_unit_test(the_campaign_s_creatures_keep_to_their_budget_and_move_in_every_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
