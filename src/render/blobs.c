#include "render/blobs.h"

// In metres. What is wider than the first must be tall, as a tree is, or it is taken for ground.
#define WIDEST_FLAT 7.0f
#define WIDEST 24.0f
#define ANKLE 0.2f // how far above the ground a foot can start
#define TOUCHING 0.12f

static tr_vec3 absolute(tr_vec3 v) { return tr_v3(fabsf(v.x), fabsf(v.y), fabsf(v.z)); }

static tr_vec3 half_size_of(const tr_bounds *shape) {
    return tr_add(tr_add(absolute(shape->x), absolute(shape->y)), absolute(shape->z));
}

static bool is_small(const tr_figure *figure) {
    const tr_vec3 size = tr_sub(figure->max, figure->min);
    return tr_max(size.x, size.z) < tr_clamp(2.5f * size.y, WIDEST_FLAT, WIDEST);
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
    const tr_vec3 half = half_size_of(&shape);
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

static float top_of(const tr_foot *foot) {
    return foot->shape.origin.y + half_size_of(&foot->shape).y;
}

// A tree whose origin is low down in it is taken to be sunk in the ground as far as that.
void tr_feet_sift(tr_feet *feet, uint32_t first, float origin) {
    float low = INFINITY, high = -INFINITY;
    for (uint32_t i = first; i < feet->count; i++) {
        low = tr_min(low, feet->items[i].sole);
        high = tr_max(high, top_of(&feet->items[i]));
    }
    const float ground = origin > low && origin < tr_lerp(low, high, 0.4f) ? origin : low;
    uint32_t kept = first;
    for (uint32_t i = first; i < feet->count && kept < TR_MAX_FEET; i++) {
        tr_foot foot = feet->items[i];
        if (foot.sole > ground + ANKLE || top_of(&foot) <= ground) continue;
        foot.sole = tr_max(foot.sole, ground);
        feet->items[kept++] = foot;
    }
    feet->count = kept;
}

// It turns with a shape that stands upright. One that leans touches less than its bounds do.
tr_blob tr_blob_around(const tr_foot *foot) {
    const tr_bounds *shape = &foot->shape;
    tr_vec3 half = tr_scale(half_size_of(shape), 0.6f), along = {1, 0, 0};
    const bool upright = fabsf(shape->x.y) + fabsf(shape->z.y) < 0.05f * fabsf(shape->y.y);
    if (upright) {
        half =
            tr_scale(tr_v3(tr_length(shape->x), 0, tr_length(shape->z)), foot->square ? 1 : 0.85f);
        along = tr_normalize(tr_v3(shape->x.x, 0, shape->x.z));
    }
    const float height = top_of(foot) - foot->sole;
    const float rim = tr_min(0.6f * tr_min(height, tr_min(half.x, half.z)) + 0.1f, 0.9f);
    const float rise = tr_min(0.6f * height, 2 * rim), reach = rise + 3 * rim;
    return (tr_blob){
        .column = {tr_scale(along, half.x + rim),
                   {0, reach / 2, 0},
                   tr_scale(tr_v3(-along.z, 0, along.x), half.z + rim),
                   {shape->origin.x, foot->sole + rise - reach / 2, shape->origin.z}},
        .strength = tr_min(4 * height, 1),
        .rise = rise,
        .reach = reach,
        .soft = 1.5f * rim,
        .square = foot->square && upright,
    };
}

// The column starts above the foot, to reach ground that the figure is sunk in. It lies a little
// away from the sun, and is fainter under a figure that is mostly gaps.
tr_blob tr_blob_under(const tr_figure *figure, tr_vec3 sun, float lowest) {
    const tr_vec3 size = tr_sub(figure->max, figure->min);
    const float rise = tr_min(0.55f * size.y, 0.6f);
    const float lean = -0.35f * tr_min(size.y, tr_min(size.x, size.z));
    const float rim = 0.3f * tr_min(size.y, tr_min(size.x, size.z)) + 0.03f;
    tr_vec3 center = tr_add(tr_mix(figure->min, figure->max, 0.5f), tr_scale(sun, lean));
    const float top = figure->min.y + rise,
                length = tr_clamp(top - lowest + 0.01f, 0, TR_BLOB_REACH);
    center.y = top - length / 2;
    return (tr_blob){
        .column = {{size.x / 2 + rim, 0, 0}, {0, length / 2, 0}, {0, 0, size.z / 2 + rim}, center},
        .strength = tr_min(2 * figure->cover / (size.x * size.z + 1e-6f), 1),
        .rise = rise,
        .reach = TR_BLOB_REACH,
        .soft = 0.45f * (tr_min(size.x, size.z) / 2 + rim),
    };
}
