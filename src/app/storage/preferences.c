#include "app/storage/profile.h"

#include "app/options.h"
#include "core/memory.h"

// A stored value that this release does not take is passed over, and stays in the file.
void tr_preferences_load(const tr_profile *profile, tr_assets *assets) {
    const tr_game_def *game = assets->game;
    const json_t *all = json_object_get(profile->stored_settings.contents, "preferences");
    for (size_t i = 0; i < TR_COUNT(game->preferences) && game->preferences[i]; i++) {
        const char *key = game->preferences[i];
        const char *value =
            json_string_value(json_object_get(json_object_get(all, tr_game_name(game)), key));
        tr_error ignored;
        if (value) tr_assets_set_option(assets, key, value, &ignored);
    }
}

static void merge(json_t *settings, json_t *change) {
    json_t *copy = json_deep_copy(change);
    json_object_update_recursive(settings, copy);
    json_decref(copy);
}

// The settings scene changes the option itself, in the tick that this event goes to.
void tr_preferences_obey(tr_profile *profile, const tr_assets *assets, const tr_input *event) {
    const tr_record *record = assets->game->options;
    if (!record || event->kind != TR_INPUT_COMMAND) return;
    void *options = memcpy(tr_allocate(1, record->size), assets->options, record->size);
    const tr_field *field = tr_fields_obey(record, options, event);
    char value[64];
    if (field) tr_field_write(field, options, value, sizeof value);
    free(options);
    if (!field) return;
    json_t *change =
        json_pack("{s{s{ss}}}", "preferences", tr_game_name(assets->game), field->key, value);
    tr_store_update(&profile->stored_settings, merge, change);
}
