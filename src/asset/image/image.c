#include "asset/image/image.h"

#include "asset/image/guard.h"
#include "asset/image/jpeg.h"

#include <stb_image.h>
#include <stdlib.h>

static bool is_too_large(const tr_image *image) {
    return image->width > TR_MAX_IMAGE_SIDE || image->height > TR_MAX_IMAGE_SIDE;
}

// As tr_jpeg_decode, for the other formats.
static void decode_with_stb(const uint8_t *bytes, size_t size, tr_image *image, tr_error *error) {
    const char *hazard = tr_image_hazard(bytes, size);
    int *width = &image->width, *height = &image->height, channels = 0;
    if (!hazard && stbi_info_from_memory(bytes, (int)size, width, height, &channels) &&
        !is_too_large(image))
        image->pixels = (tr_pixel *)stbi_load_from_memory(bytes, (int)size, width, height, NULL, 4);
    if (!image->pixels && !is_too_large(image))
        tr_fail(error, "%s", hazard ? hazard : stbi_failure_reason());
}

bool tr_image_decode(const char *name, const void *bytes, size_t size, tr_image *image,
                     tr_error *error) {
    const bool is_jpeg = size >= 2 && memcmp(bytes, "\xff\xd8", 2) == 0;
    tr_image read = {0};
    tr_error cause;
    (is_jpeg ? tr_jpeg_decode : decode_with_stb)(bytes, size, &read, &cause);
    if (is_too_large(&read))
        return tr_fail_at(error, name, 0,
                          "is %d by %d pixels, past the limit of %d a side; shrink it", read.width,
                          read.height, TR_MAX_IMAGE_SIDE);
    if (!read.pixels)
        return tr_fail_at(error, name, 0,
                          "is not a sound image (%s); save it again as a PNG or JPEG", cause.text);
    *image = read;
    return true;
}

bool tr_image_load(const tr_content *content, const char *name, tr_image *image, tr_error *error) {
    if (content->over && tr_content_has(content->over, name)) content = content->over;
    tr_file file;
    if (!tr_content_file(content, name, &file, error)) return false;
    const bool decoded = tr_image_decode(file.path, file.bytes, file.size, image, error);
    free(file.bytes);
    return decoded;
}

bool tr_image_load_file(const char *path, tr_image *image, tr_error *error) {
    tr_file file;
    if (!tr_file_read(path, TR_MAX_CONTENT_FILE, &file, error)) return false;
    const bool decoded = tr_image_decode(file.path, file.bytes, file.size, image, error);
    free(file.bytes);
    return decoded;
}

enum { WHOLE = 256 };

// The two pixels of a line that lie around the middle of a new one, and the second's weight.
typedef struct between {
    int first, second, weight;
} between;

static between between_of(int index, float scale, int length) {
    const int place = (int)((((float)index + 0.5f) * scale - 0.5f) * WHOLE), first = place / WHOLE;
    return (between){first, first + (first + 1 < length), place % WHOLE};
}

// A pixel's four bytes, 16 bits apart, so that one product weighs them all.
#define LOW_BYTES 0x00ff00ff00ff00ffU
#define HALVES 0x0080008000800080U

static uint64_t spread(const tr_pixel *pixel) {
    uint32_t bytes = 0;
    memcpy(&bytes, pixel, sizeof bytes);
    return (bytes | (uint64_t)bytes << 24) & LOW_BYTES;
}

static uint64_t mixed(uint64_t a, uint64_t b, int weight) {
    return (a * (uint64_t)(WHOLE - weight) + b * (uint64_t)weight + HALVES) / WHOLE & LOW_BYTES;
}

void tr_image_halve(tr_image *image) {
    const tr_image old = *image;
    const int width = image->width = old.width > 1 ? old.width / 2 : 1;
    const int height = image->height = old.height > 1 ? old.height / 2 : 1;
    tr_pixel *next = old.pixels; // never passes a pixel that has yet to be read
    for (int y = 0; y < height; y++) {
        const between rows = between_of(y, (float)old.height / (float)height, old.height);
        const tr_pixel *upper = &old.pixels[(size_t)rows.first * (size_t)old.width];
        const tr_pixel *lower = &old.pixels[(size_t)rows.second * (size_t)old.width];
        for (int x = 0; x < width; x++) {
            const between at = between_of(x, (float)old.width / (float)width, old.width);
            const uint64_t parts = mixed(
                mixed(spread(&upper[at.first]), spread(&upper[at.second]), at.weight),
                mixed(spread(&lower[at.first]), spread(&lower[at.second]), at.weight), rows.weight);
            memcpy(next++, &(uint32_t){(uint32_t)(parts | parts >> 24)}, sizeof *next);
        }
    }
}
