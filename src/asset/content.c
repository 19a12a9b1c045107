#include "asset/content.h"

#include "asset/phrase.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <troupe/model.h>

static bool fail_to_read(const char *path, tr_error *error) {
    return tr_fail_at(error, path, 0, "cannot be read (%s); check its name and permissions",
                      strerror(errno));
}

tr_content *tr_content_open(const char *folder, tr_error *error) {
    if (!folder) return TR_NEW(tr_content);
    char root[TR_MAX_PATH];
    struct stat about;
    if (!realpath(folder, root) || stat(root, &about) != 0) {
        fail_to_read(folder, error);
        return NULL;
    }
    if (!S_ISDIR(about.st_mode)) {
        tr_fail_at(error, folder, 0, "is not a folder; name the folder that holds the content");
        return NULL;
    }
    tr_content *content = TR_NEW(tr_content);
    content->root = tr_arena_text(&content->storage, root);
    return content;
}

void tr_content_close(tr_content *content) {
    if (!content) return;
    tr_arena_free(&content->storage);
    tr_map_free(&content->loaded);
    tr_names_free(&content->images);
    tr_names_free(&content->model_names);
    TR_EACH (model, content->models) tr_model_release(*model);
    free(content->models.items);
    tr_names_free(&content->prefabs);
    free(content);
}

bool tr_file_read(const char *path, size_t limit, tr_file *file, tr_error *error) {
    struct stat about;
    if (stat(path, &about) != 0) return fail_to_read(path, error);
    if (!S_ISREG(about.st_mode))
        return tr_fail_at(error, path, 0, "is not a plain file; name a file");
    if ((uint64_t)about.st_size > limit)
        return tr_fail_at(error, path, 0, "is larger than the limit of %zu MiB; split or shrink it",
                          limit >> 20);
    FILE *stream = fopen(path, "rb");
    if (!stream) return fail_to_read(path, error);

    snprintf(file->path, sizeof file->path, "%s", path);
    file->bytes = tr_allocate((size_t)about.st_size + 1, 1);
    file->size = fread(file->bytes, 1, (size_t)about.st_size, stream);
    const bool whole = !ferror(stream) || fail_to_read(path, error);
    fclose(stream);
    if (!whole) free(file->bytes);
    return whole;
}

static bool join(const tr_content *content, const char *name, char path[TR_MAX_PATH],
                 tr_error *error) {
    if (!content->root)
        return tr_fail_at(error, name, 0, "cannot be read without a content folder; name one");
    if (snprintf(path, TR_MAX_PATH, "%s/%s", content->root, name) >= TR_MAX_PATH)
        return tr_fail(error, "the path %s is too long; shorten it", tr_quoted(name).text);
    tr_watch_path(content->watch, path);
    return true;
}

bool tr_file_resolve(const char *path, char real[TR_MAX_PATH], tr_error *error) {
    return realpath(path, real) || fail_to_read(path, error);
}

bool tr_content_resolve(const tr_content *content, const char *name, char real[TR_MAX_PATH],
                        tr_error *error) {
    char joined[TR_MAX_PATH];
    if (!join(content, name, joined, error) ||
        !tr_ration_spend(content->ration, TR_COST_BYTES, 0, joined, error))
        return false;
    if (name[0] != '/') {
        if (!tr_file_resolve(joined, real, error)) return false;
        const size_t length = strlen(content->root);
        if (strncmp(real, content->root, length) == 0 && (real[length] == '/' || !real[length])) {
            if (strcmp(real, joined) != 0) tr_watch_path(content->watch, real);
            return true;
        }
    }
    return tr_fail_at(error, name, 0, "is outside the content folder; move it into %s",
                      content->root);
}

bool tr_content_file(const tr_content *content, const char *name, tr_file *file, tr_error *error) {
    char real[TR_MAX_PATH];
    if (!tr_content_resolve(content, name, real, error) ||
        !tr_file_read(real, TR_MAX_CONTENT_FILE, file, error))
        return false;
    if (tr_ration_spend(content->ration, TR_COST_BYTES, file->size, real, error)) return true;
    free(file->bytes);
    return false;
}

const char *tr_content_folder(const tr_content *content) { return content->root; }

// A link that leads nowhere, or out of the folder, counts: reading it then says what is wrong.
bool tr_content_has(const tr_content *content, const char *name) {
    char path[TR_MAX_PATH];
    struct stat about;
    return join(content, name, path, &(tr_error){""}) && lstat(path, &about) == 0;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool tr_is_listed_yaml(const char *name) {
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot && (tr_same_word(dot, ".yaml") || tr_same_word(dot, ".yml"));
}

bool tr_content_list_yaml(tr_content *content, const char *folder, tr_file_names *names,
                          tr_error *error) {
    char path[TR_MAX_PATH];
    if (!tr_content_resolve(content, folder, path, error)) return false;
    tr_watch_listing(content->watch, path);
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, by_name);
    if (count < 0) return fail_to_read(path, error);
    const bool allowed =
        tr_ration_spend(content->ration, TR_COST_ENTRIES, (uint64_t)count, path, error);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (allowed && tr_is_listed_yaml(name)) {
            snprintf(path, sizeof path, "%s/%s", folder, name);
            TR_PUSH(*names, tr_arena_text(&content->storage, path));
        }
        free(entries[i]);
    }
    free(entries);
    return allowed;
}

void tr_content_note(tr_content *content, const char *name, tr_hash hash) {
    hash = tr_hash_text(hash, name);
    if (!tr_map_get(&content->loaded, hash)) content->hash += hash;
    tr_map_set(&content->loaded, hash, 1);
}

uint64_t tr_content_hash(const tr_content *content) {
    return content->hash + (content->over ? content->over->hash : 0);
}
