// JSON Schemas, of draft 7, from the tables of fields.
#ifndef TR_ASSET_RECORD_SCHEMA_H
#define TR_ASSET_RECORD_SCHEMA_H

#include "asset/record/syntax.h"

#include <jansson.h>

// Each returns a new schema, and adds the syntaxes that it uses to `definitions`, by name, as
// {"anyOf": [...]}. A space in a name becomes '_'.
json_t *tr_record_schema(const tr_record *record, json_t *definitions);
json_t *tr_map_schema(const tr_record *record, json_t *definitions); // of ids to these

#endif
