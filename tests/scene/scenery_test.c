#include "workbench.h"

#include "scene/scenery/terrain.h"
#include "scene/world.h"

static tr_scenery scenery;

static const char rugged[] = "terrain:\n"
                             "  reach: 60\n"
                             "  focus: {at: [[-5, 3], [9, -4]], radius: 3}\n"
                             "  hills: 4\n"
                             "  hill_size: 9\n"
                             "  landforms: [{area: {at: [[20, 9]]}, height: 12, rough: 3}]\n"
                             "  paints:\n"
                             "    - {color: \"#ff0000\", patches: 6}\n"
                             "    - {color: \"#00ff00\", height: [1, 3], slope: [10, 90]}\n";

static int set_up_trees(void **fixture) {
    set_up(fixture);
    scratch_write(&folder, "p.yaml",
                  "tree: {tag: tree, scale: 2, color: \"#0000ff\", children: [{shape: box}]}\n"
                  "grove: {children: [{prefab: tree, repeat: {count: 50, offset: [1, 0, 0]}}]}");
    assert_true(tr_prefabs_load(prefabs, content, "p.yaml", &error));
    return 0;
}

static bool try_read(const char *yaml) {
    scratch_write(&folder, "s.yaml", yaml);
    return tr_scenery_read(content, "s.yaml", prefabs, &scenery, &error);
}

static void build(const char *yaml) {
    if (!try_read(yaml)) fail_msg("%s", error.text);
    tr_scenery_build(world, &scenery);
}

static void assert_refused(const char *yaml, const char *message) {
    if (try_read(yaml)) fail_msg("accepted: %.200s", yaml);
    assert_contains(error.text, message);
}

// The node after `node` with this tag. Start from no node.
static tr_node next_tagged(tr_node node, const char *tag) {
    do node = tr_node_next(world, node);
    while (tr_node_alive(world, node) && strcmp(tr_node_tag(world, node), tag) != 0);
    return node;
}

typedef struct triangle {
    tr_vec3 middle;
    float area; // seen from above; below 0 if it faces down
    tr_color color;
} triangle;

typedef TR_ARRAY(triangle) triangles;

static triangles ground_triangles(void) {
    triangles all = {0};
    TR_EACH (form, world->forms.all) {
        const tr_mesh *mesh = &form->mesh;
        for (size_t i = 0; i < mesh->index_count; i += 3) {
            const tr_vertex first = mesh->vertices[mesh->indices[i]];
            const tr_vec3 u = tr_sub(mesh->vertices[mesh->indices[i + 1]].position, first.position);
            const tr_vec3 v = tr_sub(mesh->vertices[mesh->indices[i + 2]].position, first.position);
            const tr_vec3 middle = tr_add(first.position, tr_scale(tr_add(u, v), 1 / 3.0f));
            TR_PUSH(all, (triangle){middle, tr_cross(u, v).y / 2, first.color});
        }
    }
    return all;
}

TEST(the_meshes_cover_the_square_at_the_reported_height) {
    build(rugged);
    const triangles all = ground_triangles();
    double area = 0;
    TR_EACH (each, all) {
        assert_true(each->area > -1e-4f);
        area += each->area;
        const tr_vec3 at = each->middle;
        assert_near(tr_scenery_height(&scenery, at.x, at.z), at.y, 1e-3);
    }
    assert_near(area, 120 * 120, 0.1);
    assert_near(tr_scenery_height(&scenery, 500, 7), tr_scenery_height(&scenery, 60, 7), 0);
    free(all.items);
}

// A corner in the middle of a neighbour's edge would open a crack.
static void assert_seamless(tr_facet facet) {
    tr_facet halves[2];
    if (tr_facet_split(&scenery.terrain, facet, halves)) {
        for (int i = 0; i < 2; i++) assert_seamless(halves[i]);
        return;
    }
    const tr_vec3 apex = tr_terrain_corner(&scenery, facet.apex);
    const tr_vec3 left = tr_terrain_corner(&scenery, facet.left);
    const tr_vec3 right = tr_terrain_corner(&scenery, facet.right);
    const tr_vec3 edges[] = {tr_mix(apex, left, 0.5f), tr_mix(apex, right, 0.5f),
                             tr_mix(left, right, 0.5f)};
    const tr_vec3 across[] = {right, left, apex};
    for (int i = 0; i < 3; i++) {
        const tr_vec3 beyond = tr_mix(edges[i], across[i], -1e-4f);
        assert_near(tr_scenery_height(&scenery, beyond.x, beyond.z), edges[i].y, 0.005);
    }
}

