// Faults are found in three rounds: what nothing leads to, needs for more than there can be, and
// needs that wait for themselves. Each is taken as mended once it is reported, so that what merely
// follows from it is not reported too.
#include "rpg/reach/blame.h"
#include "rpg/reach/flood.h"
#include "rpg/reach/stranding.h"

enum { MOST_FAULTS = 50 };

// Something that must be within reach.
typedef struct duty {
    uint32_t fact;
    int least;
} duty;

typedef struct proof {
    tr_web *web;
    tr_blame blame;
    TR_ARRAY(duty) duties;
    tr_flood loose, strict;   // without gates, and with them
    uint32_t *visits, visit;  // by step, the search that last came to it
    TR_ARRAY(uint32_t) trail; // of needs
    bool *blamed;             // by fact
} proof;

static bool must_be_reached(const tr_placement *placement) {
    return placement->what.object || placement->what.npc || placement->what.item;
}

static void add_duty(proof *self, tr_fact_kind kind, const void *subject, int least) {
    const uint32_t fact = tr_web_fact(self->web, kind, subject);
    TR_PUSH(self->duties, (duty){fact, least});
}

static void list_duties(proof *self) {
    const tr_campaign *campaign = self->web->campaign;
    TR_EACH (map, campaign->maps) {
        add_duty(self, TR_FACT_MAP, map, 1);
        TR_EACH (placement, self->web->territories[map->entry.index].site->placements) {
            if (must_be_reached(placement)) add_duty(self, TR_FACT_BESIDE, placement, 1);
        }
    }
    TR_EACH (quest, campaign->quests) {
        for (size_t progress = 1; progress <= quest->stages.count + 1; progress++)
            add_duty(self, TR_FACT_QUEST, quest, (int)progress);
    }
    TR_EACH (ending, campaign->endings) add_duty(self, TR_FACT_ENDING, ending, 1);
}

static bool is_done(const tr_flood *flood, duty what) {
    return tr_flood_value(flood, what.fact) >= what.least;
}

static bool may_go_on(const proof *self) { return self->blame.count < MOST_FAULTS; }

static bool helps(const tr_yield *yield, int least) {
    return yield->amount >= (yield->sets ? least : 1);
}

// Other than itself.
static bool has_source(const tr_web *web, duty what) {
    TR_CHAIN(i, web->facts.items[what.fact].yields, web->yields, next_of_fact) {
        const tr_yield *yield = &web->yields.items[i];
        const tr_need *cause = &web->needs.items[web->steps.items[yield->step].cause];
        if (helps(yield, what.least) && (cause->fact != what.fact || cause->least < what.least))
            return true;
    }
    return false;
}

static void grant(proof *self, uint32_t fact, int value) {
    tr_flood_grant(&self->loose, fact, value);
    tr_flood_grant(&self->strict, fact, value);
}

// How likely something that is out of reach is to be the root of the trouble, from 0 to 4. A
// region stands for its map.
static int suspicion(proof *self, duty *what) {
    tr_web *web = self->web;
    const tr_fact fact = web->facts.items[what->fact];
    const uint32_t map = fact.map ? tr_web_fact(web, TR_FACT_MAP, fact.map) : 0;
    switch (fact.kind) {
    case TR_FACT_QUEST: return has_source(web, *what) ? 0 : 4;
    case TR_FACT_BESIDE: return tr_flood_value(&self->loose, map) > 0 ? 3 : 0;
    case TR_FACT_REGION:
        *what = (duty){map, 1};
        return !fact.map || web->territories[fact.map->entry.index].has_way_in ||
                       is_done(&self->loose, *what)
                   ? 0
                   : 2;
    case TR_FACT_SLAIN:
    case TR_FACT_USED:
    case TR_FACT_TALKED:
    case TR_FACT_DIALOGUE:
    case TR_FACT_CUTSCENE: return has_source(web, *what) ? 0 : 1;
    default: return 0;
    }
}

