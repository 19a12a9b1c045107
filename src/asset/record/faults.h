// A list of faults, for a reader that carries on past each to find the rest.
#ifndef TR_ASSET_RECORD_FAULTS_H
#define TR_ASSET_RECORD_FAULTS_H

#include "core/names.h"

#include <troupe/error.h>

typedef struct tr_faults {
    tr_names texts; // each once; all zeros is an empty list
} tr_faults;

// Moves the error's text, if it has any, to the list. Returns false, and does nothing, if there is
// no list: the caller must then stop.
bool tr_faults_take(tr_faults *faults, tr_error *error);
// By file, and then by line. No more can be taken afterward.
void tr_faults_sort(tr_faults *faults);

#endif
