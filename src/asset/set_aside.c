#include "asset/atomic_file.h"

#include <stdio.h>
#include <unistd.h>

bool tr_file_set_aside(const char *path, char *aside, size_t size) {
    size_t length = (size_t)snprintf(aside, size, "%s.damaged", path);
    for (int copy = 2; length < size && access(aside, F_OK) == 0; copy++)
        length = (size_t)snprintf(aside, size, "%s.damaged-%d", path, copy);
    return length < size && tr_file_rename(path, aside);
}
