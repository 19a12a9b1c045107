// Playing a campaign: its maps, fights, items, quests and saves.
#include "sweep/features/workshop.h"

#include <stdlib.h>
#include <string.h>
#include <troupe/rpg/adventure.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/guide.h>
#include <troupe/rpg/save.h>
#include <troupe/troupe.h>

enum { FRAMES = 8, FIELD = 160 }; // the side of the horde's field, in metres

typedef struct game {
    workshop shop;
    uint32_t size, turn;
    tr_campaign *campaign;
    tr_saga *saga;
    tr_world *world;
    tr_adventure *adventure;
    tr_guide *guide;
    const tr_skill_def *skill; // that the hero keeps using
    char *save;
} game;

static game *begin(story *shape, uint32_t size) {
    game *self = bench_allocate(1, sizeof *self);
    workshop_open(&self->shop);
    write_story(&self->shop, shape, shape == horde ? FIELD * FIELD : size);
    const tr_loading *art = self->shop.art;
    const tr_campaign_def def = {art->content, art->prefabs, art->sounds, self->shop.folder,
                                 .unproven = true};
    self->campaign = workshop_need(&self->shop, tr_campaign_load(&def, &self->shop.error));
    self->saga = tr_saga_create(self->campaign, NULL, 1);
    self->size = size;
    return self;
}

static game *arrive(game *self) {
    self->world = workshop_world(&self->shop);
    self->adventure = tr_adventure_start(self->world, self->saga);
    return self;
}

static void leave(game *self) {
    tr_adventure_stop(self->adventure);
    if (self->world) tr_world_destroy(self->world);
    self->adventure = NULL;
    self->world = NULL;
}

static void finish(void *state) {
    game *self = state;
    leave(self);
    free(self->save);
    tr_guide_destroy(self->guide);
    tr_saga_destroy(self->saga);
    tr_campaign_free(self->campaign);
    workshop_close(&self->shop);
    free(self);
}

PREPARE(dungeon, begin(deep_dungeon, size))
PREPARE(country, begin(wide_country, size))
PREPARE(town, begin(side_quests, size))
PREPARE(in_town, arrive(begin(side_quests, size)))
PREPARE(armoury, begin(horde, size))

static double lay_out(void *state) {
    game *self = state;
    tr_site *site = tr_site_open(self->campaign, self->campaign->maps.items, self->turn++ % 16);
    const size_t count = site->placements.count;
    tr_site_close(site);
    return (double)count;
}

static double visit(void *state) {
    game *self = arrive(state);
    const bool recorded = tr_adventure_record(self->adventure);
    leave(self);
    return recorded;
}

static double play(void *state) {
    const game *self = state;
    tr_battle *battle = self->adventure->battle;
    for (int frame = 0; frame < FRAMES; frame++) {
        self->saga->health = self->saga->stats.of[TR_MAX_HEALTH];
        if (self->skill) tr_battle_use(battle, tr_battle_hero(battle), self->skill, NULL, NULL);
        tr_adventure_tick(self->adventure);
        tr_world_tick(self->world);
    }
    return self->adventure->phase == TR_EXPLORING;
}

// With the hero this far from the field's west and north edges.
static game *take_field(uint32_t size, float hero) {
    game *self = begin(horde, size);
    self->saga->where =
        (tr_whereabouts){self->saga->where.map, .placed = true, .position = {hero, 0, hero}};
    return arrive(self);
}

// A square metre for each, round the middle of the field.
static tr_vec3 spot(const game *self, uint32_t index) {
    const tr_vec3 offset = bench_point(index, 0, sqrtf((float)self->size));
    return tr_v3(FIELD / 2.0f + offset.x, 0, FIELD / 2.0f + offset.z);
}

// In packs of five: one of a kind, and four grunts.
static game *muster(game *self, const char *kind) {
    for (uint32_t i = 0; i < self->size; i++) {
        const tr_enemy_def *def =
            tr_campaign_find(self->campaign, TR_ENEMIES, i % 5 ? "grunt" : kind);
        tr_battle_spawn(self->adventure->battle,
                        &(tr_enemy_spawn){def, .pack = 1 + (int)i / 5, .position = spot(self, i)});
    }
    return self;
}

static game *fight(uint32_t size, const char *kind, const char *skill) {
    game *self = muster(take_field(size, FIELD / 2.0f), kind);
    self->skill = tr_campaign_find(self->campaign, TR_SKILLS, skill);
    for (int i = 0; i < 120 / FRAMES; i++) play(self);
    return self;
}

PREPARE(melee, fight(size, "archer", "storm"))
PREPARE(missiles, fight(size, "archer", "fan"))
PREPARE(areas, fight(size, "bomber", "mire"))
PREPARE(statuses, fight(size, "grunt", "plague"))
PREPARE(summons, fight(size, "summoner", "wolves"))
PREPARE(auras, fight(size, "priest", "storm"))
PREPARE(far_off, muster(take_field(size, 1), "archer"))
PREPARE(empty_field, take_field(size, FIELD / 2.0f))

// From the spawning of a wave, through its taking fright, to the removal of the last of it.
static double wave(void *state) {
    game *self = muster(state, "archer");
    tr_battle *battle = self->adventure->battle;
    play(self);
    double removed = 0;
    for (tr_actor *each = tr_battle_hero(battle); (each = tr_battle_next(battle, each)); removed++)
        tr_battle_remove(battle, each);
    return removed * play(self);
}

