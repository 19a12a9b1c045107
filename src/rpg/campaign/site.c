// Sites: a map's level, and the records that its objects stand for.
#include "asset/number.h"
#include "core/require.h"
#include "level/grid.h"
#include "rpg/campaign/format.h"
#include "rpg/dungeon/dungeon.h"

#include <stdio.h>

enum { CHECKED_SEED = 1 }; // with which the loader has seen each map open

typedef struct whole_site {
    tr_site site;
    tr_level *level;
    tr_arena arena;
} whole_site;

typedef struct survey {
    const tr_campaign *campaign;
    tr_loader *loader; // to report faults to; or NULL
    tr_arena *arena;
    const tr_level_object *object;
    tr_origin origin;
} survey;

static const void *find(const survey *self, tr_section section, const char *id) {
    if (self->loader) tr_loader_find(self->loader, self->origin, section, id);
    return tr_campaign_find(self->campaign, section, id);
}

// On a lone map, the record is the one named as the class.
static const void *record_of(const survey *self, tr_section section) {
    const tr_level_object *object = self->object;
    if (self->campaign->lone_map) return find(self, section, object->class_name);
    if (*object->name) return find(self, section, object->name);
    if (self->loader)
        tr_loader_fault(self->loader, self->origin,
                        "the %s with the id %d has no name; name it as a record under '%s'",
                        object->class_name, object->id, tr_sections[section]->key);
    return NULL;
}

static int count_of(const survey *self, int most) {
    const tr_tiled_property *written = tr_tiled_find(&self->object->properties, "count");
    int count = 1;
    if (!written || self->campaign->lone_map) return 1;
    if (tr_parse_int(written->text, &count) && count >= 1 && count <= most) return count;
    if (self->loader)
        tr_loader_fault(self->loader, (tr_origin){written->source.file, written->source.line},
                        "'count' cannot be %s; write a whole number from 1 to %d",
                        tr_quoted(written->text).text, most);
    return 1;
}

static void identify_enemy(const survey *self, tr_population *what) {
    const tr_tiled_property *elite = tr_tiled_find(&self->object->properties, "elite");
    what->enemy = record_of(self, TR_ENEMIES);
    what->count = count_of(self, TR_MAX_PACK);
    if (elite && *elite->text && !self->campaign->lone_map)
        what->elite = find(self, TR_ELITES, elite->text);
}

static void identify_object(const survey *self, tr_object_kind kind, tr_population *what) {
    const tr_object_def *def = what->object = record_of(self, TR_OBJECTS);
    if (self->loader && def && def->kind != kind &&
        self->loader->written[TR_OBJECTS].items[def->entry.index].sound)
        tr_loader_fault(self->loader, self->origin,
                        "'%s' is a %s, but its class here is %s; change the class", def->entry.id,
                        tr_object_kinds[def->kind], tr_object_kinds[kind]);
}

static void check_class(const survey *self) {
    static const char *const others[] = {"npc", "enemy", "item", "spawn", "prop", "light"};
    const char *name = self->object->class_name;
    tr_guess guess = {.word = name};
    for (size_t i = 0; i < TR_COUNT(others); i++) tr_guess_offer(&guess, others[i]);
    for (const char *const *kind = tr_object_kinds; *kind; kind++) tr_guess_offer(&guess, *kind);
    if (*name && guess.distance > 0)
        tr_loader_fault(self->loader, self->origin, "unknown class %s; %s", tr_quoted(name).text,
                        tr_guess_remedy(&guess).text);
}

// Whether the object is a record or a place.
static bool identify(const survey *self, tr_population *what) {
    const tr_level_object *object = self->object;
    *what = (tr_population){.count = 1, .times = 1, .origin = self->origin};
    if (tr_level_object_is(object, "spawn")) return *object->name;
    if (tr_level_object_is(object, "npc")) what->npc = record_of(self, TR_NPCS);
    if (tr_level_object_is(object, "enemy")) identify_enemy(self, what);
    if (tr_level_object_is(object, "item")) {
        what->item = record_of(self, TR_ITEM_DEFS);
        what->count = count_of(self, TR_MAX_STACK);
    }
    for (tr_object_kind kind = 0; tr_object_kinds[kind]; kind++)
        if (tr_level_object_is(object, tr_object_kinds[kind])) identify_object(self, kind, what);
    if (what->npc || what->enemy || what->item || what->object) return true;
    if (self->loader) check_class(self);
    return false;
}

