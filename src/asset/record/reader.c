#include "asset/record/reader.h"

#include "asset/number.h"
#include "asset/record/field.h"
#include "asset/record/slip.h"
#include "asset/record/syntax.h"
#include "core/require.h"

#include <ctype.h>

static bool check_version(tr_source source, const tr_yaml *value, int newest) {
    int version = 0;
    if (!tr_parse_int(value->text, &version) || version < 1)
        return tr_fault(source, value->line,
                        "'version' is kept for the file's format; write 'version: %d'", newest);
    return version <= newest ||
           tr_fault(source, value->line,
                    "the file is of version %d, and this program reads up to version %d; use a "
                    "newer program",
                    version, newest);
}

static bool take_entries(tr_source source, const tr_yaml *root, int newest, tr_arena *tree,
                         tr_yaml *map) {
    if (root->kind == TR_YAML_EMPTY)
        return tr_fault(source, 0, "is empty; restore it, or write 'version: 1' if that is meant");
    if (root->kind != TR_YAML_MAP) {
        const char *slip = tr_slip_in_word(root->text);
        return tr_fault(source, root->line, "%s",
                        slip ? slip : "the file is not a map; write lines of 'key: value'");
    }
    const tr_yaml *version = tr_yaml_get(root, "version");
    if (version && !check_version(source, version, newest)) return false;
    tr_yaml *entries = tr_arena_allocate(tree, root->count, sizeof(tr_yaml));
    *map = (tr_yaml){.kind = TR_YAML_MAP, .line = root->line, .text = "", .items = entries};
    for (uint32_t i = 0; i < root->count; i++)
        if (&root->items[i] != version) entries[map->count++] = root->items[i];
    return true;
}

bool tr_file_parse(tr_source source, const char *text, int newest, tr_arena *tree, tr_yaml *map) {
    tr_document document;
    return tr_yaml_parse(source, text, strlen(text), tree, &document) &&
           take_entries(source, &document.root, newest, tree, map);
}

bool tr_file_load(tr_reader *reader, const char *name, int newest, tr_arena *tree, tr_yaml *map) {
    tr_file file;
    if (!tr_content_file(reader->content, name, &file, reader->source.error)) return false;
    reader->source.file = tr_arena_text(tree, file.path);
    tr_document document;
    const bool loaded = tr_yaml_parse_past(reader->source, reader->faults, file.bytes, file.size,
                                           tree, &document) &&
                        tr_ration_spend(reader->content->ration, TR_COST_VALUES, document.weight,
                                        file.path, reader->source.error) &&
                        take_entries(reader->source, &document.root, newest, tree, map);
    free(file.bytes);
    if (loaded) tr_content_note(reader->content, name, document.hash);
    return loaded;
}

bool tr_read_keys(const tr_reader *reader, const tr_yaml *map, const char *label,
                  const tr_record *record, void *values) {
    if (map->kind != TR_YAML_MAP) {
        const tr_field whole = {
            .key = label, .kind = TR_KIND_RECORD, .size = record->size, .record = record};
        return tr_refuse(reader, map, &whole);
    }
    bool sound = true;
    for (const tr_yaml *entry = map->items; entry && entry < map->items + map->count; entry++) {
        tr_error cause;
        const tr_field *field = tr_record_field(record, entry->key, &cause);
        if (field ? tr_read_field(reader, entry, field, values)
                  : tr_fault(reader->source, entry->line, "%s", cause.text))
            continue;
        sound = false;
        if (!tr_carry_on(reader)) break;
    }
    return sound;
}

// Whether an unknown key, which has had its own fault, was meant for this field.
static bool is_misspelt(const tr_yaml *map, const tr_record *record, const tr_field *field) {
    for (uint32_t i = 0; i < map->count; i++) {
        tr_guess guess = {.word = map->items[i].key};
        for (size_t f = 0; f < record->field_count; f++)
            tr_guess_offer(&guess, record->fields[f].key);
        if (guess.nearest == field->key && tr_guess_is_near(&guess)) return true;
    }
    return false;
}

// The name that the record's selector has, and its bit. With none that is sound, all zeros.
typedef struct selection {
    const char *name;
    unsigned bit;
} selection;

static selection selection_in(const tr_yaml *map, const tr_record *record) {
    const tr_yaml *written = record->selector ? tr_yaml_get(map, record->selector) : NULL;
    if (!written) return (selection){0};
    const char *const *names = tr_record_field(record, record->selector, &(tr_error){""})->names;
    for (unsigned i = 0; names[i]; i++)
        if (tr_same_word(names[i], written->text)) return (selection){names[i], 1U << i};
    return (selection){0};
}

// A field with a syntax may need the reader's context, even for its default.
static bool read_fallback(const tr_reader *reader, int line, const tr_field *field, void *values) {
    if (!field->syntax) tr_read_default(reader->storage, field, values);
    if (!field->syntax || !field->fallback) return true;
    tr_document document = {.root = {.kind = TR_YAML_TEXT, .text = field->fallback}};
    if (field->fallback[0] == '[')
        tr_yaml_parse(reader->source, field->fallback, strlen(field->fallback), reader->storage,
                      &document);
    document.root.line = line;
    return tr_read_field(reader, &document.root, field, values);
}

