#include "audio/bank.h"

#include "asset/record/reader.h"
#include "audio/cues.h"
#include "audio/tune.h"

enum { VERSION = 1, MAX_CLIP_MIB = 256 };

// Item N - 1 goes with name N. Items never move or change, since the audio thread may hold them.
typedef struct shelf {
    tr_names names;
    TR_ARRAY(const void *) items;
} shelf;

struct tr_bank {
    shelf instruments, patches;
    TR_ARRAY(tr_clip *) clips;
    tr_arena storage;
    tr_wav_fn *read_wav;
    int owners;
    _Atomic int playing;
};

// What a file adds is kept apart until all of it has been read.
typedef struct loader {
    tr_bank *bank;
    tr_reader reader;
    tr_arena tree;
    shelf instruments, patches;
    tr_draft draft;
    uint32_t first_clip;
    uint64_t clip_bytes;
} loader;

static void shelf_put(shelf *self, const char *name, const void *item) {
    const tr_name key = tr_names_add(&self->names, name);
    if (key > self->items.count) TR_PUSH(self->items, item);
    self->items.items[key - 1] = item;
}

static const void *shelf_get(const shelf *self, const char *name) {
    const tr_name key = tr_key_find(&self->names, name);
    return key ? self->items.items[key - 1] : NULL;
}

static void shelf_merge(shelf *self, const shelf *other) {
    for (uint32_t i = 0; i < other->items.count; i++)
        shelf_put(self, other->names.texts.items[i], other->items.items[i]);
}

static void shelf_free(shelf *self) {
    tr_names_free(&self->names);
    free(self->items.items);
}

static bool read_instrument(loader *self, const tr_yaml *entry) {
    tr_instrument *instrument = tr_arena_allocate(&self->bank->storage, 1, sizeof *instrument);
    tr_field field = tr_instrument_field;
    field.key = entry->key;
    shelf_put(&self->instruments, entry->key, instrument);
    return tr_read_field(&self->reader, entry, &field, instrument);
}

static const tr_instrument *find_instrument(const loader *self, const tr_yaml *name) {
    const shelf *const shelves[] = {&self->instruments, &self->bank->instruments};
    for (size_t i = 0; i < TR_COUNT(shelves); i++) {
        const tr_instrument *found = shelf_get(shelves[i], name->text);
        if (found) return found;
    }
    tr_guess guess = {.word = name->text};
    for (size_t i = 0; i < TR_COUNT(shelves); i++)
        TR_EACH (known, shelves[i]->names.texts) tr_guess_offer(&guess, *known);
    tr_error cause;
    tr_fail_unknown(&cause, "instrument", &guess);
    tr_fault(self->reader.source, name->line, "%s", cause.text);
    return NULL;
}

static bool read_tune(loader *self, const tr_yaml *entry, const tr_sound_entry *sound,
                      tr_patch *patch) {
    tr_tune tune = {.sound = sound, .tracks = tr_yaml_get(entry, "tracks")};
    for (size_t i = 0; i < sound->track_count; i++) {
        tune.instruments[i] =
            find_instrument(self, tr_yaml_get(&tune.tracks->items[i], "instrument"));
        if (!tune.instruments[i]) return false;
    }
    float seconds = 0;
    if (!tr_tune_write(&tune, self->reader.source, &self->draft, &seconds)) return false;
    patch->score = tr_draft_finish(&self->draft, seconds, &self->bank->storage);
    return true;
}

static bool read_layers(loader *self, const tr_yaml *entry, const tr_sound_entry *sound,
                        tr_patch *patch) {
    const tr_instrument instrument = {sound->layers, sound->layer_count};
    const tr_note note = {.hertz = TR_CONCERT_A, .volume = 1};
    tr_error cause;
    if (!tr_draft_add(&self->draft, &instrument, note, &cause))
        return tr_fault(self->reader.source, entry->line, "%s", cause.text);
    patch->score = tr_draft_finish(&self->draft, self->draft.end, &self->bank->storage);
    return true;
}

static bool read_clip(loader *self, const tr_yaml *name, tr_patch *patch) {
    tr_bank *bank = self->bank;
    const tr_source source = self->reader.source;
    if (!self->reader.content)
        return tr_fault(source, name->line, "there is no folder for a 'file'; use 'layers'");
    tr_clip *clip = patch->clip = tr_arena_allocate(&bank->storage, 1, sizeof *clip);
    TR_PUSH(bank->clips, clip);
    tr_error cause;
    if (!tr_clip_open(clip, self->reader.content, name->text, bank->read_wav, &cause))
        return tr_fault(source, name->line, "the sound %s", cause.text);
    self->clip_bytes += clip->size + (uint64_t)clip->format.frames * 2 * sizeof(int16_t);
    return self->clip_bytes <= (uint64_t)MAX_CLIP_MIB << 20 ||
           tr_fault(source, name->line,
                    "the files named so far need more than %d MiB of memory; shorten them",
                    MAX_CLIP_MIB);
}