static const tr_level_cell *cell_under(const tr_level *level, float column, float row) {
    return tr_level_cell_at(level, (int)floorf(tr_clamp(column, -1e6f, 1e6f)),
                            (int)floorf(tr_clamp(row, -1e6f, 1e6f)));
}

static void follow_route(const survey *self, const tr_level *level, const tr_tiled_object *drawn,
                         tr_placement *placement) {
    if (!placement->what.enemy || !drawn->point_count) return;
    tr_vec3 *points = tr_arena_allocate(self->arena, drawn->point_count, sizeof *points);
    for (size_t i = 0; i < drawn->point_count; i++) {
        const tr_vec2 at = drawn->points[i];
        const tr_level_cell *cell = cell_under(level, at.x, at.y);
        points[i] = tr_v3(at.x * level->cell_size, cell->height, at.y * level->cell_size);
    }
    placement->route.items = points;
    placement->route.count = drawn->point_count;
    placement->position = points[0];
}

// The proof finds the other things that stand in walls, by their being out of reach.
static void check_footing(const survey *self, const tr_level *level,
                          const tr_placement *placement) {
    if (!self->loader || (!placement->what.enemy && strcmp(placement->name, "start") != 0)) return;
    const tr_vec3 at = tr_scale(placement->position, 1 / level->cell_size);
    const tr_cell_kind kind = cell_under(level, at.x, at.z)->kind;
    if (kind == TR_CELL_WALL || kind == TR_CELL_VOID)
        tr_loader_fault(self->loader, self->origin,
                        "'%s' is in a wall or off the map; move it onto a floor", placement->name);
}

// The level has the map's objects in their order, though perhaps not all of them.
static void place_objects(survey *self, whole_site *whole) {
    const tr_level *level = whole->level;
    const tr_tiled_map *tiled = whole->site.map->tiled;
    tr_placement *placements =
        tr_arena_allocate(self->arena, level->object_count, sizeof *placements);
    whole->site.placements.items = placements;
    tr_names keys = {0};
    size_t drawn = 0;
    for (size_t i = 0; i < level->object_count; i++) {
        const tr_level_object *object = self->object = &level->objects[i];
        self->origin = (tr_origin){object->source.file, object->source.line};
        while (drawn < tiled->object_count && tiled->objects[drawn].id != object->id) drawn++;
        const tr_tiled_object *shape =
            drawn < tiled->object_count ? &tiled->objects[drawn++] : NULL;
        tr_placement placement = {
            .position = object->position, .size = object->size, .facing = object->facing};
        if (!identify(self, &placement.what)) continue;
        const char *name = *object->name ? object->name : object->class_name;
        const char *lower = tr_lower_copy(self->arena, name);
        char number[48];
        snprintf(number, sizeof number, "%d", object->id);
        if (tr_names_find(&keys, number)) snprintf(number, sizeof number, "%d.%zu", object->id, i);
        tr_names_add(&keys, number);
        placement.key = tr_joined(self->arena, lower, "#", number);
        placement.name =
            self->campaign->lone_map && !tr_level_object_is(object, "spawn") ? name : lower;
        if (shape) follow_route(self, level, shape, &placement);
        check_footing(self, level, &placement);
        placements[whole->site.placements.count++] = placement;
    }
    tr_names_free(&keys);
}

static tr_level *lay_out_dungeon(const tr_campaign *campaign, whole_site *whole, uint64_t seed,
                                 tr_error *error) {
    const tr_map_def *map = whole->site.map;
    tr_dungeon_layout layout;
    tr_error cause = {"the dungeon is too large; give it fewer or smaller rooms, or less to hold"};
    tr_level *level = NULL;
    if (tr_dungeon_lay_out(map, seed, &whole->arena, &layout)) {
        level = tr_level_adopt(&layout.level, NULL, campaign->prefabs, &cause);
        whole->site.placements.items = layout.placements.items;
        whole->site.placements.count = layout.placements.count;
    }
    if (!level) tr_fail_at(error, map->entry.origin.file, map->entry.origin.line, "%s", cause.text);
    return level;
}

