// Sunlight, skylight, lamps and shadows. TAPS is how often the shadow map is read.
const float blur = TAPS > 1 ? 3.0 : 0.0; // of a shadow's edge, in texels

// It wraps a little way round a shape, as light from a wide flame and the walls nearby would.
// That ends by how far the lamp is behind a surface, which is the same all over a flat one. Going
// by the angle would leave a dark spot, in a ring of light, on the far side of a wall from a lamp.
vec3 lamplight(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
#ifdef LAMPS
    for (int lamp = 0; lamp < int(screen.z); lamp++) {
        vec3 toward = lamp_places[lamp].xyz - position;
        float square = dot(toward, toward) + 0.01, part = square * lamp_places[lamp].w;
        float within = max(1.0 - part, 0.0);
        float height = dot(normal, toward);
        float facing = 0.3 * clamp(0.6 + 1.2 * height, 0.0, 1.0) + 0.7 * max(height, 0.0) * inversesqrt(square);
        sum += lamp_lights[lamp].rgb * (facing * within * within / (0.3 + 4.0 * part));
    }
#endif
    return sum;
}

// `finish` is gloss and glow, and `sunny` is 0 in shadow.
vec3 shade(vec3 albedo, vec3 position, vec3 normal, vec3 toward_eye, vec2 finish, float sunny) {
    float sunward = dot(normal, sun.xyz);
    vec3 ambient = mix(light_below.rgb, light_above.rgb, 0.6 + 0.4 * normal.y);
    // A fill from beside the camera gives form to what the sun does not reach.
    float fill = 1.0 + 0.4 * dot(normal.xz, right.xz + vec2(-right.z, right.x));
    vec3 light = ambient * fill + sunlight.rgb * (max(sunward, 0.0) * sunny);
    light += lamplight(position, normal);

    float gloss = clamp(finish.x, 0.0, 1.0);
    float tightness = TAPS > 0 ? 8.0 + 150.0 * gloss * gloss : 8.0;
    float aligned = max(dot(normal, normalize(sun.xyz + toward_eye)), 0.0);
    float highlight = aligned / (tightness - (tightness - 1.0) * aligned);
    highlight *= highlight * (TAPS > 0 ? 1.2 : 0.3) * sunny * clamp(4.0 * sunward, 0.0, 1.0);
    float grazing = 1.0 - abs(dot(normal, toward_eye));
    grazing *= grazing;
    vec3 sheen = sunlight.rgb * highlight + ambient * (0.03 + 0.8 * grazing * grazing);
    return to_shown(albedo * (light + finish.y) + sheen * gloss);
}

#if TAPS > 0
VARYING vec3 in_near_map, in_far_map;

#ifdef VERTEX
// Lifting the point off its surface by as far as the taps reach keeps it from shading itself.
vec3 in_shadow_map(int cascade, vec3 position, vec3 normal) {
    float slant = length(cross(normal, sun.xyz));
    vec3 lift = (normal * (0.3 + (blur + 1.4) * slant) + sun.xyz * 0.7) * shadow_texel[cascade];
    return (vec4(position + lift, 1.0) * to_shadow[cascade]).xyz;
}

void find_in_shadow_maps(vec3 position, vec3 normal) {
#ifdef TWO_SIDED
    if (dot(normal, sun.xyz) < 0.0) normal = -normal;
#endif
    in_near_map = in_shadow_map(0, position, normal);
    in_far_map = in_shadow_map(1, position, normal);
}
#else
uniform sampler2DArrayShadow shadow_map;

float sunniness(float range) {
    bool is_near = dot(in_near_map.xy, in_near_map.xy) < 0.96 && abs(in_near_map.z) < 0.5;
    vec3 at = (is_near ? in_near_map : in_far_map) * 0.5 + 0.5;
    float sum = 0.0;
    for (int tap = 0; tap < TAPS; tap++) { // a spiral that covers a disc evenly
        float angle = 2.4 * float(tap), reach = sqrt((float(tap) + 0.5) / float(TAPS));
        vec2 aside = vec2(cos(angle), sin(angle)) * (reach * blur * shadow_texel.z);
        sum += texture(shadow_map, vec4(at.xy + aside, is_near ? 0.0 : 1.0, at.z));
    }
    return mix(sum / float(TAPS), 1.0, smoothstep(0.8, 1.0, range / shadow_texel.w));
}
#endif
#endif
