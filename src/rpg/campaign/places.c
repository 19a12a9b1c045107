// The fields of maps, and of the objects on them.
#include "rpg/campaign/format.h"

const char *const tr_object_kinds[] = {"chest",  "door",   "lever",   "trap",    "breakable",
                                       "shrine", "portal", "harvest", "trigger", NULL};

enum {
    CHEST = 1 << TR_OBJECT_CHEST,
    DOOR = 1 << TR_OBJECT_DOOR,
    BREAKABLE = 1 << TR_OBJECT_BREAKABLE,
    PORTAL = 1 << TR_OBJECT_PORTAL,
    HARVEST = 1 << TR_OBJECT_HARVEST,
    TRIGGER = 1 << TR_OBJECT_TRIGGER,
    SEEN = TRIGGER - 1,
};

static bool finish_object(tr_loader *loader, const tr_yaml *map, void *record) {
    static const struct {
        const char *prefab;
        tr_vec3 size;
        bool solid, once;
        float recharge;
    } usual[] = {
        [TR_OBJECT_CHEST] = {"chest", {1, 0.9f, 0.9f}, .solid = true, .once = true},
        [TR_OBJECT_DOOR] = {"door", {1, 2.4f, 0.5f}, .solid = true},
        [TR_OBJECT_LEVER] = {"lever", {0.8f, 1.2f, 0.8f}, .once = true},
        [TR_OBJECT_TRAP] = {"spike_trap", {1, 0.3f, 1}, .recharge = 2},
        [TR_OBJECT_BREAKABLE] = {"pot", {0.8f, 0.9f, 0.8f}, .once = true},
        [TR_OBJECT_SHRINE] = {"shrine", .size = {1, 1.6f, 1}},
        [TR_OBJECT_PORTAL] = {"portal", .size = {1.6f, 2.4f, 0.8f}},
        [TR_OBJECT_HARVEST] = {"herb", {0.8f, 0.7f, 0.8f}, .recharge = 60},
        [TR_OBJECT_TRIGGER] = {NULL, .size = {1, 1, 1}},
    };
    tr_object_def *object = record;
    if (!object->prefab) object->prefab = usual[object->kind].prefab;
    if (!tr_yaml_get(map, "size")) object->size = usual[object->kind].size;
    if (!tr_yaml_get(map, "solid")) object->solid = usual[object->kind].solid;
    if (!tr_yaml_get(map, "once")) object->once = usual[object->kind].once;
    if (!tr_yaml_get(map, "recharge")) object->recharge = usual[object->kind].recharge;
    return !object->sealed || !object->key ||
           tr_loader_fault(loader, tr_key_origin(loader, map, "key"),
                           "no key opens what is sealed; remove 'key' or 'sealed'");
}

static const tr_field object_fields[] = {
    TR_NAME(tr_object_def),
    TR_FIELD(tr_object_def, kind, "how it works", .names = tr_object_kinds, .required = true),
    TR_FIELD_IN(tr_object_def, prefab, tr_prefab_syntax, "each kind but a trigger has a default"),
    TR_FIELD(tr_object_def, color, "of the prefab's root"),
    TR_FIELD(tr_object_def, size, "of the box that a click hits", .min = 0.05, .max = 50,
             .uniform = true),
    TR_FIELD(tr_object_def, solid, "it blocks its cell, as chests and doors do by default",
             .only_for = SEEN),
    TR_FIELD_IN(tr_object_def, present, tr_condition_syntax, "when it is there"),
    TR_FIELD_IN(tr_object_def, usable, tr_condition_syntax, "when it can be used"),
    TR_ID(tr_object_def, key, TR_ITEM_DEFS, "is needed, and kept"),
    TR_FIELD(tr_object_def, sealed, "only the effect 'open' opens it"),
    TR_TEXT(tr_object_def, refusal, "said when it cannot be used"),
    TR_FIELD(tr_object_def, once, "it works one time, as chests, levers and breakables do"),
    TR_FIELD(tr_object_def, recharge,
             "seconds before it works again; by default 2 for a trap, 60 for a harvest",
             .max = TR_SECONDS_A_DAY),
    TR_DO(tr_object_def, effects, "on using it"),
    TR_ID(tr_object_def, loot, TR_LOOT, "what it yields", .only_for = CHEST | BREAKABLE | HARVEST),
    TR_FIELD_IN(tr_object_def, to, tr_place_syntax, "where it leads", .only_for = PORTAL,
                .needed_for = PORTAL),
    TR_FIELD(tr_object_def, walk_in, "metres from which walking up to it takes it, outside a fight",
             .max = 50, .only_for = PORTAL),
};
static const tr_record object_record = TR_RECORD(tr_object_def, object_fields, .selector = "kind");
const tr_section_def tr_object_section = {"objects", "object", offsetof(tr_campaign, objects),
                                          &object_record, finish_object};

