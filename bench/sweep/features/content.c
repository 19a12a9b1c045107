// Maps, levels and scenery, and checking campaigns.
#include "sweep/features/workshop.h"

#include <stdlib.h>
#include <troupe/scenery.h>
#include <troupe/troupe.h>

typedef struct job {
    workshop shop;
    char path[96];
    tr_tiled_map *map;
    tr_level *level;
    tr_content *files; // which own the scenery
    tr_scenery scenery;
    uint32_t faults, faults_expected;
} job;

static job *begin(void) {
    job *self = bench_allocate(1, sizeof *self);
    workshop_open(&self->shop);
    workshop_path(&self->shop, "map", self->path);
    return self;
}

static void finish(void *state) {
    job *self = state;
    tr_level_destroy(self->level);
    tr_tiled_free(self->map);
    tr_content_close(self->files);
    workshop_close(&self->shop);
    free(self);
}

static tr_tiled_map *map_of(job *self) {
    return workshop_need(
        &self->shop, tr_tiled_load_file(self->shop.art->content, self->path, &self->shop.error));
}

static tr_level *level_of(job *self) {
    return workshop_need(&self->shop,
                         tr_level_from_map(self->map, self->shop.art->prefabs, &self->shop.error));
}

static job *draw(map_recipe recipe) {
    job *self = begin();
    if (!write_map(&self->shop, recipe)) {
        finish(self);
        return NULL;
    }
    self->map = map_of(self);
    self->level = level_of(self);
    return self;
}

static job *draw_props(map_format format, uint32_t count) {
    return draw((map_recipe){LAWN, 10 * count, format, .objects = {{"prop", ""}, {"light", ""}},
                             .count = count / 2});
}

PREPARE(in_csv, draw((map_recipe){COUNTRY, size, .format = CSV}))
PREPARE(in_base64, draw((map_recipe){COUNTRY, size, .format = BASE64}))
PREPARE(in_zlib, draw((map_recipe){COUNTRY, size, .format = ZLIB}))
PREPARE(in_zstd, draw((map_recipe){COUNTRY, size, .format = ZSTD}))
PREPARE(in_json, draw((map_recipe){COUNTRY, size, .format = JSON}))
PREPARE(layers, draw((map_recipe){COUNTRY, 4096, .more_layers = size - 1}))
PREPARE(halls, draw((map_recipe){.land = HALLS, .cells = size}))
PREPARE(props, draw_props(CSV, size))
PREPARE(props_in_json, draw_props(JSON, size))

static double load_map(void *state) {
    tr_tiled_map *map = map_of(state);
    const size_t filled = map->layers[0].filled;
    tr_tiled_free(map);
    return (double)filled;
}

static double make_level(void *state) {
    tr_level *level = level_of(state);
    const int rows = level->area.rows;
    tr_level_destroy(level);
    return rows;
}

static double make_nav(void *state) {
    const job *self = state;
    tr_nav *nav = tr_level_nav(self->level, 0.5f);
    const uint32_t region = tr_nav_region(nav, self->level->start, 0.35f);
    tr_nav_destroy(nav);
    return region;
}

static double build(void *state) {
    const job *self = state;
    tr_world *world = workshop_world(&self->shop);
    self->level ? tr_level_build(world, self->level, 1) : tr_scenery_build(world, &self->scenery);
    const double nodes = (double)tr_node_count(world);
    tr_world_destroy(world);
    return nodes;
}

static job *landscape(uint32_t facets, uint32_t hills, uint32_t trees) {
    job *self = begin();
    FILE *out = workshop_create(&self->shop, "map");
    fprintf(
        out,
        "water: {level: -1}\nscatters: [{prefab: pine, count: %u, height: [0, 50], area: {at: [[0, "
        "0]], radius: 120}}]\n"
        "terrain:\n  reach: 128\n  focus: {at: [[0, 0]], radius: 200}\n  facet: %g\n  hills: 3\n"
        "  paints: [{color: '#96b755', patches: 14}, {color: '#888888', slope: [30, 90]}]\n  "
        "landforms:\n",
        trees, 512 / sqrt(facets));
    for (uint32_t i = 0; i < hills; i++) {
        const tr_vec3 at = bench_point(i, 0, 250);
        fprintf(out, "    - {area: {at: [[%g, %g]]}, height: 9, fade: 25, rough: 2}\n", at.x, at.z);
    }
    fclose(out);
    self->files = workshop_need(&self->shop, tr_content_open(self->shop.folder, &self->shop.error));
    const bool read = tr_scenery_read(self->files, "map", self->shop.art->prefabs, &self->scenery,
                                      &self->shop.error);
    return workshop_need(&self->shop, read ? self : NULL);
}

