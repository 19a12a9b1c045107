// Water. Its light is found at the vertices on every tier, and pixels only draw the pattern: four
// long swells, which bend four short ripples. terrain.h says what a corner's colour holds.
VARYING vec4 swell, ripple; // phases, in turns
VARYING vec4 body;          // its colour in the sun; w: foam widths from the bank
VARYING vec2 air;           // fog, and how nearly it mirrors the sun
flat VARYING vec3 froth;
flat VARYING vec4 fog_and_time;
#if TAPS > 0
VARYING float range;
flat VARYING vec3 shadow_tint;
#endif

// Nearly a cosine.
vec4 wave(vec4 turns) {
    vec4 saw = abs(2.0 * fract(turns) - 1.0);
    return saw * saw * (6.0 - 4.0 * saw) - 1.0;
}

#ifdef VERTEX
void main() {
    const vec3 level = vec3(0.0, 1.0, 0.0);
    vec3 position = world_position();
    vec2 at = (position.xz - current.xy * eye.w) * current.w;
    swell = at.x * vec4(0.13, -0.19, 0.07, 0.31) + at.y * vec4(0.17, 0.11, -0.29, 0.05) +
            eye.w * vec4(0.09, 0.12, 0.07, -0.1);
    ripple = at.x * vec4(0.21, -0.33, 0.52, -0.09) + at.y * vec4(0.83, 0.71, 0.37, 1.27) +
             eye.w * vec4(0.11, -0.14, 0.17, -0.07);
    position.y -= current.z * (0.5 + 0.25 * dot(wave(swell).xy, vec2(1.0)));
    gl_Position = vec4(position, 1.0) * to_clip;

    float away = distance(position, eye.xyz);
    vec3 toward_eye = (eye.xyz - position) / away;
    vec3 albedo = to_linear(mix(shallow.rgb, deep.rgb, smoothstep(0.0, 1.0, corner_color.r)));
    vec3 sky = mix(horizon.rgb, zenith.rgb, 0.25);
    float mirror = 0.6 * pow(1.0 - clamp(toward_eye.y, 0.0, 0.999), 6.0);
    body = vec4(mix(shade(albedo, position, level, level, vec2(0.0), 1.0), sky, mirror), corner_color.g * foam.w);
    froth = shade(to_linear(foam.rgb), position, level, level, vec2(0.0), 1.0);
    fog_and_time = vec4(horizon.rgb, eye.w);
    float sunward = max(dot(reflect(-toward_eye, level), sun.xyz), 0.0);
    air = vec2(fog_at(away), sunward * sunward);
#if TAPS > 0
    range = away;
    shadow_tint = shade(vec3(0.4), position, level, level, vec2(0.0), 0.25) /
                  max(shade(vec3(0.4), position, level, level, vec2(0.0), 1.0), 0.001);
    find_in_shadow_maps(position, level);
#endif
}
#else
// From 0 to 1 as `value` rises through 0, over about a pixel.
float past(float value, float pixel_size) { return clamp(0.5 + value / pixel_size, 0.0, 1.0); }

void main() {
    vec4 swells = wave(swell), ripples = wave(ripple + 0.3 * swells.yzwx);
    float pixel_size = fwidth(ripple.x), clear = clamp(1.3 - 5.0 * pixel_size, 0.0, 1.0);
    float height = dot(swells, vec4(0.25)), crest = dot(ripples, vec4(0.25));
    float edge = 0.01 + 2.0 * pixel_size;

    // Broad bands of light and dark, thin wavy lines where a swell is high, and glints on crests.
    float lines = past(0.11 * height + 0.06 * swells.w - 0.015 - abs(crest - 0.2), edge) * min(0.1 / edge, 1.0);
    float glints = past(crest + 0.2 * ripples.w * swells.x - 0.88 + 0.25 * air.y, edge);
    float white = clear * max(0.09 * past(crest - 0.2, edge) + 0.34 * lines, 0.8 * glints);
    vec3 color = body.rgb * (1.0 + clear * (0.06 * height - 0.045 * past(-0.25 - crest, edge)));

    // A ragged rim, and a line that washes in toward it.
    float bank = body.w + clear * (0.3 * crest + 0.35 * height), rim = fwidth(body.w) + 0.03;
    float wash = abs(fract(0.45 * bank + 0.16 * fog_and_time.w) - 0.5) / 0.45;
    float line = past(0.17 * (1.0 + ripples.z) - 0.06 - wash, rim) * clamp(1.0 - 0.28 * bank, 0.0, 1.0);
    white = max(max(white, line), 0.92 * past(1.0 - bank, rim));

    color = mix(color, froth, white);
#if TAPS > 0
    color *= mix(shadow_tint, vec3(1.0), sunniness(range));
#endif
    // As in solid.glsl, alpha is how much light a blob may take.
    pixel = vec4(mix(color, fog_and_time.rgb, air.x), dot(color, vec3(0.1, 0.35, 0.5)));
}
#endif
