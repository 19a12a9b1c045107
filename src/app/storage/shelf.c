#include "app/storage/shelf.h"

#include "app/storage/slot_file.h"
#include "asset/atomic_file.h"
#include "core/hash.h"
#include "core/memory.h"

#include <dirent.h>
#include <inttypes.h>

enum { MAX_PLAIN_NAME = 100 };

typedef struct folder_name {
    char text[MAX_PLAIN_NAME + 20];
} folder_name;

// Small letters, digits, '-' and '_' stand for themselves. A name with anything else gets a hash.
static folder_name folder_named(const char *name) {
    const size_t plain = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    const int kept = plain < MAX_PLAIN_NAME ? (int)plain : MAX_PLAIN_NAME;
    folder_name folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", kept, name);
    if (kept == 0 || name[kept])
        snprintf(folder.text + kept, sizeof folder.text - (size_t)kept, "+%016" PRIx64,
                 tr_hash_text(TR_HASH_START, name));
    return folder;
}

static void name_group(char folder[TR_GROUP_SIZE], const char *game, const char *group) {
    snprintf(folder, TR_GROUP_SIZE, "saves/%s/%s", folder_named(game).text,
             folder_named(group).text);
}

void tr_shelf_turn_to(tr_shelf *shelf, const char *game, const char *group) {
    name_group(shelf->group, game, group);
    shelf->beside[0] = '\0';
    shelf->listed = false;
}

void tr_shelf_set_beside(tr_shelf *shelf, const char *game, const char *group) {
    name_group(shelf->beside, game, group);
    shelf->listed = false;
}

// It borrows this one's files, so it is neither written nor closed.
static tr_shelf neighbour_of(const tr_shelf *shelf) {
    tr_shelf other = {shelf->home, shelf->notice, shelf->memory, shelf->known,
                      .version = shelf->version};
    memcpy(other.group, shelf->beside, sizeof other.group);
    return other;
}

void tr_shelf_close(tr_shelf *shelf) {
    json_decref(shelf->memory);
    shelf->memory = NULL;
}

// Returns the serial of the newest that can be loaded; 0 if none can, and -1 if there is none.
static int64_t list_slots(tr_shelf *shelf) {
    shelf->newest = -1;
    shelf->last_serial = 0;
    int64_t best = -1;
    for (int slot = 0; slot < TR_SAVE_SLOTS; slot++) {
        const tr_slot_candidate found = tr_slot_candidate_of(shelf, slot);
        const tr_save_file *file = &found.file;
        tr_slot_meet(shelf, slot, found.latest_serial);
        tr_save_info *info = &shelf->slots[slot];
        info->exists = found.latest_state != TR_SAVE_ABSENT || file->state != TR_SAVE_ABSENT;
        info->newer = file->state == TR_SAVE_NEWER;
        memcpy(info->summary, file->summary, sizeof info->summary);
        const int64_t serial = file->text ? file->serial : 0;
        const int64_t rank = info->newer ? 0 : serial;
        if (serial > shelf->last_serial) shelf->last_serial = serial;
        if (info->exists && rank > best) {
            best = rank;
            shelf->newest = slot;
        }
        free(file->whole.bytes);
    }
    shelf->to_continue = best < 0 ? (tr_save_info){0} : shelf->slots[shelf->newest];
    return best;
}

void tr_shelf_list(tr_shelf *shelf) {
    if (shelf->listed) return;
    shelf->listed = shelf->in_use = true;
    const int64_t own = list_slots(shelf);
    if (!*shelf->beside) return;
    tr_shelf other = neighbour_of(shelf);
    if (list_slots(&other) > own) {
        shelf->to_continue = other.to_continue;
        shelf->to_continue.beside = true;
    }
    if (other.last_serial > shelf->last_serial) shelf->last_serial = other.last_serial;
}

// Serials count up through all of a game's groups, since a later run may set any two side by side.
static int64_t next_serial(const tr_shelf *shelf) {
    int64_t last = shelf->last_serial;
    const char *slash = strrchr(shelf->group, '/');
    if (!shelf->home || !slash) return last + 1;
    const int game = (int)(slash - shelf->group);
    tr_path parent;
    snprintf(parent.text, sizeof parent.text, "%s/%.*s", shelf->home, game, shelf->group);
    DIR *groups = opendir(parent.text);
    if (!groups) return last + 1;
    for (const struct dirent *each; (each = readdir(groups));) {
        tr_shelf other = neighbour_of(shelf);
        const int length =
            snprintf(other.group, sizeof other.group, "%.*s/%s", game, shelf->group, each->d_name);
        if (*each->d_name == '.' || (size_t)length >= sizeof other.group) continue;
        list_slots(&other);
        if (other.last_serial > last) last = other.last_serial;
    }
    closedir(groups);
    return last + 1;
}

