// How the bot keeps out of harm's way in a fight.
#include "bot.h"

#define TOO_CLOSE 2.0f          // metres from a foe's edge, for a hero that fights at range
#define ARENA 6.0f              // metres from a boss's home, within which it likes to stay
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

// The distance to the nearest foe's edge.
static float elbow_room(const tr_battle *battle, tr_vec3 spot) {
    float least = 100;
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));)
        if (each->side == TR_ENEMY_SIDE)
            least = tr_min(least, tr_distance(spot, each->position) - each->radius);
    return least;
}

// How far a spot is from the home of a boss that is fighting; or 0. Straying ends in a corner, or
// with the boss going home to heal.
static float straying(const tr_battle *battle, tr_vec3 spot) {
    for (const tr_actor *each = NULL; (each = tr_battle_next(battle, each));)
        if (each->def && each->def->boss && each->prey) return tr_distance(spot, each->home);
    return 0;
}

// Picks the best safe spot that far off, and heads for it. False if none has more room than
// `least`.
static bool step_aside(const rpg_turn *turn, float metres, float least) {
    enum { WAYS = 16 };
    const tr_battle *battle = turn->adventure->battle;
    const float wanted = rpg_bot_is_ranged(tr_saga_attack(turn->saga)) ? 6 : 1; // of room
    rpg_bot_outing *outing = &turn->memory->outing;
    float lowest = INFINITY;
    for (int i = 0; i < WAYS; i++) {
        const float angle = 360.0f / WAYS * (float)i;
        const tr_vec3 spot =
            tr_add(turn->hero, tr_v3(metres * tr_sin(angle), 0, metres * tr_cos(angle)));
        const float room = elbow_room(battle, spot);
        const float cost = fabsf(room - wanted) + tr_max(straying(battle, spot) - ARENA, 0);
        if (room <= least || cost >= lowest || tr_battle_threatens(battle, spot) ||
            !tr_nav_clear(turn->adventure->nav, turn->hero, spot, 0.3f))
            continue;
        lowest = cost;
        outing->refuge = spot;
    }
    if (lowest == INFINITY) return false;
    outing->refuge_ends = turn->saga->clock + tr_from_seconds(metres / 3);
    rpg_bot_head(turn, outing->refuge);
    return true;
}

// It keeps to the refuge that it has chosen, or it would waver between two.
bool rpg_bot_dodge(const rpg_turn *turn) {
    const rpg_bot_outing *outing = &turn->memory->outing;
    if (!must_move(turn)) return false;
    if (turn->saga->clock < outing->refuge_ends &&
        !tr_battle_threatens(turn->adventure->battle, outing->refuge)) {
        rpg_bot_head(turn, outing->refuge);
        return true;
    }
    for (int ring = 1; ring <= 8; ring++)
        if (step_aside(turn, 0.8f * (float)ring, 0.4f)) return true;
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
