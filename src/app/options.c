// Widgets for a game's options, made from the same fields as --set.
#include "app/director.h"
#include "core/require.h"

#include <string.h>
#include <troupe/controls.h>

enum { MOST_CHOICES = 16 };

static int value_of(const tr_field *field, const void *options) {
    const void *member = (const char *)options + field->offset;
    return field->kind == TR_KIND_BOOL ? *(const bool *)member : *(const int *)member;
}

static void store(const tr_field *field, void *options, int value) {
    void *member = (char *)options + field->offset;
    if (field->kind == TR_KIND_BOOL)
        *(bool *)member = value;
    else
        *(int *)member = value;
}

// Returns false for a field that has no widget.
static bool limits_of(const tr_field *field, int *min, int *max) {
    *min = 0;
    *max = field->kind == TR_KIND_BOOL;
    if (field->kind == TR_KIND_ENUM)
        while (field->names[*max + 1]) ++*max;
    if (field->kind == TR_KIND_INT) {
        *min = field->min != 0 || field->max != 0 ? (int)fmax(field->min, INT32_MIN) : INT32_MIN;
        *max = field->max > field->min ? (int)fmin(field->max, INT32_MAX) : INT32_MAX;
    }
    return !field->list && *max > *min;
}

void tr_ui_option(tr_ui *ui, const tr_world *world, const char *key) {
    const tr_assets *assets = tr_director_of(world)->assets;
    tr_error unknown;
    const tr_field *field =
        assets->game->options ? tr_record_field(assets->game->options, key, &unknown) : NULL;
    int min = 0, max = 0;
    TR_REQUIRE(field && limits_of(field, &min, &max), "no bool, int or enum option has this key");
    const int value = value_of(field, assets->options);
    tr_ui_label(ui, tr_ui_say(ui, field->key), NULL);
    if (field->kind == TR_KIND_BOOL) {
        tr_ui_toggle(ui, field->key, value);
    } else if (field->kind == TR_KIND_INT) {
        tr_ui_stepper(ui, field->key, value, min, max);
    } else {
        TR_REQUIRE(max < MOST_CHOICES, "too many names to choose from");
        const char *texts[MOST_CHOICES];
        for (int i = 0; i <= max; i++) texts[i] = tr_ui_say(ui, field->names[i]);
        tr_ui_choice(ui, field->key, value, texts, (size_t)max + 1);
    }
}

bool tr_options_apply(tr_world *world) {
    const tr_assets *assets = tr_director_of(world)->assets;
    const tr_record *record = assets->game->options;
    bool changed = false;
    for (size_t i = 0; record && i < record->field_count; i++) {
        const tr_field *field = &record->fields[i];
        int value = 0, min = 0, max = 0;
        if (!tr_command_value(world, field->key, &value) || !limits_of(field, &min, &max)) continue;
        const int before = value_of(field, assets->options);
        if (value < min || value > max) continue;
        store(field, assets->options, value);
        tr_error refused;
        if (!tr_assets_check_options(assets, &refused)) store(field, assets->options, before);
        changed |= value_of(field, assets->options) != before;
    }
    return changed;
}
