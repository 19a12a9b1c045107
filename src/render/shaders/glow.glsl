// The light that a glowing shape gives to the bloom. That is smaller than the picture, so it looks
// up the picture's depth to find what is hidden.
VARYING vec4 clip;
VARYING vec4 shine;

#ifdef VERTEX
void main() {
    vec3 position = world_position();
    clip = gl_Position = vec4(position, 1.0) * to_clip;
    float excess = material.y - 0.5;
    float strength = color.a * excess / (excess + 0.15) * (1.0 - fog_at(distance(position, eye.xyz)));
    vec3 shown = color.rgb * corner_color.rgb;
    // A deeper hue, since adding it to the picture makes it paler.
    shine = vec4(shown * (0.4 + 0.6 * shown) * strength, color.a);
}
#else
uniform sampler2D picture;

void main() {
    vec3 painted = paint().rgb;
    float depth = depth_of(texture(picture, 0.5 + 0.5 * clip.xy / clip.w).r, depth_terms());
    pixel = clip.w < 1.008 * depth ? shine * vec4(painted, 1.0) : vec4(0.0);
}
#endif
