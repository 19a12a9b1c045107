// Long runs, which must leave the heap and the number of GL objects flat. The arguments are HOURS
// and CHANGES: each game is played for so long, and then left alone for so long, and the scene is
// changed that often. Each column is the lowest in a quarter of a run: a leak raises that, and
// a busy moment does not.
#include "app/bot.h"
#include "games.h"
#include "worker/worker.h"

#include <epoxy/gl.h>

enum { PARTS = 4, TICKS_BETWEEN_FRAMES = 1800, FADE_TICKS = 90 };
// llvmpipe's own heap wanders by 2.5 MiB either way. The renderer's cache fills and empties, so its
// lowest count depends on which moments are drawn.
#define SLACK_MIB 3
#define SLACK_OBJECTS 1.125

typedef struct soak {
    tr_session session;
    double mib[PARTS];
    int objects[PARTS];
    tr_error error;
} soak;

static void require(const soak *self, bool sound) {
    if (sound) return;
    (void)fprintf(stderr, "%s\n", self->error.text);
    exit(TR_BAD_DATA);
}

// GL has no list of its objects. Their names count up, so a new one's is above those in use, unless
// the driver fills gaps; and then they all stay low.
static GLuint past_last_name(void) {
    enum { LOW = 4096 };
    GLuint names[5];
    glGenTextures(1, &names[0]), glDeleteTextures(1, &names[0]);
    glGenBuffers(1, &names[1]), glDeleteBuffers(1, &names[1]);
    glGenVertexArrays(1, &names[2]), glDeleteVertexArrays(1, &names[2]);
    glGenFramebuffers(1, &names[3]), glDeleteFramebuffers(1, &names[3]);
    glGenRenderbuffers(1, &names[4]), glDeleteRenderbuffers(1, &names[4]);
    GLuint last = LOW;
    for (size_t i = 0; i < TR_COUNT(names); i++)
        if (names[i] > last) last = names[i];
    return last;
}

static int count_objects(void) {
    int count = 0;
    for (GLuint name = past_last_name(); name > 0; name--)
        count += glIsTexture(name) + glIsBuffer(name) + glIsVertexArray(name) +
                 glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name) +
                 glIsShader(name);
    return count;
}

static void draw_and_measure(soak *self, uint64_t done, uint64_t all) {
    tr_session *session = &self->session;
    tr_seat_settle(&session->seat);
    require(self, tr_screen_draw(&session->screen, &session->seat, &self->error));
    glFinish();
    const size_t part = done * PARTS / all;
    const int objects = count_objects();
    const double mib = bench_heap_bytes() / (1 << 20);
    if (!self->objects[part] || mib < self->mib[part]) self->mib[part] = mib;
    if (!self->objects[part] || objects < self->objects[part]) self->objects[part] = objects;
}

static soak *begin(const char *game) {
    static tr_program program = {.command = "soak"};
    program.suite = troupe_suite;
    char *words[] = {"soak",      "autoplay", (char *)game, "--size", "320x180",
                     "--quality", "medium",   "--content",  CONTENT};
    soak *self = TR_NEW(soak);
    tr_request request;
    require(self,
            tr_request_parse(&request, &program, TR_COUNT(words), words, &self->error) &&
                tr_session_open(&self->session, &request, NULL, &self->error) == TR_DONE &&
                tr_screen_open(&self->session.screen,
                               &(tr_window_def){"", 16, 16, .offscreen = true}, &self->error));
    return self;
}

// Whether the last quarter's floor is no higher than the second's. The first fills the caches.
static bool finish(soak *self, const char *game, const char *how) {
    const double *mib = self->mib;
    const int *objects = self->objects;
    printf("%-8s %-7s MiB", game, how);
    for (int i = 0; i < PARTS; i++) printf(" %6.1f", mib[i]);
    printf("   GL objects");
    for (int i = 0; i < PARTS; i++) printf(" %4d", objects[i]);
    const bool flat = mib[1] > 0 && mib[3] <= mib[1] + SLACK_MIB && objects[1] > 0 &&
                      objects[3] <= objects[1] * SLACK_OBJECTS;
    printf("   %s\n", flat ? "flat" : "GROWS");
    (void)fflush(stdout);
    require(self, tr_session_close(&self->session, &self->error));
    free(self);
    return flat;
}

static void press(soak *self, const char *id) {
    require(self, tr_seat_press(&self->session.seat, id) ||
                      tr_fail(&self->error, "there is no widget '%s' on the screen", id));
    for (int i = 0; i < FADE_TICKS; i++) tr_session_tick(&self->session);
}

static bool play(const char *game, uint64_t ticks) {
    soak *self = begin(game);
    tr_bot bot = tr_bot_open(&self->session, &self->error);
    for (uint64_t tick = 0; tick < ticks; tick++) {
        if (!tr_bot_act(&bot)) {
            require(self, !bot.failed);
            tr_bot_close(&bot);
            press(self, "restart");
            bot = tr_bot_open(&self->session, &self->error);
        }
        tr_session_tick(&self->session);
        if (tick % TICKS_BETWEEN_FRAMES == 0) draw_and_measure(self, tick, ticks);
    }
    tr_bot_close(&bot);
    return finish(self, game, "played");
}

// One world lasts all the while, which in play a new game would replace.
static bool leave_alone(const char *game, uint64_t ticks) {
    soak *self = begin(game);
    press(self, "play");
    for (uint64_t tick = 0; tick < ticks; tick++) {
        tr_session_tick(&self->session);
        if (tick % TICKS_BETWEEN_FRAMES == 0) draw_and_measure(self, tick, ticks);
    }
    return finish(self, game, "idle");
}

static bool change_scenes(uint64_t changes) {
    static const char *const tour[] = {"disks", "play",  "pause", "restart", "pause", "home",
                                       "fruit", "play",  "pause", "menu",    "home",  "river",
                                       "rules", "rules", "play",  "pause",   "home",  "settings",
                                       "close", "rpg",   "rules", "rules",   "home"};
    soak *self = begin("launcher");
    for (uint64_t change = 0; change < changes; change++) {
        press(self, tour[change % TR_COUNT(tour)]);
        draw_and_measure(self, change, changes);
    }
    return finish(self, "scenes", "changed");
}

int main(int argc, char **argv) {
    if (argc != 3) return TR_BAD_USAGE;
    const uint64_t ticks = (uint64_t)(fabs(strtod(argv[1], NULL)) * 3600 * TR_TICKS_PER_SECOND);
    bool flat = change_scenes(strtoul(argv[2], NULL, 10));
    for (size_t i = 0; ticks > 0 && i < troupe_suite.game_count; i++) {
        flat &= play(troupe_suite.games[i]->name, ticks);
        flat &= leave_alone(troupe_suite.games[i]->name, ticks);
    }
    return flat ? TR_DONE : TR_BAD_DATA;
}
