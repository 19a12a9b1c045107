// How fighters look and sound: their bodies, and what hits and death do to them.
#include "rpg/battle/show.h"
#include "scene/prefab/prefab.h"

#include <troupe/camera.h>
#include <troupe/pick.h>
#include <troupe/popup.h>
#include <troupe/prefab.h>
#include <troupe/sound.h>

#define ELITE_SCALE 1.2f
#define STRIDE_SPEED 4.5f   // at which the motion "walk" keeps its feet from sliding
#define HIGHEST_NUMBER 2.4f // metres; a giant's would leave the picture
#define FLASH_SECONDS 0.18f
#define SINK_SECONDS 1.0f  // the last of a corpse's
#define STOP_SECONDS 0.08f // for which a heavy blow holds both figures still
#define HEAVY_SHARE 0.3f   // of its victim's health, that a blow must take to be heavy

static const tr_color blood = TR_RGB(0xff5545), health = TR_RGB(0x6fe87a), mana = TR_RGB(0x6fb4ff),
                      spirit = TR_RGB(0xb9e6ff);

// Of the highest part's middle.
static float top_of(tr_world *world, tr_node node) {
    float top = tr_node_world_position(world, node).y;
    for (tr_node child = tr_node_first_child(world, node); child.slot;
         child = tr_node_next_sibling(world, child))
        top = tr_max(top, top_of(world, child));
    return top;
}

static float height_of(tr_world *world, tr_node node) {
    return tr_max(top_of(world, node) - tr_node_position(world, node).y + 0.3f, 0.9f);
}

static void add_ring(tr_world *world, tr_node node, float width, tr_color color) {
    tr_node_create(world, &(tr_node_def){.parent = node,
                                         .shape = TR_TORUS,
                                         .size = {width, 0.07f, width},
                                         .position = {0, 0.06f, 0},
                                         .color = color,
                                         .glow = 1,
                                         .no_shadow = true});
}

tr_node tr_show_body(tr_battle *battle, const tr_enemy_spawn *spawn, tr_side side, tr_vec3 position,
                     float radius) {
    tr_world *world = battle->world;
    const tr_enemy_def *def = spawn->def;
    const tr_node node = tr_node_create(
        world, &(tr_node_def){tr_prefab_or_box(world, def->prefab), def->entry.id,
                              side == TR_ENEMY_SIDE ? "enemy" : "ally", TR_TARGET_LAYER,
                              .rotation = {0, spawn->facing, 0}, .color = def->color});
    const float factor = def->scale * (spawn->elite ? ELITE_SCALE : 1);
    const tr_vec3 scale = tr_scale(tr_node_scale(world, node), factor);
    tr_node_set_scale(world, node, scale);
    tr_node_teleport(world, node, position);

    const float width = (2 * radius + 0.3f) / scale.x, height = height_of(world, node) / scale.y;
    const tr_collider collider = {
        TR_CYLINDER, {width, height, width}, .center = {0, height / 2, 0}};
    tr_collider_set(world, node, side == TR_ENEMY_SIDE ? &collider : NULL);
    if (spawn->elite)
        add_ring(world, node, width * 1.3f, tr_color_or(spawn->elite->color, TR_SHOW_GOLD));
    if (side == TR_HERO_SIDE) add_ring(world, node, width, spirit);
    return node;
}

void tr_show_note_guise(tr_battle *battle, tr_fighter *self) {
    self->actor.height = height_of(battle->world, self->actor.node);
    self->guise.color = tr_node_color(battle->world, self->actor.node);
    self->guise.scale = tr_node_scale(battle->world, self->actor.node);
}

void tr_show_tint(tr_battle *battle, const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    tr_color color = self->guise.color;
    if (actor->elite)
        color = tr_color_mix(color, tr_color_or(actor->elite->color, TR_SHOW_GOLD), 0.6f);
    for (size_t i = 0; i < actor->affliction_count; i++)
        color = tr_color_mix(color, tr_color_or(actor->afflictions[i].status->color, color), 0.45f);
    tr_node_set_color(battle->world, actor->node,
                      tr_color_mix(color, TR_SHOW_WHITE, 0.7f * tr_min(self->guise.flash, 1)));
}

// Numbers that follow each other are set a little apart.
static void show_number(tr_battle *battle, const tr_actor *actor, float amount, tr_style style) {
    const int number = (int)roundf(tr_clamp(amount, -1e9f, 1e9f));
    const tr_vec3 aside = tr_yawed(tr_v3(0, 0, 0.35f), tr_show_degrees(battle->world, 137));
    if (number != 0)
        tr_popup(battle->world,
                 tr_add(tr_raised(actor->position, tr_min(actor->height, HIGHEST_NUMBER)), aside),
                 &(tr_popup_def){.number = number, .style = style});
}