TEST(facets_of_different_sizes_meet_without_cracks) {
    build(rugged);
    for (int i = 0; i < TR_TERRAIN_QUARTERS; i++)
        assert_seamless(tr_terrain_quarter(&scenery.terrain, i));
}

TEST(landforms_act_in_order) {
    build("terrain:\n"
          "  reach: 32\n"
          "  hills: 5\n"
          "  landforms:\n"
          "    - {area: {at: [[0, 0]], radius: 15}, height: 2}\n"
          "    - {area: {at: [[0, -30], [0, 30]], radius: 2}, height: -1, fade: 4}\n"
          "    - {area: {at: [[-10, 0]]}, height: 10, fade: 4, peak: true}\n");
    assert_near(tr_scenery_height(&scenery, 9.3f, -4.1f), 2, 0);
    assert_near(tr_scenery_height(&scenery, 0.5f, 20.5f), -1, 0);
    assert_near(tr_scenery_height(&scenery, 4, 0), 0.5, 1e-5);
    assert_near(tr_scenery_height(&scenery, -10, 0), 10, 0);
    assert_near(tr_scenery_height(&scenery, -12, 0), 2 + 8 * sqrt(0.125), 1e-5);
}

TEST(a_paint_covers_its_area_and_earlier_paints) {
    build("terrain:\n"
          "  reach: 16\n"
          "  facet: 1\n"
          "  mottle: 0\n"
          "  color: \"#000000\"\n"
          "  paints:\n"
          "    - {color: \"#00ff00\", stripes: 4}\n"
          "    - {color: \"#ff0000\", area: {at: [[0, 1]], radius: 7}}\n"
          "    - {color: \"#0000ff\", height: [1, 2]}\n"
          "    - {color: \"#0000ff\", slope: [5, 90]}\n");
    const triangles all = ground_triangles();
    double red = 0, green = 0;
    TR_EACH (each, all) {
        red += each->area * each->color.r;
        green += each->area * each->color.g;
        assert_near(each->color.b, 0, 0);
    }
    assert_near(red, TR_PI * 7 * 7, 1);
    assert_near(green, (32 * 32 - red) / 2, 0.1);
    free(all.items);
}

TEST(a_row_of_props_stands_on_the_ground) {
    build("sky: {clouds: 0.5}\n"
          "terrain: {reach: 32, hills: 3, hill_size: 5}\n"
          "props: [{prefab: Tree, at: [1, 2], lift: 0.5, turn: 90, scale: 1.5, count: 3,\n"
          "         step: [4, -1]}]");
    assert_near(tr_sky_get(world).clouds, 0.5, 0);
    tr_node tree = {0};
    for (int i = 0; i < 3; i++) {
        tree = next_tagged(tree, "tree");
        const float x = 1 + 4 * (float)i, z = 2 - (float)i;
        const tr_vec3 expected = {x, tr_scenery_height(&scenery, x, z) + 0.5f, z};
        assert_vec3_near(tr_node_position(world, tree), expected, 0);
        assert_vec3_near(tr_node_matrix(world, tree).z, tr_v3(3, 0, 0), 1e-5);
        assert_near(tr_node_color(world, tree).b, 1, 0);
    }
    assert_false(tr_node_alive(world, next_tagged(tree, "tree")));
}

static const char wood[] = "terrain: {reach: 32, hills: 3, hill_size: 5}\n"
                           "scatters:\n"
                           "  - {prefab: tree, count: 200, area: {at: [[5, 0]], radius: 20},\n"
                           "     avoid: [{at: [[0, -40], [0, 40]], radius: 3}], height: [0, 9],\n"
                           "     scale: [0.5, 1], colors: [\"#ff0000\", \"#00ff00\"]}\n"
                           "  - {prefab: tree, count: 9, area: {at: [[0, 0]], radius: 9},\n"
                           "     height: [50, 60]}\n";

