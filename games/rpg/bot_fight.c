// How the bot fights: it drinks, picks its foe, uses what skills suit, and attacks.
#include "bot.h"

#define GUARDED_RANGE 11.0f
#define LONGEST_REST (15 * TR_SECOND)

typedef struct skirmish {
    const tr_actor *foe;  // to attack; or NULL
    const tr_actor *boss; // among the attackers; or NULL
    int attackers;
} skirmish;

static float health_share(const tr_actor *actor) {
    return actor->health / actor->stats.of[TR_MAX_HEALTH];
}

static float mana_share(const tr_actor *actor) {
    return actor->mana / tr_max(actor->stats.of[TR_MAX_MANA], 1);
}

static bool drink(const rpg_turn *turn, tr_effect_kind remedy) {
    const tr_item_def *potion = rpg_bot_potion(turn->saga, remedy);
    if (!potion) return false;
    const tr_deal use = {TR_DEAL_USE, .from = tr_saga_find_item(turn->saga, potion)};
    if (tr_deal_check(turn->saga, &use) != TR_ALLOWED) return false;
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) {
        if (turn->saga->hot_bar[i].item != potion) continue;
        rpg_bot_tap(turn, rpg_hot_controls[i]);
        return true;
    }
    return rpg_bot_arrange_hot_bar(turn);
}

static int foes_within(const tr_battle *battle, tr_vec3 middle, float radius) {
    int count = 0;
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));)
        count += each->side == TR_ENEMY_SIDE &&
                 tr_distance(each->position, middle) < radius + each->radius;
    return count;
}

static bool has_summoned(const tr_battle *battle, const tr_enemy_def *kind) {
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));)
        if (each->side == TR_HERO_SIDE && each->def == kind) return true;
    return false;
}

// When mana runs low, wide and lasting skills are kept for crowds and for strong foes.
static bool suits(const rpg_turn *turn, const tr_skill_def *skill, const tr_actor *foe) {
    const tr_battle *battle = turn->adventure->battle;
    const tr_actor *hero = tr_battle_hero(battle);
    const float gap = tr_distance(turn->hero, foe->position) - foe->radius;
    if (!skill->damage.text && rpg_bot_relief(turn->saga, skill->on_self, TR_DO_HEAL) > 0)
        return health_share(hero) < 0.6f;
    const bool lavish = foe->def->boss || foe->elite || mana_share(hero) > 0.7f;
    const bool worthy = lavish || foes_within(battle, foe->position, 3) > 1;
    switch (skill->kind) {
    case TR_SKILL_SUMMON: return !has_summoned(battle, skill->summons);
    case TR_SKILL_AURA: return worthy && gap < tr_max(tr_saga_attack(turn->saga)->range, 3);
    case TR_SKILL_AREA:
        return worthy && gap < (skill->range > 0 ? skill->range : tr_max(skill->radius - 0.3f, 1));
    case TR_SKILL_DASH:
        return gap > 2.5f && gap < skill->range && !tr_battle_threatens(battle, foe->position);
    default: return gap < skill->range - 0.2f && (worthy || skill->count < 2);
    }
}

// Of those that are ready and suit, that with the longest cooldown; or -1.
static int best_hot_slot(const rpg_turn *turn, const tr_actor *foe) {
    const tr_battle *battle = turn->adventure->battle;
    const tr_hot_slot *bar = turn->saga->hot_bar;
    int best = -1;
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) {
        if (tr_battle_readiness(battle, tr_battle_hero(battle), bar[i].skill) != TR_SKILL_READY ||
            turn->saga->clock < turn->memory->outing.lasts_until[i] ||
            !suits(turn, bar[i].skill, foe))
            continue;
        if (best < 0 || bar[i].skill->cooldown > bar[best].skill->cooldown) best = i;
    }
    return best;
}

static bool cast(const rpg_turn *turn, const tr_actor *foe) {
    const int slot = turn->memory->only_clicks ? -1 : best_hot_slot(turn, foe);
    tr_vec2 pixel;
    if (slot < 0 || !tr_nav_clear(turn->adventure->nav, turn->hero, foe->position, 0) ||
        !tr_bot_aim(turn->bot, foe->node, &pixel))
        return false;
    const tr_skill_def *skill = turn->saga->hot_bar[slot].skill;
    if (skill->kind == TR_SKILL_AURA)
        turn->memory->outing.lasts_until[slot] =
            turn->saga->clock + tr_from_seconds(skill->duration);
    rpg_bot_stand(turn);
    tr_bot_move(turn->bot, pixel);
    rpg_bot_tap(turn, rpg_hot_controls[slot]);
    return true;
}

