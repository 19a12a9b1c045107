#include "app/replay/photographer.h"

#include "asset/phrase.h"

#include <string.h>

enum { TICKS_A_FRAME = 3 };

static uint64_t ticks_in(float seconds) {
    return (uint64_t)llround((double)seconds * TR_TICKS_PER_SECOND);
}

// "a/b.png" and 7 give "a/b-0007.png".
static bool take_frame(tr_session *session, const char *path, int number, tr_error *error) {
    const char *dot = strrchr(path, '.');
    const size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    char numbered[TR_MAX_PATH];
    snprintf(numbered, sizeof numbered, "%.*s-%04d%s", (int)stem, path, number, path + stem);
    return tr_session_screenshot(session, numbered, error);
}

bool tr_photographer_watch(tr_photographer *self, tr_session *session, tr_error *error) {
    const tr_request *request = &session->request;
    if (!request->has_moment && !request->after) return true;
    const uint64_t now = session->director.ticks;
    if (!self->counting && request->after) {
        if (!tr_session_holds(session, request->after)) return true;
        self->first_tick = now;
    }
    self->counting = true;
    const uint64_t from = ticks_in(request->moment.min), to = ticks_in(request->moment.max);
    const uint64_t due = from + (uint64_t)self->taken * TICKS_A_FRAME;
    if (now - self->first_tick < due) return true;
    self->done = due + TICKS_A_FRAME > to;
    const int number = self->taken++;
    return from == to ? tr_session_screenshot(session, request->screenshot, error)
                      : take_frame(session, request->screenshot, number, error);
}

bool tr_photographer_finish(const tr_photographer *self, tr_session *session, tr_error *error) {
    const tr_request *request = &session->request;
    if (!request->screenshot || self->taken > 0) return true;
    if (!request->has_moment && !request->after)
        return tr_session_screenshot(session, request->screenshot, error);
    if (!self->counting && request->after)
        return tr_fail(error, "the game never has %s; name a field under \"game\" in its state",
                       tr_quoted(request->after).text);
    return tr_fail(error, "the recording ends %.1f seconds on, before --at; give an earlier time",
                   (double)(session->director.ticks - self->first_tick) / TR_TICKS_PER_SECOND);
}
