#include "rpg/reach/stranding.h"

static void check_speed(tr_blame *blame) {
    const tr_campaign *campaign = blame->web->campaign;
    tr_saga *saga = tr_saga_create(campaign, campaign->difficulty, 1);
    if (saga->stats.of[TR_MOVE_SPEED] <= 0)
        tr_blame_at(blame, campaign->stats.items[TR_MOVE_SPEED].entry.origin,
                    "the hero starts with a 'move_speed' of 0 or less, and cannot walk; raise it");
    tr_saga_destroy(saga);
}

static bool always_blocks(const tr_placement *placement) {
    const tr_object_def *object = placement->what.object;
    return object && tr_object_is_solid(object) && !tr_object_can_give_way(object);
}

// With every door open, and all that can break or vanish gone.
static bool can_walk_to(const tr_site *site, tr_vec3 from, tr_vec3 to) {
    tr_nav *nav = tr_nav_of_site(site, always_blocks);
    tr_vec3 end;
    const bool arrives = tr_nav_nearest(nav, from, TR_WALKER_RADIUS, NULL, &from) &&
                         tr_nav_nearest(nav, to, TR_WALKER_RADIUS, &from, &end) &&
                         tr_distance(end, to) <= TR_ARRIVAL_RANGE;
    tr_nav_destroy(nav);
    return arrives;
}

static void check_escort(tr_blame *blame, const tr_goal *goal) {
    const tr_web *web = blame->web;
    const tr_map_def *cut_off_on = NULL;
    TR_EACH (step, web->steps) {
        const tr_errand *errand = &step->errand;
        if (errand->kind != TR_ERRAND_ESCORT || errand->placement->what.npc != goal->npc) continue;
        const tr_site *site = web->territories[step->map->entry.index].site;
        if (errand->to != tr_site_place(site, goal->place.name)) continue;
        if (can_walk_to(site, errand->placement->position, errand->to->position)) return;
        cut_off_on = step->map;
    }
    if (cut_off_on)
        tr_blame_at(blame, goal->origin,
                    "the NPC '%s' cannot walk to '%s' on the map '%s', and takes no portal; open a "
                    "way, or move one of them",
                    goal->npc->entry.id, goal->place.name, cut_off_on->entry.id);
}

// All that the hero might set off without leaving one map. What it can set off anywhere is followed
// once, and stays touched.
typedef struct ripple {
    const tr_web *web;
    uint32_t *touched, mark; // by fact, the highest mark of a ripple that has come to it
    TR_ARRAY(uint32_t) queue;
    bool ends;
    const tr_map_def *arrivals[2]; // on the first two different maps
} ripple;

static void touch(ripple *self, uint32_t fact) {
    if (self->touched[fact] >= self->mark) return;
    self->touched[fact] = self->mark;
    TR_PUSH(self->queue, fact);
}

static void touch_yields(ripple *self, const tr_step *step) {
    TR_CHAIN(i, step->yields, self->web->yields, next_of_step) {
        touch(self, self->web->yields.items[i].fact);
    }
}

// Opening a gate sets off only a step that waits on the saga, and not on a place or an event.
static void follow(ripple *self, uint32_t fact) {
    const tr_web *web = self->web;
    TR_CHAIN(need, web->facts.items[fact].needs, web->needs, next_of_fact) {
        const tr_step *step = &web->steps.items[web->needs.items[need].step];
        const tr_fact *cause = &web->facts.items[web->needs.items[step->cause].fact];
        if (step->cause == need || cause->kind <= TR_FACT_OPENED) touch_yields(self, step);
    }
}

static bool leads_out(const ripple *self, const tr_map_def *map) {
    return self->ends || self->arrivals[1] ||
           (map && self->arrivals[0] && self->arrivals[0] != map);
}

// With no map, it goes on until it has a way out of every one.
static bool spread(ripple *self, const tr_map_def *map) {
    for (uint32_t next = 0; next < self->queue.count && !leads_out(self, map); next++) {
        const uint32_t index = self->queue.items[next];
        const tr_fact *fact = &self->web->facts.items[index];
        self->ends |= fact->kind == TR_FACT_ENDING;
        if (fact->kind == TR_FACT_ARRIVAL && fact->map != self->arrivals[0])
            self->arrivals[self->arrivals[0] != NULL] = fact->map;
        if (fact->kind != TR_FACT_SHIFT) follow(self, index);
    }
    free(self->queue.items);
    self->queue.items = NULL;
    self->queue.count = self->queue.capacity = 0;
    return leads_out(self, map);
}

static ripple from_anywhere(const tr_web *web) {
    ripple self = {web, tr_allocate(web->facts.count, sizeof(uint32_t)), .mark = UINT32_MAX};
    TR_EACH (item, web->campaign->items) {
        const uint32_t used = tr_web_find(web, TR_FACT_USED, item);
        if (used) touch(&self, used);
    }
    touch_yields(&self, &web->steps.items[web->anywhere]);
    spread(&self, NULL);
    return self;
}

// Maps must be asked about in their order. Each of a map's regions is the cause of being on it.
static bool has_way_out(ripple self, const tr_map_def *map) {
    const tr_web *web = self.web;
    const uint32_t on_map = tr_web_find(web, TR_FACT_MAP, map);
    self.mark = (uint32_t)map->entry.index + 1;
    TR_CHAIN(i, web->facts.items[on_map].yields, web->yields, next_of_fact) {
        const uint32_t cause =
            web->needs.items[web->steps.items[web->yields.items[i].step].cause].fact;
        if (web->facts.items[cause].kind == TR_FACT_REGION) touch(&self, cause);
    }
    return spread(&self, map);
}

void tr_blame_strandings(tr_blame *blame) {
    const tr_web *web = blame->web;
    check_speed(blame);
    TR_EACH (escort, web->escorts) check_escort(blame, escort->goal);
    const ripple anywhere = from_anywhere(web);
    TR_EACH (map, web->campaign->maps) {
        // That every ending can be reached from the start is proven already.
        if (map != web->campaign->start.map && !has_way_out(anywhere, map))
            tr_blame_at(blame, map->entry.origin,
                        "nothing leads out of the map '%s', and no ending is on it; add a portal "
                        "or a teleport",
                        map->entry.id);
    }
    free(anywhere.touched);
}
