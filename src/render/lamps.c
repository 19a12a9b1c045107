// A lamp's importance changes smoothly with the camera, and it dims as that nears the importance of
// the first lamp left out. So two are both dark when they swap places, and nothing pops.
#include "render/lamps.h"

#include "scene/lights.h"
#include "scene/pose.h"

#define FADE 0.25f // the part of its importance by which a lamp must lead, to be fully lit

// 0 if the node is hidden.
static float opacity_of(const tr_nodes *nodes, uint32_t slot) {
    float opacity = 1;
    for (; slot; slot = nodes->links[slot].parent)
        opacity *= nodes->looks[slot].hidden ? 0 : nodes->looks[slot].opacity;
    return opacity;
}

// From -1 to 1.
static float flutter(uint32_t slot, float seconds) {
    return 0.6f * tr_noise(slot, 5 * seconds, 0.5f) + 0.4f * tr_noise(slot, 13 * seconds, 7.5f);
}

// How far a point is outside the view, by the side that it is furthest past.
static float outside(const tr_view *view, tr_vec3 point) {
    const tr_vec3 to = tr_sub(point, view->eye);
    const float depth = tr_dot(to, view->forward);
    const tr_vec2 slope = view->slope;
    return tr_max((fabsf(tr_dot(to, view->right)) - slope.x * depth) / sqrtf(1 + slope.x * slope.x),
                  (fabsf(tr_dot(to, view->up)) - slope.y * depth) / sqrtf(1 + slope.y * slope.y));
}

// It is greatest near what the camera looks at, and 0 once the light cannot reach into the view.
static float importance_of(const tr_lens *lens, const tr_light *light, tr_vec3 position) {
    const float inward = tr_clamp(1 - outside(&lens->view, position) / light->range, 0, 1);
    const float away = tr_distance(position, lens->target) / light->range;
    return inward * light->strength / (0.2f + away * away);
}

// Moves the `count` most important to the front, in order.
static void rank(tr_lamps *lamps, uint32_t count) {
    tr_lamp *all = lamps->items;
    for (uint32_t place = 0; place < count && place < lamps->count; place++) {
        uint32_t best = place;
        for (uint32_t i = place + 1; i < lamps->count; i++)
            if (all[i].importance > all[best].importance) best = i;
        const tr_lamp displaced = all[place];
        all[place] = all[best];
        all[best] = displaced;
    }
}

static void choose(tr_lamps *lamps, tr_lens *lens) {
    const uint32_t most = lens->quality == TR_QUALITY_MEDIUM ? TR_MAX_LAMPS / 2 : TR_MAX_LAMPS;
    rank(lamps, most + 1);
    const float cut = lamps->count > most ? lamps->items[most].importance : 0;
    lens->lamp_count = lamps->count < most ? lamps->count : most;
    for (uint32_t i = 0; i < lens->lamp_count; i++) {
        const tr_lamp *lamp = &lamps->items[i];
        const tr_vec3 at = lamp->position;
        const float range = lamp->light.range;
        const float share = tr_smoothstep(0, FADE, 1 - cut / lamp->importance);
        lens->uniforms.lamp_places[i] = (tr_float4){at.x, at.y, at.z, 1 / (range * range)};
        lens->uniforms.lamp_lights[i] = tr_linear(lamp->light.color) * lamp->light.strength * share;
    }
    lens->uniforms.screen[2] = (float)lens->lamp_count;
}

void tr_lamps_gather(tr_lamps *lamps, tr_world *world, float moment, tr_lens *lens) {
    size_t count = 0;
    const tr_lit_node *lit = tr_lights_of(world, &count);
    lamps->count = 0;
    for (size_t i = 0; i < count; i++) {
        tr_lamp lamp = {.position = tr_pose_at(&world->nodes, lit[i].slot, moment).origin,
                        .light = lit[i].light};
        const float opacity = opacity_of(&world->nodes, lit[i].slot);
        lamp.importance = opacity * importance_of(lens, &lamp.light, lamp.position);
        if (!(lamp.importance > 0)) continue;
        const float seconds = lens->uniforms.eye[3];
        lamp.flame = opacity * tr_max(1 + lamp.light.flicker * flutter(lit[i].slot, seconds), 0);
        lamp.light.strength *= lamp.flame;
        TR_PUSH(*lamps, lamp);
    }
    choose(lamps, lens);
}
