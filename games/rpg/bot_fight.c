// How the bot fights: it drinks, steps out of blasts, uses what skills are ready, and attacks.
#include "bot.h"

#define GUARDED_RANGE 11.0f
#define LONGEST_REST (15 * TR_SECOND)

static bool mends(tr_effects effects) {
    for (size_t i = 0; i < effects.count; i++) {
        const tr_effect_def *effect = &effects.items[i];
        if (effect->kind == TR_DO_HEAL) return true;
        if (effect->kind == TR_DO_STATUS &&
            tr_formula_value(&effect->status->damage, &(tr_scope){.level = 1}) < 0)
            return true;
    }
    return false;
}

bool rpg_bot_heals(const tr_item_def *item) {
    return item && item->type->use != TR_NOT_USED && mends(item->effects);
}

static float health_share(const tr_actor *actor) {
    return actor->health / actor->stats.of[TR_MAX_HEALTH];
}

static bool drink(const rpg_turn *turn) {
    for (int i = 0; i < TR_HOT_BAR_SLOTS; i++) {
        const tr_item_def *item = turn->saga->hot_bar[i].item;
        if (!rpg_bot_heals(item)) continue;
        const tr_deal use = {TR_DEAL_USE, .from = tr_saga_find_item(turn->saga, item)};
        if (tr_deal_check(turn->saga, &use) != TR_ALLOWED) continue;
        rpg_bot_tap(turn, rpg_hot_controls[i]);
        return true;
    }
    return false;
}

// Plain blows are taken, or it would never strike back.
static bool dodge(const rpg_turn *turn) {
    const tr_battle *battle = turn->adventure->battle;
    if (!tr_battle_threatens(battle, turn->hero)) return false;
    bool blows = false, blasts = false;
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));) {
        if (each->side != TR_ENEMY_SIDE || !each->cast.skill || each->cast.landed) continue;
        const bool blast = each->cast.skill->kind == TR_SKILL_AREA;
        blasts |= blast;
        blows |= !blast;
    }
    for (int i = 0; (blasts || !blows) && i < 32; i++) {
        const int ring = i / 8 + 1;
        const float angle = 45.0f * (float)i, reach = 1.2f * (float)ring;
        const tr_vec3 spot =
            tr_add(turn->hero, tr_v3(reach * tr_sin(angle), 0, reach * tr_cos(angle)));
        if (tr_battle_threatens(battle, spot) ||
            !tr_nav_clear(turn->adventure->nav, turn->hero, spot, 0.3f))
            continue;
        rpg_bot_head(turn, spot);
        return true;
    }
    return false;
}

static bool suits(const tr_skill_def *skill, const tr_actor *hero, float gap) {
    if (mends(skill->on_self) && !skill->damage.text) return health_share(hero) < 0.6f;
    switch (skill->kind) {
    case TR_SKILL_SUMMON:
    case TR_SKILL_AURA: return gap < 5;
    case TR_SKILL_AREA: return gap < (skill->range > 0 ? skill->range : tr_max(skill->radius, 1));
    default: return gap < skill->range;
    }
}

static bool cast(const rpg_turn *turn, const tr_actor *foe) {
    const tr_battle *battle = turn->adventure->battle;
    const tr_actor *hero = tr_battle_hero(battle);
    const float gap = tr_distance(turn->hero, foe->position) - foe->radius;
    if (!tr_nav_clear(turn->adventure->nav, turn->hero, foe->position, 0)) return false;
    for (int i = TR_HOT_BAR_SLOTS - 1; i >= 0; i--) {
        const tr_skill_def *skill = turn->saga->hot_bar[i].skill;
        tr_vec2 pixel;
        if (!skill || tr_battle_readiness(battle, hero, skill) != TR_SKILL_READY ||
            !suits(skill, hero, gap) || !tr_bot_aim(turn->bot, foe->node, &pixel))
            continue;
        rpg_bot_stand(turn);
        tr_bot_move(turn->bot, pixel);
        rpg_bot_tap(turn, rpg_hot_controls[i]);
        return true;
    }
    return false;
}

void rpg_bot_attack(const rpg_turn *turn, const tr_actor *foe) {
    if (!rpg_bot_persist(turn, foe->node, foe->health)) return;
    if (tr_battle_hero(turn->adventure->battle)->cast.skill) {
        tr_bot_wait(turn->bot, 0.03f);
        return;
    }
    const float range = tr_saga_attack(turn->saga)->range;
    if (!cast(turn, foe) && rpg_bot_go_and_click(turn, foe->node, tr_max(range, 4)))
        tr_bot_wait(turn->bot, 0.1f);
}

static bool can_get_at(const rpg_turn *turn, const tr_actor *foe, float gap) {
    if (rpg_bot_distance(turn, foe->position) < 2 * GUARDED_RANGE) return true;
    return gap < tr_saga_attack(turn->saga)->range &&
           tr_nav_clear(turn->adventure->nav, turn->hero, foe->position, 0);
}

// The nearest of those that are fighting, with a leaning to finish what it has begun.
static const tr_actor *attacker(const rpg_turn *turn, int *count) {
    const tr_actor *nearest = NULL;
    float least = INFINITY;
    for (const tr_actor *each = NULL; (each = tr_battle_next(turn->adventure->battle, each));) {
        const float gap = tr_distance(each->position, turn->hero);
        if (each->side != TR_ENEMY_SIDE || each->mood != TR_MOOD_FIGHTING || gap > GUARDED_RANGE)
            continue;
        ++*count;
        const float cost = gap - (tr_node_is(each->node, turn->memory->outing.quarry) ? 2.0f : 0);
        if (cost >= least || rpg_bot_shuns(turn, each->node) || !can_get_at(turn, each, gap))
            continue;
        least = cost;
        nearest = each;
    }
    return nearest;
}

static bool rest(const rpg_turn *turn, const tr_actor *hero) {
    if (turn->saga->clock >= turn->memory->outing.rest_ends || health_share(hero) > 0.6f ||
        hero->stats.of[TR_HEALTH_REGEN] <= 0)
        return false;
    rpg_bot_stand(turn);
    tr_bot_wait(turn->bot, 0.2f);
    return true;
}

bool rpg_bot_defend(const rpg_turn *turn) {
    const tr_actor *hero = tr_battle_hero(turn->adventure->battle);
    int attackers = 0;
    const tr_actor *foe = attacker(turn, &attackers);
    if (health_share(hero) < 0.4f && drink(turn)) return true;
    if (dodge(turn)) return true;
    if (!foe) return attackers == 0 && rest(turn, hero);
    const bool close = tr_distance(foe->position, turn->hero) < 3;
    const bool faces_camera = foe->position.z < turn->hero.z - 0.3f;
    if (close && faces_camera && hero->cast.skill && health_share(foe) < 1 &&
        (attackers >= 3 || foe->def->boss))
        tr_bot_pose(turn->bot, 0.2f);
    turn->memory->outing.rest_ends = turn->saga->clock + LONGEST_REST;
    rpg_bot_attack(turn, foe);
    return true;
}
