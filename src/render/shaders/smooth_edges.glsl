// Blurs each pixel along the edge that runs through it, if one does.
VARYING vec2 uv;

#ifdef VERTEX
void main() {
    gl_Position = vec4(square_corner(), 0.0, 1.0);
    uv = square_corner() * 0.5 + 0.5;
}
#else
uniform sampler2D picture;

vec3 color_at(vec2 pixels) { return textureLod(picture, uv + pixels / screen.xy, 0.0).rgb; }
float brightness_at(float x, float y) { return dot(color_at(vec2(x, y)), vec3(0.3, 0.55, 0.15)); }

void main() {
    float rising = brightness_at(0.5, 0.5) - brightness_at(-0.5, -0.5);
    float falling = brightness_at(0.5, -0.5) - brightness_at(-0.5, 0.5);
    vec2 along = vec2(falling - rising, falling + rising);
    float contrast = length(along);
    // The nearer an edge is to level or upright, the longer its steps are.
    along /= min(abs(along.x), abs(along.y)) + 0.5 * contrast + 1e-4;
    along *= 0.6 * smoothstep(0.02, 0.08, contrast);
    pixel = vec4(0.5 * (color_at(along) + color_at(-along)), 1.0);
}
#endif
