// Finds and parses the files that a map is made of.
#include "asset/tiled/loader.h"

#include <stdio.h>

// A path in a file starts from that file's folder.
static bool join(const tr_tiled_file *from, const char *path, char name[TR_MAX_PATH],
                 tr_error *error) {
    const char *slash = strrchr(from->name, '/');
    const int folder = slash && path[0] != '/' ? (int)(slash - from->name) + 1 : 0;
    return snprintf(name, TR_MAX_PATH, "%.*s%s", folder, from->name, path) < TR_MAX_PATH ||
           tr_fail(error, "the path %s is too long; shorten it", tr_quoted(path).text);
}

static bool resolve(const tr_tiled_loader *loader, const char *name, char real[TR_MAX_PATH],
                    tr_error *error) {
    if (loader->content) return tr_content_resolve(loader->content, name, real, error);
    tr_watch_path(loader->watch, name);
    return tr_file_resolve(name, real, error);
}

const char *tr_tiled_locate(tr_tiled_loader *loader, const tr_tiled_file *from, const char *path) {
    char name[TR_MAX_PATH], real[TR_MAX_PATH];
    tr_error ignored;
    const bool found =
        *path && join(from, path, name, &ignored) && resolve(loader, name, real, &ignored);
    return found ? tr_tiled_keep(loader, real) : NULL;
}

static const tr_tmx *parse(tr_tiled_loader *loader, const tr_file *file) {
    tr_tmx *document = tr_arena_allocate(&loader->forest.storage, 1, sizeof *document);
    *document = (tr_tmx){
        .forest = &loader->forest, .tag = "", .source.file = tr_tiled_keep(loader, file->path)};
    const char *start = tr_skip_bom(file->bytes);
    while (tr_is_blank(*start)) start++;
    loader->byte_count += file->size;
    if (loader->byte_count > TR_TILED_MAX_BYTES || loader->files.count == TR_TILED_MAX_FILES)
        tr_tmx_fail(document, "takes the map past %d MiB or %d files in all; split the map",
                    TR_TILED_MAX_BYTES >> 20, TR_TILED_MAX_FILES);
    else if (start == file->bytes + file->size)
        tr_tmx_fail(document, "is empty; restore it, or save it again from Tiled");
    else if (*start == '{' || *start == '[')
        tr_tmx_parse_json(document, file);
    else
        tr_tmx_parse_xml(document, file);
    if (loader->forest.failed) return NULL;
    loader->hash = tr_tmx_hash(loader->hash, document->first);
    return document->first;
}

// Fills `unread` if the file cannot be read, and fails the load if it cannot be parsed.
static tr_tiled_file *open_file(tr_tiled_loader *loader, const char *name, tr_error *unread) {
    char real[TR_MAX_PATH];
    if (!resolve(loader, name, real, unread)) return NULL;
    const tr_name known = tr_names_find(&loader->real_paths, real);
    if (known) return loader->files.items[known - 1];

    tr_file file;
    if (!tr_file_read(loader->content ? real : name, TR_TILED_MAX_BYTES, &file, unread))
        return NULL;
    const tr_tmx *root = parse(loader, &file);
    free(file.bytes);
    if (!root) return NULL;
    tr_arena *storage = &loader->forest.storage;
    tr_tiled_file *opened = tr_arena_allocate(storage, 1, sizeof *opened);
    *opened = (tr_tiled_file){.name = tr_arena_text(storage, name), .root = root};
    tr_names_add(&loader->real_paths, real);
    TR_PUSH(loader->files, opened);
    return opened;
}

static bool is_kind(const tr_tiled_file *file, const char *kind) {
    const tr_tmx *root = file->root;
    if (tr_tmx_is(root, kind)) return true;
    if (tr_tmx_is(root, "map") || tr_tmx_is(root, "tileset") || tr_tmx_is(root, "template"))
        return tr_tmx_fail(root, "is a %s, not a %s; name a %s", root->tag, kind, kind);
    return tr_tmx_fail(root, "is not a Tiled %s; name a file that Tiled saved", kind);
}

const tr_tiled_file *tr_tiled_open_map(tr_tiled_loader *loader, const char *name) {
    const tr_tiled_file *file = open_file(loader, name, loader->forest.error);
    if (!file) loader->forest.failed = true;
    return file && is_kind(file, "map") ? file : NULL;
}

tr_tiled_file *tr_tiled_open_part(tr_tiled_loader *loader, const tr_tiled_file *from,
                                  const tr_tmx *user, const char *kind, const char *path) {
    char name[TR_MAX_PATH];
    tr_error unread = {""};
    tr_tiled_file *file = join(from, path, name, &unread) ? open_file(loader, name, &unread) : NULL;
    if (!file) tr_tmx_fail(user, "needs the %s %s", kind, unread.text);
    return file && is_kind(file, kind) ? file : NULL;
}