static tr_stack some_stack(const game *self, uint32_t index) {
    const size_t kinds = self->campaign->items.count;
    return tr_stack_of(&self->campaign->items.items[(size_t)(bench_noise(index, 4) * (float)kinds)],
                       1);
}

static double spill(void *state) {
    const game *self = state;
    for (uint32_t i = 0; i < self->size; i++)
        tr_adventure_spill(self->adventure, i % 2 ? some_stack(self, i) : tr_stack_of(NULL, 5),
                           spot(self, i));
    return self->adventure->spoil_nodes.count;
}

static void *littered(uint32_t size) {
    game *self = take_field(size, FIELD / 2.0f);
    spill(self);
    for (int i = 0; i < 60 / FRAMES; i++) play(self);
    return self;
}

// Fills the bag, sorts it, and moves each stack to the stash and back.
static double handle_items(void *state) {
    const game *self = state;
    tr_saga *saga = self->saga;
    memset(saga->bag, 0, sizeof saga->bag);
    for (uint32_t i = 0; i < self->size; i++) tr_saga_give(saga, some_stack(self, i));
    double done = tr_deal_make(saga, &(tr_deal){.kind = TR_DEAL_SORT}) == TR_ALLOWED;
    for (int i = 0; i < (int)self->size; i++) {
        const tr_pocket bag = {TR_IN_BAG, i}, stash = {TR_IN_STASH, 0};
        done += tr_deal_make(saga, &(tr_deal){TR_DEAL_MOVE, bag, .to = stash}) == TR_ALLOWED;
        done += tr_deal_make(saga, &(tr_deal){TR_DEAL_MOVE, stash, .to = bag}) == TR_ALLOWED;
    }
    return done;
}

static double work_out_formulas(void *state) {
    const game *self = state;
    const tr_rules *rules = &self->campaign->rules;
    double sum = 0;
    for (uint32_t i = 0; i < self->size; i++)
        sum += tr_formula_value(i % 2 ? &rules->experience : &rules->mitigation,
                                &(tr_scope){&self->saga->stats, .level = (int)i % 30});
    return sum;
}

// Every quest has begun, half the enemies are dead, and all the items lie about.
static void *midway(uint32_t size) {
    game *self = arrive(begin(side_quests, size));
    for (size_t i = 0; i < self->campaign->flags.count; i++) self->saga->flags[i] = 1;
    for (uint32_t i = 0; i < size; i += 2)
        tr_saga_note(self->saga, TR_DEED_KILL, self->campaign->enemies.items[i].entry.id, 1);
    tr_adventure_record(self->adventure);
    self->save = tr_saga_write(self->saga);
    self->guide = tr_guide_create(self->campaign, 1);
    return self;
}

static double note_deed(void *state) {
    const game *self = state;
    tr_saga_note(self->saga, TR_DEED_KILL, "foe0", 1);
    return self->saga->revision;
}

static double ask_guide(void *state) {
    const game *self = state;
    return tr_guide_hint(self->guide, self->saga, self->saga->where.position, NULL).kind;
}

static double write_save(void *state) {
    const game *self = state;
    const bool recorded = tr_adventure_record(self->adventure);
    free(tr_saga_write(self->saga));
    return recorded;
}

static double read_save(void *state) {
    game *self = state;
    tr_saga *saga =
        workshop_need(&self->shop, tr_saga_read(self->campaign, self->save, &self->shop.error));
    const int level = saga->level;
    tr_saga_destroy(saga);
    return level;
}

static double hash(void *state) { return (double)tr_saga_hash(((const game *)state)->saga); }

#define FEATURE(name, item, usual, prepare, run) \
    { name, item, usual, prepare, run, .finish = finish }
#define TICKS(name, item, usual, prepare) \
    { name, item, usual, prepare, play, finish, .frames = FRAMES }

const sweep_feature sweep_rpg[] = {
    FEATURE("rpg-dungeon", "rooms", 20, dungeon, lay_out),
    FEATURE("rpg-enter-dungeon", "rooms", 20, dungeon, visit),
    FEATURE("rpg-enter-country", "cells", 10000, country, visit),
    FEATURE("rpg-enter-town", "quests", 100, town, visit),
    TICKS("rpg-town", "quests", 100, in_town),
    TICKS("rpg-combat", "enemies", 500, melee),
    TICKS("rpg-combat-far-off", "enemies", 500, far_off),
    TICKS("rpg-combat-projectiles", "enemies", 200, missiles),
    TICKS("rpg-combat-areas", "enemies", 200, areas),
    TICKS("rpg-combat-statuses", "enemies", 200, statuses),
    TICKS("rpg-combat-summons", "enemies", 200, summons),
    TICKS("rpg-combat-auras", "enemies", 200, auras),
    FEATURE("rpg-combat-wave", "enemies", 200, empty_field, wave),
    {"rpg-loot-spill", "stacks", 200, empty_field, spill, finish, .used_up = true},
    TICKS("rpg-loot-lying", "stacks", 200, littered),
    FEATURE("rpg-inventory", "stacks", 12, armoury, handle_items),
    FEATURE("rpg-formulas", "formulas", 1000, armoury, work_out_formulas),
    FEATURE("rpg-deed", "quests", 100, midway, note_deed),
    FEATURE("rpg-guide", "quests", 100, midway, ask_guide),
    FEATURE("rpg-save", "quests", 100, midway, write_save),
    FEATURE("rpg-load", "quests", 100, midway, read_save),
    FEATURE("rpg-hash", "quests", 100, midway, hash),
    {0}};
