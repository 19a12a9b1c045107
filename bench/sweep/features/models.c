// Skinned models and jointed figures, and reading a model.
#include "sweep/sweep.h"

#include <stdio.h>
#include <stdlib.h>
#include <troupe/troupe.h>
#include <unistd.h>

enum { FRAMES = 12 };

typedef struct cast {
    tr_world *world;
    tr_node *nodes;
    uint32_t count, step;
    const char *const *motions; // four
    tr_node_def def;
    tr_content *content;
    tr_prefabs *prefabs;
    const tr_repertoire *repertoire;
} cast;

static cast *open_stage(uint32_t count, tr_prefabs *prefabs) {
    cast *self = bench_allocate(1, sizeof *self);
    *self = (cast){tr_world_create(&(tr_world_def){.prefabs = prefabs}),
                   bench_allocate(count, sizeof(tr_node)), count, .prefabs = prefabs};
    return self;
}

static void close_stage(void *state) {
    cast *self = state;
    tr_world_destroy(self->world);
    if (self->def.model.file) tr_model_release(self->def.model.file);
    if (self->prefabs) tr_prefabs_destroy(self->prefabs);
    if (self->content) tr_content_close(self->content);
    free(self->nodes);
    free(self);
}

static void play(const cast *self, uint32_t index) {
    tr_figure_play(self->world, self->nodes[index], self->motions[(index + self->step) % 4],
                   &(tr_figure_pace){.speed = 0.8f + 0.4f * bench_noise(index, 0), .end = TR_LOOP});
}

// Replaces them all.
static double spawn(void *state) {
    cast *self = state;
    for (uint32_t i = 0; i < self->count; i++) {
        tr_node_destroy(self->world, self->nodes[i]);
        self->def.position = bench_point(i, 0, 50);
        self->nodes[i] = tr_node_create(self->world, &self->def);
        if (self->repertoire) tr_figure_attach(self->world, self->nodes[i], self->repertoire);
        play(self, i);
    }
    return (double)tr_node_count(self->world);
}

static void *knights(uint32_t count) {
    static const char *const clips[] = {"Running_A", "Idle", "1H_Melee_Attack_Chop", "Cheer"};
    const char *data = getenv("TROUPE_TEST_DATA");
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/gltf/kaykit/Knight.glb", data ? data : ".");
    tr_error error;
    const tr_model *knight = tr_model_load_file(path, &error);
    if (!knight) return NULL;
    cast *self = open_stage(count, NULL);
    self->def.model = (tr_model_def){knight, .height = 1.8f};
    self->motions = clips;
    spawn(self);
    return self;
}

static void *villagers(uint32_t count) {
    static const char *const motions[] = {"walk", "idle", "attack", "cheer"};
    cast *self = open_stage(count, tr_prefabs_create());
    tr_error error;
    self->content = tr_content_open("content/rpg", &error);
    if (self->content && tr_prefabs_load(self->prefabs, self->content, "prefabs/hero.yaml", &error))
        self->repertoire = tr_repertoire_load(self->content, "motions.yaml", &error);
    if (!self->repertoire) {
        close_stage(self);
        return NULL;
    }
    self->def.prefab = tr_prefab(self->world, "villager");
    self->motions = motions;
    spawn(self);
    return self;
}

static double ticks(void *state) {
    const cast *self = state;
    for (int i = 0; i < FRAMES; i++) tr_world_tick(self->world);
    return self->count;
}

// A fade lasts for seven of the twelve ticks.
static double fade(void *state) {
    cast *self = state;
    self->step++;
    for (uint32_t i = 0; i < self->count; i++) play(self, i);
    return ticks(self);
}

typedef struct model_file {
    char folder[32], path[48];
} model_file;

static double load(void *state) {
    tr_error error;
    const tr_model *model = tr_model_load_file(((const model_file *)state)->path, &error);
    if (!model) return 0;
    const size_t triangles = tr_model_triangles(model);
    tr_model_release(model);
    return (double)triangles;
}

static void remove_file(void *state) {
    model_file *self = state;
    (void)remove(self->path);
    rmdir(self->folder);
    free(self);
}

// Writes an OBJ file of rough ground, in parts of 200 triangles.
static void *terrain(uint32_t triangles) {
    model_file *self = bench_allocate(1, sizeof *self);
    *self = (model_file){.folder = "/tmp/troupe-sweep-XXXXXX"};
    const bool made = mkdtemp(self->folder);
    (void)snprintf(self->path, sizeof self->path, "%s/ground.obj", self->folder);
    FILE *file = made ? fopen(self->path, "w") : NULL;
    if (!file) {
        free(self);
        return NULL;
    }
    for (uint32_t part = 0; part < triangles / 200; part++) {
        (void)fprintf(file, "o part%u\n", part);
        for (uint32_t i = 0; i < 121; i++)
            (void)fprintf(file, "v %u %.3f %u\n", part % 32 * 10 + i % 11,
                          (double)bench_noise(part + i, 0), part / 32 * 10 + i / 11);
        for (uint32_t i = 0; i < 100; i++) {
            const uint32_t corner = 1 + part * 121 + i + i / 10;
            (void)fprintf(file, "f %u %u %u %u\n", corner, corner + 11, corner + 12, corner + 1);
        }
    }
    (void)fclose(file);
    if (load(self) > 0) return self;
    remove_file(self); // the web build has no importer
    return NULL;
}

const sweep_feature sweep_models[] = {
    {"models-tick", "knights", 100, knights, ticks, close_stage, .frames = FRAMES},
    {"models-fade", "knights", 100, knights, fade, close_stage, .frames = FRAMES},
    {"models-spawn", "knights", 100, knights, spawn, close_stage, .frames = 1},
    {"models-load", "triangles", 10000, terrain, load, remove_file, .frames = 1},
    {"models-jointed-tick", "figures", 100, villagers, ticks, close_stage, .frames = FRAMES},
    {"models-jointed-fade", "figures", 100, villagers, fade, close_stage, .frames = FRAMES},
    {"models-jointed-spawn", "figures", 100, villagers, spawn, close_stage, .frames = 1},
    {0}};
