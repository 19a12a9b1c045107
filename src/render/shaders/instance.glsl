// A tr_corner of a mesh, and the tr_instance that places it.
#ifdef VERTEX
layout(location = 0) in vec3 corner_position;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec4 corner_color;
layout(location = 3) in vec2 corner_uv;
layout(location = 4) in vec3 corner_u_span;
layout(location = 5) in vec3 corner_v_span;
layout(location = 6) in vec3 axis_x;
layout(location = 7) in vec3 axis_y;
layout(location = 8) in vec3 axis_z;
layout(location = 9) in vec3 origin;
layout(location = 10) in vec4 color;
layout(location = 11) in vec3 material; // gloss, glow, texture size

vec3 world_position() { return mat3(axis_x, axis_y, axis_z) * corner_position + origin; }

// By cofactors, which stay right under uneven scale but point inward in a mirror.
vec3 world_normal() {
    mat3 cofactors = mat3(cross(axis_y, axis_z), cross(axis_z, axis_x), cross(axis_x, axis_y));
    return normalize(cofactors * corner_normal) * (dot(axis_x, cofactors[0]) < 0.0 ? -1.0 : 1.0);
}
#endif
