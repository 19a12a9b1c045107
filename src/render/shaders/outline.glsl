// A shape in one flat colour, moved across the screen: material.z pixels, material.x of a turn
// round from the right.
flat VARYING vec4 tint;

#ifdef VERTEX
void main() {
    float angle = 6.283185 * material.x;
    gl_Position = vec4(world_position(), 1.0) * to_clip;
    gl_Position.xy += vec2(cos(angle), sin(angle)) * (2.0 * material.z * gl_Position.w) / screen.xy;
    tint = vec4(color.rgb, 1.0) * color.a;
}
#else
void main() {
    paint();
    pixel = tint;
}
#endif
