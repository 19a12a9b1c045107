#include "app/loop.h"
#include "app/replay/photographer.h"

#include <string.h>

typedef struct replay {
    const tr_recording *recording;
    uint64_t first_difference; // a tick, or 0
    tr_photographer photographer;
    bool failed;
    tr_error *error;
} replay;

static bool step(tr_session *session, void *pilot) {
    replay *self = pilot;
    const tr_recording *recording = self->recording;
    if (session->director.ticks == recording->ticks.count) return false;
    const tr_recorded_tick *tick = &recording->ticks.items[session->director.ticks];
    tr_session_tick_with(session,
                         tick->input_count ? &recording->inputs.items[tick->first_input] : NULL,
                         tick->input_count, tr_recording_save(recording, tick));
    if (!self->first_difference && tr_director_hash(&session->director) != tick->hash)
        self->first_difference = session->director.ticks;
    self->failed = !tr_photographer_watch(&self->photographer, session, self->error);
    return !self->failed && !self->photographer.done;
}

bool tr_replay(tr_session *session, const tr_recording *recording, const char *path,
               tr_error *error) {
    replay self = {.recording = recording, .error = error};
    tr_loop(session, step, &self);
    if (self.failed) return false;
    const bool photographed = tr_photographer_finish(&self.photographer, session, error);
    if (!self.first_difference) return photographed;

    tr_error cause;
    if (strcmp(recording->release, TR_VERSION) != 0)
        tr_fail(&cause,
                "the likely cause is that it is from another release, %.40s, and this is %s",
                recording->release, TR_VERSION);
    else if (recording->content_hash != tr_content_hash(session->assets.content))
        tr_fail(&cause, "the likely cause is that it was made with other content");
    else
        tr_fail(&cause, "the file or the game's code has changed, or the game depends on something "
                        "other than its seed and input");
    return tr_fail_at(error, path, 0, "the replay diverges at tick %llu; %s",
                      (unsigned long long)self.first_difference, cause.text);
}
