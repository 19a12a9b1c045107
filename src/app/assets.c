#include "app/assets.h"

#include "asset/content.h"
#include "core/memory.h"
#include "platform/audio.h"
#include "platform/host.h"

#include <stdio.h>

static const char engine_strings[] = {
#include "app/strings.yaml.inc"
};

static const char engine_sounds[] = {
#include "app/sounds.yaml.inc"
};

const char *tr_game_name(const tr_game_def *game) {
    return game->name ? game->name : game->title ? game->title : "game";
}

static tr_content *open_content(const tr_game_def *game, const char *folder, tr_error *error) {
    if (folder || (!game->folders[0] && !game->scenery)) return tr_content_open(folder, error);
    char beside[TR_MAX_PATH], installed[TR_MAX_PATH];
    tr_host_program_folder(beside, sizeof beside - sizeof "content");
    tr_host_shared_folder(installed, sizeof installed - sizeof "content");
    tr_content *content = tr_content_open(strcat(beside, "content"), error);
    if (!content) content = tr_content_open(strcat(installed, "content"), error);
    if (!content)
        tr_fail_at(error, beside, 0,
                   "there is no such folder; put the game's content there, or "
                   "name its folder with --content");
    return content;
}

bool tr_assets_open(tr_assets *assets, const tr_game_def *game, const char *folder,
                    tr_error *error) {
    *assets = (tr_assets){
        .game = game,
        .content = open_content(game, folder, error),
        .prefabs = tr_prefabs_create(),
        .strings = tr_strings_create(),
        .sounds = tr_bank_create(tr_read_wav),
        .options = tr_allocate(1, game->options ? game->options->size : 0),
        .data = tr_allocate(1, game->data_size),
    };
    if (assets->content && game->options)
        tr_record_defaults(assets->content, game->options, assets->options);
    return assets->content != NULL;
}

bool tr_assets_set_option(tr_assets *assets, const char *key, const char *value, tr_error *error) {
    const tr_record *record = assets->game->options;
    if (!record) return tr_fail(error, "this game has no options; leave '%s' out", key);
    const tr_field *field = tr_record_field(record, key, error);
    return field && tr_field_set(assets->content, field, assets->options, value, error);
}

bool tr_assets_check_options(const tr_assets *assets, tr_error *error) {
    const tr_record *record = assets->game->options;
    return !record || !record->check || record->check(assets->options, error);
}

static bool load_folder(tr_assets *assets, const char *folder, tr_error *error) {
    if (strcmp(folder, ".") != 0 && !tr_content_has(assets->content, folder))
        return tr_fail_at(error, assets->content->root, 0,
                          "has no folder '%s'; name the right content folder with --content",
                          folder);
    char name[TR_MAX_PATH];
    snprintf(name, sizeof name, "%s/prefabs", folder);
    if (!tr_prefabs_load_folder(assets->prefabs, assets->content, name, error)) return false;
    snprintf(name, sizeof name, "%s/sounds.yaml", folder);
    if (tr_content_has(assets->content, name) &&
        !tr_bank_load(assets->sounds, assets->content, name, error))
        return false;
    snprintf(name, sizeof name, "%s/strings.yaml", folder);
    return !tr_content_has(assets->content, name) ||
           tr_strings_load(assets->strings, assets->content, name, error);
}

static bool load(tr_assets *assets, bool again, tr_error *error) {
    const tr_game_def *game = assets->game;
    if (!tr_strings_add(assets->strings, "the engine's strings", engine_strings, error) ||
        !tr_bank_add(assets->sounds, "the engine's sounds", engine_sounds, error))
        return false;
    for (size_t i = 0; i < TR_COUNT(game->folders) && game->folders[i]; i++)
        if (!load_folder(assets, game->folders[i], error)) return false;
    const tr_loading loading = {assets->content, assets->prefabs, assets->options,
                                assets->data,    assets->sounds,  again};
    const uint64_t art_hash = tr_content_hash(assets->content);
    if (game->scenery &&
        !tr_scenery_read(assets->content, game->scenery, assets->prefabs, &assets->scenery, error))
        return false;
    if (game->load && !game->load(&loading, error)) return false;
    assets->data_hash = tr_content_hash(assets->content) - art_hash;
    return true;
}

bool tr_assets_load(tr_assets *assets, tr_error *error) { return load(assets, false, error); }

char *tr_assets_option_text(const tr_assets *assets, const tr_field *field) {
    const size_t size = tr_field_write(field, assets->options, NULL, 0) + 1;
    char *text = tr_allocate(size, 1);
    tr_field_write(field, assets->options, text, size);
    return text;
}

// An option that is still at its default may be outside its own limits, and so is left alone.
bool tr_assets_copy_options(tr_assets *assets, const tr_assets *from, tr_error *error) {
    const tr_record *record = assets->game->options;
    bool copied = true;
    for (size_t i = 0; copied && record && i < record->field_count; i++) {
        const tr_field *field = &record->fields[i];
        char *own = tr_assets_option_text(assets, field),
             *text = tr_assets_option_text(from, field);
        copied = strcmp(own, text) == 0 ||
                 tr_field_set(assets->content, field, assets->options, text, error);
        free(own);
        free(text);
    }
    return copied;
}

bool tr_assets_load_again(tr_assets *assets, const tr_assets *running, tr_error *error) {
    const tr_content *content = running->content;
    if (content->root) tr_watch_path(content->watch, content->root);
    if (!tr_assets_open(assets, running->game, content->root, error)) return false;
    assets->content->watch = content->watch;
    assets->has_launcher = running->has_launcher;
    return tr_assets_copy_options(assets, running, error) && load(assets, true, error);
}

void tr_assets_close(tr_assets *assets) {
    if (assets->game && assets->game->unload) assets->game->unload(assets->data);
    tr_prefabs_destroy(assets->prefabs);
    tr_strings_destroy(assets->strings);
    tr_bank_release(assets->sounds);
    tr_content_close(assets->content);
    free(assets->options);
    free(assets->data);
    *assets = (tr_assets){0};
}
