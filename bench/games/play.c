#include "games/play.h"

#include "games/idle_gl.h"
#include "platform/host.h"

#include <epoxy/gl.h>
#include <ftw.h>
#include <sys/resource.h>
#include <time.h>

#define MOMENT 0.5f // frames fall between ticks

typedef struct playing {
    tr_session session;
    char home[32];
    tr_picture shown;
} playing;

typedef struct instant {
    double wall, cpu; // in microseconds
    long waits;       // that this thread has chosen to make
} instant;

static instant now(void) {
    struct rusage usage;
    struct timespec cpu;
    getrusage(RUSAGE_THREAD, &usage);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return (instant){1e6 * tr_host_seconds(), 1e6 * (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e3,
                     usage.ru_nvcsw};
}

// Time spent blocked, as on a disk, counts. Time that was given to other programs does not.
static double between(instant from, instant to) {
    return to.waits > from.waits ? to.wall - from.wall : to.cpu - from.cpu;
}

// Its home is in /var/tmp, which unlike /tmp is always on a disk.
static bool begin(playing *self, tr_request request, tr_quality quality, tr_error *error) {
    *self = (playing){.home = "/var/tmp/troupe-bench-XXXXXX"};
    request.verb = TR_VERB_DRIVE; // as in play, this watches the content for edits
    request.home = mkdtemp(self->home);
    if (!request.home) return tr_fail_at(error, self->home, 0, "cannot be made");
    tr_session *session = &self->session;
    const tr_window_def unseen = {.title = "", .width = 16, .height = 16, .offscreen = true};
    if (tr_session_open(session, &request, NULL, error) != TR_DONE ||
        !tr_screen_open(&session->screen, &unseen, error))
        return false;
    session->seat.watched = true;
    tr_scribe_use_thread(&session->profile.scribe);
    session->profile.settings.quality = quality;
    session->speaker.player = tr_sound_player_create();
    return true;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static bool end(playing *self, const script *moves, bool played, tr_error *error) {
    if (played && tr_director_hash(&self->session.director) != moves->last_hash)
        played = tr_fail(error, "the game did not end as it did for the bot");
    played &= tr_session_close(&self->session, error);
    nftw(self->home, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    return played;
}

static void simulate(playing *self, const script *moves) {
    tr_session *session = &self->session;
    tr_editing_check_at(session, (double)session->director.ticks / TR_TICKS_PER_SECOND);
    tr_scribe_attend(&session->profile.scribe);
    script_feed(moves, &session->seat, &self->shown);
    tr_session_tick(session);
}

static bool show(playing *self, float seconds, tr_error *error) {
    tr_seat *seat = &self->session.seat;
    self->shown = tr_seat_picture(seat, MOMENT);
    tr_seat_animate(seat, &self->shown, seconds);
    return tr_screen_draw(&self->session.screen, seat, error);
}

// The device's thread would do this. One sample a frame is enough for the orders to be taken.
static void mix(const playing *self) {
    tr_mixer_render(tr_sound_player_mixer(self->session.speaker.player), &(tr_stereo){0}, 1);
}

bool play_without_gl(const script *moves, const tr_request *request, frame_cost *costs,
                     tr_error *error) {
    playing self;
    bool played = begin(&self, *request, TR_QUALITY_HIGH, error);
    idle_gl_toggle();
    played = played && show(&self, 0, error);
    for (frame_cost *cost = costs; played && cost < costs + moves->ticks.count; cost++) {
        const instant began = now();
        simulate(&self, moves);
        const instant simulated = now();
        played = show(&self, 1.0f / TR_TICKS_PER_SECOND, error);
        const frame_cost latest = {between(began, simulated), between(simulated, now()),
                                   .covered = tr_director_fade(&self.session.director) >= 1};
        if (cost->submission == 0 ||
            latest.simulation + latest.submission < cost->simulation + cost->submission)
            *cost = latest;
        mix(&self);
    }
    idle_gl_toggle();
    return end(&self, moves, played, error);
}

// A sample is drawn twice, since the first catches up on all that the frames between would have.
bool play_with_gl(const script *moves, const tr_request *request, uint32_t stride,
                  frame_cost *costs, tr_error *error) {
    playing self;
    bool played = begin(&self, *request, TR_QUALITY_LOW, error) && show(&self, 0, error);
    for (uint32_t i = 0; played && i < moves->ticks.count; i++) {
        simulate(&self, moves);
        for (int pass = 0; played && i % stride == 0 && pass < 2; pass++) {
            const double began = now().wall;
            played = show(&self, 1, error);
            glFinish();
            costs[i].gl = now().wall - began;
        }
    }
    return end(&self, moves, played, error);
}
