#include "level/grid.h"

#include <string.h>

const char *const tr_cover_names[] = {"grass", "flowers", "pebbles", "wheat",
                                      "reeds", "leaves",  "rubble",  NULL};

int tr_cover_kind(const char *name) {
    for (int kind = 0; tr_cover_names[kind]; kind++)
        if (strcmp(name, tr_cover_names[kind]) == 0) return kind;
    return -1;
}
