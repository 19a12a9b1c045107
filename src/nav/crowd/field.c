#include "nav/crowd/field.h"

#include "core/memory.h"

#include <string.h>

// A spot depends on neighbours that are at least 0.7 cells nearer, so the order within a bucket
// does not matter. The front spans under 1.75 cells, which the ring holds.
#define BUCKETS_PER_CELL 4

tr_way_field tr_way_field_make(const tr_nav *nav, const tr_lattice *lattice) {
    const size_t count = (size_t)nav->cell_count;
    return (tr_way_field){.nav = nav,
                          .lattice = lattice,
                          .spots = tr_allocate(count, sizeof(tr_way_spot)),
                          .links = tr_allocate(count, sizeof(tr_way_link))};
}

void tr_way_field_free(tr_way_field *field) {
    free(field->spots);
    free(field->links);
}

static int *bucket_at(tr_way_field *field, float distance) {
    const uint32_t level = (uint32_t)(distance * BUCKETS_PER_CELL);
    return &field->buckets[(level > field->level ? level : field->level) % TR_WAY_BUCKETS];
}

// A spot is queued once, by the first of its neighbours to be reached.
static void queue_neighbours(tr_way_field *field, int spot) {
    const float distance = field->spots[spot].distance;
    int *const buckets[2] = {bucket_at(field, distance + 1), bucket_at(field, distance + sqrtf(2))};
    unsigned fresh = 0;
    for (int heading = 0; heading < TR_HEADINGS; heading++)
        fresh |= (unsigned)(field->links[spot + field->nav->offsets[heading]].sweep != field->sweep)
                 << heading;
    for (fresh &= field->lattice->moves[spot]; fresh; fresh &= fresh - 1) {
        const int heading = __builtin_ctz(fresh), next = spot + field->nav->offsets[heading];
        field->links[next] = (tr_way_link){field->sweep, *buckets[heading % 2]};
        *buckets[heading % 2] = next;
        field->queued++;
    }
}

void tr_way_field_restart(tr_way_field *field, int source) {
    field->sweep++;
    field->source = source;
    field->revision = field->nav->revision;
    field->level = field->queued = 0;
    memset(field->buckets, 0, sizeof field->buckets);
    field->spots[source] = (tr_way_spot){.sweep = field->sweep};
    field->links[source].sweep = field->sweep;
    queue_neighbours(field, source);
}

// Infinite unless the step can be taken and this sweep has been there.
static inline float distance_beyond(const tr_way_field *field, int spot, int heading) {
    const tr_way_spot *beyond = &field->spots[spot + field->nav->offsets[heading]];
    const bool known =
        (field->lattice->moves[spot] >> heading & 1) & (beyond->sweep == field->sweep);
    return known ? beyond->distance : INFINITY;
}

// The distances at the nearest straight neighbour and at a diagonal one next to it fix where the
// source seems to be, as two circles do. That is exact in open ground, and so is the way to it.
static bool settle(tr_way_field *field, int spot) {
    int heading = 0;
    float straight = INFINITY;
    for (int other = 0; other < TR_HEADINGS; other += 2) {
        const float distance = distance_beyond(field, spot, other);
        heading = distance < straight ? other : heading;
        straight = tr_min(distance, straight);
    }
    if (straight == INFINITY) return false; // a door has shut since it was queued

    const float left = distance_beyond(field, spot, (heading + 1) % TR_HEADINGS);
    const float right = distance_beyond(field, spot, (heading + TR_HEADINGS - 1) % TR_HEADINGS);
    const float diagonal = tr_min(tr_min(left, right), straight + 1);
    const float aside =
        tr_clamp(((straight - diagonal) * (straight + diagonal) + 1) / 2, 0, straight);
    const float ahead = sqrtf((straight - aside) * (straight + aside)) + 1;
    float distance = sqrtf(ahead * ahead + aside * aside);
    tr_vec2 local = {ahead / distance, aside / distance};
    if (aside > ahead) { // the line misses both neighbours, so go by the diagonal one
        distance = tr_min(diagonal + sqrtf(2), straight + 1);
        local = (tr_vec2){sqrtf(0.5f), sqrtf(0.5f)};
    }
    if (right < left) local.y = -local.y;
    const float x = (float)tr_heading_x[heading], y = (float)tr_heading_y[heading];
    field->spots[spot] = (tr_way_spot){
        field->sweep, distance, {x * local.x - y * local.y, y * local.x + x * local.y}};
    return true;
}

void tr_way_field_spread(tr_way_field *field, int budget) {
    for (; budget > 0 && field->queued > 0; budget--) {
        while (!field->buckets[field->level % TR_WAY_BUCKETS]) field->level++;
        int *bucket = &field->buckets[field->level % TR_WAY_BUCKETS];
        const int spot = *bucket;
        *bucket = field->links[spot].next;
        field->queued--;
        if (settle(field, spot))
            queue_neighbours(field, spot);
        else
            field->links[spot].sweep = 0; // another neighbour may yet queue it
    }
}
