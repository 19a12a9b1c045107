// A page has no threads.
#include "platform/thread.h"

tr_thread *tr_thread_start(void (*run)(void *data), void *data) {
    (void)run, (void)data;
    return NULL;
}

bool tr_thread_has_ended(const tr_thread *thread) { return !thread; }
void tr_thread_join(tr_thread *thread) { (void)thread; }
