// A bundle of art: prefabs/, motions.yaml, scenery.yaml, sounds.yaml and strings.yaml. What loads
// is then used.
#include "audio/mixer.h"
#include "fuzz/support/fuzz.h"
#include "platform/audio.h"

#include <troupe/troupe.h>

enum { MOST_USED = 12, TICKS = 8, FRAMES = 1024 };

static void move(tr_world *world, tr_node node, const tr_repertoire *motions) {
    const char *names[MOST_USED];
    const size_t count = tr_repertoire_list(motions, world, node, names, MOST_USED);
    tr_figure_attach(world, node, motions);
    for (size_t i = 0; i < count && i < MOST_USED; i++) {
        (i % 2 ? tr_figure_gesture : tr_figure_play)(world, node, names[i], NULL);
        tr_world_advance(world, TR_SECOND / 3, NULL, 0);
    }
    tr_figure_detach(world, node);
}

static void spawn(tr_world *world, const tr_prefabs *prefabs, const tr_repertoire *motions) {
    for (size_t i = 0; i < tr_prefabs_count(prefabs) && i < MOST_USED; i++) {
        const tr_node node = tr_spawn(world, tr_prefabs_entry(prefabs, i).name, tr_v3(0, 0, 0));
        if (motions) move(world, node, motions);
        TR_REQUIRE(tr_node_measure(world, node).nodes > 0, "a prefab makes a node");
    }
}

static void build_world(tr_content *content) {
    tr_prefabs *prefabs = tr_prefabs_create();
    tr_error error = {""};
    if (!tr_prefabs_load_folder(prefabs, content, "prefabs", &error)) fuzz_refused(&error);
    const tr_repertoire *motions = tr_repertoire_load(content, "motions.yaml", &error);
    if (!motions) fuzz_refused(&error);
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = prefabs});
    spawn(world, prefabs, motions);
    tr_scenery scenery;
    if (tr_scenery_read(content, "scenery.yaml", prefabs, &scenery, &error))
        tr_scenery_build(world, &scenery);
    else
        fuzz_refused(&error);
    tr_ambient_start(world);
    for (int i = 0; i < TICKS; i++) tr_world_tick(world);
    tr_raycast(world, (tr_ray){{0, 9, 0}, {0, -1, 0}}, INFINITY, NULL, NULL);
    tr_world_hash(world);
    tr_world_destroy(world);
    tr_prefabs_destroy(prefabs);
}

static void play_sounds(tr_content *content) {
    tr_bank *bank = tr_bank_create(tr_read_wav);
    tr_error error = {""};
    if (!tr_bank_load(bank, content, "sounds.yaml", &error)) fuzz_refused(&error);
    tr_mixer *mixer = tr_mixer_create();
    TR_EACH (name, tr_bank_names(bank)->texts)
        tr_mixer_order(mixer,
                       (tr_order){.patch = tr_bank_find(bank, *name), .speed = 1, .volume = 1});
    tr_stereo frames[FRAMES];
    tr_mixer_render(mixer, frames, FRAMES);
    for (size_t i = 0; i < FRAMES; i++)
        TR_REQUIRE(fabsf(frames[i].left) <= 1 && fabsf(frames[i].right) <= 1,
                   "a sample is in range");
    tr_mixer_destroy(mixer);
    tr_bank_release(bank);
}

void fuzz_one(char *bytes, size_t size) {
    const scratch *folder = NULL;
    if (!fuzz_unbundle(bytes, size, &folder)) return;
    tr_error error = {""};
    tr_content *content = tr_content_open(folder->path, &error);
    build_world(content);
    play_sounds(content);
    tr_strings *strings = tr_strings_create();
    if (!tr_strings_load(strings, content, "strings.yaml", &error)) fuzz_refused(&error);
    tr_strings_destroy(strings);
    tr_content_close(content);
}
