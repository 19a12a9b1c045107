#include "app/storage/profile.h"

#include "app/options.h"
#include "asset/phrase.h"

#include <stdlib.h>

enum { SETTINGS_VERSION = 1, RECORDS_VERSION = 1 };

const char *const tr_quality_names[] = {"low", "medium", "high", "auto", NULL};
static const char *const language_choices[] = {"system", "en", "zh", NULL};

static const tr_field settings_fields[] = {
    TR_FIELD(tr_settings, language, "of the texts", .names = language_choices),
    TR_FIELD(tr_settings, volume, "of everything", .max = 100, .fallback = "80"),
    TR_FIELD(tr_settings, music, "alone", .max = 100, .fallback = "70"),
    TR_FIELD(tr_settings, effects, "and ambience", .max = 100, .fallback = "100"),
    TR_FIELD(tr_settings, quality, "of the picture", .names = tr_quality_names, .fallback = "auto"),
    TR_FIELD(tr_settings, fullscreen, "or in a window"),
    TR_FIELD(tr_settings, shake, "of the camera", .fallback = "true"),
};
const tr_record tr_settings_record = TR_RECORD(tr_settings, settings_fields);

static bool read_setting(tr_content *scratch, const char *key, const json_t *value,
                         tr_settings *settings, tr_error *error) {
    const tr_field *field = tr_record_field(&tr_settings_record, key, error);
    if (!field) return true; // a later release's, which is kept
    char *written = json_is_string(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY);
    const char *text = json_is_string(value) ? json_string_value(value) : written;
    const bool read = tr_field_set(scratch, field, settings, text ? text : "", error);
    free(written);
    return read;
}

static bool read_settings(json_t *contents, tr_settings *settings, tr_error *error) {
    tr_content *scratch = tr_content_open(NULL, error);
    tr_record_defaults(scratch, &tr_settings_record, settings);
    bool sound = true;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(contents, key, value) {
        sound = sound && read_setting(scratch, key, value, settings, error);
    }
    tr_content_close(scratch);
    return sound;
}

static bool check_settings(json_t *contents, tr_error *error) {
    tr_settings ignored;
    return read_settings(contents, &ignored, error) && tr_bindings_check(contents, error);
}

void tr_profile_open(tr_profile *profile, const char *folder) {
    *profile = (tr_profile){
        .stored_settings = {folder, "settings.json", SETTINGS_VERSION, check_settings,
                            &profile->notice, .scribe = &profile->scribe},
        .records = {folder, "records.json", RECORDS_VERSION, tr_records_check, &profile->notice,
                    .scribe = &profile->scribe},
        .saves = {.home = folder, .notice = &profile->notice, .known = &profile->known_saves},
        .keeps_results = true,
    };
    tr_store_load(&profile->stored_settings);
    tr_store_load(&profile->records);
    tr_error none;
    read_settings(profile->stored_settings.contents, &profile->settings, &none);
}

void tr_profile_close(tr_profile *profile) {
    tr_settings_save(profile);
    tr_scribe_close(&profile->scribe);
    tr_store_close(&profile->stored_settings);
    tr_store_close(&profile->records);
    tr_shelf_close(&profile->saves);
    tr_map_free(&profile->known_saves);
}

void tr_settings_obey(tr_profile *profile, const tr_input *event) {
    const tr_field *field = tr_fields_obey(&tr_settings_record, &profile->settings, event);
    if (field) profile->unsaved |= 1U << (field - settings_fields);
}

static void replace_settings(json_t *contents, json_t *changes) {
    const char *changed = NULL, *key = NULL;
    json_t *value = NULL, *old = NULL;
    void *next = NULL;
    json_object_foreach(changes, changed, value) {
        json_object_foreach_safe(contents, next, key, old) {
            if (tr_same_word(key, changed)) json_object_del(contents, key);
        }
        json_object_set(contents, changed, value);
    }
}

static json_t *value_of(const tr_field *field, const tr_settings *settings) {
    char text[32];
    tr_field_write(field, settings, text, sizeof text);
    return field->kind == TR_KIND_ENUM ? json_string(text)
                                       : json_loads(text, JSON_DECODE_ANY, NULL);
}

// Only what the player changed, so that --lang and --quality last for one run.
void tr_settings_save(tr_profile *profile) {
    if (!profile->unsaved) return;
    json_t *changes = json_object();
    for (size_t i = 0; i < TR_COUNT(settings_fields); i++)
        if (profile->unsaved >> i & 1)
            json_object_set_new(changes, settings_fields[i].key,
                                value_of(&settings_fields[i], &profile->settings));
    profile->unsaved = 0;
    tr_store_update(&profile->stored_settings, replace_settings, changes);
}
