#include "app/loop.h"

#include "app/pacer.h"
#include "platform/events.h"
#include "platform/gamepad.h"
#include "platform/host.h"

// Where the screen does not pace the frames, as when minimised, this does.
#define SHORTEST_FRAME (1.0 / 250)

typedef struct loop {
    tr_session *session;
    tr_pilot_fn *step;
    void *pilot;
    tr_pacer pacer;
    tr_picture shown;
    double frame_began;
    bool over;
} loop;

static void take_events(loop *self) {
    tr_session *session = self->session;
    tr_raw_input events[TR_MOST_POLLED];
    for (size_t count; (count = tr_window_poll(session->screen.window, events)) > 0;)
        for (size_t i = 0; i < count; i++) {
            session->director.quit |= events[i].kind == TR_RAW_QUIT;
            self->over |= session->director.quit;
            if (self->step)
                tr_inspector_feed(&session->seat.inspector, events[i]);
            else
                tr_seat_feed(&session->seat, &self->shown, events[i]);
        }
}

static void simulate(loop *self, double seconds) {
    tr_session *session = self->session;
    for (int ticks = tr_pacer_advance(&self->pacer, seconds); ticks > 0 && !self->over; ticks--) {
        if (!tr_inspector_lets_tick(&session->seat.inspector)) return;
        if (self->step) {
            self->over = !self->step(session, self->pilot);
        } else {
            tr_seat_follow_pointer(&session->seat, &self->shown);
            tr_session_tick(session);
        }
        self->over |= session->director.quit;
    }
}

static void show_frame(loop *self, double seconds) {
    tr_session *session = self->session;
    const tr_extent size = tr_window_pixels(session->screen.window);
    session->seat.width = size.width > 0 ? size.width : 1;
    session->seat.height = size.height > 0 ? size.height : 1;
    session->seat.density = tr_window_density(session->screen.window);
    const tr_picture picture = tr_seat_picture(&session->seat, self->pacer.moment);
    tr_seat_animate(&session->seat, &picture, (float)seconds);
    tr_error error;
    if (!tr_screen_draw(&session->screen, &session->seat, &error))
        fprintf(stderr, "%s\n", error.text);
    tr_window_swap(session->screen.window);
    take_events(self); // these were aimed at the picture that has only now been replaced
    self->shown = picture;
}

static void run_frame(loop *self) {
    const double now = tr_host_seconds(), seconds = now - self->frame_began;
    self->frame_began = now;
    tr_governor_observe(&self->session->screen.governor, (float)seconds);
    tr_inspector_next_frame(&self->session->seat.inspector, seconds);
    take_events(self);
    tr_editing_check_at(self->session, now);
    simulate(self, seconds);
    show_frame(self, seconds);
    tr_host_sleep(now + SHORTEST_FRAME - tr_host_seconds());
}

void tr_loop(tr_session *session, tr_pilot_fn *step, void *pilot) {
    if (!session->screen.window) {
        while (step(session, pilot)) continue;
        return;
    }
    loop self = {.session = session, .step = step, .pilot = pilot};
    self.shown = tr_seat_picture(&session->seat, 1);
    show_frame(&self, 0);
    self.frame_began = tr_host_seconds();
    tr_gamepads_open(); // after the first frame, since finding them can be slow
    while (!self.over) run_frame(&self);
    tr_gamepads_close();
}
