// Reads a YAML tree into C structs, as their records describe. For the engine's own loaders.
#ifndef TR_ASSET_RECORD_READER_H
#define TR_ASSET_RECORD_READER_H

#include "asset/content.h"
#include "asset/phrase.h"
#include "asset/record/yaml.h"

#include <troupe/record.h>

// Named colours. Colour N - 1 goes with name N.
typedef struct tr_palette {
    tr_names names;
    TR_ARRAY(tr_color) colors;
} tr_palette;

typedef struct tr_reader {
    tr_source source;
    tr_content *content;       // where images are; with none they go unchecked
    tr_arena *storage;         // for the texts and lists read
    const tr_palette *palette; // optional
    tr_faults *faults;         // if there is a list, reading adds each fault to it, and carries on
    void *context;             // for the fields that have a syntax
} tr_reader;

// Both give the map that a file consists of, less its `version`, which must not be above `newest`.
// The map belongs to `tree`. Loading also sets the source's file, whose name belongs there too.
bool tr_file_parse(tr_source source, const char *text, int newest, tr_arena *tree, tr_yaml *map);
bool tr_file_load(tr_reader *reader, const char *name, int newest, tr_arena *tree, tr_yaml *map);

// Fills all of the struct at `values`. Messages call it `label`.
bool tr_read_record(const tr_reader *reader, const tr_yaml *map, const char *label,
                    const tr_record *record, void *values);
// Sets only the members whose keys the map has.
bool tr_read_keys(const tr_reader *reader, const tr_yaml *map, const char *label,
                  const tr_record *record, void *values);
// Each sets the field's member of the struct at `values`.
bool tr_read_field(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                   void *values);
bool tr_read_typed(const tr_reader *reader, const char *text, const tr_field *field, void *values);
void tr_read_default(tr_arena *storage, const tr_field *field, void *values);

// One value, or one item of a list, of any kind but a record. It goes to `place` itself.
bool tr_read_plain(const tr_reader *reader, const tr_yaml *value, const tr_field *field,
                   void *place);
// One string for every language, or a map with one for each.
bool tr_read_translations(const tr_reader *reader, const tr_yaml *value, const char *key,
                          const char **texts);
// After a fault: whether the reader has a list of them, to which it is then moved.
static inline bool tr_carry_on(const tr_reader *reader) {
    return tr_faults_take(reader->faults, reader->source.error);
}
// Reports that a value is not what its field allows.
bool tr_refuse(const tr_reader *reader, const tr_yaml *value, const tr_field *field);
// The cause and remedy for a name that is not among these, which may be NULL.
tr_error tr_lack_of_prefab(const tr_names *known, const char *name);
// Checks that a name is that of a readable image in the content folder.
bool tr_read_image(const tr_reader *reader, int line, const char *name);

#endif
