// The steps that a map makes: its regions, what stands in each, and the doors between them.
#include "rpg/reach/weave.h"

typedef struct survey {
    tr_web *web;
    const tr_map_def *map;
    tr_territory *territory;
    tr_map solids; // by cell, 1 + the index of a placement
} survey;

static bool is_solid(const tr_placement *placement) {
    const tr_object_def *object = placement->what.object;
    return object && tr_object_is_solid(object);
}

static uint64_t cell_of(const survey *self, tr_vec3 point) {
    const float size = self->territory->site->level->cell_size;
    return (uint64_t)(uint32_t)(int)floorf(point.x / size) << 32 |
           (uint32_t)(int)floorf(point.z / size);
}

static tr_vec3 next_to(const survey *self, tr_vec3 point, int side) {
    static const tr_vec3 ways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    return tr_add(point, tr_scale(ways[side], self->territory->site->level->cell_size));
}

static uint32_t label_near(const tr_nav *nav, tr_vec3 point) {
    tr_vec3 nearest;
    if (!tr_nav_nearest(nav, point, TR_WALKER_RADIUS, NULL, &nearest)) return 0;
    return tr_nav_region(nav, nearest, TR_WALKER_RADIUS);
}

uint32_t tr_web_region_near(const tr_web *web, const tr_map_def *map, tr_vec3 point) {
    const tr_territory *territory = &web->territories[map->entry.index];
    return tr_map_get(&territory->regions, label_near(territory->nav, point));
}

static uint32_t region_of(survey *self, uint32_t label) {
    uint32_t region = tr_map_get(&self->territory->regions, label);
    if (region || !label) return region;
    region = tr_weave_fact(self->web, (tr_fact){TR_FACT_REGION, .map = self->map});
    tr_map_set(&self->territory->regions, label, region);
    const uint32_t step = tr_weave_after(self->web, TR_STEP_LOGIC, region, self->map->entry.origin);
    tr_weave_yield(self->web, step, tr_web_fact(self->web, TR_FACT_MAP, self->map), 1);
    return region;
}

static uint32_t region_at(survey *self, tr_vec3 point) {
    return region_of(self, tr_nav_region(self->territory->nav, point, TR_WALKER_RADIUS));
}

static uint32_t fact_of(survey *self, tr_fact_kind kind, const tr_placement *placement) {
    const uint32_t fact = tr_web_fact(self->web, kind, placement);
    self->web->facts.items[fact].map = self->map;
    return fact;
}

static void add_approach(survey *self, const tr_placement *placement, uint32_t region) {
    tr_web *web = self->web;
    const uint32_t beside = fact_of(self, TR_FACT_BESIDE, placement);
    TR_CHAIN(known, web->facts.items[beside].yields, web->yields, next_of_fact) {
        const tr_step *step = &web->steps.items[web->yields.items[known].step];
        if (web->needs.items[step->cause].fact == region) return;
    }
    if (!region) return;
    const tr_step walk = {TR_STEP_LOGIC, .map = self->map, .errand.placement = placement};
    tr_weave_yield(web, tr_weave_step(web, walk, tr_at_least(region, 1, placement->what.origin)),
                   beside, 1);
}

static void add_approaches(survey *self, const tr_placement *placement) {
    const tr_object_def *object = placement->what.object;
    const uint32_t own = region_at(self, placement->position);
    add_approach(self, placement, own);
    for (int side = 0; !own && side < 4; side++)
        add_approach(self, placement, region_at(self, next_to(self, placement->position, side)));
    if (!object || object->kind != TR_OBJECT_TRIGGER) return;
    enum { SAMPLES = 8 };
    const tr_quat turn = tr_quat_euler(tr_v3(0, placement->facing, 0));
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const int column = i % SAMPLES, row = i / SAMPLES;
        const tr_vec3 offset = {(((float)column + 0.5f) / SAMPLES - 0.5f) * placement->size.x, 0,
                                (((float)row + 0.5f) / SAMPLES - 0.5f) * placement->size.y};
        add_approach(self, placement,
                     region_at(self, tr_add(placement->position, tr_rotate(turn, offset))));
    }
}

