#include "app/options.h"

#include "app/director.h"
#include "core/require.h"

#include <string.h>
#include <troupe/controls.h>
#include <troupe/menus.h>

enum { MOST_CHOICES = 16 };

static int value_of(const tr_field *field, const void *values) {
    const void *member = (const char *)values + field->offset;
    return field->kind == TR_KIND_BOOL ? *(const bool *)member : *(const int *)member;
}

static void store(const tr_field *field, void *values, int value) {
    void *member = (char *)values + field->offset;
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

// The number's box has a fixed width, so that the slider stays still while it is dragged.
static void numbered_slider(tr_ui *ui, const char *id, int value, int min, int max) {
    tr_ui_row(ui, &(tr_box){.gap = TR_SPACE_SMALL, .grow = true});
    tr_ui_slider(ui, id, value, min, max);
    tr_ui_column(ui, &(tr_box){.width = 44, .align = TR_ALIGN_END});
    tr_ui_text(ui, "%d", value);
    tr_ui_end(ui);
    tr_ui_end(ui);
}

void tr_ui_field(tr_ui *ui, const tr_field *field, const void *values) {
    int min = 0, max = 0;
    TR_REQUIRE(field && limits_of(field, &min, &max), "no bool, int or enum option has this key");
    const int value = value_of(field, values);
    tr_ui_label(ui, tr_ui_say(ui, field->key), NULL);
    if (field->kind == TR_KIND_BOOL) {
        tr_ui_toggle(ui, field->key, value);
    } else if (field->kind == TR_KIND_INT) {
        const bool percentage = min == 0 && max == 100;
        (percentage ? numbered_slider : tr_ui_stepper)(ui, field->key, value, min, max);
    } else {
        TR_REQUIRE(max < MOST_CHOICES, "too many names to choose from");
        const char *texts[MOST_CHOICES];
        for (int i = 0; i <= max; i++) texts[i] = tr_ui_say(ui, field->names[i]);
        tr_ui_choice(ui, field->key, value, texts, (size_t)max + 1);
    }
}

const tr_field *tr_fields_obey(const tr_record *record, void *values, const tr_input *event) {
    for (size_t i = 0; record && event->kind == TR_INPUT_COMMAND && i < record->field_count; i++) {
        const tr_field *field = &record->fields[i];
        int min = 0, max = 0;
        if (strcmp(field->key, event->command) != 0 || !limits_of(field, &min, &max)) continue;
        const int before = value_of(field, values);
        if (event->amount < min || event->amount > max) return NULL;
        store(field, values, event->amount);
        tr_error refused;
        if (!record->check || record->check(values, &refused)) return field;
        store(field, values, before);
    }
    return NULL;
}

void tr_ui_option(tr_ui *ui, const tr_world *world, const char *key) {
    const tr_assets *assets = tr_director_of(world)->assets;
    const tr_record *record = assets->game->options;
    tr_error unknown;
    tr_ui_field(ui, record ? tr_record_field(record, key, &unknown) : NULL, assets->options);
}

bool tr_options_apply(tr_world *world) {
    const tr_assets *assets = tr_director_of(world)->assets;
    size_t count = 0;
    const tr_input *events = tr_inputs(world, &count);
    bool changed = false;
    for (size_t i = 0; i < count; i++)
        changed |= tr_fields_obey(assets->game->options, assets->options, &events[i]) != NULL;
    return changed;
}
