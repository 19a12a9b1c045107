// The lights of a world, kept apart from its nodes so that a world with none pays nothing.
#ifndef TR_SCENE_LIGHTS_H
#define TR_SCENE_LIGHTS_H

#include <troupe/node.h>

typedef struct tr_lit_node {
    uint32_t slot;
    tr_light light; // with the defaults filled in
} tr_lit_node;

static inline bool tr_light_is_set(const tr_light *light) {
    return light->range > 0 || light->strength > 0 || light->color.a > 0;
}

tr_light tr_light_completed(tr_light light); // with its defaults filled in

// Valid until a light is set or a node is destroyed.
const tr_lit_node *tr_lights_of(const tr_world *world, size_t *count);

#endif
