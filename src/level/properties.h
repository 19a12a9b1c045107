// Reads the custom properties that mean something to a level. Each reader leaves its result alone
// if the property is absent, and fails if it is bad.
#ifndef TR_LEVEL_PROPERTIES_H
#define TR_LEVEL_PROPERTIES_H

#include "asset/phrase.h"

#include <troupe/level.h>

typedef struct tr_holder {
    const tr_tiled_properties *properties;
    tr_phrase name; // such as "object 4", for errors
    tr_error *error;
} tr_holder;

bool tr_property_flag(const tr_holder *holder, const char *name, bool *flag);
bool tr_property_number(const tr_holder *holder, const char *name, tr_range limits, float *number);
bool tr_property_prefab(const tr_holder *holder, const tr_prefabs *prefabs, const char **prefab);

// Other games use the names of these for other things, so a value that is nothing like ours counts
// as absent.
bool tr_property_color(const tr_holder *holder, const char *name, tr_color *color);
// `words` is closed by NULL.
bool tr_property_word(const tr_holder *holder, const char *name, const char *const *words,
                      int *index);

#endif
