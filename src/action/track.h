// Where the tracks of steps in progress are kept, and the loop that plays the glides.
#ifndef TR_ACTION_TRACK_H
#define TR_ACTION_TRACK_H

#include "action/actions.h"

// The strand must have a track.
TR_INLINE tr_track tr_track_get(const tr_actions *self, const tr_strand *strand) {
    if (strand->lane == TR_LANE_GENERAL) return self->general.items[strand->track].track;
    const tr_glide *glide = &self->glides[strand->lane].glides[strand->track];
    return (tr_track){tr_xyz(glide->from), tr_xyz(glide->delta)};
}

// Stores a strand's track in the lane that suits its present step, flags and times.
void tr_track_put(tr_actions *self, uint32_t id, const tr_step *step, tr_track track);
// The same for the track that it has, if any, after its flags or times have changed.
void tr_track_refile(tr_actions *self, uint32_t id);
void tr_track_drop(tr_actions *self, uint32_t id);
// How far its step has come by now: eased, and from 1 to 0 if played backward.
float tr_track_progress(const tr_actions *self, uint32_t id, const tr_step *step);

TR_INLINE uint32_t tr_grains(tr_time time) { return (uint32_t)((uint64_t)time / TR_GRAIN); }

// A glide's clock has 32 bits, which leaves room for about five hours.
TR_INLINE bool tr_glide_can_last(tr_time length) {
    return length >= TR_GRAIN && length <= TR_GRAIN << 30;
}

void tr_glide_lane_grow(tr_glide_lane *lane);

typedef struct tr_glide_def {
    tr_track track;
    tr_time start, end; // played backward, it ends before it starts
    uint8_t ease;
} tr_glide_def;

TR_INLINE void tr_glide_put(tr_actions *self, tr_strand *strand, uint32_t id, tr_lane wanted,
                            tr_glide_def def) {
    tr_glide_lane *lane = &self->glides[wanted];
    if (strand->lane != wanted) {
        if (TR_RARELY(strand->lane != TR_LANE_NONE)) tr_track_drop(self, id);
        if (TR_RARELY(lane->count == lane->capacity)) tr_glide_lane_grow(lane);
        strand->lane = (uint8_t)wanted;
        strand->track = lane->count++;
    }
    const uint32_t at = strand->track;
    tr_glide *glide = &lane->glides[at];
    glide->from = def.track.from;
    glide->delta = def.track.delta;
    glide->node = strand->node;
    glide->strand = id;
    lane->starts[at] = tr_grains(def.start);
    lane->spans[at] = (float)(int32_t)(tr_grains(def.end) - tr_grains(def.start));
    lane->eases[at] = def.ease;
}

void tr_glides_play(tr_actions *self);
void tr_tracks_free(tr_actions *self);

#endif
