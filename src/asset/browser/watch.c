// A page's files never change, so its watch has nothing to do.
#include "asset/watch.h"

#include "core/memory.h"

struct tr_watch {
    char unused; // C has no empty struct
};

tr_watch *tr_watch_open(tr_error *error) {
    (void)error;
    return TR_NEW(tr_watch);
}

void tr_watch_close(tr_watch *watch) { free(watch); }
void tr_watch_path(tr_watch *watch, const char *path) { (void)watch, (void)path; }
void tr_watch_listing(tr_watch *watch, const char *folder) { (void)watch, (void)folder; }

bool tr_watch_poll(tr_watch *watch) {
    (void)watch;
    return false;
}
