// How skills look and sound: telegraphs, swings, projectiles and lasting areas.
#include "rpg/battle/show.h"

#include <troupe/camera.h>
#include <troupe/particles.h>
#include <troupe/prefab.h>
#include <troupe/sound.h>

#define LANDING_SHARE 0.45f // of a motion, at which its blow lands
#define FLYING_HEIGHT 0.95f

static const tr_color danger = TR_RGB(0xff2d1f), steel = TR_RGB(0xfff4dc);

static tr_color color_of(const tr_skill_def *skill) {
    return tr_color_or(skill->color,
                       skill->element ? tr_color_or(skill->element->color, steel) : steel);
}

// Where the telegraph is pinned: one that starts at its caster goes with it if it is knocked back.
static tr_vec3 anchor_of(const tr_actor *actor) {
    const tr_skill_def *skill = actor->cast.skill;
    return skill->kind == TR_SKILL_AREA && skill->range > 0 ? actor->cast.point : actor->position;
}

void tr_show_windup(tr_battle *battle, tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_actor *actor = &self->actor;
    const tr_skill_def *skill = actor->cast.skill;
    const float windup = tr_to_seconds(actor->cast.lands_at - actor->cast.began_at);
    const bool bodily = skill->kind == TR_SKILL_STRIKE || skill->kind == TR_SKILL_DASH;
    tr_figure_gesture(world, actor->node,
                      skill->motion ? skill->motion
                      : bodily      ? "attack"
                                    : "cast",
                      &(tr_figure_pace){0.06f, .seconds = tr_max(windup / LANDING_SHARE, 0.25f)});
    if (actor->side != TR_ENEMY_SIDE || windup == 0 || !tr_skill_harms(skill)) return;
    self->guise.telegraph =
        tr_node_create(world, &(tr_node_def){.tag = "telegraph", .position = anchor_of(actor)});
    for (int i = 0; i < tr_footprint_count(self); i++) {
        const tr_footprint footprint = tr_footprint_of(battle, self, i);
        tr_decal_create(world, self->guise.telegraph, &footprint, danger);
    }
}

void tr_show_winding(tr_battle *battle, const tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_cast *cast = &self->actor.cast;
    const tr_node telegraph = self->guise.telegraph;
    if (!tr_node_alive(world, telegraph)) return;
    const float share = tr_to_seconds(tr_battle_now(battle) - cast->began_at) /
                        tr_to_seconds(cast->lands_at - cast->began_at);
    if (tr_level_distance(tr_node_position(world, telegraph), anchor_of(&self->actor)) > 0)
        tr_node_set_position(world, telegraph, anchor_of(&self->actor));
    for (tr_node decal = tr_node_first_child(world, telegraph); decal.slot;
         decal = tr_node_next_sibling(world, decal))
        tr_decal_fill(world, decal, share);
}

static void erupt(tr_world *world, const tr_footprint *disc, tr_color color, int sparks_a_metre) {
    tr_decal_wave(world, disc, color);
    tr_burst(world, tr_raised(disc->origin, 0.2f),
             &(tr_particles_def){TR_SPARKS, 1 + (int)tr_min(disc->length, 8) * sparks_a_metre,
                                 .color = color, .size = {0.15f, 0.4f}, .life = {0.3f, 0.6f},
                                 .radius = disc->length * 0.7f, .speed = {1.5f, 4},
                                 .direction = {0, 1, 0}, .spread = 35, .growth = -0.6f});
}

void tr_show_landing(tr_battle *battle, const tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_skill_def *skill = self->actor.cast.skill;
    tr_node_destroy(world, self->guise.telegraph);
    if (skill->sound)
        tr_sound(world, skill->sound, &(tr_sound_def){.position = anchor_of(&self->actor)});
    if (skill->kind != TR_SKILL_STRIKE && skill->kind != TR_SKILL_AREA) return;
    const tr_footprint footprint = tr_footprint_of(battle, self, 0);
    if (skill->kind == TR_SKILL_STRIKE) {
        tr_decal_wave(world, &footprint, color_of(skill));
    } else if (skill->duration <= 0 && footprint.length > 0) {
        erupt(world, &footprint, color_of(skill), 20);
        if (tr_skill_harms(skill)) tr_camera_shake(world, 0.3f, 0.2f);
    }
}

