// A page's files never change.
#include "asset/watch.h"

tr_watch *tr_watch_open(tr_error *error) {
    tr_fail(error, "files cannot be watched in a browser; edit the game on the desktop");
    return NULL;
}

void tr_watch_close(tr_watch *watch) { (void)watch; }
void tr_watch_path(tr_watch *watch, const char *path) { (void)watch, (void)path; }
void tr_watch_listing(tr_watch *watch, const char *folder) { (void)watch, (void)folder; }

bool tr_watch_poll(tr_watch *watch) {
    (void)watch;
    return false;
}
