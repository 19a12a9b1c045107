// What is kept for the player between runs: settings, best results and saves. docs/running.md has
// the formats.
#ifndef TR_APP_STORAGE_PROFILE_H
#define TR_APP_STORAGE_PROFILE_H

#include "app/assets.h"
#include "app/bindings.h"
#include "app/storage/shelf.h"
#include "render/quality.h"

#include <troupe/input.h>
#include <troupe/record.h>
#include <troupe/strings.h>

// A tier, or this.
#define TR_QUALITY_AUTO TR_QUALITY_COUNT
extern const char *const tr_quality_names[];

typedef enum tr_language_choice {
    TR_SYSTEM_LANGUAGE,
    TR_FIRST_LANGUAGE, // a tr_language is added to this
} tr_language_choice;

typedef struct tr_settings {
    tr_language_choice language;
    int volume, music, effects; // 0 to 100
    tr_quality quality;
    bool fullscreen, shake;
} tr_settings;

extern const tr_record tr_settings_record;

typedef struct tr_profile {
    tr_settings settings;
    unsigned unsaved;     // a bit for each field that the player has changed
    tr_bindings bindings; // of the game being played
    tr_store stored_settings, records;
    tr_shelf saves;
    tr_map known_saves;  // for `saves`, and its copies
    tr_scribe scribe;    // writes all three
    int saves_under_way; // that it has yet to finish
    bool keeps_results;  // false in a replay, whose results and saves are not the player's
    tr_hash fresh_best;  // of the last game and key under which a result was a new best
    tr_notice notice;
} tr_profile;

// With no folder, it touches no file. The profile must not move.
void tr_profile_open(tr_profile *profile, const char *folder);
void tr_profile_close(tr_profile *profile);
// Takes in a command from a setting's widget, and passes over any other event.
void tr_settings_obey(tr_profile *profile, const tr_input *event);
void tr_settings_save(tr_profile *profile);

// A game's preferences are options, and so part of the simulation and of a recording's start.
void tr_preferences_load(const tr_profile *profile, tr_assets *assets);
void tr_preferences_obey(tr_profile *profile, const tr_assets *assets, const tr_input *event);

bool tr_records_check(json_t *contents, tr_error *error);

#endif
