// Each sample first learns which triangle is nearest, so that only what shows is shaded.
#include "render/portrait/sketch.h"

#include "render/shape/geometry.h"

enum { SAMPLES = TR_SKETCH_SAMPLES };
#define OVERLAP 1e-4f // of a triangle, by which it reaches past its edges so as to leave no cracks

typedef struct sheet {
    const tr_sketch_corner *corners;
    int width, top, height; // in samples: the band of the picture that it holds
    uint32_t *owners;       // each sample's triangle, as its first corner counting from 1; or 0
    float *depths;          // where there is an owner
    uint8_t *inked;         // 1 under a triangle or the outline
} sheet;

// The shares that a triangle's corners have in the sample (x, y) are origin + x * across + y *
// down.
typedef struct shares {
    tr_vec3 origin, across, down;
} shares;

static float twice_area(const tr_sketch_corner corners[3]) {
    const tr_vec3 a = corners[0].position, b = corners[1].position, c = corners[2].position;
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Measured from its first corner, since from afar a small triangle would lose all precision.
static shares shares_of(const tr_sketch_corner corners[3], int x, int y) {
    const tr_vec3 a = corners[0].position, b = corners[1].position, c = corners[2].position;
    const float inverse = 1 / twice_area(corners);
    const tr_vec3 across = tr_scale(tr_v3(b.y - c.y, c.y - a.y, a.y - b.y), inverse);
    const tr_vec3 down = tr_scale(tr_v3(c.x - b.x, a.x - c.x, b.x - a.x), inverse);
    const tr_vec3 offset =
        tr_add(tr_scale(across, (float)x + 0.5f - a.x), tr_scale(down, (float)y + 0.5f - a.y));
    return (shares){tr_add(tr_v3(1, 0, 0), offset), across, down};
}

static int within(float at, int width) { return (int)tr_clamp(at, 0, (float)width - 1); }

static int place_of(const sheet *self, int x, int y) { return (y - self->top) * self->width + x; }

static int reach_of(int width) { return width / 120 + 3; } // of the outline

static int wrapped(float at, int size) { return within((at - floorf(at)) * (float)size, size); }

static tr_pixel texel_at(const tr_sketch_corner corners[3], tr_vec3 share) {
    const tr_image *image = &corners->texture;
    const float u = tr_dot(share, tr_v3(corners[0].uv.x, corners[1].uv.x, corners[2].uv.x));
    const float v = tr_dot(share, tr_v3(corners[0].uv.y, corners[1].uv.y, corners[2].uv.y));
    return image->pixels[wrapped(v, image->height) * image->width + wrapped(u, image->width)];
}

static tr_vec3 color_at(const tr_sketch_corner corners[3], int x, int y) {
    const tr_vec3 share = shares_of(corners, x, y).origin;
    const tr_vec3 color =
        tr_add(tr_add(tr_scale(corners[0].color, share.x), tr_scale(corners[1].color, share.y)),
               tr_scale(corners[2].color, share.z));
    if (!corners->texture.pixels) return color;
    const tr_pixel texel = texel_at(corners, share);
    return tr_mul(color, tr_scale(tr_v3(texel.r, texel.g, texel.b), 1.0f / 255));
}

// Where each of a triangle's edges bounds its first row, in steps across, and how that moves with
// each row down. An edge that is no bound on a side lies infinitely far out there.
typedef struct edges {
    float from[3], to[3], slant[3];
} edges;

static edges edges_of(const shares *plane) {
    const float origin[] = {plane->origin.x, plane->origin.y, plane->origin.z};
    const float across[] = {plane->across.x, plane->across.y, plane->across.z};
    const float down[] = {plane->down.x, plane->down.y, plane->down.z};
    edges found;
    for (int i = 0; i < 3; i++) {
        const float inverse = across[i] != 0 ? -1 / across[i] : 0;
        const float crossing = (origin[i] + OVERLAP) * inverse;
        found.from[i] = inverse < 0 ? crossing : -INFINITY;
        found.to[i] = inverse > 0 ? crossing : INFINITY;
        found.slant[i] = down[i] * inverse;
    }
    return found;
}

static tr_vec2 span_of(const edges *sides, float row, float steps) {
    tr_vec2 span = {0, steps};
    for (int i = 0; i < 3; i++)
        span = (tr_vec2){tr_max(span.x, sides->from[i] + row * sides->slant[i]),
                         tr_min(span.y, sides->to[i] + row * sides->slant[i])};
    return span;
}

static bool lies_between_samples(float from, float to) {
    return floorf(from + 0.499f) == floorf(to + 0.501f);
}

static void fill_triangle(const sheet *self, uint32_t first) {
    const tr_sketch_corner *corners = &self->corners[first];
    const tr_vec3 a = corners[0].position, b = corners[1].position, c = corners[2].position;
    const tr_vec2 min = {tr_min(a.x, tr_min(b.x, c.x)), tr_min(a.y, tr_min(b.y, c.y))};
    const tr_vec2 max = {tr_max(a.x, tr_max(b.x, c.x)), tr_max(a.y, tr_max(b.y, c.y))};
    const int left = within(min.x, self->width), top = within(min.y + 0.499f, self->width);
    const int steps = within(max.x, self->width) - left;
    const int end = within(max.y + 0.501f, self->top + self->height + 1);
    if (end <= self->top || top >= end || !(fabsf(twice_area(corners)) > 1e-6f)) return;
    if (lies_between_samples(min.x, max.x) || lies_between_samples(min.y, max.y)) return;
    const shares plane = shares_of(corners, left, top);
    const edges sides = edges_of(&plane);
    const tr_vec3 depths = {a.z, b.z, c.z};
    const float slope = tr_dot(plane.across, depths);
    const bool cut_out = corners->cut_out && corners->texture.pixels;
    for (int y = top > self->top ? top : self->top; y < end; y++) {
        const float row = (float)(y - top);
        const tr_vec2 span = span_of(&sides, row, (float)steps);
        if (!(span.x <= span.y)) continue;
        const tr_vec3 start = tr_add(plane.origin, tr_scale(plane.down, row));
        const float start_depth = tr_dot(start, depths);
        for (int step = (int)span.x + ((float)(int)span.x < span.x); step <= (int)span.y; step++) {
            const int at = place_of(self, left + step, y);
            const float depth = start_depth + slope * (float)step;
            if (self->owners[at] && depth <= self->depths[at]) continue;
            if (cut_out &&
                texel_at(corners, tr_add(start, tr_scale(plane.across, (float)step))).a < 128)
                continue;
            self->owners[at] = first + 1;
            self->depths[at] = depth;
        }
    }
}

static void ink_row(uint8_t *restrict inked, const uint8_t *restrict from, int count) {
    for (int i = 0; i < count; i++) inked[i] |= from[i];
}

// A sample is inked if it is covered, or one is that lies a reach away across, down or both.
static void ink_outline(const sheet *self) {
    const int width = self->width, reach = reach_of(width);
    uint8_t *covered = tr_allocate(2, (size_t)width), *wide = covered + width;
    for (int y = 0; y < self->height; y++) {
        const uint32_t *owners = &self->owners[(ptrdiff_t)y * width];
        for (int x = 0; x < width; x++) covered[x] = owners[x] != 0;
        memcpy(wide, covered, (size_t)width);
        ink_row(wide, covered + reach, width - reach);
        ink_row(wide + reach, covered, width - reach);
        for (int row = y - reach; row <= y + reach; row += reach)
            if (row >= 0 && row < self->height)
                ink_row(&self->inked[(ptrdiff_t)row * width], wide, width);
    }
    free(covered);
}

static tr_pixel resolve(const sheet *self, int left, int top) {
    const uint32_t middle = self->owners[place_of(self, left + SAMPLES / 2, top + SAMPLES / 2)];
    const bool plain = middle && !self->corners[middle - 1].texture.pixels;
    tr_vec3 sum = {0, 0, 0}; // the outline is black
    int inked = 0, alike = 0;
    for (int y = top; y < top + SAMPLES; y++)
        for (int x = left; x < left + SAMPLES; x++) {
            const uint32_t owner = self->owners[place_of(self, x, y)];
            inked += self->inked[place_of(self, x, y)];
            if (plain && owner == middle)
                alike++; // these are shaded once
            else if (owner)
                sum = tr_add(sum, color_at(&self->corners[owner - 1], x, y));
        }
    if (inked == 0) return (tr_pixel){0};
    if (plain)
        sum = tr_add(sum, tr_scale(color_at(&self->corners[middle - 1], left + SAMPLES / 2,
                                            top + SAMPLES / 2),
                                   (float)alike));
    sum = tr_scale(sum, 1 / (float)inked);
    return tr_pixel_of((tr_color){sum.x, sum.y, sum.z, (float)inked / (SAMPLES * SAMPLES)});
}

void tr_sketch(const tr_sketch_corner *corners, uint32_t count, const tr_image *image,
               int first_row, int end_row) {
    const int width = image->width * SAMPLES, reach = reach_of(width);
    const int top = within((float)(first_row * SAMPLES - reach), width);
    const int height = within((float)(end_row * SAMPLES + reach), width + 1) - top;
    const size_t samples = (size_t)width * (size_t)height;
    const sheet self = {corners,
                        width,
                        top,
                        height,
                        tr_allocate(samples, sizeof(uint32_t)),
                        tr_allocate(samples, sizeof(float)),
                        tr_allocate(samples, 1)};
    for (uint32_t first = 0; first + 2 < count; first += 3) fill_triangle(&self, first);
    ink_outline(&self);
    for (int y = first_row; y < end_row; y++)
        for (int x = 0; x < image->width; x++)
            image->pixels[y * image->width + x] = resolve(&self, x * SAMPLES, y * SAMPLES);
    free(self.owners);
    free(self.depths);
    free(self.inked);
}