static int lock(tr_shelf *shelf) {
    shelf->listed = false; // another running game may have saved
    return shelf->home ? tr_folder_lock(tr_shelf_folder(shelf).text) : -1;
}

static void unlock(tr_shelf *shelf, int held) {
    shelf->listed = false;
    tr_folder_unlock(held);
}

// The first that is empty, or else the one with the oldest sound save; -1 if there is neither.
static int spare_slot(const tr_shelf *shelf, int first) {
    int oldest = -1;
    int64_t least = INT64_MAX;
    for (int slot = first; slot < TR_SAVE_SLOTS; slot++) {
        if (!shelf->slots[slot].exists) return slot;
        const tr_save_file file = tr_slot_fetch(shelf, slot, TR_LATEST);
        free(file.whole.bytes);
        if (file.state != TR_SAVE_SOUND || file.serial >= least) continue;
        least = file.serial;
        oldest = slot;
    }
    return oldest;
}

static void tell_of_other_copy(const tr_shelf *shelf, int slot, const tr_path *kept) {
    tr_error error;
    tr_fail_at(&error, tr_slot_path(shelf, slot, TR_LATEST).text, 0,
               "was saved by another running copy of the game; that save is now %s", kept->text);
    tr_notice_post(shelf->notice, "notice_other_copy", kept->text, &error);
}

// Copies the slot's save elsewhere if it is another playthrough's, or another running game's. The
// copy has the old serial, so it never counts as the newest.
static bool keep(tr_shelf *shelf, int slot, tr_keeping keeping) {
    const tr_slot_candidate found = tr_slot_candidate_of(shelf, slot);
    const tr_save_file *old = &found.file;
    const bool sound = old->state == TR_SAVE_SOUND;
    const bool by_other = sound && shelf->home && found.age == TR_LATEST &&
                          !tr_slot_is_known(shelf, slot, old->serial);
    const bool own = !by_other && keeping.unless &&
                     strncmp(old->summary, keeping.unless, strlen(keeping.unless)) == 0;
    const int spare =
        sound && !own && keeping.first_spare > 0 ? spare_slot(shelf, keeping.first_spare) : -1;
    const int to = spare < 0 ? slot : spare;
    const tr_save_age as = spare < 0 ? TR_DISPLACED : TR_LATEST;
    const bool kept = (spare < 0 && !by_other) || tr_slot_put(shelf, to, as, old->whole);
    const tr_path name = tr_slot_path(shelf, to, as);
    if (kept && by_other) tell_of_other_copy(shelf, slot, &name);
    free(old->whole.bytes);
    return kept;
}

// The old save is copied, not moved, so that the slot is never without its file.
static bool make_way(tr_shelf *shelf, int slot) {
    const tr_save_file latest = tr_slot_fetch(shelf, slot, TR_LATEST),
                       previous = tr_slot_fetch(shelf, slot, TR_PREVIOUS);
    const bool clear =
        tr_slot_attend_to(shelf, slot, TR_LATEST, latest.state) &&
        tr_slot_attend_to(shelf, slot, TR_PREVIOUS, previous.state) &&
        (latest.state != TR_SAVE_SOUND || tr_slot_put(shelf, slot, TR_PREVIOUS, latest.whole));
    free(latest.whole.bytes);
    free(previous.whole.bytes);
    return clear;
}

void tr_shelf_write(tr_shelf *shelf, int slot, const char *summary, const char *text,
                    tr_keeping keeping) {
    shelf->write_failed = true;
    if (strlen(text) > TR_SAVE_MAX_BYTES) {
        const tr_path name = tr_slot_path(shelf, slot, TR_LATEST);
        tr_error error;
        tr_fail_at(&error, name.text, 0, "would be over %d bytes; save less", TR_SAVE_MAX_BYTES);
        tr_notice_post(shelf->notice, "notice_unsaved", name.text, &error);
        return;
    }
    if (shelf->home) tr_folder_make(tr_shelf_folder(shelf).text);
    const int held = lock(shelf);
    tr_shelf_list(shelf);
    const tr_file whole = tr_save_encode(shelf->version, next_serial(shelf), summary, text);
    shelf->write_failed = !(keep(shelf, slot, keeping) && make_way(shelf, slot) &&
                            tr_slot_put(shelf, slot, TR_LATEST, whole));
    free(whole.bytes);
    unlock(shelf, held);
}

