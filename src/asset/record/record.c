#include <troupe/record.h>

#include "asset/record/field.h"
#include "asset/record/reader.h"

bool tr_content_read(tr_content *content, const char *name, const tr_record *record, void *values,
                     tr_error *error) {
    tr_reader reader = {.source.error = error, .content = content, .storage = &content->storage};
    tr_arena scratch = {0};
    tr_yaml map;
    void *draft = tr_arena_allocate(&scratch, 1, record->size);
    const int newest = record->version ? record->version : 1;
    const bool read = tr_file_load(&reader, name, newest, &scratch, &map) &&
                      tr_read_record(&reader, &map, name, record, draft);
    if (read) memcpy(values, draft, record->size);
    tr_arena_free(&scratch);
    return read;
}

void tr_record_defaults(tr_content *content, const tr_record *record, void *values) {
    memset(values, 0, record->size);
    for (size_t i = 0; i < record->field_count; i++)
        tr_read_default(&content->storage, &record->fields[i], values);
}

const tr_field *tr_record_field(const tr_record *record, const char *key, tr_error *error) {
    for (size_t i = 0; i < record->field_count; i++)
        if (tr_same_word(key, record->fields[i].key)) return &record->fields[i];
    tr_guess guess = {.word = key};
    for (size_t i = 0; i < record->field_count; i++) tr_guess_offer(&guess, record->fields[i].key);
    tr_fail_unknown(error, "key", &guess);
    return NULL;
}

bool tr_field_set(tr_content *content, const tr_field *field, void *values, const char *text,
                  tr_error *error) {
    const tr_reader reader = {
        .source.error = error, .content = content, .storage = &content->storage};
    // A list is set only once it has been read; anything else is read aside, to fail cleanly.
    if (field->list) return tr_read_typed(&reader, text, field, values);
    const tr_field alone = tr_field_item(field);
    void *draft = tr_allocate(1, field->size);
    const bool read = tr_read_typed(&reader, text, &alone, draft);
    if (read) memcpy((char *)values + field->offset, draft, field->size);
    free(draft);
    return read;
}
