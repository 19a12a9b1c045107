// For each test: an empty content folder, and a world with a library for its prefabs.
#ifndef TEST_SCENE_WORKBENCH_H
#define TEST_SCENE_WORKBENCH_H

#include "support/scratch.h"
#include "support/test.h"

#include <troupe/prefab.h>

static scratch folder;
static tr_content *content;
static tr_prefabs *prefabs;
static tr_world *world;
static tr_error error;

static int set_up(void **fixture __attribute__((unused))) {
    folder = scratch_create();
    content = tr_content_open(folder.path, &error);
    prefabs = tr_prefabs_create();
    world = tr_world_create(&(tr_world_def){.prefabs = prefabs});
    return 0;
}

static int tear_down(void **fixture __attribute__((unused))) {
    tr_world_destroy(world);
    tr_prefabs_destroy(prefabs);
    tr_content_close(content);
    scratch_remove(&folder);
    return 0;
}

#endif
