// Who is in a battle: adding, finding and removing them.
#include "core/require.h"
#include "rpg/battle/show.h"

#define SUMMONING_DISTANCE 1.4f

bool tr_roster_next(const tr_battle *battle, tr_side side, tr_fighter **each) {
    for (uint32_t i = *each ? (*each)->index + 1 : 0; i < battle->rosters[side].count; i++) {
        *each = battle->rosters[side].items[i];
        if ((*each)->actor.alive) return true;
    }
    return false;
}

tr_fighter *tr_roster_enlist(tr_battle *battle, tr_side side, tr_node node) {
    __typeof__(&battle->rosters[side]) roster = &battle->rosters[side];
    const uint32_t index = tr_roll_vacancy(battle, side);
    if (index == roster->count)
        TR_PUSH(*roster, TR_NEW(tr_fighter)); // NOLINT(bugprone-sizeof-expression)
    tr_fighter *self = roster->items[index];
    const tr_vec3 here = tr_node_position(battle->world, node);
    *self =
        (tr_fighter){{node, side, .alive = true, .position = here, .home = here}, .index = index};
    battle->present++;
    TR_RESERVE(battle->hazards, roster->count);
    tr_map_set(&battle->by_slot, node.slot, index * 2 + side + 1);
    return self;
}

void tr_fighter_make_target(tr_battle *battle, const tr_fighter *self) {
    const float range =
        battle->attack ? tr_skill_reach(battle->hero, battle->attack, self->actor.radius) : 0;
    tr_target_add(battle->world, self->actor.node, &(tr_target_def){range, .hostile = true});
}

void tr_fighter_set_dormant(tr_battle *battle, tr_fighter *self, bool dormant) {
    if (dormant == self->dormant) return;
    tr_world *world = battle->world;
    const tr_actor *actor = &self->actor;
    const tr_repertoire *motions = battle->def.saga->campaign->motions;
    self->dormant = dormant;
    if (dormant) {
        tr_member_remove(world, actor->node);
        tr_figure_detach(world, actor->node);
        return;
    }
    const tr_member_def member = {tr_gait_radius(battle, self),
                                  .range = actor->radius + battle->hero->actor.radius + 0.2f};
    tr_member_add(world, battle->crowd, actor->node, &member);
    tr_member_set_speed(world, actor->node, tr_max(actor->stats.of[TR_MOVE_SPEED], 0));
    tr_member_hold(world, actor->node);
    if (motions) tr_figure_attach(world, actor->node, motions);
    tr_figure_play(world, actor->node, "idle", NULL);
}

static tr_vec3 footing(const tr_battle *battle, tr_vec3 point, float radius) {
    const tr_nav *nav = battle->def.nav;
    radius = tr_min(radius, battle->def.max_radius);
    tr_vec3 nearest = point;
    if (!tr_nav_free(nav, point, radius) && tr_nav_nearest(nav, point, radius, NULL, &nearest))
        return nearest;
    return tr_v3(point.x, tr_nav_height(nav, point), point.z);
}

static tr_fighter *muster(tr_battle *battle, const tr_enemy_spawn *spawn, tr_fighter *master) {
    const tr_enemy_def *def = spawn->def;
    const tr_side side = master ? master->actor.side : TR_ENEMY_SIDE;
    const float radius = def->radius;
    const tr_node node =
        tr_show_body(battle, spawn, side, footing(battle, spawn->position, radius), radius);
    tr_fighter *self = tr_roster_enlist(battle, side, node);
    tr_actor *actor = &self->actor;
    actor->def = def;
    actor->elite = spawn->elite;
    actor->master = master ? &master->actor : NULL;
    actor->user = spawn->user;
    actor->level = def->level > 0 ? def->level : spawn->level > 0 ? spawn->level : 1;
    actor->pack = spawn->pack;
    actor->radius = radius;
    tr_roll_add(battle, self);
    if (spawn->home) actor->home = footing(battle, *spawn->home, radius);
    self->mind.route.items = spawn->route.items;
    self->mind.route.count = spawn->route.count;
    tr_show_note_guise(battle, self);

    tr_fighter_set_phase(battle, self, 0);
    actor->health = actor->stats.of[TR_MAX_HEALTH] * (1 - tr_clamp(spawn->wounds, 0, 0.999f));
    actor->mana = actor->stats.of[TR_MAX_MANA];
    self->phases_seen = tr_fighter_due_phase(self);
    if (self->phases_seen > 0) tr_fighter_set_phase(battle, self, self->phases_seen);
    if (side == TR_ENEMY_SIDE) tr_fighter_make_target(battle, self);
    self->dormant = true;
    tr_fighter_set_dormant(battle, self, false);
    return self;
}

