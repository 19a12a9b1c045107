// Writes a field's value as text that reads back the same.
#include "asset/number.h"
#include "asset/record/field.h"

#include <string.h>

static void write_floats(tr_writer *out, const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tr_write(out, i ? ", " : "[");
        tr_write_float(out, numbers[i]);
    }
    tr_write(out, "]");
}

// Escapes what YAML would refuse or take for a line break: U+0000 to 001F, 007F to 009F, 2028
// and 2029.
static void write_quoted(tr_writer *out, const char *text) {
    tr_write(out, "\"");
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (at[0] == 0xe2 && at[1] == 0x80 && (at[2] == 0xa8 || at[2] == 0xa9)) {
            at += 2;
            tr_write(out, *at == 0xa8 ? "\\L" : "\\P");
        } else if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0) {
            tr_write(out, "\\x%02x", *++at);
        } else {
            tr_write(out,
                     *at < ' ' || *at == 0x7f ? "\\x%02x"
                     : strchr("\"\\", *at)    ? "\\%c"
                                              : "%c",
                     *at);
        }
    }
    tr_write(out, "\"");
}

static void write_text(tr_writer *out, const char *text, bool nested) {
    if (nested)
        write_quoted(out, text ? text : "");
    else
        tr_write(out, "%s", text ? text : "");
}

static void write_name(tr_writer *out, const char *const *names, int value) {
    for (int i = 0; names[i]; i++)
        if (i == value) tr_write(out, "%s", names[i]);
}

static unsigned byte_of(float part) { return (unsigned)(tr_clamp(part, 0, 1) * 255 + 0.5f); }

static void write_color(tr_writer *out, const tr_color *color, bool nested) {
    tr_write(out, nested ? "\"#%02x%02x%02x\"" : "#%02x%02x%02x", byte_of(color->r),
             byte_of(color->g), byte_of(color->b));
}

static void write_field(tr_writer *out, const tr_field *field, const void *values, bool nested);

// What was never set is left out, as its zeros may not be a value that the field allows.
static void write_record(tr_writer *out, const tr_record *record, const void *values) {
    const char *joint = "";
    tr_write(out, "{");
    for (size_t i = 0; i < record->field_count; i++) {
        const tr_field *field = &record->fields[i];
        if (!field->required && !field->fallback && tr_field_is_zero(field, values)) continue;
        tr_write(out, "%s%s: ", joint, field->key);
        write_field(out, field, values, true);
        joint = ", ";
    }
    tr_write(out, "}");
}

static void write_list(tr_writer *out, const tr_field *field, const char *values) {
    const tr_field item = tr_field_item(field);
    const size_t count = *(const size_t *)(values + field->count_offset);
    const char *items = NULL;
    memcpy(&items, values + field->offset, sizeof items);
    tr_write(out, "[");
    for (size_t i = 0; i < count; i++) {
        if (i > 0) tr_write(out, ", ");
        write_field(out, &item, items + i * field->size, true);
    }
    tr_write(out, "]");
}

static void write_field(tr_writer *out, const tr_field *field, const void *values, bool nested) {
    tr_field_require_sound(field);
    if (field->list) {
        write_list(out, field, values);
        return;
    }
    const void *member = (const char *)values + field->offset;
    switch (tr_field_kind_of(field)) {
    case TR_KIND_BOOL: tr_write(out, *(const bool *)member ? "true" : "false"); break;
    case TR_KIND_INT: tr_write(out, "%d", *(const int *)member); break;
    case TR_KIND_FLOAT: tr_write_float(out, *(const float *)member); break;
    case TR_KIND_TEXT: write_text(out, *(const char *const *)member, nested); break;
    case TR_KIND_ENUM: write_name(out, field->names, *(const int *)member); break;
    case TR_KIND_VEC2:
    case TR_KIND_VEC3:
    case TR_KIND_RANGE: write_floats(out, member, field->size / sizeof(float)); break;
    case TR_KIND_COLOR: write_color(out, member, nested); break;
    case TR_KIND_RECORD: write_record(out, field->record, member); break;
    }
}

size_t tr_field_write(const tr_field *field, const void *values, char *text, size_t size) {
    tr_writer out = tr_writer_on(text, size);
    write_field(&out, field, values, false);
    return out.length;
}
