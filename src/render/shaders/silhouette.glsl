// A shape in one flat colour. It is brought toward the eye, so that grass and the ground that it
// stands in do not count as hiding it.
flat VARYING vec4 tint;

#ifdef VERTEX
void main() {
    vec3 position = world_position();
    gl_Position = vec4(mix(position, eye.xyz, min(0.7 / distance(position, eye.xyz), 0.5)), 1.0) * to_clip;
    tint = vec4(color.rgb, 1.0) * color.a;
}
#else
void main() {
    paint();
    pixel = tint;
}
#endif