static void add_causes_to_trail(proof *self, duty what) {
    const tr_web *web = self->web;
    TR_CHAIN(i, web->facts.items[what.fact].yields, web->yields, next_of_fact) {
        const uint32_t step = web->yields.items[i].step, cause = web->steps.items[step].cause;
        if (!helps(&web->yields.items[i], what.least) || self->visits[step] == self->visit)
            continue;
        self->visits[step] = self->visit;
        if (!self->loose.met[cause]) TR_PUSH(self->trail, cause);
    }
}

// Searches back through all that would lead to it.
static duty orphan_behind(proof *self, duty root) {
    duty itself = root;
    int highest = suspicion(self, &itself);
    self->visit++;
    self->trail.count = 0;
    add_causes_to_trail(self, root);
    for (uint32_t next = 0; next < self->trail.count; next++) {
        const tr_need *need = &self->web->needs.items[self->trail.items[next]];
        duty suspect = {need->fact, need->least};
        add_causes_to_trail(self, suspect);
        const int rank = suspicion(self, &suspect);
        if (rank > highest) highest = rank, root = suspect;
    }
    return root;
}

static void adopt(proof *self, duty orphan) {
    const tr_web *web = self->web;
    const tr_fact *fact = &web->facts.items[orphan.fact];
    tr_blame_orphan(&self->blame, orphan.fact, orphan.least);
    if (fact->kind == TR_FACT_MAP) {
        const tr_map_def *map = fact->subject;
        const tr_vec3 start = web->territories[map->entry.index].site->level->start;
        grant(self, tr_web_region_near(web, map, start), TR_ENDLESS);
    }
    TR_CHAIN(i, fact->kind == TR_FACT_BESIDE ? fact->yields : 0, web->yields, next_of_fact) {
        const tr_step *approach = &web->steps.items[web->yields.items[i].step];
        grant(self, web->needs.items[approach->cause].fact, TR_ENDLESS);
    }
    grant(self, orphan.fact, fact->kind == TR_FACT_QUEST ? orphan.least : TR_ENDLESS);
}

// A condition of several parts is blamed on one of them.
static void blame_shortage(proof *self, uint32_t index) {
    const tr_web *web = self->web;
    const tr_need *need = &web->needs.items[index];
    while (web->facts.items[need->fact].kind == TR_FACT_LINK &&
           web->facts.items[need->fact].yields) {
        const uint32_t step = web->yields.items[web->facts.items[need->fact].yields].step;
        need = &web->needs.items[web->steps.items[step].cause];
    }
    if (!self->blamed[need->fact])
        tr_blame_shortage(&self->blame, need, tr_flood_value(&self->loose, need->fact));
    self->blamed[need->fact] = true;
    tr_flood_waive(&self->strict, index);
}

static bool is_hopeless(const proof *self, uint32_t index) {
    const tr_need *need = &self->web->needs.items[index];
    const int most = tr_flood_value(&self->loose, need->fact);
    return most < need->least && most < TR_ENDLESS;
}

static void find_shortages(proof *self) {
    const int top_level = self->web->campaign->rules.max_level;
    for (uint32_t i = 1; i < self->web->needs.count && may_go_on(self); i++) {
        const tr_need *need = &self->web->needs.items[i];
        if (self->loose.steps[need->step].times == 0 || need->optional) continue;
        if (self->web->facts.items[need->fact].kind == TR_FACT_LEVEL && need->least > top_level)
            tr_blame_at(
                &self->blame, need->origin,
                "this needs level %d, but the highest is %d; lower it, or raise 'max_level'",
                need->least, top_level);
        else if (is_hopeless(self, i))
            blame_shortage(self, i);
    }
}

// Of the steps that could add to a fact, that which would come first if there were no gates.
static uint32_t first_held_back(const proof *self, duty what) {
    const tr_web *web = self->web;
    uint32_t best = 0;
    TR_CHAIN(i, web->facts.items[what.fact].yields, web->yields, next_of_fact) {
        const uint32_t step = web->yields.items[i].step;
        const tr_flooded_step *loose = &self->loose.steps[step];
        if (!helps(&web->yields.items[i], what.least)) continue;
        if (loose->times <= self->strict.steps[step].times) continue;
        if (!best || loose->order < self->loose.steps[best].order) best = step;
    }
    return best;
}

