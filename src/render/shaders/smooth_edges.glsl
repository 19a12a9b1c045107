// Rounds off the steps in edges. A pixel is at a step if the picture changes across it both ways,
// so straight edges and thin lines stay sharp. In software, five texels cost less than two blends.
VARYING vec2 middle;
flat VARYING vec2 texel;
uniform sampler2D picture; // unfiltered

#ifdef VERTEX
void main() {
    gl_Position = vec4(square_corner(), 0.0, 1.0);
    middle = 0.5 + 0.5 * gl_Position.xy;
    texel = 1.0 / vec2(textureSize(picture, 0));
}
#else
vec3 color_at(float x, float y) { return texture(picture, middle + vec2(x, y)).rgb; }

void main() {
    vec3 west = color_at(-texel.x, 0.0), east = color_at(texel.x, 0.0);
    vec3 south = color_at(0.0, -texel.y), north = color_at(0.0, texel.y);
    float across = dot(abs(east - west), vec3(1.0)), along = dot(abs(north - south), vec3(1.0));
    float stepped = min(across, along) / (max(across, along) + 0.03);
    pixel = vec4(mix(color_at(0.0, 0.0), 0.25 * (west + east + south + north), 0.72 * stepped), 1.0);
}
#endif
