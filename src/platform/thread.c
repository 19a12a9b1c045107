#include "platform/thread.h"

#include "core/memory.h"

#include <SDL.h>
#include <stdatomic.h>

struct tr_thread {
    SDL_Thread *handle;
    void (*run)(void *data);
    void *data;
    atomic_bool ended;
};

static int run_to_end(void *thread) {
    tr_thread *self = thread;
    self->run(self->data);
    self->ended = true;
    return 0;
}

tr_thread *tr_thread_start(void (*run)(void *data), void *data) {
    tr_thread *self = TR_NEW(tr_thread);
    self->run = run;
    self->data = data;
    self->handle = SDL_CreateThread(run_to_end, "troupe", self);
    if (self->handle) return self;
    free(self);
    return NULL;
}

bool tr_thread_has_ended(const tr_thread *thread) { return thread->ended; }

void tr_thread_join(tr_thread *thread) {
    SDL_WaitThread(thread->handle, NULL);
    free(thread);
}
