// How what a skill leaves in play looks: projectiles, dashes, pools and auras.
#include "rpg/battle/show.h"
#include "scene/prefab/prefab.h"

#include <troupe/action.h>
#include <troupe/prefab.h>

#define POOL_FADE_SECONDS 0.4f

// What is magical, or has no prefab, lights its way; an enemy's only faintly, as there may be many.
static tr_node launch(tr_world *world, const tr_hazard *hazard) {
    static const tr_node_def bolt = {
        .shape = TR_SPHERE, .size = {0.28f, 0.28f, 0.5f}, .glow = 2, .no_shadow = true};
    const tr_skill_def *skill = hazard->skill;
    const tr_color color = tr_skill_color(skill);
    const tr_node_def *prefab =
        skill->projectile ? tr_prefab_or_box(world, skill->projectile) : NULL;
    const tr_node node = tr_node_create(
        world,
        &(tr_node_def){prefab ? prefab : &bolt,
                       .position = tr_raised(hazard->position, TR_FLYING_HEIGHT),
                       .rotation = {0, tr_atan2(hazard->direction.x, hazard->direction.z), 0},
                       .color = prefab ? (tr_color){0} : color});
    tr_node_set_name(world, node, NULL);
    const bool ours = hazard->source->actor.side == TR_HERO_SIDE;
    if (skill->element || !prefab)
        tr_node_set_light(world, node,
                          &(tr_light){color, 4, (ours ? 0.9f : 0.4f) / (float)skill->count,
                                      .halo = ours ? 1.2f : 0});
    tr_flourish_ribbon(world, node, color, 1.2f * tr_min(tr_missile_radius(skill), 0.4f), 0.22f);
    return node;
}

static tr_node streak(tr_world *world, const tr_hazard *dash) {
    const tr_node node = tr_node_create(world, &(tr_node_def){.position = dash->position});
    const tr_actor *dasher = &dash->source->actor;
    for (int side = -1; side <= 1; side++) {
        const tr_vec3 aside = tr_scale(tr_yawed(dash->direction, 90), (float)side * dasher->radius);
        const tr_node_def line = {
            .parent = node, .position = tr_raised(aside, dasher->height * (side ? 0.25f : 0.5f))};
        tr_flourish_ribbon(world, tr_node_create(world, &line),
                           side ? TR_SHOW_WHITE : tr_skill_color(dash->skill), side ? 0.1f : 0.6f,
                           0.3f);
    }
    return node;
}

static const tr_act well_up = TR_SCALE_TO(0.25f, {1, 1, 1}, .ease = TR_CUBIC_OUT);
static const tr_act eddy = TR_REPEAT(TR_FOREVER, TR_TURN_BY(1, {0, 110, 0}));

static tr_node pool(tr_world *world, const tr_hazard *hazard) {
    const tr_skill_def *skill = hazard->skill;
    const tr_color color = tr_skill_color(skill);
    const tr_node node = tr_node_create(
        world,
        &(tr_node_def){.position = hazard->position, .scale = {0.3f, 1, 0.3f}, .opacity = 0.75f});
    const tr_footprint disc = tr_disc_footprint(hazard->position, skill->radius);
    const bool filled = skill->kind == TR_SKILL_AREA;
    if (filled) tr_decal_fill(world, tr_decal_create(world, node, &disc, color), 1);
    tr_decal_swirl(world, node, 0.12f, tr_max(skill->radius * (filled ? 0.8f : 1), 0.3f), color);
    // Whatever its own colour, what hurts the hero is rimmed with red.
    const tr_footprint rim = tr_disc_footprint(tr_raised(disc.origin, 0.03f), disc.length + 0.12f);
    if (hazard->source->actor.side == TR_ENEMY_SIDE && tr_skill_harms(skill))
        tr_decal_create(world, node, &rim, TR_SHOW_DANGER);
    tr_play(world, node, &well_up);
    tr_play(world, node, &eddy);
    return node;
}

tr_node tr_show_hazard(tr_battle *battle, const tr_hazard *hazard) {
    switch (hazard->skill->kind) {
    case TR_SKILL_PROJECTILE: return launch(battle->world, hazard);
    case TR_SKILL_DASH: return streak(battle->world, hazard);
    default: return pool(battle->world, hazard);
    }
}

static void show_flight(tr_world *world, const tr_hazard *missile, bool goes_on) {
    const tr_vec3 aloft = tr_raised(missile->position, TR_FLYING_HEIGHT);
    const tr_color color = tr_skill_color(missile->skill);
    tr_node_set_position(world, missile->node, aloft);
    if (!goes_on) tr_flourish_glint(world, aloft, color, 1);
    if (goes_on && !missile->skill->element) return;
    tr_burst(world, aloft,
             &(tr_particles_def){TR_SPARKS, goes_on ? 1 : 10, .color = color, .size = {0.15f, 0.3f},
                                 .life = {0.2f, 0.4f}, .radius = 0.2f,
                                 .speed = {0.5f, goes_on ? 1 : 4}, .growth = -0.8f});
}

void tr_show_hazard_moved(tr_battle *battle, const tr_hazard *hazard, bool goes_on) {
    tr_world *world = battle->world;
    const tr_skill_def *skill = hazard->skill;
    if (skill->kind == TR_SKILL_PROJECTILE) {
        show_flight(world, hazard, goes_on);
        return;
    }
    if (skill->kind != TR_SKILL_AREA) tr_node_set_position(world, hazard->node, hazard->position);
    if (skill->kind == TR_SKILL_DASH) {
        tr_burst(world, tr_raised(hazard->position, 0.25f),
                 &(tr_particles_def){TR_PUFFS, 1, .color = TR_SHOW_DUST, .size = {0.4f, 0.7f},
                                     .life = {0.3f, 0.5f}, .radius = 0.3f, .gravity = -2});
        return;
    }
    const float left = tr_to_seconds(hazard->ends_at - tr_battle_now(battle));
    tr_node_set_opacity(world, hazard->node, tr_clamp(left / POOL_FADE_SECONDS, 0, 0.75f));
    const tr_footprint disc = tr_disc_footprint(hazard->position, skill->radius);
    if (tr_fighter_turn(battle, hazard->source, 6))
        tr_flourish_sparks(world, &disc, tr_skill_color(skill), 2);
}

void tr_show_pulse(tr_battle *battle, const tr_hazard *hazard) {
    const tr_footprint disc = tr_disc_footprint(hazard->position, hazard->skill->radius);
    if (disc.length <= 0) return;
    tr_decal_wave(battle->world, &disc, tr_skill_color(hazard->skill));
    if (hazard->skill->element && hazard->source->actor.side == TR_HERO_SIDE)
        tr_flourish_spikes(battle->world, &disc, tr_skill_color(hazard->skill));
}
