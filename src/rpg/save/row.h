// The fields of one row of a saved saga. One that is absent reads as zero; so does one of the wrong
// type or range, which also marks the save as faulty.
#ifndef TR_RPG_SAVE_ROW_H
#define TR_RPG_SAVE_ROW_H

#include "rpg/save/format.h"

typedef struct tr_saved_row {
    tr_saga *saga;
    const json_t *fields;
    bool lacking;      // it names something that the campaign does not have
    const char *fault; // the key of the first bad field, or NULL
} tr_saved_row;

void tr_row_fault(tr_saved_row *row, const char *key);

int64_t tr_row_whole(tr_saved_row *row, const char *key, int64_t min, int64_t max);
int tr_row_count(tr_saved_row *row, const char *key);
tr_time tr_row_time(tr_saved_row *row, const char *key);
uint64_t tr_row_bits(tr_saved_row *row, const char *key);
float tr_row_real(tr_saved_row *row, const char *key);
tr_vec3 tr_row_point(tr_saved_row *row, const char *key);
bool tr_row_mark(tr_saved_row *row, const char *key);
const char *tr_row_text(tr_saved_row *row, const char *key);
int tr_row_mentions(const tr_saved_row *row, const char *key, const char *text); // in a list

// NULL if the field is absent, or the campaign lacks its record. A needed one must be there.
const void *tr_row_record(tr_saved_row *row, const char *key, tr_section section);
const void *tr_row_needed(tr_saved_row *row, const char *key, tr_section section);
tr_stack tr_row_stack(tr_saved_row *row); // gold, if it has no item

static inline bool tr_row_is_sound(const tr_saved_row *row) { return !row->lacking && !row->fault; }

#endif
