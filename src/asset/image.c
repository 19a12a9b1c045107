#include "asset/image.h"

#include <errno.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

bool tr_image_decode(const char *name, const void *bytes, size_t size, tr_image *image,
                     tr_error *error) {
    int width = 0, height = 0, channels = 0;
    const bool known = stbi_info_from_memory(bytes, (int)size, &width, &height, &channels);
    if (known && (width > TR_MAX_IMAGE_SIDE || height > TR_MAX_IMAGE_SIDE))
        return tr_fail_at(error, name, 0,
                          "is %d by %d pixels, past the limit of %d a side; shrink it", width,
                          height, TR_MAX_IMAGE_SIDE);
    stbi_uc *pixels = NULL;
    if (known) pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
    if (!pixels)
        return tr_fail_at(error, name, 0,
                          "is not a sound image (%s); save it again as a PNG or JPEG",
                          stbi_failure_reason());
    *image = (tr_image){(tr_pixel *)pixels, width, height};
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

bool tr_image_read(const char *path, tr_image *image, tr_error *error) {
    tr_file file;
    if (!tr_file_read(path, TR_MAX_CONTENT_FILE, &file, error)) return false;
    const bool decoded = tr_image_decode(file.path, file.bytes, file.size, image, error);
    free(file.bytes);
    return decoded;
}

// stb's own file writer ignores a full disk.
static void write_bytes(void *stream, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, stream);
}

bool tr_image_save_png(const tr_image *image, const char *path, tr_error *error) {
    FILE *stream = fopen(path, "wb");
    bool saved = stream &&
                 stbi_write_png_to_func(write_bytes, stream, image->width, image->height, 4,
                                        image->pixels, 0) &&
                 !ferror(stream);
    if (stream && fclose(stream) != 0) saved = false;
    return saved || tr_fail_at(error, path, 0,
                               "cannot be written (%s); check that its folder exists and has room",
                               strerror(errno));
}