// clang-format off
#define HOW_MANY(most) TR_FIELD(tr_population, count, "how many together", .min = 1, .max = (most), .fallback = "1")
#define TIMES TR_FIELD(tr_population, times, "how often it is placed", .min = 1, .max = 1000, .fallback = "1")

static const tr_form population_forms[] = {
    TR_FORM(0, tr_population, TR_ID(tr_population, npc, TR_NPCS, "an NPC"), TIMES),
    TR_FORM(0, tr_population, TR_ID(tr_population, enemy, TR_ENEMIES, "a pack"), HOW_MANY(TR_MAX_PACK),
            TR_ID(tr_population, elite, TR_ELITES, "of its leader"), TIMES),
    TR_FORM(0, tr_population, TR_ID(tr_population, item, TR_ITEM_DEFS, "a stack"), HOW_MANY(TR_MAX_STACK), TIMES),
    TR_FORM(0, tr_population, TR_ID(tr_population, object, TR_OBJECTS, "an object"), TIMES),
};
// clang-format on

static bool read_population(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                            void *place) {
    tr_population *population = place;
    const bool read = tr_read_form(reader, value, field->syntax, population);
    if (!population->count) population->count = 1;
    population->origin = tr_origin_of(reader, value);
    return read;
}

static const tr_syntax population_syntax = {"population",
                                            "a population, such as {enemy: rat, count: 3}",
                                            read_population, TR_FORMS(population_forms)};

static const char *const lightings[] = {"day", "dusk", "night", "dungeon", NULL};
static const tr_field dungeon_fields[] = {
    TR_FIELD(tr_dungeon, rooms, "how many", .min = 1, .max = 200, .required = true),
    TR_FIELD_IN(tr_dungeon, room_size, tr_span_syntax, "metres along a side, up to 40", .min = 3,
                .max = 40, .fallback = "[6, 10]"),
    TR_FIELD(tr_dungeon, floor, "its colour", .fallback = "#77706a"),
    TR_FIELD(tr_dungeon, wall, "its colour", .fallback = "#5b5862"),
    TR_FIELD(tr_dungeon, trim,
             "the colour of caps, pillars, borders and inlays; by default, paler than `wall`"),
    TR_FIELD_IN(tr_dungeon, floor_texture, tr_pattern_syntax, "of its rooms", .fallback = "slabs"),
    TR_FIELD_IN(tr_dungeon, wall_texture, tr_pattern_syntax, "of its walls", .fallback = "bricks"),
    TR_KEY_IN("cover", tr_dungeon, cover.name, tr_cover_syntax, "that lies along its walls",
              .fallback = "rubble"),
    TR_KEY("cover_color", tr_dungeon, cover.color, "by default, what suits the cover"),
    TR_FIELD_IN(tr_dungeon, light, tr_prefab_syntax,
                "that stands in its rooms; by default `torch`"),
    TR_FIELD_IN(tr_dungeon, sconce, tr_prefab_syntax,
                "that stands on some pillars; by default `fire_bowl`"),
    TR_FIELD(tr_dungeon, lighting, "of the level", .names = lightings, .fallback = "dungeon"),
    TR_LIST_IN(tr_dungeon, at_start, population_syntax, "in the first room"),
    TR_LIST_IN(tr_dungeon, scattered, population_syntax, "through the rooms"),
    TR_FIELD(tr_dungeon, bare_start, "nothing is scattered in the first room"),
    TR_LIST_IN(tr_dungeon, at_end, population_syntax, "in the farthest room"),
    TR_LIST_IN(tr_dungeon, locks, tr_id_of[TR_OBJECTS],
               "doors on the way, each with its key before it"),
    TR_LIST_IN(tr_dungeon, props, tr_prefab_syntax, "to furnish it"),
};
static const tr_syntax dungeon_syntax =
    TR_NESTED("dungeon", "a map such as {rooms: 8}", tr_dungeon, dungeon_fields);

