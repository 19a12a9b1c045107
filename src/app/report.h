// The two uses of a scene's `describe` function, which may be NULL.
#ifndef TR_APP_REPORT_H
#define TR_APP_REPORT_H

#include "app/json.h"
#include "core/hash.h"

#include <troupe/report.h>

typedef void tr_describe_fn(tr_report *report, const void *state);

json_t *tr_report_as_json(tr_describe_fn *describe, const void *state);
tr_hash tr_report_as_hash(tr_describe_fn *describe, const void *state, tr_hash hash);

#endif