static uint32_t holding_back(const proof *self, uint32_t index) {
    const tr_step *step = &self->web->steps.items[index];
    TR_CHAIN(gate, self->strict.met[step->cause] ? step->gates : 0, self->web->needs,
             next_of_step) {
        if (!self->strict.met[gate]) return gate;
    }
    return step->cause;
}

// A key before anything that a designer wrote, and that before what only joins steps.
static int clarity(const tr_web *web, uint32_t index) {
    const tr_need *need = &web->needs.items[index];
    const tr_fact_kind kind = web->facts.items[need->fact].kind;
    if (need->key) return 3;
    if (kind > TR_FACT_OPENED) return kind == TR_FACT_PASSAGE;
    return kind == TR_FACT_QUEST || kind == TR_FACT_GOAL ? 1 : 2;
}

// The trail has come back to `step`.
static void blame_loop(proof *self, uint32_t step) {
    const tr_web *web = self->web;
    const uint32_t *trail = self->trail.items;
    uint32_t first = 0;
    while (web->needs.items[trail[first]].step != step) first++;
    uint32_t best = first;
    for (uint32_t i = first; i < self->trail.count; i++)
        if (clarity(web, trail[i]) > clarity(web, trail[best])) best = i;
    const uint32_t source = trail[best + 1 < self->trail.count ? best + 1 : first];
    tr_blame_deadlock(&self->blame, &web->needs.items[trail[best]],
                      web->steps.items[web->needs.items[source].step].origin);
    tr_flood_waive(&self->strict, trail[best]);
}

// Follows what holds it back, to a need that cannot be met or round a loop.
static void find_deadlock(proof *self, duty what) {
    self->visit++;
    self->trail.count = 0;
    uint32_t step;
    while ((step = first_held_back(self, what)) && self->visits[step] != self->visit) {
        self->visits[step] = self->visit;
        const uint32_t index = holding_back(self, step);
        if (is_hopeless(self, index) && !self->strict.met[index]) {
            blame_shortage(self, index);
            return;
        }
        TR_PUSH(self->trail, index);
        what = (duty){self->web->needs.items[index].fact, self->web->needs.items[index].least};
    }
    if (step)
        blame_loop(self, step);
    else
        tr_flood_grant(&self->strict, what.fact, TR_ENDLESS);
}

static void find_faults(proof *self) {
    const tr_campaign *campaign = self->web->campaign;
    if (campaign->endings.count == 0)
        tr_blame_at(&self->blame, campaign->origin,
                    "the campaign has no ending; add one, and an effect that ends with it");
    TR_EACH (each, self->duties) {
        while (!is_done(&self->loose, *each) && may_go_on(self))
            adopt(self, orphan_behind(self, *each));
    }
    find_shortages(self);
    TR_EACH (each, self->duties) {
        while (!is_done(&self->strict, *each) && may_go_on(self)) find_deadlock(self, *each);
    }
    if (self->blame.count == 0) tr_blame_strandings(&self->blame);
}

void tr_prove(const tr_campaign *campaign, tr_proof_listener *listener, void *user) {
    tr_web *web = tr_web_create(campaign, 1);
    proof self = {web, .blame = {web, listener, user, 0}};
    const uint32_t custom = tr_web_fact(web, TR_FACT_CUSTOM, NULL);
    list_duties(&self);
    self.loose = tr_flood_start(web, false);
    self.strict = tr_flood_start(web, true);
    self.visits = tr_allocate(web->steps.count, sizeof *self.visits);
    self.blamed = tr_allocate(web->facts.count, sizeof *self.blamed);
    // A C program's effect might do anything.
    if (tr_flood_value(&self.strict, custom) == 0) find_faults(&self);
    free(self.blamed);
    free(self.visits);
    free(self.trail.items);
    free(self.duties.items);
    tr_flood_free(&self.strict);
    tr_flood_free(&self.loose);
    tr_web_destroy(web);
}
