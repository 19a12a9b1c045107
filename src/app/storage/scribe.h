// Writes the player's files, one after another, on a thread that spares the frame from waiting for
// the disk.
#ifndef TR_APP_STORAGE_SCRIBE_H
#define TR_APP_STORAGE_SCRIBE_H

#include "platform/thread.h"

// The first member of a struct that holds all that the writing needs.
typedef struct tr_chore {
    void (*write)(void *chore);  // perhaps on the other thread
    void (*finish)(void *chore); // then on the main one; it releases the chore
} tr_chore;

enum { TR_MOST_CHORES = 8 };

// All zeros does each chore at once.
typedef struct tr_scribe {
    tr_thread *thread; // at the first chore
    tr_chore *chores[TR_MOST_CHORES];
    int count;
    bool in_background;
} tr_scribe;

// From now on until it is closed, it must not move. A call of exit waits for it too.
void tr_scribe_use_thread(tr_scribe *scribe);
void tr_scribe_close(tr_scribe *scribe); // waits

// Waits only if it has TR_MOST_CHORES already.
void tr_scribe_add(tr_scribe *scribe, tr_chore *chore);
// Finishes a chore that has been written, and starts the next. Call it in every frame.
void tr_scribe_attend(tr_scribe *scribe);
void tr_scribe_wait(tr_scribe *scribe); // until every chore is finished

#endif
