#include "app/report.h"

#include "core/require.h"

enum { MAX_DEPTH = 16 };

// Every value is hashed; JSON is built as well if `open[0]` is set.
struct tr_report {
    tr_hash hash;
    json_t *open[MAX_DEPTH + 1];
    int depth;
};

static void add(tr_report *report, const char *key, json_t *value) {
    json_t *parent = report->open[report->depth];
    if (json_is_array(parent))
        json_array_append_new(parent, value);
    else
        TR_REQUIRE(json_object_set_new(parent, key, value) == 0, "a field needs a key, in UTF-8");
}

void tr_report_int(tr_report *report, const char *key, int64_t value) {
    report->hash = tr_hash_int(report->hash, (uint64_t)value);
    if (report->open[0]) add(report, key, json_integer(value));
}

void tr_report_float(tr_report *report, const char *key, float value) {
    report->hash = tr_hash_float(report->hash, value);
    if (report->open[0]) add(report, key, tr_json_float(value));
}

void tr_report_bool(tr_report *report, const char *key, bool value) {
    report->hash = tr_hash_int(report->hash, value);
    if (report->open[0]) add(report, key, json_boolean(value));
}

void tr_report_text(tr_report *report, const char *key, const char *value) {
    report->hash = tr_hash_text(report->hash, value);
    if (report->open[0]) add(report, key, tr_json_text(value));
}

void tr_report_vec3(tr_report *report, const char *key, tr_vec3 value) {
    report->hash = tr_hash_vec3(report->hash, value);
    if (report->open[0]) add(report, key, tr_json_vec3(value));
}

static void open_group(tr_report *report, const char *key, json_t *(*make)(void)) {
    TR_REQUIRE(report->depth < MAX_DEPTH, "a report nests more than 16 deep");
    json_t *group = report->open[0] ? make() : NULL;
    if (group) add(report, key, group);
    report->open[++report->depth] = group;
}

void tr_report_object(tr_report *report, const char *key) { open_group(report, key, json_object); }
void tr_report_list(tr_report *report, const char *key) { open_group(report, key, json_array); }

void tr_report_end(tr_report *report) {
    TR_REQUIRE(report->depth > 0, "there is no object or list to end");
    report->hash = tr_hash_int(report->hash, (uint64_t)report->depth--);
}

json_t *tr_report_as_json(tr_describe_fn *describe, const void *state) {
    tr_report report = {.open = {json_object()}};
    if (describe) describe(&report, state);
    return report.open[0];
}

tr_hash tr_report_as_hash(tr_describe_fn *describe, const void *state, tr_hash hash) {
    tr_report report = {.hash = hash};
    if (describe) describe(&report, state);
    return report.hash;
}
