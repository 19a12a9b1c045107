#include <troupe/strings.h>

#include "asset/record/reader.h"
#include "core/require.h"

enum { VERSION = 1 };

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

const char *const tr_language_codes[] = {"en", "zh", NULL};

typedef struct translations {
    const char *en, *zh;
} translations;

static const tr_field translation_fields[TR_LANGUAGE_COUNT] = {
    [TR_ENGLISH] = TR_FIELD(translations, en, "the English text", .required = true),
    [TR_CHINESE] = TR_FIELD(translations, zh, "the Chinese translation", .required = true),
};
static const tr_record translations_record = TR_RECORD(translations, translation_fields);

struct tr_strings {
    tr_names keys;
    TR_ARRAY(translations) texts; // item N - 1 goes with key N
    tr_arena storage;
};

static const char *text_in(const translations *texts, size_t language) {
    return *(const char *const *)((const char *)texts + translation_fields[language].offset);
}

tr_key_mark tr_first_key_mark(const char *text) {
    static const char opening[] = "{key:";
    for (const char *at = text; (at = strstr(at, opening)); at++) {
        const char *name = at + strlen(opening);
        const size_t length = strspn(name, letters);
        if (length == 0 || name[length] != '}' || (at > text && at[-1] == '{')) continue;
        tr_key_mark mark = {at, name + length + 1, ""};
        strncat(mark.control, name,
                length < sizeof mark.control ? length : sizeof mark.control - 1);
        return mark;
    }
    return (tr_key_mark){0};
}

const char *tr_first_touch_mark(const char *text) {
    const char *at = strstr(text, TR_TOUCH_MARK);
    while (at && at > text && at[-1] == '{') at = strstr(at + 1, TR_TOUCH_MARK);
    return at;
}

// Adds the names of the text's placeholders to `names`.
static bool find_placeholders(tr_source source, int line, const char *text, tr_names *names) {
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 2, '{')) {
        if (at[1] == '{' || tr_first_key_mark(at).start == at || tr_first_touch_mark(at) == at)
            continue;
        char name[TR_MAX_KEY + 1] = "";
        const size_t length = strspn(at + 1, letters);
        if (length == 0 || length > TR_MAX_KEY || at[1 + length] != '}')
            return tr_fault(source, line,
                            "%s does not start a placeholder; write a name of ASCII letters, "
                            "digits and '_', as in {round}, or '{{' for a brace",
                            tr_quoted(at).text);
        tr_names_add(names, memcpy(name, at + 1, length));
    }
    return true;
}

static bool check_has_all(tr_source source, const tr_yaml *text, const tr_names *own,
                          const tr_names *wanted, const char *other_code) {
    TR_EACH (name, wanted->texts)
        if (!tr_names_find(own, *name))
            return tr_fault(source, text->line,
                            "'%s' lacks the placeholder {%s} that '%s' has; use the same ones in "
                            "every language",
                            text->key, *name, other_code);
    return true;
}

static bool check_translation(tr_source source, const tr_yaml *a, const tr_yaml *b) {
    if (!*a->text != !*b->text)
        return tr_fault(source, (*a->text ? b : a)->line, "'%s' is empty; add the translation",
                        (*a->text ? b : a)->key);
    tr_names in_a = {0}, in_b = {0};
    const bool alike = find_placeholders(source, a->line, a->text, &in_a) &&
                       find_placeholders(source, b->line, b->text, &in_b) &&
                       check_has_all(source, b, &in_b, &in_a, a->key) &&
                       check_has_all(source, a, &in_a, &in_b, b->key);
    tr_names_free(&in_a);
    tr_names_free(&in_b);
    return alike;
}

// With the wrong colon or brace, a map of translations is one plain text to YAML.
static bool is_mistyped_map(const tr_yaml *entry) {
    const char *text = entry->text;
    if (entry->quoted) return false;
    if (strncmp(text, "｛", strlen("｛")) == 0) return true;
    for (const char *const *code = tr_language_codes; *code; code++)
        if (tr_lower(text[0]) == (*code)[0] && tr_lower(text[1]) == (*code)[1] &&
            (text[2] == ':' || strncmp(text + 2, "：", strlen("：")) == 0))
            return true;
    return false;
}

static bool read_entry(const tr_reader *reader, const tr_yaml *entry, const char *key,
                       translations *texts) {
    if (entry->kind == TR_YAML_MAP) {
        if (!tr_read_record(reader, entry, key, &translations_record, texts)) return false;
        for (uint32_t i = 1; i < entry->count; i++)
            if (!check_translation(reader->source, &entry->items[0], &entry->items[i]))
                return false;
        return true;
    }
    if (is_mistyped_map(entry))
        return tr_fault(reader->source, entry->line,
                        "'%s' has full-width punctuation, or no space after a ':'; write "
                        "{en: ..., zh: ...} in ASCII, or quote the text",
                        key);
    const tr_field shared = {.key = key, .kind = TR_KIND_TEXT};
    if (!tr_read_plain(reader, entry, &shared, &texts->en)) return false;
    texts->zh = texts->en;
    return !strchr(texts->en, '{') || check_translation(reader->source, entry, entry);
}

bool tr_read_translations(const tr_reader *reader, const tr_yaml *value, const char *key,
                          const char **texts) {
    translations read = {0};
    if (!read_entry(reader, value, key, &read)) return false;
    for (size_t i = 0; i < TR_LANGUAGE_COUNT; i++) texts[i] = text_in(&read, i);
    return true;
}

static bool add_entries(tr_strings *strings, const tr_reader *reader, const tr_yaml *map,
                        tr_arena *scratch) {
    translations *texts = tr_arena_allocate(scratch, map->count, sizeof *texts);
    for (uint32_t i = 0; i < map->count; i++)
        if (!read_entry(reader, &map->items[i], map->items[i].key, &texts[i])) return false;
    for (uint32_t i = 0; i < map->count; i++) {
        const tr_name key = tr_names_add(&strings->keys, map->items[i].key);
        if (key > strings->texts.count) TR_PUSH(strings->texts, texts[i]);
        strings->texts.items[key - 1] = texts[i];
    }
    return true;
}

tr_strings *tr_strings_create(void) { return TR_NEW(tr_strings); }

void tr_strings_destroy(tr_strings *strings) {
    if (!strings) return;
    tr_names_free(&strings->keys);
    free(strings->texts.items);
    tr_arena_free(&strings->storage);
    free(strings);
}

bool tr_strings_load(tr_strings *strings, tr_content *content, const char *name, tr_error *error) {
    tr_reader reader = {.source.error = error, .content = content, .storage = &strings->storage};
    tr_arena scratch = {0};
    tr_yaml map;
    const bool added = tr_file_load(&reader, name, VERSION, &scratch, &map) &&
                       add_entries(strings, &reader, &map, &scratch);
    tr_arena_free(&scratch);
    return added;
}

bool tr_strings_add(tr_strings *strings, const char *name, const char *yaml, tr_error *error) {
    const tr_reader reader = {.source = {name, error}, .storage = &strings->storage};
    tr_arena scratch = {0};
    tr_yaml map;
    const bool added = tr_file_parse(reader.source, yaml, VERSION, &scratch, &map) &&
                       add_entries(strings, &reader, &map, &scratch);
    tr_arena_free(&scratch);
    return added;
}

const char *tr_strings_get(const tr_strings *strings, tr_language language, const char *key) {
    TR_REQUIRE((unsigned)language < TR_LANGUAGE_COUNT, "no such language");
    const tr_name found = strings ? tr_key_find(&strings->keys, key) : 0;
    return found ? text_in(&strings->texts.items[found - 1], language) : NULL;
}
