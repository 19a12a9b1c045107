// Where the tracks of steps in progress are kept, and the loop that plays the glides.
#ifndef TR_ACTION_TRACK_H
#define TR_ACTION_TRACK_H

#include "action/actions.h"

// The strand must have a track.
TR_INLINE tr_track tr_track_get(const tr_actions *self, const tr_strand *strand) {
    if (strand->lane == TR_LANE_GENERAL) return self->general.items[strand->track].track;
    const tr_glide *glide = &self->glides[strand->lane].glides[strand->track];
    return (tr_track){tr_from_vec3(glide->from), tr_from_vec3(glide->delta)};
}

// Stores a strand's track in the lane that suits its present step, flags and times.
void tr_track_put(tr_actions *self, uint32_t id, const tr_step *step, tr_track track);
// The same for the track that it has, if any, after its flags or times have changed.
void tr_track_refile(tr_actions *self, uint32_t id);
void tr_track_drop(tr_actions *self, uint32_t id);
// How far its step has come by now: eased, and from 1 to 0 if played backward.
float tr_track_progress(const tr_actions *self, uint32_t id, const tr_step *step);

void tr_glides_play(tr_actions *self);
void tr_tracks_free(tr_actions *self);

#endif
