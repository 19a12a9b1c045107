// What follows from a field's description, for reading and writing alike.
#ifndef TR_ASSET_RECORD_FIELD_H
#define TR_ASSET_RECORD_FIELD_H

#include <troupe/record.h>

// Stops the program if the description does not fit the member.
void tr_field_require_sound(const tr_field *field);
// An int with names is an enum too.
static inline tr_field_kind tr_field_kind_of(const tr_field *field) {
    return field->names ? TR_KIND_ENUM : field->kind;
}
// The limits of its numbers, infinite where there is none.
double tr_field_least(const tr_field *field);
double tr_field_most(const tr_field *field);
// The field that one item of a list would be.
tr_field tr_field_item(const tr_field *field);

// These work on the field's member of whole structs.
bool tr_field_is_zero(const tr_field *field, const void *values);
void tr_field_clear(const tr_field *field, void *values);
void tr_field_copy(const tr_field *field, void *to, const void *from);

#endif
