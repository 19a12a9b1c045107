// Writes PNG files with zlib, which packs them several times faster than stb does.
#include "asset/image/image.h"

#include "core/memory.h"
#include "core/require.h"

#include <errno.h>
#include <stdio.h>
#include <zlib.h>

enum { BIT_DEPTH = 8, COLOR_WITH_ALPHA = 6, FILTER_UP = 2, EFFORT = 3 };

static void put_number(uint8_t bytes[static 4], uLong number) {
    for (int i = 0; i < 4; i++) bytes[i] = (uint8_t)(number >> 8 * (3 - i));
}

static void write_chunk(FILE *stream, const char kind[static 4], const uint8_t *bytes, uLong size) {
    uint8_t length[4], checksum[4];
    put_number(length, size);
    put_number(checksum, crc32_z(crc32(0, (const Bytef *)kind, 4), bytes, size));
    fwrite(length, 1, sizeof length, stream);
    fwrite(kind, 1, 4, stream);
    fwrite(bytes, 1, size, stream);
    fwrite(checksum, 1, sizeof checksum, stream);
}

// Each row is stored as its difference from the one above. Release it with free.
static uint8_t *packed_rows(const tr_image *image, uLong *size) {
    const size_t width = (size_t)image->width * sizeof(tr_pixel), height = (size_t)image->height;
    uint8_t *rows = tr_allocate(height, 1 + width);
    for (size_t y = 0; y < height; y++) {
        const uint8_t *row = (const uint8_t *)image->pixels + y * width;
        uint8_t *stored = rows + y * (1 + width);
        *stored++ = FILTER_UP;
        for (size_t x = 0; x < width; x++)
            stored[x] = (uint8_t)(row[x] - (y ? (row - width)[x] : 0));
    }
    *size = compressBound(height * (1 + width));
    uint8_t *packed = tr_allocate(*size, 1);
    TR_REQUIRE(compress2(packed, size, rows, height * (1 + width), EFFORT) == Z_OK,
               "out of memory");
    free(rows);
    return packed;
}

static bool write_png(const tr_image *image, FILE *stream) {
    uint8_t header[13] = {[8] = BIT_DEPTH, COLOR_WITH_ALPHA};
    put_number(header, (uLong)image->width);
    put_number(header + 4, (uLong)image->height);
    uLong size = 0;
    uint8_t *packed = packed_rows(image, &size);
    fputs("\x89PNG\r\n\x1a\n", stream);
    write_chunk(stream, "IHDR", header, sizeof header);
    write_chunk(stream, "IDAT", packed, size);
    write_chunk(stream, "IEND", packed, 0);
    free(packed);
    return !ferror(stream);
}

bool tr_image_save_png(const tr_image *image, const char *path, tr_error *error) {
    FILE *stream = fopen(path, "wb");
    bool saved = stream && write_png(image, stream);
    if (stream && fclose(stream) != 0) saved = false;
    return saved || tr_fail_at(error, path, 0,
                               "cannot be written (%s); check that its folder exists and has room",
                               strerror(errno));
}
