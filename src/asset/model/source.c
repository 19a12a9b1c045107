#include "asset/model/source.h"

#include "asset/phrase.h"

#include <dirent.h>
#include <stdio.h>

static bool read_file(tr_model_source *source, const char *name, tr_file *file, tr_error *error) {
    if (!(source->content ? tr_content_file(source->content, name, file, error)
                          : tr_file_read(name, TR_MAX_CONTENT_FILE, file, error)))
        return false;
    source->hash = tr_hash_bytes(source->hash, file->bytes, file->size);
    source->total += file->size;
    return true;
}

bool tr_model_source_open(tr_model_source *source) {
    source->hash = TR_HASH_START;
    if (read_file(source, source->name, &source->file, source->error)) return true;
    source->file.bytes = NULL;
    return false;
}

void tr_model_source_close(tr_model_source *source) {
    free(source->file.bytes);
    TR_EACH (bytes, source->others) free(*bytes);
    free(source->others.items);
    tr_names_free(&source->asked);
}

const char *tr_last_part(const char *path) {
    const char *last = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\') last = path + 1;
    return last;
}

static void name_beside(const tr_model_source *source, const char *folder, const char *path,
                        char name[TR_MAX_PATH]) {
    const int length = (int)(tr_last_part(source->name) - source->name);
    snprintf(name, TR_MAX_PATH, "%.*s%s%s", length, source->name, folder, path);
    for (char *c = name; *c; c++)
        if (*c == '\\') *c = '/';
}

static bool resolve(const tr_model_source *source, const char *name, char real[TR_MAX_PATH]) {
    tr_error unused;
    return source->content ? tr_content_resolve(source->content, name, real, &unused)
                           : tr_file_resolve(name, real, &unused);
}

// In any letter case, as on the system that the model may have been made on.
static bool search(const tr_model_source *source, const char *folder, const char *wanted,
                   char name[TR_MAX_PATH]) {
    char real[TR_MAX_PATH];
    name_beside(source, folder, ".", name);
    struct dirent **entries = NULL;
    const int count = resolve(source, name, real) ? scandir(real, &entries, NULL, alphasort) : 0;
    bool found = false;
    for (int i = 0; i < count; i++) {
        if (tr_same_word(entries[i]->d_name, wanted) &&
            (!found || strcmp(entries[i]->d_name, wanted) == 0)) {
            name_beside(source, folder, entries[i]->d_name, name);
            found = true;
        }
        free(entries[i]);
    }
    free(entries);
    return found;
}

static bool locate(const tr_model_source *source, const char *path, char name[TR_MAX_PATH]) {
    static const char *const folders[] = {"", "textures/", "Textures/", "../textures/"};
    char real[TR_MAX_PATH];
    name_beside(source, "", path, name);
    if (path[0] != '/' && path[0] != '\\' && resolve(source, name, real)) return true;
    for (size_t i = 0; i < TR_COUNT(folders); i++)
        if (search(source, folders[i], tr_last_part(path), name)) return true;
    return false;
}

bool tr_model_source_find(tr_model_source *source, const char *path, tr_bytes *bytes) {
    char name[TR_MAX_PATH];
    tr_names_add(&source->asked, path);
    if (!locate(source, path, name))
        return TR_REFUSE_MODEL(source, "needs the file %s, which is missing%s; put %s beside it",
                               tr_quoted(path).text,
                               source->content ? " or outside the content folder" : "",
                               tr_quoted(tr_last_part(path)).text);
    tr_file file;
    tr_error cause;
    if (!read_file(source, name, &file, &cause))
        return TR_REFUSE_MODEL(source, "its file %s", cause.text);
    if (source->found) tr_names_add(source->found, name);
    TR_PUSH(source->others, file.bytes);
    *bytes = (tr_bytes){(const uint8_t *)file.bytes, file.size};
    return source->total <= TR_MAX_MODEL_BYTES ||
           TR_REFUSE_MODEL(source, "its files come to more than %d MiB; shrink its images",
                           TR_MAX_MODEL_BYTES >> 20);
}

bool tr_refuse_empty_model(const tr_model_source *source) {
    return TR_REFUSE_MODEL(
        source, "has no triangles in its scene, so nothing to draw; export it with its meshes");
}

bool tr_refuse_crowded_model(const tr_model_source *source) {
    return TR_REFUSE_MODEL(source, "has more than %d nodes; join its parts, or split it",
                           TR_MAX_MODEL_NODES);
}
