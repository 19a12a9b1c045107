#include "app/storage/store.h"

#include "asset/atomic_file.h"
#include "core/memory.h"

#include <stdlib.h>
#include <unistd.h>

enum { MAX_SIZE = 4 << 20 };

static tr_path path_of(const tr_store *store, const char *suffix) {
    tr_path result;
    snprintf(result.text, sizeof result.text, "%s/%s%s", store->folder, store->name, suffix);
    return result;
}

void tr_notice_post(tr_notice *notice, const char *key, const char *file, const tr_error *error) {
    fprintf(stderr, "%s\n", error->text);
    const char *slash = strrchr(file, '/');
    notice->key = key;
    snprintf(notice->file, sizeof notice->file, "%.63s", slash ? slash + 1 : file);
}

static void leave_alone(tr_store *store, const char *key, const tr_error *why) {
    tr_error error;
    tr_fail(&error, "%s. It is left as it is, and changes will not be saved", why->text);
    tr_notice_post(store->notice, key, path_of(store, "").text, &error);
    store->read_only = true;
}

static void set_aside(tr_store *store, int line, const char *cause) {
    const tr_path file = path_of(store, "");
    tr_path aside;
    tr_error error;
    if (!tr_file_set_aside(file.text, aside.text, sizeof aside.text)) {
        tr_fail_at(&error, file.text, line, "is damaged (%s); mend or remove it", cause);
        leave_alone(store, "notice_unreadable", &error);
        return;
    }
    tr_fail_at(
        &error, file.text, line,
        "is damaged (%s), and has been set aside as %s; to use it, mend it and rename it back",
        cause, aside.text);
    tr_notice_post(store->notice, "notice_damaged", aside.text, &error);
}

// Takes over `contents`, and returns it if it is sound.
static json_t *vetted(tr_store *store, json_t *contents) {
    const json_int_t version = json_integer_value(json_object_get(contents, "version"));
    tr_error error;
    if (version > store->version) {
        tr_fail_at(&error, path_of(store, "").text, 0, "is from a newer release; use that release");
        leave_alone(store, "notice_newer", &error);
    } else if (version < 1) {
        set_aside(store, 0, "its 'version' is missing, or not a whole number");
    } else if (!store->check(contents, &error)) {
        set_aside(store, 0, error.text);
    } else {
        return contents;
    }
    json_decref(contents);
    return NULL;
}

// NULL if there is no file that can be used.
static json_t *read_file(tr_store *store) {
    const tr_path name = path_of(store, "");
    if (access(name.text, F_OK) != 0) return NULL;
    tr_file file;
    tr_error error;
    if (!tr_file_read(name.text, MAX_SIZE, &file, &error)) {
        leave_alone(store, "notice_unreadable", &error);
        return NULL;
    }
    const char *text = tr_skip_bom(file.bytes);
    json_error_t fault;
    json_t *contents =
        json_loadb(text, file.size - (size_t)(text - file.bytes), JSON_REJECT_DUPLICATES, &fault);
    free(file.bytes);
    if (!contents)
        set_aside(store, fault.line,
                  json_error_code(&fault) == json_error_invalid_utf8 ? "it is not UTF-8"
                                                                     : fault.text);
    return contents ? vetted(store, contents) : NULL;
}

void tr_store_load(tr_store *store) {
    if (store->folder && access(path_of(store, "").text, F_OK) == 0) {
        const int lock = tr_folder_lock(store->folder);
        store->contents = read_file(store);
        tr_folder_unlock(lock);
    }
    if (!store->contents) store->contents = json_pack("{si}", "version", store->version);
}

static bool write_file(const tr_store *store, const json_t *contents, tr_error *error) {
    char *text = json_dumps(contents, JSON_INDENT(2));
    const bool written =
        text && tr_file_replace(path_of(store, "").text, text, strlen(text), error);
    free(text);
    return written;
}

static void forget_changes(tr_store *store) {
    TR_EACH (each, store->unwritten) json_decref(each->change);
    store->unwritten.count = 0;
}

// The changes stay listed if they cannot be written.
static void write_changes(tr_store *store, bool tell) {
    tr_folder_make(store->folder);
    const int lock = tr_folder_lock(store->folder);
    json_t *latest = read_file(store);
    if (latest)
        TR_EACH (each, store->unwritten) each->edit(latest, each->change);
    tr_error error = {"out of memory"};
    if (store->read_only || write_file(store, latest ? latest : store->contents, &error))
        forget_changes(store);
    else if (tell)
        tr_notice_post(store->notice, "notice_unsaved", path_of(store, "").text, &error);
    json_decref(latest);
    tr_folder_unlock(lock);
}

typedef struct update {
    tr_chore chore;
    tr_store *store;
    tr_store_change change;
    json_t *contents; // a copy of the store's, in case there is no file
    tr_notice notice;
} update;

static void write_update(void *chore) {
    update *self = chore;
    tr_store copy = *self->store;
    copy.contents = self->contents;
    copy.notice = &self->notice;
    TR_PUSH(copy.unwritten, self->change);
    if (copy.read_only)
        forget_changes(&copy);
    else
        write_changes(&copy, copy.unwritten.count == 1);
    self->store->read_only = copy.read_only;
    self->store->unwritten = copy.unwritten;
}

static void finish_update(void *chore) {
    update *self = chore;
    if (self->notice.key) *self->store->notice = self->notice;
    json_decref(self->contents);
    free(self);
}

void tr_store_update(tr_store *store, tr_store_edit *edit, json_t *change) {
    edit(store->contents, change);
    if (store->folder) {
        update *self = TR_NEW(update);
        *self = (update){{write_update, finish_update},
                         store,
                         {edit, json_deep_copy(change)},
                         .contents = json_deep_copy(store->contents)};
        tr_scribe_add(store->scribe, &self->chore);
    }
    json_decref(change);
}

void tr_store_close(tr_store *store) {
    if (store->unwritten.count > 0) write_changes(store, false);
    forget_changes(store);
    free(store->unwritten.items);
    json_decref(store->contents);
    store->contents = NULL;
}
