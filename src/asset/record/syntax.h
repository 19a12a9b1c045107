// Values with a syntax of their own, such as references and records that come in several forms.
#ifndef TR_ASSET_RECORD_SYNTAX_H
#define TR_ASSET_RECORD_SYNTAX_H

#include "asset/record/reader.h"

// One form of a value. It is chosen by its word, which is the key of its first field. If that
// field is a bool, the word may stand alone.
typedef struct tr_form {
    int kind;
    tr_record record;
} tr_form;

struct tr_syntax {
    const char *name;    // in schemas and references
    const char *allowed; // as tr_field_describe would say it
    // Fills `place`, which is the member or one item of a list.
    bool (*read)(const tr_reader *reader, const tr_yaml *value, const tr_field *field, void *place);
    int detail; // for `read`

    // What it accepts is any of these.
    const char *schema; // JSON Schemas with commas between, and ' for "
    const tr_record *record;
    const tr_record *by_id; // a map of these
    const tr_form *forms;
    size_t form_count;
};

// Reads the form that the value has into `values`. Returns NULL after a fault.
const tr_form *tr_read_form(const tr_reader *reader, const tr_yaml *value, const tr_syntax *syntax,
                            void *values);

// As TR_FIELD. A list is a struct of `items` and `count`, and one item may stand for a list of one.
// clang-format off
#define TR_KEY(name, type, member, ...) \
    {TR_MEMBER_OF(type, member, ((type *)0)->member), .key = (name), .help = __VA_ARGS__}
#define TR_KEY_IN(name, type, member, how, ...)                                        \
    {.key = (name), .kind = TR_KIND_RECORD, .offset = offsetof(type, member),          \
     .size = sizeof(((type *)0)->member), .syntax = &(how), .help = __VA_ARGS__}
#define TR_KEY_LIST(name, type, member, how, ...)                                      \
    {.key = (name), .kind = TR_KIND_RECORD, .offset = offsetof(type, member),          \
     .size = sizeof(*((type *)0)->member.items), .list = true, .lone = true,           \
     .count_offset = offsetof(type, member) + sizeof(void *), .syntax = &(how),        \
     .help = __VA_ARGS__}
#define TR_FIELD_IN(type, member, ...) TR_KEY_IN(#member, type, member, __VA_ARGS__)
#define TR_LIST_IN(type, member, ...) TR_KEY_LIST(#member, type, member, __VA_ARGS__)
#define TR_FORM(of_kind, type, ...)                                                    \
    {(of_kind), {.size = sizeof(type), .fields = (const tr_field[]){__VA_ARGS__},      \
                 .field_count = sizeof((const tr_field[]){__VA_ARGS__}) / sizeof(tr_field)}}
#define TR_FORMS(array) .forms = (array), .form_count = TR_COUNT(array)
// clang-format on

#endif
