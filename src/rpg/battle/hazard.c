// What each kind of skill does as it lands, and for as long as it stays in play.
#include "rpg/battle/show.h"

enum { MOST_HAZARDS = 2000 };
#define BLESSING_TICKS 8 // between an aura's looks at who is in it

static void aid_allies(tr_battle *battle, tr_fighter *source, const tr_skill_def *skill,
                       const tr_footprint *footprint) {
    const tr_zone zone = tr_footprint_zone(footprint);
    for (tr_fighter *each = NULL; tr_roll_next_in(battle, source->actor.side, zone, &each);)
        if (each != source && tr_footprint_hits(battle->def.nav, footprint, &each->actor))
            tr_harm_run(battle, skill->on_allies, source, skill, each);
}

// Footprints of one volley that overlap hit a foe once between them.
static void hit_all(tr_battle *battle, tr_fighter *source, const tr_skill_def *skill,
                    tr_footprint footprint, uint32_t volley) {
    const tr_time now = tr_battle_now(battle);
    if (skill->on_allies.count > 0) aid_allies(battle, source, skill, &footprint);
    if (!tr_skill_harms(skill)) return;
    const tr_zone zone = tr_footprint_zone(&footprint);
    for (tr_fighter *each = NULL; tr_roll_next_in(battle, tr_other_side(source), zone, &each);) {
        if ((each->blast == volley && each->blasted_at == now) ||
            !tr_footprint_hits(battle->def.nav, &footprint, &each->actor))
            continue;
        each->blast = volley;
        each->blasted_at = now;
        tr_harm_hit(battle, source, skill, each,
                    tr_level_way(footprint.origin, each->actor.position));
    }
}

static bool was_hit_by(const tr_fighter *self, uint32_t volley) {
    for (size_t i = 0; i < TR_REMEMBERED_VOLLEYS; i++)
        if (self->volleys[i] == volley) return true;
    return false;
}

// The foe in a footprint that is nearest to its origin, of those that a volley has yet to hit.
static tr_fighter *first_in(const tr_battle *battle, const tr_fighter *source,
                            const tr_footprint *footprint, uint32_t volley) {
    tr_fighter *first = NULL;
    float least = INFINITY;
    const tr_zone zone = tr_footprint_zone(footprint);
    for (tr_fighter *each = NULL; tr_roll_next_in(battle, tr_other_side(source), zone, &each);) {
        if (!tr_footprint_hits(battle->def.nav, footprint, &each->actor)) continue;
        const float distance = tr_level_distance(footprint->origin, each->actor.position);
        if (distance >= least || was_hit_by(each, volley)) continue;
        least = distance;
        first = each;
    }
    return first;
}

static void strike(tr_battle *battle, tr_fighter *self, const tr_footprint *wedge) {
    const tr_cast *cast = &self->actor.cast;
    if (cast->skill->arc > 0) {
        hit_all(battle, self, cast->skill, *wedge, battle->volley_count);
        return;
    }
    tr_fighter *victim = tr_fighter_of(cast->target);
    if (!victim || !tr_footprint_hits(battle->def.nav, wedge, &victim->actor))
        victim = first_in(battle, self, wedge, battle->volley_count);
    if (victim) tr_harm_hit(battle, self, cast->skill, victim, wedge->direction);
}

static void add_hazard(tr_battle *battle, tr_fighter *source, const tr_footprint *footprint) {
    // The hero's side has room of its own, which enemies cannot take.
    if (battle->hazards.count >= MOST_HAZARDS * (source->actor.side == TR_HERO_SIDE ? 2 : 1))
        return;
    const tr_skill_def *skill = source->actor.cast.skill;
    tr_hazard hazard = {.skill = skill,
                        .source = source,
                        .volley = battle->volley_count,
                        .position = footprint->origin,
                        .direction = footprint->direction,
                        .metres = footprint->length,
                        .pierce = skill->pierce,
                        .hits_at = tr_battle_now(battle),
                        .ends_at = tr_battle_in(battle, skill->duration)};
    hazard.node = tr_show_hazard(battle, &hazard);
    source->hazard_count++;
    TR_PUSH(battle->hazards, hazard);
}

static void end_hazard(tr_battle *battle, tr_hazard *hazard) {
    tr_node_destroy(battle->world, hazard->node);
    hazard->skill = NULL;
    hazard->source->hazard_count--;
}

static tr_hazard *aura_of(const tr_battle *battle, const tr_fighter *self,
                          const tr_skill_def *skill) {
    if (self->hazard_count == 0) return NULL;
    TR_EACH (each, battle->hazards)
        if (each->source == self && each->skill == skill) return each;
    return NULL;
}

bool tr_hazard_has_aura(const tr_battle *battle, const tr_fighter *self,
                        const tr_skill_def *skill) {
    return aura_of(battle, self, skill) != NULL;
}

static void release_one(tr_battle *battle, tr_fighter *self, const tr_footprint *footprint) {
    tr_cast *cast = &self->actor.cast;
    const tr_skill_def *skill = cast->skill;
    tr_hazard *aura = skill->kind == TR_SKILL_AURA ? aura_of(battle, self, skill) : NULL;
    if (skill->kind == TR_SKILL_DASH) {
        self->shove = (tr_shove){footprint->direction, skill->speed, footprint->length};
        cast->ends_at += tr_from_seconds(footprint->length / skill->speed) + TR_TICK;
    }
    if (skill->kind == TR_SKILL_STRIKE)
        strike(battle, self, footprint);
    else if (skill->kind == TR_SKILL_AREA && skill->duration <= 0)
        hit_all(battle, self, skill, *footprint, battle->volley_count);
    else if (aura)
        aura->ends_at = tr_battle_in(battle, skill->duration);
    else
        add_hazard(battle, self, footprint);
}