static void show_drips(tr_battle *battle, tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    if (self->guise.dripped < 1 || !tr_fighter_turn(battle, self, 40)) return;
    show_number(battle, actor, -floorf(self->guise.dripped),
                self == battle->hero ? (tr_style){.color = blood}
                                     : (tr_style){TR_TEXT_SMALL, .color = TR_SHOW_WHITE});
    self->guise.dripped -= floorf(self->guise.dripped);
}

static void show_flash(tr_battle *battle, tr_fighter *self) {
    tr_guise *guise = &self->guise;
    const float flash = tr_min(guise->flash, 1),
                squash = (self->actor.radius < 0.9f ? 0.16f : 0.03f) * flash;
    tr_node_set_highlight(battle->world, self->actor.node, flash);
    tr_node_set_scale(battle->world, self->actor.node,
                      tr_mul(guise->scale, tr_v3(1 + squash, 1 - squash, 1 + squash)));
    tr_show_tint(battle, self);
}

static void show_gait(tr_world *world, const tr_fighter *self) {
    const tr_node node = self->actor.node;
    const float pace = tr_member_speed(world, node) / (STRIDE_SPEED * self->guise.scale.y);
    if (pace > 0.06f)
        tr_figure_play(world, node, "walk", &(tr_figure_pace){.speed = tr_clamp(pace, 0.4f, 2)});
    else
        tr_figure_play(world, node, "idle", NULL);
}

// A boss goes up in blast after blast. Any corpse then sinks.
static void show_decay(tr_battle *battle, const tr_fighter *self) {
    tr_world *world = battle->world;
    const tr_actor *actor = &self->actor;
    const float left = tr_to_seconds(self->ends_at - tr_battle_now(battle)) / SINK_SECONDS;
    if (left > 1 && actor->def->boss && tr_fighter_turn(battle, self, 9)) {
        const tr_vec3 aside = tr_v3(0, actor->height * 0.2f * left, actor->radius);
        const tr_vec3 point = tr_add(actor->position, tr_yawed(aside, tr_show_degrees(world, 17)));
        tr_flourish_glint(world, point, TR_SHOW_GOLD, 3);
        tr_burst(world, point,
                 &(tr_particles_def){TR_SPARKS, 16, .color = TR_SHOW_GOLD, .speed = {3, 8},
                                     .gravity = 9, .drag = 2});
    }
    if (left > 1) return;
    const float sunk = actor->height * (1 - left) * battle->seconds / SINK_SECONDS;
    tr_node_set_position(world, actor->node, tr_raised(actor->position, -sunk));
    tr_node_set_opacity(world, actor->node, tr_max(left, 0));
}

void tr_show_tick(tr_battle *battle, tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    if (self->guise.flash > 0) {
        self->guise.flash = tr_max(self->guise.flash - battle->seconds / FLASH_SECONDS, 0);
        show_flash(battle, self);
    }
    if (actor->cast.skill) tr_show_winding(battle, self);
    tr_show_statuses(battle, self);
    show_drips(battle, self);
    if (self == battle->hero) return;
    if (!actor->alive)
        show_decay(battle, self);
    else if (!battle->frozen && tr_fighter_turn(battle, self, 4))
        show_gait(battle->world, self);
}

void tr_show_halt(tr_battle *battle, tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    if (actor->alive && actor->def) tr_figure_play(battle->world, actor->node, "idle", NULL);
    if (self->guise.flash == 0) return;
    self->guise.flash = 0;
    show_flash(battle, self);
}

// Only the figures stop, so the rules lose no time.
static void show_weight(tr_battle *battle, tr_fighter *victim, tr_blow blow,
                        const tr_fighter *source) {
    const tr_actor *actor = &victim->actor;
    const float share = blow.amount / actor->stats.of[TR_MAX_HEALTH];
    if (victim == battle->hero)
        tr_camera_shake(battle->world, tr_min(0.2f + 3 * share, 1), 0.22f);
    else if (source != battle->hero)
        return;
    if (battle->frozen || (!blow.critical && share < HEAVY_SHARE)) return;
    victim->guise.flash += STOP_SECONDS / FLASH_SECONDS;
    tr_figure_pause(battle->world, actor->node, STOP_SECONDS);
    if (source && source->actor.cast.skill)
        tr_figure_pause(battle->world, source->actor.node, STOP_SECONDS);
    tr_camera_shake(battle->world, blow.critical ? 0.4f : 0.15f, 0.15f);
}

