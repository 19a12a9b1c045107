// A game's own account of itself. It becomes "game" in the `state` reply, and is part of the hash
// that recordings are checked against, so report whatever the rules depend on.
#ifndef TROUPE_REPORT_H
#define TROUPE_REPORT_H

#include <troupe/math.h>

TR_API_BEGIN

typedef struct tr_report tr_report;

// In a list, `key` is unused and may be NULL.
void tr_report_int(tr_report *report, const char *key, int64_t value);
void tr_report_float(tr_report *report, const char *key, float value);
void tr_report_bool(tr_report *report, const char *key, bool value);
void tr_report_text(tr_report *report, const char *key, const char *value); // NULL gives null
void tr_report_vec3(tr_report *report, const char *key, tr_vec3 value);

// Each holds what is reported until its tr_report_end. They nest up to 16 deep.
void tr_report_object(tr_report *report, const char *key);
void tr_report_list(tr_report *report, const char *key);
void tr_report_end(tr_report *report);

TR_API_END
#endif