void rpg_bot_attack(const rpg_turn *turn, const tr_actor *foe) {
    if (!rpg_bot_persist(turn, foe->node, foe->health)) return;
    if (tr_battle_hero(turn->adventure->battle)->cast.skill || cast(turn, foe)) return;
    const float reach = tr_saga_attack(turn->saga)->range + foe->radius;
    if (rpg_bot_go_and_click(turn, foe->node, tr_max(reach, 1.5f))) rpg_bot_wait(turn, 0.1f);
}

static bool can_get_at(const rpg_turn *turn, const tr_actor *foe, float gap) {
    if (tr_nav_clear(turn->adventure->nav, turn->hero, foe->position, 0.3f)) return true;
    return rpg_bot_distance(turn, foe->position) < 2 * GUARDED_RANGE ||
           (gap < tr_saga_attack(turn->saga)->range &&
            tr_nav_clear(turn->adventure->nav, turn->hero, foe->position, 0));
}

// Whether it heals or calls up others.
static bool is_helper(const tr_enemy_def *enemy) {
    for (size_t i = 0; i < enemy->skills.count && !enemy->boss; i++) {
        const tr_skill_def *skill = enemy->skills.items[i];
        if (skill->kind == TR_SKILL_SUMMON || skill->on_allies.count > 0) return true;
    }
    return false;
}

// It goes for the nearest, with a leaning to helpers, and to finish what it has begun.
static skirmish size_up(const rpg_turn *turn) {
    skirmish found = {0};
    float least = INFINITY;
    for (const tr_actor *each = NULL; (each = tr_battle_next(turn->adventure->battle, each));) {
        const float gap = tr_distance(each->position, turn->hero);
        if (each->side != TR_ENEMY_SIDE || each->mood != TR_MOOD_FIGHTING ||
            (gap > GUARDED_RANGE && !each->def->boss))
            continue;
        found.attackers++;
        if (each->def->boss) found.boss = each;
        const float cost = gap - (is_helper(each->def) ? 7.0f : 0) -
                           (tr_node_is(each->node, turn->memory->outing.quarry) ? 2.0f : 0);
        if (cost >= least || rpg_bot_shuns(turn, each->node) || !can_get_at(turn, each, gap))
            continue;
        least = cost;
        found.foe = each;
    }
    return found;
}

static bool rest(const rpg_turn *turn, const tr_actor *hero) {
    if (turn->saga->clock >= turn->memory->outing.rest_ends || health_share(hero) > 0.6f ||
        hero->stats.of[TR_HEALTH_REGEN] <= 0)
        return false;
    rpg_bot_stand(turn);
    rpg_bot_wait(turn, 0.2f);
    return true;
}

static bool look_after_itself(const rpg_turn *turn, const tr_actor *hero, skirmish fight) {
    if (health_share(hero) < (fight.boss ? 0.5f : 0.4f) && drink(turn, TR_DO_HEAL)) return true;
    if (fight.boss && mana_share(hero) < 0.15f && drink(turn, TR_DO_RESTORE_MANA)) return true;
    return rpg_bot_dodge(turn) || (fight.foe && rpg_bot_kite(turn));
}

bool rpg_bot_defend(const rpg_turn *turn) {
    const tr_actor *hero = tr_battle_hero(turn->adventure->battle);
    const skirmish fight = size_up(turn);
    const tr_actor *foe = fight.foe;
    if (foe) turn->memory->nemesis.latest = fight.boss ? fight.boss->def : foe->def;
    if (!turn->memory->only_clicks && look_after_itself(turn, hero, fight)) return true;
    if (!foe) return fight.attackers == 0 && rest(turn, hero);
    const bool close = tr_distance(foe->position, turn->hero) < 3;
    const bool faces_camera = foe->position.z < turn->hero.z - 0.3f;
    if (close && faces_camera && hero->cast.skill && health_share(foe) < 1 &&
        (fight.attackers >= 3 || foe->def->boss))
        tr_bot_pose(turn->bot, 0.2f);
    turn->memory->outing.rest_ends = turn->saga->clock + LONGEST_REST;
    rpg_bot_attack(turn, foe);
    return true;
}