TEST(a_scatter_keeps_to_what_is_allowed) {
    build(wood);
    int count = 0, red = 0;
    for (tr_node tree = next_tagged((tr_node){0}, "tree"); tr_node_alive(world, tree);
         tree = next_tagged(tree, "tree"), count++) {
        const tr_vec3 at = tr_node_position(world, tree);
        assert_true(tr_distance(at, tr_v3(5, at.y, 0)) <= 20 && fabsf(at.x) >= 3 && at.y >= 0);
        assert_near(at.y, tr_scenery_height(&scenery, at.x, at.z), 0);
        assert_near(tr_node_scale(world, tree).y, 1.5, 0.5);
        const tr_color color = tr_node_color(world, tr_node_first_child(world, tree));
        assert_near(color.r + color.g, 1, 0);
        red += color.r > 0;
    }
    assert_int_equal(count, 200);
    assert_in_range(red, 70, 130);
}

TEST(scenery_is_alike_in_every_world_and_leaves_its_random_numbers_alone) {
    const tr_random before = *tr_world_random(world);
    build(wood);
    assert_int_equal(tr_world_random(world)->state, before.state);
    tr_world *other = tr_world_create(&(tr_world_def){.seed = 77, .prefabs = prefabs});
    tr_scenery_build(other, &scenery);
    const tr_node tree = next_tagged((tr_node){0}, "tree");
    assert_vec3_near(tr_node_position(other, tree), tr_node_position(world, tree), 0);
    assert_int_equal(tr_node_count(other), tr_node_count(world));
    tr_world_destroy(other);
}

TEST(faults_give_their_line_and_change_nothing) {
    assert_true(try_read("seed: 7"));
    assert_refused("props:\n  - {prefab: tree, at: [0, 0]}\n  - {prefab: tre, at: [0, 0]}",
                   "s.yaml:3: there is no prefab 'tre'; did you mean 'tree'?");
    assert_refused("scatters:\n  - {prefab: \"\", count: 1, area: {at: [[0, 0]], radius: 1}}",
                   "s.yaml:2: there is no prefab ''");
    assert_refused("scatters:\n  - {prefab: tree, count: 1, area: {at: [[0, 0]]}}",
                   "s.yaml:2: the scatter's area has no room");
    assert_refused("props:\n  - {prefab: grove, at: [0, 0], count: 1000}",
                   "s.yaml:2: this brings the scenery past 100000 nodes");
    assert_refused("terrain: {facet: 0.1, focus: {at: [[0, 0]], radius: 10000}}",
                   "s.yaml:1: the terrain has over 100000 facets");
    assert_int_equal(scenery.seed, 7);
}

static tr_content *open_shipped(const char *path) {
    tr_content *shipped = tr_content_open(path, &error);
    if (!shipped || !tr_prefabs_load_folder(prefabs, shipped, "prefabs", &error))
        fail_msg("%s", error.text);
    return shipped;
}

TEST(the_disks_range_is_level_unnamed_and_light) {
    tr_content_close(open_shipped(TEST_SOURCE_DIR "/content/common"));
    tr_content *disks = open_shipped(TEST_SOURCE_DIR "/content/disks");
    if (!tr_scenery_read(disks, "scenery.yaml", prefabs, &scenery, &error))
        fail_msg("%s", error.text);
    tr_scenery_build(world, &scenery);
    assert_in_range(tr_node_count(world), 1, 2500);
    for (int x = -30; x <= 30; x++)
        for (int z = -14; z <= 10; z++)
            assert_near(tr_scenery_height(&scenery, (float)x, (float)z), 0, 0);
    for (tr_node node = tr_node_next(world, (tr_node){0}); tr_node_alive(world, node);
         node = tr_node_next(world, node))
        assert_string_equal(tr_node_name(world, node), "");
    assert_true(tr_node_alive(world, next_tagged((tr_node){0}, "spin")));
    assert_true(tr_node_alive(world, next_tagged((tr_node){0}, "flag")));
    tr_content_close(disks);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up_trees, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_meshes_cover_the_square_at_the_reported_height),
        CASE(facets_of_different_sizes_meet_without_cracks),
        CASE(landforms_act_in_order),
        CASE(a_paint_covers_its_area_and_earlier_paints),
        CASE(a_row_of_props_stands_on_the_ground),
        CASE(a_scatter_keeps_to_what_is_allowed),
        CASE(scenery_is_alike_in_every_world_and_leaves_its_random_numbers_alone),
        CASE(faults_give_their_line_and_change_nothing),
        CASE(the_disks_range_is_level_unnamed_and_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
