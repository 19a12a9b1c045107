// Spheres, cylinders, cones, capsules, tori and lathes: a profile of (radius, y), spun about y.
#include "render/shape/polygon.h"
#include "render/shape/soup.h"

#define LATHE_CREASE 50.0f
#define ALL_HARD 1.0f
#define ALL_SMOOTH 179.0f

typedef struct spinner {
    tr_soup *soup;
    int sides;
    tr_vec3 oval;           // stretches the round result to the form's width and depth
    tr_vec3 u_span, v_span; // of a texture wrapped round it
    float walked;           // how much of the profile's wall lies below
} spinner;

// Exact at the poles, where the profile must meet the axis.
static void add_arc(tr_polygon *profile, tr_vec2 center, tr_vec2 radii, int quarter, int steps) {
    for (int step = 0; step <= steps; step++) {
        const float angle = 90 * ((float)quarter + (float)step / (float)steps);
        TR_PUSH(*profile,
                (tr_vec2){center.x + radii.x * tr_cos(angle), center.y + radii.y * tr_sin(angle)});
    }
}

static void add_lathe(tr_polygon *profile, const tr_form *form, float width) {
    const tr_vec2 first = form->outline[0], last = form->outline[form->outline_count - 1];
    const bool is_ring = first.x == last.x && first.y == last.y;
    if (!is_ring) TR_PUSH(*profile, (tr_vec2){0, first.y * form->size.y});
    for (const tr_vec2 *at = form->outline; at < form->outline + form->outline_count; at++)
        TR_PUSH(*profile, (tr_vec2){fabsf(at->x) * width, at->y * form->size.y});
    if (!is_ring) TR_PUSH(*profile, (tr_vec2){0, last.y * form->size.y});
}

// Returns the angle past which the profile's turns are hard edges.
static float add_profile(tr_polygon *profile, const tr_form *form, float width) {
    const float radius = width / 2, top = fabsf(form->size.y) / 2;
    if (form->shape == TR_LATHE) {
        add_lathe(profile, form, width);
        return LATHE_CREASE;
    }
    if (form->shape == TR_TORUS) {
        const tr_vec2 tube = {tr_min(top, radius / 2), top};
        for (int quarter = -2; quarter < 2; quarter++)
            add_arc(profile, (tr_vec2){radius - tube.x, 0}, tube, quarter, (form->sides + 6) / 8);
        return ALL_SMOOTH;
    }
    if (form->shape == TR_SPHERE || form->shape == TR_CAPSULE) {
        const tr_vec2 dome = {radius, form->shape == TR_SPHERE ? top : tr_min(radius, top)};
        add_arc(profile, (tr_vec2){0, dome.y - top}, dome, -1, (form->sides + 2) / 4);
        add_arc(profile, (tr_vec2){0, top - dome.y}, dome, 0, (form->sides + 2) / 4);
        return ALL_SMOOTH;
    }
    const float top_radius = form->shape == TR_CONE ? 0 : radius * tr_max(1 - form->taper, 0);
    const tr_vec2 points[] = {{0, -top}, {radius, -top}, {top_radius, top}, {0, top}};
    for (size_t i = 0; i < TR_COUNT(points); i++) TR_PUSH(*profile, points[i]);
    return ALL_HARD;
}

static tr_vec2 normal_at_pole(tr_vec2 normal, float crease) {
    return fabsf(normal.y) > tr_cos(crease / 2) ? (tr_vec2){0, normal.y} : normal;
}

// On the axis nothing is bevelled, and the profile meets its own mirror image.
static tr_bend bend_at(const tr_polygon *profile, uint32_t index, float crease, float bevel) {
    if (profile->items[index].x > 0) return tr_polygon_bend(profile, index, crease, bevel);
    tr_bend bend = tr_polygon_bend(profile, index, 0, 0);
    bend.in_normal = normal_at_pole(bend.in_normal, crease);
    bend.out_normal = normal_at_pole(bend.out_normal, crease);
    return bend;
}

// The length of texture that a band takes. Level ones are textured from above instead.
static float wall_length(tr_vec2 from, tr_vec2 to) {
    if (from.y == to.y || (from.x == 0 && to.x == 0)) return 0;
    return tr_length(tr_v3(to.x - from.x, to.y - from.y, 0));
}

// The seam is at the back.
static tr_corner spun(const spinner *spin, tr_vec2 at, tr_vec2 normal, float side, float walked) {
    const float u = side / (float)spin->sides;
    const float x = -tr_sin(360 * u), z = -tr_cos(360 * u);
    tr_corner corner =
        tr_corner_at(tr_mul(tr_v3(at.x * x, at.y, at.x * z), spin->oval),
                     tr_v3(normal.x * x / spin->oval.x, normal.y, normal.x * z / spin->oval.z));
    if (walked < 0) return corner;
    corner.uv = (tr_vec2){u, 1 - walked / spin->v_span.y};
    corner.u_span = spin->u_span;
    corner.v_span = spin->v_span;
    return corner;
}

static void add_band(spinner *spin, tr_vec2 from, tr_vec2 from_normal, tr_vec2 to,
                     tr_vec2 to_normal) {
    const float length = wall_length(from, to);
    const float start = length > 0 ? spin->walked : -1, end = start + length;
    const float from_edge = from.x > 0 ? 0.5f : 0, to_edge = to.x > 0 ? 0.5f : 0;
    for (int side = 0; side < spin->sides; side++) {
        const float middle = (float)side + 0.5f;
        tr_soup_quad(spin->soup, spun(spin, from, from_normal, middle - from_edge, start),
                     spun(spin, from, from_normal, middle + from_edge, start),
                     spun(spin, to, to_normal, middle + to_edge, end),
                     spun(spin, to, to_normal, middle - to_edge, end));
    }
    spin->walked += length;
}

void tr_soup_revolved(tr_soup *soup, const tr_form *form) {
    const float across = fabsf(form->size.x), deep = fabsf(form->size.z);
    const float width = tr_min(across, deep);
    if (!(width > 0)) return;
    tr_polygon profile = {0};
    const float crease = add_profile(&profile, form, width);
    tr_polygon_tidy(&profile);

    spinner spin = {.soup = soup, .sides = form->sides, .oval = {across / width, 1, deep / width}};
    float radius = 0;
    for (uint32_t i = 0; i < profile.count; i++) {
        radius = tr_max(radius, profile.items[i].x);
        spin.v_span.y += wall_length(profile.items[i], profile.items[(i + 1) % profile.count]);
    }
    spin.u_span = tr_scale(tr_v3(spin.oval.x, 0, spin.oval.z), sqrtf(2) * (float)TR_PI * radius);
    for (uint32_t i = 0; profile.count > 1 && i < profile.count; i++) {
        const tr_bend bend = bend_at(&profile, i, crease, form->bevel);
        const tr_bend next = bend_at(&profile, (i + 1) % profile.count, crease, form->bevel);
        add_band(&spin, bend.in, bend.in_normal, bend.out, bend.out_normal);
        add_band(&spin, bend.out, bend.out_normal, next.in, next.in_normal);
    }
    free(profile.items);
}
