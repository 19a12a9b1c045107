// Recordings: a game's start, then each tick's resolved input and hash, as lines of JSON.
// docs/running.md has the format.
#ifndef TR_APP_REPLAY_RECORDING_H
#define TR_APP_REPLAY_RECORDING_H

#include "app/assets.h"
#include "app/json.h"
#include "core/memory.h"

#include <troupe/saves.h>

enum { TR_RECORDING_VERSION = 1 };

typedef struct tr_recorder {
    FILE *stream; // NULL while nothing is being recorded
    const char *path;
    uint64_t ticks;
} tr_recorder;

// Before the first scene starts, which may change the options.
bool tr_recorder_open(tr_recorder *recorder, const char *path, const tr_assets *assets,
                      uint64_t seed, tr_error *error);
void tr_recorder_add(tr_recorder *recorder, const tr_input *input, size_t count, uint64_t hash);
void tr_recorder_add_save(tr_recorder *recorder, const tr_loaded *loaded); // before its tick
// Returns false if any of the recording could not be written.
bool tr_recorder_close(tr_recorder *recorder, tr_error *error);

typedef struct tr_recorded_tick {
    uint64_t hash;
    uint32_t first_input, input_count;
    uint32_t save; // one more than the index of the save that it loaded, or 0
} tr_recorded_tick;

typedef struct tr_recording {
    json_t *start; // owns the texts below
    const char *game, *release;
    json_t *options; // an object of texts
    uint64_t seed, content_hash;
    TR_ARRAY(tr_recorded_tick) ticks;
    TR_ARRAY(tr_input) inputs;
    json_t *saves; // an array of their lines
} tr_recording;

// Free it whether or not this succeeds.
bool tr_recording_read(tr_recording *recording, const char *path, tr_error *error);
void tr_recording_free(tr_recording *recording);
tr_loaded tr_recording_save(const tr_recording *recording, const tr_recorded_tick *tick);

// One event, each way. Decoding returns false for anything that a game could not have been given.
json_t *tr_input_encode(const tr_input *event);
bool tr_input_decode(const json_t *value, tr_input *event);

#endif
