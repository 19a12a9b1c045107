// Lit shapes. With no TAPS, vertices are lit, not pixels, and fogged too unless faces are BROAD.
#if TAPS == 0 && !(defined(BROAD) || defined(TEXTURED) || defined(PAINTED) || defined(CUT_OUT) || defined(TWO_SIDED) || defined(EMISSIVE))
#define PLAIN // the vertices do everything
#endif
#if TAPS > 0 || defined(BROAD)
VARYING vec3 from_eye; // if BROAD, in lengths of the fog
#endif
#ifdef BROAD
flat VARYING vec4 air; // the fog's colour, and where it starts
#elif TAPS == 0 && !defined(PLAIN)
VARYING vec4 air; // the fog's colour, and how much there is
#endif
VARYING vec4 tint; // with the opacity
#ifdef TEXTURED
VARYING vec2 uv;
#endif
#if TAPS > 0
VARYING vec3 facing;
flat VARYING vec2 finish;
#endif
#if TAPS == 0 && defined(TWO_SIDED)
VARYING vec3 back_tint;
#endif
#ifdef EMISSIVE
flat VARYING vec3 emission;
#endif
#ifndef PLAIN
VARYING float openness; // to blobs, which fall most on what faces up
#endif

vec4 through_fog(vec4 surface, vec4 fog, float open) {
    vec4 seen = vec4(mix(surface.rgb, fog.rgb, fog.a), 1.0) * surface.a;
#ifndef BLENDED
    // An opaque pixel's alpha is free to hold how much light a blob may take from it.
    if (surface.a > 0.999) seen.a = open * dot(surface.rgb, vec3(0.35, 0.45, 0.2));
#endif
    return seen;
}

#ifdef VERTEX
#ifdef TEXTURED
// A texture that wraps round a shape repeats a whole number of times, to meet itself. A mesh, whose
// corners have no alpha, lays it from its origin, so that meshes side by side join.
vec2 texture_place() {
    if (material.z <= 0.0) return corner_uv;
    vec3 scale = vec3(length(axis_x), length(axis_y), length(axis_z));
    if (corner_color.a == 0.0)
        return (corner_position * scale) * mat2x3(sign(corner_u_span), sign(corner_v_span)) / material.z;
    vec2 repeats = vec2(length(corner_u_span * scale), length(corner_v_span * scale)) / material.z;
    if (corner_u_span.x * corner_u_span.z != 0.0) repeats.x = max(round(repeats.x), 1.0);
    return corner_uv * repeats;
}
#endif

void main() {
    vec3 position = world_position(), normal = world_normal();
    gl_Position = vec4(position, 1.0) * to_clip;
    vec3 away = position - eye.xyz;
    tint = vec4(to_linear(color.rgb * corner_color.rgb), color.a);
#ifdef TEXTURED
    uv = texture_place();
#endif
#ifdef EMISSIVE
    emission = coating.rgb;
#endif
#ifdef UNLIT
    tint.rgb = color.rgb * corner_color.rgb;
#elif TAPS > 0
    facing = normal;
    finish = material.xy;
    find_in_shadow_maps(position, normal);
#else
    vec2 finish = material.xy;
#ifdef PAINTED
    finish.x = 0.0; // the image would tint the sheen, and show where the vertices' colours hide it
#endif
#ifdef TWO_SIDED
    back_tint = shade(tint.rgb, position, -normal, normalize(-away), finish, 1.0);
#endif
    tint.rgb = shade(tint.rgb, position, normal, normalize(-away), finish, 1.0);
#endif
    float open = mix(0.3, 1.0, smoothstep(0.1, 0.7, normal.y)) * max(1.0 - material.y, 0.0);
#ifdef PLAIN
    tint = through_fog(tint, vec4(horizon.rgb, fog_at(length(away))), open);
#else
    openness = open;
#if TAPS > 0
    from_eye = away;
#elif defined(BROAD)
    from_eye = away * fog_and_depth.y;
    air = vec4(horizon.rgb, fog_and_depth.x * fog_and_depth.y);
#else
    air = vec4(horizon.rgb, fog_at(length(away)));
#endif
#endif
}
#elif defined(PLAIN)
void main() { pixel = tint; }
#else
uniform sampler2D picture, emission_map;

void main() {
#if TAPS > 0
    float range = length(from_eye);
    vec4 fog = vec4(horizon.rgb, fog_at(range));
#elif defined(BROAD)
    vec4 fog = vec4(air.rgb, fog_through(length(from_eye) - air.a));
#else
    vec4 fog = air;
#endif
    vec4 surface = tint;
#if TAPS == 0 && defined(TWO_SIDED)
    if (!gl_FrontFacing) surface.rgb = back_tint;
#endif
#ifdef EMISSION_MAPPED
    vec3 emitted = emission * texture(emission_map, paint_uv).rgb;
#elif defined(EMISSIVE)
    vec3 emitted = emission;
#endif
    vec4 painted = paint();
#ifdef BLENDED
    surface.a *= painted.a;
#endif
#if defined(PAINTED) && TAPS > 0 && !defined(UNLIT)
    surface.rgb *= to_linear(painted.rgb);
#elif defined(PAINTED)
    surface.rgb *= painted.rgb;
#endif
#ifdef TEXTURED
    vec3 detail = texture(picture, uv).rgb;
    surface.rgb *= TAPS > 0 ? to_linear(detail) : detail;
#endif
#if TAPS > 0 && !defined(UNLIT)
    float sunny = sunniness(range);
    vec3 normal = normalize(facing);
#ifdef TWO_SIDED
    if (!gl_FrontFacing) normal = -normal;
#endif
    surface.rgb = shade(surface.rgb, eye.xyz + from_eye, normal, from_eye / -range, finish, sunny);
#endif
#ifdef EMISSIVE
    surface.rgb = to_shown(to_linear(surface.rgb) + to_linear(emitted));
#endif
    pixel = through_fog(surface, fog, openness);
#if TAPS > 0
    pixel.rgb += dither();
#endif
}
#endif
