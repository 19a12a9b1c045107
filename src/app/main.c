#include "app/drive.h"
#include "app/loop.h"

#include <signal.h>
#include <string.h>

static void do_nothing(int signal) { (void)signal; }

// The first Ctrl-C then only interrupts the read, so that the recording is closed whole.
static void end_input_on_signals(void) {
    const struct sigaction once = {.sa_handler = do_nothing, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
}

static bool run(tr_session *session, const tr_request *request, const tr_recording *recording,
                tr_error *error) {
    bool passed = true;
    switch (request->verb) {
    case TR_VERB_PLAY: tr_loop(session, NULL, NULL); return true;
    case TR_VERB_DRIVE:
        if (request->record) end_input_on_signals();
        tr_drive(session, stdin, stdout);
        return true;
    case TR_VERB_AUTOPLAY: passed = tr_autoplay(session, error); break;
    case TR_VERB_REPLAY: passed = tr_replay(session, recording, request->recording, error); break;
    }
    tr_json_put(tr_session_state(session), stdout);
    fflush(stdout);
    return passed;
}

static int serve(const tr_request *request, const tr_recording *recording, tr_error *error) {
    tr_session session;
    int status = tr_session_open(&session, request, recording, error);
    if (status == TR_DONE && !run(&session, request, recording, error)) status = TR_BAD_DATA;
    tr_error unwritten;
    if (tr_session_close(&session, &unwritten) || status != TR_DONE) return status;
    *error = unwritten;
    return TR_BAD_DATA;
}

static int serve_replay(const tr_program *program, tr_request *request, tr_error *error) {
    tr_recording recording;
    int status = TR_BAD_DATA;
    if (tr_recording_read(&recording, request->recording, error)) {
        request->game = tr_program_game(program, recording.game, error);
        if (request->game)
            status = serve(request, &recording, error);
        else
            tr_fail_at(error, request->recording, 1, "%s", error->text);
    }
    tr_recording_free(&recording);
    return status;
}

int tr_main_suite(int argc, char **argv, const tr_suite_def *suite) {
    const char *path = argc > 0 ? argv[0] : "game", *slash = strrchr(path, '/');
    const tr_program program = {slash ? slash + 1 : path, *suite};
    tr_request request;
    tr_error error = {""};
    int status = TR_DONE;
    signal(SIGXFSZ, SIG_IGN); // a limit on the size of files is then told like a full disk
    if (!tr_request_parse(&request, &program, argc, argv, &error))
        status = TR_BAD_USAGE;
    else if (request.help)
        tr_print_help(&program, request.game);
    else if (request.version)
        puts("Troupe " TR_VERSION);
    else if (request.tool)
        status = request.tool->run(argc - 2, argv + 2, &error);
    else if (request.verb == TR_VERB_REPLAY)
        status = serve_replay(&program, &request, &error);
    else
        status = serve(&request, NULL, &error);
    if (status == TR_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        tr_fail(&error, "the output cannot be written; check where it is sent");
        status = TR_BAD_DATA;
    }
    if (status != TR_DONE && *error.text) fprintf(stderr, "%s: %s\n", program.command, error.text);
    return status;
}

int tr_main(int argc, char **argv, const tr_game_def *game) {
    return tr_main_suite(argc, argv, &(tr_suite_def){tr_game_name(game), &game, .game_count = 1});
}
