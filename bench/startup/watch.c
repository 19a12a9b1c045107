// Starts a program and watches it from outside, in the same way for every contestant.
//
//     startup-watch PROGRAM [ARGUMENT...] WORK COUNT FRAMES
//
// The checksum is 1: a program that fails, or shows nothing, ends the worker instead.
#include "startup/child.h"
#include "startup/display.h"
#include "worker/worker.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PATIENCE_MS = 60000, LINGER_MS = 1000 };
enum { WARMING_RUNS = 2 }; // Mesa caches more of a shader once it has read it from the cache

typedef struct watcher {
    char *const *words;
    bench_job job;
    Display *display;
    child program;
    int runs; // so far, with this shader cache
    bool failed;
} watcher;

static double wall_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void rest(long ms) { nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000}, NULL); }

// Rests between two looks at the display. Returns false once there is nothing to wait for.
static bool go_on_waiting(watcher *self, double since) {
    rest(1);
    self->failed |= child_has_ended(&self->program) || wall_ms() - since > PATIENCE_MS;
    return !self->failed;
}

static void await_new_frame(watcher *self, unsigned long old_pixel, double since) {
    for (unsigned long pixel = 0; (!pixel || pixel == old_pixel) && go_on_waiting(self, since);)
        pixel = display_pixel(self->display);
}

static double show(watcher *self) {
    for (const double since = wall_ms(); display_pixel(self->display) && !self->failed; rest(1))
        self->failed = wall_ms() - since > PATIENCE_MS; // the last window has yet to go
    const double began = wall_ms();
    self->program = child_start(self->words);
    await_new_frame(self, 0, began);
    return wall_ms() - began;
}

static double first_frame(watcher *self) {
    const double ms = show(self);
    if (self->runs < WARMING_RUNS) rest(LINGER_MS); // for the cache to be written
    return ms;
}

static double peak_memory(watcher *self) {
    show(self);
    rest(LINGER_MS);
    self->failed |= child_has_ended(&self->program);
    child_kill(&self->program);
    return self->program.peak_mib;
}

// From the key of the launcher's card number COUNT, to a frame under the game's title.
static double launch(watcher *self) {
    show(self);
    if (self->failed) return 0;
    rest(LINGER_MS / 4);
    char first[DISPLAY_TITLE_SIZE], title[DISPLAY_TITLE_SIZE];
    display_title(self->display, first);
    const double began = wall_ms();
    display_tap(self->display, '0' + self->job.count);
    do display_title(self->display, title);
    while (strcmp(title, first) == 0 && go_on_waiting(self, began));
    await_new_frame(self, display_pixel(self->display), began);
    const double ms = wall_ms() - began;
    if (self->runs < WARMING_RUNS) rest(LINGER_MS);
    return ms;
}

static double run_time(watcher *self) {
    const double began = wall_ms();
    self->program = child_start(self->words);
    child_wait(&self->program);
    self->failed = self->program.status != 0;
    return wall_ms() - began;
}

// A bot's game is too long to repeat, so it is played once, with an empty cache: the worst case.
// A peer, which has no bot, is measured as usual.
static double game_memory(watcher *self) {
    bool has_bot = false;
    for (char *const *word = self->words; *word; word++) has_bot |= strcmp(*word, "autoplay") == 0;
    if (!has_bot) return peak_memory(self);
    if (self->runs == 0) run_time(self);
    return self->program.peak_mib;
}

static const struct work {
    const char *name;
    double (*measure)(watcher *self);
    bool cold; // each round has an empty shader cache
} works[] = {
    {"frame", first_frame, false},  {"cold-frame", first_frame, true},
    {"memory", peak_memory, false}, {"cold-memory", peak_memory, true},
    {"launch", launch, false},      {"game-memory", game_memory, false},
    {"run", run_time, false},
};

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about, (void)kind;
    return walk->level > 0 ? remove(path) : 0;
}

static void empty(const char *folder) { nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

int main(int argc, char **argv) {
    watcher self = {argv + 1, bench_read_job(argc, argv), .display = XOpenDisplay(NULL)};
    argv[argc - 3] = NULL;
    const struct work *work = works;
    while (work < works + TR_COUNT(works) && strcmp(work->name, self.job.work) != 0) work++;
    char home[] = "/tmp/troupe-startup-XXXXXX";
    if (work == works + TR_COUNT(works) || !argv[1] || !self.display || !mkdtemp(home)) {
        fputs("startup-watch needs a program, a known work, an X server and /tmp\n", stderr);
        return 2;
    }
    static const char *const folders[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                          "MESA_SHADER_CACHE_DIR"};
    for (size_t i = 0; i < TR_COUNT(folders); i++) setenv(folders[i], home, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    while (!self.failed && bench_next_round()) {
        const double cost = work->measure(&self);
        if (self.program.id) child_kill(&self.program);
        if (work->cold) empty(home);
        self.runs += !work->cold;
        if (!self.failed) bench_reply(cost, 1);
    }
    empty(home);
    remove(home);
    return !self.failed ? 0 : self.program.status ? self.program.status : 1;
}
