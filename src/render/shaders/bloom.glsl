// With BLUR, blurs a level of the bloom into the next. Without, it gives the light that is laid over
// the picture. The bloom's alpha is how much of the neighbourhood glows.
VARYING vec2 place;

#ifdef VERTEX
void main() {
    gl_Position = vec4(square_corner(), 0.0, 1.0);
    place = 0.5 + 0.5 * gl_Position.xy;
}
#else
uniform sampler2D picture;

#ifdef BLUR
vec4 beside(float x, float y) {
    return texture(picture, place + vec2(x, y) / vec2(textureSize(picture, 0)));
}

void main() {
    pixel = 0.25 * (beside(0.9, 0.4) + beside(-0.4, 0.9) + beside(-0.9, -0.4) + beside(0.4, -0.9));
}
#else
// It levels off, so that a spark shows and a fire does not dazzle, and it leaves the middle of a
// wide glowing face its own colour.
void main() {
    vec4 bloom = texture(picture, place);
    float peak = max(bloom.r, max(bloom.g, bloom.b));
    float gain = 4.0 / (1.0 + 6.4 * peak) * (1.0 - smoothstep(0.4, 0.8, bloom.a));
    pixel = vec4(bloom.rgb * gain + dither() * min(200.0 * peak, 2.0), 0.0);
}
#endif
#endif
