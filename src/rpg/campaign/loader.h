// The inside of a campaign and of its loader. Loading lists the ids in every file, and then reads
// each record, so that a reference is resolved as it is read.
#ifndef TR_RPG_CAMPAIGN_LOADER_H
#define TR_RPG_CAMPAIGN_LOADER_H

#include "asset/record/syntax.h"

#include <troupe/rpg/load.h>

enum { TR_TOP_LEVEL = 1000 };

struct tr_campaign_store {
    tr_arena arena;
    tr_content *built_in, *own;
    tr_names ids[TR_SECTION_COUNT]; // record N - 1 goes with name N
    TR_ARRAY(tr_tiled_map *) tiled;
};

// A record, or one of the sections that is a record itself, as a file has it.
typedef struct tr_written {
    const tr_yaml *yaml;
    const char *file;
    bool built_in;
    bool sound; // it was read with no fault
} tr_written;

// The sections that are one record each.
typedef enum tr_sheet { TR_CAMPAIGN_SHEET, TR_HERO_SHEET, TR_RULES_SHEET, TR_SHEET_COUNT } tr_sheet;

typedef struct tr_place_use {
    tr_place place;
    tr_origin origin;
} tr_place_use;

typedef struct tr_loader {
    const tr_campaign_def *def;
    tr_campaign *campaign;
    struct tr_campaign_store *store;
    tr_reader reader; // whose source is the file being read
    tr_error error;
    tr_faults faults;
    tr_ration ration;
    tr_arena trees;

    TR_ARRAY(tr_written) written[TR_SECTION_COUNT]; // by index
    tr_written sheets[TR_SHEET_COUNT][2];           // the built-in one, and the campaign's
    tr_names excused; // words of what could not be read, where an unknown name may well be defined
    bool lacks_prefabs; // its own did not load, so a level that cannot be made is not to blame
    TR_ARRAY(tr_place_use) place_uses;
    tr_names places; // each as "MAP/NAME" and as "here/NAME"
} tr_loader;

static inline tr_loader *tr_loader_of(const tr_reader *reader) { return reader->context; }
static inline tr_origin tr_origin_of(const tr_reader *reader, const tr_yaml *value) {
    return (tr_origin){reader->source.file, value->line};
}

// Each adds a fault to the list, and returns false.
bool tr_loader_fault(tr_loader *loader, tr_origin origin, const char *format, ...) TR_PRINTF(3, 4);
// No fault is added for a name that is excused.
bool tr_loader_unknown(tr_loader *loader, tr_origin origin, const char *noun, const char *name,
                       const tr_names *known);
// The index of a record, counting from 1, or 0 after a fault.
tr_name tr_loader_find(tr_loader *loader, tr_origin origin, tr_section section, const char *id);
bool tr_all_sound(const tr_loader *loader, tr_section section);
char *tr_lower_copy(tr_arena *arena, const char *text);
char *tr_joined(tr_arena *arena, const char *a, const char *b, const char *c);

// The steps, in order. Each carries on past faults. The first fails if nothing more can be done.
bool tr_gather_files(tr_loader *loader);
void tr_read_sections(tr_loader *loader);
void tr_check_sites(tr_loader *loader);
void tr_check_loops(tr_loader *loader);
void tr_check_records(tr_loader *loader);

// A section's key, and how to read one of its records.
typedef struct tr_section_def {
    const char *key, *noun;
    size_t offset; // in the campaign, of its list or, for a sheet, of its members
    const tr_record *record;
    // Optional: works out the rest of a record that was read with no fault, and checks it.
    bool (*finish)(tr_loader *loader, const tr_yaml *map, void *record);
} tr_section_def;

extern const tr_section_def *const tr_sections[TR_SECTION_COUNT], tr_sheets[TR_SHEET_COUNT];
void *tr_record_at(const tr_campaign *campaign, tr_section section, size_t index);

// Where the map has this key, or else where the map is.
static inline tr_origin tr_key_origin(const tr_loader *loader, const tr_yaml *map,
                                      const char *key) {
    const tr_yaml *value = tr_yaml_get(map, key);
    return tr_origin_of(&loader->reader, value ? value : map);
}

#endif