void tr_shelf_learn_from(tr_shelf *shelf, const tr_shelf *copy) {
    shelf->write_failed = copy->write_failed;
    shelf->in_use = true;
    shelf->listed = strcmp(shelf->group, copy->group) == 0 &&
                    strcmp(shelf->beside, copy->beside) == 0 && shelf->version == copy->version;
    memcpy(shelf->slots, copy->slots, sizeof shelf->slots);
    shelf->newest = copy->newest;
    shelf->to_continue = copy->to_continue;
    shelf->last_serial = copy->last_serial;
}

static int add_as_newest(tr_shelf *shelf, const tr_save_file *file) {
    if (shelf->home) tr_folder_make(tr_shelf_folder(shelf).text);
    const int held = lock(shelf);
    tr_shelf_list(shelf);
    int slot = TR_SAVE_SLOTS - 1;
    while (slot >= 0 && shelf->slots[slot].exists) slot--;
    const tr_file copy =
        tr_save_encode(file->version, next_serial(shelf), file->summary, file->text);
    const bool stored = slot >= 0 && tr_slot_put(shelf, slot, TR_LATEST, copy);
    free(copy.bytes);
    unlock(shelf, held);
    return stored ? slot : slot < 0 ? TR_IMPORT_NO_SLOT : TR_IMPORT_UNSAVED;
}

int tr_shelf_import(tr_shelf *shelf, tr_file whole, const char *game, const void *game_data) {
    const tr_save_file file = tr_save_decode(whole, shelf->version);
    if (file.state == TR_SAVE_NEWER) return TR_IMPORT_NEWER;
    if (file.state != TR_SAVE_SOUND || strlen(file.text) > TR_SAVE_MAX_BYTES)
        return TR_IMPORT_DAMAGED;
    if (!shelf->sort) return add_as_newest(shelf, &file);
    const char *group = shelf->sort(game_data, file.text);
    if (!group) return TR_IMPORT_FOREIGN;
    char present[TR_GROUP_SIZE];
    memcpy(present, shelf->group, sizeof present);
    name_group(shelf->group, game, group);
    const int slot = add_as_newest(shelf, &file);
    memcpy(shelf->group, present, sizeof present);
    return slot;
}

// The newest of the saves that have been looked at.
typedef struct finding {
    tr_save_file file;
    tr_loaded loaded;
    int64_t last_lost; // the serial of the newest damaged save; one that has none may be any
} finding;

static void look_through(tr_shelf *shelf, int slot, finding *best) {
    const int64_t best_before = best->file.serial;
    const int held = lock(shelf);
    for (int each = 0; each < TR_SAVE_SLOTS; each++) {
        if (slot != TR_NEWEST_SAVE && slot != each) continue;
        const tr_slot_candidate found = tr_slot_candidate_of(shelf, each);
        if (found.age == TR_PREVIOUS) tr_slot_attend_to(shelf, each, TR_PREVIOUS, found.file.state);
        tr_slot_attend_to(shelf, each, TR_LATEST, found.latest_state);
        const int64_t lost = found.latest_serial ? found.latest_serial : INT64_MAX;
        if (found.latest_state == TR_SAVE_DAMAGED && lost > best->last_lost) best->last_lost = lost;
        const bool better =
            found.file.state == TR_SAVE_SOUND && found.file.serial > best->file.serial;
        free(better ? best->file.whole.bytes : found.file.whole.bytes);
        if (!better) continue;
        best->file = found.file;
        best->loaded = (tr_loaded){found.file.text, each, .backup = found.age == TR_PREVIOUS};
    }
    if (best->file.serial > best_before) tr_slot_know(shelf, best->loaded.slot, best->file.serial);
    unlock(shelf, held);
}

tr_loaded tr_shelf_load(tr_shelf *shelf, int slot, tr_file *storage) {
    finding best = {0};
    look_through(shelf, slot, &best);
    if (slot == TR_NEWEST_SAVE && *shelf->beside) {
        tr_shelf other = neighbour_of(shelf);
        look_through(&other, slot, &best);
    }
    best.loaded.backup |= best.loaded.text && best.last_lost > best.file.serial;
    *storage = best.file.whole;
    return best.loaded;
}
