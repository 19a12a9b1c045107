// Boxes and extrusions: an outline of (x, y), drawn out along z.
#include "render/shape/polygon.h"
#include "render/shape/soup.h"

#define CREASE 40.0f

typedef struct prism {
    tr_soup *soup;
    float wall_z, cap_z; // a bevel lies between them
} prism;

// A point of the rim, and the point of the cap that its bevel leads to.
typedef struct rim_point {
    tr_vec2 at, normal, cap;
} rim_point;

static tr_corner on_wall(const prism *shape, rim_point rim, float side) {
    return tr_corner_at(tr_v3(rim.at.x, rim.at.y, side * shape->wall_z),
                        tr_v3(rim.normal.x, rim.normal.y, 0));
}

static tr_corner on_cap(const prism *shape, tr_vec2 at, float side) {
    return tr_corner_at(tr_v3(at.x, at.y, side * shape->cap_z), tr_v3(0, 0, side));
}

static void add_wall(const prism *shape, rim_point a, rim_point b) {
    tr_soup_quad(shape->soup, on_cap(shape, a.cap, -1), on_cap(shape, b.cap, -1),
                 on_wall(shape, b, -1), on_wall(shape, a, -1));
    tr_soup_quad(shape->soup, on_wall(shape, a, -1), on_wall(shape, b, -1), on_wall(shape, b, 1),
                 on_wall(shape, a, 1));
    tr_soup_quad(shape->soup, on_wall(shape, a, 1), on_wall(shape, b, 1), on_cap(shape, b.cap, 1),
                 on_cap(shape, a.cap, 1));
}

// Returns the bevel that there was room for.
static float add_prism(tr_soup *soup, const tr_polygon *outline, float depth, float bevel) {
    bevel = tr_clamp(bevel, 0, 0.49f * depth);
    tr_polygon cap = tr_polygon_inset(outline, &bevel);
    const prism shape = {soup, depth / 2 - bevel, depth / 2};
    for (uint32_t i = 0; i < outline->count; i++) {
        const uint32_t j = (i + 1) % outline->count;
        const tr_bend bend = tr_polygon_bend(outline, i, CREASE, bevel);
        const tr_bend next = tr_polygon_bend(outline, j, CREASE, bevel);
        const rim_point out = {bend.out, bend.out_normal, cap.items[i]};
        add_wall(&shape, (rim_point){bend.in, bend.in_normal, cap.items[i]}, out);
        add_wall(&shape, out, (rim_point){next.in, next.in_normal, cap.items[j]});
    }
    while (cap.count >= 3) {
        tr_vec2 ear[3];
        tr_polygon_clip_ear(&cap, ear);
        tr_soup_triangle(soup, on_cap(&shape, ear[0], 1), on_cap(&shape, ear[1], 1),
                         on_cap(&shape, ear[2], 1));
        tr_soup_triangle(soup, on_cap(&shape, ear[2], -1), on_cap(&shape, ear[1], -1),
                         on_cap(&shape, ear[0], -1));
    }
    free(cap.items);
    return bevel;
}

// The slope starts above the bevel of the base, which would otherwise tip upward. The top keeps a
// trace of width, and with it the normals of the sides.
static void narrow_upward(tr_soup *soup, float taper, float height, float bevel) {
    const float rate = tr_min(taper, 0.999f) / (height - bevel);
    TR_EACH (corner, *soup) {
        const tr_vec3 at = corner->position, normal = corner->normal;
        const float width = 1 - rate * tr_max(at.y + height / 2 - bevel, 0);
        corner->position = tr_v3(at.x * width, at.y, at.z * width);
        corner->normal.y = normal.y * width + rate * (at.x * normal.x + at.z * normal.z);
    }
}

void tr_soup_prism(tr_soup *soup, const tr_form *form) {
    static const tr_vec2 square[] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    const bool is_box = form->shape == TR_BOX;
    const tr_vec2 *points = is_box ? square : form->outline;
    tr_polygon outline = {0};
    for (size_t i = 0; i < (is_box ? TR_COUNT(square) : form->outline_count); i++)
        TR_PUSH(outline, (tr_vec2){points[i].x * form->size.x, points[i].y * form->size.y});
    tr_polygon_tidy(&outline);
    if (outline.count >= 3) {
        const float bevel = add_prism(soup, &outline, fabsf(form->size.z), form->bevel);
        if (is_box && form->taper != 0)
            narrow_upward(soup, form->taper, fabsf(form->size.y), bevel);
    }
    free(outline.items);
}
