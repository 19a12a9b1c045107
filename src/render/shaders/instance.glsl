// A tr_corner of a shape or a tr_model_vertex, and the tr_instance that places it.
#if defined(PAINTED) || defined(EMISSION_MAPPED)
#define MAPPED
VARYING vec2 paint_uv;
#endif
#ifdef CUT_OUT
VARYING float coverage;
flat VARYING float cutoff;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 corner_position;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec4 corner_color;
layout(location = 3) in vec2 corner_uv;
#ifdef SKINNED
layout(location = 4) in vec4 corner_joints; // in 255ths
layout(location = 5) in vec4 corner_weights; // the heaviest first
layout(location = 6) in float first_bone;
#else
layout(location = 4) in vec3 corner_u_span;
layout(location = 5) in vec3 corner_v_span;
layout(location = 6) in vec3 axis_x;
layout(location = 7) in vec3 axis_y;
layout(location = 8) in vec3 axis_z;
layout(location = 9) in vec3 origin;
#endif
layout(location = 10) in vec4 color;
layout(location = 11) in vec3 material; // gloss, glow, texture size
layout(location = 12) in vec4 coating;  // of a model's whole mesh: its emission, and its cutoff

#ifdef SKINNED
uniform sampler2D bones; // 256 across, each as three rows of a matrix
vec3 axis_x, axis_y, axis_z, origin;

void follow_bones() {
    mat3x4 rows = mat3x4(0.0);
    vec4 joints = corner_joints * 255.0 + (first_bone + 0.5), weights = corner_weights;
    do {
        int bone = int(joints.x);
        ivec2 at = ivec2((bone & 255) * 3, bone >> 8);
        rows += weights.x * mat3x4(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0),
                                   texelFetch(bones, at + ivec2(2, 0), 0));
        joints = joints.yzwx;
        weights = vec4(weights.yzw, 0.0);
    } while (weights.x > 0.0);
    mat4x3 columns = transpose(rows);
    axis_x = columns[0], axis_y = columns[1], axis_z = columns[2], origin = columns[3];
}
#endif

// Call it once, and first: it also passes on what the fragments need.
vec3 world_position() {
#ifdef SKINNED
    follow_bones();
#endif
#ifdef MAPPED
    paint_uv = corner_uv;
#endif
#ifdef CUT_OUT
    coverage = corner_color.a;
    cutoff = coating.a;
#endif
    return mat3(axis_x, axis_y, axis_z) * corner_position + origin;
}

// By cofactors, which stay right under uneven scale but point inward in a mirror.
vec3 world_normal() {
    mat3 cofactors = mat3(cross(axis_y, axis_z), cross(axis_z, axis_x), cross(axis_x, axis_y));
    return normalize(cofactors * corner_normal) * (dot(axis_x, cofactors[0]) < 0.0 ? -1.0 : 1.0);
}
#else
uniform sampler2D paint_map;

// A model's colour here, as shown, or white. It discards the fragment if that is cut out.
vec4 paint() {
    vec4 found = vec4(1.0);
#ifdef PAINTED
    found = texture(paint_map, paint_uv);
#endif
#ifdef CUT_OUT
    found.a *= coverage;
    if (found.a < cutoff) discard;
#endif
    return found;
}
#endif
