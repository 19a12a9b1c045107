// A temporary folder of generated maps and campaigns, with the art that they need.
#ifndef BENCH_SWEEP_WORKSHOP_H
#define BENCH_SWEEP_WORKSHOP_H

#include "sweep/sweep.h"

#include <stdio.h>
#include <troupe/game.h>
#include <troupe/rpg/load.h>

typedef struct workshop {
    char folder[64];
    tr_loading *art;
    tr_error error;
} workshop;

// Its files are "map" and "campaign.yaml".
void workshop_open(workshop *shop);
void workshop_close(workshop *shop);
void workshop_path(const workshop *shop, const char *name, char path[static 96]);
FILE *workshop_create(const workshop *shop, const char *name);
// Returns `made`, or if that is NULL, ends the process with the shop's error.
void *workshop_need(const workshop *shop, void *made);
tr_world *workshop_world(const workshop *shop);

// Writes the text `count` times, with the number of the turn for each '@', and the next for '&'.
void write_each(FILE *out, uint32_t count, const char *text);

// Defines `name`, a feature's `prepare`, as a call that can use `size`.
#define PREPARE(name, call) \
    static void *name(uint32_t size) { return call; }

// maps.c

typedef enum land { COUNTRY, HALLS, CORRIDOR, LAWN } land;
typedef enum map_format { CSV, BASE64, ZLIB, ZSTD, JSON } map_format;

// A square of about so many cells, or a corridor with a doorway in every fourth column.
typedef struct map_recipe {
    land land;
    uint32_t cells;
    map_format format;
    uint32_t more_layers;
    // `count` of each, on open cells. Each is a class and a name, which `write_each` numbers.
    const char *objects[3][2];
    uint32_t count;
} map_recipe;

// False if this build has no compressor for its format.
bool write_map(const workshop *shop, map_recipe recipe);

// stories.c

// Each writes a campaign of some shape, and its map.
typedef void story(const workshop *shop, FILE *out, uint32_t size);
story chapters, quest_chain, side_quests, locked_doors, wide_country, long_talk, many_faults,
    deep_dungeon, horde;

void write_story(const workshop *shop, story *shape, uint32_t size);

#endif
