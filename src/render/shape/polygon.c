#include "render/shape/polygon.h"

#include <string.h>

static tr_vec2 minus(tr_vec2 a, tr_vec2 b) { return (tr_vec2){a.x - b.x, a.y - b.y}; }
static tr_vec2 moved(tr_vec2 a, tr_vec2 by, float k) {
    return (tr_vec2){a.x + by.x * k, a.y + by.y * k};
}
static float dot(tr_vec2 a, tr_vec2 b) { return a.x * b.x + a.y * b.y; }
static float length(tr_vec2 v) { return sqrtf(dot(v, v)); }
static bool same(tr_vec2 a, tr_vec2 b) { return a.x == b.x && a.y == b.y; }

// Above 0 if the three points run anticlockwise.
static double turn(tr_vec2 a, tr_vec2 b, tr_vec2 c) {
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

static tr_vec2 outward(tr_vec2 edge) {
    const float size = length(edge);
    return size > 0 ? (tr_vec2){edge.y / size, -edge.x / size} : edge;
}

static tr_vec2 point(const tr_polygon *polygon, uint32_t index) {
    return polygon->items[index < polygon->count ? index : index - polygon->count];
}

static tr_vec2 edge_from(const tr_polygon *polygon, uint32_t index) {
    return minus(point(polygon, index + 1), point(polygon, index));
}

static tr_vec2 edge_to(const tr_polygon *polygon, uint32_t index) {
    return edge_from(polygon, index + polygon->count - 1);
}

void tr_polygon_tidy(tr_polygon *polygon) {
    tr_vec2 *points = polygon->items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < polygon->count; i++)
        if (count == 0 || !same(points[i], points[count - 1])) points[count++] = points[i];
    if (count > 1 && same(points[0], points[count - 1])) count--;
    polygon->count = count;

    double area = 0;
    for (uint32_t i = 2; i < count; i++) area += turn(points[0], points[i - 1], points[i]);
    for (uint32_t i = 0; area < 0 && i < count / 2; i++) {
        const tr_vec2 kept = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = kept;
    }
}

static tr_vec2 along(tr_vec2 from, tr_vec2 edge, float distance) {
    return moved(from, edge, tr_clamp(distance / length(edge), -0.49f, 0.49f));
}

tr_bend tr_polygon_bend(const tr_polygon *polygon, uint32_t index, float crease, float bevel) {
    const tr_vec2 at = point(polygon, index);
    const tr_vec2 in = edge_to(polygon, index), out = edge_from(polygon, index);
    if (dot(outward(in), outward(out)) < tr_cos(crease))
        return (tr_bend){along(at, in, -bevel), outward(in), along(at, out, bevel), outward(out)};
    const tr_vec2 normal = outward(moved(in, out, 1)); // the longer edge counts for more
    return (tr_bend){at, normal, at, normal};
}

static bool edges_cross(const tr_polygon *polygon, uint32_t i, uint32_t j) {
    const tr_vec2 a = point(polygon, i), b = point(polygon, i + 1);
    const tr_vec2 c = point(polygon, j), d = point(polygon, j + 1);
    return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

static bool keeps_its_shape(const tr_polygon *inset, const tr_polygon *polygon) {
    for (uint32_t i = 0; i < inset->count; i++) {
        if (dot(edge_from(inset, i), edge_from(polygon, i)) <= 0) return false;
        for (uint32_t j = 0; j < i; j++)
            if (edges_cross(inset, i, j)) return false;
    }
    return true;
}

tr_polygon tr_polygon_inset(const tr_polygon *polygon, float *distance) {
    enum { TRIES = 8 };
    tr_polygon inset = {0};
    for (int tried = 1;; tried++) {
        inset.count = 0;
        for (uint32_t i = 0; i < polygon->count; i++) {
            const tr_vec2 in = outward(edge_to(polygon, i)), out = outward(edge_from(polygon, i));
            const float mitre = *distance / tr_max(1 + dot(in, out), 1e-4f);
            TR_PUSH(inset, moved(point(polygon, i), moved(in, out, 1), -mitre));
        }
        if (*distance == 0 || keeps_its_shape(&inset, polygon)) return inset;
        *distance = tried < TRIES ? *distance / 2 : 0;
    }
}

static bool is_ear(const tr_polygon *polygon, uint32_t first) {
    const tr_vec2 a = point(polygon, first), b = point(polygon, first + 1);
    const tr_vec2 c = point(polygon, first + 2);
    if (turn(a, b, c) <= 0) return false;
    for (uint32_t i = 3; i < polygon->count; i++) {
        const tr_vec2 other = point(polygon, first + i);
        if (same(other, a) || same(other, c)) continue;
        if (turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0)
            return false;
    }
    return true;
}

// An outline that crosses itself may have no ear, and then loses its last corner.
void tr_polygon_clip_ear(tr_polygon *polygon, tr_vec2 ear[3]) {
    uint32_t first = 0;
    while (first + 1 < polygon->count && !is_ear(polygon, first)) first++;
    for (uint32_t i = 0; i < 3; i++) ear[i] = point(polygon, first + i);
    const uint32_t tip = first + 1 < polygon->count ? first + 1 : 0;
    polygon->count--;
    memmove(&polygon->items[tip], &polygon->items[tip + 1],
            (polygon->count - tip) * sizeof(tr_vec2));
}
