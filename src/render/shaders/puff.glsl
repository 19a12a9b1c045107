// A soft disc on a square that faces the camera. One that glows adds its light.
VARYING vec2 place;
flat VARYING vec4 tint; // premultiplied

#ifdef VERTEX
void main() {
    gl_Position = vec4(world_position(), 1.0) * to_clip;
    place = 2.0 * corner_position.xz;
    vec3 lit = to_shown(to_linear(color.rgb) * (light_above.rgb + 0.7 * sunlight.rgb));
    tint = material.y > 0.0 ? vec4(1.3 * color.rgb, 0.0) : vec4(lit, 1.0);
    tint *= color.a * (1.0 - fog_at(distance(origin, eye.xyz)));
}
#else
void main() {
    float inside = max(1.0 - dot(place, place), 0.0);
    pixel = tint * (tint.a > 0.0 ? smoothstep(0.0, 0.8, inside) : inside * inside);
}
#endif
