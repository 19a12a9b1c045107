#include "support/player.h"

#include "app/loop.h"

#include <string.h>

static player *start(player *self) {
    char *argv[32] = {"test", "--content", TEST_SOURCE_DIR "/content"};
    int argc = 3;
    for (char *word = strtok(self->arguments, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    tr_request request;
    tr_error error;
    if (!tr_request_parse(&request, &self->program, argc, argv, &error) ||
        tr_session_open(&self->session, &request, NULL, &error) != TR_DONE)
        fail_msg("%s", error.text);
    return self;
}

player *player_open(const tr_game_def *game, const char *options, ...) {
    player *self = TR_NEW(player);
    *self = (player){.program = {"test", {"test", &self->game, .game_count = 1}}, .game = game};
    const char *verb = strstr(options, "--skill") ? "autoplay" : "drive";
    const size_t used = (size_t)sprintf(self->arguments, "%s ", verb);
    va_list values;
    va_start(values, options);
    vsnprintf(self->arguments + used, sizeof self->arguments - used, options, values);
    va_end(values);
    return start(self);
}

player *player_open_suite(const tr_suite_def *suite, const char *arguments) {
    player *self = TR_NEW(player);
    self->program = (tr_program){"test", *suite};
    snprintf(self->arguments, sizeof self->arguments, "%s", arguments);
    return start(self);
}

void player_close(player *self) {
    tr_error error;
    assert_true(tr_session_close(&self->session, &error));
    json_decref(self->reply);
    free(self);
}

static json_t *keep(player *self, json_t *reply) {
    json_decref(self->reply);
    return self->reply = reply;
}

json_t *try_saying(player *self, const char *line) {
    char copy[1024];
    snprintf(copy, sizeof copy, "%s", line);
    return keep(self, tr_drive_line(&self->session, copy));
}

json_t *say(player *self, const char *format, ...) {
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    try_saying(self, line);
    if (!json_is_true(at(self->reply, "ok")))
        fail_msg("%s: %s", line, text_at(self->reply, "error"));
    return self->reply;
}

json_t *at(const json_t *value, const char *path) {
    const size_t length = strcspn(path, ".");
    json_t *inner = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                         : json_object_getn(value, path, length);
    return path[length] ? at(inner, path + length + 1) : inner;
}

float float_at(const json_t *value, const char *path) {
    if (!json_is_number(at(value, path))) fail_msg("there is no number at %s", path);
    return (float)json_number_value(at(value, path));
}

int int_at(const json_t *value, const char *path) { return (int)float_at(value, path); }

const char *text_at(const json_t *value, const char *path) {
    const char *text = json_string_value(at(value, path));
    return text ? text : "(no text)";
}

tr_vec3 vec3_at(const json_t *value, const char *path) {
    const json_t *list = at(value, path);
    return tr_v3(float_at(list, "0"), float_at(list, "1"), float_at(list, "2"));
}

json_t *game_of(player *self) { return keep(self, tr_director_describe(&self->session.director)); }

bool in_phase(player *self, const char *phase) {
    return strcmp(text_at(game_of(self), "phase"), phase) == 0;
}

void await_phase(player *self, const char *phase, float seconds) {
    for (int left = (int)(seconds * TR_TICKS_PER_SECOND); !in_phase(self, phase); left--) {
        if (left == 0) fail_msg("still %s, and not %s", text_at(self->reply, "phase"), phase);
        tr_session_tick(&self->session);
    }
}

bool click_node(player *self, const json_t *node) {
    if (!json_is_array(at(node, "screen"))) return false;
    say(self, "click %d %d", int_at(node, "screen.0"), int_at(node, "screen.1"));
    return true;
}

void *state_of(player *self) { return tr_director_top(&self->session.director)->state; }

int rounds_passed_by_bot(player *self) {
    tr_error error;
    if (!tr_autoplay(&self->session, &error)) fail_msg("%s", error.text);
    const bool won = in_phase(self, "won");
    return int_at(self->reply, "round") - !won;
}

void assert_screen_is_sound(player *self) {
    tr_seat_settle(&self->session.seat);
    tr_error first;
    if (tr_ui_audit(self->session.seat.ui, &first) > 0)
        fail_msg("in phase %s: %s", text_at(game_of(self), "phase"), first.text);
}

void assert_replays(const tr_game_def *game, const char *path) {
    player *self = player_open(game, "--seed 1");
    tr_recording recording;
    tr_error error;
    if (!tr_recording_read(&recording, path, &error) ||
        !tr_replay(&self->session, &recording, path, &error))
        fail_msg("%s", error.text);
    tr_recording_free(&recording);
    player_close(self);
}
