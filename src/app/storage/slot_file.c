#include "app/storage/slot_file.h"

#include "asset/atomic_file.h"
#include "core/hash.h"

#include <unistd.h>

enum { MAX_FILE = TR_SAVE_MAX_BYTES + 4096 };

tr_path tr_shelf_folder(const tr_shelf *shelf) {
    tr_path folder;
    snprintf(folder.text, sizeof folder.text, "%s/%s", shelf->home ? shelf->home : "",
             shelf->group);
    return folder;
}

tr_path tr_slot_path(const tr_shelf *shelf, int slot, tr_save_age which) {
    static const char *const marks[] = {"", ".previous", ".other"};
    tr_path file = tr_shelf_folder(shelf);
    const size_t length = strlen(file.text);
    snprintf(file.text + length, sizeof file.text - length, "/slot-%d%s.save", slot, marks[which]);
    return file;
}

static tr_hash key_of(const tr_shelf *shelf, int slot) {
    return tr_hash_text(TR_HASH_START, tr_slot_path(shelf, slot, TR_LATEST).text);
}

static uint32_t stamp_of(int64_t serial) { return (uint32_t)(serial % UINT32_MAX) + 1; }

void tr_slot_know(const tr_shelf *shelf, int slot, int64_t serial) {
    tr_map_set(shelf->known, key_of(shelf, slot), stamp_of(serial));
}

void tr_slot_meet(const tr_shelf *shelf, int slot, int64_t serial) {
    if (!tr_map_get(shelf->known, key_of(shelf, slot))) tr_slot_know(shelf, slot, serial);
}

bool tr_slot_is_known(const tr_shelf *shelf, int slot, int64_t serial) {
    return tr_map_get(shelf->known, key_of(shelf, slot)) == stamp_of(serial);
}

tr_save_file tr_slot_fetch(const tr_shelf *shelf, int slot, tr_save_age which) {
    const tr_path name = tr_slot_path(shelf, slot, which);
    const json_t *kept = json_object_get(shelf->memory, name.text);
    tr_file whole = {.size = json_string_length(kept)};
    tr_error error;
    if (kept)
        whole.bytes = memcpy(tr_allocate(whole.size + 1, 1), json_string_value(kept), whole.size);
    else if (!shelf->home || access(name.text, F_OK) != 0)
        return (tr_save_file){.state = TR_SAVE_ABSENT};
    else if (!tr_file_read(name.text, MAX_FILE, &whole, &error))
        return (tr_save_file){.state = TR_SAVE_UNREADABLE};
    return tr_save_decode(whole, shelf->version);
}

bool tr_slot_put(tr_shelf *shelf, int slot, tr_save_age which, tr_file whole) {
    const tr_path name = tr_slot_path(shelf, slot, which);
    if (!shelf->home) {
        if (!shelf->memory) shelf->memory = json_object();
        json_object_set_new(shelf->memory, name.text, json_stringn(whole.bytes, whole.size));
        return true;
    }
    tr_error error;
    if (!tr_file_replace(name.text, whole.bytes, whole.size, &error)) {
        tr_notice_post(shelf->notice, "notice_unsaved", tr_slot_path(shelf, slot, TR_LATEST).text,
                       &error);
        return false;
    }
    if (which == TR_LATEST) tr_slot_know(shelf, slot, tr_save_decode(whole, shelf->version).serial);
    return true;
}

bool tr_slot_attend_to(tr_shelf *shelf, int slot, tr_save_age which, tr_save_state state) {
    if (state == TR_SAVE_ABSENT || state == TR_SAVE_SOUND) return true;
    const tr_path name = tr_slot_path(shelf, slot, which);
    tr_path aside;
    tr_error error;
    if (state == TR_SAVE_DAMAGED && tr_file_set_aside(name.text, aside.text, sizeof aside.text)) {
        tr_fail_at(
            &error, name.text, 0,
            "is damaged (edited or cut short, by its checksum), and has been set aside as %s",
            aside.text);
        tr_notice_post(shelf->notice, "notice_damaged", aside.text, &error);
        return true;
    }
    const bool newer = state == TR_SAVE_NEWER;
    tr_fail_at(&error, name.text, 0, "%s. It is left as it is, and its slot will not be saved",
               newer ? "is from a newer release; use that release"
                     : "cannot be read; mend or remove it");
    tr_notice_post(shelf->notice, newer ? "notice_newer" : "notice_unreadable", name.text, &error);
    return false;
}

tr_slot_candidate tr_slot_candidate_of(const tr_shelf *shelf, int slot) {
    const tr_save_file latest = tr_slot_fetch(shelf, slot, TR_LATEST);
    tr_slot_candidate found = {latest, TR_LATEST, latest.state, latest.serial};
    if (latest.state == TR_SAVE_SOUND || latest.state == TR_SAVE_NEWER) return found;
    free(latest.whole.bytes);
    found.file = tr_slot_fetch(shelf, slot, TR_PREVIOUS);
    found.age = TR_PREVIOUS;
    return found;
}
