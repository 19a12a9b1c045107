// One sprite to a star: many faint ones and a few bright.
VARYING vec2 place;
flat VARYING vec3 shine;

#ifdef VERTEX
void main() {
    vec4 random = instance_random(0u);
    float brightness = pow(random.z, 6.0);
    float radius = max(0.0016, 2.8 * up.w / screen.y) * (1.0 + 1.4 * brightness);
    place = square_corner();
    place_on_sky(6.2832 * random.x, asin(0.999 * random.y), place * radius);
    float twinkle = 0.85 + 0.15 * sin(eye.w * (1.0 + 3.0 * random.w) + 40.0 * random.x);
    shine = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), random.w) *
            ((0.4 + brightness) * twinkle * smoothstep(0.0, 0.2, random.y));
}
#else
void main() {
    float inside = max(1.0 - dot(place, place), 0.0);
    pixel = vec4(shine * inside * inside, 0.0);
}
#endif
