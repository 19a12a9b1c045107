#include "asset/atomic_file.h"

#include "asset/content.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void tr_folder_make(const char *folder) {
    char path[TR_MAX_PATH];
    snprintf(path, sizeof path, "%s/", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        mkdir(path, 0700);
        *slash = '/';
    }
}

int tr_folder_lock(const char *folder) {
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);
    return lock;
}

void tr_folder_unlock(int lock) {
    if (lock >= 0) close(lock);
}

static bool write_through(const char *path, const void *bytes, size_t size) {
    FILE *stream = fopen(path, "wb");
    if (!stream) return false;
    const bool written =
        fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    return fclose(stream) == 0 && written;
}

bool tr_file_replace(const char *path, const void *bytes, size_t size, tr_error *error) {
    char draft[TR_MAX_PATH + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", path);
    if (write_through(draft, bytes, size) && rename(draft, path) == 0) return true;
    const bool full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    tr_fail_at(error, path, 0, "cannot be saved (%s); %s, or name another folder with --home",
               strerror(errno), full ? "free some space" : "make its folder writable");
    remove(draft);
    return false;
}

bool tr_file_rename(const char *from, const char *to) { return rename(from, to) == 0; }
