// A node's properties by number, each as four floats. The slot must hold a node.
#ifndef TR_SCENE_PROPERTY_H
#define TR_SCENE_PROPERTY_H

#include "scene/pose.h"

// The node's own colour, or the nearest ancestor's, or white.
tr_color tr_inherited_color(const tr_nodes *nodes, uint32_t slot);

TR_INLINE tr_float4 tr_property_read(const tr_nodes *nodes, tr_property property, uint32_t slot) {
    if (property <= TR_SCALE) return nodes->pose[property].now[slot];
    if (property == TR_OPACITY) return (tr_float4){nodes->looks[slot].opacity};
    const tr_color color = tr_inherited_color(nodes, slot);
    return (tr_float4){color.r, color.g, color.b};
}

// Tells no system: for the one that is driving the property.
TR_INLINE void tr_property_write(tr_nodes *nodes, tr_property property, uint32_t slot,
                                 tr_float4 value) {
    if (property <= TR_SCALE)
        tr_pose_write(nodes, property, slot, value);
    else if (property == TR_OPACITY)
        nodes->looks[slot].opacity = tr_clamp(value[0], 0, 1);
    else
        nodes->looks[slot].color = (tr_color){tr_clamp(value[0], 0, 1), tr_clamp(value[1], 0, 1),
                                              tr_clamp(value[2], 0, 1), 1};
}

#endif
