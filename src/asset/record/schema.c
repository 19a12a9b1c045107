#include "asset/record/schema.h"

#include "asset/record/field.h"
#include "core/require.h"

static json_t *parse_alternatives(const char *written) {
    char text[1024];
    snprintf(text, sizeof text, "[%s]", written ? written : "");
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    json_t *list = json_loads(text, 0, NULL);
    TR_REQUIRE(list, "a syntax's `.schema` is not JSON");
    return list;
}

static void add_form(json_t *list, const tr_form *form, json_t *definitions) {
    const tr_field *word = form->record.fields;
    json_t *schema = tr_record_schema(&form->record, definitions);
    json_array_append_new(json_object_get(schema, "required"), json_string(word->key));
    json_array_append_new(list, schema);
    if (word->kind == TR_KIND_BOOL)
        json_array_append_new(list, json_pack("{ss}", "const", word->key));
}

static json_t *syntax_schema(const tr_syntax *syntax, json_t *definitions) {
    char path[128];
    snprintf(path, sizeof path, "#/definitions/%s", syntax->name);
    for (char *space = path; (space = strchr(space, ' '));) *space = '_';
    const char *name = strrchr(path, '/') + 1;
    if (!json_object_get(definitions, name)) {
        json_t *list = parse_alternatives(syntax->schema);
        json_object_set_new(definitions, name, json_pack("{so}", "anyOf", list));
        if (syntax->record)
            json_array_append_new(list, tr_record_schema(syntax->record, definitions));
        if (syntax->by_id) json_array_append_new(list, tr_map_schema(syntax->by_id, definitions));
        for (size_t i = 0; i < syntax->form_count; i++)
            add_form(list, &syntax->forms[i], definitions);
    }
    // In draft 7, nothing beside a "$ref" counts.
    return json_pack("{s[{ss}]}", "allOf", "$ref", path);
}

static json_t *number_schema(const tr_field *field) {
    const bool whole = field->kind == TR_KIND_INT;
    const double limits[] = {tr_field_least(field), tr_field_most(field)};
    json_t *schema = json_pack("{ss}", "type", whole ? "integer" : "number");
    for (size_t i = 0; i < TR_COUNT(limits); i++)
        if (isfinite(limits[i]))
            json_object_set_new(schema, i ? "maximum" : "minimum",
                                whole ? json_integer((json_int_t)limits[i]) : json_real(limits[i]));
    return schema;
}

// Takes the item. A `most` of 0 is no limit.
static json_t *list_schema(json_t *item, size_t least, size_t most, bool lone) {
    json_t *list =
        json_pack("{ss so sI}", "type", "array", "items", item, "minItems", (json_int_t)least);
    if (most) json_object_set_new(list, "maxItems", json_integer((json_int_t)most));
    return lone ? json_pack("{s[oO]}", "anyOf", list, item) : list;
}

static json_t *names_schema(const char *const *names) {
    json_t *list = json_array();
    for (; *names; names++)
        if (**names) json_array_append_new(list, json_string(*names));
    return json_pack("{so}", "enum", list);
}

static json_t *item_schema(const tr_field *field, json_t *definitions) {
    const size_t parts = field->size / sizeof(float);
    switch (tr_field_kind_of(field)) {
    case TR_KIND_BOOL: return json_pack("{ss}", "type", "boolean");
    case TR_KIND_INT:
    case TR_KIND_FLOAT: return number_schema(field);
    case TR_KIND_TEXT: return json_pack("{s[ss]}", "type", "string", "number");
    case TR_KIND_ENUM: return names_schema(field->names);
    case TR_KIND_VEC2:
    case TR_KIND_VEC3:
    case TR_KIND_RANGE:
        return list_schema(number_schema(field), parts, parts,
                           field->uniform || field->kind == TR_KIND_RANGE);
    case TR_KIND_COLOR:
        return json_pack("{ss ss}", "type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    case TR_KIND_RECORD: break;
    }
    return field->syntax ? syntax_schema(field->syntax, definitions)
                         : tr_record_schema(field->record, definitions);
}

json_t *tr_record_schema(const tr_record *record, json_t *definitions) {
    json_t *properties = json_object(), *required = json_array();
    for (const tr_field *field = record->fields; field < record->fields + record->field_count;
         field++) {
        json_t *schema = item_schema(field, definitions);
        if (field->list)
            schema = list_schema(schema, field->min_count, field->max_count, field->lone);
        json_object_set_new(schema, "description", json_string(field->help));
        json_object_set_new(properties, field->key, schema);
        if (field->required) json_array_append_new(required, json_string(field->key));
    }
    return json_pack("{ss so so sb}", "type", "object", "properties", properties, "required",
                     required, "additionalProperties", false);
}

json_t *tr_map_schema(const tr_record *record, json_t *definitions) {
    return json_pack("{s[ss] so}", "type", "object", "null", "additionalProperties",
                     tr_record_schema(record, definitions));
}
