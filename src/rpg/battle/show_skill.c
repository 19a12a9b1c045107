// How skills look and sound: wind-ups, telegraphs, swings and blasts.
#include "rpg/battle/show.h"
#include "scene/prefab/prefab.h"

#include <string.h>
#include <troupe/camera.h>
#include <troupe/prefab.h>
#include <troupe/sound.h>

#define LANDING_SHARE 0.45f // of a motion, at which its blow lands
#define THRUST_ARC 45.0f    // a narrower strike is no swing
#define LOB_SHARE 0.45f     // the last of a wind-up, for which a lob is in the air
#define LOB_HEIGHT 2.2f

static const char *motion_of(const tr_skill_def *skill) {
    if (skill->motion) return skill->motion;
    if (skill->kind == TR_SKILL_DASH) return "lunge";
    return skill->kind == TR_SKILL_STRIKE ? "attack" : "cast";
}

static bool moves_by(const tr_skill_def *skill, const char *motion) {
    return strcmp(motion_of(skill), motion) == 0;
}

// At the height of a projectile, in front of its body.
static tr_vec3 muzzle_of(const tr_actor *actor) {
    return tr_add(tr_raised(actor->position, TR_FLYING_HEIGHT),
                  tr_scale(actor->cast.direction, actor->radius + 0.3f));
}

// Where the telegraph is pinned: one that starts at its caster goes with it if it is knocked back.
static tr_vec3 anchor_of(const tr_actor *actor) {
    const tr_skill_def *skill = actor->cast.skill;
    return skill->kind == TR_SKILL_AREA && skill->range > 0 ? actor->cast.point : actor->position;
}

static bool lobs(const tr_skill_def *skill) {
    return skill->kind == TR_SKILL_AREA && skill->projectile;
}

void tr_show_windup(tr_battle *battle, tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_actor *actor = &self->actor;
    const tr_skill_def *skill = actor->cast.skill;
    const float windup = tr_to_seconds(actor->cast.lands_at - actor->cast.began_at);
    const float release = windup * (lobs(skill) ? 1 - LOB_SHARE : 1);
    tr_figure_gesture(world, actor->node, motion_of(skill),
                      &(tr_figure_pace){0.06f, .seconds = tr_max(release / LANDING_SHARE, 0.25f)});
    if (actor->side != TR_ENEMY_SIDE || windup == 0 || !tr_skill_harms(skill)) return;
    self->guise.telegraph =
        tr_node_create(world, &(tr_node_def){.tag = "telegraph", .position = anchor_of(actor)});
    for (int i = 0; i < tr_footprint_count(self); i++) {
        const tr_footprint footprint = tr_footprint_of(battle, self, i);
        tr_decal_create(world, self->guise.telegraph, &footprint, TR_SHOW_DANGER);
    }
}

// One thing for each disc, `share` of the way there.
static void show_lob(tr_battle *battle, tr_fighter *self, float share) {
    tr_world *world = battle->world;
    const tr_skill_def *skill = self->actor.cast.skill;
    const tr_vec3 from = tr_raised(self->actor.position, self->actor.height * 0.8f);
    if (!tr_node_alive(world, self->guise.lobbed)) {
        self->guise.lobbed = tr_node_create(world, &(tr_node_def){.tag = "lobbed"});
        for (int i = 0; i < tr_footprint_count(self); i++)
            tr_flourish_ribbon(
                world,
                tr_node_create(world, &(tr_node_def){tr_prefab_or_box(world, skill->projectile),
                                                     .parent = self->guise.lobbed, .position = from,
                                                     .scale = {1.6f, 1.6f, 1.6f}}),
                tr_skill_color(skill), 0.3f, 0.25f);
    }
    int index = 0;
    for (tr_node each = tr_node_first_child(world, self->guise.lobbed); each.slot;
         each = tr_node_next_sibling(world, each)) {
        const tr_vec3 to = tr_footprint_of(battle, self, index++).origin;
        const tr_vec3 at = tr_raised(tr_mix(from, to, share), 4 * LOB_HEIGHT * share * (1 - share));
        tr_node_set_rotation(world, each,
                             tr_quat_facing(tr_sub(at, tr_node_position(world, each))));
        tr_node_set_position(world, each, at);
    }
}

