#include "rpg/battle/footprint.h"

#define SINGLE_STRIKE_ARC 70.0f
#define ARM_LENGTH 0.6f // the least that a strike reaches past its user's edge
#define REACH_TO_SPARE 0.3f

static float distance_to_segment(tr_vec3 offset, tr_vec3 direction, float length) {
    return tr_distance(offset, tr_scale(direction, tr_clamp(tr_dot(offset, direction), 0, length)));
}

bool tr_footprint_touches(const tr_footprint *footprint, tr_vec3 center, float radius) {
    const tr_vec3 offset = tr_level_vector(tr_sub(center, footprint->origin));
    const tr_vec3 ahead = footprint->direction;
    if (footprint->arc == 0)
        return distance_to_segment(offset, ahead, footprint->length) <=
               footprint->half_width + radius;
    const float distance = tr_length(offset), half = footprint->arc / 2;
    if (distance > footprint->length + radius) return false;
    if (half >= 180 || tr_dot(offset, ahead) >= distance * tr_cos(half)) return true;
    const tr_vec3 nearer_edge = tr_yawed(ahead, tr_cross(ahead, offset).y > 0 ? half : -half);
    return distance_to_segment(offset, nearer_edge, footprint->length) <= radius;
}

bool tr_footprint_hits(const tr_nav *nav, const tr_footprint *footprint, const tr_actor *actor) {
    return tr_footprint_touches(footprint, actor->position, actor->radius) &&
           tr_nav_clear(nav, footprint->origin, actor->position, 0);
}

float tr_free_run(const tr_nav *nav, tr_vec3 from, tr_vec3 direction, float metres, float radius) {
    const tr_ray ray = {from, direction};
    if (tr_nav_clear(nav, from, tr_ray_point(ray, metres), radius)) return metres;
    float clear = 0, blocked = metres;
    while (blocked - clear > 0.05f) {
        const float middle = (clear + blocked) / 2;
        *(tr_nav_clear(nav, from, tr_ray_point(ray, middle), radius) ? &clear : &blocked) = middle;
    }
    return clear;
}

static float strike_length(const tr_fighter *user, const tr_skill_def *skill) {
    return tr_max(skill->range, user->actor.radius + ARM_LENGTH);
}

float tr_skill_reach(const tr_fighter *user, const tr_skill_def *skill, float foe_radius) {
    const bool round_user = skill->kind == TR_SKILL_AURA || skill->range == 0;
    const float length = skill->kind == TR_SKILL_STRIKE ? strike_length(user, skill)
                         : round_user                   ? skill->radius
                                                        : skill->range;
    return tr_max(length, user->actor.radius + ARM_LENGTH) + foe_radius - REACH_TO_SPARE;
}

int tr_footprint_count(const tr_fighter *self) {
    const tr_skill_def *skill = self->actor.cast.skill;
    if (skill->kind == TR_SKILL_SUMMON) return 0;
    return skill->count > 1 ? skill->count : 1;
}

// Of one projectile in a fan.
static float fan_degrees(const tr_skill_def *skill, int index) {
    if (skill->count < 2) return 0;
    if (skill->arc >= 360) return 360 * (float)index / (float)skill->count;
    return skill->arc * ((float)index / (float)(skill->count - 1) - 0.5f);
}

static tr_footprint lane(const tr_nav *nav, tr_vec3 origin, tr_vec3 direction, float length,
                         float half_width, float clearance) {
    return (tr_footprint){origin, direction, tr_free_run(nav, origin, direction, length, clearance),
                          .half_width = half_width};
}

// The first is where it is aimed, and the rest stand evenly round that, on this side of any wall.
static tr_vec3 area_center(const tr_nav *nav, const tr_actor *user, int index) {
    const tr_cast *cast = &user->cast;
    const tr_skill_def *skill = cast->skill;
    const tr_vec3 first = skill->range > 0 ? cast->point : user->position;
    if (index == 0) return first;
    const tr_vec3 way =
        tr_yawed(cast->direction, 360 * (float)(index - 1) / (float)(skill->count - 1));
    const tr_vec3 center =
        tr_add(first, tr_scale(way, tr_free_run(nav, first, way, skill->scatter, 0)));
    return tr_v3(center.x, tr_nav_height(nav, center), center.z);
}

tr_footprint tr_footprint_of(const tr_battle *battle, const tr_fighter *self, int index) {
    const tr_cast *cast = &self->actor.cast;
    const tr_skill_def *skill = cast->skill;
    const tr_vec3 here = self->actor.position;
    switch (skill->kind) {
    case TR_SKILL_STRIKE:
        return (tr_footprint){here, cast->direction, strike_length(self, skill),
                              .arc = skill->arc > 0 ? tr_min(skill->arc, 360) : SINGLE_STRIKE_ARC};
    case TR_SKILL_PROJECTILE:
        return lane(battle->def.nav, here, tr_yawed(cast->direction, fan_degrees(skill, index)),
                    skill->range, tr_missile_radius(skill), 0);
    case TR_SKILL_DASH:
        // A little narrower than the dasher, so that one that touches a wall can run along it.
        return lane(battle->def.nav, here, cast->direction, skill->range,
                    tr_max(skill->radius, self->actor.radius), tr_gait_radius(battle, self) / 2);
    case TR_SKILL_AREA:
        return tr_disc_footprint(area_center(battle->def.nav, &self->actor, index), skill->radius);
    default: return tr_disc_footprint(here, skill->radius);
    }
}

static bool winds_up_at(const tr_battle *battle, const tr_fighter *enemy, const tr_actor *victim) {
    const tr_cast *cast = &enemy->actor.cast;
    if (!cast->skill || cast->landed || !tr_skill_harms(cast->skill)) return false;
    for (int i = 0; i < tr_footprint_count(enemy); i++) {
        const tr_footprint footprint = tr_footprint_of(battle, enemy, i);
        if (tr_footprint_hits(battle->def.nav, &footprint, victim)) return true;
    }
    return false;
}

bool tr_battle_threatens(const tr_battle *battle, tr_vec3 point) {
    const tr_actor victim = {.position = point, .radius = battle->hero->actor.radius};
    for (tr_fighter *each = NULL; tr_roster_next(battle, TR_ENEMY_SIDE, &each);)
        if (winds_up_at(battle, each, &victim)) return true;
    TR_EACH (hazard, battle->hazards) {
        const tr_skill_def *skill = hazard->skill;
        if (!skill || skill->kind != TR_SKILL_AREA) continue;
        const tr_footprint disc = tr_disc_footprint(hazard->position, skill->radius);
        if (hazard->source->actor.side == TR_ENEMY_SIDE && tr_skill_harms(skill) &&
            tr_footprint_hits(battle->def.nav, &disc, &victim))
            return true;
    }
    return false;
}
