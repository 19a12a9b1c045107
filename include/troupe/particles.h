// Particles: bursts, emitters and trails. They draw from a random stream of their own, so an
// effect never changes a game's rules.
#ifndef TROUPE_PARTICLES_H
#define TROUPE_PARTICLES_H

#include <troupe/node.h>

TR_API_BEGIN

// While this many are alive, no more are born.
enum { TR_MAX_PARTICLES = 16384 };

typedef enum tr_particle_kind {
    TR_SHARDS, // lit, solid, tumbling chips, which shrink away at the last
    TR_PUFFS,  // soft, translucent discs
    TR_SPARKS, // the same, but adding light
    // For tr_trail alone: one smooth, unlit strip that tapers to its tail. It uses the colours, the
    // least `size` as its width, and the least `life`. It is no part of the world's hash.
    TR_RIBBON,
} tr_particle_kind;

// Zero means the default. A range whose max is zero is exactly its min. Vectors are in world space.
typedef struct tr_particles_def {
    tr_particle_kind kind;
    int count;     // in a burst; default 24
    float rate;    // a second, from an emitter; default 30
    float spacing; // metres between those of a trail; default a quarter of the least size

    tr_color color;     // default white
    tr_color end_color; // default: `color`, faded to nothing
    tr_range size;      // metres across; default 0.1 to 0.2
    float growth;       // over its life: 1 doubles the size, -1 shrinks it to nothing
    tr_range life;      // seconds; default 0.5 to 1

    float radius;      // of the ball that they are born in
    tr_range speed;    // default none
    tr_vec3 direction; // default: every way
    float spread;      // degrees from `direction`
    tr_vec3 velocity;  // added to each: that of the thing that burst, say
    float inherit;     // the share of its node's velocity that an emitter or trail adds
    float gravity;     // m/s², downward; below zero they rise
    float drag;        // the rate, per second, at which they slow
    bool has_floor;    // they bounce and settle at the height `floor`
    float floor;
} tr_particles_def;

void tr_burst(tr_world *world, tr_vec3 position, const tr_particles_def *def);

// A node can have several of each. They end with it, and their particles live on.
void tr_emit(tr_world *world, tr_node node, const tr_particles_def *def);
// Lays particles evenly along the path that the node travels. A teleport leaves a gap.
void tr_trail(tr_world *world, tr_node node, const tr_particles_def *def);
void tr_emit_stop(tr_world *world, tr_node node); // all its emitters and trails

size_t tr_particle_count(const tr_world *world);

TR_API_END
#endif