tr_actor *tr_battle_spawn(tr_battle *battle, const tr_enemy_spawn *spawn) {
    TR_REQUIRE(spawn->def, "an enemy needs a record");
    return &muster(battle, spawn, NULL)->actor;
}

bool tr_battle_is_full(const tr_battle *battle) { return battle->present > TR_MAX_POPULATION; }

void tr_roster_summon(tr_battle *battle, tr_fighter *master, const tr_skill_def *skill) {
    const tr_actor *caster = &master->actor;
    const int count = skill->count;
    tr_roster_dismiss(battle, master, skill);
    for (int i = 0; i < count && !tr_battle_is_full(battle); i++) {
        const tr_vec3 way =
            tr_yawed(caster->cast.direction, 360 * ((float)i + 0.25f) / (float)count);
        const float metres = tr_free_run(battle->def.nav, caster->position, way,
                                         caster->radius + SUMMONING_DISTANCE, 0);
        const tr_enemy_spawn spawn = {
            skill->summons, .level = caster->level, .pack = caster->pack,
            .position = tr_add(caster->position, tr_scale(way, metres * 0.9f)),
            .facing = tr_atan2(caster->cast.direction.x, caster->cast.direction.z)};
        tr_fighter *summon = muster(battle, &spawn, master);
        summon->summoned_by = skill;
        summon->ends_at = tr_battle_in(battle, skill->duration);
        if (caster->prey) tr_mind_provoke(battle, summon, tr_fighter_of(caster->prey));
        tr_show_vanishing(battle, summon);
    }
}

void tr_roster_dismiss(tr_battle *battle, const tr_fighter *master, const tr_skill_def *skill) {
    for (tr_fighter *each = NULL; tr_roll_next_of(battle, master, TR_SUMMONS, &each);) {
        if (skill && each->summoned_by != skill) continue;
        tr_show_vanishing(battle, each);
        tr_battle_remove(battle, &each->actor);
    }
}

void tr_battle_remove(tr_battle *battle, tr_actor *actor) {
    tr_fighter *self = tr_fighter_of(actor);
    TR_REQUIRE(self != battle->hero, "the hero cannot be removed");
    if (self->gone) return;
    tr_cast_stop(battle, self);
    actor->alive = false;
    self->gone = true;
    battle->present--;
    self->gone_on_tick = tr_world_ticks(battle->world);
    tr_roll_remove(battle, self);
    tr_roster_dismiss(battle, self, NULL);
    tr_node_destroy(battle->world, actor->node);
}

tr_actor *tr_battle_next(const tr_battle *battle, const tr_actor *after) {
    tr_fighter *each = tr_fighter_of(after);
    if (!after || after->side == TR_HERO_SIDE) {
        if (tr_roster_next(battle, TR_HERO_SIDE, &each)) return &each->actor;
        each = NULL;
    }
    return tr_roster_next(battle, TR_ENEMY_SIDE, &each) ? &each->actor : NULL;
}

tr_actor *tr_battle_actor_of(const tr_battle *battle, tr_node node) {
    for (; node.slot; node = tr_node_parent(battle->world, node)) {
        const uint32_t code = tr_map_get(&battle->by_slot, node.slot);
        if (!code) continue;
        tr_actor *actor = &battle->rosters[(code - 1) % 2].items[(code - 1) / 2]->actor;
        if (actor->alive && tr_node_is(actor->node, node)) return actor;
    }
    return NULL;
}

tr_actor *tr_battle_nearest_foe(const tr_battle *battle, const tr_actor *actor, float range) {
    tr_actor *nearest = NULL;
    const tr_side side = tr_other_side(tr_fighter_of(actor));
    const tr_zone zone = tr_zone_round(actor->position, range);
    for (tr_fighter *each = NULL; tr_roll_next_in(battle, side, zone, &each);) {
        const float distance = tr_level_distance(actor->position, each->actor.position);
        if (distance > range ||
            !tr_nav_clear(battle->def.nav, actor->position, each->actor.position, 0))
            continue;
        range = distance;
        nearest = &each->actor;
    }
    return nearest;
}
