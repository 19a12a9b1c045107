// Tells when a file that has been asked for is written, replaced, made or removed.
#ifndef TR_ASSET_WATCH_H
#define TR_ASSET_WATCH_H

#include <troupe/error.h>

typedef struct tr_watch tr_watch;

// NULL if the system cannot watch. The other functions take NULL, and then do nothing.
tr_watch *tr_watch_open(tr_error *error);
void tr_watch_close(tr_watch *watch);

// A file or folder, which need not exist yet.
void tr_watch_path(tr_watch *watch, const char *path);
// The YAML files and subfolders of a folder.
void tr_watch_listing(tr_watch *watch, const char *folder);

// Whether any has changed since the last call. It never waits or allocates, and while nothing
// happens it costs one system call, however many files there are.
bool tr_watch_poll(tr_watch *watch);

#endif
