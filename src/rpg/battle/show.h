// How a battle looks and sounds. No rule depends on any of it.
#ifndef TR_RPG_BATTLE_SHOW_H
#define TR_RPG_BATTLE_SHOW_H

#include "rpg/battle/footprint.h"

#define TR_CORPSE_SECONDS 2.4f

static inline tr_color tr_color_or(tr_color color, tr_color otherwise) {
    return color.a > 0 ? color : otherwise;
}
static inline tr_vec3 tr_raised(tr_vec3 point, float metres) {
    return tr_v3(point.x, point.y + metres, point.z);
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

// show_skill.c
void tr_show_windup(tr_battle *battle, tr_fighter *self);
void tr_show_winding(tr_battle *battle, const tr_fighter *self); // in each tick of it
void tr_show_landing(tr_battle *battle, const tr_fighter *self);
void tr_show_cast_over(tr_battle *battle, const tr_fighter *self);
tr_node tr_show_hazard(tr_battle *battle, const tr_hazard *hazard);
void tr_show_hazard_moved(tr_battle *battle, const tr_hazard *hazard, bool goes_on);
void tr_show_pulse(tr_battle *battle, const tr_hazard *hazard);

// decal.c: footprints drawn on the ground.
// An outline over a faint wash, with a fill that starts empty. `parent` may be no node.
tr_node tr_decal_create(tr_world *world, tr_node parent, const tr_footprint *footprint,
                        tr_color color);
void tr_decal_fill(tr_world *world, tr_node decal, float share);
// The outer edge of a wedge or a disc, which sweeps outward and fades by itself.
void tr_decal_wave(tr_world *world, const tr_footprint *footprint, tr_color color);

#endif
