#include "app/bot.h"
#include "fuzz/support/fuzz.h"
#include "games.h"
#include "ui/ui.h"

enum { TICKS_BETWEEN_LOOKS = 100 };

tr_session *fuzz_open(const char *const *words, const tr_recording *start) {
    static tr_program program = {.command = "fuzz"};
    program.suite = troupe_suite;
    char *argv[16] = {"fuzz", "--content", TEST_SOURCE_DIR "/content"};
    int argc = 3;
    while (*words) argv[argc++] = (char *)*words++;
    tr_request request;
    tr_error error = {""};
    bool opened = tr_request_parse(&request, &program, argc, argv, &error);
    if (opened && start) {
        request.game = tr_program_game(&program, start->game, &error);
        opened = request.game != NULL;
    }
    tr_session *session = TR_NEW(tr_session);
    if (opened && tr_session_open(session, &request, start, &error) == TR_DONE) return session;
    fuzz_refused(&error);
    if (opened) tr_session_close(session, &error);
    free(session);
    return NULL;
}

void fuzz_close(tr_session *session) {
    tr_error error;
    TR_REQUIRE(tr_session_close(session, &error), error.text);
    free(session);
}

void fuzz_look(tr_session *session) {
    json_t *state = tr_session_state(session);
    TR_REQUIRE(json_is_string(json_object_get(state, "hash")), "a state has a hash");
    json_decref(state);
    tr_ui_draw(session->seat.ui);
}

void fuzz_autoplay(tr_session *session, int ticks) {
    tr_error error;
    tr_bot bot = tr_bot_open(session, &error);
    for (int tick = 1; tick <= ticks && tr_bot_act(&bot); tick++) {
        tr_session_tick(session);
        if (tick % TICKS_BETWEEN_LOOKS == 0) fuzz_look(session);
    }
    tr_bot_close(&bot);
}
