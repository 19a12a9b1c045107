#include "app/storage/scribe.h"

#include <stdlib.h>
#include <string.h>

// A process has one window, and so one scribe with a thread. atexit cannot be told which.
static tr_scribe *awaited_at_exit;

static void wait_at_exit(void) {
    if (awaited_at_exit) tr_scribe_wait(awaited_at_exit);
}

void tr_scribe_use_thread(tr_scribe *scribe) {
    scribe->in_background = !awaited_at_exit && atexit(wait_at_exit) == 0;
    if (scribe->in_background) awaited_at_exit = scribe;
}

void tr_scribe_close(tr_scribe *scribe) {
    tr_scribe_wait(scribe);
    if (scribe->in_background) awaited_at_exit = NULL;
    scribe->in_background = false;
}

static void finish_first(tr_scribe *scribe) {
    tr_chore *chore = scribe->chores[0];
    if (scribe->thread)
        tr_thread_join(scribe->thread);
    else
        chore->write(chore);
    scribe->thread = NULL;
    scribe->count--;
    memmove(scribe->chores, scribe->chores + 1, (size_t)scribe->count * sizeof(tr_chore *));
    chore->finish(chore);
}

void tr_scribe_attend(tr_scribe *scribe) {
    if (scribe->thread && tr_thread_has_ended(scribe->thread)) finish_first(scribe);
    while (scribe->count > 0 && !scribe->thread) {
        tr_chore *first = scribe->chores[0];
        if (scribe->in_background) scribe->thread = tr_thread_start(first->write, first);
        if (!scribe->thread) finish_first(scribe);
    }
}

void tr_scribe_add(tr_scribe *scribe, tr_chore *chore) {
    if (scribe->count == TR_MOST_CHORES) finish_first(scribe);
    scribe->chores[scribe->count++] = chore;
    tr_scribe_attend(scribe);
}

void tr_scribe_wait(tr_scribe *scribe) {
    while (scribe->count > 0) finish_first(scribe);
}
