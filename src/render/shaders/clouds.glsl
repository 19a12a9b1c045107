// One sprite to a cloud: a row of round puffs on a flat base. Low ones look far, small and hazy.
VARYING vec2 place; // x from -1 to 1, and y up from the base
flat VARYING vec4 radii, middles;
flat VARYING vec4 lit; // with the opacity
flat VARYING vec4 shaded; // w: which side the sun is on

#ifdef VERTEX
void main() {
    vec4 random = instance_random(1u);
    float height = fract(0.3 + 0.4142136 * float(gl_InstanceID));
    float elevation = 0.035 + 0.62 * height * height;
    float bearing = 2.39996 * float(gl_InstanceID) + eye.w * (0.001 + 0.006 * elevation);
    float size = (0.095 + 0.15 * elevation) * (0.7 + 0.6 * random.x);
    vec2 corner = square_corner();
    place = vec2(corner.x, 0.34 + 0.38 * corner.y);
    place_on_sky(bearing, elevation, place * size * vec2(1.0, 0.85));

    float mirror = random.y < 0.5 ? -1.0 : 1.0;
    radii = vec4(0.2, 0.4, 0.28, 0.15) + 0.09 * instance_random(2u);
    middles = mirror * (vec4(-0.62, -0.22, 0.24, 0.6) + 0.1 * instance_random(3u));

    float daylight = max(horizon.r, max(horizon.g, horizon.b));
    vec3 sunlit = mix(horizon.rgb, (0.6 + 0.5 * sun_color.rgb) * min(1.1 * daylight, 1.0), 0.8);
    lit = vec4(sunlit, 0.5 + 0.45 * smoothstep(0.0, 0.2, elevation));
    shaded = vec4(mix(sunlit, mix(horizon.rgb, zenith.rgb, 0.5), 0.42),
                  dot(sun.xyz, vec3(-cos(bearing), 0.0, sin(bearing))));
}
#else
// Below 0 inside the puffs.
float outside(vec2 at) {
    vec4 across = at.x - middles, above = at.y - 0.42 * radii;
    vec4 each = sqrt(across * across + above * above) - radii;
    return min(min(each.x, each.y), min(each.z, each.w));
}

void main() {
    float puffs = outside(place), base = -place.y;
    float rounding = max(0.09 - abs(puffs - base), 0.0);
    float edge = max(puffs, base) + rounding * rounding / 0.36;
    float cover = clamp(-edge / max(0.012, 1.2 * fwidth(place.x)), 0.0, 1.0);
    float belly = smoothstep(0.0, -0.06, outside(place + vec2(0.1 * shaded.w, 0.17)));
    float light = clamp(1.0 - 0.45 * belly - 0.55 * smoothstep(0.25, 0.0, place.y), 0.0, 1.0);
    pixel = vec4(mix(shaded.rgb, lit.rgb, light), 1.0) * (cover * lit.a);
}
#endif