static bool read_sound(loader *self, const tr_yaml *entry) {
    if (strlen(entry->key) > TR_MAX_SOUND_NAME)
        return tr_fault(self->reader.source, entry->line,
                        "the name %s is longer than %d bytes; shorten it",
                        tr_quoted(entry->key).text, TR_MAX_SOUND_NAME);
    tr_sound_entry sound;
    if (!tr_read_record(&self->reader, entry, entry->key, &tr_sound_entry_record, &sound))
        return false;
    tr_patch *patch = tr_arena_allocate(&self->bank->storage, 1, sizeof *patch);
    *patch = (tr_patch){.volume = sound.volume,
                        .reverb = sound.reverb,
                        .vary = sound.vary,
                        .playing = &self->bank->playing};
    shelf_put(&self->patches, entry->key, patch);
    if (sound.file) return read_clip(self, tr_yaml_get(entry, "file"), patch);
    return (sound.tracks ? read_tune : read_layers)(self, entry, &sound, patch);
}

static bool read_section(loader *self, const tr_yaml *section,
                         bool (*read_entry)(loader *, const tr_yaml *)) {
    if (!section) return true;
    if (section->kind != TR_YAML_MAP)
        return tr_fault(self->reader.source, section->line,
                        "'%s' is not a map; write indented lines of 'name: ...' under it",
                        section->key);
    for (uint32_t i = 0; i < section->count; i++)
        if (!read_entry(self, &section->items[i])) return false;
    return true;
}

static bool read_file(loader *self, const tr_yaml *map) {
    const tr_yaml *instruments = tr_yaml_get(map, "instruments");
    const tr_yaml *sounds = tr_yaml_get(map, "sounds");
    for (const tr_yaml *entry = map->items; entry < map->items + map->count; entry++)
        if (entry != instruments && entry != sounds)
            return tr_fault(self->reader.source, entry->line,
                            "unknown key %s; put it under 'instruments' or 'sounds'",
                            tr_quoted(entry->key).text);
    return read_section(self, instruments, read_instrument) &&
           read_section(self, sounds, read_sound);
}

static bool finish(loader *self, bool read) {
    tr_bank *bank = self->bank;
    if (read) {
        shelf_merge(&bank->instruments, &self->instruments);
        shelf_merge(&bank->patches, &self->patches);
    } else {
        while (bank->clips.count > self->first_clip)
            tr_clip_close(bank->clips.items[--bank->clips.count]);
    }
    shelf_free(&self->instruments);
    shelf_free(&self->patches);
    free(self->draft.tones.items);
    tr_arena_free(&self->tree);
    return read;
}

static loader loader_for(tr_bank *bank, tr_content *content, tr_source source) {
    return (loader){.bank = bank,
                    .reader = {source, content, .storage = &bank->storage},
                    .first_clip = bank->clips.count};
}

bool tr_bank_load(tr_bank *bank, tr_content *content, const char *name, tr_error *error) {
    loader self = loader_for(bank, content, (tr_source){name, error});
    tr_yaml map;
    return finish(&self, tr_file_load(&self.reader, name, VERSION, &self.tree, &map) &&
                             read_file(&self, &map));
}

bool tr_bank_add(tr_bank *bank, const char *name, const char *yaml, tr_error *error) {
    loader self = loader_for(bank, NULL, (tr_source){name, error});
    tr_yaml map;
    return finish(&self, tr_file_parse(self.reader.source, yaml, VERSION, &self.tree, &map) &&
                             read_file(&self, &map));
}

tr_bank *tr_bank_create(tr_wav_fn *read_wav) {
    tr_bank *bank = TR_NEW(tr_bank);
    bank->read_wav = read_wav;
    return tr_bank_retain(bank);
}

tr_bank *tr_bank_retain(tr_bank *bank) {
    bank->owners++;
    return bank;
}

void tr_bank_release(tr_bank *bank) {
    if (!bank || --bank->owners > 0) return;
    TR_EACH (clip, bank->clips) tr_clip_close(*clip);
    free(bank->clips.items);
    shelf_free(&bank->instruments);
    shelf_free(&bank->patches);
    tr_arena_free(&bank->storage);
    free(bank);
}

const tr_names *tr_bank_names(const tr_bank *bank) { return &bank->patches.names; }

bool tr_bank_is_playing(const tr_bank *bank) { return bank->playing > 0; }

const tr_patch *tr_bank_find(const tr_bank *bank, const char *name) {
    return shelf_get(&bank->patches, name);
}

void tr_bank_decode(tr_bank *bank) {
    TR_EACH (clip, bank->clips)
        if ((*clip)->wanted || !(*clip)->samples) tr_clip_decode(*clip);
}
