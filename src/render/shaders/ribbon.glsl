// An unlit strip with a paler core and soft edges.
VARYING vec2 across;
VARYING vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_across;
layout(location = 2) in vec4 color;

void main() {
    gl_Position = vec4(position, 1.0) * to_clip;
    across = corner_across;
    tint = clamp(color, 0.0, 1.0);
    tint.a *= 1.0 - fog_at(distance(position, eye.xyz));
}
#else
void main() {
    float inside = max(across.y - abs(across.x), 0.0);
    float cover = min(inside / max(0.3 * across.y, fwidth(across.x) + 1e-6), 1.0);
    float core = smoothstep(0.4, 1.0, inside / max(across.y, 1e-6));
    pixel = vec4(mix(tint.rgb, vec3(1.0), 0.35 * core), 1.0) * (tint.a * cover);
}
#endif
