// A bundle whose first file is a map. It is loaded, made a level and, if that is small, built.
#include "fuzz/support/fuzz.h"
#include "games.h"

#include <troupe/troupe.h>

enum { MOST_CELLS_BUILT = 48 * 48 };

static const tr_prefabs *prefabs(void) {
    static tr_loading *art;
    tr_error error;
    if (!art) art = tr_loading_open(&rpg_def, TEST_SOURCE_DIR "/content", &error);
    TR_REQUIRE(art, error.text);
    return art->prefabs;
}

static void build(const tr_level *level) {
    tr_nav *nav = tr_level_nav(level, level->cell_size / 2);
    TR_REQUIRE(!tr_nav_solid(nav, level->start), "a level starts in a free cell");
    for (size_t i = 0; i < level->object_count; i++)
        tr_nav_find_path(nav, level->start, level->objects[i].position, level->cell_size / 4);
    tr_nav_destroy(nav);
    tr_world *world = tr_world_create(&(tr_world_def){.prefabs = prefabs()});
    tr_level_build(world, level, 1);
    tr_world_tick(world);
    tr_world_destroy(world);
}

void fuzz_one(char *bytes, size_t size) {
    const scratch *folder = NULL;
    const char *name = fuzz_unbundle(bytes, size, &folder);
    if (!name) return;
    tr_error error = {""};
    tr_content *content = tr_content_open(folder->path, &error);
    tr_tiled_map *map = tr_tiled_load(content, name, &error);
    tr_level *level = map ? tr_level_from_map(map, prefabs(), &error) : NULL;
    if (!level)
        fuzz_refused(&error);
    else if (level->area.columns * level->area.rows <= MOST_CELLS_BUILT)
        build(level);
    tr_level_destroy(level);
    tr_tiled_free(map);
    tr_content_close(content);
}
