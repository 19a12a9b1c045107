#include "support/scratch.h"

#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

scratch scratch_create(void) {
    scratch folder = {P_tmpdir "/troupe-test-XXXXXX"};
    assert_non_null(mkdtemp(folder.path));
    return folder;
}

static int remove_entry(const char *path, const struct stat *about __attribute__((unused)),
                        int kind __attribute__((unused)),
                        struct FTW *place __attribute__((unused))) {
    return remove(path);
}

static int protect_entry(const char *path, const struct stat *about __attribute__((unused)),
                         int kind __attribute__((unused)),
                         struct FTW *place __attribute__((unused))) {
    return chmod(path, 0555);
}

static int unprotect_entry(const char *path, const struct stat *about __attribute__((unused)),
                           int kind __attribute__((unused)),
                           struct FTW *place __attribute__((unused))) {
    return chmod(path, 0700);
}

static void visit(const scratch *folder, __typeof__(remove_entry) *each) {
    enum { OPEN_FOLDERS = 8 };
    assert_int_equal(nftw(folder->path, each, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

void scratch_remove(const scratch *folder) { visit(folder, remove_entry); }

void scratch_protect(const scratch *folder) {
    enum { NOBODY = 65534 };
    visit(folder, protect_entry);
    if (getuid() == 0) assert_int_equal(seteuid(NOBODY), 0);
}

void scratch_unprotect(const scratch *folder) {
    assert_int_equal(seteuid(getuid()), 0);
    visit(folder, unprotect_entry);
}

scratch scratch_path(const scratch *folder, const char *name) {
    scratch file;
    const int length = snprintf(file.path, sizeof file.path, "%s/%s", folder->path, name);
    assert_in_range(length, 0, sizeof file.path - 1);
    return file;
}

void scratch_write_bytes(const scratch *folder, const char *name, const void *bytes, size_t size) {
    scratch file = scratch_path(folder, name);
    for (char *slash = file.path + strlen(folder->path); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(file.path, S_IRWXU);
        *slash = '/';
    }
    FILE *stream = fopen(file.path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

void scratch_write(const scratch *folder, const char *name, const char *text) {
    scratch_write_bytes(folder, name, text, strlen(text));
}
