// How fighters move: by the crowd, or by force.
#include "rpg/battle/fighter.h"

#define REPLAN_SECONDS 0.5f
#define RETREAT_ROOM 1.5f // metres that must be clear

float tr_gait_radius(const tr_battle *battle, const tr_fighter *self) {
    return tr_min(self->actor.radius, battle->def.max_radius);
}

// The crowd's flow leads only to the hero. Other goals are reached a corner at a time.
bool tr_gait_go(tr_battle *battle, tr_fighter *self, tr_vec3 goal, float pace) {
    tr_mind *mind = &self->mind;
    const tr_vec3 here = self->actor.position;
    const float radius = tr_gait_radius(battle, self);
    tr_vec3 next = goal;
    if (tr_nav_clear(battle->def.nav, here, goal, radius * 0.9f)) {
        mind->plan_at = 0;
    } else if (tr_battle_now(battle) < mind->plan_at &&
               tr_level_distance(here, mind->corner) > 0.15f) {
        next = mind->corner;
    } else {
        const tr_nav_path path = tr_nav_find_path(battle->def.nav, here, goal, radius);
        if (path.count == 0) {
            tr_member_steer(battle->world, self->actor.node, tr_v3(0, 0, 0));
            return false;
        }
        size_t turn = 1;
        while (turn + 1 < path.count && tr_level_distance(here, path.points[turn]) <= 0.15f) turn++;
        next = mind->corner = path.points[turn];
        mind->plan_at = tr_battle_in(battle, REPLAN_SECONDS);
    }
    tr_member_steer(battle->world, self->actor.node, tr_scale(tr_level_way(here, next), pace));
    return true;
}

bool tr_gait_retreat(tr_battle *battle, tr_fighter *self, tr_vec3 from) {
    static const float turns[] = {0, 40, -40, 80, -80};
    const tr_vec3 here = self->actor.position, away = tr_level_way(from, here);
    for (size_t i = 0; i < TR_COUNT(turns); i++) {
        const tr_vec3 way = tr_yawed(away, turns[i]);
        if (!tr_nav_clear(battle->def.nav, here, tr_add(here, tr_scale(way, RETREAT_ROOM)), 0))
            continue;
        tr_member_steer(battle->world, self->actor.node, way);
        return true;
    }
    return false;
}

void tr_gait_face(tr_battle *battle, tr_fighter *self, tr_vec3 direction) {
    tr_world *world = battle->world;
    const tr_node node = self->actor.node;
    if (self == battle->hero) {
        tr_agent_face(world, node, tr_add(self->actor.position, direction));
        tr_hero_occupy(world, tr_to_seconds(TR_TICK) / 2);
        return;
    }
    tr_member_hold(world, node);
    if (tr_is_zero(direction)) return;
    const tr_quat turned = tr_quat_slerp(tr_node_rotation(world, node), tr_quat_facing(direction),
                                         tr_min(battle->seconds * 18, 1));
    tr_node_set_rotation(world, node, turned);
}

void tr_gait_slide(tr_battle *battle, tr_fighter *self) {
    tr_shove *shove = &self->shove;
    tr_actor *actor = &self->actor;
    if (shove->metres <= 0) return;
    const float stride = tr_min(shove->speed * battle->seconds, shove->metres);
    shove->metres -= stride;
    tr_fighter_place(battle, self,
                     tr_nav_slide(battle->def.nav, actor->position,
                                  tr_scale(shove->direction, stride),
                                  tr_gait_radius(battle, self)));
    tr_node_set_position(battle->world, actor->node, actor->position);
}

static bool can_move(const tr_battle *battle, const tr_actor *actor) {
    return actor->def && !battle->frozen && !actor->cast.skill;
}

void tr_battle_approach(tr_battle *battle, tr_actor *actor, tr_vec3 goal) {
    if (can_move(battle, actor)) tr_gait_go(battle, tr_fighter_of(actor), goal, 1);
}

void tr_battle_steer(tr_battle *battle, tr_actor *actor, tr_vec3 direction) {
    if (can_move(battle, actor)) tr_member_steer(battle->world, actor->node, direction);
}