static bool settle_field(const tr_reader *reader, const tr_yaml *map, const tr_record *record,
                         const tr_field *field, void *values) {
    const tr_yaml *written = tr_yaml_get(map, field->key);
    const selection chosen =
        field->only_for | field->needed_for ? selection_in(map, record) : (selection){0};
    if (written)
        return !field->only_for || !chosen.bit || field->only_for & chosen.bit ||
               tr_fault(reader->source, written->line,
                        "'%s' does nothing with '%s: %s'; remove it, or change the %s", field->key,
                        record->selector, chosen.name, record->selector);
    if (!field->required && !(field->needed_for & chosen.bit))
        return read_fallback(reader, map->line, field, values);
    if (is_misspelt(map, record, field)) return false;
    tr_phrase allowed;
    tr_field_describe(field, allowed.text, sizeof allowed.text);
    return tr_fault(reader->source, map->line, "'%s' (%s) is missing; add it, as %s", field->key,
                    field->help, allowed.text);
}

bool tr_read_record(const tr_reader *reader, const tr_yaml *map, const char *label,
                    const tr_record *record, void *values) {
    memset(values, 0, record->size);
    bool sound = tr_read_keys(reader, map, label, record, values);
    if (!sound && (!reader->faults || map->kind != TR_YAML_MAP)) return false;
    for (size_t i = 0; i < record->field_count; i++) {
        if (settle_field(reader, map, record, &record->fields[i], values)) continue;
        sound = false;
        if (!tr_carry_on(reader)) break;
    }
    tr_error cause;
    return sound && (!record->check || record->check(values, &cause) ||
                     tr_fault(reader->source, map->line, "%s", cause.text));
}

// [1,5, 2,5] would pass as four numbers, so uneven spacing in a list of them is not guessed at.
static bool has_decimal_commas(const tr_yaml *list) {
    for (uint32_t i = 1; i < list->count; i++)
        if (!list->items[i].tight) return tr_slip_in_numbers(list) != NULL;
    return false;
}

static bool read_list(const tr_reader *reader, const tr_yaml *list, const tr_field *field,
                      char *values) {
    const tr_yaml one = {TR_YAML_LIST, list->line, .text = "", .items = list, .count = 1};
    if (field->lone && (list->kind == TR_YAML_TEXT || list->kind == TR_YAML_MAP)) list = &one;
    const size_t count = list->count;
    if (list->kind != TR_YAML_LIST || count < field->min_count ||
        (field->max_count && count > field->max_count))
        return tr_refuse(reader, list, field);
    if (field->kind != TR_KIND_INT && has_decimal_commas(list))
        return tr_fault(reader->source, list->line, "in '%s', %s", field->key,
                        tr_decimal_comma_slip);
    const tr_field item = tr_field_item(field);
    char *items = count ? tr_arena_allocate(reader->storage, count, field->size) : NULL;
    bool sound = true;
    for (size_t i = 0; i < count; i++) {
        if (tr_read_field(reader, &list->items[i], &item, items + i * field->size)) continue;
        if (!tr_carry_on(reader)) return false;
        sound = false;
    }
    memcpy(values + field->offset, &items, sizeof items);
    memcpy(values + field->count_offset, &count, sizeof count);
    return sound;
}

bool tr_read_field(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                   void *values) {
    tr_field_require_sound(field);
    if (field->list) return read_list(reader, value, field, values);
    void *member = (char *)values + field->offset;
    if (field->syntax) return field->syntax->read(reader, value, field, member);
    const bool read = field->kind == TR_KIND_RECORD
                          ? tr_read_record(reader, value, field->key, field->record, member)
                          : tr_read_plain(reader, value, field, member);
    if (read && field->if_zero && tr_field_is_zero(field, values))
        return tr_fault(reader->source, value->line, "'%s' cannot be 0; %s", field->key,
                        field->if_zero);
    return read;
}

// Whether YAML would read the text as itself. Most defaults are such, and starting a parser is
// slow.
static bool is_plain_word(const char *text) {
    const char *at = text + (*text == '-');
    if (!isalnum((unsigned char)*at)) return false;
    while ((unsigned char)*at < 128 && (isalnum(*at) || *at == '.' || *at == '_')) at++;
    return !*at;
}

bool tr_read_typed(const tr_reader *reader, const char *text, const tr_field *field, void *values) {
    const bool as_typed = !field->list && (field->kind == TR_KIND_TEXT || text[0] == '#');
    tr_document document = {.root = {.kind = TR_YAML_TEXT, .line = !as_typed, .text = text}};
    tr_arena tree = {0};
    const bool read = (as_typed || is_plain_word(text) ||
                       tr_yaml_parse(reader->source, text, strlen(text), &tree, &document)) &&
                      tr_read_field(reader, &document.root, field, values);
    tr_arena_free(&tree);
    return read;
}

void tr_read_default(tr_arena *storage, const tr_field *field, void *values) {
    tr_field_require_sound(field);
    if (field->fallback) {
        tr_error error;
        const tr_reader reader = {.source = {"a field's `.fallback`", &error}, .storage = storage};
        TR_REQUIRE(tr_read_typed(&reader, field->fallback, field, values), error.text);
    } else if (field->kind == TR_KIND_RECORD && !field->list) {
        for (size_t i = 0; i < field->record->field_count; i++)
            tr_read_default(storage, &field->record->fields[i], (char *)values + field->offset);
    }
}