static tr_site *open_site(survey self, const tr_map_def *map, uint64_t seed, tr_error *error) {
    whole_site *whole = TR_NEW(whole_site);
    self.arena = &whole->arena;
    whole->site.map = map;
    whole->site.level = whole->level =
        map->tiled ? tr_level_from_map(map->tiled, self.campaign->prefabs, error)
                   : lay_out_dungeon(self.campaign, whole, seed, error);
    if (!whole->level) {
        tr_site_close(&whole->site);
        return NULL;
    }
    whole->level->look = map->look;
    whole->level->look.trim = map->dungeon.trim;
    if (map->tiled) place_objects(&self, whole);
    return &whole->site;
}

tr_site *tr_site_open(const tr_campaign *campaign, const tr_map_def *map, uint64_t seed) {
    tr_error error;
    tr_site *site = open_site((survey){.campaign = campaign}, map, seed, &error);
    // A dungeon near the limit of size does not fit with every seed.
    if (!site) site = open_site((survey){.campaign = campaign}, map, CHECKED_SEED, &error);
    TR_REQUIRE(site, error.text);
    return site;
}

void tr_site_close(tr_site *site) {
    whole_site *whole = (whole_site *)site;
    if (!whole) return;
    tr_level_destroy(whole->level);
    tr_arena_free(&whole->arena);
    free(whole);
}

const tr_placement *tr_site_place(const tr_site *site, const char *name) {
    for (size_t i = 0; name && i < site->placements.count; i++) {
        const tr_placement *each = &site->placements.items[i];
        if (tr_placement_is_place(each) && tr_same_word(each->name, name)) return each;
    }
    return NULL;
}

static bool spend_cells(tr_loader *loader, const tr_map_def *map, uint64_t count) {
    return tr_ration_spend(&loader->ration, TR_COST_CELLS, count, map->entry.origin.file,
                           &(tr_error){""});
}

static void check_population(tr_loader *loader, const tr_site *site) {
    int64_t count = 0;
    TR_EACH (each, site->placements) count += each->what.enemy ? each->what.count : 1;
    if (count > TR_MAX_POPULATION)
        tr_loader_fault(loader, site->map->entry.origin,
                        "the map '%s' holds more than %d enemies and other things; split it",
                        site->map->entry.id, TR_MAX_POPULATION);
}

static bool list_places(tr_loader *loader, const tr_map_def *map) {
    if (!spend_cells(loader, map, 0)) return false;
    const survey self = {loader->campaign, .loader = loader->def->map ? NULL : loader};
    tr_error excused;
    tr_site *site =
        open_site(self, map, CHECKED_SEED, loader->lacks_prefabs ? &excused : &loader->error);
    tr_carry_on(&loader->reader);
    if (!site) return false;
    spend_cells(loader, map,
                (uint64_t)site->level->area.columns * (uint64_t)site->level->area.rows);
    check_population(loader, site);
    TR_EACH (each, site->placements) {
        if (!tr_placement_is_place(each)) continue;
        const char *place = tr_joined(&loader->trees, map->entry.id, "/", each->name);
        if (self.loader && tr_names_find(&loader->places, place))
            tr_loader_fault(loader, each->what.origin,
                            "the map has another place named '%s'; rename one", each->name);
        tr_names_add(&loader->places, place);
        tr_names_add(&loader->places, tr_joined(&loader->trees, "here", "/", each->name));
    }
    tr_site_close(site);
    return true;
}

void tr_check_sites(tr_loader *loader) {
    const tr_map_def *maps = loader->campaign->maps.items;
    tr_written *written = loader->written[TR_MAPS].items;
    for (size_t i = 0; i < loader->campaign->maps.count; i++)
        written[i].sound = written[i].sound && list_places(loader, &maps[i]);
    const bool all_listed = tr_all_sound(loader, TR_MAPS);
    TR_EACH (use, loader->place_uses) {
        const tr_map_def *map = use->place.map;
        const char *place =
            tr_joined(&loader->trees, map ? map->entry.id : "here", "/", use->place.name);
        if ((map ? written[map->entry.index].sound : all_listed) &&
            !tr_names_find(&loader->places, place))
            tr_loader_unknown(loader, use->origin, "place", place, &loader->places);
    }
}
