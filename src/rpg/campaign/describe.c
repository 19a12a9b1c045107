// The schema and the reference, from the same tables that read the files.
#include "asset/record/schema.h"
#include "core/require.h"
#include "rpg/campaign/loader.h"

static void allow_word(json_t *definitions, const char *syntax, const tr_extension *word) {
    json_t *forms = json_object_get(json_object_get(definitions, syntax), "anyOf");
    json_array_append_new(forms, json_pack("{ss}", "const", word->name));
    json_array_append_new(forms, json_pack("{ss s[s] sb s{s{ss*} s{ss}}}", "type", "object",
                                           "required", word->name, "additionalProperties", false,
                                           "properties", word->name, "description", word->help,
                                           "number", "type", "number"));
}

char *tr_campaign_schema(const tr_extension *extensions, size_t extension_count) {
    json_t *definitions = json_object(), *sections = json_pack("{s{si}}", "version", "const", 1);
    for (size_t i = 0; i < TR_SHEET_COUNT; i++)
        json_object_set_new(sections, tr_sheets[i].key,
                            tr_record_schema(tr_sheets[i].record, definitions));
    for (size_t i = TR_FLAGS + 1; i < TR_SECTION_COUNT; i++)
        json_object_set_new(sections, tr_sections[i]->key,
                            tr_map_schema(tr_sections[i]->record, definitions));
    for (size_t i = 0; i < extension_count; i++)
        if (!extensions[i].think)
            allow_word(definitions, extensions[i].holds ? "condition" : "effect", &extensions[i]);
    json_t *schema =
        json_pack("{ss ss ss sb so so}", "$schema", "http://json-schema.org/draft-07/schema#",
                  "title", "A file of a Troupe campaign", "type", "object", "additionalProperties",
                  false, "properties", sections, "definitions", definitions);
    char *text = json_dumps(schema, JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    TR_REQUIRE(text, "out of memory");
    json_decref(schema);
    return text;
}

typedef struct manual {
    FILE *out;
    TR_ARRAY(const tr_syntax *) met; // that have tables of their own
} manual;

static void meet(manual *self, const tr_syntax *syntax) {
    if (!syntax || (!syntax->record && !syntax->by_id && !syntax->forms)) return;
    TR_EACH (each, self->met)
        if (*each == syntax) return;
    TR_PUSH(self->met, syntax);
}

static void write_value(manual *self, const tr_field *field) {
    tr_phrase allowed;
    meet(self, field->syntax);
    tr_field_describe(field, allowed.text, sizeof allowed.text);
    if (!field->syntax)
        fputs(allowed.text, self->out);
    else
        fprintf(self->out, "%s%s", field->syntax->name, field->list ? " list" : "");
    if (field->required) fputs("; required", self->out);
    if (field->fallback && *field->fallback) fprintf(self->out, "; default `%s`", field->fallback);
}

static void write_kinds(manual *self, const tr_record *record, const char *words, unsigned kinds) {
    if (!kinds) return;
    const char *const *names = tr_record_field(record, record->selector, &(tr_error){""})->names;
    for (unsigned i = 0; names[i]; i++) {
        if (!(kinds >> i & 1)) continue;
        fprintf(self->out, "%s%s", words, names[i]);
        words = ", ";
    }
}

static void write_record(manual *self, const char *title, const tr_record *record) {
    fprintf(self->out, "\n### %s\n\n| Key | Value | Meaning |\n|---|---|---|\n", title);
    for (const tr_field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        fprintf(self->out, "| `%s` | ", field->key);
        write_value(self, field);
        fprintf(self->out, " | %s", field->help);
        write_kinds(self, record, ". Only for ", field->only_for);
        write_kinds(self, record, ". Required for ", field->needed_for);
        fputs(" |\n", self->out);
    }
}

// The keys that a form shares with an earlier one are only named.
static void write_forms(manual *self, const tr_syntax *syntax) {
    fprintf(self->out, "\n### %s\n\n| Word | Value | Meaning | Other keys |\n|---|---|---|---|\n",
            syntax->name);
    tr_names told = {0};
    for (const tr_form *form = syntax->forms; form < syntax->forms + syntax->form_count; form++) {
        const tr_field *word = form->record.fields;
        fprintf(self->out, "| `%s` | ", word->key);
        if (word->kind == TR_KIND_BOOL)
            fputs("none, or `true`", self->out);
        else
            write_value(self, word);
        fprintf(self->out, " | %s |", word->help);
        for (const tr_field *field = word + 1; field < word + form->record.field_count; field++) {
            tr_phrase meaning;
            snprintf(meaning.text, sizeof meaning.text, "%s %s %g", field->key, field->help,
                     field->max);
            fprintf(self->out, "%s `%s`", field > word + 1 ? "," : "", field->key);
            if (tr_names_find(&told, meaning.text)) continue;
            tr_names_add(&told, meaning.text);
            fprintf(self->out, " (%s: ", field->help);
            write_value(self, field);
            fputs(")", self->out);
        }
        fputs(" |\n", self->out);
    }
    tr_names_free(&told);
}

char *tr_campaign_reference(void) {
    char *text = NULL;
    size_t size = 0;
    manual self = {.out = open_memstream(&text, &size)};
    TR_REQUIRE(self.out, "out of memory");
    fputs("## Reference\n\n`troupe schema --markdown` writes this section.\n", self.out);
    for (size_t i = 0; i < TR_SHEET_COUNT; i++)
        write_record(&self, tr_sheets[i].key, tr_sheets[i].record);
    for (size_t i = TR_FLAGS + 1; i < TR_SECTION_COUNT; i++)
        write_record(&self, tr_sections[i]->key, tr_sections[i]->record);
    for (uint32_t i = 0; i < self.met.count; i++) {
        const tr_syntax *syntax = self.met.items[i];
        if (syntax->forms)
            write_forms(&self, syntax);
        else
            write_record(&self, syntax->name, syntax->record ? syntax->record : syntax->by_id);
    }
    free(self.met.items);
    fclose(self.out);
    return text;
}
