#include "asset/content.h"

#include "core/memory.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static bool fail_to_read(const char *path, tr_error *error) {
    return tr_fail_at(error, path, 0, "cannot be read (%s); check its name and permissions",
                      strerror(errno));
}

tr_content *tr_content_open(const char *folder, tr_error *error) {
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

bool tr_content_file(const tr_content *content, const char *name, tr_file *file, tr_error *error) {
    char joined[TR_MAX_PATH], real[TR_MAX_PATH];
    if (snprintf(joined, sizeof joined, "%s/%s", content->root, name) >= (int)sizeof joined)
        return tr_fail(error, "the path '%.60s...' is too long; shorten it", name);
    if (name[0] != '/' && !realpath(joined, real)) return fail_to_read(joined, error);
    const size_t length = strlen(content->root);
    if (name[0] == '/' || strncmp(real, content->root, length) != 0 || real[length] != '/')
        return tr_fail_at(error, name, 0, "is outside the content folder; move it into %s",
                          content->root);
    return tr_file_read(real, TR_MAX_CONTENT_FILE, file, error);
}
