// The point lights that reach into a frame, and the choice of those that light it. No GL.
#ifndef TR_RENDER_LAMPS_H
#define TR_RENDER_LAMPS_H

#include "core/memory.h"
#include "render/lens.h"

typedef struct tr_lamp {
    tr_vec3 position;
    tr_light light; // its strength has flickered, and faded with its node
    float flame;    // that strength as a part of the one that was set
    float importance;
} tr_lamp;

typedef TR_ARRAY(tr_lamp) tr_lamps;

// Lists them, and gives the most important to the lens's uniforms. Poses must be refreshed.
void tr_lamps_gather(tr_lamps *lamps, tr_world *world, float moment, tr_lens *lens);

#endif
