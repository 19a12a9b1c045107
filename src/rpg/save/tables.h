#ifndef TR_RPG_SAVE_TABLES_H
#define TR_RPG_SAVE_TABLES_H

#include "rpg/save/row.h"

typedef struct tr_saved_table {
    const char *name;
    void (*place)(tr_saved_row *row); // in the saga, unless the row is lacking or faulty
} tr_saved_table;

extern const tr_saved_table tr_saved_tables[]; // ends with one that has no name

#endif
