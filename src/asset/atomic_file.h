// Writing the player's files so that no crash, full disk or second game can leave half of one.
#ifndef TR_ASSET_ATOMIC_FILE_H
#define TR_ASSET_ATOMIC_FILE_H

#include <troupe/error.h>

// Makes the folder and its parents. A failure shows when something is written there.
void tr_folder_make(const char *folder);
// Waits until no other process holds the folder. A folder that cannot be locked is not waited for.
int tr_folder_lock(const char *folder);
void tr_folder_unlock(int lock);
// Afterwards the file is wholly the old one or wholly the new. Hold the folder's lock meanwhile.
bool tr_file_replace(const char *path, const void *bytes, size_t size, tr_error *error);
bool tr_file_rename(const char *from, const char *to);
// Renames a damaged file to a name that is not taken, and puts that in `aside`.
bool tr_file_set_aside(const char *path, char *aside, size_t size);

#endif
