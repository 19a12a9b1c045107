// The player's files are read from a mirror in memory, and written through to the browser's
// storage, which replaces a file whole and tells at once whether it could. See web/storage.js.
#include "asset/atomic_file.h"

#include "asset/content.h"

// In platform/browser/bridge.js.
void tr_page_refresh_files(void);
bool tr_page_store_file(const char *path, const void *bytes, size_t size);
bool tr_page_rename_file(const char *from, const char *to);

void tr_folder_make(const char *folder) { (void)folder; } // storing a file makes its folders

// A page cannot wait for another tab, but it can take up what that has written.
int tr_folder_lock(const char *folder) {
    (void)folder;
    tr_page_refresh_files();
    return -1;
}

void tr_folder_unlock(int lock) { (void)lock; }

bool tr_file_replace(const char *path, const void *bytes, size_t size, tr_error *error) {
    return tr_page_store_file(path, bytes, size) ||
           tr_fail_at(error, path, 0,
                      "cannot be saved; free some of the browser's storage, or allow its use");
}

bool tr_file_rename(const char *from, const char *to) { return tr_page_rename_file(from, to); }
