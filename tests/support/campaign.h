// Campaigns from YAML text, over the built-in records and art. docs/campaigns.md has the format.
//
//     const tr_campaign *campaign = campaign_from("items: {key: {type: story}}");
//     const tr_item_def *key = campaign_get(campaign, TR_ITEM_DEFS, "key");
//     campaign_release(campaign);
#ifndef TEST_SUPPORT_CAMPAIGN_H
#define TEST_SUPPORT_CAMPAIGN_H

#include <troupe/rpg/load.h>

typedef struct test_object {
    const char *class_name, *name;
    float x, z;             // of its middle, in metres; a cell is one metre
    float width, depth;     // of an area; 0 for a point
    const char *properties; // such as "count=3 elite=swift"; or NULL
    const char *route;      // a polyline's points, from x and z, such as "0,0 4,0"; or NULL
} test_object;

// It is written as NAME.tmx, for a record such as `maps: {cave: {file: cave.tmx}}`.
typedef struct test_map {
    const char *name;
    const char *rows; // '#' is a wall, and '\n' ends a row; NULL is 32 by 32 open cells
    test_object objects[24];
} test_map;

typedef struct test_campaign {
    // With no line that starts with "campaign:", the game starts on the first of `maps`. With no
    // line that starts with "maps:", each of them gets a record.
    const char *yaml;
    test_map maps[4]; // by default "field": open, with the spawn "start" at 16.5, 16.5
    const tr_extension *extensions;
    size_t extension_count;
    bool proven;      // also checks what can be reached
    const char *more; // a second file, "more.yaml"; or NULL
} test_campaign;

// Both fail the test on any fault.
const tr_campaign *campaign_from(const char *yaml);
const tr_campaign *campaign_build(const test_campaign *def);
void campaign_release(const tr_campaign *campaign);
const void *campaign_get(const tr_campaign *campaign, tr_section section, const char *id);

// A line for each fault, or "". The YAML is in "test.yaml". Release the text with free.
char *campaign_faults(const test_campaign *def);
// The same for a folder, and its campaign, which fails the test on any fault. Both prove it.
char *campaign_folder_faults(const char *folder);
const tr_campaign *campaign_in(const char *folder);

#endif
