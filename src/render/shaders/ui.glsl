// A tr_quad: a rounded box drawn by its signed distance, or a piece of the atlas.
// With TEXTURED, an image fills the box, or the piece is of the atlas of portraits.
// With BOXES, there are no pieces of the atlas.
VARYING vec2 place; // in pixels from the middle
VARYING vec2 uv;    // in the atlas
VARYING vec4 tint;
flat VARYING vec2 half_size;
flat VARYING vec4 style; // radius, stroke, 1 / the width of its edge, and 1 for a piece of the atlas
uniform sampler2D picture;

#ifdef VERTEX
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 top;
layout(location = 3) in vec4 bottom;
layout(location = 4) in vec4 edge; // radius, stroke, blur and turn

// A strip of ten vertices goes round a border, and leaves out what it surrounds.
vec2 frame_corner(float margin) {
    int turn = gl_VertexID >> 1;
    vec2 hole = max(half_size - edge.y - margin - 0.3 * style.x, 0.0);
    vec2 way = vec2((turn + 1) & 2, turn & 2) - 1.0;
    return way * ((gl_VertexID & 1) == 0 ? half_size + margin : hole);
}

void main() {
    bool is_glyph = source.z > 0.0;
    half_size = max(rect.zw, 0.0) / 2.0;
    style = vec4(min(edge.x, min(half_size.x, half_size.y)), edge.y, 1.0 / (1.0 + 2.0 * edge.z), is_glyph);
    float margin = is_glyph || half_size.x * half_size.y == 0.0 ? 0.0 : edge.z + 1.0;
#ifdef BOXES
    place = edge.y > 0.0 ? frame_corner(margin) : square_corner() * (half_size + margin);
    if (edge.y <= 0.0 && gl_VertexID > 3) place = half_size + margin;
#else
    place = square_corner() * (half_size + margin);
#endif
    vec2 part = 0.5 + 0.5 * place / max(half_size, 0.001);
#ifndef BOXES
    uv = (source.xy + source.zw * part) / vec2(textureSize(picture, 0));
#endif
    tint = mix(top, bottom, part.y);
    vec2 along = edge.w == 0.0 ? vec2(1.0, 0.0) : vec2(cos(edge.w), sin(edge.w));
    vec2 at = (rect.xy + half_size + mat2(along, -along.y, along.x) * place) / screen.xy;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
}
#else
float cover_within(float outside) {
    float ramp = clamp(0.5 - outside * style.z, 0.0, 1.0);
    return style.z < 1.0 ? smoothstep(0.0, 1.0, ramp) : ramp;
}

float box_cover() {
    vec2 past = abs(place) - half_size + style.x;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - style.x;
    return cover_within(outside) - (style.y > 0.0 ? cover_within(outside + style.y) : 0.0);
}

#ifdef TEXTURED
// Textures repeat, so it keeps a pixel away from the image's edges.
void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 fit = (half_size + 1.0) / size;
    vec2 at = style.w > 0.0 ? uv : 0.5 + 0.5 * place / (size * max(fit.x, fit.y));
    vec4 color = tint * texture(picture, clamp(at, 0.5 / size, 1.0 - 0.5 / size), -0.5);
    pixel = vec4(color.rgb, 1.0) * (color.a * box_cover());
}
#else
void main() {
    float cover = box_cover();
#ifndef BOXES
    if (style.w > 0.0) cover = textureLod(picture, uv, 0.0).r;
#endif
    vec4 color = clamp(tint, 0.0, 1.0);
    pixel = vec4(color.rgb, 1.0) * (color.a * cover);
}
#endif
#endif
