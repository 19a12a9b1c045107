// How a frame is seen, by the camera and by the sun. Nothing here uses GL.
#ifndef TR_RENDER_LENS_H
#define TR_RENDER_LENS_H

#include "render/axes.h"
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

// Four planes, one to a lane, that face inward. A normal is 1 long, or 0 to admit everything.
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

TR_INLINE tr_float4 tr_planes_along(const tr_planes *planes, tr_float4 v) {
    return planes->x * v[0] + planes->y * v[1] + planes->z * v[2];
}

TR_INLINE tr_float4 tr_planes_reach(const tr_planes *planes, const tr_axes *box) {
    return tr_magnitudes(tr_planes_along(planes, box->x)) +
           tr_magnitudes(tr_planes_along(planes, box->y)) +
           tr_magnitudes(tr_planes_along(planes, box->z));
}

// How far a point is inside each of a volume's planes.
typedef struct tr_depths {
    tr_float4 sides, ends;
} tr_depths;

TR_INLINE tr_depths tr_depths_in(const tr_volume *volume, tr_float4 point) {
    return (tr_depths){tr_planes_along(&volume->sides, point) + volume->sides.offset,
                       tr_planes_along(&volume->ends, point) + volume->ends.offset};
}

TR_INLINE bool tr_all_at_least(tr_depths depths, float least) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    const halves both = (halves)((depths.sides >= least) & (depths.ends >= least));
    return (both[0] & both[1]) == UINT64_MAX;
}

// Only a box near a plane needs more than its middle and tr_box_radius, which shear can leave short
// by the root of 3. False for a box that holds a NaN.
TR_INLINE bool tr_volume_touches(const tr_volume *volume, const tr_axes *box, float radius) {
    const tr_depths middle = tr_depths_in(volume, box->origin);
    if (!tr_all_at_least(middle, -1.75f * radius)) return false;
    return tr_all_at_least(middle, 0) ||
           tr_all_at_least((tr_depths){middle.sides + tr_planes_reach(&volume->sides, box),
                                       middle.ends + tr_planes_reach(&volume->ends, box)},
                           0);
}

TR_INLINE bool tr_lens_sees(const tr_lens *lens, const tr_bounds *bounds) {
    const tr_axes box = tr_axes_of(bounds);
    return tr_volume_touches(&lens->seen, &box, tr_box_radius(&box));
}

#endif