void tr_show_winding(tr_battle *battle, tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_cast *cast = &self->actor.cast;
    const tr_node telegraph = self->guise.telegraph;
    if (cast->landed || cast->lands_at == cast->began_at) return;
    const float share = tr_to_seconds(tr_battle_now(battle) - cast->began_at) /
                        tr_to_seconds(cast->lands_at - cast->began_at);
    if (lobs(cast->skill) && share > 1 - LOB_SHARE)
        show_lob(battle, self, 1 - (1 - share) / LOB_SHARE);
    else if (moves_by(cast->skill, "cast") && tr_fighter_turn(battle, self, 3))
        tr_burst(world, muzzle_of(&self->actor),
                 &(tr_particles_def){TR_SPARKS, 2, .color = tr_skill_color(cast->skill),
                                     .size = {0.25f, 0.5f}, .life = {0.15f, 0.25f}, .radius = 0.3f,
                                     .growth = -0.8f});
    if (!tr_node_alive(world, telegraph)) return;
    if (tr_level_distance(tr_node_position(world, telegraph), anchor_of(&self->actor)) > 0)
        tr_node_set_position(world, telegraph, anchor_of(&self->actor));
    for (tr_node decal = tr_node_first_child(world, telegraph); decal.slot;
         decal = tr_node_next_sibling(world, decal))
        tr_decal_fill(world, decal, share);
}

// An element bursts out of the ground. A plain blow throws up dust and stones.
static void blast(tr_world *world, const tr_footprint *disc, const tr_skill_def *skill) {
    const tr_color color = tr_skill_color(skill);
    const float size = tr_min(disc->length, 6);
    if (skill->element) {
        tr_flourish_spikes(world, disc, color);
        tr_flourish_glint(world, tr_raised(disc->origin, 0.8f), color, 1.2f * size);
        tr_flourish_light(world, tr_raised(disc->origin, 1.5f), color, 3 + 2 * size);
    } else {
        tr_burst(world, tr_raised(disc->origin, 0.3f),
                 &(tr_particles_def){TR_SHARDS, 4 + (int)(5 * size),
                                     .color = lobs(skill) ? color : TR_SHOW_DUST,
                                     .size = {0.12f, 0.3f}, .radius = size / 2, .speed = {3, 7},
                                     .direction = {0, 1, 0}, .spread = 45, .gravity = 16,
                                     .has_floor = true, .floor = disc->origin.y});
    }
    tr_flourish_ring(world, tr_raised(disc->origin, 0.35f), disc->length * 0.45f,
                     (tr_particles_def){TR_PUFFS, 6 + (int)(7 * size),
                                        .color = skill->element ? color : TR_SHOW_DUST,
                                        .size = {0.5f, 0.9f}, .life = {0.35f, 0.55f},
                                        .speed = {2 * size, 3 * size}, .drag = 5, .growth = 0.4f});
    tr_camera_shake(world, 0.15f + 0.08f * size, 0.25f);
}

static void show_area(tr_world *world, const tr_footprint *disc, const tr_skill_def *skill) {
    if (disc->length <= 0) return;
    const bool sweeps = moves_by(skill, "spin");
    (sweeps ? tr_decal_swing : tr_decal_wave)(world, disc, tr_skill_color(skill));
    tr_flourish_sparks(world, disc, tr_skill_color(skill), 1 + (int)(tr_min(disc->length, 8) * 10));
    if (!sweeps && tr_skill_harms(skill)) blast(world, disc, skill);
}

static void show_strike(tr_world *world, const tr_footprint *wedge, const tr_skill_def *skill) {
    const tr_vec3 end = tr_add(wedge->origin, tr_scale(wedge->direction, wedge->length * 0.6f));
    const tr_footprint crater = tr_disc_footprint(end, wedge->length * 0.4f);
    if (moves_by(skill, "slam"))
        show_area(world, &crater, skill);
    else if (skill->arc == 0 || skill->arc >= THRUST_ARC)
        tr_decal_swing(world, wedge, tr_skill_color(skill));
}

static void end_windup(tr_world *world, const tr_fighter *self) {
    tr_node_destroy(world, self->guise.telegraph);
    tr_node_destroy(world, self->guise.lobbed);
}

void tr_show_landing(tr_battle *battle, const tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_skill_def *skill = self->actor.cast.skill;
    end_windup(world, self);
    if (skill->fatal && skill->kind == TR_SKILL_AREA && self != battle->hero)
        tr_node_set_hidden(world, self->actor.node, true); // it has blown up
    if (skill->sound)
        tr_sound(world, skill->sound, &(tr_sound_def){.position = anchor_of(&self->actor)});
    if (skill->kind == TR_SKILL_PROJECTILE) {
        tr_flourish_glint(world, muzzle_of(&self->actor), tr_skill_color(skill), 1.2f);
        return;
    }
    for (int i = 0; i < tr_footprint_count(self); i++) {
        const tr_footprint footprint = tr_footprint_of(battle, self, i);
        if (skill->kind == TR_SKILL_STRIKE) show_strike(world, &footprint, skill);
        if (skill->kind == TR_SKILL_AREA && skill->duration <= 0)
            show_area(world, &footprint, skill);
        if (skill->kind == TR_SKILL_AURA) tr_decal_wave(world, &footprint, tr_skill_color(skill));
    }
}

void tr_show_cast_over(tr_battle *battle, const tr_fighter *self) {
    end_windup(battle->world, self);
    tr_figure_stop_gesture(battle->world, self->actor.node);
}
