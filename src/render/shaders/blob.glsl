// Darkens whatever has been drawn inside a column, so a blob lies on ground of any shape.
// Its pixel, times the alpha that solid.glsl left there, is subtracted from the picture.
// `material` is a tr_blob's soft, reach and rise, and `color` has `square` in red.
VARYING vec3 from_eye;          // these two are in the column's space: from -1 to 1 across it,
flat VARYING vec3 eye_from_top; // and in metres upward
flat VARYING vec4 edge;         // the part of x and z that is straight, and 1 / the rest
flat VARYING vec4 blob;         // 1 / how much of a corner is soft, 1 / reach, 1 / rise, strength
flat VARYING vec4 lookup;       // the size of a texel of depth, and depth_terms

#ifdef VERTEX
void main() {
    vec3 position = world_position();
    gl_Position = vec4(position, 1.0) * to_clip;
    vec2 radii = vec2(length(axis_x), length(axis_z));
    mat3 inward = mat3(axis_x / (radii.x * radii.x), vec3(0.0, 1.0, 0.0), axis_z / (radii.y * radii.y));
    from_eye = (position - eye.xyz) * inward;
    eye_from_top = (eye.xyz - origin - axis_y) * inward;

    vec2 soft = min(material.x / radii, 1.0), straight = (1.0 - soft) * color.r;
    edge = vec4(straight, 1.0 / (1.0 - straight));
    float core = (1.0 - max(soft.x, soft.y)) * (1.0 - color.r);
    float strength = color.a * (1.0 - fog_at(distance(origin + axis_y, eye.xyz)));
    blob = vec4(1.0 / vec3(1.0 - core * core, material.y, max(material.z, 0.01)), strength);
    lookup = vec4(1.0 / screen.xy, depth_terms());
}
#else
uniform sampler2D picture;

void main() {
    float depth = depth_of(texture(picture, gl_FragCoord.xy * lookup.xy).r, lookup.zw);
    vec3 at = eye_from_top + from_eye * (depth * gl_FragCoord.w);
    vec2 aside = max(abs(at.xz) - edge.xy, 0.0) * edge.zw;
    float within = smoothstep(0.0, 1.0, (1.0 - dot(aside, aside)) * blob.x);
    float below = clamp(-1.6 * at.y * blob.z, 0.0, 1.0) * clamp(1.0 + at.y * blob.y, 0.0, 1.0);
    pixel = vec4(0.4, 0.36, 0.26, 1.0) * (blob.w * within * below);
}
#endif