PREPARE(facets, landscape(size, 16, 10))
PREPARE(landforms, landscape(5000, size, 10))
PREPARE(trees, landscape(1000, 16, size))

static job *tell(story *shape, uint32_t size) {
    job *self = begin();
    write_story(&self->shop, shape, size);
    self->faults_expected = shape == many_faults ? size : 0;
    return self;
}

PREPARE(of_chapters, tell(chapters, size))
PREPARE(of_chain, tell(quest_chain, size))
PREPARE(of_side_quests, tell(side_quests, size))
PREPARE(of_doors, tell(locked_doors, size))
PREPARE(of_country, tell(wide_country, size))
PREPARE(of_talk, tell(long_talk, size))
PREPARE(of_faults, tell(many_faults, size))

static void count_fault(const char *fault, void *state) { ((job *)state)->faults += *fault != 0; }

// None of these campaigns has art of its own, so the built-in art can serve again.
static double load_campaign(job *self, bool unproven) {
    const tr_loading *art = self->shop.art;
    const tr_campaign_def def = {art->content,      art->prefabs,         art->sounds,
                                 self->shop.folder, .unproven = unproven, .on_fault = count_fault,
                                 .user = self};
    self->faults = 0;
    tr_campaign_free(tr_campaign_load(&def, &self->shop.error));
    return workshop_need(&self->shop, self->faults == self->faults_expected ? self : NULL) != NULL;
}

static double load(void *state) { return load_campaign(state, true); }
static double check(void *state) { return load_campaign(state, false); }

#define FEATURE(name, item, usual, prepare, run) \
    { name, item, usual, prepare, run, .finish = finish }

const sweep_feature sweep_content[] = {
    FEATURE("maps-load-csv", "cells", 40000, in_csv, load_map),
    FEATURE("maps-load-base64", "cells", 40000, in_base64, load_map),
    FEATURE("maps-load-zlib", "cells", 40000, in_zlib, load_map),
    FEATURE("maps-load-zstd", "cells", 40000, in_zstd, load_map),
    FEATURE("maps-load-json", "cells", 40000, in_json, load_map),
    FEATURE("maps-load-layers", "layers", 10, layers, load_map),
    FEATURE("maps-load-objects", "objects", 1000, props, load_map),
    FEATURE("maps-load-objects-json", "objects", 1000, props_in_json, load_map),
    FEATURE("level-from-map", "cells", 10000, in_csv, make_level),
    FEATURE("level-nav", "cells", 10000, in_csv, make_nav),
    FEATURE("level-build-country", "cells", 10000, in_csv, build),
    FEATURE("level-build-halls", "cells", 10000, halls, build),
    FEATURE("level-build-props", "props", 500, props, build),
    FEATURE("scenery-terrain", "facets", 5000, facets, build),
    FEATURE("scenery-landforms", "landforms", 6, landforms, build),
    FEATURE("scenery-scatter", "trees", 1000, trees, build),
    FEATURE("campaign-load", "chapters", 50, of_chapters, load),
    FEATURE("campaign-check-chapters", "chapters", 50, of_chapters, check),
    FEATURE("campaign-check-chain", "quests", 200, of_chain, check),
    FEATURE("campaign-check-side-quests", "quests", 200, of_side_quests, check),
    FEATURE("campaign-check-doors", "doors", 100, of_doors, check),
    FEATURE("campaign-check-map", "cells", 40000, of_country, check),
    FEATURE("campaign-check-dialogue", "exchanges", 500, of_talk, check),
    FEATURE("campaign-check-faults", "faults", 200, of_faults, check),
    {0}};
