#include "app/storage/save_file.h"

#include "app/json.h"
#include "core/memory.h"
#include "core/require.h"

#include <string.h>
#include <zlib.h>

// For the two lines before the text; each byte of a summary may take six.
enum { MAX_HEADING = 256 + 6 * TR_SAVE_SUMMARY_SIZE };

// Without carriage returns or final line ends, which copying a file as text can add.
static json_int_t checksum(const char *bytes, size_t size) {
    while (size > 0 && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r')) size--;
    uLong sum = 0;
    for (size_t at = 0, length; at < size; at += length + 1) {
        const char *stop = memchr(bytes + at, '\r', size - at);
        length = stop ? (size_t)(stop - bytes) - at : size - at;
        sum = crc32(sum, (const Bytef *)bytes + at, (uInt)length);
    }
    return (json_int_t)sum;
}

static bool is_text(const char *bytes, size_t size) {
    json_t *text = strlen(bytes) == size ? json_stringn(bytes, size) : NULL;
    json_decref(text);
    return text != NULL;
}

static size_t fitting_length(const char *summary) {
    size_t length = strlen(summary);
    if (length >= TR_SAVE_SUMMARY_SIZE) length = TR_SAVE_SUMMARY_SIZE - 1;
    while (length > 0 && (summary[length] & 0xc0) == 0x80) length--;
    return length;
}

tr_file tr_save_encode(int version, int64_t serial, const char *summary, const char *text) {
    json_t *about = json_pack("{si sI ss%}", "version", version, "serial", (json_int_t)serial,
                              "summary", summary, fitting_length(summary));
    TR_REQUIRE(about && is_text(text, strlen(text)), "a save and its summary must be UTF-8");
    const size_t room = MAX_HEADING + strlen(text);
    char *body = tr_allocate(room, 1);
    size_t size = json_dumpb(about, body, room, JSON_COMPACT);
    size += (size_t)snprintf(body + size, room - size, "\n%s", text);
    tr_file file = {.bytes = tr_allocate(room, 1)};
    file.size = (size_t)snprintf(file.bytes, room, "{\"troupe_save\":%d,\"crc32\":%lld}\n%s",
                                 TR_SAVE_FORMAT, (long long)checksum(body, size), body);
    json_decref(about);
    free(body);
    return file;
}

// Moves `next` past the line. NULL if it is not JSON.
static json_t *read_line(const char **next) {
    const char *start = *next;
    const size_t length = strcspn(start, "\n");
    *next += length + (start[length] == '\n');
    return length < MAX_HEADING ? json_loadb(start, length, 0, NULL) : NULL;
}

static json_int_t number(const json_t *line, const char *key) {
    return json_integer_value(json_object_get(line, key));
}

tr_save_file tr_save_decode(tr_file whole, int version) {
    tr_save_file file = {.state = TR_SAVE_DAMAGED, .whole = whole};
    const char *next = tr_skip_bom(whole.bytes), *end = whole.bytes + whole.size;
    json_t *seal = read_line(&next);
    const char *body = next;
    json_t *about = read_line(&next);
    const char *summary = json_string_value(json_object_get(about, "summary"));
    const json_int_t format = number(seal, "troupe_save"), serial = number(about, "serial");
    if (serial > 0 && serial < INT64_MAX / 2) file.serial = serial;
    if (format > TR_SAVE_FORMAT) {
        file.state = TR_SAVE_NEWER;
    } else if (format > 0 && summary && file.serial && is_text(next, (size_t)(end - next)) &&
               number(seal, "crc32") == checksum(body, (size_t)(end - body))) {
        file.state = number(about, "version") > version ? TR_SAVE_NEWER : TR_SAVE_SOUND;
        file.version = (int)number(about, "version");
        file.text = next;
        memcpy(file.summary, summary, fitting_length(summary));
    }
    json_decref(seal);
    json_decref(about);
    return file;
}
