// The page of the settings that shows and changes bindings.
#include "app/overlays.h"
#include "core/require.h"

#include <ctype.h>
#include <troupe/controls.h>
#include <troupe/menus.h>

enum { ROWS = 7 };

typedef struct panel {
    const tr_director *director;
    int page; // from 0
} panel;

// Keys that have no text of their own show their name in capitals.
static const char *key_text(tr_ui *ui, const tr_director *director, tr_key key) {
    if (!key) return "–";
    const char *text_key = tr_ui_format(ui, "key_%s", tr_key_name(key));
    if (tr_strings_get(director->assets->strings, TR_ENGLISH, text_key))
        return tr_ui_say(ui, text_key);
    const char *name = tr_key_name(key);
    if (strncmp(name, "pad_", 4) == 0) name += 4;
    char capitals[16] = "";
    for (size_t i = 0; name[i] && i < sizeof capitals - 1; i++)
        capitals[i] = (char)toupper(name[i]);
    return tr_ui_format(ui, "%s", capitals);
}

static const char *bound_key_text(tr_ui *ui, const tr_director *director, const char *control) {
    const tr_bindings *bindings = &director->profile->bindings;
    for (size_t i = 0; i < bindings->count; i++)
        if (strcmp(bindings->controls[i].name, control) == 0)
            return key_text(ui, director, tr_bound_key(bindings, control, bindings->pad_in_use));
    return NULL;
}

// A finger has no keys, so it is told the control's own name.
const char *tr_bound_key_text(tr_ui *ui, const void *director, const char *control) {
    const char *text = bound_key_text(ui, director, control);
    return text && tr_ui_by_touch(ui) ? tr_ui_say(ui, control) : text;
}

const char *tr_ui_control_key(tr_ui *ui, const tr_world *world, const char *control) {
    const char *text = bound_key_text(ui, tr_director_of(world), control);
    TR_REQUIRE(text, "the game has no control of this name");
    return text;
}

static int page_count(const panel *self) {
    return (int)(self->director->assets->game->control_count + ROWS - 1) / ROWS;
}

static void tick(tr_world *world, void *state) {
    panel *self = state;
    int number = 0;
    if (tr_command_value(world, "page", &number) && number >= 1 && number <= page_count(self))
        self->page = number - 1;
    tr_overlay_close_on_escape(world, state);
}

static void declare_row(tr_ui *ui, const tr_director *director, int control) {
    const tr_bindings *bindings = &director->profile->bindings;
    tr_ui_label(ui, tr_ui_say(ui, bindings->controls[control].name), NULL);
    for (int slot = 0; slot < TR_CONTROL_KEYS; slot++) {
        const int number = control * TR_CONTROL_KEYS + slot;
        const bool asking = bindings->listening == number;
        tr_ui_button(
            ui, tr_ui_format(ui, "rebind.%d", number),
            &(tr_button_def){asking ? "…" : key_text(ui, director, bindings->keys[control][slot]),
                             .look = asking ? TR_PRIMARY : TR_NORMAL});
    }
}

static void declare(tr_ui *ui, const void *state) {
    const panel *self = state;
    const tr_bindings *bindings = &self->director->profile->bindings;
    const bool listening = bindings->listening != TR_NOT_LISTENING;
    tr_ui_panel(ui, &(tr_box){.modal = true, .width = 860});
    tr_ui_title(ui, tr_ui_say(ui, "bindings"));
    tr_ui_label(ui, tr_ui_say(ui, listening ? "bindings_listening" : "bindings_help"),
                &(tr_style){.size = TR_TEXT_SMALL, .tone = listening ? TR_ACCENT : TR_MUTED});
    tr_ui_grid(ui, 1 + TR_CONTROL_KEYS, &(tr_box){.gap = TR_SPACE_SMALL});
    for (int i = self->page * ROWS; i < (self->page + 1) * ROWS && (size_t)i < bindings->count; i++)
        declare_row(ui, self->director, i);
    tr_ui_end(ui);
    tr_ui_divider(ui);
    tr_ui_row(ui, NULL);
    if (page_count(self) > 1) {
        tr_ui_label(ui, TR_SAY(ui, "bindings_pages", {"n", .number = page_count(self)}),
                    &(tr_style){.tone = TR_MUTED});
        tr_ui_stepper(ui, "page", self->page + 1, 1, page_count(self));
    }
    tr_ui_button(ui, "defaults", &(tr_button_def){.icon = TR_ICON_UNDO});
    tr_ui_button(ui, "close", &(tr_button_def){.icon = TR_ICON_CHECK, .look = TR_PRIMARY});
    tr_ui_end(ui);
    tr_ui_end(ui);
}

const tr_scene_def tr_bindings_scene = {sizeof(panel), tr_overlay_start,      tick,
                                        .ui = declare, .bot = tr_overlay_bot, .overlay = true};
