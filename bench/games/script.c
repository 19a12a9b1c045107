#include "games/script.h"

#include "app/bot.h"

static void note_tick(script *self, tr_seat *seat) {
    if (seat->pointing) tr_seat_follow_pointer(seat, tr_seat_settle(seat));
    TR_PUSH(self->ticks,
            (script_tick){self->inputs.count, seat->queue.count, seat->pointing, seat->pixel});
    TR_EACH (input, seat->queue) TR_PUSH(self->inputs, *input);
}

bool script_write(script *self, const tr_request *request, tr_error *error) {
    *self = (script){0};
    tr_session session;
    bool played = tr_session_open(&session, request, NULL, error) == TR_DONE;
    if (played) {
        tr_bot bot = tr_bot_open(&session, error);
        for (; tr_bot_act(&bot); tr_session_tick(&session)) note_tick(self, &session.seat);
        self->last_hash = tr_director_hash(&session.director);
        played = !bot.failed;
        tr_bot_close(&bot);
    }
    return tr_session_close(&session, error) && played;
}

void script_free(script *self) {
    free(self->ticks.items);
    free(self->inputs.items);
}

void script_feed(const script *self, tr_seat *seat, const tr_picture *seen) {
    const script_tick *tick = &self->ticks.items[seat->director->ticks];
    tr_seat_feed(seat, seen,
                 (tr_raw_input){tick->pointing ? TR_RAW_MOVE : TR_RAW_LEAVE, .pixel = tick->pixel});
    seat->queue.count = 0;
    for (uint32_t i = 0; i < tick->input_count; i++)
        TR_PUSH(seat->queue, self->inputs.items[tick->first_input + i]);
}
