#include <troupe/sky.h>

#include "scene/world.h"

static tr_color color_or(tr_color color, tr_color fallback) {
    return color.a > 0 ? color : fallback;
}

void tr_sky_set(tr_world *world, const tr_sky *sky) {
    tr_sky set = *sky;
    set.zenith = color_or(set.zenith, (tr_color)TR_RGB(0x4f93dd));
    set.horizon = color_or(set.horizon, (tr_color)TR_RGB(0xd3e8f0));
    set.ground = color_or(set.ground, (tr_color)TR_RGB(0x8a8468));
    set.sunlight = color_or(set.sunlight, (tr_color)TR_RGB(0xfff0d2));
    set.sun = tr_normalize(tr_is_zero(set.sun) ? tr_v3(-0.5f, 0.7f, 0.5f) : set.sun);
    if (set.sun_strength <= 0) set.sun_strength = 1;
    if (set.ambient <= 0) set.ambient = 1;
    if (set.fog.max <= set.fog.min) set.fog = (tr_range){60, 600};
    if (set.shadow_distance <= 0) set.shadow_distance = 60;
    for (int face = 0; face < TR_SKY_FACES; face++) {
        const tr_name image = tr_names_add(&world->names, set.images[face]);
        set.images[face] = image ? tr_names_text(&world->names, image) : NULL;
    }
    world->sky = set;
}

tr_sky tr_sky_get(const tr_world *world) { return world->sky; }
