#include "asset/record/field.h"

#include "asset/number.h"
#include "asset/record/syntax.h"
#include "core/require.h"

#include <string.h>

void tr_field_require_sound(const tr_field *field) {
    const tr_field_kind kind = field->kind;
    TR_REQUIRE(kind != TR_KIND_RECORD || field->syntax ||
                   (field->record && field->record->size == field->size),
               "a field that is a struct needs the `.record` of that struct");
    TR_REQUIRE(field->names ? kind == TR_KIND_ENUM || kind == TR_KIND_INT : kind != TR_KIND_ENUM,
               "an enum field needs `.names`, and only an enum or an int can have them");
}

static bool has_limits(const tr_field *field) { return field->min != 0 || field->max != 0; }

double tr_field_least(const tr_field *field) { return has_limits(field) ? field->min : -INFINITY; }

double tr_field_most(const tr_field *field) {
    return field->max == 0 && field->min >= 0 ? INFINITY : field->max;
}

tr_field tr_field_item(const tr_field *field) {
    tr_field item = *field;
    item.list = false;
    item.offset = 0;
    return item;
}

bool tr_field_is_zero(const tr_field *field, const void *values) {
    const char *member = (const char *)values + field->offset;
    if (field->list) return *(const size_t *)((const char *)values + field->count_offset) == 0;
    const bool floats = field->kind == TR_KIND_FLOAT || field->kind == TR_KIND_VEC2 ||
                        field->kind == TR_KIND_VEC3 || field->kind == TR_KIND_RANGE;
    for (size_t at = 0; at < field->size; at += floats ? sizeof(float) : 1)
        if (floats ? *(const float *)(member + at) != 0 : member[at] != 0) return false;
    return true;
}

static size_t member_size(const tr_field *field) {
    return field->list ? sizeof(void *) : field->size;
}

void tr_field_clear(const tr_field *field, void *values) {
    memset((char *)values + field->offset, 0, member_size(field));
    if (field->list) memset((char *)values + field->count_offset, 0, sizeof(size_t));
}

void tr_field_copy(const tr_field *field, void *to, const void *from) {
    const size_t at = field->offset, count_at = field->count_offset;
    memcpy((char *)to + at, (const char *)from + at, member_size(field));
    if (field->list) memcpy((char *)to + count_at, (const char *)from + count_at, sizeof(size_t));
}

static void describe_limit(tr_writer *out, const char *words, const tr_field *field, double limit) {
    tr_write(out, "%s", words);
    if (field->kind == TR_KIND_INT)
        tr_write(out, "%.0f", limit);
    else
        tr_write_float(out, (float)limit);
}

static void describe_numbers(tr_writer *out, const tr_field *field, const char *form) {
    const double least = tr_field_least(field), most = tr_field_most(field);
    tr_write(out, "%s%s", field->uniform ? "one number or " : "", form);
    if (isfinite(least))
        describe_limit(out, isfinite(most) ? " from " : " of at least ", field, least);
    if (isfinite(most)) describe_limit(out, isfinite(least) ? " to " : " of at most ", field, most);
}

static void describe_names(tr_writer *out, const char *const *names) {
    for (const char *joint = ""; *names; names++) {
        if (!**names) continue;
        tr_write(out, "%s%s", *joint && !names[1] ? " or " : joint, *names);
        joint = ", ";
    }
}

static void describe_keys(tr_writer *out, const tr_record *record) {
    tr_write(out, "a map of {");
    for (size_t i = 0; i < record->field_count; i++)
        tr_write(out, "%s%s", i ? ", " : "", record->fields[i].key);
    tr_write(out, "}");
}

static void describe_count(tr_writer *out, const tr_field *field) {
    if (field->max_count && field->min_count == field->max_count)
        tr_write(out, "a list of %zu, each ", field->max_count);
    else if (field->max_count)
        tr_write(out, "a list of %zu to %zu, each ", field->min_count, field->max_count);
    else if (field->min_count)
        tr_write(out, "a list of %zu or more, each ", field->min_count);
    else
        tr_write(out, "a list, each ");
}

size_t tr_field_describe(const tr_field *field, char *text, size_t size) {
    tr_field_require_sound(field);
    tr_writer out = tr_writer_on(text, size);
    if (field->list) describe_count(&out, field);
    switch (tr_field_kind_of(field)) {
    case TR_KIND_BOOL: tr_write(&out, "true or false"); break;
    case TR_KIND_INT: describe_numbers(&out, field, "a whole number"); break;
    case TR_KIND_FLOAT: describe_numbers(&out, field, "a number"); break;
    case TR_KIND_TEXT: tr_write(&out, field->image ? "the name of an image" : "a text"); break;
    case TR_KIND_ENUM: describe_names(&out, field->names); break;
    case TR_KIND_VEC2: describe_numbers(&out, field, "[x, y]"); break;
    case TR_KIND_VEC3: describe_numbers(&out, field, "[x, y, z]"); break;
    case TR_KIND_RANGE: describe_numbers(&out, field, "one number or [min, max]"); break;
    case TR_KIND_COLOR: tr_write(&out, "a colour as \"#rrggbb\""); break;
    case TR_KIND_RECORD:
        if (field->syntax)
            tr_write(&out, "%s", field->syntax->allowed);
        else
            describe_keys(&out, field->record);
        break;
    }
    return out.length;
}
