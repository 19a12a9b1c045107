// JSON to a saga. The rows that found no place last time are tried again after the save's own.
#include "asset/phrase.h"
#include "rpg/save/tables.h"

static bool fail_field(tr_error *error, const char *key, const char *where) {
    return tr_fail(error, "the save has a bad '%s' in its %s; load another save", key, where);
}

// If its map is gone, `where` is left as it was.
static bool read_whereabouts(tr_saga *saga, const json_t *document, const char *key,
                             tr_whereabouts *where, tr_error *error) {
    tr_saved_row row = {.saga = saga, .fields = json_object_get(document, key)};
    tr_whereabouts read = {.map = tr_row_needed(&row, "map", TR_MAPS)};
    read.place = tr_saga_keep_text(saga, tr_row_text(&row, "place"));
    read.placed = tr_row_mark(&row, "placed");
    read.position = tr_row_point(&row, "position");
    read.facing = tr_row_real(&row, "facing");
    if (read.map) *where = read;
    return !row.fault || fail_field(error, row.fault, key);
}

static bool read_tables(tr_saga *saga, const json_t *document, json_t *unplaced, tr_error *error) {
    for (const tr_saved_table *table = tr_saved_tables; table->name; table++) {
        const json_t *rows = json_object_get(document, table->name);
        if (rows && !json_is_array(rows)) return fail_field(error, table->name, "tables");
        for (size_t i = 0; i < json_array_size(rows); i++) {
            json_t *fields = json_array_get(rows, i);
            tr_saved_row row = {.saga = saga, .fields = fields};
            table->place(&row);
            if (row.fault) return fail_field(error, row.fault, table->name);
            if (row.lacking) tr_saved_row_add(unplaced, table->name, json_incref(fields));
        }
    }
    return true;
}

static bool read_hero(tr_saga *saga, const json_t *document, tr_error *error) {
    tr_saved_row row = {.saga = saga, .fields = document};
    saga->seed = tr_row_bits(&row, "seed");
    saga->random.state = tr_row_bits(&row, "random");
    saga->clock = tr_row_time(&row, "clock");
    saga->level = (int)tr_row_whole(&row, "level", 1, TR_SAGA_MAX_COUNT);
    saga->experience = tr_row_count(&row, "experience");
    saga->attribute_points = tr_row_count(&row, "attribute_points");
    saga->skill_points = tr_row_count(&row, "skill_points");
    saga->gold = tr_row_count(&row, "gold");
    tr_saga_work_out_stats(saga);
    saga->health = tr_row_real(&row, "health");
    saga->mana = tr_row_real(&row, "mana");
    if (row.fault) return fail_field(error, row.fault, "hero");
    if (!read_whereabouts(saga, document, "checkpoint", &saga->checkpoint, error)) return false;
    saga->where = saga->checkpoint;
    return read_whereabouts(saga, document, "where", &saga->where, error);
}

static bool check_heading(const tr_campaign *campaign, const json_t *document, tr_error *error) {
    const json_int_t version = json_integer_value(json_object_get(document, "saga"));
    const char *id = json_string_value(json_object_get(document, "campaign"));
    if (version > TR_SAGA_VERSION)
        return tr_fail(error, "the save is from a newer release; use that release");
    if (version < 1 || !id) return tr_fail(error, "the save is not of a saga; load another save");
    return strcmp(id, campaign->id) == 0 ||
           tr_fail(error, "the save is of the campaign %s; play that one", tr_quoted(id).text);
}

tr_saga *tr_saga_read(const tr_campaign *campaign, const char *text, tr_error *error) {
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, NULL), *unplaced = json_object();
    tr_saga *saga = tr_saga_create_blank(campaign);
    if (check_heading(campaign, document, error) && read_tables(saga, document, unplaced, error) &&
        read_tables(saga, json_object_get(document, "unplaced"), unplaced, error) &&
        read_hero(saga, document, error)) {
        if (json_object_size(unplaced) > 0) saga->unplaced = json_dumps(unplaced, TR_SAGA_JSON);
        tr_saga_settle(saga);
    } else {
        tr_saga_destroy(saga);
        saga = NULL;
    }
    json_decref(unplaced);
    json_decref(document);
    return saga;
}

size_t tr_saga_missing_count(const tr_saga *saga) { return saga->store->missing.texts.count; }

const char *tr_saga_missing(const tr_saga *saga, size_t index) {
    return index < tr_saga_missing_count(saga) ? saga->store->missing.texts.items[index] : NULL;
}