static uint32_t errand_at(survey *self, tr_errand_kind kind, const tr_placement *placement,
                          int limit) {
    const tr_step step = {
        TR_STEP_ERRAND, limit, .map = self->map,
        .errand = {kind, placement, placement->what.item, .enemy = placement->what.enemy}};
    const uint32_t beside = fact_of(self, TR_FACT_BESIDE, placement);
    return tr_weave_step(self->web, step, tr_at_least(beside, 1, placement->what.origin));
}

// `subject` is the placement, or the site for its start.
static void add_arrival(survey *self, const void *subject, const char *name, tr_vec3 position) {
    tr_web *web = self->web;
    const tr_origin origin = self->map->entry.origin;
    const uint32_t arrival = tr_web_fact(web, TR_FACT_ARRIVAL, subject);
    web->facts.items[arrival].map = self->map;
    const uint32_t region = region_of(self, label_near(self->territory->nav, position));
    if (region)
        tr_weave_yield(web, tr_weave_after(web, TR_STEP_RESULT, arrival, origin), region,
                       TR_ENDLESS);
    const uint32_t shift = tr_weave_after(web, TR_STEP_RESULT, tr_weave_shift(web, name), origin);
    tr_need there = tr_at_least(tr_web_fact(web, TR_FACT_MAP, self->map), 1, origin);
    there.optional = true;
    tr_weave_gate(web, shift, there);
    tr_weave_yield(web, shift, arrival, 1);
}

static void add_place(survey *self, const tr_placement *place) {
    add_arrival(self, place, place->name, place->position);
    const uint32_t walk = errand_at(self, TR_ERRAND_WALK, place, 0);
    tr_weave_yield(self->web, walk, tr_weave_visit(self->web, (tr_place){self->map, place->name}),
                   1);
    tr_weave_tally(self->web, walk, TR_DEED_REACH, NULL, 1);
}

static void add_passage(survey *self, const tr_placement *placement) {
    tr_web *web = self->web;
    const tr_object_def *object = placement->what.object;
    const tr_origin origin = object->entry.origin;
    const uint32_t passage = fact_of(self, TR_FACT_PASSAGE, placement);
    if (!tr_object_can_give_way(object)) return;
    if (object->kind == TR_OBJECT_DOOR) {
        const uint32_t opened = tr_web_fact(web, TR_FACT_OPENED, object);
        tr_weave_yield(web, tr_weave_after(web, TR_STEP_RESULT, opened, origin), passage, 1);
    }
    if (object->present.kind != TR_IF_ALWAYS) {
        const uint32_t absent = tr_weave_after(web, TR_STEP_LOGIC, 0, origin);
        tr_weave_unless(web, absent, &object->present);
        tr_weave_yield(web, absent, passage, 1);
    }
    const uint32_t through =
        tr_weave_after(web, TR_STEP_LOGIC, fact_of(self, TR_FACT_BESIDE, placement), origin);
    tr_need open = tr_at_least(passage, 1, origin);
    open.optional = true;
    tr_weave_gate(web, through, open);
    for (int side = 0; side < 4; side++) {
        const tr_vec3 point = next_to(self, placement->position, side);
        const uint32_t solid = tr_map_get(&self->solids, cell_of(self, point));
        const tr_placement *all = self->territory->site->placements.items;
        const uint32_t beyond =
            solid ? fact_of(self, TR_FACT_BESIDE, &all[solid - 1]) : region_at(self, point);
        if (beyond) tr_weave_yield(web, through, beyond, TR_ENDLESS);
    }
}

// An effect that opens an object stands in for its key.
static void add_lock(tr_web *web, uint32_t use, const tr_object_def *object) {
    const tr_origin origin = object->entry.origin;
    const uint32_t opened = tr_web_fact(web, TR_FACT_OPENED, object);
    tr_need need = tr_at_least(opened, 1, origin);
    if (object->sealed) {
        need.optional = true;
    } else {
        need.fact = tr_web_fact(web, TR_FACT_ITEM, object->key);
        need.key = true;
    }
    if (!object->sealed && web->facts.items[opened].yields) {
        const uint32_t either = tr_weave_fact(web, (tr_fact){.kind = TR_FACT_LINK});
        tr_weave_yield(web, tr_weave_step(web, (tr_step){0}, need), either, 1);
        tr_weave_yield(web, tr_weave_after(web, TR_STEP_LOGIC, opened, origin), either, 1);
        need = tr_at_least(either, 1, origin);
    }
    tr_weave_gate(web, use, need);
}

