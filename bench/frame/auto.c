// A game in a window on the `auto` quality, played by its bot, in wall time. The arguments are
// GAME KEY=VALUE SECONDS: drawing starts that long after the game's state first holds that field.
#include "app/frames.h"
#include "games.h"
#include "platform/host.h"
#include "worker/worker.h"

#include <string.h>

typedef struct trial {
    tr_session session; // first, so that tr_loop can find the rest
    const char *pair;
    long seconds;
    bench_job job;
} trial;

static void tell_step(const trial *self, int changes) {
    static const char *const tiers[TR_QUALITY_COUNT] = {"low", "medium", "high"};
    const tr_governor *governor = &self->session.screen.governor;
    (void)fprintf(stderr, "%s at %s: %s, %.0f%% size, %s edges, after %d changes\n",
                  tr_game_name(self->session.assets.game), self->pair, tiers[governor->quality],
                  100 * (double)governor->render_scale, governor->hard_edges ? "hard" : "smooth",
                  changes);
}

// Takes the place of the library's, as the browser's does.
void tr_loop(tr_session *session, tr_pilot_fn *step, void *pilot) {
    const trial *self = (const trial *)session;
    tr_frames frames = {.session = session, .step = step, .pilot = pilot};
    while (!frames.over && !tr_session_holds(session, self->pair))
        frames.over = !step(session, pilot);
    for (long tick = 0; !frames.over && tick < self->seconds * TR_TICKS_PER_SECOND; tick++)
        frames.over = !step(session, pilot);
    tr_frames_begin(&frames);
    int changes = 0;
    while (bench_next_round()) {
        const double start = tr_host_seconds();
        for (uint32_t i = 0; i < self->job.frames && !frames.over; i++) {
            const int before = session->screen.governor.step;
            tr_frames_run_one(&frames);
            changes += session->screen.governor.step != before;
        }
        if (frames.over) return;
        bench_reply(1e9 * (tr_host_seconds() - start), 1);
    }
    tell_step(self, changes);
}

int main(int argc, char **argv) {
    trial self = {.job = bench_read_job(argc, argv)};
    if (argc != 7) return 2;
    self.pair = argv[2];
    self.seconds = strtol(argv[3], NULL, 10);
    char *words[] = {argv[0],     "autoplay", argv[1],     "--watch",
                     "--quality", "auto",     "--content", "content"};
    const tr_program program = {argv[0], troupe_suite};
    tr_request request;
    tr_error error;
    const bool ran = tr_request_parse(&request, &program, TR_COUNT(words), words, &error) &&
                     tr_session_open(&self.session, &request, NULL, &error) == TR_DONE &&
                     tr_autoplay(&self.session, &error) && tr_session_close(&self.session, &error);
    if (!ran) (void)fprintf(stderr, "%s\n", error.text);
    return ran ? 0 : 1;
}
