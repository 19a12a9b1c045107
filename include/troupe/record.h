// Records: C structs filled from YAML. One table of fields gives the keys, defaults, limits and
// messages, for files and for command-line options alike.
//
//     typedef struct { tr_range speed; int volley; } wave;
//     static const tr_field wave_fields[] = {
//         TR_FIELD(wave, speed, "metres a second", .min = 1, .max = 50, .required = true),
//         TR_FIELD(wave, volley, "disks at once", .min = 1, .max = 4, .fallback = "1"),
//     };
//     static const tr_record wave_record = TR_RECORD(wave, wave_fields);
#ifndef TROUPE_RECORD_H
#define TROUPE_RECORD_H

#include <troupe/content.h>
#include <troupe/math.h>

TR_API_BEGIN

typedef enum tr_field_kind {
    TR_KIND_BOOL,   // bool: true or false
    TR_KIND_INT,    // int
    TR_KIND_FLOAT,  // float
    TR_KIND_TEXT,   // const char *
    TR_KIND_ENUM,   // an enum: one of the field's `names`
    TR_KIND_VEC2,   // tr_vec2: [x, y]
    TR_KIND_VEC3,   // tr_vec3: [x, y, z]
    TR_KIND_RANGE,  // tr_range: [min, max], or one number for both
    TR_KIND_COLOR,  // tr_color: "#rrggbb"
    TR_KIND_RECORD, // any other struct, which the field's `record` describes
} tr_field_kind;

typedef struct tr_record tr_record;
typedef struct tr_syntax tr_syntax; // the engine's own ways to read a value

typedef struct tr_field {
    // The macros below fill these in.
    const char *key, *help;
    size_t offset, size; // for a list, `size` is that of one item
    size_t count_offset;
    tr_field_kind kind;
    bool list;

    bool required;
    bool uniform;             // a vector may be one number, for all its parts
    bool image;               // a text must name a readable image in the content folder
    bool prefab;              // a text must name a prefab that was loaded from this content
    const char *fallback;     // the default, as tr_field_set takes it; with none, all zeros
    double min, max;          // of each number. Both 0 is no limits; `min` above 0 can stand alone
    const char *if_zero;      // refuses a value of all zeros, with this as the remedy
    const char *const *names; // of an enum's values 0, 1, 2..., then NULL. "" skips a value
    const tr_record *record;
    size_t min_count, max_count; // of a list; a `max_count` of 0 is no limit
    bool lone;                   // one item may stand for a list of one
    // In a record with a `selector`, a bit for each of its values that allows the field (0 is all),
    // and for each that requires it.
    unsigned only_for, needed_for;
    const tr_syntax *syntax;
} tr_field;

struct tr_record {
    size_t size;
    const tr_field *fields;
    size_t field_count;
    // Optional, for rules across fields. It fails with tr_fail, and gets a file and line added.
    bool (*check)(const void *values, tr_error *error);
    int version;          // the newest `version:` that a file of this record may state; default 1
    const char *selector; // the key of a required enum that decides which other fields apply
};

// The member's type gives the kind, and its name the key. After the help text come any of
// tr_field's options. A list is a pointer to its items, and a size_t that counts them.
// clang-format off
#define TR_FIELD(type, member, ...) \
    {TR_FIELD_OF(type, member, ((type *)0)->member), .help = __VA_ARGS__}
#define TR_LIST(type, member, count, ...)                                          \
    {TR_FIELD_OF(type, member, *((type *)0)->member), .list = true,                \
     .count_offset = _Generic(((type *)0)->count, size_t: offsetof(type, count)), \
     .help = __VA_ARGS__}
// `.check` and `.version` may follow the array of fields.
#define TR_RECORD(type, ...) TR_RECORD_OF(__VA_ARGS__, .size = sizeof(type))
// clang-format on

// Fills the struct at `values` from a YAML file, or leaves it alone and fails. Its texts and
// lists belong to the content.
bool tr_content_read(tr_content *content, const char *name, const tr_record *record, void *values,
                     tr_error *error);

// For options, which are set one at a time. Here too `values` is the whole struct, and the
// content owns its texts and lists. Messages name no file.
void tr_record_defaults(tr_content *content, const tr_record *record, void *values);
// In any letter case. The error for an unknown key suggests the nearest.
const tr_field *tr_record_field(const tr_record *record, const char *key, tr_error *error);
// A text or a "#rrggbb" colour is taken as typed; any other value is YAML. Does not call the
// record's `check`: call that when all are set.
bool tr_field_set(tr_content *content, const tr_field *field, void *values, const char *text,
                  tr_error *error);
// Both write as snprintf does, and return the length of the whole text.
// The value, in a form from which tr_field_set gives the same bits.
size_t tr_field_write(const tr_field *field, const void *values, char *text, size_t size);
// What is allowed, such as "a whole number from 1 to 4".
size_t tr_field_describe(const tr_field *field, char *text, size_t size);

// The macros' workings. A member that is neither of a known type nor a struct does not compile.
// clang-format off
#define TR_KIND_OF(value)                                                                       \
    _Generic((value), bool: TR_KIND_BOOL, int: TR_KIND_INT, float: TR_KIND_FLOAT,               \
             const char *: TR_KIND_TEXT, unsigned: TR_KIND_ENUM, tr_vec2: TR_KIND_VEC2,         \
             tr_vec3: TR_KIND_VEC3, tr_range: TR_KIND_RANGE, tr_color: TR_KIND_COLOR,           \
             default: TR_KIND_RECORD)
#define TR_IS_STRUCT(value) \
    (__builtin_classify_type(value) == __builtin_classify_type(*(tr_vec2 *)0))
#define TR_FIELD_OF(type, member, value) .key = #member, TR_MEMBER_OF(type, member, value)
#define TR_MEMBER_OF(type, member, value)                                                       \
    .kind = TR_KIND_OF(value), .offset = offsetof(type, member),                \
    .size = sizeof(struct {                                                                     \
        _Static_assert(TR_KIND_OF(value) != TR_KIND_RECORD || TR_IS_STRUCT(value),              \
                       "a field cannot have the type of " #member);                             \
        char bytes[sizeof(value)];                                                              \
    })
#define TR_RECORD_OF(array, ...) \
    {.fields = (array), .field_count = TR_COUNT(array), __VA_ARGS__}
// clang-format on

TR_API_END
#endif
