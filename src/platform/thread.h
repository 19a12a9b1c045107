// Work that runs beside the main thread.
#ifndef TR_PLATFORM_THREAD_H
#define TR_PLATFORM_THREAD_H

#include <troupe/api.h>

typedef struct tr_thread tr_thread;

// NULL, with nothing run, if there can be no thread, as in a browser.
tr_thread *tr_thread_start(void (*run)(void *data), void *data);
bool tr_thread_has_ended(const tr_thread *thread);
void tr_thread_join(tr_thread *thread); // and releases it

#endif
