#include "app/bindings.h"

#include "app/assets.h"
#include "asset/phrase.h"
#include "core/require.h"
#include "input/raw.h"

static bool sound_keys(const json_t *keys) {
    for (size_t slot = 0; slot < TR_CONTROL_KEYS; slot++) {
        const char *name = json_string_value(json_array_get(keys, slot));
        if (!name || (*name && !tr_key_named(name))) return false;
    }
    return json_array_size(keys) == TR_CONTROL_KEYS;
}

bool tr_bindings_check(json_t *settings, tr_error *error) {
    json_t *games = json_object_get(settings, "bindings"), *controls = NULL, *keys = NULL;
    const char *game = NULL, *control = NULL;
    if (games && !json_is_object(games)) return tr_fail(error, "'bindings' is not an object");
    json_object_foreach(games, game, controls) {
        if (!json_is_object(controls))
            return tr_fail(error, "%s is not an object", tr_quoted(game).text);
        json_object_foreach(controls, control, keys) {
            if (!sound_keys(keys))
                return tr_fail(error, "%s is not a list of three keys, or \"\" for none",
                               tr_quoted(control).text);
        }
    }
    return true;
}

static void use_defaults(tr_bindings *bindings) {
    for (size_t i = 0; i < bindings->count; i++)
        memcpy(bindings->keys[i], bindings->controls[i].keys, sizeof bindings->keys[i]);
}

// A key works one control, so binding it takes it from any other.
static void bind(tr_bindings *bindings, size_t control, size_t slot, tr_key key) {
    for (size_t i = 0; i < bindings->count; i++)
        for (size_t other = 0; other < TR_CONTROL_KEYS; other++)
            if (bindings->keys[i][other] == key) bindings->keys[i][other] = TR_KEY_NONE;
    bindings->keys[control][slot] = key;
}

void tr_bindings_load(tr_bindings *bindings, const tr_game_def *game, tr_store *settings) {
    TR_REQUIRE(game->control_count <= TR_MAX_CONTROLS, "more controls than TR_MAX_CONTROLS");
    *bindings = (tr_bindings){tr_game_name(game), game->controls, game->control_count,
                              .store = settings, .listening = TR_NOT_LISTENING};
    use_defaults(bindings);
    const json_t *stored =
        json_object_get(json_object_get(settings->contents, "bindings"), bindings->game);
    for (size_t i = 0; i < bindings->count; i++) {
        const json_t *keys = json_object_get(stored, bindings->controls[i].name);
        for (size_t slot = 0; slot < json_array_size(keys); slot++)
            bind(bindings, i, slot, tr_key_named(json_string_value(json_array_get(keys, slot))));
    }
}

tr_key tr_bound_key(const tr_bindings *bindings, const char *control, bool pad) {
    size_t index = 0;
    while (index < bindings->count && strcmp(bindings->controls[index].name, control) != 0) index++;
    TR_REQUIRE(index < bindings->count, "the game has no control of this name");
    const tr_key *keys = bindings->keys[index];
    if (pad && keys[TR_PAD_SLOT]) return keys[TR_PAD_SLOT];
    return keys[0] ? keys[0] : keys[1] ? keys[1] : keys[TR_PAD_SLOT];
}

static void replace_games(json_t *settings, json_t *games) {
    if (!json_object_get(settings, "bindings"))
        json_object_set_new(settings, "bindings", json_object());
    json_object_update(json_object_get(settings, "bindings"), games);
}

// Only those that differ from the defaults, so that a later release can improve the rest.
static void write_bindings(const tr_bindings *bindings) {
    json_t *controls = json_object();
    for (size_t i = 0; i < bindings->count; i++) {
        const tr_key *keys = bindings->keys[i];
        if (memcmp(keys, bindings->controls[i].keys, sizeof bindings->keys[i]) == 0) continue;
        json_t *names = json_array();
        for (size_t slot = 0; slot < TR_CONTROL_KEYS; slot++)
            json_array_append_new(names, json_string(keys[slot] ? tr_key_name(keys[slot]) : ""));
        json_object_set_new(controls, bindings->controls[i].name, names);
    }
    tr_store_update(bindings->store, replace_games, json_pack("{so}", bindings->game, controls));
}

void tr_bindings_obey(tr_bindings *bindings, const tr_input *event) {
    if (event->kind != TR_INPUT_COMMAND) return;
    if (strcmp(event->command, "rebind") == 0 &&
        (size_t)event->amount < bindings->count * TR_CONTROL_KEYS)
        bindings->listening = event->amount;
    if (strcmp(event->command, "defaults") != 0) return;
    use_defaults(bindings);
    write_bindings(bindings);
}

bool tr_bindings_capture(tr_bindings *bindings, tr_key key) {
    if (bindings->listening == TR_NOT_LISTENING) return false;
    const size_t control = (size_t)bindings->listening / TR_CONTROL_KEYS;
    const size_t slot = (size_t)bindings->listening % TR_CONTROL_KEYS;
    bindings->listening = TR_NOT_LISTENING;
    const bool fits = tr_is_pad_key(key) == (slot == TR_PAD_SLOT) && key != TR_KEY_ESCAPE;
    if (!fits && key != TR_KEY_DELETE) return true;
    bind(bindings, control, slot, key == TR_KEY_DELETE ? TR_KEY_NONE : key);
    write_bindings(bindings);
    return true;
}
