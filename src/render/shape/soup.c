#include "render/shape/soup.h"

tr_corner tr_corner_at(tr_vec3 position, tr_vec3 normal) {
    return (tr_corner){.position = position, .normal = normal, .color = {255, 255, 255, 255}};
}

static bool meet(const tr_corner *a, const tr_corner *b) {
    return tr_is_zero(tr_sub(a->position, b->position));
}

void tr_soup_triangle(tr_soup *soup, tr_corner a, tr_corner b, tr_corner c) {
    if (meet(&a, &b) || meet(&b, &c) || meet(&c, &a)) return;
    TR_PUSH(*soup, a);
    TR_PUSH(*soup, b);
    TR_PUSH(*soup, c);
}

void tr_soup_quad(tr_soup *soup, tr_corner a, tr_corner b, tr_corner c, tr_corner d) {
    tr_soup_triangle(soup, a, b, c);
    tr_soup_triangle(soup, a, c, d);
}

static void measure(tr_geometry *geometry, const tr_soup *soup) {
    if (soup->count == 0) return;
    tr_vec3 min = soup->items[0].position, max = min;
    TR_EACH (corner, *soup) {
        const tr_vec3 at = corner->position;
        min = tr_v3(tr_min(min.x, at.x), tr_min(min.y, at.y), tr_min(min.z, at.z));
        max = tr_v3(tr_max(max.x, at.x), tr_max(max.y, at.y), tr_max(max.z, at.z));
    }
    geometry->min = min;
    geometry->max = max;
}

// From 0 to 1 across the geometry's box, along an axis or against it.
static float part_along(const tr_geometry *geometry, tr_vec3 axis, tr_vec3 point) {
    const float length = fabsf(tr_dot(axis, tr_sub(geometry->max, geometry->min)));
    const float offset = tr_dot(axis, tr_sub(point, tr_mix(geometry->min, geometry->max, 0.5f)));
    return length > 0 ? 0.5f + offset / length : 0;
}

// A picture reads upright from each side, and from above with -z at its top. A bevel is as steep
// as it is level, and the margins give it to one side whatever the rounding.
static void project(const tr_geometry *geometry, tr_vec3 facing, tr_corner *corner) {
    const float x = fabsf(facing.x), y = 1.1f * fabsf(facing.y), z = 1.05f * fabsf(facing.z);
    tr_vec3 right = {copysignf(1, facing.z), 0, 0}, down = {0, -1, 0};
    if (y >= x && y >= z) {
        right = tr_v3(1, 0, 0);
        down = tr_v3(0, 0, copysignf(1, facing.y));
    } else if (x > z) {
        right = tr_v3(0, 0, -copysignf(1, facing.x));
    }
    const tr_vec3 size = tr_sub(geometry->max, geometry->min);
    corner->uv = (tr_vec2){part_along(geometry, right, corner->position),
                           part_along(geometry, down, corner->position)};
    corner->u_span = tr_mul(right, size);
    corner->v_span = tr_mul(down, size);
}

// An open hash table of the geometry's corners, counting from 1. It is never over half full.
typedef struct corner_table {
    uint32_t *numbers;
    size_t mask;
} corner_table;

static corner_table table_for(size_t count) {
    size_t size = 1;
    while (size < 2 * count) size *= 2;
    return (corner_table){tr_allocate(size, sizeof(uint32_t)), size - 1};
}

static void add_corner(tr_geometry *geometry, corner_table known, const tr_corner *corner) {
    uint64_t words[3]; // the position and the normal
    memcpy(words, corner, sizeof words);
    size_t at = tr_hash_int(tr_hash_int(tr_hash_int(0, words[0]), words[1]), words[2]) >> 32;
    uint32_t *number = NULL;
    do number = &known.numbers[at++ & known.mask];
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only the same bits are welded
    while (*number && memcmp(&geometry->corners.items[*number - 1], corner, sizeof *corner) != 0);
    if (!*number) {
        geometry->corners.items[geometry->corners.count++] = *corner;
        *number = geometry->corners.count;
    }
    TR_PUSH(geometry->indices, *number - 1);
}

// The corners that are kept move down within the soup's own memory.
tr_geometry tr_soup_weld(tr_soup *soup, bool faceted) {
    tr_geometry geometry = {.corners = {soup->items, 0, soup->capacity}};
    const corner_table known = table_for(soup->count);
    TR_RESERVE(geometry.indices, soup->count);
    measure(&geometry, soup);
    for (uint32_t first = 0; first < soup->count; first += 3) {
        tr_corner *corners = &soup->items[first];
        const tr_vec3 facing = tr_cross(tr_sub(corners[1].position, corners[0].position),
                                        tr_sub(corners[2].position, corners[0].position));
        for (tr_corner *corner = corners; corner < corners + 3; corner++) {
            const bool flat = faceted || tr_is_zero(corner->normal);
            corner->normal = tr_normalize(flat ? facing : corner->normal);
            if (tr_is_zero(corner->v_span)) project(&geometry, facing, corner);
            add_corner(&geometry, known, corner);
        }
    }
    free(known.numbers);
    return geometry;
}
