// A game's content, loaded for a tool.
#include "app/assets.h"
#include "asset/content.h"

#include <stdio.h>

typedef struct whole_loading {
    tr_loading loading;
    tr_game_def game;
    tr_assets assets;
} whole_loading;

static tr_loading *open_watched(const tr_game_def *game, const char *content, tr_watch *watch,
                                tr_error *error) {
    whole_loading *whole = TR_NEW(whole_loading);
    tr_assets *assets = &whole->assets;
    memcpy(whole->game.folders, game->folders, sizeof game->folders);
    const bool opened = tr_assets_open(assets, &whole->game, content, error);
    if (opened) assets->content->watch = watch;
    if (!opened || !tr_assets_load(assets, error)) {
        tr_loading_close(&whole->loading);
        return NULL;
    }
    whole->loading = (tr_loading){assets->content, assets->prefabs, .sounds = assets->sounds};
    return &whole->loading;
}

tr_loading *tr_loading_open(const tr_game_def *game, const char *content, tr_error *error) {
    return open_watched(game, content, NULL, error);
}

tr_loading *tr_loading_open_beside(const tr_game_def *game, const tr_loading *first,
                                   tr_error *error) {
    return open_watched(game, first->content->root, first->content->watch, error);
}

void tr_loading_close(tr_loading *loading) {
    tr_assets_close(&((whole_loading *)loading)->assets);
    free(loading);
}

size_t tr_loading_path(const tr_loading *loading, const char *name, char *path, size_t size) {
    return (size_t)snprintf(path, size, "%s/%s", loading->content->root, name);
}
