#include "render/lens.h"

#include "scene/scenery/terrain.h"
#include "scene/world.h"

#define NEAR_CASCADE 0.38f // of the shadow distance
#define GAMMA 2.2f         // as in common.glsl

static tr_float4 four(tr_vec3 v, float w) { return (tr_float4){v.x, v.y, v.z, w}; }

// A matrix row that gives how far along `axis` a point lies from `origin`.
static tr_float4 measure(tr_vec3 axis, tr_vec3 origin) { return four(axis, -tr_dot(axis, origin)); }

static tr_float4 in_metres(tr_float4 plane) {
    const float length = tr_length(tr_to_vec3(plane));
    return length > 0 ? plane / length : plane;
}

static tr_planes planes_of(tr_float4 a, tr_float4 b, tr_float4 c, tr_float4 d) {
    a = in_metres(a), b = in_metres(b), c = in_metres(c), d = in_metres(d);
    return (tr_planes){{a[0], b[0], c[0], d[0]},
                       {a[1], b[1], c[1], d[1]},
                       {a[2], b[2], c[2], d[2]},
                       {a[3], b[3], c[3], d[3]}};
}

static tr_planes sides_of(const tr_float4 rows[4]) {
    return planes_of(rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]);
}

static void aim_camera(tr_lens *lens) {
    const tr_view *view = &lens->view;
    const tr_float4 depth = measure(view->forward, view->eye), one = {0, 0, 0, 1};
    const float range = view->far - view->near;
    const float slope = (view->far + view->near) / range,
                shift = -2 * view->far * view->near / range;
    tr_uniforms *uniforms = &lens->uniforms;
    tr_float4 *rows = uniforms->to_clip;
    rows[0] = measure(view->right, view->eye) / view->slope.x;
    rows[1] = measure(view->up, view->eye) / view->slope.y;
    rows[2] = depth * slope + one * shift;
    rows[3] = depth;
    lens->seen = (tr_volume){
        sides_of(rows), planes_of(depth - one * view->near, one * view->far - depth, one, one)};

    uniforms->eye = four(view->eye, 0);
    uniforms->right = four(view->right, view->slope.x);
    uniforms->up = four(view->up, view->slope.y);
    uniforms->forward = four(view->forward, 0);
    uniforms->screen = (tr_float4){view->size.x, view->size.y, 0, 0};
    // Fog is complete before the far plane could show an edge.
    const float fog_end = lens->fog_end = tr_min(lens->sky.fog.max, view->far);
    const float fog_start = lens->sky.fog.min * fog_end / lens->sky.fog.max;
    uniforms->fog_and_depth = (tr_float4){fog_start, 1 / (fog_end - fog_start), slope, shift};
}

// The map covers the smallest ball round what is seen within `reach`. A ball keeps its size as the
// camera turns, and this one moves by whole texels, so the edges of shadows never crawl.
static void aim_cascade(tr_lens *lens, int cascade, float reach) {
    const tr_view *view = &lens->view;
    const float spread = tr_length(tr_v3(view->slope.x, view->slope.y, 0));
    const float secant = sqrtf(1 + spread * spread);
    const float radius = spread < 1 ? reach * secant / 2 : reach * spread / secant;
    const tr_vec3 center =
        tr_add(view->eye, tr_scale(view->forward, spread < 1 ? radius : reach / secant));

    const tr_quat to_sun = tr_quat_facing(lens->sky.sun);
    const tr_vec3 axes[] = {tr_rotate(to_sun, tr_v3(1, 0, 0)), tr_rotate(to_sun, tr_v3(0, 1, 0))};
    const float texel = 2 * radius / (float)lens->shadow_side;
    tr_float4 *rows = lens->uniforms.to_shadow[cascade];
    for (int i = 0; i < 2; i++)
        rows[i] = four(axes[i], -floorf(tr_dot(axes[i], center) / texel) * texel) / radius;
    rows[2] = measure(lens->sky.sun, center) / (-2 * radius);
    rows[3] = (tr_float4){0, 0, 0, 1};
    // However far toward the sun a thing is, it casts.
    lens->shadowing[cascade] =
        (tr_volume){sides_of(rows), planes_of(rows[3] / 2 - rows[2], rows[3], rows[3], rows[3])};
    lens->uniforms.shadow_texel[cascade] = texel;
}

static tr_float4 shown(tr_color color) { return (tr_float4){color.r, color.g, color.b, 1}; }

tr_float4 tr_linear(tr_color color) {
    return (tr_float4){tr_pow(tr_max(color.r, 0), GAMMA), tr_pow(tr_max(color.g, 0), GAMMA),
                       tr_pow(tr_max(color.b, 0), GAMMA), 0};
}

// Light from a sky's own colours would dye everything, so it is taken part of the way to grey.
static tr_float4 paler(tr_float4 light) {
    const float grey = 0.3f * light[0] + 0.5f * light[1] + 0.2f * light[2];
    return light + (grey - light) * 0.35f;
}

// Weighed so that, under the default sky, what faces up shows the colour it was given.
static void set_light(tr_uniforms *uniforms, const tr_sky *sky) {
    const tr_float4 horizon = tr_linear(sky->horizon);
    uniforms->sun = four(sky->sun, 0);
    uniforms->zenith = shown(sky->zenith);
    uniforms->horizon = shown(sky->horizon);
    uniforms->sun_color = shown(sky->sunlight);
    uniforms->sunlight = tr_linear(sky->sunlight) * (0.98f * sky->sun_strength);
    uniforms->light_above = paler(tr_linear(sky->zenith) * 0.4f + horizon * 0.32f) * sky->ambient;
    uniforms->light_below = paler(tr_linear(sky->ground) * 0.6f + horizon * 0.1f) * sky->ambient;
}

static void set_water(tr_uniforms *uniforms, const tr_water *water) {
    uniforms->shallow = shown(water->shallow);
    uniforms->deep = shown(water->deep);
    uniforms->foam = shown(water->foam);
    uniforms->foam[3] = TR_SHORE_WIDTHS;
    uniforms->current = (tr_float4){water->flow.x, water->flow.y, water->waves, 1 / water->ripples};
}

tr_lens tr_lens_of(const tr_world *world, float moment, tr_quality quality, int width, int height) {
    static const int shadow_sides[TR_QUALITY_COUNT] = {0, 1024, 2048};
    const tr_camera camera = tr_camera_at(world, moment);
    tr_lens lens = {
        .quality = quality,
        .view = tr_view_of(&camera, width, height),
        .target = camera.target,
        .sky = world->sky,
        .water = world->water.depth > 0 ? &world->water : NULL,
        .shadow_side = shadow_sides[quality],
    };
    aim_camera(&lens);
    set_light(&lens.uniforms, &lens.sky);
    if (lens.water) set_water(&lens.uniforms, lens.water);
    lens.uniforms.eye[3] = tr_to_seconds(world->time) - (1 - moment) * tr_delta(world);
    if (lens.shadow_side == 0) return lens;
    aim_cascade(&lens, 0, NEAR_CASCADE * lens.sky.shadow_distance);
    aim_cascade(&lens, 1, lens.sky.shadow_distance);
    lens.uniforms.shadow_texel[2] = 1 / (float)lens.shadow_side;
    lens.uniforms.shadow_texel[3] = lens.sky.shadow_distance;
    return lens;
}
