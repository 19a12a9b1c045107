// A battle on an open floor of 80 by 40 metres, under rules with round numbers and no luck.
#ifndef TEST_RPG_ARENA_H
#define TEST_RPG_ARENA_H

#include "support/campaign.h"
#include "support/test.h"

#include <string.h>
#include <troupe/rpg/battle.h>
#include <troupe/rpg/hero.h>

// Everyone has 100 health and mana, deals 10 damage and walks at 4 m/s.
#define ARENA_RULES                                                                 \
    "rules: {damage_spread: 0, mitigation: armor / (armor + 50 * level), "          \
    "max_resistance: 75}\n"                                                         \
    "hero: {attack: jab}\n"                                                         \
    "stats: {max_health: {formula: 100}, max_mana: {formula: 100}, "                \
    "health_regen: {formula: 0}, mana_regen: {formula: 0}, damage: {formula: 10}, " \
    "armor: {formula: 0}, crit_chance: {formula: 0}, crit_damage: {formula: 200}, " \
    "attack_speed: {formula: 100}, move_speed: {formula: 4}, "                      \
    "fire_resistance: {formula: 0}}\n"
// Each starts its section, for a test to go on with.
#define ARENA_SKILLS                                                                           \
    "skills:\n  jab: {kind: strike, damage: damage, range: 1.5, windup: 0.2, recovery: 0.3}\n" \
    "  bite: {kind: strike, damage: damage, range: 1.5, windup: 0.5, recovery: 0.5}\n"
#define ARENA_ENEMIES                                                     \
    "enemies:\n  post: {radius: 0.4, sight: 0.1, wander: 0, skills: [], " \
    "stats: {move_speed: 0}}\n"

typedef struct arena {
    const tr_campaign *campaign;
    tr_saga *saga;
    tr_nav *nav;
    tr_world *world;
    tr_battle *battle;
    tr_actor *hero; // at first at the origin, facing +x
    bool frozen;
    int deaths, effects;
    tr_actor *dead, *killer, *source, *target; // of the last of each
} arena;

static inline void arena_note_effect(void *user, const tr_effect_def *effect, tr_actor *source,
                                     tr_actor *target) {
    arena *self = user;
    self->effects++;
    self->source = source;
    self->target = target;
    tr_apply(self->saga, (tr_effects){effect, 1});
}

static inline void arena_note_death(void *user, tr_actor *dead, tr_actor *killer) {
    arena *self = user;
    self->deaths++;
    self->dead = dead;
    self->killer = killer;
}

// The arena owns the campaign.
static inline void arena_open(arena *self, const tr_campaign *campaign, uint64_t seed) {
    *self = (arena){campaign, tr_saga_create(campaign, campaign->difficulty, 1),
                    .nav = tr_nav_create(&(tr_nav_def){80, 40, .origin = {-20, -20}}),
                    .world = tr_world_create(&(tr_world_def){seed, .prefabs = campaign->prefabs})};
    const tr_node node = tr_node_create(self->world, &(tr_node_def){.rotation = {0, 90, 0}});
    tr_hero_start(self->world, &(tr_hero_def){node, .nav = self->nav});
    self->battle = tr_battle_start(
        self->world, &(tr_battle_def){self->saga, self->nav, .hero = node, .user = self,
                                      .effect = arena_note_effect, .death = arena_note_death});
    self->hero = tr_battle_hero(self->battle);
}

static inline void arena_close(arena *self) {
    tr_world_destroy(self->world);
    tr_nav_destroy(self->nav);
    tr_saga_destroy(self->saga);
    campaign_release(self->campaign);
}

// Defines a test that is given an arena `a`, whose campaign is the file's `yaml`.
#define ARENA_TEST(name)                            \
    static void name##_in(arena *a);                \
    TEST(name) {                                    \
        arena fresh;                                \
        arena_open(&fresh, campaign_from(yaml), 1); \
        name##_in(&fresh);                          \
        arena_close(&fresh);                        \
    }                                               \
    static void name##_in(arena *a)

static inline void tick_with(arena *self, const tr_input *input, size_t count) {
    if (!self->frozen) self->saga->clock += TR_TICK;
    tr_world_advance(self->world, TR_TICK, input, count);
}

static inline void pass(arena *self, float seconds) {
    for (long left = lroundf(seconds * TR_TICKS_PER_SECOND); left > 0; left--)
        tick_with(self, NULL, 0);
}

static inline void freeze(arena *self, bool frozen) {
    self->frozen = frozen;
    tr_battle_freeze(self->battle, frozen);
}

// Fills the cells from x to x + 1, for z from `from` to `to`.
static inline void wall(arena *self, float x, int from, int to) {
    for (int z = from; z < to; z++)
        tr_nav_set_solid(self->nav, tr_v3(x + 0.5f, 0, (float)z + 0.5f), true);
}

static inline const tr_enemy_def *enemy_def(const arena *self, const char *id) {
    return campaign_get(self->campaign, TR_ENEMIES, id);
}

static inline tr_actor *spawn(arena *self, const char *id, float x, float z) {
    return tr_battle_spawn(self->battle,
                           &(tr_enemy_spawn){enemy_def(self, id), .position = {x, 0, z}});
}

static inline void place_hero(arena *self, float x, float z) {
    tr_node_teleport(self->world, self->hero->node, tr_v3(x, 0, z));
}

static inline const tr_skill_def *skill_def(const arena *self, const char *id) {
    return campaign_get(self->campaign, TR_SKILLS, id);
}

// Teaches the hero a skill, if it has none of it.
static inline const tr_skill_def *learnt(arena *self, const char *id) {
    const tr_skill_def *skill = skill_def(self, id);
    if (self->saga->ranks[skill->entry.index] == 0) self->saga->ranks[skill->entry.index] = 1;
    tr_saga_settle(self->saga);
    return skill;
}

static inline void use_at(arena *self, const char *id, float x, float z) {
    assert_int_equal(
        tr_battle_use(self->battle, self->hero, learnt(self, id), NULL, &(tr_vec3){x, 0, z}),
        TR_SKILL_READY);
}

static inline void afflict(arena *self, tr_actor *target, const char *id) {
    const tr_effect_def effect = {TR_DO_STATUS,
                                  .status = campaign_get(self->campaign, TR_STATUSES, id)};
    assert_true(tr_battle_affect(self->battle, &effect, NULL, target));
}

// Carries out the first effect of an item.
static inline bool apply_item(arena *self, const char *id, tr_actor *source, tr_actor *target) {
    const tr_item_def *item = campaign_get(self->campaign, TR_ITEM_DEFS, id);
    return tr_battle_affect(self->battle, item->effects.items, source, target);
}

static inline int count_tagged(const arena *self, const char *tag) {
    int count = 0;
    for (tr_node node = {0}; tr_node_alive(self->world, node = tr_node_next(self->world, node));)
        count += strcmp(tr_node_tag(self->world, node), tag) == 0;
    return count;
}

#define assert_health(actor, expected) assert_near((actor)->health, expected, 0.01)

#endif
