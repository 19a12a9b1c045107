// A temporary folder for a test's files.
#ifndef TEST_SUPPORT_SCRATCH_H
#define TEST_SUPPORT_SCRATCH_H

#include <stddef.h>

typedef struct scratch {
    char path[256];
} scratch;

scratch scratch_create(void);
void scratch_remove(const scratch *folder); // with all that is in it

// Makes all in it read-only, and back. Root, who could still write, is another user meanwhile.
void scratch_protect(const scratch *folder);
void scratch_unprotect(const scratch *folder);

// The path of a name in the folder.
scratch scratch_path(const scratch *folder, const char *name);
// Both replace the file, and make the folders that its name needs.
void scratch_write(const scratch *folder, const char *name, const char *text);
void scratch_write_bytes(const scratch *folder, const char *name, const void *bytes, size_t size);

#endif
