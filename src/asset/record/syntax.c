#include "asset/record/syntax.h"

static const char *word_of(const tr_form *form) { return form->record.fields[0].key; }

static const tr_form *form_of(const tr_syntax *syntax, const char *word) {
    for (size_t i = 0; i < syntax->form_count; i++)
        if (tr_same_word(word, word_of(&syntax->forms[i]))) return &syntax->forms[i];
    return NULL;
}

static bool has_key(const tr_record *record, const char *key) {
    for (size_t i = 0; i < record->field_count; i++)
        if (tr_same_word(key, record->fields[i].key)) return true;
    return false;
}

// The key that no form has is likeliest to be the word, misspelt.
static const tr_yaml *strangest_key(const tr_yaml *map, const tr_syntax *syntax) {
    for (uint32_t i = 0; i < map->count; i++) {
        bool known = false;
        for (size_t f = 0; f < syntax->form_count; f++)
            known |= has_key(&syntax->forms[f].record, map->items[i].key);
        if (!known) return &map->items[i];
    }
    return map->items;
}

static const tr_form *refuse_word(const tr_reader *reader, int line, const char *word,
                                  const tr_syntax *syntax) {
    tr_guess guess = {.word = word};
    for (size_t i = 0; i < syntax->form_count; i++)
        tr_guess_offer(&guess, word_of(&syntax->forms[i]));
    tr_fault(reader->source, line, "unknown %s %s; %s", syntax->name, tr_quoted(word).text,
             tr_guess_remedy(&guess).text);
    return NULL;
}

static const tr_form *choose(const tr_reader *reader, const tr_yaml *map, const tr_syntax *syntax) {
    const tr_form *chosen = NULL;
    for (const tr_yaml *entry = map->items; entry < map->items + map->count; entry++) {
        const tr_form *form = form_of(syntax, entry->key);
        if (form && chosen) {
            tr_fault(reader->source, entry->line,
                     "one %s cannot be both '%s' and '%s'; give each its own place in a list",
                     syntax->name, word_of(chosen), entry->key);
            return NULL;
        }
        if (form) chosen = form;
    }
    if (chosen) return chosen;
    const tr_yaml *stranger = strangest_key(map, syntax);
    return refuse_word(reader, stranger->line, stranger->key, syntax);
}

const tr_form *tr_read_form(const tr_reader *reader, const tr_yaml *value, const tr_syntax *syntax,
                            void *values) {
    const tr_yaml yes = {TR_YAML_TEXT, value->line, value->text, .text = "true"};
    const tr_yaml alone = {TR_YAML_MAP, value->line, .text = "", .items = &yes, .count = 1};
    const tr_form *form = NULL;
    if (value->kind == TR_YAML_TEXT) {
        form = form_of(syntax, value->text);
        if (!form) return refuse_word(reader, value->line, value->text, syntax);
        if (form->record.fields[0].kind != TR_KIND_BOOL) {
            tr_fault(reader->source, value->line, "'%s' cannot stand alone; write {%s: ...}",
                     word_of(form), word_of(form));
            return NULL;
        }
        value = &alone;
    } else if (value->kind == TR_YAML_MAP && value->count) {
        form = choose(reader, value, syntax);
    } else {
        tr_fault(reader->source, value->line, "this is no %s; write %s", syntax->name,
                 syntax->allowed);
    }
    return form && tr_read_record(reader, value, word_of(form), &form->record, values) ? form
                                                                                       : NULL;
}