void tr_hazard_release(tr_battle *battle, tr_fighter *self) {
    const tr_skill_def *skill = self->actor.cast.skill;
    const int count = tr_footprint_count(self);
    battle->volley_count++;
    if (skill->kind == TR_SKILL_SUMMON) tr_roster_summon(battle, self, skill);
    for (int i = 0; i < count && self->actor.cast.skill; i++) { // a hit's effects may end the cast
        const tr_footprint footprint = tr_footprint_of(battle, self, i);
        release_one(battle, self, &footprint);
    }
}

// Hits the first foe along a lane that the hazard has not hit yet. False if there is none.
static bool hit_next(tr_battle *battle, const tr_hazard *hazard, const tr_footprint *lane) {
    tr_fighter *victim = first_in(battle, hazard->source, lane, hazard->volley);
    if (!victim) return false;
    victim->volleys[victim->volley_count++ % TR_REMEMBERED_VOLLEYS] = hazard->volley;
    tr_harm_hit(battle, hazard->source, hazard->skill, victim, lane->direction);
    return true;
}

// These three return whether the hazard goes on.

static bool fly(tr_battle *battle, tr_hazard *missile) {
    const tr_nav *nav = battle->def.nav;
    const float stride = tr_min(missile->skill->speed * battle->seconds, missile->metres);
    const float flown = tr_free_run(nav, missile->position, missile->direction, stride, 0);
    const tr_footprint lane = {missile->position, missile->direction, flown,
                               .half_width = tr_missile_radius(missile->skill)};
    while (missile->pierce >= 0 && hit_next(battle, missile, &lane)) missile->pierce--;
    missile->position = tr_add(missile->position, tr_scale(missile->direction, flown));
    missile->position.y = tr_nav_height(nav, missile->position);
    missile->metres -= flown;
    return missile->pierce >= 0 && missile->metres > 0 && flown == stride;
}

static bool dash(tr_battle *battle, tr_hazard *hazard) {
    const tr_actor *dasher = &hazard->source->actor;
    if (dasher->cast.skill != hazard->skill) return false;
    const tr_footprint lane = {hazard->position, hazard->direction,
                               tr_level_distance(hazard->position, dasher->position),
                               .half_width = tr_max(hazard->skill->radius, dasher->radius)};
    while (tr_skill_harms(hazard->skill) && hit_next(battle, hazard, &lane)) continue;
    hazard->position = dasher->position;
    return hazard->source->shove.metres > 0;
}

static void bless(tr_battle *battle, const tr_hazard *aura, const tr_footprint *disc) {
    const tr_scope scope = tr_fighter_scope(battle, aura->source, aura->skill);
    const tr_time lapses_at = tr_battle_in(battle, battle->seconds * (BLESSING_TICKS + 2));
    const tr_boon boon = {aura->skill, scope.level, scope.rank,
                          lapses_at < aura->ends_at ? lapses_at : aura->ends_at};
    const tr_zone zone = tr_footprint_zone(disc);
    for (tr_fighter *each = NULL; tr_roll_next_in(battle, aura->source->actor.side, zone, &each);)
        if (!each->dormant && tr_footprint_touches(disc, each->actor.position, each->actor.radius))
            tr_status_bless(battle, each, boon);
}

static bool linger(tr_battle *battle, tr_hazard *hazard) {
    const tr_skill_def *skill = hazard->skill;
    const tr_time now = tr_battle_now(battle);
    const bool is_aura = skill->kind == TR_SKILL_AURA, due = now >= hazard->hits_at;
    if (now >= hazard->ends_at || (is_aura && !hazard->source->actor.alive)) return false;
    if (is_aura) hazard->position = hazard->source->actor.position;
    const tr_footprint disc = tr_disc_footprint(hazard->position, skill->radius);
    if (skill->bonuses.count > 0 && is_aura &&
        (due || tr_fighter_turn(battle, hazard->source, BLESSING_TICKS)))
        bless(battle, hazard, &disc);
    if (!due) return true;
    hazard->hits_at += tr_from_seconds(skill->interval);
    if (tr_skill_harms(skill)) tr_show_pulse(battle, hazard);
    hit_all(battle, hazard->source, skill, disc, hazard->volley);
    return true;
}

// Only a landing cast adds to the hazards, so they do not move during this.
void tr_hazard_tick(tr_battle *battle) {
    uint32_t kept = 0;
    TR_EACH (each, battle->hazards) {
        if (battle->frozen) break;
        const tr_skill_kind kind = each->skill->kind;
        const bool goes_on = kind == TR_SKILL_PROJECTILE ? fly(battle, each)
                             : kind == TR_SKILL_DASH     ? dash(battle, each)
                                                         : linger(battle, each);
        tr_show_hazard_moved(battle, each, goes_on);
        if (!goes_on) end_hazard(battle, each);
    }
    TR_EACH (each, battle->hazards)
        if (each->skill) battle->hazards.items[kept++] = *each;
    battle->hazards.count = kept;
}