void tr_show_hit(tr_battle *battle, tr_fighter *victim, tr_blow blow, const tr_fighter *source,
                 tr_vec3 away) {
    tr_world *world = battle->world;
    const tr_actor *actor = &victim->actor;
    const bool on_hero = victim == battle->hero, shielded = actor->shield >= blow.amount;
    const tr_color own =
        blow.element ? tr_color_or(blow.element->color, TR_SHOW_WHITE) : TR_SHOW_WHITE;
    const tr_color ink = shielded ? spirit : on_hero ? blood : blow.critical ? TR_SHOW_GOLD : own;
    victim->guise.flash = battle->frozen ? 0 : 1;
    show_flash(battle, victim);
    show_number(battle, actor, -tr_max(blow.amount, 1),
                (tr_style){blow.critical || on_hero ? TR_TEXT_TITLE : TR_TEXT_BODY, .color = ink});
    const tr_color spray = blow.element ? own : on_hero ? blood : TR_SHOW_GOLD;
    const tr_vec3 point = tr_sub(tr_chest_of(actor), tr_scale(away, actor->radius));
    tr_flourish_glint(world, point, spray, blow.critical ? 2.2f : 1.2f);
    tr_burst(world, point,
             &(tr_particles_def){TR_SPARKS, blow.critical ? 26 : 12, .color = spray,
                                 .size = {0.12f, 0.26f}, .life = {0.18f, 0.4f}, .speed = {4, 9},
                                 .direction = tr_raised(tr_scale(away, 0.5f), 1), .spread = 75,
                                 .gravity = 9, .drag = 3, .growth = -0.6f});
    tr_sound(world,
             on_hero         ? "hurt"
             : blow.critical ? "crit"
                             : "hit",
             &(tr_sound_def){.position = actor->position});
    if (!actor->cast.skill) tr_figure_gesture(world, actor->node, "hit", NULL);
    if (!shielded) show_weight(battle, victim, blow, source);
}

void tr_show_restoring(tr_battle *battle, const tr_fighter *self, tr_core_stat most, float amount) {
    const tr_color color = most == TR_MAX_HEALTH ? health : mana;
    if (amount < 0.5f) return;
    show_number(battle, &self->actor, amount, (tr_style){.color = color});
    tr_burst(battle->world, tr_chest_of(&self->actor),
             &(tr_particles_def){TR_SPARKS, 14, .color = color, .radius = 0.55f, .gravity = -3});
}

static void puff(tr_world *world, const tr_actor *actor, tr_color color) {
    tr_flourish_ring(world, tr_raised(actor->position, 0.35f), actor->radius,
                     (tr_particles_def){TR_PUFFS, 6 + (int)(10 * actor->radius), .color = color,
                                        .size = {0.5f, 0.8f}, .life = {0.35f, 0.6f},
                                        .speed = {1.5f, 3}, .direction = {0, 0.4f, 0}, .drag = 4,
                                        .growth = 0.4f});
}

void tr_show_death(tr_battle *battle, const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    const bool great = !actor->def || actor->def->boss;
    tr_figure_play(battle->world, actor->node, "death", NULL);
    tr_sound(battle->world, "die",
             &(tr_sound_def){.position = actor->position, .pitch = great ? 0.7f : 1});
    tr_burst(battle->world, tr_chest_of(actor),
             &(tr_particles_def){TR_SHARDS, great ? 40 : 14, .color = self->guise.color,
                                 .size = {0.12f, great ? 0.4f : 0.26f}, .life = {0.8f, 1.4f},
                                 .speed = {3, 6.5f}, .direction = {0, 1, 0}, .spread = 65,
                                 .gravity = 14, .has_floor = true, .floor = actor->position.y});
    puff(battle->world, actor, TR_SHOW_DUST);
    if (actor->def && actor->def->boss) tr_show_phase(battle, self);
    if (great) tr_camera_shake(battle->world, 1.2f, 0.6f);
}

void tr_show_vanishing(tr_battle *battle, const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    const tr_color color =
        self->summoned_by ? tr_color_or(self->summoned_by->color, spirit) : spirit;
    puff(battle->world, actor, TR_SHOW_WHITE);
    tr_flourish_glint(battle->world, tr_chest_of(actor), color, 2.5f);
    tr_flourish_column(battle->world, actor->position, color, actor->height + 1.5f);
}

void tr_show_phase(tr_battle *battle, const tr_fighter *self) {
    const tr_actor *actor = &self->actor;
    const tr_footprint disc = tr_disc_footprint(actor->position, actor->radius + 4);
    tr_decal_wave(battle->world, &disc, TR_SHOW_GOLD);
    tr_flourish_light(battle->world, tr_raised(actor->position, actor->height + 1), TR_SHOW_GOLD,
                      12);
    tr_flourish_ring(battle->world, tr_chest_of(actor), actor->radius,
                     (tr_particles_def){TR_SPARKS, 36, .color = TR_SHOW_GOLD, .size = {0.3f, 0.5f},
                                        .speed = {9, 12}, .drag = 3, .growth = -0.8f});
    tr_camera_shake(battle->world, 0.9f, 0.5f);
}
