// One particle's birth, flight and look.
#ifndef TR_PHYSICS_PARTICLE_H
#define TR_PHYSICS_PARTICLE_H

#include "physics/particles.h"

#include <troupe/particles.h>

typedef struct tr_particle {
    tr_vec3 position, before, velocity;
    float age, life;
    float gravity, drag, floor;
    tr_vec3 tumble; // degrees a second
    float settled;  // the age at which it came to rest on the floor, and stopped tumbling
    float size, growth;
    tr_color color, end_color;
    tr_particle_kind kind;
} tr_particle;

// Checks the definition, and fills in its defaults for the functions below.
tr_particles_def tr_particles_completed(const tr_particles_def *def);
tr_particle tr_particle_born(const tr_particles_def *def, tr_vec3 position, tr_random *random);
void tr_particle_advance(tr_particle *particle, float seconds);
// How it looked at a moment of its last advance, which lasted `seconds`.
tr_speck tr_particle_speck(const tr_particle *particle, float moment, float seconds);

// Where a node's path in this tick began: at `last`, unless it jumped.
tr_vec3 tr_trail_start(tr_world *world, tr_node node, tr_vec3 last);

#endif
