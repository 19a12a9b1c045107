// Folders are watched, and not files, since many editors save by putting a new file in the old
// one's place. What happens there to a name that nobody asked for is passed over.
#include "asset/watch.h"

#include "asset/content.h"

#include <errno.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    EVENTS = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE |
             IN_MOVE_SELF | IN_ONLYDIR
};

struct tr_watch {
    int queue;
    tr_map wanted; // a set of key_of
};

static const char listing[] = "/"; // which is no file's name

static tr_hash key_of(int folder, const char *name) {
    return tr_hash_text(tr_hash_int(TR_HASH_START, (uint64_t)folder), name);
}

tr_watch *tr_watch_open(tr_error *error) {
    const int queue = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (queue < 0) {
        tr_fail(error, "files cannot be watched (%s); raise fs.inotify.max_user_instances",
                strerror(errno));
        return NULL;
    }
    tr_watch *watch = TR_NEW(tr_watch);
    watch->queue = queue;
    return watch;
}

void tr_watch_close(tr_watch *watch) {
    if (!watch) return;
    close(watch->queue);
    tr_map_free(&watch->wanted);
    free(watch);
}

static bool want(tr_watch *watch, const char *folder, const char *name) {
    const int number = inotify_add_watch(watch->queue, folder, EVENTS);
    if (number >= 0) tr_map_set(&watch->wanted, key_of(number, name), 1);
    return number >= 0;
}

// If its folder is missing too, what is awaited is the outermost folder that is.
void tr_watch_path(tr_watch *watch, const char *path) {
    if (!watch) return;
    char folder[TR_MAX_PATH];
    snprintf(folder, sizeof folder, "%s%s", path[0] == '/' ? "/" : "./", path);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = 0;
        if (slash[1] && want(watch, folder, slash + 1)) return;
    }
}

void tr_watch_listing(tr_watch *watch, const char *folder) {
    if (watch) want(watch, folder, listing);
}

static bool matters(const tr_watch *watch, const struct inotify_event *event) {
    if (event->len == 0) return event->mask & (IN_Q_OVERFLOW | IN_MOVE_SELF);
    const char *name = event->name;
    const bool listed = event->mask & IN_ISDIR ? name[0] != '.' : tr_is_listed_yaml(name);
    return tr_map_get(&watch->wanted, key_of(event->wd, name)) ||
           (listed && tr_map_get(&watch->wanted, key_of(event->wd, listing)));
}

bool tr_watch_poll(tr_watch *watch) {
    _Alignas(struct inotify_event) char events[4096];
    bool changed = false;
    for (ssize_t size; watch && (size = read(watch->queue, events, sizeof events)) > 0;)
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            changed |= matters(watch, event);
            at += sizeof *event + event->len;
        }
    return changed;
}
