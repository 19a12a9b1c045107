#include "render/blobs.h"

#define WIDEST 7.0f // in metres; anything wider is ground or a building
#define TOUCHING 0.12f
#define REACH 14.0f // how far below a figure its shadow can land, as in blob.glsl
enum { MAX_FIGURES = 2048 };

static tr_vec3 absolute(tr_vec3 v) { return tr_v3(fabsf(v.x), fabsf(v.y), fabsf(v.z)); }

static bool is_small(const tr_figure *figure) {
    return figure->max.x - figure->min.x < WIDEST && figure->max.z - figure->min.z < WIDEST;
}

static tr_figure joined(const tr_figure *a, const tr_figure *b) {
    return (tr_figure){
        {tr_min(a->min.x, b->min.x), tr_min(a->min.y, b->min.y), tr_min(a->min.z, b->min.z)},
        {tr_max(a->max.x, b->max.x), tr_max(a->max.y, b->max.y), tr_max(a->max.z, b->max.z)},
        a->cover + b->cover,
        a->root,
    };
}

static bool touch(const tr_figure *a, const tr_figure *b) {
    const tr_vec3 gap = tr_sub(a->min, b->max), other = tr_sub(b->min, a->max);
    return tr_max(gap.x, other.x) < TOUCHING && tr_max(gap.y, other.y) < TOUCHING &&
           tr_max(gap.z, other.z) < TOUCHING;
}

void tr_figures_add(tr_figures *figures, tr_bounds shape, uint32_t root) {
    if (figures->count == MAX_FIGURES) return;
    const tr_vec3 half = tr_add(tr_add(absolute(shape.x), absolute(shape.y)), absolute(shape.z));
    const float cover = fabsf(tr_cross(shape.x, shape.y).y) + fabsf(tr_cross(shape.y, shape.z).y) +
                        fabsf(tr_cross(shape.z, shape.x).y);
    tr_figure figure = {tr_sub(shape.origin, half), tr_add(shape.origin, half), 4 * cover, root};
    if (!is_small(&figure)) return;
    for (; figures->count > 0; figures->count--) {
        const tr_figure *last = &figures->items[figures->count - 1];
        if (last->root != root || !touch(last, &figure)) break;
        const tr_figure both = joined(last, &figure);
        if (!is_small(&both)) break;
        figure = both;
    }
    TR_PUSH(*figures, figure);
}

// The column starts above the foot, to reach ground that the figure is sunk in. It lies a little
// away from the sun, and is fainter under a figure that is mostly gaps.
tr_blob tr_blob_of(const tr_figure *figure, tr_vec3 sun, float lowest) {
    const tr_vec3 size = tr_sub(figure->max, figure->min);
    const float rise = tr_min(0.55f * size.y, 0.6f);
    const float lean = -0.35f * tr_min(size.y, tr_min(size.x, size.z));
    const float rim = 0.3f * tr_min(size.y, tr_min(size.x, size.z)) + 0.03f;
    tr_vec3 center = tr_add(tr_mix(figure->min, figure->max, 0.5f), tr_scale(sun, lean));
    const float top = figure->min.y + rise, length = tr_clamp(top - lowest + 0.01f, 0, REACH);
    center.y = top - length / 2;
    return (tr_blob){
        .column = {{size.x / 2 + rim, 0, 0}, {0, length / 2, 0}, {0, 0, size.z / 2 + rim}, center},
        .strength = tr_min(2 * figure->cover / (size.x * size.z + 1e-6f), 1),
        .rise = rise,
    };
}