void tr_show_cast_over(tr_battle *battle, const tr_fighter *self) {
    tr_node_destroy(battle->world, self->guise.telegraph);
    tr_figure_stop_gesture(battle->world, self->actor.node);
}

static tr_node launch(tr_world *world, const tr_hazard *hazard) {
    static const tr_node_def bolt = {
        .shape = TR_SPHERE, .size = {0.28f, 0.28f, 0.55f}, .glow = 1, .no_shadow = true};
    static const tr_node_def tail = {.shape = TR_CONE,
                                     .size = {0.2f, 1.2f, 0.2f},
                                     .position = {0, 0, -0.7f},
                                     .rotation = {-90, 0, 0},
                                     .glow = 1,
                                     .opacity = 0.55f,
                                     .no_shadow = true};
    const tr_skill_def *skill = hazard->skill;
    const tr_node_def *prefab = skill->projectile ? tr_prefab_find(world, skill->projectile) : NULL;
    const tr_node node = tr_node_create(
        world, &(tr_node_def){
                   prefab ? prefab : &bolt, .position = tr_raised(hazard->position, FLYING_HEIGHT),
                   .rotation = {0, tr_atan2(hazard->direction.x, hazard->direction.z), 0},
                   .color = prefab ? (tr_color){0} : color_of(skill)});
    tr_node_set_name(world, node, NULL);
    tr_node_create(world, &(tr_node_def){&tail, .parent = node, .color = color_of(skill)});
    return node;
}

tr_node tr_show_hazard(tr_battle *battle, const tr_hazard *hazard) {
    const tr_skill_def *skill = hazard->skill;
    if (skill->kind == TR_SKILL_PROJECTILE) return launch(battle->world, hazard);
    if (skill->kind == TR_SKILL_DASH) return (tr_node){0};
    const tr_node node =
        tr_node_create(battle->world, &(tr_node_def){.position = hazard->position});
    const tr_footprint disc = tr_disc_footprint(hazard->position, skill->radius);
    const tr_node decal = tr_decal_create(battle->world, node, &disc, color_of(skill));
    if (skill->kind == TR_SKILL_AREA) tr_decal_fill(battle->world, decal, 1);
    // Whatever its own colour, what hurts the hero is rimmed with red.
    const tr_footprint rim = tr_disc_footprint(tr_raised(disc.origin, 0.03f), disc.length + 0.12f);
    if (hazard->source->actor.side == TR_ENEMY_SIDE && tr_skill_harms(skill))
        tr_decal_create(battle->world, node, &rim, danger);
    tr_node_set_opacity(battle->world, node, skill->kind == TR_SKILL_AREA ? 0.75f : 0.55f);
    return node;
}

void tr_show_hazard_moved(tr_battle *battle, const tr_hazard *hazard, bool goes_on) {
    const tr_skill_def *skill = hazard->skill;
    const bool flies = skill->kind == TR_SKILL_PROJECTILE;
    const tr_vec3 aloft = tr_raised(hazard->position, FLYING_HEIGHT);
    if (flies || skill->kind == TR_SKILL_AURA)
        tr_node_set_position(battle->world, hazard->node, flies ? aloft : hazard->position);
    if (skill->kind == TR_SKILL_DASH)
        tr_burst(battle->world, tr_raised(hazard->position, 0.5f),
                 &(tr_particles_def){TR_PUFFS, 3, .color = color_of(skill), .size = {0.35f, 0.6f},
                                     .life = {0.2f, 0.35f}, .radius = 0.35f, .growth = -0.7f});
    if (flies && !goes_on)
        tr_burst(battle->world, aloft,
                 &(tr_particles_def){TR_SPARKS, 8, .color = color_of(skill), .life = {0.15f, 0.3f},
                                     .speed = {1, 3.5f}});
}

void tr_show_pulse(tr_battle *battle, const tr_hazard *hazard) {
    const tr_footprint disc = tr_disc_footprint(hazard->position, hazard->skill->radius);
    if (disc.length > 0) erupt(battle->world, &disc, color_of(hazard->skill), 6);
}
