#include "app/frames.h"

#include "platform/events.h"
#include "platform/gamepad.h"
#include "platform/host.h"

static void take_events(tr_frames *self) {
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

static void simulate(tr_frames *self, double seconds) {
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

static void show_frame(tr_frames *self, double seconds) {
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

void tr_frames_begin(tr_frames *self) {
    self->shown = tr_seat_picture(&self->session->seat, 1);
    show_frame(self, 0);
    // Both wait for the first frame, since finding the devices can be slow.
    tr_speaker_open(&self->session->speaker);
    tr_gamepads_open();
    self->frame_began = tr_host_seconds();
}

void tr_frames_run_one(tr_frames *self) {
    const double now = tr_host_seconds(), seconds = now - self->frame_began;
    self->frame_began = now;
    tr_governor_observe(&self->session->screen.governor, (float)seconds);
    tr_inspector_next_frame(&self->session->seat.inspector, seconds);
    take_events(self);
    tr_editing_check_at(self->session, now);
    tr_scribe_attend(&self->session->profile.scribe);
    simulate(self, seconds);
    show_frame(self, seconds);
}
