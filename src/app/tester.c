#include <troupe/tester.h>

#include "app/drive.h"
#include "app/loop.h"
#include "core/memory.h"
#include "core/require.h"

#include <stdarg.h>
#include <string.h>

enum { MAX_WORDS = 64 };

struct tr_tester {
    const tr_game_def *game;
    tr_program program;
    tr_session session;
};

TR_PRINTF(1, 2) static _Noreturn void give_up(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(TR_BAD_DATA);
}

void tr_expect_failed(const char *file, int line, const char *condition) {
    give_up("%s:%d: expected %s", file, line, condition);
}

tr_tester *tr_tester_open(const tr_game_def *game, const char *const *options) {
    char *words[MAX_WORDS] = {"test", "drive"};
    int count = 2;
    for (; options && *options; options++) {
        TR_REQUIRE(count < MAX_WORDS, "too many options; end them with NULL");
        words[count++] = (char *)*options;
    }
    tr_tester *tester = TR_NEW(tr_tester);
    tester->game = game;
    tester->program = (tr_program){"test", {tr_game_name(game), &tester->game, .game_count = 1}};
    tr_request request;
    tr_error error;
    if (!tr_request_parse(&request, &tester->program, count, words, &error))
        give_up("%s", error.text);
    TR_REQUIRE(!request.help && !request.version, "a test takes the options of `drive` alone");
    if (tr_session_open(&tester->session, &request, NULL, &error) != TR_DONE)
        give_up("%s", error.text);
    return tester;
}

void tr_tester_close(tr_tester *tester) {
    tr_error error;
    if (tester && !tr_session_close(&tester->session, &error)) give_up("%s", error.text);
    free(tester);
}

void tr_tester_do(tr_tester *tester, const char *format, ...) {
    char line[TR_MAX_PATH];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    TR_REQUIRE(length < (int)sizeof line, "the line is too long");
    json_t *reply = tr_drive_line(&tester->session, line);
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal) give_up("%s: %s", line, refusal);
    json_decref(reply);
}

void tr_tester_click(tr_tester *tester, tr_node node) {
    tr_seat *seat = &tester->session.seat;
    tr_vec2 pixel;
    if (!tr_seat_aim(seat, node, &pixel))
        give_up("the node '%s' cannot be clicked; it is gone, covered, off the screen, or has no "
                "collider",
                tr_node_name(tr_tester_world(tester), node));
    tr_seat_click(seat, pixel, TR_LEFT);
    tr_session_tick(&tester->session);
}

void tr_tester_autoplay(tr_tester *tester) {
    tr_error error;
    if (!tr_autoplay(&tester->session, &error)) give_up("%s", error.text);
}

tr_world *tr_tester_world(tr_tester *tester) {
    return tr_director_shown(&tester->session.director)->world;
}

void *tr_tester_state(tr_tester *tester) {
    return tr_director_shown(&tester->session.director)->state;
}

bool tr_tester_sees(tr_tester *tester, const char *text) {
    tr_seat_settle(&tester->session.seat);
    size_t count = 0;
    const tr_ui_item *items = tr_ui_items(tester->session.seat.ui, &count);
    for (size_t i = 0; i < count; i++)
        if (strstr(items[i].text, text)) return true;
    return false;
}
