#include "action/track.h"

#include "scene/pose.h"

void tr_track_drop(tr_actions *self, uint32_t id) {
    tr_strand *strand = &self->strands[id];
    const uint32_t gap = strand->track;
    if (strand->lane == TR_LANE_GENERAL) {
        self->general.items[gap] = self->general.items[--self->general.count];
        self->strands[self->general.items[gap].strand].track = gap;
    } else if (strand->lane != TR_LANE_NONE) {
        tr_glide_lane *lane = &self->glides[strand->lane];
        const uint32_t last = --lane->count;
        lane->glides[gap] = lane->glides[last];
        lane->starts[gap] = lane->starts[last];
        lane->spans[gap] = lane->spans[last];
        lane->eases[gap] = lane->eases[last];
        self->strands[lane->glides[gap].strand].track = gap;
    }
    strand->lane = TR_LANE_NONE;
}

void tr_glide_lane_grow(tr_glide_lane *lane) {
    lane->capacity = tr_grown_capacity(lane->capacity, lane->count + 1);
    TR_RESIZE(lane->glides, lane->capacity);
    TR_RESIZE(lane->starts, lane->capacity);
    TR_RESIZE(lane->spans, lane->capacity);
    TR_RESIZE(lane->eases, lane->capacity);
}

void tr_track_put(tr_actions *self, uint32_t id, const tr_step *step, tr_track track) {
    tr_strand *strand = &self->strands[id];
    const unsigned telling =
        TR_STRAND_LEAD | TR_STRAND_SHARED | TR_STRAND_OVERRIDDEN | TR_STRAND_FROZEN;
    const bool alone = (strand->flags & telling) == TR_STRAND_LEAD;
    if (step->flags & TR_STEP_GLIDE && alone && tr_glide_can_last(strand->length)) {
        const tr_time end = self->due[id], start = end - strand->length;
        const bool backward = step->flags & TR_STEP_BACKWARD;
        tr_glide_put(
            self, strand, id, step->property == TR_POSITION ? TR_LANE_POSITION : TR_LANE_SCALE,
            (tr_glide_def){track, backward ? end : start, backward ? start : end, step->ease});
        return;
    }
    if (strand->lane != TR_LANE_GENERAL) {
        tr_track_drop(self, id);
        strand->lane = TR_LANE_GENERAL;
        TR_RESERVE(self->general, self->general.count + 1);
        strand->track = self->general.count++;
    }
    const tr_duty duty = step->op != TR_OP_DRIVE ? TR_DUTY_CONSULT
                         : alone                 ? TR_DUTY_PLAIN
                                                 : TR_DUTY_BLEND;
    self->general.items[strand->track] =
        (tr_general_track){track, step, self->due[id], strand->length, id, strand->node, duty};
}

void tr_track_refile(tr_actions *self, uint32_t id) {
    const tr_strand *strand = &self->strands[id];
    if (strand->lane != TR_LANE_NONE)
        tr_track_put(self, id, tr_step_of(self, strand), tr_track_get(self, strand));
}

float tr_track_progress(const tr_actions *self, uint32_t id, const tr_step *step) {
    const tr_strand *strand = &self->strands[id];
    const tr_uneased now =
        tr_uneased_of(step, self->due[id] - tr_now_of(self, strand), strand->length);
    return now.ease == TR_LINEAR ? now.progress : tr_eased(now.ease, now.progress);
}

// Sorts the values by ease, so that each curve is still one vector loop.
static void ease_mixed(const uint8_t *eases, float *progress, uint32_t count) {
    uint32_t sizes[TR_EASE_COUNT] = {0}, ranks[TR_BATCH];
    float sorted[TR_BATCH], *groups[TR_EASE_COUNT], *next = sorted;
    for (uint32_t i = 0; i < count; i++) ranks[i] = sizes[eases[i]]++;
    for (tr_ease ease = 0; ease < TR_EASE_COUNT; next += sizes[ease++]) groups[ease] = next;
    for (uint32_t i = 0; i < count; i++) groups[eases[i]][ranks[i]] = progress[i];
    for (tr_ease ease = 0; ease < TR_EASE_COUNT; ease++)
        if (sizes[ease]) tr_ease_all(ease, groups[ease], sizes[ease]);
    for (uint32_t i = 0; i < count; i++) progress[i] = groups[eases[i]][ranks[i]];
}

TR_INLINE void ease_batch(const uint8_t *eases, float *progress, uint32_t count) {
    uint8_t differ = 0;
    for (uint32_t i = 0; i < count; i++) differ |= eases[i] ^ eases[0];
    if (differ)
        ease_mixed(eases, progress, count);
    else
        tr_ease_all(eases[0], progress, count);
}

void tr_ease_batch(const uint8_t *eases, float *progress, uint32_t count) {
    if (count > 0) ease_batch(eases, progress, count);
}

TR_INLINE void play_lane(const tr_glide_lane *lane, tr_property part, tr_nodes *nodes,
                         uint32_t now) {
    for (uint32_t first = 0; first < lane->count; first += TR_BATCH) {
        const uint32_t count = lane->count - first < TR_BATCH ? lane->count - first : TR_BATCH;
        const uint32_t *starts = lane->starts + first;
        const float *spans = lane->spans + first;
        const tr_glide *glides = lane->glides + first;
        float progress[TR_BATCH];
        for (uint32_t i = 0; i < count; i++)
            progress[i] = (float)(int32_t)(now - starts[i]) / spans[i];
        ease_batch(lane->eases + first, progress, count);
        for (uint32_t i = 0; i < count; i++)
            tr_pose_write(nodes, part, glides[i].node,
                          tr_xyz(glides[i].from) + tr_xyz(glides[i].delta) * progress[i]);
    }
}

TR_WIDE static void play_glides(tr_actions *self) {
    tr_nodes nodes = self->world->nodes; // a copy, so that its pointers stay in registers
    play_lane(&self->glides[TR_LANE_POSITION], TR_POSITION, &nodes, tr_grains(self->now));
    play_lane(&self->glides[TR_LANE_SCALE], TR_SCALE, &nodes, tr_grains(self->now));
    self->world->nodes.stale_count = nodes.stale_count;
}

void tr_glides_play(tr_actions *self) { play_glides(self); }

void tr_tracks_free(tr_actions *self) {
    for (tr_glide_lane *lane = self->glides; lane < self->glides + TR_COUNT(self->glides); lane++) {
        free(lane->glides);
        free(lane->starts);
        free(lane->spans);
        free(lane->eases);
    }
    free(self->general.items);
}
