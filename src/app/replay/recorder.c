#include "app/replay/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static json_t *options_of(const tr_assets *assets) {
    const tr_record *record = assets->game->options;
    json_t *options = json_object();
    for (size_t i = 0; record && i < record->field_count; i++) {
        const tr_field *field = &record->fields[i];
        char *text = tr_assets_option_text(assets, field);
        json_object_set_new(options, field->key, tr_json_text(text));
        free(text);
    }
    return options;
}

static bool fail_to_write(const char *path, tr_error *error) {
    return tr_fail_at(error, path, 0, "the recording cannot be written (%s); choose another place",
                      strerror(errno));
}

bool tr_recorder_open(tr_recorder *recorder, const char *path, const tr_assets *assets,
                      uint64_t seed, tr_error *error) {
    *recorder = (tr_recorder){.stream = fopen(path, "w"), .path = path};
    if (!recorder->stream) return fail_to_write(path, error);
    tr_json_put(json_pack("{si ss so so so so}", "troupe_recording", TR_RECORDING_VERSION,
                          "release", TR_VERSION, "game", tr_json_text(tr_game_name(assets->game)),
                          "content", tr_json_hash(tr_content_hash(assets->content)), "seed",
                          json_sprintf("%" PRIu64, seed), "options", options_of(assets)),
                recorder->stream);
    return true;
}

void tr_recorder_add(tr_recorder *recorder, const tr_input *input, size_t count, uint64_t hash) {
    fprintf(recorder->stream, "[%" PRIu64 ",\"%016" PRIx64 "\"", ++recorder->ticks, hash);
    for (size_t i = 0; i < count; i++) {
        json_t *event = tr_input_encode(&input[i]);
        fputc(',', recorder->stream);
        json_dumpf(event, recorder->stream, TR_JSON_STYLE);
        json_decref(event);
    }
    fputs("]\n", recorder->stream);
}

void tr_recorder_add_save(tr_recorder *recorder, const tr_loaded *loaded) {
    tr_json_put(json_pack("{si sb ss}", "load", loaded->slot, "backup", loaded->backup, "text",
                          loaded->text),
                recorder->stream);
}

bool tr_recorder_close(tr_recorder *recorder, tr_error *error) {
    if (!recorder->stream) return true;
    tr_json_put(json_pack("{sI}", "end", (json_int_t)recorder->ticks), recorder->stream);
    const bool failed = ferror(recorder->stream);
    const bool closed = fclose(recorder->stream) == 0;
    recorder->stream = NULL;
    return (closed && !failed) || fail_to_write(recorder->path, error);
}
