// Depth as the sun sees it. What is nearer the sun than the map begins is pressed onto its front.
#ifdef VERTEX
void main() {
    gl_Position = vec4(world_position(), 1.0) * to_shadow[CASCADE];
    gl_Position.z = max(gl_Position.z, -1.0);
}
#else
void main() { pixel = paint(); }
#endif
