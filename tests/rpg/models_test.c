// Downloaded models as the hero and its enemies, from the very YAML that docs/models.md gives.
#include "rpg/arena.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <troupe/figure.h>
#include <troupe/prefab.h>

static const char yaml[] =
    "campaign: {id: test, title: Test, start: field/start, on_start: {end: fin}}\n"
    "endings: {fin: {name: Fin, text: Fin}}\n"
    "maps: {field: {file: field.tmx}}\n" ARENA_RULES ARENA_SKILLS
    "items:\n  blade: {type: weapon, attack: jab, prefab: sword}\n"
    "enemies:\n"
    "  knight: {prefab: knight, sight: 0.1, wander: 0, skills: []}\n"
    "  soldier: {prefab: soldier, sight: 0.1, wander: 0, skills: []}\n"
    "  fox: {prefab: fox, sight: 0.1, wander: 0, skills: []}\n";

static const char map[] =
    "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
    "<objectgroup name='things'><object id='1' type='spawn' name='start' x='24' y='24'><point/>"
    "</object></objectgroup></map>";

// The result ends with a zero, and is for the caller to free.
static char *read_whole(const char *folder, const char *name, size_t *size) {
    enum { MOST = 4 << 20 };
    char path[1024], *bytes = calloc(MOST, 1);
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    assert_true(file && bytes);
    *size = fread(bytes, 1, MOST - 1, file);
    (void)fclose(file);
    return bytes;
}

static const tr_campaign *load(const scratch *folder, const char *data) {
    static const char *const files[][2] = {
        {"gltf/kaykit/Knight.glb", "models/Knight.glb"},
        {"gltf/kenney/character-soldier.glb", "models/character-soldier.glb"},
        {"gltf/kenney/Textures/colormap.png", "models/Textures/colormap.png"},
        {"gltf/khronos/Fox/Fox.gltf", "models/Fox.gltf"},
        {"gltf/khronos/Fox/Fox.bin", "models/Fox.bin"},
        {"gltf/khronos/Fox/Texture.png", "models/Texture.png"}};
    size_t size = 0;
    for (size_t i = 0; i < TR_COUNT(files); i++) {
        char *bytes = read_whole(data, files[i][0], &size);
        scratch_write_bytes(folder, files[i][1], bytes, size);
        free(bytes);
    }
    char *page = read_whole(TEST_SOURCE_DIR, "docs/models.md", &size);
    const char *start = strstr(page, "# prefabs/models.yaml"),
               *end = start ? strstr(start, "```") : NULL;
    assert_non_null(end);
    scratch_write_bytes(folder, "prefabs/models.yaml", start, (size_t)(end - start));
    free(page);
    scratch_write(folder, "campaign.yaml", yaml);
    scratch_write(folder, "field.tmx", map);
    return campaign_in(folder->path);
}

static tr_vec3 place_of(const arena *a, tr_node root, const char *name) {
    const tr_node node = tr_node_find(a->world, root, name);
    assert_true(tr_node_alive(a->world, node));
    return tr_node_world_position(a->world, node);
}

static void check_clips(arena *a, const char *enemy, const char *const clips[7]) {
    static const char *const motions[] = {"idle", "walk",  "attack",  "cast",
                                          "hit",  "death", "interact"};
    const tr_node figure = spawn(a, enemy, 5, 5)->node,
                  plain = tr_spawn(a->world, enemy, tr_v3(0, 0, 0));
    for (size_t i = 0; i < TR_COUNT(motions); i++) {
        const float seconds = tr_figure_seconds(a->world, figure, motions[i]);
        assert_true(seconds > 0);
        if (clips[i]) assert_near(seconds, tr_figure_seconds(a->world, plain, clips[i]), 0);
    }
}

static void check_death(arena *a, const char *enemy, const char *head) {
    const tr_node figure = tr_spawn(a->world, enemy, tr_v3(-5, 0, 5));
    tr_figure_attach(a->world, figure, a->campaign->motions);
    pass(a, 0.2f);
    const float standing = place_of(a, figure, head).y;
    tr_figure_play(a->world, figure, "death", NULL);
    pass(a, 1.5f);
    assert_true(place_of(a, figure, head).y < 0.7f * standing);
}

static void check_weapon(arena *a) {
    const tr_node body = tr_node_create(
        a->world, &(tr_node_def){tr_prefab(a->world, "knight"), .parent = a->hero->node});
    tr_figure_attach(a->world, a->hero->node, a->campaign->motions);
    a->saga->worn[0] = (tr_stack){campaign_get(a->campaign, TR_ITEM_DEFS, "blade"), .count = 1};
    pass(a, 0.2f);
    tr_node held = {0};
    do held = tr_node_next(a->world, held);
    while (held.slot && strcmp(tr_node_tag(a->world, held), "held") != 0);
    const tr_node grip = tr_node_parent(a->world, held);
    const tr_vec3 at_ease = place_of(a, body, "handslot.r");
    tr_battle_use(a->battle, a->hero, a->campaign->hero.attack, NULL, NULL);
    pass(a, 0.15f);
    assert_true(tr_distance(place_of(a, body, "handslot.r"), at_ease) > 0.2f);
    assert_vec3_near(tr_node_world_position(a->world, grip), place_of(a, body, "handslot.r"), 1e-4);
    assert_false(tr_node_hidden(a->world, grip));
    freeze(a, true);
    tick_with(a, NULL, 0);
    assert_true(tr_node_hidden(a->world, grip));
}

TEST(models_take_their_clips_for_motions_fall_dead_and_hold_the_worn_weapon) {
    const char *data = getenv("TROUPE_TEST_DATA");
    if (!data) skip();
    const scratch folder = scratch_create();
    arena a;
    arena_open(&a, load(&folder, data), 1);
    check_clips(&a, "knight",
                (const char *[]){"Idle", "Running_A", "1H_Melee_Attack_Chop", "Spellcast_Shoot",
                                 "Hit_A", "Death_A", "Interact"});
    check_clips(&a, "soldier",
                (const char *[]){"idle", "sprint", "attack-melee-right", "holding-left-shoot", NULL,
                                 "die", "interact-right"});
    check_clips(&a, "fox", (const char *[7]){"Survey", "Run"});
    check_death(&a, "knight", "head");
    check_death(&a, "soldier", "head");
    check_death(&a, "fox", "b_Head_05");
    check_weapon(&a);
    arena_close(&a);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_take_their_clips_for_motions_fall_dead_and_hold_the_worn_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
