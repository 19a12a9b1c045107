// Comes before every shader. Light is linear; the sky, fog and blending work on colours as shown.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArrayShadow;

// tr_uniforms, in lens.h. Its matrices are stored by rows, so points multiply from the left.
// In software, each number that a pixel reads here costs a third as much as filling it, and a flat
// varying costs nothing. So the shaders of the low tier read it only at their vertices.
layout(std140) uniform Frame {
    mat4 to_clip;
    mat4 to_shadow[2];
    vec4 eye;       // w: the world's time, in seconds
    vec4 right, up; // w: half of what is seen that way at a distance of 1
    vec4 forward;
    vec4 sun;                                // the direction toward it
    vec4 zenith, horizon, sun_color;         // as shown
    vec4 sunlight, light_above, light_below; // linear
    vec4 fog_and_depth; // where fog starts, 1 / its length, and the projection's two depth terms
    vec4 shadow_texel;  // in metres for each map, and as a part of one; w: the shadow distance
    vec4 screen;        // its size in pixels; z: how many lamps there are
    vec4 shallow, deep, foam; // as shown; foam.w: TR_SHORE_WIDTHS
    vec4 current;             // the water's flow, the depth of its waves, and ripples to a metre
    vec4 lamp_places[16];     // w: 1 / the square of the range
    vec4 lamp_lights[16];     // linear
};

vec3 to_linear(vec3 shown) { return pow(shown, vec3(2.2)); }

// Colours below the knee pass unchanged. Above it they level off with their hue kept, and only
// what is far too bright turns white.
vec3 to_shown(vec3 light) {
    const float knee = 0.8, room = 1.0 - knee;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float level = 1.0 - room * room / (peak - knee + room);
    float lost = peak - level;
    vec3 kept = mix(light * (level / peak), vec3(level), lost * lost / (lost * lost + 12.0));
    return pow(max(kept, 0.0), vec3(1.0 / 2.2));
}

// By the part of the fog's length that is passed through.
float fog_through(float part) {
    float depth = clamp(part, 0.0, 1.0);
    return depth * (2.0 - depth);
}

float fog_at(float range) { return fog_through((range - fog_and_depth.x) * fog_and_depth.y); }

// Metres ahead of the eye, from what a depth buffer holds.
vec2 depth_terms() { return 0.5 * vec2(fog_and_depth.w, 1.0 + fog_and_depth.z); }
float depth_of(float stored, vec2 terms) { return terms.x / (stored - terms.y); }

#ifdef VERTEX
#define VARYING out

// From -1 to 1, for a strip of four vertices.
vec2 square_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }

// Four numbers from 0 to 1 that belong to this instance.
vec4 instance_random(uint salt) {
    uvec4 bits = (uint(gl_InstanceID) * 4u + uvec4(1, 2, 3, 4) + salt * 65536u) * 0x9e3779b9u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return vec4(bits >> 8) / 16777216.0;
}

// Places a corner of a sprite on the sky. It is flat on the screen, so perspective neither tilts
// nor stretches it. Angles are in radians.
void place_on_sky(float bearing, float elevation, vec2 offset) {
    vec3 middle = vec3(sin(bearing), tan(elevation), cos(bearing)) * cos(elevation);
    gl_Position = (vec4(middle, 0.0) * to_clip).xyww;
    gl_Position.xy += offset / vec2(right.w, up.w) * gl_Position.w;
}
#else
#define VARYING in
out vec4 pixel;

// Up to half a step of an 8-bit colour, spread evenly, which hides the bands in a gradient.
float dither() { return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }
#endif
