// Darkens whatever has been drawn inside a column, so a blob lies on ground of any shape.
// Its pixel, times the alpha that solid.glsl left there, is subtracted from the picture.
VARYING vec3 from_eye;
flat VARYING vec3 eye_from_top; // of the column
flat VARYING vec4 blob;         // 1 / its radii in x and z, 1 / its rise, and its strength

#ifdef VERTEX
void main() {
    vec3 position = world_position();
    gl_Position = vec4(position, 1.0) * to_clip;
    from_eye = position - eye.xyz;
    eye_from_top = eye.xyz - origin - axis_y;
    float strength = color.a * (1.0 - fog_at(length(eye_from_top)));
    blob = vec4(1.0 / vec3(axis_x.x, axis_z.z, max(material.z, 0.01)), strength);
}
#else
uniform sampler2D picture;

void main() {
    float stored = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).r * 2.0 - 1.0;
    float depth = fog_and_depth.w / (stored - fog_and_depth.z);
    vec3 at = eye_from_top + from_eye * (depth * gl_FragCoord.w);
    vec2 aside = at.xz * blob.xy;
    float within = smoothstep(1.0, 0.3, dot(aside, aside));
    float below = clamp(-2.0 * at.y * blob.z, 0.0, 1.0) * clamp(1.0 + at.y / 14.0, 0.0, 1.0);
    pixel = vec4(0.4, 0.36, 0.26, 1.0) * (blob.w * within * below);
}
#endif
