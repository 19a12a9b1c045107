#include "app/replay/recording.h"

#include "asset/content.h"
#include "asset/number.h"

enum { MAX_FILE = 512 << 20, MAX_LINE = 1 << 20 };

typedef struct line_reader {
    const char *path, *next, *end;
    int number;
} line_reader;

// Returns false when only blank lines are left. The value is NULL if the line is not JSON.
static bool next_line(line_reader *lines, json_t **value) {
    for (; lines->next < lines->end && strchr(" \t\r\n", *lines->next) && *lines->next;
         lines->next++)
        lines->number += *lines->next == '\n';
    if (lines->next == lines->end) return false;
    const char *start = lines->next, *stop = memchr(start, '\n', (size_t)(lines->end - start));
    lines->next = stop ? stop : lines->end;
    const size_t length = (size_t)(lines->next - start);
    const bool is_save = strncmp(start, "{\"load\"", 7) == 0; // escapes take up to six bytes
    *value = length <= MAX_LINE + (is_save ? 6 * TR_SAVE_MAX_BYTES : 0)
                 ? json_loadb(start, length, 0, NULL)
                 : NULL;
    return true;
}

static bool read_start(tr_recording *recording, line_reader *lines, tr_error *error) {
    int version = 0;
    if (!next_line(lines, &recording->start) ||
        json_unpack(recording->start, "{si}", "troupe_recording", &version) != 0)
        return tr_fail_at(error, lines->path, lines->number,
                          "is not a recording, or is cut short at its first line; name a file "
                          "made with --record, and kept as UTF-8");
    if (version > TR_RECORDING_VERSION)
        return tr_fail_at(error, lines->path, lines->number,
                          "is in format %d, and this release reads up to %d; use a newer release",
                          version, TR_RECORDING_VERSION);
    const char *content = NULL, *seed = NULL;
    if (json_unpack(recording->start, "{ss ss ss ss so}", "release", &recording->release, "game",
                    &recording->game, "content", &content, "seed", &seed, "options",
                    &recording->options) != 0 ||
        !json_is_object(recording->options) || !tr_parse_unsigned(seed, 10, &recording->seed) ||
        !tr_parse_unsigned(content, 16, &recording->content_hash))
        return tr_fail_at(error, lines->path, lines->number,
                          "the recording's first line is damaged; record it again");
    return true;
}

static tr_loaded save_in(json_t *line) {
    tr_loaded loaded = {0};
    int backup = 0;
    if (!line ||
        json_unpack(line, "{si sb ss}", "load", &loaded.slot, "backup", &backup, "text",
                    &loaded.text) != 0 ||
        loaded.slot < 0 || loaded.slot >= TR_SAVE_SLOTS)
        return (tr_loaded){0};
    loaded.backup = backup;
    return loaded;
}

tr_loaded tr_recording_save(const tr_recording *recording, const tr_recorded_tick *tick) {
    return save_in(tick->save ? json_array_get(recording->saves, tick->save - 1) : NULL);
}

static bool add_tick(tr_recording *recording, const json_t *line, bool loads) {
    tr_recorded_tick tick = {.first_input = recording->inputs.count,
                             .save = loads ? (uint32_t)json_array_size(recording->saves) : 0};
    const char *hash = json_string_value(json_array_get(line, 1));
    if (json_integer_value(json_array_get(line, 0)) != recording->ticks.count + 1LL || !hash ||
        !tr_parse_unsigned(hash, 16, &tick.hash))
        return false;
    for (size_t i = 2; i < json_array_size(line); i++, tick.input_count++) {
        tr_input event;
        if (!tr_input_decode(json_array_get(line, i), &event)) return false;
        TR_PUSH(recording->inputs, event);
    }
    TR_PUSH(recording->ticks, tick);
    return true;
}

static bool read_ticks(tr_recording *recording, line_reader *lines, tr_error *error) {
    bool loads = false;
    for (json_t *line = NULL; next_line(lines, &line);) {
        if (!loads && save_in(line).text) {
            loads = json_array_append_new(recording->saves, line) == 0;
            continue;
        }
        const json_t *end = json_object_get(line, "end");
        const bool ended =
            json_is_integer(end) && json_integer_value(end) == recording->ticks.count;
        const bool cut = !line && lines->next == lines->end;
        const bool sound = ended || add_tick(recording, line, loads);
        loads = false;
        json_decref(line);
        if (cut) break;
        if (!sound)
            return tr_fail_at(
                error, lines->path, lines->number,
                "tick %u is damaged or missing; use an unedited copy of the recording",
                recording->ticks.count + 1);
        if (!ended) continue;
        if (!next_line(lines, &line)) return true;
        json_decref(line);
        return tr_fail_at(error, lines->path, lines->number,
                          "there is more after the recording's end; keep one recording to a file");
    }
    return tr_fail_at(error, lines->path, lines->number,
                      "the recording is truncated after tick %u; copy the whole file, or record "
                      "again and let the game close normally",
                      recording->ticks.count);
}

bool tr_recording_read(tr_recording *recording, const char *path, tr_error *error) {
    *recording = (tr_recording){.saves = json_array()};
    tr_file file;
    if (!tr_file_read(path, MAX_FILE, &file, error)) return false;
    line_reader lines = {path, tr_skip_bom(file.bytes), file.bytes + file.size, 1};
    const bool whole = read_start(recording, &lines, error) && read_ticks(recording, &lines, error);
    free(file.bytes);
    return whole;
}

void tr_recording_free(tr_recording *recording) {
    json_decref(recording->start);
    json_decref(recording->saves);
    free(recording->ticks.items);
    free(recording->inputs.items);
    *recording = (tr_recording){0};
}