static void add_object(survey *self, const tr_placement *placement) {
    tr_web *web = self->web;
    const tr_object_def *object = placement->what.object;
    const bool trodden = tr_object_is_stepped_on(object);
    const uint32_t use =
        errand_at(self, trodden ? TR_ERRAND_WALK : TR_ERRAND_USE, placement,
                  object->kind == TR_OBJECT_DOOR || tr_object_is_single_use(object));
    tr_weave_condition(web, use, &object->present);
    tr_weave_condition(web, use, &object->usable);
    if (object->key || object->sealed) add_lock(web, use, object);
    tr_weave_yield(web, use, tr_web_fact(web, TR_FACT_USED, object), 1);
    if (!is_solid(placement)) return;
    if ((object->kind == TR_OBJECT_DOOR && !object->sealed) || object->kind == TR_OBJECT_BREAKABLE)
        tr_weave_yield(web, use, fact_of(self, TR_FACT_PASSAGE, placement), 1);
    add_passage(self, placement);
}

static void add_npc(survey *self, const tr_placement *placement) {
    tr_web *web = self->web;
    const tr_npc_def *npc = placement->what.npc;
    const uint32_t talk = errand_at(self, TR_ERRAND_TALK, placement, 0);
    tr_weave_condition(web, talk, &npc->present);
    tr_weave_yield(web, talk, tr_web_fact(web, TR_FACT_TALKED, npc), 1);
    TR_EACH (escort, web->escorts) {
        if (escort->goal->npc != npc) continue;
        const tr_placement *place = tr_site_place(self->territory->site, escort->goal->place.name);
        if (!place) continue;
        const uint32_t lead = errand_at(self, TR_ERRAND_ESCORT, placement, 0);
        web->steps.items[lead].errand.to = place;
        tr_weave_gate(web, lead,
                      tr_at_least(fact_of(self, TR_FACT_BESIDE, place), 1, escort->goal->origin));
        tr_weave_gate(web, lead, escort->during);
        tr_weave_yield(web, lead, escort->fact, 1);
    }
}

static void add_pack(survey *self, const tr_placement *placement) {
    tr_web *web = self->web;
    const tr_population *pack = &placement->what;
    const uint32_t fight = errand_at(self, TR_ERRAND_FIGHT, placement, 1);
    tr_weave_yield(web, fight, tr_web_fact(web, TR_FACT_SLAIN, pack->enemy), pack->count);
    if (pack->elite && pack->enemy->loot)
        tr_weave_yield(web, fight, tr_web_fact(web, TR_FACT_LOOT, pack->enemy->loot),
                       (int)ceilf(pack->elite->reward));
}

tr_nav *tr_nav_of_site(const tr_site *site, bool (*blocks)(const tr_placement *placement)) {
    tr_nav *nav = tr_level_nav(site->level, TR_WALKER_RADIUS);
    TR_ARRAY(tr_vec3) points = {0};
    TR_EACH (placement, site->placements)
        if (blocks(placement)) TR_PUSH(points, placement->position);
    tr_nav_set_all_solid(nav, points.items, points.count, true);
    free(points.items);
    return nav;
}

void tr_weave_map(tr_web *web, const tr_map_def *map) {
    survey self = {web, map, .territory = &web->territories[map->entry.index]};
    const tr_site *site = self.territory->site;
    self.territory->nav = tr_nav_of_site(site, is_solid);
    TR_EACH (placement, site->placements) {
        if (!is_solid(placement)) continue;
        tr_map_set(&self.solids, cell_of(&self, placement->position),
                   (uint32_t)(placement - site->placements.items) + 1);
    }
    add_arrival(&self, site, NULL, site->level->start);
    TR_EACH (placement, site->placements) {
        const tr_population *what = &placement->what;
        add_approaches(&self, placement);
        if (what->object)
            add_object(&self, placement);
        else if (what->npc)
            add_npc(&self, placement);
        else if (what->enemy)
            add_pack(&self, placement);
        else if (what->item)
            tr_weave_item(web, errand_at(&self, TR_ERRAND_PICK_UP, placement, 1), what->item,
                          what->count);
        else
            add_place(&self, placement);
    }
    tr_map_free(&self.solids);
}
