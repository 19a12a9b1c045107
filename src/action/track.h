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

// How far a step has come by now, and the ease that is still to be applied to that.
typedef struct tr_uneased {
    float progress;
    uint8_t ease;
} tr_uneased;

TR_INLINE tr_uneased tr_uneased_of(const tr_step *step, tr_time left, tr_time length) {
    const bool backward = step->flags & TR_STEP_BACKWARD;
    if (TR_RARELY(left <= 0) && !step->curve) return (tr_uneased){backward ? 0 : 1, TR_LINEAR};
    const double to_go = left > 0 ? (double)left / (double)length : 0;
    const float t = (float)(backward ? to_go : 1 - to_go);
    return TR_RARELY(step->curve) ? (tr_uneased){step->curve(t), TR_LINEAR}
                                  : (tr_uneased){tr_clamp(t, 0, 1), step->ease};
}

// Applies each value's own ease, to at most TR_BATCH of them.
void tr_ease_batch(const uint8_t *eases, float *progress, uint32_t count);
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
