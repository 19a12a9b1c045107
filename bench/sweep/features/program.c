// What tr_main gives every game: the drive protocol, the state hash, recording and replay.
#include "app/drive.h"
#include "app/loop.h"
#include "sweep/sweep.h"

#include <troupe/troupe.h>
#include <unistd.h>

enum { USUAL_BOXES = 100, TICKS = 10 };

typedef struct trial {
    tr_session session;
    uint32_t size;
    char recording[64];
    FILE *nowhere;
} trial;

static const tr_act hop = TR_REPEAT(TR_FOREVER, TR_YOYO(TR_JUMP_BY(0.6f, {1, 0, 0}, .height = 1)));

static void hud(tr_ui *ui, const void *state) {
    (void)state;
    tr_ui_text(ui, "Hits: %d", 12);
}

static const tr_game_def game = {.title = "Field", .scene = {.ui = hud}};
static const tr_game_def *const games[] = {&game};
static const tr_program program = {"field", {"field", games, .game_count = 1}};

// Named boxes hop about a square that grows with their number, and all of it is in view.
static void open_field(tr_session *session, uint32_t boxes, char *recording) {
    char *words[] = {"field", "drive", "--record", recording};
    tr_request request;
    tr_error error;
    bench_insist(tr_request_parse(&request, &program, recording ? 4 : 2, words, &error) &&
                     tr_session_open(session, &request, NULL, &error) == TR_DONE,
                 &error);
    tr_world *world = tr_director_shown(&session->director)->world;
    const float side = 3 * sqrtf((float)boxes);
    for (uint32_t i = 0; i < boxes; i++) {
        const tr_vec3 at = bench_point(i, 0, side);
        const tr_node_def box = {
            .name = "box", .shape = TR_BOX, .position = {at.x, 0, at.z}, .pickable = true};
        tr_play(world, tr_node_create(world, &box), &hop);
    }
    tr_camera_cut(world, &(tr_camera){.position = {0, side, side}});
}

static void close_field(tr_session *session) {
    tr_error error;
    bench_insist(tr_session_close(session, &error), &error);
}

static void *prepare(uint32_t size, uint32_t boxes) {
    trial *self = bench_allocate(1, sizeof *self);
    *self = (trial){
        .size = size, .recording = "build/sweep-XXXXXX", .nowhere = fopen("/dev/null", "w")};
    close(mkstemp(self->recording));
    open_field(&self->session, boxes, NULL);
    return self;
}

static void *many_boxes(uint32_t size) { return prepare(size, size); }
static void *usual_boxes(uint32_t size) { return prepare(size, USUAL_BOXES); }

static void finish(void *state) {
    trial *self = state;
    close_field(&self->session);
    (void)fclose(self->nowhere);
    (void)remove(self->recording);
    free(self);
}

// From the line's text to the reply's, which is flushed.
static double send(trial *self, const char *line, uint32_t times) {
    FILE *input = fmemopen((char *)line, strlen(line), "r");
    for (uint32_t i = 0; i < times; i++, rewind(input))
        tr_drive(&self->session, input, self->nowhere);
    (void)fclose(input);
    return (double)self->session.director.ticks;
}

static double drive_lines(void *state) { return send(state, "tick 1", ((trial *)state)->size); }
static double drive_click(void *state) { return send(state, "click 640 360", TICKS); }
static double drive_state(void *state) { return send(state, "tick 1\nstate", 1); }

static double hash(void *state) {
    return tr_director_hash(&((trial *)state)->session.director) != 0;
}

// The pointer moves in every tick, as a person's does, and clicks twice a second.
static double record(void *state) {
    trial *self = state;
    tr_session session;
    open_field(&session, USUAL_BOXES, self->recording);
    for (uint32_t i = 0; i < self->size; i++) {
        const tr_vec2 pixel = {1280 * bench_noise(i, 0), 720 * bench_noise(i, 1)};
        if (i % 30 == 0)
            tr_seat_click(&session.seat, pixel, TR_LEFT);
        else
            tr_seat_act(&session.seat, (tr_raw_input){TR_RAW_MOVE, .pixel = pixel});
        tr_session_tick(&session);
    }
    close_field(&session);
    return self->size;
}

static void *recorded(uint32_t size) {
    trial *self = usual_boxes(size);
    record(self);
    return self;
}

static double replay(void *state) {
    trial *self = state;
    tr_recording recording;
    tr_error error;
    bench_insist(tr_recording_read(&recording, self->recording, &error) &&
                     tr_replay(&self->session, &recording, self->recording, &error),
                 &error);
    tr_recording_free(&recording);
    return (double)self->session.director.ticks;
}

const sweep_feature sweep_program[] = {
    {"program-drive-lines", "lines", 100, usual_boxes, drive_lines, .finish = finish},
    {"program-drive-click", "nodes", 1000, many_boxes, drive_click, finish, .frames = TICKS},
    {"program-drive-state", "nodes", 200, many_boxes, drive_state, .finish = finish},
    {"program-hash", "nodes", 2000, many_boxes, hash, .finish = finish},
    {"program-record", "ticks", 3600, usual_boxes, record, .finish = finish},
    {"program-replay", "ticks", 3600, recorded, replay, finish, .used_up = true},
    {0},
};
