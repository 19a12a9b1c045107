// Rounds off the steps in edges. A pixel is at a step if the picture changes across it both ways,
// so straight edges and thin lines stay sharp. In software, five texels cost less than two blends.
#ifdef VERTEX
void main() { gl_Position = vec4(square_corner(), 0.0, 1.0); }
#else
uniform sampler2D picture;

vec3 color_at(int x, int y) {
    ivec2 at = ivec2(gl_FragCoord.xy) + ivec2(x, y);
    return texelFetch(picture, clamp(at, ivec2(0), textureSize(picture, 0) - 1), 0).rgb;
}

void main() {
    vec3 west = color_at(-1, 0), east = color_at(1, 0), south = color_at(0, -1), north = color_at(0, 1);
    float across = dot(abs(east - west), vec3(1.0)), along = dot(abs(north - south), vec3(1.0));
    float stepped = min(across, along) / (max(across, along) + 0.03);
    pixel = vec4(mix(color_at(0, 0), 0.25 * (west + east + south + north), 0.72 * stepped), 1.0);
}
#endif