// The cause names the file and its line, unless the fault lies in the name.
static bool load_tiled(tr_loader *loader, const tr_yaml *map, tr_map_def *def) {
    tr_content *own = loader->store->own;
    tr_error cause;
    if (!loader->def->map && !tr_content_resolve(own, def->file, (char[TR_MAX_PATH]){""}, &cause))
        return tr_loader_fault(loader, tr_key_origin(loader, map, "file"), "the map %s",
                               cause.text);
    tr_tiled_map *tiled = loader->def->map ? tr_tiled_load_file(own, def->file, &cause)
                                           : tr_tiled_load(own, def->file, &cause);
    if (tiled)
        TR_PUSH(loader->store->tiled, tiled);
    else
        tr_faults_take(&loader->faults, &cause);
    def->tiled = tiled;
    return tiled;
}

// Objects have been read by now.
static bool check_locks(tr_loader *loader, const tr_yaml *dungeon, const tr_dungeon *rules) {
    const tr_origin origin = tr_key_origin(loader, dungeon, "locks");
    bool sound = true;
    for (size_t i = 0; i < rules->locks.count; i++) {
        const tr_object_def *lock = rules->locks.items[i];
        if (loader->written[TR_OBJECTS].items[lock->entry.index].sound &&
            lock->kind != TR_OBJECT_DOOR)
            sound = tr_loader_fault(loader, origin,
                                    "the lock '%s' is no door; name an object of 'kind: door'",
                                    lock->entry.id);
    }
    return sound;
}

static bool finish_map(tr_loader *loader, const tr_yaml *map, void *record) {
    tr_map_def *def = record;
    const tr_yaml *dungeon = tr_yaml_get(map, "dungeon");
    if (loader->def->map) {
        def->file = tr_arena_text(&loader->store->arena, loader->def->map);
        const char *slash = strrchr(def->file, '/');
        for (size_t i = 0; i < TR_LANGUAGE_COUNT; i++)
            def->name.in[i] = slash ? slash + 1 : def->file;
    }
    if (!def->file == !dungeon)
        return tr_loader_fault(loader, def->entry.origin,
                               "a map needs one of 'file' and 'dungeon'; %s one",
                               dungeon ? "remove" : "add");
    return dungeon ? check_locks(loader, dungeon, &def->dungeon) : load_tiled(loader, map, def);
}

static const tr_field map_fields[] = {
    TR_NAME(tr_map_def),
    TR_FIELD(tr_map_def, file, "a Tiled map, named from the campaign's folder"),
    TR_FIELD_IN(tr_map_def, dungeon, dungeon_syntax, "instead of a file"),
    TR_FIELD(tr_map_def, level, "of its enemies and loot", .min = 1, .max = TR_TOP_LEVEL,
             .fallback = "1"),
    TR_FIELD_IN(tr_map_def, music, tr_sound_syntax, "that loops"),
    TR_FIELD_IN(tr_map_def, ambience, tr_sound_syntax, "that loops"),
    TR_KEY_IN("sky", tr_map_def, look.sky, tr_sky_syntax, "each key replaces that of its lighting"),
    TR_KEY_LIST("weather", tr_map_def, look.weather, tr_weather_syntax,
                "that drifts round the camera", .max_count = 4),
    TR_KEY_IN("surroundings", tr_map_def, look.surroundings, tr_surroundings_syntax,
              "beyond its edge; by default wooded hills, or rock round a dungeon"),
    TR_KEY("rock", tr_map_def, look.rock, "the colour of cliffs and banks, and round a dungeon"),
    TR_KEY("current", tr_map_def, look.current, "of its water: metres a second, in x and z",
           .min = -20, .max = 20),
    TR_LIST_IN(tr_map_def, on_first_entry, tr_effect_syntax, "as the hero first arrives"),
};
const tr_section_def tr_map_section =
    TR_SECTION("maps", "map", maps, tr_map_def, map_fields, .finish = finish_map);
