// The hero as a fighter: what it shares with the saga, and with its control.
#include "rpg/battle/show.h"

#define HERO_RADIUS 0.35f

static bool same_afflictions(const tr_actor *hero, const tr_saga *saga, size_t count) {
    if (count != hero->affliction_count) return false;
    for (size_t i = 0; i < count; i++) {
        const tr_affliction *ours = &hero->afflictions[i], *theirs = &saga->afflictions.items[i];
        if (ours->status != theirs->status || ours->stacks != theirs->stacks ||
            ours->shield != theirs->shield)
            return false;
    }
    return true;
}

static bool same_stats(const tr_stats *a, const tr_stats *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a->of[i] != b->of[i]) return false;
    return true;
}

void tr_champion_load(tr_battle *battle) {
    const tr_saga *saga = battle->def.saga;
    tr_actor *hero = &battle->hero->actor;
    const size_t count =
        saga->afflictions.count < TR_MAX_AFFLICTIONS ? saga->afflictions.count : TR_MAX_AFFLICTIONS;
    const bool changed =
        hero->level != saga->level || !same_afflictions(hero, saga, count) ||
        !same_stats(&battle->saga_stats, &saga->stats, saga->campaign->stats.count);
    tr_fighter_place(battle, battle->hero, tr_node_position(battle->world, hero->node));
    hero->level = saga->level;
    hero->health = saga->health;
    hero->mana = saga->mana;
    hero->affliction_count = count;
    for (size_t i = 0; i < count; i++) hero->afflictions[i] = saga->afflictions.items[i];
    if (changed) {
        battle->saga_stats = saga->stats;
        tr_fighter_reckon(battle, battle->hero);
    }
    if (!hero->alive && hero->health > 0) {
        hero->alive = true;
        tr_hero_set_fallen(battle->world, false);
    }
}

void tr_champion_save(tr_battle *battle) {
    tr_saga *saga = battle->def.saga;
    const tr_actor *hero = &battle->hero->actor;
    saga->health = hero->health;
    saga->mana = hero->mana;
    saga->afflictions.count = (uint32_t)hero->affliction_count;
    for (size_t i = 0; i < hero->affliction_count; i++)
        saga->afflictions.items[i] = hero->afflictions[i];
}

// The hero walks up to an enemy only as near as its attack needs.
static void follow_weapon(tr_battle *battle) {
    const tr_skill_def *attack = tr_saga_attack(battle->def.saga);
    if (attack == battle->attack) return;
    battle->attack = attack;
    for (tr_fighter *each = NULL; tr_roster_next(battle, TR_ENEMY_SIDE, &each);)
        tr_fighter_make_target(battle, each);
}

static void grant_wish(tr_battle *battle) {
    const tr_wish wish = battle->wish;
    if (!wish.skill || battle->hero->actor.cast.skill) return;
    battle->wish.skill = NULL;
    if (tr_battle_now(battle) <= wish.ends_at)
        tr_cast_try(battle, battle->hero, wish.skill, wish.target,
                    wish.has_point ? &wish.point : NULL);
}

void tr_champion_tick(tr_battle *battle, tr_fighter *self) {
    if (self->actor.health <= 0) {
        tr_harm_kill(battle, self, NULL);
        return;
    }
    follow_weapon(battle);
    grant_wish(battle);
    // Tick by tick, as the control counts the world's time, which a frozen battle does not.
    if (self->actor.cast.skill || self->actor.stunned || self->shove.metres > 0)
        tr_hero_occupy(battle->world, tr_delta(battle->world) / 2);
}

static void attack_on_reaching(tr_world *world, const tr_event *event, void *data) {
    (void)world;
    tr_battle *battle = data;
    tr_actor *enemy = tr_battle_actor_of(battle, event->node);
    if (enemy && battle->attack)
        tr_battle_use(battle, &battle->hero->actor, battle->attack, enemy, NULL);
}

void tr_champion_start(tr_battle *battle) {
    const tr_node node = battle->def.hero;
    TR_RESERVE(battle->def.saga->afflictions, TR_MAX_AFFLICTIONS);
    battle->hero = tr_roster_enlist(battle, TR_HERO_SIDE, node);
    battle->hero->actor.radius = HERO_RADIUS;
    tr_roll_add(battle, battle->hero);
    tr_show_note_guise(battle, battle->hero);
    tr_champion_load(battle);
    follow_weapon(battle);
    tr_crowd_set_target(battle->world, battle->crowd, node, HERO_RADIUS);
    tr_subscribe(battle->world, node, TR_INTERACTION, attack_on_reaching, battle);
}

tr_actor *tr_battle_hero(const tr_battle *battle) { return &battle->hero->actor; }
