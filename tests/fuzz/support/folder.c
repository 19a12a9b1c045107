#include "fuzz/support/fuzz.h"

enum { MOST_FILES = 32, LONGEST_NAME = 100 };

static scratch current;

static void remove_current(void) { scratch_remove(&current); }

const scratch *fuzz_folder(void) {
    if (*current.path)
        remove_current();
    else
        TR_REQUIRE(atexit(remove_current) == 0, "out of memory");
    current = scratch_create();
    return &current;
}

static size_t plain_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
}

// Folders have no dot and files have one, so no name leaves the folder or is in another's way.
static bool is_safe(const char *name) {
    if (strlen(name) > LONGEST_NAME) return false;
    while (plain_length(name) > 0 && name[plain_length(name)] == '/')
        name += plain_length(name) + 1;
    const char *dot = name + plain_length(name);
    return dot > name && *dot == '.' && !dot[1 + plain_length(dot + 1)];
}

static char *next_heading(char *at, const char *end) {
    while (at < end && strncmp(at, "@@ ", 3) != 0) {
        char *line_end = memchr(at, '\n', (size_t)(end - at));
        at = line_end ? line_end + 1 : at + (end - at);
    }
    return at;
}

const char *fuzz_unbundle(char *bytes, size_t size, const scratch **folder) {
    *folder = fuzz_folder();
    const char *const end = bytes + size, *first = NULL;
    char *heading = next_heading(bytes, end);
    for (int i = 0; i < MOST_FILES && heading < end; i++) {
        char *line_end = memchr(heading, '\n', (size_t)(end - heading));
        if (!line_end) break;
        const char *name = heading + 3, *text = line_end + 1;
        heading = next_heading(line_end + 1, end);
        *line_end = 0;
        if (!is_safe(name)) continue;
        scratch_write_bytes(*folder, name, text, (size_t)(heading - text));
        if (!first) first = name;
    }
    return first;
}
