// How a frame is seen, by the camera and by the sun. Nothing here uses GL.
#ifndef TR_RENDER_LENS_H
#define TR_RENDER_LENS_H

#include "core/simd.h"
#include "render/quality.h"

#include <troupe/camera.h>
#include <troupe/scenery.h>

enum { TR_CASCADES = 2 };   // shadow maps: a sharp one nearby, and one for the rest
enum { TR_MAX_LAMPS = 16 }; // that light one frame, as in common.glsl

// The `Frame` block of common.glsl, which says what each field is.
typedef struct tr_uniforms {
    tr_float4 to_clip[4], to_shadow[TR_CASCADES][4];
    tr_float4 eye, right, up, forward, sun;
    tr_float4 zenith, horizon, sun_color;
    tr_float4 sunlight, light_above, light_below;
    tr_float4 fog_and_depth, shadow_texel, screen;
    tr_float4 shallow, deep, foam, current;
    tr_float4 lamp_places[TR_MAX_LAMPS], lamp_lights[TR_MAX_LAMPS];
} tr_uniforms;

// Four planes, one to a lane, that face inward.
typedef struct tr_planes {
    tr_float4 x, y, z, offset;
} tr_planes;

typedef struct tr_volume {
    tr_planes sides, ends;
} tr_volume;

// A box that may be turned and sheared. Its axes reach from its middle to its faces.
typedef tr_matrix tr_bounds;

typedef struct tr_lens {
    tr_quality quality;
    tr_view view;
    tr_vec3 target; // of the camera
    tr_sky sky;
    float fog_end;
    uint32_t lamp_count;
    const tr_water *water; // or NULL
    int shadow_side;       // of each map, in texels; 0 for none
    tr_volume seen, shadowing[TR_CASCADES];
    tr_uniforms uniforms;
} tr_lens;

tr_lens tr_lens_of(const tr_world *world, float moment, tr_quality quality, int width, int height);
tr_float4 tr_linear(tr_color color);

TR_INLINE tr_vec3 tr_least(tr_vec3 a, tr_vec3 b) {
    return tr_v3(tr_min(a.x, b.x), tr_min(a.y, b.y), tr_min(a.z, b.z));
}

TR_INLINE tr_vec3 tr_greatest(tr_vec3 a, tr_vec3 b) {
    return tr_v3(tr_max(a.x, b.x), tr_max(a.y, b.y), tr_max(a.z, b.z));
}

TR_INLINE tr_float4 tr_planes_along(const tr_planes *planes, tr_vec3 v) {
    return planes->x * v.x + planes->y * v.y + planes->z * v.z;
}

TR_INLINE tr_float4 tr_planes_reach(const tr_planes *planes, tr_vec3 axis) {
    const tr_float4 v = tr_planes_along(planes, axis);
    return (tr_float4){fabsf(v[0]), fabsf(v[1]), fabsf(v[2]), fabsf(v[3])};
}

// False for bounds that hold a NaN.
TR_INLINE bool tr_planes_admit(const tr_planes *planes, const tr_bounds *bounds) {
    const tr_float4 inside = tr_planes_along(planes, bounds->origin) + planes->offset +
                             tr_planes_reach(planes, bounds->x) +
                             tr_planes_reach(planes, bounds->y) +
                             tr_planes_reach(planes, bounds->z);
    return (inside[0] >= 0) & (inside[1] >= 0) & (inside[2] >= 0) & (inside[3] >= 0);
}

TR_INLINE bool tr_volume_touches(const tr_volume *volume, const tr_bounds *bounds) {
    return tr_planes_admit(&volume->sides, bounds) && tr_planes_admit(&volume->ends, bounds);
}

#endif
