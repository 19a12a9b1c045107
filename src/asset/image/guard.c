#include "asset/image/guard.h"

#include "asset/image/image.h"
#include "core/require.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    MOST_INFLATED = 9 * TR_MAX_IMAGE_SIDE * TR_MAX_IMAGE_SIDE, // a pixel takes up to 8 bytes
    BEST_DEFLATION = 1032,
    SIGNATURE = 8,
    CHUNK_FRAME = 12, // a length and a type before the data, and a checksum after
};

static bool inflates_within_limit(z_stream *stream) {
    uint8_t discarded[16384];
    int status = Z_OK;
    while (status == Z_OK && stream->total_out <= MOST_INFLATED) {
        stream->next_out = discarded;
        stream->avail_out = sizeof discarded;
        status = inflate(stream, Z_NO_FLUSH);
    }
    return status == Z_BUF_ERROR || status == Z_STREAM_END;
}

// stb_image inflates all that there is, whatever the size of the picture.
static const char *png_hazard(const uint8_t *bytes, size_t size) {
    if (size < MOST_INFLATED / BEST_DEFLATION) return NULL;
    z_stream stream = {0};
    TR_REQUIRE(inflateInit(&stream) == Z_OK, "out of memory");
    inflateValidate(&stream, false); // as stb_image does not
    bool sound = true;
    for (size_t at = SIGNATURE, length = 0; sound && size - at >= CHUNK_FRAME;
         at += CHUNK_FRAME + length) {
        const uint8_t *chunk = bytes + at;
        length = (uint32_t)chunk[0] << 24 | (uint32_t)(chunk[1] << 16 | chunk[2] << 8 | chunk[3]);
        if (length > size - at - CHUNK_FRAME) break;
        stream.next_in = chunk + 8;
        stream.avail_in = (uInt)length;
        if (memcmp(chunk + 4, "IDAT", 4) == 0) sound = inflates_within_limit(&stream);
    }
    inflateEnd(&stream);
    return sound ? NULL : "its data is damaged, or unpacks to more than any image needs";
}

// stb_image has more decoders than these three, and they are the less sound ones. A TGA file has no
// signature, but its second byte is 0 or 1.
const char *tr_image_hazard(const uint8_t *bytes, size_t size) {
    if (size < SIGNATURE) return "it is too short";
    if (memcmp(bytes, "\x89PNG", 4) == 0) return png_hazard(bytes, size);
    return memcmp(bytes, "BM", 2) == 0 || bytes[1] <= 1 ? NULL : "unknown image type";
}
