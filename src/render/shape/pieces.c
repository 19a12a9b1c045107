#include "render/shape/pieces.h"

enum { FEWEST_DIVIDED = 3 * 256, SHORTEST = 3 * 12, LONGEST = 3 * 96 }; // in indices
#define LEAP 0.2f // of the mesh's size: a triangle this far off is of some other thing

static tr_vec3 position_at(const tr_geometry *geometry, uint32_t index) {
    return geometry->corners.items[geometry->indices.items[index]].position;
}

tr_pieces tr_pieces_of(const tr_geometry *geometry) {
    tr_pieces pieces = {0};
    const uint32_t count = geometry->indices.count;
    if (count < FEWEST_DIVIDED) return pieces;
    const float leap = LEAP * tr_distance(geometry->min, geometry->max);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        const tr_vec3 start = position_at(geometry, first);
        tr_vec3 min = start, max = start;
        for (; end < count && end - first < LONGEST; end++) {
            const tr_vec3 at = position_at(geometry, end);
            if (end % 3 == 0 && end - first >= SHORTEST && tr_distance(at, start) > leap) break;
            min = tr_least(min, at);
            max = tr_greatest(max, at);
        }
        const tr_vec3 center = tr_mix(min, max, 0.5f);
        TR_PUSH(pieces, (tr_piece){center, tr_sub(max, center), end});
    }
    return pieces;
}

void tr_pieces_within(const tr_pieces *pieces, const tr_matrix *placing, const tr_volume *volume,
                      tr_index_ranges *ranges) {
    const tr_axes axes = tr_axes_of(placing);
    uint32_t first = 0;
    bool joins = false;
    ranges->count = 0;
    TR_EACH (piece, *pieces) {
        const tr_axes box = tr_box_under(&axes, piece->center, piece->half_size);
        const bool touches = tr_volume_touches(volume, &box, tr_box_radius(&box));
        if (touches && !joins) TR_PUSH(*ranges, (tr_index_range){first, 0});
        if (touches) ranges->items[ranges->count - 1].count += piece->end - first;
        joins = touches;
        first = piece->end;
    }
}
