// Widgets for a record's bools, ints and enums, made from the same fields as files and --set.
#ifndef TR_APP_OPTIONS_H
#define TR_APP_OPTIONS_H

#include <troupe/record.h>
#include <troupe/ui.h>

// The field's name and its widget, as two cells of a grid. An int from 0 to 100 is a slider.
void tr_ui_field(tr_ui *ui, const tr_field *field, const void *values);
// If the event comes from a field's widget, and its value is allowed, sets and returns that field.
const tr_field *tr_fields_obey(const tr_record *record, void *values, const tr_input *event);

#endif
