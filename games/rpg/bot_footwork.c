// How the bot keeps out of harm's way in a fight.
#include "bot.h"

#define TOO_CLOSE 2.0f          // metres from a foe's edge, for a hero that fights at range
#define BACKING (TR_SECOND / 2) // for which it backs off after each shot

// What is worth stepping out of, even for a hero that fights hand to hand.
static bool is_heavy(const tr_actor *enemy) {
    const tr_skill_def *skill = enemy->cast.skill;
    return enemy->def->boss || skill->kind == TR_SKILL_AREA || skill->kind == TR_SKILL_DASH ||
           skill->cooldown >= 3;
}

// Plain blows are taken, or it would never strike back. With no one winding up, it is in a pool.
static bool must_move(const rpg_turn *turn) {
    const tr_battle *battle = turn->adventure->battle;
    if (!tr_battle_threatens(battle, turn->hero)) return false;
    bool blows = false;
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));) {
        if (each->side != TR_ENEMY_SIDE || !each->cast.skill || each->cast.landed) continue;
        if (is_heavy(each)) return true;
        blows = true;
    }
    return !blows;
}

// The distance to the nearest foe's edge. It is below 0 where a boss that followed would give up,
// and heal.
static float elbow_room(const tr_battle *battle, tr_vec3 spot) {
    float least = 100;
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));) {
        if (each->side != TR_ENEMY_SIDE) continue;
        if (each->def->boss && each->mood == TR_MOOD_FIGHTING &&
            tr_distance(spot, each->home) > each->def->leash - 2)
            return -1;
        least = tr_min(least, tr_max(tr_distance(spot, each->position) - each->radius, 0));
    }
    return least;
}

// Heads for the safe spot, that far off, with the most room. False if none has more than `least`.
static bool step_aside(const rpg_turn *turn, float metres, float least) {
    const tr_battle *battle = turn->adventure->battle;
    const bool ranged = rpg_bot_is_ranged(tr_saga_attack(turn->saga));
    tr_vec3 best = {0};
    float most = -INFINITY;
    for (int i = 0; i < 8; i++) {
        const float angle = 45.0f * (float)i;
        const tr_vec3 spot =
            tr_add(turn->hero, tr_v3(metres * tr_sin(angle), 0, metres * tr_cos(angle)));
        if (!tr_nav_clear(turn->adventure->nav, turn->hero, spot, 0.3f) ||
            tr_battle_threatens(battle, spot))
            continue;
        const float room = elbow_room(battle, spot);
        const float merit = ranged ? room : -fabsf(room - 1); // a swordsman stays within reach
        if (room > least && merit > most) most = merit, best = spot;
    }
    if (most == -INFINITY) return false;
    rpg_bot_head(turn, best);
    return true;
}

bool rpg_bot_dodge(const rpg_turn *turn) {
    if (!must_move(turn)) return false;
    for (int ring = 1; ring <= 7; ring++)
        if (step_aside(turn, 0.8f * (float)ring, 0.2f)) return true;
    return false;
}

bool rpg_bot_kite(const rpg_turn *turn) {
    const tr_battle *battle = turn->adventure->battle;
    const tr_actor *hero = tr_battle_hero(battle);
    if (!rpg_bot_is_ranged(tr_saga_attack(turn->saga)) || hero->cast.skill ||
        turn->saga->clock >= hero->cast.ends_at + BACKING)
        return false;
    const tr_actor *foe = tr_battle_nearest_foe(battle, hero, TOO_CLOSE + 1);
    if (!foe || foe->def->keep_away > 0 ||
        foe->stats.of[TR_MOVE_SPEED] > 0.8f * hero->stats.of[TR_MOVE_SPEED])
        return false;
    const float room = elbow_room(battle, turn->hero);
    return room < TOO_CLOSE && step_aside(turn, 1.5f, room + 0.7f);
}
