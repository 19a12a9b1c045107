// How a battle looks and sounds. No rule depends on any of it.
#ifndef TR_RPG_BATTLE_SHOW_H
#define TR_RPG_BATTLE_SHOW_H

#include "rpg/battle/footprint.h"

#include <troupe/particles.h>

#define TR_CORPSE_SECONDS 2.4f
#define TR_FLYING_HEIGHT 0.95f
#define TR_SHOW_DANGER ((tr_color)TR_RGB(0xff2d1f))
#define TR_SHOW_WHITE ((tr_color){1, 1, 1, 1})
#define TR_SHOW_GOLD ((tr_color)TR_RGB(0xffd23e))
#define TR_SHOW_DUST ((tr_color)TR_RGB(0xe0d2b8))

static inline tr_color tr_color_or(tr_color color, tr_color otherwise) {
    return color.a > 0 ? color : otherwise;
}
static inline tr_color tr_skill_color(const tr_skill_def *skill) {
    const tr_color steel = TR_RGB(0xfff4dc);
    return tr_color_or(skill->color,
                       skill->element ? tr_color_or(skill->element->color, steel) : steel);
}
static inline tr_vec3 tr_raised(tr_vec3 point, float metres) {
    return tr_v3(point.x, point.y + metres, point.z);
}
static inline tr_vec3 tr_chest_of(const tr_actor *actor) {
    return tr_raised(actor->position, actor->height * 0.55f);
}
// An angle that changes from tick to tick. Effects leave the world's random numbers alone.
static inline float tr_show_degrees(const tr_world *world, float a_tick) {
    return (float)(tr_world_ticks(world) % 720) * a_tick;
}

// show_body.c
tr_node tr_show_body(tr_battle *battle, const tr_enemy_spawn *spawn, tr_side side, tr_vec3 position,
                     float radius);
void tr_show_note_guise(tr_battle *battle, tr_fighter *self); // once, of a new fighter
void tr_show_tint(tr_battle *battle, const tr_fighter *self);
void tr_show_tick(tr_battle *battle, tr_fighter *self);
void tr_show_halt(tr_battle *battle, tr_fighter *self); // as the battle freezes
// The blow is as armour or resistance left it.
void tr_show_hit(tr_battle *battle, tr_fighter *victim, tr_blow blow, const tr_fighter *source,
                 tr_vec3 away);
void tr_show_restoring(tr_battle *battle, const tr_fighter *self, tr_core_stat most, float amount);
void tr_show_death(tr_battle *battle, const tr_fighter *self);
void tr_show_vanishing(tr_battle *battle, const tr_fighter *self); // or appearing
void tr_show_phase(tr_battle *battle, const tr_fighter *self);

// show_status.c
void tr_show_statuses(tr_battle *battle, tr_fighter *self); // in each tick

// show_hero.c
void tr_show_hero(tr_battle *battle); // in each tick, even of a frozen battle

// show_skill.c
void tr_show_windup(tr_battle *battle, tr_fighter *self);
void tr_show_winding(tr_battle *battle, tr_fighter *self); // in each tick of it
void tr_show_landing(tr_battle *battle, const tr_fighter *self);
void tr_show_cast_over(tr_battle *battle, const tr_fighter *self);

// show_hazard.c
tr_node tr_show_hazard(tr_battle *battle, const tr_hazard *hazard);
void tr_show_hazard_moved(tr_battle *battle, const tr_hazard *hazard, bool goes_on);
void tr_show_pulse(tr_battle *battle, const tr_hazard *hazard);

// decal.c: footprints drawn on the ground.
// An outline over a faint wash, with a fill that starts empty. `parent` may be no node.
tr_node tr_decal_create(tr_world *world, tr_node parent, const tr_footprint *footprint,
                        tr_color color);
void tr_decal_fill(tr_world *world, tr_node decal, float share);
// The edge of a disc, which sweeps outward and fades by itself.
void tr_decal_wave(tr_world *world, const tr_footprint *disc, tr_color color);
// The path of a blade over a wedge, from right to left, which fades by itself.
void tr_decal_swing(tr_world *world, const tr_footprint *wedge, tr_color color);
// Three streaks round `parent`, for it to turn to its left.
void tr_decal_swirl(tr_world *world, tr_node parent, float height, float radius, tr_color color);

// flourish.c
void tr_flourish_glint(tr_world *world, tr_vec3 point, tr_color color, float size);
void tr_flourish_light(tr_world *world, tr_vec3 point, tr_color color, float range);
// Sends particles outward from a circle. Of their direction, only y counts.
void tr_flourish_ring(tr_world *world, tr_vec3 center, float radius, tr_particles_def each);
void tr_flourish_spikes(tr_world *world, const tr_footprint *disc, tr_color color);
void tr_flourish_sparks(tr_world *world, const tr_footprint *disc, tr_color color, int count);
void tr_flourish_ribbon(tr_world *world, tr_node node, tr_color color, float width, float seconds);
void tr_flourish_column(tr_world *world, tr_vec3 foot, tr_color color, float height);

#endif
