// A saga as JSON text, for troupe/saves.h to keep. Everything is named by its id, so a save
// outlives edits to its campaign. docs/saves.md describes the format.
#ifndef TROUPE_RPG_SAVE_H
#define TROUPE_RPG_SAVE_H

#include <troupe/error.h>
#include <troupe/rpg/saga.h>

TR_API_BEGIN

enum { TR_SAGA_VERSION = 1 }; // for tr_saves_version

char *tr_saga_write(const tr_saga *saga); // release it with free

// What the campaign has no place for is kept in the saga's `unplaced` and written with every later
// save, so that it comes back if its record does. NULL if the text is not a saga of this campaign.
tr_saga *tr_saga_read(const tr_campaign *campaign, const char *text, tr_error *error);

// For telling the player: the ids of the records that the loaded save named and the campaign lacks.
size_t tr_saga_missing_count(const tr_saga *saga);
const char *tr_saga_missing(const tr_saga *saga, size_t index);

TR_API_END
#endif
