// The live particles, as the renderer reads them.
#ifndef TR_PHYSICS_PARTICLES_H
#define TR_PHYSICS_PARTICLES_H

#include <troupe/world.h>

typedef enum tr_speck_kind {
    TR_SPECK_SHARD, // a lit, solid, angular chip
    TR_SPECK_PUFF,  // a soft, translucent disc that faces the camera
    TR_SPECK_SPARK, // the same, but adding light
} tr_speck_kind;

typedef struct tr_speck {
    tr_speck_kind kind;
    tr_vec3 position;
    tr_quat rotation; // of a shard
    float size;       // across, in metres
    tr_color color;
} tr_speck;

// Every particle at a moment of the last tick, from 0 to 1. Valid until the next call or tick.
const tr_speck *tr_specks_at(tr_world *world, float moment, size_t *count);

// A point along the middle of a ribbon.
typedef struct tr_ribbon_point {
    tr_vec3 position;
    float width;
    tr_color color;
    bool joined; // to the point before it
} tr_ribbon_point;

// Every ribbon, each from tail to head, on the same terms.
const tr_ribbon_point *tr_ribbons_at(tr_world *world, float moment, size_t *count);

#endif
