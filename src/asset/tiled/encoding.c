// The ways that a layer's gids are written: CSV, or base64 of little-endian words, compressed or
// not.
#include "asset/tiled/loader.h"

#include "core/require.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { GID_BYTES = 4 };

typedef struct decoding {
    const tr_tmx *layer, *block;
    uint32_t *gids;
    size_t count;
} decoding;

// Fails at the line of a character in the block's text.
static bool fail_at(const decoding *self, const char *where, const char *cause) {
    tr_tmx place = *self->block;
    for (const char *c = place.text; c < where && place.source.line > 0; c++)
        place.source.line += *c == '\n';
    return tr_tmx_fail(&place, "%s%s %s; mend it, or save the map again from Tiled",
                       tr_tmx_is(self->block, "chunk") ? "a chunk of " : "",
                       tr_tmx_label(self->layer).text, cause);
}

static bool check_size(const decoding *self, size_t bytes) {
    if (bytes == self->count * GID_BYTES) return true;
    tr_phrase cause;
    tr_writer writer = tr_writer_on(cause.text, sizeof cause.text);
    if (bytes > self->count * GID_BYTES)
        tr_write(&writer, "holds more than the %zu cells of its size", self->count);
    else
        tr_write(&writer, "is cut short: it holds %zu of its %zu cells", bytes / GID_BYTES,
                 self->count);
    return fail_at(self, self->block->text, cause.text);
}

static const char *skip_blanks(const char *text) {
    while (tr_is_blank(*text)) text++;
    return text;
}

static bool decode_csv(const decoding *self) {
    size_t count = 0;
    for (const char *c = skip_blanks(self->block->text); *c && count <= self->count; count++) {
        const char *start = c;
        uint64_t gid = 0;
        while (*c >= '0' && *c <= '9' && gid <= UINT32_MAX) gid = gid * 10 + (uint64_t)(*c++ - '0');
        if (c > start && c[0] == '.' && c[1] == '0') c += 2; // as scripts write whole numbers
        const char *after = skip_blanks(c);
        if (c == start || gid > UINT32_MAX || (*after && *after != ',')) {
            tr_phrase cause;
            tr_writer writer = tr_writer_on(cause.text, sizeof cause.text);
            tr_write(&writer, "has something other than a tile id and a comma for cell %zu",
                     count + 1);
            return fail_at(self, start, cause.text);
        }
        if (count < self->count) self->gids[count] = (uint32_t)gid;
        c = *after ? skip_blanks(after + 1) : after;
    }
    return check_size(self, count * GID_BYTES);
}

// `bytes` has room for as many as the text has characters.
static bool decode_base64(const decoding *self, unsigned char *bytes, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t ranks[UINT8_MAX + 1] = {0}; // one more than a digit's value
    for (uint8_t i = 0; digits[i]; i++) ranks[(uint8_t)digits[i]] = i + 1;
    uint32_t bits = 0, held = 0;
    size_t count = 0;
    bool padded = false;
    for (const char *c = self->block->text; *c; c++) {
        const uint32_t rank = ranks[(uint8_t)*c];
        if (!rank || padded) {
            if (*c != '=' && !tr_is_blank(*c)) return fail_at(self, c, "has bad base64");
            padded |= *c == '=';
            continue;
        }
        bits = bits << 6 | (rank - 1);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes[count++] = (unsigned char)(bits >> held);
    }
    *size = count;
    return true;
}

// Each expands into the gids and no further. It returns how many bytes there are, any number past
// the room if they do not fit, or DAMAGED.
typedef size_t expander(const unsigned char *bytes, size_t size, void *out, size_t room);
#define DAMAGED SIZE_MAX

static size_t expand_plain(const unsigned char *bytes, size_t size, void *out, size_t room) {
    if (size <= room) memcpy(out, bytes, size);
    return size;
}

static size_t expand_deflate(const unsigned char *bytes, size_t size, void *out, size_t room) {
    enum { EITHER_HEADER = 32 }; // zlib's or gzip's
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    const int started = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    TR_REQUIRE(started == Z_OK, "out of memory");
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return stream.total_out;
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? room + 1 : DAMAGED;
}

static size_t expand_zstd(const unsigned char *bytes, size_t size, void *out, size_t room) {
    const size_t result = ZSTD_decompress(out, room, bytes, size);
    if (!ZSTD_isError(result)) return result;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? room + 1 : DAMAGED;
}

static bool decode_binary(const decoding *self, expander *expand) {
    unsigned char *bytes = tr_allocate(strlen(self->block->text) + 1, 1);
    size_t size = 0;
    const bool decoded = decode_base64(self, bytes, &size);
    if (decoded) size = expand(bytes, size, self->gids, self->count * GID_BYTES);
    free(bytes);
    if (size == DAMAGED) return fail_at(self, self->block->text, "has damaged compressed data");
    if (!decoded || !check_size(self, size)) return false;
    for (size_t i = 0; i < self->count; i++) {
        const unsigned char *word = (const unsigned char *)&self->gids[i];
        self->gids[i] =
            word[0] | (uint32_t)word[1] << 8 | (uint32_t)word[2] << 16 | (uint32_t)word[3] << 24;
    }
    return true;
}

bool tr_tiled_decode(const tr_tiled_format *format, const tr_tmx *block, uint32_t *gids,
                     size_t count) {
    static const struct {
        const char *name;
        expander *expand;
    } methods[] = {{"", expand_plain},
                   {"gzip", expand_deflate},
                   {"zlib", expand_deflate},
                   {"zstd", expand_zstd}};
    decoding self = {.layer = format->layer, .block = block, .count = count};
    self.gids = gids;
    if (!*format->encoding || strcmp(format->encoding, "csv") == 0) return decode_csv(&self);
    if (strcmp(format->encoding, "base64") != 0)
        return tr_tmx_fail(block, "%s has the unknown encoding %s; use csv or base64",
                           tr_tmx_label(self.layer).text, tr_quoted(format->encoding).text);
    for (size_t i = 0; i < TR_COUNT(methods); i++)
        if (strcmp(format->compression, methods[i].name) == 0)
            return decode_binary(&self, methods[i].expand);
    return tr_tmx_fail(block, "%s has the unknown compression %s; use gzip, zlib, zstd or none",
                       tr_tmx_label(self.layer).text, tr_quoted(format->compression).text);
}
