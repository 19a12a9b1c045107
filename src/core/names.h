// Gives each distinct text a small number, counting from 1, and keeps a copy of it.
// All zeros is an empty table. Number 0 stands for NULL and for the empty text.
#ifndef TR_CORE_NAMES_H
#define TR_CORE_NAMES_H

#include "core/arena.h"
#include "core/map.h"
#include "core/memory.h"

typedef uint32_t tr_name;

typedef struct tr_names {
    TR_ARRAY(const char *) texts;
    tr_map by_hash;
    tr_arena storage;
} tr_names;

tr_name tr_names_add(tr_names *names, const char *text);
tr_name tr_names_find(const tr_names *names, const char *text); // 0 if it was never added
const char *tr_names_text(const tr_names *names, tr_name name);
void tr_names_free(tr_names *names);

#endif
